"""Works. Points, ditches and battlements face the enemy, and a pale band marks the defended side."""

import math
import random
from functools import lru_cache

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from warboard.geometry.cells import Cell, Point, Points
from warboard.geometry.shapes import footprint, is_ring, zone_shape
from warboard.render.battle.terrain import DARK_STONE, DARK_TIMBER, STONE, TIMBER
from warboard.render.coats import Bounds, Coat, Outline, bundle, coat, disc, stamps, stations
from warboard.render.ink import faded, mixed
from warboard.render.motifs import ASH, CHAR, SHADOW
from warboard.views.values import Defence, SectionView

HALF = 3  # yards from a wall's line to its face
_TOWER = 6.5
_SPILL = 16  # yards that rubble and shadows reach
_CORNER = math.radians(24)  # a sharper turn than this has a tower


def _band(line: BaseGeometry, near: float, far: float) -> BaseGeometry:
    """The strip between two distances to the right of a line; negative is to its left."""
    middle = shapely.offset_curve(line, (near + far) / 2, quad_segs=4)
    return middle.buffer(abs(far - near) / 2, cap_style="flat", quad_segs=4)


def _defended(line: BaseGeometry, start: float) -> list[Coat]:
    arrows = stamps(line, 12.5, (-1.9, start + 0.4), (1.9, start + 0.4), (0, start + 3))
    return [
        *coat(_band(line, 0, start + 5), faded("#fff8dc", 0.36)),
        *bundle(arrows, faded(DARK_TIMBER, 0.4), least=1),
    ]


def _stakes(line: BaseGeometry) -> list[Coat]:
    points = stamps(line, 3.4, (-0.85, 1.6), (0.85, 1.6), (0.7, -2.4), (0, -5.6), (-0.7, -2.4))
    shadows = [[(x + 0.6, y + 0.8) for x, y in point] for point in points]
    return [
        *_defended(line, 1.8),
        *bundle(shadows, faded(SHADOW, 0.28), least=1),
        *coat(line, None, DARK_TIMBER, 1.1),
        *bundle(points, "#c79c62", DARK_TIMBER, 0.35, 0.6),
    ]


def _stockade(line: BaseGeometry) -> list[Coat]:
    logs = stations(line, 2.9)[0].tolist()
    return [
        *_defended(line, 3.6),
        *coat(translate(_band(line, -1.6, 1.6), 1.3, 1.8), faded(SHADOW, 0.3)),
        *coat(_band(line, 0, 3.6), mixed(TIMBER, "#ffffff", 0.2), faded(DARK_TIMBER, 0.7), 0.25),
        *coat(line, None, DARK_TIMBER, 2.2),
        *bundle((disc(x, y, 1.65) for x, y in logs), "#a87a45", DARK_TIMBER, 0.4, 0.8),
        *bundle((disc(x - 0.2, y - 0.25, 0.7, 6) for x, y in logs), "#dab67f", least=2),
    ]


def _earthwork(line: BaseGeometry) -> list[Coat]:
    slope = stamps(line, 2.8, (-0.8, -1), (0.8, -1), (0, -5.4))
    return [
        *_defended(line, 3),
        *coat(_band(line, -8, -4), faded("#4a3a22", 0.45)),
        *coat(_band(line, -5.2, 3), "#ad8f5c", "#5c4526", 0.45),
        *coat(_band(line, -1, 1.6), "#d6bf8a", least=0.6),
        *bundle(slope, "#5c4526", least=0.8),
    ]


@lru_cache(maxsize=1024)
def tower(x: float, y: float, radius: float = _TOWER) -> list[Coat]:
    rim = shapely.LinearRing(disc(x, y, radius, 24))
    merlons = stamps(rim, radius * math.tau / 9, (-1.2, 0), (1.2, 0), (0.95, 1.8), (-0.95, 1.8))
    return [
        *bundle([disc(x + 1.8, y + 2.4, radius + 0.3, 24)], faded(SHADOW, 0.33)),
        *bundle([disc(x, y, radius, 24)], "#8b8881", DARK_STONE, 0.7),
        *bundle([disc(x, y, max(0.5, radius - 1.8), 24)], STONE, DARK_STONE, 0.3, 0.7),
        *bundle(merlons, "#dddad2", DARK_STONE, 0.25, 1.1),
    ]


def _masonry(line: BaseGeometry, hurt: float, seed: str) -> list[Coat]:
    chance = random.Random(seed)
    body = line.buffer(HALF, cap_style="flat", join_style="mitre", mitre_limit=2)
    merlons = stamps(line, 4.2, (-1.3, -HALF - 0.5), (1.3, -HALF - 0.5), (1.3, -1), (-1.3, -1))
    coats = [
        *coat(body, mixed(STONE, "#7a6a58", hurt * 0.6), DARK_STONE, 0.6),
        *coat(_band(line, -HALF, -1.1), "#77746e", least=0.7),
        *bundle([m for m in merlons if chance.random() >= hurt * 0.8], "#dddad2", DARK_STONE, 0.25, 1.1),
    ]
    if hurt:
        zigzag = ((0.6, -HALF), (-0.8, -1.2), (0.7, 0.3), (-0.5, 1.6), (0.4, HALF))
        coats += bundle(stamps(line, line.length / (1 + hurt * 6), *zigzag), None, "#241f1a", 0.55)
        coats += _rubble(line, chance, round(hurt * line.length / 3), 7)
    return coats


def _rubble(line: BaseGeometry, chance: random.Random, count: int, spread: float) -> list[Coat]:
    points, _, right = stations(line, 1)
    stones: list[Outline] = []
    for _ in range(count):
        index, off = chance.randrange(len(points)), chance.triangular(-spread, spread)
        x, y = points[index] + right[index] * off
        size = chance.uniform(0.7, 2.4) * (1.1 - abs(off) / spread * 0.6)
        stones.append([(a + chance.uniform(-0.3, 0.3) * size, b) for a, b in disc(x, y, size, 5)])
    return [
        *bundle(
            ([(x + 0.5, y + 0.7) for x, y in stone] for stone in stones[::2]), faded(SHADOW, 0.3), least=1
        ),
        *bundle(stones[::2], "#8f8b83", DARK_STONE, 0.25),
        *bundle(stones[1::2], "#c4c0b7", DARK_STONE, 0.25),
    ]


def _gate(line: BaseGeometry, section: SectionView) -> list[Coat]:
    coats = coat(_band(line, -HALF, HALF), "#d9cdab")
    leaf = line.length / 2
    for end, toward in ((0.0, 1.0), (line.length, -1.0)):
        hinge, near = (shapely.get_coordinates(line.interpolate(d))[0] for d in (end, end + toward * leaf))
        ahead = (near - hinge) / max(1e-9, math.dist(near, hinge))
        inward = ahead[::-1] * (-toward, toward)
        # An open leaf is drawn short, so as not to run far under the tokens behind it.
        tip = hinge + ahead * 4.5 + inward * min(leaf, 11) if section.open else near
        door = shapely.LineString([hinge + ahead * 2.5, tip])
        if section.left and door.length:
            coats += coat(
                door.buffer(1.2 if section.open else 2, cap_style="flat"), "#96622c", DARK_TIMBER, 0.6
            )
            coats += bundle(stamps(door, 2.6, (0, -1.2), (0, 1.2)), None, DARK_TIMBER, 0.3, 1)
    if section.left < section.steps:
        chance = random.Random(section.id)
        count = round(14 * (1 - section.left / section.steps))
        spots = [line.interpolate(chance.random(), normalized=True) for _ in range(count)]
        splinters = [
            [(x, y), (x + chance.uniform(-4, 4), y + chance.uniform(-4, 4))]
            for x, y in ((s.x + chance.uniform(-3, 3), s.y + chance.uniform(-3, 3)) for s in spots)
        ]
        coats += bundle(splinters, None, DARK_TIMBER, 0.9)
    return coats


def _gatehouse(line: BaseGeometry) -> list[Coat]:
    coats = []
    for end, toward in ((0.0, 1.0), (line.length, -1.0)):
        at, near = (shapely.get_coordinates(line.interpolate(d))[0] for d in (end, end + toward))
        block = shapely.LineString([at + (near - at) * 3, at - (near - at) * 5]).buffer(5, cap_style="flat")
        coats += coat(translate(block, 1.5, 2), faded(SHADOW, 0.33))
        coats += coat(block, "#8b8881", DARK_STONE, 0.7) + coat(block.buffer(-1.5), "#d0cdc5", least=0.7)
    return coats


@lru_cache(maxsize=4096)
def _section(section: SectionView) -> tuple[list[Coat], list[Coat], list[Coat]]:
    """What lies under it, the section itself, and what stands over it."""
    if len(set(section.points)) < 2:
        return [], [], []
    line = shapely.LineString(section.points)
    if section.gate:
        return [], _gate(line, section), _gatehouse(line)
    seed = section.id
    if not section.left:
        dust = coat(line.buffer(7), faded("#a79b82", 0.4)) + coat(line.buffer(4), faded("#8d836f", 0.4))
        return dust, _rubble(line, random.Random(seed), round(line.length * 1.1), 12), []
    shadow = coat(translate(line.buffer(HALF + 0.3, cap_style="flat"), 1.6, 2.2), faded(SHADOW, 0.33))
    return shadow, _masonry(line, 1 - section.left / section.steps, seed), []


def _corners(points: Points) -> list[Point]:
    ring = is_ring(points)
    line = (points[-2], *points) if ring else points
    found = [] if ring else [points[0], points[-1]]
    for a, b, c in zip(line, line[1:], line[2:], strict=False):
        turn = math.atan2(c[1] - b[1], c[0] - b[0]) - math.atan2(b[1] - a[1], b[0] - a[0])
        if abs(math.remainder(turn, math.tau)) > _CORNER and all(math.dist(b, p) > 20 for p in found[-1:]):
            found.append(b)
    return found


@lru_cache(maxsize=256)
def _towers(points: Points, gates: tuple[Points, ...]) -> list[Coat]:
    clear = shapely.MultiLineString([gate for gate in gates if len(gate) > 1]).buffer(_TOWER)
    return [
        c for corner in _corners(points) if not shapely.intersects_xy(clear, *corner) for c in tower(*corner)
    ]


@lru_cache(maxsize=256)
def ward_coats(kind: str, points: Points) -> list[Coat]:
    """The trodden ground inside a closed wall or stockade."""
    if kind in ("wall", "stockade") and is_ring(points):
        return coat(zone_shape(points), faded("#e4dcbc", 0.62))
    return []


@lru_cache(maxsize=256)
def _line_coats(kind: str, points: Points) -> list[Coat]:
    line = shapely.LineString(points)
    if kind == "wall":
        return [] if is_ring(points) else _defended(line, HALF)
    return {"stakes": _stakes, "stockade": _stockade, "earthwork": _earthwork}[kind](line)


@lru_cache(maxsize=64)
def _burnt_stockade(points: Points, ruins: tuple[Cell, ...]) -> list[Coat]:
    line = shapely.LineString(points)
    # A little past each cell, for a stockade that runs along its edge.
    burnt = shapely.union_all(shapely.buffer(footprint(np.array(ruins)), 2.5, join_style="mitre"))
    gone, standing = (shapely.get_parts(part) for part in (line.intersection(burnt), line.difference(burnt)))
    stumps = [at for part in gone if part.length for at in stations(part, 3.6)[0].tolist()]
    coats = bundle((disc(x, y, 1.1) for x, y in stumps), CHAR, ASH, 0.25)
    return coats + [c for part in standing if part.length for c in _stockade(part)]


def work_coats(defence: Defence, seen: Bounds, towers: bool, ruins: tuple[Cell, ...] = ()) -> list[Coat]:
    """Of a wall, only the sections near what is seen, so that an edit redraws few of them."""
    if len(set(defence.points)) < 2:
        return []
    if ruins and defence.kind == "stockade":
        return _burnt_stockade(defence.points, ruins)
    coats = [*_line_coats(defence.kind, defence.points)]
    near = [_section(section) for section in defence.sections if _touches(section.points, seen)]
    coats += [c for layer in zip(*near, strict=True) for part in layer for c in part]
    if towers and near:
        coats += _towers(defence.points, tuple(s.points for s in defence.sections if s.gate))
    return coats


def _touches(points: Points, seen: Bounds) -> bool:
    xs, ys = zip(*points, strict=True)
    left, top, right, bottom = seen
    return bool(
        max(xs) > left - _SPILL
        and min(xs) < right + _SPILL
        and max(ys) > top - _SPILL
        and min(ys) < bottom + _SPILL
    )
