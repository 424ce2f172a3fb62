"""A campaign's map as a poster needs it."""

from functools import partial

from PySide6.QtGui import QPainter

from warboard.campaign.view import CampaignView
from warboard.export.poster import Swatch
from warboard.render.battle import furniture
from warboard.render.camera import Camera
from warboard.render.campaign import map as campaign
from warboard.render.campaign.ground import paint_country
from warboard.render.ink import Style
from warboard.timeline.progress import Progress, unheeded


class CampaignChart:
    def __init__(self, view: CampaignView) -> None:
        self._view = view
        self.title, self.status = view.name, f"{view.period} · {view.date}"
        self.area = campaign.area_of(view)

    def paint(
        self,
        painter: QPainter,
        camera: Camera,
        style: Style,
        bare: bool = False,
        progress: Progress = unheeded,
    ) -> None:
        paint_country(painter, camera, self._view.country, style)
        if not bare:
            campaign.paint_pieces(painter, camera, self._view)

    def paint_frame(self, painter: QPainter, camera: Camera, em: float) -> None:
        """Its hexes carry their own numbers, and have no size in miles."""

    def legend(self, style: Style) -> list[tuple[str, Swatch]]:
        return [
            (
                f"{faction.name}: {held} {'hex' if held == 1 else 'hexes'}",
                partial(furniture.paint_emblem, colour=faction.colour, shape=faction.shape),
            )
            for id_, faction in self._view.country.factions.items()
            for held in (self._view.holdings(id_),)
        ]
