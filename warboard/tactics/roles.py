"""What a unit is good for."""

from warboard.model import Unit


def shoots(unit: Unit) -> bool:
    """Whether it would rather keep its distance."""
    return unit.ro > 0 and (unit.ro >= unit.mo or unit.stance == "skirmish")


def is_siege_train(unit: Unit) -> bool:
    """Whether the walls, rather than the enemy, are its business."""
    return "siege-tower" in unit.tags or ("siege" in unit.tags and not unit.is_huge) or unit.kind == "engine"


def punch(unit: Unit) -> int:
    return max(unit.mo, unit.ro, unit.mgo + 4 if unit.spells else unit.mgo)
