"""Keeping the line together until the fight begins, so that it is not beaten a piece at a time."""

from warboard.geometry.cells import Cell, cell_of, distance, those_within
from warboard.model import Unit
from warboard.rules.position.passage import allowance
from warboard.tactics.land import LazyTable
from warboard.tactics.outlook import middle_of
from warboard.tactics.survey import Survey

NEIGHBOURS = 7  # cells within which friends count as one body, so that a long line stays a line
IN_RANK = 2  # cells from their middle
STRAGGLING = 0.5  # cells of progress, for each one beyond that
CLOSE_AT_HAND = 16  # cells: an enemy who is coming from no farther off is waited for
WAITING = 0.2  # what a cell of progress then counts
_ANYWHERE = cell_of(400, 400)  # far from every edge
# What a cell costs, by its offset from the middle.
_STRAYING = LazyTable[int, float](
    lambda offset: STRAGGLING * max(IN_RANK, distance(_ANYWHERE, _ANYWHERE + offset))
)


def in_ranks(survey: Survey, unit: Unit, progress: dict[Cell, float]) -> dict[Cell, float]:
    """What each end is worth to a unit that keeps step with its neighbours, and lets the enemy come."""
    if _lets_him_come(survey, unit):
        worth = {cell: WAITING * gain for cell, gain in progress.items()}
    else:
        pace = survey.pace
        worth = {cell: gain if gain < pace else pace for cell, gain in progress.items()}
    if survey.fears_blasts:
        return worth
    middle = _middle_for(survey, unit)
    return {cell: gain - _STRAYING[cell - middle] for cell, gain in worth.items()}


def stands_ready(survey: Survey, unit: Unit) -> bool:
    """Whether it is in its place already, with the enemy coming and not yet in reach."""
    start = unit.cell
    return (
        _lets_him_come(survey, unit)
        and start not in survey.danger
        and (survey.fears_blasts or distance(start, _middle_for(survey, unit)) <= IN_RANK)
        and not survey.near(start, allowance(survey.battle, unit) + 2)
    )


def _lets_him_come(survey: Survey, unit: Unit) -> bool:
    return survey.enemy_presses_on and survey.field(unit)[unit.cell] <= CLOSE_AT_HAND


def _middle_for(survey: Survey, unit: Unit) -> Cell:
    return middle_of(those_within(survey.friend_cells, unit.cell, NEIGHBOURS, survey.diagonal) or [unit.cell])
