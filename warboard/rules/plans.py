"""Plans and objectives: their commands, and the march that an arrow from a unit stands for."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import shapely

from warboard.dice import Dice
from warboard.geometry.cells import CELL, Cell, Points, cell_at, centre
from warboard.model import Battle, Mark, Objective, Plan, Unit
from warboard.rules.drawings import check, find, tidy
from warboard.rules.marching import follow_route
from warboard.rules.passage import step_cost
from warboard.rules.play import Command, Play
from warboard.rules.routes import route
from warboard.rules.status import can_act, find_side, find_target
from warboard.rules.turns import acting_order, ready
from warboard.rules.words import who
from warboard.timeline import Refused

_MOST_TURNS = 200
_GROUND = ("dials", "map", "kinds", "zones", "works", "sections", "sides", "spells")


class Journey(NamedTuple):
    """A standing order as it would be marched if nobody stood in the way."""

    cells: tuple[Cell, ...]  # from where the unit stands
    stops: tuple[Cell, ...]  # where each turn's march ends
    turn: int  # the battle's turn in which it reaches the last stop; 0 if it does not move
    blocked: bool  # it cannot get to the arrow's end, and stops where the way is barred

    @property
    def caption(self) -> str:
        return "no way through" if self.blocked else f"turn {self.turn}" if self.turn else ""


def rehearsal(battle: Battle, units: list[Unit]) -> Play:
    """The same ground with only these units on it, to try things out on. The ground must not be changed."""
    stage = Battle()
    for table in _GROUND:
        for thing in battle.tables[table].values():
            stage.insert(thing)
    stage.insert(battle.header.copy(over=False, play_on=True))
    for effect in battle.effects.values():
        if effect.effect != "hazard":
            stage.insert(effect.copy())
    present = {unit.id for unit in units}
    for unit in units:
        stage.insert(unit.copy(fate="fighting", joined=unit.joined if unit.joined in present else ""))
    return Play(stage, Dice(ask="never"))


def rested(unit: Unit, cell: Cell) -> Unit:
    """A copy in a cell, with its whole move ahead of it."""
    return unit.copy(cell=cell, origin=None, spent=0, bonus=0, halted=False, acted=False)


def waypoints(battle: Battle, mark: Mark) -> Points:
    """The points of a unit's arrow that still lie ahead of it."""
    unit, points = battle.units[mark.unit], mark.points
    if unit.route and points[-len(unit.route) :] == unit.route:
        return unit.route
    here = shapely.Point(centre(unit.cell))
    passed = 0
    for index, leg in enumerate(pairwise(points), start=1):
        if battle.header.turn and shapely.LineString(leg).distance(here) < 1.5 * CELL:
            passed = index
    return points[passed:]


_journeys: dict[Any, Journey] = {}


def journey(battle: Battle, unit: Unit, points: Points) -> Journey:
    """March a unit through some waypoints, alone, by the rules of a standing order."""
    first = _next_move(battle, unit)
    marcher = unit.copy(route=points, stance="follow")
    if not can_act(battle, unit):
        marcher = rested(marcher, unit.cell)
    towers = [u for u in battle.fighting(unit.side) if "siege-tower" in u.tags and u.id != unit.id]
    # Every view of the battle asks again, and most commands change none of this.
    key = (
        battle.terrain,
        battle.diagonal,
        first,
        battle.foes[unit.side],
        *marcher.record().items(),
        tuple((s.gate, s.gap, s.breached) for s in battle.sections.values()),
        tuple(work.owner for work in battle.works.values()),
        tuple((e.effect, e.points, e.units) for e in battle.effects.values()),
        tuple((tower.cell, tower.hidden) for tower in towers),
    )
    if key not in _journeys:
        if len(_journeys) > 200:
            _journeys.clear()
        _journeys[key] = _march(rehearsal(battle, [marcher, *towers]), unit.id, first)
    return _journeys[key]


def _march(play: Play, id_: str, first: int) -> Journey:
    battle, unit = play.battle, play.unit(id_)
    cells, stops, last = [unit.cell], [], 0
    points = _attainable(battle, unit, unit.route)
    blocked = points != unit.route
    play.set(unit, "route", points)
    for turn in range(first, first + _MOST_TURNS):
        play.events.clear()
        follow_route(play, unit)
        if steps := [cell for event in play.events if event.kind == "move" for cell in event.cells[1:]]:
            cells += steps
            stops.append(unit.cell)
            last = turn
        if not unit.route or (not steps and turn > first):
            break
        ready(play, unit)
    return Journey(tuple(cells), tuple(stops), last, blocked or bool(unit.route))


def _attainable(battle: Battle, unit: Unit, points: Points) -> Points:
    """The waypoints up to the first that cannot be reached, and then the place where the way is barred."""
    here = unit.cell
    for index, goal in enumerate(map(cell_at, points)):
        if not battle.terrain.holds(goal):
            return points[:index]
        if route(battle, unit, here, goal)[0][-1] != goal:
            # Head straight for it, as ladders could, and stop at the foot of the wall.
            for a, b in pairwise(route(battle, unit.copy(tags=(*unit.tags, "ladders")), here, goal)[0]):
                if step_cost(battle, unit, a, battle.terrain.steps(a)[b]) is None:
                    break
                here = b
            return (*points[:index], centre(here))
        here = goal
    return points


def _next_move(battle: Battle, unit: Unit) -> int:
    """The turn in which a unit may next move."""
    header, order = battle.header, acting_order(battle)
    if unit.fate == "reserve":
        return max(unit.arrives, header.turn + 1)
    if can_act(battle, unit):
        return header.turn
    to_come = header.acting in order and order.index(unit.side) > order.index(header.acting)
    return header.turn + (not to_come) + (unit.fall_back == 2)


@dataclass(frozen=True)
class Follow(Command):
    """Make arrows from units their standing orders. A unit whose turn it is sets off at once."""

    marks: tuple[str, ...]

    def apply(self, play: Play) -> str:
        battle = play.battle
        units = []
        for mark in (find(battle, "marks", id_) for id_ in self.marks):
            unit = battle.units.get(mark.unit)
            if mark.kind == "arrow" and unit and unit.fate in ("fighting", "reserve"):
                if unit.joined:
                    raise Refused(f"{unit.name} goes where {battle.units[unit.joined].name} does.")
                play.update(unit, stance="follow", route=_attainable(battle, unit, waypoints(battle, mark)))
                units.append(unit)
        if not units:
            raise Refused("Only an arrow drawn from a unit can be an order.")
        for unit in units:
            if can_act(battle, unit):
                follow_route(play, unit)
        return f"Give {who(units)} a standing order"


@dataclass(frozen=True)
class Halt(Command):
    """Cancel standing orders."""

    units: tuple[str, ...]

    def apply(self, play: Play) -> str:
        for unit in map(play.unit, self.units):
            if unit.stance == "follow":
                play.update(unit, stance="advance", route=())
        if not play.changes:
            raise Refused("There is no standing order to cancel.")
        return "Cancel a standing order"


@dataclass(frozen=True)
class SetPhase(Command):
    """Add a phase or, if its id is known, change it."""

    plan: Plan

    def apply(self, play: Play) -> str:
        battle, plan = play.battle, self.plan
        if not plan.name.strip():
            raise Refused("A phase needs a name.")
        if plan.side:
            find_side(battle, plan.side)
        if standing := battle.plans.get(plan.id):
            play.update(standing, name=plan.name, side=plan.side, shown=plan.shown, hidden=plan.hidden)
            return f"Change {plan.name}"
        play.add(plan.copy(id=plan.id or battle.free_id("plans", "phase"), order=0))
        return f"Add {plan.name}"


@dataclass(frozen=True)
class DeletePhase(Command):
    plan: str

    def apply(self, play: Play) -> str:
        plan = find(play.battle, "plans", self.plan)
        for mark in [mark for mark in play.battle.marks.values() if mark.plan == plan.id]:
            play.remove(mark)
        play.remove(plan)
        return f"Delete {plan.name}"


@dataclass(frozen=True)
class AddObjective(Command):
    objective: Objective

    def apply(self, play: Play) -> str:
        battle, objective = play.battle, self.objective
        if objective.side not in battle.sides:
            raise Refused("An objective needs a side. Add one first.")
        if objective.kind == "hold":
            objective = objective.copy(points=tidy(objective.points, area=True))
            check(battle, objective)
        else:
            target = find_target(battle, objective.target)
            if isinstance(target, Unit):
                hostile = target.side in battle.foes[objective.side]
                if hostile != (objective.kind == "destroy"):
                    whose = "an enemy" if hostile else "no enemy"
                    raise Refused(f"{target.name} is {whose} of {battle.sides[objective.side].name}.")
        play.add(objective.copy(id=battle.free_id("objectives", objective.kind), order=0))
        return "Add an objective"


@dataclass(frozen=True)
class SetTurnLimit(Command):
    turns: int  # 0 for none
    holder: str = ""  # the side that wins when it is reached

    def apply(self, play: Play) -> str:
        header = play.battle.header
        if self.turns and self.turns < header.turn:
            raise Refused(f"It is already turn {header.turn}.")
        if self.holder:
            find_side(play.battle, self.holder)
        play.update(header, turn_limit=self.turns, holder=self.holder)
        return "Set the turn limit"
