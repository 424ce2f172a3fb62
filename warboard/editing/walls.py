"""Cutting a wall into sections and gates. These functions change nothing: they return new sections.

A wall's sections cover it from end to end, in order, with no gap and no overlap.
"""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, count, pairwise

import numpy as np
import shapely

from warboard.geometry.cells import CELL, SQUARE, Point, Points
from warboard.geometry.shapes import is_ring
from warboard.model import Section, Work
from warboard.timeline import Refused

GATE_WIDTH = CELL
LONGEST = 1.5 * SQUARE  # a section stretched past this is cut again
SHORTEST = CELL / 2  # a scrap under this joins its neighbour
_CORNER = math.radians(50)  # sections do not bend round a sharper turn
_NOTHING = 0.5  # yards


def distances(points: Points) -> list[float]:
    """How far along the line each of its points is."""
    return [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(points))]


def length(points: Points) -> float:
    return round(distances(points)[-1], 2)


def along(points: Points, point: Point) -> float:
    """How far along the line its nearest place to a point is."""
    return float(shapely.LineString(points).project(shapely.Point(point)))


def gate_at(work: Work, point: Point, width: float = GATE_WIDTH) -> Section:
    """A gate centred as near a point as the wall allows, for `cut` or `with_gate` to put in."""
    total = length(work.points)
    width = min(width, total)
    start = min(max(0.0, along(work.points, point) - width / 2), total - width)
    return Section(work=work.id, gate=True, start=round(start, 2), end=round(start + width, 2))


def gate_between(work: Work, a: Point, b: Point) -> Section:
    """A gate along the stretch of the wall between two points."""
    start, end = sorted((along(work.points, a), along(work.points, b)))
    total = length(work.points)
    if is_ring(work.points) and end - start > total / 2:
        # The short way round passes the ring's first point, where no section can lie: take the longer half.
        start, end = (0.0, start) if start > total - end else (end, total)
    if end - start < _NOTHING:
        return gate_at(work, a)
    return Section(work=work.id, gate=True, start=round(start, 2), end=round(end, 2))


def cut(work: Work, gates: Iterable[Section] = (), taken: Collection[str] = ()) -> list[Section]:
    """A new wall's sections of about 50 yd, round its gates. Any other kind of work has none.

    Wall `north` gets north-1, north-2 ... and a gate without an id north-gate, north-gate-2 ...
    A wall of one section gives it its own id. No new id is one of those `taken`.
    """
    if work.kind != "wall":
        return []
    sections: list[Section] = []
    reached = 0.0
    for gate in sorted(gates, key=lambda gate: gate.start):
        if gate.start < reached - _NOTHING:
            raise Refused("Two gates overlap.")
        sections += _pieces(work, reached, gate.start)
        sections.append(gate.copy(work=work.id))
        reached = gate.end
    sections += _pieces(work, reached, length(work.points))
    return _named(work, _tidied(work, sections or [Section(work=work.id)], ()), taken)


def with_gate(
    work: Work, sections: Sequence[Section], gate: Section, taken: Collection[str] = ()
) -> list[Section]:
    """The sections once a gate is put in. Those that it shortens keep their ids and damage."""
    result = [gate.copy(work=work.id)]
    for section in sections:
        if section.end <= gate.start + _NOTHING or section.start >= gate.end - _NOTHING:
            result.append(section.copy())
            continue
        if section.gate:
            raise Refused("There is a gate there already.")
        rests = [(section.start, gate.start), (gate.end, section.end)]
        rests.sort(key=lambda rest: rest[0] - rest[1])
        for index, (start, end) in enumerate(rests):
            if end - start >= _NOTHING:
                rest = section.copy(start=start, end=end)
                result.append(rest.copy(id="", order=0, name="") if index else rest)
    result.sort(key=lambda section: section.start)
    return _named(work, _tidied(work, result, ()), {*taken, *(section.id for section in sections)})


def with_gate_moved(
    work: Work, sections: Sequence[Section], gate: Section, to: Point, taken: Collection[str] = ()
) -> list[Section]:
    """The sections once a gate has slid along the wall. A sound neighbour closes the place that it left."""
    rest = [section.copy() for section in sections if section.id != gate.id]
    beside = [
        s for s in rest if not s.gate and min(abs(s.end - gate.start), abs(s.start - gate.end)) < _NOTHING
    ]
    if filler := min(beside, key=lambda section: (section.lost, section.end - section.start), default=None):
        filler.start, filler.end = min(filler.start, gate.start), max(filler.end, gate.end)
    else:
        rest.append(Section(work=work.id, start=gate.start, end=gate.end))
    place = gate_at(work, to, gate.end - gate.start)
    moved = with_gate(work, rest, gate.copy(start=place.start, end=place.end), taken)
    return _named(work, [piece for section in moved for piece in _shortened(work, section)], taken)


def recut(
    before: Points,
    work: Work,
    sections: Sequence[Section],
    taken: Collection[str] = (),
    keep: Collection[str] = (),
) -> list[Section]:
    """The sections of a wall that ran along `before`, fitted to where it runs now.

    It may have been moved, turned, flipped or reshaped, or have gained or lost points. Sections keep their
    ids, ratings and damage, and gates their width. A stretched section is cut again; a squeezed one joins
    its neighbour unless it is damaged, edited or one to `keep`.
    """
    if not sections or work.kind != "wall":
        return cut(work, taken=taken)
    moved = [section.copy() for section in sections]
    if _reversed(before, work.points):
        total, before = length(before), before[::-1]
        moved = [s.copy(start=total - s.end, end=total - s.start) for s in reversed(moved)]
    if len(before) != len(work.points) and is_ring(before) and work.points[0] in before[1:-1]:
        before, moved = _restarted(before, moved, before.index(work.points[0]))

    old, new = _anchors(before, work.points)
    for section in moved:
        width = section.end - section.start
        section.start, section.end = np.interp([section.start, section.end], old, new).tolist()
        if section.gate and len(moved) > 1 and section.end - section.start >= _NOTHING:
            middle = (section.start + section.end) / 2
            section.start, section.end = middle - width / 2, middle + width / 2
    moved = [s for s in moved if s.end - s.start >= _NOTHING] or moved[:1]
    result = [piece for section in _tidied(work, moved, keep) for piece in _shortened(work, section)]
    return _named(work, result, {*taken, *(section.id for section in sections)})


def _pieces(work: Work, start: float, end: float) -> list[Section]:
    """Equal sections between two distances, breaking at sharp corners."""
    if end - start < _NOTHING:
        return []
    breaks = [start]
    for corner in _corners(work.points):
        if corner - breaks[-1] >= CELL - _NOTHING and end - corner >= CELL - _NOTHING:
            breaks.append(corner)
    return [
        Section(work=work.id, start=round(a, 2), end=round(b, 2))
        for first, last in pairwise([*breaks, end])
        for a, b in pairwise(
            np.linspace(first, last, max(1, int((last - first) / SQUARE + 0.5)) + 1).tolist()
        )
    ]


def _corners(points: Points) -> Iterator[float]:
    headings = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(points)]
    for distance, (before, after) in zip(distances(points)[1:], pairwise(headings), strict=False):
        if abs(math.remainder(after - before, math.tau)) > _CORNER:
            yield distance


def _shortened(work: Work, section: Section) -> list[Section]:
    """A section that has grown too long, in pieces. The middle one is the old section, damage and all."""
    if section.gate or section.end - section.start <= LONGEST:
        return [section]
    pieces = _pieces(work, section.start, section.end)
    return [
        section.copy(start=piece.start, end=piece.end)
        if index == (len(pieces) - 1) // 2
        else piece.copy(pd=section.pd, mgd=section.mgd, steps=section.steps)
        for index, piece in enumerate(pieces)
    ]


def _tidied(work: Work, sections: list[Section], keep: Collection[str]) -> list[Section]:
    """Drop the scraps that nobody would miss, and make the rest meet exactly. Gates hold their ends."""
    kept: list[Section] = []
    for index, section in enumerate(sections):
        neighbours = [*kept[-1:], *sections[index + 1 : index + 2]]
        scrap = section.end - section.start < SHORTEST and section.id not in keep and not section.name
        if not (scrap and not section.gate and any(_alike(section, other) for other in neighbours)):
            kept.append(section)
        elif kept and _alike(section, kept[-1]):
            kept[-1].end = section.end
        else:
            sections[index + 1].start = section.start

    total = length(work.points)
    least = min(1.0, total / len(kept))
    edges = [0.0]
    for index, (a, b) in enumerate(pairwise(kept), start=1):
        edge = (a.end + b.start) / 2 if a.gate == b.gate else a.end if a.gate else b.start
        edges.append(min(max(edge, edges[-1] + least), total - least * (len(kept) - index)))
    for section, (start, end) in zip(kept, pairwise([*edges, total]), strict=True):
        section.start, section.end = round(start, 2), round(end, 2)
    return kept


def _alike(a: Section, b: Section) -> bool:
    return (a.gate, a.pd, a.mgd, a.steps, a.lost) == (b.gate, b.pd, b.mgd, b.steps, b.lost)


def _named(work: Work, sections: list[Section], taken: Collection[str]) -> list[Section]:
    used = {*taken, *(section.id for section in sections)}
    if len(sections) == 1 and not sections[0].id and work.id not in used:
        sections[0].id = work.id
    walls = (f"{work.id}-{number}" for number in count(1))
    gates = (f"{work.id}-gate" + (f"-{number}" if number > 1 else "") for number in count(1))
    for section in sections:
        if not section.id:
            section.id = next(id_ for id_ in (gates if section.gate else walls) if id_ not in used)
    return sections


def _reversed(before: Points, after: Points) -> bool:
    """Whether more of the old line's stretches now run backwards than forwards."""
    stretches = set(pairwise(after))
    return len(stretches.intersection(pairwise(before[::-1]))) > len(stretches.intersection(pairwise(before)))


def _restarted(ring: Points, sections: list[Section], first: int) -> tuple[Points, list[Section]]:
    """The same ring and sections, measured from another of its points."""
    shift, total = distances(ring)[first], length(ring)
    for section in sections:
        offset = -shift if (section.start + section.end) / 2 >= shift else total - shift
        section.start, section.end = section.start + offset, section.end + offset
    return ring[first:-1] + ring[: first + 1], sorted(sections, key=lambda section: section.start)


def _anchors(before: Points, after: Points) -> tuple[list[float], list[float]]:
    """Matching distances along two versions of a line: their ends, and the points that they share."""
    old, new = distances(before), distances(after)
    if len(before) == len(after):
        return old, new
    pairs = [(0, 0)]
    places = {point: index for index, point in reversed(list(enumerate(after)))}
    for i, point in enumerate(before):
        j = len(after) - 1 if i == len(before) - 1 and point == after[-1] else places.get(point, -1)
        if j >= pairs[-1][1] and (i, j) != (0, 0):
            pairs.append((i, j))
    if pairs[-1][0] != len(before) - 1:
        pairs.append((len(before) - 1, len(after) - 1))
    return [old[i] for i, _ in pairs], [new[j] for _, j in pairs]
