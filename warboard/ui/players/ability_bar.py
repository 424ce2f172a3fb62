"""With one screen there is no unit card, so a row of buttons says which digit is which attack or spell."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from warboard.ui.battle.board import Board
from warboard.ui.battle.play.abilities import abilities, choose, is_chosen
from warboard.ui.widgets.common import button, clear, row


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
        for signal in (board.selection_changed, board.changed, board.tool_changed):
            signal.connect(self._outdate)
        self._outdate()

    def _outdate(self) -> None:
        self._soon.start()

    def _fill(self) -> None:
        board = self._board
        clear(self._row)
        if board.selection != self._asked_for:
            self._asked_for = ()
        if not board.is_open or len(board.selection) != 1 or board.setting_up:
            return
        unit = board.selected[0]
        self._row.addStretch(1)
        if self._asked_for or board.knows.ratings(unit.side):
            for index, ability in enumerate(abilities(board.battle, unit)):
                digit = f"{index + 1}  " * (index < 9)
                made = self._add(button(digit + ability.name, partial(self._choose, index)))
                made.setCheckable(True)
                made.setChecked(is_chosen(board, ability))
        else:
            self._add(button("Show everyone its attacks and spells", self._open))
        self._row.addStretch(1)

    def _add(self, made: QPushButton) -> QPushButton:
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._row.addWidget(made)
        return made

    def _choose(self, index: int) -> None:
        choose(self._board, index)
        self._outdate()

    def _open(self) -> None:
        self._asked_for = self._board.selection
        self._outdate()
