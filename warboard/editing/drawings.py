"""Anything drawn on a map: its name, its shape, and whether it is sound."""

import math
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from warboard.editing import walls
from warboard.geometry.cells import CELL, MAX_YARDS, Point, Points
from warboard.geometry.shapes import is_ring, zone_shape
from warboard.model import Area, Battle, Fog, Label, Mark, Objective, Plan, Scenery, Section, Work, Zone
from warboard.timeline import Refused, Thing

Ref = tuple[str, str]  # a table and an id
Drawing = Zone | Work | Label | Scenery | Mark | Objective | Area | Fog

MOST_POINTS = 5_000
WIDEST = 1_000  # yards, of a river or road
SHORTEST_WORK = 5


def ref(thing: Thing) -> Ref:
    return thing.TABLE, thing.id


def find(battle: Battle, table: str, id_: str) -> Any:
    try:
        return battle.tables[table][id_]
    except KeyError:
        raise Refused(f"“{id_}” is no longer on the map.") from None


def noun(thing: Thing) -> str:
    """What a GM would call it, for “Move the woods”."""
    if isinstance(thing, Section):
        return thing.name or ("the gate" if thing.gate else "a wall section")
    if isinstance(thing, Zone | Work | Objective | Area | Plan) and thing.name:
        return thing.name
    if isinstance(thing, Zone) and thing.kind == "water" and thing.width:
        return "the river"
    if isinstance(thing, Zone | Work | Scenery | Mark):
        return f"the {thing.kind.replace('-', ' ')}"
    return "the label" if isinstance(thing, Label) else "the objective"


def nouns(things: list[Any]) -> str:
    return noun(things[0]) if len(things) == 1 else f"{len(things)} drawings"


def is_area(thing: Thing) -> bool:
    """Whether its points close into a polygon, rather than run as a line."""
    if isinstance(thing, Zone | Fog):
        return not thing.width
    return isinstance(thing, Objective | Area) or (isinstance(thing, Mark) and thing.kind == "area")


def shape_of(thing: Drawing) -> BaseGeometry:
    if isinstance(thing, Label):
        (x, y), lines = thing.at, thing.text.splitlines() or [""]
        across, down = 0.3 * thing.size * max(2, *map(len, lines)), 0.6 * thing.size * len(lines)
        return affinity.rotate(shapely.box(x - across, y - down, x + across, y + down), thing.angle)
    if isinstance(thing, Scenery):
        return shapely.GeometryCollection(
            [zone_shape(points, 0 if len(points) > 2 else 10) for points in thing.shapes if points]
        )
    if len(thing.points) < 2 and not isinstance(thing, Zone | Fog):
        return shapely.MultiPoint(thing.points)
    if isinstance(thing, Zone | Fog):
        return zone_shape(thing.points, thing.width)
    return zone_shape(thing.points) if is_area(thing) else shapely.LineString(thing.points)


def middle(things: Iterable[Drawing]) -> Point:
    """The point that a selection turns about."""
    left, top, right, bottom = shapely.total_bounds([shape_of(thing) for thing in things]).tolist()
    return (left + right) / 2, (top + bottom) / 2


def carried(thing: Drawing, shift: Point = (0, 0), angle: float = 0, about: Point = (0, 0)) -> dict[str, Any]:
    """The fields of a drawing once it is turned clockwise about a point and then shifted."""
    move = _mover(shift, angle, about)
    if isinstance(thing, Label):
        return {"at": move(thing.at), "angle": round(math.remainder(thing.angle + angle, 360), 2)}
    if isinstance(thing, Scenery):
        return {"shapes": tuple(tuple(map(move, points)) for points in thing.shapes)}
    return {"points": tuple(map(move, thing.points))}


def off_the_edge(
    points: Points, width: float, size: Point, margins: Iterable[float] = (0, 0, 0, 0)
) -> Points:
    """A river that ends at or just short of the map's edge was meant to leave it, not to be walked round.

    `margins` is the ground about to be added at the left, top, right and bottom, which it crosses too.
    """
    if points[0] == points[-1]:
        return points
    (right, bottom), (west, north, east, south) = size, margins
    for _ in range(2):
        (x0, y0), (x, y) = points[-2:]
        ways_out = (
            (x, west, x < x0, (-west - width, y)),
            (right - x, east, x > x0, (right + east + width, y)),
            (y, north, y < y0, (x, -north - width)),
            (bottom - y, south, y > y0, (x, bottom + south + width)),
        )
        beyond = [end for gap, more, heading, end in ways_out if heading and -width - more < gap <= CELL]
        points = (*points, *beyond[:1])[::-1]
    return points


def _mover(shift: Point, angle: float, about: Point) -> Callable[[Point], Point]:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))

    def move(point: Point) -> Point:
        x, y = point[0] - about[0], point[1] - about[1]
        return (
            round(about[0] + x * cos - y * sin + shift[0], 2),
            round(about[1] + x * sin + y * cos + shift[1], 2),
        )

    return move


def tidy(points: Iterable[Point], area: bool = False) -> Points:
    """Points as they are stored: to a hundredth of a yard, and none twice running."""
    kept = tuple(point for point, _ in groupby((round(x, 2), round(y, 2)) for x, y in points))
    return kept[:-1] if area and len(kept) > 1 and kept[0] == kept[-1] else kept


def check(battle: Battle, thing: Drawing) -> None:
    """Refuse a drawing that the rules could make no sense of."""
    if isinstance(thing, Label):
        if not thing.text.strip():
            raise Refused("A label needs some text.")
        if not 1 <= thing.size <= 500:
            raise Refused("A label is 1 to 500 yards high.")
        _check_points((thing.at,))
    elif isinstance(thing, Scenery):
        if not thing.shapes or not all(thing.shapes):
            raise Refused("There is nothing to draw.")
        for points in thing.shapes:
            _check_points(points)
            if len(points) > 1 and len(thing.shapes) == 1:
                _check_area(points)
    else:
        _check_points(thing.points)
        if is_area(thing):
            _check_area(thing.points)
        elif isinstance(thing, Work):
            _check_work(battle, thing)
        elif not thing.points or (isinstance(thing, Zone) and len(thing.points) < 2):
            raise Refused("A line needs two points or more.")
    if isinstance(thing, Zone):
        if thing.kind not in battle.kinds:
            raise Refused(f"This battle has no terrain called “{thing.kind}”.")
        if thing.width and not 1 <= thing.width <= WIDEST:
            raise Refused(f"A line of terrain is 1 to {WIDEST:,} yards wide.")
    if isinstance(thing, Mark):
        _check_mark(battle, thing)
    if not shape_of(thing).envelope.intersects(shapely.box(0, 0, *battle.map.size)):
        raise Refused("That would be wholly off the map.")


def _check_points(points: Points) -> None:
    if len(points) > MOST_POINTS:
        raise Refused(f"A shape may have up to {MOST_POINTS:,} points.")
    if not all(-MAX_YARDS <= value <= 2 * MAX_YARDS for point in points for value in point):
        raise Refused("That is too far off the map.")


def _check_area(points: Points) -> None:
    if len(points) < 3:
        raise Refused("An area needs three corners or more.")
    polygon = shapely.Polygon(points)
    if polygon.convex_hull.area < 1:
        raise Refused("That outline has nothing inside it.")
    if not polygon.is_valid:
        raise Refused("An outline may not cross itself.")


def _check_work(battle: Battle, work: Work) -> None:
    if len(work.points) < 2 or walls.length(work.points) < SHORTEST_WORK:
        raise Refused(f"A work must be at least {SHORTEST_WORK} yards long.")
    closed = work.points[0] == work.points[-1]
    if not shapely.LineString(work.points).is_simple or (closed and not is_ring(work.points)):
        raise Refused("A work may not cross itself: it would have no one defended side.")
    if work.owner and work.owner not in battle.sides:
        raise Refused(f"There is no side called “{work.owner}”.")


def _check_mark(battle: Battle, mark: Mark) -> None:
    if mark.plan not in battle.plans:
        raise Refused("A mark needs a phase to belong to.")
    if mark.target and mark.target not in battle.units and mark.target not in battle.sections:
        raise Refused(f"There is no unit or wall section “{mark.target}”.")
    if mark.kind == "arrow" and not mark.is_order and len(mark.points) < 2:
        raise Refused("An arrow needs somewhere to point.")
    if mark.kind == "note" and not mark.text.strip():
        raise Refused("A note needs some text.")
