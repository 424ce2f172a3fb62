"""The numbered hex grid. A hex is known by its number: 0304 is column 3, row 4, counted from 1."""

import math
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from warboard.geometry.cells import Point, Points

RADIUS = 50  # map units from a hex's centre to a corner
ACROSS = RADIUS * math.sqrt(3)  # between the centres of neighbours
MAX_HEXES = 200  # along a side

# Axial steps of a flat-topped grid; step i crosses the edge from corner i to corner i + 1.
_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_CORNERS = tuple((RADIUS * math.cos(i * math.pi / 3), RADIUS * math.sin(i * math.pi / 3)) for i in range(6))


def number(column: int, row: int) -> str:
    return f"{column:02}{row:02}" if column < 100 and row < 100 else f"{column:03}{row:03}"


@cache
def column_row(hex_: str) -> tuple[int, int]:
    half = len(hex_) // 2
    return int(hex_[:half]), int(hex_[half:])


def read_number(text: str) -> str:
    """A hex's number as people write it: 0304, 304, 03.04, or 3,4."""
    text = text.strip()
    if found := re.fullmatch(r"([0-9]{1,3}) *[.,;/ ] *([0-9]{1,3})", text):
        return number(int(found[1]), int(found[2]))
    if found := re.fullmatch(r"([0-9]{1,2})([0-9]{2})|([0-9]{3})([0-9]{3})", text):
        return number(int(found[1] or found[3]), int(found[2] or found[4]))
    raise ValueError(f"“{text}” is not a hex number. Write the column and then the row, like 0304.")


class Grid(NamedTuple):
    """A pointed grid is a flat one with its axes swapped, so the sums are written once, for flat tops."""

    columns: int
    rows: int
    pointed: bool = False
    odd: bool = False  # the odd columns (or rows) are the ones set half a hex along

    @property
    def size(self) -> Point:
        lines, places = (self.rows, self.columns) if self.pointed else (self.columns, self.rows)
        return self._turn((1.5 * lines + 0.5) * RADIUS, (places + 0.5) * ACROSS)

    def holds(self, hex_: str) -> bool:
        column, row = column_row(hex_)
        return 1 <= column <= self.columns and 1 <= row <= self.rows

    def hexes(self) -> Iterator[str]:
        return (number(c, r) for r in range(1, self.rows + 1) for c in range(1, self.columns + 1))

    def within(self, left: float, top: float, right: float, bottom: float) -> list[str]:
        """Every hex that may touch a rectangle, row by row."""
        wide, high = self._turn(1.5 * RADIUS, ACROSS)
        columns = range(max(1, int(left / wide)), min(self.columns, int(right / wide) + 1) + 1)
        rows = range(max(1, int(top / high)), min(self.rows, int(bottom / high) + 1) + 1)
        return [number(column, row) for row in rows for column in columns]

    def centre(self, hex_: str) -> Point:
        return self._centre(*self._line_place(hex_))

    def corners(self, hex_: str, scale: float = 1) -> Points:
        x, y = self.centre(hex_)
        return tuple((x + dx * scale, y + dy * scale) for dx, dy in self.outline)

    @property
    def outline(self) -> Points:
        """The corners of a hex about its centre."""
        return tuple(self._turn(*corner) for corner in _CORNERS)

    def at(self, point: Point) -> str | None:
        along, down = self._turn(*point)
        line, place = int(along // (1.5 * RADIUS)), int(down // ACROSS)
        near = [(line + i, place + j) for i in (0, 1) for j in (0, 1)]
        return self._name(*min(near, key=lambda spot: math.dist(point, self._centre(*spot))))

    def across(self, hex_: str) -> list[str | None]:
        """What lies over each of the six edges; None is off the map."""
        q, r = self._axial(hex_)
        return [self._name(q + dq, r + dr + self._drop(q + dq)) for dq, dr in _STEPS]

    def around(self, hex_: str) -> list[str]:
        return [other for other in self.across(hex_) if other]

    def stepped(self, hex_: str, columns: int, rows: int) -> str:
        """So many columns and rows on, or the same hex at the map's edge."""
        column, row = column_row(hex_)
        return other if self.holds(other := number(column + columns, row + rows)) else hex_

    def distance(self, a: str, b: str) -> int:
        (q, r), (s, t) = self._axial(a), self._axial(b)
        return max(abs(q - s), abs(r - t), abs(q + r - s - t))

    def between(self, a: str, b: str) -> list[str]:
        """A straight run of neighbours from one hex to another, both included."""
        run, goal = [a], self.centre(b)
        while run[-1] != b:
            near = self.around(run[-1])
            run.append(min(near, key=lambda h: (self.distance(h, b), math.dist(self.centre(h), goal))))
        return run

    def _turn(self, along: float, down: float) -> Point:
        return (down, along) if self.pointed else (along, down)

    def _line_place(self, hex_: str) -> tuple[int, int]:
        column, row = column_row(hex_)
        return (row, column) if self.pointed else (column, row)

    def _centre(self, line: int, place: int) -> Point:
        shift = 0.5 if line % 2 == self.odd else 0
        return self._turn((1.5 * line - 0.5) * RADIUS, (place - 0.5 + shift) * ACROSS)

    def _drop(self, line: int) -> int:
        return (line + 1 - self.odd) // 2

    def _axial(self, hex_: str) -> tuple[int, int]:
        line, place = self._line_place(hex_)
        return line, place - self._drop(line)

    def _name(self, line: int, place: int) -> str | None:
        column, row = (place, line) if self.pointed else (line, place)
        return number(column, row) if 1 <= column <= self.columns and 1 <= row <= self.rows else None
