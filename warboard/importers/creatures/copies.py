"""A creature that starts from another: that other with what the copy removes from it or adds to it."""

from collections.abc import Mapping

from warboard.importers.creatures.areas import title_of
from warboard.importers.creatures.attacks import is_thrown
from warboard.importers.creatures.creature import Change, shown
from warboard.importers.creatures.defences import is_fearless, read_defences
from warboard.importers.creatures.features import range_of, read_powers
from warboard.library.armies import stem
from warboard.library.ratings import THROWN_RANGE, spell_traits, stat_block_traits
from warboard.model import Spell, UnitType
from warboard.model.units import DAMAGE_TYPES

_DEFENCES = ("resistant", "immune", "vulnerable")
_TRAIT_TAGS = ("pack-tactics", "siege", "evasion", "charge", "regeneration", "flammable")


def with_changes(
    base: UnitType, changes: list[Change], spells: Mapping[str, Spell], assumed: list[str]
) -> UnitType:
    """Its traits follow the changes; its ratings are left to be derived again."""
    kind = base.copy()
    for change in changes:
        if change.field in _DEFENCES:
            _change_defence(kind, change, assumed)
        elif change.field == "conditions":
            if change.mode == "clear" or is_fearless(change.text):
                kind.tags = _without(kind.tags, "fearless") + ("fearless",) * (change.mode == "add")
        elif change.mode == "clear":
            _clear(kind, change.field, spells)
        else:
            before = kind.profile()
            _remove(kind, change, spells)
            if kind.profile() == before:
                assumed.append(f"Removing {shown(change.text)} changes none of its figures.")
    if kind.attacks != base.attacks:
        _rearm(kind, base)
    if kind.spells != base.spells:
        left = [spells[id_] for id_ in kind.spells if id_ in spells and spells[id_].effect != "fear"]
        by_breath = all(
            id_ in spells and (spells[id_].breath or spells[id_].effect == "fear") for id_ in base.spells
        )
        lost = {"area", "caster"} if by_breath else {"area"}
        kind.traits = _without(kind.traits, *lost.difference(spell_traits(left)))
    if not any(id_.startswith("frightful-presence") for id_ in kind.spells) and kind.spells != base.spells:
        kind.tags = _without(kind.tags, "frightful-presence")
    return kind


def _without(words: tuple[str, ...], *gone: str) -> tuple[str, ...]:
    return tuple(word for word in words if word not in gone)


def _change_defence(kind: UnitType, change: Change, assumed: list[str]) -> None:
    if change.mode == "clear":
        setattr(kind, change.field, ())
        return
    written = {key: change.text.casefold() if key == change.field else "" for key in _DEFENCES}
    for key, named in read_defences(**written, assumed=assumed if change.mode == "add" else []).items():
        held = {*getattr(kind, key), *named} if change.mode == "add" else set(getattr(kind, key)) - set(named)
        setattr(kind, key, tuple(name for name in DAMAGE_TYPES if name in held))


def _clear(kind: UnitType, section: str, spells: Mapping[str, Spell]) -> None:
    by_action = [id_ for id_ in kind.spells if id_ in spells and (spells[id_].breath or "-ft-" in id_)]
    if section == "action":
        kind.attacks, kind.spells = (), _without(kind.spells, *by_action)
    elif section == "trait":
        kind.tags, kind.traits = _without(kind.tags, *_TRAIT_TAGS), _without(kind.traits, "magic-resistance")
    elif section == "spellcasting":
        kind.spells, kind.tags = tuple(by_action), _without(kind.tags, "medic")
        kind.traits = kind.traits if by_action else _without(kind.traits, "caster", "area")


def _remove(kind: UnitType, change: Change, spells: Mapping[str, Spell]) -> None:
    name = stem(title_of(change.text))
    if name.endswith("spellcasting"):
        _clear(kind, "spellcasting", spells)
    kind.attacks = tuple(attack for attack in kind.attacks if stem(attack.name) != name)
    kind.spells = tuple(
        id_
        for id_ in kind.spells
        if id_ not in spells
        or not (stem(title_of(spells[id_].name)) == name or (name == "breath weapon" and spells[id_].breath))
    )
    if change.field != "spellcasting":
        gave = read_powers([(change.text, "")], {})
        kind.tags = _without(kind.tags, *gave.tags, *["flammable"] * ("regeneration" in gave.tags))
        kind.traits = _without(kind.traits, *(trait for trait in gave.traits if trait == "magic-resistance"))


def _rearm(kind: UnitType, base: UnitType) -> None:
    """Its range and its traits, from the attacks that it has left."""
    gone = [attack for attack in base.attacks if attack not in kind.attacks]
    if any(attack.range for attack in gone):
        ranged = [attack for attack in kind.attacks if attack.range and attack.damage]
        real = [attack.range for attack in ranged if not is_thrown(attack.name, attack.range)]
        kind.traits = _without(kind.traits, "ranged", "harassing", "archer")
        kind.traits += ("ranged",) if real else ("harassing",) if ranged else ()
        kind.range = range_of(max(real)) if real else THROWN_RANGE if ranged else 0
    if not stat_block_traits(None, max((attack.to_hit for attack in kind.attacks), default=0)):
        kind.traits = _without(kind.traits, "accurate")
    if not kind.attacks:
        kind.tags = _without(kind.tags, "reach")
