"""A token's name on its ribbon, and the tab that holds its number."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter

from warboard.render import ink
from warboard.views.values import TokenFace, TokenName

_TIGHTEST = 0.68  # the most that lettering is squeezed
_ENDINGS = ("men", "folk", "ers", "s")  # a word reads well without these
REACH = 58  # the farthest from a token's centre that any of it lies, in hundredths of the token


def ribbon(face: TokenFace) -> QRectF:
    """Where the name goes: clear of a portrait, and for a huge creature, with its Steps, in its own cell."""
    half = 38 if face.bulk == "huge" else 55
    if face.picture:
        return QRectF(-half, 6, half * 2, 20) if face.bulk == "huge" else QRectF(-half, 22, half * 2, 25)
    return QRectF(-half, 3, half * 2, 20) if face.bulk == "huge" else QRectF(-half, 1, half * 2, 27)


def paint_name(painter: QPainter, name: TokenName, face: TokenFace, at: QPointF, side: float) -> None:
    """For a token that is `side` pixels across, and centred on a pixel."""
    place, unit = ribbon(face), side / 100
    text, lettering, width, squeeze = _fitted(
        name.stem, name.word, round((place.width() - 5) * unit), round(place.height() * unit)
    )
    painter.save()
    if name.tab:
        _paint_tab(
            painter, name.tab, at + QPointF(place.left() + 1, place.top()) * unit, place.height() * unit
        )
    painter.setFont(lettering)
    painter.setPen(ink.INK if face.rank and not face.spent else Qt.GlobalColor.white)
    painter.translate(at.x(), round(at.y() + place.center().y() * unit + lettering.pixelSize() * 0.36))
    painter.scale(squeeze, 1)
    painter.drawText(QPointF(-width / 2, 0), text)
    painter.restore()


def _paint_tab(painter: QPainter, tab: str, corner: QPointF, height: float) -> None:
    """It stands on the ribbon, with its bottom left at a pixel."""
    face = ink.font(max(8, height * (0.95 if len(tab) < 3 else 0.7)), bold=True)
    box = QRectF(0, 0, ink.text_width(tab, face) + height * 0.24, max(9, height * 1.05))
    box.moveBottomLeft(corner)
    painter.setPen(ink.NO_PEN)
    painter.setBrush(ink.faded(ink.PAPER, 0.96))
    painter.drawRoundedRect(box, height / 4, height / 4)
    painter.setFont(face)
    painter.setPen(ink.INK)
    painter.drawText(box, int(ink.CENTRED) | int(Qt.TextFlag.TextDontClip), tab)


@lru_cache(maxsize=4096)
def _fitted(stem: str, word: str, room: int, height: int) -> tuple[str, QFont, float, float]:
    """A name's text, font, width and squeeze. To fit, it narrows, then keeps one word, then less of that."""
    largest, smallest = max(8, round(height * 0.84)), max(8, round(height * 0.62))
    roots = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending) and len(word) > 6]
    for text in (stem, word, *roots[:1], *(word[:length] for length in range(min(len(word), 20) - 1, 0, -1))):
        for size in sorted({largest, (largest + smallest) // 2, smallest}, reverse=True):
            lettering = ink.font(size, bold=True)
            width = ink.text_width(text, lettering)
            if width * (_TIGHTEST if size == smallest else 0.78) <= room:
                return text, lettering, width, min(1, math.floor(room / max(1, width) * 20) / 20)
    return "", lettering, 0, 1
