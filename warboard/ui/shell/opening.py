"""Around opening a file: the recent ones, and what is wrong with one that will not open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QPlainTextEdit, QWidget

from warboard.document import settings
from warboard.files import BadFile
from warboard.ui.widgets.common import Form, caption, label


class RecentMenu(QMenu):
    def __init__(self, parent: QWidget, open_file: Callable[[Path], object]) -> None:
        super().__init__("Open recent", parent)
        self._open_file = open_file
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        for path in settings.recent():
            self.addAction(caption(path.name), partial(self._open_file, path))
        self.addSeparator()
        self.addAction("Clear the list", settings.clear_recent).setEnabled(bool(settings.recent()))


def list_problems(parent: QWidget, bad: BadFile) -> None:
    form = Form(parent, "The file could not be opened", "Close")
    form.cancel.hide()
    count = len(bad.problems)
    form.add("", label(f"{Path(str(bad.source)).name} has {count} problem{'s' * (count != 1)}.", "heading"))
    lines = (f"Line {line}: {message}" if line else message for line, message in bad.problems)
    listing = QPlainTextEdit("\n\n".join(lines), readOnly=True)
    listing.setAccessibleName("Problems")
    listing.setMinimumSize(620, 260)
    form.add("", listing)
    form.run()
