"""The march that an arrow from a unit stands for, rehearsed on empty ground."""

from collections.abc import Container
from typing import Any, NamedTuple

from warboard.dice import Dice
from warboard.geometry.cells import Cell, Points, cell_at, centre
from warboard.model import Battle, Unit
from warboard.model.units import FALLING_BACK
from warboard.rules.play import Play
from warboard.rules.position.routes import way_towards
from warboard.rules.script.arrows import followers
from warboard.rules.script.arrows import waypoints as waypoints
from warboard.rules.status import can_act
from warboard.rules.turn.initiative import acting_order
from warboard.rules.turn.marching import follow_route
from warboard.rules.turn.readiness import ready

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


def next_arrows(battle: Battle, units: Container[str]) -> tuple[str, ...]:
    """Each of these units' arrow in the earliest phase, a phase that is on show coming first."""
    marks = [mark for mark in battle.marks.values() if mark.is_order and not battle.plans[mark.plan].begun]
    arrows: dict[str, str] = {}
    for mark in sorted(marks, key=lambda m: (not battle.plans[m.plan].shown, battle.plans[m.plan].order)):
        for id_ in (mark.unit, *(unit.id for unit in followers(battle, mark))):
            if id_ in units:
                arrows.setdefault(id_, mark.id)
    return tuple(dict.fromkeys(arrows.values()))


_journeys: dict[Any, Journey] = {}


def journey(battle: Battle, unit: Unit, points: Points, *, breached: frozenset[str] = frozenset()) -> Journey:
    """March a unit through some waypoints, alone, by the rules of a standing order.

    `breached` are sections that are taken to have fallen by then.
    """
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
        breached,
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
        play = rehearsal(battle, [marcher, *towers])
        for section in (battle.sections[id_] for id_ in breached):
            play.battle.sections[section.id] = section.copy(lost=section.steps)
        _journeys[key] = _march(play, unit.id, first)
    return _journeys[key]


def _march(play: Play, id_: str, first: int) -> Journey:
    battle, unit = play.battle, play.unit(id_)
    cells, stops, last = [unit.cell], [], 0
    # Nothing opens in a rehearsal, so a barred way need be found only once.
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
        here = way_towards(battle, unit, here, goal)[-1]
        if here != goal:
            return (*points[:index], centre(here))
    return points


def _next_move(battle: Battle, unit: Unit) -> int:
    """The turn in which a unit may next move."""
    header, order = battle.header, acting_order(battle)
    if unit.fate == "reserve":
        return max(unit.arrives, header.turn + 1)
    if can_act(battle, unit):
        return header.turn
    to_come = header.acting in order and order.index(unit.side) > order.index(header.acting)
    return header.turn + (not to_come) + (unit.fall_back == FALLING_BACK)
