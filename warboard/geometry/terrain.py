"""A whole map, compiled once per edit and shared by every copy of the battle.

A blocked step or sight line names its blocker, whose state is read in play,
so a breach or an opened gate recompiles nothing.
"""

from functools import lru_cache
from typing import Any, NamedTuple

from warboard.geometry.cells import AROUND, DIAGONAL, STRIDE, Cell, Point, Points, probe
from warboard.geometry.ground import Patch, compile_ground
from warboard.geometry.works import Crossing, Hit, WorkLine, compile_work

_MOST_SIGHT_LINES = 400_000
_MOST_TRACES = 50_000
STEP_UP = 1  # what climbing to higher ground adds to a step's cost


class Step(NamedTuple):
    to: Cell
    cost: float  # of entering, before the diagonal and any works
    diagonal: bool
    needs: int  # SWIM, CLIMB and IMPASSABLE bits
    works: tuple[Crossing, ...]


class Sight(NamedTuple):
    screen: str  # the kind of terrain in the way, if any
    hits: tuple[Hit, ...]  # the works crossed, nearest first
    ridge: bool = False  # ground higher than both ends is in the way


CLEAR = Sight("", ())


class Terrain:
    def __init__(
        self, size: Point, patches: tuple[Patch, ...], lines: tuple[WorkLine, ...], *, snow: bool = False
    ) -> None:
        self.unburnt = self  # as it was before any fire
        self.ground = compile_ground(size, patches, snow=snow)
        self.heights = self.ground.heights
        self.columns, self.rows = self.ground.columns, self.ground.rows
        self.plot = self.ground.plot
        self.cheapest = min([1, *(patch.cost for patch in patches if patch.cost)])  # of any step
        self.works = {line.id: compile_work(line, self.columns, self.rows) for line in lines}
        self.section_points: dict[str, Points] = {}
        self.middles: dict[str, Point] = {}
        self.beside: dict[str, set[Cell]] = {}  # the cells from which a step crosses each section
        self.along: dict[Cell, list[str]] = {}  # the works that defend each cell
        self._crossings: dict[tuple[Cell, Cell], tuple[Crossing, ...]] = {}
        for id_, work in self.works.items():
            self.section_points |= work.section_points
            self.middles |= work.middles
            self.beside |= work.beside
            for cell in work.along:
                self.along.setdefault(cell, []).append(id_)
            for step, crossing in work.steps.items():
                self._crossings[step] = (*self._crossings.get(step, ()), crossing)
        self.walled = {a for (a, _), works in self._crossings.items() if any(c.kind == "wall" for c in works)}
        self._start_caches()

    def _start_caches(self) -> None:
        """Everything that is worked out on demand. A terrain with ruins in it starts these afresh."""
        self._exits: dict[tuple[int | None, float], Exits] = {}
        self._steps: dict[Cell, dict[Cell, Step]] = {}
        self._sight: dict[tuple[Cell, Cell], Sight] = {}
        self._traces: dict[tuple[Point, Point], Sight] = {}

    def holds(self, cell: Cell) -> bool:
        return cell >= 0 and cell % STRIDE < self.columns and cell // STRIDE < self.rows

    def hindered(self) -> set[Cell]:
        """The cells with a step out that crosses a work or an obstacle's edge."""
        return {cell for cell, _ in (*self._crossings, *self.ground.edges)}

    def steps(self, cell: Cell) -> dict[Cell, Step]:
        """The steps out of a cell, by where they lead; straight ones first."""
        steps = self._steps.get(cell)
        if steps is None:
            around = [cell + offset for offset in AROUND]
            steps = self._steps[cell] = {to: self._step(cell, to) for to in around if self.holds(to)}
        return steps

    def _step(self, cell: Cell, to: Cell) -> Step:
        plot, heights = self.plot(to), self.heights
        cost = plot.cost + STEP_UP if heights and heights.get(to, 0) > heights.get(cell, 0) else plot.cost
        needs = plot.needs | self.ground.edges.get((cell, to), 0)
        return Step(to, cost, to - cell in DIAGONAL, needs, self._crossings.get((cell, to), ()))

    def stops(self, lacking: int, cell: Cell, step: Step) -> int:
        """The needs of a step that stop a unit which lacks these, as bits."""
        stops = step.needs & lacking
        # A unit that the GM has put where it cannot stand may still step out.
        return stops and stops & ~(self.plot(cell).needs & ~self.plot(step.to).needs)

    def exits(self, lacking: int | None, diagonal: float) -> "Exits":
        """For units that lack these needs or, given None, fly."""
        if (lacking, diagonal) not in self._exits:
            self._exits[lacking, diagonal] = Exits(self, lacking, diagonal)
        return self._exits[lacking, diagonal]

    def sight(self, a: Cell, b: Cell) -> Sight:
        sight = self._sight.get((a, b))
        if sight is None:
            if len(self._sight) > _MOST_SIGHT_LINES:
                self._sight.clear()
            sight = self._sight[a, b] = self._trace(probe(a), probe(b))
        return sight

    def trace(self, a: Point, b: Point) -> Sight:
        sight = self._traces.get((a, b))
        if sight is None:
            if len(self._traces) > _MOST_TRACES:
                self._traces.clear()
            sight = self._traces[a, b] = self._trace(a, b)
        return sight

    def _trace(self, a: Point, b: Point) -> Sight:
        screen = self.ground.screen(a, b)
        hits = sorted(hit for work in self.works.values() for hit in work.hits(a, b))
        ridge = bool(self.heights) and self.ground.ridge(a, b)
        return Sight(screen, tuple(hits), ridge) if screen or hits or ridge else CLEAR


class Exits(dict[Cell, dict[Cell, float]]):
    """The cost of each step out of a cell for one kind of mover, with every wall shut. It fills on demand."""

    def __init__(self, terrain: Terrain, lacking: int | None, diagonal: float) -> None:
        self.terrain, self.lacking, self.diagonal = terrain, lacking, diagonal
        self.spreads: dict[object, Any] = {}  # searches over these steps, which `spreading` remembers

    def __missing__(self, cell: Cell) -> dict[Cell, float]:
        costs = self[cell] = {}
        for step in self.terrain.steps(cell).values():
            slant = self.diagonal if step.diagonal else 1
            if self.lacking is None:
                costs[step.to] = slant
            elif not self.terrain.stops(self.lacking, cell, step) and all(
                crossing.kind != "wall" for crossing in step.works
            ):
                costs[step.to] = step.cost * slant * (2 if step.works else 1)
        return costs


@lru_cache(maxsize=8)
def compile_terrain(
    size: Point, patches: tuple[Patch, ...], lines: tuple[WorkLine, ...], *, snow: bool = False
) -> Terrain:
    return Terrain(size, patches, lines, snow=snow)
