"""Tables of things, and the one function that changes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, ClassVar, Self

from warboard.timeline.values import defaults as defaults
from warboard.timeline.values import freeze as freeze

# (table, id, field, before, after). The field WHOLE adds or removes a thing: its values are a record or None.
Change = tuple[str, str, str, Any, Any]
WHOLE = ""


@dataclass(slots=True, kw_only=True)
class Thing:
    """A row of a table. Fields hold None, numbers, text, and tuples of those or of `Value`s.

    Every field has a default, and records leave defaults out: a field added later needs no migration,
    and a default may never change.
    """

    TABLE: ClassVar[str]
    id: str = ""
    order: int = 0  # its place in the table, so that undoing a removal puts it back where it was

    def record(self) -> dict[str, Any]:
        kind: type = type(self)
        return {
            name: value
            for name, default in defaults(kind).items()
            if (value := getattr(self, name)) != default
        }

    def copy(self, **changes: Any) -> Self:
        kind: type = type(self)
        twin = object.__new__(type(self))
        for name in defaults(kind):
            setattr(twin, name, getattr(self, name))
        for name, value in changes.items():
            setattr(twin, name, value)
        return twin


class World:
    """Things by table and id, each table in `order`."""

    KINDS: ClassVar[Sequence[type[Thing]]] = ()

    def __init__(self) -> None:
        self._kinds = {kind.TABLE: kind for kind in self.KINDS}
        self.tables: dict[str, dict[str, Any]] = {table: {} for table in self._kinds}
        # Original bytes by hash. They only accumulate, so history holds nothing but the hash.
        self.pictures: dict[str, bytes] = {}
        self.query_cache: dict[str, Any] = {}  # cleared on every change

    def __eq__(self, other: object) -> bool:
        return isinstance(other, World) and self.tables == other.tables

    def changed(self, thing: Thing, field: str, before: Any) -> None:
        """A hook to keep indexes true. For WHOLE, `before` is None on adding and the thing on removing."""

    def insert(self, thing: Thing) -> None:
        """Add a thing with no record of it, for building a world. With no `order`, it goes last."""
        if not self._append(thing):
            self._sort(self.tables[thing.TABLE])

    def _append(self, thing: Thing) -> bool:
        """Put a thing last in its table, and say whether it belongs there."""
        table = self.tables[thing.TABLE]
        last = table[next(reversed(table))].order if table else 0
        thing.order = thing.order or last + 1
        table[thing.id] = thing
        self.query_cache.clear()
        self.changed(thing, WHOLE, None)
        return thing.order > last

    def apply(self, changes: Sequence[Change], *, reverse: bool = False) -> None:
        unsorted = set()
        for table, id_, field, before, after in reversed(changes) if reverse else changes:
            value = before if reverse else after
            if field != WHOLE:
                self.assign(self.tables[table][id_], field, freeze(value))
            elif value is None:
                thing = self.tables[table].pop(id_)
                self.query_cache.clear()
                self.changed(thing, WHOLE, thing)
            elif not self._append(self._kinds[table](**{name: freeze(item) for name, item in value.items()})):
                unsorted.add(table)
        for table in unsorted:
            self._sort(self.tables[table])

    def assign(self, thing: Thing, field: str, value: Any) -> None:
        before = getattr(thing, field)
        setattr(thing, field, value)
        if field == "order":
            self._sort(self.tables[thing.TABLE])
        if self.query_cache:
            self.query_cache.clear()
        self.changed(thing, field, before)

    def free_id(self, table: str, stem: str) -> str:
        """`stem-N`, unused in the table."""
        taken = self.tables[table]
        number = len(taken) + 1
        while f"{stem}-{number}" in taken:
            number += 1
        return f"{stem}-{number}"

    def records(self) -> list[Change]:
        """The changes that build this world from an empty one; they pickle and serialise as they are."""
        return [
            (table, id_, WHOLE, None, thing.record())
            for table, things in self.tables.items()
            for id_, thing in things.items()
        ]

    def copy(self) -> Self:
        twin = type(self)()
        for things in self.tables.values():
            for thing in things.values():
                twin.insert(thing.copy())
        twin.pictures = self.pictures
        return twin

    @staticmethod
    def _sort(table: dict[str, Any]) -> None:
        # In place, since worlds keep their tables as attributes.
        things = sorted(table.values(), key=attrgetter("order", "id"))
        table.clear()
        table.update((thing.id, thing) for thing in things)
