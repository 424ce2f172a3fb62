"""Finding a moment in a battle's history: the start of a turn, or a snapshot."""

from typing import Any

from warboard.files.problems import quoted, suggestion
from warboard.model import Battle, Event, slug
from warboard.model.events.turn import TurnBegan
from warboard.timeline import Entry, History
from warboard.timeline.history import START


class NoSuchMoment(Exception):
    """The message says which there are."""


def whole_line(history: History[Any, Any], through: int | None = None) -> list[Entry[Any]]:
    """The entries that lead to one (the head by default), and on as far as redo would go."""
    line = history.line(through)
    while following := history.next.get(line[-1].id if line else START):
        line.append(history.entries[following])
    return line


def turn_starts(history: History[Battle, Event]) -> dict[int, int]:
    """The entry at which each turn of the present line began. Turn 0 is the finished set-up."""
    starts: dict[int, int] = {}
    for entry in whole_line(history):
        for event in entry.events:
            if isinstance(event, TurnBegan):
                if not starts:
                    starts[event.turn - 1] = entry.parent if event.turn == 1 else START
                starts[event.turn] = entry.id
    return starts or {history.world.header.turn: history.head}


def moment(history: History[Battle, Event], turn: int | None = None, snapshot: str | None = None) -> int:
    """The entry of a snapshot, or of a turn's start, or else the present one."""
    if snapshot is not None:
        named = {slug(name): id_ for name, id_ in history.snapshots.items()}
        if (id_ := history.snapshots.get(snapshot, named.get(slug(snapshot)))) is None:
            hint = suggestion(snapshot, history.snapshots) if named else " This battle has none."
            raise NoSuchMoment(f"There is no snapshot {quoted(snapshot)}.{hint}")
        return id_
    if turn is None:
        return history.head
    starts = turn_starts(history)
    if turn not in starts:
        span = f"turns {min(starts)} to {max(starts)}" if len(starts) > 1 else f"only turn {min(starts)}"
        raise NoSuchMoment(f"There is no turn {turn}: this battle's history holds {span}.")
    return starts[turn]
