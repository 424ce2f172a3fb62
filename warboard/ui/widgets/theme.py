"""The dark and light looks."""

from functools import cache
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from warboard.render.glyphs import glyph_icon
from warboard.render.ink import INK


class Palette(NamedTuple):
    window: str
    well: str  # fields, lists and cards
    button: str
    line: str
    text: str
    dim: str
    accent: str  # a fill, under dark text
    highlight: str  # the accent as text
    bad: str
    good: str


LOOKS = {
    "dark": Palette(
        window="#25282f",
        well="#1a1c21",
        button="#353943",
        line="#444955",
        text="#ece9e2",
        dim="#a3a8b3",
        accent="#ecbb4a",
        highlight="#f2c85e",
        bad="#ff8a7a",
        good="#8fd19a",
    ),
    "light": Palette(
        window="#efece4",
        well="#fdfcf8",
        button="#dfdbd0",
        line="#bdb8aa",
        text="#20232a",
        dim="#5d616b",
        accent="#ecbb4a",
        highlight="#855c00",
        bad="#b3261e",
        good="#1f6b33",
    ),
}

_SHEET = """
QToolTip {{ color: {text}; background: {well}; border: 1px solid {line}; padding: 4px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QMenu {{ background: {well}; border: 1px solid {line}; padding: 3px 0; }}
QMenu::item:selected {{ background: {accent}; color: {ink}; }}
QMenu::item:disabled {{ color: {faint}; background: transparent; }}
QMenuBar {{ background: {well}; }}
QMenuBar::item {{ padding: 3px 9px; background: transparent; }}
QMenuBar::item:selected {{ background: {button}; }}
QPushButton {{ background: {button}; border: 1px solid {button}; border-radius: 5px; padding: 5px 11px; }}
QToolButton {{ background: transparent; border: 1px solid transparent; border-radius: 5px; padding: 4px; }}
QPushButton:hover, QToolButton:hover {{ background: {line}; }}
QPushButton:focus, QToolButton:focus {{ border-color: {highlight}; }}
QPushButton:checked, QToolButton:checked, QPushButton:default, QPushButton[role="primary"]
    {{ background: {accent}; color: {ink}; }}
QPushButton[role="primary"] {{ font-weight: bold; }}
QPushButton[role="primary"]:hover {{ background: #f6cd6c; }}
QPushButton:disabled {{ color: {faint}; background: {window}; border-color: {button}; }}
QLabel[role="dim"] {{ color: {dim}; }}
QLabel[role="bad"] {{ color: {bad}; }}
QLabel[role="good"] {{ color: {good}; }}
QLabel[role="highlight"] {{ color: {highlight}; }}
QLabel[role="heading"] {{ font-weight: bold; font-size: 15px; }}
QFrame[role="well"] {{ background: {well}; border-radius: 6px; }}
QFrame[role="float"] QProgressBar {{ background: {line}; border: none; }}
QFrame[role="float"] QProgressBar::chunk {{ background: {accent}; }}
QFrame[role="float"] {{ background: {window}; border: 1px solid {line}; border-radius: 8px; }}
QLabel[role="alarm"] {{ background: #b3261e; color: white; font-weight: bold; padding: 6px 12px; }}
QTabBar::tab {{ color: {dim}; padding: 6px 12px; border: none; border-bottom: 2px solid {button}; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QFileDialog QToolButton {{ background: #b9bdc6; }}
QCheckBox::indicator, QAbstractItemView::indicator
    {{ width: 12px; height: 12px; border: 1px solid {dim}; border-radius: 2px; background: {well}; }}
QCheckBox::indicator:checked, QAbstractItemView::indicator:checked
    {{ background: {accent}; border-color: {accent}; image: url("{tick}"); }}
QCheckBox::indicator:indeterminate {{ background: {dim}; }}
QCheckBox::indicator:disabled {{ border-color: {line}; }}
QTabWidget::pane {{ border: none; }}
QSplitter::handle {{ background: {window}; }}
"""

current = LOOKS["dark"]


def apply(name: str) -> None:
    """Give the whole application the look of this name."""
    global current
    current = look = LOOKS.get(name, LOOKS["dark"])
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    role, faint = QPalette.ColorRole, QColor(look.dim).darker(135 if name == "dark" else 65).name()
    palette = QPalette(QColor(look.button), QColor(look.window))
    for colour, roles in (
        (look.well, (role.Base, role.ToolTipBase)),
        (look.window, (role.AlternateBase,)),
        (look.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (look.dim, (role.PlaceholderText,)),
        (look.accent, (role.Highlight, role.Accent)),
        (look.highlight, (role.Link, role.LinkVisited)),
        (INK, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(faint))
    tick = Path(str(resources.files("warboard.assets") / "tick.svg")).as_posix()
    sheet = _SHEET.format(**look._asdict(), ink=INK, faint=faint, tick=tick)
    if app.styleSheet() != sheet:
        app.setStyleSheet("")
        app.setStyle("Fusion")
        app.setPalette(palette)
        app.setStyleSheet(sheet)


def icon(name: str) -> QIcon:
    """A glyph, or any `mdi6.` or `fa6s.` icon, in the look's text colour; dark when its button is lit."""
    return _icon(name, current.text)


@cache
def _icon(name: str, colour: str) -> QIcon:
    made = glyph_icon(name, colour)
    made.addPixmap(glyph_icon(name, INK).pixmap(QSize(96, 96), 1), QIcon.Mode.Normal, QIcon.State.On)
    return made
