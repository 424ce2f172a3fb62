"""The forecast of the field battle, from starting the workers to the last run."""

import time

from tests.benchmarks.harness import Row
from warboard import files
from warboard.forecast.workers import RunBatch, Workers


def timed(name, runs, jobs):
    """Seconds to the first figures and to the last, and the forecast."""
    battle, start, first = files.load(name).battle, time.perf_counter(), None
    with Workers(jobs) as workers:
        batch = workers.submit(RunBatch(battle, 1, runs))
        while not batch.done:
            if workers.poll(1) and first is None:
                first = time.perf_counter() - start
    return first, time.perf_counter() - start, batch.forecast


def run():
    (first, two, forecast), (_, one, alone) = (timed("river-crossing", 1000, jobs) for jobs in (2, 1))
    assert forecast.outcomes == alone.outcomes
    return [
        Row(
            "forecast, the 20-a-side field battle, 1,000 runs on 2 workers",
            "30 s, first figures within 2 s",
            f"{two:.1f} s, first figures at {first:.1f} s; {forecast.attacks / two:,.0f} attacks a second",
            f"one worker: {one:.1f} s; {alone.attacks / one:,.0f} attacks a second",
        )
    ]
