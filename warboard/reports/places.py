"""Saying where something is, by the map's lettered squares."""

from warboard.geometry.cells import Point, cell_at, square_name
from warboard.model import Battle


def square_at(battle: Battle, point: Point) -> str:
    """The nearest square of the map, since a wall or an arrow may run along its edge or beyond it."""
    x, y = (max(0, min(yards, side - 1)) for yards, side in zip(point, battle.map.size, strict=True))
    return square_name(cell_at((x, y)))
