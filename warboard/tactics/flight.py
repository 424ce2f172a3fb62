"""The moves of those who must escape, or get out of a fire."""

from warboard.geometry.cells import (
    Cell,
    distance,
)
from warboard.model import Unit
from warboard.tactics.fields import NO_WAY
from warboard.tactics.moves import FIRE, fighter, footings
from warboard.tactics.roles import shoots
from warboard.tactics.shooters import shooter
from warboard.tactics.survey import Survey


def runaway(survey: Survey, unit: Unit) -> Cell:
    """Towards the place where it escapes, by the safer of two equal ways. With no way there, it fights."""
    refuge = survey.refuge(unit)
    field, danger = survey.field_to(unit, refuge), survey.danger
    if field[unit.cell] >= NO_WAY:
        return shooter(survey, unit) if shoots(unit) else fighter(survey, unit)
    ends = footings(survey, unit)
    return max(ends, key=lambda c: ends[c] + FIRE * (c in refuge) - field[c] - 0.4 * min(danger[c], 3))


def out_of_the_fire(survey: Survey, unit: Unit) -> Cell:
    """The least move that gets a unit which holds its ground out of the flames."""
    ends = footings(survey, unit)
    return max(ends, key=lambda cell: ends[cell] - distance(unit.cell, cell))
