"""Tokens. Each is drawn in a box from -50 to 50, with less in it the smaller it is."""

import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPixmap,
)

from warboard.geometry.cells import CELL, STRIDE, Point, centre
from warboard.model import Profile, Side
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import GOLD, INK, NO_PEN, PAPER, PLAIN, Style, faded, mixed, pen
from warboard.render.pictures import UndrawablePicture, picture
from warboard.views import Token, TokenFace, View, glyph_for

SIDE = 21.5  # yards
# The pixels across from which a token shows its rim, glyph, Steps, badges and name.
RIMMED, MARKED, COUNTED, BADGED, NAMED = 8, 11, 17, 22, 26
_BLEED = 1.5  # a sprite's side in tokens, with room for shadow and badges
_RIBBON = QRectF(-55, 1, 110, 26)  # under the name
_TIGHTEST = 0.7  # the most that lettering is squeezed
_MOST_PIPS = 10
_MOST_SPRITE_BYTES = 32 * 2**20
_BADGES = {
    "hidden": ("mdi6.eye-off", INK),
    "unseen": ("mdi6.incognito", INK),
    "down": ("mdi6.heart-pulse", INK),
    "duelling": ("mdi6.sword-cross", INK),
    "wavering": ("mdi6.alert", INK),
    "reserve": ("mdi6.timer-sand", INK),
    "falling-back": ("fa6s.person-running", "#ffffff"),
    "airborne": ("wing", "#d8efff"),
    "helped": ("mdi6.arrow-up-bold", "#1c7c3c"),
    "hindered": ("mdi6.arrow-down-bold", "#6d2a8c"),
    "casting": ("mdi6.creation", "#3b3192"),
}
# Where joined heroes sit, clear of their host's name and Steps for as long as there is room.
_SEATS = ((1, -1), (0, -1), (-1, -1), (1, 0), (1, 1), (-1, 0), (0, 1), (-1, 1))


@cache
def outline(shape: str) -> QPainterPath:
    """A side's shape."""
    path = QPainterPath()
    if shape == "round":
        path.addRoundedRect(-50, -50, 100, 100, 42, 42)
    elif shape == "shield":
        path = ink.path_through([(-50, 10), (-50, -44), (0, -52), (50, -44), (50, 10)])
        path.cubicTo(50, 38, 24, 48, 0, 56)
        path.cubicTo(-24, 48, -50, 38, -50, 10)
    elif corners := {
        "hexagon": [(0, -56), (50, -30), (50, 30), (0, 56), (-50, 30), (-50, -30)],
        "octagon": [(-24, -50), (24, -50), (50, -24), (50, 24), (24, 50), (-24, 50), (-50, 24), (-50, -24)],
        "banner": [(-50, -50), (50, -50), (50, 57), (0, 45), (-50, 57)],
    }.get(shape):
        path = ink.path_through(corners)
    else:
        path.addRoundedRect(-50, -50, 100, 100, 11, 11)
    path.closeSubpath()
    return path


def seat(token: Token, at: Point | None = None) -> tuple[float, float, float]:
    """A token's centre and side in yards, in its own cell or in one centred elsewhere."""
    x, y = at or centre(token.cell)
    if not token.company:
        return x, y, SIDE
    if not token.slot:
        return x - SIDE * 0.1, y + SIDE * 0.1, SIDE * 0.82
    side = SIDE * (0.54 if token.company == 1 else 0.46 if token.company == 2 else 0.38)
    across, down = _SEATS[(token.slot - 1) % len(_SEATS)]
    reach = (CELL - side) / 2 - 0.4
    if token.company == 2 and token.slot == 2:
        across = -1
    return x + across * reach, y + down * reach, side


def shown_face(token: Token) -> TokenFace:
    """One cover badge serves a cell, on the first hero if there is one."""
    return token.face._replace(cover=0) if token.company and token.slot != 1 else token.face


def tokens_seen(view: View, camera: Camera) -> list[Token]:
    """From the top left, so that the overlaps are the same however the map is cut into tiles."""
    left, top, right, bottom = (int(edge // CELL) for edge in camera.bounds(CELL * 0.3))
    left, top, right = max(0, left), max(0, top), min(STRIDE - 1, right)
    at = view.at
    if (right - left) * (bottom - top) > len(at):
        cells = sorted(c for c in at if left <= c % STRIDE <= right and top <= c // STRIDE <= bottom)
    else:
        cells = [
            cell
            for row in range(top, bottom + 1)
            for cell in range(row * STRIDE + left, row * STRIDE + right + 1)
            if cell in at
        ]
    return [token for cell in cells for token in at[cell]]


def paint_tokens(
    painter: QPainter,
    camera: Camera,
    tokens: Iterable[Token],
    pictures: Mapping[str, bytes],
    style: Style = PLAIN,
    at: Point | None = None,
) -> None:
    """Tokens in their cells, or all in one centred on `at`."""
    scale, ratio = camera.scale, camera.ratio
    for token in tokens:
        x, y, side = seat(token, at)
        x, y, side = x * scale + camera.x, y * scale + camera.y, side * scale
        face = shown_face(token)
        if style.vector:
            with ink.saved(painter):
                painter.translate(x, y)
                paint_face(painter, face, side, pictures, style)
        else:
            sprite = face_sprite(face, side, ratio, pictures, style)
            half = sprite.width() // 2
            x, y = math.floor(x * ratio + 0.5) / ratio, math.floor(y * ratio + 0.5) / ratio
            painter.drawImage(QPointF(x - half / ratio, y - half / ratio), sprite)
        if side >= NAMED:
            _paint_name(painter, token.name, x, y + side * _RIBBON.center().y() / 100, side)


def _paint_name(painter: QPainter, name: str, x: float, y: float, side: float) -> None:
    text, lettering, width, squeeze = _fitted(name, round(side))
    painter.save()
    painter.setFont(lettering)
    painter.setPen(Qt.GlobalColor.white)
    painter.translate(x, round(y + lettering.pixelSize() * 0.36))
    painter.scale(squeeze, 1)
    painter.drawText(QPointF(-width / 2, 0), text)
    painter.restore()


def paint_face(
    painter: QPainter, face: TokenFace, side: float, pictures: Mapping[str, bytes], style: Style = PLAIN
) -> None:
    """All of a token but the letters of its name, `side` pixels across and centred on the origin."""
    painter.scale(side / 100, side / 100)
    shape = outline(face.shape)
    colour = mixed(face.colour, "#20222a", 0.45) if face.spent else QColor(face.colour)
    ghostly = not {"hidden", "unseen", "reserve", "down"}.isdisjoint(face.states)
    if side < RIMMED:
        painter.fillPath(shape, faded(GOLD if face.rank else colour, 0.5 if ghostly else 1))
        return
    if not ghostly:
        lift = (11, 16) if "airborne" in face.states else (3, 5)
        painter.fillPath(shape.translated(*lift), faded("#10140a", 0.38))
    light = QLinearGradient(0, -50, 0, 50)
    solid = 0.45 if "reserve" in face.states else 0.68 if ghostly else 1
    light.setColorAt(0, faded(colour.lighter(100 if style.bright else 122), solid))
    light.setColorAt(1, faded(colour.darker(118), solid))
    painter.fillPath(shape, light)
    pictured = side >= MARKED and _paint_picture(painter, face, side, pictures)
    _paint_rim(painter, face, side, ghostly, style)

    mark = _lettering(face.colour, False)
    if side >= MARKED and not pictured:
        counted = face.steps and side >= COUNTED
        middle, size = (-23, 43) if side >= NAMED else (-9, 60) if counted else (0, 70)
        paint_glyph(
            painter, face.glyph, ink.square(QPointF(0, middle), size), mixed(mark, colour, face.spent / 4)
        )
    if side >= NAMED:
        painter.setPen(NO_PEN)
        painter.setBrush(mixed(colour, "#0c0d12", 0.7 if colour.lightness() > 150 else 0.48))
        painter.drawRoundedRect(_RIBBON, 7, 7)
    if face.steps and side >= COUNTED:
        _paint_steps(painter, face, side, _lettering(face.colour, pictured))
    if face.ready and side >= MARKED:
        painter.setPen(pen(INK, 3.5))
        painter.setBrush(QColor(GOLD))
        radius = 10 if side >= NAMED else 14
        painter.drawEllipse(QPointF(-41, -41), radius, radius)
    if side >= BADGED:
        _paint_badges(painter, face, side)


def _paint_picture(painter: QPainter, face: TokenFace, side: float, pictures: Mapping[str, bytes]) -> bool:
    with suppress(UndrawablePicture):
        pyramid = picture(face.picture, pictures.get(face.picture), background=False)
        image = pyramid.level(min(pyramid.size.width(), pyramid.size.height()) / (side * 2))
        crop = min(image.width(), image.height())
        with ink.saved(painter):
            painter.setClipPath(outline(face.shape), Qt.ClipOperation.IntersectClip)
            part = QRectF((image.width() - crop) / 2, (image.height() - crop) / 4, crop, crop)
            painter.drawImage(QRectF(-50, -50, 100, 100), image, part)
            shade = QLinearGradient(0, -6, 0, 12) if side >= NAMED else QLinearGradient(0, 10, 0, 28)
            shade.setColorAt(0, faded(INK, 0.5 if face.spent else 0))
            shade.setColorAt(1, faded(mixed(face.colour, INK, 0.45), 0.92))
            painter.fillPath(outline(face.shape), shade)
            painter.strokePath(outline(face.shape), pen(face.colour, 16))
        return True
    return False


def _paint_rim(painter: QPainter, face: TokenFace, side: float, ghostly: bool, style: Style) -> None:
    shape, pixel = outline(face.shape), 100 / side
    width = max(7 if face.rank else 3.6, pixel * (1.6 if face.rank else 0.9))
    rim = GOLD if face.rank else "#c9cbd1" if face.spent else PAPER
    if ghostly:
        painter.strokePath(shape, pen(faded(INK, 0.55), width))
        painter.strokePath(shape, pen(rim, width, (11 / width, 9 / width), flat=True))
        return
    edge = pen(INK if style.bright else faded(INK, 0.7), width + pixel * (2 if style.bright else 1.3))
    painter.strokePath(shape, edge)
    painter.strokePath(shape, pen(rim, width))
    if face.rank == "pc" and side >= MARKED:
        star = ink.square(QPointF(0, -52), 30)
        paint_glyph(painter, "fa6s.star", star.adjusted(-5, -6, 5, 4), INK)
        paint_glyph(painter, "fa6s.star", star, GOLD)


def _paint_steps(painter: QPainter, face: TokenFace, side: float, mark: QColor) -> None:
    named = side >= NAMED
    top, height = (31, 10) if named else (26, 14)
    room = 68 if face.shape in ("square", "banner") else 50
    painter.setPen(NO_PEN)
    spent = faded("#000000", 0.5 if mark.lightness() > 128 else 0.2)
    if face.steps > _MOST_PIPS or room / face.steps * side / 100 < 2.6:
        painter.fillRect(QRectF(-room / 2, top, room, height), spent)
        painter.fillRect(QRectF(-room / 2, top, room * face.left / face.steps, height), mark)
        return
    pitch = min(room / face.steps, 18 if named else 22)
    gap = max(pitch * 0.2, 100 / side)
    for index in range(face.steps):
        painter.setBrush(mark if index < face.left else spent)
        painter.drawRoundedRect(
            QRectF((index - face.steps / 2) * pitch + gap / 2, top, pitch - gap, height), 2, 2
        )


def _paint_badges(painter: QPainter, face: TokenFace, side: float) -> None:
    size = max(25, min(36, 1050 / side))
    places = [(-46, -15), (46, -15), (-44, 43), (44, 43), (-14, -50), (14, -50)]
    if not face.cover:
        places.insert(0, (41, -41))
    for state, place in zip(face.states, places, strict=False):
        glyph, fill = _BADGES[state]
        painter.setPen(pen(ink.readable_on(fill), 2))
        painter.setBrush(QColor(fill))
        painter.drawEllipse(QPointF(*place), size / 2, size / 2)
        paint_glyph(painter, glyph, ink.square(QPointF(*place), size * 0.7), ink.readable_on(fill))
    if face.cover:
        box = QRectF(57 - size * 1.45, -56, size * 1.45, size)
        painter.setPen(pen(PAPER, 2))
        painter.setBrush(QColor(INK))
        painter.drawRoundedRect(box, size / 2, size / 2)
        ink.write(
            painter, box.adjusted(-9, 0, 9, 0), f"+{face.cover}", ink.font(size * 0.76, True), "#ffffff"
        )


@lru_cache(maxsize=64)
def _lettering(colour: str, pictured: bool) -> QColor:
    return QColor("#ffffff" if pictured else ink.readable_on(colour))


_NUMBER = re.compile(r"\d{1,4}|[IVX]{1,5}")


@lru_cache(maxsize=4096)
def _fitted(name: str, side: int) -> tuple[str, QFont, float, float]:
    """A name's text, font, width and squeeze. To fit, it shrinks, then loses words, but keeps its number."""
    room = side * (_RIBBON.width() - 6) / 100
    largest, smallest = max(8, round(side * 0.21)), max(8, round(side * 0.15))
    words = name.split()
    number = f" {words.pop()}" if len(words) > 1 and _NUMBER.fullmatch(words[-1]) else ""
    # “Hill Giant 2” is a giant, but “Ilse the Grey” is Ilse.
    by_first = any(word.islower() or word.endswith(",") for word in words)
    short = words[0 if by_first else -1].rstrip(",") if words else ""
    for text in (
        " ".join(words),
        # An initial keeps “Light Horse” and “Heavy Horse” apart.
        f"{words[0][0]}.{short}" if len(words) == 2 and not by_first else short,
        short,
        *(f"{short[:length]}." for length in range(min(len(short), 20) - 2, -1, -1)),
    ):
        for size in sorted({largest, (largest + smallest) // 2, smallest}, reverse=True):
            lettering = ink.font(size, bold=True)
            width = ink.text_width(text + number, lettering)
            if width * (_TIGHTEST if size == smallest else 0.85) <= room:
                return text + number, lettering, width, min(1, math.floor(room / max(1, width) * 20) / 20)
    return "", lettering, 0, 1


class _Sprites:
    """Faces drawn once at each size in use."""

    def __init__(self) -> None:
        self._images: dict[tuple[TokenFace, float, float, Style], QImage] = {}
        self._bytes = 0

    def get(
        self, face: TokenFace, side: float, ratio: float, pictures: Mapping[str, bytes], style: Style
    ) -> QImage:
        key = (face, side, ratio, style)
        image = self._images.get(key)
        if image is None:
            if self._bytes > _MOST_SPRITE_BYTES:
                self._images, self._bytes = {}, 0
            half = math.ceil(side * ratio * _BLEED / 2)
            image = self._images[key] = ink.blank(half * 2, half * 2, ratio)
            self._bytes += image.sizeInBytes() + 500
            with QPainter(image) as painter:
                painter.setRenderHints(ink.SMOOTH)
                painter.translate(half / ratio, half / ratio)
                paint_face(painter, face, side, pictures, style)
        return image


face_sprite = _Sprites().get


def name_sprite(name: str, side: float, ratio: float) -> QImage:
    """The letters of a name, to be centred on a token that is `side` pixels across."""
    across, down = (math.ceil(side * ratio * edge / 100) + 2 for edge in (_RIBBON.right(), _RIBBON.bottom()))
    image = ink.blank(across * 2, down * 2, ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        _paint_name(painter, name, across / ratio, down / ratio + side * _RIBBON.center().y() / 100, side)
    return image


def token_pixmap(
    unit: Profile,
    side: Side | None,
    size: int = 32,
    ratio: float = 2,
    pictures: Mapping[str, bytes] | None = None,
) -> QPixmap:
    """A unit or library type as an icon for a panel: its glyph or picture on its side's colour and shape."""
    rank = "hero" if unit.is_hero else ""
    colour, shape = (side.colour, side.shape) if side else ("#565c69", "square")
    image = ink.blank(round(size * ratio), round(size * ratio), ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        painter.translate(size / 2, size / 2)
        # Drawn as a token too small for a name, then enlarged, so that the glyph fills it.
        painter.scale(size * 0.86 / (NAMED - 1), size * 0.86 / (NAMED - 1))
        face = TokenFace(colour, shape, glyph_for(unit), unit.picture, rank=rank)
        paint_face(painter, face, NAMED - 1, pictures or {})
    return QPixmap.fromImage(image)
