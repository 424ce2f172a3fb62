"""The factions, with their armies."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from warboard.campaign.editing import RemoveArmy, RemoveFaction
from warboard.render import ink
from warboard.timeline import Edit
from warboard.ui.campaign import army_forms, map_forms
from warboard.ui.campaign.emblem import emblem
from warboard.ui.campaign.forms import listing
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.widgets.common import ask, button, column, row

_KEY = Qt.ItemDataRole.UserRole


class FactionsPanel(QWidget):
    def __init__(self, page: CampaignPage) -> None:
        super().__init__()
        self.page = page
        self.tree = listing("Factions and armies")
        self.tree.itemClicked.connect(self._go_to)
        self.tree.itemActivated.connect(self._edit)
        add = page.table.button("add-faction", "Add a faction…")
        self.setLayout(
            column(
                self.tree,
                row(
                    add,
                    button("Edit…", self._edit, does="Change the chosen faction."),
                    button("Remove", self._remove, does="Take the chosen faction out of the war."),
                    gap=4,
                ),
            )
        )
        page.opened.connect(self._show)
        page.changed.connect(self._show)

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _show(self) -> None:
        if not (self.page.is_open and self.isVisible()):
            return
        campaign, chosen, scroll = self.page.shown, self._chosen(), self.tree.verticalScrollBar().value()
        self.tree.clear()
        for faction in campaign.factions.values():
            top = QTreeWidgetItem(
                self.tree, [faction.name, f"{self.page.canvas.view.holdings(faction.id)} hexes"]
            )
            top.setIcon(0, emblem(faction, None, 16))
            top.setFont(0, ink.font(14, bold=True))
            items = {f"factions {faction.id}": top}
            if faction.players:
                QTreeWidgetItem(top, ["The players’ own"]).setDisabled(True)
            others = [f for f in campaign.factions.values() if f is not faction]
            for relation, words in (("allied", "Allied with"), ("neutral", "Neutral to")):
                if names := [f.name for f in others if campaign.relation(faction.id, f.id) == relation]:
                    line = QTreeWidgetItem(top, [f"{words} {', '.join(names)}"])
                    line.setDisabled(True)
                    line.setFirstColumnSpanned(True)
            for army in campaign.armies.values():
                if army.faction == faction.id:
                    state = f"{army.men:,} in {army.hex}" if army.fate == "afield" else army.fate
                    items[f"armies {army.id}"] = QTreeWidgetItem(top, [army.name, state])
            for key, item in items.items():
                item.setData(0, _KEY, key)
                item.setTextAlignment(1, ink.RIGHT)
                if key == " ".join(chosen):
                    self.tree.setCurrentItem(item)
        self.tree.expandAll()
        self.tree.verticalScrollBar().setValue(scroll)

    def _chosen(self) -> tuple[str, str]:
        """Its table and id."""
        item = self.tree.currentItem()
        table, _, id_ = ((item and item.data(0, _KEY)) or "").partition(" ")
        return table, id_

    def _go_to(self) -> None:
        table, id_ = self._chosen()
        if table == "armies" and (army := self.page.shown.armies[id_]).fate == "afield":
            self.page.select(id_)
            self.page.canvas.ensure_visible(self.page.shown.grid.centre(army.hex))

    def _edit(self) -> None:
        page, (table, id_) = self.page, self._chosen()
        if page.locked or not table:
            page.say(page.locked or "Choose a faction or an army first.", at_cursor=False)
        elif table == "factions":
            map_forms.edit_faction(page, id_)
        elif (army := page.campaign.armies[id_]).fate == "afield":
            army_forms.edit_army(page, id_)
        elif ask(self, army.name, f"{army.name} has left the map.", "Bring it back", "Cancel") != "Cancel":
            home = page.campaign.factions[army.faction].home
            page.do(Edit("armies", id_, {"fate": "afield", "hex": home or army.hex}))

    def _remove(self) -> None:
        table, id_ = self._chosen()
        if table:
            self.page.do(RemoveFaction(id_) if table == "factions" else RemoveArmy(id_))
