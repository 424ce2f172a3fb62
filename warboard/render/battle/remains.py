"""What the fighting leaves behind: a mark where each unit fell, and the jaws of each breach."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from warboard.geometry.cells import CELL, STRIDE, Point, centre
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import GOLD, INK, PAPER
from warboard.render.pieces import Depth, Piece, around
from warboard.render.stamps import is_raster
from warboard.views import View
from warboard.views.values import FallenView, SectionView

_MARKED_FROM = 0.6  # pixels to a yard
_BLOCK = 8  # cells each way whose marks share a piece
_BREACH = "#ff6a13"


def fallen_marks(view: View, scale: float) -> Iterator[Piece[tuple[FallenView, ...]]]:
    blocks = defaultdict(list)
    for fallen in view.fallen if scale >= _MARKED_FROM else ():
        blocks[fallen.cell % STRIDE // _BLOCK, fallen.cell // STRIDE // _BLOCK].append(fallen)
    for marks in blocks.values():
        yield Piece(Depth.FALLEN, _paint_fallen, tuple(marks), around((centre(m.cell) for m in marks), CELL))


def _paint_fallen(painter: QPainter, camera: Camera, marks: tuple[FallenView, ...]) -> None:
    side = round(CELL * camera.scale)
    for mark in marks:
        at = camera.to_screen(centre(mark.cell))
        if is_raster(painter):
            image = _mark_image(mark._replace(cell=0), side, camera.ratio)
            painter.drawImage(ink.square(at, image.deviceIndependentSize().width()), image)
        else:
            _paint_mark(painter, mark, at, side)


@lru_cache(maxsize=64)
def _mark_image(mark: FallenView, side: int, ratio: float) -> QImage:
    image = ink.blank(math.ceil(side * ratio), math.ceil(side * ratio), ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        _paint_mark(painter, mark, QPointF(side / 2, side / 2), side)
    return image


def _paint_mark(painter: QPainter, mark: FallenView, middle: QPointF, side: float) -> None:
    """A stain in its side's colour, under a skull that is gold for a hero."""
    painter.setPen(ink.NO_PEN)
    painter.setBrush(ink.faded(ink.mixed(mark.colour, INK, 0.25), 0.75 if mark.hero else 0.26))
    for x, y, radius in ((0, 0, 0.27), (-0.14, 0.1, 0.19), (0.17, -0.07, 0.16), (0.3, 0.22, 0.05)):
        painter.drawEllipse(middle + QPointF(x, y) * side, radius * side, radius * side * 0.88)
    skull = ink.square(middle, side * (0.46 if mark.hero else 0.36))
    paint_glyph(painter, "mdi6.skull", skull, GOLD if mark.hero else ink.faded(PAPER, 0.85))


def breaches(view: View, scale: float) -> Iterator[Piece[SectionView]]:
    for defence in view.land.defences:
        for section in defence.sections:
            if section.steps and not section.left and len(section.points) > 1:
                box = around(section.points, CELL + 60 / scale)
                yield Piece(Depth.TRAILS, _paint_gap, section, box)
                yield Piece(Depth.LABELS, _paint_jaws, section, box)


def _paint_gap(painter: QPainter, camera: Camera, section: SectionView) -> None:
    """Wider than the tokens that stand in it, so that it glows between them."""
    path = camera.transform.map(ink.path_through(section.points))
    for yards, strength in ((CELL * 2.2, 0.14), (CELL * 1.3, 0.2), (CELL * 0.25, 0.9)):
        painter.strokePath(path, ink.pen(ink.faded(_BREACH, strength), yards * camera.scale))


def _paint_jaws(painter: QPainter, camera: Camera, section: SectionView) -> None:
    """A burst at each end of the gap, over the tokens."""
    painter.setPen(ink.pen(INK, max(1, camera.scale * 0.5)))
    painter.setBrush(ink.faded(_BREACH, 1))
    for end in (section.points[0], section.points[-1]):
        painter.drawPolygon(camera.transform.map(ink.polyline(_burst(end, max(4.6, 5 / camera.scale)))))


def _burst(at: Point, yards: float) -> Iterator[Point]:
    for index in range(14):
        turn, reach = index * math.tau / 14, yards * (0.5 if index % 2 else 1)
        yield at[0] + math.cos(turn) * reach, at[1] + math.sin(turn) * reach
