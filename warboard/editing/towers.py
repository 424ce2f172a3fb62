"""Towers, which stand on a wall's points, and the platforms from which they are manned."""

import math

import shapely

from warboard.editing.drawings import shape_of, tidy
from warboard.geometry.cells import HERE_AND_AROUND, Cell, Point, Points, cell_at, centre
from warboard.geometry.shapes import outline
from warboard.model import Battle
from warboard.rules.play import Play

_PLATFORM = 8  # yards round the middle of its cell
_TOUCH = 0.5  # yards


def tower_platforms(battle: Battle, towers: list[Point]) -> list[Points]:
    """Outlines that join each tower to the cell behind the wall from which it is manned."""
    terrain = battle.terrain
    platforms: dict[Cell, Points] = {}
    for tower in towers:
        near = (cell_at(tower) + way for way in HERE_AND_AROUND)
        cells = [cell for cell in near if cell in terrain.along and not terrain.plot(cell).needs]
        if cells:
            cell = min(cells, key=lambda cell: math.dist(centre(cell), tower))
            floor = shapely.Point(centre(cell)).buffer(_PLATFORM, quad_segs=2).union(shapely.Point(tower))
            platforms.setdefault(cell, tidy(outline(floor.convex_hull.boundary), area=True))
    return list(platforms.values())


def move_towers(play: Play, before: Points, after: Points) -> None:
    """Once a wall has changed, its towers and their platforms go where its points went."""
    fates: dict[Point, Point | None]
    if len(before) == len(after) and set(before) != set(after):
        fates = {old: new for old, new in zip(before, after, strict=True) if old != new}
    else:
        fates = dict.fromkeys(old for old in before if old not in after)
    moved: dict[Point, Point | None] = {}
    for towers in [scenery for scenery in play.battle.scenery.values() if scenery.kind == "towers"]:
        shapes: list[Points] = []
        for shape in towers.shapes:
            if len(shape) > 1 or shape[0] not in fates:
                shapes.append(shape)
                continue
            moved[shape[0]] = new = fates[shape[0]]
            shapes += [(new,)] if new else []
        if shapes:
            play.set(towers, "shapes", tuple(shapes))
        else:
            play.remove(towers)
    _move_platforms(play, moved)


def _move_platforms(play: Play, moved: dict[Point, Point | None]) -> None:
    """`moved` says where each tower went, or None if it is gone."""
    changes = []
    for zone in [zone for zone in play.battle.zones.values() if moved and zone.kind == "tower"]:
        ground = shape_of(zone)
        old = next((old for old in moved if ground.distance(shapely.Point(old)) < _TOUCH), None)
        if old and (new := moved[old]):
            carried = tuple((x + new[0] - old[0], y + new[1] - old[1]) for x, y in zone.points)
            changes.append((zone, next(iter(tower_platforms(play.battle, [new])), carried)))
        elif old:
            changes.append((zone, ()))
    # Only now, since the terrain is compiled again after each change to a zone.
    for zone, points in changes:
        if points:
            play.set(zone, "points", points)
        else:
            play.remove(zone)
