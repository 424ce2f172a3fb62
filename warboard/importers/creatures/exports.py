"""Finding the creatures in a JSON or YAML export, and giving each to the reader that knows its structure."""

import json
import re
from collections.abc import Iterator
from typing import Any

from warboard.importers.creatures.apps import (
    critterdb,
    dnd_beyond,
    foundry,
    improved_initiative,
    open5e,
    tetra_cube,
)
from warboard.importers.creatures.creature import Creature, Found, Skipped, Unreadable
from warboard.importers.creatures.data import Data, read_yaml
from warboard.importers.creatures.records import has_figures, keyed, read_record
from warboard.importers.creatures.values import blank

_FORMATS = (foundry, dnd_beyond, improved_initiative, tetra_cube, critterdb, open5e)
_LISTS = ("monster", "monsters", "creatures", "results", "data", "bestiary", "actors", "combatants")
_WRAPPERS = ("data", "character")  # hold a single one
_PACKS = ("items", "entries")  # hold Foundry's documents, though other things have such keys too


def read_json(text: str) -> Iterator[Found]:
    return _read_all(_records(_parsed(text)))


def is_foundry_yaml(text: str) -> bool:
    return all(re.search(rf"(?m)^[\"']?{key}[\"']?:", text) for key in ("name", "type", "(?:system|sorting)"))


def read_foundry_yaml(text: str) -> Iterator[Found]:
    return _read_all([read_yaml(text)])


def _parsed(text: str) -> Any:
    """Several objects one after another, as a Foundry `.db` pack has them, make a list."""
    decoder, blank = json.JSONDecoder(), re.compile(r"\s*")
    found, end = [], 0
    try:
        while (gap := blank.match(text, end)) and gap.end() < len(text):
            value, end = decoder.raw_decode(text, gap.end())
            found.append(value)
    except json.JSONDecodeError as error:
        raise Unreadable(f"this is not valid JSON: {error.msg}", error.lineno) from None
    except (RecursionError, ValueError):
        raise Unreadable("its JSON is nested too deeply, or holds a number too long to be one") from None
    return found[0] if len(found) == 1 else foundry.current(found)


def _is_known(record: Any) -> bool:
    return any(format_.recognises(Data(record)) for format_ in _FORMATS)


def _records(data: Any) -> list[Any]:
    if isinstance(data, list):
        return data
    if isinstance(data, dict):
        if _is_known(data) or _is_known(_unwrapped(data)):
            return [data]
        if backed_up := improved_initiative.in_backup(data):
            return backed_up
        keys = keyed(data)
        for key in (*_LISTS, *_PACKS):
            if isinstance(held := keys.get(key), list) and (key in _LISTS or any(map(_is_known, held[:1]))):
                return held
        if "name" in keys:
            return [data]
        if data and all(
            isinstance(one, dict) and (has_figures(one) or _is_known(one)) for one in data.values()
        ):
            return [one if "name" in keyed(one) else {"name": key} | one for key, one in data.items()]
    raise Unreadable("it is JSON, but has no “monster” list, and is no export that warboard knows")


def _unwrapped(record: dict[str, Any]) -> dict[str, Any]:
    held = (record.get(key) for key in _WRAPPERS)
    return record if _is_known(record) else next((one for one in held if one and _is_known(one)), record)


def _read_all(records: list[Any]) -> Iterator[Found]:
    for number, record in enumerate(records, 1):
        found = _read(record, f"monster {number}")
        if isinstance(found, Creature) and not found.base:
            found.where = f"character {number}" if found.player else found.where
            figures = {"Armor Class": found.ac, "hit points": found.hp or found.hd}
            if missing := [label for label, text in figures.items() if blank(text)]:
                found.assumed.append(f"No {' or '.join(missing)} could be found.")
        yield found


def _read(record: Any, where: str) -> Found:
    if not isinstance(record, dict):
        return Skipped("", "it is not an object with a name and a CR", where)
    data, creature = Data(_unwrapped(record)), Creature(where=where)
    if not (format_ := next((one for one in _FORMATS if one.recognises(data)), None)):
        return read_record(keyed(record), where)
    try:
        format_.read(data, creature)
    except Unreadable as error:
        return Skipped(creature.name, str(error), where)
    return creature
