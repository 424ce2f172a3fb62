"""Forecasts under way: worker processes, looked in on between frames."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from warboard.forecast.balance import Balance
from warboard.forecast.figures import Forecast
from warboard.forecast.stopping import add_round
from warboard.forecast.workers import RunBatch, Search, WorkerFailed, Workers, usual_jobs

_POLL_MS = 30
_REDRAW_SECONDS = 0.25


class ForecastRunner(QObject):
    """Owns the workers of one forecast or search, and emits `changed` as runs arrive."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.batches: list[RunBatch] = []
        self.balance: Balance | None = None
        self._search: Search | None = None
        self.error = ""
        self._workers: Workers | None = None
        self._shown = 0.0
        self._until_clear = False
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> bool:
        return self._workers is not None

    @property
    def forecasts(self) -> list[Forecast]:
        """Those that there is something to show of."""
        ready = all(batch.forecast.runs for batch in self.batches)
        return [batch.forecast for batch in self.batches] if ready else []

    def start(
        self,
        batches: list[RunBatch],
        balance: Balance | None = None,
        *,
        until_clear: bool = False,
        search: Search | None = None,
    ) -> None:
        self._halt()
        self.error = ""
        self.batches, self.balance, self._until_clear = batches, balance, until_clear
        self._search = search or balance
        try:
            self._workers = Workers(usual_jobs(), low_priority=True)
        except OSError as error:
            self.error = f"The worker processes could not be started: {error}."
        else:
            for batch in batches:
                self._workers.submit(batch)
            self._timer.start()
        self.changed.emit()

    def stop(self) -> None:
        """What has arrived stays."""
        self._halt()
        self.changed.emit()

    def _halt(self) -> None:
        self._timer.stop()
        if self._workers:
            self._workers.close()
            self._workers = None

    def clear(self) -> None:
        self.batches, self.balance, self.error = [], None, ""
        self.stop()

    def _has_enough(self) -> bool:
        done = all(batch.done for batch in self.batches)
        return done and not (self._until_clear and add_round(self.batches))

    def _poll(self) -> None:
        assert self._workers
        try:
            if self._search:
                self._search.advance(self._workers)
            arrived = self._workers.poll()
        except WorkerFailed as error:
            self.error = str(error)
        if self.error or (self._search.done if self._search else self._has_enough()):
            self.stop()
        elif arrived and time.monotonic() - self._shown > _REDRAW_SECONDS:
            self._shown = time.monotonic()
            self.changed.emit()
