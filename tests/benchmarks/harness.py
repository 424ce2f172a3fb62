"""What every benchmark shares: a row of the table, a timer and a crowded battle."""

import math
import statistics
import time
from importlib import import_module
from typing import NamedTuple

from warboard.geometry.cells import CELL, cell_of
from warboard.model import Battle, Side, TerrainKind, Unit, Zone
from warboard.model.battle import SIDE_COLOURS

ROUNDS = 9  # for a ratio, its two halves are timed by turns, since a machine's speed drifts


class Row(NamedTuple):
    work: str
    target: str
    measured: str
    baseline: str = ""


def measure(topic):
    return list(import_module(f"tests.benchmarks.bench_{topic}").run())


def median_ms(work, times=15):
    """The median time of `work(i)` for i from 0."""
    taken = []
    for i in range(times):
        start = time.perf_counter()
        work(i)
        taken.append(time.perf_counter() - start)
    return statistics.median(taken) * 1000


def crowd(count):
    """Two blocks of spears and bows, four cells apart, with a wood and a hill between them."""
    rows = math.ceil(math.sqrt(count * 9 / 16))
    depth = math.ceil(count / 2 / rows)
    battle = Battle.blank()
    width, height = battle.map.size = ((2 * depth + 8) * CELL, (rows + 4) * CELL)
    battle.insert(TerrainKind(id="woods", cost=2, cover="light"))
    battle.insert(TerrainKind(id="hill", high=True))
    for kind, top in (("woods", 0.1), ("hill", 0.6)):
        corners = ((0.4, top), (0.6, top + 0.05), (0.58, top + 0.25), (0.42, top + 0.2))
        battle.insert(Zone(id=kind, kind=kind, points=tuple((x * width, y * height) for x, y in corners)))
    for index, (name, shape) in enumerate((("Crown", "square"), ("Horde", "round"))):
        battle.insert(Side(id=name.lower(), name=name, colour=SIDE_COLOURS[index], shape=shape))
        for number in range(count // 2):
            rank, row = divmod(number, rows)
            bows = rank % 3 == 2
            battle.insert(
                Unit(
                    id=f"{name.lower()}-{number}",
                    name=f"{'Bows' if bows else 'Spears'} {number + 1}",
                    glyph="bow" if bows else "spear",
                    side=name.lower(),
                    cell=cell_of(depth + 6 + rank if index else depth + 1 - rank, row + 2),
                    mo=7,
                    pd=6,
                    mgd=7,
                    ro=7 if bows else 0,
                    range=200 if bows else 0,
                )
            )
    return battle
