"""Paths of more than one turn, over the terrain alone."""

import math
from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import pairwise, takewhile

from warboard.geometry.cells import STRIDE, Cell
from warboard.geometry.spreading import NOWHERE
from warboard.model import Battle, Unit
from warboard.rules.position.remembered import exits

_THROUGH_FLAMES = 16  # the cells that a path would go out of its way to miss one that is burning


def route(battle: Battle, unit: Unit, start: Cell, goal: Cell) -> tuple[tuple[Cell, ...], float]:
    """The cheapest path and its cost in cells. With no way through, it ends as near the goal as it can."""
    ways, slant = exits(battle, unit), battle.diagonal - 1
    cheapest, flames = (1, NOWHERE) if battle.flies(unit) else (battle.terrain.cheapest, battle.flames)
    goal_row, goal_column = divmod(goal, STRIDE)

    def guess(cell: Cell) -> tuple[float, float]:
        # The second figure breaks ties towards the straight line, so that paths look natural.
        dx, dy = abs(cell % STRIDE - goal_column), abs(cell // STRIDE - goal_row)
        return (max(dx, dy) + min(dx, dy) * slant) * cheapest, math.hypot(dx, dy)

    best: dict[Cell, float] = {start: 0}
    came: dict[Cell, Cell] = {}
    queue = [(*guess(start), 0.0, start)]
    while queue:
        _, _, total, cell = heappop(queue)
        if cell == goal:
            break
        if total > best[cell]:
            continue
        for to, cost in ways[cell].items():
            cost += _THROUGH_FLAMES if to in flames else 0
            if total + cost < best.get(to, math.inf):
                best[to] = total + cost
                came[to] = cell
                ahead, straight = guess(to)
                heappush(queue, (total + cost + ahead, straight, total + cost, to))
    path = [goal if goal in best else min(best, key=lambda cell: (guess(cell)[1], best[cell]))]
    while path[-1] != start:
        path.append(came[path[-1]])
    return tuple(reversed(path)), best[path[0]] - _THROUGH_FLAMES * sum(cell in flames for cell in path[:-1])


def way_towards(battle: Battle, unit: Unit, start: Cell, goal: Cell) -> tuple[Cell, ...]:
    """The cheapest path or, where a wall bars it, the way that ladders would take as far as its foot."""
    path, _ = route(battle, unit, start, goal)
    if path[-1] == goal or not battle.sections:
        return path
    climber = unit.copy(climb=0) if battle.dials.siege_craft else unit.copy(tags=(*unit.tags, "ladders"))
    path, _ = route(battle, climber, start, goal)
    ways = exits(battle, unit)
    return (start, *(b for _, b in takewhile(lambda step: step[1] in ways[step[0]], pairwise(path))))


def farthest_along(battle: Battle, unit: Unit, path: tuple[Cell, ...], ends: Iterable[Cell]) -> Cell | None:
    """Of the cells where a move may end, the one that gets farthest along a path; None if none gets on."""
    place = {cell: index for index, cell in enumerate(path)}
    ways = exits(battle, unit)

    def progress(cell: Cell) -> float:
        if cell in place:
            return place[cell]
        # Beside the path is nearly as good, which lets a column flow round its own head.
        return max((place[to] - 1.25 for to in ways[cell] if to in place), default=0)

    if battle.flames and not battle.flies(unit):
        ends = (cell for cell in ends if cell not in battle.flames)
    end = max(ends, key=progress, default=None)
    return end if end is not None and progress(end) > 0 else None
