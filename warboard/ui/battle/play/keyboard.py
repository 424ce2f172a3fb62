"""A cursor that the arrow keys move over the map, so that every tool works without a mouse."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from warboard.geometry.cells import CELL, Point, centre
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.ui.battle.board import Board
from warboard.ui.canvas.battle import Pointer
from warboard.ui.widgets.keys import ARROWS, ENTER

Key, Modifier = Qt.Key, Qt.KeyboardModifier


class KeyCursor(QObject):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.board = board
        self.at: Point | None = None
        self._own: Pointer | None = None
        board.canvas.on_key = lambda event: board.key(event) or self._key(event)
        board.canvas.overlays.append(self._paint)
        board.canvas.moved.connect(self._follow_pointer)
        board.canvas.left.connect(self._follow_pointer)
        board.opened.connect(self._forget)
        board.selection_changed.connect(self._follow_selection)

    def _forget(self) -> None:
        self.at = None

    def _follow_pointer(self) -> None:
        if self._own:
            self._own = self._own if self.board.canvas.pointer is self._own else None
            self.board.canvas.update()

    def _follow_selection(self) -> None:
        if units := self.board.selected:
            self.at = centre(units[-1].cell)

    def _key(self, event: QKeyEvent) -> bool:
        canvas, key, modifiers = self.board.canvas, Key(event.key()), event.modifiers()
        at = self.at or centre(self.board.battle.terrain.columns // 2)
        if key in ARROWS:
            # Half steps reach the corners and edges at which templates are aimed.
            stride = (
                CELL / 2
                if modifiers & Modifier.AltModifier
                else CELL * (4 if modifiers & Modifier.ShiftModifier else 1)
            )
            (dx, dy), (width, height) = ARROWS[key], self.board.battle.map.size
            x, y = at[0] + dx * stride, at[1] + dy * stride
            self.at = (max(CELL / 2, min(x, width - CELL / 2)), max(CELL / 2, min(y, height - CELL / 2)))
            canvas.ensure_visible(self.at)
            canvas.moved.emit(self._point(self.at, Modifier.NoModifier))
        elif key in ENTER:
            for signal, down in ((canvas.moved, False), (canvas.pressed, True), (canvas.released, False)):
                signal.emit(self._point(at, modifiers)._replace(down=down))
        elif key == Key.Key_Menu or (key == Key.Key_F10 and modifiers & Modifier.ShiftModifier):
            self.board.open_menu(self._point(at, Modifier.NoModifier))
        else:
            return False
        return True

    def _point(self, at: Point, modifiers: Qt.KeyboardModifier) -> Pointer:
        canvas = self.board.canvas
        pixel = canvas.camera.to_screen(at)
        self._own = canvas.pointer = Pointer(
            at, pixel, canvas.mapToGlobal(pixel.toPoint()), modifiers, False, False
        )
        return self._own

    def _paint(self, painter: QPainter, camera: Camera) -> None:
        if self._own and self.board.canvas.pointer is self._own:
            (x, y), half = self._own.at, CELL / 2
            for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
                corner = (x + dx * half, y + dy * half)
                arms = ((corner[0] - dx * 7, corner[1]), corner, (corner[0], corner[1] - dy * 7))
                overlays.line(painter, camera, arms, ink.INK, 3)
