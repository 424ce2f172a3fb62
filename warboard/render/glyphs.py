"""Glyphs: the project's own SVGs, and outlines from the icon fonts that qtawesome ships."""

import json
from functools import cache, lru_cache
from importlib import resources
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPainterPath, QPixmap, QRawFont, QTransform
from PySide6.QtSvg import QSvgRenderer

from warboard.render import ink

_FONTS = {"mdi6": "materialdesignicons6", "fa6s": "fontawesome6-solid"}
# A name that is not here is a file in assets/glyphs.
_FROM_FONTS = {
    "sword": "mdi6.sword",
    "swords": "mdi6.sword-cross",
    "axe": "mdi6.axe-battle",
    "mace": "mdi6.mace",
    "dagger": "mdi6.knife-military",
    "shield": "fa6s.shield-halved",
    "horse": "fa6s.horse",
    "peasant": "mdi6.pitchfork",
    "people": "mdi6.human-male-female-child",
    "pilgrim": "fa6s.person-hiking",
    "wounded": "fa6s.crutch",
    "cattle": "fa6s.cow",
    "crown": "fa6s.crown",
    "hero": "mdi6.shield-sword",
    "cleric": "mdi6.shield-cross",
    "wizard": "fa6s.hat-wizard",
    "druid": "fa6s.leaf",
    "bard": "fa6s.music",
    "monk": "fa6s.hand-fist",
    "rogue": "fa6s.mask",
    "scout": "mdi6.compass-rose",
    "sapper": "mdi6.pickaxe",
    "ladder": "mdi6.ladder",
    "ship": "fa6s.sailboat",
    "dragon": "fa6s.dragon",
    "beast": "fa6s.paw",
    "cat": "fa6s.cat",
    "elephant": "mdi6.elephant",
    "bird": "fa6s.crow",
    "bat": "mdi6.bat",
    "snake": "mdi6.snake",
    "spider": "fa6s.spider",
    "swarm": "fa6s.bugs",
    "fish": "fa6s.fish-fins",
    "undead": "fa6s.skull",
    "ghost": "fa6s.ghost",
    "fiend": "mdi6.emoticon-devil",
    "fey": "mdi6.butterfly",
    "elemental": "fa6s.fire",
    "plant": "mdi6.tree",
    "eye": "fa6s.eye",
}


def paint_glyph(painter: QPainter, name: str, box: QRectF, colour: QColor | str) -> None:
    """Fill a square with one of `emblems.NAMES`, or any `mdi6.` or `fa6s.` icon."""
    name = _FROM_FONTS.get(name, name)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if "." in name:
        painter.translate(box.center())
        painter.scale(box.width(), box.height())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawPath(_outline(name))
    else:
        QSvgRenderer(_drawing(name).replace(b"currentColor", QColor(colour).name().encode())).render(
            painter, box
        )
    painter.restore()


def glyph_icon(name: str, colour: QColor | str = "#ffffff") -> QIcon:
    image = ink.blank(96, 96)
    with QPainter(image) as painter:
        paint_glyph(painter, name, QRectF(4, 4, 88, 88), colour)
    return QIcon(QPixmap.fromImage(image))


def app_icon() -> QIcon:
    image = ink.blank(256, 256)
    with QPainter(image) as painter:
        QSvgRenderer(resources.files("warboard.assets").joinpath("icon.svg").read_bytes()).render(painter)
    return QIcon(QPixmap.fromImage(image))


@cache
def _drawing(name: str) -> bytes:
    return resources.files("warboard.assets").joinpath("glyphs", f"{name}.svg").read_bytes()


@cache
def _icon_font(prefix: str) -> tuple[QRawFont, dict[str, str]]:
    # Importing qtawesome would load all its dozen fonts, and hold up the first paint.
    spec = find_spec("qtawesome")
    assert spec and spec.origin
    folder = Path(spec.origin).parent / "fonts"
    font, names = (next(folder.glob(f"{_FONTS[prefix]}-*.{ending}")) for ending in ("ttf", "json"))
    return QRawFont(str(font), 512, QFont.HintingPreference.PreferNoHinting), json.loads(names.read_bytes())


@lru_cache(maxsize=256)
def _outline(name: str) -> QPainterPath:
    """An icon's outline, centred on the origin with its longer side 1."""
    prefix, icon = name.split(".")
    font, codes = _icon_font(prefix)
    path = font.pathForGlyph(font.glyphIndexesForString(chr(int(codes[icon], 16)))[0])
    path.setFillRule(Qt.FillRule.WindingFill)
    bounds = path.boundingRect()
    scale = 0.94 / max(bounds.width(), bounds.height())
    return QTransform().scale(scale, scale).translate(-bounds.center().x(), -bounds.center().y()).map(path)
