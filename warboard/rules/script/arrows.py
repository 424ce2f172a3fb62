"""A plan's arrow as an order: who follows it, by which way, and what they do at its end."""

import math
from collections.abc import Sequence
from itertools import pairwise

import shapely

from warboard.geometry.cells import CELL, Cell, Point, Points, cell_at, centre, distance
from warboard.model import Battle, Mark, Section, Unit
from warboard.model.units import Stance
from warboard.rules.combat.siegecraft import top_of
from warboard.rules.play import Play
from warboard.rules.position.contact import is_engaged
from warboard.rules.position.passage import allowance, lacks
from warboard.rules.script.phase_order import first_phase, later_phases, phases_of
from warboard.rules.script.references import units_named
from warboard.rules.status import has_fallen, place_of, player_of
from warboard.rules.turn.marching import follow_route, march_along

ON_TARGET = 1.6 * CELL  # yards: a last point this near the target only points at it
_NEAR_ENOUGH = 2  # cells from a waypoint, for a unit that the crowd keeps from it


def followers(battle: Battle, mark: Mark) -> list[Unit]:
    """The units that an arrow could still move. A hero who has joined a unit goes where that does."""
    names = (*filter(None, (mark.unit,)), *mark.units) if mark.kind == "arrow" else ()
    return [
        unit
        for unit in units_named(battle, names)
        if unit.fate in ("fighting", "reserve") and not unit.joined
        # An order to a group or a side leaves the players' own to their players.
        if unit.id in names or not (player_of(battle, unit) or unit.is_civilian)
        if not _has_deserted(battle, unit, mark)
    ]


def _has_deserted(battle: Battle, unit: Unit, mark: Mark) -> bool:
    """Whether it is an enemy of the side that carries the plan out. A sketch may show an enemy's march."""
    phase = battle.plans.get(mark.plan)
    return bool(phase and phase.side in battle.foes[unit.side] and first_phase(battle, phase).adopted)


def is_plain(battle: Battle, mark: Mark) -> bool:
    """Whether it is only one unit's standing order, which ends on meeting the enemy."""
    fancy = mark.units or mark.target or mark.stance or mark.retreat
    phase = battle.plans.get(mark.plan)
    return not fancy and not (phase and len(phases_of(battle, phase)) > 1)


def target_of(battle: Battle, mark: Mark) -> Unit | Section | None:
    return battle.units.get(mark.target) or battle.sections.get(mark.target)


def is_friendly(battle: Battle, side: str, target: Unit | Section) -> bool:
    """Whether an arrow that ends on it means to guard or man it, rather than attack it."""
    owner = target.side if isinstance(target, Unit) else battle.works[target.work].owner
    return owner in battle.sides and owner not in battle.foes[side]


def quarry(battle: Battle, unit: Unit) -> Unit | Section | None:
    """What a unit's arrow tells it to attack, while that stands."""
    mark = battle.marks.get(unit.arrow)
    target = target_of(battle, mark) if mark else None
    if target is None or is_friendly(battle, unit.side, target):
        return None
    stands = not target.gap if isinstance(target, Section) else target.fate in ("fighting", "reserve")
    return target if stands else None


def is_under_orders(battle: Battle, unit: Unit) -> bool:
    """Whether it has yet to reach its arrow's end, or to bring the target down."""
    if unit.arrow not in battle.marks or unit.fate not in ("fighting", "reserve") or unit.joined:
        return False
    return unit.stance == "follow" or quarry(battle, unit) is not None


def waypoints(battle: Battle, mark: Mark) -> Points:
    """The points of one unit's arrow that still lie ahead of it."""
    unit, points = battle.units[mark.unit], mark.points
    if unit.route and points[-len(unit.route) :] == unit.route:
        return unit.route
    here = shapely.Point(centre(unit.cell))
    passed = 0
    for index, leg in enumerate(pairwise(points), start=1):
        if battle.header.turn and shapely.LineString(leg).distance(here) < 1.5 * CELL:
            passed = index
    return points[passed:]


def marched_points(battle: Battle, mark: Mark, side: str) -> Points:
    """The points that an arrow's units march through, before they turn to any enemy at its end."""
    points, target = mark.points, target_of(battle, mark)
    if target is None:
        return points
    if points and math.dist(points[-1], place_of(battle, target)) <= ON_TARGET:
        points = points[:-1]
    if isinstance(target, Section) and is_friendly(battle, side, target):
        middle = place_of(battle, target)
        posts = sorted(top_of(battle, target), key=lambda cell: (math.dist(centre(cell), middle), cell))
        return (*points, *map(centre, posts[:1]))
    return points


def places_round(battle: Battle, units: Sequence[Unit], point: Point) -> list[Point]:
    """A place near a point for each unit, on its side of any wall, and along the wall if it is on one."""
    terrain, first = battle.terrain, cell_at(point)
    if len(units) == 1 or not terrain.holds(first):
        return [point] * len(units)
    exits, manning = terrain.exits(lacks(units[0]), battle.diagonal), first in terrain.along
    found, seen = [first], {first}
    for cell in found:
        if len(found) > 3 * len(units) + 8:
            break
        found += [to for to in exits[cell] if to not in seen]
        seen.update(exits[cell])

    def remoteness(cell: Cell) -> float:
        return math.dist(centre(cell), point) + 1.5 * CELL * (manning and cell not in terrain.along)

    free = [centre(cell) for cell in sorted(found, key=remoteness)[: len(units)]]
    homes = [centre(unit.cell) for unit in units]
    x, y = (sum(axis) / len(axis) for axis in zip(*homes, strict=True))
    places = []
    for u, v in homes:
        wanted = (point[0] + u - x, point[1] + v - y)
        places.append(min(free, key=lambda place: math.dist(place, wanted), default=point))
        free = [place for place in free if place != places[-1]]
    return places


def give_orders(play: Play, mark: Mark) -> list[Unit]:
    """Make an arrow the standing order of its units, who are returned. Nobody moves yet."""
    battle, units = play.battle, followers(play.battle, mark)
    if not units:
        return []
    if is_plain(battle, mark):
        play.update(units[0], stance="follow", route=waypoints(battle, mark), arrow="")
        return units
    legs = [places_round(battle, units, point) for point in marched_points(battle, mark, units[0].side)]
    for index, unit in enumerate(units):
        route = tuple(places[index] for places in legs) if allowance(battle, unit) else ()
        play.update(unit, stance="follow", route=route, guards="", arrow=mark.id)
        if not route:
            _arrive(play, unit, mark)
    return units


def follow_order(play: Play, unit: Unit) -> None:
    """One turn of a standing order. On a plan's arrow, a unit that meets the enemy goes on once free."""
    battle, mark = play.battle, play.battle.marks.get(unit.arrow)
    if mark is None:
        follow_route(play, unit)
        return
    start, could_move = unit.cell, unit.origin is None and not is_engaged(battle, unit)
    march_along(play, unit, retreating=mark.retreat)
    stuck = could_move and unit.cell == start and unit.route
    if (
        stuck
        and cell_at(unit.route[0]) in battle.at
        and distance(start, cell_at(unit.route[0])) <= _NEAR_ENOUGH
    ):
        play.set(unit, "route", unit.route[1:])
    if unit.fate == "fighting" and (not unit.route or _has_found_its_fight(battle, mark, unit)):
        _arrive(play, unit, mark)


def _has_found_its_fight(battle: Battle, mark: Mark, unit: Unit) -> bool:
    """Whether a unit that was only to go in and fight has met the enemy on the way."""
    if mark.target or mark.retreat or not is_engaged(battle, unit):
        return False
    return unit.cell not in battle.terrain.walled and final_stance(battle, mark, unit) == "advance"


def final_stance(battle: Battle, mark: Mark, unit: Unit) -> Stance:
    """Unless the arrow says, a garrison keeps its place, as do those with more to come. The rest go on."""
    target = target_of(battle, mark)
    if mark.stance:
        return mark.stance
    if target:
        return "guard" if is_friendly(battle, unit.side, target) else "advance"
    later = {phase.id for phase in later_phases(battle, battle.plans[mark.plan])}
    awaited = any(m.plan in later and unit in followers(battle, m) for m in battle.marks.values())
    garrison = any(work.kind == "wall" and work.owner == unit.side for work in battle.works.values())
    return "guard" if awaited or garrison else "advance"


def _arrive(play: Play, unit: Unit, mark: Mark) -> None:
    battle = play.battle
    stance, target = final_stance(battle, mark, unit), target_of(battle, mark)
    ward = isinstance(target, Unit) and is_friendly(battle, unit.side, target) and stance == "guard"
    guards = mark.target if ward and not has_fallen(battle, mark.target) and target is not unit else ""
    post = (centre(unit.cell),) if stance == "guard" and not guards else ()
    play.update(unit, stance=stance, guards=guards, route=post)
