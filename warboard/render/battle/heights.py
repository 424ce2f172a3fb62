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

_EARTH, _SUN = "#3f3812", "#fff6cf"
_SLOPE = 10  # yards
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
        coats += _level(top.buffer(_SLOPE * 0.55 * drop, quad_segs=4) if drop else top, inside)
    return coats


def _level(top: BaseGeometry, inside: BaseGeometry) -> list[Coat]:
    """Wide, soft and thinly hatched, so that nobody takes it for an earthwork."""
    coats = []
    for share in (0.3, 0.55, 0.8, 1.05):
        slope = top.buffer(_SLOPE * share * 0.8, quad_segs=4)
        for shade, alpha in (
            (slope, 0.045),
            (translate(slope, _SLOPE * share * 0.5, _SLOPE * share * 0.6), 0.06),
        ):
            coats += coat(shade.difference(top).intersection(inside), faded(_EARTH, alpha))
    coats += coat(top, faded(_SUN, 0.22))
    coats += coat(top.difference(translate(top, 2.5, 3)).intersection(inside), faded(_SUN, 0.55))
    lines = [line for rim in rims(top) for line in stamps(rim, 3.2, (0, 0), (0, -_SLOPE), (0, -_SLOPE / 2))]
    strokes = [(line[0], line[1 + index % 2]) for index, line in enumerate(lines)]
    coats += bundle(
        (s for s in strokes if shapely.contains_xy(inside, *s[0])), None, faded(_EARTH, 0.42), 0.35, least=0.8
    )
    return coats + coat(top.boundary.intersection(inside), None, faded(_EARTH, 0.6), 0.5)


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
