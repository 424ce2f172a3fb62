"""A template that follows the cursor."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPainter

from warboard.geometry import templates
from warboard.geometry.cells import CELL, Cell, Point, centre, range_in_cells
from warboard.model import Section, Spell, Unit
from warboard.model.wording import listed
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.battle.blaze import paint_kindling
from warboard.render.camera import Camera
from warboard.render.pieces import Piece
from warboard.rules.combat.modifiers import Strike
from warboard.rules.commands.script import CarryOut
from warboard.rules.commands.stunts import Improvise, Stunt
from warboard.rules.commands.unit import Cast
from warboard.rules.magic.aiming import FROM_THE_CASTER, ROLLED, Aim, aim, spell_strike, yards
from warboard.rules.play import Command
from warboard.rules.position.flames import catch_chance, may_catch
from warboard.rules.status import cover_bonus, name_of
from warboard.rules.turn.morale import morale_odds
from warboard.ui.battle.board import Board
from warboard.ui.battle.play import odds_card
from warboard.ui.battle.play.aim import AimTool, after_moving, cells_in_range, stepped
from warboard.ui.battle.play.intent import may_read
from warboard.ui.battle.play.odds_card import OddsRow
from warboard.ui.battle.play.select import box_round
from warboard.ui.canvas.battle import Pointer
from warboard.ui.widgets.keys import CTRL
from warboard.views import View

TURN = 15  # degrees a notch


class TemplateTool(AimTool, ABC):
    name = ""
    damage = ""
    turns = False  # the GM can turn it
    harmful = True

    def __init__(self, board: Board, caster: Unit | None) -> None:
        super().__init__(board, caster)
        self.angle: float | None = None
        self.path: tuple[Cell, ...] = ()  # of a move that must come first
        self._aim: Aim | None = None
        self._kindled: list[Cell] = []

    @abstractmethod
    def lay(self, at: Point) -> Aim: ...

    @abstractmethod
    def strike(self, target: Unit | Section, aimed: Aim) -> Strike | None: ...

    @abstractmethod
    def command(self, at: Point) -> Command: ...

    def explain(self, caught: list[Unit]) -> list[OddsRow]:
        """What it does to those caught, beyond an attack roll."""
        return []

    def moved(self, pointer: Pointer) -> None:
        path = self.path
        aimed = self.lay(pointer.at)
        if self._aim is None or (aimed.points, self.path) != (self._aim.points, path):
            self._kindled = self._kindling(aimed)
            self.card = self._describe(aimed) + self._spared(aimed) + self.counter_warning(self.path)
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

    def _describe(self, aimed: Aim) -> list[OddsRow]:
        if aimed.refusal:
            return [odds_card.remark(aimed.refusal, warn=True)]
        if not self.harmful:
            return []
        view = self.board.canvas.view
        known = [unit for unit in aimed.caught if unit.id in view.tokens]
        caught: list[Unit | Section] = [*known, *aimed.sections]
        if not caught:
            return [odds_card.remark(f"{self.name} catches nobody here"), *self._fire_risk()]
        names = (
            ", ".join(name_of(self.board.battle, each) for each in caught)
            if len(caught) < 3
            else f"{len(caught)} targets"
        )
        strikes = [strike for each in caught if (strike := self.strike(each, aimed))]
        lines = [
            odds_card.heading(f"{'Move, then ' if self.path else ''}{self.name}: {names}"),
            *self.odds_lines(strikes),
            *self.explain(known),
            *self._fire_risk(),
        ]
        if self.caster and self.path:
            battle, end = self.board.battle, self.caster.copy(cell=self.path[-1])
            if (lost := cover_bonus(battle, self.caster) - cover_bonus(battle, end)) > 0:
                lines.append(odds_card.remark(f"The move gives up {lost} of its cover", warn=True))
        if friends := self._friends(view, aimed):
            lines.append(
                odds_card.remark(f"Friends caught: {', '.join(unit.name for unit in friends)}", warn=True)
            )
        return lines

    def _spared(self, aimed: Aim) -> list[OddsRow]:
        names = [unit.name for unit in aimed.spared if unit.id in self.board.canvas.view.tokens]
        return [odds_card.remark(f"Spends a use to spare {listed(names)}")] if names else []

    def _kindling(self, aimed: Aim) -> list[Cell]:
        """What it may set alight, of the ground that this screen shows."""
        if self.damage != "fire" or aimed.refusal or not self.harmful:
            return []
        cells = may_catch(self.board.battle, aimed.origin, aimed.points, from_the_air=aimed.from_the_air)
        return [cell for cell in cells if self.board.knows.point(centre(cell))]

    def _fire_risk(self) -> list[OddsRow]:
        battle, cells = self.board.battle, self._kindled
        fuels = listed(list(dict.fromkeys(battle.fuel.kinds[cell] for cell in cells))) if cells else ""
        chance = f"{odds_card.percent(catch_chance(battle))} a cell"
        return [OddsRow(f"May set fire to the {fuels}", chance, ink.GOLD)] if cells else []

    def hint(self) -> str:
        turning = "  ·  [ ] or Shift+wheel turns it" if self.turns else ""
        deed = f"{'move and ' if self.path else ''}cast {self.name}"
        return f"Click to {deed}{turning}  ·  {CTRL}+click to type the rolls  ·  Esc cancels"

    def pieces(self, view: View) -> Iterator[Piece[overlays.TemplateView]]:
        if not (aimed := self._aim) or (self.caster and self.caster.id not in view.tokens):
            return
        source = centre(self.path[-1] if self.path else self.caster.cell) if self.caster else None
        template = overlays.TemplateView(aimed.points, self.damage, source=source, legal=not aimed.refusal)
        if template.legal and self.harmful:
            caught = tuple(view.tokens[unit.id] for unit in aimed.caught if unit.id in view.tokens)
            friends = tuple(view.tokens[unit.id] for unit in self._friends(view, aimed))
            template = template._replace(caught=caught, friends=friends)
        yield template.piece()

    def paint(self, painter: QPainter, camera: Camera) -> None:
        canvas = self.board.canvas
        if self.caster:
            overlays.rings(painter, camera, canvas.tokens([self.caster.id]))
        if aimed := self._aim:
            overlays.path(painter, camera, self.path)
            paint_kindling(painter, camera, self._kindled)
            if self.card:
                odds_card.paint(painter, camera, canvas.view, self.card, self._clear_of(camera, aimed))

    def extent(self, camera: Camera) -> QRectF:
        if not (aimed := self._aim):
            return QRectF()
        cells = (*self.path, *self._kindled, *(unit.cell for unit in (self.caster, *aimed.caught) if unit))
        box = overlays.extent_of(camera, (*aimed.points, *map(centre, cells)), "Friend!")
        if self.card:
            box |= odds_card.place(camera, self.board.canvas.view, self.card, self._clear_of(camera, aimed))
        return box

    def _clear_of(self, camera: Camera, aimed: Aim) -> QRectF:
        """What the card must leave showing."""
        units = [unit for unit in aimed.caught if unit.id in self.board.canvas.view.tokens]
        units += [self.caster] if self.caster else []
        return box_round(camera, *aimed.points, *(centre(unit.cell) for unit in units))


class SpellTool(TemplateTool):
    caster: Unit
    spell: Spell

    def __init__(self, board: Board, caster: Unit, spell: Spell) -> None:
        super().__init__(board, caster)
        self.spell, self.name, self.damage = spell, spell.name, spell.damage
        self.turns = spell.shape in ("wall", "cube")
        self.harmful = spell.effect not in ("barrier", "obscure")
        self._range = (
            frozenset() if spell.shape in FROM_THE_CASTER else cells_in_range(board, caster, spell.range)
        )
        self._steps = stepped(board.battle, caster)

    def lay(self, at: Point) -> Aim:
        """From where the caster stands or, if that will not do, from the nearest safe cell that would."""
        battle, caster, self.path = self.board.battle, self.caster, ()
        aimed = aim(battle, caster, self.spell, at, self.angle)
        if self.spell.shape in FROM_THE_CASTER:
            token = self.board.canvas.token_at(at)
            wanted = battle.units[token.id] if token and token.side in battle.foes[caster.side] else None
            span, under = yards(battle, self.spell.size) + CELL, frozenset[Cell]()
        else:
            wanted, span = None, (range_in_cells(self.spell.range) + 1) * CELL
            under = frozenset(templates.footprints_under(aimed.points))

        def will_do(laid: Aim) -> bool:
            return not laid.refusal and (wanted is None or any(unit is wanted for unit in laid.caught))

        for ghost, path in () if will_do(aimed) else self._steps:
            if ghost.cell not in under and math.dist(centre(ghost.cell), at) <= span:
                moved = aim(battle, ghost, self.spell, at, self.angle)
                if will_do(moved):
                    moved.caught = [unit for unit in moved.caught if unit is not caster]
                    self.path = path
                    return moved
        return aimed

    def changed(self) -> None:
        super().changed()
        self._steps = stepped(self.board.battle, self.caster) if self.possible() else []

    def explain(self, caught: list[Unit]) -> list[OddsRow]:
        if self.spell.effect == "hazard":
            return [odds_card.remark("It rolls as they start a turn in it, or cross it")]
        watcher, battle = self.board.canvas.watcher, self.board.battle
        if self.spell.effect != "fear" or not (watcher and may_read(watcher.knows, *caught)):
            return []
        return odds_card.describe_morale([(unit.name, morale_odds(battle, unit)) for unit in caught])

    def strike(self, target: Unit | Section, aimed: Aim) -> Strike | None:
        caster = self.caster.copy(cell=self.path[-1]) if self.path else self.caster
        return spell_strike(caster, self.spell, target) if self.spell.effect in ROLLED else None

    def command(self, at: Point) -> Command:
        self.lay(at)
        cast = Cast(self.caster.id, self.spell.id, at, self.angle)
        return after_moving(cast, self.path, f"{self.caster.name}: {self.name}")

    def paint_under(self, painter: QPainter, camera: Camera) -> None:
        overlays.cells(painter, camera, self._range, ink.DAMAGE_COLOURS.get(self.damage, ink.GOLD), 0.14)


class StuntTemplateTool(TemplateTool):
    def __init__(self, board: Board, stunt: Stunt, *, attacks: bool) -> None:
        super().__init__(board, board.battle.units.get(stunt.unit))
        self._attacks = attacks  # or it has only its further outcomes
        self.stunt, self.name, self.damage = stunt, stunt.name, stunt.damage if attacks else "force"
        self.turns = stunt.shape != "circle" and not (self.caster and stunt.shape in FROM_THE_CASTER)
        self.angle = 0

    def lay(self, at: Point) -> Aim:
        return self.stunt.aim(self.board.battle, at, self.angle or 0)

    def strike(self, target: Unit | Section, aimed: Aim) -> Strike | None:
        return self.stunt.strike(self.board.battle, target, aimed.origin) if self._attacks else None

    def command(self, at: Point) -> Command:
        stunt, aimed = self.stunt, self.lay(at)
        if self._attacks:
            return Improvise(stunt, at=at, angle=self.angle or 0)
        caught: list[Unit | Section] = [*aimed.caught, *aimed.sections]
        return CarryOut(stunt.name, stunt.then, tuple(each.id for each in caught), stunt.unit, aimed.points)
