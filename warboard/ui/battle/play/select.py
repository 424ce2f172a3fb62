"""The default tool: select, move and attack."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from warboard.geometry.cells import CELL, Cell, Point, centre
from warboard.model import Section, Unit
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.rules.combat.targeting import (
    ATTACKS,
    best_attack,
    breaks_walls,
    exposed,
    targets,
    walls_in_contact,
)
from warboard.rules.commands.unit import Move
from warboard.rules.position.reach import Reach, reach
from warboard.rules.status import can_act, why_idle
from warboard.ui.battle.board import Board
from warboard.ui.battle.play import intent, odds_card, wall_jobs
from warboard.ui.battle.play.dragging import Drag, FormationDrag, FreeDrag, UnitDrag, price
from warboard.ui.battle.play.intent import Intent
from warboard.ui.canvas.battle import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.views import View

_LARGE_GROUP = 100  # units; planning a drag of more takes a while
_ASIDE = {"down": "down: a friend beside it can steady, carry or heal it", "duelling": "in a duel"}


def box_round(camera: Camera, *points: Point) -> QRectF:
    """The part of the screen that holds the cells at these points."""
    xs, ys = zip(*points, strict=True)
    first, last = (min(xs) - CELL / 2, min(ys) - CELL / 2), (max(xs) + CELL / 2, max(ys) + CELL / 2)
    return QRectF(camera.to_screen(first), camera.to_screen(last))


class SelectTool(Tool):
    def __init__(self, board: Board) -> None:
        self.board = board
        self.using = ""  # the attack picked on the unit's card; empty for the best
        self._selection: tuple[str, ...] = ()
        self._press: Pointer | None = None
        self._clicked: Cell | None = None  # the cell of the last click, if all it did was select
        self._drag: Drag | None = None
        self._box: Point | None = None
        self._moves: Reach | None = None
        self._lit: frozenset[Cell] = frozenset()
        self._targets: list[str] = []
        self._over: Unit | Section | None = None  # the enemy or wall under the cursor
        self._intent: Intent | None = None

    @property
    def _one(self) -> Unit | None:
        units = self.board.selected if len(self.board.selection) == 1 else []
        return units[0] if units and units[0].fate == "fighting" and not self.board.setting_up else None

    def start(self) -> None:
        self.changed()

    def changed(self) -> None:
        board = self.board
        if not board.is_open or any(id_ not in board.battle.units for id_ in board.selection):
            return
        if board.selection != self._selection:
            self._selection, self.using = board.selection, ""
        if self._drag:
            self.abort()
        self._moves, self._lit, self._targets, self._over, self._intent = None, frozenset(), [], None, None
        if unit := self._one:
            battle = board.battle
            acting = not why_idle(battle, unit)
            # Out of its turn, it shows how far it could go when its turn comes.
            fresh = unit if acting else unit.copy(spent=0, bonus=0, acted=False, halted=False)
            self._moves = self._reach(fresh)
            self._lit = frozenset(self._moves.ends)
            if can_act(battle, unit) or not acting:
                kinds = (self.using,) if self.using else ATTACKS
                self._targets = list({each.id: 0 for kind in kinds for each in targets(battle, unit, kind)})
        if pointer := board.canvas.pointer:
            self._aim(pointer)

    def _reach(self, unit: Unit) -> Reach:
        """As the map's audience would expect it: a hole where a hidden friend stands would give it away."""
        moves, shown = reach(self.board.battle, unit), self.board.canvas.view.at
        moves.ends |= {cell: cost for cell, cost in moves.costs.items() if cell not in shown}
        return moves

    def pick_attack(self, using: str) -> None:
        self.using = "" if using == self.using else using
        self.changed()

    def abort(self) -> bool:
        busy = bool(self._drag or self._box)
        self._press = self._drag = self._box = None
        return busy

    # Input

    def pressed(self, pointer: Pointer) -> None:
        self._press = pointer

    def moved(self, pointer: Pointer) -> None:
        if self._press and not pointer.down:
            self.abort()
        if self._press and self._box is None and len(self.board.selection) > _LARGE_GROUP:
            self.board.expect_work()
        if self._press and pointer.dragged and not self._drag:
            if self._box is None and (token := self.board.canvas.token_at(self._press.at)):
                self._start_drag(token.id, self._press)
            else:
                self._box = pointer.at
        if self._drag:
            self._drag.move(pointer.at)
        self._aim(pointer)

    def left(self) -> None:
        self._over = self._intent = None

    def released(self, pointer: Pointer) -> None:
        press, drag, box, wanted = self._press, self._drag, self._box, self._intent
        self.abort()
        if press is None:
            return
        if box:
            self._select_box(press.at, pointer)
        elif drag and wanted and wanted.command:
            self.board.do(wanted.command, ask=pointer.ctrl)
        elif drag:
            drag.move(pointer.at)
            if drag.by != (0, 0):
                self.board.do(drag.command())
        else:
            self._click(pointer)

    def double_clicked(self, pointer: Pointer) -> None:
        token = self.board.canvas.token_at(pointer.at)
        # The first click may have been an attack, and then the second means nothing.
        if token and self.board.selection == (token.id,) and pointer.cell == self._clicked:
            self.board.unit_double_clicked.emit()

    def right_clicked(self, pointer: Pointer) -> bool:
        if self.abort():
            return True
        token = self.board.canvas.token_at(pointer.at)
        if token and token.id not in self.board.selection:
            self.board.select([token.id])
        return False

    def _click(self, pointer: Pointer) -> None:
        board, self._clicked = self.board, None
        self._aim(pointer)
        token, unit = board.canvas.token_at(pointer.at), self._one
        if token and pointer.shift:
            kept = [id_ for id_ in board.selection if id_ != token.id]
            board.select(kept if token.id in board.selection else [*kept, token.id])
        elif self._intent and self._intent.command:
            if board.do(self._intent.command, ask=pointer.ctrl):
                self._intent = None  # its card would only hide the result, until the mouse moves on
        elif self._intent and self._intent.card and not token:
            board.say(self._intent.hint)
        elif token:
            board.select([token.id])
            self._clicked = pointer.cell
        elif unit and pointer.cell in self._lit and not why_idle(board.battle, unit):
            board.do(Move(unit.id, pointer.at))
        elif not pointer.shift:
            board.select(())

    def _select_box(self, corner: Point, pointer: Pointer) -> None:
        board = self.board
        tokens = board.canvas.tokens_in(corner, pointer.at)
        # A box thrown over a melee means the side whose turn it is.
        ours = [] if board.setting_up else [t for t in tokens if t.side == board.battle.header.acting]
        board.select([*(board.selection if pointer.shift else ()), *(token.id for token in ours or tokens)])

    def _start_drag(self, id_: str, press: Pointer) -> None:
        board = self.board
        if id_ not in board.selection:
            board.select([id_])
        units = [unit for unit in board.selected if unit.fate in ("fighting", "reserve")]
        if not units:
            return
        if board.setting_up or press.shift or all(unit.fate == "reserve" for unit in units):
            self._drag = FreeDrag(board.battle, units, press.at)
        elif len(units) == 1:
            idle = why_idle(board.battle, units[0])
            moves = Reach(units[0].cell) if idle else self._reach(units[0])
            self._drag = UnitDrag(board.battle, units, press.at, moves)
        else:
            self._drag = FormationDrag(board.battle, units, press.at)
        self._press = press

    def _aim(self, pointer: Pointer) -> None:
        """Work out what a click here would do, when the thing under the cursor changes."""
        target = self._target_at(pointer)
        if target is self._over:
            return
        self._over, self._intent = target, None
        if target and (watcher := self.board.canvas.watcher):
            if (unit := self._one) and self._moves:
                self._intent = self._intent_of(unit, target, self._moves)
            else:
                self._intent = intent.group(watcher.knows, self.board.selected, target)

    def _intent_of(self, unit: Unit, target: Unit | Section, moves: Reach) -> Intent:
        """At a wall, siege craft comes before a blow, unless an attack has been picked on the card."""
        knows = self.board.knows
        wall = target if isinstance(target, Section) and not self.using else None
        job = wall_jobs.wall_intent(knows, unit, wall, moves) if wall else None
        return job or intent.single(knows, unit, target, moves, self.using)

    def _target_at(self, pointer: Pointer) -> Unit | Section | None:
        board = self.board
        if (
            not board.selection
            or board.setting_up
            or self._box
            or isinstance(self._drag, FreeDrag | FormationDrag)
        ):
            return None
        battle, token = board.battle, board.canvas.token_at(pointer.at)
        foes = battle.foes[battle.units[board.selection[0]].side]
        stretch = None if self._drag else board.canvas.section_at(pointer.at, 0 if token else 7)
        section = battle.sections[stretch.id] if stretch else None
        if section and (unit := self._one) and not self.using and wall_jobs.jobs_at(battle, unit, section):
            return section
        if section and (section.gap or battle.works[section.work].owner not in (*foes, "")):
            section = None
        # Tokens on both sides can hide a gate, so its line comes first for those who could harm it.
        if not token or (section and any(map(breaks_walls, board.selected))):
            return section
        enemy = battle.units[token.id]
        if enemy.side not in foes or enemy.fate != "fighting":
            return None
        target = exposed(battle, enemy)
        return self._wall_before(target) or target

    def _wall_before(self, enemy: Unit | Section) -> Section | None:
        """The section at hand that the selected unit can strike, when it cannot strike the enemy behind."""
        battle, unit = self.board.battle, self._one
        if not (unit and isinstance(enemy, Unit)) or best_attack(battle, unit, enemy):
            return None
        walls = (s for s in walls_in_contact(battle, unit) if enemy.cell in battle.terrain.beside[s.id])
        return min(walls, key=lambda section: not section.gate, default=None)

    # What it shows

    def hint(self) -> str:
        board = self.board
        if self._intent:
            return self._intent.hint
        if self._drag:
            return self._drag.hint
        if board.setting_up:
            return (
                "Drag units anywhere  ·  L opens the library  ·  double-click edits  ·  right-click for more"
            )
        if board.battle.header.over:
            return "The battle is over  ·  Battle ▸ Play on continues it"
        if not board.selection:
            return "Click a unit, or drag a box round several  ·  N next unit  ·  E ends the turn  ·  F1 help"
        if unit := self._one:
            if idle := why_idle(board.battle, unit):
                return f"{idle}  ·  Shift+drag moves it anyway"
            if not can_act(board.battle, unit) and not self._lit:
                return f"{unit.name} has acted  ·  N next unit  ·  U gives it another go"
            return (
                "Drag it or click a lit cell to move  ·  click an enemy to attack  ·  1–9 picks from its card"
            )
        if len(board.selection) == 1:
            name, state = board.selected[0].name, _ASIDE.get(board.selected[0].fate, "not on the board")
            return f"{name} is {state}  ·  right-click it for what can be done"
        return "Drag one to march them all  ·  click an enemy to send them at it  ·  Esc clears"

    def paint_under(self, painter: QPainter, camera: Camera) -> None:
        if self._lit and (unit := self._one) and not isinstance(self._drag, FreeDrag):
            now = not why_idle(self.board.battle, unit)
            overlays.cells(
                painter, camera, self._lit, overlays.REACH if now else "#6b6f7a", 0.26 if now else 0.2
            )

    def paint(self, painter: QPainter, camera: Camera) -> None:
        canvas = self.board.canvas
        overlays.rings(painter, camera, canvas.tokens(self._targets), ink.RED)
        overlays.rings(painter, camera, canvas.tokens(self.board.selection))
        if self._box and self._press:
            overlays.box(painter, camera, self._press.at, self._box)
        elif self._intent and self._over:
            self._paint_intent(painter, camera, self._intent, self._over)
        elif self._drag:
            self._drag.paint(painter, camera, canvas.view)
        elif (pointed := self._pointed_path())[0]:
            overlays.path(painter, camera, *pointed)

    def extent(self, camera: Camera) -> QRectF | None:
        """Known for one unit that is selected, moved or dragged, which is most of play."""
        board, drag = self.board, self._drag
        if self._box or self._intent or len(board.selection) > 1 or isinstance(drag, FreeDrag):
            return None
        if any(id_ not in board.battle.units for id_ in board.selection):
            return None
        if any(unit.stance != "advance" for unit in board.selected):  # its stance is drawn too
            return None
        tokens = board.canvas.tokens((*board.selection, *self._targets))
        box = overlays.extent_of(camera, map(centre, (*self._lit, *(token.cell for token in tokens))))
        if isinstance(drag, UnitDrag):
            return box | drag.extent(camera)
        route, cost = self._pointed_path()
        return box | overlays.extent_of(camera, map(centre, route), cost)

    def _pointed_path(self) -> tuple[tuple[Cell, ...], str]:
        """The move that a click would make, and its price."""
        battle, pointer, unit, moves = self.board.battle, self.board.canvas.pointer, self._one, self._moves
        if not (pointer and unit and moves and pointer.cell in moves.ends) or why_idle(battle, unit):
            return (), ""
        if self.board.canvas.token_at(pointer.at):
            return (), ""
        return moves.path(pointer.cell), price(battle, unit, moves, pointer.cell)

    def _paint_intent(
        self, painter: QPainter, camera: Camera, wanted: Intent, target: Unit | Section
    ) -> None:
        terrain, unit = self.board.battle.terrain, self._one
        at = centre(target.cell) if isinstance(target, Unit) else terrain.middles[target.id]
        shown = [at]
        if isinstance(target, Section):
            overlays.line(painter, camera, terrain.section_points[target.id], ink.RED, 5)
        if wanted.command and unit:
            shown += [centre(cell) for cell in wanted.path or (unit.cell,)]
            if wanted.path:
                overlays.path(painter, camera, wanted.path)
            overlays.line(painter, camera, (shown[-1], at), ink.RED, dashed=True)
        if wanted.card:
            # After a long shot, the card still belongs by the target.
            shown = [point for point in shown if math.dist(point, at) <= 4 * CELL]
            odds_card.paint(painter, camera, self.board.canvas.view, wanted.card, box_round(camera, *shown))

    def paint_public(self, painter: QPainter, camera: Camera, view: View) -> None:
        # A legal drop depends on who else is there, so a drag is shown only when it lands.
        chosen = [view.tokens[id_] for id_ in self.board.selection if id_ in view.tokens]
        overlays.rings(painter, camera, chosen)
