"""The moments of a battle worth going back to, and moving between its lines of play."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from warboard.model import Battle, Event
from warboard.model.events.turn import TurnBegan
from warboard.reports.moments import turn_starts, whole_line
from warboard.timeline import History
from warboard.timeline.history import START

_WORTH_LISTING = 3  # actions; a shorter line that was left behind is just a slip undone


class Stop(NamedTuple):
    kind: Literal["snapshot", "line", "turn"]
    name: str
    entry: int
    turn: int
    elsewhere: bool  # it is not on the present line


def stops(history: History[Battle, Event]) -> list[Stop]:
    """Named snapshots, the ends of lines that were left behind, then each turn; the newest of each first."""
    starts = turn_starts(history)
    here = {START, *(entry.id for entry in whole_line(history))}
    turn, astray = {START: min(starts)}, dict.fromkeys(here, 0)
    for entry in history.entries.values():
        began = (event.turn for event in reversed(entry.events) if isinstance(event, TurnBegan))
        turn[entry.id] = next(began, turn[entry.parent])
        astray.setdefault(entry.id, astray[entry.parent] + 1)
    named = [
        Stop("snapshot", name, id_, turn[id_], id_ not in here) for name, id_ in history.snapshots.items()
    ]
    ends = [
        Stop("line", "Left behind", id_, turn[id_], True)
        for id_ in history.entries
        if astray[id_] >= _WORTH_LISTING and id_ not in history.next and id_ not in history.snapshots.values()
    ]
    turns = [Stop("turn", f"Turn {n}" if n else "Set-up", id_, n, False) for n, id_ in starts.items()]
    return [*reversed(named), *reversed(ends), *reversed(turns)]


def keep_line(history: History[Battle, Event], through: int, stem: str) -> str:
    """Name the end of the line through an entry, unless it has a name, and give that name."""
    line = whole_line(history, through)
    end = line[-1].id if line else START
    name = next((name for name, id_ in history.snapshots.items() if id_ == end), None)
    if name is None:
        history.name_snapshot(name := free_name(stem, history.snapshots), end)
    return name


def on_line(history: History[Battle, Event], entry: int, through: int) -> bool:
    return entry == START or any(each.id == entry for each in whole_line(history, through))


def free_name(stem: str, taken: Collection[str]) -> str:
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem} ({number})"
    return name
