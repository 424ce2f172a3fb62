"""The panels beside the map, each built when it is first shown."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QSizePolicy, QStackedWidget, QTabBar, QWidget

from warboard.render import ink
from warboard.render.glyphs import paint_glyph
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import column


@dataclass(slots=True)
class _Panel:
    name: str
    icon: str
    build: Callable[[], QWidget]
    tall: bool
    widget: QWidget | None = None


class _Tabs(QTabBar):
    """Each name small under its icon, since side by side they would not fit."""

    def __init__(self, panels: list[_Panel]) -> None:
        super().__init__(drawBase=False, usesScrollButtons=False)
        self._panels = panels

    def tabSizeHint(self, index: int) -> QSize:
        return QSize(max(36, round(ink.text_width(self.tabText(index), ink.font(10))) + 4), 40)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.tabSizeHint(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme.current
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            for index, panel in enumerate(self._panels):
                box, open_ = QRectF(self.tabRect(index)), index == self.currentIndex()
                colour = (look.highlight if self.hasFocus() else look.text) if open_ else look.dim
                paint_glyph(painter, panel.icon, QRectF(box.center().x() - 9, 3, 18, 18), colour)
                ink.write(painter, box.adjusted(-2, 22, 2, -3), panel.name, ink.font(10), colour, ink.CENTRED)
                painter.fillRect(box.adjusted(0, 38, 0, 0), QColor(look.accent if open_ else look.button))


class Sidebar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumWidth(300)
        self._panels: list[_Panel] = []
        self.tabs = _Tabs(self._panels)
        self.tabs.setAccessibleName("Panels")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.currentChanged.connect(self._show)
        self.head = column()  # above the tabs, always shown
        self.card = QWidget()  # under the tabs, and hidden by a tall panel
        self.card_box = column()
        self.card.setLayout(self.card_box)
        self._stack = QStackedWidget()
        self._layout = layout = column(self.head, self.tabs, self.card, self._stack, gap=8)
        layout.setContentsMargins(4, 2, 8, 0)
        layout.setStretchFactor(self._stack, 1)
        self.setLayout(layout)

    def add(self, name: str, icon: str, build: Callable[[], QWidget], tall: bool) -> None:
        self._panels.append(_Panel(name, icon, build, tall))
        self.tabs.addTab(name)

    @property
    def current(self) -> str:
        return self._panels[self.tabs.currentIndex()].name if self._panels else ""

    def open(self, name: str) -> QWidget:
        self.tabs.setCurrentIndex([panel.name for panel in self._panels].index(name))
        widget = self._stack.currentWidget()
        assert widget is not None
        return widget

    def _show(self, index: int) -> None:
        panel = self._panels[index]
        if panel.widget is None:
            panel.widget = panel.build()
            self._stack.addWidget(panel.widget)
        self._stack.setCurrentWidget(panel.widget)
        self.card.setVisible(not panel.tall)
        # A stack is as tall as its tallest page, and with the card above it that would stretch the window.
        policy = QSizePolicy.Policy.Preferred if panel.tall else QSizePolicy.Policy.Ignored
        self._stack.setSizePolicy(QSizePolicy.Policy.Preferred, policy)
        # Over a list that selects units, the card would push the rows from under the mouse.
        self._layout.removeWidget(self.card)
        self._layout.insertWidget(2 + isinstance(panel.widget, QAbstractItemView), self.card)
