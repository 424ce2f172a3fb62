"""Houses, fields and the other things that are only drawn."""

import math
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtGui import QColor

from warboard.geometry.cells import Points
from warboard.render.battle.terrain import DARK_TIMBER, TIMBER
from warboard.render.battle.works import tower
from warboard.render.coats import Array, Coat, Outline, bundle, coat
from warboard.render.ink import faded
from warboard.render.motifs import SHADOW

Shapes = NDArray[np.object_]
FLAT = ("fields", "greens", "squares")  # these lie under roads and water; the rest stand on them
_ROOFS = {"houses": ("#bd8c6e", "#b07f66", "#c9a47e", "#a08b7a"), "halls": ("#7d8794",)}
_CROPS = ("#dcd391", "#cbd08a", "#d8c486", "#b9c784")


@lru_cache(maxsize=32)
def scenery_coats(kind: str, shapes: tuple[Points, ...]) -> list[Coat]:
    outlines = [shape for shape in shapes if len(shape) > 2]
    if kind in _ROOFS:
        return _buildings(outlines, _ROOFS[kind])
    if kind == "fields":
        return _fields(outlines)
    if kind == "towers":
        return [c for shape in shapes for c in tower(*_circle(shape))]
    if kind == "piers":
        lines = shapely.buffer([shapely.LineString(s) for s in shapes if len(s) == 2], 2, cap_style="flat")
        piers = shapely.GeometryCollection(list(lines))
        return coat(piers, TIMBER, DARK_TIMBER, 0.4) + bundle(outlines, TIMBER, DARK_TIMBER, 0.4)
    if kind == "greens":
        return bundle(outlines, "#aec585", "#8ba566", 0.4)
    return bundle(outlines, "#e8dfc6", "#bdb08c", 0.4) if kind == "squares" else []


@lru_cache(maxsize=8)
def tree_places(shapes: tuple[Points, ...]) -> Array:
    places = np.array([shape[0] for shape in shapes if shape], float).reshape(-1, 2)
    return places[np.argsort(places[:, 1], kind="stable")]


def _share(outlines: list[Points], index: int, count: int) -> list[Points]:
    """One of so many shares, by size, so that a house keeps its colour whatever else is drawn."""
    return [o for o in outlines if round(math.dist(o[0], o[2]) * 7.3) % count == index]


def _circle(shape: Points) -> tuple[float, float, float]:
    corners = np.array(shape)
    middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
    return middle[0], middle[1], float(np.hypot(*(corners - middle).T).max()) or 6.5


def _frames(outlines: list[Points]) -> tuple[Array, Array, Array]:
    """Each outline's middle, and the vectors along its longest edge and down-light across it."""
    rows = []
    for outline in outlines:
        edges = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(outline, outline[1:] + outline[:1], strict=True)]
        xs, ys = zip(*outline, strict=True)
        rows.append((sum(xs) / len(xs), sum(ys) / len(ys), *max(edges, key=lambda e: e[0] ** 2 + e[1] ** 2)))
    table = np.array(rows)
    along = table[:, 2:]
    across = np.stack([-along[:, 1], along[:, 0]], axis=1)
    return table[:, :2], along, across * np.where(across.sum(axis=1) < 0, -1, 1)[:, None]


def _valid(outlines: list[Points]) -> Shapes:
    corners = [corner for outline in outlines for corner in outline]
    owners = np.repeat(np.arange(len(outlines)), [len(outline) for outline in outlines])
    return np.asarray(shapely.make_valid(shapely.polygons(shapely.linearrings(corners, indices=owners))))


def _outlines(shapes: Shapes) -> list[Outline]:
    corners, owners = shapely.get_coordinates(shapely.get_parts(shapes), return_index=True)
    flat, ends = corners.tolist(), [*(np.flatnonzero(np.diff(owners)) + 1).tolist(), len(owners)]
    return [flat[start:end] for start, end in zip([0, *ends], ends, strict=False) if end > start]


def _buildings(outlines: list[Points], roofs: tuple[str, ...]) -> list[Coat]:
    if not outlines:
        return []
    middle, along, across = _frames(outlines)
    a, b = middle - along * 2, middle + along * 2
    slopes = shapely.intersection(
        _valid(outlines), shapely.polygons(np.stack([a, b, b + across * 2, a + across * 2], 1))
    )
    coats = bundle(([(x + 0.9, y + 1.2) for x, y in o] for o in outlines), faded(SHADOW, 0.3), least=0.55)
    for index, roof in enumerate(roofs):
        coats += bundle(_share(outlines, index, len(roofs)), roof, QColor(roof).darker(190), 0.25)
    return coats + bundle(_outlines(slopes), faded("#2b1408", 0.2), least=0.55)


def _fields(outlines: list[Points]) -> list[Coat]:
    if not outlines:
        return []
    coats = []
    for index, crop in enumerate(_CROPS):
        coats += bundle(_share(outlines, index, len(_CROPS)), crop, faded("#77803f", 0.6), 0.6)
    furrows = []
    for field, middle, along, across in zip(_valid(outlines), *_frames(outlines), strict=True):
        if length := np.hypot(*along):
            rows = middle + np.arange(-length, length, max(4, length / 40))[:, None] * across / length
            lines = shapely.multilinestrings(np.stack([rows - along * 2, rows + along * 2], axis=1))
            furrows.append(shapely.intersection(lines, field.buffer(-1.5)))
    return coats + bundle(_outlines(np.array(furrows)), None, faded("#7b6f33", 0.26), 0.4, 0.6)
