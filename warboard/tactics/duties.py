"""Telling units off from the line, to guard a leader, escort civilians or fight a fire."""

from warboard.geometry.cells import Cell, distance
from warboard.model import Unit
from warboard.rules.position.passage import allowance
from warboard.tactics.roles import is_siege_train, punch
from warboard.tactics.survey import Survey

TURNS_OFF = 3  # no unit is sent to a duty that is a longer march away
MENACE = 10  # cells: civilians get an escort when an enemy is this near
ONE_BLAZE = 2  # cells: fires this close are one unit's work
AT_HAND = 4  # cells: with no enemy this near, any unit can be spared for a fire


def assign_duties(survey: Survey, units: list[Unit]) -> None:
    """Escorts take up to half of those who are free, and fires half of the rest, or more in a quiet hour."""
    unguarded = [unit for unit in units if survey.precious and _wants_a_bodyguard(survey, unit)]
    if not (unguarded or survey.wards or survey.fires_to_fight):
        return
    free = [
        unit
        for unit in units
        if unit.stance == "advance" and unit.cell not in survey.fray and unit.cell not in survey.to_hold
        if not (unit.is_hero or unit.hidden or is_siege_train(unit) or unit.id in survey.precious)
    ]
    for hero in unguarded:
        sound = [unit for unit in free if unit.mo >= unit.ro and 2 * unit.lost < unit.steps]
        _send(survey, sound, hero.cell)
    spare = (len(free) + 1) // 2
    for _, _, ward in sorted((_gap(survey, ward.cell), ward.id, ward) for ward in survey.wards):
        menace = survey.near(ward.cell, MENACE)
        if survey.is_garrison(ward):
            menace = [enemy for enemy in menace if survey.walls and survey.walls.guards(enemy.cell)]
        if spare and menace and _send(survey, [u for u in free if u.mo >= u.ro], ward.cell):
            spare -= 1
    free = [unit for unit in free if unit.id not in survey.duties]
    spare, fought = len(free) // 2, list[Cell]()
    # The buildings themselves first, then what threatens them.
    for cell in sorted(survey.fires_to_fight, key=lambda cell: (cell not in survey.aims.to_save, cell)):
        if all(distance(cell, other) >= ONE_BLAZE for other in fought):
            hands = [u for u in free if spare > 0 or not survey.near(u.cell, AT_HAND)]
            if _send(survey, hands, cell):
                fought.append(cell)
                spare -= 1


def _wants_a_bodyguard(survey: Survey, unit: Unit) -> bool:
    """Whether it is a hero who must live, with no unit round it that could take it out of harm's way."""
    if not (unit.is_hero and unit.id in survey.precious) or survey.refuge(unit):
        return False
    host = survey.battle.units.get(unit.joined)
    return host is None or host.stance != "advance" or host.cell in survey.fray or 2 * host.lost >= host.steps


def _gap(survey: Survey, cell: Cell) -> int:
    return min((distance(cell, enemy) for enemy in survey.enemy_at), default=0)


def _send(survey: Survey, units: list[Unit], cell: Cell) -> bool:
    """Give the duty to the nearest that has none, and of those as near the weakest. False if none can go."""
    able = [
        (distance(unit.cell, cell), punch(unit), unit.id)
        for unit in units
        if unit.id not in survey.duties
        and distance(unit.cell, cell) <= TURNS_OFF * allowance(survey.battle, unit)
        and (not survey.is_garrison(unit) or (survey.walls and survey.walls.guards(cell)))
    ]
    if able:
        survey.duties[min(able)[2]] = cell
    return bool(able)
