"""Naming moments, and taking play to them."""

from PySide6.QtWidgets import QLineEdit

from warboard.reports.lines import free_name
from warboard.ui.battle.board import Board
from warboard.ui.widgets.common import Form

TAKE_DOES = "Name this moment, to come back to or export."
PLAY_ON = "Play on from here"
PLAY_ON_DOES = "Carry on from this moment. What came after it is kept, as a branch in Snapshots."


def take_snapshot(board: Board, entry: int | None = None, name: str = "") -> None:
    """Ask for a name for an entry, by default the present one."""
    board.tool.abort()
    moment = board.history.head if entry is None else entry
    offered = free_name(name or board.canvas.view.status, board.history.snapshots)
    if name := _ask_name(board, "Take a snapshot", offered):
        board.history.name_snapshot(name := free_name(name, board.history.snapshots), moment)
        board.say(f"Snapshot “{name}” is in the Snapshots panel.", at_cursor=False)


def rename(board: Board, old: str) -> None:
    """Ask for a snapshot's new name."""
    history = board.history
    if (name := _ask_name(board, "Rename the snapshot", old)) and name != old:
        history.name_snapshot(free_name(name, history.snapshots), history.snapshots[old])
        history.name_snapshot(old, None)


def play_on_from(board: Board, entry: int) -> None:
    """The one way to branch: whatever is done next starts a line of its own."""
    board.use(board.default_tool)  # which ends any replay
    if board.locked:
        board.say(board.locked, at_cursor=False)
        return
    board.expect_work()
    board.history.go_to(entry)
    kept = " What came after is kept in Snapshots." * bool(board.history.redoable)
    board.say(f"Playing on from here: {board.canvas.view.status}.{kept}", at_cursor=False)


def _ask_name(board: Board, title: str, name: str) -> str:
    form, field = Form(board, title), QLineEdit(name, maxLength=80)
    field.setMinimumWidth(280)
    form.add("Name", field)
    field.setFocus()
    field.selectAll()
    return " ".join(field.text().split()) if form.run() else ""
