"""A garrison's sallies against sappers and engines, and its return."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from warboard.geometry.cells import Cell, cell_at, centre, distance
from warboard.model import Unit
from warboard.rules.combat.siegecraft import mine_of
from warboard.rules.commands.group import approach
from warboard.rules.commands.unit import Move, SetGate
from warboard.rules.play import Command
from warboard.rules.position.contact import is_engaged
from warboard.rules.position.passage import allowance
from warboard.rules.position.reach import Reach, reach
from warboard.rules.position.routes import farthest_along, route
from warboard.rules.status import steps_left
from warboard.tactics.roles import shoots
from warboard.tactics.survey import Survey
from warboard.timeline import Batch

PARTY = 2  # units to one sally
TURNS_OUT = 2  # that it may take to get there
ESCORT = 2  # cells from its quarry within which enemies would join the fight
# How many times the party's strength that escort may be.
RISK_FOR_A_MINE, RISK_FOR_AN_ENGINE = 1.5, 0.8
NEAR_THE_GATE = 5  # cells


def sallies(survey: Survey, units: list[Unit], may_move: Callable[[Unit], bool]) -> Iterator[Command]:
    """Only the moves: the blows fall with the rest of the side's."""
    battle, walls = survey.battle, survey.walls
    if not (walls and walls.manned):
        return
    free = [unit for unit in units if _may_sally(survey, unit) and may_move(unit)]
    for quarry in _quarries(survey) if free else ():
        paths = {
            unit.id: path for unit in free if may_move(unit) and (path := _way_out(survey, unit, quarry))
        }
        party = sorted((battle.units[id_] for id_ in paths), key=lambda unit: len(paths[unit.id]))[:PARTY]
        for unit in party if party and _pays(survey, party, quarry) else ():
            if may_move(unit):
                moves = reach(battle, unit)
                blow = approach(battle, unit, quarry, moves, "melee")
                end = blow[0] if blow else farthest_along(battle, unit, paths[unit.id], _empty(survey, moves))
                if end is not None:
                    yield _through_the_gate(survey, unit, moves.path(end))
    for unit in free:
        if not walls.guards(unit.cell) and may_move(unit) and _should_return(survey, unit):
            moves = reach(battle, unit)
            if inside := [cell for cell in _empty(survey, moves) if walls.guards(cell)]:
                yield _through_the_gate(survey, unit, moves.path(max(inside, key=moves.ends.__getitem__)))


def _may_sally(survey: Survey, unit: Unit) -> bool:
    battle = survey.battle
    spare = not (unit.is_hero or unit.hidden or shoots(unit) or unit.id in survey.precious)
    return spare and unit.stance == "advance" and not (battle.flies(unit) or is_engaged(battle, unit))


def _quarries(survey: Survey) -> list[Unit]:
    """The sappers who have been heard, and then the engines, unless the enemy is already within the walls."""
    battle, walls = survey.battle, survey.walls
    if not walls or any(walls.guards(cell) for cell in survey.enemy_at):
        return []
    enemies = [enemy for enemy in survey.enemies if enemy.fate == "fighting"]
    engines = [e for e in enemies if e.kind == "engine" and not e.ablaze and e.tags]
    return [enemy for enemy in enemies if enemy.dig_heard and mine_of(battle, enemy)] + engines


def _way_out(survey: Survey, unit: Unit, quarry: Unit) -> tuple[Cell, ...]:
    """Its path to the quarry, if that is short enough."""
    battle = survey.battle
    cells = TURNS_OUT * allowance(battle, unit) + 1.5
    if distance(unit.cell, quarry.cell) > cells:
        return ()
    path, cost = route(battle, unit, unit.cell, quarry.cell)
    return path if path[-1] == quarry.cell and cost <= cells else ()


def _pays(survey: Survey, party: list[Unit], quarry: Unit) -> bool:
    def might(units: list[Unit]) -> int:
        return sum(unit.mo * steps_left(survey.battle, unit) for unit in units if unit.kind != "engine")

    escort = [enemy for enemy in survey.near(quarry.cell, ESCORT) if enemy is not quarry]
    return might(escort) <= might(party) * (RISK_FOR_A_MINE if quarry.dig_heard else RISK_FOR_AN_ENGINE)


def _should_return(survey: Survey, unit: Unit) -> bool:
    """Whether it stands by a gate with more enemies at hand than it could beat."""
    gates = (s.id for s in survey.battle.sections.values() if s.gate and not s.breached)
    near = any(distance(unit.cell, cell_at(survey.terrain.middles[id_])) <= NEAR_THE_GATE for id_ in gates)
    return near and survey.danger.get(unit.cell, 0) > 1


def _empty(survey: Survey, moves: Reach) -> list[Cell]:
    at = survey.battle.at
    return [c for c in moves.ends if all(u.hidden and u.side in survey.foes for u in at.get(c, ()))]


def _through_the_gate(survey: Survey, unit: Unit, path: tuple[Cell, ...]) -> Command:
    """The move, with any shut gate on its way opened for it and shut behind it, as one step of history."""
    sections, move = survey.battle.sections, Move(unit.id, centre(path[-1]))
    crossed = (crossing for a, b in pairwise(path) for crossing in survey.terrain.steps(a)[b].works)
    for id_ in (id_ for crossing in crossed for id_ in (*crossing.keys, *crossing.sections)):
        # An enemy at the gate would block it once open, so then they slip out as its owners may.
        clear = survey.terrain.beside[id_].isdisjoint(survey.enemy_at)
        if sections[id_].gate and not sections[id_].gap and clear:
            return Batch(f"{unit.name}: sally", (SetGate(id_, open=True), move, SetGate(id_, open=False)))
    return move
