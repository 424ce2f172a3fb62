"""Where to aim a spell's template: stencils rank many aims, and the best few are put to the rules."""

from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import NamedTuple

from warboard.geometry.cells import (
    CELL,
    Cell,
    Point,
    distance,
    range_in_cells,
    those_within,
)
from warboard.geometry.templates import cells_sharing
from warboard.model import Spell, Unit
from warboard.rules.combat.reactions import ready_reaction
from warboard.rules.commands.unit import Cast
from warboard.rules.magic.aiming import FROM_THE_CASTER, aim, spell_strike, yards
from warboard.rules.position.flames import can_burn, catch_chance, may_catch
from warboard.rules.position.sight import sight_blocker
from warboard.rules.status import units_within
from warboard.rules.turn.morale import checks_morale
from warboard.tactics import stencils
from warboard.tactics.blows import glance_at
from warboard.tactics.estimate import foresee, promise
from warboard.tactics.fires import burning_worth
from warboard.tactics.land import MOST_LOT, LazyTable
from warboard.tactics.roles import shoots
from warboard.tactics.survey import Survey

FRIENDLY_FIRE = 2  # a friend's Step weighs so many of the enemy's
TRIED = 4  # of the best-looking aims, against the rules
MOST_LAID = 2  # of those in sight, whose templates are laid
MOST_MARKS = 8  # of the nearest enemies, that a template is aimed among
CLEARLY = 1.25  # times better that an aim must look, to be tried when a fair one is in hand


class Choice(NamedTuple):
    value: float
    cell: Cell  # to cast it from
    cast: Cast | None


NOTHING = Choice(0, 0, None)
Aims = list[tuple[float, Cell, Point, float | None]]  # (value, the caster's cell, the point, the angle)


def span(survey: Survey, spell: Spell) -> int:
    """The farthest that it could catch anyone, in cells."""
    size = 0 if spell.shape == "units" else int(yards(survey.battle, spell.size) / CELL + 1)
    return (
        size + (spell.shape == "cone")
        if spell.shape in FROM_THE_CASTER
        else range_in_cells(spell.range) + size
    )


def valuer(survey: Survey, caster: Unit, spell: Spell, *, roughly: bool = False) -> Callable[[Unit], float]:
    """What catching each unit is worth; `roughly` will do for ranking aims."""
    battle, foes = survey.battle, survey.foes
    spares = spell.effect == "blast" and not spell.breath and ready_reaction(battle, caster, "spare")

    def value(unit: Unit) -> float:
        enemy = unit.side in foes
        if (unit.hidden if enemy else spares) or (unit.airborne and spell.effect == "hazard"):
            return 0
        if spell.effect == "obscure":
            if enemy or shoots(unit):
                return 0.3 * shoots(unit) * (1 if enemy else -2)
            return 0.15 * any(shoots(other) for other in survey.near(unit.cell, 8))
        if spell.effect == "fear":
            harm = 0.8 * survey.prize[unit.id] * checks_morale(battle, unit)
        elif roughly and not (unit.immune or unit.resistant or unit.vulnerable or unit.id in survey.unusual):
            harm = glance_at(survey, caster.cell, unit, "magic", caster.mgo)
        else:
            harm = promise(foresee(battle, spell_strike(caster, spell, unit))) * survey.prize[unit.id]
        return harm if enemy else -FRIENDLY_FIRE * harm * (10 if "pc" in unit.tags or unit is caster else 1)

    return value


def _at_stake(survey: Survey, spell: Spell, start: Cell, cells: int) -> list[Unit]:
    """The nearest enemies within so many cells, and the friends who could be caught with one of them."""
    battle = survey.battle
    if spell.effect == "obscure":
        return units_within(battle, start, cells)
    enemies = those_within(survey.enemy_at, start, cells, survey.diagonal)
    if len(enemies) > MOST_MARKS:
        enemies = sorted(enemies, key=lambda cell: distance(start, cell) + survey.lots[cell])[:MOST_MARKS]
    if spell.shape in FROM_THE_CASTER:
        near = those_within(
            battle.at, start, max(distance(start, cell) for cell in (start, *enemies)) + 1, 1.5
        )
    else:
        across = int(2 * yards(battle, spell.size) / CELL) + 1
        near = sorted({c for cell in enemies for c in those_within(battle.at, cell, across, 1)})
    return [unit for cell in near for unit in battle.at[cell]]


def _kindles(spell: Spell) -> bool:
    return spell.damage == "fire" and spell.effect in ("blast", "hazard") and spell.shape != "units"


def tinder_near(survey: Survey, spell: Spell, cell: Cell, cells: int) -> list[Cell]:
    """The buildings so near that the side would like to burn, if this spell could light them."""
    return (
        those_within(survey.tinder, cell, cells, survey.diagonal) if survey.tinder and _kindles(spell) else []
    )


def _roofs(survey: Survey, spell: Spell, start: Cell, cells: int, tinder: list[Cell]) -> dict[Cell, float]:
    """What covering each building with a spell is worth, for the fire that it may start."""
    battle, to_save = survey.battle, survey.aims.to_spare.union(survey.aims.to_save)
    kept = those_within(to_save, start, cells, survey.diagonal) if to_save and _kindles(spell) else []
    cells_at_stake = (cell for cell in (*tinder, *kept) if can_burn(battle, cell))
    return {cell: catch_chance(battle) * burning_worth(survey, cell) for cell in cells_at_stake}


def best_template(
    survey: Survey, caster: Unit, spell: Spell, ends: Mapping[Cell, float], to_beat: float = 0
) -> Choice:
    battle, start = survey.battle, caster.cell
    cells = span(survey, spell) + max([distance(start, end) for end in ends])
    tinder = tinder_near(survey, spell, start, cells)
    if spell.effect != "obscure" and not tinder and not survey.near(start, cells):
        return NOTHING
    rough, value = valuer(survey, caster, spell, roughly=True), valuer(survey, caster, spell)
    roofs = _roofs(survey, spell, start, cells, tinder)
    values = dict(roofs)
    for unit in _at_stake(survey, spell, start, cells):
        if unit is not caster:
            values[unit.cell] = values.get(unit.cell, 0) + rough(unit)
    gains, needed = sorted([v for v in values.values() if v > 0], reverse=True), to_beat - max(ends.values())
    if (
        sum(gains[: stencils.most_caught(spell.shape, yards(battle, spell.size), yards(battle, spell.width))])
        <= needed
    ):
        return NOTHING
    rank = _thrown_aims if spell.shape in FROM_THE_CASTER else _placed_aims
    best, flies, laid = NOTHING, battle.flies(caster), 0
    weighed = LazyTable[str, float](lambda id_: value(battle.units[id_]))
    for hoped, cell, point, angle in rank(survey, spell, values, ends, max(0, needed - MOST_LOT)):
        if laid == MOST_LAID or hoped <= max(to_beat, best.value * CLEARLY + 0.02):
            break
        if not (flies or spell.shape in FROM_THE_CASTER or _may_see(survey, cell, point)):
            continue
        ghost = caster if cell == start else caster.copy(cell=cell, airborne=flies)
        aimed = aim(battle, ghost, spell, point, angle, walls=bool(survey.walls and survey.walls.ours))
        if not aimed.refusal:
            laid += 1
            total = sum([weighed[unit.id] for unit in aimed.caught if unit is not caster])
            if roofs:
                lit = may_catch(battle, aimed.origin, aimed.points, from_the_air=aimed.from_the_air)
                total += sum(roofs.get(each, 0) for each in lit)
            if survey.walls:
                total -= sum(section.work in survey.walls.ours for section in aimed.sections)
            if total > 0 and total + ends[cell] > best.value:
                best = Choice(total + ends[cell], cell, Cast(caster.id, spell.id, point, angle))
    return best


def _may_see(survey: Survey, cell: Cell, point: Point) -> bool:
    """Whether a point may be in sight: far quicker to ask than to lay a template there."""
    battle = survey.battle
    return any(
        not sight_blocker(battle, cell, other, other in survey.enemy_at and survey.enemy_at[other].airborne)
        for other in cells_sharing(point)
        if survey.terrain.holds(other)
    )


def _thrown_aims(
    survey: Survey, spell: Spell, values: Mapping[Cell, float], ends: Mapping[Cell, float], least: float
) -> Aims:
    battle = survey.battle
    form = spell.shape, yards(battle, spell.size), yards(battle, spell.width)
    shapes, over = stencils.thrown(*form), stencils.thrown_over(*form)
    totals: dict[tuple[Cell, int], float] = {}
    for other, value in values.items():
        stands = ends if len(ends) < len(over) else [other - offset for offset in over]
        for cell in [cell for cell in stands if cell in ends and other - cell in over]:
            for index in over[other - cell]:
                totals[cell, index] = totals.get((cell, index), 0) + value
    ranked = [(total + ends[cell], cell, index) for (cell, index), total in totals.items() if total > least]
    ranked.sort(key=itemgetter(0), reverse=True)
    # Only those that their lots could bring among the best need them.
    close = ranked[min(TRIED, len(ranked)) - 1][0] - MOST_LOT if ranked else 0
    drawn = [(worth + survey.lots[cell + i * i], cell, i) for worth, cell, i in ranked if worth >= close]
    return [(value, cell, shapes[i].point(cell), None) for value, cell, i in sorted(drawn)[: -TRIED - 1 : -1]]


def _placed_aims(
    survey: Survey, spell: Spell, values: Mapping[Cell, float], ends: Mapping[Cell, float], least: float
) -> Aims:
    cells = range_in_cells(spell.range)
    shapes = stencils.placed(spell.shape, yards(survey.battle, spell.size))
    totals = [
        (total + survey.lots[anchor], anchor, s)
        for total, anchor, s in stencils.totals(shapes, values, least)
    ]
    totals.sort(key=itemgetter(0), reverse=True)
    stands = sorted(zip(ends.values(), ends, strict=True), reverse=True)
    aims: Aims = []
    for total, anchor, stencil in totals:
        in_range = stencils.aimed_from(stencil.touching, cells, survey.diagonal)
        for ground, cell in stands:
            if cell - anchor in in_range and (
                cell - anchor not in stencil.caught or spell.effect == "obscure"
            ):
                aims.append((total + ground, cell, stencil.point(anchor), stencil.angle))
                break
        if len(aims) == (2 * TRIED if len(ends) > 1 else TRIED):
            break
    return sorted(aims, key=itemgetter(0), reverse=True)[:TRIED]
