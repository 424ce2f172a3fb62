"""The shapes of spells, in yards. Angles are degrees clockwise from east."""

import math
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from warboard.geometry.cells import CELL, FOOTPRINT, MAX_YARDS, Cell, Point, Points, cell_at, cell_of
from warboard.geometry.shapes import steps_touching

_CIRCLE = [(math.cos(math.tau * i / 48), math.sin(math.tau * i / 48)) for i in range(48)]
_ANY_MAP = MAX_YARDS // CELL


def snap(point: Point) -> Point:
    """The nearest centre, corner or middle of an edge of a cell."""
    half = CELL / 2
    return math.floor(point[0] / half + 0.5) * half, math.floor(point[1] / half + 0.5) * half


def cells_sharing(point: Point) -> set[Cell]:
    return {cell_at((point[0] + dx, point[1] + dy)) for dx in (-1, 1) for dy in (-1, 1)} - {-1}


def bearing(a: Point, b: Point) -> float:
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


def edge_of(middle: Point, angle: float) -> Point:
    """Where a ray from a unit's middle leaves its footprint."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    reach = FOOTPRINT / 2 / max(abs(cos), abs(sin))
    return middle[0] + cos * reach, middle[1] + sin * reach


@lru_cache(maxsize=4096)
def template(shape: str, origin: Point, angle: float, size: float, width: float = 0) -> Points:
    """An area's outline, or a wall's two ends. Cones and lines start at the origin; the rest centre on it."""
    half = size / 2
    corners: list[Point]
    match shape:
        case "circle":
            corners = [(x * size, y * size) for x, y in _CIRCLE]
        case "cone":
            corners = [(0, 0), (size, -half), (size, half)]
        case "line":
            corners = [(0, -width / 2), (size, -width / 2), (size, width / 2), (0, width / 2)]
        case "cube":
            corners = [(-half, -half), (half, -half), (half, half), (-half, half)]
        case _:
            corners = [(-half, 0), (half, 0)]
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return tuple(
        (round(origin[0] + x * cos - y * sin, 2), round(origin[1] + x * sin + y * cos, 2)) for x, y in corners
    )


@lru_cache(maxsize=1024)
def area(points: Points) -> BaseGeometry:
    shape: BaseGeometry = shapely.linestrings(points) if len(points) == 2 else shapely.polygons(points)
    shapely.prepare(shape)
    return shape


@lru_cache(maxsize=8192)
def footprints_under(points: Points) -> frozenset[Cell]:
    """The cells in which a unit would be caught."""
    # Spells are aimed at the grid's own points, so the same outline comes up all over the map.
    column, row = int(points[0][0] // CELL), int(points[0][1] // CELL)
    left, top = column * CELL, row * CELL
    moved = tuple([(round(x - left, 6), round(y - top, 6)) for x, y in points])
    return frozenset(
        cell_of(column + across, row + down)
        for across, down in _touched(moved)
        if 0 <= column + across < _ANY_MAP and 0 <= row + down < _ANY_MAP
    )


@lru_cache(maxsize=1024)
def _touched(points: Points) -> list[tuple[int, int]]:
    """The columns and rows of the footprints under an outline, which may be negative."""
    shape = area(points)
    left, top, right, bottom = (max(-_ANY_MAP, min(int(edge // CELL), _ANY_MAP)) for edge in shape.bounds)
    columns, rows = np.meshgrid(np.arange(left, right + 1), np.arange(top, bottom + 1))
    x, y, half = (columns + 0.5) * CELL, (rows + 0.5) * CELL, FOOTPRINT / 2
    under = shapely.intersects(shape, shapely.box(x - half, y - half, x + half, y + half))
    return list(zip(columns[under].tolist(), rows[under].tolist(), strict=True))


@lru_cache(maxsize=256)
def steps_through(points: Points) -> frozenset[tuple[Cell, Cell]]:
    """The steps, both ways, that cross a spell's wall."""
    steps = steps_touching(area(points), _ANY_MAP, _ANY_MAP)
    return frozenset(steps + [(b, a) for a, b in steps])


@lru_cache(maxsize=256)
def cells_astride(points: Points) -> frozenset[Cell]:
    """The cells from which a step crosses a spell's wall."""
    return frozenset(cell for cell, _ in steps_through(points))


def touches(points: Points, a: Point, b: Point) -> bool:
    return bool(area(points).intersects(shapely.LineString([a, b])))


@lru_cache(maxsize=2048)
def polyline(points: Points) -> BaseGeometry:
    return shapely.LineString(points)
