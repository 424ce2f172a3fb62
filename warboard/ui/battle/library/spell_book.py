"""Every spell and breath, or every exploit, of the library and the battle, to edit or to add to."""

from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QTreeWidgetItem

from warboard.files.library import library
from warboard.model import Exploit, Spell
from warboard.rules.exploits import offers
from warboard.ui.battle.board import Board
from warboard.ui.battle.library import fields, keeping
from warboard.ui.battle.library.exploit_editor import edit_exploit, new_exploit
from warboard.ui.battle.library.spell_editor import describe, edit_spell, new_spell
from warboard.ui.widgets.common import Form, ask, button, row
from warboard.ui.widgets.keys import ENTER


class SpellBook(Form):
    def __init__(self, board: Board, shelf: Literal["spells", "exploits"] = "spells") -> None:
        super().__init__(board, "Spells and breaths" if shelf == "spells" else "Exploits", "Close")
        self.board, self._shelf = board, shelf
        self.cancel.hide()
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName(f"Search the {shelf}")
        self.rows = fields.table(shelf.capitalize(), {"Name": 250, "What it does": 520, "Kept in": 150})
        self.rows.setMinimumSize(950, 400)
        self._delete = button("Delete", self._remove, does="Remove the chosen one from your library.")
        self.add(
            "",
            row(
                self.search,
                button("New…", self._new, does="Write one of your own."),
                button("Edit…", self._edit, does="Change the chosen one."),
                self._delete,
            ),
        )
        self.add("", self.rows)
        self.search.textChanged.connect(lambda: self._list())
        self.rows.itemDoubleClicked.connect(self._edit)
        self.rows.currentItemChanged.connect(self._offer_delete)
        self._list()
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter opens the spell that was searched for, rather than closing the list."""
        if event.key() in ENTER:
            self._edit()
        else:
            super().keyPressEvent(event)

    @property
    def _known(self) -> dict[str, Spell | Exploit]:
        return {**getattr(library(), self._shelf), **getattr(self.board.battle, self._shelf)}

    @property
    def current(self) -> Spell | Exploit | None:
        item = self.rows.currentItem()
        return self._known.get(item.data(0, Qt.ItemDataRole.UserRole)) if item else None

    def _list(self, chosen: Spell | Exploit | None = None) -> None:
        """The selected units' own come first."""
        shelves, battle, words = library(), self.board.battle, self.search.text().casefold().split()
        theirs = {id_ for unit in self.board.selected for id_ in getattr(unit, self._shelf)}
        self.rows.clear()
        for one in sorted(self._known.values(), key=lambda one: (one.id not in theirs, one.name.casefold())):
            places = ["your library"] * shelves.is_own(self._shelf, one.id)
            places += ["this battle"] * (one.id in battle.tables[self._shelf])
            if isinstance(one, Spell):
                texts = [one.name, describe(one), ", ".join(places)]
            else:
                whose = f" ({one.of_class} {one.level})" * bool(one.of_class)
                texts = [one.name + whose, offers.describe(battle, one), ", ".join(places)]
            if all(word in " ".join(texts).casefold() for word in words):
                item = QTreeWidgetItem(self.rows, texts)
                item.setData(0, Qt.ItemDataRole.UserRole, one.id)
                if self.rows.topLevelItemCount() == 1 or (chosen and chosen.id == one.id):
                    self.rows.setCurrentItem(item)

    def _offer_delete(self) -> None:
        one = self.current
        self._delete.setEnabled(bool(one and library().is_own(self._shelf, one.id)))

    def _new(self) -> None:
        if made := (new_spell if self._shelf == "spells" else new_exploit)(self, self.board):
            self.search.clear()
            self._list(made)

    def _edit(self) -> None:
        if isinstance(one := self.current, Spell):
            self._list(edit_spell(self, self.board, one) or one)
        elif one:
            self._list(edit_exploit(self, self.board, one) or one)

    def _remove(self) -> None:
        if not (one := self.current):
            return
        users = [kind.name for kind in library().own.types.values() if one.id in getattr(kind, self._shelf)]
        loss = f" {', '.join(users[:3])}{' and others' * (len(users) > 3)} will be placed without it." * bool(
            users
        )
        if ask(self, "Your library", f"Delete “{one.name}”?{loss}", "Delete", "Cancel") == "Delete":
            keeping.change(self, lambda shelves: shelves.remove(self._shelf, one.id))
            self._list()


def show_spells(board: Board) -> None:
    SpellBook(board).run()


def show_exploits(board: Board) -> None:
    SpellBook(board, "exploits").run()
