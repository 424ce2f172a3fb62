"""The campaign's page put together: its panels, its bar and its right-click menu."""

from PySide6.QtWidgets import QMenu

from warboard.campaign.model import News
from warboard.render.campaign.map import banner_at
from warboard.timeline import Entry
from warboard.ui import export, players
from warboard.ui.campaign import actions, army_forms, map_forms, zones
from warboard.ui.campaign.chronicle_panel import ChroniclePanel
from warboard.ui.campaign.dragging import ArmyTool
from warboard.ui.campaign.factions_panel import FactionsPanel
from warboard.ui.campaign.orders_panel import OrdersPanel
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.campaign.stage import CampaignStage
from warboard.ui.canvas.input import Pointer
from warboard.ui.players.projector import Projector
from warboard.ui.shell.window import Window
from warboard.ui.widgets.common import Elided, button, caption

_ARMY_MENU = ("edit-army", "split", "hide", "disband", "resolve", "to-board", "war-zone", "call", "call-off")


def make_page(window: Window, projector: Projector) -> CampaignPage:
    page = CampaignPage()
    page.default_tool = page.tool = ArmyTool(page)
    actions.add_to(window, page)
    players.attach(projector, page, CampaignStage(page))
    export.install(page)
    page.add_panel("Orders", "mdi6.flag-variant", lambda: OrdersPanel(page))
    page.add_panel("Chronicle", "mdi6.script-text", lambda: ChroniclePanel(page))
    page.add_panel("Factions", "mdi6.shield-half-full", lambda: FactionsPanel(page))
    page.add_panel(zones.PANEL, zones.ICON, lambda: zones.on_campaign(page))
    _fill_bar(page)
    page.context_menus.insert(0, lambda menu, pointer: _offer(page, menu, pointer))
    page.done.connect(lambda entry: _open_chronicle_on_results(page, entry))
    page.selection_changed.connect(lambda: _open_orders_on_selection(page))
    return page


def _fill_bar(page: CampaignPage) -> None:
    status, resolve = Elided(), button("", page.table["end-turn"].trigger, primary=True)
    resolve.setToolTip(page.table["end-turn"].toolTip())
    page.bar_middle.addWidget(status)
    page.bar_end.addWidget(resolve)

    def show() -> None:
        campaign = page.shown
        due = sum(target.due <= campaign.period_end for target in campaign.targets.values())
        news = "looking back" if page.locked else f"{due or 'no'} assault{'s' * (due != 1)} due"
        status.setText(f"{page.canvas.view.period}  ·  {page.canvas.view.date}  ·  {news}")
        resolve.setText(caption(f"Resolve the {campaign.period_word}"))
        resolve.setEnabled(not page.locked)

    page.opened.connect(show)
    page.changed.connect(show)


def _offer(page: CampaignPage, menu: QMenu, pointer: Pointer) -> None:
    hex_, banner = page.canvas.hex_at(pointer), banner_at(page.canvas.view, pointer.at)
    if not (hex_ and page.editable):
        return
    if banner:
        page.select(banner.id)
        targeted = banner.id in page.campaign.targets
        menu.addActions([page.table[id_] for id_ in _ARMY_MENU[: None if targeted else 4]])
        menu.addSeparator()
    menu.addAction(f"Edit hex {hex_}…", lambda: map_forms.edit_hex(page, hex_))
    menu.addAction("Muster an army here…", lambda: army_forms.muster_army(page, hex_))


def _open_chronicle_on_results(page: CampaignPage, entry: Entry[News]) -> None:
    if any(news.kind in ("result", "period") for news in entry.events):
        page.select("")
        page.sidebar.open("Chronicle")


def _open_orders_on_selection(page: CampaignPage) -> None:
    if page.selection and page.sidebar.current == "Chronicle" and not page.locked:
        page.sidebar.open("Orders")
