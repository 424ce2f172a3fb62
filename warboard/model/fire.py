"""Fire on the ground: one row for each cell that it has reached."""

from dataclasses import dataclass
from typing import ClassVar

from warboard.geometry.cells import Cell
from warboard.timeline import Thing

BURNS_FOR = 3  # turns
# The way that each wind blows, as columns and rows, clockwise.
WIND_STEPS = {
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}


@dataclass(slots=True, kw_only=True)
class Fire(Thing):
    """A cell that is burning, was put out or has burnt down. Its id is `fire_id(cell)`."""

    TABLE: ClassVar[str] = "fires"
    cell: Cell = 0
    age: int = 0  # the turns for which it has burned
    out: int = 0  # the turn in which it was put out

    @property
    def ruin(self) -> bool:
        return self.age >= BURNS_FOR

    @property
    def burning(self) -> bool:
        return self.age < BURNS_FOR and not self.out


def fire_id(cell: Cell) -> str:
    return f"fire-{cell}"
