"""From a creature as its source has it to a unit type, noting whatever had to be assumed."""

import re
from collections.abc import Mapping
from typing import Any

from warboard.importers import values
from warboard.importers.creature import MAX_NAME, Creature, Entry, Unreadable, shown
from warboard.importers.features import Powers, read_powers
from warboard.importers.looks import glyph_for
from warboard.model import Spell, UnitType, slug
from warboard.rules import ratings
from warboard.rules.armies import Names
from warboard.rules.heroes import CLASSES, hero_type
from warboard.rules.ratings import RATINGS, Basis


def rate(creature: Creature, library: Names, spells: Mapping[str, Spell]) -> Entry:
    """Raises Unreadable for a creature that gives nothing to derive its ratings from."""
    name = values.printable(creature.name)
    if not any(letter.isalnum() for letter in name):
        raise Unreadable("it has no name")
    if len(name) > MAX_NAME:
        raise Unreadable(f"its name is longer than {MAX_NAME} letters")
    assumed, given = list(creature.assumed), dict(creature.given)
    known = {**spells, **{spell.id: spell for spell in creature.spells}} if creature.spells else spells
    powers = read_powers(creature.features, known)
    base = library.find(creature.base) if creature.base else None
    basis = _basis(creature, powers, base, assumed)
    read = _body(creature, powers, assumed)
    if "spells" in given:
        given["spells"] = _known_spells(given["spells"], known, assumed)
        basis = basis and _with_spells(basis, [known[id_] for id_ in given["spells"]])
    read |= given | {"id": slug(name), "name": name}
    calling = _calling(creature.calling)[0]
    # A row with all six ratings owes nothing to a library unit that merely shares its name.
    complete = all(key in given for key in RATINGS) and (basis or not base or creature.base == creature.name)
    if complete or (not basis and not base and "mo" in given and "pd" in given):
        kind = _as_given(basis, read, assumed)
    elif basis and basis.cr is None and calling in CLASSES:
        kind = hero_type(name, calling, basis.table_level).copy(**read)
    elif basis:
        kept = ("kind", "size", "move", "fly", "climb", "swim", "range", "tags", "spells", "glyph")
        kept_too = ("resistant", "immune", "vulnerable", "damage", "smite")
        inherited = {key: getattr(base, key) for key in (*kept, *kept_too)} if base else {}
        made = {key: value for key, value in (inherited | read).items() if key != "name"}
        for key in ("tags", "spells") if base else ():
            if key not in given:
                made[key] = tuple(dict.fromkeys((*inherited[key], *made[key])))
        kind = ratings.derived_type(name, basis, **made)
        if base:
            assumed.append(f"Whatever it leaves out is the library’s {base.name}’s.")
        else:
            if creature.base and creature.base != creature.name:
                assumed.append(f"The library has no {shown(creature.base)} to fill in what it leaves out.")
            _note_gaps(creature, read, kind, assumed)
    elif base:
        kind = _from_library(base, read, creature)
        same = all(getattr(base, key) == value for key, value in given.items())
        assumed.append(f"It is the library’s {base.name}{'' if same else ', with the changes given'}.")
    elif creature.base:
        raise Unreadable(
            f"it has no CR, level, Hit Dice or ratings, and the library has no {shown(creature.base)}"
        )
    else:
        raise Unreadable("it has no CR, level or Hit Dice to derive ratings from")
    if kind.ro and not kind.range and "range" not in given:
        kind.range = ratings.BOW_RANGE
        assumed.append(f"No range, so a longbow’s {kind.range} yd.")
    if "glyph" not in given:
        kind.glyph = kind.glyph or glyph_for(name, kind.kind)
    if "hp" not in given and kind.count == 1:
        kind.hp = values.first_number(re.sub(r"\d+ ?d ?\d.*", "", creature.hp[:99])) or kind.hp
    own = {spell.id: spell for spell in (*creature.spells, *powers.spells)}
    return Entry(
        kind, creature.where, [own[id_] for id_ in kind.spells if id_ not in spells and id_ in own], assumed
    )


def _calling(text: str) -> tuple[str, int]:
    """From “Fighter 3 / Wizard (Evoker) 5”: the class with the most levels, and all its levels."""
    found = re.findall(rf"\b({'|'.join(CLASSES)})\b[^/,\d]{{0,40}}(\d{{0,2}})", text[:200].casefold())
    levels = {name: int(level or 0) for name, level in found}
    return max(levels, key=levels.__getitem__, default=""), sum(levels.values())


def _basis(creature: Creature, powers: Powers, base: UnitType | None, assumed: list[str]) -> Basis | None:
    to_hit = max(powers.to_hit or 0, values.first_number(creature.to_hit) or 0)
    traits = [*powers.traits, *ratings.stat_block_traits(values.first_number(creature.ac), to_hit)]
    if not values.blank(creature.ac) and values.first_number(creature.ac) is None:
        assumed.append(f"{shown(creature.ac)} is not an Armor Class, so PD gains nothing for armour.")
    if creature.given.get("range") and not {"ranged", "harassing"}.intersection(traits):
        traits.append("ranged")
    for trait in base.traits if base else ():
        if not (creature.ac and "armoured" in trait):
            traits.append(trait)
    chosen = creature.given.get("traits", tuple(trait for trait in ratings.TRAITS if trait in traits))
    if (cr := values.read_cr(creature.cr, assumed)) is not None:
        return Basis(cr=cr, traits=chosen)
    if not values.blank(creature.level):
        level = values.first_number(creature.level)
        if not level or level > 30 or creature.level.lstrip().startswith("-"):
            raise Unreadable(f"{shown(creature.level)} is not a level from 1 to 30")
        if not creature.calling and "mo" not in creature.given:
            assumed.append(f"No CR, so it is rated as level {level}.")
        return Basis(level=level, traits=chosen)
    if 0 < (level := _calling(creature.calling)[1]) <= 30:
        return Basis(level=level, traits=chosen)
    if base:
        # New armour or attacks change derived ratings; printed ones stay as printed.
        changed = creature.base != creature.name and (creature.ac or creature.features)
        return (
            Basis(cr=base.cr, traits=chosen)
            if changed and base.cr is not None and not base.benchmark
            else None
        )
    bare = re.fullmatch(r"(\d{1,3})(?:\.0+)?(?: ?[-+] ?\d+)?(?: ?hd)?", creature.hd.strip().casefold())
    if (
        dice := int(bare[1])
        if bare
        else values.read_hit_dice(creature.hd) or values.read_hit_dice(creature.hp)
    ):
        basis = Basis(hd=dice, traits=chosen)
        assumed.append(f"No CR, so it is rated by its {basis}.")
        return basis
    return None


def _body(creature: Creature, powers: Powers, assumed: list[str]) -> dict[str, Any]:
    """Everything but the ratings, as far as the source states it."""
    read: dict[str, Any] = {
        "size": values.read_size(creature.size or _leading_size(creature.type), assumed),
        "kind": values.read_kind(creature.type or creature.size),
        "range": powers.range,
        "spells": tuple(spell.id for spell in powers.spells),
        "damage": powers.damage != "physical" and powers.damage,
        "smite": powers.smite != "force" and powers.smite,
    }
    fearless = "frightened" in f"{creature.conditions} {creature.immune}".casefold()
    read["tags"] = (*powers.tags, "fearless") if fearless else tuple(powers.tags)
    read |= values.read_defences(creature.resistant, creature.immune, creature.vulnerable, assumed)
    read = {key: value for key, value in read.items() if value}
    if speeds := values.read_speeds(creature.speed, assumed):
        move = read["move"] = ratings.move_of(speeds.walk)
        read["fly"] = ratings.move_of(speeds.fly) if speeds.fly else 0
        for key, feet in (("climb", speeds.climb), ("swim", speeds.swim)):
            bonus = max(0, ratings.move_of(feet) - move) if feet else None
            read[key] = int(bonus) if bonus is not None and bonus % 1 == 0 else bonus
    assumed += powers.assumed
    return read


def _leading_size(kind: str) -> str:
    return next((size for size in values.SIZES if kind.casefold().startswith(size)), "")


def _note_gaps(creature: Creature, read: dict[str, Any], kind: UnitType, assumed: list[str]) -> None:
    for key, written, taken in (("size", creature.size, "Medium"), ("move", creature.speed, "Move 1")):
        if key not in read:
            what = "size" if key == "size" else "speed"
            gap = f"No {what}" if values.blank(written) else f"{shown(written)} is not a {what}"
            assumed.append(f"{gap}, so {taken}.")
    if not creature.features and not kind.ro and not kind.mgo and "ro" not in read:
        assumed.append("No actions, so no ranged or magical attack.")


def _as_given(basis: Basis | None, read: dict[str, Any], assumed: list[str]) -> UnitType:
    kind = UnitType(**read)
    if basis:
        kind.cr, kind.level = basis.cr, read.get("level", None if basis.cr is not None else basis.table_level)
        kind.quality = read.get("quality", ratings.quality_of(basis))
    elif "quality" not in read:
        assumed.append(f"No Quality, so {kind.quality.title()}.")
    if "mgd" not in read:
        kind.mgd = kind.pd
    if missing := [key for key in RATINGS if key not in read]:
        assumed.append(f"Not given, so {', '.join(f'{RATINGS[k]} {getattr(kind, k)}' for k in missing)}.")
    if "move" not in read:
        assumed.append("No speed, so Move 1.")
    if "count" not in read:
        kind.count = ratings.head_count(kind.size, kind.cr, kind.level, hero=kind.is_hero)
    return kind


def _from_library(base: UnitType, read: dict[str, Any], creature: Creature) -> UnitType:
    # "Orcs" in an army list is the library's Orc, not a new type.
    renamed = creature.base != creature.name
    kind = base.copy(**(read if renamed else read | {"id": base.id, "name": base.name}))
    kind.order = 0
    kind.benchmark = base.benchmark and kind.profile() == base.profile()
    return kind


def _known_spells(names: tuple[str, ...], known: Mapping[str, Spell], assumed: list[str]) -> tuple[str, ...]:
    if unknown := [name for name in names if slug(name) not in known]:
        assumed.append(f"Left out, as not in the library: {shown(', '.join(unknown))}.")
    return tuple(dict.fromkeys(slug(name) for name in names if slug(name) in known))


def _with_spells(basis: Basis, spells: list[Spell]) -> Basis:
    gained = ratings.spell_traits(spells)
    traits = tuple(trait for trait in ratings.TRAITS if trait in gained or trait in basis.traits)
    return Basis(basis.cr, basis.level, basis.hd, traits)
