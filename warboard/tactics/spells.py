"""Choosing a spell, and whom to cast it on. Values are in Steps, as those of plain attacks are."""

from collections.abc import Mapping
from operator import itemgetter

from warboard.geometry.cells import (
    Cell,
    Point,
    cell_at,
    centre,
    distance,
    range_in_cells,
    those_within,
)
from warboard.geometry.templates import bearing
from warboard.model import Effect, Spell, Unit
from warboard.rules.commands.unit import Cast
from warboard.rules.magic.aiming import aim, why_not_cast, why_not_on
from warboard.rules.status import effects_on, steps_left, units_within
from warboard.tactics.estimate import blasting
from warboard.tactics.roles import punch
from warboard.tactics.survey import Survey
from warboard.tactics.templates import NOTHING, Choice, best_template, span, valuer

PER_POINT = 0.28  # of Offense given or taken, over the turns that a spell usually lasts
PLUG = 6  # for a wall across a breach that the enemy is making for
SAVING = 0.5  # Steps that one of a hero's few uses must gain, or it is kept for a better moment
SOON = 6  # cells: so near an enemy, a unit will be in the fight within a turn or two
INSTANT = ("blast", "fear")
LASTING = ("barrier", "hazard", "obscure", "slow", "buff", "debuff")


def castable(survey: Survey, caster: Unit, effects: tuple[str, ...]) -> list[Spell]:
    battle = survey.battle
    return [
        spell
        for id_ in caster.spells
        if (spell := battle.spells[id_]).effect in effects and not why_not_cast(battle, caster, spell)
    ]


def best_blast(survey: Survey, caster: Unit, ends: Mapping[Cell, float], to_beat: float) -> Choice:
    """The best blast or fear from any of some cells, each of which adds its own worth.

    Aims that do not look better than a figure are not tried.
    """
    best = NOTHING
    for spell in castable(survey, caster, INSTANT):
        if spell.shape != "units":
            choice = best_template(survey, caster, spell, ends, max(to_beat, best.value))
            best = choice if choice.value > best.value else best
    return best


def plug(survey: Survey, caster: Unit) -> Choice:
    """A spell wall across a breach, if it has one to cast and no lasting spell at work."""
    if survey.walls and survey.walls.ours and survey.walls.gaps and not _is_concentrating(survey, caster):
        for spell in castable(survey, caster, LASTING):
            if spell.shape == "wall" and (choice := _plug(survey, caster, spell)).cast:
                return choice
    return NOTHING


def _is_concentrating(survey: Survey, caster: Unit) -> bool:
    return any(e.caster == caster.id and _is_working(survey, e) for e in survey.battle.effects.values())


def best_spell(survey: Survey, caster: Unit, to_beat: float) -> Choice:
    """The best spell from where it stands, if any is worth more than a figure."""
    here = {caster.cell: 0.0}
    to_beat += saving(caster)
    choices = [
        Choice(to_beat, caster.cell, None),
        best_blast(survey, caster, here, to_beat),
        plug(survey, caster),
    ]
    choices += [_on_units(survey, caster, spell) for spell in castable(survey, caster, ("heal",))]
    for spell in castable(survey, caster, INSTANT):
        choices.append(
            _on_units(survey, caster, spell) if spell.shape == "units" else _on_wall(survey, caster, spell)
        )
    if max(choice.value for choice in choices) < 2 and not _is_concentrating(survey, caster):
        for spell in castable(survey, caster, LASTING):
            if spell.shape == "units":
                choices.append(_on_units(survey, caster, spell))
            elif spell.effect == "barrier":
                choices.append(_screen(survey, caster, spell))
            elif spell.effect == "hazard" or (spell.effect == "obscure" and survey.outshot):
                choices.append(best_template(survey, caster, spell, here, to_beat))
    value, cell, cast = max(choices, key=itemgetter(0))
    return Choice(value - saving(caster), cell, cast)


def saving(caster: Unit) -> float:
    """What casting now, and not later, costs a hero whose spells are few."""
    return SAVING if caster.classes and caster.uses is not None else 0


def healing(survey: Survey, unit: Unit, steps: int) -> float:
    """What so many Steps given back are worth: most to one who is down, or nearly."""
    left = steps_left(survey.battle, unit)
    return (min(steps, unit.lost) + (2 if not left else 0.5 * (left == 1))) * survey.prize[unit.id] * 0.9


def _is_working(survey: Survey, effect: Effect) -> bool:
    """Whether a lasting spell still does enough to be kept."""
    if effect.units:
        return any(survey.battle.units[id_].fate == "fighting" for id_ in effect.units)
    cell = cell_at(effect.points[0])
    if effect.effect == "obscure" and those_within(survey.friend_cells, cell, 1, survey.diagonal):
        return True
    return bool(survey.near(cell, 3))


def _bearing_range(unit: Unit) -> int:
    """How near an enemy must be, in cells, for the unit to be fighting while a spell on it lasts."""
    return max(SOON, range_in_cells(unit.range) + 1) if unit.ro else SOON


def _on_units(survey: Survey, caster: Unit, spell: Spell) -> Choice:
    battle, cells = survey.battle, range_in_cells(spell.range)
    strength = PER_POINT * (abs(spell.offense) or abs(spell.quality) / 3)
    if spell.effect == "buff":
        near = [u for u in units_within(battle, caster.cell, cells) if u.side not in survey.foes]
        values = [(strength * punch(u) / 8, u) for u in near if survey.near(u.cell, _bearing_range(u))]
    elif spell.effect == "heal":
        values = [
            (healing(survey, u, spell.steps), u) for u in survey.friends_near(caster.cell, cells) if u.lost
        ]
    elif spell.effect in INSTANT:
        value = valuer(survey, caster, spell)
        values = [(value(enemy), enemy) for enemy in survey.near(caster.cell, cells)]
    else:
        values = [(strength * survey.prize[e.id] * e.steps / 3, e) for e in survey.near(caster.cell, cells)]
    values.sort(key=lambda item: (-item[0] - survey.lots[item[1].cell], item[1].id))
    picked = [
        (worth, unit)
        for worth, unit in values
        if all(effect.name != spell.name for effect in effects_on(battle, unit))
        and not why_not_on(battle, caster, spell, unit)
    ][: spell.targets]
    cast = Cast(caster.id, spell.id, targets=tuple(unit.id for _, unit in picked))
    return Choice(sum(worth for worth, _ in picked), caster.cell, cast) if picked else NOTHING


def _if_harmless(
    survey: Survey, caster: Unit, spell: Spell, value: float, point: Point, angle: float | None
) -> Choice:
    aimed = aim(survey.battle, caster, spell, point, angle)
    burns = spell.effect != "barrier" and any(unit.side not in survey.foes for unit in aimed.caught)
    misses = spell.effect == "blast" and not aimed.sections
    if aimed.refusal or burns or misses:
        return NOTHING
    return Choice(value, caster.cell, Cast(caster.id, spell.id, point, angle))


def _on_wall(survey: Survey, caster: Unit, spell: Spell) -> Choice:
    """A blast at the section that the army is waiting on."""
    if spell.effect != "blast" or not survey.breach_point:
        return NOTHING
    section, point = survey.battle.sections[survey.breach_point], survey.terrain.middles[survey.breach_point]
    value = 1.5 * blasting(survey.battle, caster, spell, section)
    in_reach = value and distance(caster.cell, cell_at(point)) <= span(survey, spell)
    return _if_harmless(survey, caster, spell, value, point, None) if in_reach else NOTHING


def _plug(survey: Survey, caster: Unit, spell: Spell) -> Choice:
    """A spell wall across a breach in the side's own."""
    terrain = survey.terrain
    for section in survey.battle.sections.values():
        if section.gap and survey.walls and section.work in survey.walls.ours:
            point, line = terrain.middles[section.id], terrain.section_points[section.id]
            outside = [e for e in survey.near(cell_at(point), 4) if not survey.walls.guards(e.cell)]
            if len(outside) > 1:
                choice = _if_harmless(survey, caster, spell, PLUG, point, bearing(line[0], line[-1]))
                if choice.cast:
                    return choice
    return NOTHING


def _screen(survey: Survey, caster: Unit, spell: Spell) -> Choice:
    """A spell wall in the face of enemies that are about to fall on a caster who stands alone."""
    near = survey.near(caster.cell, 3)
    if len(near) < 2 or caster.joined or those_within(survey.fray, caster.cell, 2, survey.diagonal):
        return NOTHING
    (x, y), (u, v) = centre(caster.cell), centre(min(near, key=lambda e: distance(caster.cell, e.cell)).cell)
    return _if_harmless(survey, caster, spell, 0.5, ((x + u) / 2, (y + v) / 2), None)
