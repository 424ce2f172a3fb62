"""Auto-play: how long a side's turn takes, and how well it plays."""

import statistics
import time

from tests.benchmarks.harness import Row, crowd
from tests.tactics.match import match
from warboard.rules.commands.unit import Begin, EndTurn
from warboard.rules.game import Game
from warboard.tactics import choose_commands, ready_units

GOES = 6  # three turns: the approach, the clash and the melee


def goes(per_side):
    """Milliseconds for each side's go in turn, choosing and carrying out, from cold caches."""
    game, taken = Game(crowd(2 * per_side)), []
    game.do(Begin(1))
    while len(taken) < GOES and not game.battle.header.over:
        start = time.perf_counter()
        for command in choose_commands(game.battle, ready_units(game.battle)):
            game.do(command)
        if not game.battle.header.over:
            game.do(EndTurn())
        taken.append((time.perf_counter() - start) * 1000)
    return taken


def run():
    small, medium, large = (goes(per_side) for per_side in (20, 200, 2000))
    rows = [
        Row(
            f"auto-play, one side's turn of {units:,} units",
            target,
            f"{statistics.median(taken):.0f} ms (slowest {max(taken):.0f})",
            f"{units // 10} units: {statistics.median(tenth):.0f} ms",
        )
        for units, target, taken, tenth in ((200, "0.1 s", medium, small), (2000, "1.5 s", large, medium))
    ]
    return [
        *rows,
        Row("wins of 400 against walking at the nearest enemy", "85%", f"{match(400):.0%}", "even: 50%"),
    ]
