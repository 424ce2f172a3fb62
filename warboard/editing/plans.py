"""Commands for plans and standing orders."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from warboard.editing.drawings import find
from warboard.model import Mark, Plan, Unit
from warboard.model.wording import counted
from warboard.rules.play import Command, Play
from warboard.rules.script.arrows import follow_order, give_orders
from warboard.rules.script.phase_order import earlier_phases, first_phase, first_phases, phases_of
from warboard.rules.script.plans import arrows_of, begin_phase, is_due, next_phases
from warboard.rules.status import can_act, find_side
from warboard.rules.words import who
from warboard.timeline import Refused


def _set_off(play: Play, units: Iterable[Unit]) -> None:
    for unit in units:
        if unit.stance == "follow" and can_act(play.battle, unit):
            follow_order(play, unit)


@dataclass(frozen=True)
class Follow(Command):
    """Make arrows from units their standing orders. A unit whose turn it is sets off at once."""

    marks: tuple[str, ...]

    def apply(self, play: Play) -> str:
        battle = play.battle
        units = []
        for mark in (find(battle, "marks", id_) for id_ in self.marks):
            unit = battle.units.get(mark.unit)
            if mark.is_order and unit and unit.joined and unit.fate in ("fighting", "reserve"):
                raise Refused(f"{unit.name} goes where {battle.units[unit.joined].name} does.")
            units += give_orders(play, mark)
        if not units:
            raise Refused("Only an arrow drawn from a unit can be an order.")
        _set_off(play, units)
        return f"Give {who(units)} a standing order"


@dataclass(frozen=True)
class BeginPhase(Command):
    """Begin a phase now, whatever it was waiting for. Its units set off at once if it is their turn."""

    phase: str

    def apply(self, play: Play) -> str:
        phase = find(play.battle, "plans", self.phase)
        if phase.begun:
            raise Refused(f"“{phase.name}” has already begun.")
        _set_off(play, begin_phase(play, phase))
        return f"Begin {phase.name}"


@dataclass(frozen=True)
class AdoptPlan(Command):
    """Have a side carry out the plan that a phase is part of, in place of any other.

    Unless `at_once`, its first phase waits for the battle to begin, so that it can still be changed.
    """

    phase: str
    at_once: bool = False

    def apply(self, play: Play) -> str:
        battle = play.battle
        first = first_phase(battle, find(battle, "plans", self.phase))
        if not arrows_of(battle, *phases_of(battle, first)):
            raise Refused(f"“{first.name}” gives no orders. Draw an arrow from a unit first.")
        for other in first_phases(battle):
            if other.adopted and other.side == first.side and other is not first:
                DropPlan(other.id).apply(play)
        play.set(first, "adopted", True)
        if (battle.header.acting or self.at_once) and first in next_phases(battle) and is_due(battle, first):
            BeginPhase(first.id).apply(play)
        return f"Adopt {first.name}"


@dataclass(frozen=True)
class DropPlan(Command):
    """Stop carrying out the plan that a phase is part of, and cancel the orders that it gave."""

    phase: str

    def apply(self, play: Play) -> str:
        battle = play.battle
        phases = phases_of(battle, find(battle, "plans", self.phase))
        given = arrows_of(battle, *(phase for phase in phases if phase.begun))
        ids, alone = {mark.id for mark in given}, {mark.unit for mark in given}
        for unit in battle.units.values():
            if unit.arrow in ids or (unit.id in alone and unit.stance == "follow"):
                play.update(unit, stance="advance", route=(), guards="", arrow="")
        for phase in phases:
            play.update(phase, adopted=False, begun=0)
        return f"Drop {phases[0].name}"


@dataclass(frozen=True)
class Halt(Command):
    """Cancel standing orders."""

    units: tuple[str, ...]

    def apply(self, play: Play) -> str:
        for unit in map(play.unit, self.units):
            if unit.stance == "follow" or unit.arrow:
                play.update(unit, stance="advance", route=(), guards="", arrow="")
        if not play.changes:
            raise Refused("There is no standing order to cancel.")
        return "Cancel a standing order"


@dataclass(frozen=True)
class SetPhase(Command):
    """Add a phase or, if its id is known, change it."""

    plan: Plan

    def apply(self, play: Play) -> str:
        battle, plan = play.battle, self.plan
        if not plan.name.strip():
            raise Refused("A phase needs a name.")
        if plan.side:
            find_side(battle, plan.side)
        if plan.after:
            before = find(battle, "plans", plan.after)
            if plan.id in (each.id for each in (before, *earlier_phases(battle, before))):
                raise Refused(f"“{plan.name}” cannot follow “{before.name}”, which follows it.")
            plan = plan.copy(side=before.side, adopted=False)
        if standing := battle.plans.get(plan.id):
            play.update(standing, name=plan.name, shown=plan.shown, hidden=plan.hidden, when=plan.when)
            play.update(standing, after=plan.after, adopted=standing.adopted and not plan.after)
            for phase in phases_of(battle, standing):
                play.set(phase, "side", plan.side)
            return f"Change {plan.name}"
        play.add(plan.copy(id=plan.id or battle.free_id("plans", "phase"), order=0))
        return f"Add {plan.name}"


@dataclass(frozen=True)
class AddPlan(Command):
    """Add a plan whole, in place of its side's plan of the same name unless that is adopted.

    Its phases and marks name one another by ids of their own, and are given free ones.
    """

    phases: tuple[Plan, ...]
    marks: tuple[Mark, ...]

    def apply(self, play: Play) -> str:
        battle, first = play.battle, self.phases[0]
        for old in first_phases(battle):
            if (old.name, old.side) == (first.name, first.side) and not old.adopted:
                for phase in reversed(phases_of(battle, old)):
                    DeletePhase(phase.id).apply(play)
        ids = {"": ""}
        for phase in self.phases:
            ids[phase.id] = battle.free_id("plans", "phase")
            SetPhase(phase.copy(id=ids[phase.id], after=ids[phase.after])).apply(play)
        for mark in self.marks:
            play.add(mark.copy(id=battle.free_id("marks", mark.kind), plan=ids[mark.plan]))
        return f"Add {first.name}"


@dataclass(frozen=True)
class AddPlans(Command):
    """Add some plans of one side, and show only the first."""

    plans: tuple[AddPlan, ...]

    def apply(self, play: Play) -> str:
        lasts = []
        for plan in self.plans:
            plan.apply(play)
            lasts.append(next(reversed(play.battle.plans)))
        for last in lasts[:1]:
            ShowPlan(last).apply(play)
        return f"Draw {counted(len(self.plans), 'plan')}"


@dataclass(frozen=True)
class MovePhase(Command):
    """Move a plan among the plans, or change a later phase's place with its neighbour in the plan."""

    phase: str
    to: Literal["earlier", "later"]

    def apply(self, play: Play) -> str:
        battle = play.battle
        phase = find(battle, "plans", self.phase)
        row = phases_of(battle, phase)[1:] if phase.after else first_phases(battle)
        index = row.index(phase) - (self.to == "earlier")
        if not 0 <= index < len(row) - 1:
            raise Refused(f"“{phase.name}” can come no {self.to}.")
        first, second = row[index : index + 2]
        if second.after == first.id:
            for each in [each for each in battle.plans.values() if each.after == second.id]:
                play.set(each, "after", first.id)
            play.set(second, "after", first.after)
            play.set(first, "after", second.id)
        orders = first.order, second.order
        play.set(first, "order", orders[1])
        play.set(second, "order", orders[0])
        return f"Move {phase.name} {self.to}"


@dataclass(frozen=True)
class ShowPlan(Command):
    """Show the plan that a phase is part of, and put its side's other plans away."""

    phase: str

    def apply(self, play: Play) -> str:
        phases = phases_of(play.battle, find(play.battle, "plans", self.phase))
        for phase in play.battle.plans.values():
            if phase.side == phases[0].side:
                play.set(phase, "shown", phase in phases)
        return f"Show {phases[0].name}"


@dataclass(frozen=True)
class DeletePhase(Command):
    plan: str

    def apply(self, play: Play) -> str:
        plan = find(play.battle, "plans", self.plan)
        for mark in [mark for mark in play.battle.marks.values() if mark.plan == plan.id]:
            play.remove(mark)
        following = [phase for phase in play.battle.plans.values() if phase.after == plan.id]
        for phase in following:
            # With the first phase gone, the next one heads the plan.
            heir = "" if phase is following[0] else following[0].id
            play.update(phase, after=plan.after or heir, adopted=plan.adopted and not (plan.after or heir))
        play.remove(plan)
        return f"Delete {plan.name}"
