"""The gates of a wall with no owner, which must be opened. An owner passes through its own unasked."""

from warboard.geometry.cells import cell_at, distance
from warboard.model import Section
from warboard.rules.commands.unit import SetGate
from warboard.rules.script.triggers import named_by_script
from warboard.tactics.survey import Survey


def gate_orders(survey: Survey) -> list[SetGate]:
    """Open the gate nearest the enemy to sally, and shut the gates again once all are back inside."""
    battle, walls = survey.battle, survey.walls
    if not walls or not survey.enemies or all(battle.works[id_].owner for id_ in walls.ours):
        return []
    scripted = named_by_script(battle)
    gates = [
        section
        for section in battle.sections.values()
        if section.gate and not section.breached and section.id not in scripted
        if section.work in walls.ours and not battle.works[section.work].owner
    ]
    inside = [walls.guards(unit.cell) for unit in survey.friends if not battle.flies(unit)]
    if walls.manned:
        manned = (
            gate for gate in gates if not survey.friend_cells.isdisjoint(survey.terrain.beside[gate.id])
        )
        return [SetGate(gate.id, open=False) for gate in manned if gate.open] if all(inside) else []
    has_way_out = any(section.gap for section in battle.sections.values() if section.work in walls.ours)
    if has_way_out or not gates or not any(inside) or all(walls.guards(cell) for cell in survey.enemy_at):
        return []

    def from_the_enemy(gate: Section) -> int:
        return min(distance(cell_at(survey.terrain.middles[gate.id]), cell) for cell in survey.enemy_at)

    return [SetGate(min(gates, key=from_the_enemy).id, open=True)]
