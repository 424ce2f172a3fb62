"""Commands for plans, standing orders and objectives."""

from dataclasses import dataclass

from warboard.analysis.journeys import waypoints
from warboard.editing.drawings import check, find, tidy
from warboard.model import Objective, Plan, Unit
from warboard.rules.play import Command, Play
from warboard.rules.status import can_act, find_side, find_target
from warboard.rules.turn.marching import follow_route
from warboard.rules.words import who
from warboard.timeline import Refused


@dataclass(frozen=True)
class Follow(Command):
    """Make arrows from units their standing orders. A unit whose turn it is sets off at once."""

    marks: tuple[str, ...]

    def apply(self, play: Play) -> str:
        battle = play.battle
        units = []
        for mark in (find(battle, "marks", id_) for id_ in self.marks):
            unit = battle.units.get(mark.unit)
            if mark.kind == "arrow" and unit and unit.fate in ("fighting", "reserve"):
                if unit.joined:
                    raise Refused(f"{unit.name} goes where {battle.units[unit.joined].name} does.")
                play.update(unit, stance="follow", route=waypoints(battle, mark))
                units.append(unit)
        if not units:
            raise Refused("Only an arrow drawn from a unit can be an order.")
        for unit in units:
            if can_act(battle, unit):
                follow_route(play, unit)
        return f"Give {who(units)} a standing order"


@dataclass(frozen=True)
class Halt(Command):
    """Cancel standing orders."""

    units: tuple[str, ...]

    def apply(self, play: Play) -> str:
        for unit in map(play.unit, self.units):
            if unit.stance == "follow":
                play.update(unit, stance="advance", route=())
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
        if standing := battle.plans.get(plan.id):
            play.update(standing, name=plan.name, side=plan.side, shown=plan.shown, hidden=plan.hidden)
            return f"Change {plan.name}"
        play.add(plan.copy(id=plan.id or battle.free_id("plans", "phase"), order=0))
        return f"Add {plan.name}"


@dataclass(frozen=True)
class DeletePhase(Command):
    plan: str

    def apply(self, play: Play) -> str:
        plan = find(play.battle, "plans", self.plan)
        for mark in [mark for mark in play.battle.marks.values() if mark.plan == plan.id]:
            play.remove(mark)
        play.remove(plan)
        return f"Delete {plan.name}"


@dataclass(frozen=True)
class AddObjective(Command):
    """Add an objective or, if its id is known, replace it."""

    objective: Objective

    def apply(self, play: Play) -> str:
        battle, objective = play.battle, self.objective
        if objective.side not in battle.sides:
            raise Refused("An objective needs a side. Add one first.")
        if objective.area:
            find(battle, "areas", objective.area)
        elif objective.points or objective.kind in ("hold", "escape"):
            objective = objective.copy(points=tidy(objective.points, area=True))
            check(battle, objective)
        if objective.kind in ("destroy", "protect", "escape"):
            if not (objective.units or objective.target):
                raise Refused("Pick whom it is about.")
            for target in (find_target(battle, id_) for id_ in objective.units or (objective.target,)):
                if isinstance(target, Unit):
                    hostile = target.side in battle.foes[objective.side]
                    if hostile != (objective.kind == "destroy"):
                        whose = "an enemy" if hostile else "no enemy"
                        raise Refused(f"{target.name} is {whose} of {battle.sides[objective.side].name}.")
        if old := battle.objectives.get(objective.id):
            play.remove(old)
            play.add(objective.copy(order=old.order))
            return "Change an objective"
        play.add(objective.copy(id=battle.free_id("objectives", objective.kind), order=0))
        return "Add an objective"


@dataclass(frozen=True)
class SetTurnLimit(Command):
    turns: int  # 0 for none
    holder: str = ""  # the side that wins when it is reached

    def apply(self, play: Play) -> str:
        header = play.battle.header
        if self.turns and self.turns < header.turn:
            raise Refused(f"It is already turn {header.turn}.")
        if self.holder:
            find_side(play.battle, self.holder)
        play.update(header, turn_limit=self.turns, holder=self.holder)
        return "Set the turn limit"
