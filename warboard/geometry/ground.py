"""Zones compiled into each cell's cost and cover, and the steps that thin things block."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from warboard.geometry.cells import CELL, STRIDE, Cell, Point, Points, cell_at, cells_on_line, grid_size
from warboard.geometry.shapes import cells_in, steps_touching, zone_shape

# What a step or a cell asks of a unit, as bits.
SWIM, CLIMB, IMPASSABLE = 1, 2, 4
NEEDS = {"": 0, "swim": SWIM, "climb": CLIMB, "impassable": IMPASSABLE}
CLEARANCE = CELL / 2  # a bridge or ford clears the water this far round it
ROUGH = 2  # the cost of rough ground
_CLEARED_OF_SNOW = ("road", "bridge", "tower")


class Patch(NamedTuple):
    """A zone with its row of the terrain table."""

    kind: str
    points: Points
    width: float
    cost: float | None
    cover: str
    needs: str
    high: bool
    blocks_sight: bool
    bridges: str
    height: int = 0

    @property
    def shape(self) -> BaseGeometry:
        return zone_shape(self.points, self.width)


class Plot(NamedTuple):
    """What the rules make of one cell."""

    kind: str
    cost: float
    cover: str
    needs: int
    high: bool


OPEN = Plot("open", 1, "none", 0, False)


class Ground:
    def __init__(self, size: Point, patches: tuple[Patch, ...], *, snow: bool = False) -> None:
        self.columns, self.rows = grid_size(size)
        self._patches, self._snow = patches, snow
        self.heights: dict[Cell, int] = {}  # in levels, where they are above 0
        # For each cell, the patch that gives its ground and the one that gives its cover; -1 for none.
        self._ground = np.full(self.rows * STRIDE, -1, np.int32)
        self._cover = self._ground.copy()
        self._plots: dict[Cell, Plot] = {}
        for index, patch in enumerate(patches):
            cells = cells_in(patch.shape, self.columns, self.rows)
            self._cover[cells] = index
            if patch.cost is not None:
                self._ground[cells] = index
            if patch.height:
                self.heights |= dict.fromkeys(cells.tolist(), patch.height)

        self.bridges: list[BaseGeometry] = []  # where roads pass over water
        areas = {need: self._showing([p.needs == need for p in patches]) for need in NEEDS if need}
        areas["swim"] = self._clear_crossings(areas["swim"])
        self.edges: dict[tuple[Cell, Cell], int] = defaultdict(int)  # steps that touch an obstacle's edge
        for need, area in areas.items():
            if not area.is_empty:
                for a, b in steps_touching(area.boundary, self.columns, self.rows):
                    self.edges[a, b] |= NEEDS[need]
                    self.edges[b, a] |= NEEDS[need]

        self._screens: list[tuple[BaseGeometry, str]] = [
            (part, patch.kind)
            for kind, patch in {p.kind: p for p in patches if p.blocks_sight}.items()
            for part in shapely.get_parts(self._showing([p.kind == kind for p in patches]))
        ]
        self._screen_tree = shapely.STRtree([part for part, _ in self._screens])

    def plot(self, cell: Cell) -> Plot:
        plot = self._plots.get(cell)
        if plot is None:
            plot = OPEN
            if (index := self._ground[cell]) >= 0:
                patch = self._patches[index]
                plot = Plot(patch.kind, patch.cost or 1, patch.cover, NEEDS[patch.needs], patch.high)
            if self._snow and plot.kind not in _CLEARED_OF_SNOW:
                plot = plot._replace(cost=max(plot.cost, ROUGH))
            if (index := self._cover[cell]) >= 0 and (top := self._patches[index]).cost is None:
                plot = plot._replace(kind=top.kind, cover=top.cover, needs=plot.needs | NEEDS[top.needs])
            self._plots[cell] = plot
        return plot

    def screen(self, a: Point, b: Point) -> str:
        """The kind of terrain that blocks the line, if any. What either end stands on does not."""
        if self._screens and a != b:
            for index in self._screen_tree.query(shapely.LineString([a, b]), "intersects").tolist():
                part, kind = self._screens[int(index)]
                if not (shapely.intersects_xy(part, *a) or shapely.intersects_xy(part, *b)):
                    return kind
        return ""

    def ridge(self, a: Point, b: Point) -> bool:
        """Whether ground higher than both ends lies between them."""
        heights = self.heights
        eye = max(heights.get(cell_at(a), 0), heights.get(cell_at(b), 0))
        return any(heights.get(cell, 0) > eye for cell in cells_on_line(a, b))

    def _showing(self, chosen: list[bool]) -> BaseGeometry:
        """The chosen patches' area, less the ground that lies on top of it."""
        area: BaseGeometry = shapely.Polygon()
        for patch, wanted in zip(self._patches, chosen, strict=True):
            if wanted:
                area = area.union(patch.shape)
            elif patch.cost is not None and area.intersects(patch.shape):
                area = area.difference(patch.shape)
        return area

    def _clear_crossings(self, water: BaseGeometry) -> BaseGeometry:
        """The water that is left once bridges and fords have cleared theirs."""
        for index, patch in enumerate(self._patches):
            crossing = patch.shape
            if patch.bridges == "over-water":
                under = [p.shape for p in self._patches[:index] if p.needs == "swim"]
                span = shapely.union_all([shape.intersection(crossing) for shape in under])
                if not span.area:
                    continue
                self.bridges.append(span)
                # With its approaches, since a slanting road runs beside the bank before it crosses.
                crossing = crossing.intersection(span.buffer(2 * CELL))
            elif not patch.bridges:
                continue
            cleared = crossing.buffer(CLEARANCE)
            for cell in cells_in(cleared, self.columns, self.rows).tolist():
                if (wet := self._ground[cell]) >= 0 and self._patches[wet].needs == "swim":
                    self._ground[cell] = index
            water = water.difference(cleared)
        return water


@lru_cache(maxsize=8)
def compile_ground(size: Point, patches: tuple[Patch, ...], *, snow: bool = False) -> Ground:
    return Ground(size, patches, snow=snow)
