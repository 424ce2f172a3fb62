"""The players' screen, and what is hidden from it."""

from functools import partial

from PySide6.QtWidgets import QMenu

from warboard.reports import summarise
from warboard.ui.battle.board import Board
from warboard.ui.battle.history.summary import SummaryCard
from warboard.ui.canvas.battle import Pointer
from warboard.ui.players.battle_stage import BattleStage
from warboard.ui.players.dialogs import choose_display, choose_secrets
from warboard.ui.players.director import PACES
from warboard.ui.players.fog import FogBrush
from warboard.ui.players.framing import CAMERAS
from warboard.ui.players.projector import Projector
from warboard.ui.players.stage import Stage
from warboard.ui.shell.page import AnyPage
from warboard.ui.widgets.actions import Action
from warboard.views import PLAYERS


def install(board: Board, projector: Projector, summary: SummaryCard) -> None:
    def show_finale() -> None:
        if board.battle.header.over and projector.screen:
            projector.show_finale(board, summarise(board.history, audience=PLAYERS))

    attach(projector, board, BattleStage(board))
    board.selection_changed.connect(projector.retell)
    board.mode_changed.connect(projector.retell)
    summary.presented.connect(show_finale)
    summary.dismissed.connect(lambda: projector.show_finale(board, None))
    board.add_actions(
        board.tool_action(
            "fog",
            "Table",
            "Fog brush",
            FogBrush(board),
            "K",
            "mdi6.weather-fog",
            public=True,
            tip="Paint over ground that the players must not see, or wipe it clear.",
        ),
        Action(
            "secrets",
            "Table",
            "What the players see…",
            lambda: choose_secrets(board),
            tip="Choose whether they see the enemy’s ratings and Steps.",
        ),
    )
    director = projector.director
    board.add_actions(
        Action(
            "skip-moment",
            "Table",
            "Skip this moment",
            director.skip,
            "F6",
            enabled=lambda: director.busy,
            tip="Take the banner off the players’ screen, and go on.",
            public=True,
        ),
        *(
            Action(
                f"pace-{index}",
                "Table/The moments’ pace",
                pace,
                partial(director.set_pace, pace),
                checked=partial(lambda pace: director.pace == pace, pace),
                tip="Choose how long a banner stays on the players’ screen.",
            )
            for index, pace in enumerate(PACES)
        ),
    )


def attach(projector: Projector, page: AnyPage, stage: Stage) -> None:
    """Give a page the projector and its actions."""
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
            public=True,
        ),
        Action(
            "display",
            "Table",
            "Choose the display…",
            lambda: choose_display(projector),
            "Shift+F5",
            public=True,
            tip="Pick the screen that the players watch.",
        ),
        Action(
            "bright",
            "Table",
            "Bright look",
            lambda: projector.set_bright(not projector.bright),
            checked=lambda: projector.bright,
            public=True,
            tip="Pale ground and heavy lines, for a dim projector.",
        ),
    )
    page.add_actions(
        *(
            Action(
                f"camera-{mode}",
                "Table/The players’ camera",
                text,
                partial(projector.set_camera, mode),
                checked=partial(lambda mode: projector.framing.mode == mode, mode),
                tip="Choose what the players’ screen keeps in view.",
            )
            for mode, text in CAMERAS.items()
        ),
        Action(
            "my-view",
            "Table",
            "Show them my view",
            projector.framing.show_gm_view,
            "Shift+X",
            enabled=in_a_window,
            tip="Point the players’ camera where you are looking.",
        ),
        Action(
            "freeze",
            "Table",
            "Freeze their picture",
            lambda: projector.set_frozen(not projector.frozen),
            "X",
            enabled=in_a_window,
            checked=lambda: projector.frozen,
            tip="Hold the players’ screen still while you work.",
        ),
        Action(
            "blank",
            "Table",
            "Blank their screen",
            lambda: projector.set_blank(not projector.blank),
            "B",
            enabled=in_a_window,
            checked=lambda: projector.blank,
            tip="Black the players’ screen out.",
        ),
        Action(
            "ping",
            "Table",
            "Ping the spot under the cursor",
            ping,
            "P",
            public=True,
            tip="Flash a ring there on the players’ screen.",
        ),
    )
