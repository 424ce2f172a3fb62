"""A creature as keys and values, read by the keys' usual names: 5etools, Fantasy Statblocks and the like."""

import re
from collections.abc import Iterator
from typing import Any

from warboard.importers.creatures.apps import five_etools
from warboard.importers.creatures.areas import title_of
from warboard.importers.creatures.creature import Change, Creature, Found, Skipped, Unreadable, shown
from warboard.importers.creatures.data import Data, as_list, as_text
from warboard.importers.creatures.features import split_features
from warboard.importers.creatures.values import blank, listed

Record = dict[str, Any]

_KEYS = {
    "size": ("size", "meta"),
    "type": ("creaturetype", "type", "meta"),
    "ac": ("ac", "armorclass", "armourclass"),
    "hp": ("hp", "hitpoints"),
    "hd": ("hitdice", "hd"),
    "level": ("level",),
    "cr": ("cr", "challengerating", "challenge"),
    "speed": ("speed",),
    "senses": ("senses",),
    "resistant": ("resist", "damageresistances", "resistances"),
    "immune": ("immune", "damageimmunities", "immunities"),
    "vulnerable": ("vulnerable", "damagevulnerabilities", "vulnerabilities"),
    "conditions": ("conditionimmune", "conditionimmunities"),
}
_FEATURES = (
    *("trait", "traits", "specialabilities", "action", "actions", "bonus", "bonusactions"),
    *("reaction", "reactions", "legendary", "legendaryactions", "attacks"),
)
_BODIES = ("entries", "desc", "description", "text", "content")
_DEFENCES = ("resistant", "immune", "vulnerable", "conditions")
_MODES = ("walk", "fly", "climb", "swim", "burrow")
_READ = {*(key for keys in _KEYS.values() for key in keys), *_FEATURES, "spellcasting", "spells"}
# Keys that sound like a speed, an attack or a defence, and those of them that hold none.
_TELLING = re.compile(
    r"fly|swim|climb|speed|move|attack|(?<!f)action|weapon|breath|resist|immun|vulner|weak|defen"
)
_IDLE = re.compile(r"tags|header|note|lair|legendary|mythic|json")


def keyed(data: dict[Any, Any]) -> Record:
    """With each key as its letters alone, but for Fantasy Statblocks' `+` or `-` at its end."""
    return {re.sub(r"[^a-z](?!$)|[^-+a-z]", "", str(key).casefold()): value for key, value in data.items()}


def has_figures(record: Record) -> bool:
    return any(key in _KEYS[field] for key in keyed(record) for field in ("cr", "ac", "hp", "hd"))


def read_record(record: Record, where: str) -> Found:
    """`record` is `keyed`."""
    creature = Creature(where=where)
    try:
        creature.name = as_text(record.get("name"))
        for field, keys in _KEYS.items():
            value = next((record[key] for key in keys if record.get(key) not in (None, "")), None)
            text = _speed(value) if field == "speed" else as_text(_own(value, field))
            setattr(creature, field, text)
        if isinstance(record.get("copy"), dict):
            creature.features += _features({"action": five_etools.read_copy(Data(record), creature)})
        creature.features += _features(record)
        _add_and_remove(record, creature)
    except Unreadable as error:
        return Skipped(creature.name, str(error), where)
    if blank(creature.level) or not creature.level.isdecimal():
        creature.level = ""
    _note_unread(record, creature)
    return creature


def _add_and_remove(record: Record, creature: Creature) -> None:
    """Keys such as `actions+` and `damage_immunities-`, which change its own lists and its base's."""
    for key, value in record.items():
        name, adds = key[:-1], key.endswith("+")
        if not key.endswith(("+", "-")):
            continue
        if field := next((field for field in _DEFENCES if name in _KEYS[field]), ""):
            if not (own := getattr(creature, field)):
                creature.changes.append(Change(field, "add" if adds else "remove", as_text(value)))
            gone = listed(as_text(value).casefold())
            kept = [one for one in listed(own) if adds or one.casefold() not in gone]
            setattr(creature, field, ", ".join(kept + gone * (adds and bool(own))))
        elif name in (*_FEATURES, "spells") and adds:
            creature.features += _features({name: value})
        elif name in _FEATURES:
            for title, _ in _features({name: value}):
                kept_features = [one for one in creature.features if title_of(one[0]) != title_of(title)]
                if len(kept_features) == len(creature.features):
                    creature.changes.append(Change(name, "remove", title))
                creature.features = kept_features
        elif name in _READ:
            creature.assumed.append(
                f"Its {shown(key)} is left out: write the whole value under {shown(name)}."
            )


def _note_unread(record: Record, creature: Creature) -> None:
    unread = [
        key
        for key, value in record.items()
        if key.rstrip("+-") not in _READ and _TELLING.search(key) and not _IDLE.search(key) and Data(value)
    ]
    if unread:
        creature.assumed.append(f"Left out, as keys that are not understood: {shown(', '.join(unread))}.")


def _own(value: Any, field: str) -> Any:
    """A field's plain value, without those for a lair, a coven or a spell."""
    if field == "ac" and isinstance(value, list) and value:
        value = value[0]
    if isinstance(value, dict) and field in ("ac", "cr", "type"):
        keys = keyed(value)
        return next((keys[key] for key in (field, "value", "special", "name") if key in keys), None)
    if isinstance(value, dict) and field == "senses":
        return [key for key, feet in value.items() if feet]
    if isinstance(value, dict) and field == "hp":
        keys = keyed(value)
        stated = next((keys[key] for key in ("average", "max", "value", "special") if key in keys), None)
        return f"{as_text(stated)} ({as_text(keys.get('formula'))})"
    return value


def _speed(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(_speed(part) if isinstance(part, dict) else as_text(part) for part in value)
    if not isinstance(value, dict):
        return as_text(value)
    value, modes = keyed(value), []
    # Another key with a figure is passed on, to be noted as a speed that is not understood.
    others = (key for key, feet in value.items() if key not in _MODES and Data(feet).number)
    for mode in (*_MODES, *others):
        feet = value.get(mode)
        feet = value.get("walk") if feet is True else feet
        if feet is not None and feet is not False:
            modes.append(f"{mode} {as_text(feet.get('number') if isinstance(feet, dict) else feet)}")
    return ", ".join(modes)


def _features(record: Record) -> Iterator[tuple[str, str]]:
    for key in _FEATURES:
        value = record.get(key)
        if isinstance(value, dict) and "name" not in value:
            value = [[name, text] for name, text in value.items()]
        elif isinstance(value, str):
            yield from split_features(value)
            continue
        for item in as_list(value):
            if isinstance(item, dict) and "name" in (keys := keyed(item)):
                # With no text under a usual key, its other values are all that there is to go by.
                body = next((keys[key] for key in _BODIES if key in keys), keys | {"name": None})
                yield as_text(keys["name"]), as_text(body)
                # 5etools lists a metallic dragon's breaths inside one action.
                for entry in as_list(item.get("entries")):
                    for part in as_list(entry.get("items")) if isinstance(entry, dict) else ():
                        if isinstance(part, dict) and "name" in part:
                            yield as_text(part["name"]), as_text(part.get("entry") or part.get("entries"))
            elif isinstance(item, list | dict) and item:
                first, *rest = item if isinstance(item, list) else next(iter(item.items()))
                yield as_text(first), as_text(rest)
            else:
                name, _, text = as_text(item).partition(".")
                yield name, text
    for key in ("spellcasting", "spells"):
        if text := as_text(record.get(key)):
            yield "Spellcasting", text
