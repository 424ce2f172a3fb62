"""How many of one kind of unit would make it an even fight."""

from itertools import cycle, islice

from warboard.editing.setup import AddUnits, RemoveUnits
from warboard.forecast.figures import Forecast
from warboard.forecast.workers import RunBatch, Workers
from warboard.geometry.cells import AROUND
from warboard.model import Battle, Unit
from warboard.model.names import unnumbered
from warboard.rules.game import Game
from warboard.rules.position.reach import free_cell_near
from warboard.timeline import Refused

MOST_ADDED = 60
LOPSIDED = 0.5  # an edge this large is 75% against 25%
_GLANCE = 24  # runs after which a count that is clearly lopsided gets no more


def kind_name(unit: Unit) -> str:
    return unnumbered(unit.name)


def kin(battle: Battle, unit: Unit) -> list[Unit]:
    """The unit, then those of its side that are the same but for a number."""
    others = (u for u in battle.units.values() if u.id != unit.id and u.fate in ("fighting", "reserve"))
    alike = (unit.side, unit.type, kind_name(unit))
    return [unit, *(other for other in others if (other.side, other.type, kind_name(other)) == alike)]


def recount(battle: Battle, unit: Unit, count: int) -> AddUnits | RemoveUnits | None:
    """What brings a kind of unit to a number: fresh ones beside the rest, or the last ones gone."""
    units = kin(battle, unit)
    if count <= len(units):
        return RemoveUnits(tuple(each.id for each in units[count:])) if count < len(units) else None
    kept = ("type", "side", "fate", "arrives", "hidden", "stance", "guards", "route")
    # Not in contact with the enemy, nor where a reserve waits to come on.
    enemies = [u for u in battle.fighting() if u.side in battle.foes[unit.side]]
    shunned = {enemy.cell + way for enemy in enemies for way in AROUND}
    shunned |= {u.cell for u in battle.units.values() if u.fate == "reserve"}
    added = []
    for each in islice(cycle(units), count - len(units)):
        cell = free_cell_near(battle, each, each.cell, shunned)
        shunned.add(cell := each.cell if cell is None else cell)
        added.append(Unit(**each.profile(), **{field: getattr(each, field) for field in kept}, cell=cell))
    return AddUnits(tuple(added))


class Balance:
    """A search on the same dice. It doubles its stride until it passes the even fight, then halves it."""

    def __init__(self, battle: Battle, unit: str, seed: int, runs: int) -> None:
        self.battle, self.seed, self.runs = battle.copy(), seed, runs
        self.unit = self.battle.units[unit]
        if self.unit.fate not in ("fighting", "reserve"):
            raise Refused(f"{self.unit.name} is out of the battle.")
        self.present = len(kin(self.battle, self.unit))
        self.tried: dict[int, Forecast] = {}
        self.done = False
        self._fewest, self._most = 0, self.present + MOST_ADDED
        self._batch = RunBatch(self.battle, seed, min(runs, _GLANCE))

    def advance(self, workers: Workers) -> None:
        """Call it between polls until `done`."""
        batch = self._batch
        if not self.tried:
            self.tried[self.present] = workers.submit(batch).forecast
        elif batch.done and batch.runs < self.runs and abs(batch.forecast.edge(self.unit.side)) < 0.9:
            batch.runs = self.runs
        elif batch.done:
            self._try_another(workers)

    def _try_another(self, workers: Workers) -> None:
        while (count := self._next_count()) is not None:
            game = Game(self.battle.copy())
            try:
                if command := recount(game.battle, game.battle.units[self.unit.id], count):
                    game.do(command)
                self._batch = workers.submit(RunBatch(game.battle, self.seed, min(self.runs, _GLANCE)))
            except Refused:
                # The side would be left with nobody, or the map has no room.
                if count < self.present:
                    self._fewest = count + 1
                else:
                    self._most = count - 1
            else:
                self.tried[count] = self._batch.forecast
                return
        self.done = True

    def _next_count(self) -> int | None:
        weak = [count for count, forecast in self.tried.items() if forecast.edge(self.unit.side) < 0]
        strong = [count for count in self.tried if count not in weak]
        if weak and strong:
            count = (max(weak) + min(strong)) // 2
        elif weak:
            count = min(self._most, 2 * max(weak) - self.present + 1)
        else:
            count = max(self._fewest, 2 * min(strong) - self.present - 1)
        return None if count in self.tried else count

    @property
    def answer(self) -> int | None:
        """The count that comes nearest to even; None if every count leaves the same side well ahead."""
        edges = {count: forecast.edge(self.unit.side) for count, forecast in self.tried.items()}
        count = min(edges, key=lambda count: (abs(edges[count]), abs(count - self.present)))
        spans = min(edges.values()) < 0 <= max(edges.values())
        return count if spans or abs(edges[count]) < LOPSIDED / 2 else None

    def verdict(self) -> str:
        name, side = kind_name(self.unit), self.battle.sides[self.unit.side]
        count = self.answer
        if count is None:
            behind = self.tried[self.present].edge(side.id) < 0
            count = max(self.tried) if behind else min(self.tried)
            lead = f"No number of {name} evens it. Even with {count}"
        elif abs(self.tried[count].edge(side.id)) < LOPSIDED:
            lead = f"{count} × {name} makes it even (now {self.present}). With {count}"
        else:
            lead = f"{count} × {name} comes nearest to even (now {self.present}). With {count}"
        return f"{lead}, the chance for {side.name} is {self.tried[count].wins(side.id).share:.0%}."
