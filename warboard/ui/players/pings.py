"""Rings that spread from a spot, to say “look here”."""

import time

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QPainter

from warboard.geometry.cells import Point
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.ui.canvas.surface import Surface
from warboard.ui.players.frame import PINK

_LASTS = 2.4  # seconds
_RINGS = 3


class Ping(QObject):
    """It adds itself to a map's overlays, and takes itself away."""

    def __init__(self, surface: Surface, at: Point) -> None:
        super().__init__(surface)
        self._surface, self._at, self._began = surface, at, time.monotonic()
        surface.overlays.append(self._paint)
        timer = QTimer(self, interval=25)
        timer.timeout.connect(self._tick)
        timer.start()
        surface.update()

    def _tick(self) -> None:
        if time.monotonic() - self._began > _LASTS and self._paint in self._surface.overlays:
            self._surface.overlays.remove(self._paint)
            self.deleteLater()
        self._surface.update()

    def _paint(self, painter: QPainter, camera: Camera) -> None:
        age, at, reach = time.monotonic() - self._began, camera.to_screen(self._at), camera.height / 11
        painter.setBrush(ink.NO_BRUSH)
        for ring in range(_RINGS):
            share = (age * 1.1 + ring / _RINGS) % 1
            painter.setOpacity(max(0, min(1, (1 - share) * 2, (_LASTS - age) * 2)))
            for colour, width in ((ink.PAPER, reach / 8), (PINK, reach / 14)):
                painter.setPen(ink.pen(colour, width))
                painter.drawEllipse(at, reach * share, reach * share)
