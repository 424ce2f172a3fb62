"""Ladders, mines, oil and barricades, as they are drawn."""

from warboard.geometry.cells import centre
from warboard.rules.combat.siegecraft import mine_of
from warboard.views.audience import Knowledge
from warboard.views.values import SiegeMark


def siege_marks(knows: Knowledge) -> tuple[SiegeMark, ...]:
    """A mine shows to its own side, and to others once it has been heard."""
    battle = knows.battle
    if not (battle.dials.siege_craft and battle.sections):
        return ()
    lines, middles, marks = battle.terrain.section_points, battle.terrain.middles, []
    for section in battle.sections.values():
        line = lines[section.id]
        if not (section.gate or section.ladders or section.barricade) or not knows.point(middles[section.id]):
            continue
        if section.barricaded:
            marks.append(SiegeMark("barricade", line))
        elif section.ladders and not section.breached:
            marks.append(SiegeMark("ladders", line, number=section.ladders == "up"))
        elif section.gate and section.oil and not section.breached:
            marks.append(SiegeMark("oil", line, number=section.oil))
    for unit in battle.units.values():
        if unit.digs and (mined := mine_of(battle, unit)) and (unit.dig_heard or knows.orders(unit.side)):
            mouth = centre(unit.cell) if knows.unit(unit) else None
            marks.append(SiegeMark("mine", lines[mined.id], unit.dug, mouth, secret=not unit.dig_heard))
    return tuple(marks)
