"""The war-zone DC, itemised as it is edited, and the player characters' rolls against it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QIntValidator
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QGridLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QTreeWidgetItem,
    QWidget,
)

from warboard.campaign import zone
from warboard.campaign.rolling import signed
from warboard.campaign.zone import Hero, Host, Leader, WarZone
from warboard.document import settings
from warboard.render import ink
from warboard.ui.campaign.forms import listing, tick
from warboard.ui.widgets import button, choice, clear, column, label, row, spin, tip

_KINDS = ("terrain", "weather", "resources")
_HINTS = {
    "terrain": "Its worth to the defender: high ground 1 to 3, barriers 2, mighty walls 10, a river 1.",
    "weather": "As it moves the DC. Weather that hinders both sides is 0.",
    "resources": "As they move the DC: a point or two for monsters, magic, supplies or better steel.",
}
# Given the DC's lines and the characters, it rolls and logs, and returns a sentence for each, or None.
Roll = Callable[[WarZone, tuple[Hero, ...]], list[str] | None]


def _figure(name: str, value: int, low: int, high: int, changed: Callable[[], object]) -> QSpinBox:
    made = spin(value, low, high)
    made.setAccessibleName(name)
    made.valueChanged.connect(lambda: changed())
    return made


def _cross(remove: Callable[[], object]) -> QPushButton:
    made = button("×", remove)
    made.setAccessibleName("Remove")
    made.setStyleSheet("padding: 2px 7px;")
    return made


class _LeaderRow:
    def __init__(
        self, grid: QGridLayout, title: str, leader: Leader | None, changed: Callable[[], object]
    ) -> None:
        given, at = leader or Leader(military=True), grid.rowCount()
        self.present = tick(title, leader is not None)
        self.name = QLineEdit(given.name, placeholderText="Name")
        self.name.setAccessibleName(f"{title}’s name")
        self.name.setCursorPosition(0)
        self.name.setMinimumWidth(90)
        spans = (("Intelligence", -5, 15), ("Wisdom", -5, 15), ("Charisma", -5, 15), ("Level", 0, 40))
        self.figures = [
            _figure(f"{title}’s {name}", value, low, high, self._edited)
            for (name, low, high), value in zip(spans, given[1:5], strict=True)
        ]
        self.military = tick("", given.military)
        self.military.setAccessibleName(f"{title} has a military background")
        for place, field in enumerate((self.present, self.name, *self.figures, self.military)):
            grid.addWidget(field, at, place)
        self._changed = changed
        self.present.toggled.connect(lambda: changed())
        self.military.toggled.connect(lambda: self._edited())
        self.name.textEdited.connect(lambda: self._edited())

    def _edited(self) -> None:
        self.present.setChecked(True)
        self._changed()

    def read(self) -> Leader | None:
        intelligence, wisdom, charisma, level = (figure.value() for figure in self.figures)
        leader = Leader(
            self.name.text().strip(), intelligence, wisdom, charisma, level, self.military.isChecked()
        )
        return leader if self.present.isChecked() else None


class _HostRows:
    def __init__(self, grid: QGridLayout, title: str, host: Host, changed: Callable[[], object]) -> None:
        self.heads = _figure(f"{title}: heads", host.heads, 1, 10**9, changed)
        self.heads.setSuffix(" heads")
        at = grid.rowCount()
        grid.setRowMinimumHeight(at, 34)
        grid.addWidget(label(title, "heading"), at, 0, Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(self.heads, at, 1, Qt.AlignmentFlag.AlignBottom)
        for place, name in enumerate(("Int", "Wis", "Cha", "Level", "Soldier"), 2):
            heading = label(name, "dim")
            heading.setToolTip(
                tip({"Soldier": "A military background", "Level": ""}.get(name, "The modifier"))
            )
            grid.addWidget(heading, at, place, Qt.AlignmentFlag.AlignBottom)
        self.general = _LeaderRow(grid, "General", host.general, changed)
        self.general.figures[2].setEnabled(False)  # Charisma does nothing for a plan
        self.officer = _LeaderRow(grid, "Officer", host.officer, changed)
        self.diverges = tick("The officer disobeys, which lifts the general’s cap", host.diverges)
        self.diverges.toggled.connect(lambda: changed())
        grid.addWidget(self.diverges, grid.rowCount(), 1, 1, 6)

    def read(self) -> Host:
        return Host(self.heads.value(), self.general.read(), self.officer.read(), self.diverges.isChecked())


class _Row(QWidget):
    """A name and a figure that can be struck out."""

    def __init__(
        self, name: str, value: int, example: str, changed: Callable[[], object], rows: list[Any]
    ) -> None:
        super().__init__()
        self.name = QLineEdit(name, placeholderText=example)
        self.name.setAccessibleName(example)
        self.name.textChanged.connect(lambda: changed())
        self.value = _figure(f"{example}: its figure", value, -99, 99, changed)
        self.cross = _cross(self._remove)
        self._changed, self._rows = changed, rows
        rows.append(self)

    def _remove(self) -> None:
        self._rows.remove(self)
        self.hide()
        self.deleteLater()
        self._changed()


class _LineRow(_Row):
    def __init__(
        self, kind: str, name: str, value: int, changed: Callable[[], object], rows: list[Any]
    ) -> None:
        super().__init__(name, value, "What it is", changed, rows)
        self.kind, title = kind, label(kind.capitalize())
        title.setFixedWidth(82)
        self.setToolTip(tip(_HINTS[kind]))
        self.setLayout(row(title, self.name, self.value, self.cross))


class _HeroRow(_Row):
    def __init__(self, hero: Hero, changed: Callable[[], object], rows: list[Any]) -> None:
        super().__init__(hero.name, hero.bonus, "Name", changed, rows)
        self.value.setToolTip(tip("The bonus to their roll, their own powers included"))
        self.chance, self.verdict = label(role="highlight"), label()
        self.chance.setFixedWidth(38)
        self.verdict.hide()
        self.face = QLineEdit(placeholderText="d20")
        self.face.setMaximumWidth(42)
        self.face.setAccessibleName("A real d20")
        self.face.setToolTip(tip("Type a real die here, or leave it for the board to roll"))
        self.face.setValidator(QIntValidator(1, 20, self))
        self.setLayout(
            column(row(self.name, self.value, self.chance, self.face, self.cross, gap=4), self.verdict, gap=1)
        )

    def read(self) -> Hero:
        face = self.face.locale().toInt(self.face.text())[0] if self.face.text() else None
        return Hero(self.name.text().strip() or "A hero", self.value.value(), face)


class ZonePanel(QDialog):
    """`fill` gives what is known for each of `sides`, the one that the characters are on."""

    def __init__(
        self,
        parent: QWidget,
        sides: list[tuple[str, Any]],
        fill: Callable[[Any], tuple[WarZone, tuple[Hero, ...]]],
        roll: Roll,
        earlier: WarZone | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("War-zone DC")
        self._fill, self._roll = fill, roll
        self.passed: list[bool] = []  # of the latest rolls
        self.lines: list[_LineRow] = []
        self.heroes: list[_HeroRow] = []
        self.side = choice(sides)
        self.side.setAccessibleName("The characters’ side")
        self.side.activated.connect(lambda: self._load(None))
        self.base = _figure("Base DC", _remembered("zone-base", 15), -20, 99, self._update)
        self.defender = choice((("The enemy defends", False), ("We defend", True)))
        self.defender.setAccessibleName("Whom the terrain helps")
        self.defender.activated.connect(self._update)
        self._hosts, self._lines, self._party = column(), column(gap=3), column(gap=3)
        adders = [button(f"+ {kind.capitalize()}", partial(self._add_line, kind, "", 1)) for kind in _KINDS]
        top = row(label("Base DC"), self.base, label("   The characters are with"), self.side, None)
        left = column(top, self._hosts, row(self.defender, None, *adders), _scrolled(self._lines), gap=8)

        self.dc = label(role="highlight")
        self.dc.setFont(ink.font(30, bold=True, serif=True))
        self.items = listing("The DC, line by line", wide=1)
        party = row(
            label("Player characters", "heading"), None, button("+ Add", lambda: self._add_hero(Hero("")))
        )
        self.fault = label(role="bad", wrap=True)
        self.foot = row(None, button("Close", self.reject), button("Roll", self._roll_all, primary=True))
        right = QWidget()
        right.setMinimumWidth(380)
        right.setLayout(column(self.dc, self.items, party, _scrolled(self._party), self.fault, self.foot))
        self.setLayout(row(left, right, margin=14, gap=20))
        self.resize(960, 560)
        self._load(earlier)

    def read(self) -> WarZone:
        terrain, weather, resources = (
            tuple(
                (line.name.text().strip() or "as given", line.value.value())
                for line in self.lines
                if line.kind == kind
            )
            for kind in _KINDS
        )
        ours, theirs = self.ours.read(), self.theirs.read()
        return WarZone(
            self.base.value(), ours, theirs, self.defender.currentData(), terrain, weather, resources
        )

    def done(self, result: int) -> None:
        settings.put("zone-base", self.base.value())
        named = {hero.name.text().strip(): hero.value.value() for hero in self.heroes}
        settings.put("zone-party", {name: bonus for name, bonus in named.items() if name})
        super().done(result)

    def _load(self, earlier: WarZone | None) -> None:
        """What was typed earlier is kept, but for the head counts, which the fighting changes."""
        known, heroes = self._fill(self.side.currentData())
        if earlier:
            ours, theirs = (
                earlier.ours._replace(heads=known.ours.heads),
                earlier.theirs._replace(heads=known.theirs.heads),
            )
            known = earlier._replace(ours=ours, theirs=theirs)
        for layout in (self._hosts, self._lines, self._party):
            clear(layout)
        self.lines.clear()
        self.heroes.clear()
        self._hosts.addLayout(grid := QGridLayout())
        grid.setColumnStretch(1, 1)
        grid.setVerticalSpacing(4)
        self.ours = _HostRows(grid, "Ours", known.ours, self._update)
        self.theirs = _HostRows(grid, "Theirs", known.theirs, self._update)
        self.defender.setCurrentIndex(known.we_defend)
        for kind in _KINDS:
            for name, value in getattr(known, kind):
                self._add_line(kind, name, value)
        bonuses = {name: bonus for name, bonus in _remembered("zone-party", {}).items() if type(bonus) is int}
        for name in [hero.name for hero in heroes] or list(bonuses) or [""]:
            self._add_hero(Hero(name, bonuses.get(name, 0)))

    def _add_line(self, kind: str, name: str, value: int) -> None:
        self._lines.addWidget(line := _LineRow(kind, name, value, self._update, self.lines))
        if not name:
            line.name.setFocus()
        self._update()

    def _add_hero(self, hero: Hero) -> None:
        self._party.addWidget(added := _HeroRow(hero, self._update, self.heroes))
        if not hero.name and self.isVisible():
            added.name.setFocus()
        self._update()

    def _update(self) -> None:
        war_zone = self.read()
        dc = zone.difficulty(war_zone)
        self.dc.setText(f"DC {dc}")
        self.items.clear()
        QTreeWidgetItem(self.items, [str(war_zone.base), "Base"]).setTextAlignment(0, ink.RIGHT)
        for name, value, why in zone.itemise(war_zone):
            item = QTreeWidgetItem(self.items, [signed(value), text := f"{name} ({why})" if why else name])
            item.setTextAlignment(0, ink.RIGHT)
            item.setToolTip(1, tip(text))
        for hero in self.heroes:
            hero.chance.setText(f"{zone.chance(dc, hero.value.value()):.0%}")

    def _roll_all(self) -> None:
        sound = all(hero.face.hasAcceptableInput() or not hero.face.text() for hero in self.heroes)
        self.fault.setText(
            "" if sound and self.heroes else "A d20 shows 1 to 20." if self.heroes else "Add a character."
        )
        if self.fault.text() or not (
            told := self._roll(self.read(), tuple(hero.read() for hero in self.heroes))
        ):
            return
        self.passed = [" passes by " in line.rpartition(",")[2] for line in told]
        for hero, line in zip(self.heroes, told, strict=True):
            hero.face.clear()
            hero.verdict.setText(line.rpartition(": ")[2])
            hero.verdict.show()


def _scrolled(rows: Any) -> QScrollArea:
    inner, area = QWidget(), QScrollArea(widgetResizable=True)
    inner.setLayout(column(rows, None))
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidget(inner)
    return area


def _remembered(key: str, default: Any) -> Any:
    value = settings.get(key, default)
    return value if type(value) is type(default) else default
