"""The card that sums a battle up. It lies over the map when the battle ends, and whenever it is asked for."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QTabWidget

from warboard.model import Event
from warboard.render import ink
from warboard.reports import Summary, summarise
from warboard.timeline import Entry
from warboard.ui.battle.board import Board
from warboard.ui.battle.history import summary_parts as parts
from warboard.ui.battle.history.survivors import keep_survivors
from warboard.ui.export.dialog import copy_recap, copy_summary, export_dialog
from warboard.ui.widgets.common import Elided, button, clear, column, label, row

COPY_RECAP = "Copy the story of the battle for a chat, as the players know it."
COPY_PICTURE = "Copy the field, the result and the heroes’ deeds as one picture, as the players know them."
_LAST_BLOW = 1500  # ms for the map to show how it ended


class SummaryCard(QFrame):
    presented = Signal()
    dismissed = Signal()

    def __init__(self, board: Board, replay: Callable[[], object]) -> None:
        super().__init__(board.canvas)
        self._board, self._replay = board, replay
        self.summary: Summary | None = None
        # Other features' buttons for the GM. Each gives None when it does not apply.
        self.extra_buttons: list[Callable[[], QPushButton | None]] = []
        self.setProperty("role", "float")
        self.setAccessibleName("Summary of the battle")
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._box = column(margin=16, gap=10)
        self.setLayout(self._box)
        self._delay = QTimer(self, singleShot=True, interval=_LAST_BLOW)
        self._delay.timeout.connect(self.present)
        board.canvas.installEventFilter(self)
        board.done.connect(self._watch_for_the_end)
        board.changed.connect(self._outdated)
        board.closing.connect(self.dismiss)
        board.audience_changed.connect(self.dismiss)
        board.cancelled.connect(self.dismiss)
        self.hide()

    def toggle(self) -> None:
        if self.isVisible():
            self.dismiss()
        else:
            self.present()

    def dismiss(self) -> None:
        self._delay.stop()
        if not self.isHidden():
            self.hide()
            self.dismissed.emit()
            self._board.canvas.setFocus()

    def present(self) -> None:
        board = self._board
        summary = self.summary = summarise(board.history, audience=board.audience)
        clear(self._box)
        headline = Elided(summary.headline)
        headline.setFont(ink.font(26, bold=True, serif=True))
        when = f"{summary.title}, turn {summary.turn}" if summary.over else summary.title
        because = Elided(f"{when}: {summary.because}." if summary.because else when, "dim")
        sides = QGridLayout()
        for index, side in enumerate(summary.sides):
            sides.addWidget(parts.side_card(side), *divmod(index, 3))
            sides.setColumnStretch(index % 3, 1)
        tabs = QTabWidget()
        if summary.goals:
            tabs.addTab(parts.objectives(summary), "Objectives")
        if summary.heroes:
            tabs.addTab(parts.heroes(summary), "Heroes")
        tabs.addTab(parts.units(summary), "Units")
        if any(side.by_turn for side in summary.sides):
            tabs.addTab(parts.LossChart(summary), "Steps lost by turn")
        recap = button("Copy the recap", lambda: copy_recap(board), does=COPY_RECAP)
        picture = button("Copy as a picture", lambda: copy_summary(board), does=COPY_PICTURE)
        self._box.addLayout(top := row(titles := column(headline, because, gap=0), recap, picture))
        top.setStretchFactor(titles, 1)
        if summary.ending:
            self._box.addWidget(label(f"{summary.ending}.", "highlight", wrap=True))
        self._box.addLayout(sides)
        self._box.addWidget(tabs, 1)
        buttons = row(button("Replay", self._watch_again, does="Watch the battle again from the start."))
        buttons.addWidget(
            button(
                "Export the report…",
                lambda: export_dialog(board, ending=".md"),
                does="Write it up for your campaign notes.",
            )
        )
        # Both count hidden units and reserves among the survivors.
        if not board.players_watching:
            buttons.insertWidget(
                0,
                button(
                    "Keep survivors…",
                    lambda: keep_survivors(board),
                    does="Put what is left of a side in your library, as an army.",
                ),
            )
            for made in filter(None, (make() for make in self.extra_buttons)):
                buttons.insertWidget(1, made)
        self._box.addLayout(
            row(
                buttons,
                None,
                button(
                    "Close", self.dismiss, primary=True, does="Put the summary away. Shift+Y brings it back."
                ),
            )
        )
        self._place()
        self.show()
        self.raise_()
        self.presented.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        room = self._board.canvas.rect()
        self.resize(min(740, room.width() - 40), min(560, room.height() - 40))
        self.move(room.center() - self.rect().center())

    def _watch_again(self) -> None:
        self.dismiss()
        self._replay()

    def _watch_for_the_end(self, entry: Entry[Event]) -> None:
        replaying = self._board.document.bookmark is not None
        header = self._board.battle.header
        # It would cover any last words, so it waits until they have been read.
        read = header.over and any(change[2] == "unread" for change in entry.changes)
        if not (replaying or header.unread) and (read or any(e.kind == "victory" for e in entry.events)):
            self._delay.start()

    def _outdated(self, crossed: list[Entry[Event]]) -> None:
        if crossed:
            self.dismiss()
