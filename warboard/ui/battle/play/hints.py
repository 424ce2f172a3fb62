"""A few hints over a GM's first battle. Each goes when it has been done, and never comes back."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from warboard.document import settings
from warboard.model import Event
from warboard.timeline import Entry
from warboard.ui.battle.board import Board
from warboard.ui.widgets.common import button, label, row
from warboard.ui.widgets.floating import Strip
from warboard.ui.widgets.keys import CTRL

# The kind of event that shows each hint to have been understood.
HINTS = {
    "move": "Units with a gold dot can act. Drag one, or drag a box round several and march them together.",
    "attack": f"Select a unit and point at an enemy for the odds. One click attacks; {CTRL}+Z undoes it.",
    "acts": "Shoot and Fight, top right, give every unit its best attack. Then end the side’s turn.",
    "cast": "Select a caster and pick a spell on its card. Right-click a unit to overrule; F1 is help.",
}


class Hints(QObject):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.board = board
        self.strip = Strip(board.canvas, foot=True)
        self._left: list[str] = []
        self._words, hint = label(wrap=True), QWidget()
        self._words.setFixedWidth(340)
        enough = button("No hints", lambda: self._drop(self._left))
        hint.setLayout(row(label("Hint", "highlight"), self._words, enough, margin=3, gap=12))
        self.strip.hold(hint)
        self.strip.hide()
        board.opened.connect(self._start)
        board.mode_changed.connect(self._show)
        board.tool_changed.connect(self._show)
        board.changed.connect(self._show)
        board.done.connect(self._learn)
        board.audience_changed.connect(self._show)

    def _start(self) -> None:
        learnt = settings.get("hints", list[str]())
        self._left = [kind for kind in HINTS if kind not in learnt]
        self._show()

    def _learn(self, entry: Entry[Event]) -> None:
        if self.board.locked:
            return
        kinds = (
            {event.kind for event in entry.events}
            if not any(e.kind == "initiative" for e in entry.events)
            else set()
        )
        self._drop([kind for kind in self._left if kind in kinds])

    def _drop(self, kinds: list[str]) -> None:
        if kinds:
            self._left = [kind for kind in self._left if kind not in kinds]
            settings.put("hints", [kind for kind in HINTS if kind not in self._left])
            self._show()

    def _show(self) -> None:
        board = self.board
        playing = board.is_open and not board.setting_up and board.tool is board.default_tool
        covered = board.locked or board.players_watching or (playing and board.battle.header.over)
        wanted = self._left and playing and not (covered or board.battle.header.unread)
        self._words.setText(HINTS[self._left[0]] if self._left else "")
        self.strip.setVisible(bool(wanted))
