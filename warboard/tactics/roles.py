"""What a unit is good for, and a quick reckoning of what a blow is worth."""

from functools import lru_cache

from warboard.model import Section, Unit
from warboard.rules.combat.resolver import Terms, chances, worth

SIEGE_BONUS = 4
HELP = 4  # the Offense that a leader and a flank might add


def shoots(unit: Unit) -> bool:
    """Whether it would rather keep its distance."""
    return unit.ro > 0 and (unit.ro >= unit.mo or unit.stance == "skirmish")


def is_siege_train(unit: Unit) -> bool:
    """Whether the walls, rather than the enemy, are its business."""
    return "siege-tower" in unit.tags or ("siege" in unit.tags and not unit.is_huge) or unit.kind == "engine"


def punch(unit: Unit) -> int:
    return max(unit.mo, unit.ro, unit.mgo + 4 if unit.spells else unit.mgo)


def _terms(edge: int, left: int, parapet: bool = False) -> Terms:
    return Terms(edge, False, False, False, False, parapet, 0, left)


@lru_cache(maxsize=4096)
def promise(edge: int, left: int, parapet: bool = False) -> float:
    """The resolver's `worth`, and a little for a blow that would only land with help."""
    return worth(_terms(edge, left, parapet)) + worth(_terms(edge + HELP, left, parapet)) / 20


@lru_cache(maxsize=256)
def expected_steps(edge: int) -> float:
    return sum(steps * chance for steps, chance in enumerate(chances(_terms(edge, 3))))


def battering(unit: Unit, section: Section, using: str) -> float:
    """The Steps that one attack takes from a section, on average."""
    siege = "siege" in unit.tags
    rating = unit.mo if using == "melee" else unit.ro
    if not rating or not (siege or unit.is_huge or (section.gate and using == "melee")):
        return 0
    return expected_steps(rating + SIEGE_BONUS * siege - 10 - section.pd)
