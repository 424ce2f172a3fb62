"""The strip of triggers that have yet to fire, each with buttons to fire, delay or skip it."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QWidget

from warboard.model.wording import capitalised
from warboard.rules.commands.script import DelayTrigger, FireTrigger, SkipTrigger
from warboard.rules.script.triggers import coming, due_turn, trigger_in_words
from warboard.rules.script.vocabulary import when_in_words
from warboard.ui.battle.board import Board
from warboard.ui.battle.sentences.gaps import MenuButton, icon_button, offer
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import Elided, caption, clear, label, row, tip

_HANDS = (
    ("play", "Fire now", FireTrigger),
    ("clock-plus-outline", "Delay a turn", DelayTrigger),
    ("close", "Skip", SkipTrigger),
)
_ROOM = 215  # pixels for each


class _Due(NamedTuple):
    id: str
    title: str
    sentence: str
    soon: bool


class ComingStrip(QWidget):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self._shown: object = None
        self._box = row(gap=4)
        self._box.setContentsMargins(6, 3, 4, 0)
        self.setLayout(self._box)
        self.setAccessibleName("What is coming")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for signal in (board.opened, board.changed, board.audience_changed):
            signal.connect(self.refresh)
        self.hide()

    def _due(self, first: int, last: int | None) -> list[_Due]:
        battle, found = self._board.battle, []
        for trigger in coming(battle)[first:last]:
            turn = due_turn(battle, trigger)
            name = trigger.name or capitalised(when_in_words(battle, trigger.when))
            soon = turn is not None and turn <= battle.header.turn + 1
            found.append(
                _Due(
                    trigger.id,
                    f"Turn {turn}: {name}" if turn else name,
                    trigger_in_words(battle, trigger),
                    soon,
                )
            )
        return found

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        board, fit = self._board, max(1, (self.width() - 130) // _ROOM)
        playing = board.is_open and board.battle.header.turn and not board.battle.header.over
        due = self._due(0, fit) if playing and not (board.players_watching or board.locked) else []
        more = len(coming(board.battle)) - fit if due else 0
        if (due, more, theme.current) == self._shown:
            return
        self._shown = (due, more, theme.current)
        clear(self._box)
        self._box.addWidget(label("Coming", "dim"))
        for each in due:
            self._box.addWidget(self._chip(each))
        if more > 0:
            self._box.addWidget(MenuButton(f"{more} more", partial(self._offer_rest, fit)))
        self._box.addStretch(1)
        self.setVisible(bool(due))

    def _chip(self, due: _Due) -> QFrame:
        chip, title = QFrame(), Elided(due.title, "highlight" if due.soon else "")
        chip.setProperty("role", "well")
        title.setToolTip(tip(due.sentence))
        chip.setLayout(line := row(title, gap=0))
        line.setContentsMargins(7, 1, 2, 1)
        line.addSpacing(4)
        for icon, text, command in _HANDS:
            line.addWidget(made := icon_button(icon, text, partial(self._board.do, command(due.id))))
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return chip

    def _offer_rest(self, first: int, menu: QMenu) -> None:
        for due in self._due(first, None):
            hands = menu.addMenu(caption(due.title))
            for _, text, command in _HANDS:
                offer(hands, text, partial(self._board.do, command(due.id)))
