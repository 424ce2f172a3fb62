"""The positions of a battle that can be forecast: as it stands, a snapshot, or with a plan carried out."""

from typing import NamedTuple

from warboard.dice import Dice
from warboard.editing.plans import Follow
from warboard.model import Battle
from warboard.rules.game import Game


class Position(NamedTuple):
    name: str
    snapshot: bool = False
    plan: str = ""

    def battle(self, game: Game) -> Battle:
        if self.snapshot:
            return game.history.world_at(game.history.snapshots[self.name])
        if not self.plan:
            return game.battle
        trial = Game(game.battle.copy())
        trial.do(Follow(_arrows(game.battle, self.plan)), Dice(ask="never"))
        return trial.battle


NOW = Position("As it stands")


def _arrows(battle: Battle, plan: str) -> tuple[str, ...]:
    return tuple(
        mark.id
        for mark in battle.marks.values()
        if mark.plan == plan and mark.kind == "arrow" and mark.unit in battle.units
        if battle.units[mark.unit].fate in ("fighting", "reserve") and not battle.units[mark.unit].joined
    )


def positions(game: Game) -> list[Position]:
    """A plan counts if it has arrows from units, which become their standing orders."""
    plans = [plan for plan in game.battle.plans.values() if _arrows(game.battle, plan.id)]
    return [
        NOW,
        *(Position(name, snapshot=True) for name in game.history.snapshots),
        *(Position(plan.name, plan=plan.id) for plan in plans),
    ]
