"""Whether `advise` puts a plainly weak place first, and how long it takes on the keep."""

import time

from tests.benchmarks.harness import Row
from tests.forecast.weak_places import KINDS, weak_siege
from warboard import files
from warboard.forecast.weak_points import WeakPointSearch
from warboard.forecast.workers import Workers

MAPS = 10  # of each kind


def searched(battle, side, workers):
    """The finished search, and the seconds to its first ranking and to its end."""
    start, first, search = time.perf_counter(), 0, WeakPointSearch(battle, side, seed=1)
    while not search.done:
        search.advance(workers)
        workers.poll(0.02)
        first = first or search.has_ranking * (time.perf_counter() - start)
    return search, first, time.perf_counter() - start


def run():
    with Workers(2) as workers:
        keep, first, last = searched(files.load("greywater-keep").battle, "horde", workers)
        found = dict.fromkeys(KINDS, 0)
        for kind in KINDS:
            for game, weak in (weak_siege(kind, seed) for seed in range(MAPS)):
                found[kind] += searched(game.battle, "red", workers)[0].best()[0].section == weak
    return [
        Row(
            "advise, the keep, on 2 workers",
            "first ranking within 10 s, the last within 60",
            f"{first:.1f} s and {last:.1f} s; {len(keep.assaults)} places in {keep.runs} runs",
        ),
        Row(
            f"advise, {MAPS * len(KINDS)} generated maps with one weak place",
            "it is first nine times in ten",
            f"first in {sum(found.values())}",
            "; ".join(f"{kind}: {count} of {MAPS}" for kind, count in found.items()),
        ),
    ]
