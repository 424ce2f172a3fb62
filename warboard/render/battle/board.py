"""A whole view, drawn."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from warboard.render import ink
from warboard.render.battle import marks
from warboard.render.battle.blaze import living_pieces
from warboard.render.battle.ground import GroundPainter
from warboard.render.camera import Camera
from warboard.render.ink import INK, PLAIN, Style
from warboard.render.pieces import Depth, paint_all
from warboard.render.tokens import paint_tokens, tokens_seen
from warboard.timeline.progress import Progress, unheeded
from warboard.views import View


def paint_pieces(
    painter: QPainter,
    camera: Camera,
    view: View,
    style: Style = PLAIN,
    lifted: Collection[str] = (),
    *,
    progress: Progress = unheeded,
) -> None:
    """Everything above the ground, less the tokens that are lifted off it."""
    pieces = [*marks.pieces_of(view, camera.scale), *living_pieces(view)]
    paint_all(painter, camera, (piece for piece in pieces if piece.depth < Depth.TOKENS))
    tokens = tokens_seen(view, camera)
    paint_tokens(
        painter, camera, [t for t in tokens if t.id not in lifted], view.pictures, style, progress=progress
    )
    paint_all(painter, camera, (piece for piece in pieces if piece.depth >= Depth.TOKENS))


def paint_view(painter: QPainter, camera: Camera, view: View, style: Style = PLAIN) -> None:
    with ink.saved(painter):
        GroundPainter(view.land, view.pictures).paint(painter, camera, style)
        paint_pieces(painter, camera, view, style)


def thumbnail(view: View, size: QSize | tuple[int, int], ratio: float = 1, style: Style = PLAIN) -> QImage:
    """A picture of exactly this size, filled by the map if that crops no unit away."""
    width, height = (size.width(), size.height()) if isinstance(size, QSize) else size
    sheet = QRectF(0, 0, *view.land.size)
    camera = Camera(width=width, height=height, ratio=ratio)
    filled = camera.centred(
        (sheet.center().x(), sheet.center().y()), max(width / sheet.width(), height / sheet.height())
    )
    camera = filled if len(tokens_seen(view, filled)) == len(view.tokens) else camera.fitting(sheet)
    image = ink.blank(round(width * ratio), round(height * ratio), ratio)
    image.fill(QColor(INK))
    with QPainter(image) as painter:
        paint_view(painter, camera, view, style)
    return image
