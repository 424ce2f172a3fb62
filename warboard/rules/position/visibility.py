"""What the light, the weather, smoke and height do to seeing and shooting."""

from warboard.geometry.cells import Cell, Point, cells_on_line, distance, range_in_cells, those_within
from warboard.model import Battle, Section, Unit
from warboard.rules.position.flames import heated_cells

DARK_PENALTY = {"dusk": -2, "night": -4}  # to a shot
WEATHER_PENALTY = {"rain": -2, "storm": -4}
SEEN_IN_THE_DARK = range_in_cells(50)  # and a fire lights as far


def is_firelit(battle: Battle, cell: Cell) -> bool:
    if (fires := battle.query_cache.get("fires")) is None:
        fires = battle.query_cache["fires"] = battle.flames | heated_cells(battle)
    return bool(fires and those_within(fires, cell, SEEN_IN_THE_DARK, battle.diagonal))


def is_in_the_dark(battle: Battle, shooter: Unit, cell: Cell) -> bool:
    """Whether dusk or night hides a cell from a shooter."""
    if battle.header.light == "day" or "darkvision" in shooter.tags:
        return False
    return distance(shooter.cell, cell, battle.diagonal) > SEEN_IN_THE_DARK and not is_firelit(battle, cell)


def smoke_between(battle: Battle, a: Point, b: Point) -> bool:
    return bool(battle.flames) and not battle.flames.isdisjoint(cells_on_line(a, b))


def levels_above(battle: Battle, unit: Unit, cell: Cell, target: Unit | Section) -> int:
    """By how much a unit's ground, in a cell, is higher than its target's. A flyer has no ground."""
    heights = battle.terrain.heights
    if cell not in heights or unit.airborne or not isinstance(target, Unit) or target.airborne:
        return 0
    return max(0, heights[cell] - heights.get(target.cell, 0))
