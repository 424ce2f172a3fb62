"""Finding the weak point: an assault on each place on the same dice, with the poor ones dropped early."""

import math
from dataclasses import dataclass
from itertools import pairwise

from warboard.dice import Dice
from warboard.editing.plans import AddPlan, AddPlans, AdoptPlan
from warboard.forecast.assaults import ASSAULT, siege_for
from warboard.forecast.figures import Estimate, Forecast, quantile
from warboard.forecast.runs import RunOutcome
from warboard.forecast.workers import RunBatch, Workers
from warboard.model import Battle
from warboard.model.wording import count_steps
from warboard.rules.game import Game
from warboard.rules.play import Command

BEST = 3  # places that are drawn as plans
ROUND_RUNS = 36  # shared among the places that are still in, at one each or more
FINAL_RUNS = 20  # that each of the best has had by the end
_HORIZON = 15  # turns that a siege with no limit is measured against
# What a run is worth besides its result, which counts 1. Between them they tell apart runs that end alike.
_BREACHING, _GETTING_IN, _LOSSES, _SPEED, _WEARING = 1.0, 1.0, 1.0, 0.5, 0.8


@dataclass
class Assault:
    """The plan against one gate or section, and how it has fared."""

    section: str
    side: str
    plan: AddPlan
    batch: RunBatch
    rounds: int = 0  # that it has come through

    @property
    def name(self) -> str:
        return self.plan.phases[0].name

    @property
    def place(self) -> str:
        return self.name.removeprefix(ASSAULT)

    @property
    def outlook(self) -> str:
        """“first unit inside by turn 5, for 31 Steps lost”."""
        entry = f"first unit inside by turn {self.inside_by}" if self.inside_by else "seldom inside"
        return f"{entry}, for {count_steps(round(self.cost))} lost"

    @property
    def forecast(self) -> Forecast:
        return self.batch.forecast

    @property
    def wins(self) -> Estimate:
        return self.forecast.wins(self.side)

    @property
    def cost(self) -> float:
        """The Steps that the besiegers lose, on average."""
        return self.forecast.losses(self.side).steps

    @property
    def inside_by(self) -> int | None:
        """The turn by which one unit is inside in half the runs; None if that happens less often."""
        turns, runs = self.forecast.entry_turns, self.forecast.runs
        return quantile(turns, runs / 2 / turns.total()) if runs and 2 * turns.total() >= runs else None

    @property
    def merit(self) -> float:
        runs = self.forecast.outcomes
        return math.fsum(map(self._merit_of, runs.values())) / len(runs) if runs else -math.inf

    def _merit_of(self, run: RunOutcome) -> float:
        forecast, header = self.forecast, self.forecast.position.header
        last = header.turn_limit or header.turn + _HORIZON

        def early(turn: int) -> float:
            return max(0, last + 1 - turn) / (last + 1 - header.turn) if turn else 0

        def worn(sides: frozenset[str]) -> float:
            return sum(run.lost[side] for side in sides) / (sum(map(forecast.strength, sides)) or 1)

        # A win is no better for having gone through the thick of the garrison, but a defeat was nearer.
        won = self.side in run.winners
        result = 1 + _SPEED * early(run.turns) if won else _WEARING * worn(forecast.position.foes[self.side])
        breached_on = dict(run.breaches).get(self.section, 0)
        return (
            result
            + _BREACHING * early(breached_on)
            + _GETTING_IN * early(run.entered_on)
            - _LOSSES * worn(frozenset((self.side,)))
        )


class WeakPointSearch:
    """Rounds of runs, after each of which the poorer are dropped. The answer depends on the seed alone."""

    def __init__(self, battle: Battle, side: str, seed: int) -> None:
        self.battle, self.seed = battle.copy(), seed
        self._siege = siege_for(self.battle, side)
        self.attacker = self._siege.side
        self.defending = side not in ("", self.attacker)
        self.assaults: list[Assault] = []
        self.done = False
        self._undrawn = self._siege.places()
        self._schedule = _schedule(len(self._undrawn))
        self._round = 0
        self._prepare(self._undrawn.pop(0).id)  # so that a battle which cannot be played is refused at once
        self._submitted = 0

    @property
    def runs(self) -> int:
        return sum(assault.forecast.runs for assault in self.assaults)

    @property
    def total_runs(self) -> int:
        before = [0, *(runs for _, runs in self._schedule)]
        return sum(places * (runs - had) for (places, runs), had in zip(self._schedule, before, strict=False))

    @property
    def has_ranking(self) -> bool:
        """Whether every place has been tried."""
        return not self._undrawn and all(assault.forecast.runs for assault in self.assaults)

    def ranking(self) -> list[Assault]:
        """Best first. At the end the chance counts double, but not alone: a win or two may be luck."""
        final = self._round if self.done else -1
        return sorted(
            (assault for assault in self.assaults if assault.forecast.runs),
            key=lambda a: (-a.rounds, -a.wins.share * (a.rounds == final) - a.merit, a.section),
        )

    def best(self) -> list[Assault]:
        return self.ranking()[:BEST]

    @property
    def caveat(self) -> str:
        """Why a lower chance stands above a higher one among the best, if one does."""
        upset = any(first.wins.share < second.wins.share for first, second in pairwise(self.best()))
        return "Ranked by speed and losses too." if upset else ""

    def advance(self, workers: Workers) -> None:
        """Call it between polls until `done`. It draws one plan a call, so that a window stays lively."""
        if self._undrawn:
            self._prepare(self._undrawn.pop(0).id)
        for assault in self.assaults[self._submitted :]:
            workers.submit(assault.batch)
        self._submitted = len(self.assaults)
        if self._undrawn or self.done or not all(assault.batch.done for assault in self.assaults):
            return
        if self._round + 1 == len(self._schedule):
            self.done = True
            return
        self._round += 1
        places, runs = self._schedule[self._round]
        for assault in self.ranking()[:places]:
            assault.rounds, assault.batch.runs = self._round, runs

    def _prepare(self, section: str) -> None:
        plan = self._siege.assault_on(self.battle.sections[section])
        first, namesakes = plan.phases[0], [each.name for each in self.assaults]
        if first.name in namesakes:
            first.name = f"{first.name} ({section})"
        game = Game(self.battle.copy())
        game.do(plan)
        added = list(game.battle.plans)[-1]
        game.do(AdoptPlan(added, at_once=True), Dice(ask="never"))
        batch = RunBatch(game.battle, self.seed, self._schedule[0][1])
        self.assaults.append(Assault(section, self.attacker, plan, batch))

    def drawing(self) -> Command:
        """The command that draws the best as plans, with the first of them on show."""
        return AddPlans(tuple(assault.plan for assault in self.best()))


def _schedule(places: int) -> list[tuple[int, int]]:
    """For each round, how many places are in it and the runs that each has had by its end."""
    rounds, runs = [], 0
    while places > BEST and runs < FINAL_RUNS:
        runs = min(FINAL_RUNS, runs + max(1, ROUND_RUNS // places))
        rounds.append((places, runs))
        places = max(BEST, math.ceil(places / (3 if places > ROUND_RUNS / 1.5 else 2)))
    return [*rounds, (min(places, BEST), FINAL_RUNS)]
