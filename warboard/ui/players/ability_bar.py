"""With one screen there is no unit card, so a row of buttons says which digit is which attack or spell."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from warboard.model import Unit
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.abilities import Ability, abilities, choose, is_chosen
from warboard.ui.battle.play.choices import choices
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import button, caption, clear, label, row, tip

_MORE_WIDTH, _PADDING = 90, 32  # pixels: for the menu's button, and round a button's text


class AbilityBar(QWidget):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self._asked_for: tuple[str, ...] = ()  # the selection whose secret list the GM has opened
        self._row = row(margin=3)
        self.setLayout(self._row)
        # The map must not change size with the selection.
        self.setFixedHeight(38)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._fill)
        for signal in (board.selection_changed, board.changed, board.tool_changed, board.mode_changed):
            signal.connect(self._outdate)
        self._outdate()

    def _outdate(self) -> None:
        self._soon.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._outdate()

    def _fill(self) -> None:
        board = self._board
        clear(self._row)
        if board.selection != self._asked_for:
            self._asked_for = ()
        if not board.is_open:
            return
        self._row.addStretch(1)
        if board.setting_up:
            self._row.addWidget(label("Attacks and spells are listed here once play begins.", "dim"))
        elif len(board.selection) != 1:
            self._row.addWidget(label("Select one unit to see what it can do.", "dim"))
        elif self._asked_for or board.knows.ratings(board.selected[0].side):
            self._offer(board.selected[0])
        else:
            self._add(
                button(
                    "Show everyone its attacks and spells",
                    self._open,
                    does="List them here, although the players are watching.",
                )
            )
        self._row.addStretch(1)

    def _offer(self, unit: Unit) -> None:
        """Whatever the screen has no room for goes in a menu."""
        board, room = self._board, self.width() - _MORE_WIDTH
        for choice in choices(board, unit):
            made = self._add(button(choice.text, choice.run, primary=True))
            made.setToolTip(tip(choice.does))
            room -= made.sizeHint().width() + self._row.spacing()
        rows = list(enumerate(abilities(board.knows, unit) if unit.fate == "fighting" else ()))
        menu = None
        for index, ability in sorted(rows, key=lambda row: not row[1].key):
            text = f"{ability.key}  {ability.name}".strip() + f" ×{ability.left}" * (ability.left is not None)
            room -= self.fontMetrics().horizontalAdvance(text) + _PADDING
            if room >= 0:
                self._add_ability(text, index, ability)
                continue
            if menu is None:
                more = self._add(button("More", lambda: None, does="List the rest of what it can do."))
                more.setMenu(menu := QMenu(more, toolTipsVisible=True))
            menu.addAction(caption(text), partial(self._choose, index)).setToolTip(tip(ability.in_full))

    def _add_ability(self, text: str, index: int, ability: Ability) -> None:
        made = self._add(button(text, partial(self._choose, index)))
        made.setCheckable(True)
        made.setChecked(is_chosen(self._board, ability))
        made.setToolTip(tip(ability.in_full))
        if ability.why_not:
            made.setStyleSheet(f"QPushButton:!checked {{ color: {theme.current.dim}; }}")

    def _add(self, made: QPushButton) -> QPushButton:
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._row.addWidget(made)
        made.show()  # or the bar would be blank for a frame
        return made

    def _choose(self, index: int) -> None:
        choose(self._board, index)
        self._outdate()

    def _open(self) -> None:
        self._asked_for = self._board.selection
        self._outdate()
