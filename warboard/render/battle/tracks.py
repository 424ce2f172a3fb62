"""Where a token is, and how it looks, at each moment of a film."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from warboard.geometry.cells import Point, Points, between, centre
from warboard.views import Token, TokenFace

FADE = 0.8  # seconds


class Stride(NamedTuple):
    """One move, in seconds from the film's start."""

    start: float
    length: float
    route: Points


@dataclass
class Track:
    token: Token
    strides: list[Stride] = field(default_factory=list)
    falls: float = math.inf  # when it starts to fade from the board
    faces: list[tuple[float, TokenFace]] = field(
        default_factory=list
    )  # each until the time that a blow lands

    @property
    def end(self) -> float:
        faded = [self.falls + FADE] if self.falls < math.inf else []
        return max(
            [
                *faded,
                *(until for until, _ in self.faces),
                *(stride.start + stride.length for stride in self.strides),
            ]
        )

    def place(self, time: float) -> Point:
        """The centre of the cell that it seems to be in."""
        if not self.strides:
            return centre(self.token.cell)
        start, length, route = next((s for s in reversed(self.strides) if s.start <= time), self.strides[0])
        share = max(0, min(1, (time - start) / length))
        index, part = divmod((1 - math.cos(share * math.pi)) / 2 * (len(route) - 1), 1)
        return between(route[int(index)], route[min(int(index) + 1, len(route) - 1)], part)

    def face(self, time: float) -> TokenFace | None:
        """How it looks while a blow has yet to land."""
        return next((face for until, face in self.faces if time < until), None)

    def opacity(self, time: float) -> float:
        return max(0, min(1, 1 - (time - self.falls) / FADE))
