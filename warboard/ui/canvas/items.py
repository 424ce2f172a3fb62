"""Scene items that are drawn by the painters which the exports use too."""

import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractAnimation, QRectF, QVariantAnimation
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsRectItem,
    QGraphicsScene,
    QStyleOptionGraphicsItem,
    QWidget,
)

from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.pieces import EVERYWHERE, Piece
from warboard.views.values import SectionView

Flag, CacheMode = QGraphicsItem.GraphicsItemFlag, QGraphicsItem.CacheMode
_SMOOTHED = 20_000  # pixels: a label is stretched smoothly, which for a large piece would be slow


@contextmanager
def painting(painter: QPainter) -> Iterator[None]:
    """Round all painting in a scene: it restores the painter, and reports an error without raising it.

    Qt goes on to the next item after one that raised, and PySide can crash on the error that is left set.
    """
    painter.save()
    try:
        yield
    except Exception as error:
        traceback.clear_frames(error.__traceback__)  # the report must not keep Qt's short-lived objects
        sys.excepthook(type(error), error, error.__traceback__)
    finally:
        painter.restore()


class PaintedItem(QGraphicsRectItem):
    """An item whose `draw` works in screen pixels through a camera. Its rect is in yards."""

    def __init__(self, box: QRectF, depth: float, *, cached: bool) -> None:
        super().__init__(box)
        self.setPen(ink.NO_PEN)
        self.setZValue(depth)
        self.setFlag(Flag.ItemUsesExtendedStyleOption)
        self.set_cached(cached)

    def set_cached(self, cached: bool) -> None:
        """Qt keeps a cached item's pixels until the zoom changes or `update` is called."""
        mode = CacheMode.DeviceCoordinateCache if cached else CacheMode.NoCache
        if mode != self.cacheMode():
            self.setCacheMode(mode)

    def draw(self, painter: QPainter, camera: Camera) -> None:
        raise NotImplementedError

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        onto = painter.worldTransform()
        # Qt gives no widget when it fills a cache, which may reach past the screen.
        area = widget.rect() if widget else onto.mapRect(option.exposedRect).toAlignedRect()
        x, y, ratio = onto.dx() - area.x(), onto.dy() - area.y(), painter.device().devicePixelRatioF()
        with painting(painter):
            painter.setRenderHints(ink.SMOOTH)
            painter.setWorldTransform(QTransform.fromTranslate(area.x(), area.y()))
            self.draw(painter, Camera(onto.m11(), x, y, area.width(), area.height(), ratio))


class PieceItem(PaintedItem):
    def __init__(self, piece: Piece[Any]) -> None:
        super().__init__(piece.box, piece.depth, cached=piece.cached)
        self.piece = piece
        self._held: tuple[QImage, Camera] | None = None

    def hold(self, camera: Camera) -> None:
        """Show its picture at this camera, stretched to fit any other, until `release`."""
        if self._held is None and self.piece.cached:
            part = (camera.transform.mapRect(self.rect()) & camera.screen).toAlignedRect()
            width, height = max(1, part.width()), max(1, part.height())
            camera = replace(camera, x=camera.x - part.x(), y=camera.y - part.y(), width=width, height=height)
            size = (round(camera.width * camera.ratio), round(camera.height * camera.ratio))
            image = ink.blank(*size, camera.ratio)
            with QPainter(image) as painter:
                self.draw(painter, camera)
            self._held = (image, camera)
            self.set_cached(False)

    def release(self) -> None:
        self._held = None
        self.set_cached(self.piece.cached)

    def draw(self, painter: QPainter, camera: Camera) -> None:
        if self._held:
            image, taken = self._held
            painter.setRenderHints(ink.SMOOTH, image.width() * image.height() < _SMOOTHED)
            painter.drawImage(camera.transform.mapRect(taken.seen), image)
        else:
            self.piece.paint(painter, camera, self.piece.thing)


class PieceItems:
    """Keeps one item in a scene for each of the pieces last shown."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.items: dict[Piece[Any], PieceItem] = {}
        self.held = False

    def show(self, pieces: Iterable[Piece[Any]], *, within: QRectF = EVERYWHERE) -> None:
        """`within` is what Qt repaints for a piece that could be anywhere."""
        old, self.items = self.items, {}
        for order, piece in enumerate(dict.fromkeys(pieces)):
            if (item := old.pop(piece, None)) is None:
                self._scene.addItem(item := PieceItem(piece))
            item.setRect(within if piece.box is EVERYWHERE else piece.box)
            item.setZValue(piece.depth + order / 1e6)
            self.items[piece] = item
        for item in old.values():
            self._scene.removeItem(item)

    def hold(self, camera: Camera) -> None:
        """A zoom leaves no time to lay the pieces out and paint them, so they stretch like the ground."""
        self.held = True
        for item in self.items.values():
            item.hold(camera)

    def release(self) -> None:
        self.held = False
        for item in self.items.values():
            item.release()


class _FrameItem(PaintedItem):
    """One frame of a `PaintedAnimation`."""

    def __init__(self, paint: Callable[[QPainter, Camera, float], None], depth: float) -> None:
        super().__init__(EVERYWHERE, depth, cached=False)
        self._paint, self.share = paint, 0.0

    def draw(self, painter: QPainter, camera: Camera) -> None:
        self._paint(painter, camera, self.share)


class PaintedAnimation(QVariantAnimation):
    """While it runs, an item in the scene calls `paint` with the share of it that has passed."""

    def __init__(
        self,
        scene: QGraphicsScene,
        paint: Callable[[QPainter, Camera, float], None],
        depth: float,
        seconds: float,
    ) -> None:
        super().__init__(scene)
        self._scene, self._item = scene, _FrameItem(paint, depth)
        self.setDuration(round(seconds * 1000))
        self.setKeyValues([(0, 0.0), (1, 1.0)])
        self.valueChanged.connect(self._show_frame)
        self.stateChanged.connect(self._enter_or_leave)

    def _show_frame(self, share: float) -> None:
        self._item.share = share
        self._item.update()

    def _enter_or_leave(self, state: QAbstractAnimation.State) -> None:
        if state != QAbstractAnimation.State.Stopped:
            self._scene.addItem(self._item)
        elif self._item.scene():
            self._scene.removeItem(self._item)


class SectionItem(QGraphicsPathItem):
    """A wall section or gate, to be pointed at. Its masonry is in the ground, under towers and fog."""

    def __init__(self, section: SectionView) -> None:
        super().__init__(ink.path_through(section.points))
        self.section = section
        self.setFlag(Flag.ItemHasNoContents)
