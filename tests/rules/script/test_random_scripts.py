"""Properties of battles with random triggers and objectives, fire and weather, played by the board."""

import random
from functools import cache

import pytest

from tests.rules.script.random_words import any_word
from tests.rules.script.scripts import VALLEY
from tests.rules.test_random_play import check_sound
from warboard import files
from warboard.model import Objective, Trigger
from warboard.rules.script.table import CONDITIONS, OUTCOMES
from warboard.tactics import play_out

TOWN = "  zones: [{kind: town, points: [[225, 75], [450, 75], [450, 250], [225, 250]]}]\n  works:"
TEXT = VALLEY.replace("  works:", TOWN).replace("fixed}", "fixed, fire: true}") + "turn_limit: 7\nwind: east"
SEEDS = range(16)


def scripted(seed):
    rng, game = random.Random(seed), files.parse(TEXT)
    battle = game.battle
    for number in range(20):
        then = tuple(any_word(OUTCOMES, battle, rng) for _ in range(3))
        battle.insert(
            Trigger(id=f"t{number}", when=(any_word(CONDITIONS, battle, rng, triggers=20),), then=then)
        )
    for kind, side, keys in (
        ("escape", "crown", {"units": ("folk-1", "folk-2", "folk-3"), "need": 2, "area": "caves"}),
        ("save", "crown", {}),
        ("burn", "horde", {"area": "yard"}),
        ("hold", "horde", {"area": "yard", "turns": 2}),
        ("destroy", "crown", {"target": "warlord"}),
    ):
        battle.insert(Objective(id=kind, kind=kind, side=side, score=rng.randrange(8), **keys))
    return game


@cache
def played(seed):
    game = scripted(seed)
    game.history.listeners.append(lambda _: check_sound(game.battle))
    play_out(game, seed)
    return game


def test_the_scripts_are_lively():
    battles = [played(seed).battle for seed in SEEDS]
    assert sum(bool(t.fired) for battle in battles for t in battle.triggers.values()) > 3 * len(SEEDS)
    assert sum(bool(battle.fires) for battle in battles) > len(SEEDS) / 4


@pytest.mark.parametrize("seed", SEEDS)
def test_it_reopens_equal_and_undoes_to_the_start(seed):
    game = played(seed)
    reopened = files.parse(files.dumps(game))
    assert (reopened.battle, reopened.history.line()) == (game.battle, game.history.line())
    reopened.history.go_to(0)
    assert reopened.battle == scripted(seed).battle


@pytest.mark.parametrize("seed", SEEDS)
def test_each_trigger_fires_once_and_the_battle_ends_once(seed):
    events = [event for entry in played(seed).history.line() for event in entry.events]
    fired = [event.name for event in events if event.kind == "trigger"]
    assert len(fired) == len(set(fired))
    assert sum(event.kind == "victory" for event in events) == 1
    assert all(event.words().title for event in events)


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_the_same_seed_gives_the_same_battle(seed):
    game = scripted(seed)
    play_out(game, seed)
    assert game.history.line() == played(seed).history.line()
