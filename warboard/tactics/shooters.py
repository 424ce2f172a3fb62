"""Where archers and engines go."""

from operator import itemgetter

from warboard.geometry.cells import (
    Cell,
    cell_at,
    distance,
    those_within,
)
from warboard.model import Section, Unit
from warboard.rules.combat.targeting import attack_range, why_not
from warboard.rules.position.contact import is_engaged
from warboard.rules.position.passage import allowance
from warboard.rules.position.sight import FOG_SIGHT
from warboard.rules.position.visibility import DARK_PENALTY, SEEN_IN_THE_DARK
from warboard.tactics.blows import best_attack, glance
from warboard.tactics.moves import (
    FIGHTING_COVER,
    GUARD_RANGE,
    footings,
    post_of,
    progress_of,
    to_a_fire,
)
from warboard.tactics.outlook import STRONG_COVER
from warboard.tactics.survey import Survey

MOST_SIGHT_LINES = 30
PER_POINT = 0.1  # Steps that a point of Offense makes on a shot


def shooter(survey: Survey, unit: Unit) -> Cell:
    """To where it has a shot and the enemy cannot get at it."""
    battle, start, danger = survey.battle, unit.cell, survey.danger
    wall = survey.breach_point if "siege" in unit.tags else ""
    if danger[start] and unit.stance != "skirmish" and is_engaged(battle, unit):
        return start
    _, attack = survey.shots[unit.id] = best_attack(survey, unit)
    may_stay = attack and start not in survey.burning and start not in survey.lanes
    safe = not danger[start] or survey.shelter[start] >= STRONG_COVER
    if attack and may_stay and safe and (not wall or attack.target == wall):
        return start
    ends = footings(survey, unit)
    fear = 0.3 if survey.stalled else 1
    ends = {
        cell: ground - fear * min(danger[cell], 3) if cell in danger else ground
        for cell, ground in ends.items()
    }
    post, safest = post_of(survey, unit), max(ends.values())
    near = (
        ends
        if post is None
        else {cell: ends[cell] for cell in those_within(ends, post, GUARD_RANGE, survey.diagonal)}
    )
    for score, cell, target in _shots(survey, unit, near, wall)[:MOST_SIGHT_LINES]:
        if score <= safest + 0.5:
            break
        if not why_not(battle, unit, target, "ranged", cell):
            return cell
    if may_stay and not wall and unit.stance != "skirmish" and unit.id not in survey.precious:
        return start  # better one more shot than to be run down with its back turned
    if (stand := to_a_fire(survey, unit, ends, 0)) is not None:
        return stand
    progress = progress_of(survey, unit, ends)
    return max(ends, key=lambda cell: ends[cell] + 0.3 * progress[cell])


def _shots(
    survey: Survey, unit: Unit, ends: dict[Cell, float], wall: str
) -> list[tuple[float, Cell, Unit | Section]]:
    """Ends and targets in range of each other, best first. Sight is still to be checked."""
    battle, start, cells = survey.battle, unit.cell, attack_range(unit, "ranged")
    if battle.header.weather == "fog" and "indirect" not in unit.tags:
        cells = min(cells, FOG_SIGHT)
    marks: list[tuple[float, Cell, Unit | Section]]
    if wall:
        marks = [(1, cell_at(survey.terrain.middles[wall]), battle.sections[wall])]
    else:
        near = survey.near(start, cells + allowance(battle, unit))
        near.sort(key=lambda enemy: distance(start, enemy.cell) + survey.lots[enemy.cell])
        marks = [(value, e.cell, e) for e in near[:4] if (value := glance(survey, unit, start, e, "ranged"))]
    # In the dark, a shot from close by is the better by as much as the dark takes from it.
    close = DARK_PENALTY.get(battle.header.light, 0) * -PER_POINT * ("darkvision" not in unit.tags)
    ends = (
        {cell: worth + FIGHTING_COVER * survey.shelter[cell] for cell, worth in ends.items()} if marks else {}
    )
    shots = [
        (
            2 + value + ends[cell] + (close and close * (distance(cell, mark) <= SEEN_IN_THE_DARK)),
            cell,
            target,
        )
        for value, mark, target in marks
        for cell in those_within(ends, mark, cells, survey.diagonal)
    ]
    shots.sort(key=itemgetter(0), reverse=True)
    return shots
