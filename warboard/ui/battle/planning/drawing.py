"""The tools that draw a plan's arrows, areas and notes."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import shapely
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from warboard.analysis.courses import course
from warboard.editing.drawings import tidy
from warboard.editing.map import Draw
from warboard.editing.plans import Follow, SetPhase
from warboard.geometry.cells import CELL, Point, Points, cell_at, centre
from warboard.geometry.shapes import outline
from warboard.model import Mark, Plan
from warboard.model.wording import capitalised
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.battle.marks import paint_arrow, sketch_pieces
from warboard.render.camera import Camera
from warboard.render.pieces import paint_all
from warboard.rules.play import Command, Play
from warboard.rules.script.arrows import followers, target_of
from warboard.rules.script.phase_order import earlier_phases
from warboard.rules.script.plans import adopted_phases, arrows_of
from warboard.rules.script.references import as_group, units_named
from warboard.rules.status import name_of
from warboard.timeline import Batch
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor import controls
from warboard.ui.battle.editor.pen import Pen
from warboard.ui.battle.editor.snapping import Snap
from warboard.ui.battle.planning import dialogs
from warboard.ui.canvas.battle import Pointer
from warboard.ui.widgets.common import Form, button, entry
from warboard.views.land import GM_INK
from warboard.views.sketches import phase_look, sketch_of

MarkKind = Literal["arrow", "area", "note"]
_FIRST_NAME = "Plan 1"
_AT_THE_TIP = 1.2 * CELL  # yards from an arrow's end within which the next one carries it on
_SHAPES = {"arrow": "line", "area": "outline", "note": "point"}


@dataclass(frozen=True)
class _DrawMark(Command):
    mark: Mark
    as_order: bool

    def apply(self, play: Play) -> str:
        id_ = play.battle.free_id("marks", self.mark.kind)
        title = Draw(self.mark).apply(play)
        if self.as_order:
            Follow((id_,)).apply(play)
        return title


class PlanTool(Pen):
    def __init__(self, board: Board, snap: Snap) -> None:
        super().__init__(board, snap)
        self.phase = ""
        self.kind: MarkKind = "arrow"
        self.ordering = self._explained = False
        self._listed: object = None
        self._boxing: tuple[Point, Point] | None = None  # a Shift+drag, which selects units
        self.on_phase_picked: Callable[[], object] = lambda: None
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

    def new_plan(self) -> None:
        self._pick(dialogs.new_phase(self.board, None))

    def new_phase(self) -> None:
        """One that follows the phase being drawn in."""
        self.start()
        self._pick(dialogs.new_phase(self.board, self.board.battle.plans.get(self.phase)))

    def _pick(self, phase: str) -> None:
        if phase:
            self.phase = phase
            self.board.use(self)
            self.changed()
            self.on_phase_picked()

    def options(self) -> QWidget:
        board, self._listed = self.board, (self._phases(), self.phase)
        phases = self._phases() or [(_FIRST_NAME, "")]
        return controls.strip(
            controls.picker(board, "Phase", phases, self.phase, self._pick),
            button("Next phase…", self.new_phase, does="Add a phase that follows this one."),
            controls.switches(board, self, "kind", [(k.capitalize(), k) for k in _SHAPES], self._reshape),
            controls.toggle(board, self, "ordering", "Arrows are orders"),
        )

    def hint(self) -> str:
        if self.kind == "note":
            return "Click where a note goes"
        if self.kind == "area" or self.corners:
            return self.gesture("an area")
        if len(self.board.selection) > 1:
            return f"Drag from a selected unit to send all {len(self.board.selection)} · end on a target"
        return "Drag from a unit, its group or an earlier arrow’s tip · end on a target · Shift+drag selects"

    def abort(self) -> bool:
        boxing, self._boxing = self._boxing, None
        return super().abort() or boxing is not None

    def pressed(self, pointer: Pointer) -> None:
        if pointer.shift and not self.corners:
            self._boxing = (pointer.at, pointer.at)
        else:
            super().pressed(pointer)

    def moved(self, pointer: Pointer) -> None:
        self._boxing = (self._boxing[0], pointer.at) if self._boxing and pointer.down else None
        super().moved(pointer)

    def released(self, pointer: Pointer) -> None:
        box, self._boxing, board = self._boxing, None, self.board
        if box is None:
            super().released(pointer)
        elif pointer.dragged:
            board.select(token.id for token in board.canvas.tokens_in(*box))
        elif token := board.canvas.token_at(pointer.at):
            chosen = token.id in board.selection
            board.select(
                (id_ for id_ in board.selection if id_ != token.id)
                if chosen
                else (*board.selection, token.id)
            )

    def paint(self, painter: QPainter, camera: Camera) -> None:
        overlays.rings(painter, camera, self.board.canvas.tokens(self.board.selection))
        if self._boxing:
            overlays.box(painter, camera, *self._boxing)
        super().paint(painter, camera)

    def place(self, pointer: Pointer) -> Point:
        return pointer.at

    def measure(self, points: Points) -> str:
        return ""

    def _senders(self, start: Point) -> tuple[str, ...]:
        """Whom an arrow from a point is for: an earlier arrow's units, the selection, a group or a unit."""
        board, battle = self.board, self.board.battle
        phase, token = battle.plans.get(self.phase), board.canvas.token_at(start)
        unit = battle.units[token.id] if token else None
        if phase and not (unit and unit.side == phase.side):
            earlier = arrows_of(battle, *earlier_phases(battle, phase))
            tips = [
                (math.dist(start, found.points[-1]), found.shoots, m)
                for m in earlier
                if (found := course(battle, m))
            ]
            if near := [tip for tip in tips if tip[0] <= _AT_THE_TIP]:
                mark = min(near, key=lambda tip: (tip[1], tip[0]))[2]
                return mark.units or (mark.unit,)
        if unit is None:
            return ()
        if unit.id in board.selection:
            ids = (
                battle.units[id_].joined or id_
                for id_ in board.selection
                if battle.units[id_].side == unit.side
            )
            return as_group(battle, tuple(dict.fromkeys(ids)))
        unit = battle.units.get(unit.joined, unit)
        return (f"group:{unit.group}" if unit.group else unit.id,)

    def _arrow(self, points: Points, phase: str) -> Mark:
        """What a drag stands for. From units it keeps only its bends, and may end on a target."""
        battle, canvas = self.board.battle, self.board.canvas
        names = self._senders(points[0])
        if not names:
            return Mark(plan=phase, points=points)
        units, token, wall = (
            units_named(battle, names),
            canvas.token_at(points[-1]),
            canvas.section_at(points[-1]),
        )
        hostile = token and token.side in battle.foes[units[0].side]
        target = wall.id if wall and wall.left and not wall.open else token.id if token and hostile else ""
        if not self.corners:
            # A hand wavers: only a real bend in a drag is a waypoint.
            points = outline(shapely.LineString(points).simplify(1.5 * CELL))
        ahead = tidy(map(centre, filter(battle.terrain.holds, map(cell_at, points[1:]))))
        if names == (units[0].id,):
            return Mark(plan=phase, points=ahead, unit=units[0].id, target=target)
        return Mark(plan=phase, points=ahead, units=names, target=target)

    def finish(self, points: Points, freehand: bool) -> bool:
        board, battle = self.board, self.board.battle
        text = self._ask_note() if self.kind == "note" else ""
        if self.kind == "note" and not text:
            return True
        first = Plan(id=battle.free_id("plans", "phase"), name=_FIRST_NAME)
        phase = battle.plans.get(self.phase, first)
        mark = Mark(plan=phase.id, kind=self.kind, points=points, text=text)
        mark = self._arrow(points, phase.id) if self.kind == "arrow" else mark
        # A plan that is nobody's yet becomes that of the first units to be drawn in it.
        sides = (unit.side for unit in followers(battle, mark) if not arrows_of(battle, phase))
        wanted = phase.copy(shown=True, side=phase.side or next(sides, ""))
        commands: list[Command] = [] if wanted == phase and phase is not first else [SetPhase(wanted)]
        commands.append(_DrawMark(mark, mark.is_order and (self.ordering or bool(phase.begun))))
        done = board.do(Batch(f"Add to {phase.name}", tuple(commands)))
        if done and mark.is_order:
            board.select(())  # the next arrow is for others
        if done and mark.is_order and not (self.ordering or self._explained or adopted_phases(battle)):
            self._explained = True
            board.say("An arrow is only a drawing until you “Adopt” its plan, in Plans.", at_cursor=False)
        return bool(done)

    def _ask_note(self) -> str:
        form, text = Form(self.board, "New note"), entry()
        form.add("Note", text)
        return text.text().strip() if form.run() else ""

    def preview(self, painter: QPainter, camera: Camera, points: Points) -> None:
        battle, knows = self.board.battle, self.board.knows
        phase = battle.plans.get(self.phase)
        colour = phase_look(knows, phase)[1] if phase else GM_INK
        if self.kind == "area":
            painter.fillPath(camera.transform.map(ink.path_through(points)), ink.faded(colour, 0.2))
            overlays.line(painter, camera, (*points, points[0]), colour)
            return
        mark = self._arrow(points, self.phase).copy(id="being drawn")
        if not mark.is_order:
            paint_arrow(painter, camera, points, colour)
        elif mark.points and (sketch := sketch_of(knows, mark, phase or Plan())):
            paint_all(painter, camera, sketch_pieces(sketch._replace(hidden=False), camera.scale))
            controls.paint_handles(painter, camera, sketch.stops, 4)
            target = target_of(battle, mark)
            if text := " · ".join(
                filter(None, (capitalised(name_of(battle, target)) if target else "", sketch.arrival))
            ):
                overlays.tag(painter, camera, mark.points[-1], text, colour, lift=26)
