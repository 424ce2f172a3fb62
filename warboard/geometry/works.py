"""Works compiled into the steps that cross them and the cells along them."""

import math
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import shapely

from warboard.geometry.cells import Cell, Point, Points, between, probe
from warboard.geometry.shapes import crossing, side_of, steps_touching, stretch

_FEW_SEGMENTS = 12  # up to here, trying each is quicker than asking the tree


class WorkLine(NamedTuple):
    """A work, with its sections as (id, start, end) in order along it."""

    id: str
    kind: str
    points: Points
    sections: tuple[tuple[str, float, float], ...]


class Hit(NamedTuple):
    """Where a straight line meets a work."""

    share: float  # of the way along the straight line
    point: Point
    work: str
    kind: str
    section: str  # empty unless the work is a wall
    inward: bool  # from the open side to the defended one


class Crossing(NamedTuple):
    """One step's passage through one work."""

    work: str
    kind: str
    sections: tuple[str, ...]  # it is free if all of these are gaps
    keys: tuple[str, ...]  # or if one of these is: the sections whose own step this is


class CompiledWork:
    def __init__(self, line: WorkLine, columns: int, rows: int) -> None:
        self.line = line
        self._segments = list(pairwise(line.points))
        self._starts = [0, *accumulate(math.dist(a, b) for a, b in self._segments)]
        self._section_starts = [start for _, start, _ in line.sections]
        self._tree = shapely.STRtree([shapely.LineString(segment) for segment in self._segments])
        shape = shapely.LineString(line.points)
        self._bounds = shape.bounds
        self.section_points = {id_: stretch(line.points, start, end) for id_, start, end in line.sections}
        self.middles: dict[str, Point] = {}
        self.along: dict[Cell, set[str]] = {}  # defended cells, with the sections that their steps cross
        self.beside: dict[str, set[Cell]] = {id_: set() for id_ in self.section_points}  # on either side
        self.steps: dict[tuple[Cell, Cell], Crossing] = {}

        through: list[tuple[Cell, Cell]] = []
        for a, b in steps_touching(shape, columns, rows):
            if hits := self.hits(probe(a), probe(b)):
                sections = tuple(hit.section for hit in hits if hit.section)
                self.steps[a, b] = self.steps[b, a] = Crossing(line.id, line.kind, sections, ())
                if not hits[0].inward:
                    self.along.setdefault(a, set()).add(hits[0].section)
                if hits[-1].inward:
                    self.along.setdefault(b, set()).add(hits[-1].section)
                for section in sections:
                    self.beside[section] |= {a, b}
                if len(hits) % 2:
                    through.append((a, b))
        self._give_each_section_a_step(shape, through)

    def hits(self, a: Point, b: Point) -> list[Hit]:
        """Every meeting with the line from a to b, nearest to a first."""
        left, top, right, bottom = self._bounds
        if (
            max(a[0], b[0]) < left
            or min(a[0], b[0]) > right
            or max(a[1], b[1]) < top
            or min(a[1], b[1]) > bottom
        ):
            return []
        count = len(self._segments)
        near = (
            range(count) if count <= _FEW_SEGMENTS else self._tree.query(shapely.linestrings([a, b])).tolist()
        )
        found = []
        for index in near:
            c, d = self._segments[index]
            if (share := crossing(a, b, c, d)) is not None:
                point = between(a, b, share)
                section = self._section_at(self._starts[index] + math.dist(c, point))
                found.append(Hit(share, point, self.line.id, self.line.kind, section, side_of(c, d, b) > 0))
        return sorted(found)

    def _section_at(self, yards: float) -> str:
        if not self.line.sections:
            return ""
        return self.line.sections[max(0, bisect_right(self._section_starts, yards) - 1)][0]

    def _give_each_section_a_step(self, shape: shapely.LineString, through: list[tuple[Cell, Cell]]) -> None:
        """However narrow or slanting a gate or breach is, the step nearest its middle goes through it."""
        tree = shapely.STRtree([shapely.LineString([probe(a), probe(b)]) for a, b in through])
        for id_, start, end in self.line.sections:
            middle = shape.interpolate((start + end) / 2)
            self.middles[id_] = (middle.x, middle.y)
            # A section that is off the map has no step of its own.
            if len(nearest := tree.query_nearest(middle, max_distance=25)):
                a, b = through[min(nearest)]
                step = self.steps[a, b]
                self.steps[a, b] = self.steps[b, a] = step._replace(keys=(*step.keys, id_))
                self.beside[id_] |= {a, b}


@lru_cache(maxsize=256)
def compile_work(line: WorkLine, columns: int, rows: int) -> CompiledWork:
    return CompiledWork(line, columns, rows)
