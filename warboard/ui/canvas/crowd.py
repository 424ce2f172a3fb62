"""Far out, where Qt would be slow over thousands of items, one item draws every token at rest."""

import numpy as np
import shiboken6
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from warboard.geometry.cells import CELL, Point
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.coats import Array
from warboard.render.pieces import Depth
from warboard.render.tokens import depth_of, seat, shown_face
from warboard.ui.canvas.items import PaintedItem
from warboard.ui.canvas.sprites import Sprites
from warboard.views import Token, TokenFace

Look = tuple[Depth, float, TokenFace]  # what it lies over, its side in yards, and its face


class CrowdItem(PaintedItem):
    def __init__(self, sprites: Sprites) -> None:
        super().__init__(QRectF(), Depth.TOKENS, cached=True)
        self._sprites = sprites
        self._looks: dict[str, Look] = {}
        self._seats: dict[Look, dict[str, Point]] = {}
        self._arrays: dict[Look, Array] = {}
        self._names: dict[str, QPixmap] = {}
        self._changed = QRectF()

    def add(self, token: Token) -> None:
        self.remove(token.id)
        x, y, side = seat(token)
        look = self._looks[token.id] = (depth_of(token), side, shown_face(token))
        self._seats.setdefault(look, {})[token.id] = (x, y)
        self._arrays.pop(look, None)
        box = _room((x, y))
        if not self.rect().contains(box):
            self.setRect(self.rect() | box)
        self._changed |= box

    def remove(self, id_: str) -> None:
        if look := self._looks.pop(id_, None):
            self._changed |= _room(self._seats[look].pop(id_))
            self._arrays.pop(look, None)
            self._names.pop(id_, None)
            if not self._seats[look]:
                del self._seats[look]

    def count(self, camera: Camera) -> int:
        """How many of its tokens are in view."""
        return sum(int(np.count_nonzero(self._in_view(look, camera))) for look in self._seats)

    def letter(self, tokens: list[Token]) -> None:
        """Show the names of these tokens, and no others."""
        name = self._sprites.name
        names = {t.id: pixmap for t in tokens if t.id in self._looks and (pixmap := name(t)) is not None}
        changed = [id_ for id_, pixmap in names.items() if self._names.get(id_) is not pixmap]
        self._names = names
        for id_ in changed:
            self._changed |= _room(self._seats[self._looks[id_]][id_])

    def show_changes(self) -> None:
        """Repaint what has changed as one box, since Qt is slow to join thousands."""
        if not self._changed.isNull():
            self.update(self._changed)
            self._changed = QRectF()

    def draw(self, painter: QPainter, camera: Camera) -> None:
        painter.setRenderHints(ink.SMOOTH, False)
        origin, ratio = np.array([camera.x, camera.y]), camera.ratio
        for look in sorted(self._seats):
            if (seen := self._in_view(look, camera)).any():
                seats = self._arrays[look].compress(seen, axis=0)
                pixels = np.floor((seats * camera.scale + origin) * ratio + 0.5) / ratio
                _stamp(painter, self._sprites.face(look[2], look[1]), pixels)
        left, top, right, bottom = camera.bounds(CELL)
        for id_, name in self._names.items():
            x, y = self._seats[self._looks[id_]][id_]
            if left < x < right and top < y < bottom:
                x, y = x * camera.scale + camera.x, y * camera.scale + camera.y
                painter.drawPixmap(
                    int(x - name.width() / ratio / 2 + 0.5), int(y - name.height() / ratio / 2 + 0.5), name
                )

    def _in_view(self, look: Look, camera: Camera) -> NDArray[np.bool_]:
        if look not in self._arrays:
            self._arrays[look] = np.array(list(self._seats[look].values()))
        (xs, ys), (left, top, right, bottom) = self._arrays[look].T, camera.bounds(CELL)
        return np.asarray((left < xs) & (xs < right) & (top < ys) & (ys < bottom))


def _room(seat: Point) -> QRectF:
    return ink.square(QPointF(*seat), CELL * 2.5)


def _stamp(painter: QPainter, pixmap: QPixmap, centres: Array) -> None:
    """Draw a pixmap at many pixels in one call, which takes half the time of a loop."""
    # A PixmapFragment is ten doubles: centre, source rect, scales, rotation and opacity.
    # PySide takes no list of them, only the first of an array.
    fragments, shrink = np.empty((len(centres), 10)), 1 / pixmap.devicePixelRatio()
    fragments[:, :2] = centres
    fragments[:, 2:] = (0, 0, pixmap.width(), pixmap.height(), shrink, shrink, 0, 1)
    first = shiboken6.wrapInstance(fragments.ctypes.data, QPainter.PixmapFragment)
    assert isinstance(first, QPainter.PixmapFragment)
    painter.drawPixmapFragments(first, len(fragments), pixmap)
