"""Carrying out a move: hazards on the way, ambushes, joined heroes and the price of leaving contact."""

from itertools import pairwise

from warboard.geometry.cells import Cell, around, cell_at
from warboard.model import Battle, Effect, Unit
from warboard.model.events.movement import LeftContact, Moved, RouteEnded
from warboard.rules.combat.losses import resolve, reveal
from warboard.rules.combat.modifiers import Strike
from warboard.rules.play import Play
from warboard.rules.position.contact import engagers, is_engaged, met
from warboard.rules.position.flames import FLAMES
from warboard.rules.position.passage import bonus_for, step_cost
from warboard.rules.position.reach import burns, reach
from warboard.rules.position.routes import farthest_along, way_towards
from warboard.rules.status import effects_of, riders


def burn(play: Play, hazard: Effect, unit: Unit) -> None:
    """A hazard rolls against a unit, at most once a turn."""
    if hazard.id not in unit.burned and unit.fate == "fighting" and not unit.airborne:
        play.set(unit, "burned", (*unit.burned, hazard.id))
        reveal(play, unit)
        caster = play.battle.units.get(hazard.caster)
        resolve(
            play,
            Strike(caster, unit, "magic", hazard.mgo, hazard.damage, None, hazard.name, True, fixed=True),
        )


def party_of(battle: Battle, unit: Unit) -> list[Unit]:
    """A unit and the heroes who go where it goes."""
    return [unit] if len(battle.at.get(unit.cell, ())) == 1 else [unit, *riders(battle, unit)]


def relocate(play: Play, unit: Unit, cell: Cell, airborne: bool) -> list[Unit]:
    """Put a unit and the heroes with it in a cell, joining whoever is there. Returns all who moved."""
    party = party_of(play.battle, unit)
    host = play.battle.host_at(cell)
    if host is None or host is unit:
        host = unit
    else:
        airborne = host.airborne
    for each in party:
        if each.joined or each is not host:
            play.set(each, "joined", "" if each is host else host.id)
        play.set(each, "cell", cell)
        if each.airborne != airborne:
            play.set(each, "airborne", airborne)
    return party


def _cut_short(play: Play, unit: Unit, path: tuple[Cell, ...]) -> tuple[tuple[Cell, ...], list[Unit]]:
    """The part of a path that is walked before an ambush, and the hidden enemies that it finds."""
    battle = play.battle
    if not battle.has_hidden_foes(unit.side):
        return path, []
    foes, flies, held = battle.foes[unit.side], battle.flies(unit), battle.foe_cells(unit.side)
    for index, cell in enumerate(path[1:], 1):
        if cell not in held and held.isdisjoint(around(cell)):
            continue
        lurking = [u for u in battle.at.get(cell, ()) if u.hidden and u.side in foes]
        if flies and cell != path[-1]:
            lurking = []
        if found := lurking or [
            enemy for enemy in met(battle, unit, cell, flies) if enemy.hidden and not enemy.sneaking
        ]:
            # It cannot stop on top of anyone, unless joining them was the plan.
            while index and path[index] in battle.at and (lurking or index < len(path) - 1):
                index -= 1
            return path[: index + 1], found
    return path, []


def travel(
    play: Play, unit: Unit, path: tuple[Cell, ...], *, falling_back: bool = False
) -> tuple[tuple[Cell, ...], bool]:
    """Take a unit along a path. Returns how far it got, and whether an ambush stopped it."""
    path, ambushers = _cut_short(play, unit, path)
    _walk(play, unit, path, ambushers, falling_back=falling_back)
    return path, bool(ambushers)


def _walk(
    play: Play, unit: Unit, path: tuple[Cell, ...], ambushers: list[Unit], *, falling_back: bool = False
) -> None:
    battle, party = play.battle, [unit]
    if len(path) > 1:
        host = battle.host_at(path[-1])
        play.log(
            Moved(cells=path, falling_back=falling_back), unit, host if host and not host.hidden else None
        )
        party = relocate(play, unit, path[-1], battle.flies(unit))
    for enemy in ambushers:
        reveal(play, enemy)
    if unit.hidden and not unit.sneaking and met(battle, unit, unit.cell, unit.airborne):
        reveal(play, unit)
    for hazard in effects_of(battle, "hazard"):
        if any(burns(hazard, a, b) for a, b in pairwise(path)):
            for each in party:
                burn(play, hazard, each)
    if battle.flames and not battle.flames.isdisjoint(path[1:]):
        for each in party:
            burn(play, FLAMES, each)


def march(play: Play, unit: Unit, path: tuple[Cell, ...]) -> None:
    """Spend a unit's own move on a path that its reach allows."""
    battle, terrain = play.battle, play.battle.terrain
    before = [] if unit.sneaking else engagers(battle, unit.side, unit.cell, unit.airborne)
    party = party_of(battle, unit)
    for each in party:
        if each.origin is None:
            play.set(each, "origin", each.cell)
            play.set(each, "started_engaged", bool(before))
    earns = bool(unit.swim or unit.climb)
    spent, bonus = unit.spent, unit.bonus
    if earns and not spent:
        bonus = bonus_for(battle, unit, terrain.plot(unit.cell).needs)
    path, ambushers = _cut_short(play, unit, path)
    for a, b in pairwise(path):
        step = terrain.steps(a)[b]
        spent += step_cost(battle, unit, a, step) or 0
        if earns:
            bonus = max(bonus, bonus_for(battle, unit, step.needs, step.works))
    _walk(play, unit, path, ambushers)
    after = [] if unit.sneaking else engagers(battle, unit.side, unit.cell, unit.airborne)
    left_contact = bool(before) and not any(enemy is other for enemy in before for other in after)
    for each in party:
        play.set(each, "spent", max(spent, each.spent))
        if bonus or each.bonus:
            play.set(each, "bonus", bonus)
        if ambushers or after or each.halted:
            play.set(each, "halted", bool(ambushers or after))
        if left_contact:
            play.set(each, "acted", True)
    if left_contact and unit.fate == "fighting":
        play.log(LeftContact(), unit)


def march_along(play: Play, unit: Unit, *, retreating: bool = False) -> None:
    """A turn's march. It waits where the way is barred, and stops on meeting the enemy."""
    battle = play.battle
    while unit.route and unit.fate == "fighting" and (retreating or not is_engaged(battle, unit)):
        goal = cell_at(unit.route[0])
        if not battle.terrain.holds(goal):
            play.set(unit, "route", unit.route[1:])
            continue
        path = way_towards(battle, unit, unit.cell, goal)
        # A waypoint that a friend is standing on is as good as reached from the next cell.
        if path[-1] == goal and (len(path) == 1 or (len(path) == 2 and goal in battle.at)):
            play.set(unit, "route", unit.route[1:])
            continue
        moves = reach(battle, unit)
        end = farthest_along(battle, unit, path, (cell for cell in moves.ends if not _has_friend(play, cell)))
        if end is None:
            return
        march(play, unit, moves.path(end))


def follow_route(play: Play, unit: Unit) -> None:
    """One turn of a standing order, which ends at its last waypoint or on meeting the enemy."""
    battle, last = play.battle, unit.route[-1:]
    march_along(play, unit)
    if unit.route and unit.fate == "fighting" and not is_engaged(battle, unit):
        return
    if not unit.route:
        # A spent arrow would point backwards as soon as the unit moved on.
        for mark in [m for m in battle.marks.values() if m.unit == unit.id and m.points[-1:] == last]:
            play.remove(mark)
    if unit.fate == "fighting":
        play.log(RouteEnded(met_enemy=bool(unit.route)), unit)
        play.update(unit, stance="advance" if unit.route else "hold", route=())


def _has_friend(play: Play, cell: Cell) -> bool:
    return any(not unit.hidden for unit in play.battle.at.get(cell, ()))
