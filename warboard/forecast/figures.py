"""What the runs add up to. Every figure comes from whole counts, so their order cannot matter."""

import math
import statistics
from collections import Counter
from typing import NamedTuple

from warboard.forecast.runs import RunOutcome, besiegers
from warboard.geometry.cells import Cell
from warboard.model import Battle, Unit
from warboard.rules.status import steps_left

Z = 1.96  # for 95% confidence
PICKS = ("typical", "best", "worst")


class Estimate(NamedTuple):
    """A share, with its 95% confidence interval."""

    share: float
    low: float
    high: float


def estimate(count: int, runs: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    if not runs:
        return Estimate(0, 0, 1)
    share, spread = count / runs, Z * Z / runs
    middle = (share + spread / 2) / (1 + spread)
    half = Z * math.sqrt(share * (1 - share) / runs + spread / (4 * runs)) / (1 + spread)
    return Estimate(share, max(0, min(share, middle - half)), min(1, max(share, middle + half)))


def quantile(counts: Counter[int], share: float) -> int:
    """The least value that this share of the counted are at or under."""
    wanted, seen = share * counts.total(), 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= wanted:
            return value
    return 0


class Losses(NamedTuple):
    """A side's average losses from the position on, beside what it had."""

    steps: float
    of_steps: int
    destroyed: float
    routed: float
    of_units: int


class Forecast:
    def __init__(self, position: Battle, seed: int) -> None:
        self.position, self.seed = position, seed
        self.units = [unit for unit in position.units.values() if unit.fate in ("fighting", "reserve")]
        self.outcomes: dict[int, RunOutcome] = {}
        self.turns: Counter[int] = Counter()
        self.endings: Counter[tuple[tuple[str, ...], str]] = Counter()  # by winners and reason
        self.deaths: Counter[Cell] = Counter()
        self.first_breaches: Counter[str] = Counter()  # by section
        self.first_breach_turns: Counter[int] = Counter()
        self.breach_turns: dict[str, Counter[int]] = {}  # by section
        self.attacks = 0
        self.is_siege = bool(besiegers(position))
        self.entries = 0  # runs in which a besieger got in
        self.entry_turns: Counter[int] = Counter()  # on foot
        self._lost: Counter[str] = Counter()
        self._fates: Counter[tuple[str, str]] = Counter()
        self._steps: Counter[str] = Counter()
        self._met: Counter[str] = Counter()
        for unit in self.units:
            self._steps[unit.side] += 0 if unit.is_civilian else steps_left(position, unit)

    def add(self, outcome: RunOutcome) -> None:
        self.outcomes[outcome.number] = outcome
        self.turns[outcome.turns] += 1
        self.endings[outcome.winners, outcome.reason] += 1
        self.attacks += outcome.attacks
        self.entries += outcome.entered
        if outcome.entered_on:
            self.entry_turns[outcome.entered_on] += 1
        self._lost.update(outcome.lost)
        self._met.update(outcome.met)
        for id_, fate, cell in outcome.fallen:
            self._fates[id_, fate] += 1
            if fate == "destroyed":
                self.deaths[cell] += 1
        for section, turn in outcome.breaches:
            self.breach_turns.setdefault(section, Counter())[turn] += 1
        for section, turn in outcome.breaches[:1]:
            self.first_breaches[section] += 1
            self.first_breach_turns[turn] += 1

    @property
    def runs(self) -> int:
        return len(self.outcomes)

    def share(self, count: int) -> float:
        return count / (self.runs or 1)

    def wins(self, side: str) -> Estimate:
        """Allies win together, so the sides' shares may add up to more than 1."""
        return estimate(sum(n for (winners, _), n in self.endings.items() if side in winners), self.runs)

    @property
    def draws(self) -> Estimate:
        return estimate(sum(n for (winners, _), n in self.endings.items() if not winners), self.runs)

    def chance(self, objective: str) -> Estimate:
        """That an objective is met at the end."""
        return estimate(self._met[objective], self.runs)

    @property
    def burnt(self) -> float:
        """The mean share of the buildings that burns."""
        return math.fsum(run.burnt for run in self.outcomes.values()) / (self.runs or 1)

    def edge(self, side: str) -> float:
        """Its chance of winning less its chance of losing: 0 is an even fight."""
        return 2 * self.wins(side).share + self.draws.share - 1

    @property
    def shut_out(self) -> bool:
        """Whether besiegers usually neither breach the walls nor get over them."""
        return self.is_siege and 2 * max(self.entries, self.first_breach_turns.total()) < self.runs

    @property
    def mean_turns(self) -> float:
        return self.share(sum(turn * runs for turn, runs in self.turns.items()))

    def strength(self, side: str) -> int:
        """The Steps that a side had at the position, its reserves' included."""
        return self._steps[side]

    def losses(self, side: str) -> Losses:
        ids = [unit.id for unit in self.units if unit.side == side]
        destroyed, routed = (sum(self._fates[id_, fate] for id_ in ids) for fate in ("destroyed", "routed"))
        lost = self.share(self._lost[side])
        return Losses(lost, self._steps[side], self.share(destroyed), self.share(routed), len(ids))

    def fate(self, unit: Unit) -> tuple[float, float, float]:
        """Its chances to be still in the battle at the end, to have routed, and to have been destroyed."""
        routed, destroyed = self._fates[unit.id, "routed"], self._fates[unit.id, "destroyed"]
        return self.share(self.runs - routed - destroyed), self.share(routed), self.share(destroyed)

    def pick(self, which: str, side: str) -> int:
        """The number of a run: the best or the worst for a side, or the one in the middle."""
        foes = self.position.foes[side]
        theirs = sum(self._steps[foe] for foe in foes) or 1

        def fortune(run: RunOutcome) -> tuple[int, float, int]:
            result = 1 if side in run.winners else -1 if run.winners else 0
            cost = run.lost[side] / (self._steps[side] or 1)
            return result, sum(run.lost[foe] for foe in foes) / theirs - cost, run.number

        ranked = sorted(self.outcomes.values(), key=fortune)
        return ranked[{"worst": 0, "typical": len(ranked) // 2, "best": -1}[which]].number


def gain(first: Forecast, second: Forecast, side: str) -> Estimate:
    """How much likelier a side is to win in the second, over the runs that both have played."""
    changes = [
        (side in second.outcomes[number].winners) - (side in run.winners)
        for number, run in sorted(first.outcomes.items())
        if number in second.outcomes
    ]
    if not changes:
        return Estimate(0, -1, 1)
    mean = sum(changes) / len(changes)
    # One run each way is added, so that a few runs that happen to agree claim no certainty.
    half = Z * statistics.stdev([*changes, -1, 1]) / math.sqrt(len(changes))
    return Estimate(mean, max(-1, mean - half), min(1, mean + half))
