"""A primer, the keys and the rules, one keypress away."""

import html
from collections.abc import Callable, Iterable
from functools import partial
from importlib import resources

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QDialog, QTabWidget, QTextBrowser, QWidget

from warboard.ui.widgets import theme
from warboard.ui.widgets.actions import Action, Actions
from warboard.ui.widgets.common import column
from warboard.ui.widgets.keys import CTRL, key_name

PRIMER = "How to play"
_PAGES = {"Rules": "rules.md", "Manual": "first-adventure.md", "About": "credits.md"}
_ENTRIES = (
    ("primer", PRIMER, PRIMER, "F1", "Read the game and its clicks on one screen."),
    ("keys", "Keys", "Keys", "", "List every key."),
    ("rules", "The rules as played", "Rules", "Shift+F1", "Read each rule in full, printed and our own."),
    ("manual", "The manual", "Manual", "", "Read how to do each thing."),
    ("about", "About warboard", "About", "", "See who wrote the rules, and the other credits."),
)
_ON_THE_MAP = (
    ("Click", "select a unit; then click a lit cell to move, or an enemy to attack"),
    ("Drag", "move a unit or the whole selection; on empty ground, select a box"),
    ("Shift+click", "add to the selection"),
    (f"{CTRL}+click", "attack or cast with a typed roll"),
    ("Shift+drag a unit", "move it freely, as a ruling"),
    ("Right-click", "everything that can be done to a unit or a gate"),
    ("1 to 9", "the selected unit’s attacks and spells"),
    ("[ and ], or Shift+wheel", "turn a template"),
    ("Wheel", "zoom at the cursor"),
    ("Right, middle or Space-drag", "pan"),
    ("Arrow keys, Enter", "move a cursor over the map, and click there"),
)
_FIRST_CLICKS = (
    ("Select", "Click a unit with a gold dot. Its card shows what it can do."),
    ("Move", "Drag it, or click a lit cell."),
    ("Attack", "Point at an enemy for the odds, and click."),
    ("Everyone", "F fights every melee, and S fires every bow."),
    ("A hero", "Press the number of an exploit or a spell, or 0 for a deed."),
    ("Finish", "E ends the side’s turn. F7 lets the board play it."),
    ("Overrule", f"Right-click any unit. {CTRL}+Z takes back anything."),
    ("Ask", "Point at a rating, a button or a menu entry to read what it does."),
)


def _topics(title: str, rows: Iterable[tuple[str, str]]) -> str:
    """A heading, and a table's row for each (topic, words)."""
    style = f"color: {theme.current.highlight}; white-space: nowrap"
    return f"<tr><td colspan=2><h3>{title}</h3></td></tr>" + "".join(
        f"<tr><td style='{style}'>{html.escape(topic)} &nbsp;</td><td>{html.escape(words)}</td></tr>"
        for topic, words in rows
    )


def _table(rows: str, padding: int = 3) -> str:
    return f"<table cellspacing=0 cellpadding={padding}>{rows}</table>"


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        from importlib import metadata  # slow to import, and this module loads with the window

        self.setWindowTitle(f"Help for warboard {metadata.version('warboard')}")
        self.tabs = QTabWidget()
        self.topics = {name: QTextBrowser(openExternalLinks=True) for name in (PRIMER, "Keys", *_PAGES)}
        for name, page in self.topics.items():
            page.setAccessibleName(name)
            page.document().setDocumentMargin(14)
            self.tabs.addTab(page, name)
        self.tabs.tabBarClicked.connect(lambda index: self._start(self.tabs.tabText(index)))
        for name in _PAGES:
            self._start(name)
        self.setLayout(column(self.tabs, margin=8))
        self.resize(min(1060, parent.width() - 60), min(680, parent.height() - 60))

    def _start(self, topic: str) -> None:
        """Show a tab's own page again, wherever its links have led."""
        if topic in _PAGES:
            self.topics[topic].setSearchPaths([str(resources.files("warboard.docs"))])
            self.topics[topic].setSource(QUrl(_PAGES[topic]))

    def open_at(self, topic: str, tables: list[Actions]) -> None:
        from warboard.reports.primer import HOW_TO_PLAY  # it would load the engine before the first paint

        groups: dict[str, list[tuple[str, str]]] = {"On the map": list(_ON_THE_MAP), "Battle": []}
        for table in tables:
            for action in table.rows():
                if keys := key_name(table[action.id].shortcut()):
                    groups.setdefault(action.menu.partition("/")[0], []).append(
                        (keys, action.text.rstrip("…"))
                    )
        self.topics["Keys"].setHtml(_table("".join(_topics(*group) for group in groups.items() if group[1])))
        game, clicks = (
            _table(_topics("The game", HOW_TO_PLAY), padding=5),
            _table(_topics("The clicks", _FIRST_CLICKS), padding=5),
        )
        columns = f"<td width=66%>{game}</td><td style='padding-left: 18px'>{clicks}</td>"
        self.topics[PRIMER].setHtml(f"<table width=100% style='font-size: 15px'><tr>{columns}</tr></table>")
        self.tabs.setCurrentWidget(self.topics[topic])
        self.show()
        self.raise_()
        self.activateWindow()


class HelpMenu:
    """The Help menu's entries. Their window is made when it is first wanted."""

    def __init__(self, parent: QWidget, tables: Callable[[], list[Actions]]) -> None:
        self._parent, self._tables = parent, tables
        self.window: HelpWindow | None = None

    def actions(self) -> list[Action]:
        return [
            Action(id_, "Help", text, partial(self._show, topic), key, tip=does)
            for id_, text, topic, key, does in _ENTRIES
        ]

    def _show(self, topic: str) -> None:
        self.window = self.window or HelpWindow(self._parent)
        self.window.open_at(topic, self._tables())
