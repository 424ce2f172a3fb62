"""The actions that every page has: undo, the dice, Esc and the zoom."""

from typing import Any

from warboard.timeline import Entry
from warboard.ui.shell.page import AnyPage
from warboard.ui.widgets.actions import Action


def add_page_actions(page: AnyPage) -> None:
    def titled(verb: str, entry: Entry[Any] | None) -> str:
        return f"{verb}: {entry.title}" if entry else verb

    page.add_actions(
        Action(
            "undo",
            "Edit",
            "Undo",
            page.undo,
            "Ctrl+Z",
            "mdi6.undo",
            enabled=lambda: page.history.undoable,
            retitle=lambda: titled("Undo", page.history.undoable),
            place="bar",
            public=True,
            tip="Take back the last thing that was done.",
        ),
        Action(
            "redo",
            "Edit",
            "Redo",
            page.redo,
            "Ctrl+Y | Ctrl+Shift+Z",
            "mdi6.redo",
            enabled=lambda: page.history.redoable,
            retitle=lambda: titled("Redo", page.history.redoable),
            place="bar",
            public=True,
            tip="Do again what was just taken back.",
        ),
        Action(
            "reroll",
            "Edit",
            "Roll that again",
            page.roll_again,
            "Ctrl+R",
            enabled=page.can_roll_again,
            public=True,
            tip="Make the last command’s rolls afresh.",
        ),
        Action(
            "retype",
            "Edit",
            "Type that roll instead…",
            lambda: page.roll_again(True),
            "Ctrl+Shift+R",
            enabled=page.can_roll_again,
            public=True,
            tip="Replace the last command’s rolls with those of real dice.",
        ),
        Action(
            "ask",
            "Edit",
            "Type every roll",
            page.toggle_asking,
            "D",
            "mdi6.dice-d20",
            checked=lambda: page.ask_every_roll,
            place="bar",
            tip="Use real dice: the board asks for each face.",
            public=True,
        ),
        Action(
            "cancel",
            "Edit",
            "Cancel",
            page.cancel,
            "Esc",
            public=True,
            tip="Put down the tool, or clear the selection.",
        ),
    )
    page.add_actions(
        Action(
            "fit",
            "View",
            "Whole map",
            lambda: page.canvas.fit(),
            "Home | Ctrl+0",
            public=True,
            tip="Zoom out until all of the map shows.",
        ),
        Action(
            "zoom-in",
            "View",
            "Zoom in",
            lambda: page.canvas.zoom(1.3),
            "Ctrl++ | Ctrl+=",
            public=True,
            tip="Look closer at the map.",
        ),
        Action(
            "zoom-out",
            "View",
            "Zoom out",
            lambda: page.canvas.zoom(1 / 1.3),
            "Ctrl+-",
            public=True,
            tip="See more of the map.",
        ),
    )
