"""Saving and opening a long, large battle, and whether play slows as its history grows."""

import os
import statistics
import tempfile
import time
from pathlib import Path
from unittest import mock

from tests.benchmarks.harness import ROUNDS, Row, crowd, median_ms
from warboard import files
from warboard.document import Document, recoverable
from warboard.geometry.cells import centre
from warboard.rules.combat.targeting import targets
from warboard.rules.commands.unit import Attack, Begin, EndTurn, Move
from warboard.rules.game import Game
from warboard.rules.position.reach import reach

UNITS, TURNS, ACTIONS = 2000, 100, 100  # actions by each side in each turn, at one event apiece


def begun():
    document = Document(Game(crowd(UNITS)))
    for unit in document.game.battle.units.values():
        unit.steps, unit.tags = 5000, ("fearless",)  # so that nobody leaves, and every turn is alike
    document.game.do(Begin(seed=1))
    return document


def play_a_turn(game):
    """Front ranks shuffle about while archers shoot. Gives the median action, in ms."""
    battle, taken = game.battle, []
    for _ in battle.sides:
        units = battle.fighting(battle.header.acting)
        shots = ((u, next(iter(targets(battle, u, "ranged")), None)) for u in units[:150] if u.ro)
        commands = [Attack(unit.id, target.id, "ranged") for unit, target in shots if target][: ACTIONS // 3]
        movers = (unit for unit in units[:33] + units[::-1] if not unit.ro)
        for index in range(ACTIONS):
            command = commands[index] if index < len(commands) else _shuffle(battle, movers)
            start = time.perf_counter()
            game.do(command)
            taken.append(time.perf_counter() - start)
        game.do(EndTurn())
    return statistics.median(taken) * 1000


def first_and_late(game):
    """An action on the first turn of a new battle, and on the next of this one."""
    fresh = begun()
    times = play_a_turn(fresh.game), play_a_turn(game)
    fresh.close()
    return times


def _shuffle(battle, movers):
    for unit in movers:
        found = reach(battle, unit)
        if ends := [cell for cell in found.ends if cell not in found.contact]:
            return Move(unit.id, centre(min(ends, key=found.ends.get)))
    raise AssertionError("The crowd has no room to move.")


def run():
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, WARBOARD_HOME=folder):
        document, path = begun(), Path(folder, "battle.yaml")
        for _ in range(TURNS - 1):
            play_a_turn(document.game)
        rounds = [first_and_late(document.game) for _ in range(ROUNDS)]
        first, late = (statistics.median(times) for times in zip(*rounds, strict=True))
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
            f"an action from turn {TURNS} on, journalled",
            "1.5 times turn 1",
            f"{late:.2f} ms, {late / first:.2f} times",
            f"{first:.2f} ms on turn 1",
        ),
    ]
