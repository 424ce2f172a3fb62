"""Showing that slow work is under way."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from warboard.files.store import uncollected
from warboard.ui.widgets.common import label, row

T = TypeVar("T")
PATIENCE = 0.08  # seconds of work that pass without a word
_FRAME = 0.03


class ProgressNotice(QFrame):
    """A few words and a moving bar, over the middle of a window."""

    def __init__(self, window: QWidget, text: str) -> None:
        super().__init__(window)
        self.setProperty("role", "float")
        self.setAccessibleName(text)
        bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
        bar.setFixedSize(140, 10)
        self.setLayout(row(label(text), bar, margin=14, gap=12))
        self.adjustSize()
        self.move(window.rect().center() - self.rect().center())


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
