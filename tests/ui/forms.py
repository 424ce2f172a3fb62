"""Filling in dialogs and tool strips by their labels."""

from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QSpinBox, QWidget

from tests.ui.driver import press


def field_named(parent, kind, name):
    return next(w for w in parent.findChildren(kind) if w.accessibleName() == name and w.isVisible())


def fill(ok="OK", **values):
    """An answer to a dialog. Fields are named as they are labelled."""

    def answer(dialog):
        for name, value in values.items():
            widget = field_named(dialog, QWidget, name.replace("_", " "))
            if isinstance(widget, QComboBox):
                widget.setCurrentIndex(widget.findText(value))
            elif isinstance(widget, QSpinBox | QDoubleSpinBox):
                widget.setValue(value)
            else:
                widget.setText(value)
        press(dialog, ok)

    return answer


def strip(gm, text):
    gm.qtbot.wait(1)
    press(gm.board.options, text)


def only(table):
    (thing,) = table.values()
    return thing
