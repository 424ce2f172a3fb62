"""Where a unit can go this turn, and by what path."""

from dataclasses import dataclass, field
from heapq import heappop, heappush

from warboard.geometry.cells import AROUND, Cell, square_name
from warboard.geometry.templates import footprints_under, steps_through
from warboard.model import Battle, Effect, Unit
from warboard.rules.contact import contact_zone
from warboard.rules.passage import allowance, bonus_for, can_stand, exits, step_cost
from warboard.rules.routes import route
from warboard.rules.status import effects_of, units_within, why_idle

# A node of the search is a cell, plus the Climb or Swim bonus earned on the way to it times this.
_LAYER = 1 << 20


@dataclass(slots=True)
class Reach:
    start: Cell
    costs: dict[Cell, float] = field(default_factory=dict)  # the turn's total in each cell that it can enter
    ends: dict[Cell, float] = field(default_factory=dict)  # those in which it may stop
    contact: set[Cell] = field(default_factory=set)  # those in which it would be engaged
    safe: "Reach | None" = None  # the same without passing through a hazard
    _came: dict[int, int] = field(default_factory=dict)
    _nodes: dict[Cell, int] = field(default_factory=dict)  # where the cheapest node is not the bare cell

    def path(self, cell: Cell) -> tuple[Cell, ...]:
        """From where it stands to a cell in `costs`, round any hazard if it can afford to."""
        if self.safe and cell in self.safe.costs:
            return self.safe.path(cell)
        nodes = [self._nodes.get(cell, cell)]
        while nodes[-1] in self._came:
            nodes.append(self._came[nodes[-1]])
        return tuple(node % _LAYER for node in reversed(nodes))


def burns(hazard: Effect, a: Cell, b: Cell) -> bool:
    return b in footprints_under(hazard.points) or (a, b) in steps_through(hazard.points)


def why_rooted(battle: Battle, unit: Unit) -> str:
    """Why a unit whose time it is may move no farther; empty if it may."""
    if unit.acted and not unit.airborne:
        return f"{unit.name} has acted, and a move must come first."
    if unit.halted:
        return f"{unit.name} stopped on meeting the enemy."
    return "" if allowance(battle, unit) else f"{unit.name} has no Move."


def may_join(battle: Battle, hero: Unit, host: Unit) -> bool:
    return hero.is_hero and host.side not in battle.foes[hero.side] and not host.airborne


def reach(battle: Battle, unit: Unit, *, fleeing: bool = False) -> Reach:
    """What is left of its move, whoever's turn it is. Fleeing is a whole move that ignores contact."""
    if unit.fate != "fighting" or (not allowance(battle, unit) if fleeing else why_rooted(battle, unit)):
        return Reach(unit.cell)
    found = _search(battle, unit, fleeing, [])
    if battle.effects and not unit.fly and (hazards := effects_of(battle, "hazard")):
        found.safe = _search(battle, unit, fleeing, hazards)
    if not fleeing:
        battle.answers["reach"] = unit, found
    return found


def reach_again(battle: Battle, unit: Unit) -> Reach:
    """The same, without a second search if it was the last one asked for and nothing has changed."""
    asked, found = battle.answers.get("reach", (None, None))
    return found if asked is unit else reach(battle, unit)


def _search(battle: Battle, unit: Unit, fleeing: bool, shunned: list[Effect]) -> Reach:
    terrain, at, foes, start = battle.terrain, battle.at, battle.foes[unit.side], unit.cell
    earns = bool(unit.swim or unit.climb)
    spent, bonus = (0.0, 0) if fleeing else (unit.spent, int(unit.bonus))
    if earns and not spent:
        bonus = bonus_for(battle, unit, terrain.plot(start).needs)
    # Totals are rounded down, so anything short of one cell more still fits.
    limit = allowance(battle, unit) + 1
    # No step is shorter than this, so nothing farther off can bear on the move.
    shortest = 1 if unit.fly else terrain.cheapest
    horizon = int((limit + 2 * max(unit.swim or 0, unit.climb or 0)) / shortest) + 1
    enemies = [u for u in units_within(battle, start, horizon) if u.side in foes and not u.hidden]
    held = () if unit.fly else {enemy.cell for enemy in enemies}
    zone = contact_zone(battle, enemies, unit.fly > 0) if enemies and not fleeing else ()

    found, ways = Reach(start), exits(battle, unit)
    costs, came = found.costs, found._came
    first = start + bonus * _LAYER
    best: dict[int, float] = {first: spent}
    queue = [(spent, first)]
    while queue:
        total, node = heappop(queue)
        if total > best[node]:
            continue
        cell = node % _LAYER
        if cell != start:
            if cell not in costs:
                costs[cell] = total
                if node != cell:
                    found._nodes[cell] = node
            if cell in zone:
                found.contact.add(cell)
                continue
        if total and total + shortest >= limit and not earns:
            continue
        for to, cost in ways[cell].items():
            cost += total
            # One legal step is always allowed, if it is the turn's only one.
            if (cost >= limit and total and not earns) or to in held:
                continue
            if shunned and any(burns(hazard, cell, to) for hazard in shunned):
                continue
            if earns:
                step = terrain.steps(cell)[to]
                earned = max(node // _LAYER, bonus_for(battle, unit, step.needs, step.works))
                if total and cost >= allowance(battle, unit, earned) + 1:
                    continue
                to += earned * _LAYER
            if to not in best or cost < best[to]:
                best[to] = cost
                came[to] = node
                heappush(queue, (cost, to))

    ends = found.ends = costs.copy()
    joins = unit.is_hero and not fleeing
    for cell in costs.keys() & at.keys():
        for other in at[cell]:
            if not (other.hidden and other.side in foes):
                if not (joins and may_join(battle, unit, other)):
                    del ends[cell]
                break
    return found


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
    if not unit.fly and not can_stand(battle, unit, cell):
        return f"{unit.name} cannot enter {battle.terrain.plot(cell).kind.replace('-', ' ')}."
    path, cost = route(battle, unit, unit.cell, cell)
    if path[-1] != cell:
        return f"{unit.name} has no way through to {square_name(cell)}."
    left = allowance(battle, unit, unit.bonus)
    if unit.spent + cost >= left + 1:
        spare = max(0, left - int(unit.spent))
        return f"Too far: that costs {int(cost) / 2:g} Move, and {unit.name} has {spare / 2:g} left."
    return f"The enemy is in the way: {unit.name} must stop on coming into contact."


def free_cell_near(battle: Battle, unit: Unit, cell: Cell) -> Cell | None:
    """The nearest empty cell that a unit could stand in, on this side of any wall or river if it can."""
    terrain = battle.terrain
    for walking in (True, False):
        seen, queue = {cell}, [cell]
        for here in queue:
            if here not in battle.at and (unit.fly or can_stand(battle, unit, here)):
                return here
            steps = terrain.steps(here)
            for offset in AROUND:
                step = steps.get(here + offset)
                if (
                    step
                    and step.to not in seen
                    and not (walking and step_cost(battle, unit, here, step) is None)
                ):
                    seen.add(step.to)
                    queue.append(step.to)
    return None
