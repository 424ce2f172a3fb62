"""Choosing a plain attack. The estimate here only ranks the choices; the rules decide each one."""

from operator import itemgetter

from warboard.geometry.cells import AROUND, STRIDE, Cell, around
from warboard.model import Unit
from warboard.rules.combat.modifiers import FLANK
from warboard.rules.combat.targeting import (
    attack_range,
    breaks_walls,
    exposed,
    plain_strike,
    why_not,
    why_unarmed,
)
from warboard.rules.commands.unit import Attack
from warboard.rules.status import COVER_BONUS, WORK_BONUS
from warboard.rules.turn.morale import SHAKING_LOSS
from warboard.tactics.estimate import battering, foresee, plain_promise, promise, strike_from
from warboard.tactics.fields import NO_WAY
from warboard.tactics.land import MOST_LOT
from warboard.tactics.roles import is_siege_train
from warboard.tactics.survey import Survey

REELING = 1.3
_MOST_WEIGHED = 3  # of the best-looking attacks, in full
_WAYS = {x + y * STRIDE: (x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y}
# For each side of a target, the sides that are more than 90 degrees round from it.
_ACROSS = {
    way: [other for other, (u, v) in _WAYS.items() if x * u + y * v < 0] for way, (x, y) in _WAYS.items()
}


def blow(survey: Survey, unit: Unit, cell: Cell, target: Unit, using: str, *, bonus: int = 0) -> float:
    """About what a plain attack from a cell would be worth."""
    battle = survey.battle
    strike = (
        plain_strike(battle, unit, target, using)
        if cell == unit.cell
        else strike_from(unit, cell, target, using)
    )
    return promise(foresee(battle, strike), bonus) * _prize(survey, target)


def _prize(survey: Survey, target: Unit) -> float:
    """One more Step in the same turn makes a unit check its morale."""
    reeling = target.lost_now == SHAKING_LOSS - 1 and target.steps - target.lost > 1
    return survey.prize[target.id] * (REELING if reeling and "fearless" not in target.tags else 1)


def glance(survey: Survey, unit: Unit, cell: Cell, target: Unit, using: str, *, bonus: int = 0) -> float:
    """The same from ratings and cover alone, to rank many choices. An unusual target is weighed in full."""
    if target.immune or target.resistant or target.vulnerable or target.id in survey.unusual:
        return blow(survey, unit, cell, target, using, bonus=bonus)
    rating = unit.mo if using == "melee" else unit.ro if using == "ranged" else unit.mgo
    return glance_at(survey, cell, target, using, rating + bonus)


def glance_at(survey: Survey, cell: Cell, target: Unit, using: str, offense: int) -> float:
    """The worth of a strike with this Offense on a target that has only its rating and its cover."""
    cover, parapet = 0 if target.airborne else survey.shelter[target.cell], False
    if cover and target.cell in survey.terrain.along:
        works = survey.is_screened(target.cell, cell)
        parapet = works and using == "ranged" and cover == WORK_BONUS["wall"][0]
        cover = cover if works else COVER_BONUS[survey.terrain.plot(target.cell).cover]
    elif cover == COVER_BONUS["light"] and using == "melee":
        cover = 0
    edge = offense - 10 - cover - (target.mgd if using == "magic" else target.pd)
    left = target.steps - target.lost
    prize = _prize(survey, target) if target.lost_now else survey.prize[target.id]
    return plain_promise(edge, left if left > 1 else 1, parapet) * prize


def flanking(survey: Survey, unit: Unit, cell: Cell, target: Unit) -> int:
    """What a friend on the target's far side would add to a blow from a cell."""
    at = survey.battle.at
    for way in _ACROSS.get(cell - target.cell, ()):
        others = at.get(target.cell + way)
        if others and others[0] is not unit and others[0].side not in survey.foes:
            return FLANK
    return 0


def melee_blow(survey: Survey, unit: Unit, cell: Cell, target: Unit) -> float:
    """A glance at a blow from a cell, counting a flank."""
    return glance(survey, unit, cell, target, "melee", bonus=flanking(survey, unit, cell, target))


def adjacent_enemies(survey: Survey, cell: Cell) -> list[Unit]:
    """As they stand now, since a move may just have found an ambush."""
    battle, held = survey.battle, survey.battle.foe_cells(survey.side)
    if held.isdisjoint(around(cell)):
        return []
    return [
        other
        for beside in around(cell)
        if beside in held
        for other in battle.at[beside]
        if other.side in survey.foes and not other.hidden
        if not other.joined or exposed(battle, other) is other
    ]


def best_attack(survey: Survey, unit: Unit) -> tuple[float, Attack | None]:
    """The best attack that the rules allow from where it stands, and its worth."""
    battle, cell = survey.battle, unit.cell
    beside = adjacent_enemies(survey, cell)
    by_a_wall = survey.walls and (cell in survey.walls.by_gates or breaks_walls(unit))
    if not (beside or unit.ro or unit.mgo or by_a_wall or "reach" in unit.tags):
        return 0, None
    lots = survey.lots  # of equal targets, the one whose lot is drawn
    options = [(melee_blow(survey, unit, cell, e) + lots[e.cell], e, "melee") for e in beside]
    for way in AROUND if "reach" in unit.tags else ():
        if (e := survey.enemy_at.get(cell + 2 * way)) and cell + way in battle.at and e.fate == "fighting":
            options.append((glance(survey, unit, cell, e, "melee") + lots[e.cell], e, "melee"))
    for using, rating in (("ranged", unit.ro), ("magic", unit.mgo)):
        if rating and not (beside and why_unarmed(battle, unit, using)):
            near = survey.near(cell, attack_range(unit, using) + survey.terrain.heights.get(cell, 0))
            options += [(glance(survey, unit, cell, e, using) + lots[e.cell], e, using) for e in near]
    best: tuple[float, Attack | None] = _best_battering(survey, unit) if by_a_wall else (0, None)
    options.sort(key=itemgetter(0), reverse=True)
    weighed = 0
    for hoped, enemy, using in options:
        if hoped <= best[0] + MOST_LOT * bool(best[1]) or (
            weighed >= _MOST_WEIGHED and (best[1] or hoped <= MOST_LOT)
        ):
            break
        if not why_not(battle, unit, enemy, using):
            # With no rival, or nothing that the glance could have missed, there is no need to weigh it.
            sure = len(options) == 1 or not (enemy.tags or survey.is_murky)
            if sure and hoped > MOST_LOT and not (unit.spells or unit.exploits or best[1]):
                return hoped, Attack(unit.id, enemy.id, using)
            weighed += 1
            bonus = flanking(survey, unit, cell, enemy) if using == "melee" else 0
            if (value := blow(survey, unit, cell, enemy, using, bonus=bonus)) > best[0]:
                best = value, Attack(unit.id, enemy.id, using)
    return best


def clearing_the_way(survey: Survey, unit: Unit) -> Attack | None:
    """A blow at civilians who will not move, and behind whom the whole army has come to a stand."""
    if unit.origin is not None or unit.stance != "advance" or not survey.bystanders:
        return None
    for other in adjacent_enemies(survey, unit.cell):
        if other.is_civilian and other.origin is None and survey.stalled:
            field = survey.field(unit)
            if field[other.cell] < field[unit.cell] < NO_WAY and not why_not(
                survey.battle, unit, other, "melee"
            ):
                return Attack(unit.id, other.id, "melee")
    return None


def _best_battering(survey: Survey, unit: Unit) -> tuple[float, Attack | None]:
    battle, walls = survey.battle, survey.walls
    best: tuple[float, Attack | None] = (0, None)
    at_the_foot = unit.cell in survey.terrain.walled
    if not walls or not (at_the_foot or (unit.ro and breaks_walls(unit))) or survey.is_garrison(unit):
        return best
    if not at_the_foot and walls.is_breached and not survey.breach_point:
        return best  # the army has its way in
    steps = survey.terrain.steps(unit.cell).values() if at_the_foot else ()
    # A wall that is in nobody's way is still worth a blow from a unit that has nothing else to do.
    urges = {id_: 0.1 for step in steps for c in step.works for id_ in (*c.sections, *c.keys)}
    urge = 4 if is_siege_train(unit) else 1.6
    if ahead := survey.field(unit).wall_ahead(unit.cell):
        urges[ahead[0]] = 4 if survey.wall_to_break(unit) else urge
    if survey.breach_point:
        urges[survey.breach_point] = (
            3 * urge if is_siege_train(unit) else max(urge, urges.get(survey.breach_point, 0))
        )
    for id_, weight in urges.items():
        section = battle.sections[id_]
        for using, may in (("melee", unit.cell in survey.terrain.beside[id_]), ("ranged", unit.ro)):
            if may and walls.is_hostile(id_):
                value = battering(battle, unit, section, using) * weight * (1 + section.lost / section.steps)
                if value > best[0] and not why_not(battle, unit, section, using):
                    best = value, Attack(unit.id, id_, using)
    return best
