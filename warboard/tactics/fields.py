"""How far every cell is from the nearest of some goals, by the real path."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from warboard.geometry.cells import STRIDE, Cell, distance
from warboard.geometry.templates import cells_astride
from warboard.model import Battle, Unit
from warboard.rules.position.passage import barrier_across, lacks, step_cost, unsettled
from warboard.rules.position.remembered import StepTable, exits, step_table
from warboard.rules.status import effects_of
from warboard.tactics.atlas import Atlas, Costs, atlas
from warboard.tactics.land import LazyTable, entries

NO_WAY = 10_000  # a cell with no path is this far off, plus the straight distance
JAM = 2.5  # cells, for passing a friend who is fighting
FLAMES = 7  # cells, for waiting until a fire burns out
SPELL_WALL = 10  # cells, for waiting until one ends
_SMALL_MAP, _FEW_GOALS = 2000, 250  # cells, and goals: up to here, the atlas pays
_MOST_WALLS = 4  # one behind another, that the atlas finds a way through


WaysIn = tuple[dict[Cell, float], dict[Cell, str]]


def _short_of(wanted: tuple[int, ...], count: int, step: float) -> list[float]:
    """For each row or column, the least that it could cost to get among the wanted ones."""
    low, high = min(wanted), max(wanted)
    return [step * (low - at if at < low else at - high if at > high else 0) for at in range(count)]


def _ways_in(battle: Battle, unit: Unit, cell: Cell) -> WaysIn:
    """The steps into a cell with their costs, and for those that need a breach first, the section."""
    terrain = battle.terrain
    ways: dict[Cell, float] = {}
    to_break = {}
    for by in terrain.steps(cell):
        step = terrain.steps(by)[cell]
        if (cost := step_cost(battle, unit, by, step)) is not None:
            ways[by] = cost
        elif terrain.stops(lacks(unit), by, step):
            continue
        elif battle.effects and barrier_across(battle, by, cell):
            ways[by] = SPELL_WALL
        else:
            walls = [c.keys[:1] or c.sections for c in step.works if c.kind == "wall"]
            standing = [id_ for ids in walls for id_ in ids if not battle.sections[id_].gap]
            if len(standing) == 1:
                to_break[by] = standing[0]
                ways[by] = battle.diagonal if step.diagonal else 1
    return ways, to_break


class _Crossings(NamedTuple):
    """The steps through an atlas's doorways, by number."""

    costs: Costs
    standing: dict[int, str]  # those that need a breach, with the section
    sections: list[str]  # each of those sections, once
    section_numbers: NDArray[np.intp]  # for every doorway; one past the last if it needs no breach


@lru_cache(maxsize=256)
def _crossings(tables: Atlas, past_walls: StepTable[WaysIn]) -> _Crossings:
    costs, standing = [], {}
    for number, doorway in enumerate(tables.doorways):
        foot, beyond = doorway.step
        ways, walls = past_walls[beyond]
        costs.append(ways.get(foot, math.inf))
        if foot in walls:
            standing[number] = walls[foot]
    places = {id_: place for place, id_ in enumerate(dict.fromkeys(standing.values()))}
    numbers = [places[standing[n]] if n in standing else len(places) for n in range(len(costs))]
    return _Crossings(np.array(costs, np.float32), standing, list(places), np.array(numbers))


class DistanceField(dict[Cell, float]):
    """Look a cell up for its distance. On a small map it comes from the atlas; on a large one, or one
    with flames or spell walls, a search spreads from the goals only as far as it is asked to.

    `goals` gives each a head start or a handicap. `toll` prices breaking through a section; None forbids it.
    `towards` are the cells that are likely to be asked about; the search leans their way, and saves the rest.
    """

    def __init__(
        self,
        battle: Battle,
        unit: Unit,
        goals: Mapping[Cell, float],
        toll: Callable[[str], float | None] = lambda _: None,
        jams: Collection[Cell] = (),
        towards: Collection[Cell] = (),
    ) -> None:
        self._battle, self._unit, self._goals, self._toll, self._jams = battle, unit, goals, toll, jams
        # Ruins hardly change the long way, and each new one would throw these tables away.
        terrain, gait = battle.terrain.unburnt, None if battle.flies(unit) else lacks(unit)
        self._unsettled = () if battle.flies(unit) else unsettled(battle)
        self._queue: list[float] = []
        self.onward: dict[Cell, Cell] = {}  # where there are walls: the next cell of each one's path
        self._walls: dict[tuple[Cell, Cell], str] = {}  # the steps that need a breach first
        self._ahead: dict[Cell, tuple[str, Cell] | None] = {}  # the answers of `wall_ahead`
        small = terrain.columns * terrain.rows <= _SMALL_MAP and 0 < len(goals) <= _FEW_GOALS
        self._atlas: Atlas | None = None
        # The atlas knows of a spell wall only where it plugs a breach.
        barriers = effects_of(battle, "barrier") if self._unsettled else ()
        barred = barriers and any(terrain.walled.isdisjoint(cells_astride(each.points)) for each in barriers)
        tables = (
            atlas(terrain, gait, battle.diagonal)
            if small and not barred and battle.flames.isdisjoint(jams)
            else None
        )
        if tables and tables.index.keys() >= goals.keys():
            self._look_up(tables)
        else:
            self._entries = entries(terrain, gait, battle.diagonal)
            self._set_out(towards or (unit.cell,))

    def _look_up(self, tables: Atlas) -> None:
        self._atlas = tables
        goals = self._goals
        costs = tables.costs_to(goals)
        costs += np.fromiter(goals.values(), np.float32)[:, None]
        self._least = costs.min(axis=0)
        # For each wall in turn from the goals out: the doorways, the cost by each, and the cells that gained.
        self._passes: list[tuple[NDArray[np.intp], Costs, NDArray[np.bool_]]] = []
        if self._unsettled and tables.doorways:
            self._pass_the_walls(tables, self._least)

    def _pass_the_walls(self, tables: Atlas, least: Costs) -> None:
        """Lower the figures wherever a way through a wall is the shorter."""
        feet, beyond = tables.doorway_ends
        crossings = _crossings(tables, step_table(_ways_in, self._battle, self._unit))
        self._standing = crossings.standing
        tolls = [math.inf if toll is None else toll for toll in map(self._toll, crossings.sections)]
        prices = (crossings.costs + np.array([*tolls, 0.0])[crossings.section_numbers]).astype(np.float32)
        for cell in self._jams:
            for number in tables.doorways_at.get(cell, ()):
                prices[number] += JAM / 2
        for _ in range(min(_MOST_WALLS, tables.walls)):
            # The dearest cell beyond, so that whichever step a unit takes brings it nearer.
            far = least[beyond]
            totals = np.where(far < np.inf, far, far[0]).max(axis=0) + prices
            (gains,) = (totals < least[feet].max(axis=0)).nonzero()
            if not len(gains):
                return
            through = tables.to_doorways.take(gains, axis=0)
            through += totals[gains][:, None]
            best = through.min(axis=0)
            self._passes.append((gains, through, best < least))
            np.minimum(least, best, out=least)

    def _set_out(self, towards: Collection[Cell]) -> None:
        terrain, goals = self._battle.terrain, self._goals
        self._best = [math.inf] * (terrain.rows * STRIDE)
        rows, columns = zip(*[divmod(cell, STRIDE) for cell in towards], strict=True)
        self._across, self._down = (
            _short_of(columns, terrain.columns, terrain.cheapest),
            _short_of(rows, terrain.rows, terrain.cheapest),
        )
        # Many cells tie, so the queue holds the figures, and each figure has its ring of cells.
        self._rings: dict[float, list[Cell]] = {}
        for cell, far in goals.items():
            self._best[cell] = far
            short = max(self._across[cell % STRIDE], self._down[cell // STRIDE])
            self._rings.setdefault(far + short, []).append(cell)
        self._queue = sorted(self._rings)

    def __missing__(self, wanted: Cell) -> float:
        if self._atlas:
            index = self._atlas.index.get(wanted)
            if index is not None and (far := self._least.item(index)) < math.inf:
                self[wanted] = far
                return float(far)
        elif self._queue:
            self._search_for(wanted)
        if wanted not in self:
            self[wanted] = NO_WAY + min((distance(wanted, goal) for goal in self._goals), default=0)
        return self[wanted]

    def gains(self, start: Cell, cells: Iterable[Cell]) -> dict[Cell, float]:
        """How much nearer than a start each of many cells of the map is, sooner than by looking each up."""
        here = self[start]
        if self._atlas:
            index, least = self._atlas.index, self._least.data
            return {c: here - (far if (far := least[index[c]]) < NO_WAY else self[c]) for c in cells}
        return {cell: here - self[cell] for cell in cells}

    def _search_for(self, wanted: Cell) -> None:
        best, rings, onward, entries, queue = self._best, self._rings, self.onward, self._entries, self._queue
        unsettled, jams, across, down = self._unsettled, self._jams, self._across, self._down
        past_walls = step_table(_ways_in, self._battle, self._unit) if unsettled else {}
        tolls = LazyTable(self._toll)
        while queue and wanted not in self:
            figure = heappop(queue)
            # The ring grows as it is walked, since a step straight towards the army keeps its figure.
            for cell in rings[figure]:
                if cell in self:
                    continue
                far = self[cell] = best[cell]
                if cell in jams:
                    far += FLAMES if cell in self._battle.flames else JAM
                ways: Iterable[tuple[Cell, float]]
                if cell in unsettled:
                    costs, walls = past_walls[cell]
                    ways = self._with_tolls(cell, costs.items(), walls, tolls) if walls else costs.items()
                else:
                    ways = entries[cell].items()
                for by, cost in ways:
                    if far + cost < best[by]:
                        total = best[by] = far + cost
                        onward[by] = cell
                        x, y = across[by % STRIDE], down[by // STRIDE]
                        total += x if x > y else y
                        if total in rings:
                            rings[total].append(by)
                        else:
                            rings[total] = [by]
                            heappush(queue, total)
            del rings[figure]

    def _with_tolls(
        self,
        cell: Cell,
        ways: Iterable[tuple[Cell, float]],
        walls: Mapping[Cell, str],
        tolls: Mapping[str, float | None],
    ) -> list[tuple[Cell, float]]:
        priced = []
        for by, cost in ways:
            if by in self:
                continue
            if by not in walls:
                priced.append((by, cost))
            elif (toll := tolls[walls[by]]) is not None:
                self._walls[by, cell] = walls[by]
                priced.append((by, toll + cost))
        return priced

    def path(self, cell: Cell) -> Iterator[Cell]:
        """The cells after this one on the way to a goal."""
        if self[cell] < NO_WAY and self._atlas:
            ways = exits(self._battle, self._unit)
            while nearer := [
                (self[to] + cost, to) for to, cost in ways[cell].items() if self[to] < self[cell]
            ]:
                yield (cell := min(nearer)[1])
        elif self[cell] < NO_WAY:
            while cell in self.onward:
                cell = self.onward[cell]
                yield cell

    def wall_ahead(self, cell: Cell) -> tuple[str, Cell] | None:
        """The first section to be broken on the way from a cell, and the cell at its foot."""
        if not self._unsettled or self[cell] >= NO_WAY:
            return None
        if self._atlas:
            return self._doorway_ahead(self._atlas, cell)
        ahead, passed = self._ahead, []
        while cell not in ahead:
            if (following := self.onward.get(cell)) is None:
                ahead[cell] = None
            elif section := self._walls.get((cell, following)):
                ahead[cell] = section, cell
            else:
                passed.append(cell)
                cell = following
        ahead.update(dict.fromkeys(passed, ahead[cell]))
        return ahead[cell]

    def _doorway_ahead(self, tables: Atlas, cell: Cell) -> tuple[str, Cell] | None:
        if cell not in self._ahead:
            self._ahead[cell], index = None, tables.index[cell]
            for numbers, through, gained in reversed(self._passes):
                if gained[index]:
                    number = numbers.item(through[:, index].argmin())
                    foot, beyond = tables.doorways[number].step
                    if number in self._standing:
                        self._ahead[cell] = self._standing[number], foot
                        break
                    index = tables.index[beyond]
        return self._ahead[cell]
