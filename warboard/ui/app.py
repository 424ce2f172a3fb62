"""Starting the application."""

import signal
import sys

from PySide6.QtWidgets import QApplication

from warboard.ui.window import Window


def application() -> QApplication:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName("warboard")
    app.setDesktopFileName("warboard")
    return app


def launch(path: str | None) -> Window:
    """Show the window and have it painted; the features that it can do without at first come after."""
    app, window = application(), Window()
    if path:
        window.open(path)
    window.show()
    app.processEvents()
    return window


def run(path: str | None) -> int:
    # Ctrl+C in the terminal ends it at once; the journal keeps the battle.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = launch(path)
    from warboard.ui.history.mishaps import Mishaps  # with the other features, after the first paint

    Mishaps(window)
    window.load_features()
    return application().exec()
