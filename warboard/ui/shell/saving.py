"""The questions and failures around saving a page's document."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from warboard import document as documents
from warboard.ui.widgets.choosing import usual_folder
from warboard.ui.widgets.common import ask
from warboard.ui.widgets.progress import in_background

if TYPE_CHECKING:
    from warboard.ui.shell.page import AnyPage


def save(page: AnyPage, *, choose: bool = False) -> bool:
    """Save, asking where if need be."""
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
    page.expect_work()
    run = partial(in_background, page, "Saving…")
    try:
        try:
            document.save(path, run=run)
        except documents.Conflict as conflict:
            if not _agrees(page, str(conflict)):
                return False
            document.save(path, force=True, run=run)
    except documents.SaveFailed as failure:
        again = ask(page, "Not saved", str(failure), "Save somewhere else…", "Cancel", alarm=True)
        return again != "Cancel" and save(page, choose=True)
    return True


def _agrees(page: AnyPage, question: str) -> bool:
    return ask(page, "Overwrite?", question, "Overwrite", "Cancel") == "Overwrite"


def ask_to_save(page: AnyPage) -> bool:
    """Whether the page's unsaved document may go: it is saved now, or given up."""
    document = page.document
    question = document.file_error or f"“{document.name}” has changes that are not saved."
    answer = ask(page, "Save first?", question, "Save", "Don’t save", "Cancel")
    if answer != "Save":
        return answer == "Don’t save"
    # What has taken the file's place may be wanted too.
    return save(page, choose=bool(document.file_error and document.path and document.path.exists()))
