"""Small widgets and dialogs that every page uses. In all of them, users' text stays text."""

import html
from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)


def tip(text: str) -> str:
    """Text for a tooltip, which would otherwise take it for markup."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def caption(text: str) -> str:
    """Text for a button, tab or menu, which would otherwise take & for a shortcut."""
    return text.replace("&", "&&")


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """`role` is one of the theme's: dim, bad, good, highlight, heading, alarm."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


def set_role(shown: QLabel, role: str) -> None:
    shown.setProperty("role", role)
    shown.style().polish(shown)  # the style sheet does not watch properties


class Elided(QLabel):
    """One line that ends in … rather than push its neighbours aside."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(30, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


def button(text: str, run: Callable[[], object], primary: bool = False, *, does: str = "") -> QPushButton:
    """`does` is the sentence of its tooltip."""
    made = QPushButton(caption(text), autoDefault=False)
    made.setToolTip(tip(does))
    made.setProperty("role", "primary" if primary else "")
    made.clicked.connect(lambda: run())
    return made


def tick(text: str, checked: bool) -> QCheckBox:
    """A tick box."""
    box = QCheckBox(caption(text))
    box.setChecked(checked)
    return box


def entry(text: str = "", placeholder: str = "") -> QLineEdit:
    """A one-line text field, with its text selected."""
    made = QLineEdit(text, placeholderText=placeholder)
    made.setMinimumWidth(280)
    made.selectAll()
    return made


def spin(value: int, low: int, high: int, suffix: str = "") -> QSpinBox:
    """A field for a whole number."""
    return QSpinBox(minimum=low, maximum=high, value=value, suffix=suffix)


def choice(options: Iterable[tuple[str, object]], chosen: object = None) -> QComboBox:
    """A drop-down of (text, value); read it with `currentData()`."""
    box = QComboBox()
    for text, value in options:
        box.addItem(text, value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    return box


def _fill(layout: QBoxLayout, items: tuple[QWidget | QLayout | None, ...], margin: int, gap: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)


def row(*items: QWidget | QLayout | None, margin: int = 0, gap: int = 6) -> QHBoxLayout:
    """None is a stretch."""
    _fill(layout := QHBoxLayout(), items, margin, gap)
    return layout


def column(*items: QWidget | QLayout | None, margin: int = 0, gap: int = 6) -> QVBoxLayout:
    _fill(layout := QVBoxLayout(), items, margin, gap)
    return layout


def holding(layout: QLayout) -> QWidget:
    """A plain widget round a layout."""
    made = QWidget()
    made.setLayout(layout)
    return made


class SteadyRow(QWidget):
    """A row of one height, in which a change of text does not have the whole window laid out again."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self._inner = holding(layout)
        self._inner.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._inner.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._inner.resize(event.size())


def scrolled(layout: QLayout, sideways: bool = True) -> QScrollArea:
    """A layout that scrolls, with no frame."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    if not sideways:
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(holding(layout))
    return area


def popup_menu(parent: QWidget) -> QMenu:
    """A menu that is shown once, and then deleted."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def clear(layout: QLayout) -> None:
    """Delete everything in a layout."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


_TITLE_BUTTONS = 130  # pixels of a title bar that the title cannot use


class Form(QDialog):
    """Labelled fields with OK and Cancel."""

    def __init__(self, parent: QWidget, title: str, ok: str = "OK") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._least = min(600, self.fontMetrics().horizontalAdvance(title) + _TITLE_BUTTONS)
        self.fields = QFormLayout()
        kinds = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        self.ok, self.cancel = self.buttons.button(kinds.Ok), self.buttons.button(kinds.Cancel)
        self.ok.setText(caption(ok))
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self._box = column(self.fields, self.buttons, margin=14, gap=12)
        self.setLayout(self._box)

    def add(self, name: str, field: QWidget | QLayout) -> None:
        if isinstance(field, QWidget) and name:
            field.setAccessibleName(name)
        if name:
            self.fields.addRow(label(name), field)
        else:
            self.fields.addRow(field)

    def run(self) -> bool:
        """Whether it was accepted. Its fields can be read until control returns to the event loop."""
        # The buttons were made first, so they would come first for Tab and take the focus.
        self.buttons.setParent(None)
        self._box.addWidget(self.buttons)
        self.ok.setDefault(True)
        self._box.addStrut(self._least)
        if self.focusWidget() is None:
            self.focusNextChild()
        if self.focusWidget() in (None, *self.buttons.buttons()):
            self.ok.setFocus()
        accepted = bool(self.exec())
        self.deleteLater()
        return accepted


def ask(
    parent: QWidget, title: str, text: str, *answers: str, alarm: bool = False, risky: bool = False
) -> str:
    """A message with a button for each answer. The last is Esc's; the first is Enter's, unless `risky`."""
    icon = QMessageBox.Icon.Critical if alarm else QMessageBox.Icon.NoIcon
    box = QMessageBox(icon, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    answers = answers or ("OK",)
    buttons = [box.addButton(caption(answer), QMessageBox.ButtonRole.ActionRole) for answer in answers]
    box.setDefaultButton(buttons[-1 if risky else 0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    box.deleteLater()
    return next((a for a, b in zip(answers, buttons, strict=True) if b is box.clickedButton()), answers[-1])
