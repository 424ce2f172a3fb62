"""Saving and opening a long, large battle, and whether play slows as its history grows."""

import os
import statistics
import tempfile
import time
from pathlib import Path
from unittest import mock

from tests.benchmarks.harness import Row, crowd, median_ms
from warboard import files
from warboard.document import Document, recoverable
from warboard.geometry.cells import centre
from warboard.rules.commands import Attack, Begin, EndTurn, Move
from warboard.rules.game import Game
from warboard.rules.movement import reach
from warboard.rules.targeting import targets

UNITS, TURNS, ACTIONS = 2000, 100, 100  # actions by each side in each turn, at one event apiece


def play(game):
    """Front ranks shuffle about while archers shoot. Gives each turn's median action, in ms."""
    battle, medians = game.battle, []
    for unit in battle.units.values():
        unit.steps, unit.tags = 5000, ("fearless",)  # so that nobody leaves, and every turn is alike
    game.do(Begin(seed=1))
    for _ in range(TURNS):
        taken = []
        for _ in battle.sides:
            units = battle.fighting(battle.header.acting)
            shots = ((u, next(iter(targets(battle, u, "ranged")), None)) for u in units[:150] if u.ro)
            commands = [Attack(unit.id, target.id, "ranged") for unit, target in shots if target][
                : ACTIONS // 3
            ]
            movers = (unit for unit in units[:33] + units[::-1] if not unit.ro)
            for index in range(ACTIONS):
                command = commands[index] if index < len(commands) else _shuffle(battle, movers)
                start = time.perf_counter()
                game.do(command)
                taken.append(time.perf_counter() - start)
            game.do(EndTurn())
        medians.append(statistics.median(taken) * 1000)
    return medians


def _shuffle(battle, movers):
    for unit in movers:
        found = reach(battle, unit)
        if ends := [cell for cell in found.ends if cell not in found.contact]:
            return Move(unit.id, centre(min(ends, key=found.ends.get)))
    raise AssertionError("The crowd has no room to move.")


def run():
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, WARBOARD_HOME=folder):
        document, path = Document(Game(crowd(UNITS))), Path(folder, "battle.yaml")
        medians = play(document.game)
        events = sum(len(entry.events) for entry in document.history.entries.values())
        save = median_ms(lambda _: document.save(path), 5)
        document.close(keep_journal=True)
        opening = median_ms(lambda _: Document.open(path).close(), 5)
        recovery = median_ms(lambda _: recoverable()[0].peek(), 3)
        size = path.stat().st_size / 2**20
    ready = median_ms(lambda _: files.load("town-siege"), 5)
    what = f"{UNITS:,} units with {events:,} events"
    return [
        Row(f"save {what}", "0.6 s", f"{save / 1000:.2f} s", f"{size:.1f} MB"),
        Row(f"open {what}", "1.2 s", f"{opening / 1000:.2f} s", f"{ready / 1000:.2f} s for the town siege"),
        Row("recover the same from its journal", "", f"{recovery / 1000:.2f} s"),
        Row(
            f"an action on turn {TURNS}, journalled",
            "1.5 times turn 1",
            f"{medians[-1]:.2f} ms, {medians[-1] / medians[0]:.2f} times",
            f"{medians[0]:.2f} ms on turn 1",
        ),
    ]
