"""A widget that shows a flat world through a camera, from cached tiles. It knows nothing of battles."""

import time
from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from warboard.geometry.cells import Point
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.ui.canvas.tiles import Key, Layer, Paint, keys, place

_BUDGET = 0.007  # seconds of a frame that may go on new tiles while the camera moves
_SETTLED = 70  # milliseconds after the last zoom at which sharpening starts
_IDLE = 150
_OVERVIEW = 640  # pixels


class Surface(QWidget):
    """Subclasses paint the two cached layers; anything live goes in `underlays`, between them, or `overlays`.

    While the camera outruns the tiles, the last sharp frame stands in, stretched, over a small overview.
    """

    camera_moved = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(160, 120)
        self.underlays: list[Paint] = []
        self.overlays: list[Paint] = []
        self.world = QRectF(0, 0, 600, 400)
        self.closest = 9.0  # the most pixels to a unit of the world
        self.margins = (0.0, 0.0, 0.0, 0.0)  # left, top, right, bottom pixels that `fit` keeps clear
        self.fitted = True  # until the camera is moved, it keeps the whole world in view
        self._camera = Camera()
        self._ground = Layer(self.paint_ground, self.table_colour())
        self._pieces = Layer(self.paint_pieces)
        self._frame: tuple[QImage, Camera] | None = None
        self._overview: tuple[QImage, Camera] | None = None
        self._sharp: Camera | None = None  # the camera of the last frame that lacked no tile
        self._patient = False  # tiles may be left for a later frame
        self._flat = False  # nothing goes between the layers, so the upper tiles hold both
        self._zooming = QTimer(self, singleShot=True, interval=_SETTLED)
        self._zooming.timeout.connect(self.update)
        self._idle = QTimer(self, singleShot=True)
        self._idle.timeout.connect(self._prepare)

    def paint_ground(self, painter: QPainter, camera: Camera) -> None:
        """The lower cached layer. The camera is a tile's."""

    def paint_pieces(self, painter: QPainter, camera: Camera) -> None:
        """The upper cached layer."""

    def paint_live(self, painter: QPainter, camera: Camera) -> None:
        """Drawn every frame, under the overlays."""

    def paint_frame(self, painter: QPainter, camera: Camera) -> None:
        """Drawn every frame, over the overlays."""

    def table_colour(self) -> QColor:
        return self.palette().window().color().darker(118)

    def redraw_ground(self, areas: Iterable[QRectF] | None = None) -> None:
        """Say that parts of the world, or all of it, now look different."""
        self._ground.fill = self.table_colour()
        self._overview = None
        self._redraw(self._ground, areas)

    def redraw_pieces(self, areas: Iterable[QRectF] | None = None) -> None:
        self._redraw(self._pieces, areas)

    def _redraw(self, layer: Layer, areas: Iterable[QRectF] | None) -> None:
        layer.forget(areas)
        # No stand-in may show what has just been hidden.
        self._frame, self._sharp, self._patient = None, None, False
        self.update()

    @property
    def camera(self) -> Camera:
        size = (self.width(), self.height(), self.devicePixelRatioF())
        old = self._camera
        if size != (old.width, old.height, old.ratio):
            self._camera = replace(old, width=size[0], height=size[1], ratio=size[2])
            self._camera = self._fitting(self.world) if self.fitted else self._camera.centred(old.centre)
        return self._camera

    def set_camera(self, camera: Camera) -> None:
        """Move the camera, keeping some of the world in view."""
        old, world = self.camera, self.world
        x, y = camera.centre
        slack_x, slack_y = old.width * 0.4 / camera.scale, old.height * 0.4 / camera.scale
        x = max(world.left() - slack_x, min(x, world.right() + slack_x))
        y = max(world.top() - slack_y, min(y, world.bottom() + slack_y))
        camera = old.centred((x, y), camera.scale)
        self.fitted = False
        if camera == old:
            return
        if camera.scale != old.scale:
            self._keep_frame()
            self._zooming.start()
        self._camera = camera
        self._patient = bool(self._sharp or self._frame)
        self.update()
        self.camera_moved.emit()

    def set_world(self, world: QRectF) -> None:
        self.world = world
        if self.fitted:
            self.fit()

    def fit(self, area: QRectF | None = None) -> None:
        """Show all of an area, or of the world."""
        self.set_camera(self._fitting(area or self.world, self.camera))
        self.fitted = area is None

    def _fitting(self, area: QRectF, camera: Camera | None = None) -> Camera:
        camera = camera or self._camera
        left, top, right, bottom = self.margins
        room = camera.screen.adjusted(left, top, -right, -bottom)
        fitting = camera.fitting(area, room)
        middle = (area.center().x(), area.center().y())
        return fitting.holding(middle, room.center(), min(fitting.scale, self.closest))

    def zoom(self, factor: float, pixel: QPointF | None = None) -> None:
        """Zoom about a pixel, or the middle."""
        camera = self.camera
        pixel = camera.screen.center() if pixel is None else pixel
        scale = max(self._fitting(self.world).scale / 2, min(camera.scale * factor, self.closest))
        self.set_camera(camera.holding(camera.to_world(pixel), pixel, scale))

    def pan(self, pixels: QPointF) -> None:
        camera = self.camera
        self.set_camera(replace(camera, x=camera.x + pixels.x(), y=camera.y + pixels.y()))

    def centre_on(self, point: Point) -> None:
        self.set_camera(self.camera.centred(point))

    def ensure_visible(self, point: Point, margin: float = 40) -> None:
        """Centre on a point, unless it is already this many pixels inside the edges."""
        camera = self.camera
        if not (
            self.fitted
            or camera.screen.adjusted(margin, margin, -margin, -margin).contains(camera.to_screen(point))
        ):
            self.centre_on(point)

    @property
    def is_sharp(self) -> bool:
        return self._sharp == self.camera

    def sharpen(self) -> None:
        """Have the next frame drawn in full, however long it takes."""
        self._patient = False
        self.update()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.redraw_ground()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._sharp:
            self._keep_frame()
            self._zooming.start()
            self._patient = True
        self.camera_moved.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        camera = self.camera
        wanted = keys(camera)
        ready = self._make_tiles(camera, wanted)
        with QPainter(self) as painter:
            self._ground.copy_to(painter, camera, () if self._flat else ready)
            if len(ready) < len(wanted):
                self._paint_stand_in(painter, camera, ready)
            self._call(painter, self.underlays)
            self._pieces.copy_to(painter, camera, ready)
            self._call(painter, [self.paint_live, *self.overlays, self.paint_frame])
        if len(ready) == len(wanted):
            self._sharp, self._frame = camera, None
            self._idle.start(_IDLE)
        elif not (self._frame and self._zooming.isActive()):
            QTimer.singleShot(0, self, self.update)

    def _call(self, painter: QPainter, paints: Iterable[Paint]) -> None:
        for paint in paints:
            with ink.saved(painter):
                paint(painter, self.camera)

    def _make_tiles(self, camera: Camera, wanted: list[Key]) -> list[Key]:
        """Draw as many of the missing tiles as there is time for, and return those that are ready."""
        if self._flat != (not self.underlays):
            self._flat = not self.underlays
            self._pieces.forget()
        layers = (self._ground, self._pieces)
        for layer in layers:
            layer.use(camera)
        if not (self._patient and self._frame and self._zooming.isActive()):
            deadline = time.perf_counter() + _BUDGET * (2 if self._frame else 1)
            for key in wanted:
                self._make_tile(key)
                if self._patient and (self._frame or self._overview) and time.perf_counter() > deadline:
                    break
        if len(self._ground.tiles) > len(wanted) * 2 + 30:
            for layer in layers:
                layer.keep_only(keys(camera, 1))
        return [key for key in wanted if key in self._ground.tiles and key in self._pieces.tiles]

    def _make_tile(self, key: Key) -> bool:
        """Whether there was anything to draw."""
        missing = key not in self._ground.tiles
        if missing:
            self._ground.draw(key)
        if key not in self._pieces.tiles or (missing and self._flat):
            self._pieces.draw(key, self._ground.tiles[key] if self._flat else None)
            return True
        return missing

    def _keep_frame(self) -> None:
        """Join the tiles into one picture, before a change of scale makes them useless."""
        if camera := self._sharp:
            size = (round(camera.width * camera.ratio), round(camera.height * camera.ratio))
            image = QImage(*size, QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(camera.ratio)
            image.fill(self.table_colour())
            with QPainter(image) as painter:
                for layer in (self._ground, self._pieces):
                    layer.copy_to(painter, camera, [key for key in keys(camera) if key in layer.tiles])
            self._frame, self._sharp = (image, camera), None

    def _paint_stand_in(self, painter: QPainter, camera: Camera, ready: list[Key]) -> None:
        bare = QRegion(self.rect())
        for key in ready:
            bare -= QRegion(place(camera, key).toRect())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for image, taken in filter(None, (self._frame, self._overview)):
            target = camera.transform.mapRect(taken.seen)
            painter.setClipRegion(bare)
            painter.drawImage(target, image)
            bare -= QRegion(target.adjusted(1, 1, -1, -1).toRect())
        painter.setClipRegion(bare)
        painter.fillRect(self.rect(), self.table_colour())
        painter.restore()

    def _prepare(self) -> None:
        """Use a quiet moment to draw what a pan or zoom would want next, a piece at a time."""
        if not (self.is_sharp and self.isVisible()):
            return
        if self._overview is None:
            scale = _OVERVIEW / max(self.world.width(), self.world.height())
            size = (max(1, round(self.world.width() * scale)), max(1, round(self.world.height() * scale)))
            camera = Camera(scale, -self.world.x() * scale, -self.world.y() * scale, *size)
            image = QImage(*size, QImage.Format.Format_RGB32)
            image.fill(self.table_colour())
            with QPainter(image) as painter:
                painter.setRenderHints(ink.SMOOTH)
                self.paint_ground(painter, camera)
            self._overview = (image, camera)
            self._idle.start(5)
            return
        for key in keys(self.camera, 1):
            if self._make_tile(key):
                self._idle.start(5)
                return
