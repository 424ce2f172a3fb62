"""The tools that draw a plan's arrows, areas and notes."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

import shapely
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from warboard.analysis.journeys import journey
from warboard.editing.drawings import tidy
from warboard.editing.map import Draw
from warboard.editing.plans import Follow, SetPhase
from warboard.geometry.cells import CELL, Point, Points, cell_at, centre
from warboard.geometry.shapes import outline
from warboard.model import Mark, Plan, Unit
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.battle.marks import paint_arrow
from warboard.render.camera import Camera
from warboard.rules.play import Command, Play
from warboard.timeline import Batch
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor import controls
from warboard.ui.battle.editor.pen import Pen
from warboard.ui.battle.editor.snapping import Snap
from warboard.ui.battle.planning import dialogs
from warboard.ui.canvas.battle import Pointer
from warboard.ui.widgets.common import Form, button, entry
from warboard.views.land import GM_INK

MarkKind = Literal["arrow", "area", "note"]
_SHAPES = {"arrow": "line", "area": "outline", "note": "point"}


@dataclass(frozen=True)
class _DrawMarks(Command):
    marks: tuple[Mark, ...]
    as_orders: bool

    def apply(self, play: Play) -> str:
        for mark in self.marks:
            id_ = play.battle.free_id("marks", mark.kind)
            title = Draw(mark).apply(play)
            if self.as_orders:
                Follow((id_,)).apply(play)
        return title


class PlanTool(Pen):
    def __init__(self, board: Board, snap: Snap) -> None:
        super().__init__(board, snap)
        self.phase = ""
        self.kind: MarkKind = "arrow"
        self.ordering = self._explained = False
        self._listed: object = None
        self._reshape()

    def _reshape(self) -> None:
        self.abort()
        self.shape = _SHAPES[self.kind]

    def _phases(self) -> list[tuple[str, str]]:
        return [(plan.name, plan.id) for plan in self.board.battle.plans.values()]

    def start(self) -> None:
        plans = self.board.battle.plans
        if self.phase not in plans:
            self.phase = next((plan.id for plan in plans.values() if plan.shown), next(iter(plans), ""))

    def changed(self) -> None:
        self.start()
        if self._listed != (self._phases(), self.phase):
            self.board.options.hold(self.options())

    def draw_in(self, phase: str) -> None:
        self.phase = phase
        if self.board.tool is self:
            self.changed()

    def new_phase(self) -> None:
        if phase := dialogs.new_phase(self.board, self.board.battle.plans.get(self.phase)):
            self.phase = phase
            self.board.use(self)

    def options(self) -> QWidget:
        board, self._listed = self.board, (self._phases(), self.phase)
        phases = self._phases() or [("Phase 1", "")]
        return controls.strip(
            controls.picker(board, "Phase", phases, self.phase, partial(setattr, self, "phase")),
            button("New phase…", self.new_phase),
            controls.switches(board, self, "kind", [(k.capitalize(), k) for k in _SHAPES], self._reshape),
            controls.toggle(board, self, "ordering", "Arrows are orders"),
        )

    def hint(self) -> str:
        if self.kind == "note":
            return "Click where a note goes"
        if self.kind == "area" or self.corners:
            return self.gesture("an area")
        if len(self.board.selection) > 1:
            return f"Drag an arrow · one from a selected unit is drawn for all {len(self.board.selection)}"
        return "Drag an arrow, or click it point by point · one that starts on a unit takes its real path"

    def place(self, pointer: Pointer) -> Point:
        return pointer.at

    def measure(self, points: Points) -> str:
        return ""

    def _marcher(self, points: Points) -> tuple[Unit | None, Points]:
        """The unit that an arrow starts on, if any, and then its waypoints."""
        token = self.board.canvas.token_at(points[0]) if self.kind == "arrow" else None
        if not token:
            return None, points
        if not self.corners:
            # A hand wavers: only a real bend in a drag is a waypoint.
            points = outline(shapely.LineString(points).simplify(1.5 * CELL))
        battle = self.board.battle
        unit = battle.units[token.id]
        cells = filter(battle.terrain.holds, map(cell_at, points[1:]))
        return battle.units.get(unit.joined, unit), tidy(map(centre, cells))

    def finish(self, points: Points, freehand: bool) -> bool:
        board, battle = self.board, self.board.battle
        unit, points = self._marcher(points)
        text = self._ask_note() if self.kind == "note" else ""
        if self.kind == "note" and not text:
            return True
        first = Plan(id=battle.free_id("plans", "phase"), name="Phase 1", side=unit.side if unit else "")
        plan = battle.plans.get(self.phase, first)
        commands: list[Command] = (
            [] if plan.shown and plan is not first else [SetPhase(plan.copy(shown=True))]
        )
        routes = self._routes(unit, points) if unit else {"": points}
        marks = [
            Mark(plan=plan.id, kind=self.kind, points=way, text=text, unit=id_) for id_, way in routes.items()
        ]
        commands.append(_DrawMarks(tuple(marks), bool(unit and self.ordering)))
        done = board.do(Batch(f"Add to {plan.name}", tuple(commands)))
        if done and unit and not self.ordering and not self._explained:
            self._explained = True
            board.say("An arrow is only a drawing until you “Give the orders”, in Plans.", at_cursor=False)
        return bool(done)

    def _routes(self, leader: Unit, points: Points) -> dict[str, Points]:
        """The leader's waypoints and, if it is selected, those that keep the others in formation with it."""
        battle, routes = self.board.battle, {leader.id: points}
        x, y = centre(leader.cell)
        for id_ in self.board.selection if leader.id in self.board.selection else ():
            unit = battle.units[id_]
            if unit is not leader and unit.side == leader.side and not unit.joined:
                ux, uy = centre(unit.cell)
                beside = [(px + ux - x, py + uy - y) for px, py in points]
                routes[id_] = tuple(
                    own if min(own) > 0 and battle.terrain.holds(cell_at(own)) else led
                    for own, led in zip(beside, points, strict=True)
                )
                # Its place in the formation may lie beyond a wall that the leader only skirts.
                if journey(battle, unit, routes[id_]).blocked:
                    routes[id_] = points
        return routes

    def _ask_note(self) -> str:
        form, text = Form(self.board, "New note"), entry()
        form.add("Note", text)
        return text.text().strip() if form.run() else ""

    def preview(self, painter: QPainter, camera: Camera, points: Points) -> None:
        battle = self.board.battle
        unit, ahead = self._marcher(points)
        plan = battle.plans.get(self.phase)
        side = battle.sides.get(plan.side if plan else unit.side if unit else "")
        colour = side.colour if side else GM_INK
        if self.kind == "area":
            painter.fillPath(camera.transform.map(ink.path_through(points)), ink.faded(colour, 0.2))
            overlays.line(painter, camera, (*points, points[0]), colour)
        elif not unit:
            paint_arrow(painter, camera, points, colour)
        elif ahead:
            march = journey(battle, unit, ahead)
            paint_arrow(painter, camera, tuple(map(centre, march.cells)), colour, from_unit=True)
            controls.paint_handles(painter, camera, map(centre, march.stops[:-1]), 4)
            if march.caption:
                overlays.tag(painter, camera, ahead[-1], march.caption, colour, lift=26)
