"""A whole number's field that never drops a digit, and says when it is out of range."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QSpinBox, QWidget

from warboard.ui.widgets import theme

_WIDEST = 2**31 - 1


class NumberBox(QSpinBox):
    """A plain spin box ignores the key that would take it out of range, so that 16 becomes 1."""

    def __init__(self, value: int, low: int, high: int, suffix: str = "") -> None:
        super().__init__(minimum=-_WIDEST, maximum=_WIDEST, value=value, suffix=suffix)
        self.low, self.high = low, high
        self.valueChanged.connect(self._mark)

    def within(self) -> int:
        return max(self.low, min(self.high, self.value()))

    def fault(self) -> str:
        if self.value() == self.within():
            return ""
        name = self.accessibleName() or "The number"
        return f"{name}: give {self.low:,} to {self.high:,}, not {self.value():,}."

    def stepBy(self, steps: int) -> None:
        self.setValue(max(self.low, min(self.high, self.value() + steps)))
        self.selectAll()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.selectAll()
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # after the click has placed the cursor

    def sizeHint(self) -> QSize:
        return self._narrowed(super().sizeHint())

    def minimumSizeHint(self) -> QSize:
        return self._narrowed(super().minimumSizeHint())

    def _narrowed(self, size: QSize) -> QSize:
        widths = [
            self.fontMetrics().horizontalAdvance(self.textFromValue(n))
            for n in (-_WIDEST, self.low, self.high)
        ]
        return size - QSize(widths[0] - max(widths[1:]), 0)

    def _mark(self) -> None:
        self.setStyleSheet(f"color: {theme.current.bad}" if self.fault() else "")


def first_fault(within: QWidget) -> str:
    """The message of the first number field that is out of range; empty if none is."""
    return next(
        (fault for field in within.findChildren(NumberBox) if field.isEnabled() and (fault := field.fault())),
        "",
    )
