"""The classes' balance: what one hero of each adds to the chance of winning the same uphill battle."""

import json

from tests.benchmarks.harness import Row
from warboard import files
from warboard.library.classes import CLASSES
from warboard.rules.game import Game
from warboard.tactics import play_out

RUNS = {3: 200, 7: 100, 13: 100}  # by level


def rank(kind, column, rows, **keys):
    return [{"type": kind, "at": [column * 25 + 12, row * 25 + 12], **keys} for row in rows]


def uphill(hero=None, *, large=False):
    """Spears and bows against a warband with a leader and an ogre: 6 units against 8, or 14 against 17."""
    crown = [*rank("Spears", 3, (4, 5, 6, 7)), *rank("Bows", 1, (5, 6))]
    horde = [
        *rank("Warband", 8, (3, 4, 6, 7)),
        *rank("Warband", 8, (5,), id="guard"),
        {"type": "Standard Bearer", "joined": "guard"},
        *rank("Ogre", 9, (6,)),
        *rank("Bows", 10, (5,)),
    ]
    if large:
        crown += [*rank("Spears", 3, (2, 3, 8, 9)), *rank("Spears", 2, (3, 8)), *rank("Bows", 1, (4, 7))]
        horde += [*rank("Warband", 8, (1, 2, 8, 9)), *rank("Warband", 9, (3, 8)), *rank("Ogre", 9, (4,))]
        horde += rank("Bows", 10, (4, 7))
    if hero:
        crown.append({"id": "hero", "at": [62, 137], "class": hero[0], "level": hero[1]})
    sides = [{"name": "Crown", "units": crown}, {"name": "Horde", "units": horde}]
    return files.parse(json.dumps({"format": 1, "map": {"size": [300, 275]}, "sides": sides})).battle


def chance(hero, runs, *, large=False):
    """The Crown's share of the victories, over the same seeds whoever the hero is."""
    battle, wins = uphill(hero, large=large), 0
    for seed in range(1, runs + 1):
        game = Game(battle.copy())
        play_out(game, seed)
        wins += "crown" in game.battle.header.winners
    return wins / runs


def run(*, large=False):
    """The large battle takes three times as long, and leaves more room between the classes."""
    for level, runs in RUNS.items():
        alone = chance(None, runs, large=large)
        gains = {name: 100 * (chance((name, level), runs, large=large) - alone) for name in CLASSES}
        least, most = min(gains.values()), max(gains.values())
        yield Row(
            f"points that a level-{level} hero adds: " + ", ".join(f"{n} {g:.0f}" for n, g in gains.items()),
            "the most at most twice the least",
            f"{least:.0f} to {most:.0f}",
            f"with no hero: {alone:.0%}",
        )
