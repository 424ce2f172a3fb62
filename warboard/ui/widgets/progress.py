"""Showing that slow work is under way."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QElapsedTimer, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from warboard.files.collector import uncollected
from warboard.ui.widgets.common import label, row

T = TypeVar("T")
PATIENCE = 0.08  # seconds of work that pass without a word
_FRAME = 0.03
_LINGER, _BETWEEN_PAINTS = 30, 50  # milliseconds


class ProgressNotice(QFrame):
    """A few words and a moving bar, over the middle of a window."""

    def __init__(self, window: QWidget, text: str, *, margin: int = 14) -> None:
        super().__init__(window)
        self.setProperty("role", "float")
        self.setAccessibleName(text)
        self.bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self.bar.setFixedSize(140, 10)
        self.setLayout(row(label(text), self.bar, margin=margin, gap=12))
        self.adjustSize()
        self.move(window.rect().center() - self.rect().center())


class WorkingNotice(ProgressNotice):
    """For work that must hold the window. It stands in a corner, as that work may be over in a blink."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, "Working…", margin=5)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._free = QTimer(self, singleShot=True, interval=_LINGER)
        self._free.timeout.connect(self.hide)
        self._painted = QElapsedTimer()
        self.hide()

    def show_until_free(self) -> None:
        """Call just before the work. It is painted at once, and goes when the window has caught up."""
        if self.isHidden() and self.window().isVisible():
            self.bar.setMaximum(0)
            self.move(self.window().rect().bottomRight() - self.rect().bottomRight() - QPoint(6, 2))
            self.show()
            self.raise_()
        if self.isVisible():
            # This paints all that was waiting too, so that `advance` never paints half-done work.
            self.repaint()
            self._painted.start()
        # Counted from the end of the work, so that it covers the repainting too.
        self._free.stop()
        QTimer.singleShot(0, self, self._free.start)

    def advance(self, share: float) -> None:
        """Call during the work, as often as is handy."""
        if self.isVisible() and self._painted.hasExpired(_BETWEEN_PAINTS):
            self.bar.setMaximum(100)
            self.bar.setValue(round(share * 100))
            self.bar.repaint()
            self._painted.start()


@contextmanager
def _notice(parent: QWidget, text: str) -> Iterator[None]:
    notice = ProgressNotice(parent.window(), text)
    notice.show()
    try:
        yield
    finally:
        notice.hide()
        notice.deleteLater()


def in_background(parent: QWidget, text: str, work: Callable[[], T]) -> T:
    """Do `work` in another thread and give its result, with a notice if it takes long.

    Clicks and keys wait their turn meanwhile, but timers run: `work` may touch no widget and no open game.
    """
    # The collector could otherwise destroy a widget from the wrong thread.
    with uncollected(), ThreadPoolExecutor(1) as pool:
        result = pool.submit(work)
        if not wait([result], PATIENCE).done and parent.isVisible():
            with _notice(parent, text):
                while not result.done():
                    QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
                    wait([result], _FRAME)
        return result.result()
