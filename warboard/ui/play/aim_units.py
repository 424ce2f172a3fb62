"""Picking the units for a spell or a stunt."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from warboard.geometry.cells import centre, range_in_cells
from warboard.model import Section, Spell, Unit
from warboard.render import ink, overlays
from warboard.render.camera import Camera
from warboard.rules.aiming import ROLLED, spell_strike, why_not_on
from warboard.rules.commands import Cast
from warboard.rules.odds import strike_odds
from warboard.rules.status import name_of, units_within
from warboard.rules.stunts import Improvise, Stunt
from warboard.rules.targeting import exposed
from warboard.rules.words import signed
from warboard.ui.board import Board
from warboard.ui.canvas import Pointer
from warboard.ui.keys import CTRL
from warboard.ui.play import odds_card
from warboard.ui.play.aim import Aiming, cells_in_range
from warboard.ui.play.intent import may_read
from warboard.ui.play.select import box_round
from warboard.ui.widgets import button, choice, label, row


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
        name = self.stunt.name
        return f"Click any unit or wall for {name}  ·  {CTRL}+click to type the roll  ·  Esc cancels"

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if self.card and (pointer := self.board.canvas.pointer):
            odds_card.paint(painter, camera, self.board.canvas.view, self.card, box_round(camera, pointer.at))


class PickTool(Aiming):
    """For a spell that is cast on so many units. It is cast when the last is picked, or by its button."""

    caster: Unit
    spell: Spell

    def __init__(self, board: Board, caster: Unit, spell: Spell) -> None:
        super().__init__(board, caster)
        self.spell = spell
        self.picked: list[str] = []
        self._choice = "offense"
        self._range = cells_in_range(board, caster, spell)
        near = units_within(board.battle, caster.cell, range_in_cells(spell.range))
        seen = board.canvas.view.tokens
        self._open = [u.id for u in near if u.id in seen and not why_not_on(board.battle, caster, spell, u)]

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
