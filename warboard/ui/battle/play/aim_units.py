"""Picking the units for a spell or a stunt."""

from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from warboard.geometry.cells import Cell, centre, distance, range_in_cells
from warboard.model import Section, Spell, Unit
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.rules.combat.targeting import exposed
from warboard.rules.commands.script import CarryOut
from warboard.rules.commands.stunts import Improvise, Stunt
from warboard.rules.commands.unit import Cast
from warboard.rules.magic.aiming import ROLLED, spell_strike, why_not_on
from warboard.rules.odds import strike_odds
from warboard.rules.status import full_steps, name_of, steps_left, units_within
from warboard.rules.words import signed
from warboard.ui.battle.board import Board
from warboard.ui.battle.play import odds_card
from warboard.ui.battle.play.aim import AimTool, after_moving, cells_in_range, stepped
from warboard.ui.battle.play.intent import may_read
from warboard.ui.battle.play.odds_card import OddsRow
from warboard.ui.battle.play.select import box_round
from warboard.ui.canvas.battle import Pointer
from warboard.ui.widgets.common import button, choice, label, row
from warboard.ui.widgets.keys import ARROWS, CTRL, ENTER


class StuntTargetTool(AimTool):
    def __init__(self, board: Board, stunt: Stunt, *, attacks: bool) -> None:
        super().__init__(board, board.battle.units.get(stunt.unit))
        self.stunt = stunt
        self._attacks = attacks  # or it has only its further outcomes
        self._target: Unit | Section | None = None

    def moved(self, pointer: Pointer) -> None:
        canvas, battle = self.board.canvas, self.board.battle
        token, stretch = canvas.token_at(pointer.at), canvas.section_at(pointer.at)
        self._target = battle.units[token.id] if token else battle.sections[stretch.id] if stretch else None
        self.card = []
        if self._target:
            title = odds_card.heading(f"{self.stunt.name}: {name_of(battle, self._target)}")
            strikes = [self.stunt.strike(battle, self._target)] if self._attacks else []
            self.card = [title, *self.odds_lines(strikes)]

    def released(self, pointer: Pointer) -> None:
        self.moved(pointer)
        if self._target:
            stunt, id_ = self.stunt, self._target.id
            plain = CarryOut(stunt.name, stunt.then, (id_,), stunt.unit)
            self.fire(Improvise(stunt, id_) if self._attacks else plain, pointer.ctrl)

    def hint(self) -> str:
        name = self.stunt.name
        return f"{name}: click any unit or wall  ·  {CTRL}+click to type the roll  ·  Esc cancels"

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if self.card and (pointer := self.board.canvas.pointer):
            odds_card.paint(painter, camera, self.board.canvas.view, self.card, box_round(camera, pointer.at))


class SpellTargetTool(AimTool):
    """For a spell that is cast on so many units. It is cast when the last is picked, or by Enter."""

    caster: Unit
    spell: Spell

    def __init__(self, board: Board, caster: Unit, spell: Spell) -> None:
        super().__init__(board, caster)
        self.spell = spell
        self.picked: list[str] = []
        self._choice = "offense"
        self._range = cells_in_range(board, caster, spell.range)
        self._steered = False  # the arrow keys have moved the cursor since the last pick
        self._survey()

    def _survey(self) -> None:
        battle, caster = self.board.battle, self.caster
        self._stands = [(caster, tuple[Cell, ...]()), *stepped(battle, caster)]
        farthest = max(distance(caster.cell, ghost.cell, battle.diagonal) for ghost, _ in self._stands)
        near = units_within(battle, caster.cell, range_in_cells(self.spell.range) + farthest + 1)
        near += battle.aside.values()  # healing gets a hero up
        seen = self.board.canvas.view.tokens
        self._open = [unit.id for unit in near if unit.id in seen and self._way([unit.id]) is not None]

    def changed(self) -> None:
        super().changed()
        if self.possible():
            self._survey()
            self.picked = [id_ for id_ in self.picked if id_ in self._open]

    def _picked_with(self, unit: Unit) -> list[str]:
        return [*self.picked, unit.id][-self.spell.targets :]

    def _way(self, ids: list[str]) -> tuple[Cell, ...] | None:
        """The move that brings all these units into range: empty if none is needed, None if none would."""
        battle, spell = self.board.battle, self.spell
        for ghost, path in self._stands:
            units = (ghost if id_ == ghost.id else battle.units[id_] for id_ in ids)
            if not any(why_not_on(battle, ghost, spell, unit) for unit in units):
                return path
        return None

    def _why_not(self, unit: Unit) -> str:
        if unit.id not in self._open:
            return why_not_on(self.board.battle, self.caster, self.spell, unit)
        together = self._way(self._picked_with(unit))
        return f"{unit.name} is too far from those already picked." if together is None else ""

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
            layout.addWidget(button("Cast", self._cast, primary=True, does="Cast it on those picked so far."))
        strip.setLayout(layout)
        return strip

    def _cast(self, ask: bool = False) -> None:
        cast = Cast(self.caster.id, self.spell.id, targets=tuple(self.picked), choice=self._choice)
        title = f"{self.caster.name}: {self.spell.name}"
        self.fire(after_moving(cast, self._way(self.picked) or (), title), ask)

    def key(self, event: QKeyEvent) -> bool:
        """Enter casts on those picked, unless it is the keyboard's click on another."""
        self._steered |= event.key() in ARROWS
        if casts := bool(event.key() in ENTER and self.picked and not self._steered):
            self._cast()
        return casts

    def _unit_at(self, pointer: Pointer) -> Unit | None:
        token = self.board.canvas.token_at(pointer.at)
        return self.board.battle.units[token.id] if token else None

    def moved(self, pointer: Pointer) -> None:
        battle, watcher, self.card = self.board.battle, self.board.canvas.watcher, []
        if (unit := self._unit_at(pointer)) and watcher:
            if reason := self._why_not(unit):
                self.card = [odds_card.remark(reason, warn=True)]
            elif self.spell.effect in ROLLED and may_read(watcher.knows, self.caster, unit):
                target = exposed(battle, unit)
                path = self._way(self._picked_with(unit))
                caster = self.caster.copy(cell=path[-1]) if path else self.caster
                odds = strike_odds(battle, spell_strike(caster, self.spell, target))
                title = odds_card.heading(f"{self.spell.name}: {target.name}")
                self.card = [title, *odds_card.describe(odds, self.spell.effect != "slow")]
            elif self.spell.effect == "heal" and watcher.knows.steps(unit.side):
                left, full = steps_left(battle, unit), full_steps(battle, unit)
                healed = f"{left} becomes {min(full, left + self.spell.steps)} of {full}"
                self.card = [odds_card.heading(f"{self.spell.name}: {unit.name}"), OddsRow("Steps", healed)]
            self.card += self.counter_warning(self._way(self._picked_with(unit)) or ())

    def released(self, pointer: Pointer) -> None:
        if (unit := self._unit_at(pointer)) is None:
            return
        if reason := self._why_not(unit):
            self.board.say(reason)
        elif unit.id in self.picked:
            self.picked.remove(unit.id)
        else:
            self.picked, self._steered = self._picked_with(unit), False
            if len(self.picked) == min(self.spell.targets, len(self._open)):
                self._cast(pointer.ctrl)

    def hint(self) -> str:
        if not self._open:
            hurt = " who is hurt" * (self.spell.effect == "heal")
            return f"Nobody{hurt} is in range of {self.spell.name}  ·  Esc cancels"
        count = f"{len(self.picked)} of {self.spell.targets}"
        return f"Click the units for {self.spell.name}: {count}  ·  Enter casts it  ·  Esc cancels"

    def paint_under(self, painter: QPainter, camera: Camera) -> None:
        overlays.cells(painter, camera, self._range, ink.DAMAGE_COLOURS["force"], 0.16)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        canvas = self.board.canvas
        pointed = self._unit_at(canvas.pointer) if canvas.pointer else None
        wanted = self._picked_with(pointed) if pointed else []
        overlays.path(painter, camera, self._way(wanted) or self._way(self.picked) or ())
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
