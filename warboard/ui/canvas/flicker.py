"""Keeps a map's flames flickering and its rain falling."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGraphicsView

from warboard.render.battle.blaze import living_pieces
from warboard.ui.canvas.items import PieceItems
from warboard.views import View

_FRAME = 100  # milliseconds


class Flicker(QTimer):
    """It runs only while the view has something that moves, and draws only while the map is on a screen."""

    def __init__(self, canvas: QGraphicsView, view: View) -> None:
        super().__init__(canvas, interval=_FRAME)
        self._canvas, self._view, self._frame = canvas, view, 0
        self._items = PieceItems(canvas.scene())
        self.timeout.connect(self._advance)

    def show(self, view: View) -> None:
        self._view = view
        self._items.show(living_pieces(view, self._frame))
        if not self._items.items:
            self.stop()
        elif not self.isActive():
            self.start()

    def _advance(self) -> None:
        if self._canvas.isVisible() and not self._canvas.window().isMinimized():
            self._frame += 1
            self.show(self._view)
