"""A besieger's questions, answered by asking the rules of play about every cell."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from warboard.analysis.journeys import rehearsal, rested
from warboard.geometry.cells import Cell, block, distance
from warboard.model import Battle, Unit
from warboard.rules.combat.targeting import attack_range, why_out_of_reach
from warboard.rules.position.passage import allowance, step_cost
from warboard.rules.position.reach import reach
from warboard.rules.position.sight import sight_blocker
from warboard.rules.status import can_act, cover_bonus
from warboard.timeline.progress import Progress, reporting, stage, unheeded

SIGHT_CELLS = 40  # how far “what it sees” looks: well past any weapon
_AT_A_TIME = 200  # sight lines between two reports of progress


class FieldOfFire(NamedTuple):
    shooters: Counter[Cell]  # how many could shoot at a unit standing in each cell
    dead: set[Cell]  # in range of some, and in sight of none


def field_of_fire(battle: Battle, units: list[Unit], progress: Progress = unheeded) -> FieldOfFire:
    """What these units' ranged attacks cover from where they stand, engaged or not."""
    terrain = battle.terrain
    shooters: Counter[Cell] = Counter()
    in_range: set[Cell] = set()
    target = Unit()
    for unit in reporting(units, progress):
        if unit.ro and unit.fate == "fighting":
            cells = attack_range(unit, "ranged")
            for target.cell in block(unit.cell, cells, terrain.columns, terrain.rows):
                if distance(unit.cell, target.cell, battle.diagonal) <= cells:
                    in_range.add(target.cell)
                    if not why_out_of_reach(battle, unit, unit.cell, target, cells, "indirect" in unit.tags):
                        shooters[target.cell] += 1
    return FieldOfFire(shooters, in_range - shooters.keys())


def field_of_view(
    battle: Battle, units: list[Unit], progress: Progress = unheeded
) -> tuple[set[Cell], set[Cell]]:
    """The cells near these units that one of them can see, and those that none can."""
    terrain = battle.terrain
    seen: set[Cell] = set()
    unseen: set[Cell] = set()
    for index, unit in enumerate(units):
        cells = set(block(unit.cell, SIGHT_CELLS, terrain.columns, terrain.rows)) - seen
        unseen |= cells
        for count, cell in enumerate(cells):
            if not count % _AT_A_TIME:
                progress((index + count / len(cells)) / len(units))
            if not sight_blocker(battle, unit.cell, cell, unit.airborne):
                seen.add(cell)
    return seen, unseen - seen


def turns_to_reach(
    battle: Battle, units: list[Unit], turns: int = 3, progress: Progress = unheeded
) -> dict[Cell, int]:
    """The fewest moves in which one of these units could get to each cell, if the enemy stood still."""
    alike: dict[Any, list[Unit]] = defaultdict(list)
    for unit in units:
        if unit.fate == "fighting":
            ways = (unit.fly, unit.swim, unit.climb, "ladders" in unit.tags, "siege-tower" in unit.tags)
            alike[unit.side, allowance(battle, unit), ways].append(unit)
    soonest: dict[Cell, int] = {}
    for index, group in enumerate(alike.values()):
        reached = {unit.cell: 1 for unit in group}
        # One that is part-way through its move has only the rest of it.
        movers = [unit if can_act(battle, unit) else rested(unit, unit.cell) for unit in group]
        fresh = set(reached)
        for turn in range(1, turns + 1):
            for mover in reporting(movers, stage(progress, index * turns + turn - 1, len(alike) * turns)):
                fresh.update(cell for cell in reach(battle, mover).costs if cell not in reached)
            reached |= dict.fromkeys(fresh - reached.keys(), turn)
            # Only the edge of what is reached can lead anywhere new.
            edge = [cell for cell in fresh if not battle.terrain.steps(cell).keys() <= reached.keys()]
            movers, fresh = [rested(group[0], cell) for cell in edge], set()
        for cell, turn in reached.items():
            soonest[cell] = min(turn, soonest.get(cell, turn))
    return soonest


class Reading(NamedTuple):
    """What the rules make of one cell, for a unit on foot that belongs to no side."""

    cost: float | None  # None where it cannot stand
    cover: int  # the best that the cell or a work in front of it gives
    high: bool
    blocked: tuple[Cell, ...]  # the neighbours that it cannot step to, though it could stand there
    slowed: tuple[Cell, ...]  # those to which a work makes the step dearer


class CellReader:
    """Reads cells on demand, so that a large map costs only as much as is in view."""

    def __init__(self, battle: Battle) -> None:
        self._battle = rehearsal(battle, []).battle
        self._walker = Unit()
        self._battle.foes = {"": frozenset(battle.sides)}
        self._hindered = self._battle.terrain.hindered()
        self._read: dict[Cell, Reading] = {}

    def __call__(self, cell: Cell) -> Reading:
        if cell not in self._read:
            battle, terrain = self._battle, self._battle.terrain
            plot, self._walker.cell = terrain.plot(cell), cell
            blocked, slowed = [], []
            for step in terrain.steps(cell).values() if cell in self._hindered else ():
                if (step.needs or step.works) and not plot.needs and not terrain.plot(step.to).needs:
                    if step_cost(battle, self._walker, cell, step) is None:
                        blocked.append(step.to)
                    elif any(crossing.kind != "wall" for crossing in step.works):
                        slowed.append(step.to)
            cost, cover = None if plot.needs else plot.cost, cover_bonus(battle, self._walker)
            self._read[cell] = Reading(cost, cover, plot.high, tuple(blocked), tuple(slowed))
        return self._read[cell]
