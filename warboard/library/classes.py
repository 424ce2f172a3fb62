"""Player characters, from class and level."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import resources
from typing import Any, TypeVar

import yaml

from warboard.library import ratings
from warboard.library.ratings import RATINGS, Basis, Shift
from warboard.model import AttackFigures, Profile, UnitType, slug

V = TypeVar("V")
Classes = tuple[tuple[str, int], ...]  # each class with its level

# What a class gives a hero, and so what follows a change of class or level.
CLASS_FIELDS = (
    *RATINGS,
    *("quality", "count", "range", "kind", "tags", "spells", "uses", "exploits"),
    *("hp", "ac", "attacks", "move", "smite", "glyph", "notes"),
)
WORD_LISTS = ("tags", "resistant", "immune", "vulnerable", "spells", "exploits")
_WEAPONS = ("harassing", "ranged", "archer")  # traits, the weakest first
_FIREBALL_TIER = frozenset(("fireball", "call-lightning", "flame-strike"))
_CONSTITUTION = 2  # the modifier behind a hero's average hit points
_NO_MAGIC = -3  # what the levels of a class without spells do to a mixed character's MgO


@dataclass(frozen=True, slots=True, kw_only=True)
class HeroClass:
    """A row of `assets/classes.yaml`. The whole-number keys are class levels."""

    hit_die: int
    glyph: str
    shifts: Mapping[str, int]
    ac: Mapping[int, int]
    attack: Mapping[str, Any]
    weapon: str = ""  # the trait of its ranged attack
    range: float = 0
    smite: str = "force"
    speed: Mapping[int, int] = field(default_factory=lambda: {1: 30})  # feet
    tags: Mapping[int, list[str]] = field(default_factory=dict)
    spells: Mapping[int, list[str]] = field(default_factory=dict)
    uses: Mapping[int, int] = field(default_factory=dict)  # spells a battle


def _asset(name: str) -> Any:
    return yaml.load((resources.files("warboard.assets") / name).read_bytes(), yaml.CSafeLoader)


CLASSES = {name: HeroClass(**row) for name, row in _asset("classes.yaml").items()}


@cache
def _class_exploits() -> dict[str, dict[int, list[str]]]:
    """The ids of each class's exploits, by level."""
    found: dict[str, dict[int, list[str]]] = {name: {} for name in CLASSES}
    for row in _asset("exploits.yaml")["exploits"]:
        found[row["class"]].setdefault(row["level"], []).append(slug(row["name"]))
    return found


def hero_type(
    name: str, classes: str | Classes, level: int = 1, /, *, traits: Iterable[str] = (), **values: Any
) -> UnitType:
    """A player character: of one class and a level, or of pairs such as (("fighter", 3), ("wizard", 5)).

    `traits` are its own beyond its class's. `values` replace any field, and an `ac` among them bears on PD.
    """
    classes = _main_first(((classes, level),) if isinstance(classes, str) else classes)
    levels = [(CLASSES[each], at) for each, at in classes]
    main, total = levels[0][0], total_level(classes)
    spells = _gained((kind.spells, at) for kind, at in levels)
    rolled = sum((kind.hit_die // 2 + 1) * at for kind, at in levels) + main.hit_die // 2 - 1
    made: dict[str, Any] = {
        "kind": "hero",
        "classes": classes,
        "tags": ("hero", "pc", *_gained((kind.tags, at) for kind, at in levels)),
        "spells": spells,
        "uses": sum(_reached(kind.uses, at, 0) for kind, at in levels) if spells else None,
        "exploits": _gained((_class_exploits()[each], at) for each, at in classes),
        "hp": rolled + _CONSTITUTION * total,
        "ac": _armour_class(classes),
        "attacks": tuple(dict.fromkeys(_attack(kind, at, total) for kind, at in levels)),
        "move": ratings.move_of(max(_reached(kind.speed, at, 30) for kind, at in levels)),
        "range": max(kind.range for kind, _ in levels),
        "smite": next((kind.smite for kind, _ in levels if "mgo" in kind.shifts), main.smite),
        "glyph": main.glyph,
        "notes": class_text(classes, total).title(),
    }
    return ratings.derived_type(name, hero_basis(classes, traits, ac=values.get("ac", 0)), **(made | values))


def hero_basis(classes: Classes, own_traits: Iterable[str] = (), *, ac: int = 0) -> Basis:
    """What a hero's ratings are derived from. Its own weapon or armour outranks its class's."""
    levels, total = [(CLASSES[name], at) for name, at in classes], total_level(classes)
    traits = set(own_traits)
    if traits.isdisjoint(_WEAPONS):
        traits.update(
            [weapon for weapon in _WEAPONS if any(kind.weapon == weapon for kind, _ in levels)][-1:]
        )
    if any("mgo" in kind.shifts for kind, _ in levels):
        traits.add("caster")
    if _FIREBALL_TIER.intersection(_gained((kind.spells, at) for kind, at in levels)):
        traits.add("area")
    if traits.isdisjoint(("armoured", "heavily-armoured")):
        traits.update(ratings.stat_block_traits(ac or _armour_class(classes), None))
    whose = "a " + " and ".join(name for name, _ in classes)
    shifts = []
    for key in RATINGS:
        summed = sum(kind.shifts.get(key, _NO_MAGIC if key == "mgo" else 0) * at for kind, at in levels)
        if (change := ratings.half_up(summed / total)) and (key != "mgo" or "caster" in traits):
            shifts.append(Shift(key, change, whose))
    return Basis(level=total, traits=tuple(t for t in ratings.TRAITS if t in traits), shifts=tuple(shifts))


def total_level(classes: Classes) -> int:
    return sum(level for _, level in classes)


def class_text(classes: Classes, level: int | None) -> str:
    """“wizard” where `level` says the rest, and otherwise “wizard 5 / fighter 3”."""
    if len(classes) == 1 and classes[0][1] == level:
        return classes[0][0]
    return " / ".join(f"{name} {at}" for name, at in classes)


def split_classes(text: str) -> list[tuple[str, int | None]]:
    """The names and levels in “Fighter 3 / Wizard 5”, unchecked."""
    parts = [part.strip() for part in re.split("[/,+&]", text.casefold())]
    found = [(part, re.fullmatch(r"([a-z]+)[ :]*(\d{1,9})", part)) for part in parts]
    return [(match[1], int(match[2])) if match else (part, None) for part, match in found]


def follow(unit: Profile, before: Profile | None, after: Profile, keys: Iterable[str]) -> dict[str, Any]:
    """A unit's new values when its model changes from `before` to `after`. The GM's own changes stay."""
    values: dict[str, Any] = {}
    for key in keys:
        now, new = getattr(unit, key), getattr(after, key)
        if key in WORD_LISTS:
            old = getattr(before, key, ())
            gained = [word for word in new if word not in old and word not in now]
            values[key] = (*(word for word in now if word in new or word not in old), *gained)
        elif before is None or now == getattr(before, key):
            values[key] = new
    return values


def _main_first(classes: Classes) -> Classes:
    return tuple(sorted(classes, key=lambda pair: -pair[1]))


def _reached(by_level: Mapping[int, V], level: int, otherwise: V) -> V:
    return next((by_level[first] for first in sorted(by_level, reverse=True) if level >= first), otherwise)


def _gained(tables: Iterable[tuple[Mapping[int, list[str]], int]]) -> tuple[str, ...]:
    lists = (table[first] for table, level in tables for first in sorted(table) if level >= first)
    return tuple(dict.fromkeys(word for words in lists for word in words))


def _armour_class(classes: Classes) -> int:
    return max(_reached(CLASSES[name].ac, total_level(classes), 10) for name, _ in classes)


def _attack(kind: HeroClass, level: int, total: int) -> AttackFigures:
    """Its usual 5e attack, with a best ability score of 16 that rises at levels 4 and 8."""
    attack, ability = kind.attack, 3 + (total >= 4) + (total >= 8)
    if attack.get("cantrip"):
        dice = f"{1 + (total >= 5) + (total >= 11) + (total >= 17)}{attack['dice'][1:]}"
    else:
        dice = attack["dice"] + (f"+{(level + 1) // 2}d6" if attack.get("sneak") else "") + f"+{ability}"
    return AttackFigures(
        name=attack["name"],
        to_hit=2 + (total - 1) // 4 + ability,
        damage=f"{dice} {attack['damage']}",
        times=_reached(attack.get("times", {}), level, 1),
    )
