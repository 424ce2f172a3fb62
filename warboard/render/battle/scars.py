"""What fire leaves on the ground: soot, roofless houses and smoke."""

import math
import random
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from warboard.geometry.cells import Point, Points, between
from warboard.model.fire import WIND_STEPS
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.coats import Coat, bundle
from warboard.render.ink import faded
from warboard.render.motifs import ASH, CHAR
from warboard.render.stamps import blot, stamp_all
from warboard.views.values import FireView

SMOKE_REACH = 75  # yards from its fire
_PLUME = 84  # yards across
_VARIANTS = 5


def _draw_soot(painter: QPainter, look: tuple[int, int, bool]) -> None:
    variant, age, ruin = look
    chance, depth = random.Random(variant), 0.72 if ruin else 0.3 + 0.15 * age
    blot(painter, QPointF(), 1, faded("#46403b" if ruin else "#2a2420", depth), core=0.55)
    for _ in range(5):
        at = QPointF(chance.uniform(-0.55, 0.55), chance.uniform(-0.55, 0.55))
        colour = faded(chance.choice((CHAR, ASH)) if ruin else CHAR, depth * 0.5)
        blot(painter, at, chance.uniform(0.2, 0.45), colour, core=0.3)


def paint_soot(painter: QPainter, camera: Camera, fires: tuple[FireView, ...]) -> None:
    places = ((f.at, 26 if f.is_small else 42, (f.cell % _VARIANTS, f.age, f.ruin)) for f in fires)
    stamp_all(painter, camera, _draw_soot, places)


@lru_cache(maxsize=4096)
def _shells(houses: tuple[Points, ...], *, ruin: bool) -> list[Coat]:
    """Houses with their roofs charred or, as ruins, only broken walls round fallen rafters."""
    if not ruin:
        return bundle(houses, faded(CHAR, 0.6))
    chance = random.Random(houses[0][0][0])
    walls, rafters = [], []
    for house in houses:
        edges = list(pairwise((*house, house[0])))
        for a, b in edges:
            gap = chance.uniform(0.1, 0.75)
            walls += [(a, between(a, b, gap)), (between(a, b, gap + chance.uniform(0, 0.25)), b)]
        for first, second in pairwise(edges):
            rafters.append(
                (between(*first, chance.uniform(0.2, 0.8)), between(*second, chance.uniform(0.4, 1)))
            )
    return [
        *bundle(houses, "#2a2522", CHAR, 1.5),
        *bundle(rafters, None, faded(ASH, 0.55), 0.6, least=1),
        *bundle(walls, None, "#c2b8aa", 0.75),
    ]


def shell_coats(fires: tuple[FireView, ...], camera: Camera) -> list[Coat]:
    left, top, right, bottom = camera.bounds(SMOKE_REACH)
    seen = (f for f in fires if f.houses and left < f.at[0] < right and top < f.at[1] < bottom)
    return [each for fire in seen for each in _shells(fire.houses, ruin=fire.ruin)]


def _drift(wind: str) -> Point:
    """Of length 1 in a wind. In still air, smoke only rises a little."""
    dx, dy = WIND_STEPS.get(wind, (0.15, -0.6))
    length = max(1, math.hypot(dx, dy))
    return dx / length, dy / length


def _draw_plume(painter: QPainter, look: tuple[int, str]) -> None:
    chance, drift = random.Random(look[0]), QPointF(*_drift(look[1]))
    for puff in range(4):
        astray = QPointF(chance.uniform(-0.08, 0.08), chance.uniform(-0.08, 0.08))
        colour = faded(ink.mixed("#2f2b2b", "#8d8a8c", (puff + 1) / 4), 0.48 - puff * 0.08)
        blot(painter, drift * (puff - 1.6) * 0.29 + astray, 0.29 + puff * 0.07, colour, core=0.35)


def paint_smoke(painter: QPainter, camera: Camera, fires: tuple[FireView, ...], wind: str) -> None:
    """It leans down the wind, so that the table can see which way the fire will run."""
    dx, dy = (way * (SMOKE_REACH - _PLUME / 2) for way in _drift(wind))
    places = (((f.at[0] + dx, f.at[1] + dy), _PLUME, (f.cell % _VARIANTS, wind)) for f in fires if f.burning)
    stamp_all(painter, camera, _draw_plume, places)
