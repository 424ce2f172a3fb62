"""Where a unit can go this turn, and by what path."""

from collections.abc import Container, Iterable, Mapping, Set
from dataclasses import dataclass, field
from itertools import chain, filterfalse

from warboard.geometry.cells import Cell, square_name, those_within
from warboard.geometry.spreading import LAYER, NOWHERE, Spread, Steps, WholeMove, spread_from, whole_move
from warboard.geometry.templates import cells_astride, footprints_under, steps_through
from warboard.model import Battle, Effect, Unit
from warboard.rules.position.contact import contact_zone, engagers
from warboard.rules.position.passage import (
    allowance,
    bonus_for,
    can_stand,
    lacks,
    step_cost,
    unsettled,
)
from warboard.rules.position.remembered import exits, ways_through
from warboard.rules.position.routes import route
from warboard.rules.status import effects_of, is_granted, why_idle


@dataclass(slots=True)
class Reach:
    start: Cell
    costs: Mapping[Cell, float] = field(default_factory=dict)  # the turn's total in each cell it can enter
    ends: dict[Cell, float] = field(default_factory=dict)  # those in which it may stop
    contact: set[Cell] = field(default_factory=set)  # those in which it would be engaged
    safe: "Reach | None" = None  # the same without passing through a hazard
    _spread: Spread = field(default_factory=lambda: Spread({}, {}, {}))

    def path(self, cell: Cell) -> tuple[Cell, ...]:
        """From where it stands to a cell in `costs`, round any hazard if it can afford to."""
        return self.safe.path(cell) if self.safe and cell in self.safe.costs else self._spread.path(cell)


def burns(hazard: Effect, a: Cell, b: Cell) -> bool:
    return b in footprints_under(hazard.points) or (a, b) in steps_through(hazard.points)


def why_rooted(battle: Battle, unit: Unit) -> str:
    """Why a unit whose time it is may move no farther; empty if it may."""
    if unit.acted and not unit.airborne:
        return f"{unit.name} has acted, and a move must come first."
    if unit.halted:
        return f"{unit.name} stopped on meeting the enemy."
    if "pinning" in battle.grants:
        for enemy in engagers(battle, unit.side, unit.cell, unit.airborne):
            if is_granted(battle, enemy, "pinning"):
                return f"{unit.name} cannot get past {enemy.name}."
    return "" if allowance(battle, unit) else f"{unit.name} has no Move."


def may_join(battle: Battle, hero: Unit, host: Unit) -> bool:
    return hero.is_hero and host.side not in battle.foes[hero.side] and not host.airborne


def reach(battle: Battle, unit: Unit, *, fleeing: bool = False) -> Reach:
    """What is left of its move, whoever's turn it is. Fleeing is a whole move that ignores contact."""
    if unit.fate != "fighting" or (not allowance(battle, unit) if fleeing else why_rooted(battle, unit)):
        return Reach(unit.cell)
    found = _search(battle, unit, fleeing, [])
    if (battle.flames or "hazard" in battle.effects_by_kind) and not battle.flies(unit):
        hazards = [each for each in effects_of(battle, "hazard") if _is_in_the_way(each, found)]
        if (flames := found.costs.keys() & battle.flames) or hazards:
            found.safe = _search(battle, unit, fleeing, hazards, flames)
    if not fleeing:
        battle.query_cache["reach"] = unit, found
    return found


def reach_again(battle: Battle, unit: Unit) -> Reach:
    """The same, without a second search if it was the last one asked for and nothing has changed."""
    asked, found = battle.query_cache.get("reach", (None, None))
    return found if asked is unit else reach(battle, unit)


def _is_in_the_way(hazard: Effect, found: Reach) -> bool:
    cells = found.costs.keys()
    return not (
        cells.isdisjoint(footprints_under(hazard.points)) and cells.isdisjoint(cells_astride(hazard.points))
    )


def _search(
    battle: Battle, unit: Unit, fleeing: bool, shunned: list[Effect], flames: Set[Cell] = NOWHERE
) -> Reach:
    at, foes, flies = battle.at, battle.foes[unit.side], battle.flies(unit)
    earned = 2 * max(unit.swim or 0, unit.climb or 0) if unit.swim or unit.climb else 0
    # Totals are rounded down, so anything short of one cell more still fits.
    limit = allowance(battle, unit, earned) + 1
    near: Iterable[Cell]
    if earned or shunned or (unit.spent and not fleeing):
        horizon = int(limit / battle.terrain.cheapest) + 1  # no enemy farther off can bear on the move
        whole, near = None, those_within(at, unit.cell, horizon, battle.diagonal)
    else:
        ways, whole = _whole_move(battle, unit, limit, flies)
        near = whole.near & battle.foe_cells(unit.side)
    zone: Set[Cell] = NOWHERE
    held = flames
    if near and (enemies := [e for cell in near for e in at[cell] if e.side in foes and not e.hidden]):
        held = NOWHERE if flies else {enemy.cell for enemy in enemies} | flames
        zone = NOWHERE if fleeing or unit.sneaking else contact_zone(battle, enemies, flies)
    if whole:
        spread = whole.among(ways, zone, held)
    else:
        spread = _spread_step_by_step(battle, unit, fleeing, shunned, limit, zone, held)
    costs = spread.costs
    ends = costs.copy()
    joins = unit.is_hero and not fleeing
    for cell in costs.keys() & at.keys():
        for other in at[cell]:
            if not (other.hidden and other.side in foes):
                if not (joins and may_join(battle, unit, other)):
                    del ends[cell]
                break
    return Reach(unit.cell, costs, ends, costs.keys() & zone, None, spread)


def _whole_move(battle: Battle, unit: Unit, limit: int, flies: bool) -> tuple[Steps, WholeMove]:
    """Over the bare terrain, which far more units share, unless a wall or a spell bears on it."""
    terrain, start = battle.terrain, unit.cell
    ways: Steps = terrain.exits(None if flies else lacks(unit), battle.diagonal)
    whole, unsettled = whole_move(ways, start, limit, terrain.cheapest), ways_through(battle, unit)
    if (unsettled and (start in unsettled or not whole.passed.isdisjoint(unsettled))) or (
        battle.grants and is_granted(battle, unit, "surefooted")
    ):
        ways = exits(battle, unit)
        whole = whole_move(ways, start, limit, terrain.cheapest)
    return ways, whole


def _spread_step_by_step(
    battle: Battle,
    unit: Unit,
    fleeing: bool,
    shunned: list[Effect],
    limit: int,
    zone: Set[Cell],
    held: Set[Cell],
) -> Spread:
    """For a move that is partly spent, goes round hazards, or earns a bonus on the way."""
    terrain, earns = battle.terrain, bool(unit.swim or unit.climb)
    spent, bonus = (0.0, 0) if fleeing else (unit.spent, int(unit.bonus))
    if earns and not spent:
        bonus = bonus_for(battle, unit, terrain.plot(unit.cell).needs)

    def onto(node: int, to: Cell, total: float, first: bool) -> int | None:
        cell = node % LAYER
        for hazard in shunned:
            if burns(hazard, cell, to):
                return None
        if not earns:
            return to
        step = terrain.steps(cell)[to]
        earned = max(node // LAYER, bonus_for(battle, unit, step.needs, step.works))
        return to + earned * LAYER if first or total < allowance(battle, unit, earned) + 1 else None

    first, check = unit.cell + bonus * LAYER, onto if earns or shunned else None
    ways = exits(battle, unit)
    return spread_from(ways, first, spent, limit, zone, held, cheapest=terrain.cheapest, onto=check)


def why_unreachable(battle: Battle, unit: Unit, cell: Cell) -> str:
    """Why a cell that is not in its reach is not, in a GM's words."""
    if reason := why_idle(battle, unit) or why_rooted(battle, unit):
        return reason
    if not battle.terrain.holds(cell):
        return "That is off the map."
    if cell == unit.cell:
        return f"{unit.name} is already there."
    holder = battle.host_at(cell)
    if holder and not may_join(battle, unit, holder) and not (holder.hidden and holder.side != unit.side):
        return f"{holder.name} already holds that cell."
    if not battle.flies(unit) and not can_stand(battle, unit, cell):
        return f"{unit.name} cannot enter {battle.terrain.plot(cell).kind.replace('-', ' ')}."
    path, cost = route(battle, unit, unit.cell, cell)
    if path[-1] != cell:
        return f"{unit.name} has no way through to {square_name(cell)}."
    left = allowance(battle, unit, unit.bonus)
    if unit.spent + cost >= left + 1:
        spare = max(0, left - int(unit.spent))
        # The turn's total is rounded down, not each move, and what does not fit costs more than is left.
        cells = max(int(unit.spent + cost) - int(unit.spent), spare + 1)
        return f"Too far: that costs {cells / 2:g} Move, and {unit.name} has {spare / 2:g} left."
    return f"The enemy is in the way: {unit.name} must stop on coming into contact."


def free_cell_near(battle: Battle, unit: Unit, cell: Cell, shunned: Container[Cell] = ()) -> Cell | None:
    """The nearest empty cell that a unit could stand in, on this side of any wall or river if it can."""
    terrain, flies = battle.terrain, battle.flies(unit)
    anyhow = terrain.exits(None, battle.diagonal)
    plain, doubtful = terrain.exits(lacks(unit), battle.diagonal), unsettled(battle)

    def on_foot(here: Cell) -> Iterable[Cell]:
        if here not in doubtful:
            return plain[here]
        steps = terrain.steps(here)
        return [to for to, step in steps.items() if step_cost(battle, unit, here, step) is not None]

    for ways in (anyhow.__getitem__,) if flies else (on_foot, anyhow.__getitem__):
        seen, ring = {cell}, [cell]
        while ring:
            for here in filterfalse(battle.at.__contains__, ring):
                if here not in shunned and (flies or can_stand(battle, unit, here)):
                    return here
            ring = list(dict.fromkeys(filterfalse(seen.__contains__, chain.from_iterable(map(ways, ring)))))
            seen.update(ring)
    return None
