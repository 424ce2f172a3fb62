"""Input fields that the editors share. Each has `get`, `put` and a signal for the GM's own changes."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QTreeWidget,
    QWidget,
)

from warboard.files.pictures import BadPicture, picture_hash, read_picture
from warboard.render.pictures import UndrawablePicture, decode
from warboard.ui.battle.library.cropping import LONGEST, CropForm
from warboard.ui.widgets import theme
from warboard.ui.widgets.choosing import PICTURES, choose_path
from warboard.ui.widgets.common import Form, ask, button, choice, tip
from warboard.views.emblems import NAMES


@dataclass(frozen=True, slots=True)
class Field:
    widget: QWidget
    get: Callable[[], Any]
    _put: Callable[[Any], object]
    edited: Any  # a signal

    def put(self, value: Any) -> None:
        if value != self.get():
            with QSignalBlocker(self.widget):
                self._put(value)


def whole(low: int, high: int, suffix: str = "", none: str = "", zero: str = "") -> Field:
    """With `none`, its lowest value shows as that word and reads as None; with `zero`, it only shows so."""
    box = QSpinBox(minimum=low, maximum=high, suffix=suffix)
    box.setSpecialValueText(none or zero)
    return Field(
        box,
        lambda: None if none and box.value() == low else box.value(),
        lambda value: box.setValue(low if value is None else round(value)),
        box.valueChanged,
    )


class _Halves(QDoubleSpinBox):
    def textFromValue(self, value: float) -> str:
        return super().textFromValue(value).removesuffix(f"{self.locale().decimalPoint()}0")


def halves(prefix: str = "", none: str = "", zero: str = "") -> Field:
    """`none` is the word for None, below 0; `zero` is the word for 0."""
    box = _Halves(decimals=1, singleStep=0.5, maximum=40, prefix=prefix)
    box.setSpecialValueText(none or zero)
    box.setMinimum(-0.5 if none else 0)

    def get() -> float | None:
        value = box.value()
        return None if value < 0 else int(value) if value.is_integer() else value

    return Field(box, get, lambda value: box.setValue(-0.5 if value is None else value), box.valueChanged)


def one_of(options: Iterable[str] | Mapping[str, str]) -> Field:
    """Of values, or of values with what each is called."""
    named = options if isinstance(options, Mapping) else {value: value.capitalize() for value in options}
    box = choice((text, value) for value, text in named.items())
    box.setMaxVisibleItems(20)

    def put(value: str) -> None:
        if box.findData(value) < 0:
            box.addItem(value.capitalize() or "Not given", value)
        box.setCurrentIndex(box.findData(value))

    return Field(box, box.currentData, put, box.currentIndexChanged)


def flag(text: str, hint: str = "") -> Field:
    """A tick box."""
    box = QCheckBox(text)
    box.setToolTip(tip(hint))
    return Field(box, box.isChecked, box.setChecked, box.toggled)


def line(longest: int = 120) -> Field:
    """One line of text."""
    box = QLineEdit(maxLength=longest)
    return Field(box, lambda: box.text().strip(), box.setText, box.textChanged)


def table(name: str, headings: Mapping[str, int]) -> QTreeWidget:
    """A flat list under headings of these widths."""
    made = QTreeWidget()
    made.setAccessibleName(name)
    made.setRootIsDecorated(False)
    made.setUniformRowHeights(True)
    made.setHeaderLabels(list(headings))
    made.header().setMinimumSectionSize(30)
    for index, width in enumerate(headings.values()):
        made.setColumnWidth(index, width)
    return made


class MultiChoice(QComboBox):
    """A drop-down of tick boxes, which shows those that are ticked."""

    edited = Signal()

    def __init__(self, options: Mapping[str, str], *, none: str = "None") -> None:
        super().__init__(maxVisibleItems=16)
        self._none = none
        self.chosen: tuple[str, ...] = ()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setStyleSheet("combobox-popup: 0")
        self.ticks = _Ticks()
        self.setModel(self.ticks.model())
        self.setView(self.ticks)
        self.ticks.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.ticks.itemChanged.connect(self._ticked)
        self.offer(options)

    def offer(self, options: Mapping[str, str]) -> None:
        with QSignalBlocker(self.ticks):
            self.ticks.clear()
            for value, text in options.items():
                item = QListWidgetItem(text, self.ticks)
                item.setData(Qt.ItemDataRole.UserRole, value)
                item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable)
        self.choose(self.chosen)

    def choose(self, values: tuple[str, ...]) -> None:
        self.chosen = values
        with QSignalBlocker(self.ticks):
            for index in range(self.count()):
                ticked = self.itemData(index) in values
                self.ticks.item(index).setCheckState(
                    Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
                )
        self.setToolTip(tip(self._said()))
        self.update()

    def field(self) -> Field:
        return Field(self, lambda: self.chosen, self.choose, self.edited)

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        option.currentText = self.fontMetrics().elidedText(
            self._said(), Qt.TextElideMode.ElideRight, self.width() - 30
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def _said(self) -> str:
        return ", ".join(self.itemText(self.findData(value)) or value for value in self.chosen) or self._none

    def _ticked(self, item: QListWidgetItem) -> None:
        value = item.data(Qt.ItemDataRole.UserRole)
        rest = tuple(other for other in self.chosen if other != value)
        self.choose((*rest, value) if item.checkState() == Qt.CheckState.Checked else rest)
        self.edited.emit()


class _Ticks(QListWidget):
    """A click anywhere on a row ticks it. No row can be selected, so the drop-down stays open."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if item := self.itemAt(event.position().toPoint()):
            on = item.checkState() == Qt.CheckState.Checked
            item.setCheckState(Qt.CheckState.Unchecked if on else Qt.CheckState.Checked)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pass


class LookPicker(Form):
    """Afterwards, `chosen` holds the unit's glyph and picture."""

    def __init__(self, parent: QWidget, pictures: dict[str, bytes], present: str = "") -> None:
        super().__init__(parent, "Glyph or picture")
        self.chosen: dict[str, str] = {}
        self._pictures = pictures
        self.glyphs = QListWidget()
        self.glyphs.setViewMode(QListWidget.ViewMode.IconMode)
        self.glyphs.setIconSize(QSize(32, 32))
        self.glyphs.setGridSize(QSize(72, 58))
        self.glyphs.setMovement(QListWidget.Movement.Static)
        self.glyphs.setMinimumSize(72 * 10 + 26, 58 * 7 + 8)
        for name in NAMES:
            QListWidgetItem(theme.icon(name), name, self.glyphs)
        self.glyphs.itemClicked.connect(self._pick)
        self.glyphs.itemActivated.connect(self._pick)
        self.add("", self.glyphs)
        self.ok.hide()
        self.buttons.addButton(
            button("A picture of my own…", self._open, does="Put an image file on the token."),
            self.buttons.ButtonRole.ActionRole,
        )
        if present in pictures:
            again = button(
                "Crop its picture…",
                lambda: self._crop_again(present),
                does="Choose which part of the picture fills the token.",
            )
            self.buttons.addButton(again, self.buttons.ButtonRole.ActionRole)

    def _pick(self, item: QListWidgetItem) -> None:
        self.chosen = {"glyph": item.text(), "picture": ""}
        self.accept()

    def _open(self) -> None:
        if not (path := choose_path(self, "A picture for the token", PICTURES)):
            return
        try:
            image = decode(read_picture(path), LONGEST)
        except BadPicture as error:
            ask(self, "Picture", f"{path.name} {error}.", alarm=True)
        except UndrawablePicture as error:
            ask(self, "Picture", f"{path.name} cannot be used. {error}", alarm=True)
        else:
            self._crop(image)

    def _crop_again(self, picture: str) -> None:
        with suppress(UndrawablePicture):
            self._crop(decode(self._pictures[picture], LONGEST))

    def _crop(self, image: QImage) -> None:
        form = CropForm(self, image)
        if not form.run():
            return
        data = form.portrait()
        self.chosen = {"picture": picture_hash(data)}
        self._pictures[self.chosen["picture"]] = data
        self.accept()
