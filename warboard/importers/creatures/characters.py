"""A player character from a list or an export, as a hero of its classes."""

from dataclasses import replace
from typing import Any

from warboard.importers.creatures import values
from warboard.importers.creatures.classes import Calling
from warboard.importers.creatures.creature import Creature, shown
from warboard.library import ratings
from warboard.library.classes import hero_basis, hero_type
from warboard.library.ratings import Basis
from warboard.model import UnitType

_WEAPONS = ("harassing", "ranged", "archer")  # the weakest first
_FIREBALL_LEVEL = 5  # a character’s lesser blasts are no area attack
_TROOP = 10  # this many of one class are troops, not player characters


def is_character(creature: Creature) -> bool:
    alone = (creature.heads or 1) == 1 and (creature.units or 1) == 1
    return alone and (creature.player or not values.blank(creature.calling))


def rate_hero(
    creature: Creature, calling: Calling, basis: Basis, read: dict[str, Any], assumed: list[str]
) -> UnitType:
    """`read` are the values that its source states, which replace its class's."""
    if calling.name:
        classes = calling.classes_at(basis.table_level)
        # Its own weapon counts where it is better than its class's.
        own, usual = (_weapon_rank(traits) for traits in (basis.traits, hero_basis(classes).traits))
        traits = [trait for trait in basis.traits if own > usual or trait not in _WEAPONS]
        if creature.player and basis.table_level < _FIREBALL_LEVEL:
            traits = [trait for trait in traits if trait != "area"]
        if own == 1 < usual and "range" not in creature.given:
            read = {key: value for key, value in read.items() if key != "range"}
        kind = hero_type(read["name"], classes, traits=traits, **({"ac": read["ac"]} if "ac" in read else {}))
        if creature.player and "attacks" in read:  # a character's sheet leaves Extra Attack to its class
            times = max(attack.times for attack in kind.attacks)
            read = read | {
                "attacks": tuple(replace(one, times=max(one.times, times)) for one in read["attacks"])
            }
        assumed += filter(None, [calling.note])
    else:
        kind = ratings.derived_type(read["name"], basis, kind="hero", tags=("hero", "pc"))
        gap = "No class" if values.blank(creature.calling) else f"There is no class {shown(creature.calling)}"
        assumed.append(f"{gap}, so it is a hero of {basis} without a class’s spells, tags or weapons.")
    tags = tuple(dict.fromkeys((*kind.tags, *read.get("tags", ()))))
    kind = kind.copy(**(read | {"tags": tags}))
    if (creature.heads or 0) >= _TROOP:
        kind.kind, kind.count = "troop", read.get("count", _TROOP)
        kind.tags = tuple(tag for tag in tags if tag not in ("hero", "pc"))
        kind.classes, kind.exploits = (), ()
        assumed.append("So many of one class are troops, not player characters.")
    return kind


def _weapon_rank(traits: tuple[str, ...]) -> int:
    return max((rank for rank, weapon in enumerate(_WEAPONS, 1) if weapon in traits), default=0)
