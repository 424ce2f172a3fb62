"""A killed process loses at most its last action, and never a saved file."""

import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.files.examples import act
from warboard import files
from warboard.document import recoverable
from warboard.files.history import place_of


def state(game):
    history = game.history
    return history.world.records(), dict(history.entries), repr(place_of(history))


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_at_a_random_moment(tmp_path, seed):
    path, luck = tmp_path / "battle.yaml", random.Random(seed)
    files.save(game := files.load("river-crossing"), path)
    # One that saves after every action spends nearly all its time saving.
    command = [sys.executable, "-m", "tests.document.victim", path, str(seed), "saving" if seed % 3 else "no"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as victim:
        finished = max(int(victim.stdout.readline()) for _ in range(luck.randint(2, 30)))
        assert recoverable() == []
        time.sleep(luck.random() / 20)
        victim.kill()
        finished += len(victim.stdout.read().split())

    chance, states = random.Random(seed), [state(game)]
    for _ in range(finished + 1):
        act(game, chance)
        states.append(state(game))
    (offer,) = recoverable()
    document = offer.restore()
    document.close()
    assert state(document.game) in states[-2:]
    assert state(files.load(path)) in (states[-3:] if seed % 3 else states[:1])
