"""Whether a unit can make one step, and what it costs, with no regard to other units."""

from warboard.geometry.cells import Cell
from warboard.geometry.ground import CLIMB, IMPASSABLE, ROUGH, SWIM
from warboard.geometry.templates import cells_astride, steps_through
from warboard.geometry.terrain import Step
from warboard.geometry.works import Crossing
from warboard.model import Battle, Unit
from warboard.rules.status import is_granted, is_under

MOUNTED_MOVE = 1.5


def full_move(unit: Unit, *, grounded: bool = False) -> float:
    """Its Move: a flyer always flies, unless it is grounded."""
    if unit.fly and not grounded:
        return unit.fly
    return unit.move + (MOUNTED_MOVE if "mounted" in unit.tags else 0)


def allowance(battle: Battle, unit: Unit, bonus: float = 0) -> int:
    """The cells that it may spend in a turn."""
    cells = int(full_move(unit, grounded=battle.header.weather == "storm") * 2 + bonus)
    for effect in battle.effects_by_kind.get("slow", ()):
        if cells and is_under(battle, unit, effect):
            return max(1, cells // 2)
    return cells


def lacks(unit: Unit) -> int:
    """The needs that stop it on the ground, as bits."""
    return IMPASSABLE | (SWIM if unit.swim is None else 0) | (CLIMB if unit.climb is None else 0)


def can_stand(battle: Battle, unit: Unit, cell: Cell) -> bool:
    return not battle.terrain.plot(cell).needs & lacks(unit)


def barrier_across(battle: Battle, a: Cell, b: Cell) -> str:
    """The name of a spell wall that blocks the step, if any."""
    for effect in battle.effects_by_kind.get("barrier", ()):
        if (a, b) in steps_through(effect.points):
            return effect.name
    return ""


def is_gap(battle: Battle, crossing: Crossing) -> bool:
    """Whether an open gate or a breach frees a step through a wall."""
    sections = battle.sections
    return all(sections[id_].gap for id_ in crossing.sections) or any(
        sections[id_].gap for id_ in crossing.keys
    )


def has_tower(battle: Battle, side: str, section: str) -> bool:
    """Whether a siege tower friendly to the side stands next to a section."""
    at = battle.at
    for cell in at.keys() & battle.terrain.beside[section]:
        for unit in at[cell]:
            if "siege-tower" in unit.tags and unit.side not in battle.foes[side] and not unit.hidden:
                return True
    return False


def carries_ladders(battle: Battle, unit: Unit) -> bool:
    """Whether it can scale any wall at once. With siege craft, ladders must be raised first."""
    return "ladders" in unit.tags and not battle.dials.siege_craft


def fits_a_ladder(unit: Unit) -> bool:
    return "ladders" in unit.tags or not (unit.is_large or unit.kind == "engine")


def is_barricaded(battle: Battle, crossing: Crossing) -> bool:
    return any(battle.sections[id_].barricaded for id_ in crossing.sections + crossing.keys)


def way_over(battle: Battle, unit: Unit, crossing: Crossing) -> str:
    """How a unit gets past a wall: gate, breach, tower, climb, ladders, or not at all."""
    sections = battle.sections
    owner = battle.works[crossing.work].owner
    ours = owner in battle.sides and owner not in battle.foes[unit.side]

    def lets_through(id_: str) -> bool:
        return sections[id_].gap or (ours and sections[id_].gate)

    if all(map(lets_through, crossing.sections)) or any(map(lets_through, crossing.keys)):
        return (
            "breach" if any(sections[id_].breached for id_ in crossing.sections + crossing.keys) else "gate"
        )
    if "siege-tower" not in unit.tags and any(has_tower(battle, unit.side, id_) for id_ in crossing.sections):
        return "tower"
    if unit.climb is not None:
        return "climb"
    raised = not ours and any(sections[id_].ladders == "up" for id_ in crossing.sections + crossing.keys)
    return "ladders" if carries_ladders(battle, unit) or (raised and fits_a_ladder(unit)) else ""


def obstacle(battle: Battle, unit: Unit, cell: Cell, step: Step) -> str:
    """What stops a step on the ground, walls aside; empty if nothing does."""
    if step.needs and (stops := battle.terrain.stops(lacks(unit), cell, step)):
        return "impassable ground" if stops & IMPASSABLE else "water" if stops & SWIM else "a cliff"
    return barrier_across(battle, cell, step.to) if battle.effects else ""


def step_cost(battle: Battle, unit: Unit, cell: Cell, step: Step) -> float | None:
    """In cells; None if the unit cannot make the step."""
    slant = battle.diagonal if step.diagonal else 1
    if battle.flies(unit):
        return slant
    if (step.needs or "barrier" in battle.effects_by_kind) and obstacle(battle, unit, cell, step):
        return None
    cost = min(step.cost, 1) if battle.grants and is_granted(battle, unit, "surefooted") else step.cost
    doubled = False
    for crossing in step.works:
        if crossing.kind != "wall":
            doubled = True
        elif not (way := way_over(battle, unit, crossing)):
            return None
        elif way == "ladders":
            # Just too dear to afford, so that it is only ever a turn's one step.
            return allowance(battle, unit, 2 * (unit.swim or 0)) + 1
        elif way in ("breach", "climb"):
            cost = max(cost, ROUGH)
            doubled = doubled or (way == "breach" and is_barricaded(battle, crossing))
    return cost * slant * (2 if doubled else 1)


def unsettled(battle: Battle) -> set[Cell]:
    """The cells beside a wall, of stone or of force, whose steps depend on how things stand."""
    walled = battle.terrain.walled
    if barriers := battle.effects_by_kind.get("barrier"):
        return walled.union(*(cells_astride(barrier.points) for barrier in barriers))
    return walled


def bonus_for(battle: Battle, unit: Unit, needs: int, works: tuple[Crossing, ...] = ()) -> int:
    """The cells of Climb or Swim bonus that such ground, or crossing such works, earns."""
    if battle.flies(unit):
        return 0
    climbs = needs & CLIMB or any(c.kind == "wall" and way_over(battle, unit, c) == "climb" for c in works)
    return int(2 * max((unit.swim or 0) if needs & SWIM else 0, (unit.climb or 0) if climbs else 0))
