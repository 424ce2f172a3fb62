"""What the campaign's forms share."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QWidget,
)

from warboard.campaign.hexes import Grid, read_number
from warboard.campaign.model import LIMITS
from warboard.timeline import Refused, Thing
from warboard.ui.campaign.number_box import NumberBox, first_fault
from warboard.ui.widgets.common import Form, choice, label, tick


class CheckedForm(Form):
    """It stays open, saying why, until its figures are in range and `submit` goes through."""

    def __init__(self, parent: QWidget, title: str, ok: str = "OK") -> None:
        super().__init__(parent, title, ok)
        self._submit: Callable[[], object] = lambda: None
        self.fault = label(role="bad", wrap=True)
        self.fault.hide()

    def submit(self, act: Callable[[], object] = lambda: None) -> bool:
        """Show it. `act` may raise ValueError or Refused, with a message for the GM."""
        self._submit = act
        self.add("", self.fault)
        return self.run()

    def accept(self) -> None:
        try:
            if fault := first_fault(self):
                raise ValueError(fault)
            self._submit()
        except (ValueError, Refused) as problem:
            self.fault.setText(str(problem))
            # A dialog that is already shown does not grow for wrapped text.
            self.fault.setMinimumHeight(self.fault.heightForWidth(self.fields.geometry().width()))
            self.fault.show()
        else:
            super().accept()


class ThingForm(CheckedForm):
    """A form over a thing's fields."""

    def __init__(self, parent: QWidget, title: str, thing: Thing, ok: str = "OK") -> None:
        super().__init__(parent, title, ok)
        self.setMinimumWidth(420)
        self.thing = thing
        self.inputs: dict[str, QWidget] = {}
        self._readers: dict[str, Callable[[], Any]] = {}

    def text(self, key: str, name: str, example: str = "") -> QLineEdit:
        field = QLineEdit(getattr(self.thing, key), placeholderText=example)
        self._keep(key, name, field, lambda: field.text().strip())
        return field

    def number(self, key: str, name: str, suffix: str = "") -> NumberBox:
        field = NumberBox(getattr(self.thing, key), *LIMITS[self.thing.TABLE][key], suffix)
        self._keep(key, name, field, field.value)
        return field

    def optional_number(self, key: str, name: str) -> QLineEdit:
        (low, high), value = LIMITS[self.thing.TABLE][key], getattr(self.thing, key)
        field = QLineEdit("" if value is None else str(value))

        def read() -> int | None:
            text = field.text().strip(" %")
            if text and text not in map(str, range(low, high + 1)):
                raise ValueError(f"{name} is a whole number from {low} to {high}, or left empty.")
            return int(text) if text else None

        self._keep(key, name, field, read)
        return field

    def choice(self, key: str, name: str, options: list[tuple[str, object]]) -> QComboBox:
        field = choice(options, getattr(self.thing, key))
        self._keep(key, name, field, field.currentData)
        return field

    def check(self, key: str, text: str) -> QCheckBox:
        field = tick(text, getattr(self.thing, key))
        self._keep(key, "", field, field.isChecked)
        return field

    def values(self) -> dict[str, Any]:
        return {key: read() for key, read in self._readers.items()}

    def _keep(self, key: str, name: str, field: QWidget, read: Callable[[], Any]) -> None:
        self.inputs[key], self._readers[key] = field, read
        self.add(name, field)


def words(names: tuple[str, ...], none: str = "None") -> list[tuple[str, object]]:
    """Values as the options of a drop-down. `none` is the word for the empty one."""
    return [(name.capitalize() or none, name) for name in names]


def hex_on(grid: Grid, text: str) -> str:
    """The hex that a text names. Raises ValueError if it is not on the grid."""
    if not grid.holds(hex_ := read_number(text)):
        raise ValueError(f"Hex {hex_} is off the map.")
    return hex_


def listing(name: str, wide: int = 0) -> QTreeWidget:
    """Two bare columns, of which one takes the spare room."""
    tree = QTreeWidget(columnCount=2)
    tree.setAccessibleName(name)
    tree.setHeaderHidden(True)
    tree.setRootIsDecorated(False)
    tree.setIndentation(14)
    tree.setExpandsOnDoubleClick(False)
    tree.setFrameShape(QFrame.Shape.NoFrame)
    tree.header().setStretchLastSection(False)
    tree.header().setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)
    tree.header().setSectionResizeMode(1 - wide, QHeaderView.ResizeMode.ResizeToContents)
    return tree
