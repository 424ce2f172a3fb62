"""An unexpected error: a plain message and a log, and the battle stays open."""

import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices

from warboard.document.errors import log_error
from warboard.ui.shell import saving
from warboard.ui.shell.window import Window
from warboard.ui.widgets.common import ask


class ErrorReporter(QObject):
    """Takes over `sys.excepthook`, which is where Qt sends what a slot or an event raises."""

    _caught = Signal(object, object)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._seen: set[object] = set()
        self._telling = False
        # Queued, since a dialog may not open inside a paint event or from another thread.
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._catch

    def _catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        # One that comes back at every repaint or mouse move would make the board unusable.
        where = (kind, *((frame.filename, frame.lineno) for frame in traceback.extract_tb(trace)[-1:]))
        page = self._window.page
        if where not in self._seen:
            self._seen.add(where)
            last = page.history.undoable if page and page.is_open else None
            self._caught.emit(error, log_error(error, f"After: {last.title}" if last else ""))
        elif page and not page.toast.isVisible():
            self._caught.emit(None, None)

    def _tell(self, error: BaseException | None, log: Path | None) -> None:
        page = self._window.page
        if error is None or self._telling:
            if page:
                page.say("That went wrong again. The details are in the error log.", at_cursor=False)
            return
        safe = f"Your {page.document.kind} is still open, with all its history. " if page else ""
        logged = f"If you report this, please attach the log:\n{log}" if log else "No log could be written."
        text = (
            f"Something went wrong inside warboard, and the last thing that you did may not have happened. "
            f"{safe}\n\n{type(error).__name__}: {str(error)[:300]}\n\n{logged}"
        )
        answers = ("Save now",) * bool(page) + ("Show the log",) * bool(log)
        self._telling = True
        try:
            answer = ask(self._window, "Unexpected error", text, *answers, "Carry on", alarm=True)
        finally:
            self._telling = False
        if page and answer == "Save now":
            saving.save(page)
        elif log and answer == "Show the log":
            QDesktopServices.openUrl(QUrl.fromLocalFile(str(log.parent)))
