"""Far out, where Qt would be slow over thousands of items, one item draws every token at rest."""

import math

import numpy as np
import shiboken6
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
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
        self._table: Array | None = None
        self._names: dict[str, QPixmap] = {}
        self._changed = QRectF()

    def add(self, token: Token) -> None:
        self.remove(token.id)
        x, y, side = seat(token)
        look = self._looks[token.id] = (depth_of(token), side, shown_face(token))
        self._seats.setdefault(look, {})[token.id] = (x, y)
        self._outdate(look)
        box = _room((x, y))
        if not self.rect().contains(box):
            self.setRect(self.rect() | box)
        self._changed |= box

    def remove(self, id_: str) -> None:
        if look := self._looks.pop(id_, None):
            self._changed |= _room(self._seats[look].pop(id_))
            self._outdate(look)
            self._names.pop(id_, None)
            if not self._seats[look]:
                del self._seats[look]

    def count(self, camera: Camera) -> int:
        """How many of its tokens are in view."""
        return int(np.count_nonzero(self._in_view(camera)))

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
        ratio = camera.ratio
        if (seen := self._in_view(camera)).any():
            xs, ys, numbers = self._in_order().compress(seen, axis=1)
            which = numbers.astype(np.intp)
            looks, wanted = list(self._seats), np.flatnonzero(np.bincount(which)).tolist()
            faces = {number: self._sprites.face(looks[number][2], looks[number][1]) for number in wanted}
            xs, ys = (
                np.floor((at * camera.scale + by) * ratio + 0.5) / ratio
                for at, by in ((xs, camera.x), (ys, camera.y))
            )
            _stamp(painter, faces, which, xs, ys)
        left, top, right, bottom = camera.bounds(CELL)
        for id_, name in self._names.items():
            x, y = self._seats[self._looks[id_]][id_]
            if left < x < right and top < y < bottom:
                x, y = x * camera.scale + camera.x, y * camera.scale + camera.y
                painter.drawPixmap(
                    int(x - name.width() / ratio / 2 + 0.5), int(y - name.height() / ratio / 2 + 0.5), name
                )

    def _outdate(self, look: Look) -> None:
        self._arrays.pop(look, None)
        self._table = None

    def _in_order(self) -> Array:
        """Rows of x, y and the look's number. Within a depth they go row by row, which draws quickest."""
        if self._table is None:
            parts = [np.empty((0, 4))]
            for number, (look, seats) in enumerate(self._seats.items()):
                if look not in self._arrays:
                    self._arrays[look] = np.array(list(seats.values()))
                parts.append(np.hstack((self._arrays[look], np.full((len(seats), 2), (look[0], number)))))
            xs, ys, depths, numbers = np.concatenate(parts).T
            self._table = np.array([xs, ys, numbers]).take(np.lexsort((xs, ys, depths)), axis=1)
        return self._table

    def _in_view(self, camera: Camera) -> NDArray[np.bool_]:
        (xs, ys, _), (left, top, right, bottom) = self._in_order(), camera.bounds(CELL)
        return np.asarray((left < xs) & (xs < right) & (top < ys) & (ys < bottom))


def _room(seat: Point) -> QRectF:
    return ink.square(QPointF(*seat), CELL * 2.5)


def _sheet(faces: dict[int, QPixmap]) -> tuple[QPixmap, Array]:
    """Square pixmaps on one sheet, and by each one's number its left, top, width and height there."""
    pitch, across = max(face.width() for face in faces.values()), math.ceil(math.sqrt(len(faces)))
    sheet, boxes = QPixmap(pitch * across, pitch * across), np.zeros((max(faces) + 1, 4))
    sheet.fill(Qt.GlobalColor.transparent)
    with QPainter(sheet) as painter:
        for index, (number, face) in enumerate(faces.items()):
            boxes[number] = box = (
                index % across * pitch,
                index // across * pitch,
                face.width(),
                face.width(),
            )
            painter.drawPixmap(*box, face)
    return sheet, boxes


def _stamp(
    painter: QPainter, faces: dict[int, QPixmap], which: NDArray[np.intp], xs: Array, ys: Array
) -> None:
    """Draw faces by number, centred on pixels, in one call."""
    # A PixmapFragment is ten doubles: centre, source rect, scales, rotation and opacity.
    # PySide takes no list of them, only the first of an array.
    sheet, boxes = _sheet(faces)
    kinds, shrink = np.empty((len(boxes), 10)), 1 / painter.device().devicePixelRatioF()
    kinds[:, 2:6], kinds[:, 6:] = boxes, (shrink, shrink, 0, 1)
    fragments = kinds.take(which, axis=0)
    fragments[:, 0], fragments[:, 1] = xs, ys
    first = shiboken6.wrapInstance(fragments.ctypes.data, QPainter.PixmapFragment)
    assert isinstance(first, QPainter.PixmapFragment)
    painter.drawPixmapFragments(first, len(fragments), sheet)
