"""Where a siege could be pressed, and a plan for pressing it there."""

import math
from typing import NamedTuple

from warboard.editing.plans import AddPlan
from warboard.forecast.runs import besiegers
from warboard.forecast.telling import section_name
from warboard.geometry.cells import Cell, Point, centre
from warboard.model import Battle, Mark, Plan, Section, Unit
from warboard.rules.combat.siegecraft import foot_of, top_of
from warboard.rules.position.remembered import exits
from warboard.rules.script.conditions import Falls
from warboard.rules.script.references import as_group
from warboard.tactics.roles import is_siege_train, shoots
from warboard.tactics.survey import Survey
from warboard.tactics.walls import Walls
from warboard.timeline import Refused

ASSAULT = "Assault: "  # before the place, in the name of each plan
_INSIDE = 2  # cells behind a breach that the stormers make for, with no ground to take


class Siege(NamedTuple):
    """One side's assault on the walls that its enemies hold."""

    battle: Battle
    side: str
    walls: Walls

    @property
    def troops(self) -> list[Unit]:
        """Those that a plan would order about. Heroes, flyers and ambushers go their own way."""
        return [
            unit
            for unit in self.battle.units.values()
            if unit.side == self.side
            and (unit.fate == "fighting" or (unit.fate == "reserve" and unit.arrives))
            if not (unit.is_hero or unit.is_civilian or unit.hidden or unit.player or self.battle.flies(unit))
        ]

    def places(self) -> list[Section]:
        """The enemy's standing gates and sections, less any whose foot the troops cannot march to."""
        battle = self.battle
        standing = [s for s in battle.sections.values() if self.walls.is_hostile(s.id) and foot_of(battle, s)]
        reached = {unit.cell for unit in self.troops}
        ways, found = exits(battle, Unit(side=self.side)), sorted(reached)
        for cell in found:
            found += [to for to in ways[cell] if to not in reached]
            reached.update(ways[cell])
        return [s for s in standing if not reached.isdisjoint(foot_of(battle, s))] or standing

    def assault_on(self, section: Section) -> AddPlan:
        """Everyone against one section; then, when it falls, the foot go through to what they came for."""
        battle, place = self.battle, section_name(self.battle, section.id)
        engines = [unit for unit in self.troops if is_siege_train(unit) and shoots(unit)]
        rest = [unit for unit in self.troops if unit not in engines]
        foot = [unit for unit in rest if not is_siege_train(unit) and not shoots(unit)]
        middle = battle.terrain.middles[section.id]
        first = Plan(id="assault", name=ASSAULT + place, side=self.side)
        second = Plan(id="storm", name="Through the breach", after=first.id, when=(Falls((section.id,)),))

        def arrow(phase: Plan, text: str, units: list[Unit], end: Point, target: str = "") -> list[Mark]:
            names = as_group(battle, tuple(unit.id for unit in units))
            return [Mark(plan=phase.id, text=text, units=names, points=(end,), target=target)] * bool(units)

        marks = (
            *arrow(first, "Bombard", engines, middle, section.id),
            *arrow(first, "Assault", rest, middle, section.id),
            *arrow(second, "Storm", foot, self._prize(section)),
        )
        return AddPlan((first, second) if foot else (first,), marks)

    def _prize(self, section: Section) -> Point:
        """The middle of the ground that the side must take, or else a place just inside the wall."""
        terrain, walls = self.battle.terrain, self.walls
        cells: list[Cell] = [cell for cell in Survey(self.battle, self.side).to_hold if walls.shields(cell)]
        if not cells:
            cells = sorted(top_of(self.battle, section) or foot_of(self.battle, section))
            for _ in range(_INSIDE):
                beyond = {to for cell in cells for to in terrain.steps(cell) if walls.shields(to)}
                cells = sorted(beyond.difference(terrain.walled)) or cells
        middle = [sum(axis) / len(axis) for axis in zip(*map(centre, cells), strict=True)]
        return min(map(centre, sorted(cells)), key=lambda point: math.dist(point, middle))


def siege_for(battle: Battle, side: str) -> Siege:
    """The side's own assault or, if it holds the walls or no side is given, the strongest besieger's."""
    if not battle.sections:
        raise Refused("This battle has no walls to find a weak point in.")
    views = {id_: Survey(battle, id_).walls for id_ in battle.sides if battle.fighting(id_)}
    sieges = {id_: Siege(battle, id_, walls) for id_, walls in views.items() if walls}
    outside, own = besiegers(battle), views.get(side)
    if not side:
        attackers = [siege for id_, siege in sieges.items() if id_ in outside] or list(sieges.values())
    elif side not in outside and own and own.ours:
        attackers = [siege for id_, siege in sieges.items() if id_ in battle.foes[side]]
    else:
        attackers = [sieges[side]] if side in sieges else []
    attackers = [siege for siege in attackers if siege.troops and siege.places()]
    if not attackers:
        raise Refused("There is no standing wall that troops on the map could assault.")
    return max(attackers, key=lambda siege: sum(unit.steps for unit in siege.troops))
