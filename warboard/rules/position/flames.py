"""Where the fire is, and how much has burnt: questions that change nothing.

`battle.fuel.kinds` says what each cell burns as, `battle.flames` holds the burning cells and
`battle.ruins` those that have burnt down.
"""

from warboard.geometry.cells import Cell, Points
from warboard.model import Battle
from warboard.model.fire import fire_id


def can_burn(battle: Battle, cell: Cell) -> bool:
    """Whether a cell has fuel left and is not alight. Once put out, it stays wet through the next turn."""
    if not battle.dials.fire or cell not in battle.fuel.kinds:
        return False
    fire = battle.fires.get(fire_id(cell))
    return fire is None or (not fire.ruin and 0 < fire.out < battle.header.turn - 1)


def burnt_share(battle: Battle, points: Points = ()) -> float:
    """The share of the buildings, within an outline if one is given, that has burnt or is burning."""
    if not (battle.flames or battle.ruins):
        return 0
    buildings, total = battle.fuel.buildings_within(points)
    burnt = sum(buildings.get(cell, 0) for cells in (battle.flames, battle.ruins) for cell in cells)
    return burnt / total if total else 0


def has_buildings(battle: Battle, points: Points = ()) -> bool:
    return battle.fuel.buildings_within(points)[1] > 0
