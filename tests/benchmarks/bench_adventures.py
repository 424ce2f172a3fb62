"""The adventures' balance: with the ready party, with none, and scaled to other parties.

Scaling is dear, so it is left to `python -m tests.benchmarks.bench_adventures --scaled [NAME...]`.
"""

import argparse

from tests.benchmarks.harness import Row
from warboard import files
from warboard.editing.party import BringParty, ScaleEnemy, likely_rank, players_side, stand_ins
from warboard.editing.setup import RemoveUnits
from warboard.files.library import library
from warboard.forecast.scaling import Scaling
from warboard.forecast.workers import RunBatch, Workers, usual_jobs
from warboard.library.classes import hero_type
from warboard.model import Unit
from warboard.rules.game import Game

RUNS = 200
FRESH = 1000  # a seed that the search has not seen
PARTIES = (
    (3, ("fighter", "wizard", "cleric", "rogue")),
    (8, ("barbarian", "druid", "warlock", "monk")),
    (13, ("paladin", "sorcerer", "cleric", "ranger", "bard")),
)


def after(battle, *commands):
    game = Game(battle.copy())
    for command in commands:
        game.do(command)
    return game.battle


def wins(workers, battle, runs):
    batch = workers.submit(RunBatch(battle, FRESH, runs))
    while not batch.done:
        workers.poll(1)
    return f"{batch.forecast.wins(players_side(battle)).share:.0%}"


def scaled_to(workers, battle, level, classes):
    """The battle as the window leaves it for such a party, and the rank that was first guessed."""
    types = tuple(hero_type(name.title(), name, level).copy(id=name) for name in classes)
    heroes = [Unit(**kind.profile(), id=kind.id, type=kind.id) for kind in types]
    guess = likely_rank(stand_ins(battle), heroes)
    battle = after(battle, BringParty(tuple(heroes), types, library().needed_by(heroes)), ScaleEnemy(guess))
    scaling = Scaling(battle, 1, guess)
    while not scaling.done:
        scaling.advance(workers)
        workers.poll(0.1)
    return after(battle, ScaleEnemy(scaling.answer)), guess


def run(names=(), *, scaled=False, runs=RUNS, jobs=None):
    with Workers(jobs or usual_jobs()) as workers:
        for name in names or [each.id for each in files.bundled() if each.kind == "battle"]:
            battle = files.load(name).battle
            if not (ready := tuple(unit.id for unit in stand_ins(battle))):
                continue
            yield Row(f"{name}, {runs} runs: the ready party wins", "40% to 65%", wins(workers, battle, runs))
            alone = after(battle, RemoveUnits(ready))
            yield Row(f"{name}: with no party, its side wins", "under 15%", wins(workers, alone, runs))
            for level, classes in PARTIES if scaled else ():
                fitted, guess = scaled_to(workers, battle, level, classes)
                yield Row(
                    f"{name}, scaled: {len(classes)} heroes of level {level} win",
                    "40% to 65%",
                    wins(workers, fitted, runs),
                    f"rank {fitted.header.scaled}, from a guess of {guess}",
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--scaled", action="store_true")
    parser.add_argument("--runs", type=int, default=RUNS)
    parser.add_argument("--jobs", type=int)
    for row in run(**vars(parser.parse_args())):
        print(f"| adventures | {' | '.join(row)} |", flush=True)
