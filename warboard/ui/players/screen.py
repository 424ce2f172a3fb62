"""The players' window."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from warboard.ui.canvas.surface import Surface
from warboard.ui.players.bands import Foot, Head
from warboard.ui.players.finale import Finale

HEAD, FOOT, TEXT = 0.075, 0.125, 0.024  # shares of the screen's height


class Curtain(QWidget):
    """Black, or a frozen picture."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.picture: QPixmap | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor("#000000"))
            if self.picture:
                painter.drawPixmap(self.rect(), self.picture)


class Screen(QWidget):
    closed = Signal()
    resized = Signal()

    def __init__(self) -> None:
        # With no parent, it is neither minimised with the GM's window nor kept on top of it.
        # It never takes the keyboard, so the GM's keys keep working.
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setWindowTitle("warboard: the players’ view")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(480, 320)
        self.head, self.foot, self.curtain = Head(), Foot(), Curtain(self)
        self.head.setParent(self)
        self.foot.setParent(self)
        self.finale = Finale()
        self.finale.setParent(self)
        self.finale.hide()
        self.surface: Surface | None = None

    def hold(self, surface: Surface | None) -> None:
        if self.surface:
            self.surface.hide()
            self.surface.deleteLater()
        self.surface = surface
        if surface:
            surface.setParent(self)
            surface.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            surface.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._lay_out()
            surface.lower()
            surface.show()

    def _lay_out(self) -> None:
        width, height = self.width(), self.height()
        top, bottom = round(height * HEAD), height - round(height * FOOT)
        self.head.setGeometry(0, 0, width, top)
        self.foot.setGeometry(0, bottom, width, height - bottom)
        self.finale.setGeometry(0, top, width, bottom - top)
        self.curtain.setGeometry(self.rect())
        self.curtain.raise_()
        if self.surface:
            self.surface.setGeometry(0, top, width, bottom - top)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        self.resized.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
