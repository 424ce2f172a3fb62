"""Two hundred runs of every ready battle. A refused command or any other error stops it."""

import time

from tests.benchmarks.harness import Row
from warboard import files
from warboard.forecast.workers import RunBatch, Workers, usual_jobs

RUNS = 200


def run():
    rows = []
    with Workers(usual_jobs()) as workers:
        for name in (each.id for each in files.bundled() if each.kind == "battle"):
            start, batch = time.perf_counter(), workers.submit(RunBatch(files.load(name).battle, 1, RUNS))
            while not batch.done:
                workers.poll(1)
            forecast = batch.forecast
            wins = ", ".join(
                f"{s.name} {forecast.wins(s.id).share:.0%}" for s in forecast.position.sides.values()
            )
            measured = f"all ended, in {time.perf_counter() - start:.1f} s: {wins}"
            rows.append(Row(f"{RUNS} runs of {name}", "no refusal or error", measured))
    return rows
