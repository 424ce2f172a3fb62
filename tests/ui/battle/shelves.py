"""A field to add units to, and ways to work the library’s forms."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

FIELD = """
map: {size: [600, 400]}
sides:
  - name: Crown
    units:
      - {id: pikes, type: Pikes, at: [62, 62]}
      - {id: bows, type: Bows, at: [37, 62]}
      - {id: captain, type: Captain, joined: pikes}
  - name: Horde
    units:
      - {id: troll, type: Troll, at: [562, 212]}
"""


def named(parent, name):
    return next(w for w in parent.findChildren(QWidget) if w.accessibleName() == name and w.isVisible())


def enter(parent, name, text):
    """Type over a field, or choose from a drop-down."""
    field = named(parent, name)
    if hasattr(field, "findText"):
        field.setCurrentIndex(field.findText(text, Qt.MatchFlag.MatchStartsWith))
    else:
        field.selectAll()
        QTest.keyClicks(field, str(text))
