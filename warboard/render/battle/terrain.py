"""How each kind of zone looks. A new look is one row of `LOOKS`, and a function if it needs its own coats."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtGui import QColor
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from warboard.geometry.cells import Point, Points
from warboard.geometry.shapes import zone_shape
from warboard.render.coats import Coat, bundle, coat, rims, stamps
from warboard.render.ink import faded, mixed
from warboard.render.motifs import SHADOW, Motif
from warboard.views.values import ZoneView

MEADOW = "#c5cf96"
TIMBER, DARK_TIMBER = "#b98d5a", "#4e3620"
STONE, DARK_STONE = "#b9b6ae", "#45433f"
GRASS = Motif("tuft", "#8c6f8a3f", 4.2, 17, 0.5, essential=False)
TREE = Motif("tree", "#5d8f45", 17, 8.6)
_SHALLOWS = "#bfdcd4"


def _grown(shape: BaseGeometry, yards: float) -> BaseGeometry:
    return shape.buffer(yards, quad_segs=5)


def _rounded(shape: BaseGeometry, radius: float) -> BaseGeometry:
    """With softer corners, unless that would lose a narrow part that the rules still count."""
    soft = _grown(_grown(shape, -radius), radius)
    return soft if soft.area > shape.area * 0.97 else shape


def _hachures(shape: BaseGeometry, spacing: float, long: float, short: float) -> list[list[list[float]]]:
    lines = [line for rim in rims(shape) for line in stamps(rim, spacing, (0, 0), (0, short), (0, long))]
    return [[list(line[0]), list(line[1 + index % 2])] for index, line in enumerate(lines)]


def _soft(shape: BaseGeometry, colour: QColor) -> list[Coat]:
    shape = _rounded(shape, 7)
    return [
        *coat(_grown(shape, 3), faded(colour, 0.28), least=0.6),
        *coat(_grown(shape, 1.2), faded(colour, 0.45), least=0.6),
        *coat(_grown(shape, -0.8), colour),
    ]


def _road(shape: BaseGeometry, colour: QColor) -> list[Coat]:
    return [
        *coat(_grown(shape, 1.4), faded(colour.darker(125), 0.35), least=0.8),
        *coat(shape, colour.darker(105), faded(colour.darker(160), 0.75), 0.45),
        *coat(_grown(shape, -1.7), colour, least=0.8),
    ]


def _water(shape: BaseGeometry, colour: QColor) -> list[Coat]:
    coats = [
        *coat(_grown(shape, 4.5), faded("#7d9a5c", 0.3), least=0.5),
        *coat(_grown(shape, 2), "#dcd3a4"),
        *coat(shape, mixed(colour, "#e6f6ee", 0.5), colour.darker(165), 0.55),
    ]
    for depth, tone in ((1.6, mixed(colour, "#e6f6ee", 0.25)), (4.2, colour), (9, colour.darker(106))):
        coats += coat(_grown(shape, -depth), tone)
    return coats + coat(_grown(shape, -24), colour.darker(112))


def _ford(shape: BaseGeometry, colour: QColor) -> list[Coat]:
    return [*coat(shape, faded(colour, 0.5)), *coat(_grown(shape, -1.8), faded(colour, 0.75))]


def _trodden(shape: BaseGeometry) -> list[Coat]:
    return [*coat(shape, faded("#ddd0a0", 0.45)), *coat(_grown(shape, -2.5), faded("#e2d4a6", 0.8))]


def _hill(shape: BaseGeometry, colour: QColor) -> list[Coat]:
    level = _rounded(shape, 16)
    step = min(15, max(5, math.sqrt(shape.area) / 13))
    contour = mixed(colour, "#5d4a1e", 0.6)
    coats = []
    for height in range(3):
        for reach in (1, 0.5):
            coats += coat(translate(level, 3.2 * reach, 4.2 * reach), faded("#3d3512", 0.085))
        coats += coat(translate(level, -1.2, -1.5), faded("#fffbe0", 0.4), least=0.6)
        tone = mixed(colour, "#f6edc4", height * 0.2)
        coats += coat(level, tone, faded(contour, 0.45 if height else 0.8), 0.4 if height else 0.6)
        if not height:
            coats += bundle(
                _hachures(level, 4, step * 0.6, step * 0.32), None, faded(contour, 0.45), 0.4, 0.9
            )
        level = _grown(_grown(level, -step * 1.8), step * 0.8)
    return coats


def _cliff(shape: BaseGeometry, colour: QColor) -> list[Coat]:
    teeth = [t for rim in rims(shape) for t in stamps(rim, 3.6, (-1.5, 0), (1.5, 0), (0, 5))]
    return [
        *coat(translate(shape, 3.5, 4.5), faded(SHADOW, 0.3)),
        *coat(shape, colour.darker(112), colour.darker(230), 0.8),
        *coat(_grown(shape, -5), colour.lighter(112), faded(colour.darker(160), 0.6), 0.35),
        *bundle(teeth, faded(colour.darker(220), 0.7), least=0.7),
    ]


def _tower(shape: BaseGeometry, colour: QColor) -> list[Coat]:
    merlons = [
        m for rim in rims(shape) for m in stamps(rim, 4.2, (-1.2, 0), (1.2, 0), (1.2, 2.2), (-1.2, 2.2))
    ]
    return [
        *coat(shapely.union(translate(shape, 4, 5), translate(shape, 2, 2.5)), faded(SHADOW, 0.33)),
        *coat(shape, colour.darker(130), DARK_STONE, 0.8),
        *coat(_grown(shape, -2.2), colour, DARK_STONE, 0.35),
        *bundle(merlons, colour.lighter(118), DARK_STONE, 0.25, 0.9),
    ]


def _block(shape: BaseGeometry, colour: QColor) -> list[Coat]:
    return [
        *coat(translate(shape, 2.5, 3.2), faded(SHADOW, 0.38)),
        *coat(shape, colour, colour.darker(230), 0.9),
        *coat(translate(_grown(shape, -3), -0.6, -0.8), colour.lighter(122), colour.darker(130), 0.3),
    ]


def _paved(shape: BaseGeometry, colour: QColor) -> list[Coat]:
    return coat(shape, colour, faded(colour.darker(140), 0.6), 0.5)


def _cover(shape: BaseGeometry, colour: QColor) -> list[Coat]:
    return coat(shape, faded(colour, 0.36), colour.darker(170), 0.7, dashes=(4, 3))


def _deck(shape: BaseGeometry, colour: QColor) -> list[Coat]:
    """A bridge drawn as a polygon: its planks lie across its longer side."""
    coats = []
    for part in shapely.get_parts(shape):
        a, b, c, d = shapely.get_coordinates(shapely.oriented_envelope(part))[:4]
        if math.dist(a, b) < math.dist(b, c):
            a, b, c, d = b, c, d, a
        coats += _bridge(shapely.LineString([(a + d) / 2, (b + c) / 2]), math.dist(b, c), colour)
    return coats


def _bridge(line: BaseGeometry, width: float, colour: QColor) -> list[Coat]:
    half = width / 2 + 0.6
    deck = line.buffer(half, cap_style="flat")
    rails = shapely.union_all([shapely.offset_curve(line, side) for side in (half, -half)])
    posts = [
        post
        for side in (half, -half)
        for post in stamps(line, 9, (-1, side - 1), (1, side - 1), (1, side + 1), (-1, side + 1))
    ]
    return [
        *coat(translate(deck, 1.5, 3), faded("#0b2230", 0.35)),
        *coat(deck, colour, faded(DARK_TIMBER, 0.7), 0.4),
        *bundle(stamps(line, 2, (0, -half), (0, half)), None, faded(DARK_TIMBER, 0.45), 0.25, 1),
        *coat(rails, None, DARK_TIMBER, 1.2),
        *bundle(posts, colour.darker(130), DARK_TIMBER, 0.35, 0.8),
    ]


class TerrainLook(NamedTuple):
    colour: str
    coats: Callable[[BaseGeometry, QColor], list[Coat]]
    motifs: tuple[Motif, ...] = ()
    inset: float = 2  # yards between the motifs' centres and the edge


LOOKS = {
    "open": TerrainLook(MEADOW, _soft, (GRASS,)),
    "road": TerrainLook("#e6d7ae", _road),
    "bridge": TerrainLook(TIMBER, _deck),
    "hill": TerrainLook("#d2cd8e", _hill, (GRASS,)),
    "tower": TerrainLook(STONE, _tower),
    "brush": TerrainLook("#b0bd78", _soft, (Motif("bush", "#7c9a4a", 12, 8.5, 0.95),), 3),
    "rough": TerrainLook("#bfbb8e", _soft, (Motif("rocks", "#a8a28e", 12, 8.5, 0.9),), 3),
    "marsh": TerrainLook("#9dbb9b", _soft, (Motif("reeds", "#41623c", 11, 10, 0.9),), 4),
    "ford": TerrainLook(_SHALLOWS, _ford, (Motif("rocks", "#c9c2a6", 7, 5.5, 0.8),), 1.5),
    "woods": TerrainLook("#7d9d5c", _soft, (TREE,), 3),
    "town": TerrainLook("#d9d1b2", _paved, (Motif("house", "#ad8a72", 14, 11.5, 0.94, 0.2),), 5),
    "water": TerrainLook("#79b4d1", _water, (Motif("ripple", "#a0ffffff", 7, 15, 0.6, essential=False),), 6),
    "cliff": TerrainLook("#9c9382", _cliff, (Motif("rocks", "#9c9382", 9, 12, 0.6),), 8),
    "light-cover": TerrainLook("#a9b56c", _cover, (Motif("bush", "#8aa152", 9, 13, 0.9, 0.5),), 3),
    "moderate-cover": TerrainLook("#bfa873", _cover, (Motif("ruin", "#c7a874", 11, 13, 0.9, 0.4),), 4),
    "heavy-cover": TerrainLook("#8f8c85", _cover, (Motif("ruin", "#bdbab2", 13, 11, 1, 0.3),), 4),
    "full-cover": TerrainLook("#6f6c6a", _block),
}


class Zones(NamedTuple):
    coats: list[Coat]
    paved: int  # how many of them lie under a town's squares and greens
    strewn: list[tuple[BaseGeometry, Motif]]  # drawn over every coat, so that trees overhang a road


@lru_cache(maxsize=1024)
def _run(areas: tuple[ZoneView, ...], size: Point) -> tuple[BaseGeometry, list[Coat]]:
    """Neighbouring zones of one kind as one shape, so that roads meet and rivers join without a seam."""
    first, look = areas[0], LOOKS[areas[0].look]
    colour = QColor(first.colour or look.colour)
    shape = shapely.union_all([zone_shape(area.points, area.width) for area in areas])
    if first.look == "bridge" and first.width and len(set(first.points)) > 1:
        return shape, _bridge(shapely.LineString(first.points), first.width, colour)
    # What reaches the map's edge runs on past it, or it would get a shore there.
    sheet = shapely.box(0, 0, *size)
    shape = shape.intersection(sheet.buffer(80))
    if first.look != "bridge" and not sheet.contains_properly(shape):
        shape = shape.union(_beyond(shape, size))
    return shape, look.coats(shape, colour)


def _beyond(shape: BaseGeometry, size: Point) -> BaseGeometry:
    """Strips that carry a shape straight out from each edge of the map that it reaches."""
    width, height = size
    strips = []
    for edge, out in (
        (((0, 0), (width, 0)), (0, -70, 0, 0)),
        (((0, height), (width, height)), (0, 0, 0, 70)),
        (((0, 0), (0, height)), (-70, 0, 0, 0)),
        (((width, 0), (width, height)), (0, 0, 70, 0)),
    ):
        for part in shapely.get_parts(shape.intersection(shapely.LineString(edge))):
            if part.length:
                strips.append(shapely.box(*(a + b for a, b in zip(part.bounds, out, strict=True))))
    corners = [(x, y) for x in (0, width) for y in (0, height) if shapely.intersects_xy(shape, x, y)]
    return shapely.union_all(
        strips + [shapely.box(x, y, x + (70 if x else -70), y + (70 if y else -70)) for x, y in corners]
    )


def _spans(road: ZoneView, water: BaseGeometry) -> list[Coat]:
    """The bridges that a road makes."""
    if road.width and len(set(road.points)) > 1:
        line = shapely.LineString(road.points)
        if not line.intersects(water):
            return []
        over = line.intersection(_grown(water.intersection(line.buffer(road.width + 10)), 5))
        parts = shapely.get_parts(shapely.line_merge(over))
        return [c for p in parts if p.intersects(water) for c in _bridge(p, road.width, QColor(TIMBER))]
    shape = zone_shape(road.points, road.width)
    over = shape.intersection(_grown(shape.intersection(water), 5))
    return _deck(over, QColor(TIMBER)) if over.area else []


@lru_cache(maxsize=6)
def zones(areas: tuple[ZoneView, ...], size: Point, houses: Points) -> Zones:
    """A town block that holds one of `houses` gets none made up."""
    alone = ("hill", "bridge", "tower")  # these stack
    runs = [
        tuple(area for _, area in run)
        for _, run in groupby(enumerate(areas), lambda row: (row[1][1:3], row[1].look in alone and row[0]))
    ]
    coats: list[Coat] = []
    shapes: list[BaseGeometry] = []
    water: BaseGeometry = shapely.Polygon()
    paved = 0
    shallows: dict[int, BaseGeometry] = {}
    for run in runs:
        shape, own = _run(run, size)
        shapes.append(shape)
        if run[0].look == "ford":
            wet = shape.intersection(water)
            shallows[len(shapes) - 1] = wet if wet.area else shape
            coats += (
                _trodden(shape.difference(wet)) + _ford(wet, QColor(run[0].colour or _SHALLOWS))
                if wet.area
                else own
            )
            continue
        coats += own
        if run[0].look == "town" or (paved == len(coats) - len(own) and run[0].look in ("open", "hill")):
            paved = len(coats)
        if run[0].look == "water":
            water = water.union(shape)
        elif run[0].look == "road":
            coats += [c for road in run for c in _spans(road, water)]
        elif not run[0].look.endswith("cover") and water.intersects(shape):
            water = water.difference(shape)

    strewn = []
    tree = shapely.STRtree(shapes)
    meadow = shapely.box(0, 0, *size)
    for index, (look, colour, shape) in enumerate(
        [("open", "", meadow), *((r[0].look, r[0].colour, s) for r, s in zip(runs, shapes, strict=True))], -1
    ):
        if look == "town" and houses:
            shape = _without_houses(shape, houses)
        if shape.is_empty or not LOOKS[look].motifs:
            continue
        if look == "ford":
            shape = shallows[index]
        above = [shapes[i] for i in tree.query(shape).tolist() if i > index and _hides(runs[i][0].look)]
        showing = _showing(shape, tuple(above), LOOKS[look].inset)
        for motif in LOOKS[look].motifs if not showing.is_empty else ():
            own_colour = colour and motif.essential
            strewn.append(
                (showing, motif._replace(colour=QColor(colour).darker(125).name()) if own_colour else motif)
            )
    return Zones(coats, paved, strewn)


@lru_cache(maxsize=6)
def tracing(areas: tuple[ZoneView, ...]) -> list[Coat]:
    """Zones over the GM's own picture: a tint and an outline, so that the art still shows."""
    return [
        c
        for area in areas
        for colour in (QColor(area.colour or LOOKS[area.look].colour),)
        for c in coat(zone_shape(area.points, area.width), faded(colour, 0.42), colour.darker(190), 0.8)
    ]


def _hides(look: str) -> bool:
    return look == "full-cover" or not look.endswith("cover")


@lru_cache(maxsize=16)
def _without_houses(town: BaseGeometry, houses: Points) -> BaseGeometry:
    """The blocks of a town on which no house stands."""
    blocks = shapely.get_parts(town)
    built = shapely.STRtree(shapely.points(houses)).query(blocks, "intersects")[0]
    return shapely.union_all(np.delete(blocks, built))


@lru_cache(maxsize=1024)
def _showing(shape: BaseGeometry, above: tuple[BaseGeometry, ...], inset: float) -> BaseGeometry:
    showing = shape.difference(shapely.union_all(above)).buffer(-inset, quad_segs=2)
    shapely.prepare(showing)
    return showing
