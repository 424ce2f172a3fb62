"""One hex's terrain, settlement and fort, drawn about the origin in map units."""

import math
import random
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from warboard.render import ink
from warboard.render.ink import NO_BRUSH, NO_PEN, faded, pen
from warboard.render.motifs import MOTIFS, SHADOW

GROUND = {
    "plains": "#d3d9a4",
    "farmland": "#dcd8a0",
    "forest": "#a3bb7c",
    "hills": "#d2c898",
    "mountains": "#bdb5a4",
    "marsh": "#aebf9c",
    "desert": "#ead9a8",
    "snow": "#eef1f2",
    "water": "#93bfd3",
}
RIVER, ROAD = "#6fa9c6", "#8a6a42"
_STONE, _DARK_STONE, _TIMBER = "#d9d6cd", "#45433f", "#6b4a28"
_HOUSES = {"village": 4, "town": 9, "city": 16}


def paint_terrain(painter: QPainter, terrain: str, variant: int) -> None:
    _TERRAINS[terrain](painter, random.Random(variant))


def paint_settlement(painter: QPainter, settlement: str, walled: bool) -> None:
    chance, count = random.Random(3), _HOUSES[settlement]
    reach = 24 if walled else 14 + 1.2 * count
    painter.setPen(NO_PEN)
    painter.setBrush(faded("#e8dcc0", 0.9))
    painter.drawEllipse(QPointF(), reach + 8, reach + 6)
    for x, y in _spread(chance, count, reach):
        _motif(painter, "house", chance, "#b5654a", x, y, 10.5 - count / 8)


def paint_fort(painter: QPainter, fort: str) -> None:
    """A ring wide enough to show round the army that stands in it."""
    painter.setBrush(NO_BRUSH)
    if fort in ("stakes", "stockade"):
        count, inner, outer = (18, 29, 38) if fort == "stakes" else (44, 32, 37)
        if fort == "stockade":
            painter.setPen(pen("#c9a571", 5))
            painter.drawEllipse(QPointF(), 34, 34)
        painter.setPen(pen(_TIMBER, 2.2))
        for step in range(count):
            way = QPointF(math.cos(math.tau * step / count), math.sin(math.tau * step / count))
            painter.drawLine(way * inner, way * outer)
        return
    if fort == "keep":
        towers = [(-29.0, -25.0), (29.0, -25.0), (29.0, 25.0), (-29.0, 25.0)]
    else:
        towers = [(36 * math.cos(i * math.pi / 3), 36 * math.sin(i * math.pi / 3)) for i in range(6)]
    wall = ink.path_through(towers, closed=True)
    painter.fillPath(wall, faded("#e8dcc0", 0.35))
    painter.strokePath(wall.translated(1.5, 2), pen(faded(SHADOW, 0.3), 7))
    painter.strokePath(wall, pen(_DARK_STONE, 6.5))
    painter.strokePath(wall, pen(_STONE, 4))
    painter.setPen(pen(_DARK_STONE, 1.4))
    painter.setBrush(QColor(_STONE))
    for x, y in towers:
        painter.drawEllipse(QPointF(x, y), 6, 6)


def _spread(chance: random.Random, count: int, reach: float) -> list[tuple[float, float]]:
    """Evenly over a disc, like a sunflower's seeds, from the back to the front."""
    turn = chance.uniform(0, math.tau)
    seeds = [(reach * math.sqrt((n + 0.5) / count), turn + n * 2.39996) for n in range(count)]
    spots = [(r * math.cos(a) + chance.uniform(-2, 2), r * math.sin(a) * 0.9 + 2) for r, a in seeds]
    return sorted(spots, key=lambda spot: spot[1])


def _motif(
    painter: QPainter, name: str, chance: random.Random, colour: str, x: float, y: float, radius: float
) -> None:
    with ink.saved(painter):
        painter.translate(x, y)
        painter.scale(radius, radius)
        MOTIFS[name](painter, chance, QColor(colour))


def _strewn(name: str, colour: str, count: int, radius: float) -> Callable[[QPainter, random.Random], None]:
    def paint(painter: QPainter, chance: random.Random) -> None:
        for x, y in _spread(chance, count, 33):
            _motif(painter, name, chance, colour, x, y, radius)

    return paint


def _farmland(painter: QPainter, chance: random.Random) -> None:
    with ink.saved(painter):
        painter.translate(0, 3)
        painter.rotate(chance.uniform(-25, 25))
        crops = chance.sample(("#d9bf6a", "#b5c276", "#c7a874", "#e3d384"), 4)
        for index, crop in enumerate(crops):
            wide, high = chance.uniform(21, 28), chance.uniform(17, 23)
            plot = QRectF(1 if index % 2 else -1 - wide, 1 if index // 2 else -1 - high, wide, high)
            painter.fillRect(plot, QColor(crop))
            painter.setPen(pen(faded(QColor(crop).darker(135), 0.7), 0.8))
            for line in range(1, 5):
                if index in (0, 3):
                    y = plot.top() + high * line / 5
                    painter.drawLine(QPointF(plot.left() + 1, y), QPointF(plot.right() - 1, y))
                else:
                    x = plot.left() + wide * line / 5
                    painter.drawLine(QPointF(x, plot.top() + 1), QPointF(x, plot.bottom() - 1))


def _hills(painter: QPainter, chance: random.Random) -> None:
    for x, y in ((-12, -5), (16, 6), (-7, 25)):
        x, half, high = x + chance.randint(-4, 4), chance.uniform(17, 22), chance.uniform(19, 25)
        hump = QPainterPath(QPointF(x - half, y))
        hump.cubicTo(x - half * 0.4, y - high, x + half * 0.3, y - high, x + half, y)
        shade = QPainterPath(QPointF(x, y - high * 0.75))
        shade.quadTo(x + half * 0.55, y - high * 0.7, x + half, y)
        shade.lineTo(x + half * 0.2, y)
        shade.quadTo(x + half * 0.35, y - high * 0.4, x, y - high * 0.75)
        painter.fillPath(hump, QColor("#cdbd82"))
        painter.fillPath(shade, QColor("#ab9a62"))
        painter.strokePath(hump, pen("#7d6c3e", 1.3))


def _mountains(painter: QPainter, chance: random.Random) -> None:
    for x, y, size in ((-3, 9, 1.0), (21, 20, 0.62), (-15, 29, 0.7)):
        x, half, high = x + chance.randint(-3, 3), 27 * size, chance.uniform(35, 41) * size
        top, left, right = (x + chance.uniform(-2, 2), y - high), (x - half, y), (x + half, y)
        ridge = [
            top,
            (x - half * 0.08, y - high * 0.6),
            (x + half * 0.2, y - high * 0.35),
            (x + half * 0.1, y),
        ]
        painter.fillPath(ink.path_through([left, top, right]), QColor("#cfc8b9"))
        painter.fillPath(ink.path_through([*ridge, right]), QColor("#8b8373"))
        low = y - high * 0.68
        cap = [top, (x - half * 0.32, low), (x - half * 0.1, low - 2), (x, low + 3), (x + half * 0.32, low)]
        painter.fillPath(ink.path_through(cap), faded("#ffffff", 0.85))
        painter.strokePath(ink.path_through([left, top, right]), pen("#4f493f", 1.4))


_TERRAINS: dict[str, Callable[[QPainter, random.Random], None]] = {
    "plains": _strewn("tuft", "#9aa864", 4, 5),
    "farmland": _farmland,
    "forest": _strewn("tree", "#5d8f45", 13, 13),
    "hills": _hills,
    "mountains": _mountains,
    "marsh": _strewn("reeds", "#55703f", 6, 11),
    "desert": _strewn("ripple", "#c2a468", 6, 13),
    "snow": _strewn("ripple", "#b4c4d0", 5, 12),
    "water": _strewn("ripple", "#c5e0ea", 3, 11),
}
