"""The dialog in which the GM chooses what comes back between two waves."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QScrollArea, QSpinBox, QWidget

from warboard.model import Section, Unit
from warboard.reports.places import square_at
from warboard.rules.commands.gm import Lull
from warboard.rules.status import full_steps, name_of, steps_left, with_square
from warboard.ui.battle.board import Board
from warboard.ui.widgets.common import Elided, Form, button, column, label, row, spin


def call_lull(board: Board) -> None:
    battle = board.battle
    form = Form(board, "A lull between waves", "Call the lull")
    form.add("", label("Spells end, and both sides may redeploy until you begin the next turn.", wrap=True))
    groups: list[tuple[str, list[Unit] | list[Section]]] = [
        (
            side.name,
            [u for u in battle.units.values() if u.side == side.id and (u.lost or u.fate == "routed")],
        )
        for side in battle.sides.values()
    ]
    groups.append(("Walls", [section for section in battle.sections.values() if section.lost]))
    grid = QGridLayout()
    grid.setColumnStretch(0, 1)
    steps: dict[str, QSpinBox] = {}
    rallies: dict[str, QCheckBox] = {}
    for title, targets in groups:
        if targets:
            grid.addWidget(label(title, "heading"), grid.rowCount(), 0)
        for target in targets:
            line, name = grid.rowCount(), name_of(battle, target)
            state = f"{steps_left(battle, target)} of {full_steps(battle, target)}"
            if isinstance(target, Section):
                name = with_square(name, square_at(battle, battle.terrain.middles[target.id]))
            elif target.fate == "destroyed":
                state = "destroyed"
            elif target.fate == "routed":
                rallies[target.id] = QCheckBox("Rallies")
                rallies[target.id].setAccessibleName(f"{name} rallies")
                grid.addWidget(rallies[target.id], line, 2)
                state += ", routed"
            steps[target.id] = back = spin(0, 0, target.lost, " back")
            back.setAccessibleName(f"Steps back for {name}")
            grid.addWidget(Elided(name), line, 0)
            grid.setColumnStretch(0, 1)
            grid.addWidget(label(state, "dim"), line, 1)
            grid.addWidget(back, line, 3)

    def restore(amount: int) -> None:
        """For the living: the destroyed and the walls come back only one by one."""
        for id_, back in steps.items():
            if id_ in battle.units and battle.units[id_].fate != "destroyed":
                back.setValue(amount)
        for rally in rallies.values():
            rally.setChecked(amount > 0)

    if steps:
        presets = (("Nothing", 0), ("Rally, and 1 Step each", 1), ("Rally, and every Step", 99))
        form.add(
            "",
            row(
                *(
                    button(text, partial(restore, amount), does="Fill in every unit’s line so.")
                    for text, amount in presets
                ),
                None,
            ),
        )
        listing, scroll = QWidget(), QScrollArea(widgetResizable=True)
        listing.setLayout(column(grid, None, margin=8))
        scroll.setWidget(listing)
        scroll.setMinimumSize(500, min(380, listing.sizeHint().height() + 6))
        form.add("", scroll)
    if form.run():
        given = {id_: back.value() for id_, back in steps.items() if back.value()}
        board.do(Lull(given, tuple(id_ for id_, rally in rallies.items() if rally.isChecked())))
