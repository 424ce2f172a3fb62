"""Unit types, spells, exploits and armies: those that ship with warboard, and the GM's own."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from warboard.files import values
from warboard.files.advice import UNIT_ADVICE
from warboard.files.catalog import packaged
from warboard.files.disk import home, read_bytes, write_atomic
from warboard.files.exploits import bundled_exploits, check_relative, read_exploit, write_exploit
from warboard.files.nodes import Node, is_too_large
from warboard.files.problems import BadFile, quoted, suggestion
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
from warboard.files.writer import pictures_block, pruned, to_yaml
from warboard.geometry.cells import CELL, Point
from warboard.model import Exploit, Profile, Spell, Unit, UnitType, slug

Shelf = Literal["types", "spells", "exploits", "armies"]
_Named = TypeVar("_Named", UnitType, Spell, Exploit)

PARTY = "party"  # the id of the army that is the GM's party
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


class Library:
    """Nothing is read until it is asked for. The GM's own entries outrank bundled ones of the same id.

    What it hands out is shared: copy a thing before changing it.
    """

    def __init__(self, path: Path | None) -> None:
        """`path` is the GM's own file; with None there are only the bundled entries."""
        self.path = path
        self.stamp = _stamp(path)
        self._error: BadFile | None = None

    @cached_property
    def own(self) -> Collection:
        if self.path is None or not self.path.exists():
            return Collection()
        try:
            return read_library(Reader(read_bytes(self.path), str(self.path), self.path.parent))
        except BadFile as error:
            self._error = error
            return Collection()

    @property
    def error(self) -> BadFile | None:
        """Why the GM's own file could not be read. It is then left alone, and nothing can be added."""
        return None if self.own.types else self._error

    @cached_property
    def types(self) -> dict[str, UnitType]:
        return _bundled_units().types | self.own.types

    def find_type(self, id_: str) -> UnitType | None:
        """As `types.get`, but reading no more of the bundled files than it must."""
        return self.own.types.get(id_) or _bundled_type(id_)

    @cached_property
    def spells(self) -> dict[str, Spell]:
        return _bundled_spells() | self.own.spells

    @cached_property
    def exploits(self) -> dict[str, Exploit]:
        return bundled_exploits() | self.own.exploits

    def needed_by(self, profiles: Iterable[Profile]) -> tuple[Spell | Exploit, ...]:
        """The spells and exploits here that these units list, for a battle to keep copies of."""
        found: dict[tuple[str, str], Spell | Exploit] = {}
        for profile in profiles:
            found |= {("spell", id_): self.spells[id_] for id_ in profile.spells if id_ in self.spells}
            found |= {
                ("exploit", id_): self.exploits[id_] for id_ in profile.exploits if id_ in self.exploits
            }
        return tuple(found.values())

    @cached_property
    def armies(self) -> dict[str, SavedArmy]:
        armies = _bundled_units().armies | self.own.armies
        if party := armies.get(PARTY):
            armies[PARTY] = replace(party, members=tuple(map(self._as_last_edited, party.members)))
        return armies

    def _as_last_edited(self, member: Member) -> Member:
        """Unlike any other army, the party follows its heroes' types, so that a new level is typed once."""
        kind = self.own.types.get(member.unit.type)
        if kind is None:
            return member
        return member._replace(
            unit=member.unit.copy(**kind.profile(), lost=min(member.unit.lost, kind.steps - 1))
        )

    @property
    def pictures(self) -> dict[str, bytes]:
        return self.own.pictures

    def is_own(self, shelf: Shelf, id_: str) -> bool:
        return id_ in getattr(self.own, shelf)

    def add(
        self,
        types: Iterable[UnitType] = (),
        spells: Iterable[Spell] = (),
        armies: Iterable[SavedArmy] = (),
        pictures: dict[str, bytes] | None = None,
        *,
        exploits: Iterable[Exploit] = (),
    ) -> None:
        """Add or replace the GM's own entries, in one write. Of `pictures`, those in use are kept.

        Raises BadFile, and changes nothing, if the file could not be read back.
        """
        own = self._current()
        new = Collection(
            _by_id(types),
            _by_id(spells),
            {army.id: army for army in armies},
            pictures or {},
            _by_id(exploits),
        )
        self._save(
            Collection(
                own.types | new.types,
                own.spells | new.spells,
                own.armies | new.armies,
                own.pictures | new.pictures,
                own.exploits | new.exploits,
            ),
            new,
        )

    def remove(self, shelf: Shelf, *ids: str) -> None:
        own = self._current()
        kept = Collection(
            dict(own.types), dict(own.spells), dict(own.armies), own.pictures, dict(own.exploits)
        )
        for id_ in ids:
            getattr(kept, shelf).pop(id_, None)
        self._save(kept, Collection())

    def refresh(self) -> None:
        """Forget what was read, if another window or a command has changed the file since."""
        if (stamp := _stamp(self.path)) != self.stamp:
            self.stamp, self._error = stamp, None
            self._forget("own")

    def _current(self) -> Collection:
        self.refresh()
        if self.error:
            raise self.error
        return self.own

    def _save(self, own: Collection, new: Collection) -> None:
        """`new` is the part of `own` that has yet to show that it can be read back."""
        if self.path is None:
            raise ValueError("The bundled library cannot be changed.")
        data = write_library(own).encode()
        refusal = "Nothing was changed, since the library could not be opened again."
        if is_too_large(data):
            cure = "It would be too large: add fewer units, or first delete some of your own."
            raise BadFile(self.path, [(0, f"{refusal} {cure}")])
        try:
            read_library(Reader(write_library(new)))
        except BadFile as error:
            raise BadFile(self.path, [(0, f"{refusal} {error.problems[0].message}")]) from None
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomic(self.path, data)
        self.stamp, self.own = _stamp(self.path), own
        self._forget()

    def _forget(self, *more: str) -> None:
        for name in ("types", "spells", "exploits", "armies", *more):
            vars(self).pop(name, None)


def _by_id(things: Iterable[_Named]) -> dict[str, _Named]:
    return {(id_ := thing.id or slug(thing.name)): thing.copy(id=id_, order=0) for thing in things}


def library() -> Library:
    """The library of this user folder, as it is on disk now."""
    found = _library_at(home() / "library.yaml")
    found.refresh()
    return found


def library_for(reader: Reader) -> Library:
    """A ready battle or campaign is the same for everyone, whatever they have called their own units."""
    return Library(None) if reader.bundled else library()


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
        if (kind := found.types.get(id_) or (None if into else _bundled_type(id_))) is None:
            known = found.types if into else _bundled_units().types | found.types
            reader.problem(node, unknown_type(node.value, known.values()))
        return kind

    maker = Maker(reader, find_type, lambda id_: found.spells.get(id_) or _bundled_spells().get(id_))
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
def _bundled_spells() -> dict[str, Spell]:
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


def _bundled_type(id_: str) -> UnitType | None:
    """The smallest file first: a battle of troops has no need of the SRD's creatures."""
    shelves = map(_types_in, sorted(_type_files(), key=lambda path: path.stat().st_size))
    return next((types[id_] for types in shelves if id_ in types), None)


@cache
def _bundled_units() -> Collection:
    types = {id_: kind for path in _type_files() for id_, kind in _types_in(path).items()}
    return _read_bundled(packaged("assets") / "units" / _ARMIES, Collection(types))


@cache
def _library_at(path: Path) -> Library:
    return Library(path)


def _stamp(path: Path | None) -> tuple[int, int, int] | None:
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return status and (status.st_mtime_ns, status.st_size, status.st_ino)
