"""A campaign's country: hexes, rivers and roads, holdings and the front lines between them."""

import zlib
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from warboard.campaign.hexes import RADIUS, Grid
from warboard.campaign.view import Country, Tile
from warboard.geometry.cells import Point
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.campaign import art
from warboard.render.ink import INK, NO_PEN, PAPER, PLAIN, Style, faded, mixed, pen
from warboard.render.pictures import UndrawablePicture, picture

BARE = Tile()
# The pixels from a hex's centre to a corner at which it shows its art and its number.
_PAINTED, _NUMBERED = 8, 21
_VARIANTS = 5


@lru_cache(maxsize=65_536)
def _site(grid: Grid, hex_: str) -> tuple[Point, list[str | None], int]:
    return grid.centre(hex_), grid.across(hex_), zlib.crc32(hex_.encode())


def paint_country(painter: QPainter, camera: Camera, country: Country, style: Style = PLAIN) -> None:
    hexes = country.grid.within(*camera.bounds(RADIUS * 0.2))
    pictured = _paint_picture(painter, camera, country)
    _paint_hexes(painter, camera, country, hexes, style, pictured)
    with ink.in_yards(painter, camera):
        if country.map.show_terrain or not pictured:
            _paint_ways(painter, camera, country)
            _paint_places(painter, country, hexes)
        _paint_borders(painter, camera, country, hexes)
    if style.grid and country.map.show_numbers and RADIUS * camera.scale >= _NUMBERED:
        size = max(8, min(10.5 * camera.scale, 5 + 6 * camera.scale))
        painter.setFont(ink.font(size))
        painter.setPen(faded(INK, 0.9 if style.bright or pictured else 0.62))
        lift = _lift(country.grid)
        for hex_ in hexes:
            x, y = _site(country.grid, hex_)[0]
            box = ink.square(camera.to_screen((x, y - lift)), size * 6)
            if pictured or country.tiles.get(hex_, BARE).fort:
                painter.fillRect(
                    box.adjusted(size * 1.55, size * 2.48, -size * 1.55, -size * 2.48),
                    faded(PAPER, 0.6 if pictured else 0.85),
                )
            painter.drawText(box, ink.CENTRED, hex_)


def paint_hex(painter: QPainter, grid: Grid, terrain: str, variant: int, detailed: bool = True) -> None:
    """About the origin, in map units. It is a shade too large, so that no seam shows between two."""
    shape = ink.path_through([(x * 1.02, y * 1.02) for x, y in grid.outline], closed=True)
    painter.fillPath(shape, QColor(art.GROUND[terrain]).lighter(98 + variant))
    if detailed:
        art.paint_terrain(painter, terrain, variant)


def number_box(grid: Grid, hex_: str) -> QRectF:
    """Where a hex's number is, in map units."""
    x, y = _site(grid, hex_)[0]
    return QRectF(x - 14, y - _lift(grid) - 4.5, 28, 9)


def _lift(grid: Grid) -> float:
    """How far above a hex's centre its number is."""
    return 33 if grid.pointed else 35


def _paint_picture(painter: QPainter, camera: Camera, country: Country) -> bool:
    if country.map.picture:
        with suppress(UndrawablePicture), ink.saved(painter):
            pyramid = picture(country.map.picture, country.picture)
            size = QSizeF(pyramid.size) * country.map.picture_scale
            pyramid.paint(painter, camera, QRectF(QPointF(*country.map.picture_at), size))
            return True
    return False


def _paint_hexes(
    painter: QPainter, camera: Camera, country: Country, hexes: list[str], style: Style, pictured: bool
) -> None:
    grid, ratio, scale = country.grid, camera.ratio, camera.scale
    shape = Grid(1, 1, grid.pointed)
    for hex_ in hexes:
        tile = country.tiles.get(hex_, BARE)
        (x, y), _, hashed = _site(grid, hex_)
        # Over a picture, only what the GM has painted shows, and then only if asked.
        shown = not pictured or (country.map.show_terrain and tile.terrain != "plains")
        look = (
            *(tile.terrain if shown else "", hashed % _VARIANTS),
            *(
                country.factions[tile.holder].colour if tile.holder else "",
                pictured,
                country.map.show_numbers,
            ),
        )
        at = camera.to_screen((x, y))
        if style.vector:
            with ink.saved(painter):
                painter.translate(at)
                _paint_look(painter, shape, look, scale, style)
        else:
            sprite = _sprite(shape, look, scale * ratio, ratio, style)
            half = sprite.width() // 2
            corner = QPointF(round(at.x() * ratio) - half, round(at.y() * ratio) - half)
            painter.drawImage(corner / ratio, sprite)


# Terrain, variant, the holder's colour, whether it lies on a picture, and whether it is numbered.
Look = tuple[str, int, str, bool, bool]


def _paint_look(painter: QPainter, shape: Grid, look: Look, scale: float, style: Style) -> None:
    terrain, variant, holder, pictured, numbered = look
    painter.scale(scale, scale)
    outline = ink.path_through(shape.outline, closed=True)
    if terrain:
        painter.setOpacity(0.6 if pictured else 1)
        paint_hex(painter, shape, terrain, variant, RADIUS * scale >= _PAINTED)
        if style.grid and numbered and RADIUS * scale >= _NUMBERED:
            # The art gives way to the hex's number.
            painter.setPen(NO_PEN)
            painter.setBrush(faded(QColor(art.GROUND[terrain]).lighter(98 + variant), 0.85))
            painter.drawRoundedRect(QRectF(-19, -_lift(shape) - 7, 38, 14), 7, 7)
        painter.setOpacity(1)
        if style.bright:
            painter.fillPath(outline, faded("#ffffff", 0.3))
    if holder:
        painter.fillPath(outline, faded(holder, 0.17 if RADIUS * scale >= _NUMBERED else 0.3))
    if style.grid and RADIUS * scale >= 4:
        strength = 0.5 if style.bright or pictured else 0.26
        painter.strokePath(outline, pen(faded("#3a3524", strength), min(1.2, RADIUS * scale / 14) / scale))


@lru_cache(maxsize=512)
def _sprite(shape: Grid, look: Look, pixels: float, ratio: float, style: Style) -> QImage:
    half = round(RADIUS * pixels * 1.03) + 2
    image = ink.blank(2 * half, 2 * half, ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        painter.translate(half / ratio, half / ratio)
        _paint_look(painter, shape, look, pixels / ratio, style)
    return image


@lru_cache(maxsize=1024)
def _course(
    grid: Grid, kind: str, hexes: tuple[str, ...], wet_ends: tuple[bool, bool]
) -> list[tuple[QRectF, QPainterPath]]:
    """A smooth line in short pieces, each with its bounds, so that a tile strokes only its own."""
    wander = 9 if kind == "river" else 4
    points = [
        QPointF(x + (hashed % 21 / 10 - 1) * wander, y + (hashed // 21 % 21 / 10 - 1) * wander)
        for (x, y), _, hashed in (_site(grid, hex_) for hex_ in hexes)
    ]
    shores = (points[0] + points[1]) / 2, (points[-1] + points[-2]) / 2
    for tip, shore, wet in zip((0, -1), shores, wet_ends, strict=True):
        points[tip] = shore if wet else points[tip]
    # Through every point, so that two roads meet in the hex that they share.
    padded, pieces = [points[0], *points, points[-1]], []
    for first in range(0, len(points) - 1, 12):
        path = QPainterPath(points[first])
        for at in range(first, min(first + 12, len(points) - 1)):
            before, start, end, after = padded[at : at + 4]
            path.cubicTo(start + (end - before) / 5, end - (after - start) / 5, end)
        pieces.append((path.controlPointRect().adjusted(-40, -40, 40, 40), path))
    return pieces


def _paint_ways(painter: QPainter, camera: Camera, country: Country) -> None:
    pixel, seen = 1 / camera.scale, camera.seen
    strokes = (
        ("river", pen(QColor(art.RIVER).darker(135), max(9, 2 * pixel))),
        ("river", pen(mixed(art.RIVER, "#ffffff", 0.25), max(6.5, 1.4 * pixel))),
        ("road", pen(faded(PAPER, 0.75), 6)),
        ("road", pen(art.ROAD, max(2.4, 0.6 * pixel), (2.6, 2))),
    )
    courses: dict[str, list[QPainterPath]] = {"river": [], "road": []}
    for kind, hexes in country.ways:
        if len(hexes) > 1:
            first, last = (country.tiles.get(hexes[end], BARE).terrain == "water" for end in (0, -1))
            pieces = _course(country.grid, kind, hexes, (first, last))
            courses[kind] += [path for bounds, path in pieces if bounds.intersects(seen)]
    for kind, stroke in strokes:
        for path in courses[kind]:
            painter.strokePath(path, stroke)


def _paint_places(painter: QPainter, country: Country, hexes: list[str]) -> None:
    for hex_ in hexes:
        tile = country.tiles.get(hex_, BARE)
        if tile.settlement or tile.fort:
            with ink.saved(painter):
                painter.translate(*_site(country.grid, hex_)[0])
                if tile.settlement:
                    art.paint_settlement(painter, tile.settlement, bool(tile.fort))
                if tile.fort:
                    art.paint_fort(painter, tile.fort)


def _paint_borders(painter: QPainter, camera: Camera, country: Country, hexes: list[str]) -> None:
    """Each holder edges its own side of a border. A front is heavier, with a dark line down the middle."""
    grid, tiles, pixel = country.grid, country.tiles, 1 / camera.scale
    wide = min(14, max(6.5, 2.2 * pixel))
    edges = list(pairwise([*grid.outline, grid.outline[0]]))
    borders: dict[tuple[bool, str], list[QLineF]] = {}
    fronts: list[QLineF] = []
    for hex_ in hexes:
        if holder := tiles.get(hex_, BARE).holder:
            (x, y), across, _ = _site(grid, hex_)
            for other, ((ax, ay), (bx, by)) in zip(across, edges, strict=True):
                if other and (beyond := tiles.get(other, BARE).holder) != holder:
                    front = beyond in country.factions[holder].foes
                    inset = 1 - (wide * 0.62 if front else wide * 0.25) / RADIUS
                    line = QLineF(x + ax * inset, y + ay * inset, x + bx * inset, y + by * inset)
                    borders.setdefault((front, holder), []).append(line)
                    if front:
                        fronts.append(QLineF(x + ax, y + ay, x + bx, y + by))
    painter.setBrush(ink.NO_BRUSH)
    for (front, holder), lines in sorted(borders.items(), key=lambda item: item[0]):
        colour = mixed(country.factions[holder].colour, "#ffffff", 0.08 if front else 0.2)
        painter.setPen(pen(colour, wide if front else wide * 0.42))
        painter.drawLines(lines)
    for colour_, width in ((PAPER, 0.62), (INK, 0.3)):
        painter.setPen(pen(colour_, wide * width))
        painter.drawLines(fronts)
