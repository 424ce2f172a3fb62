"""The gaps in a sentence that hold a number, a choice or some words."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QPlainTextEdit, QPushButton, QToolButton, QWidgetAction

from warboard.ui.widgets import theme
from warboard.ui.widgets.common import button, caption, holding, popup_menu, spin, tip

_WIDEST = 230  # pixels of text
_PAUSE = 1500  # milliseconds after the last key


def icon_button(icon: str, text: str, run: Callable[[], object]) -> QToolButton:
    """A small button with only an icon, whose text is its tooltip."""
    made = QToolButton()
    made.setIcon(theme.icon(f"mdi6.{icon}"))
    made.setIconSize(QSize(15, 15))
    made.setText(text)
    made.setToolTip(tip(text))
    made.setAccessibleName(text)
    made.setStyleSheet("QToolButton { padding: 2px; }")
    made.clicked.connect(lambda: run())
    return made


def say_whose(menu: QMenu, text: str) -> None:
    """Head a menu with a line that cannot be chosen."""
    menu.addAction(caption(text)).setEnabled(False)
    menu.addSeparator()


def offer(menu: QMenu, text: str, run: Callable[[], object], *, chosen: bool = False) -> None:
    """Add an entry, ticked if it is the present choice."""
    action = menu.addAction(caption(text), run)
    action.setCheckable(chosen)
    action.setChecked(chosen)


class MenuButton(QPushButton):
    """A word of a sentence that opens a menu, which `fill` makes anew each time."""

    def __init__(self, text: str, fill: Callable[[QMenu], object]) -> None:
        super().__init__(autoDefault=False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._fill = fill
        self.show_text(text)
        self.clicked.connect(self.open_menu)

    def show_text(self, text: str, *, wanting: bool = False) -> None:
        """`wanting` marks a gap that must be filled."""
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST)
        self.setText(caption(shown))
        self.setToolTip(tip(text if shown != text else "Click to choose what goes here."))
        look = theme.current
        sheet = f"QPushButton {{ padding: 2px 6px; color: {look.bad if wanting else look.highlight}; }}"
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def open_menu(self) -> None:
        menu = popup_menu(self)
        self._fill(menu)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))


class Gap(MenuButton):
    """It holds one value, and says when the GM has changed it."""

    changed = Signal(object)

    def __init__(self, name: str, value: Any) -> None:
        super().__init__("", self.fill)
        self.setAccessibleName(name)
        self.value = value
        self.refresh()

    def fill(self, menu: QMenu) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def choose(self, value: Any) -> None:
        if value != self.value:
            self.value = value
            self.refresh()
            self.changed.emit(value)


class ChoiceGap(Gap):
    """One of some (text, value) options or, if its value is a tuple, any number of them."""

    def __init__(self, name: str, value: Any, options: Iterable[tuple[str, Any]]) -> None:
        self._options = list(options)
        super().__init__(name, value)

    def _holds(self, value: Any) -> bool:
        return value in self.value if isinstance(self.value, tuple) else bool(value == self.value)

    def refresh(self) -> None:
        self.show_text(", ".join(text for text, value in self._options if self._holds(value)) or "none")

    def fill(self, menu: QMenu) -> None:
        for text, value in self._options:
            after = toggled(self.value, value) if isinstance(self.value, tuple) else value
            offer(menu, text, partial(self.choose, after), chosen=self._holds(value))


def toggled(values: tuple[Any, ...], value: Any) -> tuple[Any, ...]:
    return tuple(each for each in values if each != value) if value in values else (*values, value)


class NumberGap(Gap):
    """The likely numbers are a click away, and any other can be typed.

    `blank` is the value that is not shown as a number, with its words: `(0, "all")`.
    """

    def __init__(
        self, name: str, value: int | None, low: int, high: int, blank: tuple[int | None, str] | None = None
    ) -> None:
        self._low, self._high, self._blank = low, high, blank
        super().__init__(name, value)

    def _in_words(self, value: int | None) -> str:
        return self._blank[1] if self._blank and value == self._blank[0] else str(value)

    def refresh(self) -> None:
        self.show_text(self._in_words(self.value))

    def _likely(self) -> Sequence[int]:
        if (self._low, self._high) == (1, 100):
            return range(5, 101, 5)
        first = max(self._low, -5 if self._high <= 20 else 0)
        return [n for n in range(first, min(self._high, first + 20) + 1) if self._in_words(n) == str(n)][:20]

    def fill(self, menu: QMenu) -> None:
        def pick(value: int | None) -> None:
            menu.close()
            self.choose(value)

        if self._blank:
            offer(menu, self._blank[1].capitalize(), partial(self.choose, self._blank[0]))
        grid = QGridLayout()
        grid.setSpacing(2)
        grid.setContentsMargins(5, 3, 5, 3)
        for index, number in enumerate(self._likely()):
            each = button(str(number), partial(pick, number), primary=number == self.value)
            each.setStyleSheet("padding: 5px 0; min-width: 32px;")
            grid.addWidget(each, *divmod(index, 5))
        other = spin(self.value or 0, self._low, self._high)
        other.setAccessibleName("Another number")
        other.lineEdit().returnPressed.connect(lambda: pick(other.value()))
        line = grid.rowCount()
        grid.addWidget(other, line, 0, 1, 3)
        grid.addWidget(button("Set", lambda: pick(other.value())), line, 3, 1, 2)
        action = QWidgetAction(menu)
        action.setDefaultWidget(holding(grid))
        menu.addAction(action)
        other.setFocus()
        other.selectAll()


class TextGap(QPlainTextEdit):
    """Words that are typed. `changed` waits for a pause, so that each letter is not a step of history."""

    changed = Signal(object)

    def __init__(self, name: str, text: str, *, lines: int = 3, most: int = 0, placeholder: str = "") -> None:
        """It is so many `lines` tall, and grows with its words to `most`."""
        super().__init__(text, placeholderText=placeholder, tabChangesFocus=True)
        self.setAccessibleName(name)
        self._lines, self._told = lines, text
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self.settle)
        self.textChanged.connect(self._pause.start)
        self._most = most
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    @property
    def value(self) -> str:
        return self.toPlainText().strip()

    def set_text(self, text: str) -> None:
        """Show stored words, unless they are those that it last gave, and the GM may be adding to."""
        if text != self._told:
            self._told = text
            self.setPlainText(text)

    def settle(self) -> None:
        """Say now what has been typed."""
        self._pause.stop()
        if self.value != self._told.strip():
            self._told = self.value
            self.changed.emit(self._told)

    def sizeHint(self) -> QSize:
        lines = max(self._lines, min(self._most, self.document().lineCount()))
        return QSize(240, lines * self.fontMetrics().lineSpacing() + 14)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.sizeHint().height())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.settle()

    def hideEvent(self, event: QHideEvent) -> None:
        self.settle()
