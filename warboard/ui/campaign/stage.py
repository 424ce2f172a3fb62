"""A campaign on the players' screen."""

from PySide6.QtCore import QPointF, QRectF

from warboard.campaign.chronicle import known
from warboard.campaign.hexes import RADIUS
from warboard.campaign.model import News
from warboard.campaign.view import view_of
from warboard.render import ink
from warboard.timeline import Entry
from warboard.ui.campaign.canvas import HexCanvas
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.players.stage import AnnouncedRoll, Heading, Scene, Stage
from warboard.views.values import SideView

_MOST_FACTIONS = 6  # in the heading


def _call(news: News) -> tuple[str, str, str]:
    return news.call or (news.text, "", "")


class CampaignStage(Stage):
    def __init__(self, page: CampaignPage) -> None:
        self._page = page
        self._own: HexCanvas | None = None

    def make_surface(self) -> HexCanvas:
        self._own = HexCanvas()
        self._own.overlays.append(self._page.paint_fighting)
        self.catch_up([])
        return self._own

    def drop_surface(self) -> None:
        self._own = None

    def take_over(self, players: bool) -> None:
        if self._page.is_open:
            self._page.show_map()
        if not players:
            self._page.canvas.set_look(ink.PLAIN)

    def heading(self) -> Heading:
        view = (self._own or self._page.canvas).view
        factions = list(view.country.factions.items())[:_MOST_FACTIONS]
        sides = tuple(SideView(id_, f.name, f.colour, f.shape, 0, 0) for id_, f in factions)
        return Heading(f"{view.period} · {view.date}", sides)

    def catch_up(self, crossed: list[Entry[News]]) -> None:
        if self._own:
            self._own.set_view(view_of(self._page.shown, gm=False))

    def act_out(self, entry: Entry[News]) -> Scene:
        area, grid = QRectF(), self._page.shown.grid
        for news in entry.events:
            if news.hex and not news.hidden:
                area |= ink.square(QPointF(*grid.centre(news.hex)), RADIUS * 6)
        return Scene(self._rolls(entry), area if area.isValid() else None)

    def _rolls(self, entry: Entry[News]) -> list[AnnouncedRoll]:
        campaign, calls = self._page.shown, []
        for passage in known(campaign, [entry], gm=False):
            if result := passage.result:
                colour = campaign.factions[result.faction].colour
                calls.append(AnnouncedRoll(*_call(result), colour=colour))
            for news in passage.lines:
                if news.kind == "roll" and not news.army:
                    calls.append(AnnouncedRoll(*_call(news), news.face))
        return calls

    def set_look(self, bright: bool, text_size: float) -> None:
        (self._own or self._page.canvas).set_look(ink.BRIGHT if bright else ink.PLAIN)

    def hidden_unit_selected(self) -> bool:
        return bool((army := self._page.selected) and army.hidden)
