"""What tools draw over the map. Each takes a painter in screen pixels and the camera."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient, QTransform

from warboard.geometry.cells import CELL, STRIDE, Cell, Point, Points, centre
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.ink import DAMAGE_COLOURS, GOLD, INK, NO_BRUSH, PAPER, RED, Colour, faded, pen
from warboard.render.pieces import EVERYWHERE, Depth, Piece
from warboard.render.tokens import outline, paint_tokens, seat
from warboard.views import Token, View

REACH = "#2f7de1"
_MOST_SHAPED = 150  # rings; any more are plain boxes, which are much quicker


@lru_cache(maxsize=32)
def _region(cells_: frozenset[Cell]) -> tuple[list[QRectF], list[QLineF]]:
    """Cells as runs along their rows, and the edges round them, in yards."""
    runs, edges = [], []
    start = 0.0
    for cell in sorted(cells_):
        x, y = cell % STRIDE * CELL, cell // STRIDE * CELL
        if cell - 1 not in cells_:
            start = x
            edges.append(QLineF(x, y, x, y + CELL))
        if cell + 1 not in cells_:
            runs.append(QRectF(start, y, x + CELL - start, CELL))
            edges.append(QLineF(x + CELL, y, x + CELL, y + CELL))
        if cell - STRIDE not in cells_:
            edges.append(QLineF(x, y, x + CELL, y))
        if cell + STRIDE not in cells_:
            edges.append(QLineF(x, y + CELL, x + CELL, y + CELL))
    return runs, edges


def cells(
    painter: QPainter,
    camera: Camera,
    which: Iterable[Cell],
    colour: Colour = REACH,
    strength: float = 0.24,
    edge: bool = True,
) -> None:
    """A tinted, outlined region. For a large one, pass the same frozenset each time."""
    runs, edges = _region(frozenset(which))
    with ink.in_yards(painter, camera):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(ink.NO_PEN)
        painter.setBrush(faded(colour, strength))
        painter.drawRects(runs)
        if edge:
            painter.setPen(pen(colour, 2 / camera.scale, flat=True))
            painter.drawLines(edges)


def heat(painter: QPainter, camera: Camera, shares: Mapping[Cell, float], colour: Colour = RED) -> None:
    """Each cell tinted by its share, from 0 to 1."""
    levels: dict[int, set[Cell]] = {}
    for cell, share in shares.items():
        levels.setdefault(round(share * 7), set()).add(cell)
    for level, which in levels.items():
        cells(painter, camera, which, colour, 0.1 + level * 0.09, edge=False)


def tag(
    painter: QPainter,
    camera: Camera,
    at: Point,
    text: str,
    fill: Colour = INK,
    lift: float = 0,
    size: float = 12,
) -> QRectF:
    """A pill of text, `lift` pixels above a point, kept on the screen."""
    place = camera.to_screen(at) - QPointF(0, lift)
    return ink.pill(painter, place, text, fill, size, camera.screen.adjusted(24, 24, -4, -4))


def above_token(camera: Camera, size: float = 12) -> float:
    """The `lift` that clears the token in a cell."""
    return CELL / 2 * camera.scale + size


def extent_of(camera: Camera, points: Iterable[Point], tag_text: str = "") -> QRectF:
    """The part of the screen that holds rings, ghosts and paths at these points, and a tag over any."""
    xs, ys = list(zip(*points, strict=True)) or ((), ())
    if not xs:
        return QRectF()
    # Brought onto the screen, as tags are.
    left, right = (max(0, min(x * camera.scale + camera.x, camera.width)) for x in (min(xs), max(xs)))
    top, bottom = (max(0, min(y * camera.scale + camera.y, camera.height)) for y in (min(ys), max(ys)))
    margin = CELL * 1.2 * camera.scale + 12
    box = QRectF(left, top, right - left, bottom - top).adjusted(-margin, -margin, margin, margin)
    if tag_text:
        width = ink.text_width(tag_text, ink.font(12, bold=True)) + 40
        near_an_edge = box.left() < width / 2 or box.right() > camera.width - width / 2
        across = width if near_an_edge else width / 2
        box.adjust(-across, -24, across, 36)
    return box


def line(
    painter: QPainter,
    camera: Camera,
    points: Sequence[Point],
    colour: Colour = INK,
    width: float = 2.5,
    dashed: bool = False,
) -> None:
    """A line with a pale edge, so that it shows on any ground."""
    shape = camera.transform.map(ink.path_through(points))
    with ink.saved(painter):
        painter.strokePath(
            shape, pen(faded(PAPER if QColor(colour).lightness() < 150 else INK, 0.7), width + 2.5)
        )
        painter.strokePath(shape, pen(colour, width, (2.5, 2.2) if dashed else ()))


def path(
    painter: QPainter, camera: Camera, route: Sequence[Cell], text: str = "", colour: Colour = REACH
) -> None:
    """A move, with a dot on each cell and its cost above the last."""
    points = [centre(cell) for cell in route]
    width = max(2.5, min(camera.scale * 1.7, 7))
    line(painter, camera, points, colour, width)
    with ink.saved(painter):
        painter.setPen(pen(colour, width * 0.55))
        painter.setBrush(QColor(PAPER))
        for point in points[1:]:
            painter.drawEllipse(camera.to_screen(point), width, width)
    if text and points:
        tag(painter, camera, points[-1], text, lift=above_token(camera))


def rings(
    painter: QPainter, camera: Camera, tokens: Iterable[Token], colour: Colour = GOLD, dashed: bool = False
) -> None:
    """A ring round each token, in its own shape: GOLD for the selection, RED for targets."""
    left, top, right, bottom = camera.bounds(CELL)
    seats = [(t, s) for t in tokens if left < (s := seat(t))[0] < right and top < s[1] < bottom]
    width = max(2, min(camera.scale * 1.3, 5))
    if not seats:
        return
    with ink.saved(painter):
        painter.setBrush(NO_BRUSH)
        if len(seats) > _MOST_SHAPED:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setPen(pen(colour, 1))
            boxes = [
                ink.square(camera.to_screen((x, y)), side * camera.scale + 2) for _, (x, y, side) in seats
            ]
            painter.drawRects(boxes + [box.adjusted(1, 1, -1, -1) for box in boxes])
            return
        name, ratio = QColor(colour).name(QColor.NameFormat.HexArgb), camera.ratio
        for token, (x, y, side) in seats:
            image = _ring(token.face.shape, side * camera.scale, width, name, dashed, ratio)
            half = image.width() // 2
            x, y = ((at * camera.scale + by) * ratio + 0.5 for at, by in ((x, camera.x), (y, camera.y)))
            painter.drawImage(QPointF((x // 1 - half) / ratio, (y // 1 - half) / ratio), image)


@lru_cache(maxsize=48)
def _ring(shape: str, side: float, width: float, colour: str, dashed: bool, ratio: float) -> QImage:
    """For a token that is `side` pixels across."""
    size = (side + width * 2 + 2) / 100
    half = math.ceil((size * 58 + width / 2 + 2) * ratio)
    path = QTransform(size, 0, 0, size, half / ratio, half / ratio).map(outline(shape))
    image = ink.blank(half * 2, half * 2, ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        painter.strokePath(
            path, pen(PAPER if QColor(colour).lightness() < 140 else faded(INK, 0.8), width + 2.5)
        )
        painter.strokePath(path, pen(colour, width, (2, 1.8) if dashed else ()))
    return image


def ghost(
    painter: QPainter, camera: Camera, view: View, token: Token, at: Point, opacity: float = 0.75
) -> None:
    """A token as it would be in a cell centred on a point."""
    with ink.saved(painter):
        painter.setOpacity(opacity)
        paint_tokens(painter, camera, [token], view.pictures, at=at)


class TemplateView(NamedTuple):
    """A spell's outline, or a wall's two ends, as it is being aimed."""

    points: Points
    damage: str = "force"
    caught: tuple[Token, ...] = ()
    friends: tuple[Token, ...] = ()
    source: Point | None = None
    legal: bool = True

    def piece(self) -> "Piece[TemplateView]":
        return Piece(Depth.TEMPLATES, _paint_template, self, EVERYWHERE, cached=False)


def _paint_template(painter: QPainter, camera: Camera, template: TemplateView) -> None:
    """With a ring on each token caught, and a warning on friends."""
    points, damage, caught, friends, source, legal = template
    colour = DAMAGE_COLOURS.get(damage, "#e8e2d0") if legal else "#8a8d96"
    shape = camera.transform.map(ink.path_through(points, closed=len(points) > 2))
    box = shape.boundingRect()
    if source is not None and points:
        line(
            painter,
            camera,
            (source, camera.to_world(box.center())),
            QColor(colour).darker(190),
            1.5,
            dashed=True,
        )
    rings(painter, camera, caught, INK)
    with ink.saved(painter):
        if len(points) > 2:
            glow = QRadialGradient(box.center(), max(1, box.width(), box.height()) * 0.6)
            glow.setColorAt(0, faded(ink.mixed(colour, "#ffffff", 0.6), 0.8))
            glow.setColorAt(1, faded(colour, 0.62))
            painter.fillPath(shape, glow)
            painter.strokePath(shape, pen(QColor(colour).darker(210), 2, () if legal else (3, 3)))
        else:
            painter.strokePath(shape, pen(faded(INK, 0.7), camera.scale * 3 + 3))
            painter.strokePath(shape, pen(colour, camera.scale * 3))
    for token in friends:
        tag(painter, camera, seat(token)[:2], "Friend!", GOLD, above_token(camera, 6), 11)
    rings(painter, camera, friends, GOLD, dashed=True)


def box(painter: QPainter, camera: Camera, a: Point, b: Point, colour: Colour = GOLD) -> None:
    """A rubber band."""
    area = QRectF(camera.to_screen(a), camera.to_screen(b)).normalized()
    painter.fillRect(area, faded(colour, 0.18))
    line(painter, camera, (a, (b[0], a[1]), b, (a[0], b[1]), a), colour, 1.5)
