"""The library panel, the unit and spell editors, and importing."""

from functools import partial
from typing import Any

from PySide6.QtCore import QMimeData, QTimer

from warboard.ui.battle.board import Board
from warboard.ui.battle.library import editing, hit_points, importing, keeping, spell_book
from warboard.ui.battle.library.panel import LibraryPanel
from warboard.ui.battle.library.placing import PlaceTool
from warboard.ui.shell.window import Window
from warboard.ui.widgets.actions import Action
from warboard.ui.widgets.choosing import dropped_paths


def install(board: Board) -> None:
    def selected() -> bool:
        return bool(board.selection)

    def find() -> None:
        panel: Any = board.sidebar.open("Library")
        panel.start_typing()

    board.add_panel("Library", "mdi6.bookshelf", lambda: LibraryPanel(board))
    board.add_actions(
        Action(
            "add-units",
            "Unit",
            "Add from the library",
            find,
            "L | Ctrl+F",
            tip="Find troops, monsters and heroes, and place them.",
        ),
        Action(
            "new-unit",
            "Unit/Library",
            "New unit…",
            partial(editing.new_unit, board),
            "Ctrl+U",
            tip="Make a unit of your own, from a CR or from its ratings.",
        ),
        Action(
            "new-hero",
            "Unit/Library",
            "New hero…",
            partial(editing.new_hero, board),
            "Ctrl+Shift+U",
            tip="Make a hero from a class and a level.",
        ),
        Action(
            "spells",
            "Unit/Library",
            "Spells and breaths…",
            partial(spell_book.show_spells, board),
            tip="Change a spell, or write one.",
        ),
        Action(
            "exploits",
            "Unit/Library",
            "Exploits…",
            partial(spell_book.show_exploits, board),
            tip="Change an exploit, or write one.",
        ),
    )
    board.add_actions(
        Action(
            "edit-unit",
            "Unit",
            "Edit…",
            partial(editing.edit_selected, board),
            "F2",
            enabled=selected,
            place="unit",
            tip="Change the unit’s name, ratings, tags and spells.",
        ),
        Action(
            "hit-points",
            "Unit",
            "Heroes’ hit points…",
            partial(hit_points.show_hit_points, board),
            "Shift+H",
            tip="Turn the heroes’ Steps into 5e hit points, and back.",
        ),
        Action(
            "change-side",
            "Unit",
            "Change side",
            partial(editing.change_side, board),
            enabled=lambda: board.selection and len(board.battle.sides) > 1,
            place="unit",
            tip="Move the selected units to another side.",
        ),
        Action(
            "save-army",
            "Unit",
            "Keep as an army…",
            partial(keeping.keep_army, board),
            enabled=lambda: len(board.selection) > 1,
            place="unit",
            tip="Put the selected units in your library, as they stand.",
        ),
    )
    board.unit_double_clicked.connect(board.table["edit-unit"].trigger)
    board.add_actions(
        Action(
            "paste-units",
            "Edit",
            "Paste stat blocks…",
            partial(importing.paste, board),
            "Ctrl+V",
            enabled=lambda: board.tool is board.default_tool or isinstance(board.tool, PlaceTool),
            tip="Make units from 5e stat blocks on the clipboard.",
        )
    )
    board.add_actions(
        Action(
            "export-roster",
            "File/Export",
            "Roster with ratings…",
            partial(keeping.export_roster, board),
            enabled=lambda: board.battle.units,
            tip="Write every unit to a sheet that you can edit and import again.",
        )
    )


def install_window(window: Window) -> None:
    def front() -> Any:
        return window.page if isinstance(window.page, Board) else window

    def take(data: QMimeData, _: tuple[float, float] | None) -> bool:
        paths = [path for path in dropped_paths(data) if importing.holds_units(path)]
        text = "" if data.hasUrls() else data.text()
        # After the drop has ended, so that the program it came from is not kept waiting.
        if paths:
            QTimer.singleShot(0, window, lambda: importing.import_files(front(), paths))
        elif text.strip():
            QTimer.singleShot(0, window, lambda: importing.import_text(front(), text))
        return bool(paths or text.strip())

    window.droppers.append(take)
    window.add_actions(
        Action(
            "import-units",
            "File/Import",
            "Units…",
            lambda: importing.choose(front()),
            "Ctrl+I",
            tip="Add stat blocks or a sheet of units to your library.",
        )
    )
