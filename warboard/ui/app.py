"""Starting the application."""

import gc
import signal
import sys

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

from warboard.ui.main_window import MainWindow


def application() -> QApplication:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName("warboard")
    app.setDesktopFileName("warboard")
    return app


class _AfterFirstPaint(QObject):
    """Loads what the window can do without at first, once there is something to look at."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(10, self, self._finish)
        return False

    def _finish(self) -> None:
        from warboard.ui.shell.errors import ErrorReporter

        ErrorReporter(self._window)
        self._window.load_features()
        gc.freeze()  # so that no later collection stalls the window by walking the program itself
        gc.enable()


def run(path: str | None) -> int:
    # Ctrl+C in the terminal ends it at once; the journal keeps the battle.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app, window = application(), MainWindow()
    _AfterFirstPaint(window)
    if path:
        window.open(path)
    window.show()
    return app.exec()
