"""How much a Step taken from each unit matters, beside one taken from plain infantry."""

from collections.abc import Set
from dataclasses import dataclass

from warboard.geometry.cells import distance
from warboard.model import Battle, Unit
from warboard.tactics.objectives import WarAims
from warboard.tactics.roles import is_siege_train, punch
from warboard.tactics.walls import Walls

PROWLING = 4  # cells: an enemy this near to civilians is the first to be struck


@dataclass(eq=False)
class Prizes(dict[str, float]):
    """Look a unit's id up. Each is judged once, as it stands when it is first asked about."""

    battle: Battle
    foes: Set[str]
    aims: WarAims
    precious: Set[str]
    wards: list[Unit]
    walls: Walls | None

    def __missing__(self, id_: str) -> float:
        prize = self[id_] = self._judge(self.battle.units[id_])
        return prize

    def _judge(self, unit: Unit) -> float:
        aims = self.aims
        if unit.is_civilian:
            return (
                1.5
                if unit.id in aims.wanted or unit.id in self.precious
                else 0
                if unit.side in self.foes
                else 1
            )
        prize: float = (punch(unit) + 4) / 11 * (3 / unit.steps) ** 0.3
        if unit.side in self.foes and any(distance(w.cell, unit.cell) <= PROWLING for w in self.wards):
            prize *= 1.5
        if "leader" in unit.tags or "medic" in unit.tags:
            prize += 0.3
        if self.walls and self.walls.ours and ("ladders" in unit.tags or is_siege_train(unit)):
            prize += 0.5
        if unit.id in aims.wanted or unit.cell in aims.to_hold or unit.cell in aims.to_deny:
            prize *= 2
        return prize * 0.8 if unit.fall_back else prize
