"""Asking for the face of a real die."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIntValidator
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QWidget

from warboard.dice import RollNeeded
from warboard.ui.widgets.common import button, column, label, row


class DicePrompt(QDialog):
    """Accepted with `face` set, or None for the board to roll; `rest` has it roll the others too."""

    def __init__(self, parent: QWidget, needed: RollNeeded) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Roll a d{needed.sides}")
        self.face: int | None = None
        self.rest = False
        self._sides = needed.sides
        self.field = QLineEdit(
            placeholderText=f"1 to {needed.sides}, then Enter", alignment=Qt.AlignmentFlag.AlignCenter
        )
        self.field.setAccessibleName("The die's face")
        self.field.setValidator(QIntValidator(0, 999, self))
        self.field.setStyleSheet("font-size: 20px; padding: 4px;")
        self._fault = label(role="bad")
        faces = QGridLayout()
        faces.setSpacing(3)
        for face in range(1, needed.sides + 1 if needed.sides <= 20 else 0):
            key = button(str(face), partial(self._give, face))
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setStyleSheet("padding: 7px 0; min-width: 36px;")
            faces.addWidget(key, (face - 1) // 10, (face - 1) % 10)
        enter = button("OK", self._enter)
        enter.setDefault(True)
        rolls = (
            button("Roll for me", lambda: self._give(None), does="Let the board roll this die."),
            button(
                "Roll all the rest",
                self._roll_rest,
                does="Let the board roll this die and any others that follow.",
            ),
        )
        buttons = row(*rolls, None, button("Cancel", self.reject), enter)
        # Any lines before the last say what has led up to this die.
        before, _, wanted = needed.prompt.rpartition("\n")
        self.recap, prompt = label(before, wrap=True), label(wanted, "heading", wrap=True)
        self.setLayout(column(self.recap, prompt, self.field, faces, self._fault, buttons, margin=14))
        self.recap.setVisible(bool(before))
        self.setMinimumWidth(520 if before else 0)
        self.field.setFocus()

    def _give(self, face: int | None) -> None:
        self.face = face
        self.accept()

    def _roll_rest(self) -> None:
        self.rest = True
        self._give(None)

    def _enter(self) -> None:
        text = self.field.text()
        if not text:
            self._give(None)
        elif text.isdecimal() and 1 <= int(text) <= self._sides:
            self._give(int(text))
        else:
            self._fault.setText(f"Type the die alone, from 1 to {self._sides}. The board adds the rest.")
            self.field.selectAll()
