"""The questions and failures around saving a page's document."""

from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QFileDialog

from warboard.document import Conflict, SaveFailed
from warboard.ui.shell.page import Page
from warboard.ui.widgets.choosing import usual_folder
from warboard.ui.widgets.common import ask


def save(page: Page[Any], choose: bool = False) -> bool:
    """Save, asking where if need be. A failure stays on the page until a save works."""
    document = page.document
    path = None if choose else document.path
    if path is None:
        start = str(document.suggested_path(usual_folder()))
        name, _ = QFileDialog.getSaveFileName(page, "Save as", start, "warboard files (*.yaml)")
        if not name:
            return False
        path = Path(name if Path(name).suffix.lower() in (".yaml", ".yml", ".json") else f"{name}.yaml")
        if path != Path(name) and path.exists() and not _agrees(page, f"{path.name} already exists."):
            return False
    try:
        try:
            document.save(path)
        except Conflict as conflict:
            if not _agrees(page, str(conflict)):
                return False
            document.save(path, force=True)
    except SaveFailed as failure:
        page.alarm.setText(" ".join(str(failure).split()))
        page.alarm.show()
        again = ask(page, "Not saved", str(failure), "Save somewhere else…", "Cancel", alarm=True)
        return again != "Cancel" and save(page, choose=True)
    page.alarm.hide()
    return True


def _agrees(page: Page[Any], question: str) -> bool:
    return ask(page, "Overwrite?", question, "Overwrite", "Cancel") == "Overwrite"


def may_close(page: Page[Any]) -> bool:
    """Whether the page's document may go: it is unchanged, saved now, or given up."""
    if not page.is_open or not page.document.dirty:
        return True
    question = f"“{page.document.name}” has changes that are not saved."
    answer = ask(page, "Save first?", question, "Save", "Don’t save", "Cancel")
    return save(page) if answer == "Save" else answer == "Don’t save"
