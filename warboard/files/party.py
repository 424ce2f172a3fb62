"""The GM's party. It is kept in the library as the army called Party, with each hero's dice and wounds."""

from collections.abc import Iterable
from typing import Any

from warboard.files.library import PARTY, Library, library
from warboard.files.library_file import Member, SavedArmy
from warboard.geometry.cells import CELL
from warboard.library.armies import Recruit, recruits_of
from warboard.model import Battle, Unit, UnitType

MOST_HEROES = 8
WEAR = ("lost", "hp_left", "cast", "used")  # what a battle leaves on a hero


def stored_armies() -> dict[str, list[Recruit]]:
    """Every army of the library, the party among them, for a typed order to name."""
    return {army.name: recruits_of(one.unit for one in army.members) for army in library().armies.values()}


def party(shelves: Library) -> list[Unit]:
    """Its heroes, in no battle. Until one is kept, it is the GM's own player characters, if they are few."""
    if PARTY in shelves.own.armies:
        return [member.unit for member in shelves.armies[PARTY].members]
    heroes = [kind.unit(id=kind.id) for kind in shelves.own.types.values() if "pc" in kind.tags]
    return heroes if len(heroes) <= MOST_HEROES else []


def keep_party(shelves: Library, heroes: Iterable[Unit], types: Iterable[UnitType] = ()) -> None:
    """Replace the party, and add or replace some of the GM's types, in one write."""
    members = tuple(Member(hero, (0, index * CELL)) for index, hero in enumerate(heroes))
    shelves.add(types, armies=[SavedArmy(PARTY.capitalize(), members)])


def is_worn(hero: Unit) -> bool:
    return any(getattr(hero, field) for field in WEAR)


def rested(hero: Unit) -> Unit:
    fresh = Unit()
    return hero.copy(**{field: getattr(fresh, field) for field in WEAR})


def remembered(heroes: Iterable[Unit], unit: Unit) -> dict[str, Any]:
    """What the party knows of a unit that is about to be placed: its dice, wounds and spent uses."""
    hero = next((hero for hero in heroes if hero.type and hero.type == unit.type), None)
    return {field: getattr(hero, field) for field in ("asks", *WEAR)} if hero else {}


def in_battle(battle: Battle, hero: Unit) -> Unit | None:
    """The unit that a member of the party is in this battle."""
    return next(
        (u for u in battle.units.values() if "pc" in u.tags and not u.stand_in and u.name == hero.name), None
    )


def after_battle(battle: Battle, heroes: Iterable[Unit]) -> list[Unit]:
    """The party with the wounds and spent uses of a battle. One who is down has a Step; the dead are gone."""
    kept = []
    for hero in heroes:
        unit = in_battle(battle, hero)
        if unit is None:
            kept.append(hero)
        elif not (unit.fate == "destroyed" and unit.is_character):
            worn = hero.copy(**{field: getattr(unit, field) for field in WEAR})
            kept.append(worn.copy(lost=min(worn.lost, worn.steps - 1)))
    return kept
