"""Where a caster steps out to for a blast, before the rest of the side moves."""

from warboard.geometry.cells import Cell
from warboard.model import Unit
from warboard.rules.position.contact import is_engaged
from warboard.rules.position.passage import allowance
from warboard.tactics import spells, templates
from warboard.tactics.blows import glance
from warboard.tactics.moves import LEAVING_COVER, footings
from warboard.tactics.outlook import STRONG_COVER
from warboard.tactics.survey import Survey

WORTH_A_MOVE = 1.5  # Steps: a caster steps out for no lesser blast


def opening_blast(survey: Survey, unit: Unit, *, may_move: bool) -> templates.Choice:
    """A blast that is worth casting at once, and from where. Its `cast` is None if there is none."""
    battle, start = survey.battle, unit.cell
    if not (blasts := spells.castable(survey, unit, spells.INSTANT)):
        return templates.NOTHING
    may_move = may_move and unit.stance in ("advance", "skirmish")
    span = max(templates.span(survey, spell) for spell in blasts) + allowance(battle, unit) * may_move
    near = survey.near(start, span)
    if not near and not any(templates.tinder_near(survey, spell, start, span) for spell in blasts):
        return templates.NOTHING
    ends = _stands(survey, unit) if may_move and not is_engaged(battle, unit) else {start: 0.0}
    instead = glance(survey, unit, start, near[0], "melee") if near else 0
    to_beat = max(WORTH_A_MOVE, instead) + 2 * spells.saving(unit)
    choice = spells.best_blast(survey, unit, ends, to_beat)
    return choice if choice.value >= to_beat else templates.NOTHING


def _stands(survey: Survey, unit: Unit) -> dict[Cell, float]:
    """What it would give up by casting from each cell. Those that no blast could make up for are left out."""
    start, shelter = unit.cell, survey.shelter
    frail = unit.is_hero and not survey.stalled and len(survey.friends) > 1
    flies = survey.battle.flies(unit)
    fear = 0.01 if flies else 3 if unit.id in survey.precious else 0.9 if frail else 0.1
    cover = LEAVING_COVER * (frail and not flies and shelter[start] >= STRONG_COVER)
    ends, danger, leaving = footings(survey, unit), survey.danger, bool(unit.joined) + 0.1
    for cell, worth in ends.items():
        if cell in danger:
            worth -= fear * (danger[cell] ** 2 if danger[cell] < 6 else 36)
        if cover and shelter[cell] < STRONG_COVER:
            worth -= cover
        ends[cell] = worth if cell == start else worth - leaving
    best = ends[start] = max(ends.values())
    return {cell: worth - best for cell, worth in ends.items() if worth - best > -3 * WORTH_A_MOVE}
