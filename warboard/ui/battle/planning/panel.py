"""The Plans panel: phases and their marks."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QToolButton, QTreeWidget, QTreeWidgetItem, QWidget

from warboard.analysis.journeys import journey, waypoints
from warboard.editing.map import Erase, Reorder
from warboard.editing.plans import DeletePhase, Follow, SetPhase
from warboard.model import Battle, Mark, Plan
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor.controls import swatch
from warboard.ui.battle.editor.properties import edit
from warboard.ui.battle.planning import dialogs
from warboard.ui.battle.planning.drawing import PlanTool
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import button, column, label, row, tip
from warboard.views.land import GM_INK

_KEY = Qt.ItemDataRole.UserRole


class ThingList(QTreeWidget):
    """Rows that stand for things, and keep their place when the list is made again."""

    def __init__(self, name: str, nested: bool = False) -> None:
        super().__init__()
        self.setHeaderHidden(True)
        self.setRootIsDecorated(nested)
        self.setIndentation(14)
        self.setAccessibleName(name)
        self.setMinimumHeight(50)
        self._kept = ""

    @property
    def key(self) -> str:
        item = self.currentItem()
        return str(item.data(0, _KEY)) if item else ""

    def restart(self) -> None:
        self._kept = self.key
        self.clear()

    def put(
        self, key: str, text: str, colour: str = "", parent: QTreeWidgetItem | None = None
    ) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent or self.invisibleRootItem(), [text])
        item.setData(0, _KEY, key)
        item.setToolTip(0, tip(text))
        if colour:
            item.setIcon(0, swatch(colour))
        if key == self._kept:
            self.setCurrentItem(item)
        return item


class PlansPanel(QWidget):
    def __init__(self, board: Board, pen: PlanTool) -> None:
        super().__init__()
        self._board, self._pen = board, pen
        self.phases = ThingList("Phases", nested=True)
        self._drawing_in = ""  # the pen's phase, when the list was last made
        self._icons: dict[QToolButton, str] = {}
        self._order = button("Give the orders", self._give_orders)
        self._lull = button("Call a lull…", lambda: board.table["lull"].trigger())
        small = self._small
        phase_buttons = (
            small("plus", "New phase", pen.new_phase),
            small("tune", "Change", lambda: self._change(self.phases)),
            small("arrow-up", "Earlier", lambda: self._shift("down")),
            small("arrow-down", "Later", lambda: self._shift("up")),
            small("delete-outline", "Delete", lambda: self._delete(self.phases)),
        )
        layout = column(
            row(label("Phases", "heading"), None, *phase_buttons, gap=0),
            self.phases,
            row(button("Draw", lambda: board.use(pen)), self._order, self._lull),
            gap=5,
        )
        self.phases.currentItemChanged.connect(self._enable)
        self.setLayout(layout)
        self.phases.itemChanged.connect(self._ticked)
        self.phases.itemClicked.connect(self._draw_in)
        self.phases.itemDoubleClicked.connect(lambda: self._later(lambda: self._change(self.phases)))
        board.opened.connect(self._fill)
        board.changed.connect(self._fill)
        board.tool_changed.connect(self._fill)
        board.selection_changed.connect(self._enable)

    def _small(self, icon: str, text: str, run: Callable[[], object]) -> QToolButton:
        made = QToolButton()
        made.setText(text)
        made.setToolTip(text)
        made.setAccessibleName(text)
        made.clicked.connect(lambda: run())
        self._icons[made] = f"mdi6.{icon}"
        return made

    def _later(self, run: Callable[[], object]) -> None:
        """A command lists everything anew, which must not happen inside a row's own signal."""
        QTimer.singleShot(0, self, run)

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()

    def _fill(self) -> None:
        if not (self.isVisible() and self._board.is_open):
            return
        battle, phase = self._board.battle, self._pen.phase
        for made, icon in self._icons.items():
            made.setIcon(theme.icon(icon))
        scrolled = {listing: listing.verticalScrollBar().value() for listing in (self.phases,)}
        for listing in scrolled:
            listing.blockSignals(True)
            listing.restart()
        for plan in battle.plans.values():
            whose = battle.sides[plan.side].name if plan.side in battle.sides else "GM"
            text = f"{plan.name} · {whose}" + ("" if plan.hidden else " · players see it")
            item = self.phases.put(f"plans {plan.id}", text, _colour(battle, plan.side))
            item.setCheckState(0, Qt.CheckState.Checked if plan.shown else Qt.CheckState.Unchecked)
            for mark in battle.marks.values():
                if mark.plan == plan.id:
                    self.phases.put(f"marks {mark.id}", _describe_mark(battle, mark, plan.shown), parent=item)
            item.setExpanded(plan.shown)
            if plan.id == phase and (phase != self._drawing_in or not self.phases.currentItem()):
                self.phases.setCurrentItem(item)
        self._drawing_in = phase
        for listing, place in scrolled.items():
            if not listing.currentItem() and (first := listing.topLevelItem(0)):
                listing.setCurrentItem(first)
            listing.verticalScrollBar().setValue(place)
            listing.blockSignals(False)
        self._enable()

    def _enable(self) -> None:
        if self._board.is_open:
            self._order.setEnabled(bool(self._arrows()))
            self._lull.setEnabled(bool(self._board.battle.header.acting))

    def _thing(self, listing: ThingList) -> Any:
        table, _, id_ = listing.key.partition(" ")
        return self._board.battle.tables.get(table, {}).get(id_)

    def _arrows(self) -> tuple[str, ...]:
        """The chosen arrow from a unit, or all those of the chosen phase."""
        chosen, marks = self._thing(self.phases), self._board.battle.marks.values()
        return tuple(m.id for m in marks if m.unit and (m is chosen or f"plans {m.plan}" == self.phases.key))

    def _give_orders(self) -> None:
        if entry := self._board.do(Follow(self._arrows())):
            self._board.say(entry.title, at_cursor=False)

    def _draw_in(self) -> None:
        if thing := self._thing(self.phases):
            self._drawing_in = thing.id if isinstance(thing, Plan) else thing.plan
            self._pen.draw_in(self._drawing_in)

    def _ticked(self, item: QTreeWidgetItem) -> None:
        plan = self._board.battle.plans[item.data(0, _KEY).partition(" ")[2]]
        changed = plan.copy(shown=item.checkState(0) == Qt.CheckState.Checked)
        self._later(lambda: self._board.do(SetPhase(changed)))
        self._later(self._fill)  # a refusal must put the tick back

    def _change(self, listing: ThingList) -> None:
        if isinstance(thing := self._thing(listing), Plan):
            dialogs.edit_phase(self._board, thing)
        elif thing:
            edit(self._board, thing)

    def _shift(self, to: Any) -> None:
        if isinstance(plan := self._thing(self.phases), Plan):
            self._board.do(Reorder((("plans", plan.id),), to))

    def _delete(self, listing: ThingList) -> None:
        if thing := self._thing(listing):
            self._board.do(
                DeletePhase(thing.id) if isinstance(thing, Plan) else Erase(((thing.TABLE, thing.id),))
            )


def _colour(battle: Battle, side: str) -> str:
    return battle.sides[side].colour if side in battle.sides else GM_INK


def _describe_mark(battle: Battle, mark: Mark, shown: bool) -> str:
    unit = battle.units.get(mark.unit)
    if not unit:
        return mark.kind.capitalize() + (f": {mark.text}" if mark.text else "")
    facts = [mark.text]
    if unit.fate in ("destroyed", "routed"):
        facts.append(unit.fate)
    elif shown:
        facts.append(journey(battle, unit, waypoints(battle, mark)).caption or "in position")
    if unit.stance == "follow":
        facts.append("under orders")
    return " · ".join(filter(None, (f"→ {unit.name}", *facts)))
