"""The fog of war: a bank of cloud for the players, and a shadow for the GM."""

import math
from functools import lru_cache

import shapely
from PySide6.QtGui import QPainter

from warboard.render.camera import Camera
from warboard.render.coats import Coat, coat, paint_coats, rims
from warboard.render.ink import Style, faded
from warboard.render.mottle import mottle
from warboard.views.audience import fog_shape
from warboard.views.values import FogView, Land

_CLOUD = "#b4bcc8"
_PUFF = 13  # yards between the billows along its edge


@lru_cache(maxsize=8)
def _shadow(fog: tuple[FogView, ...]) -> list[Coat]:
    return coat(fog_shape(fog), faded("#2a3140", 0.38), faded("#f2f5ff", 0.85), 0.7, dashes=(5, 4))


@lru_cache(maxsize=8)
def _cloud(fog: tuple[FogView, ...]) -> tuple[list[Coat], list[Coat]]:
    """Its fringe and its body. The billows lie outside, so that nothing shows through what is covered."""
    shape = fog_shape(fog)
    places = {
        (x // _PUFF, y // _PUFF): (x, y)
        for rim in rims(shape)
        for x, y in sorted(shapely.get_coordinates(rim.segmentize(_PUFF / 3)).tolist())
    }
    puffs = [
        shapely.Point(at).buffer(4.5 + 1.8 * math.sin(column * 12.9 + row * 78.2), quad_segs=4)
        for (column, row), at in places.items()
    ]
    body = shapely.union_all([shape, *puffs]).buffer(3, quad_segs=3).buffer(-3, quad_segs=3).union(shape)
    fringe = [
        c for yards in (5, 3.2, 1.5) for c in coat(body.buffer(yards, quad_segs=3), faded(_CLOUD, 0.34))
    ]
    return fringe, coat(body, _CLOUD)


def paint_fog(painter: QPainter, camera: Camera, land: Land, style: Style) -> None:
    if not land.fog_is_thick:
        paint_coats(painter, camera, _shadow(land.fog), style)
        return
    fringe, body = _cloud(land.fog)
    paint_coats(painter, camera, fringe + body, style)
    if not style.vector:
        billows = mottle(camera, 420, (255, 255, 255, 42), (84, 96, 120, 26))
        for part in body:
            painter.fillPath(camera.transform.map(part.path()), billows)
