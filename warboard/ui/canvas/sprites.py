"""Tokens' faces and names as pixmaps, at the size that they have on the screen."""

import math
import time
from collections.abc import Mapping

from PySide6.QtGui import QPixmap

from warboard.render.camera import Camera
from warboard.render.ink import PLAIN, Style
from warboard.render.tokens import NAMED, SIDE, face_sprite, name_sprite, seat
from warboard.views import Token, TokenFace

_MOST_NAMES = 3000
_OVERHANG = 1.25  # how much too large a name may be while it waits to be lettered again


class Sprites:
    """Faces are shared and always fit the zoom. Names are many, so some may lag it by a few frames."""

    def __init__(self, pictures: Mapping[str, bytes]) -> None:
        self.pictures = pictures
        self.behind = False  # a name was asked for after the deadline
        self._scale, self._ratio, self._style = 1.0, 1.0, PLAIN
        self._deadline = math.inf
        self._faces: dict[tuple[TokenFace, float], QPixmap] = {}
        self._names: dict[str, tuple[str, float, QPixmap]] = {}  # by token: its text, its side, its pixmap

    @property
    def largest(self) -> float:
        return self._pixels(SIDE)

    def use(self, camera: Camera, style: Style, deadline: float) -> bool:
        """Start on a frame, and say whether the faces have changed."""
        self._deadline, self.behind = deadline, False
        if (camera.scale, camera.ratio, style) == (self._scale, self._ratio, self._style):
            return False
        if camera.ratio != self._ratio or len(self._names) > _MOST_NAMES:
            self._names = {}
        self._scale, self._ratio, self._style, self._faces = camera.scale, camera.ratio, style, {}
        return True

    def face(self, face: TokenFace, yards: float) -> QPixmap:
        if (face, yards) not in self._faces:
            image = face_sprite(face, self._pixels(yards), self._ratio, self.pictures, self._style)
            self._faces[face, yards] = QPixmap.fromImage(image)
        return self._faces[face, yards]

    def name(self, token: Token) -> QPixmap | None:
        """To be centred on the token, if that is large enough to bear one."""
        side = self._pixels(seat(token)[2] if token.company else SIDE)
        if side < NAMED:
            return None
        text, was, pixmap = self._names.get(token.id, (None, 0, None))
        if (text, was) == (token.name, side):
            return pixmap
        if time.perf_counter() > self._deadline:
            self.behind = True
            return pixmap if text == token.name and was <= side * _OVERHANG else None
        pixmap = QPixmap.fromImage(name_sprite(token.name, side, self._ratio))
        self._names[token.id] = (token.name, side, pixmap)
        return pixmap

    def forget(self, id_: str) -> None:
        self._names.pop(id_, None)

    def _pixels(self, yards: float) -> float:
        """In whole device pixels, so that zooming back and forth meets faces that are already drawn."""
        return max(1, round(yards * self._scale * self._ratio)) / self._ratio
