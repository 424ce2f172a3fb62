"""The search behind a move: every cell that can be reached for a price, and the cheapest way to each."""

import math
from collections.abc import Callable, Mapping, Set
from heapq import heappop, heappush
from typing import NamedTuple

from warboard.geometry.cells import Cell
from warboard.geometry.terrain import Exits

# A node of the search is a cell, plus this times a number for what has been earned on the way to it.
LAYER = 1 << 20
NOWHERE: frozenset[Cell] = frozenset()
_MOST_REMEMBERED = 12_000

# Given a node, the cell of a step, the total after it and whether it is the first: its node, or None.
Onto = Callable[[int, Cell, float, bool], int | None]


class Spread(NamedTuple):
    costs: dict[Cell, float]  # the start left out
    came: dict[int, int]
    nodes: dict[Cell, int]  # where the cheapest node is not the bare cell

    def path(self, cell: Cell) -> tuple[Cell, ...]:
        node, cells = self.nodes.get(cell, cell), [cell]
        while node in self.came:
            node = self.came[node]
            cells.append(node % LAYER)
        return tuple(reversed(cells))


def spread_from(
    exits: Mapping[Cell, Mapping[Cell, float]],
    first: int,
    spent: float,
    limit: float,
    stops: Set[Cell],
    barred: Set[Cell],
    *,
    cheapest: float,
    onto: Onto | None = None,
) -> Spread:
    """Totals stay under the limit, but a first step is always allowed. No path goes on from a stop.

    No step may cost less than `cheapest`, which saves looking beyond the last ring of cells.
    """
    spread, start = Spread({}, {}, {}), first % LAYER
    costs, came, nodes = spread
    best, queue = {first: spent}, [(spent, first)]
    while queue:
        total, node = heappop(queue)
        if total > best[node]:
            continue
        cell = node % LAYER
        if cell != start:
            if cell not in costs:
                costs[cell] = total
                if node != cell:
                    nodes[cell] = node
            if cell in stops:
                continue
        most = limit if total else math.inf
        if total + cheapest >= most:
            continue
        for to, cost in exits[cell].items():
            cost += total
            if cost >= most or to in barred:
                continue
            following = onto(node, to, cost, not total) if onto else to
            if following is not None and (following not in best or cost < best[following]):
                best[following] = cost
                came[following] = node
                heappush(queue, (cost, following))
    return spread


def remembered_spread(
    exits: Exits, start: Cell, limit: float, stops: Set[Cell], barred: Set[Cell], unsettled: Set[Cell]
) -> Spread | None:
    """The same for a whole move, kept for next time. None if it comes to a cell whose exits may differ."""
    known: dict[object, Spread] = exits.spreads
    cheapest = exits.terrain.cheapest
    if len(known) > _MOST_REMEMBERED:
        known.clear()
    if (free := known.get((start, limit))) is None:
        free = known[start, limit] = spread_from(exits, start, 0, limit, NOWHERE, NOWHERE, cheapest=cheapest)
    within = free.costs.keys()
    if unsettled and (start in unsettled or not within.isdisjoint(unsettled)):
        return None
    if not (stops or barred):
        return free
    key = (start, limit, frozenset(within & stops), frozenset(within & barred))
    if (found := known.get(key)) is None:
        found = known[key] = spread_from(exits, start, 0, limit, stops, barred, cheapest=cheapest)
    return found
