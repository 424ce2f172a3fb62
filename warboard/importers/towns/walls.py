"""A town's walls. The export has only their outlines: gates are where its roads meet them."""

import math

import shapely

from warboard.editing import walls
from warboard.editing.drawings import SHORTEST_WORK, tidy
from warboard.geometry.cells import Point, Points
from warboard.geometry.shapes import outline
from warboard.importers.towns.watabou import TownError
from warboard.model import Battle, Section, Work

_COMPASS = ("East", "South-east", "South", "South-west", "West", "North-west", "North", "North-east")
_TOUCH = 1.0  # yards


def raise_walls(battle: Battle, rings: list[Points], roads: list[Points], owner: str) -> list[Point]:
    """Add the town wall and then the citadel, and return where their towers stand."""
    for ring in rings:
        if len(ring) < 4 or not shapely.Polygon(ring).is_valid or walls.length(ring) < SHORTEST_WORK:
            raise TownError("One of its walls crosses itself or encloses nothing.")
    streets = shapely.MultiLineString([road for road in roads if len(road) > 1])
    towers: list[Point] = []
    for index, ring in enumerate(rings):
        stem, name = ("citadel", "Citadel") if index else ("wall", "Town wall")
        (middle,) = outline(shapely.Polygon(ring).centroid)
        # A citadel's gate faces its town.
        (heart,) = outline(shapely.Polygon(rings[0]).centroid)
        lines = _unshared(ring, rings[index + 1 :], streets)
        for line in lines:
            id_ = stem if stem not in battle.works else battle.free_id("works", f"{stem}-part")
            work = Work(id=id_, kind="wall", points=line, name=name, owner=owner)
            places = _meetings(line, streets)
            if not places and line == max(lines, key=walls.length):
                middles = shapely.line_interpolate_point(
                    [shapely.LineString(line[i : i + 2]) for i in range(len(line) - 1)], 0.5, normalized=True
                )
                places = [
                    min(outline(shapely.MultiPoint(middles.tolist())), key=lambda p: math.dist(p, heart))
                ]
            gates: list[Section] = []
            for place in places:
                gate = walls.gate_at(work, place)
                if all(gate.start >= other.end or gate.end <= other.start for other in gates):
                    gates.append(gate.copy(name=_gate_name(battle, gates, place, middle, citadel=index > 0)))
            battle.insert(work)
            for section in walls.cut(work, gates, battle.sections):
                battle.insert(section)
            towers += [p for p in line if all(math.dist(p, gate) > walls.GATE_WIDTH * 0.8 for gate in places)]
    return list(dict.fromkeys(towers))


def _unshared(ring: Points, inner: list[Points], streets: shapely.MultiLineString) -> list[Points]:
    """A ring, less the stretches that a later wall stands on too, which would need two breaches."""
    others = shapely.MultiLineString(inner).buffer(_TOUCH)
    edges = [ring[i : i + 2] for i in range(len(ring) - 1)]
    shared = [others.contains(shapely.LineString(edge)) for edge in edges]
    if not any(shared):
        # No gate can straddle a ring's first point, so start far from any road.
        first = max(range(len(edges)), key=lambda i: streets.distance(shapely.Point(ring[i])))
        return [ring[first:-1] + ring[: first + 1]]
    first = shared.index(True)
    lines: list[list[Point]] = [[]]
    for i in (*range(first, len(edges)), *range(first)):
        if shared[i]:
            lines.append([])
        else:
            lines[-1] += edges[i]
    return [tidy(line) for line in lines if line and walls.length(tuple(line)) >= SHORTEST_WORK]


def _meetings(line: Points, streets: shapely.MultiLineString) -> list[Point]:
    """Where roads cross or end at a wall. One that only runs along it needs no gate."""
    near = streets.intersection(shapely.LineString(line).buffer(_TOUCH, cap_style="flat"))
    parts = [part for part in shapely.get_parts(near) if not part.is_empty and part.length < 10 * _TOUCH]
    return [outline(part.centroid)[0] for part in parts]


def _gate_name(battle: Battle, gates: list[Section], place: Point, middle: Point, citadel: bool) -> str:
    bearing = math.atan2(place[1] - middle[1], place[0] - middle[0])
    name = "Citadel gate" if citadel else f"{_COMPASS[round(bearing / math.tau * 8) % 8]} gate"
    twins = sum(other.name.startswith(name) for other in (*battle.sections.values(), *gates))
    return f"{name} {twins + 1}" if twins else name
