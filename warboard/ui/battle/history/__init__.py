"""Snapshots, the replay, the summary of a battle, and getting back what a crash interrupted."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from warboard.ui.battle.board import Board
from warboard.ui.battle.history import recovery, travel
from warboard.ui.battle.history.army import keep_survivors
from warboard.ui.battle.history.panel import HistoryPanel
from warboard.ui.battle.history.replay import Replay
from warboard.ui.battle.history.summary import SummaryCard
from warboard.ui.widgets.actions import Action

if TYPE_CHECKING:
    from warboard.ui.shell.window import Window


def install_window(window: "Window") -> None:
    window.add_actions(Action("recover", "File", "Recover unsaved work…", lambda: recovery.offer_all(window)))
    QTimer.singleShot(0, window, lambda: recovery.offer_newest(window))


def install(board: Board) -> None:
    replay = Replay(board)
    summary = SummaryCard(board, replay.from_the_start)
    board.add_panel("Snapshots", "mdi6.history", lambda: HistoryPanel(board, replay))
    board.add_actions(
        Action(
            "snapshot",
            "Battle",
            "Take a snapshot…",
            lambda: travel.take_snapshot(board),
            "Ctrl+K",
            tip="Name this moment, to come back to or export.",
        ),
        Action(
            "replay",
            "Battle",
            "Replay",
            replay.toggle,
            "Y",
            enabled=lambda: board.history.entries,
            checked=lambda: board.tool is replay,
        ),
        Action("summary", "Battle", "Summary", summary.toggle, "Shift+Y", checked=summary.isVisible),
        Action(
            "survivors",
            "Battle",
            "Keep survivors as an army…",
            lambda: keep_survivors(board),
            enabled=lambda: board.battle.units,
        ),
    )
