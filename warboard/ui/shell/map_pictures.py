"""Taking in the GM's own picture of a battlefield or a country."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from warboard.files import pictures as stored
from warboard.geometry.cells import Point
from warboard.render import pictures as drawn
from warboard.ui.widgets.choosing import dropped_paths
from warboard.ui.widgets.common import ask

_OTHER_PICTURES = (".gif", ".bmp", ".tif", ".tiff", ".svg", ".avif", ".heic")


def _dropped_picture(data: QMimeData) -> Path | None:
    """A dropped file that is meant as a picture, even one of a kind that cannot be used."""
    endings = (*stored.SUFFIXES, *_OTHER_PICTURES)
    paths = dropped_paths(data)
    return next(
        (one for one in paths if one.suffix.casefold() in endings or stored.is_universal_vtt(one)), None
    )


def is_picture(data: QMimeData) -> bool:
    return bool(_dropped_picture(data)) or data.hasImage()


def read(parent: QWidget, source: Path | QMimeData) -> bytes | None:
    """A sound picture's bytes; otherwise the GM is told why not."""
    path = source if isinstance(source, Path) else _dropped_picture(source)
    name = f"“{path.name}”" if path else "The picture"
    try:
        if path:
            data = stored.read_picture(path)
        else:
            assert isinstance(source, QMimeData)
            buffer = QBuffer()
            QImage(source.imageData()).save(buffer, "PNG")  # type: ignore[call-overload]
            data = bytes(buffer.data().data())
        drawn.picture(stored.picture_hash(data), data)
    except stored.BadPicture as problem:
        message = f"{name} {problem}."
    except drawn.UndrawablePicture as problem:
        message = f"{name} cannot be used. {problem}"
    else:
        return data
    ask(parent, "Map picture", f"{message} Nothing has been changed.", alarm=True)
    return None


def pixels(key: str, data: bytes | None) -> Point:
    """A picture's width and height."""
    size = drawn.picture(key, data).size
    return size.width(), size.height()
