"""The card in which words wait for the GM to read them aloud."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from warboard.render import ink
from warboard.rules.commands.script import ReadAloud
from warboard.ui.battle.board import Board
from warboard.ui.widgets.common import button, column, label, row, tip
from warboard.ui.widgets.floating import Strip

_WIDTH, _TALLEST = 520, 220  # pixels; a longer speech scrolls


class ReadAloudCard(Strip):
    def __init__(self, board: Board) -> None:
        super().__init__(board.canvas, foot=True)
        self._board = board
        self.setAccessibleName("Words to read aloud")
        self.heading, self.words = label(role="highlight"), QPlainTextEdit(readOnly=True)
        self.words.setFont(ink.font(18, serif=True))
        self.words.setStyleSheet("QPlainTextEdit { background: transparent; border: none; }")
        self.words.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._show = button(
            "Show the players",
            lambda: board.do(ReadAloud(show=True)),
            does="Put these words on the players’ screen.",
        )
        done = button("Done", lambda: board.do(ReadAloud()), primary=True)
        self._show.setToolTip(tip("Put these words on the players’ screen."))
        done.setToolTip(tip("They have been read: go on with the battle."))
        for each in (self._show, done):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.box.addLayout(column(self.words, row(self.heading, None, self._show, done), margin=5, gap=4))
        for signal in (board.opened, board.changed, board.audience_changed):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        board = self._board
        unread = board.battle.header.unread if board.is_open and not board.locked else ()
        self.setVisible(bool(unread))
        if not unread:
            return
        if self.words.toPlainText() != unread[0]:
            self.words.setPlainText(unread[0])
        box = self.words.fontMetrics().boundingRect(0, 0, _WIDTH - 30, 0, Qt.TextFlag.TextWordWrap, unread[0])
        self.words.setFixedSize(_WIDTH, min(_TALLEST, box.height() + 16))
        self.heading.setText("Read aloud" + f" · {len(unread) - 1} more to come" * (len(unread) > 1))
        self._show.setVisible(board.battle.header.on_wall != unread[0] and not board.players_watching)
        self.place()
        self.raise_()
