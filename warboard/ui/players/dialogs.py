"""Choosing the players' display, and what they may see on it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem

from warboard.document import settings
from warboard.model import Label, Plan, Side, Unit
from warboard.timeline import Batch, Edit
from warboard.ui.battle.board import Board
from warboard.ui.players.projector import AUTOMATIC, IN_A_WINDOW, THIS_SCREEN, Projector
from warboard.ui.widgets.common import Form, choice, column, label, tick


def choose_display(projector: Projector) -> None:
    displays = [
        (f"{d.model() or d.name()}, {d.size().width()} × {d.size().height()}", d.name())
        for d in projector.other_displays()
    ]
    where = choice(
        [
            ("Another display if there is one, or else this screen", AUTOMATIC),
            *displays,
            ("This screen: the board becomes the players’ view", THIS_SCREEN),
            ("A window, to share in a call or drag anywhere", IN_A_WINDOW),
        ],
        settings.get("projector-display", AUTOMATIC),
    )
    form = Form(projector.window, "The players’ display", "Show it")
    form.add("Show the players’ view on", where)
    if form.run():
        settings.put("projector-display", where.currentData())
        projector.open(where.currentData())


def choose_secrets(board: Board) -> None:
    battle = board.battle
    form = Form(board, "What the players see")
    switches: list[tuple[QCheckBox, str, str, str]] = []

    def switch(text: str, table: str, id_: str, field: str) -> QCheckBox:
        box = tick(text, getattr(battle.tables[table][id_], field))
        switches.append((box, table, id_, field))
        return box

    form.add(
        "Their own sides",
        column(*(switch(s.name, Side.TABLE, s.id, "players") for s in battle.sides.values())),
    )
    form.add(
        "Of other sides",
        column(
            switch("Steps and total strength", "header", battle.header.id, "players_see_steps"),
            switch("Ratings, in rolls and exports", "header", battle.header.id, "players_see_ratings"),
        ),
    )
    things: list[tuple[str, Plan | Label | Unit]] = [
        *((f"Plan: {plan.name}", plan) for plan in battle.plans.values()),
        *((f"Label: {' '.join(each.text.split())}", each) for each in battle.labels.values()),
        *(
            (f"Unit: {unit.name}", unit)
            for unit in battle.units.values()
            if unit.hidden or unit.id in board.selection
        ),
    ]
    listing = QListWidget()
    for text, thing in things:
        QListWidgetItem(text, listing).setCheckState(
            Qt.CheckState.Checked if thing.hidden else Qt.CheckState.Unchecked
        )
    if things:
        form.add("Hidden from them", listing)
    form.add("", label("Reserves, and other sides’ units under fog, are always hidden.", "dim"))
    if not form.run():
        return
    wanted = [(table, id_, field, box.isChecked()) for box, table, id_, field in switches]
    wanted += [
        (thing.TABLE, thing.id, "hidden", listing.item(index).checkState() == Qt.CheckState.Checked)
        for index, (_, thing) in enumerate(things)
    ]
    if edits := tuple(
        Edit(table, id_, {field: value})
        for table, id_, field, value in wanted
        if getattr(battle.tables[table][id_], field) != value
    ):
        board.do(Batch("Change what the players see", edits))
