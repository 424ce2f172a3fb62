"""Where two lands look different, so that an edit repaints only what it touched."""

import math
from itertools import pairwise

from PySide6.QtCore import QRectF

from warboard.geometry.cells import Points
from warboard.render import ink
from warboard.render.battle.scars import SMOKE_REACH
from warboard.render.battle.sky import FIRELIGHT
from warboard.views.values import Land, SectionView

# The yards that paint reaches past a thing's own points.
_ZONE_SPILL, _SPILL = 45, 16
_FIRE_SPILL = max(FIRELIGHT, SMOKE_REACH)


def difference(old: Land, new: Land) -> list[QRectF] | None:
    """Boxes in yards, or None for everywhere."""
    if _whole(old) != _whole(new):
        return None
    spots: list[tuple[Points, float]] = []
    changed = set(old.areas) ^ set(new.areas)
    before, after = ([area for area in land.areas if area not in changed] for land in (old, new))
    if before != after:
        return None
    spots += [(area.points, area.width / 2 + _ZONE_SPILL) for area in changed]
    spots += [((c.at,), c.size * (len(c.text) + 2)) for c in set(old.captions) ^ set(new.captions)]
    spots += [((fire.at,), _FIRE_SPILL) for fire in set(old.fires) ^ set(new.fires)]
    was, now = ({s.id: s for d in land.defences for s in d.sections} for land in (old, new))
    for id_ in was | now:
        if not (id_ in was and id_ in now and _alike(was[id_], now[id_])):
            spots += [(sections[id_].points, _SPILL) for sections in (was, now) if id_ in sections]
    shapes = [{(kind, shape) for kind, shapes in land.scenery for shape in shapes} for land in (old, new)]
    spots += [(shape, _SPILL) for _, shape in shapes[0] ^ shapes[1]]
    # One box for all of these, since the ground between a ring's old line and its new one changes too.
    if points := tuple(point for piece in _pieces(old) ^ _pieces(new) for point in piece[1]):
        spots.append((points, _SPILL))
    return [ink.polyline(points).boundingRect().adjusted(-r, -r, r, r) for points, r in spots]


def _alike(a: SectionView, b: SectionView) -> bool:
    """Moving one corner of a wall shifts all its later sections by a rounding error."""
    same = a._replace(points=b.points, middle=b.middle) == b and len(a.points) == len(b.points)
    return same and max(map(math.dist, a.points, b.points)) < 0.05


def _whole(land: Land) -> object:
    """What changes the look of things that are nowhere near it."""
    scenery = dict(land.scenery)
    sky = land.light, land.weather, land.wind
    return (
        land.size,
        land.backdrop,
        land.grid,
        land.fog,
        land.fog_is_thick,
        scenery.get("houses"),
        list(scenery),
        land.heights,
        sky,
    )


def _pieces(land: Land) -> set[tuple[object, Points]]:
    """A wall segment by segment. Other works space their stakes along their whole length."""
    return {
        ((defence.kind, defence.points[0] == defence.points[-1]), piece)
        for defence in land.defences
        for piece in (pairwise(defence.points) if defence.kind == "wall" else (defence.points,))
    }
