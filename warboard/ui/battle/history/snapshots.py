"""Naming moments, and taking play to them."""

from PySide6.QtWidgets import QLineEdit

from warboard.reports.lines import free_name, keep_line, on_line
from warboard.ui.battle.board import Board
from warboard.ui.widgets.common import Form


def take_snapshot(board: Board) -> None:
    board.tool.abort()
    moment = board.history.head
    if name := _ask_name(
        board, "Take a snapshot", free_name(board.canvas.view.status, board.history.snapshots)
    ):
        board.history.name_snapshot(name := free_name(name, board.history.snapshots), moment)
        board.say(f"Snapshot “{name}” is in the Snapshots panel.", at_cursor=False)


def rename(board: Board, old: str) -> None:
    """Ask for a snapshot's new name."""
    history = board.history
    if (name := _ask_name(board, "Rename the snapshot", old)) and name != old:
        history.name_snapshot(free_name(name, history.snapshots), history.snapshots[old])
        history.name_snapshot(old, None)


def go(board: Board, entry: int, *, what_if: bool = False) -> None:
    """Carry on play from an entry. The line that is left keeps a name, if redo would not find it."""
    board.use(board.default_tool)  # which ends any replay
    if board.locked:
        board.say(board.locked, at_cursor=False)
        return
    history = board.history
    kept = ""
    if what_if or not on_line(history, entry, history.head):
        branched = any(name.startswith("Main line") for name in history.snapshots)
        kept = keep_line(history, history.head, "What if" if branched else "Main line")
    board.expect_work()
    history.go_to(entry)
    back = f" The line that you left is kept as “{kept}”." if kept else ""
    redo = " Redo goes forward again." if history.redoable and not kept else ""
    board.say(f"Playing on from here: {board.canvas.view.status}.{back}{redo}", at_cursor=False)


def _ask_name(board: Board, title: str, name: str) -> str:
    form, field = Form(board, title), QLineEdit(name, maxLength=80)
    field.setMinimumWidth(280)
    form.add("Name", field)
    field.setFocus()
    field.selectAll()
    return " ".join(field.text().split()) if form.run() else ""
