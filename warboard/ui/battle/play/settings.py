"""The dialogs for a battle's name, sides and dials. Each is one step of history."""

from dataclasses import dataclass
from typing import Any, get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QCheckBox,
    QColorDialog,
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from warboard.editing.setup import Put, RemoveSide, new_side
from warboard.model import Side, slug
from warboard.model.battle import ONLY, SIDE_COLOURS, SideShape
from warboard.model.wording import counted
from warboard.rules.commands.gm import EndBattle
from warboard.rules.play import Command
from warboard.timeline import Batch, Edit
from warboard.ui.battle.board import Board
from warboard.ui.widgets.common import Form, ask, button, choice, label, row, tip
from warboard.ui.widgets.fields import Fields
from warboard.views.objectives import goal_views, known_scores

_SWITCHES = {
    "fire": "Fire: towns, woods, gates and engines burn, and it spreads",
    "signatures": "Monsters’ signatures: Frightful Presence, regeneration, fire against a troll",
    "siege_craft": "Siege craft: raising ladders, oil, sappers, mending and barricades",
    "seek_shelter": "A unit that falls back makes for its own works, cover and friends",
    "bloodier": "Bloodier: a margin of 15 or more costs 4 Steps",
    "auto_rout": "Shorter: a side routs when it has lost 60% of its Steps",
    "low_magic": "Low magic: −2 MgO",
    "hero_reroll": "High fantasy: each hero re-rolls one failed morale check",
    "pcs_never_check": "Player characters never check morale",
    "check_every_turn": "A side below half checks morale every turn, not once",
    "vulnerable_step": "Vulnerability costs an extra Step, instead of −4 Defense",
    "limited_spells": "Casters have level ÷ 2 spells a battle",
    "cheap_diagonals": "Diagonal moves cost 1, not 1.5",
    "lift_to_benchmarks": "Lift newly added creatures of CR 5+ to the printed benchmarks",
}


def ask_dials(board: Board) -> None:
    form = Form(board, "Dials")
    fields = Fields(form, board.battle.dials)
    orders = [
        ("rolled once", "once"),
        ("rolled every turn", "every-turn"),
        ("in the order of the sides", "fixed"),
    ]
    fields.one_of("initiative", "Initiative", orders)
    fields.whole("monster_steps", "Monsters’ extra Steps", 0, 2)
    fields.number("area_scale", "Spell areas", 1, 3, " × their 5e size").setSingleStep(0.5)
    for field, text in _SWITCHES.items():
        fields.tick(field, text)
    if form.run() and (changes := fields.changes()):
        board.do(Edit("dials", ONLY, changes))


def ask_name(board: Board) -> None:
    header, form = board.battle.header, Form(board, "Name and notes")
    name, notes = QLineEdit(header.name, maxLength=200), QPlainTextEdit(header.notes, tabChangesFocus=True)
    notes.setMinimumWidth(420)
    form.add("Name", name)
    form.add("Notes", notes)
    if form.run():
        board.do(
            Edit("header", ONLY, {"name": name.text().strip() or header.name, "notes": notes.toPlainText()})
        )


def ask_result(board: Board) -> None:
    form, sides = Form(board, "End the battle", "End it"), board.battle.sides.values()
    scores = known_scores(board.knows)
    options: list[tuple[str, str | None]] = [("Whoever leads on points", None)] if scores else []
    winner = choice([*options, *((side.name, side.id) for side in sides), ("Nobody: a draw", "")])
    form.add("Winner", winner)
    goals = goal_views(board.knows)
    for side in sides:
        lines = [f"{goal.name}: {goal.progress}" for goal in goals if goal.side == side.id]
        if lines or scores.get(side.id):
            points = f", {counted(scores[side.id], 'point')}" if scores else ""
            form.add(f"{side.name}{points}", label("\n".join(lines), "dim"))
    if form.run():
        chosen = winner.currentData()
        board.do(EndBattle((), "points") if chosen is None else EndBattle((chosen,) if chosen else ()))


@dataclass(slots=True)
class _SideRow:
    side: Side
    name: QLineEdit
    shape: Any
    team: Any
    players: QCheckBox
    asks: QCheckBox
    widgets: list[QWidget]


class SidesForm(Form):
    def __init__(self, board: Board) -> None:
        super().__init__(board, "Sides")
        self.board = board
        self.rows: list[_SideRow] = []
        self._grid = QGridLayout()
        headings = ("Name", "Colour", "Tokens", "Alliance", "Players’", "Types rolls")
        for index, text in enumerate(headings):
            self._grid.addWidget(label(text, "dim"), 0, index)
        self.add("", self._grid)
        self.add(
            "", row(button("Add a side", self._add_side, does="Bring another army into the battle."), None)
        )
        battle = board.battle
        sides = list(battle.sides.values())
        for side in sides:
            friends = [
                number for number, other in enumerate(sides, 1) if other.id not in battle.foes[side.id]
            ]
            self._add_row(side.copy(), min(friends) if len(friends) > 1 else 0)

    def _add_side(self) -> None:
        taken = [*self.board.battle.sides.values(), *(each.side for each in self.rows)]
        self._add_row(new_side(f"Side {len(self.rows) + 1}", taken), 0)
        self.rows[-1].name.setFocus()
        self.rows[-1].name.selectAll()

    def _add_row(self, side: Side, team: int) -> None:
        name, players, asks = QLineEdit(side.name, maxLength=60), QCheckBox(), QCheckBox()
        name.setMinimumWidth(150)
        players.setChecked(side.players)
        players.setToolTip(tip("The players’ own side: they always see its ratings and Steps."))
        asks.setChecked(side.asks)
        asks.setToolTip(tip("Always ask for this side’s rolls, from real dice."))
        shape = choice(((each, each) for each in get_args(SideShape)), side.shape)
        teams = range(1, max(len(SIDE_COLOURS), len(self.board.battle.sides)) + 1)
        alliance = choice([("none", 0), *((f"alliance {number}", number) for number in teams)], team)

        def paint_swatch() -> None:
            swatch.setStyleSheet(f"background: {QColor(side.colour).name()};")

        def recolour() -> None:
            if (colour := QColorDialog.getColor(QColor(side.colour), self, "Colour")).isValid():
                side.colour = colour.name()
                paint_swatch()

        swatch, remove = (
            button("", recolour),
            button("Remove", lambda: self._remove(made), does="Take this side out of the battle."),
        )
        paint_swatch()
        made = _SideRow(
            side, name, shape, alliance, players, asks, [name, swatch, shape, alliance, players, asks, remove]
        )
        number = self._grid.rowCount()
        names = (
            "Name",
            "Colour",
            "Token shape",
            "Alliance",
            "The players’ side",
            "Types its rolls",
            "Remove",
        )
        for index, (widget, accessible) in enumerate(zip(made.widgets, names, strict=True)):
            widget.setAccessibleName(accessible)
            centred = Qt.AlignmentFlag.AlignHCenter if isinstance(widget, QCheckBox) else Qt.AlignmentFlag(0)
            self._grid.addWidget(widget, number, index, centred)
        self.rows.append(made)

    def _remove(self, gone: _SideRow) -> None:
        self.rows = [each for each in self.rows if each is not gone]
        for widget in gone.widgets:
            widget.hide()

    def accept(self) -> None:
        names = [slug(each.name.text()) for each in self.rows]
        if "" in names or len(set(names)) < len(names):
            ask(self, "Sides", "Every side needs a name of its own.")
        else:
            super().accept()

    def command(self) -> Command:
        battle, kept = self.board.battle, {each.side.id for each in self.rows}
        commands: list[Command] = [Put(each.side) for each in self.rows if each.side.id not in battle.sides]
        commands += [RemoveSide(id_) for id_ in battle.sides if id_ not in kept]
        for each in self.rows:
            team = each.team.currentData()
            allies = tuple(
                o.side.id for o in self.rows if team and o is not each and o.team.currentData() == team
            )
            values = {
                "name": each.name.text().strip(),
                "colour": each.side.colour,
                "shape": each.shape.currentData(),
            }
            values |= {"allies": allies, "players": each.players.isChecked(), "asks": each.asks.isChecked()}
            commands.append(Edit("sides", each.side.id, values))
        return Batch("Edit the sides", tuple(commands))


def ask_sides(board: Board) -> None:
    form = SidesForm(board)
    if form.run():
        board.do(form.command())
