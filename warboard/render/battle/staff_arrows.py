"""A group's arrow as a staff map has it: one broad sweep, with one label and its phase's number."""

import math
from functools import lru_cache

import shapely
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from warboard.geometry.cells import CELL, Point, Points
from warboard.geometry.shapes import outline
from warboard.geometry.smoothing import cut_corners
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.ink import PAPER, faded, pen
from warboard.views.values import Sketch

WIDEST = 44  # yards across the tail
_STATIONS = 40  # along the shaft
_LONGEST_NAME = 28


def breadth(sketch: Sketch) -> float:
    """The yards across its tail. A line of fire is slimmer than a march."""
    return min(WIDEST, 7 + 8 * math.sqrt(sketch.units)) * (0.75 if sketch.shoots else 1)


@lru_cache(maxsize=256)
def _spine(points: Points) -> shapely.LineString:
    """The grid's zigzags straightened, and the corners that are left rounded."""
    line = shapely.segmentize(shapely.LineString(points).simplify(0.75 * CELL), 3 * CELL)
    points = outline(line)
    for _ in range(3):
        points = cut_corners(points)
    return shapely.LineString(points)


@lru_cache(maxsize=256)
def _outline(points: Points, tail: float) -> Points:
    spine = _spine(points)
    head = min(max(14, tail * 0.95), spine.length * 0.5)
    shaft, neck = spine.length - head, min(max(4, tail * 0.5), head * 0.7)

    def beside(along: float, by: float) -> Point:
        a, here, b = (spine.interpolate(max(0, along + way)) for way in (-4, 0, 4))
        length = a.distance(b) or 1
        return here.x + (a.y - b.y) / length * by, here.y + (b.x - a.x) / length * by

    def edge(side: int) -> list[Point]:
        shares = (step / _STATIONS for step in range(_STATIONS + 1))
        flank = [
            beside(shaft * share, side * (neck + (tail - neck) * (1 - share) ** 2) / 2) for share in shares
        ]
        return [*flank, beside(shaft - head * 0.12, side * head * 0.62)]

    return (*edge(1), points[-1], *reversed(edge(-1)), beside(min(tail * 0.35, shaft / 3), 0))


def paint_staff_arrow(painter: QPainter, camera: Camera, sketch: Sketch) -> None:
    """Its edge is dashed if it is hidden from the players."""
    shape = camera.transform.map(ink.path_through(_outline(sketch.points, breadth(sketch)), closed=True))
    wash = QLinearGradient(camera.to_screen(sketch.points[0]), camera.to_screen(sketch.points[-1]))
    wash.setColorAt(0, faded(sketch.colour, 0.12 if sketch.shoots else 0.35))
    wash.setColorAt(1, faded(sketch.colour, 0.6 if sketch.shoots else 0.85))
    width = max(1.3, min(camera.scale, 3))
    painter.strokePath(shape, pen(faded(PAPER, 0.7), width + 2.5))
    painter.fillPath(shape, wash)
    painter.strokePath(shape, pen(sketch.colour, width, (4, 2.2) if sketch.hidden else ()))


def label_of(sketch: Sketch) -> str:
    name = sketch.text or sketch.unit_name
    name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
    return " · ".join(filter(None, (name, sketch.arrival)))


def place_along(sketch: Sketch, share: float) -> Point:
    point = _spine(sketch.points).interpolate(share, normalized=True)
    return point.x, point.y


def paint_label(painter: QPainter, at: QPointF, text: str, sketch: Sketch, size: float) -> None:
    """A tag, led by the number of its phase."""
    radius = size * 0.85 * bool(sketch.number)
    left = ink.pill(painter, at + QPointF(radius, 0), text, sketch.colour, size).left() if text else at.x()
    if sketch.number:
        disc = QPointF(left - radius * 0.75 * bool(text), at.y())
        with ink.saved(painter):
            painter.setPen(pen(sketch.colour, size / 6))
            painter.setBrush(QColor(PAPER))
            painter.drawEllipse(disc, radius, radius)
            ink.write(
                painter, ink.square(disc, 3 * radius), str(sketch.number), ink.font(size * 1.1, True), ink.INK
            )


def paint_sights(painter: QPainter, camera: Camera, sketch: Sketch) -> None:
    """The ring on an arrow's target."""
    at, radius = camera.to_screen(sketch.points[-1]), max(6, 6 * camera.scale)
    painter.setBrush(ink.NO_BRUSH)
    for colour, width in ((faded(PAPER, 0.9), radius / 4 + 2.5), (QColor(sketch.colour), radius / 4)):
        painter.setPen(pen(colour, width))
        painter.drawEllipse(at, radius, radius)
        for way in (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)):
            painter.drawLine(at + way * radius * 0.6, at + way * radius * 1.45)
