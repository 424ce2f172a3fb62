"""The wider war in the window: the campaign's page, the war-zone panel and Quick battle."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QPushButton

from warboard.campaign.model import Campaign
from warboard.campaign.view import view_of
from warboard.render.campaign.map import thumbnail
from warboard.ui.battle.board import Board
from warboard.ui.battle.history.summary import SummaryCard
from warboard.ui.campaign import board_link, zones
from warboard.ui.campaign.page_setup import make_page
from warboard.ui.campaign.quick import quick_battle
from warboard.ui.players.projector import Projector
from warboard.ui.shell.window import Window
from warboard.ui.widgets.actions import Action


def install_window(window: Window, projector: Projector) -> None:
    window.page_makers["campaign"] = lambda: make_page(window, projector)
    window.start.illustrators["campaign"] = _illustrate
    window.add_actions(
        Action(
            "quick-battle",
            "File",
            "Quick battle…",
            lambda: quick_battle(window),
            "Ctrl+Shift+N",
            tip="Get a field and two armies from a few choices.",
        ),
        Action(
            "new-campaign",
            "File",
            "New campaign…",
            partial(board_link.start_campaign, window),
            tip="Start a war between factions, on a map of hexes.",
        ),
    )
    window.start.add_button(window.table.button("quick-battle"))
    window.start.add_button(window.table.button("new-campaign"))


def install(window: Window, board: Board, summary: SummaryCard) -> None:
    board.add_panel(zones.PANEL, zones.ICON, lambda: zones.on_battle(board))
    board.add_actions(
        Action(
            "war-zone",
            "Campaign",
            "War-zone DC",
            lambda: board.sidebar.open(zones.PANEL),
            "Shift+Z",
            tip="Settle a war by the characters’ checks, with no battle.",
        ),
        Action(
            "bring-back",
            "Campaign",
            "Bring the result back…",
            lambda: board_link.send_result(window, board),
            enabled=lambda: board_link.awaits_result(window, board),
            tip="Settle the campaign’s assault with this battle’s result.",
        ),
        Action(
            "carry",
            "Campaign",
            "Carry survivors to the campaign…",
            lambda: board_link.carry_survivors(window, board),
            enabled=lambda: board.battle.units,
            tip="Make what is left of a side an army in the campaign.",
        ),
        Action(
            "go-to-campaign",
            "Campaign",
            "Go to the campaign",
            lambda: window.show_page(board_link.open_campaign(window)),
            "Ctrl+Tab",
            enabled=lambda: board_link.open_campaign(window),
            tip="Switch to the campaign that is open.",
        ),
    )
    back = board.table.button("bring-back", primary=True)
    board.sidebar.head.addWidget(back)

    def offer() -> None:
        back.setVisible(board_link.awaits_result(window, board) and board.battle.header.over)

    def carry_button() -> QPushButton | None:
        if board_link.awaits_result(window, board):
            return None
        return board.table.button("carry", "To the campaign…")

    summary.extra_buttons.append(carry_button)
    board.opened.connect(offer)
    board.changed.connect(offer)
    board.table["bring-back"].enabledChanged.connect(offer)
    offer()


def _illustrate(world: object, size: QSize, ratio: float) -> QImage:
    assert isinstance(world, Campaign)
    return thumbnail(view_of(world, gm=False), size, ratio)
