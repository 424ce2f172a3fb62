"""The list of plans: each one's phases in order, with what they wait for and their marks."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from warboard.analysis.courses import course, named_units
from warboard.analysis.journeys import journey
from warboard.model import Battle, Mark, Plan
from warboard.render import ink
from warboard.rules.script.arrows import is_friendly, is_plain, target_of, waypoints
from warboard.rules.script.phase_order import first_phases, phases_of
from warboard.rules.script.plans import is_carried_out, phase_faults, start_in_words
from warboard.rules.status import name_of
from warboard.ui.widgets.common import tip
from warboard.views import GM, Knowledge
from warboard.views.sketches import phase_look

_KEY = Qt.ItemDataRole.UserRole
_INDENT = 12
_TICK_AND_ICON = 52  # pixels


class _Wrapped(QStyledItemDelegate):
    """Gives a row the height that its words need at the list's width."""

    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        depth, above = 1, index.parent()
        while above.isValid():
            depth, above = depth + 1, above.parent()
        taken = depth * _INDENT + (_TICK_AND_ICON if index.data(Qt.ItemDataRole.DecorationRole) else 12)
        width = max(60, self._tree.viewport().width() - taken)
        box = self._tree.fontMetrics().boundingRect(0, 0, width, 999, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(width, box.height() + 7)


class PhaseList(QTreeWidget):
    """A plan's first phase heads it. Rows keep their place when the list is made again."""

    def __init__(self) -> None:
        super().__init__()
        self.setHeaderHidden(True)
        self.setIndentation(_INDENT)
        self.setWordWrap(True)
        self.setAccessibleName("Phases")
        self.setMinimumHeight(90)
        self.setIconSize(QSize(18, 18))
        self.setItemDelegate(_Wrapped(self))
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.header().sectionResized.connect(lambda: self.scheduleDelayedItemsLayout())
        self._rows: dict[tuple[str, str], QTreeWidgetItem] = {}

    @staticmethod
    def key_of(item: QTreeWidgetItem | None) -> tuple[str, str]:
        """The table and the id of a row's phase or mark."""
        table, _, id_ = (item.data(0, _KEY) if item else "").partition(" ")
        return table, id_

    def show_plans(self, battle: Battle, choose: str = "") -> None:
        """`choose` is a phase to make current, in place of the row that was."""
        kept, scrolled = self.key_of(self.currentItem()), self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        self._rows = {}
        for first in first_phases(battle):
            head = self._add_phase(battle, first, self.invisibleRootItem())
            for phase in phases_of(battle, first)[1:]:
                self._add_phase(battle, phase, head)
            head.setExpanded(any(phase.shown for phase in phases_of(battle, first)))
        rows = (self._rows.get(("plans", choose)), self._rows.get(kept), self.topLevelItem(0))
        if current := next(filter(None, rows), None):
            self.setCurrentItem(current)
        if not choose:
            self.verticalScrollBar().setValue(scrolled)
        self.blockSignals(False)

    def _add_phase(self, battle: Battle, phase: Plan, parent: QTreeWidgetItem) -> QTreeWidgetItem:
        item = self._add_row(phase, _describe_phase(battle, phase), parent)
        item.setIcon(0, _numbered(*phase_look(Knowledge(battle, GM), phase)))
        item.setCheckState(0, Qt.CheckState.Checked if phase.shown else Qt.CheckState.Unchecked)
        for mark in battle.marks.values():
            if mark.plan == phase.id:
                self._add_row(mark, _describe_mark(battle, mark, shown=phase.shown), item)
        item.setExpanded(phase.shown)
        return item

    def _add_row(self, thing: Plan | Mark, text: str, parent: QTreeWidgetItem) -> QTreeWidgetItem:
        item = self._rows[thing.TABLE, thing.id] = QTreeWidgetItem(parent, [text])
        item.setData(0, _KEY, f"{thing.TABLE} {thing.id}")
        item.setToolTip(0, tip(text))
        return item


def _numbered(number: int, colour: str) -> QIcon:
    pixmap, box = QPixmap(36, 36), QRectF(1, 1, 34, 34)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(ink.SMOOTH)
        painter.setPen(ink.NO_PEN)
        painter.setBrush(QColor(colour))
        painter.drawEllipse(box)
        ink.write(painter, box, str(number or ""), ink.font(22, bold=True), ink.readable_on(colour))
    return QIcon(pixmap)


def _describe_phase(battle: Battle, phase: Plan) -> str:
    facts = [phase.name]
    if not phase.after:
        facts += [battle.sides[phase.side].name if phase.side in battle.sides else "GM"]
    facts += ["adopted"] * phase.adopted + ["players see it"] * (not phase.hidden)
    lines = [" · ".join(facts)]
    if phase.begun:
        lines.append("Done" if is_carried_out(battle, phase) else f"Under way since turn {phase.begun}")
    elif faults := phase_faults(battle, phase):
        lines.append(f"It {faults[0]}")
    elif phase.after or phase.when:
        lines.append(start_in_words(battle, phase))
    return "\n".join(lines)


def _describe_mark(battle: Battle, mark: Mark, *, shown: bool) -> str:
    if not mark.is_order:
        return mark.kind.capitalize() + (f": {mark.text}" if mark.text else "")
    if not is_plain(battle, mark):
        found = course(battle, mark) if shown else None
        order = " ".join(filter(None, (named_units(battle, mark), _deed(battle, mark))))
        return " · ".join(filter(None, (f"→ {order}", mark.text, found and found.caption)))
    unit, facts = battle.units[mark.unit], [mark.text]
    if unit.fate in ("destroyed", "routed"):
        facts.append(unit.fate)
    elif shown:
        facts.append(journey(battle, unit, waypoints(battle, mark)).caption or "in position")
    if unit.stance == "follow":
        facts.append("under orders")
    return " · ".join(filter(None, (f"→ {unit.name}", *facts)))


def _deed(battle: Battle, mark: Mark) -> str:
    if target := target_of(battle, mark):
        friendly = is_friendly(battle, battle.plans[mark.plan].side, target)
        return f"to {'guard' if friendly else 'attack'} {name_of(battle, target)}"
    return "to retreat" * mark.retreat
