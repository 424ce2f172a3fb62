"""What fire leaves on the ground: soot, roofless houses and smoke."""

import math
import random
from functools import lru_cache

import shapely
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from warboard.geometry.cells import Points
from warboard.geometry.shapes import zone_shape
from warboard.model.fire import WIND_STEPS
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.coats import Coat, Outline, bundle, coat, disc
from warboard.render.ink import faded
from warboard.render.motifs import ASH, CHAR
from warboard.views.values import FireView

SMOKE_REACH = 75  # yards from its fire
_SOOT_REACH = 24


def in_view(fires: tuple[FireView, ...], camera: Camera, yards: float) -> list[FireView]:
    left, top, right, bottom = camera.bounds(yards)
    return [fire for fire in fires if left < fire.at[0] < right and top < fire.at[1] < bottom]


def _blot(painter: QPainter, at: QPointF, radius: float, colour: QColor, *, core: float) -> None:
    """A round patch that is solid to a share of its radius, and fades from there."""
    fade = QRadialGradient(at, radius)
    fade.setStops([(0, colour), (core, colour), (1, faded(colour, 0))])
    painter.fillRect(ink.square(at, radius * 2), fade)


def paint_soot(painter: QPainter, camera: Camera, fires: tuple[FireView, ...]) -> None:
    for fire in in_view(fires, camera, _SOOT_REACH):
        chance, at = random.Random(fire.cell), camera.to_screen(fire.at)
        depth = 0.72 if fire.ruin else 0.3 + 0.15 * fire.age
        radius = camera.scale * (13 if fire.is_small else 21)
        _blot(painter, at, radius, faded("#46403b" if fire.ruin else "#2a2420", depth), core=0.55)
        for _ in range(4 if camera.scale > 0.8 else 0):
            off = QPointF(chance.uniform(-0.5, 0.5), chance.uniform(-0.5, 0.5)) * radius
            colour = faded(chance.choice((CHAR, ASH)) if fire.ruin else CHAR, depth * 0.5)
            _blot(painter, at + off, radius * chance.uniform(0.2, 0.45), colour, core=0.3)


@lru_cache(maxsize=4096)
def _shell(house: Points, *, ruin: bool) -> list[Coat]:
    """A house with its roof charred and holed or, as a ruin, only its broken walls and fallen rafters."""
    shape, chance = zone_shape(house), random.Random(str(house))
    if shape.is_empty:
        return []
    middle, span = shape.centroid, math.sqrt(shape.area)
    spots = [
        (middle.x + chance.uniform(-0.35, 0.35) * span, middle.y + chance.uniform(-0.35, 0.35) * span)
        for _ in range(4)
    ]
    patches = shape.buffer(-0.6).intersection(
        shapely.union_all(
            [shapely.Polygon(disc(x, y, span * chance.uniform(0.12, 0.24), 6)) for x, y in spots]
        )
    )
    if not ruin:
        return coat(shape, faded(CHAR, 0.55)) + coat(patches, CHAR, least=0.8)
    rafters: list[Outline] = []
    for x, y in spots:
        turn = chance.uniform(0, math.pi)
        dx, dy = math.cos(turn) * span * 0.4, math.sin(turn) * span * 0.4
        rafter = shape.intersection(shapely.LineString([(x - dx, y - dy), (x + dx, y + dy)]))
        rafters += [
            shapely.get_coordinates(part).tolist() for part in shapely.get_parts(rafter) if part.length
        ]
    return [
        *coat(shape, "#2a2522", CHAR, 1.5),
        *coat(patches, faded(ASH, 0.6), least=0.8),
        *bundle(rafters, None, CHAR, 0.6, least=0.8),
        *coat(shape.boundary, None, "#c2b8aa", 0.75, dashes=(7, 2, 3, 3.5)),
    ]


def shell_coats(fires: tuple[FireView, ...], camera: Camera) -> list[Coat]:
    seen = in_view(fires, camera, SMOKE_REACH)
    return [c for fire in seen for house in fire.houses for c in _shell(house, ruin=fire.ruin)]


def paint_smoke(painter: QPainter, camera: Camera, fires: tuple[FireView, ...], wind: str) -> None:
    """It leans down the wind, so that the table can see which way the fire will run."""
    dx, dy = WIND_STEPS.get(wind, (0.15, -0.6))
    drift = QPointF(dx, dy) * (12 * camera.scale / max(1, math.hypot(dx, dy)))
    for fire in in_view(fires, camera, SMOKE_REACH):
        if fire.burning:
            chance, at = random.Random(fire.cell), camera.to_screen(fire.at)
            for puff in range(1, 5):
                astray = QPointF(chance.uniform(-4, 4), chance.uniform(-4, 4)) * camera.scale
                colour = faded(ink.mixed("#2f2b2b", "#8d8a8c", puff / 4), 0.56 - puff * 0.08)
                _blot(painter, at + drift * puff + astray, (9 + puff * 3) * camera.scale, colour, core=0.35)
