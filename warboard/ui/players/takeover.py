"""With one screen, a page itself becomes the players' view, and can still be played."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QBoxLayout, QMainWindow, QPushButton, QWidget

from warboard.ui.battle.board import Board
from warboard.ui.players.ability_bar import AbilityBar
from warboard.ui.players.wall import COLUMN, FOOT, HEAD, TALL_FOOT, Wall
from warboard.ui.shell.page import AnyPage
from warboard.ui.widgets.common import button, row

_CARD = 0.44  # of the width of the band under the map


class Takeover(QObject, Wall):
    """Hides the GM's panels and puts the wall's parts round the map, until `end`."""

    def __init__(self, window: QMainWindow, page: AnyPage, leave: Callable[[], None]) -> None:
        super().__init__()
        self._window, self._state, self._canvas = window, window.windowState(), page.canvas
        height = window.screen().size().height()
        self.head.setFixedHeight(round(height * HEAD))
        self.foot.setFixedHeight(round(height * (TALL_FOOT if isinstance(page, Board) else FOOT) * 0.85))
        self.stakes.setFixedWidth(round(window.screen().size().width() * COLUMN * 0.88))
        self._page = page
        self._buttons = buttons = [
            button("GM’s view", leave, does="Go back to your own view, with its secrets.")
        ]
        self._end: QPushButton | None = None
        if end := page.end_turn:
            self._end = button(_end_words(page), end.trigger, primary=True, does="Move the game on.")
            buttons.insert(0, self._end)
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
        page.splitter.addWidget(self.stakes)
        # The GM must be able to see and click all of the map, so the card lies in the band under it.
        self.card.setParent(self.foot)
        self.banner.setParent(page.canvas)
        for watched in (page.canvas, self.foot):
            watched.installEventFilter(self)
        self._added = list(self.parts)
        if isinstance(page, Board):
            self._added.append(digits := AbilityBar(page))
            layout.insertWidget(layout.count() - 1, digits)
        self.head.ensurePolished()
        self.lay_out()
        window.setWindowState(self._state | Qt.WindowState.WindowFullScreen)

    def lay_out(self) -> None:
        self.banner.setGeometry(self._canvas.rect())
        across = round(self.foot.width() * _CARD)
        self.card.setGeometry(self.foot.rect().adjusted(self.foot.width() - across, 2, -4, -2))
        if (reserved := across if self.card.value else 0) != self.foot.reserved:
            self.foot.reserved = reserved
            self.foot.update()
        if self._end:
            self._end.setText(_end_words(self._page))
        self.head.reserved = sum(each.sizeHint().width() + 8 for each in self._buttons)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.lay_out()
        return False

    def end(self) -> None:
        for watched in (self._canvas, self.foot):
            watched.removeEventFilter(self)
        for widget in self._added:
            widget.hide()
            widget.deleteLater()
        for widget in self._hidden:
            widget.show()
        self._window.setWindowState(self._state)


def _end_words(page: AnyPage) -> str:
    """What the button that moves the game on will do."""
    if not isinstance(page, Board):
        return page.end_turn.iconText() if page.end_turn else ""
    return "Begin" if page.setting_up else "Play on" if page.battle.header.over else "End turn"
