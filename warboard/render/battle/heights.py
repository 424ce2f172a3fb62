"""High ground. Each level is lit from the top left, casts a shadow, and has strokes down its slope."""

from functools import lru_cache

import shapely
from PySide6.QtGui import QPainter
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from warboard.geometry.cells import Point
from warboard.geometry.shapes import zone_shape
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.coats import Coat, bundle, coat, rims, stamps
from warboard.render.ink import faded
from warboard.views.values import HeightView

_EARTH, _SUN = "#4a3a18", "#fffbe0"
_LABELLED_FROM = 0.6  # pixels to a yard


@lru_cache(maxsize=6)
def _terraces(heights: tuple[HeightView, ...]) -> dict[int, BaseGeometry]:
    """The ground at each height. A later zone lies on top of an earlier one."""
    terraces: dict[int, BaseGeometry] = {}
    for levels, points, width in heights:
        shape = zone_shape(points, width)
        terraces = {level: ground.difference(shape) for level, ground in terraces.items()}
        terraces[levels] = terraces.get(levels, shape).union(shape)
    return terraces


@lru_cache(maxsize=6)
def height_coats(heights: tuple[HeightView, ...], size: Point) -> list[Coat]:
    terraces, coats = _terraces(heights), []
    inside = shapely.box(1, 1, size[0] - 1, size[1] - 1)  # ground that runs off the map has no slope there
    for level in range(1, max(terraces, default=0) + 1):
        top = shapely.union_all([ground for height, ground in terraces.items() if height >= level])
        # A drop of several levels is drawn as one slope below another.
        drop = min(height for height in terraces if height >= level) - level
        top = top.buffer(3.5 * drop, quad_segs=4) if drop else top
        for yards in (3, 6, 9):
            shadow = translate(top, yards * 0.7, yards * 0.85).difference(top)
            coats += coat(shadow.intersection(inside), faded(_EARTH, 0.1))
        coats += coat(top.buffer(6, quad_segs=4).difference(top).intersection(inside), faded("#9a7f45", 0.3))
        coats += coat(top, faded(_SUN, 0.15))
        coats += coat(top.difference(translate(top, 2, 2.4)).intersection(inside), faded(_SUN, 0.6))
        strokes = [s for rim in rims(top) for s in stamps(rim, 4.5, (-1.1, 0), (1.1, 0), (0, -6.5))]
        coats += bundle(
            (s for s in strokes if shapely.contains_xy(inside, *s[0])), faded(_EARTH, 0.6), least=0.5
        )
        coats += coat(top.boundary.intersection(inside), None, faded(_EARTH, 0.85), 0.8)
    return coats


@lru_cache(maxsize=6)
def _label_places(heights: tuple[HeightView, ...], size: Point) -> list[tuple[Point, int]]:
    """Just inside the top left of each terrace, where the fewest units stand."""
    places = []
    for level, ground in _terraces(heights).items():
        for part in shapely.get_parts(shapely.clip_by_rect(ground, 0, 0, *size)):
            if corners := shapely.get_coordinates(part.buffer(-11, quad_segs=2)).tolist():
                x, y = min(corners, key=sum)
                places.append(((x, y), level))
    return places


def paint_height_labels(
    painter: QPainter, camera: Camera, heights: tuple[HeightView, ...], size: Point
) -> None:
    if camera.scale >= _LABELLED_FROM:
        for at, level in _label_places(heights, size):
            ink.pill(
                painter, camera.to_screen(at), f"▲{level}", "#6b5626", min(16, max(9, camera.scale * 5.5))
            )
