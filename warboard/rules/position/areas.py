"""The cells of an area."""

from functools import lru_cache

from warboard.geometry.cells import Cell, Points, grid_size
from warboard.geometry.shapes import cells_in, zone_shape
from warboard.model import Battle, Objective


def cells_of(battle: Battle, points: Points) -> frozenset[Cell]:
    """Those whose centres an outline holds."""
    return _cells(points, *grid_size(battle.map.size))


@lru_cache(maxsize=512)
def _cells(points: Points, columns: int, rows: int) -> frozenset[Cell]:
    return frozenset(cells_in(zone_shape(points), columns, rows).tolist()) if len(points) > 2 else frozenset()


def outline_of(battle: Battle, objective: Objective) -> Points:
    """An objective's place: its named area, or its own points."""
    area = battle.areas.get(objective.area)
    points = area.points if area else objective.points
    return points if len(points) > 2 else ()
