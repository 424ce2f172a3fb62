"""A history as JSON lines, for any kind of world: a header, then one line for each entry."""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import Any
from weakref import WeakKeyDictionary

from warboard.timeline import Entry, History, Thing, Value, World, freeze
from warboard.timeline.world import WHOLE

# Tables whose whole order a file does not keep, such as those written inside their owners,
# each with the field within which it does.
Grouping = Mapping[str, str]
EventReader = Callable[..., Any]  # takes the fields that an event's `record` gave, by keyword

to_json = json.JSONEncoder(
    separators=(",", ":"),
    check_circular=False,
    default=lambda value: value.stored() if isinstance(value, Value) else value.item(),
).encode

# An entry never changes, so its line is made once, for the journal and every save alike.
_LINES: WeakKeyDictionary[History[Any, Any], list[str]] = WeakKeyDictionary()


class DamagedHistory(Exception):
    """The lines are not as they were written, or belong to another position."""


def checksum(world: World, grouped: Grouping) -> str:
    """A hash of the position. Layout, comments, spelling and `order` numbers do not change it."""
    tables = {
        table: [
            {key: _plain(value) for key, value in sorted(thing.record().items()) if key != "order"}
            for thing in things
        ]
        for table, things in _listed(world, grouped).items()
    }
    return _digest(to_json(tables))


def entry_lines(history: History[Any, Any]) -> list[str]:
    """Each entry's line, in the order of their ids. The list is shared: do not change it."""
    lines = _LINES.setdefault(history, [])
    lines += [
        to_json(_encode(history.entries[id_])) for id_ in range(len(lines) + 1, len(history.entries) + 1)
    ]
    return lines


def _encode(entry: Entry[Any]) -> list[Any]:
    return [entry.parent, entry.title, [event.record() for event in entry.events], entry.changes]


def decode_entry(id_: int, data: list[Any], event: EventReader) -> Entry[Any]:
    parent, title, events, changes = data
    if not 0 <= parent < id_:
        raise ValueError("An entry comes before its parent.")
    return Entry(
        id_,
        parent,
        title,
        tuple([event(**_thawed(fields)) for fields in events]),
        tuple(
            [
                (table, thing, field, before and _thawed(before), after and _thawed(after))
                if field == WHOLE
                else (
                    table,
                    thing,
                    field,
                    freeze(before) if type(before) is list else before,
                    freeze(after) if type(after) is list else after,
                )
                for table, thing, field, before, after in changes
            ]
        ),
    )


def place_of(history: History[Any, Any]) -> dict[str, Any]:
    """Where in its tree a history stands. Redo takes the newest child unless `redo` names another."""
    newest = {entry.parent: entry.id for entry in history.entries.values()}
    redo = sorted(child for parent, child in history.next.items() if newest.get(parent) != child)
    return {"head": history.head, "redo": redo, "snapshots": history.snapshots}


def restore(history: History[Any, Any], entries: list[Entry[Any]], place: Mapping[str, Any]) -> None:
    """Give a new history its entries. Its world must already stand at the head."""
    by_id = {entry.id: entry for entry in entries}
    head, snapshots = place["head"], dict(place["snapshots"])
    if any(id_ and id_ not in by_id for id_ in (head, *snapshots.values())):
        raise ValueError("No such entry.")
    following = {entry.parent: entry.id for entry in (*entries, *(by_id[id_] for id_ in place["redo"]))}
    history.entries.update(by_id)
    history.next.update(following)
    history.snapshots.update(snapshots)
    history.head = head


def to_lines(history: History[Any, Any], position: str, grouped: Grouping) -> list[str]:
    """`position` is the world's checksum."""
    order = {table: [t.order for t in things] for table, things in _listed(history.world, grouped).items()}
    lines = [to_json(place_of(history) | {"order": order})]
    lines += entry_lines(history)
    return [to_json({"hash": _seal(position, lines)}), *lines]


def from_lines(
    history: History[Any, Any], text: str, position: str, grouped: Grouping, event: EventReader
) -> None:
    """Fill a new history from `to_lines`, or raise DamagedHistory and leave it as it was."""
    try:
        seal, *lines = filter(None, map(str.strip, text.split("\n")))
        if json.loads(seal)["hash"] != _seal(position, lines):
            raise DamagedHistory
        header, *rows = json.loads(f"[{','.join(lines)}]")
        orders = [
            (thing, int(order))
            for table, things in _listed(history.world, grouped).items()
            for thing, order in zip(things, header["order"][table], strict=True)
        ]
        restore(history, [decode_entry(id_, row, event) for id_, row in enumerate(rows, 1)], header)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError):
        raise DamagedHistory from None
    _renumber(history.world, orders)
    _LINES[history] = lines[1:]


def _renumber(world: World, orders: list[tuple[Thing, int]]) -> None:
    """Take the things out and put them back under their numbers, so that the world's indexes follow."""
    stale = {thing.TABLE for thing, order in orders if thing.order != order}
    moved = sorted(((t, order) for t, order in orders if t.TABLE in stale), key=lambda p: (p[1], p[0].id))
    world.apply([(thing.TABLE, thing.id, WHOLE, None, None) for thing, _ in moved])
    for thing, order in moved:
        thing.order = order
        world.insert(thing)


def _listed(world: World, grouped: Grouping) -> dict[str, list[Thing]]:
    """Each table that has anything in it, in an order that a trip through a file keeps."""
    return {
        table: sorted(things.values(), key=lambda t: getattr(t, grouped[t.TABLE]))
        if table in grouped
        else list(things.values())
        for table, things in sorted(world.tables.items())
        if things
    }


def _plain(value: Any) -> Any:
    """600 and 600.0 are one number."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if isinstance(value, Value):
        return {key: _plain(item) for key, item in sorted(value.stored().items())}
    return int(value) if value == int(value) else value


def _thawed(record: dict[str, Any]) -> dict[str, Any]:
    return {key: freeze(value) if type(value) is list else value for key, value in record.items()}


def _seal(position: str, lines: list[str]) -> str:
    return _digest("\n".join([position, *lines]))


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()
