"""A layer of a map, drawn once in square tiles and then only copied."""

import math
from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from warboard.render import ink
from warboard.render.camera import Camera

Paint = Callable[[QPainter, Camera], None]
Key = tuple[int, int]
TILE = 256  # device pixels
_SPILL = 12  # pixels: trees and hairlines keep their size on the screen as the map shrinks


def keys(camera: Camera, margin: int = 0) -> list[Key]:
    """The tiles in view, and so many more all round, from the middle outward."""
    side = TILE / camera.ratio
    left, right = math.floor(-camera.x / side), math.ceil((camera.width - camera.x) / side)
    top, bottom = math.floor(-camera.y / side), math.ceil((camera.height - camera.y) / side)
    x, y = (left + right - 1) / 2, (top + bottom - 1) / 2
    found = [
        (i, j) for j in range(top - margin, bottom + margin) for i in range(left - margin, right + margin)
    ]
    return sorted(found, key=lambda key: (key[0] - x) ** 2 + (key[1] - y) ** 2)


def place(camera: Camera, key: Key) -> QRectF:
    side = TILE / camera.ratio
    return QRectF(camera.x + key[0] * side, camera.y + key[1] * side, side, side)


class Layer:
    """Tiles at one scale. With a `fill` they are opaque."""

    def __init__(self, paint: Paint, fill: QColor | None = None) -> None:
        self.paint, self.fill = paint, fill
        self.tiles: dict[Key, QImage] = {}
        self._scale = self._ratio = 1.0

    def use(self, camera: Camera) -> None:
        if (camera.scale, camera.ratio) != (self._scale, self._ratio):
            self._scale, self._ratio = camera.scale, camera.ratio
            self.tiles = {}

    def draw(self, key: Key, over: QImage | None = None) -> None:
        if over is not None:
            image = over.copy()
        elif self.fill is None:
            image = ink.blank(TILE, TILE, self._ratio)
        else:
            image = QImage(TILE, TILE, QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(self._ratio)
            image.fill(self.fill)
        side = TILE / self._ratio
        with QPainter(image) as painter:
            painter.setRenderHints(ink.SMOOTH)
            self.paint(painter, Camera(self._scale, -key[0] * side, -key[1] * side, side, side, self._ratio))
        self.tiles[key] = image

    def forget(self, areas: Iterable[QRectF] | None = None) -> None:
        """Drop the tiles that touch some parts of the world, or all of them."""
        if areas is None:
            self.tiles = {}
            return
        per_yard = self._scale * self._ratio / TILE
        spill = _SPILL / self._scale
        spans = {
            tuple(math.floor(edge * per_yard) for edge in (box.left(), box.top(), box.right(), box.bottom()))
            for box in (area.adjusted(-spill, -spill, spill, spill) for area in areas)
        }
        for left, top, right, bottom in spans:
            for key in [k for k in self.tiles if left <= k[0] <= right and top <= k[1] <= bottom]:
                del self.tiles[key]

    def keep_only(self, wanted: Iterable[Key]) -> None:
        self.tiles = {key: self.tiles[key] for key in wanted if key in self.tiles}

    def copy_to(self, painter: QPainter, camera: Camera, which: Iterable[Key]) -> None:
        side = TILE / camera.ratio
        # At 150% a tile can fall on half a pixel, and without the nudge its neighbours could round apart.
        x, y = camera.x + 0.01, camera.y + 0.01
        for key in which:
            painter.drawImage(QPointF(x + key[0] * side, y + key[1] * side), self.tiles[key])
