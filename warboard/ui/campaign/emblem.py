"""A faction's colour and shape, for lists and cards."""

from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter, QPixmap

from warboard.campaign.model import Army, Faction
from warboard.campaign.view import army_glyph
from warboard.render import ink
from warboard.render.battle import furniture
from warboard.render.glyphs import paint_glyph


def emblem(faction: Faction, army: Army | None, size: int) -> QPixmap:
    return QPixmap.fromImage(_drawn(faction.colour, faction.shape, army_glyph(army) if army else "", size))


@lru_cache(maxsize=128)
def _drawn(colour: str, shape: str, glyph: str, size: int) -> QImage:
    image, middle = ink.blank(size * 2, size * 2, 2), QPointF(size / 2, size / 2)
    with QPainter(image) as painter:
        furniture.paint_emblem(painter, ink.square(middle, size * 0.84), colour, shape)
        if glyph:
            paint_glyph(painter, glyph, ink.square(middle, size * 0.58), ink.readable_on(colour))
    return image
