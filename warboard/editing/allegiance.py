"""Which side new units most likely belong to, by where they are put."""

import shapely

from warboard.geometry.cells import Cell, centre, distance
from warboard.geometry.shapes import is_ring
from warboard.model import Battle, Profile, UnitType

_NEAR = 4  # cells


def side_at(battle: Battle, kind: UnitType, at: Cell) -> str:
    """The holder of the walls around a cell, or else the side of the nearest unit; empty if neither tells.

    A monster that is set among the players is there to fight them, unless they have such monsters already.
    """
    units = list(battle.fighting())
    fielding = {unit.side for unit in units if unit.type == kind.id}
    possible = battle.sides.keys() - (set() if _serves_anyone(kind) else set(_players(battle)) - fielding)
    rings = (work for work in battle.works.values() if work.owner in possible and is_ring(work.points))
    if around := next(
        (w for w in rings if shapely.contains_xy(shapely.Polygon(w.points), *centre(at))), None
    ):
        return around.owner
    near = [(distance(at, unit.cell), unit.side) for unit in units if unit.side in possible]
    cells, side = min(near, default=(0, ""))
    return side if cells <= _NEAR else ""


def _players(battle: Battle) -> list[str]:
    return [id_ for id_, side in battle.sides.items() if side.players] or list(battle.sides)[:1]


def _serves_anyone(kind: Profile) -> bool:
    """Soldiers, engines and plain folk, who unlike orcs and goblins have no darkvision."""
    return (
        kind.cr is None or kind.kind == "troop" or (kind.kind == "humanoid" and "darkvision" not in kind.tags)
    )
