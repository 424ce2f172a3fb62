"""On the GM's map: the frame round what the players can see, and a tag that says what state it is in."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from warboard.render import ink
from warboard.render.camera import Camera

PINK = "#e0189b"


def paint_frame(painter: QPainter, camera: Camera, seen: QRectF, state: str, loud: bool) -> None:
    """`loud` is for a picture that is being held: a GM who forgets that plays on with nobody watching."""
    width = 6 if loud else 2
    box = camera.transform.mapRect(seen)
    painter.setBrush(ink.NO_BRUSH)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(ink.pen(PINK, width, flat=True))
    painter.drawRect(box.adjusted(width / 2, width / 2, -width / 2, -width / 2))
    tag = _tag(f"Projector: {state}", 16 if loud else 11, camera.ratio)
    # In the window's corner: the frame's own is always in the thick of the fighting.
    size = tag.deviceIndependentSize()
    at = camera.screen.bottomRight() - QPointF(size.width() + 6, size.height() + 6)
    painter.drawImage(at.toPoint(), tag)


@lru_cache(maxsize=8)
def _tag(text: str, size: float, ratio: float) -> QImage:
    """It is on every frame, so it is lettered once."""
    width, height = ink.text_width(text, ink.font(size, bold=True)) + size * 1.1 + 3, size * 1.6 + 3
    image = ink.blank(round(width * ratio), round(height * ratio), ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        ink.pill(painter, QPointF(width / 2, height / 2), text, PINK, size)
    return image
