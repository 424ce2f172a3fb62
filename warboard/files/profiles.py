"""Units, unit types and spells as scenarios and libraries both write them."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from warboard.files import values
from warboard.files.advice import NOT_TAGS, UNIT_ADVICE
from warboard.files.nodes import Node
from warboard.files.problems import quoted, suggestion
from warboard.files.reader import Reader
from warboard.files.values import Converter, Invalid
from warboard.files.writer import record
from warboard.library import ratings
from warboard.library.classes import (
    CLASS_FIELDS,
    CLASSES,
    Classes,
    class_text,
    hero_type,
    split_classes,
    total_level,
)
from warboard.model import Profile, Spell, Unit, UnitType, slug
from warboard.model.units import DAMAGE_TYPES, PROFILE_FIELDS, TAGS
from warboard.timeline import Thing
from warboard.timeline.limits import ranges
from warboard.timeline.world import defaults

# The rules' other words for a tag. Flanking needs none.
_TAG_WORDS = {
    "leader": ("standard", "leader-standard", "standard-bearer"),
    "medic": ("cleric", "medic-cleric", "healer"),
    "brace": ("brace-vs-large", "braced"),
    "shield-wall": ("shieldwall",),
    "mounted": ("cavalry",),
    "ladders": ("ladder",),
    "siege": ("siege-monster",),
    "pc": ("player-character",),
    "": ("flank", "rear", "flank-rear"),
}
_TAG_OF = {word: tag for tag, words in _TAG_WORDS.items() for word in words}
_MOST_LEVELS = 30
_SPELL_WORDS = {"fog": "fog-cloud"}  # the rules' short names
_MOVEMENT = re.compile(r"(fly|climb|swim)(?:ing|ming)?\s*\+?\s*(\d{1,2}(?:\.\d)?)?", re.IGNORECASE)


def tag_named(word: str) -> str:
    """The tag that a word stands for, which may be no known one; empty for a word that needs none."""
    return _TAG_OF.get(slug(word), slug(word))


def profile_keys(
    reader: Reader, kind: type[Profile], *without: str, **more: Converter
) -> dict[str, Converter]:
    return (
        values.keys(
            kind,
            without,
            cr=values.optional(_cr),
            hd=values.whole,
            derive=values.truth,
            type=values.text,
            tags=values.words,
            spells=_slugs,
            exploits=_slugs,
            traits=_slugs,
            picture=reader.picture,
            climb=_bonus,
            swim=_bonus,
            **dict.fromkeys(("resistant", "immune", "vulnerable"), _damage_types),
            **dict.fromkeys(("damage", "smite"), values.damage_type),
        )
        | {"class": _class_names}
        | more
    )


class Maker:
    """Makes units and types from their keys: each starts from a type, a CR, a level or nothing."""

    def __init__(
        self,
        reader: Reader,
        find_type: Callable[[Node], UnitType | None],
        find_spell: Callable[[str], Spell | None],
        lift: bool = False,
    ) -> None:
        self._reader = reader
        self._find_type = find_type
        self._find_spell = find_spell
        self._lift = lift
        self._type_keys = profile_keys(reader, UnitType)

    def unit(self, found: dict[str, Any], node: Node) -> Unit:
        return Unit(**self._values(found, node, found.pop("derive", True)))

    def unit_type(self, node: Node) -> UnitType | None:
        found = self._reader.fields(node, self._type_keys, "a unit type", ["name"], UNIT_ADVICE)
        if "name" not in found:
            return None
        # A type that gives both MO and PD is written out in full, and its CR is only a label.
        in_full = "mo" in found and "pd" in found and not found.keys() & {"type", "class"}
        derive = found.pop("derive", not in_full)
        made = self._values(found, node, derive)
        made.pop("type", None)
        return UnitType(id=made.pop("id", slug(found["name"])), **made)

    def _values(self, found: dict[str, Any], node: Node, derive: bool) -> dict[str, Any]:
        hd = found.pop("hd", None)
        flies = "tags" in found and _read_tags(found)
        if "spells" in found and not self._reader.saved:
            found["spells"] = tuple(map(self._spell_id, found["spells"]))
        classes = self._classes(found, node, derive)
        start: dict[str, Any] = {}
        if derive and found.get("type"):
            base = self._find_type(node.value["type"])
            found["type"] = base.id if base else ""
            start = base.profile() if base else {}
        elif derive and not classes and (found.get("cr"), found.get("level"), hd) != (None, None, None):
            start = self._derived(found, hd)
        if derive and classes:
            start |= _of_class(classes, found)
        made = start | found
        if flies and not made.get("fly"):
            made["fly"] = made.get("move", 1)
        return made

    def _classes(self, found: dict[str, Any], node: Node, derive: bool) -> Classes:
        """Turn `class` and `level` into `classes`, which it returns."""
        if not (named := found.pop("class", None)):
            return ()
        level = found.get("level")
        if len(named) == 1 and named[0][1] is None:
            named = [(named[0][0], level)]
        classes = tuple((name, at) for name, at in named if at is not None)
        if len(classes) < len(named):
            like = "class: wizard, level: 7" if len(named) == 1 else "class: fighter 3 / wizard 5"
            self._reader.problem(node.value["class"], f"A class needs its level, like “{like}”.")
        elif not all(1 <= at <= _MOST_LEVELS for _, at in classes):
            self._reader.problem(node.value["class"], f"A class’s level must be from 1 to {_MOST_LEVELS}.")
        elif level not in (None, total_level(classes)) and derive:
            cause = f"Its classes add up to level {total_level(classes)}, not {level}. Leave “level” out."
            self._reader.problem(node.value["level"], cause)
        else:
            found.setdefault("level", total_level(classes))
            found["classes"] = classes
            return classes
        return ()

    def _spell_id(self, id_: str) -> str:
        return _SPELL_WORDS[id_] if id_ in _SPELL_WORDS and not self._find_spell(id_) else id_

    def _derived(self, found: dict[str, Any], hd: int | None) -> dict[str, Any]:
        traits = list(found.get("traits", ()))
        spells = [spell for id_ in found.get("spells", ()) if (spell := self._find_spell(id_))]
        if spells:
            traits.append("caster")
        if found.get("cr") is not None and any(s.effect == "blast" and s.shape != "units" for s in spells):
            traits.append("area")
        if (found.get("range") or found.get("ro")) and not {"harassing", "archer"}.intersection(traits):
            traits.append("ranged")
        found.pop("traits", None)
        basis = ratings.Basis(found.get("cr"), found.get("level"), hd, tuple(dict.fromkeys(traits)))
        given = {key: found[key] for key in PROFILE_FIELDS if key in found and key != "name"}
        made = ratings.derived_type("", basis, lift=self._lift, **given).profile()
        return made | {"traits": basis.traits}


def _of_class(classes: Classes, found: dict[str, Any]) -> dict[str, Any]:
    """What its class gives a unit. The tags and traits that are written for it come on top."""
    armour = {"ac": found["ac"]} if "ac" in found else {}
    hero = hero_type("", classes, traits=found.get("traits", ()), **armour)
    found["tags"] = tuple(dict.fromkeys((*hero.tags, *found.get("tags", ()))))
    found["traits"] = tuple(dict.fromkeys((*hero.traits, *found.get("traits", ()))))
    found["classes"] = hero.classes
    return {key: getattr(hero, key) for key in CLASS_FIELDS} | {"cr": None}


def _class_names(node: Node) -> list[tuple[str, int | None]]:
    """From “wizard”, “fighter 3 / wizard 5”, a list of those, or {fighter: 3, wizard: 5}."""
    if type(node.value) is dict:
        named = [(slug(child.key), values.optional(values.whole)(child)) for child in node.value.values()]
    else:
        named = [pair for word in values.words(node) for pair in split_classes(word)]
    for index, (name, _) in enumerate(named):
        if name not in CLASSES:
            raise Invalid(node, f"cannot be {quoted(name)}.{suggestion(name, CLASSES, len(CLASSES))}")
        if any(name == earlier for earlier, _ in named[:index]):
            raise Invalid(node, f"names {quoted(name)} twice.")
    return named


def _with_class(data: dict[str, Any], profile: Profile) -> dict[str, Any]:
    """A hero written out in full, with its `classes` as a person writes them."""
    if not data.pop("classes", None):
        return data
    return data | {"class": class_text(profile.classes, profile.level), "derive": False}


def read_spell(reader: Reader, node: Node) -> Spell | None:
    found = reader.fields(node, _spell_keys(), "a spell", ["name"])
    return Spell(id=found.pop("id", slug(found["name"])), **found) if "name" in found else None


def check_range(
    reader: Reader, thing: Thing, limits: Mapping[str, tuple[float, float]] | None = None
) -> None:
    """Report each number that is out of its range: by default, the one that its field declares."""
    kind: type = type(thing)
    for key, (low, high) in (ranges(kind) if limits is None else limits).items():
        if (value := getattr(thing, key)) is not None and not low <= value <= high:
            reader.fault(thing, key, f"“{key}” must be from {low:,} to {high:,}, not {value:,}.")


def check_profile(reader: Reader, unit: Profile, base: Profile | None = None) -> None:
    """What a unit takes unchanged from its `base` has been checked there."""

    def own(key: str) -> bool:
        return base is None or getattr(unit, key) != getattr(base, key)

    check_range(reader, unit, {key: span for key, span in ranges(Profile).items() if own(key)})
    for name, _ in unit.classes if own("classes") else ():
        if name not in CLASSES:
            reader.fault(unit, "classes", f"There is no class {quoted(name)}.{suggestion(name, CLASSES)}")
    vocabulary = (
        ("tag", ("tags",), [*TAGS, "Fly 2", "Climb +1", "Swim"]),
        ("damage type", ("resistant", "immune", "vulnerable", "damage", "smite"), DAMAGE_TYPES),
        ("trait", ("traits",), ratings.TRAITS),
    )
    for what, keys, known in vocabulary:
        for key in keys:
            given = getattr(unit, key)
            for word in (given,) if isinstance(given, str) else given:
                if word not in known and own(key):
                    meant = key == "tags" and NOT_TAGS.get(slug(word))
                    hint = f" Write “{meant}”." if meant else suggestion(word, known, 24)
                    reader.fault(unit, key, f"There is no {what} {quoted(word)}.{hint}")


def check_spell(reader: Reader, spell: Spell) -> None:
    check_range(reader, spell)
    if spell.damage not in DAMAGE_TYPES:
        hint = suggestion(spell.damage, DAMAGE_TYPES)
        reader.fault(spell, "damage", f"There is no damage type {quoted(spell.damage)}.{hint}")
    if spell.effect == "barrier" and spell.shape != "wall":
        reader.fault(spell, "shape", "A barrier is a straight wall. Write “shape: wall”.")


def write_named(thing: UnitType | Spell) -> dict[str, Any]:
    """A type or a spell, whose id is left out when its name gives it."""
    data: dict[str, Any] = {"name": thing.name}
    if isinstance(thing, UnitType):
        data |= {key: getattr(thing, key) for key in ratings.RATINGS}
    data |= record(thing, *(("id",) if thing.id == slug(thing.name) else ()))
    return _with_class(data, thing) if isinstance(thing, UnitType) else data


def write_unit(unit: Unit, base: UnitType | None) -> dict[str, Any]:
    """Only what differs from its type."""
    start = defaults(Unit) | (base.profile() if base else {"name": None})
    data: dict[str, Any] = {"id": unit.id, "type": unit.type} if unit.type else {"id": unit.id}
    data |= {key: now for key, was in start.items() if (now := getattr(unit, key)) != was and key != "order"}
    if base is None and (unit.type or unit.cr is not None or unit.level is not None):
        data["derive"] = False
    return data if base else _with_class(data, unit)


@cache
def _spell_keys() -> dict[str, Converter]:
    return values.keys(Spell, damage=values.damage_type)


def _read_tags(found: dict[str, Any]) -> bool:
    """Turn tags as a GM types them into tags and movement keys. True if it flies at no stated speed."""
    tags, flies = [], False
    for word in found["tags"]:
        if word in TAGS:
            tags.append(word)
        elif mode := _MOVEMENT.fullmatch(re.sub("(?i)^flight", "fly", word)):
            key, amount = mode[1].lower(), float(mode[2] or 0)
            if key == "fly" and not amount:
                flies = "fly" not in found
            else:
                found.setdefault(key, amount)
        elif tag := tag_named(word):
            tags.append(tag if tag in TAGS else word)
    found["tags"] = tuple(tags)
    return flies


def _cr(node: Node) -> float:
    try:
        return ratings.parse_cr(values.text(node))
    except ValueError:
        wanted = f"from 0 to {ratings.MAX_CR}, like 5, 0.5 or 1/4"
        raise Invalid(node, f"must be {wanted}, not {values.described(node)}.") from None


def _bonus(node: Node) -> float | None:
    """Climb or Swim: a bonus Move, or just whether it can."""
    if type(node.value) is str and node.value.casefold() in ("true", "yes", "false", "no"):
        return 0 if values.truth(node) else None
    bonus: float | None = values.optional(values.number)(node)
    return bonus


def _slugs(node: Node) -> tuple[str, ...]:
    return tuple(slug(word) for word in values.words(node))


def _damage_types(node: Node) -> tuple[str, ...]:
    return tuple("physical" if word in values.WEAPONS else word for word in _slugs(node))
