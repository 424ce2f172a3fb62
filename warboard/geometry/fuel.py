"""What can burn in each cell of a map, and the steps that fire cannot take."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean
from typing import Literal

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from warboard.geometry.cells import (
    HERE_AND_AROUND,
    Cell,
    Point,
    Points,
    cell_at,
    centre,
    column_row,
    grid_size,
    probe,
)
from warboard.geometry.ground import Patch
from warboard.geometry.shapes import cells_in, steps_touching, zone_shape

FuelKind = Literal["buildings", "woods", "brush", "fields", "stockade"]

# What each look of terrain burns as.
_ZONE_FUEL: dict[str, FuelKind] = {"town": "buildings", "woods": "woods", "brush": "brush"}
_FARMED = ("open", "hill")  # a field under any other ground is hidden by it
_STONE = ("tower",)
_FIREPROOF_WORKS = ("wall", "earthwork")
_HOUSES_IN_A_CELL = 4  # of a town whose houses are not drawn one by one


class Fuel:
    def __init__(
        self,
        size: Point,
        patches: tuple[Patch, ...],
        works: tuple[tuple[str, Points], ...],
        houses: tuple[Points, ...],
        fields: tuple[Points, ...],
    ) -> None:
        """A patch's `kind` is the built-in kind that it looks like. `works` are kinds with their lines."""
        self._grid = grid_size(size)
        self.kinds: dict[Cell, FuelKind] = {}
        self.houses: dict[Cell, list[Points]] = defaultdict(list)  # those that burn with each cell
        self._hearts: dict[Cell, Point] = {}
        self._firebreak = _firebreak(patches, works)
        shapely.prepare(self._firebreak)
        self._stopped = {
            step
            for part in shapely.get_parts(self._firebreak)
            for a, b in steps_touching(part, *self._grid)
            for step in ((a, b), (b, a))
        }

        ground = {cell: p for p in patches if p.cost is not None for cell in self._cells_in(p.shape)}
        self._fireproof = {cell for cell, p in ground.items() if p.needs or p.kind in (*_STONE, "ford")}
        for outline in fields:
            farmed = self._cells_in(zone_shape(outline))
            self.kinds |= {c: "fields" for c in farmed if c not in ground or ground[c].kind in _FARMED}
        self.kinds |= {cell: _ZONE_FUEL[p.kind] for cell, p in ground.items() if p.kind in _ZONE_FUEL}
        for kind, points in works:
            if kind == "stockade":
                self._place_stockade(points)
        self.kinds = {cell: kind for cell, kind in self.kinds.items() if cell not in self._fireproof}
        self._place_houses(houses)

        self.buildings: dict[Cell, int] = {
            cell: len(self.houses.get(cell, ())) or _HOUSES_IN_A_CELL
            for cell, kind in self.kinds.items()
            if kind == "buildings"
        }
        self._within: dict[Points, tuple[dict[Cell, int], int]] = {}

    def passes(self, a: Cell, b: Cell) -> bool:
        """Whether no water, stone or earthwork lies between two neighbouring cells."""
        return (a, b) not in self._stopped

    def heart(self, cell: Cell) -> Point:
        """The middle of what burns in a cell."""
        if houses := self.houses.get(cell):
            return _middle([_middle(house) for house in houses])
        return self._hearts.get(cell) or centre(cell)

    def buildings_within(self, points: Points) -> tuple[dict[Cell, int], int]:
        """The buildings in each cell of an outline, or with none of the map, and how many in all."""
        if points not in self._within:
            found = self.buildings
            if points:
                found = {cell: found[cell] for cell in self._cells_in(zone_shape(points)) if cell in found}
            self._within[points] = found, sum(found.values())
        return self._within[points]

    def _cells_in(self, shape: BaseGeometry) -> list[Cell]:
        cells: list[Cell] = cells_in(shape, *self._grid).tolist()
        return cells

    def _holds(self, cell: Cell) -> bool:
        (column, row), (columns, rows) = column_row(cell), self._grid
        return cell >= 0 and column < columns and row < rows

    def _place_stockade(self, points: Points) -> None:
        """It burns in the cells that it stands in: along a grid line, those on its defended side."""
        behind = shapely.offset_curve(shapely.LineString(points), 0.5).segmentize(2)
        posts: dict[Cell, list[Point]] = defaultdict(list)
        for x, y in shapely.get_coordinates(behind).tolist():
            posts[cell_at((x, y))].append((x, y))
        for cell in filter(self._holds, posts.keys() - self.kinds.keys()):
            self.kinds[cell], self._hearts[cell] = "stockade", _middle(posts[cell])

    def _place_houses(self, houses: tuple[Points, ...]) -> None:
        """A house burns with its own cell or, where a wall or water parts them, with the next nearest."""
        if not houses:
            return
        middles = [_middle(house) for house in houses]
        lines = shapely.linestrings(np.array([(middle, probe(cell_at(middle))) for middle in middles]))
        parted = np.asarray(shapely.intersects(self._firebreak, lines)).tolist()
        for house, middle, is_parted in zip(houses, middles, parted, strict=True):
            cell: Cell | None = cell_at(middle)
            if is_parted or cell in self._fireproof:
                cell = self._nearest_clear(middle)
            if cell is not None and self._holds(cell):
                self.houses[cell].append(house)
                self.kinds[cell] = "buildings"

    def _nearest_clear(self, point: Point) -> Cell | None:
        near = [c for way in HERE_AND_AROUND if self._holds(c := cell_at(point) + way)]
        for cell in sorted(near, key=lambda cell: math.dist(point, probe(cell))):
            line = shapely.LineString([point, probe(cell)])
            if cell not in self._fireproof and not self._firebreak.intersects(line):
                return cell
        return None


def _middle(points: Sequence[Point]) -> Point:
    return fmean(x for x, _ in points), fmean(y for _, y in points)


def _firebreak(patches: tuple[Patch, ...], works: tuple[tuple[str, Points], ...]) -> BaseGeometry:
    """The edges of water and stone, and the lines of walls. A bridge or a ford makes no gap in a river."""
    area: BaseGeometry = shapely.Polygon()
    for patch in patches:
        if patch.needs or patch.kind in _STONE:
            area = area.union(patch.shape)
        elif patch.cost is not None and not patch.bridges and area.intersects(patch.shape):
            area = area.difference(patch.shape)
    lines = [points for kind, points in works if kind in _FIREPROOF_WORKS and len(points) > 1]
    lines += [shapely.get_coordinates(ring).tolist() for ring in shapely.get_rings(shapely.get_parts(area))]
    return shapely.MultiLineString(lines)


compile_fuel = lru_cache(maxsize=8)(Fuel)
