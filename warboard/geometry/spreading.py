"""The search behind a move: every cell that can be reached for a price, and the cheapest way to each."""

import math
from collections.abc import Callable, Mapping, Set
from heapq import heappop, heappush
from typing import Any, NamedTuple, Protocol

from warboard.geometry.cells import Cell, around

# A node of the search is a cell, plus this times a number for what has been earned on the way to it.
LAYER = 1 << 20
NOWHERE: frozenset[Cell] = frozenset()
_MOST_REMEMBERED = 12_000

# Given a node, the cell of a step, the total after it and whether it is the first: its node, or None.
Onto = Callable[[int, Cell, float, bool], int | None]


class Steps(Protocol):
    """The cost of each step out of each cell, with room to remember the searches made over them."""

    spreads: dict[object, Any]

    def __getitem__(self, cell: Cell, /) -> Mapping[Cell, float]: ...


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
    exits: Steps,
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
    best: dict[int, float] = dict.fromkeys(barred, -math.inf)
    best[first], queue = spent, [(spent, first)]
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
            if onto:
                if cost >= most or to in barred or (layered := onto(node, to, cost, not total)) is None:
                    continue
                to = layered
            if cost < best.get(to, most) and cost < most:
                best[to] = cost
                came[to] = node
                heappush(queue, (cost, to))
    return spread


class WholeMove(NamedTuple):
    """A move from a cell with nobody about. One among others is worked out from it, and remembered too."""

    start: Cell
    limit: float
    cheapest: float
    spread: Spread
    passed: frozenset[Cell]  # the cells that a path could go on from, and so the only ones that can stop one
    near: frozenset[Cell]  # those of the move and those beside them

    def among(self, exits: Steps, stops: Set[Cell], barred: Set[Cell]) -> Spread:
        spread = self.spread
        # To the cells beyond it, a barred cell is no different from a stop.
        if halts := self.passed & (stops | barred if barred else stops):
            if (key := (self.start, self.limit, halts)) not in exits.spreads:
                exits.spreads[key] = spread_from(
                    exits, self.start, 0, self.limit, halts, NOWHERE, cheapest=self.cheapest
                )
            spread = exits.spreads[key]
        if barred and not spread.costs.keys().isdisjoint(barred):
            costs = {cell: cost for cell, cost in spread.costs.items() if cell not in barred}
            return Spread(costs, spread.came, spread.nodes)
        return spread


def whole_move(exits: Steps, start: Cell, limit: float, cheapest: float) -> WholeMove:
    known = exits.spreads
    if len(known) > _MOST_REMEMBERED:
        known.clear()
    move: WholeMove | None = known.get((start, limit))
    if move is None:
        spread = spread_from(exits, start, 0, limit, NOWHERE, NOWHERE, cheapest=cheapest)
        passed = frozenset([cell for cell, cost in spread.costs.items() if cost + cheapest < limit])
        near = frozenset(around(start)).union(*map(around, spread.costs))
        move = known[start, limit] = WholeMove(start, limit, cheapest, spread, passed, near)
    return move
