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
from warboard.ui.players.finale import Finale
from warboard.ui.players.wall import COLUMN, FOOT, HEAD, TALL_FOOT, Wall

_CARD = 0.245  # of the screen's width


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


class Screen(QWidget, Wall):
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
        self.finale, self.curtain = Finale(), Curtain(self)
        for part in (*self.parts, self.finale):
            part.setParent(self)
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
            self.lay_out()
            surface.lower()
            surface.show()

    def lay_out(self) -> None:
        width, height = self.width(), self.height()
        top, bottom = round(height * HEAD), height - round(height * (TALL_FOOT if self.story else FOOT))
        right = width if self.stakes.isHidden() else width - round(width * COLUMN)
        self.head.setGeometry(0, 0, width, top)
        self.foot.setGeometry(0, bottom, right, height - bottom)
        self.stakes.setGeometry(right, top, width - right, height - top)
        self.banner.setGeometry(0, top, right, bottom - top)
        self.finale.setGeometry(0, top, width, height - top)
        self.curtain.setGeometry(self.rect())
        self.curtain.raise_()
        if self.surface:
            self.surface.setGeometry(self.banner.geometry())
            gap, across = round(self.surface.margins[0] * 1.2), round(width * _CARD)
            self.card.setGeometry(
                gap, top + gap, across, min(self.card.height_for(across), bottom - top - gap - 6)
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out()
        self.resized.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
