"""Forms for armies."""

from contextlib import suppress
from typing import Any

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from warboard.campaign import rosters
from warboard.campaign.editing import AddArmy, KeepTypes
from warboard.campaign.model import MAX_MEN, TYPED_AC, Army, Campaign, Roster
from warboard.campaign.orders import Split, detachment_name
from warboard.campaign.tables import ABILITY, descending, other_scale, read_hit_dice
from warboard.files.library import library
from warboard.files.party import stored_armies
from warboard.rules.words import signed
from warboard.timeline import Batch, Edit
from warboard.ui.battle.party.form import add_party_button
from warboard.ui.campaign.forms import CheckedForm, ThingForm, words
from warboard.ui.campaign.number_box import NumberBox
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import Elided, set_role, tick, tip
from warboard.views.emblems import NAMES

# What a roster can fill in.
_FOLLOWING = {"men": "Numbers", "troops": "Mostly", "hd": "Hit Dice", "ac": "AC", "glyph": "Glyph"}


class ArmyForm(ThingForm):
    def __init__(self, parent: QWidget, campaign: Campaign, army: Army, title: str, ok: str = "OK") -> None:
        super().__init__(parent, title, army, ok)
        self._campaign, self._army = campaign, army
        self.text("name", "Name").selectAll()
        self.choice("faction", "Faction", [(f.name, f.id) for f in campaign.factions.values()])
        self._listed = ", ".join(f"{heads} {campaign.types[id_].name}" for id_, heads in army.roster)
        self.roster = QLineEdit(self._listed, placeholderText="200 orcs, 6 ogres, my party")
        self.roster.setCursorPosition(0)
        self.add("Roster", self.roster)
        self.reading = Elided(role="dim")
        self.fields.addRow("", self.reading)
        self.number("men", "Numbers").setGroupSeparatorShown(True)
        self.text("troops", "Mostly", "orcs")
        dice = self.text("hd", "Hit Dice", "1, 4+1, 1-1, 1/2, or “level 0” for men")
        self._thac0 = self.optional_number("thac0", "THAC0")
        ac, self.armour = self.number("ac", "Armour class"), Elided(role="dim")
        ac.low, ac.high = TYPED_AC
        self.fields.addRow("", self.armour)
        ac.valueChanged.connect(self._show_armour)
        self._show_armour(army.ac)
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
        self.text("notes", "Notes")
        self.check("hidden", "Hidden from the players")
        add_party_button(self, then=self._follow_roster)
        self.setMinimumWidth(500)
        self._filled = {key: getattr(army, key) for key in _FOLLOWING}
        self.roster.textChanged.connect(self._follow_roster)
        self._follow_roster()

    def read(self) -> tuple[dict[str, Any], KeepTypes]:
        values = self.values()
        if not values["name"]:
            raise ValueError("Give the army a name.")
        values["hd"] = str(read_hit_dice(values["hd"]))
        values["ac"] = descending(values["ac"])
        if not self._captive.isChecked():
            values["captor"] = ""
        if self.roster.text() == self._listed:
            return values, KeepTypes()
        values["roster"], keep = _read_roster(self._campaign, self.roster.text())
        return values, keep

    def _follow_roster(self) -> None:
        """Fill in what the roster implies, in each field that the GM has left alone."""
        army, text = self._army, self.roster.text()
        try:
            roster, keep = (
                (army.roster, KeepTypes()) if text == self._listed else _read_roster(self._campaign, text)
            )
        except ValueError as problem:
            self._say(str(problem), "bad")
            return
        own = {key for key, filled in self._filled.items() if self._readers[key]() != filled}
        wanted = {key: getattr(army, key) for key in _FOLLOWING}
        listed, was_listed = (sum(heads for _, heads in each) for each in (roster, army.roster))
        if "men" in own:
            wanted["men"] = self._readers["men"]()
        elif (
            listed and roster != army.roster and (listed > army.men or was_listed == army.men or not army.id)
        ):
            wanted["men"] = min(MAX_MEN, listed)
        bulk = rosters.bulk(roster, wanted["men"])
        if bulk and roster != army.roster and bulk != rosters.bulk(army.roster, army.men):
            wanted |= rosters.figures(next(kind for kind in keep.types if kind.id == bulk))
        for key in wanted.keys() - own:
            self._filled[key] = wanted[key]
            _put(self.inputs[key], wanted[key])
        if moved := [
            name for key, name in _FOLLOWING.items() if key not in own and wanted[key] != getattr(army, key)
        ]:
            self._say(f"This has set {', '.join(moved)}. Type over any.", "highlight")
        else:
            self._say(f"{listed:,} listed." if listed else "Optional. It fills in the figures below.", "dim")

    def _say(self, text: str, role: str) -> None:
        self.reading.setText(text)
        self.reading.setToolTip(tip(text))
        set_role(self.reading, role)

    def _show_armour(self, ac: int) -> None:
        if converted := descending(ac) != ac:
            self.armour.setText(f"5e’s {ac} will be kept as AC {descending(ac)}: here lower is better.")
        else:
            self.armour.setText(f"Lower is better: this is 5e’s {other_scale(ac)}. Or type a 5e AC above 10.")
        set_role(self.armour, "highlight" if converted else "dim")

    def _show_derived(self, text: str) -> None:
        with suppress(ValueError):
            dice = read_hit_dice(text)
            self._thac0.setPlaceholderText(f"{dice.thac0}, from Hit Dice")
            self._morale.setPlaceholderText(f"{dice.morale}%, from Hit Dice")


def _put(field: QWidget, value: Any) -> None:
    if isinstance(field, QComboBox):
        field.setCurrentIndex(max(0, field.findData(value)))
    elif isinstance(field, NumberBox):
        field.setValue(value)
    elif isinstance(field, QLineEdit):
        field.setText(value)


def _read_roster(campaign: Campaign, text: str) -> tuple[Roster, KeepTypes]:
    shelf = library()
    roster, used = rosters.ordered(text, shelf.types | campaign.types, stored_armies())
    kinds = used.values()
    spells = tuple(shelf.spells[id_] for kind in kinds for id_ in kind.spells if id_ in shelf.spells)
    pictures = {
        kind.picture: shelf.pictures[kind.picture] for kind in kinds if kind.picture in shelf.pictures
    }
    return roster, KeepTypes(tuple(kinds), spells, pictures)


def edit_army(page: CampaignPage, id_: str) -> None:
    army = page.campaign.armies[id_]
    sheet = ArmyForm(page, page.campaign, army, "Army")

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
    sheet = ArmyForm(page, campaign, Army(name="New army", faction=holder, men=500), "New army", "Muster")

    def act() -> None:
        values, keep = sheet.read()
        page.war.do(Batch(f"Muster {values['name']}", (keep, AddArmy(Army(hex=hex_, **values)))))
        page.select(next(reversed(campaign.armies)))

    return sheet.submit(act)


def split_army(page: CampaignPage, id_: str, to: str = "") -> None:
    army = page.campaign.armies[id_]
    form = CheckedForm(page, "Split the army", "Split")
    men = NumberBox(army.men // 2, 1, max(1, army.men - 1), f" of {army.men:,}")
    name = QLineEdit(detachment_name(page.campaign, army))
    form.add("How many go", men)
    form.add("Their name", name)
    men.selectAll()
    if form.submit() and page.do(Split(id_, men.value(), name.text(), to)):
        page.select(next(reversed(page.campaign.armies)))
