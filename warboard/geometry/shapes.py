"""Shapely shapes from the plain points that the model stores."""

from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from warboard.geometry.cells import CELL, FOOTPRINT, SHIFT, STRIDE, Cell, Point, Points

Cells = NDArray[np.int64]


@lru_cache(maxsize=4096)
def zone_shape(points: Points, width: float = 0) -> BaseGeometry:
    """The area of a polygon, or of a line with a width."""
    if width:
        line = shapely.LineString(points) if len(points) > 1 else shapely.Point(points[0])
        return line.buffer(width / 2, quad_segs=6)
    return shapely.make_valid(shapely.Polygon(points), method="structure", keep_collapsed=False)


def outline(shape: BaseGeometry) -> Points:
    return tuple((round(x, 2), round(y, 2)) for x, y in shapely.get_coordinates(shape).tolist())


@lru_cache(maxsize=64)
def _line(points: Points) -> shapely.LineString:
    return shapely.LineString(points)


def stretch(points: Points, start: float, end: float) -> Points:
    """The part of a line between two distances along it."""
    return outline(substring(_line(points), start, end))


def footprint(cells: Cells) -> NDArray[np.object_]:
    """The square that a unit covers in each cell."""
    x, y = (cells % STRIDE + 0.5) * CELL, (cells // STRIDE + 0.5) * CELL
    half = FOOTPRINT / 2
    return np.asarray(shapely.box(x - half, y - half, x + half, y + half))


def is_ring(points: Points) -> bool:
    return len(points) > 3 and points[0] == points[-1]


def defending_inside(points: Points) -> Points:
    """A ring turned so that its inside is on the right; any other line as it is."""
    # With y down, shapely's counter-clockwise is clockwise as drawn.
    return points[::-1] if is_ring(points) and not shapely.LinearRing(points).is_ccw else points


def side_of(a: Point, b: Point, point: Point) -> float:
    """Positive when the point is on the right of someone walking from a to b on the map."""
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def crossing(a: Point, b: Point, c: Point, d: Point) -> float | None:
    """How far along a-b, from 0 to 1, it meets c-d; None if it does not."""
    before, after = side_of(c, d, a), side_of(c, d, b)
    if (before > 0) == (after > 0) or side_of(a, b, c) * side_of(a, b, d) > 0:
        return None
    return before / (before - after)


def probes(cells: Cells) -> NDArray[np.float64]:
    return np.asarray(np.stack([cells % STRIDE + 0.5, cells // STRIDE + 0.5], axis=-1) * CELL + SHIFT)


def cells_in(shape: BaseGeometry, columns: int, rows: int) -> Cells:
    """The map's cells whose centres the shape holds."""
    if shape.is_empty:
        return np.empty(0, np.int64)
    left, top, right, bottom = (int(edge // CELL) for edge in shape.bounds)
    xs = np.arange(max(0, left), min(columns, right + 1), dtype=np.int64)
    ys = np.arange(max(0, top), min(rows, bottom + 1), dtype=np.int64)
    cells = (ys[:, None] * STRIDE + xs).ravel()
    shapely.prepare(shape)
    points = probes(cells)
    inside: Cells = cells[shapely.contains_xy(shape, points[:, 0], points[:, 1])]
    return inside


def steps_touching(shape: BaseGeometry, columns: int, rows: int) -> list[tuple[Cell, Cell]]:
    """Each step, one way only, whose line touches the shape."""
    # No step is longer than 36 yards, so none that starts farther off can touch. The rest allows for the
    # simplifying, and for the chords with which the buffer rounds a corner.
    near = cells_in(shape.simplify(2).buffer(42, quad_segs=4), columns, rows)
    starts = np.repeat(near, 4)
    ends = starts + np.tile(np.array([1, STRIDE - 1, STRIDE, STRIDE + 1]), len(near))
    on_map = (ends % STRIDE < columns) & (ends // STRIDE < rows)
    starts, ends = starts[on_map], ends[on_map]
    if not len(starts):
        return []
    shapely.prepare(shape)
    touching = shapely.intersects(
        shape, shapely.linestrings(np.stack([probes(starts), probes(ends)], axis=1))
    )
    return list(zip(starts[touching].tolist(), ends[touching].tolist(), strict=True))
