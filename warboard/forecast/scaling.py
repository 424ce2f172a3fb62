"""How strong the enemy must be to give the players' side an even, or slightly better, chance."""

import math

from warboard.editing.party import MOST_RANKS, ScaleEnemy, players_side
from warboard.forecast.workers import RunBatch, Workers
from warboard.model import Battle
from warboard.rules.game import Game

TARGET = 0.525  # the middle of 40% to 65%
_GLANCE, _ENOUGH = 20, 80  # runs: for any rank, and for one that looks near
_NEAR = 0.25
_SLOPE = 0.5  # what one rank usually does to the log of the odds
_LONGEST_STRIDE = 5


class Scaling:
    """A search over ranks on the same dice. It ends between two that lie either side of the target."""

    def __init__(self, battle: Battle, seed: int, rank: int) -> None:
        """`rank` is the first to try."""
        self._battle, self._seed, self._side = battle.copy(), seed, players_side(battle)
        self._rank = rank
        self.tried: dict[int, RunBatch] = {}
        self.done = False

    def chance(self, rank: int) -> float:
        return self.tried[rank].forecast.wins(self._side).share

    @property
    def answer(self) -> int:
        """The rank that has come nearest so far."""
        played = [rank for rank, batch in self.tried.items() if batch.forecast.runs >= _GLANCE]
        return min(played, key=lambda rank: abs(self.chance(rank) - TARGET), default=self._rank)

    def advance(self, workers: Workers) -> None:
        """Call it between polls until `done`."""
        batch = self.tried.get(self._rank)
        if batch is None:
            game = Game(self._battle.copy())
            game.do(ScaleEnemy(self._rank))
            self.tried[self._rank] = workers.submit(RunBatch(game.battle, self._seed, _GLANCE))
        elif batch.done and batch.runs < _ENOUGH and abs(self.chance(self._rank) - TARGET) < _NEAR:
            batch.runs = _ENOUGH
        elif batch.done:
            self._rank = self._next_rank()
            self.done = self._rank in self.tried

    def _next_rank(self) -> int:
        chance = self.chance(self._rank)
        if abs(chance - TARGET) <= 0.06:
            return self._rank
        easy = [rank for rank in self.tried if self.chance(rank) > TARGET]
        hard = [rank for rank in self.tried if rank not in easy]
        if easy and hard:
            return (max(easy) + min(hard)) // 2
        bounded = min(max(chance, 0.05), 0.95)
        stride = min(_LONGEST_STRIDE, max(1, round(abs(math.log(bounded / (1 - bounded))) / _SLOPE)))
        return max(-MOST_RANKS, min(MOST_RANKS, self._rank + (stride if easy else -stride)))
