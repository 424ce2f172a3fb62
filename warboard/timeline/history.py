"""The tree of entries that undo, the log, replay and the journal all read."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from warboard.timeline.limits import faults
from warboard.timeline.world import WHOLE, Change, Thing, World

W = TypeVar("W", bound=World)
E = TypeVar("E")  # an event: a NamedTuple of plain values
T = TypeVar("T", bound=Thing)

START = 0  # the id that stands for "before the first entry"


class Refused(Exception):
    """The rules do not allow a command. The message is the reason, in a GM's words."""


@dataclass(frozen=True, slots=True)
class Entry(Generic[E]):
    """What one command did. Ids count from 1 in the order of recording."""

    id: int
    parent: int
    title: str
    events: tuple[E, ...]
    changes: tuple[Change, ...]


class Draft(Generic[W, E]):
    """A command under way: its changes apply at once, and are noted so that they can be reversed."""

    __slots__ = ("changes", "edit", "events", "world")

    edit: Callable[[Thing, Mapping[str, Any]], str]  # the game's way of editing, while it applies a command

    def __init__(self, world: W) -> None:
        self.world = world
        self.changes: list[Change] = []
        self.events: list[E] = []

    def set(self, thing: Thing, field: str, value: Any) -> None:
        """Set a value that the rules worked out. One that a person gave goes through `checked` first."""
        before = getattr(thing, field)
        if before != value:
            self.changes.append((thing.TABLE, thing.id, field, before, value))
            self.world.assign(thing, field, value)

    def update(self, thing: Thing, **values: Any) -> None:
        for field, value in values.items():
            if (before := getattr(thing, field)) != value:
                self.changes.append((thing.TABLE, thing.id, field, before, value))
                self.world.assign(thing, field, value)

    def checked(self, thing: Thing, values: Mapping[str, Any]) -> dict[str, Any]:
        """Those of the values that would change a thing. Refuses one that its field cannot hold."""
        changed = {field: value for field, value in values.items() if getattr(thing, field, ...) != value}
        self._refuse_faults(thing, changed)
        return changed

    def add(self, thing: T) -> T:
        """Add a copy of a thing, and return the copy. Refuses a value that its field cannot hold."""
        self._refuse_faults(thing, thing.record())
        if thing.id in self.world.tables[thing.TABLE]:
            raise Refused(f"The id “{thing.id}” is already taken.")
        thing = thing.copy()
        self.world.insert(thing)
        self.changes.append((thing.TABLE, thing.id, WHOLE, None, thing.record()))
        return thing

    def remove(self, thing: Thing) -> None:
        self.changes.append((thing.TABLE, thing.id, WHOLE, thing.record(), None))
        self.world.apply(self.changes[-1:])

    def roll_back(self, changes: int = 0, events: int = 0) -> None:
        """Take back all but the first so many changes and events."""
        self.world.apply(self.changes[changes:], reverse=True)
        del self.changes[changes:], self.events[events:]

    def _refuse_faults(self, thing: Thing, values: Mapping[str, Any]) -> None:
        for fault in faults(type(thing), values, self.world):
            raise Refused(fault)


class History(Generic[W, E]):
    """A world and every entry made on it. Acting after an undo starts a branch and loses nothing."""

    def __init__(self, world: W) -> None:
        self.world = world
        self.entries: dict[int, Entry[E]] = {}
        self.head = START
        self.next: dict[int, int] = {}  # the child that redo goes to: the one last visited
        self.snapshots: dict[str, int] = {}
        # Called after every commit, move of the head and change of snapshots, with the entries crossed.
        self.listeners: list[Callable[[list[Entry[E]]], None]] = []

    def commit(self, title: str, draft: Draft[W, E]) -> Entry[E]:
        entry = Entry(len(self.entries) + 1, self.head, title, tuple(draft.events), tuple(draft.changes))
        self.entries[entry.id] = entry
        self.next[self.head] = entry.id
        self.head = entry.id
        self._notify([entry])
        return entry

    @property
    def undoable(self) -> Entry[E] | None:
        return self.entries.get(self.head)

    @property
    def redoable(self) -> Entry[E] | None:
        return self.entries.get(self.next.get(self.head, START))

    def undo(self) -> Entry[E] | None:
        if entry := self.undoable:
            self.go_to(entry.parent)
        return entry

    def redo(self) -> Entry[E] | None:
        if entry := self.redoable:
            self.go_to(entry.id)
        return entry

    def route(self, start: int, end: int) -> tuple[list[Entry[E]], list[Entry[E]]]:
        """The entries to reverse, then those to apply, to get from one entry's position to another's."""
        back: list[Entry[E]] = []
        forward: list[Entry[E]] = []
        while start != end:
            # A child's id is always above its parent's, so the higher one is never the common ancestor.
            if start > end:
                back.append(self.entries[start])
                start = back[-1].parent
            else:
                forward.append(self.entries[end])
                end = forward[-1].parent
        return back, forward[::-1]

    def go_to(self, id_: int) -> None:
        back, forward = self.route(self.head, id_)
        self._walk(self.world, back, forward)
        self.next.update((entry.parent, entry.id) for entry in back + forward)
        self.head = id_
        self._notify(back + forward)

    def world_at(self, id_: int) -> W:
        """A copy of the world as it stood after an entry."""
        world = self.world.copy()
        self._walk(world, *self.route(self.head, id_))
        return world

    def backwards(self, id_: int | None = None) -> Iterator[Entry[E]]:
        """The entries that led to one (the head by default), newest first."""
        entry = self.entries.get(self.head if id_ is None else id_)
        while entry:
            yield entry
            entry = self.entries.get(entry.parent)

    def line(self, id_: int | None = None) -> list[Entry[E]]:
        return list(self.backwards(id_))[::-1]

    def name_snapshot(self, name: str, id_: int | None) -> None:
        """Give a name to an entry, or with None forget the name."""
        if id_ is None:
            del self.snapshots[name]
        else:
            self.snapshots[name] = id_
        self._notify([])

    @staticmethod
    def _walk(world: W, back: list[Entry[E]], forward: list[Entry[E]]) -> None:
        for entry in back:
            world.apply(entry.changes, reverse=True)
        for entry in forward:
            world.apply(entry.changes)

    def _notify(self, crossed: list[Entry[E]]) -> None:
        for listener in self.listeners:
            listener(crossed)
