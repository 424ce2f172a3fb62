"""The keys and the rules, one keypress away."""

import html
from importlib import resources

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QTabWidget, QTextBrowser, QWidget

from warboard.ui import theme
from warboard.ui.actions import Actions
from warboard.ui.widgets import column

_ON_THE_MAP = (
    ("Click", "select a unit; then click a lit cell to move, or an enemy to attack"),
    ("Drag", "move a unit or the whole selection; on empty ground, select a box"),
    ("Shift+click", "add to the selection"),
    ("Ctrl+click", "attack or cast with a typed roll"),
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
        self.setWindowTitle("warboard help")
        self.tabs = QTabWidget()
        self.topics = {name: QTextBrowser(openLinks=False) for name in ("Keys", "Rules", "About")}
        for name, page in self.topics.items():
            page.setAccessibleName(name)
            page.document().setDocumentMargin(14)
            self.tabs.addTab(page, name)
        from importlib import metadata  # slow to import, and this module loads with the window

        docs = resources.files("warboard.docs")
        self.topics["Rules"].setMarkdown(docs.joinpath("rules.md").read_text("utf-8"))
        credits_ = docs.joinpath("credits.md").read_text("utf-8")
        self.topics["About"].setMarkdown(f"# warboard {metadata.version('warboard')}\n\n{credits_}")
        self.setLayout(column(self.tabs, margin=8))
        self.resize(min(820, parent.width() - 60), parent.height() - 80)

    def open_at(self, topic: str, tables: list[Actions]) -> None:
        groups: dict[str, list[tuple[str, str]]] = {"On the map": list(_ON_THE_MAP), "Battle": []}
        for table in tables:
            for action in table.rows():
                if keys := table[action.id].shortcut().toString(QKeySequence.SequenceFormat.NativeText):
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
