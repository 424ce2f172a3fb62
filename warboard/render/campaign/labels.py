"""The lettering on a campaign's map: each name takes the best free place beside what it names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QRegion

from warboard.campaign.hexes import RADIUS, Grid
from warboard.campaign.view import ArmyView, CampaignView, Country, Tile
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.campaign.ground import number_box
from warboard.render.ink import GOLD, INK, NO_PEN, PAPER, faded, pen

_SQUARE = 128  # pixels: how finely the room taken is indexed
_TAIL = 5  # pixels between a thing and a label that points at it
_CLEAR = 7  # pixels from any other army, within which a label could be taken for its


class PlacedName(NamedTuple):
    box: QRectF  # in pixels from the map's origin
    text: str
    face: QFont
    fill: QColor | None  # None for a place, which has a halo instead
    tip: QPointF | None  # what it points at, unless it is squarely under it


class Footprints(NamedTuple):
    """What labels keep clear of, in map units."""

    stacks: Mapping[str, QRectF]  # the armies of each hex, with their badges
    arrows: Mapping[str, QRectF]  # by army


class _Boxes:
    def __init__(self, boxes: Iterable[QRectF] = ()) -> None:
        self._squares: dict[tuple[int, int], list[QRectF]] = defaultdict(list)
        for box in boxes:
            self.add(box)

    def add(self, box: QRectF) -> None:
        for square in _squares(box):
            self._squares[square].append(box)

    def meeting(self, box: QRectF) -> Iterator[QRectF]:
        return (other for square in _squares(box) for other in self._squares[square] if box.intersects(other))


class _Room:
    """Where labels may go, in pixels."""

    def __init__(self, view: CampaignView, footprints: Footprints, scale: float) -> None:
        self._grid, self._scale = view.country.grid, scale
        self._area = self.pixels(QRectF(0, 0, *self._grid.size).adjusted(-8, -8, 8, 8))
        self._armies = _Boxes(map(self.pixels, footprints.stacks.values()))
        self._taken = _Boxes(map(self.pixels, (*footprints.stacks.values(), *footprints.arrows.values())))
        # The hexes that the chronicle cites by number alone, or is about to.
        self._cited = {*footprints.stacks, *(arrow.end for arrow in view.arrows)}

    def pixels(self, box: QRectF) -> QRectF:
        return QRectF(box.topLeft() * self._scale, box.size() * self._scale)

    def beside(self, thing: QRectF, sizes: list[QSizeF], hex_: str, east: bool) -> tuple[int, QRectF] | None:
        """Take the best free place for one of these sizes, and say which."""
        numbers = _numbers_round(self._grid, hex_)
        best: tuple[float, int, QRectF] | None = None
        for which, size in enumerate(sizes):
            for cost, corner in _corners(thing, size, east):
                cost += which / 2
                if best and cost >= best[0]:
                    break
                inner = (box := QRectF(corner, size)).adjusted(1, 1, -1, -1)
                if not self._area.contains(inner) or any(self._taken.meeting(inner)):
                    continue
                near = self._armies.meeting(box.adjusted(-_CLEAR, -_CLEAR, _CLEAR, _CLEAR))
                cost += 4 * any(not army.intersects(thing) for army in near)
                on_map = QRectF(inner.topLeft() / self._scale, inner.size() / self._scale)
                cost += sum(8 if one in self._cited else 1.5 for one, at in numbers if on_map.intersects(at))
                if not best or cost < best[0]:
                    best = cost, which, box
        if best:
            self._taken.add(best[2])
        return best[1:] if best else None


def lay_out(view: CampaignView, footprints: Footprints, scale: float) -> list[PlacedName]:
    """What has no room is left out, places first; the status line names whatever is pointed at."""
    country, size = view.country, round(max(10, min(13.5 * scale, 6 + 7 * scale)))
    room = _Room(view, footprints, scale)
    pixels = room.pixels
    labels: list[PlacedName] = []

    def place(text: str, thing: QRectF, fill: QColor | None, hex_: str) -> QRectF:
        """Gives the thing, with its label if that went under it."""
        settings = _settings(text, size, fill is None, RADIUS * 3.4 * scale)
        if not (
            found := room.beside(thing, [shape for *_, shape in settings], hex_, _faces_west(country, hex_))
        ):
            return thing
        (line, face, _), box = settings[found[0]], found[1]
        under = abs(box.top() - thing.bottom()) < 0.5
        squarely = under and abs(box.center().x() - thing.center().x()) < 0.5
        labels.append(PlacedName(box, line, face, fill, None if squarely else thing.center()))
        return thing.adjusted(0, 0, 0, box.height() * under)

    stacks: dict[str, list[ArmyView]] = defaultdict(list)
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


def paint_labels(painter: QPainter, camera: Camera, labels: list[PlacedName]) -> None:
    with ink.saved(painter):
        painter.translate(camera.x, camera.y)
        seen = QRegion(camera.screen.translated(-camera.x, -camera.y).toAlignedRect())
        if painter.hasClipping():  # a pan uncovers only a strip along the edges
            seen &= painter.clipRegion()
        for box, text, face, fill, tip in labels:
            if not seen.intersects(box.adjusted(-12, -12, 12, 12).toAlignedRect()):
                continue
            if tip is not None:
                painter.setPen(pen(PAPER, 1))
                painter.setBrush(QColor(INK) if fill is None else fill)
                painter.drawPolygon(_tail(box, tip))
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
def _numbers_round(grid: Grid, hex_: str) -> list[tuple[str, QRectF]]:
    return [(near, number_box(grid, near)) for near in (hex_, *grid.around(hex_))]


def _tail(box: QRectF, tip: QPointF) -> list[QPointF]:
    """A small arrowhead from a label's edge towards what it names."""
    x = max(box.left() + 6, min(tip.x(), box.right() - 6))
    y = max(box.top() + 6, min(tip.y(), box.bottom() - 6))
    if box.left() <= tip.x() <= box.right():
        root, way = (
            (QPointF(x, box.top()), QPointF(0, -1))
            if tip.y() < y
            else (QPointF(x, box.bottom()), QPointF(0, 1))
        )
    else:
        root, way = (
            (QPointF(box.left(), y), QPointF(-1, 0))
            if tip.x() < x
            else (QPointF(box.right(), y), QPointF(1, 0))
        )
    across = QPointF(way.y(), way.x()) * 5.5
    return [root + across, root + way * (_TAIL - 1 if way.y() < 0 else _TAIL + 2), root - across]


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


def _corners(thing: QRectF, size: QSizeF, east: bool) -> Iterator[tuple[float, QPointF]]:
    """The top left corners to try, by rising cost: under, to either hand, then over."""
    wide, high, middle = size.width(), size.height(), thing.center()
    turn = -1 if east else 1
    shifts = (*(thing.right() - wide, thing.left())[::turn], *(middle.x() + 8 - wide, middle.x() - 8)[::turn])
    down = (middle.y() - high / 2, thing.bottom() - high, thing.top())
    yield 0, QPointF(middle.x() - wide / 2, thing.bottom())
    yield from ((1, QPointF(x, thing.bottom())) for x in shifts)
    hands = (thing.left() - wide - _TAIL, thing.right() + _TAIL)[::turn]
    yield from ((2, QPointF(x, y)) for x, y in product(hands, down))
    yield from ((3, QPointF(x, thing.top() - high - _TAIL)) for x in (middle.x() - wide / 2, *shifts))


def _squares(box: QRectF) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (
        int(edge // _SQUARE) for edge in (box.left(), box.top(), box.right(), box.bottom())
    )
    return product(range(left, right + 1), range(top, bottom + 1))
