"""Coats of paint: paths in yards that know their bounds, so that a tile draws only those that touch it."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QPainter, QPainterPath
from shapely.geometry.base import BaseGeometry

from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.ink import Colour, Style

Bounds = tuple[float, float, float, float]
Outline = Sequence[Sequence[float]]
Array = NDArray[np.float64]
_BUCKET = 120  # yards


class _Later:
    """A path that is built when it is first seen."""

    __slots__ = ("_build", "_path")

    def __init__(self, build: Callable[[], QPainterPath]) -> None:
        self._build = build
        self._path: QPainterPath | None = None

    def __call__(self) -> QPainterPath:
        if self._path is None:
            self._path = self._build()
        return self._path


class Coat(NamedTuple):
    bounds: Bounds
    path: _Later
    fill: QColor | None = None
    line: QColor | None = None
    width: float = 0  # yards, but never under most of a pixel
    least: float = 0  # the pixels to a yard below which it is left out
    dashes: tuple[float, ...] = ()


def coat(
    shape: BaseGeometry,
    fill: Colour | None = None,
    line: Colour | None = None,
    width: float = 0,
    least: float = 0,
    dashes: tuple[float, ...] = (),
) -> list[Coat]:
    fill, line = (None if colour is None else QColor(colour) for colour in (fill, line))
    return [
        Coat(part.bounds, _Later(partial(_path_of, part)), fill, line, width, least, dashes)
        for part in shapely.get_parts(shape)
        if not part.is_empty
    ]


def bundle(
    outlines: Iterable[Outline],
    fill: Colour | None = None,
    line: Colour | None = None,
    width: float = 0,
    least: float = 0,
) -> list[Coat]:
    """Many small outlines, closed if they are filled, as one coat for each neighbourhood."""
    buckets: dict[tuple[float, float], list[Outline]] = defaultdict(list)
    for outline in outlines:
        buckets[outline[0][0] // _BUCKET, outline[0][1] // _BUCKET].append(outline)
    fill, line = (None if colour is None else QColor(colour) for colour in (fill, line))
    coats = []
    for bucket in buckets.values():
        xs, ys = zip(*(point for outline in bucket for point in outline), strict=True)
        path = _Later(partial(ink.path_through, *bucket, closed=fill is not None))
        coats.append(Coat((min(xs), min(ys), max(xs), max(ys)), path, fill, line, width, least))
    return coats


def stations(line: BaseGeometry, spacing: float) -> tuple[Array, Array, Array]:
    """Evenly spaced points along a line, with the unit vectors ahead and to the right at each."""
    count = max(1, round(line.length / spacing))
    along = (np.arange(count) + 0.5) * line.length / count
    corners = shapely.get_coordinates(line)
    reached = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(corners, axis=0).T))])
    points, before, after = (
        np.stack([np.interp(along + nudge, reached, axis) for axis in corners.T], axis=1)
        for nudge in (0, -0.5, 0.5)
    )
    ahead = after - before
    ahead /= np.maximum(np.hypot(*ahead.T), 1e-9)[:, None]
    return points, ahead, np.stack([-ahead[:, 1], ahead[:, 0]], axis=1)


def stamps(line: BaseGeometry, spacing: float, *corners: tuple[float, float]) -> list[Outline]:
    """A small outline repeated along a line; its corners are yards (ahead, to the right)."""
    points, ahead, right = stations(line, spacing)
    found: list[Outline] = np.stack([points + ahead * a + right * r for a, r in corners], axis=1).tolist()
    return found


def rims(shape: BaseGeometry) -> list[BaseGeometry]:
    """An area's rings, each with the area on its right."""
    return list(shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape))))


def disc(x: float, y: float, radius: float, corners: int = 10) -> Outline:
    turns = (math.tau * index / corners for index in range(corners))
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def paint_coats(painter: QPainter, camera: Camera, coats: Iterable[Coat], style: Style) -> None:
    scale = camera.scale
    left, top, right, bottom = camera.bounds(3 + 2 / scale)
    thinnest = (0.95 if style.bright else 0.7) / scale
    with ink.in_yards(painter, camera):
        for (x0, y0, x1, y1), path, fill, line, width, least, dashes in coats:
            if x1 < left or x0 > right or y1 < top or y0 > bottom or scale < least:
                continue
            if fill is not None:
                painter.fillPath(path(), fill)
            if line is not None:
                painter.setPen(ink.pen(line, max(width, thinnest), dashes, flat=True))
                painter.setBrush(ink.NO_BRUSH)
                painter.drawPath(path())


def _path_of(shape: BaseGeometry) -> QPainterPath:
    """A shapely shape of any kind, holes and all."""
    path = QPainterPath()
    for part in shapely.get_parts(shapely.get_parts(shape)):
        area = isinstance(part, shapely.Polygon)
        for line in shapely.get_rings(part) if area else (part,):
            path.addPolygon(ink.polyline(shapely.get_coordinates(line).tolist()))
            if area:
                path.closeSubpath()
    return path
