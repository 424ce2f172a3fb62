"""A small drawing that is repeated many times: drawn once for each size, and then only copied."""

import math
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Any, TypeVar

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QRadialGradient

from warboard.geometry.cells import Point
from warboard.render import ink
from warboard.render.camera import Camera

K = TypeVar("K", bound=Hashable)
_LARGEST = 420  # pixels; so few of a larger one are in view that it is not worth keeping


def is_raster(painter: QPainter) -> bool:
    """Whether it paints pixels, rather than an SVG or a PDF."""
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def blot(painter: QPainter, at: QPointF, radius: float, colour: QColor, *, core: float) -> None:
    """A round patch that is solid to a share of its radius, and fades from there."""
    fade = QRadialGradient(at, radius)
    fade.setStops([(0, colour), (core, colour), (1, ink.faded(colour, 0))])
    painter.fillRect(ink.square(at, radius * 2), fade)


@lru_cache(maxsize=400)
def _image(draw: Callable[[QPainter, Any], None], key: Hashable, pixels: int, ratio: float) -> QImage:
    image = ink.blank(pixels, pixels)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        painter.translate(pixels / 2, pixels / 2)
        painter.scale(pixels / 2, pixels / 2)
        draw(painter, key)
    image.setDevicePixelRatio(ratio)
    return image


def stamp_all(
    painter: QPainter,
    camera: Camera,
    draw: Callable[[QPainter, K], None],
    places: Iterable[tuple[Point, float, K]],
) -> None:
    """Each place is a centre, a size in yards and a key for `draw`, which paints in a box from -1 to 1."""
    scale, ratio, raster = camera.scale, camera.ratio, is_raster(painter)
    left, top, right, bottom = camera.bounds()
    images: dict[tuple[float, K], tuple[QImage, float]] = {}
    for (x, y), yards, key in places:
        if not (left - yards / 2 < x < right + yards / 2 and top - yards / 2 < y < bottom + yards / 2):
            continue
        across, down = x * scale + camera.x, y * scale + camera.y
        if not raster or yards * scale * ratio > _LARGEST:
            with ink.saved(painter):
                painter.translate(across, down)
                painter.scale(yards * scale / 2, yards * scale / 2)
                draw(painter, key)
            continue
        if (found := images.get((yards, key))) is None:
            # In steps of a tenth, so that a zoom meets images that are already drawn.
            pixels = round(1.1 ** round(math.log(max(2, yards * scale * ratio), 1.1)))
            found = images[yards, key] = _image(draw, key, pixels, ratio), pixels / ratio / 2
        image, half = found
        painter.drawImage(
            QPointF((across - half) * ratio // 1 / ratio, (down - half) * ratio // 1 / ratio), image
        )
