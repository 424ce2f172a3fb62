"""Turns, snapshots and the lines that were left behind, as one tree of pictures."""

from itertools import islice

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from warboard.render import ink
from warboard.render.battle.board import thumbnail
from warboard.reports.lines import Stop, stops
from warboard.ui.battle.board import Board
from warboard.ui.battle.history import snapshots
from warboard.ui.battle.history.replay import REPLAY_DOES, Replay
from warboard.ui.export.dialog import export_dialog
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import button, column, label, popup_menu, row, tip
from warboard.views import look

_PICTURE = QSize(104, 65)
_INDENT, _DEEPEST = 16, 4  # pixels to a branch, and how many are indented


class HistoryPanel(QWidget):
    def __init__(self, board: Board, replay: Replay) -> None:
        super().__init__()
        self._board, self._replay = board, replay
        self.stops: list[Stop] = []
        self.present = 0  # the entry where play stands
        self.pictures: dict[int, QImage] = {}  # by entry, whose moment never changes
        self.strengths: dict[int, str] = {}
        self.list = QListWidget()
        self.list.setUniformItemSizes(True)
        self.list.setAccessibleName("Snapshots and turns")
        self.list.setFrameShape(QFrame.Shape.NoFrame)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.setItemDelegate(_StopRow(self))
        self.list.customContextMenuRequested.connect(self._open_menu)
        self.list.itemClicked.connect(self._look)
        self.list.itemActivated.connect(self._look)
        self.list.currentRowChanged.connect(self._enable)
        self.play_on = button(snapshots.PLAY_ON, self._play_on, does=snapshots.PLAY_ON_DOES)
        top = row(
            button("Take a snapshot…", lambda: snapshots.take_snapshot(board), does=snapshots.TAKE_DOES),
            button("Replay", replay.toggle, does=REPLAY_DOES),
        )
        advice = label("Click a moment to look at it; Esc comes back.", "dim", wrap=True)
        self.setLayout(column(top, advice, self.list, self.play_on))
        # Both wait for a pause, so that play never waits for them.
        self._lister = QTimer(self, singleShot=True, interval=120)
        self._lister.timeout.connect(self._list)
        self.painter = QTimer(self, singleShot=True, interval=0)
        self.painter.timeout.connect(self._picture_next)
        board.changed.connect(self._changed)
        board.opened.connect(self._forget)

    @property
    def chosen(self) -> Stop | None:
        index = self.list.currentRow()
        return self.stops[index] if 0 <= index < len(self.stops) else None

    def showEvent(self, event: QShowEvent) -> None:
        self._list()

    def _changed(self) -> None:
        if self.isVisible() and not self._lister.isActive():
            self._lister.start()

    def _forget(self) -> None:
        self.pictures, self.strengths, self.stops = {}, {}, []
        self.list.clear()
        self._changed()

    def _list(self) -> None:
        board, was_at = self._board, self.present
        if board.is_open:
            self.present = board.history.head if board.document.bookmark is None else board.document.bookmark
        found = stops(board.history, self.present) if board.is_open else []
        if found != self.stops or self.present != was_at:
            was, scroll, first = self.chosen, self.list.verticalScrollBar().value(), not self.stops
            self.list.clear()
            self.stops = found
            self.pictures = {s.entry: self.pictures[s.entry] for s in found if s.entry in self.pictures}
            self.list.addItems([stop.name for stop in found])
            self.list.doItemsLayout()
            self.list.verticalScrollBar().setValue(scroll)
            for index, stop in enumerate(found):
                self.list.item(index).setToolTip(tip(stop.name))
                if self.present == was_at and was and stop[:3] == was[:3]:
                    self.list.setCurrentRow(index)
                elif stop.entry == self.present and (first or self.present != was_at):
                    self.list.scrollToItem(self.list.item(index))
        self._enable()

    def _enable(self) -> None:
        self.play_on.setEnabled(self.chosen is not None)

    def _picture_next(self) -> None:
        """Draw one picture that is in view and missing; repainting asks for the next."""
        seen = self.list.viewport().rect()
        for index, stop in enumerate(self.stops if self._board.is_open else ()):
            if stop.entry not in self.pictures and self.list.visualItemRect(self.list.item(index)).intersects(
                seen
            ):
                view = look(self._board.history.world_at(stop.entry))
                self.pictures[stop.entry] = thumbnail(view, _PICTURE * 2, self.devicePixelRatioF())
                self.strengths[stop.entry] = " v ".join(str(side.left) for side in view.sides) + " Steps"
                self.list.viewport().update()
                return

    def _look(self) -> None:
        if stop := self.chosen:
            self._replay.look_at(stop.entry)

    def _play_on(self) -> None:
        if stop := self.chosen:
            snapshots.play_on_from(self._board, stop.entry)

    def _open_menu(self, at: QPoint) -> None:
        if not (self.list.itemAt(at) and (stop := self.chosen)):
            return
        board, menu = self._board, popup_menu(self)
        menu.addAction("Look at it", self._look)
        menu.addAction(snapshots.PLAY_ON, self._play_on)
        menu.addAction("Export it…", lambda: export_dialog(board, stop.entry))
        if stop.kind == "snapshot":
            menu.addSeparator()
            menu.addAction("Rename…", lambda: snapshots.rename(board, stop.name))
            menu.addAction("Forget the name", lambda: board.history.name_snapshot(stop.name, None))
        else:
            menu.addAction("Name it…", lambda: snapshots.take_snapshot(board, stop.entry, stop.name))
        menu.popup(self.list.viewport().mapToGlobal(at))


class _StopRow(QStyledItemDelegate):
    """A stop: its dot on the tree, its picture, and its name."""

    def __init__(self, panel: HistoryPanel) -> None:
        super().__init__(panel)
        self._panel = panel

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(100, _PICTURE.height() + 8)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        panel, look, box = self._panel, theme.current, QRectF(option.rect)
        stop = panel.stops[index.row()]
        now = stop.entry == panel.present
        frame = QRectF(QPointF(_rail(box, stop.depth) + 12, box.top() + 4), _PICTURE.toSizeF())
        with ink.saved(painter):
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(box, QColor(look.button))
            self._paint_tree(painter, box, index.row(), now=now)
            if picture := panel.pictures.get(stop.entry):
                painter.drawImage(frame, picture)
            else:
                painter.fillRect(frame, QColor(look.well))
                panel.painter.start()
            when = "" if stop.kind == "turn" else f"Turn {stop.turn}" if stop.turn else "Set-up"
            lines = [
                (stop.name, look.highlight if stop.kind == "snapshot" else look.text),
                (" · ".join(filter(None, (when, panel.strengths.get(stop.entry)))), look.dim),
                *[("Play stands here", look.highlight)] * (now and stop.kind != "now"),
            ]
            for number, (text, colour) in enumerate(lines):
                left = frame.right() + 8
                place = QRectF(left, frame.top() + 4 + number * 18, box.right() - left - 2, 18)
                ink.write(painter, place, text, ink.font(12, bold=not number), colour, ink.LEFT)

    def _paint_tree(self, painter: QPainter, box: QRectF, row: int, *, now: bool) -> None:
        look, stops = theme.current, self._panel.stops
        stop, middle = stops[row], box.center().y()
        dot = QPointF(_rail(box, stop.depth), middle)
        painter.setPen(ink.pen(look.dim, 2, flat=True))
        for depth in range(stop.depth):
            painter.drawLine(QPointF(_rail(box, depth), box.top()), QPointF(_rail(box, depth), box.bottom()))
        if row:
            painter.drawLine(QPointF(_rail(box, stop.depth - stop.forks), box.top()), dot)
        later = next((each for each in islice(stops, row + 1, None) if each.depth <= stop.depth), None)
        if later and later.depth == stop.depth and not later.forks:
            painter.drawLine(dot, QPointF(dot.x(), box.bottom()))
        painter.setBrush(QColor(look.accent if now else look.window))
        painter.drawEllipse(dot, *[6 if now else 4] * 2)


def _rail(box: QRectF, depth: int) -> float:
    """How far across a row the line at that depth runs."""
    return box.left() + 9 + min(depth, _DEEPEST) * _INDENT
