"""The lettering on a campaign's map: each name takes the first free place beside what it names."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath

from warboard.campaign.hexes import RADIUS
from warboard.campaign.view import Banner, CampaignView, Country, Tile
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.ink import GOLD, INK, NO_PEN, PAPER, faded, pen

_SQUARE = 128  # pixels: how finely the room taken is indexed


class Label(NamedTuple):
    box: QRectF  # in pixels from the map's origin
    text: str
    face: QFont
    fill: QColor | None  # None for a place, which has a halo instead


class Footprints(NamedTuple):
    """What labels keep clear of, in map units."""

    stacks: Mapping[str, QRectF]  # the armies of each hex, with their badges
    arrows: Mapping[str, QRectF]  # by army


class _Room:
    def __init__(self, area: QRectF) -> None:
        self._area = area
        self._taken: dict[tuple[int, int], list[QRectF]] = defaultdict(list)

    def take(self, box: QRectF) -> None:
        for square in _squares(box):
            self._taken[square].append(box)

    def beside(self, thing: QRectF, size: QSizeF, east: bool) -> QRectF | None:
        """Take a free place that touches a thing, if there is one."""
        for corner in _corners(thing, size, east):
            inner = (box := QRectF(corner, size)).adjusted(1, 1, -1, -1)
            others = (other for square in _squares(box) for other in self._taken[square])
            if self._area.contains(inner) and not any(map(inner.intersects, others)):
                self.take(box)
                return box
        return None


def lay_out(view: CampaignView, footprints: Footprints, scale: float) -> list[Label]:
    """What has no room is left out, places first; the status line names whatever is pointed at."""

    def pixels(box: QRectF) -> QRectF:
        return QRectF(box.topLeft() * scale, box.size() * scale)

    country, size = view.country, round(max(10, min(13.5 * scale, 6 + 7 * scale)))
    room = _Room(pixels(QRectF(0, 0, *country.grid.size).adjusted(-8, -8, 8, 8)))
    for box in (*footprints.stacks.values(), *footprints.arrows.values()):
        room.take(pixels(box))
    labels: list[Label] = []

    def place(text: str, thing: QRectF, fill: QColor | None, hex_: str) -> QRectF:
        """Gives the thing, with its label if that went under it."""
        for line, face, shape in _settings(text, size, fill is None, RADIUS * 3.4 * scale):
            if box := room.beside(thing, shape, _faces_west(country, hex_)):
                labels.append(Label(box, line, face, fill))
                return thing.adjusted(0, 0, 0, box.height() * (box.top() == thing.bottom()))
        return thing

    stacks: dict[str, list[Banner]] = defaultdict(list)
    for banner in view.banners:
        stacks[banner.hex].append(banner)
    camps: dict[str, QRectF] = {}
    for hex_, (first, *rest) in stacks.items():
        fill = QColor(country.factions[first.faction].colour).darker(150)
        text = f"{len(rest) + 1} armies" if rest else first.name
        camps[hex_] = place(text, pixels(footprints.stacks[hex_]), fill, hex_)
    for arrow in view.arrows:
        if arrow.label:
            place(arrow.label, pixels(footprints.arrows[arrow.army]), QColor(GOLD), arrow.start)
    for hex_ in sorted(hex_ for hex_, tile in country.tiles.items() if tile.name):
        x, y = country.grid.centre(hex_)
        place(country.tiles[hex_].name, camps.get(hex_, pixels(QRectF(x - 10, y - 22, 20, 45))), None, hex_)
    return labels


def paint_labels(painter: QPainter, camera: Camera, labels: list[Label]) -> None:
    with ink.saved(painter):
        painter.translate(camera.x, camera.y)
        seen = camera.screen.translated(-camera.x, -camera.y).adjusted(-4, -4, 4, 4)
        for box, text, face, fill in labels:
            if not box.intersects(seen):
                continue
            if fill is None:
                path = QPainterPath()
                baseline = box.center().y() + QFontMetricsF(face).ascent() / 2.6
                path.addText(QPointF(box.left() + 3, baseline), face, text)
                painter.strokePath(path, pen(faded(PAPER, 0.92), 3.6))
                painter.fillPath(path, QColor(INK))
            else:
                painter.setPen(NO_PEN)
                painter.setBrush(faded(fill, 0.94))
                painter.drawRoundedRect(box, 3, 3)
                ink.write(painter, box, text, face, ink.readable_on(fill))


@lru_cache(maxsize=8192)
def _settings(text: str, size: int, place: bool, widest: float) -> list[tuple[str, QFont, QSizeF]]:
    """A name in bold, then narrower for where that does not fit."""
    faces = [ink.font(size + place, bold=True, serif=place), ink.font(size - 1, bold=place, serif=place)]
    found = []
    for face in faces:
        line = QFontMetricsF(face).elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, widest)
        found.append((line, face, QSizeF(ink.text_width(line, face) + 6, size * 1.3)))
    return found


def _faces_west(country: Country, hex_: str) -> bool:
    """Whether its holder's ground lies mostly to the east, so that a label there is behind the lines."""
    grid, tiles = country.grid, country.tiles
    holder, x = tiles.get(hex_, Tile()).holder, grid.centre(hex_)[0]
    own = [near for near in grid.around(hex_) if tiles.get(near, Tile()).holder == holder]
    return sum(grid.centre(near)[0] - x for near in own) > 1


def _corners(thing: QRectF, size: QSizeF, east: bool) -> Iterator[QPointF]:
    """The top left corners to try: under it, to either hand, then over it."""
    wide, high, middle = size.width(), size.height(), thing.center()
    turn = -1 if east else 1
    along = (middle.x() - wide / 2, *(thing.right() - wide, thing.left())[::turn])
    down = (middle.y() - high / 2, thing.bottom() - high, thing.top())
    yield from (QPointF(x, thing.bottom()) for x in along)
    yield from (QPointF(x, y) for x, y in product((thing.left() - wide, thing.right())[::turn], down))
    yield from (QPointF(x, thing.top() - high) for x in along)


def _squares(box: QRectF) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (
        int(edge // _SQUARE) for edge in (box.left(), box.top(), box.right(), box.bottom())
    )
    return product(range(left, right + 1), range(top, bottom + 1))
