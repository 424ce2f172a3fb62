"""Snapping to the grid and to what is already drawn."""

import math

from warboard.geometry.cells import CELL, Point
from warboard.ui.battle.board import Board
from warboard.ui.canvas.battle import Pointer

GRIP = 9  # pixels within which the mouse has hold of a point or a line


class Snap:
    """One switch for every tool. Holding Ctrl reverses it."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._chosen: bool | None = None

    @property
    def on(self) -> bool:
        """Until the GM chooses, it is off over a picture: what is traced should lie on the art."""
        if self._chosen is None:
            return not (self._board.is_open and self._board.battle.map.picture)
        return self._chosen

    def toggle(self) -> None:
        self._chosen = not self.on

    def active(self, pointer: Pointer) -> bool:
        return self.on != pointer.ctrl

    def point(self, pointer: Pointer, step: float = CELL, but: Point | None = None) -> Point:
        """A work's corner under the mouse, so that walls meet; otherwise the nearest point of the grid."""
        if not self.active(pointer):
            return pointer.at
        corners = (point for work in self._board.battle.works.values() for point in work.points)
        nearest = min((p for p in corners if p != but), key=lambda p: math.dist(p, pointer.at), default=None)
        if nearest and math.dist(nearest, pointer.at) * self._board.canvas.camera.scale < GRIP:
            return nearest
        return on_grid(pointer.at, step)


def on_grid(point: Point, step: float = CELL) -> Point:
    return round(point[0] / step) * step, round(point[1] / step) * step
