"""The past as an audience knew it at the time, whatever fog has come or gone since."""

from collections.abc import Iterable, Sequence

from warboard.model import Battle, Event
from warboard.timeline import Entry
from warboard.views.audience import Audience, Knowledge
from warboard.views.news import known_events


def still_hidden(end: Battle, line: Sequence[Entry[Event]]) -> frozenset[str]:
    """The units that are hidden at the end of a line of play, or were when they were deleted."""
    deleted = {
        id_: before.get("hidden", False) and not before.get("sneaking")
        for entry in line
        for table, id_, field, before, after in entry.changes
        if table == "units" and not field and after is None
    }
    hidden = deleted | {id_: unit.hidden and not unit.sneaking for id_, unit in end.units.items()}
    return frozenset(id_ for id_ in hidden if hidden[id_])


class Witness:
    """Plays a battle forward towards `end`.

    What is hidden at the end is never seen, even before the GM hid it, and the end's choice of what the
    players see holds throughout.
    """

    def __init__(self, battle: Battle, audience: Audience, end: Battle, line: Sequence[Entry[Event]]) -> None:
        self.battle, self._end = battle, end
        self.audience = audience._replace(unaware=audience.unaware | still_hidden(end, line))
        self._knows: Knowledge | None = None

    @property
    def knows(self) -> Knowledge:
        self._knows = self._knows or Knowledge(self.battle, self.audience, self._end)
        return self._knows

    def hear(self, entries: Iterable[Entry[Event]]) -> list[Event]:
        """Apply entries, and tell their events as they are known once all are done."""
        events: list[Event] = []
        for entry in entries:
            self.battle.apply(entry.changes)
            events += entry.events
            if any(change[0] in ("fog", "sides") for change in entry.changes):
                self._knows = None
        return known_events(self.knows, events) if events else []
