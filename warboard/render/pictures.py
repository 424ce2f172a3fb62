"""Users' pictures: checked, decoded once, and kept at every half size so that a huge one pans smoothly."""

import math
from collections import OrderedDict

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from warboard.files.pictures import MAX_PIXELS
from warboard.render.camera import Camera

LONGEST_SIDE = 30_000
_FORMATS = (b"png", b"jpeg", b"webp")
_PORTRAIT = 384  # pixels; no token is drawn larger
_KEPT = {True: 2, False: 200}  # backgrounds, and tokens' pictures


class UndrawablePicture(ValueError):
    """The message says what is wrong with it, in a GM's words."""


class Pyramid:
    def __init__(self, image: QImage) -> None:
        self.size = image.size()
        self._levels = [image]

    def level(self, shrink: float) -> QImage:
        """The smallest copy that still has a pixel for every `shrink` of the original's."""
        depth = max(0, math.floor(math.log2(shrink)))
        while len(self._levels) <= depth and min((last := self._levels[-1]).width(), last.height()) > 1:
            self._levels.append(
                last.scaled(
                    last.size() / 2,
                    Qt.AspectRatioMode.IgnoreAspectRatio,
                    Qt.TransformationMode.SmoothTransformation,
                )
            )
        return self._levels[min(depth, len(self._levels) - 1)]

    def paint(self, painter: QPainter, camera: Camera, place: QRectF) -> None:
        """Draw the part that is in view, with the whole picture lying over `place`, in yards."""
        image = self.level(self.size.width() / (place.width() * camera.scale * camera.ratio))
        across, down = image.width() / place.width(), image.height() / place.height()
        seen = camera.seen.translated(-place.topLeft())
        part = QRectF(seen.x() * across, seen.y() * down, seen.width() * across, seen.height() * down)
        part = QRectF(part.toAlignedRect().adjusted(-2, -2, 2, 2) & image.rect())
        if not part.isEmpty():
            target = QRectF(part.x() / across, part.y() / down, part.width() / across, part.height() / down)
            painter.drawImage(camera.transform.mapRect(target.translated(place.topLeft())), image, part)


def decode(data: bytes, longest: int = 0) -> QImage:
    """A PNG, JPEG or WebP picture, shrunk to a longest side if one is given. Raises UndrawablePicture."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    if bytes(reader.format().data()) not in _FORMATS:
        raise UndrawablePicture("It is not a PNG, JPEG or WebP picture.")
    size = reader.size()
    width, height = size.width(), size.height()
    if width * height > MAX_PIXELS or max(width, height) > LONGEST_SIDE:
        raise UndrawablePicture(
            f"It is {width:,} by {height:,} pixels; the most is {MAX_PIXELS // 10**6} million pixels,"
            f" and {LONGEST_SIDE:,} a side. Save a smaller copy."
        )
    if 0 < longest < max(width, height):
        smaller = size.scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(smaller.expandedTo(QSize(1, 1)))
    QImageReader.setAllocationLimit(MAX_PIXELS * 8 // 2**20)
    reader.setAutoTransform(True)
    image = reader.read()
    if image.isNull():
        raise UndrawablePicture("The picture is damaged, or was cut short.")
    clear = image.hasAlphaChannel()
    image.convertTo(QImage.Format.Format_ARGB32_Premultiplied if clear else QImage.Format.Format_RGB32)
    return image


_decoded: dict[bool, OrderedDict[str, Pyramid | str]] = {True: OrderedDict(), False: OrderedDict()}


def picture(key: str, data: bytes | None, background: bool = True) -> Pyramid:
    """A picture by its hash, decoded only the first time. Raises UndrawablePicture."""
    if data is None:
        raise UndrawablePicture("The picture is missing from the file.")
    kept = _decoded[background]
    if key not in kept:
        if len(kept) >= _KEPT[background]:
            kept.popitem(last=False)
        try:
            kept[key] = Pyramid(decode(data, 0 if background else _PORTRAIT))
        except UndrawablePicture as problem:
            kept[key] = str(problem)
    kept.move_to_end(key)
    if isinstance(found := kept[key], str):
        raise UndrawablePicture(found)
    return found
