"""The tool that fills a gap from the map: with units, walls or an area, which may be drawn on the spot."""

import math
from collections.abc import Callable, Iterator

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from warboard.editing.map import Draw
from warboard.geometry.cells import CELL, Point, Points, cell_at, square_name
from warboard.model import Area, Battle, Section, Unit
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.rules.script.references import as_group, outlines_named, things_named
from warboard.rules.script.vocabulary import PickKind
from warboard.ui.battle.board import Board
from warboard.ui.canvas.battle import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.ui.widgets.common import button, holding, label, row

WITH_UNITS = ("who", "target")
WITH_WALLS = ("target", "section", "gate")
_ASKS = {
    "who": "Click a unit, or drag a box round several",
    "target": "Click a unit or a wall, or drag a box round several",
    "section": "Click a stretch of wall, or drag a box round several",
    "gate": "Click a gate",
    "area": "Drag out a new area, or click one",
}


def area_name(battle: Battle, points: Points) -> str:
    """For a new area: that of a label in it or of the zone under it, or else its square's."""
    shape = shapely.Polygon(points)
    middle = shape.centroid
    names = [label.text for label in battle.labels.values() if shape.covers(shapely.Point(label.at))]
    names += [
        zone.name
        for zone in reversed(battle.zones.values())
        if zone.name and not zone.width and shapely.Polygon(zone.points).covers(middle)
    ]
    square = f"Area {square_name(cell_at((max(0, middle.x), max(0, middle.y))))}"
    names += [square, *(f"{square} {number}" for number in range(2, len(battle.areas) + 3))]
    taken = {area.name for area in battle.areas.values()}
    return next(name for name in (" ".join(name.split()) for name in names) if name not in taken)


def paint_named(painter: QPainter, camera: Camera, board: Board, names: tuple[str, ...]) -> None:
    """Mark on the map whatever some names stand for."""
    battle = board.battle
    things = things_named(battle, [name for name in names if not name.startswith("area:")])
    overlays.rings(painter, camera, board.canvas.tokens(t.id for t in things if isinstance(t, Unit)))
    lines = [battle.terrain.section_points[t.id] for t in things if isinstance(t, Section)]
    for points in lines:
        overlays.line(painter, camera, points, ink.GOLD, 5)
    for points in outlines_named(battle, names):
        painter.fillPath(
            camera.transform.map(ink.path_through(points, closed=True)), ink.faded(ink.GOLD, 0.25)
        )


class MapPicker(Tool):
    """Gives what is clicked or boxed to `take`, and then gives way; with Shift held it goes on adding.

    An area is given as `area:ID`.
    """

    cursor = Qt.CursorShape.CrossCursor

    def __init__(
        self,
        board: Board,
        kind: PickKind,
        take: Callable[[tuple[str, ...]], object],
        *,
        kept: tuple[str, ...] = (),
        why: str = "",
        areas: bool = True,
    ) -> None:
        self._board, self._kind, self._take, self._kept, self._why = board, kind, take, kept, why
        self._areas = areas and kind in (*WITH_UNITS, "area")
        self._press: Point | None = None
        self._to: Point | None = None
        self._over: tuple[str, ...] = ()

    def _asks(self) -> str:
        return _ASKS[self._kind]

    def hint(self) -> str:
        return f"{self._asks()}{'  ·  hold Shift to add more' * (self._kind != 'area')}  ·  Esc stops"

    def options(self) -> QWidget:
        why = [label(self._why, "highlight")] if self._why else []
        return holding(row(*why, label(self._asks()), button("Cancel", self.give_way), margin=2, gap=10))

    def give_way(self) -> None:
        if self._board.is_open and self._board.tool is self:
            self._board.use(self._board.default_tool)

    def abort(self) -> bool:
        busy, self._press, self._to = self._to is not None, None, None
        return busy

    def pressed(self, pointer: Pointer) -> None:
        self._press = pointer.at

    def moved(self, pointer: Pointer) -> None:
        self._to = pointer.at if self._press and pointer.down and pointer.dragged else None
        self._over = () if self._to else tuple(self._at(pointer.at))[:1]

    def left(self) -> None:
        self._over = ()

    def released(self, pointer: Pointer) -> None:
        press, dragged = self._press, self._to is not None
        self.abort()
        if press is None:
            return
        found = self._boxed(press, pointer.at) if dragged else tuple(self._at(pointer.at))[:1]
        if found:
            self._kept = as_group(self._board.battle, tuple(dict.fromkeys((*self._kept, *found))))
            if not pointer.shift or self._kind == "area":
                self.give_way()
            self._take(self._kept)

    def _fits(self, section: Section) -> bool:
        return self._kind in WITH_WALLS and (section.gate or self._kind != "gate")

    def _at(self, point: Point) -> Iterator[str]:
        """What could be meant by a click, the likeliest first."""
        board, battle = self._board, self._board.battle
        token = board.canvas.token_at(point) if self._kind in WITH_UNITS else None
        wall = board.canvas.section_at(point, 0 if token else 12)
        if wall and self._fits(battle.sections[wall.id]):
            yield wall.id
        if token:
            yield token.id
        if self._areas and not board.players_watching:
            shapes = {area.id: shapely.Polygon(area.points) for area in battle.areas.values()}
            under = (id_ for id_, shape in shapes.items() if shape.covers(shapely.Point(point)))
            yield from (f"area:{id_}" for id_ in sorted(under, key=lambda id_: shapes[id_].area))

    def _boxed(self, a: Point, b: Point) -> tuple[str, ...]:
        board, battle = self._board, self._board.battle
        if self._kind == "area":
            points = _whole_cells(a, b)
            entry = board.do(Draw(Area(name=area_name(battle, points), points=points)))
            return (f"area:{next(reversed(battle.areas))}",) if entry else ()
        units = board.canvas.tokens_in(a, b) if self._kind in WITH_UNITS else []
        box = shapely.MultiPoint((a, b)).envelope
        return tuple(sorted((token.id for token in units), key=lambda id_: battle.units[id_].order)) or tuple(
            section.id
            for section in filter(self._fits, battle.sections.values())
            if box.covers(shapely.Point(at := battle.terrain.middles[section.id])) and board.knows.point(at)
        )

    def paint(self, painter: QPainter, camera: Camera) -> None:
        paint_named(painter, camera, self._board, (*self._kept, *self._over))
        if self._press and self._to:
            a, b = self._press, self._to
            if self._kind == "area":
                a, _, b, _ = _whole_cells(a, b)
            overlays.box(painter, camera, a, b)


def _whole_cells(a: Point, b: Point) -> Points:
    """The rectangle on the grid that is nearest to a box, and at least a cell each way."""

    def span(one: float, other: float) -> tuple[float, float]:
        low, high = round(min(one, other) / CELL), round(max(one, other) / CELL)
        if low == high:
            high = (low := math.floor((one + other) / 2 / CELL)) + 1
        return low * CELL, high * CELL

    (left, right), (top, bottom) = span(a[0], b[0]), span(a[1], b[1])
    return (left, top), (right, top), (right, bottom), (left, bottom)
