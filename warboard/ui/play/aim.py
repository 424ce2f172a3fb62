"""Aiming: a template that follows the cursor, or a spell that picks its units."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from warboard.geometry import templates
from warboard.geometry.cells import Cell, Point, block, centre, distance, range_in_cells
from warboard.model import Section, Spell, Unit
from warboard.render import ink, overlays
from warboard.render.camera import Camera
from warboard.rules.aiming import FROM_THE_CASTER, ROLLED, Aim, aim, spell_strike, why_not_on
from warboard.rules.commands import Cast
from warboard.rules.modifiers import Strike
from warboard.rules.odds import strike_odds
from warboard.rules.play import Command
from warboard.rules.status import can_act, name_of, units_within
from warboard.rules.stunts import Improvise, Stunt
from warboard.rules.targeting import exposed
from warboard.rules.words import signed
from warboard.ui.board import Board
from warboard.ui.canvas import Pointer
from warboard.ui.play import odds_card
from warboard.ui.play.intent import may_read
from warboard.ui.play.odds_card import Line
from warboard.ui.play.select import box_round
from warboard.ui.tool import Tool
from warboard.ui.widgets import button, choice, label, row
from warboard.views import View

TURN = 15  # degrees a notch


class Aiming(Tool):
    """Gives way to the default tool as soon as what it aims for is no longer possible."""

    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, board: Board, caster: Unit | None) -> None:
        self.board, self.caster = board, caster
        self.card: list[Line] = []

    def possible(self) -> bool:
        battle = self.board.battle
        return self.caster is None or (
            battle.units.get(self.caster.id) is self.caster and self.caster.fate == "fighting"
        )

    def changed(self) -> None:
        if not self.possible():
            self.board.use(self.board.default_tool)

    def fire(self, command: Command, ask: bool) -> None:
        if self.board.do(command, ask=ask) and self.board.tool is self:
            self.board.use(self.board.default_tool)

    def odds_lines(self, strikes: list[Strike]) -> list[Line]:
        watcher, battle = self.board.canvas.watcher, self.board.battle
        if (
            not strikes
            or not watcher
            or not may_read(watcher.knows, self.caster, *(s.target for s in strikes))
        ):
            return []
        return odds_card.describe_many([(name_of(battle, s.target), strike_odds(battle, s)) for s in strikes])


class TemplateTool(Aiming):
    name = ""
    damage = ""
    turns = False  # the GM can turn it
    harmful = True

    def __init__(self, board: Board, caster: Unit | None) -> None:
        super().__init__(board, caster)
        self.angle: float | None = None
        self._at: Point | None = None
        self._aim: Aim | None = None

    def lay(self, at: Point) -> Aim:
        raise NotImplementedError

    def strike(self, target: Unit | Section, aimed: Aim) -> Strike | None:
        raise NotImplementedError

    def command(self, at: Point) -> Command:
        raise NotImplementedError

    def moved(self, pointer: Pointer) -> None:
        self._at = pointer.at
        aimed = self.lay(pointer.at)
        if self._aim is None or aimed.points != self._aim.points:
            self.card = self._describe(aimed)
        self._aim = aimed

    def left(self) -> None:
        self._aim = None

    def released(self, pointer: Pointer) -> None:
        self.fire(self.command(pointer.at), pointer.ctrl)

    def key(self, event: QKeyEvent) -> bool:
        return event.text() in ("[", "]") and self._turn(1 if event.text() == "]" else -1)

    def wheel(self, notches: float, pointer: Pointer) -> bool:
        return (pointer.shift or pointer.alt) and self._turn(-notches)

    def _turn(self, notches: float) -> bool:
        if not (self.turns and self._aim and (pointer := self.board.canvas.pointer)):
            return False
        if self.angle is None:
            self.angle = round(templates.bearing(*self._aim.points[:2]))
        self.angle += TURN * notches
        self.moved(pointer)
        return True

    def _friends(self, view: View, aimed: Aim) -> list[Unit]:
        if not (self.caster and self.harmful):
            return []
        foes = self.board.battle.foes[self.caster.side]
        return [unit for unit in aimed.caught if unit.side not in foes and unit.id in view.tokens]

    def _describe(self, aimed: Aim) -> list[Line]:
        if aimed.refusal:
            return [odds_card.remark(aimed.refusal, warn=True)]
        if not self.harmful:
            return []
        view = self.board.canvas.view
        known = [unit for unit in aimed.caught if unit.id in view.tokens]
        caught: list[Unit | Section] = [*known, *aimed.sections]
        if not caught:
            return [odds_card.remark(f"{self.name} catches nobody here")]
        names = (
            ", ".join(name_of(self.board.battle, each) for each in caught)
            if len(caught) < 3
            else f"{len(caught)} targets"
        )
        strikes = [strike for each in caught if (strike := self.strike(each, aimed))]
        lines = [odds_card.heading(f"{self.name}: {names}"), *self.odds_lines(strikes)]
        if friends := self._friends(view, aimed):
            lines.append(
                odds_card.remark(f"Friends caught: {', '.join(unit.name for unit in friends)}", warn=True)
            )
        return lines

    def hint(self) -> str:
        turning = "  ·  [ ] or Shift+wheel turns it" if self.turns else ""
        return f"Click to loose {self.name}{turning}  ·  Ctrl+click to type the rolls  ·  Esc cancels"

    def _paint_template(self, painter: QPainter, camera: Camera, view: View, aimed: Aim) -> None:
        caught = [view.tokens[u.id] for u in aimed.caught if u.id in view.tokens and self.harmful]
        friends = [view.tokens[unit.id] for unit in self._friends(view, aimed)]
        source = centre(self.caster.cell) if self.caster else None
        legal = not aimed.refusal
        overlays.template(
            painter,
            camera,
            aimed.points,
            self.damage,
            caught if legal else (),
            friends if legal else (),
            source,
            legal,
        )

    def paint(self, painter: QPainter, camera: Camera) -> None:
        canvas = self.board.canvas
        if self.caster:
            overlays.rings(painter, camera, canvas.tokens([self.caster.id]))
        if aimed := self._aim:
            self._paint_template(painter, camera, canvas.view, aimed)
            if self.card:
                near = [
                    *aimed.points[:: max(1, len(aimed.points) // 8)],
                    *(centre(u.cell) for u in aimed.caught if u.id in canvas.view.tokens),
                ]
                near += [centre(self.caster.cell)] if self.caster else []
                odds_card.paint(painter, camera, self.board.canvas.view, self.card, box_round(camera, *near))

    def paint_public(self, painter: QPainter, camera: Camera, view: View) -> None:
        if self._aim and (self.caster is None or self.caster.id in view.tokens):
            self._paint_template(painter, camera, view, self._aim)


def _cells_in_range(board: Board, caster: Unit, spell: Spell) -> frozenset[Cell]:
    battle, cells = board.battle, range_in_cells(spell.range)
    square = block(caster.cell, cells, battle.terrain.columns, battle.terrain.rows)
    return frozenset(cell for cell in square if distance(caster.cell, cell, battle.diagonal) <= cells)


class SpellTool(TemplateTool):
    caster: Unit

    def __init__(self, board: Board, caster: Unit, spell: Spell) -> None:
        super().__init__(board, caster)
        self.spell, self.name, self.damage = spell, spell.name, spell.damage
        self.turns = spell.shape in ("wall", "cube")
        self.harmful = spell.effect not in ("barrier", "obscure")
        self._range = frozenset() if spell.shape in FROM_THE_CASTER else _cells_in_range(board, caster, spell)

    def possible(self) -> bool:
        board = self.board
        return (
            super().possible() and board.selection == (self.caster.id,) and can_act(board.battle, self.caster)
        )

    def lay(self, at: Point) -> Aim:
        return aim(self.board.battle, self.caster, self.spell, at, self.angle)

    def strike(self, target: Unit | Section, aimed: Aim) -> Strike | None:
        return spell_strike(self.caster, self.spell, target) if self.spell.effect in ROLLED else None

    def command(self, at: Point) -> Command:
        return Cast(self.caster.id, self.spell.id, at, self.angle)

    def paint_under(self, painter: QPainter, camera: Camera) -> None:
        overlays.cells(painter, camera, self._range, ink.DAMAGE_COLOURS.get(self.damage, ink.GOLD), 0.14)


class StuntTemplateTool(TemplateTool):
    def __init__(self, board: Board, stunt: Stunt) -> None:
        super().__init__(board, board.battle.units.get(stunt.unit))
        self.stunt, self.name, self.damage = stunt, stunt.name, stunt.damage
        self.turns = stunt.shape != "circle" and not (self.caster and stunt.shape in FROM_THE_CASTER)
        self.angle = 0

    def lay(self, at: Point) -> Aim:
        return self.stunt.aim(self.board.battle, at, self.angle or 0)

    def strike(self, target: Unit | Section, aimed: Aim) -> Strike | None:
        return self.stunt.strike(self.board.battle, target, aimed.origin)

    def command(self, at: Point) -> Command:
        return Improvise(self.stunt, at=at, angle=self.angle or 0)


class StuntTargetTool(Aiming):
    def __init__(self, board: Board, stunt: Stunt) -> None:
        super().__init__(board, board.battle.units.get(stunt.unit))
        self.stunt = stunt
        self._target: Unit | Section | None = None

    def moved(self, pointer: Pointer) -> None:
        canvas, battle = self.board.canvas, self.board.battle
        token, stretch = canvas.token_at(pointer.at), canvas.section_at(pointer.at)
        self._target = battle.units[token.id] if token else battle.sections[stretch.id] if stretch else None
        self.card = []
        if self._target:
            title = odds_card.heading(f"{self.stunt.name}: {name_of(battle, self._target)}")
            self.card = [title, *self.odds_lines([self.stunt.strike(battle, self._target)])]

    def released(self, pointer: Pointer) -> None:
        self.moved(pointer)
        if self._target:
            self.fire(Improvise(self.stunt, self._target.id), pointer.ctrl)

    def hint(self) -> str:
        return f"Click any unit or wall for {self.stunt.name}  ·  Ctrl+click to type the roll  ·  Esc cancels"

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if self.card and (pointer := self.board.canvas.pointer):
            odds_card.paint(painter, camera, self.board.canvas.view, self.card, box_round(camera, pointer.at))


class PickTool(Aiming):
    """For a spell that is cast on so many units. It is cast when the last is picked, or by its button."""

    caster: Unit

    def __init__(self, board: Board, caster: Unit, spell: Spell) -> None:
        super().__init__(board, caster)
        self.spell = spell
        self.picked: list[str] = []
        self._choice = "offense"
        self._range = _cells_in_range(board, caster, spell)
        near = units_within(board.battle, caster.cell, range_in_cells(spell.range))
        seen = board.canvas.view.tokens
        self._open = [u.id for u in near if u.id in seen and not why_not_on(board.battle, caster, spell, u)]

    def possible(self) -> bool:
        board = self.board
        return (
            super().possible() and board.selection == (self.caster.id,) and can_act(board.battle, self.caster)
        )

    def options(self) -> QWidget | None:
        spell, strip = self.spell, QWidget()
        layout = row(
            label(f"{spell.name}: pick {'one unit' if spell.targets == 1 else f'up to {spell.targets}'}")
        )
        if spell.offense and spell.quality:
            which = choice(
                (
                    (f"{signed(spell.offense)} Offense", "offense"),
                    (f"{signed(spell.quality)} Quality", "quality"),
                )
            )
            which.setAccessibleName("What it changes")
            which.currentIndexChanged.connect(lambda: setattr(self, "_choice", which.currentData()))
            layout.addWidget(which)
        if spell.targets > 1:
            layout.addWidget(button("Cast", self._cast, primary=True))
        strip.setLayout(layout)
        return strip

    def _cast(self, ask: bool = False) -> None:
        self.fire(Cast(self.caster.id, self.spell.id, targets=tuple(self.picked), choice=self._choice), ask)

    def _unit_at(self, pointer: Pointer) -> Unit | None:
        token = self.board.canvas.token_at(pointer.at)
        return self.board.battle.units[token.id] if token else None

    def moved(self, pointer: Pointer) -> None:
        battle, watcher, self.card = self.board.battle, self.board.canvas.watcher, []
        if (unit := self._unit_at(pointer)) and watcher:
            if reason := why_not_on(battle, self.caster, self.spell, unit):
                self.card = [odds_card.remark(reason, warn=True)]
            elif self.spell.effect in ROLLED and may_read(watcher.knows, self.caster, unit):
                target = exposed(battle, unit)
                odds = strike_odds(battle, spell_strike(self.caster, self.spell, target))
                title = odds_card.heading(f"{self.spell.name}: {target.name}")
                self.card = [title, *odds_card.describe(odds, self.spell.effect != "slow")]

    def released(self, pointer: Pointer) -> None:
        if (unit := self._unit_at(pointer)) is None:
            return
        if reason := why_not_on(self.board.battle, self.caster, self.spell, unit):
            self.board.say(reason)
        elif unit.id in self.picked:
            self.picked.remove(unit.id)
        else:
            self.picked = [*self.picked, unit.id][-self.spell.targets :]
            if len(self.picked) == min(self.spell.targets, len(self._open)):
                self._cast(pointer.ctrl)

    def hint(self) -> str:
        if not self._open:
            return f"Nobody is in range of {self.spell.name}  ·  Esc cancels"
        count = f"{len(self.picked)} of {self.spell.targets}"
        return f"Click the units for {self.spell.name}: {count}  ·  Esc cancels"

    def paint_under(self, painter: QPainter, camera: Camera) -> None:
        overlays.cells(painter, camera, self._range, ink.DAMAGE_COLOURS["force"], 0.16)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        canvas = self.board.canvas
        overlays.rings(painter, camera, canvas.tokens(self._open), ink.PAPER, dashed=True)
        overlays.rings(painter, camera, canvas.tokens(self.picked), ink.DAMAGE_COLOURS["force"])
        if self.card and canvas.pointer:
            odds_card.paint(
                painter,
                camera,
                self.board.canvas.view,
                self.card,
                box_round(camera, canvas.pointer.at, centre(self.caster.cell)),
            )
