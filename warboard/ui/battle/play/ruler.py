"""The ruler, in the metric that the rules use."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from warboard.geometry.cells import CELL, SQUARE, Cell, distance
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.rules.position.sight import sight_blocker
from warboard.ui.battle.board import Board
from warboard.ui.canvas.battle import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.views import View


class RulerTool(Tool):
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, board: Board) -> None:
        self.board = board
        self.cells: list[Cell] = []
        self._following = False

    def abort(self) -> bool:
        had, self.cells, self._following = bool(self.cells), [], False
        return had

    def changed(self) -> None:
        self.abort()

    def pressed(self, pointer: Pointer) -> None:
        if not self.board.battle.terrain.holds(pointer.cell):
            return
        if pointer.shift and self.cells:
            self.cells.append(pointer.cell)
            self._following = True
        elif self._following:
            self._following = False
        else:
            self.cells, self._following = [pointer.cell] * 2, True

    def moved(self, pointer: Pointer) -> None:
        if self._following and self.board.battle.terrain.holds(pointer.cell):
            self.cells[-1] = pointer.cell

    def released(self, pointer: Pointer) -> None:
        self._following &= not pointer.dragged

    @property
    def reading(self) -> str:
        battle = self.board.battle
        yards = CELL * sum(distance(a, b, battle.diagonal) for a, b in pairwise(self.cells))
        blocker = sight_blocker(battle, self.cells[0], self.cells[1]) if len(self.cells) == 2 else ""
        return f"{yards} yd · {yards / SQUARE:g} Move" + (f" · {blocker} blocks sight" if blocker else "")

    def hint(self) -> str:
        return "Drag, or click both ends, to measure  ·  Shift+click adds a leg  ·  Esc clears"

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if self.cells:
            overlays.path(painter, camera, self.cells, self.reading, ink.INK)

    def paint_public(self, painter: QPainter, camera: Camera, view: View) -> None:
        if self.cells:
            overlays.path(painter, camera, self.cells, self.reading.partition(" · ")[0], ink.INK)
