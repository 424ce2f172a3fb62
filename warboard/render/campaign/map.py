"""A campaign's map, for the screen, the projector and every export alike."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QTransform

from warboard.campaign.hexes import RADIUS, Grid
from warboard.campaign.tables import ABILITY
from warboard.campaign.view import ArmyView, CampaignView, Colours
from warboard.geometry.cells import Point, Points
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.campaign.ground import paint_country
from warboard.render.campaign.labels import Footprints, PlacedName, lay_out, paint_labels
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import GOLD, INK, NO_PEN, PAPER, PLAIN, Colour, Style, faded, mixed, pen
from warboard.render.pieces import Depth, Piece, around, paint_all
from warboard.render.tokens import outline

SIDE = 46  # of an army's token, in map units
_LIFT = 3  # how far above its hex's centre a token stands
_SMALLEST = 9  # pixels: a token never shrinks below this
# The pixels across from which a token shows its glyph, its numbers and its name.
_MARKED, _COUNTED, _NAMED = 14, 23, 20
_GRADES = {name: ability.assault for name, ability in ABILITY.items()} | {"": 0}
Seat = tuple[float, float, float]  # a token's centre and side


def area_of(view: CampaignView) -> QRectF:
    return QRectF(0, 0, *view.country.grid.size).adjusted(-8, -8, 8, 8)


def paint_view(painter: QPainter, camera: Camera, view: CampaignView, style: Style = PLAIN) -> None:
    paint_country(painter, camera, view.country, style)
    paint_pieces(painter, camera, view)


def paint_pieces(painter: QPainter, camera: Camera, view: CampaignView) -> None:
    """For a picture that is drawn once; a canvas keeps its `Pieces`."""
    paint_all(painter, camera, Pieces(view).at_scale(camera.scale))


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
            id_: (x + (place - (len(ids) - 1) / 2) * step, y - _LIFT, side) for place, id_ in enumerate(ids)
        }
    return found


def banner_at(view: CampaignView, point: Point) -> ArmyView | None:
    """The nearest army in the hex under a point."""
    hex_, places = view.country.grid.at(point), seats(view)
    there = [banner for banner in view.banners if banner.hex == hex_]
    return min(there, key=lambda banner: math.dist(places[banner.id][:2], point), default=None)


class Pieces:
    """A view's armies, their targets and the lettering, laid out once for each scale."""

    def __init__(self, view: CampaignView) -> None:
        self.view, self.seats = view, seats(view)
        answered = {(arrow.end, arrow.start) for arrow in view.arrows}
        self.arrows = {
            a.army: arrow_shape(view.country.grid, a.start, a.end, (a.start, a.end) in answered)
            for a in view.arrows
        }
        self._crowds = Counter(banner.hex for banner in view.banners)
        self._lettered: tuple[float, list[PlacedName]] = 0, []

    def footprints(self) -> Footprints:
        stacks: dict[str, QRectF] = {}
        for banner in self.view.banners:
            x, y, side = self.seats[banner.id]
            left, right = banner.hidden, bool(banner.captive or _GRADES[banner.ability])
            box = ink.square(QPointF(x, y), side).adjusted(-side * 0.16 * left, 0, side * 0.16 * right, 0)
            stacks[banner.hex] = stacks.get(banner.hex, QRectF()) | box
        return Footprints(stacks, {id_: shape.boundingRect() for id_, shape in self.arrows.items()})

    def labels(self, scale: float) -> list[PlacedName]:
        if self._lettered[0] != scale:
            named = SIDE * scale >= _NAMED
            self._lettered = scale, lay_out(self.view, self.footprints(), scale) if named else []
        return self._lettered[1]

    def at_scale(self, scale: float) -> Iterator[Piece[Any]]:
        view, factions = self.view, self.view.country.factions
        for arrow in view.arrows:
            # Tokens side by side would hide the head of an arrow that lay under them.
            depth = Depth.LABELS if self._crowds[arrow.end] > 1 else Depth.PLANS
            corners = tuple((at.x(), at.y()) for at in self.arrows[arrow.army].toFillPolygon().toList())
            target = (corners, factions[arrow.faction].colour, arrow.secret)
            yield Piece(depth, _paint_target, target, around(corners, 5))
        for banner in reversed(view.banners):  # so that no badge lies under the next token of a stack
            x, y, side = seat = self.seats[banner.id]
            box = around([(x, y)], max(side, _SMALLEST / scale))
            yield Piece(Depth.TOKENS, _paint_army, (banner, factions[banner.faction], seat), box)
        if SIDE * scale >= _NAMED:
            yield Piece(Depth.LABELS, _paint_names, self, area_of(view))


def _paint_target(painter: QPainter, camera: Camera, target: tuple[Points, str, bool]) -> None:
    corners, colour, secret = target
    paint_arrow(painter, camera, ink.path_through(corners, closed=True), colour, secret)


def _paint_army(painter: QPainter, camera: Camera, army: tuple[ArmyView, Colours, Seat]) -> None:
    banner, faction, (x, y, side) = army
    paint_banner(painter, camera.to_screen((x, y)), side * camera.scale, banner, faction)


def _paint_names(painter: QPainter, camera: Camera, pieces: Pieces) -> None:
    paint_labels(painter, camera, pieces.labels(camera.scale))


def paint_banner(painter: QPainter, at: QPointF, side: float, banner: ArmyView, faction: Colours) -> None:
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
            spot = at + QPointF(hand * side * 0.48, -side * 0.36)
            painter.setPen(pen(PAPER, 1))
            painter.setBrush(QColor(INK))
            painter.drawEllipse(spot, side * 0.2, side * 0.2)
            paint_glyph(painter, glyph, ink.square(spot, side * 0.28), PAPER)
        if grade := _GRADES[banner.ability]:
            text = f"{grade:+}".replace("-", "−")
            ink.pill(
                painter,
                at + QPointF(side * 0.42, -side * 0.38),
                text,
                GOLD if grade > 0 else INK,
                side * 0.21,
            )


def arrow_shape(grid: Grid, start: str, end: str, aside: bool = False) -> QPainterPath:
    """A broad arrow in the gap between two tokens; `aside` leaves room for one that answers it."""
    (x, y), (far_x, far_y) = grid.centre(start), grid.centre(end)
    half = [(29, 4), (44, 5.5), (42.5, 12.5), (62, 0)]
    shape = ink.path_through([*half, *((a, -b) for a, b in half[-2::-1])], closed=True)
    turn = math.atan2(far_y - y, far_x - x)
    return QTransform().translate(x, y - _LIFT).rotateRadians(turn).translate(0, 12 * aside).map(shape)


def paint_arrow(
    painter: QPainter, camera: Camera, shape: QPainterPath, colour: Colour, secret: bool = False
) -> None:
    """A hollow one is hidden from the players."""
    with ink.in_yards(painter, camera):
        painter.strokePath(shape, pen(INK if not secret else PAPER, 5.6))
        painter.setPen(pen(colour if secret else PAPER, 3))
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
    radius = min(15, max(7, 11 * camera.scale))
    for hex_ in hexes:
        x, y = grid.centre(hex_)
        at = camera.to_screen((x - 29, y - 17))
        painter.setPen(pen(INK, 1.2))
        painter.setBrush(QColor(PAPER))
        painter.drawEllipse(at, radius, radius)
        paint_glyph(painter, "swords", ink.square(at, radius * 1.35), ink.RED)


def short_number(men: int) -> str:
    if men < 10_000:
        return str(men)
    return f"{men / 1000:.0f}k" if men < 999_500 else f"{men / 1e6:.1f}M"
