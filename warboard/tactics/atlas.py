"""The cost of the way between any two cells of a small map, with every wall shut.

It depends on the map alone, so every turn of every run shares it, and a distance field is a few sums.
"""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from warboard.geometry.cells import AROUND, STRIDE, Cell, block, cell_of, column_row
from warboard.geometry.terrain import Terrain

Costs = NDArray[np.float32]
_TILE = 2  # the ways to a cell are worked out with those to the cells this near its tile's middle


class Doorway(NamedTuple):
    """The steps through one wall section, in one direction."""

    section: str
    step: tuple[Cell, Cell]  # the one that stands for them all
    feet: tuple[Cell, ...]  # where they start
    beyond: tuple[Cell, ...]  # and end


class Atlas:
    def __init__(self, terrain: Terrain, lacking: int | None, diagonal: float) -> None:
        self._terrain, self._lacking = terrain, lacking
        cells = [cell_of(column, row) for row in range(terrain.rows) for column in range(terrain.columns)]
        self.index = {cell: index for index, cell in enumerate(cells)}
        self._costs = np.empty((len(cells), len(cells)), np.float32)  # by goal, filled on demand
        self.walls = sum(work.line.kind == "wall" for work in terrain.works.values())
        self._known: set[Cell] = set()
        exits = terrain.exits(lacking, diagonal)
        # For each of the eight ways, how far along the cells it leads, and its cost from each.
        self._steps = [
            (
                round(way / STRIDE) * (terrain.columns - STRIDE) + way,
                np.array([[exits[cell].get(cell + way, np.inf)] for cell in cells], np.float32),
            )
            for way in AROUND
        ]

    def costs_to(self, goals: Collection[Cell]) -> Costs:
        """A row for each goal, of what it costs to get there from each cell."""
        terrain, span = self._terrain, 2 * _TILE + 1
        if not self._known.issuperset(goals):
            missing = set(goals) - self._known
            middles = {cell_of(*(at // span * span + _TILE for at in column_row(cell))) for cell in missing}
            cells = [c for middle in middles for c in block(middle, _TILE, terrain.columns, terrain.rows)]
            self._costs[[self.index[cell] for cell in cells]] = self._spread([(cell,) for cell in cells])
            self._known.update(cells)
        return self._costs.take([self.index[goal] for goal in goals], axis=0)

    def _spread(self, goals: Sequence[Sequence[Cell]]) -> Costs:
        """A row for each group of cells, of the cost to the nearest of them."""
        count, margin = len(self.index), self._terrain.columns + 1
        padded = np.full((count + 2 * margin, len(goals)), np.inf, np.float32)
        costs = padded[margin:-margin]
        for column, cells in enumerate(goals):
            costs[[self.index[cell] for cell in cells], column] = 0
        steps = [
            (padded[margin + shift :][:count], np.repeat(cost, len(goals), 1)) for shift, cost in self._steps
        ]
        before, sums = None, np.empty_like(costs)
        while before is None or not np.array_equal(before, costs):
            before = costs.copy()
            for onward, cost in steps * 3:
                np.minimum(costs, np.add(onward, cost, out=sums), out=costs)
        return costs.T

    @cached_property
    def doorways(self) -> list[Doorway]:
        terrain, found = self._terrain, dict[tuple[str, bool], list[tuple[bool, Cell, Cell]]]()
        for cell in sorted(terrain.walled):
            for to, step in terrain.steps(cell).items():
                walls = [crossing for crossing in step.works if crossing.kind == "wall"]
                if len(walls) == 1 and not terrain.stops(self._lacking or 0, cell, step):
                    ids = walls[0].keys or walls[0].sections
                    inward = walls[0].work in terrain.along.get(to, ())
                    for id_ in ids if walls[0].keys or len(ids) == 1 else ():
                        found.setdefault((id_, inward), []).append((not walls[0].keys, cell, to))
        return [
            Doorway(
                id_,
                min(steps)[1:],
                tuple(dict.fromkeys(cell for _, cell, _ in steps)),
                tuple(dict.fromkeys(to for _, _, to in sorted(steps))),
            )
            for (id_, _), steps in found.items()
        ]

    @cached_property
    def doorways_at(self) -> dict[Cell, list[int]]:
        """The numbers of the doorways that start or end in each cell."""
        found: dict[Cell, list[int]] = {}
        for number, doorway in enumerate(self.doorways):
            for cell in doorway.feet + doorway.beyond:
                found.setdefault(cell, []).append(number)
        return found

    @cached_property
    def to_doorways(self) -> Costs:
        """A row for each doorway, of the cost to its foot."""
        return np.ascontiguousarray(self._spread([doorway.feet for doorway in self.doorways]))

    @cached_property
    def doorway_ends(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """A column for each doorway: the places of its feet, and of the cells beyond, repeated to fit."""
        width = max(len(cells) for doorway in self.doorways for cells in doorway[2:])
        feet, beyond = (
            np.array([[self.index[cell] for cell in (cells * width)[:width]] for cells in ends]).T.copy()
            for ends in ([d.feet for d in self.doorways], [d.beyond for d in self.doorways])
        )
        return feet, beyond


atlas = lru_cache(maxsize=12)(Atlas)
