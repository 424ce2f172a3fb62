"""Tokens. Each is drawn in a box from -50 to 50, with less in it the smaller it is."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPixmap,
)

from warboard.geometry.cells import CELL, STRIDE, Point, centre
from warboard.model import Profile, Side
from warboard.render import ink, token_lettering
from warboard.render.camera import Camera
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import GOLD, INK, NO_PEN, PAPER, PLAIN, Style, faded, mixed, pen
from warboard.render.pictures import UndrawablePicture, picture
from warboard.render.pieces import Depth
from warboard.render.token_lettering import paint_name, ribbon
from warboard.timeline.progress import Progress, reporting, unheeded
from warboard.views import Token, TokenFace, View, glyph_for
from warboard.views.token_names import token_name
from warboard.views.values import TokenName

SIDE = 21.5  # yards
_HERO, _SIDES = 23.5, {"small": 12.0, "large": 23.5, "huge": 36.0}
# The pixels across from which a token shows its rim, glyph, Steps, badges and name.
RIMMED, MARKED, COUNTED, BADGED, NAMED = 8, 11, 17, 22, 26
_BLEED = 1.5  # a sprite's side in tokens, with room for shadow and badges
_MOST_PIPS = 10
_MOST_SPRITE_BYTES = 32 * 2**20
_BADGES = {
    "hidden": ("mdi6.eye-off", INK),
    "unseen": ("mdi6.incognito", INK),
    "duelling": ("mdi6.sword-cross", "#b81d13"),
    "wavering": ("mdi6.exclamation-thick", "#ffb020"),
    "reserve": ("mdi6.timer-sand", INK),
    "falling-back": ("fa6s.person-running", "#ffffff"),
    "airborne": ("wing", "#d8efff"),
    "helped": ("mdi6.arrow-up-bold", "#1c7c3c"),
    "hindered": ("mdi6.arrow-down-bold", "#6d2a8c"),
    "casting": ("mdi6.creation", "#3b3192"),
}
# Where joined heroes sit, clear of their host's name and Steps for as long as there is room.
_SEATS = ((1, -1), (0, -1), (-1, -1), (1, 0), (1, 1), (-1, 0), (0, 1), (-1, 1))
_PAIR, _FEET = ((1, -1), (-1, -1)), ((-1, -1), (-1, 1), (1, 1), (0, 1))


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
    face = token.face
    if not token.slot:
        if token.company and face.bulk != "huge":
            return x - 3.4 * (token.company == 1), y + 4.5, SIDE * 0.75
        return x, y, _SIDES.get(face.bulk) or (_HERO if face.rank else SIDE)
    if token.company == 1:
        return x + 3.3, y - 4.3, SIDE * 0.81
    side = SIDE * (0.64 if token.company in (0, 2) else 0.5)
    seats = _FEET if not token.company else _PAIR if token.company == 2 else _SEATS
    across, down = seats[(token.slot - 1) % len(seats)]
    reach = (CELL - side) / 2 + 0.7
    return x + across * reach, y + down * reach, side


def depth_of(token: Token) -> Depth:
    """A huge creature spreads under its neighbours, and a hero is covered by nobody."""
    if token.face.bulk == "huge" and not token.slot:
        return Depth.HUGE_TOKENS
    stands_out = token.slot or (token.face.rank and not token.company and "reserve" not in token.face.states)
    return Depth.HERO_TOKENS if stands_out else Depth.TOKENS


def lettered_name(token: Token) -> TokenName:
    return token.short or token_name(token.name)


def shown_face(token: Token) -> TokenFace:
    """One cover badge serves a cell, on the first hero if there is one."""
    return token.face._replace(cover=0) if token.company and token.slot != 1 else token.face


def tokens_seen(view: View, camera: Camera) -> list[Token]:
    """From the top left, so that the overlaps are the same however the map is cut into tiles."""
    left, top, right, bottom = (int(edge // CELL) for edge in camera.bounds(CELL * 0.6))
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
    *,
    progress: Progress = unheeded,
) -> None:
    """Tokens in their cells, or all in one centred on `at`."""
    scale, ratio = camera.scale, camera.ratio
    for token in reporting(sorted(tokens, key=depth_of), progress):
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
            paint_name(painter, lettered_name(token), face, QPointF(x, y), side)


def paint_face(
    painter: QPainter,
    face: TokenFace,
    side: float,
    pictures: Mapping[str, bytes],
    style: Style = PLAIN,
    *,
    halo: bool = True,
) -> None:
    """All of a token but the letters of its name, `side` pixels across and centred on the origin."""
    painter.scale(side / 100, side / 100)
    shape = outline(face.shape)
    down = "down" in face.states
    if face.civilian:
        face = face._replace(colour=mixed(face.colour, "#fffaf0", 0.72).name())
    colour = mixed(face.colour, "#20222a", 0.6 if down else 0.45 * face.spent)
    ghostly = not {"hidden", "unseen", "reserve"}.isdisjoint(face.states)
    if side < RIMMED:
        if face.rank:
            painter.strokePath(shape, pen(faded(GOLD, 0.5 if ghostly else 1), 48))
        painter.fillPath(shape, faded(colour, 0.5 if ghostly else 1))
        return
    if face.rank and halo and not {"hidden", "reserve"} & set(face.states):
        _paint_halo(painter, face)
    elif not ghostly:
        lift = (11, 16) if "airborne" in face.states else (3, 5)
        painter.fillPath(shape.translated(*lift), faded("#10140a", 0.38))
    light = QLinearGradient(0, -50, 0, 50)
    solid = 0.45 if "reserve" in face.states else 0.68 if ghostly else 1
    light.setColorAt(0, faded(colour.lighter(100 if style.bright else 122), solid))
    light.setColorAt(1, faded(colour.darker(118), solid))
    painter.fillPath(shape, light)
    pictured = side >= MARKED and _paint_picture(painter, face, side, pictures)
    _paint_rim(painter, face, side, ghostly, style)

    mark = mixed(ink.readable_on(colour if down else face.colour), colour, face.spent / 4)
    if side >= MARKED and (down or not pictured):
        counted = face.steps and side >= COUNTED
        named = (-21, 48) if face.bulk == "huge" else (-23, 43)
        middle, size = named if side >= NAMED else (-9, 60) if counted else (0, 70)
        glyph = "mdi6.heart-pulse" if down else face.glyph
        paint_glyph(painter, glyph, ink.square(QPointF(0, middle), size), "#ff8f80" if down else mark)
    if side >= NAMED:
        plain = mixed(colour, "#0c0d12", 0.7 if colour.lightness() > 150 else 0.48)
        painter.setPen(pen(INK, 2) if face.rank else NO_PEN)
        painter.setBrush(QColor("#ffb4a8" if down else "#ffdd75") if face.rank and not face.spent else plain)
        painter.drawRoundedRect(ribbon(face), 7, 7)
    if face.steps and side >= COUNTED:
        _paint_steps(painter, face, side, QColor("#ffffff") if pictured else mark)
    if face.ready and side >= MARKED:
        painter.setPen(pen(INK, 3.5))
        painter.setBrush(QColor(GOLD))
        radius = 10 if side >= NAMED else 14
        painter.drawEllipse(QPointF(-41, -41), radius, radius)
    if side >= BADGED:
        _paint_badges(painter, face, side)


def _paint_picture(painter: QPainter, face: TokenFace, side: float, pictures: Mapping[str, bytes]) -> bool:
    """It fills the token, inside a band of the side's colour that is never too thin to see."""
    with suppress(UndrawablePicture):
        pyramid, shape = (
            picture(face.picture, pictures.get(face.picture), background=False),
            outline(face.shape),
        )
        pixels = 100 * abs(painter.deviceTransform().m11())
        image = pyramid.level(min(pyramid.size.width(), pyramid.size.height()) / max(pixels, side * 2))
        crop = min(image.width(), image.height())
        with ink.saved(painter):
            painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
            part = QRectF((image.width() - crop) / 2, (image.height() - crop) / 4, crop, crop)
            painter.drawImage(QRectF(-50, -50, 100, 100), image, part)
            painter.fillPath(shape, faded(INK, 0.55 if "down" in face.states else 0.4 * face.spent))
            painter.strokePath(
                shape, pen(face.colour, 2 * (4 * bool(face.rank) + max(6, 250 / max(side, pixels))))
            )
        return True
    return False


def _paint_halo(painter: QPainter, face: TokenFace) -> None:
    """What sets a hero apart from across a room: gold, or red while it is down."""
    colour = "#ff2d1a" if "down" in face.states else "#ffd23f"
    for width, strength in ((38, 0.2), (28, 0.3), (19, 0.55)) if face.rank == "pc" else ((24, 0.35),):
        painter.strokePath(outline(face.shape), pen(faded(colour, strength), width))


def _paint_rim(painter: QPainter, face: TokenFace, side: float, ghostly: bool, style: Style) -> None:
    shape, pixel = outline(face.shape), 100 / side
    width = max(7 if face.rank else 2.6 if face.bulk == "huge" else 3.6, pixel * (1.6 if face.rank else 0.9))
    rim = ink.RED if "down" in face.states else GOLD if face.rank else "#c9cbd1" if face.spent else PAPER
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
    top, height = (ribbon(face).bottom() + 3, 7 if face.bulk == "huge" else 10) if named else (26, 14)
    room = 68 if face.shape in ("square", "banner") else 50
    painter.setPen(NO_PEN)
    if face.picture:
        painter.setBrush(mixed(face.colour, INK, 0.3))
        painter.drawRoundedRect(QRectF(-room / 2 - 3, top - 3, room + 6, height + 6), 4, 4)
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
    places = [(46, -15), (-44, 43), (44, 43), (-14, -50), (14, -50)]
    if not face.cover:
        places.insert(0, (41, -41))
    for state, place in zip((state for state in face.states if state in _BADGES), places, strict=False):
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


def name_sprite(token: Token, side: float, ratio: float) -> QImage:
    """The letters of its name, to be centred on a token that is `side` pixels across."""
    across = math.ceil(side * ratio * token_lettering.REACH / 100) + 2
    down = math.ceil(side * ratio * max(30, ribbon(token.face).bottom()) / 100) + 2
    image = ink.blank(across * 2, down * 2, ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        paint_name(painter, lettered_name(token), token.face, QPointF(across, down) / ratio, side)
    return image


def paint_portrait(painter: QPainter, box: QRectF, face: TokenFace, pictures: Mapping[str, bytes]) -> None:
    """A token's glyph or picture on its side's colour and shape, with no name, Steps or badges."""
    with ink.saved(painter):
        painter.translate(box.center())
        # Drawn as a token too small for a name, then enlarged, so that the glyph fills it.
        painter.scale(box.width() * 0.86 / (NAMED - 1), box.width() * 0.86 / (NAMED - 1))
        plain = TokenFace(
            face.colour, face.shape, face.glyph, face.picture, rank=face.rank, civilian=face.civilian
        )
        paint_face(painter, plain, NAMED - 1, pictures, halo=False)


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
    face = TokenFace(
        colour, shape, glyph_for(unit), unit.picture, rank=rank, civilian="civilian" in unit.tags
    )
    return QPixmap.fromImage(_portrait(face, size, ratio, (pictures or {}).get(unit.picture)))


@lru_cache(maxsize=256)
def _portrait(face: TokenFace, size: int, ratio: float, picture_data: bytes | None) -> QImage:
    image = ink.blank(round(size * ratio), round(size * ratio), ratio)
    with QPainter(image) as painter:
        pictures = {face.picture: picture_data} if picture_data else {}
        paint_portrait(painter, QRectF(0, 0, size, size), face, pictures)
    return image
