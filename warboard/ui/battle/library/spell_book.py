"""Every spell and breath of the library and the battle, to edit or to add to."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QTreeWidgetItem

from warboard.files.library import library
from warboard.model import Spell
from warboard.ui.battle.board import Board
from warboard.ui.battle.library import fields, keeping
from warboard.ui.battle.library.spell_editor import describe, edit_spell, new_spell
from warboard.ui.widgets.common import Form, ask, button, row
from warboard.ui.widgets.keys import ENTER


class SpellBook(Form):
    def __init__(self, board: Board) -> None:
        super().__init__(board, "Spells and breaths", "Close")
        self.board = board
        self.cancel.hide()
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the spells")
        self.rows = fields.table("Spells", {"Name": 270, "What it does": 310, "Kept in": 150})
        self.rows.setMinimumSize(760, 400)
        self._delete = button("Delete", self._remove)
        self.add("", row(self.search, button("New…", self._new), button("Edit…", self._edit), self._delete))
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
    def current(self) -> Spell | None:
        item = self.rows.currentItem()
        spells = library().spells | self.board.battle.spells
        return spells.get(item.data(0, Qt.ItemDataRole.UserRole)) if item else None

    def _list(self, chosen: Spell | None = None) -> None:
        shelves, battle, words = library(), self.board.battle, self.search.text().casefold().split()
        self.rows.clear()
        for spell in sorted((shelves.spells | battle.spells).values(), key=lambda one: one.name.casefold()):
            places = ["your library"] * shelves.is_own("spells", spell.id) + ["this battle"] * (
                spell.id in battle.spells
            )
            texts = [spell.name, describe(spell), ", ".join(places)]
            if all(word in " ".join(texts).casefold() for word in words):
                item = QTreeWidgetItem(self.rows, texts)
                item.setData(0, Qt.ItemDataRole.UserRole, spell.id)
                if self.rows.topLevelItemCount() == 1 or (chosen and chosen.id == spell.id):
                    self.rows.setCurrentItem(item)

    def _offer_delete(self) -> None:
        spell = self.current
        self._delete.setEnabled(bool(spell and library().is_own("spells", spell.id)))

    def _new(self) -> None:
        if spell := new_spell(self, self.board):
            self.search.clear()
            self._list(spell)

    def _edit(self) -> None:
        if spell := self.current:
            self._list(edit_spell(self, self.board, spell) or spell)

    def _remove(self) -> None:
        if not (spell := self.current):
            return
        users = [kind.name for kind in library().own.types.values() if spell.id in kind.spells]
        loss = f" {', '.join(users[:3])}{' and others' * (len(users) > 3)} will be placed without it." * bool(
            users
        )
        if ask(self, "Your library", f"Delete “{spell.name}”?{loss}", "Delete", "Cancel") == "Delete":
            keeping.change(self, lambda shelves: shelves.remove("spells", spell.id))
            self._list()


def show_spells(board: Board) -> None:
    SpellBook(board).run()
