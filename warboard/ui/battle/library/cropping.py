"""Choosing the square of a picture that becomes a portrait."""

from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSlider, QWidget

from warboard.render import ink
from warboard.ui.widgets.common import Form, label

LONGEST = 2400  # pixels of the picture that are worth keeping while it is cropped
_PORTRAIT = 384  # pixels
_CLOSEST = 8
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class CropArea(QWidget):
    """A picture with a square that the mouse or the arrow keys move over it."""

    wheel_turned = Signal(object)  # by so many notches

    def __init__(self, image: QImage) -> None:
        super().__init__()
        self.setFixedSize(420, 420)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setAccessibleName("The part to keep")
        self._image = image
        self._scale = self.width() / max(image.width(), image.height())
        self._shown = QRectF(QPointF(), image.size().toSizeF() * self._scale)
        self._shown.moveCenter(QRectF(self.rect()).center())
        side = min(image.width(), image.height())
        # In the picture's pixels. A face is usually near the top.
        self.square = QRectF((image.width() - side) / 2, (image.height() - side) / 4, side, side)

    def set_zoom(self, zoom: float) -> None:
        self._place(self.square.center(), max(1, min(self._image.width(), self._image.height()) / zoom))

    def _place(self, middle: QPointF, side: float) -> None:
        x = max(side / 2, min(middle.x(), self._image.width() - side / 2))
        y = max(side / 2, min(middle.y(), self._image.height() - side / 2))
        self.square = ink.square(QPointF(x, y), side)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._place((event.position() - self._shown.topLeft()) / self._scale, self.square.width())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.wheel_turned.emit(event.angleDelta().y() / 120)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _ARROWS.get(Qt.Key(event.key())):
            self._place(self.square.center() + QPointF(*way) * self.square.width() / 12, self.square.width())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        middle = self._shown.topLeft() + self.square.center() * self._scale
        kept, rest = ink.square(middle, self.square.width() * self._scale), QPainterPath()
        rest.addRect(self._shown)
        rest.addRect(kept)
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            painter.drawImage(self._shown, self._image)
            painter.fillPath(rest, ink.faded("#000000", 0.6))
            painter.setPen(ink.pen(ink.GOLD, 2))
            painter.drawRect(kept.adjusted(1, 1, -1, -1))


class CropForm(Form):
    def __init__(self, parent: QWidget, image: QImage) -> None:
        super().__init__(parent, "Crop the portrait", "Use it")
        self._image, self.area = image, CropArea(image)
        self.zoom = zoom = QSlider(Qt.Orientation.Horizontal)
        zoom.setRange(100, _CLOSEST * 100)
        zoom.setSingleStep(10)
        zoom.valueChanged.connect(lambda percent: self.area.set_zoom(percent / 100))
        self.area.wheel_turned.connect(lambda notches: zoom.setValue(round(zoom.value() * 1.12**notches)))
        self.add("", label("Drag the square over the face.", "dim"))
        self.add("", self.area)
        self.add("Zoom", zoom)

    def portrait(self) -> bytes:
        """The square as a PNG, no larger than a token can use."""
        part = self._image.copy(self.area.square.toRect() & self._image.rect())
        if part.width() > _PORTRAIT:
            part = part.scaledToWidth(_PORTRAIT, Qt.TransformationMode.SmoothTransformation)
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        part.save(buffer, "PNG")  # type: ignore[call-overload]  # the stubs ask for bytes, which PySide refuses
        return bytes(buffer.data().data())
