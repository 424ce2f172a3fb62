"""Answers about the steps round a cell, remembered for as long as the walls stand as they do.

Every copy of a battle shares them, so a forecast works each out once. Whatever `step_cost` or `way_over`
reads must therefore be in `WallState` or in `_mover`.
"""

from collections.abc import Callable, Set
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from warboard.geometry.cells import Cell, Points
from warboard.geometry.spreading import NOWHERE
from warboard.geometry.templates import cells_astride
from warboard.geometry.terrain import Exits, Terrain
from warboard.model import Battle, Unit
from warboard.rules.position.passage import (
    allowance,
    carries_ladders,
    fits_a_ladder,
    lacks,
    step_cost,
    unsettled,
)
from warboard.rules.status import is_granted, is_under

V = TypeVar("V")
Answer = Callable[[Battle, Unit, Cell], V]


class WallState(NamedTuple):
    """How the walls stand, for one side."""

    gates: tuple[str, ...]  # its own, which let it through
    altered: tuple[tuple[str, str], ...] = ()  # each section that is not simply shut, and how
    barriers: tuple[Points, ...] = ()  # spell walls
    laddered: bool = False  # some of them are altered by ladders


def wall_state(battle: Battle, side: str) -> WallState:
    state: WallState | None = battle.wall_cache.get(side)
    if state is None:
        foes, beside = battle.foes[side], battle.terrain.beside
        gates, altered = [], []
        for section in battle.sections.values():
            if section.lost >= section.steps:
                altered.append((section.id, "barricade" if section.barricade else "breach"))
            elif section.open:
                altered.append((section.id, "open"))
            elif section.ladders == "up":
                owner = battle.works[section.work].owner
                if owner in foes or owner not in battle.sides:
                    altered.append((section.id, "ladders"))
            if (
                section.gate
                and (owner := battle.works[section.work].owner) in battle.sides
                and owner not in foes
            ):
                gates.append(section.id)
        if beside:
            for tower in [unit for unit in battle.units.values() if "siege-tower" in unit.tags]:
                if tower.fate == "fighting" and tower.side not in foes and not tower.hidden:
                    altered += [(id_, "tower") for id_ in _sections_at(battle.terrain, tower.cell)]
        barriers = [effect.points for effect in battle.effects.values() if effect.effect == "barrier"]
        laddered = any(how == "ladders" for _, how in altered)
        state = battle.wall_cache[side] = WallState(tuple(gates), tuple(altered), tuple(barriers), laddered)
    return state


def _mover(battle: Battle, unit: Unit) -> tuple[object, ...]:
    """All that sets one unit's steps apart from another's."""
    carried = carries_ladders(battle, unit)
    climbs = carried or (wall_state(battle, unit.side).laddered and fits_a_ladder(unit))
    ladders = climbs and (carried, allowance(battle, unit, 2 * (unit.swim or 0)))
    effects = battle.effects.values() if battle.grants else ()
    granted = [effect.grants for effect in effects if effect.grants and is_under(battle, unit, effect)]
    tower = "siege-tower" in unit.tags
    return battle.flies(unit), lacks(unit), unit.is_huge, ladders, tower, battle.diagonal, *granted


class StepTable(dict[Cell, V]):
    """One function's answer for each cell. Do not keep it past a change to the battle: ask again."""

    battle: Battle
    unit: Unit
    # Each stands for one state of the walls, so that what is worked out from it can be kept under it.
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, answer: Answer[V], altered: frozenset[Cell], shut: "StepTable[V] | None") -> None:
        self._answer, self._altered, self._shut = answer, altered, shut
        self.spreads: dict[object, Any] = {}  # as for `Exits`, if its answers are steps

    def __missing__(self, cell: Cell) -> V:
        if (shut := self._shut) is None or cell in self._altered:
            found = self._answer(self.battle, self.unit, cell)
        else:
            shut.battle, shut.unit = self.battle, self.unit
            found = shut[cell]
        self[cell] = found
        return found


def step_table(answer: Answer[V], battle: Battle, unit: Unit) -> StepTable[V]:
    """The table for such a unit as things stand."""
    table: StepTable[V] = _table(answer, battle.terrain, wall_state(battle, unit.side), _mover(battle, unit))
    table.battle, table.unit = battle, unit
    return table


def exits(battle: Battle, unit: Unit) -> Exits | StepTable[dict[Cell, float]]:
    """`step_cost` as a table: look a cell up for the cost of each step that the unit can make out of it."""
    if battle.flies(unit):
        return battle.terrain.exits(None, battle.diagonal)
    if battle.terrain.walled or battle.grants or "barrier" in battle.effects_by_kind:
        return step_table(_exits_from, battle, unit)
    return battle.terrain.exits(lacks(unit), battle.diagonal)


def ways_through(battle: Battle, unit: Unit) -> Set[Cell]:
    """The cells where walls may leave a unit's steps other than as `Terrain.exits` has them, all shut."""
    if not (battle.terrain.walled or "barrier" in battle.effects_by_kind) or battle.flies(unit):
        return NOWHERE
    if unit.climb is not None or carries_ladders(battle, unit) or not battle.sections:
        return unsettled(battle)
    return _cells_of(battle.terrain, wall_state(battle, unit.side))


def _exits_from(battle: Battle, unit: Unit, cell: Cell) -> dict[Cell, float]:
    if cell not in ways_through(battle, unit) and not is_granted(battle, unit, "surefooted"):
        return battle.terrain.exits(lacks(unit), battle.diagonal)[cell]
    costs = {to: step_cost(battle, unit, cell, step) for to, step in battle.terrain.steps(cell).items()}
    return {to: cost for to, cost in costs.items() if cost is not None}


@lru_cache(maxsize=512)
def _table(answer: Answer[Any], terrain: Terrain, state: WallState, mover: object) -> StepTable[Any]:
    shut = WallState(state.gates)
    altered = _cells_of(terrain, state._replace(gates=()))
    return StepTable(answer, altered, None if state == shut else _table(answer, terrain, shut, mover))


@lru_cache(maxsize=256)
def _cells_of(terrain: Terrain, state: WallState) -> frozenset[Cell]:
    sections = (*state.gates, *(id_ for id_, _ in state.altered))
    beside = [terrain.beside.get(id_, ()) for id_ in sections]
    return frozenset().union(*beside, *map(cells_astride, state.barriers))


@lru_cache(maxsize=1024)
def _sections_at(terrain: Terrain, cell: Cell) -> tuple[str, ...]:
    return tuple(id_ for id_, cells in terrain.beside.items() if cell in cells)
