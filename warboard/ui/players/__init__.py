"""The players' screen, what is hidden from it, and exports."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from warboard.ui.battle.board import Board
from warboard.ui.canvas.battle import Pointer
from warboard.ui.export.exporting import copy_map, export_dialog
from warboard.ui.players.dialogs import choose_display, choose_secrets
from warboard.ui.players.fog import FogBrush
from warboard.ui.players.projector import CAMERAS, Projector
from warboard.ui.players.stage import BattleStage, Stage
from warboard.ui.shell.page import Page
from warboard.ui.shell.window import Window
from warboard.ui.widgets.actions import Action

__all__ = ["attach", "export_dialog", "install", "projector_of"]


def projector_of(window: Window) -> Projector:
    return window.findChild(Projector) or Projector(window)


def install(board: Board) -> None:
    window = board.window()
    assert isinstance(window, Window)
    attach(window, board, BattleStage(board))
    board.add_actions(
        board.tool_action("fog", "Table", "Fog brush", FogBrush(board), "K", "mdi6.weather-fog"),
        Action("secrets", "Table", "What the players see…", lambda: choose_secrets(board)),
    )


def attach(window: Window, page: Page[Any], stage: Stage) -> None:
    """Give a page the projector and exports."""
    projector = projector_of(window)
    projector.attach(page, stage)

    def in_a_window() -> bool:
        return projector.screen is not None

    def ping() -> None:
        pointer = page.canvas.pointer
        projector.ping(page, pointer.at if pointer else page.canvas.camera.centre)

    def offer_ping(menu: QMenu, pointer: Pointer) -> None:
        if projector.is_on:
            menu.addSeparator()
            menu.addAction("Ping here", lambda: projector.ping(page, pointer.at))

    page.context_menus.append(offer_ping)
    page.add_actions(
        Action(
            "projector",
            "Table",
            "Players’ view",
            projector.toggle,
            "F5",
            "mdi6.projector",
            checked=lambda: projector.is_on,
            place="bar",
            tip="Full screen on the other display; with only one, on this.",
        ),
        Action("display", "Table", "Choose the display…", lambda: choose_display(projector), "Shift+F5"),
        Action(
            "bright",
            "Table",
            "Bright look",
            lambda: projector.set_bright(not projector.bright),
            checked=lambda: projector.bright,
        ),
    )
    page.add_actions(
        *(
            Action(
                f"camera-{mode}",
                "Table/The players’ camera",
                text,
                partial(projector.set_camera, mode),
                checked=partial(lambda mode: projector.camera == mode, mode),
            )
            for mode, text in CAMERAS.items()
        ),
        Action(
            "my-view", "Table", "Show them my view", projector.show_gm_view, "Shift+X", enabled=in_a_window
        ),
        Action(
            "freeze",
            "Table",
            "Freeze their picture",
            lambda: projector.set_frozen(not projector.frozen),
            "X",
            enabled=in_a_window,
            checked=lambda: projector.frozen,
        ),
        Action(
            "blank",
            "Table",
            "Blank their screen",
            lambda: projector.set_blank(not projector.blank),
            "B",
            enabled=in_a_window,
            checked=lambda: projector.blank,
        ),
        Action("ping", "Table", "Ping the spot under the cursor", ping, "P"),
    )
    page.add_actions(
        Action("export", "File/Export", "Export…", lambda: export_dialog(page), "Ctrl+E"),
        Action("print", "File/Export", "PDF to print…", lambda: export_dialog(page, ending=".pdf"), "Ctrl+P"),
        Action("copy-map", "File/Export", "Copy the map", lambda: copy_map(page, False)),
        Action(
            "copy-players",
            "File/Export",
            "Copy the players’ map",
            lambda: copy_map(page, True),
            "Ctrl+Shift+C",
        ),
    )
