"""The dialogs for reinforcements and groups."""

from warboard.editing.story import NameGroup
from warboard.rules.commands.gm import Reserve
from warboard.ui.battle.board import Board
from warboard.ui.widgets.common import Form, choice, label, spin, tick


def hold_in_reserve(board: Board) -> None:
    form, soonest = Form(board, "Reinforcements"), board.battle.header.turn + 1
    turn = spin(board.selected[0].arrives or soonest + 2, soonest, 999)
    cue = tick("On a trigger, or the GM’s cue, instead", False)
    cue.toggled.connect(turn.setDisabled)
    form.add("They arrive on turn", turn)
    form.add("", cue)
    form.add("", label("They come on where they now stand, or as near as there is room.", "dim"))
    if form.run():
        board.do(Reserve(board.selection, 0 if cue.isChecked() else turn.value()))


def name_group(board: Board) -> None:
    form, first = Form(board, "Name as a group"), board.selected[0]
    usual = first.group or first.name.rstrip("0123456789 ")
    names = dict.fromkeys((usual, *(unit.group for unit in board.battle.units.values() if unit.group)))
    name = choice((each, each) for each in names)
    name.setEditable(True)
    name.setMinimumWidth(260)
    form.add("Name", name)
    form.add(
        "", label("Plans and triggers call on a group by name. With none, they leave their groups.", "dim")
    )
    if form.run():
        board.do(NameGroup(board.selection, name.currentText()))
