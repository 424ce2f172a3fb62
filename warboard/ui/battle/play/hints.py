"""A few hints over a GM's first battle. Each goes when it has been done, and never comes back."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from warboard.document import settings
from warboard.model import Battle, Event
from warboard.timeline import Entry
from warboard.ui.battle.board import Board
from warboard.ui.widgets.common import button, label, row
from warboard.ui.widgets.floating import Strip
from warboard.ui.widgets.keys import CTRL

# Most are named by the kind of event that shows them to have been understood.
HINTS = {
    "move": "Units with a gold dot can act. Drag one, or drag a box round several and march them together.",
    "attack": f"Select a unit and point at an enemy for the odds. One click attacks; {CTRL}+Z undoes it.",
    "acts": "Shoot and Fight, top right, give every unit its best attack. Then end the side’s turn.",
    "cast": "Select a caster and pick a spell on its card. Right-click a unit to overrule; F1 is help.",
    "begin": "Read your notes in the Story tab. F5 shows the players their briefing. Then begin the battle.",
    "turn": "When everyone has had a go, press the gold button. F7 plays the troops that no player leads.",
    "auto": "Now the enemy. Press F7 and the board plays them, or move them yourself.",
    "exploit": "Select a hero, and pick an exploit or a spell on its card. Point at one to read it.",
    "deed": "For a player’s own idea, select the hero and press 0. Pick a deed, and type the skill check.",
    "objective": "The goals are under the map. When time runs out, the side with the higher score wins.",
}
_BATTLE = ("move", "attack", "acts", "cast")
_LESSONS = (("move", "turn"), ("attack",), ("exploit",), ("deed",), ("objective",))  # by turn


def _players_act(battle: Battle) -> bool:
    return any(side.players for side in battle.sides.values() if side.id == battle.header.acting)


def _course(battle: Battle, *, setting_up: bool) -> tuple[str, ...]:
    """The hints that suit the moment, the most pressing first. An adventure brings in one thing a turn."""
    header = battle.header
    if setting_up or not header.acting:
        return ("begin",) if header.minutes and not header.turn else ()
    if not header.minutes:
        return _BATTLE
    if not _players_act(battle):
        return ("auto",)
    return _LESSONS[header.turn - 1] if header.turn <= len(_LESSONS) else ()


class Hints(QObject):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.board = board
        self.strip = Strip(board.canvas, foot=True)
        self._left: list[str] = []
        self._words, hint = label(wrap=True), QWidget()
        self._words.setFixedWidth(340)
        enough = button("No hints", lambda: self._drop(self._left), does="Stop showing these hints.")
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
        battle, kinds = self.board.battle, {event.kind for event in entry.events}
        if self.board.locked or ("initiative" in kinds and not battle.header.minutes):
            return
        if battle.header.minutes and "acts" in kinds:
            # What the rules do between sides, such as moving civilians, teaches nothing.
            if any(change[2:4] == ("turn", 0) for change in entry.changes):
                kinds = {"begin"}
            else:
                kinds = {"auto" if _players_act(battle) else "turn"}
        self._drop([kind for kind in self._left if kind in kinds])

    def _drop(self, kinds: list[str]) -> None:
        if kinds:
            self._left = [kind for kind in self._left if kind not in kinds]
            settings.put("hints", [kind for kind in HINTS if kind not in self._left])
            self._show()

    def _show(self) -> None:
        board = self.board
        playing = board.is_open and board.tool is board.default_tool
        covered = board.locked or board.players_watching or (playing and board.battle.header.over)
        course = _course(board.battle, setting_up=board.setting_up) if playing else ()
        due = [kind for kind in course if kind in self._left]
        wanted = due and not (covered or board.battle.header.unread)
        self._words.setText(HINTS[due[0]] if due else "")
        self.strip.setVisible(bool(wanted))
