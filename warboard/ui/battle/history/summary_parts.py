"""The pieces of the summary: each side's losses, the heroes, the units and the turns."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from warboard.render import ink
from warboard.reports import Summary
from warboard.reports.summary import GOAL_HEADINGS, Tally
from warboard.reports.text import of
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import Elided, column, label, scrolled


def side_card(side: Tally) -> QFrame:
    lines = [f"{side.standing} of {side.fielded} units standing"]
    if side.lost is not None:
        lines[0] += f" · {of(side.lost, side.steps)} Steps lost"
        lines.append(
            f"{of(side.fallen, side.soldiers)} soldiers fell" + f" · {side.fled:,} fled" * bool(side.fled)
        )
    if side.uncounted:
        lines.append(f"Not counted: {side.uncounted}")
    card = QFrame()
    card.setProperty("role", "well")
    name = Elided(side.name + " · the victor" * side.won, "heading")
    card.setLayout(column(name, _Remains(side), label("\n".join(lines), wrap=True), None, margin=10, gap=5))
    return card


def heroes(summary: Summary) -> QWidget:
    """The summary's tab of what each hero did."""
    entries = [
        column(Elided(f"{hero.name}, {hero.side}", "highlight"), label(str(hero), wrap=True), gap=1)
        for hero in summary.heroes
    ]
    return scrolled(column(*entries, None, margin=6, gap=9))


def _table(name: str, headings: tuple[str, ...]) -> QTreeWidget:
    tree = QTreeWidget()
    tree.setRootIsDecorated(False)
    tree.setUniformRowHeights(True)
    tree.setAccessibleName(name)
    tree.setFrameShape(QFrame.Shape.NoFrame)
    tree.setHeaderLabels(headings)
    return tree


def objectives(summary: Summary) -> QWidget:
    """The summary's tab of how each objective stands."""
    tree, colours = (
        _table("Objectives", GOAL_HEADINGS),
        {"met": theme.current.good, "failed": theme.current.bad},
    )
    for goal, cells in zip(summary.goals, summary.goal_rows(), strict=True):
        QTreeWidgetItem(tree, cells).setForeground(3, QColor(colours.get(goal.state, theme.current.text)))
    tree.setStyleSheet("QTreeView::item { padding: 3px 14px 3px 2px; }")
    tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    return tree


def units(summary: Summary) -> QWidget:
    """The summary's tab of every unit's fate."""
    tree = _table("Each unit’s fate", ("Unit", "Side", "Fate", "Steps lost", "Soldiers fallen"))
    colours = {"destroyed": theme.current.bad, "down": theme.current.bad, "routed": theme.current.highlight}
    for side in summary.sides:
        for unit in side.units:
            losses = of(unit.lost, unit.steps), of(unit.fallen, unit.soldiers)
            item = QTreeWidgetItem(
                tree, [unit.name, side.name, unit.fate + ", hidden" * unit.hidden, *losses]
            )
            item.setForeground(2, QColor(colours.get(unit.fate, theme.current.text)))
    tree.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    return tree


class _Remains(QWidget):
    """The share of a side's Steps that is left."""

    def __init__(self, side: Tally) -> None:
        super().__init__()
        self._side = side
        self.setFixedHeight(10)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self._side
        left = 1 - (side.lost or 0) / side.steps if side.steps else 0
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.current.line))
            painter.fillRect(QRectF(0, 0, self.width() * left, self.height()), QColor(side.colour))


class LossChart(QWidget):
    """Steps lost in each turn: a row of bars for each side, to one scale."""

    def __init__(self, summary: Summary) -> None:
        super().__init__()
        self._sides = [side for side in summary.sides if side.by_turn]
        told = (f"{side.name}: {', '.join(map(str, side.by_turn.values()))}" for side in self._sides)
        self.setAccessibleName("Steps lost by turn")
        self.setAccessibleDescription(". ".join(told))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, centred = theme.current, Qt.AlignmentFlag.AlignCenter
        turns = sorted({turn for side in self._sides for turn in side.by_turn})
        most = max(1, *(steps for side in self._sides for steps in side.by_turn.values()))
        left, band = 110, (self.height() - 24) / len(self._sides)
        pitch = min(70, (self.width() - left - 6) / len(turns))
        with QPainter(self) as painter:
            painter.setFont(ink.font(12))
            for index, side in enumerate(self._sides):
                floor = band * (index + 1)
                painter.setPen(QColor(look.line))
                painter.drawLine(QPointF(6, floor), QPointF(left + pitch * len(turns), floor))
                painter.setPen(QColor(look.text))
                name = painter.fontMetrics().elidedText(side.name, Qt.TextElideMode.ElideRight, left - 12)
                painter.drawText(QPointF(6, floor - 6), name)
                for place, turn in enumerate(turns):
                    steps, x = side.by_turn.get(turn, 0), left + place * pitch
                    height = max(0, steps) / most * max(0, band - 24)
                    painter.fillRect(
                        QRectF(x + pitch * 0.15, floor - height, pitch * 0.7, height), QColor(side.colour)
                    )
                    if steps and pitch >= 18:
                        painter.drawText(
                            QRectF(x - 9, floor - height - 18, pitch + 18, 17), centred, str(steps)
                        )
            painter.setPen(QColor(look.dim))
            painter.drawText(QPointF(6, self.height() - 7), "Turn")
            for place, turn in list(enumerate(turns))[:: int(22 // pitch) + 1]:
                painter.drawText(
                    QRectF(left + place * pitch - 12, self.height() - 20, pitch + 24, 17), centred, str(turn)
                )
