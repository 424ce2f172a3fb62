"""The outcomes that are done to units."""

import math
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Self

from warboard.geometry.cells import AROUND, Cell, Point, centre
from warboard.model import Battle, Modifier, Section, Unit
from warboard.model.events.script import ChangedSides, Pushed, Rallied, Spurred
from warboard.model.units import Stance
from warboard.model.wording import count_steps, signed
from warboard.rules.combat.healing import can_be_healed, heal
from warboard.rules.combat.losses import reveal, step_out
from warboard.rules.play import Play
from warboard.rules.position.passage import step_cost
from warboard.rules.position.reach import free_cell_near
from warboard.rules.script.references import fighters_named, units_named
from warboard.rules.script.vocabulary import Outcome, Scope, SideId, Targets, Who
from warboard.rules.turn.marching import relocate, travel
from warboard.rules.turn.morale import check, checks_morale, morale_odds, suffer
from warboard.rules.turn.readiness import arrive, call_up, ready
from warboard.timeline.limits import Between


@dataclass(frozen=True, slots=True)
class Bring(Outcome):
    KEY: ClassVar[str] = "bring"
    LABEL: ClassVar[str] = "Bring reserves on"
    NEEDS: ClassVar[str] = "someone in reserve"
    FORM: ClassVar[str] = "bring on {who}"
    who: Who = ()

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        return isinstance(thing, Unit) and thing.fate == "reserve"

    def apply(self, play: Play, scope: Scope) -> None:
        for unit in sorted(units_named(play.battle, self.who, scope), key=lambda unit: bool(unit.joined)):
            if unit.fate == "reserve":
                call_up(play, unit)


@dataclass(frozen=True, slots=True)
class Heal(Outcome):
    """It gives Steps back to a unit on the board, or to a wall section."""

    KEY: ClassVar[str] = "heal"
    LABEL: ClassVar[str] = "Heal"
    NEEDS: ClassVar[str] = "someone who is hurt"
    FORM: ClassVar[str] = "give {steps} Steps back to {on}"
    steps: Annotated[int, Between(1, 99)] = 1
    on: Targets = ()

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        return can_be_healed(thing)

    def apply(self, play: Play, scope: Scope) -> None:
        for target in self.subjects(play.battle, scope):
            heal(play, target, self.steps, scope.name, scope.actor)

    def sentence(self, battle: Battle) -> str:
        return f"give {count_steps(self.steps)} back to {self.in_words(battle, 'on')}"

    def measured(self, measures: int) -> Self:
        return replace(self, steps=self.steps * measures)


@dataclass(frozen=True, slots=True)
class RallyOutcome(Outcome):
    """Those falling back are steady again, and the routed return where they left."""

    KEY: ClassVar[str] = "rally"
    LABEL: ClassVar[str] = "Rally"
    NEEDS: ClassVar[str] = "someone who is falling back or has routed"
    FORM: ClassVar[str] = "rally {who}"
    who: Who = ()

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        return isinstance(thing, Unit) and (thing.fall_back > 0 or thing.fate == "routed")

    def apply(self, play: Play, scope: Scope) -> None:
        for unit in units_named(play.battle, self.who, scope):
            if unit.fall_back or (unit.fate == "routed" and arrive(play, unit)):
                play.set(unit, "fall_back", 0)
                play.log(Rallied(what=scope.name, cells=(unit.cell,)), scope.actor, unit)


@dataclass(frozen=True, slots=True)
class CheckMorale(Outcome):
    KEY: ClassVar[str] = "morale"
    LABEL: ClassVar[str] = "Force a morale check"
    NEEDS: ClassVar[str] = "someone who can be shaken"
    FORM: ClassVar[str] = "make {who} check morale"
    who: Who = ()
    penalty: Annotated[int, Between(-20, 20)] = 0

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        return isinstance(thing, Unit) and thing.fate == "fighting" and checks_morale(battle, thing)

    def apply(self, play: Play, scope: Scope) -> None:
        battle = play.battle
        units = [unit for unit in fighters_named(battle, self.who, scope) if checks_morale(battle, unit)]
        extra = self._modifiers(scope)
        suffer(play, [(unit, check(play, unit, scope.name, scope.key, extra=extra)) for unit in units])

    def odds(self, battle: Battle, scope: Scope, unit: Unit) -> dict[str, float]:
        return morale_odds(battle, unit, extra=self._modifiers(scope))

    def _modifiers(self, scope: Scope) -> tuple[Modifier, ...]:
        return ((scope.name, -self.penalty, "morale"),) if self.penalty else ()

    def sentence(self, battle: Battle) -> str:
        return Outcome.sentence(self, battle) + (f" at {signed(-self.penalty)}" if self.penalty else "")

    def measured(self, measures: int) -> Self:
        return replace(self, penalty=self.penalty + 3 * (measures - 1))


@dataclass(frozen=True, slots=True)
class ActAgain(Outcome):
    """Another action, with new dice; with `move`, another move too."""

    KEY: ClassVar[str] = "again"
    LABEL: ClassVar[str] = "Give another action"
    NEEDS: ClassVar[str] = "someone who has already acted"
    FORM: ClassVar[str] = "give {who} another action"
    who: Who = ()
    move: bool = False

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        return isinstance(thing, Unit) and thing.fate == "fighting" and (thing.acted or self.move)

    def apply(self, play: Play, scope: Scope) -> None:
        for unit in fighters_named(play.battle, self.who, scope):
            if self.move:
                ready(play, unit)
            play.update(unit, acted=False, repeat=unit.repeat + 1)
            play.log(Spurred(what=scope.name, cells=(unit.cell,)), scope.actor, unit)

    def sentence(self, battle: Battle) -> str:
        return f"give {self.in_words(battle, 'who')} another {'move and ' * self.move}action"


@dataclass(frozen=True, slots=True)
class Push(Outcome):
    """Away from whoever does it or, in a trigger, from the nearest enemy. Whatever is in the way stops it."""

    KEY: ClassVar[str] = "push"
    LABEL: ClassVar[str] = "Push back"
    FORM: ClassVar[str] = "push {who} back"
    who: Who = ()
    cells: Annotated[int, Between(1, 20)] = 1

    def apply(self, play: Play, scope: Scope) -> None:
        battle = play.battle
        units = [u for u in fighters_named(battle, self.who, scope) if not u.joined and u is not scope.actor]
        threats = [(unit, threat) for unit in units if (threat := _threat(battle, unit, scope))]
        # The farthest first, to make room for those in front.
        for unit, threat in sorted(threats, key=lambda pair: -math.dist(centre(pair[0].cell), pair[1])):
            path = [unit.cell]
            while len(path) <= self.cells and (to := _step_away(battle, unit, path[-1], threat)) is not None:
                path.append(to)
            if len(path) > 1:
                play.log(Pushed(what=scope.name, cells=(unit.cell,)), scope.actor, unit)
                travel(play, unit, tuple(path))

    def measured(self, measures: int) -> Self:
        return replace(self, cells=self.cells * measures)


def _threat(battle: Battle, unit: Unit, scope: Scope) -> Point | None:
    foes = battle.foes[unit.side]
    others = (
        [scope.actor] if scope.actor else [u for u in battle.fighting() if u.side in foes and not u.hidden]
    )
    places = (centre(other.cell) for other in others)
    return min(places, key=lambda place: math.dist(place, centre(unit.cell)), default=None)


def _step_away(battle: Battle, unit: Unit, cell: Cell, threat: Point) -> Cell | None:
    x, y = centre(cell)
    away = math.atan2(y - threat[1], x - threat[0])
    steps = battle.terrain.steps(cell)
    alignment = {
        to: math.cos(math.atan2(centre(to)[1] - y, centre(to)[0] - x) - away)
        for to in (cell + way for way in AROUND)
        if to in steps and to not in battle.at and step_cost(battle, unit, cell, steps[to]) is not None
    }
    return max((to for to in alignment if alignment[to] > 0.5), key=alignment.__getitem__, default=None)


@dataclass(frozen=True, slots=True)
class TakeStance(Outcome):
    KEY: ClassVar[str] = "stance"
    LABEL: ClassVar[str] = "Change a stance"
    FORM: ClassVar[str] = "tell {who} to {stance}"
    stance: Stance = "advance"
    who: Who = ()

    def apply(self, play: Play, scope: Scope) -> None:
        for unit in units_named(play.battle, self.who, scope):
            play.set(unit, "stance", self.stance)


@dataclass(frozen=True, slots=True)
class Reveal(Outcome):
    KEY: ClassVar[str] = "reveal"
    LABEL: ClassVar[str] = "Reveal"
    FORM: ClassVar[str] = "reveal {who}"
    who: Who = ()

    def apply(self, play: Play, scope: Scope) -> None:
        for unit in fighters_named(play.battle, self.who, scope):
            reveal(play, unit)


@dataclass(frozen=True, slots=True)
class Hide(Outcome):
    """From the players, as the GM does."""

    KEY: ClassVar[str] = "hide"
    LABEL: ClassVar[str] = "Hide"
    FORM: ClassVar[str] = "hide {who}"
    who: Who = ()

    def apply(self, play: Play, scope: Scope) -> None:
        for unit in fighters_named(play.battle, self.who, scope):
            play.update(unit, hidden=True, sneaking=False)


@dataclass(frozen=True, slots=True)
class Join(Outcome):
    """A change of side. With none named, it is that of whoever does it."""

    KEY: ClassVar[str] = "join"
    LABEL: ClassVar[str] = "Change sides"
    FORM: ClassVar[str] = "have {who} join {side}"
    BLANKS: ClassVar[dict[str, str]] = {"side": "its side"}
    who: Who = ()
    side: SideId = ""

    def apply(self, play: Play, scope: Scope) -> None:
        battle = play.battle
        side = battle.sides.get(self.side or (scope.actor.side if scope.actor else ""))
        if side is None:
            return
        units = [unit for unit in units_named(battle, self.who, scope) if unit.side != side.id]
        leaving = {unit.id for unit in units}
        for unit in units:
            if unit.fate == "fighting" and any(other.id not in leaving for other in battle.at[unit.cell]):
                if (cell := free_cell_near(battle, unit, unit.cell)) is None:
                    continue
                step_out(play, unit)
                relocate(play, unit, cell, unit.airborne)
            if unit.fate in ("fighting", "reserve"):
                play.update(unit, side=side.id, stance="advance", guards="", route=(), arrow="", fall_back=0)
                ready(play, unit)
                play.log(ChangedSides(side_name=side.name, cells=(unit.cell,)), unit)

    def sentence(self, battle: Battle) -> str:
        side = self.in_words(battle, "side") if self.side else "its side"
        return f"have {self.in_words(battle, 'who')} join {side}"
