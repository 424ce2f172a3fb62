"""Text for the wall, made as large as its box allows."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from warboard.render import ink
from warboard.render.ink import Colour

_NARROWEST = 0.82
_WRAP = Qt.TextFlag.TextWordWrap


def write_fitted(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: Colour,
    *,
    bold: bool = False,
    serif: bool = False,
    align: Qt.AlignmentFlag = ink.LEFT,
    least: float = 0.6,
) -> None:
    """One line. To fit it is narrowed, then made smaller down to a share of its size, then cut short."""
    width = ink.text_width(text, ink.font(size, bold, serif))
    squeeze = max(_NARROWEST, min(1, box.width() / max(1, width)))
    if width * squeeze > box.width() + 0.5:
        size = max(size * least, math.floor(round(size) * box.width() / width / squeeze * 0.98))
    with ink.saved(painter):
        painter.translate(box.topLeft())
        painter.scale(squeeze, 1)
        wide = QRectF(0, 0, box.width() / squeeze, box.height())
        ink.write(painter, wide, text, ink.font(size, bold, serif), colour, align)


def wrapped_height(text: str, face: QFont, width: float) -> float:
    return QFontMetricsF(face).boundingRect(QRectF(0, 0, width, 0), _WRAP, text).height()


def shortened(text: str, face: QFont, room: QRectF) -> str:
    """Cut at a word, rather than through the middle of a line."""
    text = text[: int(room.width() * room.height() / face.pixelSize() ** 2 * 4) + 1]  # no more could ever fit
    while wrapped_height(text, face, room.width()) > room.height() and " " in text:
        text = text.rpartition(" ")[0].rstrip(",;.") + "…"
    return text


def fitted_font(text: str, room: QRectF, size: float, *, bold: bool = False, serif: bool = False) -> QFont:
    """The largest font, down to half of a size, at which text wraps within a box."""
    for share in (1, 0.9, 0.8, 0.7, 0.6, 0.5):
        face = ink.font(size * share, bold, serif)
        if wrapped_height(text, face, room.width()) <= room.height():
            break
    return face


def write_wrapped(
    painter: QPainter, box: QRectF, text: str, face: QFont, colour: Colour, align: Qt.AlignmentFlag = ink.LEFT
) -> None:
    painter.setFont(face)
    painter.setPen(QColor(colour))
    painter.drawText(box, int(align) | int(_WRAP), shortened(text, face, box))
