"""The replay. It walks the real history while the board is locked, so every panel and screen follows."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QToolButton

from warboard.model import Event
from warboard.reports import whole_line
from warboard.timeline import Entry
from warboard.timeline.history import START
from warboard.ui.battle.board import Board
from warboard.ui.battle.history import snapshots
from warboard.ui.battle.history.turn_slider import TurnSlider
from warboard.ui.canvas.tool import Tool
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import Elided, button, choice, column, label, row

LOCKED = "This is a replay. Press Esc to go back to the battle, or choose “Play on from here”."
REPLAY_DOES = "Watch the battle again from the start. It changes nothing."
_TURN_SECONDS = 1.5
# Each pace's share of the full time; 0 is a turn at a time.
_PACES = (("Action by action", 1.0), ("Faster", 0.35), ("Turn by turn", 0.0))


def _is_a_march(entry: Entry[Event]) -> bool:
    return bool(entry.events) and all(event.kind == "move" for event in entry.events)


def _seconds(entry: Entry[Event], following: Entry[Event]) -> float:
    """Long enough to watch its march and read its rolls. An army's marches overlap."""
    if _is_a_march(entry) and _is_a_march(following):
        return 0.12
    rolls = sum(event.face > 0 for event in entry.events)
    return min(4, 1.1 + 0.3 * rolls) if rolls else 0.6 if entry.events else 0.1


class Replay(Tool):
    """The tool that is in hand during a replay."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.line: list[Entry[Event]] = []  # position N is the moment after the first N of these
        self._active = False
        self._timer = QTimer(board, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self._buttons: dict[str, tuple[QToolButton, str]] = {}
        self.timeline, self.caption, self.pace = TurnSlider(), Elided(), choice(_PACES)
        self.pace.setAccessibleName("Pace")
        self.pace.setToolTip("How fast the replay plays.")
        self.pace.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.timeline.valueChanged.connect(self._show)
        self.timeline.sliderPressed.connect(self.pause)
        self.strip = self._lay_out()

    def _lay_out(self) -> QFrame:
        steppers = (
            ("Previous turn (Page Up)", "skip-previous", lambda: self.by_turn(-1)),
            ("Previous action (Left)", "chevron-left", lambda: self.by_action(-1)),
            ("Play or pause (Enter)", "play", self.play_or_pause),
            ("Next action (Right)", "chevron-right", lambda: self.by_action(1)),
            ("Next turn (Page Down)", "skip-next", lambda: self.by_turn(1)),
        )
        controls = row(*(self._button(*stepper) for stepper in steppers), gap=0)
        stay = button(
            snapshots.PLAY_ON,
            lambda: snapshots.play_on_from(self.board, self.board.history.head),
            does=snapshots.PLAY_ON_DOES,
        )
        top = row(
            label("Replay", "heading"),
            self.caption,
            self.pace,
            stay,
            button("Close", self.toggle, does="Go back to where play stands."),
            gap=8,
        )
        top.setStretchFactor(self.caption, 1)
        strip = QFrame()
        strip.setLayout(layout := column(top, row(controls, self.timeline), gap=2))
        layout.setContentsMargins(6, 6, 6, 0)
        self.board.under_map.addWidget(strip)
        strip.hide()
        return strip

    def _button(self, name: str, icon: str, run: Callable[[], object]) -> QToolButton:
        made = QToolButton()
        made.setIconSize(QSize(22, 22))
        made.setToolTip(name)
        made.setAccessibleName(name)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.clicked.connect(lambda: run())
        self._buttons[icon] = made, f"mdi6.{icon}"
        return made

    # Entering and leaving

    def toggle(self) -> None:
        if self._active:
            self.board.use(self.board.default_tool)
        else:
            self.from_the_start()

    def from_the_start(self) -> None:
        if self.look_at(self.board.history.head):
            self.timeline.setValue(self.timeline.minimum())
            self.play_or_pause()

    def look_at(self, entry: int) -> bool:
        """Show a moment, on whichever line it lies, without leaving the present one."""
        board = self.board
        if not self._active:
            if board.locked:
                board.say(board.locked, at_cursor=False)
                return False
            board.use(self)
        self.pause()
        board.expect_work()
        board.history.go_to(entry)
        self._follow_line()
        return True

    def start(self) -> None:
        self._active, self.board.locked = True, LOCKED
        self.board.select(())
        self.board.document.browse()
        self.strip.show()

    def stop(self) -> None:
        self.pause()
        self._active, self.board.locked = False, ""
        self.strip.hide()
        self.board.canvas.stop_playing()
        self.board.document.stop_browsing()

    def _follow_line(self) -> None:
        history, timeline = self.board.history, self.timeline
        self.line = whole_line(history)
        positions = {START: 0} | {entry.id: index for index, entry in enumerate(self.line, 1)}
        timeline.mark_turns(self.line)
        timeline.snapshots = [positions[id_] for id_ in history.snapshots.values() if id_ in positions]
        # The set-up is left out: it shows units before they were hidden, and ground before its fog.
        first = next((position for position, turn in timeline.turns.items() if turn == 1), 0)
        timeline.blockSignals(True)
        timeline.setRange(min(first, positions[history.head]), len(self.line))
        timeline.setValue(positions[history.head])
        timeline.blockSignals(False)
        self._describe()

    # Moving

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def play_or_pause(self) -> None:
        if self.playing:
            self.pause()
            return
        if self.timeline.value() == self.timeline.maximum():
            self.timeline.setValue(self.timeline.minimum())
        self._timer.start(500)
        self._describe()

    def pause(self) -> None:
        self._timer.stop()
        self._describe()

    def by_action(self, count: int) -> None:
        self.pause()
        self.timeline.setValue(self.timeline.value() + count)

    def by_turn(self, direction: int) -> None:
        self.pause()
        self.timeline.setValue(self._turn_beside(direction))

    def _turn_beside(self, direction: int) -> int:
        timeline = self.timeline
        now = timeline.value()
        if direction > 0:
            return min((start for start in timeline.turns if start > now), default=timeline.maximum())
        return max((start for start in timeline.turns if start < now), default=timeline.minimum())

    def _advance(self) -> None:
        share, timeline = self.pace.currentData(), self.timeline
        timeline.setValue(timeline.value() + 1 if share else self._turn_beside(1))
        if timeline.value() < timeline.maximum():
            shown, following = self.line[timeline.value() - 1], self.line[timeline.value()]
            seconds = _seconds(shown, following) * share if share else _TURN_SECONDS
            self._timer.start(round(seconds * 1000))
        self._describe()

    def _show(self, position: int) -> None:
        board, entry = self.board, self.line[position - 1] if position else None
        following = entry is not None and entry.parent == board.history.head
        if not following:
            board.expect_work()
            board.canvas.stop_playing()
        board.history.go_to(entry.id if entry else START)
        if following:
            board.done.emit(entry)

    # As a tool

    def changed(self) -> None:
        self._describe()

    def _describe(self) -> None:
        if not self._active:
            return
        canvas, entry = self.board.canvas, self.board.history.undoable
        # An action's title may name a hidden unit.
        title = f" · {entry.title}" if entry and not self.board.players_watching else ""
        self.caption.setText(canvas.view.status + title)
        for name, (made, icon) in self._buttons.items():
            made.setIcon(theme.icon("mdi6.pause" if name == "play" and self.playing else icon))

    def hint(self) -> str:
        return (
            "Replay: Enter plays or pauses, ← → go by an action, Page Up and Down by a turn. Esc goes back."
        )

    def key(self, event: QKeyEvent) -> bool:
        keys: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Left: lambda: self.by_action(-1),
            Qt.Key.Key_Right: lambda: self.by_action(1),
            Qt.Key.Key_PageUp: lambda: self.by_turn(-1),
            Qt.Key.Key_PageDown: lambda: self.by_turn(1),
            Qt.Key.Key_Return: self.play_or_pause,
            Qt.Key.Key_Enter: self.play_or_pause,
        }
        if run := keys.get(event.key()):
            run()
        return run is not None
