"""Keeping things in the GM's library, and writing rosters. A failure is always said."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from warboard.editing.formations import facing_from
from warboard.editing.setup import Put
from warboard.files import BadFile
from warboard.files.library import Library, Shelf, library
from warboard.files.library_file import Member, SavedArmy
from warboard.geometry.cells import CELL, column_row
from warboard.model import Battle, Exploit, Profile, Spell, Unit, UnitType, slug
from warboard.rules.words import possessive
from warboard.ui.battle.board import Board
from warboard.ui.battle.library.placing import FACINGS, turned
from warboard.ui.widgets.choosing import usual_folder
from warboard.ui.widgets.common import Form, ask

S = TypeVar("S", Spell, Exploit)


class _News(QObject):
    changed = Signal()


news = _News()


def change(parent: QWidget, work: Callable[[Library], object]) -> bool:
    """Do `work` on the library, and say whether it was written."""
    try:
        work(library())
    except (OSError, BadFile) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        ask(
            parent,
            "Your library",
            f"Your library could not be changed, and is as it was.\n\n{cause}",
            alarm=True,
        )
        return False
    news.changed.emit()
    return True


def free_name(parent: QWidget, shelf: Shelf, name: str, editing: str = "") -> str:
    """The name to keep a thing under, or nothing if the GM will not replace one of their own."""
    if slug(name) != editing and slug(name) in getattr(Library(None), shelf):
        name += " (mine)"
    if slug(name) != editing and library().is_own(shelf, slug(name)):
        question = f"Your library already has “{name}”. Replace it?"
        return name if ask(parent, "Your library", question, "Replace", "Cancel") == "Replace" else ""
    return name


def store(parent: QWidget, board: Board, made: S, *, editing: str, keep: bool) -> S | None:
    """Put an edited spell or exploit in the library if it is kept, and in the battle if it is used there."""
    shelf: Shelf = "spells" if isinstance(made, Spell) else "exploits"
    if keep:
        if not (name := free_name(parent, shelf, made.name, editing * library().is_own(shelf, editing))):
            return None
        made = made.copy(id=slug(name), name=name)

        def work(shelves: Library) -> None:
            if isinstance(made, Spell):
                shelves.add(spells=[made])
            else:
                shelves.add(exploits=[made])

        keep = change(parent, work)
    if (not keep or made.id in board.battle.tables[shelf]) and not board.do(Put(made)):
        return None
    return made


def keep_type(parent: QWidget, battle: Battle, unit: Profile, editing: str = "") -> UnitType | None:
    """`editing` is the id of the GM's own type that this is a new version of."""
    if not (name := free_name(parent, "types", unit.name, editing)):
        return None
    kind = UnitType(**unit.profile()).copy(id=slug(name), name=name, benchmark=False)

    def work(shelves: Library) -> None:
        shelves.add(
            [kind],
            _new_spells(battle, [kind]),
            pictures=battle.pictures,
            exploits=_new_exploits(battle, [kind]),
        )
        if editing and editing != kind.id:
            shelves.remove("types", editing)

    return kind if change(parent, work) else None


def add_army(board: Board, army: SavedArmy) -> bool:
    """With those of the battle's spells and pictures that it needs."""
    battle, units = board.battle, [member.unit for member in army.members]
    spells, exploits = _new_spells(battle, units), _new_exploits(battle, units)
    return change(board, lambda shelves: shelves.add((), spells, [army], battle.pictures, exploits=exploits))


def keep_army(board: Board) -> None:
    battle, units = board.battle, board.selected
    form = Form(board, "Keep as an army", "Keep")
    form.add(
        "Name", field := QLineEdit(f"{possessive(battle.sides[units[0].side].name)} army", maxLength=120)
    )
    field.setMinimumWidth(280)
    field.selectAll()
    field.setFocus()
    if not (
        form.run() and field.text().strip() and (name := free_name(board, "armies", field.text().strip()))
    ):
        return
    # Armies are kept facing east, so that each can be turned towards its next enemy.
    quarters = 1 - FACINGS.index(facing_from(battle, units[0].cell, units[0].side))
    spots = [turned(column_row(unit.cell), quarters) for unit in units]
    left, top = (min(along) for along in zip(*spots, strict=True))
    members = tuple(
        Member(Unit(**unit.profile(), id=unit.id, type=unit.type), ((x - left) * CELL, (y - top) * CELL))
        for unit, (x, y) in zip(units, spots, strict=True)
    )
    if add_army(board, SavedArmy(name, members)):
        board.say(f"“{name}” is in your library, under Armies.", at_cursor=False)


def export_roster(board: Board) -> None:
    from warboard.importers.creatures.roster import battle_rows

    write_rows(board, battle_rows(board.battle), f"{slug(board.document.name)}-roster")


def write_rows(board: Board, rows: list[list[object]], stem: str) -> None:
    """Ask where, and write rows as a spreadsheet. `stem` is the name to suggest."""
    from warboard.importers.creatures.roster import write_roster

    kinds = "Excel workbook (*.xlsx);;CSV (*.csv)"
    name, kind = QFileDialog.getSaveFileName(board, "Export the roster", str(usual_folder() / stem), kinds)
    if not name:
        return
    path = Path(name)
    if path.suffix.casefold() not in (".csv", ".xlsx"):
        path = Path(name + (".csv" if "csv" in kind else ".xlsx"))
        if path.exists() and ask(board, "Export", f"Replace {path.name}?", "Replace", "Cancel") != "Replace":
            return
    try:
        write_roster(rows, path)
    except OSError as error:
        ask(board, "Export", f"{path.name} could not be written: {error.strerror}.", alarm=True)
    else:
        board.say(f"Wrote {path.name}.", at_cursor=False)


def _new_exploits(battle: Battle, units: Sequence[Profile]) -> list[Exploit]:
    wanted = {id_ for unit in units for id_ in unit.exploits} - library().exploits.keys()
    return [exploit for id_, exploit in battle.exploits.items() if id_ in wanted]


def _new_spells(battle: Battle, units: Sequence[Profile]) -> list[Spell]:
    wanted = {id_ for unit in units for id_ in unit.spells} - library().spells.keys()
    return [spell for id_, spell in battle.spells.items() if id_ in wanted]
