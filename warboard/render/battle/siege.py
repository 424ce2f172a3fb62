"""Siege craft on the map. Each mark keeps to its wall's line, where the tokens on either side leave room."""

import math
from collections.abc import Iterator

import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from warboard.geometry.cells import Point, Points
from warboard.model.map import DIGGING_TURNS
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import INK, PAPER, pen
from warboard.render.pieces import Depth, Piece, around
from warboard.views import View
from warboard.views.values import SiegeMark

_WOOD, _DARK_WOOD, _EARTH, _OIL = "#e9b866", "#3a2410", "#6b4420", "#b4470f"
_TAGS_FROM, _OIL_FROM = 0.7, 1.2  # pixels to a yard; every gate has oil, so its tag waits for a closer look


def siege_pieces(view: View, scale: float) -> Iterator[Piece[SiegeMark]]:
    for mark in view.siege:
        box = around(mark.line, 16 + 40 / scale)
        if mark.kind == "ladders":
            yield Piece(Depth.SPELL_WALLS, _paint_ladders, mark, box)
        elif mark.kind == "barricade":
            yield Piece(Depth.SPELL_WALLS, _paint_barricade, mark, box)
        else:
            if mark.mouth:
                yield Piece(Depth.TRAILS, _paint_tunnel, mark, box | around([mark.mouth], 8))
            if scale >= (_OIL_FROM if mark.kind == "oil" else _TAGS_FROM):
                yield Piece(Depth.LABELS, _paint_tag, mark, box)


def _station(line: Points, share: float) -> tuple[Point, float]:
    """A point part of the way along a line, and the line's heading there in degrees."""
    path = shapely.LineString(line)
    at, a, b = (path.interpolate(max(0, path.length * share + step)) for step in (0, -0.5, 0.5))
    return (at.x, at.y), math.degrees(math.atan2(b.y - a.y, b.x - a.x))


def _timbers(painter: QPainter, at: Point, heading: float, beams: list[Points], width: float) -> None:
    """Beams given in yards along the wall and into the fort."""
    path = ink.path_through(*beams)
    with ink.saved(painter):
        painter.translate(*at)
        painter.rotate(heading)
        painter.strokePath(path, pen(_DARK_WOOD, width + 1))
        painter.strokePath(path, pen(_WOOD, width))


def _paint_ladders(painter: QPainter, camera: Camera, mark: SiegeMark) -> None:
    """Ladders that are still going up lean, and stop short of the parapet."""
    foot, top, lean = (-8, 4, 0) if mark.number else (-10, -1, 18)
    rails: list[Points] = [((x, foot), (x, top)) for x in (-2.2, 2.2)]
    rungs: list[Points] = [((-2.2, y + 1.5), (2.2, y + 1.5)) for y in range(foot, top - 1, 3)]
    with ink.in_yards(painter, camera):
        for share in (0.06, 0.5, 0.94):
            at, heading = _station(mark.line, share)
            _timbers(painter, at, heading + lean, rails + rungs, 0.8)


def _paint_barricade(painter: QPainter, camera: Camera, mark: SiegeMark) -> None:
    count = max(2, round(shapely.LineString(mark.line).length / 8))
    trestle: list[Points] = [((-4, 0), (4, 0)), ((-2.6, -3.6), (2.6, 3.6)), ((2.6, -3.6), (-2.6, 3.6))]
    with ink.in_yards(painter, camera):
        for index in range(count):
            _timbers(painter, *_station(mark.line, (index + 0.5) / count), trestle, 1.3)


def _paint_tunnel(painter: QPainter, camera: Camera, mark: SiegeMark) -> None:
    """Dug as far as it has got, and dotted for the rest of the way."""
    assert mark.mouth
    end = _station(mark.line, 0.5)[0]
    way = shapely.LineString([mark.mouth, end])
    face = way.interpolate(min(way.length, 12 + (way.length - 12) * mark.number / DIGGING_TURNS))
    with ink.in_yards(painter, camera):
        painter.strokePath(ink.path_through([mark.mouth, end]), pen(_EARTH, 2, (0.1, 1.8)))
        for colour, width in ((_DARK_WOOD, 7), (_EARTH, 5)):
            painter.strokePath(ink.path_through([mark.mouth, (face.x, face.y)]), pen(colour, width))


def _paint_tag(painter: QPainter, camera: Camera, mark: SiegeMark) -> None:
    """At a section's end, since the tag for its damage is near its middle. A secret mine's rim is dashed."""
    is_oil = mark.kind == "oil"
    size = max(9, min(camera.scale * 4.4, 24))
    text, face = str(mark.number) if is_oil else f"{mark.number}/{DIGGING_TURNS}", ink.font(size, bold=True)
    box = QRectF(0, 0, ink.text_width(text, face) + size * 1.9, size * 1.45)
    box.moveCenter(camera.to_screen(_station(mark.line, 0)[0]))
    with ink.saved(painter):
        painter.setPen(pen(PAPER, 1.2, (2, 2) if mark.secret else ()))
        painter.setBrush(QColor(_OIL if is_oil else INK if mark.secret else ink.RED))
        painter.drawRoundedRect(box, size * 0.7, size * 0.7)
        emblem = ink.square(QPointF(box.left() + size * 0.85, box.center().y()), size * 1.05)
        paint_glyph(painter, "mdi6.pot-steam" if is_oil else "sapper", emblem, PAPER)
        ink.write(painter, box.adjusted(size * 1.4, 0, -size * 0.3, 0), text, face, PAPER, ink.CENTRED)
