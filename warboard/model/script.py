"""A battle's script: named areas, and triggers made of conditions and outcomes."""

from dataclasses import dataclass
from typing import ClassVar

from warboard.geometry.cells import Points
from warboard.timeline import Thing, Value


@dataclass(frozen=True, slots=True)
class When(Value):
    """A condition, as it is stored. `rules.script.table` lists them, one class to a word."""


@dataclass(frozen=True, slots=True)
class Then(Value):
    """An outcome, as it is stored. `rules.script.table` lists them, one class to a word."""


@dataclass(slots=True, kw_only=True)
class Area(Thing):
    """A named place, for conditions, outcomes and objectives to refer to."""

    TABLE: ClassVar[str] = "areas"
    name: str = ""
    points: Points = ()


@dataclass(slots=True, kw_only=True)
class Trigger(Thing):
    """Outcomes that follow, once, when all of some conditions hold."""

    TABLE: ClassVar[str] = "triggers"
    name: str = ""
    when: tuple[When, ...] = ()
    then: tuple[Then, ...] = ()
    fired: int = 0  # the turn in which it did
    skipped: bool = False
    not_before: int = 0  # the turn to which the GM has put it off
