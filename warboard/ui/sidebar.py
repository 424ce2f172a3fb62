"""The panels beside the map, each built when it is first shown."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from warboard.render.glyphs import glyph_icon
from warboard.ui import theme
from warboard.ui.widgets import caption, column, tip


@dataclass(slots=True)
class _Panel:
    name: str
    icon: str
    build: Callable[[], QWidget]
    tall: bool
    widget: QWidget | None = None


class Sidebar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumWidth(300)
        self._panels: list[_Panel] = []
        self.tabs = QTabBar(drawBase=False, usesScrollButtons=False, iconSize=QSize(18, 18))
        self.tabs.setAccessibleName("Panels")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.currentChanged.connect(self._show)
        self.head = column()  # above the tabs, always shown
        self.card = QWidget()  # under the tabs, and hidden by a tall panel
        self.card_box = column()
        self.card.setLayout(self.card_box)
        self._stack = QStackedWidget()
        layout = column(self.head, self.tabs, self.card, self._stack, gap=8)
        layout.setContentsMargins(4, 2, 8, 0)
        layout.setStretchFactor(self._stack, 1)
        self.setLayout(layout)

    def add(self, name: str, icon: str, build: Callable[[], QWidget], tall: bool) -> None:
        self._panels.append(_Panel(name, icon, build, tall))
        index = self.tabs.addTab("")
        self.tabs.setTabToolTip(index, tip(name))
        self.tabs.setAccessibleTabName(index, name)
        self.paint_icons()

    def paint_icons(self) -> None:
        for index, panel in enumerate(self._panels):
            self.tabs.setTabIcon(index, glyph_icon(panel.icon, theme.current.text))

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
        # There is room for only the open panel's name.
        for each, other in enumerate(self._panels):
            self.tabs.setTabText(each, caption(other.name) if other is panel else "")
