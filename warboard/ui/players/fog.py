"""The brush that paints fog over the players' map and wipes it away."""

import math

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from warboard.editing.map import Draw, Erase
from warboard.geometry.cells import Point
from warboard.geometry.shapes import outline
from warboard.model import Fog
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.timeline import Batch
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor import controls
from warboard.ui.canvas.battle import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.ui.widgets.common import button, label, spin

_NARROWEST, _WIDEST = 25, 1000  # yards


class FogBrush(Tool):
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, board: Board) -> None:
        self._board = board
        self._width, self.reveal = 100, False
        self._stroke: list[Point] = []
        self._wiping = False
        self._pointer: Pointer | None = None

    def hint(self) -> str:
        does, other = ("wipe fog away", "paints it") if self.reveal else ("paint fog", "wipes it away")
        return f"Drag to {does} · Shift+drag {other} · enemies under fog are hidden from the players"

    def options(self) -> QWidget:
        modes = controls.switches(self._board, self, "reveal", (("Paint", False), ("Reveal", True)))
        size = spin(self._width, _NARROWEST, _WIDEST, " yd")
        size.setSingleStep(25)
        size.setAccessibleName("Brush width")
        size.valueChanged.connect(lambda yards: setattr(self, "_width", yards))
        extremes = (
            button("Fog everything", self.cover_all, does="Hide the whole map from the players."),
            button("Clear all fog", self.clear_all, does="Show the whole map to the players."),
        )
        return controls.strip(modes, label("Brush"), size, *extremes)

    def _erasing(self) -> tuple[Erase, ...]:
        strokes = tuple(("fog", id_) for id_ in self._board.battle.fog)
        return (Erase(strokes),) if strokes else ()

    def cover_all(self) -> None:
        right, bottom = self._board.battle.map.size
        fog = Fog(points=((0, 0), (right, 0), (right, bottom), (0, bottom)))
        self._board.do(Batch("Fog everything", (*self._erasing(), Draw(fog))))

    def clear_all(self) -> None:
        if erasing := self._erasing():
            self._board.do(Batch("Clear all fog", erasing))

    def abort(self) -> bool:
        stroke, self._stroke = self._stroke, []
        return bool(stroke)

    def pressed(self, pointer: Pointer) -> None:
        self._stroke, self._wiping = [pointer.at], self.reveal != pointer.shift

    def moved(self, pointer: Pointer) -> None:
        self._pointer = pointer
        if self._stroke and math.dist(self._stroke[-1], pointer.at) > self._width / 20:
            self._stroke.append(pointer.at)

    def left(self) -> None:
        self._pointer = None

    def released(self, pointer: Pointer) -> None:
        if stroke := self._stroke:
            self._stroke = []
            points = outline(shapely.LineString([*stroke, pointer.at]).simplify(self._width / 30))
            fog = Fog(points=points, width=self._width, reveal=self._wiping)
            if self._board.battle.fog or not self._wiping:
                self._board.do(Batch("Wipe fog away" if self._wiping else "Paint fog", (Draw(fog),)))

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if self._stroke:
            colour = ink.faded(ink.PAPER if self._wiping else "#2a3140", 0.42)
            x, y = self._stroke[-1]
            path = camera.transform.map(ink.path_through([*self._stroke, (x + 0.01, y)]))
            painter.strokePath(path, ink.pen(colour, self._width * camera.scale))
        if self._pointer:
            radius = self._width / 2 * camera.scale
            painter.setBrush(ink.NO_BRUSH)
            for shade, width in ((ink.INK, 3.5), (ink.PAPER, 1.5)):
                painter.setPen(ink.pen(shade, width))
                painter.drawEllipse(camera.to_screen(self._pointer.at), radius, radius)
