"""Which plain attacks are allowed, and the strike that each one is."""

from warboard.geometry.cells import AROUND, CELL, Cell, distance, range_in_cells
from warboard.model import Battle, Section, Unit
from warboard.rules.combat.modifiers import Strike
from warboard.rules.combat.resolver import weigh, worth
from warboard.rules.position.contact import engagers, why_no_melee
from warboard.rules.position.passage import can_stand
from warboard.rules.position.sight import face_blocker, face_cell, sight_blocker
from warboard.rules.position.visibility import levels_above
from warboard.rules.status import is_granted, name_of, units_within

ATTACKS = ("melee", "ranged", "magic")
SMITE_RANGE = 50
CHARGE_CELLS = 2


def attack_range(unit: Unit, using: str) -> int:
    """In cells."""
    if using == "melee":
        return 3 if "reach" in unit.tags else 1
    return range_in_cells(unit.range if using == "ranged" else SMITE_RANGE)


def exposed(battle: Battle, target: Unit | Section) -> Unit | Section:
    """What a single attack on a target really hits: a joined hero's host."""
    if type(target) is Unit and target.joined and not battle.units[target.joined].hidden:
        return battle.units[target.joined]
    return target


def breaks_walls(unit: Unit) -> bool:
    return "siege" in unit.tags or unit.is_huge


def why_unarmed(battle: Battle, unit: Unit, using: str, cell: Cell | None = None) -> str:
    """Why a unit cannot make this kind of attack on anyone; empty if it can."""
    if using == "ranged":
        if not unit.ro:
            return f"{unit.name} has no ranged attack."
        if engagers(battle, unit.side, unit.cell if cell is None else cell, unit.airborne):
            return f"{unit.name} is engaged, and cannot shoot."
    elif using == "magic" and not unit.mgo:
        return f"{unit.name} has no magical attack."
    return ""


def why_out_of_reach(
    battle: Battle, unit: Unit, cell: Cell, target: Unit | Section, cells: int, indirect: bool = False
) -> str:
    """Why a target is not within so many cells of the unit and in its sight."""
    end = target.cell if isinstance(target, Unit) else face_cell(battle, cell, target.id)
    if (away := distance(cell, end, battle.diagonal)) > cells:
        return f"Out of range: {away * CELL} yd away, and the range is {cells * CELL} yd."
    if indirect:
        return ""
    if isinstance(target, Unit):
        blocker = sight_blocker(battle, cell, end, unit.airborne or target.airborne)
    else:
        blocker = face_blocker(battle, cell, target.id, unit.airborne)
    return f"No line of sight: {blocker} is in the way." if blocker else ""


def why_not(battle: Battle, unit: Unit, target: Unit | Section, using: str, cell: Cell | None = None) -> str:
    """Why the unit, where it stands or in a given cell, could not make an attack; empty if it could."""
    cell = unit.cell if cell is None else cell
    if isinstance(target, Section):
        if target.breached:
            return "That is already a breach."
        if not (
            breaks_walls(unit) or is_granted(battle, unit, "beast") or (target.gate and using == "melee")
        ):
            also = "melee, " if target.gate else ""
            return f"Only {also}siege units, Huge creatures and spells harm {name_of(battle, target)}."
    elif target.fate != "fighting":
        return f"{target.name} is not on the board."
    elif target.side not in battle.foes[unit.side]:
        return f"{target.name} is not an enemy."
    if using != "melee":
        indirect = using == "ranged" and "indirect" in unit.tags
        cells = attack_range(unit, using) + (
            levels_above(battle, unit, cell, target) if using == "ranged" else 0
        )
        return why_unarmed(battle, unit, using, cell) or why_out_of_reach(
            battle, unit, cell, target, cells, indirect
        )
    if isinstance(target, Unit):
        return why_no_melee(battle, unit, cell, target)
    if cell not in battle.terrain.beside[target.id]:
        return f"{unit.name} is not at the foot of {name_of(battle, target)}."
    return f"{unit.name} cannot land there." if unit.airborne and not can_stand(battle, unit, cell) else ""


def has_charged(battle: Battle, unit: Unit) -> bool:
    if unit.origin is None or unit.started_engaged:
        return False
    return distance(unit.origin, unit.cell, battle.diagonal) >= CHARGE_CELLS


def plain_strike(battle: Battle, unit: Unit, target: Unit | Section, using: str) -> Strike:
    if using != "melee":
        rating, damage = (unit.ro, unit.damage) if using == "ranged" else (unit.mgo, unit.smite)
        return Strike(unit, target, using, rating, damage, unit.cell)
    stood = unit.origin is None and not unit.moved_last
    braced = stood and type(target) is Unit and target.charged == (unit.joined or unit.id)
    charged = has_charged(battle, unit)
    return Strike(unit, target, using, unit.mo, unit.damage, unit.cell, charged=charged, braced=braced)


def targets(battle: Battle, unit: Unit, using: str) -> list[Unit]:
    """The known enemies that it could attack in this way from where it stands."""
    if why_unarmed(battle, unit, using):
        return []
    if using == "melee" and "reach" not in unit.tags:
        near = [other for offset in AROUND for other in battle.at.get(unit.cell + offset, ())]
    else:
        near = units_within(
            battle, unit.cell, attack_range(unit, using) + battle.terrain.heights.get(unit.cell, 0)
        )
    foes = battle.foes[unit.side]
    return [
        other
        for other in near
        if other.side in foes
        and not other.hidden
        and exposed(battle, other) is other
        and not why_not(battle, unit, other, using)
    ]


def walls_in_contact(battle: Battle, unit: Unit) -> list[Section]:
    """The enemy's gates and sections that it stands at the foot of, and could hope to harm."""
    terrain, foes = battle.terrain, battle.foes[unit.side]

    def hostile(section: Section) -> bool:
        owner = battle.works[section.work].owner
        return owner in foes if owner else unit.cell not in terrain.works[section.work].along

    return [
        section
        for section in battle.sections.values()
        if unit.cell in terrain.beside[section.id]
        and not section.gap
        and hostile(section)
        and not why_not(battle, unit, section, "melee")
        and value_of(battle, unit, section, "melee")
    ]


def value_of(battle: Battle, unit: Unit, target: Unit | Section, using: str) -> float:
    return worth(weigh(battle, plain_strike(battle, unit, target, using)).terms)


def best_attack(battle: Battle, unit: Unit, target: Unit | Section) -> str:
    """The plain attack that would hurt the target most from here; empty if there is none."""
    open_to = [using for using in ATTACKS if not why_not(battle, unit, target, using)]
    return max(open_to, key=lambda using: value_of(battle, unit, target, using), default="")


def best_target(battle: Battle, unit: Unit, using: str) -> Unit | Section | None:
    """The enemy that this attack would hurt most, the nearest of equals; none that is immune.

    With no such enemy, a blow falls on the gate or section that is nearest to falling.
    """
    damage = unit.smite if using == "magic" else unit.damage
    if enemies := [other for other in targets(battle, unit, using) if damage not in other.immune]:
        return max(enemies, key=lambda e: (value_of(battle, unit, e, using), -distance(unit.cell, e.cell)))
    walls = walls_in_contact(battle, unit) if using == "melee" else []
    return min(walls, key=lambda section: (section.steps - section.lost, not section.gate), default=None)
