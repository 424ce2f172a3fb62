"""Pens, colours, paths and lettering that every painter here shares."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPainterPath, QPen, QPolygonF

from warboard.render.camera import Camera

Colour = QColor | Qt.GlobalColor | str

INK = "#1b1d23"
PAPER = "#fbf8ee"
GOLD = "#f2c14e"
RED = "#d92d20"
NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush
CENTRED = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_UNCLIPPED = int(Qt.TextFlag.TextDontClip)
SMOOTH = (
    QPainter.RenderHint.Antialiasing
    | QPainter.RenderHint.TextAntialiasing
    | QPainter.RenderHint.SmoothPixmapTransform
)
DAMAGE_COLOURS = {
    "fire": "#ff7a1a",
    "cold": "#58b9f0",
    "lightning": "#ffe14d",
    "acid": "#a8d629",
    "poison": "#58a83a",
    "necrotic": "#5d3f7a",
    "psychic": "#ee6bc8",
    "radiant": "#ffe9a3",
    "thunder": "#9aa7d9",
    "force": "#a77bff",
}


class Style(NamedTuple):
    """How a map is drawn for the place where it will be seen."""

    bright: bool = False  # pale ground and heavy lines, for a weak projector or a printer
    vector: bool = False  # no cached bitmaps or textures, for SVG
    grid: bool = True


PLAIN = Style()
BRIGHT = Style(bright=True)


def faded(colour: Colour, alpha: float) -> QColor:
    colour = QColor(colour)
    colour.setAlphaF(max(0.0, min(1.0, alpha)))
    return colour


def mixed(a: Colour, b: Colour, share: float) -> QColor:
    """`share` of the way from one colour to another."""
    a, b = QColor(a), QColor(b)
    pairs = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(x + (y - x) * share) for x, y in pairs)
    return QColor(red, green, blue, a.alpha())


def readable_on(colour: Colour) -> str:
    colour = QColor(colour)
    return INK if 0.299 * colour.red() + 0.587 * colour.green() + 0.114 * colour.blue() > 160 else "#ffffff"


def _plain_pen(cap: Qt.PenCapStyle) -> QPen:
    return QPen(QColor(), 1, Qt.PenStyle.SolidLine, cap, Qt.PenJoinStyle.RoundJoin)


# To copy, which PySide does much sooner than it picks that constructor.
_FLAT_PEN, _ROUND_PEN = _plain_pen(Qt.PenCapStyle.FlatCap), _plain_pen(Qt.PenCapStyle.RoundCap)


def pen(colour: Colour, width: float = 1, dashes: Sequence[float] = (), flat: bool = False) -> QPen:
    """Dashes are in widths."""
    result = QPen(_FLAT_PEN if flat else _ROUND_PEN)
    result.setColor(QColor(colour))
    result.setWidthF(width)
    if dashes:
        result.setDashPattern(list(dashes))
    return result


def polyline(points: Iterable[Sequence[float]]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def path_through(*lines: Iterable[Sequence[float]], closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.addPolygon(polyline(line))
        if closed:
            path.closeSubpath()
    return path


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def blank(width: int, height: int, ratio: float = 1) -> QImage:
    """A transparent image of so many device pixels."""
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    return image


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    painter.setRenderHints(SMOOTH)
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def in_yards(painter: QPainter, camera: Camera) -> Iterator[None]:
    with saved(painter):
        painter.setTransform(camera.transform, True)
        yield


@lru_cache(maxsize=256)
def _font(pixels: int, bold: bool, serif: bool) -> QFont:
    result = QFont()
    if serif:
        result.setFamilies(["Georgia", "Palatino", "P052", "DejaVu Serif"])
        result.setStyleHint(QFont.StyleHint.Serif)
    result.setPixelSize(pixels)
    result.setBold(bold)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result


def font(pixels: float, bold: bool = False, serif: bool = False) -> QFont:
    """Shared: copy it before changing it."""
    return _font(max(1, round(pixels)), bold, serif)


@lru_cache(maxsize=4096)
def text_width(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)


@lru_cache(maxsize=2048)
def _cut_short(text: str, face: QFont, room: float) -> str:
    return QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, room)


def write(
    painter: QPainter, box: QRectF, text: str, face: QFont, colour: Colour, align: Qt.AlignmentFlag = CENTRED
) -> None:
    """One line of plain text, cut short if it does not fit."""
    if text := " ".join(text.split()):
        if text_width(text, face) > (room := box.width() + 1):
            text = _cut_short(text, face, room)
        painter.setFont(face)
        painter.setPen(QColor(colour))
        painter.drawText(box, int(align) | _UNCLIPPED, text)


def pill(
    painter: QPainter,
    at: QPointF,
    text: str,
    fill: Colour = INK,
    size: float = 12,
    within: QRectF | None = None,
) -> QRectF:
    """A rounded tag centred on a pixel, and moved if need be to lie within a rectangle."""
    face = font(size, bold=True)
    box = QRectF(0, 0, max(size * 1.6, min(text_width(text, face), size * 40) + size * 1.1), size * 1.6)
    box.moveCenter(at)
    if within is not None:
        box.moveLeft(max(within.left(), min(box.left(), within.right() - box.width())))
        box.moveTop(max(within.top(), min(box.top(), within.bottom() - box.height())))
    with saved(painter):
        painter.setPen(pen(faded("#ffffff", 0.85), max(1, size / 12)))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(box, size * 0.8, size * 0.8)
        write(painter, box, text, face, readable_on(fill))
    return box
