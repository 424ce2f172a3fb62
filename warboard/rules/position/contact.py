"""Who could melee whom, and who is engaged."""

from warboard.geometry.cells import AROUND, Cell, around
from warboard.model import Battle, Unit
from warboard.rules.position.passage import barrier_across, can_stand, lacks, obstacle, unsettled, way_over
from warboard.rules.position.remembered import step_table
from warboard.rules.status import is_granted


def step_blocker(battle: Battle, attacker: Unit, cell: Cell, to: Cell) -> str:
    """What stops a blow from one cell into the next on the ground; empty if nothing does."""
    terrain = battle.terrain
    step = terrain.steps(cell)[to]
    if (step.needs or "barrier" in battle.effects_by_kind) and (
        found := obstacle(battle, attacker, cell, step)
    ):
        return found
    for crossing in step.works:
        if crossing.kind == "wall" and not (
            attacker.is_huge
            or crossing.work in terrain.along.get(cell, ())
            or way_over(battle, attacker, crossing)
            or is_granted(battle, attacker, "beast")
        ):
            return "the wall"
    return ""


def why_no_melee(battle: Battle, attacker: Unit, cell: Cell, target: Unit) -> str:
    """Why the attacker, standing in a cell, could not melee the target; empty if it could."""
    gap = target.cell - cell
    if gap in AROUND:
        over = None
    elif "reach" in attacker.tags and gap % 2 == 0 and gap // 2 in AROUND:
        over = cell + gap // 2
        ally = battle.host_at(over)
        if not ally or ally is attacker or ally.hidden or ally.side in battle.foes[attacker.side]:
            return f"{attacker.name} can only reach that far over an ally."
    else:
        return f"{target.name} is not in contact."
    if target.airborne and not attacker.airborne:
        return f"{target.name} is in the air."
    if attacker.airborne:
        if not target.airborne and not can_stand(battle, attacker, cell):
            return f"{attacker.name} cannot land there to fight."
        blocker = barrier_across(battle, cell, over or target.cell)
    elif over is None:
        blocker = step_blocker(battle, attacker, cell, target.cell)
    else:
        blocker = step_blocker(battle, attacker, cell, over) or step_blocker(
            battle, attacker, over, target.cell
        )
    return f"{attacker.name} cannot get at {target.name} across {blocker}." if blocker else ""


def threatens(battle: Battle, enemy: Unit, cell: Cell, airborne: bool) -> bool:
    """Whether an adjacent enemy is in contact with whatever stands, or flies, in a cell."""
    if enemy.airborne != airborne or enemy.is_civilian:
        return False
    if airborne:
        return not barrier_across(battle, enemy.cell, cell)
    return not step_blocker(battle, enemy, enemy.cell, cell)


def engagers(battle: Battle, side: str, cell: Cell, airborne: bool = False) -> list[Unit]:
    """The known enemies that would engage one of the side's units in a cell."""
    held = battle.foe_cells(side)
    if held.isdisjoint(around(cell)):
        return []
    foes = battle.foes[side]
    return [
        enemy
        for beside in around(cell)
        if beside in held
        for enemy in battle.at[beside]
        if enemy.side in foes and not enemy.hidden and threatens(battle, enemy, cell, airborne)
    ]


def _struck_from(battle: Battle, unit: Unit, cell: Cell) -> list[Cell]:
    return [to for to in battle.terrain.steps(cell) if not step_blocker(battle, unit, cell, to)]


def _struck_by(battle: Battle, enemy: Unit) -> list[Cell]:
    """The cells that a unit beside a wall engages. Everyone who moves near it asks."""
    key = (enemy.id, enemy.side, enemy.cell, enemy.size, enemy.swim, enemy.climb)
    cells: list[Cell] | None = battle.wall_cache.get(key)
    if cells is None:
        cells = battle.wall_cache[key] = step_table(_struck_from, battle, enemy)[enemy.cell]
    return cells


def contact_zone(battle: Battle, enemies: list[Unit], airborne: bool) -> set[Cell]:
    """The cells in which these enemies would engage a unit: `engagers`, turned round."""
    zone: set[Cell] = set()
    terrain, diagonal, awkward = battle.terrain, battle.diagonal, unsettled(battle)
    for enemy in enemies:
        if enemy.airborne != airborne or "civilian" in enemy.tags:
            continue
        if enemy.cell in awkward and not airborne:
            zone.update(_struck_by(battle, enemy))
        elif enemy.cell in awkward:
            zone.update(
                cell for cell in terrain.steps(enemy.cell) if threatens(battle, enemy, cell, airborne)
            )
        else:
            zone.update(terrain.exits(None if airborne else lacks(enemy), diagonal)[enemy.cell])
    return zone


def is_engaged(battle: Battle, unit: Unit) -> bool:
    return not unit.sneaking and bool(engagers(battle, unit.side, unit.cell, unit.airborne))


def assailants(battle: Battle, target: Unit, side: str) -> list[Unit]:
    """The known units friendly to a side that are in a position to melee the target."""
    at, foes, theirs = battle.at, battle.foes[side], battle.foes[target.side]
    held = battle.foe_cells(target.side)
    return [
        unit
        for offset in AROUND
        if target.cell + offset in at
        for cell in (target.cell + offset, target.cell + 2 * offset)
        if cell in held
        for unit in at[cell]
        if unit.side in theirs
        and unit.side not in foes
        and not (unit.hidden or unit.is_civilian)
        and unit.airborne == target.airborne
        and (cell == target.cell + offset or "reach" in unit.tags)
        and not why_no_melee(battle, unit, cell, target)
    ]


def met(battle: Battle, unit: Unit, cell: Cell, airborne: bool) -> list[Unit]:
    """The enemies, hidden or not, that the unit would be in contact with in a cell, either way round."""
    at, foes = battle.at, battle.foes[unit.side]
    return [
        enemy
        for offset in AROUND
        if cell + offset in at
        for enemy in at[cell + offset]
        if enemy.side in foes
        and enemy.airborne == airborne
        and (threatens(battle, enemy, cell, airborne) or not step_blocker(battle, unit, cell, enemy.cell))
    ]
