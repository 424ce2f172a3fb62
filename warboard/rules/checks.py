"""A unit's own d20 against a number, and the printed ladder that reads a margin as one, two or three."""

from typing import NamedTuple, TypedDict

from warboard.geometry.cells import Cell
from warboard.model import Modifier, Unit
from warboard.model.events.rolls import CheckRoll
from warboard.rules.play import Play

RUNG = 5  # of the margin, to each measure
MOST_MEASURES = 3


def measures_of(total: int, dc: int) -> int:
    """A check's margin on the printed ladder: 0 for a failure, and up to 3."""
    return 0 if total < dc else min(MOST_MEASURES, (total - dc) // RUNG + 1)


class RollFields(TypedDict):
    """What the event that tells of a check says of its roll."""

    cells: tuple[Cell, ...]
    face: int
    typed: bool
    bonus: int
    against: int
    modifiers: tuple[Modifier, ...]


class UnitCheck(NamedTuple):
    against: int
    modifiers: tuple[Modifier, ...]  # all that is added to the d20

    @classmethod
    def of(cls, against: int, *named: tuple[str, int]) -> "UnitCheck":
        """With those of the named figures that are not 0 as its modifiers."""
        return cls(against, tuple((name, value, "offense") for name, value in named if value))

    @property
    def bonus(self) -> int:
        return sum(value for _, value, _ in self.modifiers)

    @property
    def chance(self) -> float:
        return sum(face + self.bonus >= self.against for face in range(1, 21)) / 20

    def roll(self, play: Play, unit: Unit, what: str, purpose: str) -> tuple[int, RollFields]:
        """Return its measures of success, and the fields for its event. `purpose` picks the die."""
        needed = CheckRoll(unit_name=unit.name, what=what, bonus=self.bonus, against=self.against)
        face, typed = play.d20(unit, purpose, "", needed)
        return measures_of(face + self.bonus, self.against), RollFields(
            cells=(unit.cell,),
            face=face,
            typed=typed,
            bonus=self.bonus,
            against=self.against,
            modifiers=self.modifiers,
        )
