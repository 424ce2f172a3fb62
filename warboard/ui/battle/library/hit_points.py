"""Heroes' Steps as hit points, so that the table can cut to an ordinary 5e fight and come back."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from warboard.model import Battle, Unit
from warboard.rules.commands.gm import SetHitPoints
from warboard.rules.hit_points import hit_points, hit_points_left, steps_from
from warboard.rules.play import Command
from warboard.rules.status import full_steps, steps_left
from warboard.timeline import Batch, Edit
from warboard.ui.battle.board import Board
from warboard.ui.battle.library import fields
from warboard.ui.widgets.common import Elided, Form, column, label, scrolled

_USUAL_PER_LEVEL = 8  # for a hero whose hit points were never given


class _Health:
    """One hero's row: Steps and hit points, each following the other."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        self.unit, self.full, self.left = unit, full_steps(battle, unit), steps_left(battle, unit)
        self.steps = fields.whole(0, self.full, f" of {self.full}")
        self.now, self.most = fields.whole(0, 100_000), fields.whole(1, 100_000)
        self._shown = unit.hp or _USUAL_PER_LEVEL * (unit.level or self.full)
        self.steps.put(self.left)
        self.most.put(self._shown)
        self._from_steps()
        if unit.hp:
            self.now.put(hit_points_left(battle, unit))
        self._was = self.now.get()
        for field, name in ((self.steps, "Steps"), (self.now, "hit points"), (self.most, "full hit points")):
            field.widget.setAccessibleName(f"{unit.name}: {name}")
            field.edited.connect(self._from_hit_points if field is self.now else self._from_steps)

    def commands(self) -> list[Command]:
        id_, most, now = self.unit.id, self.most.get(), self.now.get()
        if (most, now, self.steps.get()) == (self._shown, self._was, self.left):
            return []
        made: list[Command] = [Edit("units", id_, {"hp": most})] * (most != self.unit.hp)
        return [*made, SetHitPoints(id_, now)]

    def _from_steps(self, *_: int) -> None:
        self.now.put(hit_points(self.most.get(), self.steps.get(), self.full))

    def _from_hit_points(self, *_: int) -> None:
        self.steps.put(steps_from(self.most.get(), self.now.get(), self.full))


def show_hit_points(board: Board) -> None:
    """For the selected heroes; with none selected, the player characters, or else every hero."""
    battle = board.battle
    heroes = [
        unit
        for unit in battle.units.values()
        if unit.is_hero and unit.fate in ("fighting", "destroyed", "down", "duelling")
    ]
    if not heroes:
        board.say("This battle has no heroes.", at_cursor=False)
        return
    chosen = [unit for unit in heroes if unit.id in board.selection or unit.joined in board.selection]
    rows = [_Health(battle, unit) for unit in chosen or [u for u in heroes if "pc" in u.tags] or heroes]
    form = Form(board, "Heroes’ hit points")
    grid = QGridLayout()
    for place, heading in enumerate(("Steps", "Hit points", "Full"), 1):
        grid.addWidget(label(heading, "dim"), 0, place)
    for index, one in enumerate(rows, 1):
        for place, widget in enumerate(
            (Elided(one.unit.name), one.steps.widget, one.now.widget, one.most.widget)
        ):
            grid.addWidget(widget, index, place)
    grid.setColumnStretch(0, 1)
    scroll = scrolled(sheet := column(grid, None))
    scroll.setMinimumSize(460, min(420, sheet.sizeHint().height()))
    form.add("", label("Read these out for a 5e fight, and type what is left when it ends.", "dim"))
    form.add("", scroll)
    for one in rows[:1]:
        one.now.widget.setFocus(Qt.FocusReason.TabFocusReason)
    if form.run() and (commands := [command for one in rows for command in one.commands()]):
        board.do(Batch("Set heroes’ hit points", tuple(commands)))
