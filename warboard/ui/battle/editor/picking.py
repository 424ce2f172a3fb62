"""Which drawing is under the mouse, and where its handles are."""

from collections.abc import Iterator
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from warboard.analysis.courses import course
from warboard.analysis.journeys import journey, waypoints
from warboard.editing.drawings import Drawing, is_area, shape_of
from warboard.geometry.cells import Point, Points, centre
from warboard.geometry.shapes import is_ring
from warboard.model import Area, Battle, Label, Mark, Objective, Scenery, Section
from warboard.render.battle.marks import note_box
from warboard.render.battle.scenery import FLAT
from warboard.render.camera import Camera
from warboard.rules.script.arrows import is_plain
from warboard.ui.battle.editor.snapping import GRIP


def pickable(battle: Battle) -> Iterator[Drawing]:
    """From the top of the picture down."""
    scenery = list(reversed(battle.scenery.values()))
    for mark in reversed(battle.marks.values()):
        unit = battle.units.get(mark.unit)
        if battle.plans[mark.plan].shown and (not unit or unit.fate in ("fighting", "reserve")):
            yield mark
    yield from reversed(battle.labels.values())
    yield from reversed(battle.works.values())
    yield from reversed(battle.areas.values())
    yield from (objective for objective in battle.objectives.values() if objective.points)
    yield from (each for each in scenery if each.kind not in FLAT)
    yield from reversed(battle.zones.values())
    yield from (each for each in scenery if each.kind in FLAT)


def figure(battle: Battle, camera: Camera, thing: Drawing | Section) -> BaseGeometry:
    """A thing's shape as it appears on the map."""
    if isinstance(thing, Section):
        return shapely.LineString(battle.terrain.section_points[thing.id]).buffer(5, cap_style="flat")
    if isinstance(thing, Mark) and thing.kind == "note":
        box = note_box(camera, thing.points[0], thing.text)
        return shapely.box(*camera.to_world(box.topLeft()), *camera.to_world(box.bottomRight()))
    if isinstance(thing, Mark) and thing.is_order and not is_plain(battle, thing):
        found = course(battle, thing)
        return shapely.LineString([*(found.points if found else thing.points), thing.points[-1]])
    if isinstance(thing, Mark) and thing.unit in battle.units:
        march = journey(battle, battle.units[thing.unit], waypoints(battle, thing))
        return shapely.LineString([*map(centre, march.cells), thing.points[-1]])
    return shape_of(thing)


def under(battle: Battle, camera: Camera, point: Point) -> Drawing | None:
    """The topmost drawing at a point."""
    mouse = shapely.Point(point)
    for thing in pickable(battle):
        shape = figure(battle, camera, thing)
        if isinstance(thing, Mark | Objective | Area) and is_area(thing):
            shape = shape.boundary  # they are see-through, so what lies under them can be picked too
        reach = max(GRIP * 0.7 / camera.scale, 4) if not shape.area else 0
        if shape.dwithin(mouse, reach):
            return thing
    return None


def corners(thing: Drawing | Section) -> Points:
    """The points that can be dragged. A ring's repeated last one is left out."""
    if isinstance(thing, Label | Scenery | Section) or (isinstance(thing, Mark) and thing.kind == "note"):
        return ()
    return thing.points[:-1] if is_ring(thing.points) else thing.points


def closes(thing: Drawing) -> bool:
    """Whether its last point joins its first."""
    return is_area(thing) or is_ring(getattr(thing, "points", ()))


def middles(thing: Drawing) -> list[Point]:
    """Halfway along each edge, where dragging adds a point."""
    points = corners(thing)
    edges = pairwise(points + points[:1] if closes(thing) else points)
    return [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in edges]


def with_corners(thing: Drawing, points: list[Point]) -> Points:
    """What a thing's points become, given its corners."""
    ring = closes(thing) and not is_area(thing)
    return (*points, points[0]) if ring else tuple(points)
