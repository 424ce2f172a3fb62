"""Choosing a plain attack. The estimate here only ranks the choices; the rules decide each one."""

from operator import itemgetter

from warboard.geometry.cells import AROUND, STRIDE, Cell
from warboard.model import Unit
from warboard.rules.combat.modifiers import FLANK
from warboard.rules.combat.targeting import attack_range, breaks_walls, exposed, why_not, why_unarmed
from warboard.rules.commands.unit import Attack
from warboard.tactics.estimate import battering, foresee, promise, strike_from
from warboard.tactics.fields import NO_WAY
from warboard.tactics.roles import is_siege_train
from warboard.tactics.survey import Survey

_WAYS = {x + y * STRIDE: (x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y}
# For each side of a target, the sides that are more than 90 degrees round from it.
_ACROSS = {
    way: [other for other, (u, v) in _WAYS.items() if x * u + y * v < 0] for way, (x, y) in _WAYS.items()
}


def blow(survey: Survey, unit: Unit, cell: Cell, target: Unit, using: str, *, bonus: int = 0) -> float:
    """About what a plain attack from a cell would be worth."""
    terms = foresee(survey.battle, strike_from(unit, cell, target, using))
    return promise(terms, bonus) * survey.prize[target.id]


def melee_blow(survey: Survey, unit: Unit, cell: Cell, target: Unit) -> float:
    """The same, counting a flank."""
    at, bonus = survey.battle.at, 0
    for way in _ACROSS.get(cell - target.cell, ()):
        others = at.get(target.cell + way)
        if others and others[0] is not unit and others[0].side not in survey.foes:
            bonus = FLANK
            break
    return blow(survey, unit, cell, target, "melee", bonus=bonus)


def adjacent_enemies(survey: Survey, cell: Cell) -> list[Unit]:
    """As they stand now, since a move may just have found an ambush."""
    battle, at, foes = survey.battle, survey.battle.at, survey.foes
    return [
        other
        for way in AROUND
        if cell + way in at
        for other in at[cell + way]
        if other.side in foes and not other.hidden and (not other.joined or exposed(battle, other) is other)
    ]


def best_attack(survey: Survey, unit: Unit) -> tuple[float, Attack | None]:
    """The best attack that the rules allow from where it stands, and its worth."""
    battle, cell = survey.battle, unit.cell
    beside = adjacent_enemies(survey, cell)
    if not (beside or unit.ro or unit.mgo or survey.walls or "reach" in unit.tags):
        return 0, None
    options = [(melee_blow(survey, unit, cell, enemy), enemy, "melee") for enemy in beside]
    if "reach" in unit.tags:
        over = (survey.enemy_at.get(cell + 2 * way) for way in AROUND if cell + way in battle.at)
        options += [
            (blow(survey, unit, cell, e, "melee"), e, "melee") for e in over if e and e.fate == "fighting"
        ]
    for using, rating in (("ranged", unit.ro), ("magic", unit.mgo)):
        if rating and not why_unarmed(battle, unit, using):
            near = survey.near(cell, attack_range(unit, using) + survey.terrain.heights.get(cell, 0))
            options += [(blow(survey, unit, cell, enemy, using), enemy, using) for enemy in near]
    best: tuple[float, Attack | None] = _best_battering(survey, unit) if survey.walls else (0, None)
    if len(options) > 1:
        # Of equal targets, the one whose lot is drawn.
        options = [
            (value and value + survey.lots[enemy.cell], enemy, using) for value, enemy, using in options
        ]
        options.sort(key=itemgetter(0), reverse=True)
    for value, enemy, using in options:
        if value <= best[0]:
            break
        if not why_not(battle, unit, enemy, using):
            return value, Attack(unit.id, enemy.id, using)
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
    able = breaks_walls(unit)
    if not walls or not (able or unit.cell in survey.terrain.walled) or survey.is_garrison(unit):
        return best
    steps = survey.terrain.steps(unit.cell).values()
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
        for using in ("melee", "ranged"):
            value = battering(battle, unit, section, using) * weight * (1 + section.lost / section.steps)
            if value > best[0] and walls.is_hostile(id_) and not why_not(battle, unit, section, using):
                best = value, Attack(unit.id, id_, using)
    return best
