"""Exporting from the window."""

from warboard.ui.export.dialog import copy_map, export_dialog
from warboard.ui.shell.page import AnyPage
from warboard.ui.widgets.actions import Action


def install(page: AnyPage) -> None:
    page.add_actions(
        Action(
            "export",
            "File/Export",
            "Export…",
            lambda: export_dialog(page),
            "Ctrl+E",
            tip="Write a picture, a briefing, a recap or a report of any moment.",
            public=True,
        ),
        Action(
            "print",
            "File/Export",
            "PDF to print…",
            lambda: export_dialog(page, ending=".pdf"),
            "Ctrl+P",
            tip="Write the briefing, for you or for the players.",
            public=True,
        ),
        Action(
            "copy-map",
            "File/Export",
            "Copy the map",
            lambda: copy_map(page, players=False),
            tip="Copy a picture of the map, with your secrets on it.",
        ),
        Action(
            "copy-players",
            "File/Export",
            "Copy the players’ map",
            lambda: copy_map(page, players=True),
            "Ctrl+Shift+C",
            tip="Copy a picture of the map, with only what the players know.",
            public=True,
        ),
    )
