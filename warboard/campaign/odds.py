"""The exact chances of an assault: its own rules, run over every face of every die."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

import numpy as np

from warboard.campaign.assault import (
    AssaultOutcome,
    AssaultState,
    Die,
    Initiative,
    Matchup,
    Throw,
    aftermath,
    exchange,
    initiative_from,
)
from warboard.campaign.tables import FAILURES, Failure

T = TypeVar("T")

INITIATIVES: dict[Initiative, float] = {
    result: count / 36
    for result, count in Counter(initiative_from(a, d) for a in range(1, 7) for d in range(1, 7)).items()
}


class AssaultOdds(NamedTuple):
    outcomes: Mapping[AssaultOutcome, float]

    @property
    def takes(self) -> float:
        return sum(self.ways("defender").values())

    @property
    def stalemate(self) -> float:
        return sum(self.ways("neither").values())

    def ways(self, loser: str) -> dict[Failure, float]:
        """The chance of each way for one side to lose."""
        return {
            way: sum((p for o, p in self.outcomes.items() if (o.loser, o.failure) == (loser, way)), 0.0)
            for way in FAILURES
        }

    def captured(self, loser: str) -> float:
        return sum((p for o, p in self.outcomes.items() if o.loser == loser and o.captured), 0.0)


@lru_cache(maxsize=512)
def assault_odds(matchup: Matchup, initiative: Initiative | None = None) -> AssaultOdds:
    """With no initiative given, over every way that the two d6 can fall."""
    outcomes: dict[AssaultOutcome, float] = defaultdict(float)
    if initiative is None:
        for result, share in INITIATIVES.items():
            for outcome, chance in assault_odds(matchup, result).outcomes.items():
                outcomes[outcome] += share * chance
    else:
        for ending, share in _endings(matchup, initiative).items():
            for outcome, chance in _every_way(partial(aftermath, matchup, ending)):
                outcomes[outcome] += share * chance
    return AssaultOdds(dict(outcomes))


def _endings(matchup: Matchup, initiative: Initiative) -> dict[AssaultOutcome, float]:
    endings: dict[AssaultOutcome, float] = defaultdict(float)
    reached, waiting = {AssaultState(): 1.0}, [AssaultState()]
    while waiting:
        # Counts only rise, so nothing still waiting can lead to the least.
        now = heapq.heappop(waiting)
        onward = [way for way in _every_way(partial(exchange, matchup, initiative, now)) if way[0] != now]
        # An exchange that changes nothing is simply fought again.
        share = reached.pop(now) / sum(chance for _, chance in onward)
        for after, chance in onward:
            if isinstance(after, AssaultOutcome):
                endings[after] += share * chance
            else:
                if after not in reached:
                    heapq.heappush(waiting, after)
                reached[after] = reached.get(after, 0) + share * chance
    return endings


class _Script:
    """A `Throw` that repeats some readings, then takes the first of each new throw and notes the rest."""

    def __init__(self, readings: list[int], chance: float, untried: list["_Script"]) -> None:
        self.readings, self.chance, self._untried = readings, chance, untried
        self._thrown = 0

    def __call__(self, read: Callable[..., Any], *dice: Die) -> int:
        if self._thrown == len(self.readings):
            (first, chance), *rest = _spread(read, dice)
            self._untried += [_Script([*self.readings, r], self.chance * p, self._untried) for r, p in rest]
            self.readings.append(first)
            self.chance *= chance
        self._thrown += 1
        return self.readings[self._thrown - 1]


def _every_way(rule: Callable[[Throw], T]) -> Iterator[tuple[T, float]]:
    untried: list[_Script] = []
    untried.append(_Script([], 1.0, untried))
    while untried:
        script = untried.pop()
        result = rule(script)
        yield result, script.chance


@lru_cache(maxsize=4096)
def _spread(read: Callable[..., Any], dice: tuple[Die, ...]) -> tuple[tuple[int, float], ...]:
    """Each reading that the dice can give, with its chance."""
    margins = np.ix_(*(die.margin(np.arange(1, die.sides + 1)) for die in dice))
    readings = read(*margins).ravel()
    return tuple(
        (r, count / readings.size) for r, count in enumerate(np.bincount(readings).tolist()) if count
    )
