"""The card in which words wait for the GM to read them aloud. It lies beside the map that they tell of."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from warboard.render import ink
from warboard.rules.commands.script import ReadAloud
from warboard.ui.battle.board import Board
from warboard.ui.widgets.common import button, column, label, row, tip
from warboard.ui.widgets.floating import Strip

_WIDEST, _MARGINS = 520, 40  # pixels


class ReadAloudCard(Strip):
    def __init__(self, board: Board) -> None:
        super().__init__(board.sidebar, foot=True)
        self._board = board
        self.setAccessibleName("Words to read aloud")
        self.setStyleSheet("ReadAloudCard { border: 2px solid palette(highlight); }")
        self.heading, self.words = label(role="highlight"), QPlainTextEdit(readOnly=True)
        self.words.setFont(ink.font(17, serif=True))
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
        self.box.addLayout(column(self.heading, self.words, row(None, self._show, done), margin=5, gap=4))
        for signal in (board.opened, board.changed, board.audience_changed):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        board = self._board
        unread = board.battle.header.unread if board.is_open and not board.locked else ()
        self.float_over(board.canvas if board.players_watching else board.sidebar)
        self.setVisible(bool(unread))
        if not unread:
            return
        if self.words.toPlainText() != unread[0]:
            self.words.setPlainText(unread[0])
        self.heading.setText("Read aloud" + f" · {len(unread) - 1} more to come" * (len(unread) > 1))
        self._show.setVisible(board.battle.header.on_wall != unread[0] and not board.players_watching)
        self.place()
        self.raise_()

    def place(self) -> None:
        """A speech that would fill more than half of the room scrolls."""
        width, text = min(_WIDEST, self._over.width() - _MARGINS), self.words.toPlainText()
        box = self.words.fontMetrics().boundingRect(0, 0, width - 24, 0, Qt.TextFlag.TextWordWrap, text)
        self.words.setFixedSize(max(0, width), min(self._over.height() // 2, box.height() + 22))
        super().place()
