"""The outcomes that exploits and deeds add: harm with no roll, and ways of shifting a unit."""

import math
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Self

from warboard.geometry.cells import cell_at, centre
from warboard.model import Battle, Section, Unit
from warboard.model.events.heroes import Banished, Carried, Harmed
from warboard.model.wording import count_steps, counted
from warboard.rules.combat.losses import end_of, leave, reveal, step_out, take_steps
from warboard.rules.combat.reactions import can_endure, endure
from warboard.rules.play import Play
from warboard.rules.position.passage import can_stand, step_cost
from warboard.rules.position.reach import free_cell_near, may_join
from warboard.rules.script.references import fighters_named
from warboard.rules.script.vocabulary import Outcome, Scope, Targets, Who
from warboard.rules.status import steps_left
from warboard.rules.turn.marching import relocate, travel
from warboard.rules.turn.sneaking import can_sneak, sneak
from warboard.timeline.limits import Between


@dataclass(frozen=True, slots=True)
class Harm(Outcome):
    """Steps lost with no roll, which no defence or medic lessens."""

    KEY: ClassVar[str] = "harm"
    LABEL: ClassVar[str] = "Take Steps"
    FORM: ClassVar[str] = "take {steps} Steps from {on}"
    steps: Annotated[int, Between(1, 99)] = 1
    on: Targets = ()

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        return thing.fate == "fighting" if isinstance(thing, Unit) else not thing.gap

    def apply(self, play: Play, scope: Scope) -> None:
        for target in self.subjects(play.battle, scope):
            left, unit = steps_left(play.battle, target), target if isinstance(target, Unit) else None
            endures = self.steps >= left and unit is not None and can_endure(play.battle, unit)
            steps = min(self.steps, left - endures)
            result = "" if steps < left else end_of(target)
            harmed = Harmed(what=scope.name, steps=steps, result=result, cells=(unit.cell,) if unit else ())
            play.log(harmed, scope.actor, target)
            take_steps(play, target, steps)
            if unit and endures:
                endure(play, unit)

    def sentence(self, battle: Battle) -> str:
        return f"take {count_steps(self.steps)} from {self.in_words(battle, 'on')}"

    def measured(self, measures: int) -> Self:
        return replace(self, steps=self.steps * measures)


@dataclass(frozen=True, slots=True)
class Carry(Outcome):
    """To the point aimed at, past whatever lies between. With `host`, a hero takes its unit along."""

    KEY: ClassVar[str] = "carry"
    LABEL: ClassVar[str] = "Carry to the point"
    FORM: ClassVar[str] = "carry {who} to the point"
    NEEDS_DOER: ClassVar[bool] = True
    who: Who = ()
    host: bool = False

    def apply(self, play: Play, scope: Scope) -> None:
        battle = play.battle
        if scope.at is None or not battle.terrain.holds(goal := cell_at(scope.at)):
            return
        for named in fighters_named(battle, self.who, scope):
            unit = battle.units[named.joined] if self.host and named.joined else named
            holder = battle.host_at(goal)
            joins = (
                holder
                and not holder.hidden
                and may_join(battle, unit, holder)
                and can_stand(battle, unit, goal)
            )
            cell = goal if joins or unit.cell == goal else free_cell_near(battle, unit, goal)
            if cell is not None and cell != unit.cell:
                play.log(Carried(what=scope.name, cells=(unit.cell, cell)), unit)
                if not self.host and unit.is_hero:
                    step_out(play, unit)
                relocate(play, unit, cell, airborne=unit.fly > 0 and not can_stand(battle, unit, cell))

    def sentence(self, battle: Battle) -> str:
        return f"carry {self.in_words(battle, 'who')}{', with its unit,' * self.host} to the point"


@dataclass(frozen=True, slots=True)
class Lure(Outcome):
    """Towards whoever does it. A hero leaves the unit that it was with."""

    KEY: ClassVar[str] = "lure"
    LABEL: ClassVar[str] = "Lure out"
    FORM: ClassVar[str] = "draw {who} out by {cells} cells"
    NEEDS_DOER: ClassVar[bool] = True
    who: Who = ()
    cells: Annotated[int, Between(1, 20)] = 2

    def apply(self, play: Play, scope: Scope) -> None:
        battle, actor = play.battle, scope.actor
        if actor is None:
            return

        def gap(cell: int) -> float:
            return math.dist(centre(cell), centre(actor.cell))

        for unit in fighters_named(battle, self.who, scope):
            path = [unit.cell]
            while len(path) <= self.cells:
                steps = battle.terrain.steps(path[-1]).items()
                free = (
                    to
                    for to, step in steps
                    if to not in battle.at and step_cost(battle, unit, path[-1], step)
                )
                if gap(nearest := min(free, key=gap, default=path[-1])) >= gap(path[-1]):
                    break
                path.append(nearest)
            if len(path) > 1:
                reveal(play, unit)
                travel(play, unit, tuple(path))

    def sentence(self, battle: Battle) -> str:
        return f"draw {self.in_words(battle, 'who')} out by {counted(self.cells, 'cell')}"

    def measured(self, measures: int) -> Self:
        return replace(self, cells=self.cells * measures)


@dataclass(frozen=True, slots=True)
class Banish(Outcome):
    """Off the board for the rest of this turn and so many more. It then returns where it stood."""

    KEY: ClassVar[str] = "banish"
    LABEL: ClassVar[str] = "Banish"
    FORM: ClassVar[str] = "banish {who} for {turns} turns"
    who: Who = ()
    turns: Annotated[int, Between(1, 1000)] = 1

    def apply(self, play: Play, scope: Scope) -> None:
        until = play.battle.header.turn + self.turns + 1
        for unit in fighters_named(play.battle, self.who, scope):
            play.log(Banished(side=unit.side, until=until, cells=(unit.cell,)), target=unit)
            leave(play, unit, "reserve")
            play.set(unit, "arrives", until)

    def sentence(self, battle: Battle) -> str:
        return f"banish {self.in_words(battle, 'who')} for {counted(self.turns, 'turn')}"

    def measured(self, measures: int) -> Self:
        return replace(self, turns=self.turns * measures)


@dataclass(frozen=True, slots=True)
class GoUnseen(Outcome):
    """Unknown to the enemy, and in view of its own players. `bonus` is added to its rolls to stay so."""

    KEY: ClassVar[str] = "sneak"
    LABEL: ClassVar[str] = "Go unseen"
    FORM: ClassVar[str] = "let {who} go unseen"
    NEEDS: ClassVar[str] = "someone on the ground and in plain sight"
    who: Who = ()
    bonus: Annotated[int, Between(-20, 20)] = 0

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        return isinstance(thing, Unit) and can_sneak(thing)

    def apply(self, play: Play, scope: Scope) -> None:
        for unit in fighters_named(play.battle, self.who, scope):
            sneak(play, unit, self.bonus)

    def measured(self, measures: int) -> Self:
        return replace(self, bonus=min(20, self.bonus + 3 * (measures - 1)))
