"""Gives each moment its time on the wall, one after another, at the GM's pace."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from warboard.document import settings
from warboard.ui.players.story import Banner

# How long a banner stays, as a multiple of the usual. With None it stays until the GM goes on.
PACES: dict[str, float | None] = {"Quick": 0.55, "Steady": 1, "Slow": 1.7, "Wait for me": None}
_BANNER, _GREAT, _REPORT = 2.0, 3.2, 2.2  # seconds
_READING = 17  # letters a second
_MOST_WAITING = 8


class Director(QObject):
    changed = Signal()  # a banner has gone up, or the last has come down

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.showing: Banner | None = None
        self._waiting: deque[Banner] = deque(maxlen=_MOST_WAITING)
        self._report_due = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.skip)
        pace = settings.get("projector-pace", "")
        self.pace = pace if pace in PACES else "Steady"

    def set_pace(self, pace: str) -> None:
        self.pace = pace
        settings.put("projector-pace", pace)
        if self.showing:
            self._time(self.showing)

    @property
    def busy(self) -> bool:
        """Whether the table has yet to take in what has happened."""
        return self.showing is not None or self._timer.isActive()

    @property
    def has_more(self) -> bool:
        return bool(self._waiting)

    def add(self, banners: Sequence[Banner], *, after: float, report: bool) -> None:
        """`after` is the seconds until the blows have landed; `report` leaves time to read a turn's lines."""
        self._waiting.extend(banners)
        self._report_due |= report
        if (banners or report) and not self.showing:
            self._timer.start(round(after * 1000))

    def skip(self) -> None:
        """Go on to the next banner, or back to the battle."""
        self._timer.stop()
        self.showing = self._waiting.popleft() if self._waiting else None
        if self.showing:
            self._time(self.showing)
        elif self._report_due:
            self._report_due = False
            self._timer.start(round(_REPORT * (PACES[self.pace] or 1) * 1000))
        self.changed.emit()

    def drop_speech(self, words: str) -> None:
        """The GM has read it out, so nobody need wait while it stays up."""
        for banner in [each for each in self._waiting if each.spoken and each.title == words]:
            self._waiting.remove(banner)
        if self.showing and self.showing.spoken and self.showing.title == words:
            self.skip()

    def clear(self) -> None:
        self._waiting.clear()
        self._report_due = False
        if self.busy:
            self.skip()

    def _time(self, banner: Banner) -> None:
        reading = 1 + len(banner.title + banner.detail) / _READING if banner.spoken else 0
        self._timer.stop()
        if share := PACES[self.pace]:
            self._timer.start(round(max(reading, _GREAT if banner.great else _BANNER) * share * 1000))
