"""Keys that several tools share, and those that differ on macOS."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

Key = Qt.Key
ENTER = (Key.Key_Return, Key.Key_Enter)
ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}

# On macOS Qt's Ctrl is the Command key, and its Meta is the Control key.
MACOS = sys.platform == "darwin"
CTRL = "Cmd" if MACOS else "Ctrl"  # for hints; a Mac's own Ctrl+click is a right-click
_TAKEN_BY_MACOS = {"Ctrl+Tab": "Meta+Tab", "F11": "Ctrl+Meta+F"}


def shortcuts(keys: str) -> list[QKeySequence]:
    """Several are joined with " | ". Wherever Return works, so does the keypad's Enter."""
    names = [_TAKEN_BY_MACOS.get(key, key) if MACOS else key for key in keys.split(" | ") if key]
    names += [name.replace("Return", "Enter") for name in names]
    return [QKeySequence(name) for name in dict.fromkeys(names)]


def key_name(key: QKeySequence | str) -> str:
    """As this system's menus write it."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
