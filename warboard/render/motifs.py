"""The small things strewn over terrain: trees, rocks, reeds. Each is drawn in a box from -1 to 1."""

import math
import random
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRadialGradient
from shapely.geometry.base import BaseGeometry

from warboard.geometry.cells import CELL, STRIDE, Cell
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.coats import Array
from warboard.render.ink import NO_BRUSH, NO_PEN, Style, faded, mixed, pen

VARIANTS = 9
SHADOW = "#1d2a12"
CHAR, ASH = "#171311", "#7d7873"
_CLOSEST = 12  # pixels between motifs; any closer and they thin out
_MOST_VECTORS = 5000  # for one zone in an SVG


def _lobes(chance: random.Random, radius: float, count: int) -> QPainterPath:
    start = chance.random()
    angles = [start + math.tau * (index + chance.uniform(-0.2, 0.2)) / count for index in range(count)]
    path = QPainterPath(QPointF(math.cos(angles[0]), math.sin(angles[0])) * radius * 0.84)
    for before, after in zip(angles, [*angles[1:], angles[0] + math.tau], strict=True):
        middle = (before + after) / 2
        bulge = QPointF(math.cos(middle), math.sin(middle)) * radius * chance.uniform(1.08, 1.24)
        path.quadTo(bulge, QPointF(math.cos(after), math.sin(after)) * radius * 0.84)
    return path


def _tree(painter: QPainter, chance: random.Random, colour: QColor) -> None:
    radius = chance.uniform(0.56, 0.76)
    leaf = mixed(colour, chance.choice(("#b3b84a", "#2f6b45", "#7fae4e")), chance.uniform(0.05, 0.38))
    crown = _lobes(chance, radius, chance.randint(7, 9))
    painter.fillPath(crown.translated(0.14, 0.2), faded(SHADOW, 0.3))
    light = QRadialGradient(-radius * 0.35, -radius * 0.4, radius * 1.45)
    light.setColorAt(0, leaf.lighter(128))
    light.setColorAt(1, leaf.darker(128))
    painter.setBrush(light)
    painter.setPen(pen(faded(leaf.darker(190), 0.8), 0.05))
    painter.drawPath(crown)
    painter.fillPath(_lobes(chance, radius * 0.5, 6).translated(-0.13, -0.15), faded("#f4f9b8", 0.17))


def _bush(painter: QPainter, chance: random.Random, colour: QColor) -> None:
    for x, y in chance.sample(((-0.38, 0.1), (0.34, 0.22), (0, -0.3)), chance.randint(1, 3)):
        clump = _lobes(chance, chance.uniform(0.3, 0.42), 6).translated(x, y)
        painter.fillPath(clump.translated(0.08, 0.11), faded(SHADOW, 0.25))
        painter.setBrush(colour.lighter(chance.randint(95, 120)))
        painter.setPen(pen(colour.darker(150), 0.06))
        painter.drawPath(clump)


def _rocks(painter: QPainter, chance: random.Random, colour: QColor) -> None:
    for x, y, size in ((-0.15, -0.1, 0.48), (0.48, 0.35, 0.24), (-0.5, 0.55, 0.16))[: chance.randint(1, 3)]:
        turns = [math.tau * (index + chance.uniform(-0.3, 0.3)) / 6 for index in range(6)]
        reach = [size * chance.uniform(0.7, 1.1) for _ in turns]
        corners = [(x + r * math.cos(a), y + r * math.sin(a)) for a, r in zip(turns, reach, strict=True)]
        rock = ink.path_through(corners, closed=True)
        painter.fillPath(rock.translated(0.09, 0.12), faded(SHADOW, 0.28))
        painter.fillPath(rock, colour.lighter(chance.randint(100, 122)))
        painter.fillPath(ink.path_through([(x, y), *corners[:3]]), faded("#000000", 0.16))
        painter.strokePath(rock, pen(colour.darker(165), 0.055))


def _tuft(painter: QPainter, chance: random.Random, colour: QColor) -> None:
    painter.setPen(pen(colour, 0.13))
    for lean in (-0.5, 0, 0.5):
        tip = QPointF(lean + chance.uniform(-0.12, 0.12), -chance.uniform(0.15, 0.6))
        painter.drawLine(QPointF(lean * 0.35, 0.3), tip)


def _reeds(painter: QPainter, chance: random.Random, colour: QColor) -> None:
    if chance.random() < 0.55:
        painter.setPen(NO_PEN)
        painter.setBrush(faded("#6fa9bd", 0.75))
        painter.drawEllipse(QPointF(0, 0.38), chance.uniform(0.6, 0.95), chance.uniform(0.22, 0.36))
    painter.setPen(pen(colour, 0.08))
    painter.drawLine(QPointF(-0.45, 0.3), QPointF(0.45, 0.3))
    for lean in (-0.45, -0.16, 0.16, 0.45):
        painter.drawLine(QPointF(lean * 0.5, 0.28), QPointF(lean, abs(lean) - chance.uniform(0.4, 0.7)))


def _ripple(painter: QPainter, chance: random.Random, colour: QColor) -> None:
    half = chance.uniform(0.5, 0.9)
    wave = QPainterPath(QPointF(-half, 0))
    wave.quadTo(-half / 2, 0.3, 0, 0)
    wave.quadTo(half / 2, 0.3, half, 0)
    painter.setBrush(NO_BRUSH)
    painter.strokePath(wave, pen(colour, 0.11))


def _house(painter: QPainter, chance: random.Random, colour: QColor) -> None:
    half, depth = chance.uniform(0.52, 0.7), chance.uniform(0.34, 0.44)
    turn = chance.choice((0, 90)) + chance.uniform(-9, 9)
    roof = mixed(colour, chance.choice(("#8b6b55", "#c98d5c", "#8a8584")), chance.uniform(0, 0.6))
    box = QRectF(-half, -depth, half * 2, depth * 2)
    with ink.saved(painter):
        painter.translate(0.1, 0.13)
        painter.rotate(turn)
        painter.fillRect(box, faded(SHADOW, 0.3))
    painter.rotate(turn)
    painter.fillRect(box, roof.lighter(112))
    painter.fillRect(QRectF(-half, 0 if turn < 45 else -depth, half * 2, depth), roof.darker(115))
    painter.setBrush(NO_BRUSH)
    painter.setPen(pen(roof.darker(200), 0.05))
    painter.drawRect(box)


def _ruin(painter: QPainter, chance: random.Random, colour: QColor) -> None:
    painter.rotate(chance.choice((0, 90, 180, 270)) + chance.uniform(-14, 14))
    wall = ink.path_through([(-0.6, -0.3), (0.45, -0.3), (0.45, chance.uniform(-0.3, 0.55))])
    painter.strokePath(wall, pen(colour.darker(190), 0.3, flat=True))
    painter.strokePath(wall, pen(colour, 0.2, (1.5, 0.22), flat=True))


def _burnt_tree(painter: QPainter, chance: random.Random, colour: QColor) -> None:
    start, limbs = chance.uniform(0, math.tau), QPainterPath()
    for index in range(count := chance.randint(4, 6)):
        turn, reach = (
            start + math.tau * (index + chance.uniform(-0.25, 0.25)) / count,
            chance.uniform(0.3, 0.58),
        )
        fork = QPointF(math.cos(turn), math.sin(turn)) * reach * 0.6
        limbs.moveTo(0, 0)
        limbs.lineTo(fork)
        for bend in (-0.3, 0.35):
            limbs.moveTo(fork)
            limbs.lineTo(QPointF(math.cos(turn + bend), math.sin(turn + bend)) * reach)
    painter.strokePath(limbs.translated(-0.025, -0.03), pen(ASH, 0.07))
    painter.strokePath(limbs, pen(CHAR, 0.07))
    painter.strokePath(ink.path_through([(0, 0), (0.01, 0.01)]), pen(CHAR, 0.2))


def _burnt_bush(painter: QPainter, chance: random.Random, colour: QColor) -> None:
    painter.scale(0.6, 0.6)
    _burnt_tree(painter, chance, colour)


def _burnt_house(painter: QPainter, chance: random.Random, colour: QColor) -> None:
    """It draws the same chances as `_house` at first, and so stands where that stood."""
    half, depth = chance.uniform(0.52, 0.7), chance.uniform(0.34, 0.44)
    painter.rotate(chance.choice((0, 90)) + chance.uniform(-9, 9))
    walls = QPainterPath()
    walls.addRect(-half, -depth, half * 2, depth * 2)
    painter.fillPath(walls, QColor("#37312d"))
    painter.fillPath(_lobes(chance, 0.24, 5).translated(chance.uniform(-0.25, 0.25), 0), faded(ASH, 0.6))
    for x in (-0.55, 0, 0.55):
        ends = [(x * half + chance.uniform(-0.2, 0.2), depth * y) for y in (-1, chance.uniform(0, 1))]
        painter.strokePath(ink.path_through(ends), pen(CHAR, 0.08))
    painter.strokePath(walls, pen(CHAR, 0.16))
    painter.strokePath(walls, pen("#c2b8aa", 0.09, (7, 2, 3, 3.5), flat=True))


MOTIFS: dict[str, Callable[[QPainter, random.Random, QColor], None]] = {
    "tree": _tree,
    "bush": _bush,
    "rocks": _rocks,
    "tuft": _tuft,
    "reeds": _reeds,
    "ripple": _ripple,
    "house": _house,
    "ruin": _ruin,
    "burnt tree": _burnt_tree,
    "burnt bush": _burnt_bush,
    "burnt house": _burnt_house,
}


class Motif(NamedTuple):
    name: str
    colour: str
    size: float  # yards across
    spacing: float
    share: float = 1  # of the places that get one
    jitter: float = 0.8
    essential: bool = True  # it says what the terrain is, so it grows rather than vanishes when small


def _draw(painter: QPainter, motif: Motif, variant: int, pixels: float) -> None:
    painter.scale(pixels / 2, pixels / 2)
    MOTIFS[motif.name](painter, random.Random(variant), QColor(motif.colour))


@lru_cache(maxsize=1024)
def _sprite(motif: Motif, variant: int, pixels: int, ratio: float) -> QImage:
    image = ink.blank(pixels, pixels, ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        painter.translate(pixels / ratio / 2, pixels / ratio / 2)
        _draw(painter, motif, variant, pixels / ratio)
    return image


def _chances(xs: Array, ys: Array) -> Array:
    """Four numbers from 0 to 1 that depend only on a place, so that every tile agrees."""
    mix = (xs.astype(np.int64) * 73856093 ^ ys.astype(np.int64) * 19349663).astype(np.uint64)
    for multiplier in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB, 0x9E3779B97F4A7C15):
        mix = (mix ^ mix >> np.uint64(29)) * np.uint64(multiplier)
    return np.stack([(mix >> np.uint64(shift) & np.uint64(0xFFF)) / 4096 for shift in (16, 28, 40, 52)])


def strew(
    painter: QPainter,
    camera: Camera,
    area: BaseGeometry,
    motif: Motif,
    style: Style,
    burnt: Sequence[Cell] = (),
) -> None:
    """Scatter a motif over the part of an area that is in view, in its burnt form in the `burnt` cells."""
    grown = 1.0
    while motif.spacing * grown * camera.scale < _CLOSEST or (
        style.vector and area.area * motif.share / (motif.spacing * grown) ** 2 > _MOST_VECTORS
    ):
        grown *= 1.5
    if not motif.essential and (grown > 1 or motif.size * camera.scale < 5):
        return
    spacing, size = motif.spacing * grown, motif.size * grown
    seen, own = camera.bounds(size / 2 + spacing), area.bounds
    left, top = max(seen[0], own[0]) // spacing, max(seen[1], own[1]) // spacing
    right, bottom = min(seen[2], own[2]) // spacing, min(seen[3], own[3]) // spacing
    if not (left <= right and top <= bottom):
        return
    columns, rows = (
        a.ravel() for a in np.meshgrid(np.arange(left - 1, right + 1), np.arange(top, bottom + 1))
    )
    across, down, kept, variants = _chances(columns, rows)
    xs = (columns + 0.5 + rows % 2 / 2 + (across - 0.5) * motif.jitter) * spacing
    ys = (rows + 0.5 + (down - 0.5) * motif.jitter) * spacing
    inside = (kept < motif.share) & shapely.contains_xy(area, xs, ys)
    _stamp_burnt(
        painter, camera, np.stack([xs, ys, variants], axis=1)[inside], motif._replace(size=size), style, burnt
    )


def _stamp_burnt(
    painter: QPainter, camera: Camera, places: Array, motif: Motif, style: Style, burnt: Sequence[Cell]
) -> None:
    if burnt and f"burnt {motif.name}" in MOTIFS:
        gone = np.isin(places[:, 1] // CELL * STRIDE + places[:, 0] // CELL, burnt)
        stamp(painter, camera, places[gone], motif._replace(name=f"burnt {motif.name}"), style)
        places = places[~gone]
    stamp(painter, camera, places, motif, style)


def plant(
    painter: QPainter, camera: Camera, places: Array, motif: Motif, style: Style, burnt: Sequence[Cell] = ()
) -> None:
    """A motif at each of some given places."""
    left, top, right, bottom = camera.bounds(motif.size)
    xs, ys = places[(places >= (left, top)).all(axis=1) & (places <= (right, bottom)).all(axis=1)].T
    _stamp_burnt(painter, camera, np.stack([xs, ys, _chances(xs, ys)[3]], axis=1), motif, style, burnt)


def stamp(painter: QPainter, camera: Camera, rows: Array, motif: Motif, style: Style) -> None:
    """Each row is x, y, and a number from 0 to 1 that picks the variant."""
    ratio = camera.ratio
    pixels = max(2, round(motif.size * camera.scale * ratio))
    places = np.floor((rows[:, :2] * camera.scale + (camera.x, camera.y)) * ratio - pixels / 2 + 0.5) / ratio
    stamps = zip(places.tolist(), (rows[:, 2] * VARIANTS).astype(int).tolist(), strict=True)
    if style.vector:
        for (x, y), variant in stamps:
            with ink.saved(painter):
                painter.translate(x + pixels / 2, y + pixels / 2)
                _draw(painter, motif, variant, pixels)
    elif len(rows):
        sprites = [_sprite(motif, variant, pixels, ratio) for variant in range(VARIANTS)]
        for (x, y), variant in stamps:
            painter.drawImage(QPointF(x, y), sprites[variant])
