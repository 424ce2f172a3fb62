"""The preview of an import: what was read, what was assumed, and what was skipped and why."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QTreeWidgetItem, QWidget

from warboard.files import BadFile
from warboard.files.library import library
from warboard.importers.creatures import units
from warboard.importers.creatures.creature import ImportedType
from warboard.importers.creatures.tables import LABELS, HeadedTable
from warboard.library.ratings import RATINGS, rank_text
from warboard.ui.battle.library import fields
from warboard.ui.battle.library.listing import details
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import Form, button, choice, column, label, row
from warboard.ui.widgets.progress import in_background

_PAUSE = 350  # ms after the last key, before the text is read again
_MOST_COLUMNS = 150  # offered for matching


class ImportPreview(Form):
    """With `text`, that is shown too, and can be put right in place."""

    def __init__(self, parent: QWidget, sources: list[units.Source], text: str | None, placing: bool) -> None:
        super().__init__(parent, "Import units", "Add")
        self.sources, self.found, self.place = sources, units.Preview(), False
        self._problem = ""
        self.text = QPlainTextEdit(
            text or "", placeholderText="Paste stat blocks, or rows from a sheet, here."
        )
        self.text.setAccessibleName("Pasted text")
        self.text.setVisible(text is not None)
        self.matches = fields.table("Columns", {"Column": 105, "For example": 95, "Holds": 140})
        figures = dict.fromkeys((*RATINGS.values(), "Move"), 44)
        self.rows = fields.table("Preview", {"Name": 180, "": 62, **figures, "Assumed, or why skipped": 120})
        self.summary = label(role="heading", wrap=True)
        self._all = button(
            "Tick all or none", self._tick_all, does="Take every unit that was found, or none of them."
        )
        self._all.setFixedWidth(self._all.sizeHint().width())
        self.more = QPlainTextEdit(readOnly=True)
        self.more.setMaximumHeight(130)
        self.more.setAccessibleName("Details")
        self._left = QWidget(maximumWidth=370, minimumWidth=370)
        self._left.setLayout(column(self.text, self.matches))
        self.rows.setMinimumSize(760, 330)
        self.add("", row(self._left, column(row(self.summary, self._all), self.rows, self.more), gap=12))
        self._placer = button(
            "Add and place",
            self._add_and_place,
            does="Add the ticked units to your library, and put them on the map.",
        )
        self._placing = placing
        self.buttons.addButton(self._placer, self.buttons.ButtonRole.ActionRole)
        pause = QTimer(self, singleShot=True, interval=_PAUSE)
        pause.timeout.connect(self._read_text)
        self._pause = pause
        self.text.textChanged.connect(pause.start)
        self.rows.currentItemChanged.connect(self._show_more)
        self.rows.itemChanged.connect(self._count)
        if text is None:
            self._offer_matches()
        else:
            self._read_text()
        if self.found.entries:  # so that Enter adds them
            self.rows.setFocus()

    @property
    def chosen(self) -> list[ImportedType]:
        first = len(self.found.skipped)
        items = (self.rows.topLevelItem(first + index) for index in range(len(self.found.entries)))
        ticks = (item is not None and item.checkState(0) == Qt.CheckState.Checked for item in items)
        return [entry for entry, ticked in zip(self.found.entries, ticks, strict=True) if ticked]

    def accept(self) -> None:
        if self._pause.isActive():  # what was just typed has not been previewed yet
            self._read_text()
        else:
            super().accept()

    def _add_and_place(self) -> None:
        self.place = not self._pause.isActive()
        self.accept()

    def _read_text(self) -> None:
        self._pause.stop()
        self.sources, self._problem = [], ""
        try:
            self.sources = [units.open_text(self.text.toPlainText())]
        except BadFile as bad:
            self._problem = str(bad) if self.text.toPlainText().strip() else "Paste something to import."
        self._offer_matches()

    def _offer_matches(self) -> None:
        tables = [table for source in self.sources for table in source.tables]
        self.matches.clear()
        self._boxes: list[tuple[HeadedTable, int, QComboBox]] = []
        options = [("Not used", ""), *((text, key) for key, text in LABELS.items())]
        for table in tables:
            for index, heading in enumerate(table.header[:_MOST_COLUMNS]):
                example = next(
                    (cells[index] for _, cells in table.rows[:20] if "".join(cells[index : index + 1])), ""
                )
                if (heading or example) and len(self._boxes) < _MOST_COLUMNS:
                    name = f"{table.sheet}: {heading}" if len(tables) > 1 and table.sheet else heading
                    box = choice(options)
                    box.setAccessibleName(f"Column {heading}")
                    box.setStyleSheet("combobox-popup: 0")
                    box.setMaxVisibleItems(20)
                    box.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
                    box.activated.connect(partial(self._match, table, index, box))
                    self.matches.setItemWidget(QTreeWidgetItem(self.matches, [name, example[:60]]), 2, box)
                    self._boxes.append((table, index, box))
        self.matches.setVisible(bool(tables))
        self._left.setVisible(bool(tables) or not self.text.isHidden())
        self._preview()

    def _match(self, table: HeadedTable, index: int, box: QComboBox, _: int) -> None:
        table.match(index, box.currentData())
        self._preview()

    def _preview(self) -> None:
        for table, index, box in self._boxes:
            box.setCurrentIndex(box.findData(next((k for k, at in table.columns.items() if at == index), "")))
        shown = self if self.isVisible() else self.parentWidget() or self
        self.found = found = in_background(shown, "Rating…", partial(units.preview, self.sources, library()))
        items = []
        for one in found.skipped:
            items.append(item := QTreeWidgetItem([f"{one.name or one.where} is skipped: {one.reason}"]))
            item.setForeground(0, QColor(theme.current.bad))
        for entry in found.entries:
            kind = entry.type
            name = f"{kind.name} × {len(entry.units)}" if len(entry.units) > 1 else kind.name
            figures = [f"{getattr(kind, key):g}" for key in (*RATINGS, "move")]
            notes = [entry.shelving, *entry.assumed] if entry.replaces else [*entry.assumed, entry.shelving]
            items.append(item := QTreeWidgetItem([name, rank_text(kind), *figures, " ".join(notes).strip()]))
            item.setCheckState(0, Qt.CheckState.Checked)
            item.setForeground(9, QColor(theme.current.highlight if entry.replaces else theme.current.dim))
        self.rows.clear()
        self.rows.addTopLevelItems(items)
        for item in items[: len(found.skipped)]:
            item.setFirstColumnSpanned(True)
        if items:
            self.rows.setCurrentItem(items[0])
        armies = units.armies_of(found.entries)
        counts = [f"{len(found.entries):,} read", f"{len(found.skipped):,} skipped"]
        replacing = sum(entry.replaces for entry in found.entries)
        counts += [f"{replacing:,} replacing your own"] * bool(replacing)
        counts += [f"{len(armies)} {'army' if len(armies) == 1 else 'armies'}"] * bool(armies)
        advice = ". Say what each column holds." if self._boxes and not found.entries else ""
        self.summary.setText(self._problem or ", ".join(counts) + advice)
        self._show_more()
        self._count()

    def _tick_all(self) -> None:
        state = Qt.CheckState.Unchecked if self.chosen else Qt.CheckState.Checked
        with QSignalBlocker(self.rows):
            for index in range(len(self.found.skipped), self.rows.topLevelItemCount()):
                if item := self.rows.topLevelItem(index):
                    item.setCheckState(0, state)
        self._count()

    def _count(self) -> None:
        chosen = self.chosen
        self.ok.setText(f"Add {len(chosen):,} to my library")
        self.ok.setEnabled(bool(chosen))
        self._all.setVisible(len(self.found.entries) > 5)
        self._placer.setVisible(self._placing and any(entry.units for entry in chosen))

    def _show_more(self) -> None:
        item, skipped = self.rows.currentItem(), self.found.skipped
        index = self.rows.indexOfTopLevelItem(item) if item else -1
        if 0 <= index < len(skipped):
            one = skipped[index]
            self.more.setPlainText(f"{one.name or 'A creature'} ({one.where}) is skipped: {one.reason}.")
        elif 0 <= index - len(skipped) < len(self.found.entries):
            entry = self.found.entries[index - len(skipped)]
            read = details(entry.type).replace("\n", " · ")
            army = [f"{len(entry.units):,} in the army “{entry.army}”."] * bool(entry.units)
            notes = (f"• {note}" for note in (*entry.assumed, *army, entry.shelving) if note)
            self.more.setPlainText("\n".join((f"{read} ({entry.where})", *notes)))
        else:
            self.more.clear()
