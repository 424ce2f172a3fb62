"""The keys and the rules, one keypress away."""

import html
from importlib import resources

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QDialog, QTabWidget, QTextBrowser, QWidget

from warboard.ui.widgets import theme
from warboard.ui.widgets.actions import Actions
from warboard.ui.widgets.common import column
from warboard.ui.widgets.keys import CTRL, key_name

_PAGES = {"Rules": "rules.md", "Manual": "manual.md", "About": "credits.md"}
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


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        from importlib import metadata  # slow to import, and this module loads with the window

        self.setWindowTitle(f"Help for warboard {metadata.version('warboard')}")
        self.tabs = QTabWidget()
        self.topics = {name: QTextBrowser(openExternalLinks=True) for name in ("Keys", *_PAGES)}
        for name, page in self.topics.items():
            page.setAccessibleName(name)
            page.document().setDocumentMargin(14)
            self.tabs.addTab(page, name)
        self.tabs.tabBarClicked.connect(lambda index: self._start(self.tabs.tabText(index)))
        for name in _PAGES:
            self._start(name)
        self.setLayout(column(self.tabs, margin=8))
        self.resize(min(820, parent.width() - 60), parent.height() - 80)

    def _start(self, topic: str) -> None:
        """Show a tab's own page again, wherever its links have led."""
        if topic in _PAGES:
            self.topics[topic].setSearchPaths([str(resources.files("warboard.docs"))])
            self.topics[topic].setSource(QUrl(_PAGES[topic]))

    def open_at(self, topic: str, tables: list[Actions]) -> None:
        groups: dict[str, list[tuple[str, str]]] = {"On the map": list(_ON_THE_MAP), "Battle": []}
        for table in tables:
            for action in table.rows():
                if keys := key_name(table[action.id].shortcut()):
                    groups.setdefault(action.menu.partition("/")[0], []).append(
                        (keys, action.text.rstrip("…"))
                    )
        self.topics["Keys"].setHtml(
            "<table cellspacing=0 cellpadding=3>"
            + "".join(
                f"<tr><td colspan=2><h3>{name}</h3></td></tr>"
                + "".join(
                    f"<tr><td style='color: {theme.current.highlight}'>{html.escape(keys)} &nbsp;</td>"
                    f"<td>{html.escape(text)}</td></tr>"
                    for keys, text in rows
                )
                for name, rows in groups.items()
                if rows
            )
            + "</table>"
        )
        self.tabs.setCurrentWidget(self.topics[topic])
        self.show()
        self.raise_()
        self.activateWindow()
