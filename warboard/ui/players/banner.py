"""A moment's banner across the players' map, and the light that picks out its place."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from warboard.geometry.cells import CELL, Points
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.ui.players.lettering import fitted_font, wrapped_height, write_wrapped
from warboard.ui.players.panel import Panel
from warboard.ui.players.story import Banner

_FILLS = {"": "#20222b", "good": "#123f24", "bad": "#6d120d"}
_TITLE, _WORDS, _DETAIL = 0.115, 0.072, 0.054  # of the map's height
_TALLEST = 0.62


class BannerPanel(Panel[Banner | None]):
    """It lies over the whole map, and draws only along the bottom."""

    def __init__(self) -> None:
        super().__init__(None)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if not (banner := self.value):
            return
        height = min(box.height(), box.width() * 0.6)
        pad = height * 0.035
        room = QRectF(0, 0, box.width() - pad * 6, box.height() * _TALLEST / (2 if banner.detail else 1))
        size = height * (_WORDS if banner.spoken else _TITLE)
        if not banner.spoken:
            room.setHeight(size * 1.5)
        large = fitted_font(banner.title, room, size, bold=not banner.spoken, serif=True)
        first = min(room.height(), wrapped_height(banner.title, large, room.width()))
        room.setHeight(box.height() * _TALLEST - first)
        small = fitted_font(banner.detail, room, height * _DETAIL)
        second = min(room.height(), wrapped_height(banner.detail, small, room.width())) * bool(banner.detail)
        strip = QRectF(0, 0, box.width(), first + second + pad * 2)
        strip.moveBottom(box.bottom() - pad)
        shade = QLinearGradient(strip.topLeft(), strip.topRight())
        fill = _FILLS[banner.tone]
        shade.setStops([(0, ink.faded(fill, 0.86)), (0.5, QColor(fill)), (1, ink.faded(fill, 0.86))])
        painter.fillRect(strip, shade)
        for y in (strip.top(), strip.bottom()):
            painter.fillRect(QRectF(0, y - pad / 12, box.width(), pad / 6), QColor(ink.GOLD))
        place = QRectF(pad * 3, strip.top() + pad, room.width(), first)
        write_wrapped(painter, place, banner.title, large, ink.PAPER, ink.CENTRED)
        place = QRectF(place.left(), place.bottom(), place.width(), second)
        if banner.detail:
            write_wrapped(painter, place, banner.detail, small, "#ffe6a6", ink.CENTRED)


def paint_spotlight(painter: QPainter, camera: Camera, places: Points) -> None:
    """Darken all but the ground round some points."""
    lit, radius = QPainterPath(), CELL * 1.3 * camera.scale
    for place in places:
        disc = QPainterPath()
        disc.addEllipse(QPointF(camera.to_screen(place)), radius, radius)
        lit = lit.united(disc)
    dark = QPainterPath()
    dark.addRect(camera.screen)
    dark.addPath(lit)
    painter.setRenderHints(ink.SMOOTH, False)
    painter.fillPath(dark, ink.faded("#0b0c12", 0.42))
    painter.setRenderHints(ink.SMOOTH)
    painter.strokePath(lit, ink.pen(ink.GOLD, max(2, radius / 18)))
