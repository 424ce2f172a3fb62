"""Finding a moment in a history."""

from typing import Any

from warboard.export.job import CannotExport
from warboard.timeline import History


def entry_of_turn(history: History[Any, Any], turn: int) -> int:
    """The entry with which a turn began; for turn 0, the last of set-up."""
    began = {0: history.head}
    for entry in history.line():
        for event in entry.events:
            if event.kind == "turn":
                began |= {event.steps: entry.id} | ({0: entry.parent} if len(began) == 1 else {})
    if turn not in began:
        raise CannotExport(f"Its history has no turn {turn}; the last is {max(began)}.")
    return began[turn]
