"""Files that the GM picks in a dialog or drops on the window."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths, QUrl
from PySide6.QtWidgets import QFileDialog, QWidget

from warboard.document import settings
from warboard.files.foreign import UNIVERSAL_VTT_ENDINGS
from warboard.files.pictures import SUFFIXES

OWN_FILES = (
    "warboard files (*.yaml *.yml *.json);;Universal VTT maps (*.dd2vtt *.df2vtt *.uvtt);;All files (*)"
)
PICTURES = f"Pictures (*{' *'.join((*SUFFIXES, *UNIVERSAL_VTT_ENDINGS))})"


def usual_folder() -> Path:
    """Where a file dialog starts: beside the last file used, or in the user's documents."""
    recent = settings.recent()
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return recent[0].parent if recent else documents if documents.is_dir() else Path.home()


def choose_path(parent: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(usual_folder()), kinds)
    return Path(name) if name else None


def as_dropped(path: Path) -> QMimeData:
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path.absolute())])
    return data


def dropped_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
