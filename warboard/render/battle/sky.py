"""The light and the weather. They lie under the tokens, which so stay as readable as by day."""

import math
import random
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from warboard.geometry.cells import Point
from warboard.model.fire import WIND_STEPS
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.ink import Style, faded
from warboard.render.mottle import mottle
from warboard.render.stamps import blot, is_raster, stamp_all
from warboard.views.values import Land

FIRELIGHT = 66  # yards from a fire to the last of its light
_AMBIENT = {"dusk": "#bfa3b6", "night": "#5868ac"}  # the colour of the light
_SHADE = {"dusk": ("#5a2450", 0.3), "night": ("#081048", 0.6)}  # the nearest to it that a flat tint comes
_FIRELIT = "#ffbb70"
_OVERCAST = {"rain": ("#2f4f70", 0.24), "storm": ("#1a2433", 0.4), "fog": ("#dfe4e8", 0.46)}
_FAINTER = 0.6  # for a weak projector or a printer
_SHEET = 384  # pixels: the side of the pattern of rain or snow


class Fall(NamedTuple):
    """How something falls from the sky."""

    drops: int  # in a sheet
    length: float  # pixels
    width: float
    alpha: float
    speed: float  # pixels in a frame


FALLS = {
    "rain": Fall(drops=85, length=15, width=1.1, alpha=0.42, speed=41),
    "storm": Fall(drops=170, length=25, width=1.3, alpha=0.46, speed=67),
    "snow": Fall(drops=90, length=0.1, width=3.4, alpha=0.95, speed=2.5),
}


def paint_snow_cover(painter: QPainter, camera: Camera, sheet: QRectF, style: Style) -> None:
    painter.fillRect(sheet, faded("#eef3fa", 0.5))
    if not style.vector:
        painter.fillRect(sheet, mottle(camera, 300, (255, 255, 255, 40), (130, 155, 200, 18)))


def paint_sky(painter: QPainter, camera: Camera, sheet: QRectF, land: Land, style: Style) -> None:
    """Tint a part of the screen by the weather and the hour, but for where a fire lights it."""
    strength = _FAINTER if style.bright else 1
    if land.weather in _OVERCAST:
        colour, alpha = _OVERCAST[land.weather]
        painter.fillRect(sheet, faded(colour, alpha * strength * (0.3 if land.light == "night" else 1)))
        if not style.vector and land.weather != "rain":
            painter.fillRect(
                sheet,
                mottle(camera, 480, (255, 255, 255, 44 if land.weather == "fog" else 8), (40, 52, 72, 16)),
            )
    if land.light in _AMBIENT:
        _paint_darkness(painter, camera, sheet, land, strength)


def _paint_darkness(painter: QPainter, camera: Camera, sheet: QRectF, land: Land, strength: float) -> None:
    left, top, right, bottom = camera.bounds(FIRELIGHT)
    fires = [f.at for f in land.fires if f.burning and left < f.at[0] < right and top < f.at[1] < bottom]
    if not is_raster(painter):  # SVG and PDF cannot multiply
        colour, alpha = _SHADE[land.light]
        painter.fillRect(sheet, faded(colour, alpha * strength))
        _paint_pools(painter, camera, fires, 0.2)
        return
    light = ink.blank(
        math.ceil(camera.width * camera.ratio), math.ceil(camera.height * camera.ratio), camera.ratio
    )
    light.fill(ink.mixed("#ffffff", _AMBIENT[land.light], strength))
    with QPainter(light) as lamp:
        _paint_pools(lamp, camera, fires, 0.62)
    with ink.saved(painter):
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.drawImage(QPointF(), light)


def _draw_pool(painter: QPainter, alpha: float) -> None:
    blot(painter, QPointF(), 1, faded(_FIRELIT, alpha), core=0.01)


def _paint_pools(painter: QPainter, camera: Camera, places: list[Point], alpha: float) -> None:
    stamp_all(painter, camera, _draw_pool, ((place, 2 * FIRELIGHT, alpha) for place in places))


class Falling(NamedTuple):
    """One frame of rain or snow over a map."""

    weather: str
    wind: str
    size: Point
    frame: int


def _heading(wind: str) -> QPointF:
    return QPointF(WIND_STEPS[wind][0] * 0.45 if wind else -0.15, 1)


def _paint_drops(painter: QPainter, weather: str, wind: str, corner: QPointF) -> None:
    fall, chance = FALLS[weather], random.Random(weather)
    for _ in range(fall.drops):
        at = corner + QPointF(chance.uniform(0, _SHEET), chance.uniform(0, _SHEET))
        near = chance.uniform(0.5, 1)
        drop = QLineF(at, at + _heading(wind) * fall.length * near)
        if weather == "snow":
            painter.setPen(ink.pen(faded("#5d7396", 0.4), fall.width * near + 1.2))
            painter.drawLine(drop)
        painter.setPen(ink.pen(faded("#f0f6ff", fall.alpha * near), fall.width * near))
        painter.drawLine(drop)


@lru_cache(maxsize=4)
def _sheet(weather: str, wind: str) -> QImage:
    image = ink.blank(_SHEET, _SHEET)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        for x in (-_SHEET, 0, _SHEET):
            for y in (-_SHEET, 0):
                _paint_drops(painter, weather, wind, QPointF(x, y))
    return image


def paint_falling(painter: QPainter, camera: Camera, falling: Falling) -> None:
    area = camera.transform.mapRect(QRectF(0, 0, *falling.size)) & camera.screen
    if not is_raster(painter):
        painter.setClipRect(area)
        for x in range(int(area.left()), int(area.right()), _SHEET):
            for y in range(int(area.top()), int(area.bottom()), _SHEET):
                _paint_drops(painter, falling.weather, falling.wind, QPointF(x, y))
        return
    fallen = _heading(falling.wind) * FALLS[falling.weather].speed * falling.frame + QPointF(
        camera.x, camera.y
    )
    brush = QBrush(_sheet(falling.weather, falling.wind))
    brush.setTransform(QTransform.fromTranslate(round(fallen.x()) % _SHEET, round(fallen.y()) % _SHEET))
    painter.setRenderHints(ink.SMOOTH, on=False)
    painter.fillRect(area, brush)
