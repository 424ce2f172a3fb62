"""Fighting a fire and setting one, for a unit by its roll and for the GM by a word."""

import math
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from warboard.geometry.cells import Point, centre
from warboard.model import Battle, Section, Unit
from warboard.model.wording import signed
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.rules.checks import UnitCheck
from warboard.rules.combat import firefighting
from warboard.rules.combat.firefighting import Burnable
from warboard.rules.commands.field import Douse, FightFires, Ignite, SetFire
from warboard.rules.position.flames import can_catch
from warboard.rules.status import can_act
from warboard.ui.battle.board import Board
from warboard.ui.battle.play import odds_card
from warboard.ui.battle.play.aim import AimTool
from warboard.ui.battle.play.odds_card import OddsRow
from warboard.ui.battle.play.select import box_round
from warboard.ui.canvas.battle import Pointer
from warboard.ui.widgets import theme
from warboard.ui.widgets.actions import Action
from warboard.ui.widgets.common import button, caption, tip

_FIRE = ink.DAMAGE_COLOURS["fire"]
_NEAR = 20  # yards from the cursor to what it picks


def _place(battle: Battle, target: Burnable) -> Point:
    if isinstance(target, Section):
        return battle.terrain.middles[target.id]
    return centre(target if isinstance(target, int) else target.cell)


def _reference(target: Burnable) -> Point | str:
    return centre(target) if isinstance(target, int) else target.id


def _rows(check: UnitCheck) -> list[OddsRow]:
    return [
        odds_card.remark(f"d20 {signed(check.bonus)} against {check.against}"),
        *(OddsRow(name, signed(value)) for name, value, _ in check.modifiers),
        OddsRow("Catches", odds_card.percent(check.chance), share=check.chance),
    ]


class TorchTool(AimTool):
    """Picks what a unit sets alight."""

    caster: Unit

    def __init__(self, board: Board, unit: Unit) -> None:
        super().__init__(board, unit)
        self._fuel = firefighting.fuel_beside(board.battle, unit)
        self._target: Burnable | None = None

    def changed(self) -> None:
        self.board.use(self.board.default_tool)

    def hint(self) -> str:
        return f"Click what {self.caster.name} should set alight  ·  Esc cancels"

    def moved(self, pointer: Pointer) -> None:
        battle = self.board.battle
        gaps = [math.dist(_place(battle, each), pointer.at) for each in self._fuel]
        self._target = self._fuel[gaps.index(min(gaps))] if min(gaps) <= _NEAR else None
        if self._target is not None:
            self.card = [odds_card.heading(f"Set fire to {firefighting.describe(battle, self._target)}")]
            if self.board.knows.ratings(self.caster.side):
                self.card += _rows(firefighting.setting_check(battle, self.caster, self._target))

    def released(self, pointer: Pointer) -> None:
        self.moved(pointer)
        if self._target is None:
            self.board.say("Click one of the marked places.")
        else:
            self.fire(SetFire(self.caster.id, _reference(self._target)), pointer.ctrl)

    def paint_under(self, painter: QPainter, camera: Camera) -> None:
        overlays.cells(painter, camera, (each for each in self._fuel if isinstance(each, int)), _FIRE, 0.3)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        battle, canvas = self.board.battle, self.board.canvas
        overlays.rings(painter, camera, canvas.tokens([self.caster.id]))
        overlays.rings(painter, camera, canvas.tokens(e.id for e in self._fuel if isinstance(e, Unit)), _FIRE)
        for gate in (each for each in self._fuel if isinstance(each, Section)):
            overlays.line(painter, camera, battle.terrain.section_points[gate.id], _FIRE, 5)
        if self._target is not None:
            ends = centre(self.caster.cell), _place(battle, self._target)
            overlays.line(painter, camera, ends, _FIRE, dashed=True)
            odds_card.paint(painter, camera, canvas.view, self.card, box_round(camera, *ends))


class FireControls(QObject):
    """The actions, the map's menu entries, and a button under the card of a unit that is beside a fire."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board
        board.add_actions(
            Action(
                "fight-fire",
                "Unit",
                "Fight the fire",
                self._fight,
                "Shift+D",
                enabled=self._fighters,
                place="unit",
                public=True,
                tip="The unit spends its action to put out the flames beside it.",
            ),
            Action(
                "set-fire",
                "Unit",
                "Set a fire…",
                lambda: board.use(TorchTool(board, board.selected[0])),
                "Shift+T",
                enabled=self._has_fuel,
                place="unit",
                public=True,
                tip="The unit spends its action to set light to something near it.",
            ),
        )
        board.context_menus.append(self._add_to_menu)
        self.button = button("", self._fight)
        self.button.setIcon(theme.icon("mdi6.water"))
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.button.hide()
        board.sidebar.card_box.addWidget(self.button)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._offer)
        for signal in (board.opened, board.changed, board.selection_changed, board.mode_changed):
            signal.connect(lambda *_: self._soon.start())

    def _able(self) -> list[Unit]:
        board = self._board
        return [] if board.setting_up else [unit for unit in board.selected if can_act(board.battle, unit)]

    def _fighters(self) -> list[Unit]:
        board = self._board
        if not (board.battle.flames or board.canvas.view.blazes):
            return []
        return [unit for unit in self._able() if firefighting.fires_beside(board.battle, unit)]

    def _has_fuel(self) -> bool:
        board = self._board
        return len(board.selection) == 1 and any(
            firefighting.fuel_beside(board.battle, u) for u in self._able()
        )

    def _fight(self) -> None:
        self._board.do(FightFires(tuple(unit.id for unit in self._fighters())))

    def _offer(self) -> None:
        board = self._board
        fighters = self._fighters() if board.is_open else []
        self.button.setVisible(bool(fighters))
        if len(fighters) != 1 or not board.knows.ratings(fighters[0].side):
            self.button.setText(f"Fight the fire ({len(fighters)})")
            self.button.setToolTip(board.table["fight-fire"].toolTip())
            return
        check = firefighting.fighting_check(board.battle, fighters[0])
        named = ", ".join(f"{name} {signed(value)}" for name, value, _ in check.modifiers)
        self.button.setText(f"Fight the fire · {check.chance:.0%}")
        self.button.setToolTip(
            tip(
                f"Its action: d20 {signed(check.bonus)} ({named}) against {check.against}.\n"
                "With 5 or 10 to spare, it puts out a second and a third fire."
            )
        )

    def _add_to_menu(self, menu: QMenu, pointer: Pointer) -> None:
        """The GM's own lighting and dousing, of whatever under the cursor can burn."""
        board, battle, cell = self._board, self._board.battle, pointer.cell
        if not (battle.dials.fire or battle.fires) or not board.knows.point(pointer.at):
            return
        token, section = board.canvas.token_at(pointer.at), board.canvas.section_at(pointer.at)
        things: list[Unit | Section] = [battle.units[token.id]] if token else []
        things += [battle.sections[section.id]] if section else []
        offers: list[tuple[str, Burnable, type[Ignite | Douse]]] = [
            ("Put out", thing, Douse) if thing.ablaze else ("Set fire to", thing, Ignite)
            for thing in things
            if thing.ablaze or can_catch(battle, thing)
        ]
        if cell in battle.flames or cell in battle.ruins:
            offers.append(("Restore" if cell in battle.ruins else "Put out", cell, Douse))
        elif cell in battle.fuel.kinds:
            offers.append(("Set fire to", cell, Ignite))
        if offers:
            menu.addSeparator()
        for verb, target, command in offers:
            text = caption(f"{verb} {firefighting.describe(battle, target)}")
            menu.addAction(text, partial(board.do, command(_reference(target))))
