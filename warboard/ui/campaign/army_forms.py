"""Forms for armies."""

from contextlib import suppress
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from warboard.campaign import rosters
from warboard.campaign.editing import AddArmy, Edit, KeepTypes
from warboard.campaign.game import Batch
from warboard.campaign.model import MAX_MEN, Army, Campaign, Roster
from warboard.campaign.orders import Split, detachment_name
from warboard.campaign.rolling import signed
from warboard.campaign.tables import ABILITY, read_hit_dice
from warboard.files.library import library
from warboard.model import UnitType
from warboard.render.glyphs import NAMES
from warboard.rules.armies import Names
from warboard.ui import theme
from warboard.ui.campaign.forms import Sheet, words
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.widgets import Form, spin, tick


class ArmySheet(Sheet):
    def __init__(self, parent: QWidget, campaign: Campaign, army: Army, title: str, ok: str = "OK") -> None:
        super().__init__(parent, title, army, ok)
        self._campaign, self._army = campaign, army
        self.text("name", "Name").selectAll()
        self.choice("faction", "Faction", [(f.name, f.id) for f in campaign.factions.values()])
        self.number("men", "Numbers").setGroupSeparatorShown(True)
        self.text("troops", "Mostly", "orcs")
        dice = self.text("hd", "Hit Dice", "1, 4+1, 1-1, 1/2, or “level 0” for men")
        self._thac0 = self.optional_number("thac0", "THAC0")
        self.number("ac", "Armour class")
        self._morale = self.optional_number("morale", "Morale")
        dice.textChanged.connect(self._show_derived)
        self._show_derived(army.hd)
        self.text("commander", "Commander")
        grades: list[tuple[str, object]] = [
            (f"{grade.capitalize()} ({signed(row.assault)})", grade) for grade, row in ABILITY.items()
        ]
        self.choice("grade", "Ability", grades)
        self._captive = tick(f"The commander is a prisoner of {army.captor}", True)
        if army.captor:
            self.add("", self._captive)
        glyph = self.choice("glyph", "Glyph", words(("", *NAMES), "From what they mostly are"))
        for index, name in enumerate(NAMES, 1):
            glyph.setItemIcon(index, theme.icon(name))
        self._listed = ", ".join(f"{heads} {campaign.types[id_].name}" for id_, heads in army.roster)
        self.roster = QLineEdit(self._listed, placeholderText="For the board, like 200 orcs, 6 ogres")
        self.roster.setCursorPosition(0)
        self.add("Roster", self.roster)
        self.text("notes", "Notes")
        self.check("hidden", "Hidden from the players")

    def read(self) -> tuple[dict[str, Any], KeepTypes]:
        values = self.values()
        if not values["name"]:
            raise ValueError("Give the army a name.")
        values["hd"] = str(read_hit_dice(values["hd"]))
        if not self._captive.isChecked():
            values["captor"] = ""
        if self.roster.text() == self._listed:
            return values, KeepTypes()
        values["roster"], keep = _read_roster(self._campaign, self.roster.text())
        listed = sum(heads for _, heads in values["roster"])
        # Numbers that were left alone follow a roster that fills them or is new.
        if listed and values["men"] == self._army.men and (listed > values["men"] or not self._army.id):
            values["men"] = min(MAX_MEN, listed)
        return values, keep

    def _show_derived(self, text: str) -> None:
        with suppress(ValueError):
            dice = read_hit_dice(text)
            self._thac0.setPlaceholderText(f"{dice.thac0}, from Hit Dice")
            self._morale.setPlaceholderText(f"{dice.morale}%, from Hit Dice")


def _read_roster(campaign: Campaign, text: str) -> tuple[Roster, KeepTypes]:
    shelf = library()
    names = Names(shelf.types | campaign.types)

    def find(name: str) -> UnitType:
        if (kind := names.find(name)) is None:
            raise ValueError(names.missing(name))
        return kind

    roster = tuple(part for part in rosters.read(text, find) if part[1] > 0)
    kinds = [names.types[id_] for id_, _ in roster]
    spells = tuple(shelf.spells[id_] for kind in kinds for id_ in kind.spells if id_ in shelf.spells)
    pictures = {
        kind.picture: shelf.pictures[kind.picture] for kind in kinds if kind.picture in shelf.pictures
    }
    return roster, KeepTypes(tuple(kinds), spells, pictures)


def edit_army(page: CampaignPage, id_: str) -> None:
    army = page.campaign.armies[id_]
    sheet = ArmySheet(page, page.campaign, army, "Army")

    def act() -> None:
        values, keep = sheet.read()
        if any(getattr(army, key) != value for key, value in values.items()):
            page.war.do(Batch(f"Edit {army.name}", (keep, Edit("armies", id_, values))))

    sheet.submit(act)


def muster_army(page: CampaignPage, hex_: str) -> bool:
    campaign = page.campaign
    if page.locked or not campaign.factions:
        page.say(page.locked or "Add a faction first: every army belongs to one.")
        return False
    holder = next((army.faction for army in campaign.armies_at(hex_)), campaign.hex(hex_).holder)
    sheet = ArmySheet(page, campaign, Army(name="New army", faction=holder, men=500), "New army", "Muster")

    def act() -> None:
        values, keep = sheet.read()
        page.war.do(Batch(f"Muster {values['name']}", (keep, AddArmy(Army(hex=hex_, **values)))))
        page.select(next(reversed(campaign.armies)))

    return sheet.submit(act)


def split_army(page: CampaignPage, id_: str, to: str = "") -> None:
    army = page.campaign.armies[id_]
    form = Form(page, "Split the army", "Split")
    men = spin(army.men // 2, 1, max(1, army.men - 1), f" of {army.men:,}")
    name = QLineEdit(detachment_name(page.campaign, army))
    form.add("How many go", men)
    form.add("Their name", name)
    men.selectAll()
    if form.run() and page.do(Split(id_, men.value(), name.text(), to)):
        page.select(next(reversed(page.campaign.armies)))
