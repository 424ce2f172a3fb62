"""A campaign's map as a poster needs it, and its chronicle as Markdown."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from warboard.campaign import chronicle
from warboard.campaign.model import Campaign, News
from warboard.campaign.view import CampaignView, view_of
from warboard.render import campaign, campaign_art, furniture
from warboard.render.camera import Camera
from warboard.render.campaign_ground import paint_country, paint_hex
from warboard.render.ink import Style
from warboard.reports.markdown import escaped
from warboard.timeline import Entry

Swatch = Callable[[QPainter, QRectF], None]


class CampaignChart:
    def __init__(self, view: CampaignView) -> None:
        self.view, self.title, self.status = view, view.name, f"{view.period} · {view.date}"
        self.area = campaign.area_of(view)

    def paint(self, painter: QPainter, camera: Camera, style: Style, bare: bool = False) -> None:
        paint_country(painter, camera, self.view.country, style)
        if not bare:
            campaign.paint_pieces(painter, camera, self.view)

    def paint_frame(self, painter: QPainter, camera: Camera, em: float) -> None:
        """Hexes carry their own numbers."""

    def legend(self, style: Style) -> list[tuple[str, Swatch]]:
        country = self.view.country
        keys: list[tuple[str, Swatch]] = [
            (
                f"{faction.name}: {self.view.holdings(id_)} hexes",
                partial(furniture.paint_emblem, colour=faction.colour, shape=faction.shape),
            )
            for id_, faction in list(country.factions.items())[:18]
        ]
        used = {
            word for tile in country.tiles.values() for word in (tile.terrain, tile.settlement, tile.fort)
        }
        kinds = (*campaign_art.GROUND, "village", "town", "city", "stakes", "stockade", "keep", "castle")
        return keys + [
            (kind.capitalize(), partial(self._paint_sample, kind)) for kind in kinds if kind in used
        ]

    def _paint_sample(self, kind: str, painter: QPainter, box: QRectF) -> None:
        painter.translate(box.center())
        painter.scale(box.width() / 92, box.width() / 92)
        land = kind in campaign_art.GROUND
        paint_hex(painter, self.view.country.grid, kind if land else "plains", 2, land)
        if kind in ("village", "town", "city"):
            campaign_art.paint_settlement(painter, kind, False)
        elif not land:
            campaign_art.paint_fort(painter, kind)


def chronicle_markdown(world: Campaign, entries: list[Entry[News]], gm: bool, picture: str = "") -> str:
    view = view_of(world, gm)
    lines = [f"# {escaped(view.name)}", "", f"The chronicle to {escaped(view.date)}.", ""]
    lines += [f"![The map](<{picture}>)", ""] if picture else []
    for day, told in groupby(chronicle.passages(entries, gm), key=lambda passage: passage.day):
        lines += [f"## {escaped(world.date(day))}", ""]
        for first, *rest in (passage.lines for passage in told):
            lines.append(f"- {escaped(first.text)}")
            for news in rest:
                text = escaped(chronicle.roll_text(news) if news.kind == "roll" else news.text)
                lines.append(f"  - **{text}**" if news.kind == "result" else f"  - {text}")
        lines.append("")
    lines += ["## The armies", "", "| Army | Faction | Hex | Numbers |", "|---|---|---|--:|"]
    for army in view.banners:
        men = "?" if army.men is None else f"{army.men:,}"
        faction, place = view.country.factions[army.faction].name, world.hex(army.hex).place
        lines.append(f"| {escaped(army.name)} | {escaped(faction)} | {escaped(place)} | {men} |")
    return "\n".join(lines) + "\n"
