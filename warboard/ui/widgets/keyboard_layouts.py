"""Shortcuts on keyboards whose keys do not give their characters.

Where a layout has other letters (Cyrillic, Greek) or needs Shift for its digits (AZERTY), a key acts as the
one in its place on a US keyboard. Latin letters always act as printed, and typing in a field is left alone.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QKeySequence, QWindow
from PySide6.QtWidgets import QApplication, QWidget

Modifier = Qt.KeyboardModifier

# By the number of a key's place: the PC's scan codes, which X11 and Wayland count from 8, and the Mac's own.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,."}
_PC = {first + index: key for first, keys in _ROWS.items() for index, key in enumerate(keys)}
_MAC = {
    code: key for code, key in enumerate("ASDFHGZXCV BQWERYT123465 97 80]OU[IP LJ'K; , NM.") if key != " "
}
_OTHER_SCRIPTS = range(0x370, 0x2000)  # of Unicode, from Greek on


def us_key(event: QKeyEvent, platform: str) -> str:
    """What the pressed key gives on a US keyboard; empty unless it is a letter, a digit or beside them."""
    if platform == "cocoa":
        return _MAC.get(event.nativeVirtualKey(), "")
    return _PC.get(event.nativeScanCode() - (0 if platform == "windows" else 8), "")


def translated(event: QKeyEvent, platform: str) -> str:
    """The key that a press is to act as; empty if it is right as it is."""
    modifiers = event.modifiers()
    # Alt opens menus, and with Ctrl it is the AltGr of Windows.
    if modifiers & (Modifier.AltModifier | Modifier.GroupSwitchModifier):
        return ""
    key = us_key(event, platform)
    if not key.isdigit():
        return key if event.key() in _OTHER_SCRIPTS else ""
    zooms = modifiers & Modifier.ControlModifier and event.key() in (Qt.Key.Key_Minus, Qt.Key.Key_Plus)
    return "" if event.key() == ord(key) or modifiers & Modifier.ShiftModifier or zooms else key


class KeyTranslator(QObject):
    """Translates the keys pressed in a window and its dialogs, before Qt looks for their shortcuts."""

    def __init__(self, window: QWidget, actions: Callable[[], list[QAction]]) -> None:
        super().__init__(window)
        self._window, self._actions = window, actions
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        # A filter on the application would run for every event of every object.
        app.focusWindowChanged.connect(self._follow)

    def _follow(self, handle: QWindow | None) -> None:
        if handle:
            handle.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        key, focus = translated(event, QGuiApplication.platformName()), QApplication.focusWidget()
        if not key or QApplication.activePopupWidget():
            return False
        ctrl = bool(event.modifiers() & Modifier.ControlModifier)
        if focus and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled) and not ctrl:
            return False

        def as_us(kind: QEvent.Type) -> QKeyEvent:
            return QKeyEvent(
                kind, ord(key), event.modifiers(), "" if ctrl else key.lower(), event.isAutoRepeat()
            )

        action = self._action_for(as_us(QEvent.Type.KeyPress))
        if key.isdigit() and not action:
            return False  # its own character may be a shortcut, as the minus on AZERTY's 6 is
        if event.type() == QEvent.Type.KeyPress:
            if action and not (focus and _claims(focus, as_us(QEvent.Type.ShortcutOverride))):
                action.trigger()
            elif focus:
                QApplication.sendEvent(focus, as_us(QEvent.Type.KeyPress))
        event.accept()
        return True

    def _action_for(self, press: QKeyEvent) -> QAction | None:
        keys = QKeySequence(press.keyCombination())
        actions = self._actions() if QApplication.activeWindow() is self._window else []
        return next((action for action in actions if action.isEnabled() and keys in action.shortcuts()), None)


def _claims(widget: QWidget, override: QKeyEvent) -> bool:
    """Whether a widget wants a key for itself, as a text field does Ctrl+Z."""
    override.ignore()
    widget.event(override)
    return override.isAccepted()
