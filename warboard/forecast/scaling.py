"""How strong the enemy must be to give the players' side an even, or slightly better, chance."""

import numpy as np

from warboard.editing.party import MOST_RANKS, ScaleEnemy, players_side
from warboard.forecast.workers import RunBatch, Workers
from warboard.model import Battle
from warboard.rules.game import Game

TARGET = 0.525  # the middle of 40% to 65%
_ROUND, _ENOUGH = 20, 160  # runs: between corrections, and in all
_SLOPES = (0.15, 0.22, 0.33, 0.5, 0.75)  # what one rank may do to the log of the odds
_DOUBT = 5  # ranks by which the first guess is commonly out


def fair_rank(results: dict[int, tuple[int, int]], guess: int) -> int:
    """The rank expected to give the target, from the wins and runs at those tried.

    Every run counts, at whatever rank: each S-shaped curve is weighed by how well it explains them all.
    """
    fair = np.arange(-2 * MOST_RANKS, 2 * MOST_RANKS + 1, 0.25)
    slopes = np.array(_SLOPES)[:, None]
    fit = np.zeros_like(slopes) - ((fair - guess) / _DOUBT) ** 2 / 2
    for rank, (wins, runs) in results.items():
        odds = np.log(TARGET / (1 - TARGET)) + slopes * (fair - rank)
        fit += wins * odds - runs * np.logaddexp(0, odds)
    weights = np.exp(fit - fit.max()).sum(axis=0)
    return max(-MOST_RANKS, min(MOST_RANKS, round(float(np.average(fair, weights=weights)))))


class Scaling:
    """A search over ranks, which plays each round of runs at the best estimate so far."""

    def __init__(self, battle: Battle, seed: int, rank: int) -> None:
        """`rank` is the first to try."""
        self._battle, self._seed, self._side = battle.copy(), seed, players_side(battle)
        self._guess = rank
        self.tried: dict[int, RunBatch] = {}
        self.done = False

    def chance(self, rank: int) -> float:
        return self.tried[rank].forecast.wins(self._side).share

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return sum(batch.forecast.runs for batch in self.tried.values()) / _ENOUGH

    @property
    def answer(self) -> int:
        """The best estimate so far. A handful of runs would only spoil the first guess."""
        runs = {rank: batch.forecast.runs for rank, batch in self.tried.items()}
        results = {rank: (round(self.chance(rank) * n), n) for rank, n in runs.items() if n >= _ROUND}
        return fair_rank(results, self._guess)

    def advance(self, workers: Workers) -> None:
        """Call it between polls until `done`."""
        if not all(batch.done for batch in self.tried.values()):
            return
        rank = self.answer
        if self.progress >= 1:
            self.done = True
        elif rank in self.tried:
            self.tried[rank].runs += _ROUND
        else:
            game = Game(self._battle.copy())
            game.do(ScaleEnemy(rank))
            # Dice of its own, so that one lucky set does not mislead at every rank.
            self.tried[rank] = workers.submit(RunBatch(game.battle, self._seed + len(self.tried), _ROUND))
