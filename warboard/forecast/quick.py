"""A forecast for a caller that waits for it."""

import time
from collections.abc import Callable

from warboard.forecast.figures import Forecast
from warboard.forecast.workers import RunBatch, WorkerFailed, Workers, usual_jobs
from warboard.model import Battle
from warboard.timeline import Refused

SECONDS = 3
_ENOUGH, _TOO_FEW = 100, 10  # runs
_MOST_UNITS = 200  # a larger battle would finish too few runs in the time


def quick_forecast(
    battle: Battle, *, runs: int | None = None, waiting: Callable[[], object] = lambda: None
) -> Forecast | None:
    """So many runs, or else what a few seconds give. None if that is too few, or it cannot be forecast.

    `waiting` is called many times a second, and may raise to stop it.
    """
    if not runs and len(battle.units) > _MOST_UNITS:
        return None
    start = time.monotonic()

    def has_time(played: int) -> bool:
        """On a busy machine the workers may need most of the time just to start."""
        return time.monotonic() - start < SECONDS * (2 if played < _TOO_FEW else 1)

    try:
        batch = RunBatch(battle, battle.header.seed, runs or _ENOUGH)
        with Workers(min(usual_jobs(), batch.runs)) as workers:
            workers.submit(batch)
            while not batch.done and (runs or has_time(batch.forecast.runs)):
                workers.poll(0.03)
                waiting()
    except (Refused, WorkerFailed):
        return None
    return batch.forecast if runs or batch.forecast.runs >= _TOO_FEW else None
