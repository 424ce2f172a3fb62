"""Everything under the tokens: picture, terrain, scenery, grid, works, labels and fog."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from warboard.geometry.cells import CELL, SQUARE
from warboard.render import ink
from warboard.render.battle import scars, sky
from warboard.render.battle.fog import paint_fog
from warboard.render.battle.heights import height_coats, paint_height_labels
from warboard.render.battle.scenery import FLAT, scenery_coats, tree_places
from warboard.render.battle.terrain import MEADOW, TREE, tracing, zones
from warboard.render.battle.works import ward_coats, work_coats
from warboard.render.camera import Camera
from warboard.render.coats import paint_coats
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import INK, PAPER, PLAIN, Style, faded, pen
from warboard.render.motifs import plant, strew
from warboard.render.mottle import mottle
from warboard.render.pictures import Pyramid, UndrawablePicture, picture
from warboard.views.values import LabelView, Land

_PALE_MEADOW, _SNOW = "#e6ebc0", "#e9eef5"


class GroundPainter:
    """One Land, ready to be painted a tile at a time."""

    def __init__(self, land: Land, pictures: Mapping[str, bytes]) -> None:
        self.land = land
        self.problem = ""  # why the background picture cannot be shown
        self._picture: Pyramid | None = None
        if land.backdrop:
            try:
                self._picture = picture(land.backdrop.picture, pictures.get(land.backdrop.picture))
            except UndrawablePicture as problem:
                self.problem = f"The map's picture cannot be shown. {problem}"
        kinds = {kind for kind, _ in land.scenery}
        houses = tuple(shape[0] for kind, shapes in land.scenery if kind == "houses" for shape in shapes)
        self._zones = zones(land.areas, land.size, houses)
        # Fields lie under the zones, but greens and squares are inside a town's.
        self._fields = [c for row in land.scenery if row[0] == "fields" for c in scenery_coats(*row)]
        self._fields += (
            [] if self._picture else [c for d in land.defences for c in ward_coats(d.kind, d.points)]
        )
        self._flat = [c for row in land.scenery if row[0] in FLAT[1:] for c in scenery_coats(*row)]
        self._built = [
            c for row in land.scenery if row[0] not in (*FLAT, "towers") for c in scenery_coats(*row)
        ]
        self._trees = [tree_places(shapes) for kind, shapes in land.scenery if kind == "trees"]
        self._own_towers = "towers" in kinds
        self._towers = [c for row in land.scenery if row[0] == "towers" for c in scenery_coats(*row)]
        self._heights = height_coats(land.heights, land.size)
        self._ruins = tuple(fire.cell for fire in land.fires if fire.ruin)
        self._charred = tuple(fire.cell for fire in land.fires if fire.ruin or (fire.burning and fire.age))

    def paint(self, painter: QPainter, camera: Camera, style: Style = PLAIN) -> None:
        land = self.land
        sheet = camera.transform.mapRect(QRectF(0, 0, *land.size)) & camera.screen
        if sheet.isEmpty():
            return
        with ink.saved(painter):
            painter.setClipRect(sheet, Qt.ClipOperation.IntersectClip)
            plain = _SNOW if land.weather == "snow" else _PALE_MEADOW if style.bright else MEADOW
            painter.fillRect(sheet.adjusted(-1, -1, 1, 1), QColor(plain))
            self._paint_terrain(painter, camera, sheet, style)
            if style.bright:
                painter.fillRect(sheet, faded("#fffef4", 0.08))
            if style.grid and land.grid:
                _paint_grid(painter, camera, sheet, style)
            works = [
                c
                for d in land.defences
                for c in work_coats(d, camera.bounds(), not self._own_towers, self._ruins)
            ]
            paint_coats(painter, camera, works + self._towers, style)
            scars.paint_smoke(painter, camera, land.fires, land.wind)
            sky.paint_sky(painter, camera, sheet, land, style)
            paint_height_labels(painter, camera, land.heights, land.size)
            for caption in land.captions:
                _paint_caption(painter, camera, caption)
            if land.fog:
                paint_fog(painter, camera, land, style)

    def _paint_terrain(self, painter: QPainter, camera: Camera, sheet: QRectF, style: Style) -> None:
        if self._picture and (backdrop := self.land.backdrop):
            size = self._picture.size.toSizeF() * backdrop.scale
            self._picture.paint(painter, camera, QRectF(QPointF(*backdrop.at), size))
            paint_coats(painter, camera, self._fields + self._flat + tracing(self.land.areas), style)
        else:
            coats, paved = self._zones.coats, self._zones.paved
            paint_coats(painter, camera, chain(self._fields, coats[:paved], self._flat, coats[paved:]), style)
            if not (style.vector or style.bright):
                painter.fillRect(sheet, mottle(camera, 560, (255, 246, 200, 11), (70, 100, 40, 7)))
        if self.land.weather == "snow":
            sky.paint_snow_cover(painter, camera, sheet, style)
        paint_coats(painter, camera, self._heights, style)
        scars.paint_soot(painter, camera, self.land.fires)
        for area, motif in () if self._picture else self._zones.strewn:
            if motif.essential or not style.bright:
                strew(painter, camera, area, motif, style, self._charred)
        paint_coats(painter, camera, self._built + scars.shell_coats(self.land.fires, camera), style)
        for places in self._trees:
            plant(painter, camera, places, TREE._replace(size=13), style, self._charred)


def _paint_grid(painter: QPainter, camera: Camera, sheet: QRectF, style: Style) -> None:
    left, top, right, bottom = camera.bounds()
    ratio = camera.ratio
    thick = max(1, round(ratio * (2 if style.bright and camera.scale > 2 else 1)))
    for pitch, strength, pixels in ((CELL, 0.09, max(1, round(ratio))), (SQUARE, 0.3, thick)):
        fade = min(1, (pitch * camera.scale - 7) / 22)
        if fade <= 0:
            continue

        def placed(index: int, origin: float, pitch: int = pitch, pixels: int = pixels) -> float:
            return (math.floor((index * pitch * camera.scale + origin) * ratio) + pixels % 2 / 2) / ratio

        xs = [placed(i, camera.x) for i in range(int(left // pitch), int(right // pitch) + 2)]
        ys = [placed(i, camera.y) for i in range(int(top // pitch), int(bottom // pitch) + 2)]
        colour = faded("#2c3018", strength * fade * (1.4 if style.bright else 1))
        if style.vector:
            painter.setPen(pen(colour, pixels, flat=True))
            painter.drawLines([QLineF(x, sheet.top(), x, sheet.bottom()) for x in xs])
            painter.drawLines([QLineF(sheet.left(), y, sheet.right(), y) for y in ys])
            continue
        width = pixels / ratio
        for x in xs:
            painter.fillRect(QRectF(x - width / 2, sheet.top(), width, sheet.height()), colour)
        for y in ys:
            painter.fillRect(QRectF(sheet.left(), y - width / 2, sheet.width(), width), colour)


@lru_cache(maxsize=512)
def _lettered(text: str) -> QPainterPath:
    """A label's outline, 100 high and centred on the origin."""
    path, face = QPainterPath(), ink.font(100, bold=True, serif=True)
    lines = text.splitlines()
    for index, line in enumerate(lines):
        path.addText(-ink.text_width(line, face) / 2, 35 + (index - (len(lines) - 1) / 2) * 115, face, line)
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


def caption_outline(caption: LabelView) -> QPainterPath:
    """In yards."""
    size = caption.size / 100
    return (
        QTransform()
        .translate(*caption.at)
        .rotate(caption.angle)
        .scale(size, size)
        .map(_lettered(caption.text))
    )


def _paint_caption(painter: QPainter, camera: Camera, caption: LabelView) -> None:
    left, top, right, bottom = camera.bounds(caption.size * (len(caption.text) / 2 + 2))
    if caption.size * camera.scale < 5 or not (left < caption.at[0] < right and top < caption.at[1] < bottom):
        return
    path = caption_outline(caption)
    with ink.in_yards(painter, camera):
        painter.strokePath(path, pen(faded(PAPER, 0.4 if caption.hidden else 0.8), caption.size * 0.2))
        painter.fillPath(path, faded("#3a2c1a", 0.55 if caption.hidden else 1))
        if caption.hidden:
            corner = QPointF(path.boundingRect().left() - caption.size * 0.6, caption.at[1])
            paint_glyph(painter, "mdi6.eye-off", ink.square(corner, caption.size * 0.8), INK)
