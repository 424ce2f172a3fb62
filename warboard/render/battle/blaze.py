"""Flames, and the pieces of a view that flicker or fall from frame to frame."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from warboard.geometry.cells import Cell, Point, centre
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.battle.sky import FALLS, Falling, paint_falling
from warboard.render.camera import Camera
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import faded
from warboard.render.pieces import EVERYWHERE, Depth, Piece
from warboard.render.stamps import stamp_all
from warboard.views import View

FRAMES = 8  # of the flicker, which then repeats
_VARIANTS = 5
_YARDS = (36, 42, 36)  # across a cell's flames, by the turns that it has burned
_SMALL = 0.72  # of those, for one house or a stockade
_LEAST = 14  # pixels, so that a fire shows from far off
# Where each tongue stands and how tall it is, back to front, in a box from -1 to 1.
_TONGUES = (
    *((-0.3, -0.16, 0.5), (0.05, -0.2, 0.6), (0.34, -0.08, 0.5)),
    *((-0.2, 0.2, 0.78), (0.18, 0.26, 0.82), (-0.42, 0.44, 0.42), (0.44, 0.42, 0.4), (-0.02, 0.52, 0.5)),
)
_LAYERS = ((1, "#c8290e", "#f2601a"), (0.74, "#ff8a1c", "#ffb52e"), (0.44, "#ffdf5e", "#fff7c9"))


class Flames(NamedTuple):
    places: tuple[tuple[Point, float], ...]  # each with its size in yards
    frame: int


def _tongue(height: float, sway: float) -> QPainterPath:
    """A flame that stands on the origin."""
    half, tip = height * 0.3, QPointF(sway * height, -height)
    path = QPainterPath(QPointF(0, half * 0.4))
    path.cubicTo(
        -half * 1.3, half * 0.4, -half * 1.25, -height * 0.3, -half * 0.72 - sway * half, -height * 0.58
    )
    path.quadTo(-half * 0.6, -height * 0.42, -half * 0.36, -height * 0.42)
    path.cubicTo(QPointF(-half * 0.5, -height * 0.68), QPointF(-sway * height * 0.6, -height * 0.78), tip)
    path.cubicTo(half * 0.3, -height * 0.66, half * 1.25, -height * 0.5, half * 1.02, -height * 0.14)
    path.quadTo(half * 0.85, half * 0.4, 0, half * 0.4)
    return path


def _draw(painter: QPainter, look: tuple[int, int]) -> None:
    variant, frame = look
    chance, beat = random.Random(variant), math.tau * frame / FRAMES
    glow = QRadialGradient(0, 0.15, 0.85)
    glow.setStops([(0, faded("#ffb030", 0.7)), (0.5, faded("#ff5a10", 0.34)), (1, faded("#ff4000", 0))])
    painter.fillRect(QRectF(-1, -1, 2, 2), glow)
    for x, y, tall in _TONGUES:
        phase = beat + chance.uniform(0, math.tau)
        height = tall * chance.uniform(0.6, 1.2) * (1 + 0.13 * math.sin(phase))
        with ink.saved(painter):
            painter.translate(x + chance.uniform(-0.13, 0.13), y + chance.uniform(-0.1, 0.1))
            painter.scale(chance.choice((-0.85, 0.85)), 1)
            for share, tip, root in _LAYERS:
                heat = QLinearGradient(0, -height * share, 0, 0)
                heat.setStops([(0, faded(tip, 0.8)), (1, QColor(root))])
                painter.fillPath(_tongue(height * share, 0.15 * math.cos(phase + share * 2)), heat)
    for _ in range(4):
        risen = (frame / FRAMES + chance.random()) % 1
        spark = QPointF(chance.uniform(-0.55, 0.55) + 0.06 * math.sin(risen * 9), -0.2 - risen * 0.75)
        painter.fillRect(ink.square(spark, 0.04), faded("#ffd45e", 1.2 - risen))


def paint_flames(painter: QPainter, camera: Camera, flames: Flames) -> None:
    least, frame = _LEAST / camera.scale, flames.frame
    places = (
        ((x, y - yards * 0.08), max(least, yards), (lot % _VARIANTS, (frame + lot) % FRAMES))
        for (x, y), yards in flames.places
        for lot in (int(x * 7.31 + y * 3.17),)
    )
    stamp_all(painter, camera, _draw, places)


def paint_kindling(painter: QPainter, camera: Camera, cells: Sequence[Cell]) -> None:
    """Mark the cells that a template may set alight."""
    if cells:
        overlays.cells(painter, camera, cells, "#c8290e", 0.12)
    for x, y in map(centre, cells):
        badge = ink.square(camera.to_screen((x + 7.5, y + 7.5)), min(22, max(11, 9 * camera.scale)))
        painter.setPen(ink.pen(ink.PAPER))
        painter.setBrush(QColor("#c8290e"))
        painter.drawEllipse(badge)
        paint_glyph(painter, "mdi6.fire", badge.adjusted(2, 2, -2, -2), ink.PAPER)


def living_pieces(view: View, frame: int = 0) -> Iterator[Piece[Any]]:
    """The flames and the rain or snow, as they are in one frame."""
    land = view.land
    ground = tuple(
        (fire.at, _YARDS[fire.age] * (_SMALL if fire.is_small else 1)) for fire in land.fires if fire.burning
    )
    # Those of a gate or a unit lie over the tokens, and to one side so as not to hide them.
    raised = tuple(((x - 9, y - 7), _YARDS[0] * _SMALL**2) for x, y in view.blazes)
    for depth, places in ((Depth.FLAMES, ground), (Depth.SPELL_WALLS, raised)):
        if places:
            yield Piece(depth, paint_flames, Flames(places, frame), EVERYWHERE, cached=False)
    if land.weather in FALLS:
        falling = Falling(land.weather, land.wind, land.size, frame)
        yield Piece(Depth.FLAMES, paint_falling, falling, EVERYWHERE, cached=False)
