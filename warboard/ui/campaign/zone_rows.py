"""The fields of the war-zone panel. Each says when it is edited, and reads back as a plain value."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QIntValidator
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from warboard.campaign.zone import Hero, HeroRoll, Host, Leader
from warboard.ui.campaign.number_box import NumberBox
from warboard.ui.widgets.common import button, column, label, row, set_role, tick, tip

Edited = Callable[[], object]
KINDS = {
    "terrain": "Its worth to the defender: high ground 1 to 3, barriers 2, mighty walls 10, a river 1.",
    "weather": "As it moves the DC. Weather that hinders both sides is 0.",
    "resources": "As they move the DC: a point or two for monsters, magic, supplies or better steel.",
}
_SPANS = (("Int mod.", -5, 10), ("Wis mod.", -5, 10), ("Cha mod.", -5, 10), ("Level", 0, 50))


def figure(name: str, low: int, high: int, edited: Edited) -> NumberBox:
    """A named number field that calls `edited`."""
    made = NumberBox(max(0, low), low, high)
    made.setAccessibleName(name)
    made.valueChanged.connect(lambda: edited())
    return made


class LeaderFields(QWidget):
    """Editing any of them says that there is such a leader."""

    def __init__(self, title: str, edited: Edited) -> None:
        super().__init__()
        self._edited = edited
        self.present, self.military = tick(title, False), tick("Soldier", True)
        self.military.setToolTip(tip("Has a military background"))
        self.name = QLineEdit(placeholderText="Name")
        self.name.setAccessibleName(f"{title}’s name")
        self.figures = [figure(f"{title}’s {name}", low, high, self._appoint) for name, low, high in _SPANS]
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for place, ((name, *_), field) in enumerate(zip(_SPANS, self.figures, strict=True)):
            grid.addWidget(label(name, "dim"), 0, place)
            grid.addWidget(field, 1, place)
        self.setLayout(column(row(self.present, self.name, self.military), grid, gap=2))
        self.present.toggled.connect(lambda: edited())
        self.military.toggled.connect(lambda: self._appoint())
        self.name.textEdited.connect(lambda: self._appoint())

    def load(self, leader: Leader | None) -> None:
        given = leader or Leader(military=True)
        self.name.setText(given.name)
        self.name.setCursorPosition(0)
        for field, value in zip(self.figures, given[1:5], strict=True):
            field.setValue(value)
        self.military.setChecked(given.military)
        self.present.setChecked(leader is not None)

    def read(self) -> Leader | None:
        intelligence, wisdom, charisma, level = (field.within() for field in self.figures)
        name, military = self.name.text().strip(), self.military.isChecked()
        leader = Leader(name, intelligence, wisdom, charisma, level, military)
        return leader if self.present.isChecked() else None

    def _appoint(self) -> None:
        self.present.setChecked(True)
        self._edited()


class HostFields(QWidget):
    def __init__(self, title: str, edited: Edited) -> None:
        super().__init__()
        self.heads = figure(f"{title}: heads", 1, 10**9, edited)
        self.heads.setGroupSeparatorShown(True)
        self.general, self.officer = LeaderFields("General", edited), LeaderFields("Officer", edited)
        self.general.figures[2].setEnabled(False)  # Charisma does nothing for a plan
        self.diverges = tick("The officer disobeys, lifting the cap", False)
        self.diverges.toggled.connect(lambda: edited())
        heads = row(label("Heads"), self.heads, None)
        self.setLayout(column(heads, self.general, self.officer, self.diverges, gap=8))

    def load(self, host: Host) -> None:
        self.heads.setValue(host.heads)
        self.general.load(host.general)
        self.officer.load(host.officer)
        self.diverges.setChecked(host.diverges)

    def read(self) -> Host:
        return Host(self.heads.within(), self.general.read(), self.officer.read(), self.diverges.isChecked())


class Row(QWidget):
    """A name and a figure that can be struck out."""

    def __init__(self, name: str, value: int, example: str) -> None:
        super().__init__()
        self.name, self.value = QLineEdit(name, placeholderText=example), NumberBox(value, -99, 99)
        self.name.setCursorPosition(0)
        self.name.setAccessibleName(example)
        self.value.setAccessibleName(f"{example}: its figure")
        self.cross = button("×", lambda: None, does="Remove this line.")
        self.cross.setAccessibleName("Remove")
        self.cross.setStyleSheet("padding: 2px 6px;")


class LineRow(Row):
    def __init__(self, kind: str, name: str, value: int) -> None:
        super().__init__(name, value, "What it is")
        self.kind, title = kind, label(kind.capitalize(), "dim")
        title.setFixedWidth(title.fontMetrics().horizontalAdvance("Resources") + 6)
        self.setToolTip(tip(KINDS[kind]))
        self.setLayout(row(title, self.name, self.value, self.cross, gap=4))

    def read(self) -> tuple[str, int]:
        return self.name.text().strip() or "as given", self.value.value()


class HeroRow(Row):
    def __init__(self, hero: Hero) -> None:
        super().__init__(hero.name, hero.bonus, "Name")
        self.value.setToolTip(tip("The bonus to their roll, their own powers included"))
        self.chance, self.verdict = label(role="highlight"), label(wrap=True)
        self.chance.setFixedWidth(self.chance.fontMetrics().horizontalAdvance("100%") + 4)
        self.chance.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.chance.setToolTip(tip("Their chance to pass"))
        self.verdict.hide()
        self.face = QLineEdit(placeholderText="d20")
        self.face.setFixedWidth(42)
        self.face.setAccessibleName("A real d20")
        self.face.setToolTip(tip("Type a real die here, or leave it for the board to roll"))
        self.face.setValidator(QIntValidator(0, 999, self))
        fields = row(self.name, self.value, self.chance, self.face, self.cross, gap=3)
        self.setLayout(column(fields, self.verdict, gap=1))

    def read(self) -> Hero:
        face = self.face.locale().toInt(self.face.text())[0] if self.face.text() else None
        return Hero(self.name.text().strip() or "A hero", self.value.value(), face)

    def tell(self, roll: HeroRoll) -> None:
        self.face.clear()
        self.verdict.setText(f"{roll.workings}.\nSuggested cost: {roll.cost}" if roll.cost else roll.workings)
        set_role(self.verdict, "good" if roll.passed else "bad")
        self.verdict.show()


R = TypeVar("R", bound=Row)


class Rows(QWidget, Generic[R]):
    def __init__(self, edited: Edited) -> None:
        super().__init__()
        self.rows: list[R] = []
        self._edited, self._box = edited, column(gap=3)
        self.setLayout(self._box)

    def add(self, added: R) -> R:
        self.rows.append(added)
        self._box.addWidget(added)
        added.name.textChanged.connect(lambda: self._edited())
        added.value.valueChanged.connect(lambda: self._edited())
        added.cross.clicked.connect(lambda: self.remove(added))
        self._edited()
        return added

    def remove(self, gone: R) -> None:
        self.rows.remove(gone)
        gone.hide()
        gone.deleteLater()
        self._edited()

    def load(self, rows: list[R]) -> None:
        for old in self.rows[:]:
            self.remove(old)
        for new in rows:
            self.add(new)
