"""A surface that the mouse, trackpad, Space and two fingers pan and zoom. Other input is passed on."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QCursor,
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QGestureEvent, QPinchGesture, QWidget

from warboard.geometry.cells import Cell, Point, cell_at
from warboard.ui.canvas.surface import Surface

_NOTCH = 1.2  # the zoom of one click of a wheel
Button, Modifier = Qt.MouseButton, Qt.KeyboardModifier


class Pointer(NamedTuple):
    at: Point  # in the world
    pixel: QPointF  # in the widget
    on_screen: QPoint  # for menus
    modifiers: Qt.KeyboardModifier
    down: bool  # the left button is held
    dragged: bool  # and it has moved far enough since the press not to be a click

    @property
    def cell(self) -> Cell:
        return cell_at(self.at)

    @property
    def shift(self) -> bool:
        return bool(self.modifiers & Modifier.ShiftModifier)

    @property
    def ctrl(self) -> bool:
        return bool(self.modifiers & Modifier.ControlModifier)

    @property
    def alt(self) -> bool:
        return bool(self.modifiers & Modifier.AltModifier)


class Navigable(Surface):
    # Each carries a Pointer. The first four are the left button's; `moved` also follows the camera.
    pressed = Signal(object)
    moved = Signal(object)
    released = Signal(object)
    double_clicked = Signal(object)
    right_clicked = Signal(object)
    left = Signal()
    interrupted = Signal()  # a second finger has made a pinch of the press, which gets no release

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.viewport().setMouseTracking(True)
        self.viewport().setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        if sys.platform != "darwin":  # which has no touch screens, and sends a trackpad's pinch natively
            self.viewport().grabGesture(Qt.GestureType.PinchGesture)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        # Each returns whether it used the event; the wheel's is given notches.
        self.on_key: Callable[[QKeyEvent], bool] = lambda event: False
        self.on_wheel: Callable[[float, Pointer], bool] = lambda notches, pointer: False
        self.own_keys: tuple[Qt.Key, ...] = ()  # they outrank shortcuts while it has the focus
        self.pointer: Pointer | None = None  # None while the mouse is elsewhere
        self._press: QPointF | None = None
        self._dragged = False
        self._grip: tuple[Qt.MouseButton, QPointF] | None = None
        self._panned = self._space = False
        self._pinched: Point | None = None  # the point of the world that stays between two fingers
        self._cursor: QCursor | None = None  # the tool's, while the hand replaces it

    def _point(self, event: QMouseEvent | QWheelEvent) -> Pointer:
        pixel = event.position()
        self.pointer = Pointer(
            self.camera.to_world(pixel),
            pixel,
            event.globalPosition().toPoint(),
            event.modifiers(),
            self._press is not None,
            self._dragged,
        )
        return self.pointer

    def _show_hand(self) -> None:
        if self._panned or self._space:
            self._cursor = self._cursor or self.cursor()
            self.setCursor(Qt.CursorShape.ClosedHandCursor if self._panned else Qt.CursorShape.OpenHandCursor)
        elif self._cursor:
            self.setCursor(self._cursor)
            self._cursor = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pinched is not None:
            return
        if event.button() == Button.LeftButton and not self._space:
            self._press, self._dragged = event.position(), False
            self.pressed.emit(self._point(event))
        elif self._grip is None:
            self._grip = (event.button(), event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Button.LeftButton and not self._space:
            self.double_clicked.emit(self._point(event))
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel, slop = event.position(), QApplication.startDragDistance() / 2
        if self._grip:
            button, last = self._grip
            if self._panned or (pixel - last).manhattanLength() > slop:
                self._grip, self._panned = (button, pixel), True
                self._show_hand()
                self.pan(pixel - last)
            return
        if self._press is not None and (pixel - self._press).manhattanLength() > slop:
            self._dragged = True
        if self._pinched is None:
            self.moved.emit(self._point(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip and event.button() == self._grip[0]:
            clicked = event.button() == Button.RightButton and not self._panned
            self._grip, self._panned = None, False
            self._show_hand()
            if clicked:
                self.right_clicked.emit(self._point(event))
        elif event.button() == Button.LeftButton and self._press is not None:
            self._press = None
            pointer = self._point(event)
            self._dragged = False
            self.released.emit(pointer)

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = (event.angleDelta().y() or event.angleDelta().x()) / 120
        if self.on_wheel(notches, self._point(event)):
            return
        trackpad = event.phase() != Qt.ScrollPhase.NoScrollPhase or (
            event.deviceType() == QInputDevice.DeviceType.TouchPad and not event.pixelDelta().isNull()
        )
        # Windows and X11 send a pinch as Ctrl and the wheel.
        if (trackpad or not event.angleDelta().y()) and not event.modifiers() & Modifier.ControlModifier:
            self.pan(
                QPointF(event.angleDelta()) / 2
                if event.pixelDelta().isNull()
                else QPointF(event.pixelDelta())
            )
        else:
            self.zoom(_NOTCH**notches, event.position())
        self.moved.emit(self._point(event))

    def _pinch(self, pinch: QPinchGesture) -> None:
        if self._press is not None:
            self._press, self._dragged = None, False
            self.interrupted.emit()
        if pinch.state() in (Qt.GestureState.GestureFinished, Qt.GestureState.GestureCanceled):
            self._pinched = None
            return
        pixel = self.mapFromGlobal(pinch.centerPoint())
        if self._pinched is None:
            self._pinched = self.camera.to_world(pixel)
        self.zoom(pinch.scaleFactor(), pixel, holding=self._pinched)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QGestureEvent):
            if isinstance(pinch := event.gesture(Qt.GestureType.PinchGesture), QPinchGesture):
                self._pinch(pinch)
            return True
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(event.key() in self.own_keys and not event.modifiers())
            return event.isAccepted()
        return super().event(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointer = None
        self.left.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._space = True
            self._show_hand()
        elif not self.on_key(event):
            event.ignore()  # or the arrow keys would scroll the view

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space = False
            self._show_hand()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A dialog or menu that opens on a press takes the release with it.
        self._space = self._panned = self._dragged = False
        self._grip = self._press = None
        self._show_hand()
        super().focusOutEvent(event)
