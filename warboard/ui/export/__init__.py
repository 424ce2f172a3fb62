"""Exporting from the window."""

from warboard.ui.export.dialog import copy_map, export_dialog
from warboard.ui.shell.page import AnyPage
from warboard.ui.widgets.actions import Action


def install(page: AnyPage) -> None:
    page.add_actions(
        Action("export", "File/Export", "Export…", lambda: export_dialog(page), "Ctrl+E", public=True),
        Action(
            "print",
            "File/Export",
            "PDF to print…",
            lambda: export_dialog(page, ending=".pdf"),
            "Ctrl+P",
            public=True,
        ),
        Action("copy-map", "File/Export", "Copy the map", lambda: copy_map(page, players=False)),
        Action(
            "copy-players",
            "File/Export",
            "Copy the players’ map",
            lambda: copy_map(page, players=True),
            "Ctrl+Shift+C",
            public=True,
        ),
    )
