"""What frames a map: the squares' letters and numbers, the scale bar and the sides' strengths."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from warboard.geometry.cells import SQUARE, Point, column_letters
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.ink import INK, NO_PEN, PAPER, Colour, faded, pen
from warboard.render.stamps import is_raster
from warboard.render.tokens import outline
from warboard.views.values import SideView

_ROUND_YARDS = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000)


def paint_rulers(
    painter: QPainter,
    camera: Camera,
    size: Point,
    band: float,
    fill: Colour,
    text: Colour,
    marked: Point | None = None,
) -> None:
    """Letters along the top and numbers down the left, hugging the map; the marked point's stand out."""
    for box in ruler_bands(camera, band):
        painter.fillRect(box, QColor(fill))
    colour, ratio = QColor(text).name(), camera.ratio
    on_screen = is_raster(painter) and not painter.worldTransform().isScaling()
    for axis, index, name, x, y in _ruler_labels(camera, size, band):
        here = marked is not None and marked[axis] // SQUARE == index
        if on_screen:
            image, across, down = _label_image(name, band, colour, here, ratio)
            painter.drawImage(round(x) - across, round(y) - down, image)
        else:
            _write_label(painter, QPointF(x, y), name, band, colour, stands_out=here)


def ruler_bands(camera: Camera, band: float) -> tuple[QRectF, QRectF]:
    """Where the letters are, and the numbers."""
    x0, y0 = max(0, camera.x - band), max(0, camera.y - band)
    return QRectF(0, y0, camera.width, band), QRectF(x0, 0, band, camera.height)


def ruler_boxes(camera: Camera, band: float, corner: Point) -> tuple[QRectF, QRectF]:
    """Where the two rulers name the square with this corner."""
    at, length = camera.to_screen(corner) - QPointF(band, band), SQUARE * camera.scale + 2 * band
    letters, numbers = ruler_bands(camera, band)
    return QRectF(at.x(), letters.y(), length, band), QRectF(numbers.x(), at.y(), band, length)


@lru_cache(maxsize=4)
def _ruler_labels(camera: Camera, size: Point, band: float) -> list[tuple[int, int, str, float, float]]:
    """Each is its axis, its square's index, its text and its centre."""
    pitch, labels = SQUARE * camera.scale, []
    left, top, right, bottom = camera.bounds()
    x0, y0 = max(0, camera.x - band), max(0, camera.y - band)
    for axis, (low, high) in enumerate(((left, right), (top, bottom))):
        every = math.ceil(band * (1 if axis else 1.3) / pitch)
        first, last = max(0, int(low // SQUARE)), math.ceil(min(high, size[axis]) / SQUARE)
        for index in range(first - first % every, last, every):
            middle = (index * SQUARE + min((index + 1) * SQUARE, size[axis])) / 2 * camera.scale
            x, y = (x0 + band / 2, camera.y + middle) if axis else (camera.x + middle, y0 + band / 2)
            if (y - y0 if axis else x - x0) > band * 1.2:
                labels.append((axis, index, str(index + 1) if axis else column_letters(index), x, y))
    return labels


def _write_label(
    painter: QPainter, at: QPointF, name: str, band: float, colour: str, *, stands_out: bool
) -> None:
    face = ink.font(band * 0.56, bold=stands_out)
    ink.write(painter, ink.square(at, band * 3), name, face, faded(colour, 1 if stands_out else 0.78))


@lru_cache(maxsize=1024)
def _label_image(
    name: str, band: float, colour: str, stands_out: bool, ratio: float
) -> tuple[QImage, int, int]:
    """With the pixels from its corner to its centre. Lettering each anew takes a third of a frame."""
    across, down = math.ceil(band * 0.3 * len(name)) + 1, math.ceil(band / 2)
    image = ink.blank(round(across * 2 * ratio), round(down * 2 * ratio), ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        _write_label(painter, QPointF(across, down), name, band, colour, stands_out=stands_out)
    return image, across, down


def paint_scale_bar(painter: QPainter, corner: QPointF, scale: float, size: float = 11) -> None:
    """With its bottom left at a pixel."""
    yards = next((y for y in _ROUND_YARDS if y * scale >= size * 7), _ROUND_YARDS[-1])
    length, face = yards * scale, ink.font(size)
    box = QRectF(corner.x(), corner.y() - size * 2.9, length + size * 2, size * 2.9)
    bar = QRectF(box.left() + size, box.bottom() - size * 1.05, length, size * 0.42)
    words = QRectF(bar.left(), box.top() + size * 0.3, length, size * 1.4)
    with ink.saved(painter):
        painter.setPen(NO_PEN)
        painter.setBrush(faded(INK, 0.72))
        painter.drawRoundedRect(box, size / 2, size / 2)
        painter.fillRect(bar, faded(PAPER, 0.4))
        painter.fillRect(bar.adjusted(0, 0, -length / 2, 0), QColor(PAPER))
        ink.write(painter, words, "0", face, PAPER, ink.LEFT)
        ink.write(painter, words, f"{yards:,} yd", face, PAPER, ink.RIGHT)


def paint_emblem(painter: QPainter, box: QRectF, colour: Colour, shape: str) -> None:
    """A side's colour and shape."""
    with ink.saved(painter):
        painter.translate(box.center())
        painter.scale(box.width() / 100, box.height() / 100)
        painter.setPen(pen(PAPER, 7))
        painter.setBrush(QColor(colour))
        painter.drawPath(outline(shape))


def paint_strength(painter: QPainter, box: QRectF, side: SideView, text: Colour) -> None:
    """A side's emblem, name and Steps, with a bar that is notched at half."""
    height = box.height()
    paint_emblem(
        painter,
        ink.square(QPointF(box.left() + height * 0.4, box.center().y()), height * 0.72),
        side.colour,
        side.shape,
    )
    box = box.adjusted(height * 0.98, 0, 0, 0)
    words = box.adjusted(0, 0, 0, -height * 0.38 if side.total else 0)
    count, face = f"{side.left}/{side.total}" if side.total else "", ink.font(height * 0.42)
    ink.write(painter, words, count, face, text, ink.RIGHT)
    words.adjust(0, 0, -ink.text_width(count + " ", face), 0)
    ink.write(painter, words, side.name, ink.font(height * 0.44, bold=True), text, ink.LEFT)
    if side.total:
        bar = QRectF(box.left(), box.top() + height * 0.66, box.width(), height * 0.22)
        painter.fillRect(bar, faded(text, 0.2))
        painter.fillRect(
            bar.adjusted(0, 0, -bar.width() * (1 - side.left / side.total), 0),
            QColor(side.colour).lighter(115),
        )
        painter.fillRect(QRectF(bar.center().x() - 1, bar.top() - 2, 2, bar.height() + 4), QColor(text))
