"""Auto-play for the units that a plan has sent at a target, or is holding back."""

from collections.abc import Callable, Collection

from warboard.geometry.cells import Cell, cell_at, distance, those_within
from warboard.model import Section, Unit
from warboard.rules.combat.siegecraft import (
    BESIEGERS_JOBS,
    WallJob,
    calls_for,
    foot_of,
    places_for,
    top_of,
    why_not_work,
)
from warboard.rules.combat.targeting import ATTACKS, attack_range, exposed, why_not
from warboard.rules.commands.siege import WorkOnWall
from warboard.rules.commands.unit import Attack
from warboard.rules.play import Command
from warboard.rules.position.contact import is_engaged
from warboard.rules.position.passage import allowance, carries_ladders, fits_a_ladder, has_tower
from warboard.rules.script.arrows import quarry
from warboard.tactics.blows import best_attack, blow
from warboard.tactics.estimate import battering
from warboard.tactics.fields import NO_WAY
from warboard.tactics.moves import footings
from warboard.tactics.roles import is_siege_train, shoots
from warboard.tactics.survey import Survey
from warboard.tactics.walls import CLOSE, OUT_OF_BOWSHOT

WORTH_BATTERING = 0.25  # Steps a blow: a unit that would do less leaves the wall to others
_WORTH_WAITING = 2  # turns: the foot of the wall is left clear for an engine that is due so soon
_MOST_SIGHT_LINES = 12


def ordered_move(
    survey: Survey, unit: Unit, *, otherwise: Callable[[Survey, Unit], Cell], waiting: bool
) -> Cell:
    """Where its plan wants a unit or, if the plan has no answer, where it would `otherwise` go."""
    cell = _wanted_at(survey, unit, waiting=waiting)
    return otherwise(survey, unit) if cell is None else cell


def _wanted_at(survey: Survey, unit: Unit, *, waiting: bool) -> Cell | None:
    if waiting:
        # Enemies on the far side of a wall are no reason to leave its post.
        inside = survey.walls.behind if survey.walls else None
        met = any(
            inside is None or inside[e.cell] == inside[unit.cell] for e in survey.near(unit.cell, CLOSE)
        )
        return None if met or unit.cell in survey.burning else unit.cell
    target = _target(survey, unit)
    if target is None or unit.route or unit.cell in survey.burning or (unit.is_hero and not shoots(unit)):
        return None
    return _against_wall(survey, unit, target) if isinstance(target, Section) else _hunt(survey, unit, target)


def ordered_action(survey: Survey, unit: Unit) -> Command | None:
    """The blow, or the job at a wall, that its arrow asks of it, if it can be made from where it stands."""
    battle, target = survey.battle, _target(survey, unit)
    if isinstance(target, Section):
        job = _job(survey, unit, target)
        if job and not why_not_work(battle, unit, target, job):
            return WorkOnWall(unit.id, target.id, job)
        worths = {using: _battering(survey, unit, target, using) for using in ("melee", "ranged")}
    elif target and not unit.spells:
        worths = {using: blow(survey, unit, unit.cell, target, using) for using in ATTACKS}
    else:
        return None
    for using in sorted(worths, key=worths.__getitem__, reverse=True):
        if worths[using] and not why_not(battle, unit, target, using):
            return Attack(unit.id, target.id, using)
    return None


def _target(survey: Survey, unit: Unit) -> Unit | Section | None:
    """Its arrow's, unless that is a unit that it cannot see, or a wall that it is past."""
    battle, target = survey.battle, quarry(survey.battle, unit) if unit.arrow else None
    if isinstance(target, Unit):
        return exposed(battle, target) if target.fate == "fighting" and not target.hidden else None
    past = target and survey.walls and survey.walls.behind[unit.cell] == target.work
    return None if target is None or (past and unit.cell not in foot_of(battle, target)) else target


def _job(survey: Survey, unit: Unit, wall: Section) -> WallJob | None:
    return next((job for job in BESIEGERS_JOBS if calls_for(survey.battle, unit, wall, job)), None)


def _battering(survey: Survey, unit: Unit, wall: Section, using: str) -> float:
    steps = battering(survey.battle, unit, wall, using)
    return steps if is_siege_train(unit) or (steps >= WORTH_BATTERING and not shoots(unit)) else 0


def _approach(survey: Survey, unit: Unit, goals: Collection[Cell], *, short: float = 0) -> Cell | None:
    """The end of its move that is nearest to so many cells short of the goals; None if there is no way."""
    if not short and unit.cell in goals:
        return unit.cell
    way = survey.field_to(unit, frozenset(goals))
    if way[unit.cell] >= NO_WAY:
        return None
    ends = footings(survey, unit)
    return max(ends, key=lambda cell: ends[cell] - abs(way[cell] - short) - 2 * bool(short and not way[cell]))


def _firing_place(survey: Survey, unit: Unit, mark: Cell, can_hit: Callable[[Cell], bool]) -> Cell | None:
    """Its own cell if it has the shot, or else the safest that it can move to which has."""
    if can_hit(unit.cell):
        return unit.cell
    ends = footings(survey, unit)
    near = list(those_within(ends, mark, attack_range(unit, "ranged") + 1, survey.diagonal))
    near.sort(key=lambda cell: survey.danger.get(cell, 0) - ends[cell] - 0.1 * distance(cell, mark))
    return next(filter(can_hit, near[:_MOST_SIGHT_LINES]), None)


def _hunt(survey: Survey, unit: Unit, enemy: Unit) -> Cell | None:
    battle, using = survey.battle, "ranged" if shoots(unit) else "melee"
    if is_engaged(battle, unit):
        return None

    def can_hit(cell: Cell) -> bool:
        return not why_not(battle, unit, enemy, using, cell)

    found = _firing_place(survey, unit, enemy.cell, can_hit)
    return _approach(survey, unit, (enemy.cell,)) if found is None else found


def _against_wall(survey: Survey, unit: Unit, wall: Section) -> Cell | None:
    """Engines bombard; rams, towers, sappers and ladders go up to it; the rest wait for a way in."""
    battle, foot = survey.battle, foot_of(survey.battle, wall)
    if not survey.walls or not foot or (battle.flies(unit) and not _battering(survey, unit, wall, "melee")):
        return None
    if _battering(survey, unit, wall, "ranged") and shoots(unit):
        middle = cell_at(battle.terrain.middles[wall.id])
        found = _firing_place(survey, unit, middle, lambda c: not why_not(battle, unit, wall, "ranged", c))
        return _approach(survey, unit, foot, short=CLOSE) if found is None else found
    if job := _job(survey, unit, wall):
        return _approach(survey, unit, places_for(battle, wall, job))
    if "siege-tower" in unit.tags or (is_siege_train(unit) and not shoots(unit)):
        return _approach(survey, unit, foot)
    if _can_cross(survey, unit, wall) and not shoots(unit):
        return None if unit.cell in foot else _approach(survey, unit, foot)
    engine_due = _turns_until_engine(survey, wall)
    waits = engine_due and (engine_due <= _WORTH_WAITING or _is_guarded(survey, wall))
    if _battering(survey, unit, wall, "melee") and (unit.is_huge or not waits):
        return _approach(survey, unit, foot)
    if any(not survey.walls.shields(enemy.cell) for enemy in survey.near(unit.cell, CLOSE)):
        return None  # a sally
    if shoots(unit) or unit.spells:
        return unit.cell if best_attack(survey, unit)[1] else _approach(survey, unit, foot, short=CLOSE)
    fellows = [each for each in survey.friends if each.arrow and quarry(battle, each) is wall]
    if any("ladders" in each.tags for each in fellows) and not wall.gate:
        return _approach(survey, unit, foot, short=CLOSE)
    # Nothing is gained by waiting in bowshot for a ram that is still far off.
    near, here = survey.walls.stand_off(wall.id), survey.field_to(unit, foot)[unit.cell]
    short = min(OUT_OF_BOWSHOT, max(near, here), near + 2 * max(0, engine_due - 1))
    return _approach(survey, unit, foot, short=short)


def _can_cross(survey: Survey, unit: Unit, wall: Section) -> bool:
    battle = survey.battle
    if unit.climb is not None or carries_ladders(battle, unit) or has_tower(battle, unit.side, wall.id):
        return True
    return bool(wall.ladders) and fits_a_ladder(unit)


def _is_guarded(survey: Survey, wall: Section) -> bool:
    """Whether those who went up to it ahead of their engine would be shot, or have oil poured on them."""
    battle, middle = survey.battle, cell_at(survey.terrain.middles[wall.id])
    if any(shoots(e) and distance(e.cell, middle) <= attack_range(e, "ranged") for e in survey.enemies):
        return True
    hands = survey.near(middle, CLOSE + 1) if battle.dials.siege_craft and wall.gate and wall.oil else ()
    return any(enemy.stance != "hold" or enemy.cell in top_of(battle, wall) for enemy in hands)


def _turns_until_engine(survey: Survey, wall: Section) -> float:
    """The march of the first ram or tower that is bound for the wall; 0 if one is there, or there is none."""
    battle, foot = survey.battle, foot_of(survey.battle, wall)
    train = [
        u
        for u in survey.friends
        if u.arrow and is_siege_train(u) and not shoots(u) and quarry(battle, u) is wall
    ]
    return min((survey.field_to(u, foot)[u.cell] / max(1, allowance(battle, u)) for u in train), default=0)
