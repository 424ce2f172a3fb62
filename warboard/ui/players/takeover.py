"""With one screen, a page itself becomes the players' view, and can still be played."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QMainWindow, QPushButton, QWidget

from warboard.ui.battle.board import Board
from warboard.ui.players.ability_bar import AbilityBar
from warboard.ui.players.bands import Foot, Head
from warboard.ui.players.screen import FOOT, HEAD
from warboard.ui.shell.page import AnyPage
from warboard.ui.widgets.common import button, row


class Takeover:
    """Hides the GM's panels and puts the bands round the map, until `end`."""

    def __init__(self, window: QMainWindow, page: AnyPage, leave: Callable[[], None]) -> None:
        self._window, self._state = window, window.windowState()
        height = window.screen().size().height()
        self.head, self.foot = Head(), Foot()
        self.head.setFixedHeight(round(height * HEAD))
        self.foot.setFixedHeight(round(height * FOOT * 0.85))
        buttons: list[QPushButton] = [button("GM’s view", leave)]
        if end := page.end_turn:
            text = "End turn" if isinstance(page, Board) else end.iconText()
            buttons.insert(0, button(text, end.trigger, primary=True))
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.head.setLayout(row(None, *buttons, margin=8))
        # Whatever lists units, entries or plans is for the GM alone.
        private: list[QWidget] = [window.menuBar(), page.bar, page.rail, page.sidebar, page.saved]
        self._hidden = [widget for widget in private if widget.isVisible()]
        for widget in self._hidden:
            widget.hide()
        layout = page.layout()
        assert isinstance(layout, QBoxLayout)
        layout.insertWidget(0, self.head)
        layout.insertWidget(layout.count() - 1, self.foot)
        self._added: list[QWidget] = [self.head, self.foot]
        if isinstance(page, Board):
            self._added.append(digits := AbilityBar(page))
            layout.insertWidget(layout.count() - 1, digits)
        self.head.ensurePolished()
        self.head.reserved = sum(each.sizeHint().width() + 8 for each in buttons)
        window.setWindowState(self._state | Qt.WindowState.WindowFullScreen)

    def end(self) -> None:
        for widget in self._added:
            widget.hide()
            widget.deleteLater()
        for widget in self._hidden:
            widget.show()
        self._window.setWindowState(self._state)
