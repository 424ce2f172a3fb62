"""A map's ground, drawn once in square tiles and then only copied."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QRegion

from warboard.render import ink
from warboard.render.camera import Camera

Paint = Callable[[QPainter, Camera], None]
Key = tuple[int, int]
TILE = 256  # device pixels
_OVERVIEW, _BAND = 640, 64  # pixels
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


class GroundTiles:
    """Tiles at one scale. Where some are missing, those of the last zoom stand in over a small overview."""

    def __init__(self, paint: Paint, fill: QColor) -> None:
        self._paint, self.fill = paint, fill
        self._tiles: dict[Key, QImage] = {}
        self._scale = self._ratio = 1.0
        self._complete: Camera | None = None  # the camera of the last frame that lacked no tile
        self._last_frame: tuple[QImage, Camera] | None = None
        self._overview: tuple[QImage, Camera] | None = None
        self._overview_steps: Iterator[tuple[QImage, Camera] | None] | None = None

    def covers(self, camera: Camera) -> bool:
        return self._complete == camera

    def paint(self, painter: QPainter, camera: Camera, seconds: float) -> None:
        """Copy the tiles in view, spending about so long on those that are missing."""
        if (camera.scale, camera.ratio) != (self._scale, self._ratio):
            self._keep_frame()
            self._scale, self._ratio, self._tiles = camera.scale, camera.ratio, {}
        wanted, deadline = keys(camera), time.perf_counter() + seconds
        for key in wanted:
            if time.perf_counter() < deadline or not self._has_stand_in(camera, key):
                self._draw_tile(key)
        if len(self._tiles) > len(wanted) * 2 + 30:
            self._tiles = {key: self._tiles[key] for key in keys(camera, 1) if key in self._tiles}
        ready = [key for key in wanted if key in self._tiles]
        self._copy(painter, camera, ready)
        if len(ready) == len(wanted):
            self._complete, self._last_frame = camera, None
        else:
            self._paint_stand_in(painter, camera, ready)

    def prepare(self, camera: Camera, world: QRectF) -> bool:
        """Draw one thing that a pan or zoom would want next, and say if there was any."""
        if self._overview is None:
            self._overview_steps = self._overview_steps or self._draw_overview(world)
            self._overview = next(self._overview_steps)
            return True
        return any(map(self._draw_tile, keys(camera, 1)))

    def _draw_overview(self, world: QRectF) -> Iterator[tuple[QImage, Camera] | None]:
        """Yield None after each band, and then the whole: a large town at once would hold the window."""
        scale = _OVERVIEW / max(world.width(), world.height())
        size = (max(1, round(world.width() * scale)), max(1, round(world.height() * scale)))
        whole = Camera(scale, -world.x() * scale, -world.y() * scale, *size)
        image = QImage(*size, QImage.Format.Format_RGB32)
        for top in range(0, size[1], _BAND):
            band = self._picture(replace(whole, y=whole.y - top, height=_BAND), self._paint)
            with QPainter(image) as painter:
                painter.drawImage(0, top, band)
            yield None
        yield image, whole

    def forget(self, areas: Iterable[QRectF] | None = None) -> None:
        """Drop the tiles that touch some parts of the world, or all of them."""
        # No stand-in may show what has just been hidden.
        self._complete = self._last_frame = self._overview = self._overview_steps = None
        if areas is None:
            self._tiles = {}
            return
        per_yard = self._scale * self._ratio / TILE
        spill = _SPILL / self._scale
        spans = {
            tuple(math.floor(edge * per_yard) for edge in (box.left(), box.top(), box.right(), box.bottom()))
            for box in (area.adjusted(-spill, -spill, spill, spill) for area in areas)
        }
        for left, top, right, bottom in spans:
            for key in [k for k in self._tiles if left <= k[0] <= right and top <= k[1] <= bottom]:
                del self._tiles[key]

    def _picture(self, camera: Camera, paint: Paint) -> QImage:
        size = (round(camera.width * camera.ratio), round(camera.height * camera.ratio))
        image = QImage(*size, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(camera.ratio)
        image.fill(self.fill)
        with QPainter(image) as painter:
            painter.setRenderHints(ink.SMOOTH)
            paint(painter, camera)
        return image

    def _draw_tile(self, key: Key) -> bool:
        """Whether it was missing."""
        if key in self._tiles:
            return False
        side = TILE / self._ratio
        camera = Camera(self._scale, -key[0] * side, -key[1] * side, side, side, self._ratio)
        self._tiles[key] = self._picture(camera, self._paint)
        return True

    def _keep_frame(self) -> None:
        """Join the tiles into one picture, before a change of scale makes them useless."""
        if camera := self._complete:
            ready = [key for key in keys(camera) if key in self._tiles]
            image = self._picture(camera, lambda painter, camera: self._copy(painter, camera, ready))
            self._last_frame, self._complete = (image, camera), None

    def _has_stand_in(self, camera: Camera, key: Key) -> bool:
        """Whether a tile can wait without leaving a hole in the map."""
        if self._overview or not self._last_frame:
            return bool(self._overview)
        shown = camera.transform.mapRect(self._last_frame[1].seen).adjusted(1, 1, -1, -1)
        return shown.contains(place(camera, key) & camera.screen)

    def _paint_stand_in(self, painter: QPainter, camera: Camera, ready: list[Key]) -> None:
        bare = QRegion(camera.screen.toRect())
        for key in ready:
            bare -= QRegion(place(camera, key).toRect())
        painter.save()
        # Stretched without smoothing, which would take six times as long.
        for image, taken in filter(None, (self._last_frame, self._overview)):
            target = camera.transform.mapRect(taken.seen)
            painter.setClipRegion(bare)
            painter.drawImage(target, image)
            bare -= QRegion(target.adjusted(1, 1, -1, -1).toRect())
        painter.setClipRegion(bare)
        painter.fillRect(camera.screen, self.fill)
        painter.restore()

    def _copy(self, painter: QPainter, camera: Camera, which: Iterable[Key]) -> None:
        side = TILE / camera.ratio
        # At 150% a tile can fall on half a pixel, and without the nudge its neighbours could round apart.
        x, y = camera.x + 0.01, camera.y + 0.01
        for key in which:
            painter.drawImage(QPointF(x + key[0] * side, y + key[1] * side), self._tiles[key])
