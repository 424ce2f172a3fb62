"""One run of a forecast as a replay, in a window of its own so that the open battle is left alone."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QWidget

from warboard.rules.game import Game
from warboard.timeline.history import START
from warboard.ui.battle.history.turn_slider import TurnSlider
from warboard.ui.canvas.battle import Canvas
from warboard.ui.widgets.common import Elided, button, choice, column, row, tip

_PACES = (("Brisk", 0.3), ("Action by action", 1.0), ("Fast", 0.08))


class RunViewer(QDialog):
    def __init__(self, parent: QWidget, title: str, game: Game, keep: Callable[[Game], bool]) -> None:
        """`keep` puts the run on the board, and says whether it did."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.game, self.line, self._keep = game, game.history.line(), keep
        game.history.go_to(START)
        self.canvas, self.timeline, self.status, self.words = (
            Canvas(),
            TurnSlider(),
            Elided(),
            Elided(role="dim"),
        )
        self.canvas.show_battle(game.battle)
        self.timeline.setRange(0, len(self.line))
        self.timeline.mark_turns(self.line)
        self.timeline.valueChanged.connect(self._show)
        self.timeline.sliderPressed.connect(lambda: self._set_playing(False))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self.toggle = button(
            "Pause",
            lambda: self._set_playing(not self._timer.isActive()),
            primary=True,
            does="Pause this run, or let it go on.",
        )
        self.toggle.setMinimumWidth(80)
        self.pace = choice(_PACES)
        self.pace.setAccessibleName("Pace")
        take = button(
            "Open on the board",
            self._open_on_board,
            does="Open this run as a battle of its own, with its history.",
        )
        take.setToolTip(tip("In place of the open battle, with its log: to study, export or play on from."))
        captions = row(self.status, self.words, gap=16)
        captions.setStretchFactor(self.words, 1)
        controls = row(self.toggle, self.timeline, self.pace, take, button("Close", self.close))
        self.setLayout(layout := column(self.canvas, captions, controls, margin=8))
        layout.setStretchFactor(self.canvas, 1)
        self.resize(parent.window().size() * 0.86)
        self.canvas.fit()
        self._show(0)
        self._set_playing(True)

    def _set_playing(self, playing: bool) -> None:
        self._timer.stop()
        self.toggle.setText("Pause" if playing else "Play")
        if playing:
            if self.timeline.value() == self.timeline.maximum():
                self.timeline.setValue(0)
            self._timer.start(500)

    def _advance(self) -> None:
        self.timeline.setValue(position := self.timeline.value() + 1)
        if position >= len(self.line):
            self._set_playing(False)
        else:
            rolled = any(event.face for event in self.line[position - 1].events)
            self._timer.start(round((1100 if rolled else 450) * self.pace.currentData()))

    def _show(self, position: int) -> None:
        history, entry = self.game.history, self.line[position - 1] if position else None
        target = entry.id if entry else START
        back, forward = history.route(history.head, target)
        history.go_to(target)
        self.canvas.refresh(back + forward)
        if entry and len(forward) == 1:
            self.canvas.play(entry.events)
        else:
            self.canvas.stop_playing()
        view, told = self.canvas.view, entry.events[-1].words() if entry and entry.events else None
        self.status.setText(
            " · ".join((view.status, *(f"{s.name} {s.left} of {s.total}" for s in view.sides)))
        )
        self.words.setText(" · ".join(filter(None, (told.title, told.result))) if told else "")

    def _open_on_board(self) -> None:
        self._set_playing(False)
        self.timeline.setValue(self.timeline.maximum())
        if self._keep(self.game):
            self.close()
