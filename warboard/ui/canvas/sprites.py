"""Tokens' faces and names as pixmaps, at the size that they have on the screen."""

import math
import time
from bisect import bisect
from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmap

from warboard.render.camera import Camera
from warboard.render.ink import PLAIN, Style
from warboard.render.tokens import (
    BADGED,
    COUNTED,
    MARKED,
    NAMED,
    RIMMED,
    SIDE,
    face_sprite,
    name_sprite,
    seat,
)
from warboard.views import Token, TokenFace

_MOST_NAMES, _MOST_FACES = 3000, 1000
_SIZES = (RIMMED, MARKED, COUNTED, BADGED, NAMED, 37, 52, 74, 104, 147, 208)  # pixels; detail changes at each
_STEPS_IN_A_ZOOM = 16  # in a zoom, sizes go up by about a sixteenth, so that one serves for several frames
_OVERHANG = 1.25  # how much too large a name may be while it waits to be lettered again


class Sprites:
    """Faces are shared and always fit the zoom. Names are many, so some may lag it by a few frames."""

    def __init__(self, pictures: Mapping[str, bytes]) -> None:
        self.pictures = pictures
        self.behind = False  # a name was asked for when the time for lettering was up
        self._scale, self._ratio, self._style = 1.0, 1.0, PLAIN
        self._zooming, self._seconds = False, math.inf
        self._faces: dict[tuple[TokenFace, float], QPixmap] = {}  # by face and side in pixels
        self._names: dict[
            str, tuple[object, float, QPixmap]
        ] = {}  # by token: what it shows, its side, its pixmap

    @property
    def largest(self) -> float:
        return self._pixels(SIDE)

    def use(self, camera: Camera, style: Style, seconds: float, *, zooming: bool) -> bool:
        """Start on a frame that has so long for lettering, and say whether the faces have changed."""
        self._seconds, self.behind = seconds, False
        wanted = (camera.scale, camera.ratio, style, zooming)
        if wanted == (self._scale, self._ratio, self._style, self._zooming):
            return False
        if camera.ratio != self._ratio or len(self._names) > _MOST_NAMES:
            self._names = {}
        if wanted[1:] != (self._ratio, self._style, True) or not self._zooming:
            self._faces = {}
        self._scale, self._ratio, self._style, self._zooming = wanted
        return True

    def face(self, face: TokenFace, yards: float) -> QPixmap:
        side = self._pixels(yards)
        if (face, side) not in self._faces:
            if len(self._faces) > _MOST_FACES:
                self._faces = {}
            self._faces[face, side] = QPixmap.fromImage(self._draw_face(face, side))
        return self._faces[face, side]

    def _draw_face(self, face: TokenFace, side: float) -> QImage:
        """In a zoom there is no time to draw each size, so it is reduced from one of a few larger ones."""
        step = bisect(_SIZES, side)
        if not (self._zooming and 0 < step < len(_SIZES) - 1):
            return face_sprite(face, side, self._ratio, self.pictures, self._style)
        lower, upper = _SIZES[step - 1], _SIZES[step + 1]  # the next size up would come out soft
        large = face_sprite(face, lower, self._ratio * upper / lower, self.pictures, self._style)
        width = 2 * round(large.width() / 2 * side / upper)
        image = large.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(self._ratio)
        return image

    def name(self, token: Token) -> QPixmap | None:
        """To be centred on the token, if that is large enough to bear one."""
        side = self._pixels(seat(token)[2])
        if side < NAMED:
            return None
        face = token.face
        wanted = (token.name, token.short, bool(face.picture), face.bulk, face.rank and not face.spent)
        text, was, pixmap = self._names.get(token.id, (None, 0, None))
        if (text, was) == (wanted, side):
            return pixmap
        if self._seconds <= 0:
            self.behind = True
            return pixmap if text == wanted and was <= side * _OVERHANG else None
        started = time.perf_counter()
        pixmap = QPixmap.fromImage(name_sprite(token, side, self._ratio))
        self._seconds -= time.perf_counter() - started
        self._names[token.id] = (wanted, side, pixmap)
        return pixmap

    def forget(self, id_: str) -> None:
        self._names.pop(id_, None)

    def _pixels(self, yards: float) -> float:
        """In whole device pixels, so that zooming back and forth meets faces that are already drawn."""
        pixels = yards * self._scale * self._ratio
        step = max(1, int(pixels / _STEPS_IN_A_ZOOM)) if self._zooming else 1
        return max(1, round(pixels / step) * step) / self._ratio
