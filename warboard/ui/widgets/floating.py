"""What floats over the map: a tool's settings, and a message that fades."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from warboard.ui.widgets.common import clear, label, row

_TOP = 28  # clear of the squares' labels


class Strip(QFrame):
    """A frame that stays centred at the top or the foot of its parent."""

    def __init__(self, parent: QWidget, foot: bool = False) -> None:
        super().__init__(parent)
        self.setProperty("role", "float")
        self.setCursor(Qt.CursorShape.ArrowCursor)
        # Or a click on the frame would fall through to the map's tool.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._over, self._foot = parent, foot
        self.box = row(margin=6)
        self.setLayout(self.box)
        parent.installEventFilter(self)
        self.hide()

    def float_over(self, parent: QWidget) -> None:
        if parent is not self._over:
            self._over.removeEventFilter(self)
            self._over = parent
            self.setParent(parent)
            parent.installEventFilter(self)

    def hold(self, widget: QWidget | None) -> None:
        """Show a widget in place of the last, which is deleted; with None, nothing."""
        clear(self.box)
        if widget:
            self.box.addWidget(widget)
            widget.show()
            self.place()
        self.setVisible(widget is not None)

    def place(self) -> None:
        width = min(self.sizeHint().width(), self._over.width() - 16)
        self.resize(
            width, self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        )
        top = self._over.height() - self.height() - 14 if self._foot else _TOP
        self.move((self._over.width() - self.width()) // 2, top)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.place()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.place()
        return False


class Toast(QFrame):
    """A sentence beside the cursor, or at the top of the map, for as long as it takes to read."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "float")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._over = parent
        self.words = label(wrap=True)
        self.setLayout(row(self.words, margin=9))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, near: QPoint | None = None) -> None:
        self.words.setText(text)
        room = self._over.rect().adjusted(8, 8, -8, -8)
        width = min(self.words.fontMetrics().horizontalAdvance(text) + 26, 460, room.width())
        self.resize(width, self.heightForWidth(width))
        x, y = (near.x(), near.y() - self.height() - 34) if near else (room.center().x(), 84)
        self.move(max(room.left(), min(x - width // 2, room.right() - width)), max(room.top(), y))
        self.show()
        self.raise_()
        self._timer.start(2200 + 45 * len(text))
