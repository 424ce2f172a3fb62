"""Rings that spread from a spot, to say “look here”."""

from functools import partial

from PySide6.QtCore import QAbstractAnimation
from PySide6.QtGui import QPainter

from warboard.geometry.cells import Point
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.pieces import Depth
from warboard.ui.canvas.items import PaintedAnimation
from warboard.ui.canvas.surface import Surface
from warboard.ui.players.frame import PINK

_LASTS = 2.4  # seconds
_RINGS = 3


def show_ping(surface: Surface, at: Point) -> None:
    rings = PaintedAnimation(surface.scene(), partial(_paint_rings, at), Depth.PINGS, _LASTS)
    rings.start(QAbstractAnimation.DeletionPolicy.DeleteWhenStopped)


def _paint_rings(point: Point, painter: QPainter, camera: Camera, passed: float) -> None:
    age, at, reach = passed * _LASTS, camera.to_screen(point), camera.height / 11
    painter.setBrush(ink.NO_BRUSH)
    for ring in range(_RINGS):
        share = (age * 1.1 + ring / _RINGS) % 1
        painter.setOpacity(max(0, min(1, (1 - share) * 2, (_LASTS - age) * 2)))
        for colour, width in ((ink.PAPER, reach / 8), (PINK, reach / 14)):
            painter.setPen(ink.pen(colour, width))
            painter.drawEllipse(at, reach * share, reach * share)
