"""Beginning a duel, and the panel under the map that keeps its score."""

import re
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from warboard.model import AttackFigures, Battle, Event, Unit
from warboard.model.events.fates import DuelBegan
from warboard.model.wording import signed
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.rules.commands.fates import BeginDuel, EndDuel
from warboard.rules.commands.gm import SetHitPoints, SetSteps
from warboard.rules.hit_points import hit_points_left
from warboard.rules.status import full_steps, steps_left
from warboard.rules.turn.duels import duels
from warboard.timeline import Entry
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.aim import AimTool
from warboard.ui.canvas.battle import Pointer
from warboard.ui.widgets.common import Elided, button, column, label, row, tip

_AMOUNT = re.compile(r"([+\-−]?)\s*(\d{1,5})\s*(?:hp)?", re.IGNORECASE)
_MOST_ATTACKS = 4


def may_duel(unit: Unit) -> bool:
    """Whether it is one creature, and on the board."""
    return unit.fate == "fighting" and (unit.is_hero or unit.count == 1) and unit.kind != "engine"


def begin_duel(board: Board) -> None:
    """Between the two that are selected, or between the one and whoever is clicked next."""
    if len(board.selection) == 2:
        board.do(BeginDuel(*board.selection))
    else:
        board.use(OpponentTool(board, board.selected[0]))


class OpponentTool(AimTool):
    caster: Unit

    def hint(self) -> str:
        return f"Click the enemy whom {self.caster.name} duels  ·  Esc cancels"

    def _opponents(self) -> list[str]:
        battle = self.board.battle
        return [u.id for u in battle.fighting() if u.side in battle.foes[self.caster.side] and may_duel(u)]

    def released(self, pointer: Pointer) -> None:
        canvas, opponents = self.board.canvas, self._opponents()
        if token := canvas.token_at(pointer.at):
            # A click on a unit means the champion who is with it.
            ids = (each.id for each in (token, *canvas.view.at.get(pointer.cell, ())))
            opponent = next((id_ for id_ in ids if id_ in opponents), token.id)
            self.fire(BeginDuel(self.caster.id, opponent), pointer.ctrl)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        canvas = self.board.canvas
        overlays.rings(painter, camera, canvas.tokens([self.caster.id]))
        overlays.rings(painter, camera, canvas.tokens(self._opponents()), ink.RED, dashed=True)


def typed_blow(battle: Battle, unit: Unit, text: str) -> SetHitPoints | SetSteps | None:
    """“17” and “-17” are damage, and “+8” is healing: in hit points or, if it has none, in Steps."""
    if not (match := _AMOUNT.fullmatch(text.strip())):
        return None
    change = int(match[2]) if match[1] == "+" else -int(match[2])
    if unit.has_hit_points:
        return SetHitPoints(unit.id, hit_points_left(battle, unit) + change)
    return SetSteps(unit.id, steps_left(battle, unit) + change)


def _attack_line(attack: AttackFigures) -> str:
    times = f" ×{attack.times}" * (attack.times > 1)
    return f"{attack.name}{times}: {signed(attack.to_hit)} to hit, {attack.damage}"


class _Duellist(QFrame):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board, self.unit = board, ""
        self.setProperty("role", "well")
        self.name, self.figures = Elided(role="heading"), label(role="highlight")
        self.attacks = [Elided(role="dim") for _ in range(_MOST_ATTACKS)]
        self.blow = QLineEdit(maxLength=12)
        self.blow.setStyleSheet("QLineEdit { background: palette(window); padding: 3px; }")
        self.blow.returnPressed.connect(self._take_blow)
        yields = button(
            "Yields",
            lambda: board.do(EndDuel(self.unit, loser=self.unit)),
            does="It loses, and its side checks morale.",
        )
        top = row(self.name, self.figures)
        top.setStretchFactor(self.name, 1)
        self.setLayout(column(top, *self.attacks, None, row(self.blow, yields), margin=8, gap=2))

    def show_unit(self, unit: Unit) -> None:
        battle, knows, self.unit = self._board.battle, self._board.knows, unit.id
        rated = knows.ratings(unit.side)
        figures = [f"AC {unit.ac}"] if rated and unit.ac else []
        if rated and unit.has_hit_points:
            figures.append(f"{hit_points_left(battle, unit)} of {unit.hp} hp")
        elif knows.steps(unit.side):
            figures.append(f"{steps_left(battle, unit)} of {full_steps(battle, unit)} Steps")
        self.name.setText(unit.name)
        self.figures.setText(" · ".join(figures))
        lines = [_attack_line(attack) for attack in unit.attacks] if rated else []
        self.setToolTip(tip("\n".join(lines)))
        for index, shown in enumerate(self.attacks):
            shown.setText(lines[index] if index < len(lines) else "")
            shown.setVisible(index < len(lines))
        self.blow.setAccessibleName(f"Damage to {unit.name}")
        self.blow.setPlaceholderText(
            "Damage taken, or +8 to heal" if unit.has_hit_points else "Steps lost, or +1 to heal"
        )

    def _take_blow(self) -> None:
        board = self._board
        if command := typed_blow(board.battle, board.battle.units[self.unit], self.blow.text()):
            self.blow.clear()
            board.do(command)
        else:
            board.say("Type the damage, such as 17, or + and the healing.", at_cursor=False)
            self.blow.selectAll()


class DuelPanel(QWidget):
    """Shown while there is a duel: the selected unit's, or else the first."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self.duellists = (_Duellist(board), _Duellist(board))
        first, second = self.duellists
        break_off = button(
            "Break off",
            lambda: board.do(EndDuel(first.unit)),
            does="Both return to the battle, and nobody wins.",
        )
        title = label("A duel", "heading")
        title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(layout := row(first, column(None, title, break_off, None), second, margin=6, gap=10))
        for each in self.duellists:
            layout.setStretchFactor(each, 1)
        self.hide()
        board.under_map.addWidget(self)
        for signal in (board.opened, board.changed, board.selection_changed):
            signal.connect(self._fill)
        # The map, whose audience `board.knows` follows, changes after this signal.
        board.audience_changed.connect(self.hide)
        board.audience_changed.connect(lambda: QTimer.singleShot(0, self, self._fill))
        board.done.connect(self._take_focus)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab goes back and forth between the two damage fields; Shift+Tab reaches the buttons."""
        for one, other in (self.duellists, self.duellists[::-1]):
            if next and one.blow.hasFocus():
                other.blow.setFocus()
                return True
        return super().focusNextPrevChild(next)

    def _fill(self) -> None:
        board = self._board
        pairs = duels(board.battle) if board.is_open and not board.locked else []
        known = [pair for pair in pairs if all(map(board.knows.unit, pair))]
        known.sort(key=lambda pair: not any(unit.id in board.selection for unit in pair))
        if not known and self.isAncestorOf(self.window().focusWidget()):
            board.canvas.setFocus()
        self.setVisible(bool(known))
        for shown, unit in zip(self.duellists, known[0] if known else (), strict=False):
            shown.show_unit(unit)

    def _take_focus(self, entry: Entry[Event]) -> None:
        for event in entry.events:
            for shown in self.duellists:
                if isinstance(event, DuelBegan) and shown.unit == event.target and self.isVisible():
                    # After the tool that began it has given the focus back to the map.
                    QTimer.singleShot(0, self, partial(shown.blow.setFocus, Qt.FocusReason.OtherFocusReason))
