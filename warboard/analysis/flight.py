"""How long those who must escape will take, for a GM who is choosing the refuge and the last turn."""

from warboard.analysis.journeys import journey
from warboard.geometry.cells import centre, distance
from warboard.model import Battle, Objective
from warboard.rules.position.areas import cells_of, outline_of
from warboard.rules.position.passage import can_stand
from warboard.rules.turn.objectives import progress


def soonest_escape(battle: Battle, objective: Objective) -> int | None:
    """The turn by which enough could be safe, each marching alone. None if too few have a way there."""
    refuge, now = cells_of(battle, outline_of(battle, objective)), progress(battle, objective)
    turns = [battle.header.turn] * now.have
    for unit in filter(None, map(battle.units.get, objective.units)):
        cells = [cell for cell in refuge if can_stand(battle, unit, cell)]
        if cells and unit.fate in ("fighting", "reserve"):
            _, nearest = min((distance(unit.cell, cell), cell) for cell in cells)
            if not (march := journey(battle, unit, (centre(nearest),))).blocked:
                turns.append(max(1, march.turn))
    return sorted(turns)[now.need - 1] if len(turns) >= now.need else None
