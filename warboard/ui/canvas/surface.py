"""A view of a scene, over cached ground. It knows nothing of battles."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmapCache, QRegion, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from warboard.geometry.cells import Point
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.pieces import EVERYWHERE, Piece
from warboard.ui.canvas.items import PieceItems, painting
from warboard.ui.canvas.tiles import GroundTiles, Paint

_FOR_TILES, _FOR_NAMES = 0.01, 0.002  # seconds of a frame that may go on each while the camera moves
_SETTLED, _IDLE = 70, 150  # milliseconds from a zoom to new tiles, and from a frame to tiles out of view
_SLACK = 0.9  # of the view's size: how far it may look past the world's edge
_ITEM_CACHE = 96 * 1024  # kilobytes; Qt's own limit is less than two full screens
_Updates = QGraphicsView.ViewportUpdateMode


class Surface(QGraphicsView):
    """Subclasses paint the ground and name their pieces. Tools paint in `underlays` and `overlays`."""

    camera_moved = Signal()
    _zoomed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.underlays: list[Paint] = []  # between the ground and the items
        self.overlays: list[Paint] = []
        self.tool_pieces: Callable[[], Iterable[Piece[Any]]] = tuple  # asked for at each `update`
        self.tool_extent: Callable[[Camera], QRectF | None] = lambda camera: None  # see `Tool.extent`
        self._tool_was: QRect | None = None  # its extent when it was last asked, if the camera has not moved
        self.world = QRectF(0, 0, 600, 400)
        self.closest = 9.0  # the most pixels to a unit of the world
        self.margins = (0.0, 0.0, 0.0, 0.0)  # left, top, right, bottom pixels that `fit` keeps clear
        self.fitted = True  # until the camera is moved, it keeps the whole world in view
        self.repainted = QRegion()  # by the frame that is being painted, or the last
        self._camera = Camera()
        self._ground = GroundTiles(self.paint_ground, self.table_colour())
        self._hurried = False  # the camera is on the move, so slow work may be left for a later frame
        self._tokens_done = True
        self._items_outdated = False  # by a zoom
        # Queued, so that a burst of wheel or pinch events redraws the items once, before the next frame.
        self._zoomed.connect(self._fit_items_to_zoom, Qt.ConnectionType.QueuedConnection)
        self._zooming = QTimer(self, singleShot=True, interval=_SETTLED)
        self._zooming.timeout.connect(self._go_on)
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self._go_on)
        scene = QGraphicsScene(self.world, self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)  # Qt's can crash as items change
        self._piece_items, self._tool_items = PieceItems(scene), PieceItems(scene)
        self.setScene(scene)
        self._configure()

    def _configure(self) -> None:
        QPixmapCache.setCacheLimit(_ITEM_CACHE)
        self.setMinimumSize(160, 120)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setViewportUpdateMode(_Updates.BoundingRectViewportUpdate)
        self.setInteractive(False)  # input goes to the tool, and items only mirror the view
        self.setAcceptDrops(False)
        viewport = self.viewport()
        viewport.setAcceptDrops(False)
        viewport.setAutoFillBackground(False)
        viewport.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    # What a subclass gives

    def paint_ground(self, painter: QPainter, camera: Camera) -> None:
        """Paint one tile, whose camera this is."""

    def list_pieces(self, scale: float) -> Iterable[Piece[Any]]:
        """Called after each zoom, and by `show_pieces`."""
        return ()

    def draw_tokens(self, camera: Camera, seconds: float, *, zooming: bool) -> bool:
        """Called after the camera or the view has changed. False asks for more time in the next frame."""
        return True

    def paint_frame(self, painter: QPainter, camera: Camera) -> None:
        """Drawn every frame, over the overlays."""

    def table_colour(self) -> QColor:
        return self.palette().window().color().darker(118)

    # What has changed

    def redraw_ground(self, areas: Iterable[QRectF] | None = None) -> None:
        """Say that parts of the world, or all of it, now look different."""
        self._ground.fill = self.table_colour()
        self._ground.forget(areas)
        self.update()

    def show_pieces(self) -> None:
        """Bring the items up to date with the view."""
        self._piece_items.show(self.list_pieces(self.camera.scale))
        self._draw_tokens()
        self.update()

    def update(self, *_: object) -> None:
        """Ask for a frame. It is the viewport that paints, which Qt's own method would leave alone."""
        self._tool_was = None
        self.update_tool()

    def update_tool(self) -> None:
        """Ask for a frame in which only the tool has changed. If it can say where, no more is repainted."""
        camera, was = self.camera, self._tool_was
        extent = self.tool_extent(camera)
        now = self._tool_was = None if extent is None else extent.toAlignedRect()
        within = EVERYWHERE if extent is None else camera.transform.inverted()[0].mapRect(extent)
        self._tool_items.show(self.tool_pieces(), within=within)
        if was is None or now is None:
            self.viewport().update()
        else:
            self.viewport().update(was | now)

    # The camera

    @property
    def camera(self) -> Camera:
        """The view's transform and size, as the painters take them."""
        size = (self.width(), self.height(), self.devicePixelRatioF())
        old = self._camera
        if size != (old.width, old.height, old.ratio):
            resized = replace(old, width=size[0], height=size[1], ratio=size[2])
            self._aim(self._fitting(self.world, resized) if self.fitted else resized.centred(old.centre))
        return self._camera

    def set_camera(self, camera: Camera) -> None:
        """Move the camera, keeping some of the world in view."""
        old, self.fitted = self.camera, False
        self._aim(old.centred(camera.centre, camera.scale))
        if self._camera != old:
            self.camera_moved.emit()

    def _aim(self, camera: Camera) -> None:
        old, scale = self._camera, camera.scale
        across, down = camera.width * _SLACK / scale, camera.height * _SLACK / scale
        self.setViewportUpdateMode(_Updates.FullViewportUpdate)  # or Qt would scroll the rulers with the map
        self.setTransform(QTransform.fromScale(scale, scale))
        self.setSceneRect(self.world.adjusted(-across, -down, across, down))
        self.horizontalScrollBar().setValue(-round(camera.x))
        self.verticalScrollBar().setValue(-round(camera.y))
        self.setViewportUpdateMode(_Updates.BoundingRectViewportUpdate)
        settled = self.viewportTransform()
        self._camera = replace(camera, x=settled.dx(), y=settled.dy())
        if self._camera != old:
            self._hurried = self._hurried or self._ground.covers(old)
            if scale != old.scale:
                self._zooming.start()
                if self._hurried:
                    self._piece_items.hold(old)
                self._items_outdated = True
                self._zoomed.emit()
            elif not self._items_outdated:
                self._draw_tokens()
            self._tool_was = None
            self._tool_items.show(self._tool_items.items)
            self.viewport().update()

    def _fit_items_to_zoom(self) -> None:
        if self._items_outdated:
            self._items_outdated = False
            if not self._piece_items.held:
                self._piece_items.show(self.list_pieces(self._camera.scale))
            self._draw_tokens()

    def set_world(self, world: QRectF) -> None:
        self.world = world
        if self.fitted:
            self.fit()

    def fit(self, area: QRectF | None = None) -> None:
        """Show all of an area, or of the world."""
        self.set_camera(self._fitting(area or self.world, self.camera))
        self.fitted = area is None

    def _fitting(self, area: QRectF, camera: Camera) -> Camera:
        left, top, right, bottom = self.margins
        room = camera.screen.adjusted(left, top, -right, -bottom)
        fitting = camera.fitting(area, room)
        middle = (area.center().x(), area.center().y())
        return fitting.holding(middle, room.center(), min(fitting.scale, self.closest))

    def zoom(self, factor: float, pixel: QPointF | None = None, holding: Point | None = None) -> None:
        """Zoom about a pixel, or the middle, bringing the point `holding` under it."""
        camera = self.camera
        pixel = camera.screen.center() if pixel is None else pixel
        scale = max(self._fitting(self.world, camera).scale / 2, min(camera.scale * factor, self.closest))
        self.set_camera(camera.holding(holding or camera.to_world(pixel), pixel, scale))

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

    # Painting

    @property
    def is_sharp(self) -> bool:
        """Whether the ground and the tokens have caught up with the camera."""
        return self._ground.covers(self.camera) and self._tokens_done

    def sharpen(self) -> None:
        """Have the next frame drawn in full, however long it takes."""
        self._hurried = False
        self._draw_tokens()
        self.update()

    @property
    def _in_a_zoom(self) -> bool:
        return self._hurried and self._zooming.isActive()

    def _draw_tokens(self) -> None:
        seconds = _FOR_NAMES if self._hurried else math.inf
        self._tokens_done = self.draw_tokens(self._camera, seconds, zooming=self._in_a_zoom)
        if self._piece_items.held and not self._in_a_zoom:
            self._piece_items.release()
            self._piece_items.show(self.list_pieces(self._camera.scale))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        seconds = 0 if self._in_a_zoom else _FOR_TILES if self._hurried else math.inf
        with painting(painter):
            painter.setWorldTransform(QTransform())
            self._ground.paint(painter, self._camera, seconds)
        self._paint_in_pixels(painter, self.underlays)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._paint_in_pixels(painter, [*self.overlays, self.paint_frame])
        if not self._in_a_zoom:
            self._hurried = not self.is_sharp
            self._later.start(0 if self._hurried else _IDLE)

    def _paint_in_pixels(self, painter: QPainter, paints: Iterable[Paint]) -> None:
        for paint in paints:
            with painting(painter):
                painter.setRenderHints(ink.SMOOTH)
                painter.setWorldTransform(QTransform())
                paint(painter, self._camera)

    def _go_on(self) -> None:
        """Finish what a frame left undone or, in a quiet moment, prepare the ground out of view."""
        if not self.isVisible() or self._in_a_zoom:
            return
        if self._hurried:
            self._draw_tokens()
            self.viewport().update()
        elif self.is_sharp and self._ground.prepare(self._camera, self.world):
            self._later.start(5)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.redraw_ground()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.devicePixelRatioF() != self._camera.ratio:  # the window has moved to another display
            self._aim(self.camera)
        self._fit_items_to_zoom()
        self.repainted = event.region()
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._aim(self.camera)
        self.camera_moved.emit()
