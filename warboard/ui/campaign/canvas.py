"""The hex map as a widget. It is given a view, and repaints what differs from the last."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from warboard.campaign.hexes import RADIUS
from warboard.campaign.model import Campaign
from warboard.campaign.view import CampaignView, view_of
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.campaign import map as campaign
from warboard.render.campaign.ground import paint_country
from warboard.render.pieces import Piece
from warboard.ui.canvas.input import Navigable, Pointer

_MOST_AREAS = 200  # past this, repainting everything is quicker than sorting out what changed


class HexCanvas(Navigable):
    def __init__(self) -> None:
        super().__init__()
        self.closest = 3
        self.margins = (4, 4, 4, 4)
        self.view = view_of(Campaign.blank())
        self.pieces = campaign.Pieces(self.view)
        self._style = ink.PLAIN
        self.setAccessibleName("The campaign map")

    def set_view(self, view: CampaignView) -> None:
        before, after = self.view.country, view.country
        self.view, self.pieces = view, campaign.Pieces(view)
        if (area := campaign.area_of(view)) != self.world:
            self.set_world(area)
        if before._replace(tiles={}) != after._replace(tiles={}):
            self.redraw_ground()
        elif hexes := {hex_ for hex_, _ in before.tiles.items() ^ after.tiles.items()}:
            self.redraw_ground(self._areas(hexes))
        self.show_pieces()

    def set_look(self, style: ink.Style) -> None:
        if style != self._style:
            self._style = style
            self.redraw_ground()

    def hex_at(self, pointer: Pointer | None) -> str | None:
        return self.view.country.grid.at(pointer.at) if pointer else None

    def paint_ground(self, painter: QPainter, camera: Camera) -> None:
        paint_country(painter, camera, self.view.country, self._style)

    def list_pieces(self, scale: float) -> Iterable[Piece[Any]]:
        return self.pieces.at_scale(scale)

    def _areas(self, hexes: set[str]) -> list[QRectF] | None:
        if len(hexes) > _MOST_AREAS:
            return None
        return [ink.square(QPointF(*self.view.country.grid.centre(hex_)), RADIUS * 4.6) for hex_ in hexes]
