"""The tool that selects what is drawn, and moves, reshapes and turns it."""

import math
from dataclasses import dataclass
from typing import Any

import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QWidget

from warboard.editing.drawings import Drawing, Ref, carried, middle, noun, nouns, ref
from warboard.editing.map import MoveDrawings, MoveGate, Reshape
from warboard.editing.walls import gate_at
from warboard.geometry.cells import CELL, Point, centre
from warboard.geometry.shapes import outline, stretch
from warboard.model import Mark, Section, Work, Zone
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.render.glyphs import paint_glyph
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor import controls, picking
from warboard.ui.battle.editor.snapping import GRIP, Snap, on_grid
from warboard.ui.canvas.battle import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.ui.widgets.common import popup_menu
from warboard.ui.widgets.keys import ARROWS, CTRL

Key = Qt.Key
# These keys belong to the units' actions too, so they come here as key presses rather than as shortcuts.
KEYS = {
    "map-change": "Return",
    "map-copy": "Ctrl+C",
    "map-paste": "Ctrl+V",
    "map-duplicate": "Ctrl+D",
    "map-raise": "PgUp",
    "map-lower": "PgDown",
    "map-delete": "Del",
}
_BUTTONS = ("map-change", "map-flip", "map-raise", "map-lower", "map-duplicate", "map-delete", "snap")
_MENU = (
    "map-change",
    "map-flip",
    "map-order",
    "map-raise",
    "map-lower",
    "map-copy",
    "map-paste",
    "map-delete",
)
_KNOB = 30  # pixels above the selection
_TURN_STEP = 15  # degrees


@dataclass
class _Drag:
    what: str  # "corner", "middle", "turn", "move", "gate" or "box"
    start: Point
    index: int = 0
    now: Point | None = None
    command: MoveDrawings | MoveGate | Reshape | None = None


class MapTool(Tool):
    def __init__(self, board: Board, snap: Snap) -> None:
        self._board, self._snap = board, snap
        self.chosen: list[Ref] = []
        self.section = ""  # the part of a wall that was clicked
        self._hover: Drawing | None = None
        self._grip: tuple[str, int] | None = None
        self._drag: _Drag | None = None

    @property
    def things(self) -> list[Any]:
        """The selection: drawings, or one gate."""
        tables = self._board.battle.tables
        return [tables[table][id_] for table, id_ in self.chosen if id_ in tables[table]]

    @property
    def drawings(self) -> list[Drawing]:
        return [thing for thing in self.things if not isinstance(thing, Section)]

    def select(self, refs: list[Ref]) -> None:
        self.chosen, self.section, self._grip = refs, "", None
        self._board.refresh()

    def stop(self) -> None:
        self.chosen, self._hover = [], None

    def abort(self) -> bool:
        drag, self._drag = self._drag, None
        return drag is not None

    def changed(self) -> None:
        self.chosen = [ref(thing) for thing in self.things]
        self._hover = self._drag = self._grip = None

    def options(self) -> QWidget:
        return controls.strip(*(controls.action_button(self._board, id_) for id_ in _BUTTONS))

    def hint(self) -> str:
        if self._grip:
            return {
                "corner": "Drag to move this point · double-click to remove it",
                "middle": "Drag to add a point here",
                "turn": f"Drag to turn · hold {CTRL} to reverse snapping",
            }[self._grip[0]]
        if self._hover and ref(self._hover) not in self.chosen:
            return f"Click to select {noun(self._hover)} · Shift+click adds it · drag to move it"
        if self.drawings:
            return f"Drag {nouns(self.drawings)} or a handle · double-click changes it · Del deletes"
        if self.things:
            return "Drag the gate along its wall · double-click changes it · Del walls it up"
        return "Click anything drawn on the map to select it · drag a box round several"

    def moved(self, pointer: Pointer) -> None:
        if self._drag and pointer.down:
            if pointer.dragged:
                self._drag.now = pointer.at
                self._drag.command = self._dragged_to(self._drag, pointer)
            return
        self._drag, self._grip = None, self._grip_at(pointer.at)
        canvas = self._board.canvas
        self._hover = None if self._grip else picking.under(self._board.battle, canvas.camera, pointer.at)

    def left(self) -> None:
        self._hover = None

    def pressed(self, pointer: Pointer) -> None:
        self._drag = None
        self.moved(pointer)
        if self._grip:
            self._drag = _Drag(self._grip[0], pointer.at, self._grip[1])
        elif pointer.shift or not self._hover:
            self._drag = _Drag("box", pointer.at)
        else:
            self._pick(self._hover, pointer)
            self._drag = _Drag("move" if self.drawings else "gate", pointer.at)

    def released(self, pointer: Pointer) -> None:
        drag, self._drag = self._drag, None
        if drag and drag.command:
            self._board.do(drag.command)
        elif drag and drag.what == "box":
            found = [ref(self._hover)] if self._hover else []
            if drag.now:
                box, battle = shapely.MultiPoint([drag.start, drag.now]).envelope, self._board.battle
                camera = self._board.canvas.camera
                found = [
                    ref(t)
                    for t in picking.pickable(battle)
                    if box.contains(picking.figure(battle, camera, t))
                ]
            kept = [ref(thing) for thing in self.drawings] if pointer.shift else []
            self.select([each for each in kept + found if (each in kept) != (each in found) or drag.now])

    def double_clicked(self, pointer: Pointer) -> None:
        if self._grip and self._grip[0] == "corner":
            self._remove_corner(self._grip[1])
        elif self.things and not pointer.shift:
            self._board.table["map-change"].trigger()

    def right_clicked(self, pointer: Pointer) -> bool:
        board = self._board
        if thing := picking.under(board.battle, board.canvas.camera, pointer.at):
            self._pick(thing, pointer)
        elif not self.things:
            return False
        menu = popup_menu(board)
        board.table.refresh()
        menu.addActions([action for id_ in _MENU if (action := board.table[id_]).isEnabled()])
        menu.popup(pointer.on_screen)
        return True

    def key(self, event: QKeyEvent) -> bool:
        key = Key(event.key())
        if key in ARROWS and self.drawings:
            step = CELL / 2 if self._snap.on else 1
            self._board.do(MoveDrawings(self._refs(), (ARROWS[key][0] * step, ARROWS[key][1] * step)))
            return True
        pressed = {Key.Key_Backspace: "Del", Key.Key_Enter: "Return"}.get(key)
        pressed = pressed or QKeySequence(event.keyCombination()).toString().removeprefix("Num+")
        for id_, keys in KEYS.items():
            if keys == pressed:
                self._board.table[id_].trigger()
                return True
        return False

    def _refs(self) -> tuple[Ref, ...]:
        return tuple(map(ref, self.drawings))

    def _pick(self, thing: Drawing, pointer: Pointer) -> None:
        shown = self._board.canvas.section_at(pointer.at) if isinstance(thing, Work) else None
        section = self._board.battle.sections.get(shown.id) if shown else None
        if section and section.gate and len(self._board.battle.sections_of(section.work)) > 1:
            self.select([ref(section)])
        elif ref(thing) not in self.chosen:
            self.select([ref(thing)])
        self.section = section.id if section else ""

    def _handles(self) -> list[tuple[str, int, Point]]:
        things, camera = self.drawings, self._board.canvas.camera
        found: list[tuple[str, int, Point]] = []
        if len(things) == 1:
            corners = picking.corners(things[0])
            found += [("corner", index, point) for index, point in enumerate(corners)]
            found += [
                ("middle", index, point)
                for index, point in enumerate(picking.middles(things[0]))
                if math.dist(point, corners[index]) * camera.scale > 2 * GRIP
            ]
        if any(not (isinstance(t, Mark) and (t.is_order or t.kind == "note")) for t in things):
            left, top, right, _ = shapely.total_bounds([self._figure(thing) for thing in things]).tolist()
            knob = camera.to_screen(((left + right) / 2, top)) - QPointF(0, _KNOB)
            # Clear of the strip, for a selection that reaches the top of the window.
            found.append(("turn", 0, camera.to_world(QPointF(knob.x(), max(knob.y(), 90)))))
        return found

    def _figure(self, thing: Drawing | Section) -> shapely.Geometry:
        return picking.figure(self._board.battle, self._board.canvas.camera, thing)

    def _grip_at(self, point: Point) -> tuple[str, int] | None:
        nearest = min(self._handles(), key=lambda handle: math.dist(handle[2], point), default=None)
        if nearest and math.dist(nearest[2], point) * self._board.canvas.camera.scale <= GRIP:
            return nearest[:2]
        return None

    def _dragged_to(self, drag: _Drag, pointer: Pointer) -> MoveDrawings | MoveGate | Reshape | None:
        things, snapping = self.drawings, self._snap.active(pointer)
        if drag.what == "gate":
            return MoveGate(self.section, centre(pointer.cell) if snapping else pointer.at)
        if drag.what == "move":
            shift = (pointer.at[0] - drag.start[0], pointer.at[1] - drag.start[1])
            if snapping and any(isinstance(thing, Work | Zone) for thing in things):
                shift = on_grid(shift, CELL if any(isinstance(t, Work) for t in things) else CELL / 2)
            return MoveDrawings(self._refs(), shift) if shift != (0, 0) else None
        if drag.what == "turn":
            x, y = middle(things)
            before, after = (math.atan2(p[1] - y, p[0] - x) for p in (drag.start, pointer.at))
            notch = _TURN_STEP if snapping else 1
            angle = round(math.degrees(math.remainder(after - before, math.tau)) / notch) * notch
            return MoveDrawings(self._refs(), angle=angle) if angle else None
        if drag.what == "box":
            return None
        (thing,) = things
        points = list(picking.corners(thing))
        step = CELL if isinstance(thing, Work) else CELL / 2
        if drag.what == "middle":
            points.insert(drag.index + 1, self._snap.point(pointer, step))
        else:
            points[drag.index] = self._snap.point(pointer, step, but=points[drag.index])
        changed = tuple(points) != picking.corners(thing)
        return Reshape(*ref(thing), picking.with_corners(thing, points)) if changed else None

    def _remove_corner(self, index: int) -> None:
        (thing,) = self.drawings
        points = list(picking.corners(thing))
        del points[index]
        if len(points) < (3 if picking.closes(thing) else 1):
            self._board.say("It needs all the points that it has.")
        else:
            self._board.do(Reshape(*ref(thing), picking.with_corners(thing, points)))

    def paint(self, painter: QPainter, camera: Camera) -> None:
        drag = self._drag
        if self._hover and not drag and ref(self._hover) not in self.chosen:
            self._trace(painter, camera, self._hover, ink.PAPER, 1.5)
        command = drag.command if drag else None
        about = middle(self.drawings) if isinstance(command, MoveDrawings) else (0, 0)
        for thing in self.things:
            if isinstance(command, MoveDrawings):
                thing = thing.copy(**carried(thing, command.shift, command.angle, about))
            elif isinstance(command, MoveGate):
                wall = self._board.battle.works[thing.work]
                place = gate_at(wall, command.to, thing.end - thing.start)
                line = stretch(wall.points, place.start, place.end)
                overlays.line(painter, camera, line, ink.GOLD, max(5, 6 * camera.scale))
            elif command:
                thing = thing.copy(points=command.points)
            self._trace(painter, camera, thing, ink.GOLD, 2.5)
            if isinstance(thing, Work):
                controls.paint_defended_side(painter, camera, thing.points)
        if drag and drag.now and drag.what == "box":
            overlays.box(painter, camera, drag.start, drag.now)
        elif drag and drag.now and isinstance(command, MoveDrawings) and command.angle:
            overlays.tag(painter, camera, drag.now, f"{command.angle:g}°", lift=24)
        elif not command:
            self._paint_handles(painter, camera)

    def _paint_handles(self, painter: QPainter, camera: Camera) -> None:
        for what, index, point in self._handles():
            radius = {"corner": 4.5, "middle": 3, "turn": 9}[what] + 1.5 * (self._grip == (what, index))
            controls.paint_handles(
                painter, camera, [point], radius, ink.GOLD if what == "middle" else ink.PAPER
            )
            if what == "turn":
                paint_glyph(painter, "mdi6.rotate-right", ink.square(camera.to_screen(point), 14), ink.INK)

    def _trace(
        self, painter: QPainter, camera: Camera, thing: Drawing | Section, colour: str, width: float
    ) -> None:
        for part in shapely.get_parts(shapely.get_parts(self._figure(thing))):
            if not part.is_empty:
                line = part.exterior if isinstance(part, shapely.Polygon) else part
                overlays.line(painter, camera, outline(line), colour, width)
