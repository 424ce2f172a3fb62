"""What tactics asks of the map again and again. It depends on the map alone, so every battle shares it."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Generic, TypeVar

import shapely

from warboard.dice import die
from warboard.geometry.cells import AROUND, Cell, offsets_within, probe
from warboard.geometry.shapes import is_ring, side_of, zone_shape
from warboard.geometry.spreading import whole_move
from warboard.geometry.templates import polyline
from warboard.geometry.terrain import Terrain
from warboard.rules.status import COVER_BONUS, WORK_BONUS

COVER = 0.1  # cells of progress for each point of Defense, or level of height
MOST_LOT = 0.01  # see `lots`
K = TypeVar("K")
V = TypeVar("V")


class LazyTable(dict[K, V], Generic[K, V]):
    """A function's answers, each worked out when it is first looked up."""

    def __init__(self, answer: Callable[[K], V]) -> None:
        self._answer = answer

    def __missing__(self, key: K) -> V:
        found = self[key] = self._answer(key)
        return found


@lru_cache(maxsize=8)
def shelter(terrain: Terrain) -> LazyTable[Cell, int]:
    """The best Defense bonus to be had in each cell."""

    def best(cell: Cell) -> int:
        works = (WORK_BONUS[terrain.works[id_].line.kind][0] for id_ in terrain.along.get(cell, ()))
        return max((COVER_BONUS[terrain.plot(cell).cover], *works))

    return LazyTable(best)


@lru_cache(maxsize=32)
def entries(terrain: Terrain, lacking: int | None, diagonal: float) -> LazyTable[Cell, dict[Cell, float]]:
    """The cost of each step into a cell, with every wall shut."""
    exits = terrain.exits(lacking, diagonal)
    return LazyTable(lambda cell: {by: exits[by][cell] for by in terrain.steps(cell) if cell in exits[by]})


@lru_cache(maxsize=8)
def threats(terrain: Terrain, diagonal: float) -> LazyTable[tuple[Cell, int | None, int], tuple[Cell, ...]]:
    """By a unit's cell, what it lacks and the cells of its move: those that it could then strike at."""

    def struck(mover: tuple[Cell, int | None, int]) -> tuple[Cell, ...]:
        start, lacking, cells = mover
        if lacking is None:
            return tuple(filter(terrain.holds, [start + way for way in _swoops(cells, diagonal)]))
        exits = terrain.exits(lacking, diagonal)
        costs = whole_move(exits, start, cells + 1, terrain.cheapest).spread.costs if cells else {}
        # The one step that is always allowed, however dear, is left out.
        stands = [cell for cell, cost in costs.items() if cost < cells + 1]
        return tuple(set(exits[start]).union(*map(exits.__getitem__, stands)))

    return LazyTable(struck)


@lru_cache(maxsize=16)
def _swoops(cells: int, diagonal: float) -> set[int]:
    """The offsets that a flyer could strike at."""
    return {offset + way for offset in offsets_within(cells, diagonal) for way in AROUND}


@lru_cache(maxsize=8)
def enclosures(terrain: Terrain) -> LazyTable[Cell, str]:
    """The wall that each cell lies behind, if any: a ring round it, or else the nearest line."""
    walls = {id_: work.line.points for id_, work in terrain.works.items() if work.line.kind == "wall"}
    rings = {id_: zone_shape(points) for id_, points in walls.items() if is_ring(points)}
    lines = {id_: polyline(points) for id_, points in walls.items() if id_ not in rings}

    def behind(cell: Cell) -> str:
        here = shapely.Point(probe(cell))
        for id_, ring in rings.items():
            if ring.contains(here):
                return id_
        if not lines:
            return ""
        id_ = min(lines, key=lambda id_: lines[id_].distance(here))
        along = lines[id_].project(here)
        a, b = (lines[id_].interpolate(max(0, along + way)) for way in (-1, 1))
        return id_ if side_of((a.x, a.y), (b.x, b.y), probe(cell)) > 0 else ""

    return LazyTable(behind)


@cache
def lots(draw: int) -> LazyTable[Cell, float]:
    """A number for each cell, from 0 to a hundredth, that has nothing to do with where it lies."""
    return LazyTable(lambda cell: die(1_000_000, draw, str(cell)) * 1e-8)


@lru_cache(maxsize=64)
def ground(terrain: Terrain, draw: int) -> LazyTable[Cell, float]:
    """What standing in each cell is worth, in cells of progress, its lot included."""
    return LazyTable(
        lambda cell: (shelter(terrain)[cell] + terrain.heights.get(cell, 0)) * COVER + lots(draw)[cell]
    )
