"""Reading and writing a library file, and the bundled ones whose entries any file may start from."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from warboard.files import values
from warboard.files.advice import UNIT_ADVICE
from warboard.files.exploits import check_relative, read_exploit, write_exploit
from warboard.files.nodes import Node
from warboard.files.problems import quoted, suggestion
from warboard.files.profiles import (
    Maker,
    check_profile,
    check_spell,
    profile_keys,
    read_spell,
    write_named,
    write_unit,
)
from warboard.files.reader import FORMAT, Reader
from warboard.files.ready import packaged
from warboard.files.writer import pictures_block, pruned, to_yaml
from warboard.geometry.cells import CELL, Point
from warboard.model import Exploit, Spell, Unit, UnitType, slug

_ARMIES = "forces.yaml"  # read last, since it names the other files' types
_RANK = 8  # the most units abreast, where an army gives no offsets
_MOST_IN_ARMY = 20_000


class Member(NamedTuple):
    unit: Unit  # with no side or cell; its id is its own within the army
    offset: Point  # yards from the army's corner


@dataclass(frozen=True, slots=True)
class SavedArmy:
    name: str
    members: tuple[Member, ...]
    notes: str = ""

    @property
    def id(self) -> str:
        return slug(self.name)


@dataclass(slots=True)
class Collection:
    """The contents of one or more library files."""

    types: dict[str, UnitType] = field(default_factory=dict)
    spells: dict[str, Spell] = field(default_factory=dict)
    armies: dict[str, SavedArmy] = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)
    exploits: dict[str, Exploit] = field(default_factory=dict)


def unknown_type(name: str, types: Iterable[UnitType]) -> str:
    hint = suggestion(name, (kind.name for kind in types), 0) or " `warboard library WORD` lists them."
    return f"There is no unit type {quoted(name)}.{hint}"


def read_library(reader: Reader, into: Collection | None = None) -> Collection:
    """Read one library file. Its entries may start from those already `into`, or else from bundled ones."""
    found = into or Collection()
    reader.open_envelope()
    reader.take("kind", values.choice("library"))
    # warboard writes what its editors allow, and only a person's typing needs doubting.
    strict = not reader.take("saved", values.truth, False)
    top = reader.fields(
        reader.root, dict.fromkeys(("units", "spells", "exploits", "armies"), values.raw), "a library"
    )
    found.pictures = reader.pictures | found.pictures

    def find_type(node: Node) -> UnitType | None:
        id_ = slug(node.value)
        if (kind := found.types.get(id_) or (None if into else bundled_type(id_))) is None:
            known = found.types if into else bundled_units().types | found.types
            reader.problem(node, unknown_type(node.value, known.values()))
        return kind

    maker = Maker(reader, find_type, lambda id_: found.spells.get(id_) or bundled_spells().get(id_))
    for node in reader.items(top.get("spells")):
        if (spell := read_spell(reader, node)) and _shelve(reader, found.spells, spell, node) and strict:
            check_spell(reader, spell)
    for node in reader.items(top.get("exploits")):
        if (
            (exploit := read_exploit(reader, node))
            and _shelve(reader, found.exploits, exploit, node)
            and strict
        ):
            check_relative(reader, exploit)
    for node in reader.items(top.get("units")):
        if (kind := maker.unit_type(node)) and _shelve(reader, found.types, kind, node) and strict:
            check_profile(reader, kind)
    for node in reader.items(top.get("armies")):
        if army := _read_army(reader, maker, node, strict):
            found.armies[army.id] = army
    found.pictures |= reader.pictures
    reader.finish()
    return found


def write_library(own: Collection) -> str:
    """Armies are written out in full, so that no later change to a type alters one."""
    armies = [
        {"name": army.name}
        | ({"notes": army.notes} if army.notes else {})
        | {"units": [_write_member(member) for member in army.members]}
        for army in own.armies.values()
    ]
    data = {
        "units": [write_named(kind) for kind in own.types.values()],
        "spells": [write_named(spell) for spell in own.spells.values()],
        "exploits": [write_exploit(exploit) for exploit in own.exploits.values()],
        "armies": armies,
    }
    used = {kind.picture for kind in own.types.values()}
    used |= {member.unit.picture for army in own.armies.values() for member in army.members}
    text = to_yaml({"format": FORMAT, "kind": "library", "saved": True} | pruned(data))
    return text + pictures_block({key: data for key, data in own.pictures.items() if key in used})


def _write_member(member: Member) -> dict[str, Any]:
    return write_unit(member.unit.copy(side="", cell=0, origin=None), None) | {"offset": member.offset}


def _shelve(reader: Reader, shelf: dict[str, Any], thing: UnitType | Spell | Exploit, node: Node) -> bool:
    if first := reader.places.get((thing.TABLE, thing.id)):
        reader.problem(node, f"{quoted(thing.name)} is already on line {first.line}. Rename one of them.")
        return False
    reader.places[thing.TABLE, thing.id] = node
    shelf[thing.id] = thing
    return True


def _read_army(reader: Reader, maker: Maker, node: Node, strict: bool) -> SavedArmy | None:
    top = reader.fields(
        node, {"name": values.text, "notes": values.text, "units": values.raw}, "an army", ["name"]
    )
    keys = profile_keys(reader, Unit, "cell", "side", "origin", units=values.whole, offset=values.point)
    members: list[Member] = []
    next_rank = 0.0
    for item in reader.items(top.get("units")):
        found = reader.fields(item, keys, "an army's unit", advice=UNIT_ADVICE)
        number, (x, y) = found.pop("units", 1), found.pop("offset", (next_rank, 0))
        if not 1 <= number <= _MOST_IN_ARMY - len(members):
            reader.problem(item, f"An army may have from 1 to {_MOST_IN_ARMY:,} units.")
            continue
        unit = maker.unit(found, item)
        if strict:
            reader.places[unit.TABLE, unit.id] = item
            check_profile(reader, unit)
        ranks = math.ceil(number / _RANK)
        abreast = math.ceil(number / ranks)
        for index in range(number):
            id_ = unit.id if unit.id and number == 1 else f"{slug(unit.name) or 'unit'}-{len(members) + 1}"
            name = unit.name if number == 1 else f"{unit.name} {index + 1}"
            offset = (x + index // abreast * CELL, y + index % abreast * CELL)
            members.append(Member(unit.copy(id=id_, name=name), offset))
        next_rank = max(next_rank, x + ranks * CELL)
    return SavedArmy(top["name"], tuple(members), top.get("notes", "")) if "name" in top else None


def _paths(folder: str) -> list[Path]:
    return sorted((packaged("assets") / folder).glob("*.yaml"))


def _read_bundled(path: Path, into: Collection) -> Collection:
    return read_library(Reader(path.read_bytes(), str(path)), into)


@cache
def bundled_spells() -> dict[str, Spell]:
    found = Collection()
    for path in _paths("spells"):
        _read_bundled(path, found)
    return found.spells


@cache
def _type_files() -> list[Path]:
    return [path for path in _paths("units") if path.name != _ARMIES]


@cache
def _types_in(path: Path) -> dict[str, UnitType]:
    return _read_bundled(path, Collection()).types


def bundled_type(id_: str) -> UnitType | None:
    """The smallest file first: a battle of troops has no need of the SRD's creatures."""
    shelves = map(_types_in, sorted(_type_files(), key=lambda path: path.stat().st_size))
    return next((types[id_] for types in shelves if id_ in types), None)


@cache
def bundled_units() -> Collection:
    types = {id_: kind for path in _type_files() for id_, kind in _types_in(path).items()}
    return _read_bundled(packaged("assets") / "units" / _ARMIES, Collection(types))
