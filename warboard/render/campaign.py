"""A campaign's map, for the screen, the projector and every export alike."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPainterPath

from warboard.campaign.hexes import RADIUS, Grid
from warboard.campaign.tables import ABILITY
from warboard.campaign.view import Banner, CampaignView, Colours
from warboard.geometry.cells import Point
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.campaign_ground import paint_country
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import GOLD, INK, NO_PEN, PAPER, PLAIN, Colour, Style, faded, mixed, pen
from warboard.render.tokens import outline

SIDE = 46  # of an army's token, in map units
_SMALLEST = 9  # pixels: a token never shrinks below this
# The pixels across from which a token shows its glyph, its numbers and its name.
_MARKED, _COUNTED, _NAMED = 14, 25, 27
_GRADES = {name: ability.assault for name, ability in ABILITY.items()} | {"": 0}
Seat = tuple[float, float, float]  # a token's centre and side


def area_of(view: CampaignView) -> QRectF:
    return QRectF(0, 0, *view.country.grid.size).adjusted(-8, -8, 8, 8)


def paint_view(painter: QPainter, camera: Camera, view: CampaignView, style: Style = PLAIN) -> None:
    paint_country(painter, camera, view.country, style)
    paint_pieces(painter, camera, view)


def thumbnail(view: CampaignView, size: QSize, ratio: float = 1) -> QImage:
    """The middle of the map, filling a picture."""
    area = area_of(view).adjusted(RADIUS, RADIUS, -RADIUS, -RADIUS) if view.country.tiles else area_of(view)
    scale = max(size.width() / max(1, area.width()), size.height() / max(1, area.height()))
    camera = Camera(width=size.width(), height=size.height(), ratio=ratio)
    image = ink.blank(round(size.width() * ratio), round(size.height() * ratio), ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        paint_view(painter, camera.centred((area.center().x(), area.center().y()), scale), view)
    return image


def seats(view: CampaignView) -> dict[str, Seat]:
    """Armies that share a hex stand side by side, smaller."""
    stacks: dict[str, list[str]] = {}
    for banner in view.banners:
        stacks.setdefault(banner.hex, []).append(banner.id)
    found: dict[str, Seat] = {}
    for hex_, ids in stacks.items():
        x, y = view.country.grid.centre(hex_)
        side = SIDE if len(ids) == 1 else SIDE * 0.84
        step = min(side + 1, 48 / max(1, len(ids) - 1))
        found |= {
            id_: (x + (place - (len(ids) - 1) / 2) * step, y - 3, side) for place, id_ in enumerate(ids)
        }
    return found


def banner_at(view: CampaignView, point: Point) -> Banner | None:
    """The nearest army in the hex under a point."""
    hex_, places = view.country.grid.at(point), seats(view)
    there = [banner for banner in view.banners if banner.hex == hex_]
    return min(there, key=lambda banner: math.dist(places[banner.id][:2], point), default=None)


def paint_pieces(painter: QPainter, camera: Camera, view: CampaignView) -> None:
    """Armies, their targets and the names of places."""
    country, places = view.country, seats(view)
    grid, scale = country.grid, camera.scale
    left, top, right, bottom = camera.bounds(RADIUS * 2.2)
    near = {id_ for id_, (x, y, _) in places.items() if left < x < right and top < y < bottom}
    banners = [banner for banner in view.banners if banner.id in near]
    size = max(10, min(13.5 * scale, 6 + 7 * scale))
    # Pointed hexes stand in level rows, so their labels have less room.
    room = RADIUS * (1.6 if grid.pointed else 2.3) * scale
    named = SIDE * scale >= _NAMED
    with ink.saved(painter):
        if RADIUS * scale >= 22:
            occupied = {banner.hex for banner in banners} if named else set()
            for hex_ in grid.within(left, top, right, bottom):
                if (tile := country.tiles.get(hex_)) and tile.name:
                    x, y = grid.centre(hex_)
                    at = camera.to_screen((x, y + 27)) + QPointF(
                        0, size * 1.2 if hex_ in occupied else size * 0.3
                    )
                    _paint_name(painter, at, tile.name, ink.font(size + 1, bold=True, serif=True), scale)
        for banner in banners:
            x, y, side = places[banner.id]
            paint_banner(
                painter, camera.to_screen((x, y)), side * scale, banner, country.factions[banner.faction]
            )
        stacks: dict[str, list[Banner]] = {}
        for banner in banners if named else ():
            stacks.setdefault(banner.hex, []).append(banner)
        for hex_, (first, *rest) in stacks.items():
            x, y = grid.centre(hex_)
            text = f"{len(rest) + 1} armies" if rest else first.name
            fill = QColor(country.factions[first.faction].colour).darker(150)
            _paint_label(painter, camera.to_screen((x, y + 28)), text, fill, size, room)
        answered = {(arrow.end, arrow.start) for arrow in view.arrows}
        for arrow in view.arrows:
            if arrow.army in near:
                colour, aside = country.factions[arrow.faction].colour, (arrow.start, arrow.end) in answered
                paint_arrow(painter, camera, grid, arrow.start, arrow.end, colour, arrow.secret, aside)
        for arrow in view.arrows:
            if arrow.label and named and arrow.army in near:
                (x, y), (far_x, far_y) = grid.centre(arrow.start), grid.centre(arrow.end)
                at = camera.to_screen(((x + far_x) / 2, (y + far_y) / 2 - 22))
                _paint_label(painter, at, arrow.label, QColor(GOLD), size * 0.9, room)


def paint_banner(painter: QPainter, at: QPointF, side: float, banner: Banner, faction: Colours) -> None:
    side = max(side, _SMALLEST)
    colour = mixed(faction.colour, "#4a4d55", 0.45) if banner.spent else QColor(faction.colour)
    shape, lettering = outline(faction.shape), ink.readable_on(colour)
    with ink.saved(painter):
        painter.translate(at)
        painter.scale(side / 100, side / 100)
        painter.fillPath(shape.translated(5, 7), faded(INK, 0.15 if banner.hidden else 0.4))
        painter.setBrush(faded(colour, 0.7 if banner.hidden else 1))
        painter.setPen(pen(PAPER, max(5, 110 / side), (2, 1.8) if banner.hidden else ()))
        painter.drawPath(shape)
        counted = side >= _COUNTED and banner.men is not None
        if side >= _MARKED:
            box = ink.square(QPointF(0, -16), 52) if counted else ink.square(QPointF(), 68)
            paint_glyph(painter, banner.glyph, box, lettering)
    if counted and banner.men is not None:
        box = QRectF(at.x() - side, at.y() + side * 0.1, side * 2, side * 0.34)
        ink.write(painter, box, short_number(banner.men), ink.font(side * 0.29, bold=True), lettering)
    if side >= _COUNTED:
        badges = [("mdi6.eye-off", -1)] * banner.hidden + [("mdi6.handcuffs", 1)] * banner.captive
        for glyph, hand in badges:
            spot = at + QPointF(hand * side * 0.46, -side * 0.46)
            painter.setPen(pen(PAPER, 1))
            painter.setBrush(QColor(INK))
            painter.drawEllipse(spot, side * 0.2, side * 0.2)
            paint_glyph(painter, glyph, ink.square(spot, side * 0.28), PAPER)
        if grade := _GRADES[banner.ability]:
            text = f"{grade:+}".replace("-", "−")
            ink.pill(
                painter, at + QPointF(side * 0.4, -side * 0.56), text, GOLD if grade > 0 else INK, side * 0.24
            )


def paint_arrow(
    painter: QPainter,
    camera: Camera,
    grid: Grid,
    start: str,
    end: str,
    colour: Colour,
    secret: bool = False,
    aside: bool = False,
) -> None:
    """A broad arrow into the next hex. A hollow one is hidden from the players."""
    (x, y), (far_x, far_y) = grid.centre(start), grid.centre(end)
    half = [(27, 4), (46, 6), (44, 14), (65, 0)]
    shape = ink.path_through([*half, *((a, -b) for a, b in half[-2::-1])], closed=True)
    with ink.in_yards(painter, camera):
        painter.translate(x, y - 11 * (abs(far_x - x) > RADIUS))  # clear of the names under the tokens
        painter.rotate(math.degrees(math.atan2(far_y - y, far_x - x)))
        painter.translate(0, 15 * aside)
        painter.strokePath(shape, pen(INK if not secret else PAPER, 6.5))
        painter.setPen(pen(colour if secret else PAPER, 3.6))
        painter.setBrush(mixed(colour, PAPER, 0.72) if secret else QColor(colour).lighter(115))
        painter.drawPath(shape)


def paint_hexes(
    painter: QPainter,
    camera: Camera,
    grid: Grid,
    hexes: Iterable[str],
    colour: Colour,
    fill: float,
    edge: float,
) -> None:
    """Mark hexes with a wash and an outline so many pixels wide."""
    with ink.in_yards(painter, camera):
        painter.setBrush(faded(colour, fill))
        painter.setPen(pen(colour, edge / camera.scale) if edge else NO_PEN)
        for hex_ in hexes:
            painter.drawPolygon(ink.polyline(grid.corners(hex_, 0.92)))


def paint_clashes(painter: QPainter, camera: Camera, grid: Grid, hexes: Iterable[str]) -> None:
    """Crossed swords on the hexes that were just fought over."""
    radius = min(15, max(7, 13 * camera.scale))
    for hex_ in hexes:
        x, y = grid.centre(hex_)
        at = camera.to_screen((x - 27, y - 27))
        painter.setPen(pen(INK, 1.2))
        painter.setBrush(QColor(PAPER))
        painter.drawEllipse(at, radius, radius)
        paint_glyph(painter, "swords", ink.square(at, radius * 1.35), ink.RED)


def short_number(men: int) -> str:
    if men < 10_000:
        return str(men)
    return f"{men / 1000:.0f}k" if men < 999_500 else f"{men / 1e6:.1f}M"


def _paint_name(painter: QPainter, at: QPointF, text: str, face: QFont, scale: float) -> None:
    """Lettering with a pale halo, so that it reads over any terrain."""
    metrics = QFontMetricsF(face)
    text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, RADIUS * 4 * scale)
    path = QPainterPath()
    origin = at + QPointF(-metrics.horizontalAdvance(text) / 2, metrics.ascent() / 2.6)
    path.addText(origin, face, text)
    painter.strokePath(path, pen(faded(PAPER, 0.92), 3.6))
    painter.fillPath(path, QColor(INK))


def _paint_label(painter: QPainter, at: QPointF, text: str, fill: QColor, size: float, room: float) -> None:
    face = ink.font(size, bold=True)
    if (width := ink.text_width(text, face)) > room:
        face = ink.font(max(size * 0.78, min(size - 1, size * 1.08 * room / width)))
    box = QRectF(0, 0, min(room, ink.text_width(text, face) + 1) + 6, size * 1.3)
    box.moveCenter(at)
    painter.setPen(NO_PEN)
    painter.setBrush(faded(fill, 0.94))
    painter.drawRoundedRect(box, 3, 3)
    ink.write(painter, box.adjusted(3, 0, -3, 0), text, face, ink.readable_on(fill))
