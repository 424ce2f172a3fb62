"""The moments of a battle worth going back to, as one tree in the order of play."""

from collections import defaultdict
from collections.abc import Collection
from typing import Literal, NamedTuple

from warboard.model import Battle, Event
from warboard.model.events.turn import TurnBegan
from warboard.timeline import History
from warboard.timeline.history import START

_WORTH_LISTING = 3  # actions; a shorter line that was left behind is just a slip undone

StopKind = Literal["snapshot", "turn", "end", "now"]
_Label = tuple[StopKind, str]


class Stop(NamedTuple):
    kind: StopKind
    name: str
    entry: int
    turn: int
    depth: int = 0  # 0 on the line that was played last, 1 on a line that left it, and so on
    forks: bool = False  # it is the first of its line


def stops(history: History[Battle, Event], present: int) -> list[Stop]:
    """Each turn's start, each snapshot, where play stands and the end of each line, oldest first.

    A line that was left behind comes whole, just after the last stop before it parted.
    """
    children = _children(history, present)
    labels, turns = _labels(history)
    found: list[Stop] = []
    waiting = [(START, 0, False)]  # an entry, its depth, and whether its line has had no stop yet
    while waiting:
        id_, depth, forks = waiting.pop()
        here = labels.get(id_, [])
        if not here and id_ == present:
            here = [("now", "Now")]
        elif not here and not children[id_]:
            here = [("end", "Left behind" if depth else "Latest")]
        for kind, name in here:
            found.append(Stop(kind, name, id_, turns[id_], depth, forks))
            forks = False
        if children[id_]:
            newest, *left = children[id_]
            waiting += [(newest, depth, forks), *((child, depth + 1, True) for child in left)]
    return found


def _children(history: History[Battle, Event], present: int) -> defaultdict[int, list[int]]:
    """What follows each entry, the most lately played first, less the slips."""
    marked = {present, *history.snapshots.values()}
    newest, length, children = dict[int, int](), defaultdict[int, int](int), defaultdict[int, list[int]](list)
    for id_ in sorted(history.entries, reverse=True):
        entry = history.entries[id_]
        length[id_] += 1
        if id_ in marked:
            marked.add(entry.parent)
        newest.setdefault(id_, id_)
        newest[entry.parent] = max(newest.get(entry.parent, 0), newest[id_])
        length[entry.parent] = max(length[entry.parent], length[id_])
        children[entry.parent].append(id_)
    for following in children.values():
        following.sort(key=lambda id_: -newest[id_])
        following[1:] = [id_ for id_ in following[1:] if length[id_] >= _WORTH_LISTING or id_ in marked]
    return children


def _labels(history: History[Battle, Event]) -> tuple[dict[int, list[_Label]], dict[int, int]]:
    """The names that entries have, and the turn that each is in."""
    labels = defaultdict[int, list[_Label]](list)
    began = {
        entry.id: event.turn
        for entry in history.entries.values()
        for event in entry.events
        if isinstance(event, TurnBegan)
    }
    turns = {START: min(began.values(), default=history.world.header.turn + 1) - 1}
    for entry in history.entries.values():
        turns[entry.id] = began.get(entry.id, turns[entry.parent])
    set_ups = {history.entries[id_].parent for id_, turn in began.items() if turn == 1}
    for id_ in set_ups or {START}:
        labels[id_].append(("turn", f"Turn {turns[id_]}" if turns[id_] else "Set-up"))
    for id_, turn in began.items():
        labels[id_].append(("turn", f"Turn {turn}"))
    for name, id_ in history.snapshots.items():
        labels[id_].append(("snapshot", name))
    return labels, turns


def free_name(stem: str, taken: Collection[str]) -> str:
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem} ({number})"
    return name
