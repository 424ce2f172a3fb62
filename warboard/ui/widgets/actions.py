"""Actions as a table: one row gives a menu entry, its key and any button."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QPushButton, QWidget

from warboard.ui.widgets import theme
from warboard.ui.widgets.common import button, caption, tip
from warboard.ui.widgets.keys import key_name, shortcuts

MENUS = ("&File", "&Edit", "&Battle", "&Campaign", "&Unit", "&Map", "&Plan", "&Table", "&View", "&Help")


@dataclass(frozen=True, slots=True)
class Action:
    """One thing that the GM can do. `enabled`, `checked` and `retitle` are asked again after every change."""

    id: str
    menu: str  # "Unit", or "File/Export" for a submenu
    text: str
    run: Callable[[], object]
    key: str | QKeySequence.StandardKey = ""  # several are joined with " | "
    icon: str = ""
    enabled: Callable[[], object] | None = None
    checked: Callable[[], object] | None = None
    place: str = ""  # "bar" or "rail" for a button too; "unit" for the menu of a right-clicked unit
    tip: str = ""  # what it does, in a sentence
    retitle: Callable[[], str] | None = None
    last: bool = False  # its group goes at the foot of the menu
    # Whether it may be offered while the players watch: neither it nor what it opens tells them a secret.
    public: bool | Callable[[], object] = False

    def is_public(self) -> bool:
        return bool(self.public() if callable(self.public) else self.public)


class Actions:
    """The actions of a window or a page, in groups that the menus keep apart."""

    def __init__(self, owner: QWidget, before_each: Callable[[], object]) -> None:
        self._owner, self._before_each = owner, before_each
        self.groups: list[tuple[Action, ...]] = []
        self.made: dict[str, QAction] = {}
        self.public_only = False  # the rest are disabled at the next `refresh`

    def __getitem__(self, id_: str) -> QAction:
        return self.made[id_]

    def rows(self) -> list[Action]:
        return [action for group in self.groups for action in group]

    def button(self, id_: str, text: str = "", *, primary: bool = False) -> QPushButton:
        """A button that does an action and says what it does, perhaps under a shorter name."""
        action = next(row for row in self.rows() if row.id == id_)
        return button(text or action.text, self[id_].trigger, primary, does=action.tip)

    def add(self, group: tuple[Action, ...]) -> None:
        self.groups.append(group)
        for action in group:
            made = self.made[action.id] = QAction(caption(action.text), self._owner)
            made.setCheckable(action.checked is not None)
            if isinstance(action.key, str):
                made.setShortcuts(shortcuts(action.key))
            else:
                made.setShortcuts(action.key)
            key = key_name(made.shortcut())
            heading = action.text.rstrip("…") + (f" ({key})" if key else "")
            made.setToolTip(tip(f"{heading}\n{action.tip}".strip()))
            made.setIconVisibleInMenu(False)
            made.triggered.connect(lambda _=False, action=action: self._run(action))
            # On the owner too, so that its key works while the menu bar is hidden.
            self._owner.addAction(made)
        self.paint_icons()

    def _run(self, action: Action) -> None:
        self._before_each()
        action.run()
        self.refresh()

    def paint_icons(self) -> None:
        for action in self.rows():
            if action.icon:
                self.made[action.id].setIcon(theme.icon(action.icon))

    def refresh(self) -> None:
        """Ask every action again whether it is enabled and checked, and what it is called."""
        if not getattr(self._owner, "is_open", True):
            return
        for action in self.rows():
            made = self.made[action.id]
            offered = not self.public_only or action.is_public()
            if (enabled := offered and bool(not action.enabled or action.enabled())) != made.isEnabled():
                made.setEnabled(enabled)
            if action.checked:
                made.setChecked(bool(action.checked()))
            if action.retitle:
                made.setText(caption(action.retitle()))


def fill(menu: QMenu, groups: Iterable[Iterable[tuple[str, QAction]]]) -> None:
    """Add groups of (submenu or "", action), with a line between groups."""
    submenus: dict[str, QMenu] = {}
    menu.setToolTipsVisible(True)
    for group in groups:
        parted: set[str] = set()
        for name, action in group:
            if name and name not in submenus:
                submenus[name] = QMenu(name, menu)
                submenus[name].setToolTipsVisible(True)
                menu.addMenu(submenus[name])
            target = submenus.get(name, menu)
            if name not in parted and not target.isEmpty():
                target.addSeparator()
            parted.add(name)
            target.addAction(action)


def build_menus(bar: QMenuBar, tables: list[Actions]) -> dict[str, QMenu]:
    """Replace the bar's menus with those of these tables, and give them by name."""
    for old in bar.actions():
        if isinstance(menu := old.menu(), QMenu):
            menu.deleteLater()
    bar.clear()
    groups = sorted(((g, t) for t in tables for g in t.groups), key=lambda pair: pair[0][0].last)
    menus = {}
    for title in MENUS:
        name = title.replace("&", "")
        found = [
            [(a.menu.partition("/")[2], table[a.id]) for a in group if a.menu.partition("/")[0] == name]
            for group, table in groups
        ]
        if any(found):
            menu = menus[name] = QMenu(title, bar)
            bar.addMenu(menu)
            fill(menu, found)
            for table in tables:
                menu.aboutToShow.connect(table.refresh)
    return menus
