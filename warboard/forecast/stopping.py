"""Playing only as many runs as the answer needs.

The question is asked between rounds, with every run in, so the number played depends on the seed alone.
"""

from collections.abc import Sequence

from warboard.forecast.figures import Estimate, Forecast, gain
from warboard.forecast.workers import RunBatch

ROUND = 50  # runs
MOST_UNASKED = 1000
CLOSE_ENOUGH = 0.05  # half the width of an interval


def is_clear(forecasts: Sequence[Forecast]) -> bool:
    """Whether every chance is known closely, and every difference from the first closely or surely."""
    first, *others = forecasts
    chances = (forecast.wins(side) for forecast in forecasts for side in forecast.position.sides)
    gains = (gain(first, other, side) for other in others for side in first.position.sides)
    return all(map(_is_close, chances)) and all(_is_close(g) or g.low > 0 or g.high < 0 for g in gains)


def add_round(batches: Sequence[RunBatch]) -> bool:
    """Once all the batches are done, ask each for another round if one is needed. True if it was."""
    if batches[0].runs >= MOST_UNASKED or is_clear([batch.forecast for batch in batches]):
        return False
    for batch in batches:
        batch.runs += ROUND
    return True


def _is_close(estimate: Estimate) -> bool:
    return estimate.high - estimate.low <= 2 * CLOSE_ENOUGH
