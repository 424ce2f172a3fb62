"""Whose turn it is, each side's strength, and the buttons that get a turn done."""

from PySide6.QtCore import QObject, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from warboard.model import Battle, Unit
from warboard.render import ink
from warboard.render.battle import furniture
from warboard.reports.primer import STEPS
from warboard.rules.combat.targeting import targets, walls_in_contact
from warboard.rules.commands.gm import PlayOn
from warboard.rules.commands.group import joins_in
from warboard.rules.commands.unit import Begin, EndTurn
from warboard.rules.status import can_act
from warboard.rules.words import possessive
from warboard.ui.battle.board import Board
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import Elided, button, caption, row, tip

_MOST_COUNTED = 150  # units; counting the targets of more would make every action slower


def ready_units(board: Board) -> list[Unit]:
    """The acting side's units that can still act."""
    battle = board.battle
    return [unit for unit in battle.fighting(battle.header.acting) if can_act(battle, unit)]


def _has_target(battle: Battle, unit: Unit, using: str) -> bool:
    return bool(targets(battle, unit, using) or (using == "melee" and walls_in_contact(battle, unit)))


def set_playing(board: Board, playing: bool) -> None:
    """Switch between set-up and play, rolling initiative if need be."""
    if playing and not board.battle.header.acting:
        board.do(Begin())
    board.set_arranging(not playing and bool(board.battle.header.acting))


def advance(board: Board) -> None:
    """What the big button does."""
    if board.setting_up:
        set_playing(board, True)
    elif board.do(PlayOn() if board.battle.header.over else EndTurn()):
        board.select(id_ for id_ in board.selection if board.battle.units[id_].wavering)


class StrengthBars(QWidget):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(165 * len(self.board.canvas.view.sides), 32)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(400, 100 * len(self.board.canvas.view.sides)), 32)

    def paintEvent(self, event: QPaintEvent) -> None:
        sides = self.board.canvas.view.sides
        width = min(200.0, self.width() / max(1, len(sides)))
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            for index, side in enumerate(sides):
                box = QRectF(self.width() - (len(sides) - index) * width, 2, width - 12, 28)
                # With no room for both, the figures matter more: the emblem says whose they are.
                named = side if width >= 140 else side._replace(name="")
                furniture.paint_strength(painter, box, named, theme.current.text)


class TurnBar(QObject):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.board = board
        self.set_up = button(
            "Set up", lambda: set_playing(board, False), does="Place units anywhere; clicks attack nobody."
        )
        self.play = button("Play", lambda: set_playing(board, True), does="Move and attack by the rules.")
        self.status, self.strengths = Elided(), StrengthBars(board)
        self.status.setMinimumWidth(110)
        self.end = button("", lambda: advance(board), primary=True)
        self.end.setMinimumWidth(150)  # so that the buttons beside it stay put as its words change
        self.end.setToolTip(board.table["end-turn"].toolTip())
        self.quick_buttons = {id_: self._quick_button(id_) for id_ in ("next", "fight", "volley")}
        for each in (self.set_up, self.play):
            each.setCheckable(True)
            each.setToolTip(board.table["set-up"].toolTip())
        for each in (self.set_up, self.play, self.end, *self.quick_buttons.values()):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        board.bar_middle.addLayout(row(self.set_up, self.play, gap=2))
        board.bar_middle.addWidget(self.status)
        board.bar_middle.addWidget(self.strengths, 1)
        board.bar_end.addWidget(self.end)
        board.sidebar.head.addLayout(row(*self.quick_buttons.values(), gap=4))
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.refresh)
        for signal in (board.opened, board.changed, board.mode_changed):
            signal.connect(lambda *_: self._soon.start())

    def _quick_button(self, id_: str) -> QPushButton:
        action = self.board.table[id_]
        made = button("", action.trigger)
        made.setToolTip(action.toolTip())
        made.setStyleSheet("padding: 6px 2px;")
        return made

    def refresh(self) -> None:
        board = self.board
        if not board.is_open:
            return
        battle, header, playing = board.battle, board.battle.header, not board.setting_up
        self.set_up.setChecked(not playing)
        self.play.setChecked(playing)
        self.status.setText(
            board.canvas.view.status + (" · a lull" if header.turn and not header.acting else "")
        )
        self.strengths.setAccessibleName(
            ", ".join(f"{s.name} {s.left} of {s.total} Steps" for s in board.canvas.view.sides)
        )
        self.strengths.setToolTip(
            tip(f"{self.strengths.accessibleName()}\n{STEPS}\nHidden units and reserves are not counted.")
        )
        self.strengths.updateGeometry()
        self.strengths.update()
        if not playing:
            text = "Resume" if header.turn else "Begin the battle"
        elif header.over:
            text = "Play on"
        else:
            name = battle.sides[header.acting].name
            text = f"End {possessive(name)} turn" if len(name) < 10 else "End the turn"
        self.end.setText(caption(text))

        ready = (
            [unit for unit in ready_units(board) if unit.id in board.canvas.view.tokens] if playing else []
        )
        self._show("next", "Next", len(ready))
        for id_, text, using in (("fight", "Fight", "melee"), ("volley", "Shoot", "ranged")):
            able = (joins_in(battle, unit) and _has_target(battle, unit, using) for unit in ready)
            self._show(id_, text, sum(able) if len(ready) <= _MOST_COUNTED else None)

    def _show(self, id_: str, text: str, count: int | None) -> None:
        self.quick_buttons[id_].setText(f"{text} ({count})" if count else text)
        self.quick_buttons[id_].setEnabled(count != 0)
