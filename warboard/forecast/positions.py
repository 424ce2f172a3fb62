"""The positions of a battle that can be forecast: as it stands, a snapshot, or with a plan carried out."""

from typing import NamedTuple

from warboard.dice import Dice
from warboard.editing.plans import AdoptPlan
from warboard.model import Battle
from warboard.rules.game import Game
from warboard.rules.script.arrows import followers
from warboard.rules.script.phase_order import first_phases, phases_of
from warboard.rules.script.plans import arrows_of


class Position(NamedTuple):
    name: str
    snapshot: bool = False
    plan: str = ""  # its first phase

    def battle(self, game: Game) -> Battle:
        if self.snapshot:
            return game.history.world_at(game.history.snapshots[self.name])
        return with_plan(game.battle, self.plan) if self.plan else game.battle


NOW = Position("As it stands")


def with_plan(battle: Battle, phase: str) -> Battle:
    """A copy in which the plan that a phase is part of is adopted."""
    trial = Game(battle.copy())
    trial.do(AdoptPlan(phase, at_once=True), Dice(ask="never"))
    return trial.battle


def positions(game: Game) -> list[Position]:
    """A plan counts if it has arrows from units, which become their orders."""
    battle = game.battle
    plans = [
        first
        for first in first_phases(battle)
        if any(followers(battle, mark) for mark in arrows_of(battle, *phases_of(battle, first)))
    ]
    return [
        NOW,
        *(Position(name, snapshot=True) for name in game.history.snapshots),
        *(Position(plan.name, plan=plan.id) for plan in plans),
    ]
