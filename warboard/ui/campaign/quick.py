"""Quick battle: a terrain and two typed armies, deployed."""

from typing import get_args

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit

from warboard.campaign.deploy import Array, deployed
from warboard.campaign.field import Site
from warboard.campaign.model import Fort, Land, Settlement
from warboard.dice import new_seed
from warboard.files.library import library
from warboard.files.party import party, remembered, stored_armies
from warboard.files.stock import stock
from warboard.library.armies import Recruit, parse_army, summary
from warboard.model import Battle, Side, slug
from warboard.model.battle import SIDE_COLOURS
from warboard.render.battle.board import thumbnail
from warboard.ui.battle.party.form import add_party_button
from warboard.ui.campaign.forms import words
from warboard.ui.shell.window import Window
from warboard.ui.widgets.common import Elided, Form, button, choice, row, set_role, tip
from warboard.views import look

_PREVIEW = QSize(560, 300)
_MOST_PREVIEWED = 300  # units; past that, redrawing the field would stall the typing


class _ArmyFields:
    """One army's name and typed list, and what the list comes to."""

    def __init__(self, form: "QuickBattle", title: str, name: str, example: str) -> None:
        self.name, self.typed = QLineEdit(name), QLineEdit(placeholderText=example)
        self.name.setMaximumWidth(130)
        self.name.setAccessibleName(f"The {title.lower()}’ name")
        self.typed.setAccessibleName(title)
        self.reading = Elided(role="dim")
        self.recruits: list[Recruit] = []
        self.problem = ""
        self._default = name
        form.add(title, row(self.typed, self.name))
        form.fields.addRow("", self.reading)

    def read(self) -> None:
        self.recruits, problems = parse_army(self.typed.text(), library().types, stored_armies())
        self.problem = " ".join(problems)
        self.reading.setText(self.problem or summary(self.recruits) or "Type who they are.")
        self.reading.setToolTip(tip(self.reading.text()))
        set_role(self.reading, "bad" if problems else "dim")

    def array(self, index: int) -> Array:
        name = self.name.text().strip() or self._default
        players = any("pc" in kind.tags for kind, _ in self.recruits)
        colour = SIDE_COLOURS[1 - index]
        side = Side(
            id=slug(name), name=name, colour=colour, shape="square" if index else "round", players=players
        )
        return Array(side, self.recruits)


class QuickBattle(Form):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Quick battle", "Deploy")
        self._seed = new_seed()
        self.battle: Battle | None = None
        self.armies = (
            _ArmyFields(self, "Attackers", "Horde", "200 orcs, 6 ogres"),
            _ArmyFields(self, "Defenders", "Crown", "80 spears, 40 bows, my party"),
        )
        self.terrain = choice(words(tuple(land for land in get_args(Land) if land != "water")))
        self.fort = choice(words(get_args(Fort), "No fort"))
        self.settlement = choice(words(get_args(Settlement), "No houses"))
        self.river = QCheckBox("River")
        self.add(
            "Ground",
            row(
                self.terrain,
                self.fort,
                self.settlement,
                self.river,
                button(
                    "Another field", self._reshuffle, does="Draw a different battlefield of the same kind."
                ),
            ),
        )
        self.preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.preview.setMinimumSize(_PREVIEW)
        self.add("", self.preview)
        add_party_button(self, then=self._update)
        self.setTabOrder(self.armies[0].typed, self.armies[1].typed)
        self._settled = QTimer(self, singleShot=True, interval=150)
        self._settled.timeout.connect(self._update)
        for army in self.armies:
            army.typed.textChanged.connect(lambda: self._settled.start())
        for name, box in (("Terrain", self.terrain), ("Fort", self.fort), ("Settlement", self.settlement)):
            box.setAccessibleName(name)
            box.currentIndexChanged.connect(self._update)
        self.river.toggled.connect(self._update)
        self.armies[0].typed.setFocus()
        self._settled.start()

    def accept(self) -> None:
        for army in self.armies:
            army.read()
        if lacking := next((army for army in self.armies if army.problem or not army.recruits), None):
            lacking.typed.setFocus()
            return
        self.battle = self._deploy(*(army.array(index) for index, army in enumerate(self.armies)))
        super().accept()

    def _deploy(self, attacker: Array, defender: Array) -> Battle:
        if attacker.side.id == defender.side.id:
            defender.side.id += "-2"
        terrain, fort, settlement = (box.currentData() for box in (self.terrain, self.fort, self.settlement))
        site = Site(terrain, fort, settlement, self.river.isChecked())
        name = f"{attacker.side.name} against {defender.side.name}"
        return deployed(name, site, attacker, defender, stock(), self._seed)

    def _reshuffle(self) -> None:
        self._seed = new_seed()
        self._update()

    def _update(self) -> None:
        for army in self.armies:
            army.read()
        attacker, defender = (army.array(index) for index, army in enumerate(self.armies))
        if len(attacker.recruits) + len(defender.recruits) > _MOST_PREVIEWED:
            self.preview.setText("Too many to show here; they will all be deployed.")
        else:
            view = look(self._deploy(attacker, defender))
            width, height = view.land.size
            size = QSize(round(width), round(height)).scaled(_PREVIEW, Qt.AspectRatioMode.KeepAspectRatio)
            self.preview.setPixmap(QPixmap.fromImage(thumbnail(view, size, self.devicePixelRatioF())))


def quick_battle(window: Window) -> None:
    form = QuickBattle(window)
    if form.run() and form.battle:
        heroes = party(library())
        for unit in form.battle.units.values():
            for field, value in remembered(heroes, unit).items():
                form.battle.assign(unit, field, value)
        window.show_unsaved(form.battle)
