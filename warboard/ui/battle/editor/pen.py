"""The gestures that every drawing tool shares: click corners, drag freehand, or drag a rectangle."""

import math

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from warboard.editing.drawings import tidy
from warboard.editing.walls import length
from warboard.geometry.cells import CELL, Point, Points
from warboard.geometry.shapes import outline
from warboard.geometry.smoothing import cut_corners
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor.controls import paint_handles
from warboard.ui.battle.editor.snapping import GRIP, Snap
from warboard.ui.canvas.battle import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.ui.widgets.keys import CTRL, ENTER

_STROKE = 24  # pixels; a shorter drag was meant as a click


class Pen(Tool):
    """Subclasses say what the points become. A closed outline ends on its first point."""

    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, board: Board, snap: Snap) -> None:
        self.board, self.snap = board, snap
        self.shape = "outline"  # or "rectangle" or "line"; or "point", which is done in one click
        self.corners: list[Point] = []
        self._stroke: list[Point] = []
        self._at: Point | None = None
        self._press: Point | None = None

    def finish(self, points: Points, freehand: bool) -> bool:
        """Make something of the points, and say whether that was allowed."""
        raise NotImplementedError

    def preview(self, painter: QPainter, camera: Camera, points: Points) -> None:
        overlays.line(painter, camera, points)

    def place(self, pointer: Pointer) -> Point:
        return self.snap.point(pointer, CELL)

    def gesture(self, what: str) -> str:
        if self.corners and self.shape != "rectangle":
            return "Click the next point · double-click, right-click or Enter ends · Backspace takes one back"
        if self.shape == "rectangle":
            return f"Drag a rectangle of {what} · hold {CTRL} to reverse snapping"
        return f"Click point by point, or drag freehand, to draw {what} · hold {CTRL} to reverse snapping"

    def abort(self) -> bool:
        busy = bool(self.corners or self._stroke)
        self.corners, self._stroke, self._press = [], [], None
        return busy

    def pressed(self, pointer: Pointer) -> None:
        self._press = self._at = self.place(pointer)
        self._stroke = [] if self.corners else [pointer.at]

    def moved(self, pointer: Pointer) -> None:
        self._at = self.place(pointer)
        if not pointer.down:
            self._stroke, self._press = [], None
        elif self._stroke:
            self._stroke.append(pointer.at)

    def left(self) -> None:
        self._at = None

    def released(self, pointer: Pointer) -> None:
        if self._press is None:
            return
        self._at = at = self.place(pointer)
        stroked, points = self._stroked(), self._points()
        self._stroke, self._press = [], None
        if self.shape == "point":
            self._end((at,))
        elif stroked or (self.corners and self.shape == "rectangle"):
            self._end(points, freehand=self.shape != "rectangle")
            self.abort()
        elif len(self.corners) > 2 and self._near(pointer.at, self.corners[0], at):
            self._end((*self.corners, self.corners[0]))
        elif not (self.corners and self._near(pointer.at, self.corners[-1], at)):
            self.corners.append(at)

    def double_clicked(self, pointer: Pointer) -> None:
        self._end_here()

    def right_clicked(self, pointer: Pointer) -> bool:
        return self._end_here() or self.abort()

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in ENTER:
            return self._end_here()
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete) and self.corners:
            self.corners.pop()
            return True
        return False

    def paint(self, painter: QPainter, camera: Camera) -> None:
        points = self._points()
        if len(points) > 1:
            self.preview(painter, camera, points)
            if self._at and (size := self.measure(points)):
                overlays.tag(painter, camera, self._at, size, lift=26, size=11)
        paint_handles(painter, camera, self.corners)
        paint_handles(painter, camera, [self._at] if self._at else [], 3.5, ink.GOLD)

    def measure(self, points: Points) -> str:
        if self.shape == "rectangle":
            left, top, right, bottom = shapely.MultiPoint(points).bounds
            return f"{right - left:.0f} × {bottom - top:.0f} yd"
        return f"{length(points):.0f} yd" if self.shape == "line" else ""

    def _near(self, mouse: Point, corner: Point, snapped: Point) -> bool:
        return snapped == corner or math.dist(mouse, corner) * self.board.canvas.camera.scale < GRIP

    def _stroked(self) -> bool:
        scale = self.board.canvas.camera.scale
        return any(math.dist(point, self._stroke[0]) * scale > _STROKE for point in self._stroke)

    def _points(self) -> Points:
        """The shape as it would be if it ended at the mouse."""
        first = self.corners[0] if self.corners else self._press
        if self.shape == "point":
            return ()
        if self.shape == "rectangle":
            return _box(first, self._at) if first and self._at else ()
        if not self._stroked():
            return tidy((*self.corners, *([self._at] if self._at and self.corners else [])))
        scale = self.board.canvas.camera.scale
        stroke = shapely.LineString(self._stroke)
        if self.shape == "outline" and first and self._at and len(stroke.simplify(GRIP / scale).coords) == 2:
            return _box(first, self._at)  # a straight drag encloses nothing else
        points = outline(stroke.simplify(1.2 / scale))
        if len(points) > 3 and math.dist(points[0], points[-1]) * scale < 2 * GRIP:
            return (*points[:-1], points[0])
        return points

    def _end_here(self) -> bool:
        if len(self.corners) < 2:
            return False
        self._end(tuple(self.corners))
        return True

    def _end(self, points: Points, freehand: bool = False) -> None:
        if freehand and (self.shape == "outline" or points[0] == points[-1]):
            points = untangled(points)
        # A refused shape is kept, so that one bad corner can be taken back.
        if self.finish(points, freehand):
            self.abort()


def _box(a: Point, b: Point) -> Points:
    return tidy((a, (b[0], a[1]), b, (a[0], b[1]), a))


def untangled(points: Points) -> Points:
    """The largest loop of a freehand outline, which nearly always crosses itself where it closes."""
    if len(set(points)) < 3:
        return points
    loops = shapely.get_parts(shapely.make_valid(shapely.Polygon(points), method="structure"))
    largest = max(loops, key=lambda loop: loop.area, default=None)
    if not isinstance(largest, shapely.Polygon):
        return points
    rounded = shapely.get_parts(shapely.set_precision(shapely.Polygon(largest.exterior), 0.01))
    return outline(max(rounded, key=lambda loop: loop.area).exterior) or points


def curved(points: Points) -> Points:
    """A line or ring with its corners rounded off."""
    if len(points) < 3:
        return points
    ring = points[0] == points[-1]
    return tidy(cut_corners(cut_corners(points, ring), ring))
