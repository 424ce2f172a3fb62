"""A town's people, with somewhere to run to and something at stake in their getting there."""

import heapq
import math
from collections.abc import Mapping

from warboard.editing.formations import enlist
from warboard.editing.sieges import ground_near
from warboard.geometry.cells import CELL, Cell, Point, Points, cell_at, centre
from warboard.importers.towns.forces import BESIEGERS, DEFENDERS
from warboard.library.armies import Recruit
from warboard.model import Area, Battle, Objective, UnitType
from warboard.rules.position.passage import step_cost

GROUP = "Townsfolk"
_WHO = ("villagers", "villagers", "wagons", "villagers", "livestock", "villagers")
_FLIGHT = 350  # yards of open ground, or as long a walk, to safety
_SQUARE_SCORE = 4


def populate(battle: Battle, types: Mapping[str, UnitType]) -> None:
    """House some civilians near the middle, with a refuge that they can reach, away from the besiegers."""
    middle = (battle.map.size[0] / 2, battle.map.size[1] / 2)
    houses = [shape[0] for row in battle.scenery.values() if row.kind == "houses" for shape in row.shapes]
    cells = {cell for cell in map(cell_at, houses) if battle.terrain.holds(cell)} or {cell_at(middle)}
    dry = [cell for cell in cells if not battle.terrain.plot(cell).needs]
    if not dry:
        return
    first = min(dry, key=lambda cell: (math.dist(centre(cell), middle), cell))
    quarter = ground_near(battle, {first}, middle, _FLIGHT) - battle.at.keys()
    near = sorted(quarter, key=lambda cell: (cell not in cells, math.dist(centre(cell), middle), cell))
    kinds = [types[id_] for id_ in _WHO[: len(near[::3])]]
    if not kinds:
        return
    for kind in kinds:
        if kind.id not in battle.types:
            battle.insert(kind.copy(order=0))
    people = enlist(battle, [Recruit(kind, kind.count) for kind in kinds], DEFENDERS, near[::3][: len(kinds)])
    for unit in people:
        unit.group = GROUP
        battle.insert(unit)
    battle.insert(Area(id="safety", name="Safety", points=_refuge(battle, people[0].id, middle)))
    # With sudden death for the square, the people's fate would count for nothing.
    for objective in battle.objectives.values():
        objective.score = _SQUARE_SCORE
    ids, need = tuple(unit.id for unit in people), math.ceil(len(people) * 2 / 3)
    battle.insert(
        Objective(id="people", kind="escape", side=DEFENDERS, units=ids, need=need, area="safety", score=3)
    )
    battle.insert(Objective(id="roofs", kind="save", side=DEFENDERS, name="Keep the roofs on", score=2))
    square = ", and keep the besiegers from the square" if battle.fighting(BESIEGERS) else ""
    told = f"Get the townsfolk to safety{square}."
    battle.header.briefing = told
    battle.header.notes = f"{told} The higher score wins."


def _refuge(battle: Battle, walker: str, middle: Point) -> Points:
    unit, terrain = battle.units[walker], battle.terrain
    enemies = [centre(enemy.cell) for enemy in battle.fighting(BESIEGERS)] or [middle]
    found: set[Cell] = set()
    edge = [(0.0, unit.cell)]
    while edge:
        walked, at = heapq.heappop(edge)
        if at not in found and walked <= _FLIGHT / CELL:
            found.add(at)
            for to, step in terrain.steps(at).items():
                if cost := step_cost(battle, unit, at, step):
                    heapq.heappush(edge, (walked + cost, to))

    def safety(cell: Cell) -> tuple[float, Cell]:
        return min(math.dist(centre(cell), enemy) for enemy in enemies), cell

    (x, y), half = centre(max(found, key=safety)), 1.5 * CELL
    return (x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)
