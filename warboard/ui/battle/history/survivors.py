"""Keeping a side's survivors for the next battle."""

from PySide6.QtWidgets import QLineEdit

from warboard.files.library import library
from warboard.files.library_file import SavedArmy
from warboard.model import slug
from warboard.reports.survivors import survivors
from warboard.ui.battle.board import Board
from warboard.ui.battle.library import keeping
from warboard.ui.widgets.common import Form, choice, label, tick


def keep_survivors(board: Board) -> None:
    battle = board.battle
    likely = [*battle.header.winners, *(side.id for side in battle.sides.values() if side.players), None]
    form = Form(board, "Keep survivors as an army", "Keep")
    side = choice(((each.name, each.id) for each in battle.sides.values()), likely[0])
    name, count = QLineEdit(maxLength=80), label(role="dim")
    name.setMinimumWidth(320)
    routed = tick("Those who routed come back", True)
    rested = tick("Rested: all Steps back, but not the fallen", True)

    def army() -> SavedArmy:
        title = " ".join(name.text().split())
        return survivors(
            battle, side.currentData(), title, routed=routed.isChecked(), rested=rested.isChecked()
        )

    def describe() -> None:
        if not name.isModified():
            name.setText(f"{side.currentText()} after {battle.header.name}")
        kept = army()
        units, heads = len(kept.members), sum(member.unit.count for member in kept.members)
        replaces = " It replaces your army of that name." * library().is_own("armies", slug(kept.name))
        count.setText(
            f"{units} unit{'s' * (units != 1)}, {heads:,} strong.{replaces}" if units else "Nobody is left."
        )
        form.ok.setEnabled(bool(units and kept.name))

    for title, field in (("Side", side), ("Army’s name", name), ("", routed), ("", rested), ("", count)):
        form.add(title, field)
    for signal in (side.currentIndexChanged, name.textEdited, routed.toggled, rested.toggled):
        signal.connect(lambda _: describe())
    describe()
    if not form.run():
        return
    if keeping.add_army(board, kept := army()):
        board.say(f"“{kept.name}” is now among the armies in your library.", at_cursor=False)
