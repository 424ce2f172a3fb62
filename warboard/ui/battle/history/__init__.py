"""Snapshots, the replay, and the summary of a battle."""

from warboard.ui.battle.board import Board
from warboard.ui.battle.history import snapshots
from warboard.ui.battle.history.panel import HistoryPanel
from warboard.ui.battle.history.replay import REPLAY_DOES, Replay
from warboard.ui.battle.history.summary import COPY_PICTURE, COPY_RECAP, SummaryCard
from warboard.ui.battle.history.survivors import keep_survivors
from warboard.ui.export.dialog import copy_recap, copy_summary
from warboard.ui.widgets.actions import Action


def install(board: Board) -> SummaryCard:
    replay = Replay(board)
    summary = SummaryCard(board, replay.from_the_start)
    board.add_panel("Snapshots", "mdi6.history", lambda: HistoryPanel(board, replay))
    board.add_actions(
        Action(
            "snapshot",
            "Battle",
            "Take a snapshot…",
            lambda: snapshots.take_snapshot(board),
            "Ctrl+K",
            tip=snapshots.TAKE_DOES,
            public=True,
        ),
        Action(
            "replay",
            "Battle",
            "Replay",
            replay.toggle,
            "Y",
            enabled=lambda: board.history.entries,
            checked=lambda: board.tool is replay,
            public=True,
            tip=REPLAY_DOES,
        ),
        Action(
            "summary",
            "Battle",
            "Summary",
            summary.toggle,
            "Shift+Y",
            checked=summary.isVisible,
            public=True,
            tip="Show the result, the losses and what each hero did.",
        ),
        Action(
            "survivors",
            "Battle",
            "Keep survivors as an army…",
            lambda: keep_survivors(board),
            enabled=lambda: board.battle.units,
            tip="Put what is left of a side in your library, for another battle.",
        ),
    )
    board.add_actions(
        Action(
            "copy-recap",
            "File/Export",
            "Copy the recap",
            lambda: copy_recap(board),
            tip=COPY_RECAP,
            public=True,
        ),
        Action(
            "copy-summary",
            "File/Export",
            "Copy the summary as a picture",
            lambda: copy_summary(board),
            tip=COPY_PICTURE,
            public=True,
        ),
    )
    return summary
