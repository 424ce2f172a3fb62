"""Unit types, spells, exploits and armies: those that ship with warboard, and the GM's own."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, TypeVar

from warboard.files.disk import home, read_bytes, write_atomic
from warboard.files.exploits import bundled_exploits
from warboard.files.library_file import (
    Collection,
    Member,
    SavedArmy,
    bundled_spells,
    bundled_type,
    bundled_units,
    read_library,
    write_library,
)
from warboard.files.nodes import is_too_large
from warboard.files.problems import BadFile
from warboard.files.reader import Reader
from warboard.model import Exploit, Profile, Spell, UnitType, slug

Shelf = Literal["types", "spells", "exploits", "armies"]
_Named = TypeVar("_Named", UnitType, Spell, Exploit)

PARTY = "party"  # the id of the army that is the GM's party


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
        return bundled_units().types | self.own.types

    def find_type(self, id_: str) -> UnitType | None:
        """As `types.get`, but reading no more of the bundled files than it must."""
        return self.own.types.get(id_) or bundled_type(id_)

    @cached_property
    def spells(self) -> dict[str, Spell]:
        return bundled_spells() | self.own.spells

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
        armies = bundled_units().armies | self.own.armies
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


@cache
def _library_at(path: Path) -> Library:
    return Library(path)


def _stamp(path: Path | None) -> tuple[int, int, int] | None:
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return status and (status.st_mtime_ns, status.st_size, status.st_ino)
