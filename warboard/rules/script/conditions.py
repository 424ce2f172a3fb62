"""The conditions: what a trigger or a phase of a plan waits for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from warboard.model import Battle
from warboard.model.script import When
from warboard.model.wording import counted
from warboard.rules.position.flames import burnt_share
from warboard.rules.script.fire_outcomes import may_burn
from warboard.rules.script.references import things_named, units_named
from warboard.rules.script.vocabulary import (
    AreaId,
    Condition,
    PickKind,
    SideId,
    StepId,
    Targets,
    Who,
    conditions,
)
from warboard.rules.status import has_fallen, strength
from warboard.timeline.limits import Between

Percentage = Annotated[int, Between(1, 100)]
Count = Annotated[int, Between(0, 20_000)]


@dataclass(frozen=True, slots=True)
class TurnBegins(Condition):
    KEY: ClassVar[str] = "turn"
    LABEL: ClassVar[str] = "A turn begins"
    FORM: ClassVar[str] = "turn {turn} begins"
    turn: Annotated[int, Between(1, 10_000)] = 1

    def holds(self, battle: Battle) -> bool:
        return battle.header.turn >= self.turn

    def due(self, battle: Battle) -> int:
        return self.turn

    def why_never(self, battle: Battle) -> str:
        limit = battle.header.turn_limit
        return f"the battle ends on turn {limit}, before turn {self.turn}" if 0 < limit < self.turn else ""


@dataclass(frozen=True, slots=True)
class Falls(Condition):
    """So many of them, by default all, are destroyed, routed, down or breached."""

    KEY: ClassVar[str] = "falls"
    LABEL: ClassVar[str] = "A unit or a wall falls"
    FORM: ClassVar[str] = "{need} of {who} fall"
    SINGULAR: ClassVar[dict[str, str]] = {"of": "", "fall": "falls"}
    BLANKS: ClassVar[dict[str, str]] = {"need": "all"}
    who: Targets = ()
    need: Count = 0

    def holds(self, battle: Battle) -> bool:
        things = things_named(battle, self.who)
        return bool(things) and sum(has_fallen(battle, t.id) for t in things) >= (self.need or len(things))

    def sentence(self, battle: Battle) -> str:
        names = self.in_words(battle, "who")
        if len(things_named(battle, self.who)) <= 1:
            return f"{names} falls"
        return f"{self.need or 'all'} of {names} {'falls' if self.need == 1 else 'fall'}"

    def why_never(self, battle: Battle) -> str:
        if any(name.startswith("area:") for name in self.who):
            return "an area cannot fall"
        return _too_few(self.need, len(things_named(battle, self.who)))


@dataclass(frozen=True, slots=True)
class Reaches(Condition):
    """So many of them have been in an area. With no `who`, anyone counts."""

    KEY: ClassVar[str] = "reaches"
    LABEL: ClassVar[str] = "Someone reaches an area"
    FORM: ClassVar[str] = "{need} of {who} reach {area}"
    SINGULAR: ClassVar[dict[str, str]] = {"of": "", "reach": "reaches"}
    BLANKS: ClassVar[dict[str, str]] = {"who": "all the units"}
    area: AreaId = ""
    who: Who = ()
    need: Annotated[int, Between(1, 20_000)] = 1

    def holds(self, battle: Battle) -> bool:
        units = units_named(battle, self.who) if self.who else battle.units.values()
        return sum(self.area in unit.entered for unit in units) >= self.need

    def optional(self) -> tuple[str, ...]:
        return ("who",)

    def sentence(self, battle: Battle) -> str:
        area, names = self.in_words(battle, "area"), self.in_words(battle, "who")
        verb = "reaches" if self.need == 1 else "reach"
        if not self.who:
            return f"{'anyone' if self.need == 1 else f'{self.need} units'} {verb} {area}"
        if len(units_named(battle, self.who)) == 1:
            return f"{names} reaches {area}"
        return f"{'any' if self.need == 1 else self.need} of {names} {verb} {area}"

    def why_never(self, battle: Battle) -> str:
        if any(name.startswith("area:") for name in self.who):
            return ""
        return _too_few(self.need, len(units_named(battle, self.who) if self.who else battle.units))


@dataclass(frozen=True, slots=True)
class Below(Condition):
    KEY: ClassVar[str] = "below"
    LABEL: ClassVar[str] = "A side is worn down"
    FORM: ClassVar[str] = "{side} has under {share}% of its Steps"
    share: Percentage = 50
    side: SideId = ""

    def holds(self, battle: Battle) -> bool:
        left, total = strength(battle, self.side)
        return 100 * left < self.share * total

    def why_never(self, battle: Battle) -> str:
        manned = any(unit.side == self.side for unit in battle.units.values())
        return "" if manned else f"{self.in_words(battle, 'side')} has no units"


@dataclass(frozen=True, slots=True)
class Burnt(Condition):
    KEY: ClassVar[str] = "burnt"
    LABEL: ClassVar[str] = "Buildings have burnt"
    FORM: ClassVar[str] = "{share}% of the buildings have burnt"
    share: Percentage = 50

    def holds(self, battle: Battle) -> bool:
        return round(100 * burnt_share(battle), 6) >= self.share

    def why_never(self, battle: Battle) -> str:
        return "" if may_burn(battle) else "the fire dial is off"


@dataclass(frozen=True, slots=True)
class After(Condition):
    """So many turns have passed since a trigger fired or a phase began."""

    KEY: ClassVar[str] = "after"
    LABEL: ClassVar[str] = "After a trigger or a phase"
    FORM: ClassVar[str] = "{turns} turns have passed since {step}"
    step: StepId = ""
    turns: Annotated[int, Between(0, 10_000)] = 0

    def holds(self, battle: Battle) -> bool:
        due = self.due(battle)
        return due is not None and battle.header.turn >= due

    def due(self, battle: Battle) -> int | None:
        trigger, phase = battle.triggers.get(self.step), battle.plans.get(self.step)
        since = trigger.fired if trigger else phase.begun if phase else 0
        return since + self.turns if since else None

    def sentence(self, battle: Battle) -> str:
        step = self.in_words(battle, "step")
        if not self.turns:
            return f"{step} has happened"
        return f"{counted(self.turns, 'turn')} {'has' if self.turns == 1 else 'have'} passed since {step}"


@dataclass(frozen=True, slots=True)
class Cue(Condition):
    """It never holds by itself: the GM's button fires whatever waits for it."""

    KEY: ClassVar[str] = "cue"
    LABEL: ClassVar[str] = "I give the cue"
    FORM: ClassVar[str] = "the GM gives the cue"

    def holds(self, battle: Battle) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class AllOf(Condition):
    KEY: ClassVar[str] = "all"
    LABEL: ClassVar[str] = "All of several"
    FORM: ClassVar[str] = "all of {parts}"
    parts: tuple[When, ...] = ()

    def holds(self, battle: Battle) -> bool:
        return all(part.holds(battle) for part in conditions(self.parts))

    def due(self, battle: Battle) -> int | None:
        turns = [part.due(battle) for part in conditions(self.parts)]
        return None if None in turns else max(filter(None, turns), default=None)

    def sentence(self, battle: Battle) -> str:
        return " and ".join(_bracketed(battle, part) for part in conditions(self.parts))

    def references(self) -> Iterator[tuple[str, PickKind, str]]:
        for part in conditions(self.parts):
            yield from part.references()

    def faults(self, battle: Battle) -> Iterator[str]:
        if not self.parts:
            yield f"names nothing for “{self.KEY}”"
        for part in conditions(self.parts):
            yield from part.faults(battle)


@dataclass(frozen=True, slots=True)
class AnyOf(AllOf):
    KEY: ClassVar[str] = "any"
    LABEL: ClassVar[str] = "Any of several"
    FORM: ClassVar[str] = "any of {parts}"

    def holds(self, battle: Battle) -> bool:
        return any(part.holds(battle) for part in conditions(self.parts))

    def due(self, battle: Battle) -> int | None:
        return min(filter(None, (part.due(battle) for part in conditions(self.parts))), default=None)

    def sentence(self, battle: Battle) -> str:
        return " or ".join(_bracketed(battle, part) for part in conditions(self.parts))


def _bracketed(battle: Battle, part: Condition) -> str:
    return f"({part.sentence(battle)})" if isinstance(part, AllOf) else part.sentence(battle)


def _too_few(need: int, named: int) -> str:
    return f"it needs {need}, and names only {named}" if need > named else ""
