"""A form's fields over one thing."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QLineEdit, QSpinBox, QWidget

from warboard.timeline import Thing
from warboard.ui.widgets.common import Form, choice, entry, spin, tick


class Fields:
    """The part of a form that shows one thing, and reports what the GM changed."""

    def __init__(self, form: Form, thing: Thing) -> None:
        self._form, self._thing = form, thing
        self._readers: dict[str, tuple[Callable[[], Any], Any]] = {}

    def _add(self, field: str, name: str, widget: QWidget, read: Callable[[], Any]) -> None:
        self._form.add(name, widget)
        # As first shown, so that a figure which a field rounds or clamps is not changed unasked.
        self._readers[field] = (read, read())

    def text(self, field: str, name: str) -> QLineEdit:
        made = entry(getattr(self._thing, field))
        self._add(field, name, made, lambda: made.text().strip())
        return made

    def whole(self, field: str, name: str, low: int, high: int, suffix: str = "") -> QSpinBox:
        made = spin(int(getattr(self._thing, field)), low, high, suffix)
        self._add(field, name, made, made.value)
        return made

    def number(self, field: str, name: str, low: float, high: float, suffix: str) -> QDoubleSpinBox:
        made = QDoubleSpinBox(decimals=1, minimum=low, maximum=high, suffix=suffix)
        made.setValue(getattr(self._thing, field))
        self._add(field, name, made, made.value)
        return made

    def one_of(self, field: str, name: str, options: list[tuple[str, Any]]) -> QComboBox:
        made = choice(options, getattr(self._thing, field))
        self._add(field, name, made, made.currentData)
        return made

    def tick(self, field: str, text: str) -> None:
        made = tick(text, getattr(self._thing, field))
        self._add(field, "", made, made.isChecked)

    def values(self) -> dict[str, Any]:
        return {field: read() for field, (read, _) in self._readers.items()}

    def changes(self) -> dict[str, Any]:
        return {field: read() for field, (read, first) in self._readers.items() if read() != first}
