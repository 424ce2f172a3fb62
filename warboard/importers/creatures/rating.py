"""From a creature as its source has it to a unit type, noting whatever had to be assumed."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from warboard.importers.creatures import values
from warboard.importers.creatures.body import is_old_school, read_body
from warboard.importers.creatures.characters import is_character, rate_hero
from warboard.importers.creatures.classes import Calling, read_calling
from warboard.importers.creatures.copies import with_changes
from warboard.importers.creatures.creature import MAX_NAME, Creature, ImportedType, Unreadable, shown
from warboard.importers.creatures.features import Powers, read_powers
from warboard.importers.creatures.looks import glyph_for
from warboard.library import ratings
from warboard.library.armies import TypeFinder
from warboard.library.ratings import RATINGS, Basis
from warboard.model import Spell, UnitType, slug

_DUEL_FIGURES = ("ac", "hp", "attacks")


def rate(
    creature: Creature, library: TypeFinder, spells: Mapping[str, Spell], imported: ImportedType | None = None
) -> ImportedType:
    """`imported` is its base, if that came with it. Raises Unreadable if nothing rates it."""
    if imported:
        creature = replace(creature, spells=[*imported.spells, *creature.spells])
    name = values.printable(creature.name)
    if not any(letter.isalnum() for letter in name):
        raise Unreadable("it has no name")
    if len(name) > MAX_NAME:
        raise Unreadable(f"its name is longer than {MAX_NAME} letters")
    assumed, given = list(creature.assumed), dict(creature.given)
    known = {**spells, **{spell.id: spell for spell in creature.spells}} if creature.spells else spells
    powers = read_powers(creature.features or _named_weapon(creature, assumed), known)
    if "range" in given:
        powers.assumed = [note for note in powers.assumed if "gives no range" not in note]
    if powers.fields:
        creature = _with_fields(creature, powers.fields)
    calling = read_calling(creature.calling)
    base = imported.type if imported else _library_base(creature, library)
    whose = "imported" if imported else "library’s"
    if base and creature.changes:
        base = with_changes(base, creature.changes, known, assumed)
    elif added := [change for change in creature.changes if change.mode == "add"]:
        creature = _with_fields(creature, {change.field: change.text for change in added})
    basis = _basis(creature, powers, base, calling, assumed)
    read = read_body(creature, powers, assumed)
    if "spells" in given:
        given["spells"] = _known_spells(given["spells"], known, assumed)
        basis = basis and _with_spells(basis, [known[id_] for id_ in given["spells"]])
    complete = all(key in given for key in RATINGS)
    twin = None
    if creature.in_list and basis and basis.cr is not None and not creature.base and not complete:
        base, basis = _namesake(creature, basis, library.namesakes(name), assumed)
        twin = base
    if twin and not re.search(r"(?i)fl[iy]|climb|swim", creature.speed):
        read = {key: value for key, value in read.items() if key not in ("fly", "climb", "swim")}
    if "tags" in given and "benchmark" not in given:
        read["tags"] = tuple(dict.fromkeys((*read.get("tags", ()), *given.pop("tags"))))
    read |= given | {"id": slug(name), "name": name}
    # A row with all six ratings owes nothing to a library unit that merely shares its name.
    complete = complete and bool(basis or not base or creature.base == creature.name)
    if complete or (not basis and not base and "mo" in given and "pd" in given):
        kind = _as_given(basis, read, assumed)
    elif basis and basis.cr is None and (calling.name or is_character(creature)):
        kind = rate_hero(creature, calling, basis, read, assumed)
    elif basis:
        kept = ("kind", "size", "move", "fly", "climb", "swim", "range", "tags", "spells", "glyph")
        kept_too = ("resistant", "immune", "vulnerable", "damage", "smite", "ac", "hp", "attacks")
        inherited = {key: getattr(base, key) for key in (*kept, *kept_too)} if base else {}
        made = {key: value for key, value in (inherited | read).items() if key != "name"}
        for key in ("tags", "spells") if base else ():
            if key not in given:
                made[key] = tuple(dict.fromkeys((*inherited[key], *made[key])))
        if base and creature.is_copy:
            made["range"] = max(base.range, made["range"])
            own_names = {attack.name for attack in powers.attacks}
            made["attacks"] = (*(a for a in base.attacks if a.name not in own_names), *powers.attacks)
        kind = ratings.derived_type(name, basis, **made)
        if basis.cr is None and not values.blank(creature.calling):
            assumed.append(f"There is no class {shown(creature.calling)}, so it is rated as {basis}.")
        if base:
            assumed.append(f"Whatever it leaves out is the {whose} {base.name}’s.")
        else:
            if creature.base and creature.base != creature.name:
                assumed.append(f"The library has no {shown(creature.base)} to fill in what it leaves out.")
            _note_gaps(creature, read, kind, assumed)
    elif base:
        kind = _from_base(base, whose, read, creature, assumed)
    else:
        raise Unreadable(_unrated(creature, library))
    if kind.ro and not kind.range and "range" not in given:
        kind.range = ratings.BOW_RANGE
        assumed.append(f"No range, so a longbow’s {kind.range} yd.")
    if "glyph" not in given:
        kind.glyph = kind.glyph or glyph_for(name, kind.kind)
    own = {spell.id: spell for spell in (*creature.spells, *powers.spells)}
    return ImportedType(
        kind, creature.where, [own[id_] for id_ in kind.spells if id_ not in spells and id_ in own], assumed
    )


def _library_base(creature: Creature, library: TypeFinder) -> UnitType | None:
    altered = creature.name != creature.base or creature.features or creature.changes or creature.ac
    if creature.is_copy and altered and (namesakes := library.namesakes(creature.base)):
        return namesakes[-1]
    return library.find(creature.base) if creature.base else None


def _with_fields(creature: Creature, fields: dict[str, str]) -> Creature:
    # Without "walk", a creature whose only figure is for flight could not walk.
    held = {key: getattr(creature, key) or ("walk 30" if key == "speed" else "") for key in fields}
    joined: dict[str, Any] = {key: held[key] + more for key, more in fields.items()}
    return replace(creature, **joined)


def _named_weapon(creature: Creature, assumed: list[str]) -> list[tuple[str, str]]:
    """Longbowmen have longbows, though their row lists no attacks."""
    found = re.search(
        r"\b(?:(longbow|crossbow|bow)(?:m[ae]n|s)|(sling)ers?|archers?)\b", creature.name.casefold()
    )
    if not found or creature.base or creature.given.keys() & {"ro", "range", "mo"}:
        return []
    assumed.append(f"No actions, so it is armed by its name, with a {found[1] or found[2] or 'bow'}.")
    return [(found[1] or found[2] or "bow", "")]


def _unrated(creature: Creature, library: TypeFinder) -> str:
    """Why nothing rates it."""
    has = [label for key, label in RATINGS.items() if key in creature.given]
    if not values.blank(creature.hd):
        return f"it has no CR or level, and {shown(creature.hd)} is not Hit Dice"
    if not values.blank(creature.calling):
        return "it has a class, but no level"
    if has:
        lacks = " or ".join(label for label in ("MO", "PD") if label not in has)
        return f"it has no {lacks}, and no CR, level or Hit Dice to derive that from"
    if not creature.base:
        return "it has no CR, level or Hit Dice to derive ratings from"
    hint = library.hint(creature.base)
    lacking = f"it has no CR, level, Hit Dice or ratings, and the library has no {shown(creature.base)}"
    return f"{lacking} (d{hint[1:]})" if hint else lacking


def _namesake(
    creature: Creature, basis: Basis, namesakes: list[UnitType], assumed: list[str]
) -> tuple[UnitType | None, Basis | None]:
    """The library's creature that a row with a CR means, and a basis if it must be rated afresh."""
    if not namesakes or any(len(text) > 60 for _, text in creature.features):
        return None, basis
    same = [kind for kind in namesakes if kind.cr == basis.cr]
    if not same:
        held = " and ".join(f"{kind.name} at {ratings.rank_text(kind) or 'no CR'}" for kind in namesakes)
        assumed.append(f"The library has {held}, not at {basis}, so it is not used.")
        return None, basis
    # The last is never a benchmark that has an SRD twin, whose traits tell what the row changes.
    held_traits = {trait for trait in same[-1].traits if not (creature.ac and "armoured" in trait)}
    traits = tuple(trait for trait in ratings.TRAITS if trait in held_traits or trait in basis.traits)
    if set(traits) == set(same[-1].traits):
        return same[0], None
    return same[-1], Basis(cr=basis.cr, traits=traits)


def _basis(
    creature: Creature, powers: Powers, base: UnitType | None, calling: Calling, assumed: list[str]
) -> Basis | None:
    to_hit = max(powers.to_hit or 0, values.first_number(creature.to_hit) or 0)
    ac = values.read_ac(creature.ac, is_old_school(creature), assumed)
    traits = [*powers.traits, *ratings.stat_block_traits(ac, to_hit)]
    if (yards := creature.given.get("range")) and not {"ranged", "harassing"}.intersection(traits):
        traits.append("ranged" if yards > ratings.THROWN_RANGE else "harassing")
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
        if not creature.calling and not creature.player and "mo" not in creature.given:
            assumed.append(f"No CR, so it is rated as level {level}.")
        return Basis(level=level, traits=chosen)
    if 0 < calling.level <= 30:
        return Basis(level=calling.level, traits=chosen)
    if base:
        # New armour or attacks change derived ratings; printed ones stay as printed.
        own = creature.is_copy or creature.base != creature.name
        if base.benchmark or not own or not (creature.ac or creature.features or creature.changes):
            return None
        if base.cr is not None:
            return Basis(cr=base.cr, traits=chosen)
        return Basis(level=base.level, traits=chosen) if creature.is_copy and base.level else None
    if dice := values.read_hd(creature.hd) or values.read_hit_dice(creature.hp):
        basis = Basis(hd=dice, traits=chosen)
        assumed.append(f"No CR, so it is rated by its {basis}.")
        return basis
    return None


def _note_gaps(creature: Creature, read: dict[str, Any], kind: UnitType, assumed: list[str]) -> None:
    if "size" not in read:
        gap = "No size" if values.blank(creature.size) else f"{shown(creature.size)} is not a size"
        assumed.append(f"{gap}, so Medium.")
    if "move" not in read:
        assumed.append("No speed, so Move 1.")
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


def _from_base(
    base: UnitType, whose: str, read: dict[str, Any], creature: Creature, assumed: list[str]
) -> UnitType:
    # "Orcs" in an army list is the library's Orc, not a new type.
    renamed = creature.base not in ("", creature.name)
    if base.benchmark and not renamed:  # a list's Ogre of 60 hit points is still the printed one
        read = {
            key: value for key, value in read.items() if key in creature.given or key not in _DUEL_FIGURES
        }
    kind = base.copy(**(read | {"id": base.id, "name": base.name, "order": 0}))
    for key in ("tags", "spells"):
        if key in read and "benchmark" not in read and (key == "tags" or key not in creature.given):
            setattr(kind, key, tuple(dict.fromkeys((*getattr(base, key), *read[key]))))
    same = kind.profile() == base.profile()
    assumed.append(f"It is the {whose} {base.name}{'' if same else ', with the changes given'}.")
    if renamed or not same:
        kind.name = read["name"] if renamed else base.name.removesuffix(" (SRD)")
        kind.id = slug(kind.name)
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
