"""The tools that add to the map: terrain, works, gates and labels."""

from functools import partial
from typing import Any, get_args

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from warboard.editing import walls
from warboard.editing.drawings import WIDEST, off_the_edge, shape_of, tidy
from warboard.editing.map import AddGate, Draw
from warboard.geometry.cells import CELL, Point, Points
from warboard.geometry.shapes import defending_inside, outline, stretch
from warboard.model import Label, Scenery, Work, Zone
from warboard.model.map import WorkKind
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor import controls
from warboard.ui.battle.editor.pen import Pen, curved
from warboard.ui.battle.editor.properties import MOST_LEVELS, edit, label_values
from warboard.ui.battle.editor.snapping import GRIP, Snap, on_grid
from warboard.ui.canvas.battle import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.ui.widgets.common import label, spin, tip

# What is only drawn, and which the rules never see.
_SCENERY = {"houses": "House", "fields": "Field", "squares": "Paving", "trees": "Tree"}
_WIDTHS = {"water": 30, "road": 12, "bridge": 12, "ford": 25}  # yards; any other line starts a cell wide


class TerrainTool(Pen):
    def __init__(self, board: Board, snap: Snap, kind: str, shape: str) -> None:
        super().__init__(board, snap)
        self.kind = kind
        self._choose(shape)
        self.curved = shape == "line"
        self._widths = dict(_WIDTHS)
        self._heights: dict[str, int] = {}  # by kind, so that the next wood is not as high as the last hill

    @property
    def _scenery(self) -> Any:
        return self.kind.removeprefix("scenery:") if self.kind.startswith("scenery:") else ""

    @property
    def chosen_shape(self) -> str:
        return self._chosen

    @chosen_shape.setter
    def chosen_shape(self, shape: str) -> None:
        self._choose(shape)

    def _choose(self, shape: str) -> None:
        self._chosen = shape
        if self._scenery == "trees":
            shape = "point"
        elif self._scenery and shape == "line":
            shape = "rectangle"
        self.shape = shape
        self.abort()

    def start(self) -> None:
        if not self._scenery and self.kind not in self.board.battle.kinds:
            self.kind = next(iter(self.board.battle.kinds))

    def hint(self) -> str:
        if self.shape == "point":
            return "Click to plant a tree, which is only for show"
        if self._scenery:
            return self.gesture(f"{self._scenery}, only for show")
        kind = self.board.battle.kinds[self.kind]
        facts = [f"needs {kind.needs.capitalize()}"] if kind.needs in ("swim", "climb") else []
        facts += ["impassable"] if kind.needs == "impassable" else []
        facts += [f"costs {kind.cost:g}"] if kind.cost not in (None, 1) else []
        facts += [f"{kind.cover} cover"] if kind.cover != "none" and kind.cover not in kind.id else []
        facts += ["high"] * kind.high + ["a bridge over water"] * (kind.bridges == "over-water")
        return self.gesture(self.kind.replace("-", " ") + (f" ({', '.join(facts)})" if facts else ""))

    def options(self) -> QWidget:
        board, battle = self.board, self.board.battle
        width = spin(self._widths.get(self.kind, CELL), 1, WIDEST, " yd wide")
        width.setAccessibleName("Width")
        width.valueChanged.connect(lambda yards: self._widths.update({self.kind: yards}))
        height = spin(0, 0, MOST_LEVELS)
        height.setPrefix("height ")
        height.setAccessibleName("Height in levels")
        height.setToolTip(tip("Striking down is +1, a bow gains 25 yd a level, and going up costs 1 more."))
        height.valueChanged.connect(lambda levels: self._heights.update({self.kind: levels}))

        def show_width() -> None:
            height.setValue(self._heights.get(self.kind, 0))
            height.setVisible(self.shape != "line" and not self._scenery)
            width.setValue(self._widths.get(self.kind, CELL))
            width.setVisible(self.shape == "line")

        def pick(kind: str) -> None:
            self.kind = kind
            self.chosen_shape = self._chosen
            show_width()

        names = [(controls.kind_name(id_), id_) for id_ in battle.kinds]
        names += [(f"{name} (for show)", f"scenery:{kind}") for kind, name in _SCENERY.items()]
        kinds = controls.picker(board, "Terrain", names, self.kind, pick)
        for index, id_ in enumerate(battle.kinds):
            kinds.setItemIcon(index, controls.swatch(controls.kind_colour(battle, id_)))
        shapes = controls.switches(
            board,
            self,
            "chosen_shape",
            [(s.capitalize(), s) for s in ("outline", "rectangle", "line")],
            show_width,
        )
        curve = controls.toggle(board, self, "curved", "Curved")
        made = controls.strip(kinds, shapes, width, height, curve, controls.action_button(board, "snap"))
        show_width()
        return made

    def place(self, pointer: Pointer) -> Point:
        if self._scenery:
            return pointer.at
        # A road wants the middles of cells as much as their edges.
        return self.snap.point(pointer, CELL / 2 if self.shape == "line" else CELL)

    def _shaped(self, points: Points, freehand: bool = False) -> Points:
        if self.shape == "outline":
            points = tidy((*points, points[0]))
        return curved(points) if self.curved and not freehand else points

    def finish(self, points: Points, freehand: bool) -> bool:
        points = self._shaped(points, freehand)
        if self._scenery:
            return bool(self.board.do(Draw(Scenery(kind=self._scenery, shapes=(tidy(points, area=True),)))))
        width = self._widths.get(self.kind, CELL) if self.shape == "line" else 0
        if width:
            points = off_the_edge(points, width, self.board.battle.map.size)
        height = 0 if width else self._heights.get(self.kind, 0)
        return bool(self.board.do(Draw(Zone(kind=self.kind, points=points, width=width, height=height))))

    def preview(self, painter: QPainter, camera: Camera, points: Points) -> None:
        points = self._shaped(points)
        colour = ink.faded(controls.kind_colour(self.board.battle, self.kind), 0.75)
        path = camera.transform.map(ink.path_through(points))
        if self.shape == "line":
            painter.strokePath(path, ink.pen(colour, self._widths.get(self.kind, CELL) * camera.scale))
        else:
            painter.fillPath(path, colour)
        overlays.line(painter, camera, points, width=1.5)


class WorkTool(Pen):
    def __init__(self, board: Board, snap: Snap) -> None:
        super().__init__(board, snap)
        self.shape = "line"
        self.kind: WorkKind = "wall"
        self._owner: str | None = None

    def start(self) -> None:
        sides = self.board.battle.sides
        if self._owner is None or (self._owner and self._owner not in sides):
            self._owner = next(iter(sides), "")

    changed = start

    def hint(self) -> str:
        if self.corners and self.shape == "line":
            return "Click the first point to close a ring · double-click ends · arrows show the defended side"
        return self.gesture("stakes" if self.kind == "stakes" else f"{self.kind}s")

    def options(self) -> QWidget:
        board = self.board
        sides = controls.side_options(board.battle, "Nobody")
        return controls.strip(
            controls.switches(board, self, "kind", [(k.capitalize(), k) for k in get_args(WorkKind)[::-1]]),
            label("·", "dim"),
            controls.switches(
                board, self, "shape", (("Line", "line"), ("Rectangle", "rectangle")), self.abort
            ),
            label("Held by"),
            controls.picker(board, "Held by", sides, self._owner, partial(setattr, self, "_owner")),
            controls.action_button(board, "snap"),
        )

    def finish(self, points: Points, freehand: bool) -> bool:
        owner = self._owner if self.kind == "wall" else ""
        if freehand:
            points = outline(shapely.LineString(points).simplify(3))
        return bool(self.board.do(Draw(Work(kind=self.kind, points=points, owner=owner or ""))))

    def preview(self, painter: QPainter, camera: Camera, points: Points) -> None:
        overlays.line(painter, camera, points, width=4)
        controls.paint_defended_side(painter, camera, defending_inside(points))


class GateTool(Tool):
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, board: Board, snap: Snap) -> None:
        self._board, self._snap = board, snap
        self._gate: AddGate | None = None
        self._press: AddGate | None = None

    def hint(self) -> str:
        return "Click a wall to put a gate in it, or drag along it for a wider one"

    def abort(self) -> bool:
        busy, self._press, self._gate = self._press, None, None
        return bool(busy)

    def changed(self) -> None:
        self.abort()

    def moved(self, pointer: Pointer) -> None:
        if self._press and pointer.down:
            ends = [on_grid(p) if self._snap.active(pointer) else p for p in (self._press.at, pointer.at)]
            self._gate = AddGate(self._press.work, *ends) if pointer.dragged else self._gate
            return
        mouse, reach = shapely.Point(pointer.at), max(CELL / 2, GRIP / self._board.canvas.camera.scale)
        works = [work for work in self._board.battle.works.values() if work.kind == "wall"]
        gap, id_ = min(((shapely.LineString(w.points).distance(mouse), w.id) for w in works), default=(0, ""))
        at = pointer.at
        if self._snap.active(pointer):
            # Level with the middle of a cell, where a unit can stand square to it.
            x, y = on_grid((at[0] - CELL / 2, at[1] - CELL / 2))
            at = (x + CELL / 2, y + CELL / 2)
        self._gate, self._press = AddGate(id_, at) if id_ and gap <= reach else None, None

    def left(self) -> None:
        self._gate = None

    def pressed(self, pointer: Pointer) -> None:
        self._press = None
        self.moved(pointer)
        if self._gate:
            self._press = AddGate(self._gate.work, pointer.at)
        else:
            self._board.say("A gate goes in a wall. Click on one, or draw one first (W).")

    def double_clicked(self, pointer: Pointer) -> None: ...

    def released(self, pointer: Pointer) -> None:
        gate = self._gate
        if self.abort() and gate:
            self._board.do(gate)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if order := self._gate:
            work = self._board.battle.works[order.work]
            gate = walls.gate_between(work, order.at, order.to) if order.to else walls.gate_at(work, order.at)
            points = stretch(work.points, gate.start, gate.end)
            overlays.line(painter, camera, points, ink.GOLD, max(6, 6 * camera.scale))


class LabelTool(Tool):
    cursor = Qt.CursorShape.IBeamCursor

    def __init__(self, board: Board) -> None:
        self._board = board

    def hint(self) -> str:
        return "Click where a label goes, or on a label to change it"

    def double_clicked(self, pointer: Pointer) -> None: ...

    def released(self, pointer: Pointer) -> None:
        board, mouse = self._board, shapely.Point(pointer.at)
        under = [each for each in board.battle.labels.values() if shape_of(each).intersects(mouse)]
        if under:
            edit(board, under[-1])
        elif values := label_values(board, Label(size=round(max(board.battle.map.size) / 60)), "New label"):
            board.do(Draw(Label(at=tidy((pointer.at,))[0], **values)))
