"""Forms for armies and their assaults."""

from collections import Counter
from contextlib import suppress
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from warboard.campaign import marching
from warboard.campaign.assault import STALEMATE, Outcome
from warboard.campaign.chronicle import passages
from warboard.campaign.editing import AddArmy, Edit, KeepTypes
from warboard.campaign.game import Batch
from warboard.campaign.model import FORT_COVER, MAX_MEN, Army, Campaign, Roster
from warboard.campaign.orders import Split, detachment_name, roster_parts
from warboard.campaign.resolving import Call
from warboard.campaign.rolling import GAVE_WAY, signed
from warboard.campaign.tables import ABILITY, COVER_BONUS, FAILURES, read_hit_dice
from warboard.files.library import library
from warboard.render.glyphs import NAMES
from warboard.rules.armies import Names
from warboard.ui import theme
from warboard.ui.campaign.forms import Sheet, tick, words
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.widgets import Form, choice, label, spin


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
    names, roster = Names(shelf.types | campaign.types), Counter[str]()
    for heads, in_units, name in roster_parts(text):
        if (kind := names.find(name)) is None:
            raise ValueError(names.missing(name))
        roster[kind.id] += kind.count if heads is None else heads * (kind.count if in_units else 1)
    kinds = [names.types[id_] for id_ in +roster]
    spells = tuple(shelf.spells[id_] for kind in kinds for id_ in kind.spells if id_ in shelf.spells)
    pictures = {
        kind.picture: shelf.pictures[kind.picture] for kind in kinds if kind.picture in shelf.pictures
    }
    return tuple((+roster).items()), KeepTypes(tuple(kinds), spells, pictures)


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


def edit_modifiers(page: CampaignPage, id_: str) -> None:
    target = page.campaign.targets[id_]
    sheet = Sheet(page, "The GM’s modifiers", target)
    fort = FORT_COVER[page.campaign.hex(target.hex).fort]
    covers: list[tuple[str, object]] = [
        (f"{c}%: −{bonus} AC" if c else "None", c) for c, bonus in COVER_BONUS.items()
    ]
    sheet.choice("cover", "Cover", [(f"The fort’s: {fort}%" if fort else "The hex’s: none", None), *covers])
    sheet.number("assault_bonus", "Attacker’s assault rolls")
    sheet.number("attacker_morale", "Attacker’s morale rolls", "%")
    sheet.number("defender_bonus", "Defender’s assault rolls")
    sheet.number("defender_morale", "Defender’s morale rolls", "%")
    sheet.add("", label("Plus helps an assault roll, and hurts a morale roll.", "dim"))
    sheet.check("pursues", "The defender pursues an attacker that flees")
    sheet.submit(lambda: page.war.do(Edit("targets", id_, sheet.values())))


class Outcomes(QComboBox):
    """Every way that an assault can end."""

    def __init__(self, chosen: Outcome) -> None:
        super().__init__()
        self._all = [Outcome("defender", way) for way in FAILURES] + [
            Outcome("attacker", way) for way in FAILURES
        ]
        for loser, way, _ in self._all:
            self.addItem(f"{'Taken' if loser == 'defender' else 'Repulsed'}: the {loser} {GAVE_WAY[way]}")
        self._all.append(STALEMATE)
        self.addItem("Stalemate")
        self.setCurrentIndex(self._all.index(chosen._replace(captured=False)))

    def outcome(self, captured: bool = False) -> Outcome:
        outcome = self._all[self.currentIndex()]
        return outcome._replace(captured=captured and outcome != STALEMATE)


def _ask_outcome(form: Form, chosen: Outcome) -> Outcome | None:
    outcomes, captured = Outcomes(chosen), QCheckBox("The loser’s commander is captured")
    form.add("Result", outcomes)
    form.add("", captured)
    return outcomes.outcome(captured.isChecked()) if form.run() else None


def call_assault(page: CampaignPage, id_: str, suggested: Outcome | None = None) -> None:
    campaign = page.campaign
    army, target = campaign.armies[id_], campaign.targets[id_]
    outcome: Outcome | None = suggested or Outcome("defender")
    if outcome and marching.defenders(campaign, army.faction, target.hex):
        form = Form(page, "Call the result", "Call it")
        form.add("", label(f"{army.name} against {campaign.hex(target.hex).place}", "heading", wrap=True))
        outcome = _ask_outcome(form, outcome)
    if outcome:
        page.do(Call(id_, outcome))


def overrule_assault(page: CampaignPage) -> None:
    entry, campaign = page.history.undoable, page.campaign
    fought = {p.lines[0].army: p.lines[0].hex for p in passages([entry] if entry else []) if p.rolled}
    form = Form(page, "Overrule a result", "Overrule")
    which = choice(
        (f"{campaign.armies[id_].name} against {campaign.hex(hex_).place}", id_)
        for id_, hex_ in fought.items()
    )
    form.add("Assault", which)
    if outcome := _ask_outcome(form, Outcome("defender")):
        page.overrule(which.currentData(), outcome)
