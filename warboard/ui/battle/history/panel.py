"""Snapshots and turns, browsed as pictures."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QResizeEvent, QShowEvent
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
from warboard.ui.battle.history.replay import Replay
from warboard.ui.export.dialog import export_dialog
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import button, column, label, popup_menu, row, tip
from warboard.views import look

_PICTURE = QSize(240, 150)
_WORDS = 36  # pixels under a picture


class HistoryPanel(QWidget):
    def __init__(self, board: Board, replay: Replay) -> None:
        super().__init__()
        self._board, self._replay = board, replay
        self.stops: list[Stop] = []
        self.pictures: dict[int, QImage] = {}  # by entry, whose moment never changes
        self.strengths: dict[int, str] = {}
        self.list = QListWidget()
        self.list.setFlow(QListView.Flow.LeftToRight)
        self.list.setWrapping(True)
        self.list.setAccessibleName("Snapshots and turns")
        self.list.setFrameShape(QFrame.Shape.NoFrame)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.setItemDelegate(_Card(self))
        self.list.customContextMenuRequested.connect(self._open_menu)
        self.list.itemClicked.connect(self._look)
        self.list.itemActivated.connect(self._look)
        self.list.currentRowChanged.connect(self._enable)
        self.back = button("Go back to it", lambda: self._go(False))
        self.back.setToolTip(tip("Play on from that moment. Redo still goes forward again."))
        self.what_if = button("What if…", lambda: self._go(True))
        self.what_if.setToolTip(tip("Try something else from that moment. The main line is kept, by name."))
        top = row(
            button("Take a snapshot…", lambda: snapshots.take_snapshot(board)),
            button("Replay", replay.toggle),
        )
        advice = label("Click a picture to look at that moment.", "dim", wrap=True)
        self.setLayout(column(top, advice, self.list, row(self.back, self.what_if)))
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - self.list.verticalScrollBar().sizeHint().width() - 3
        width = room // max(2, room // 190)
        self.list.setGridSize(QSize(width, (width - 8) * 5 // 8 + _WORDS + 8))

    def _changed(self) -> None:
        if self.isVisible() and not self._lister.isActive():
            self._lister.start()

    def _forget(self) -> None:
        self.pictures, self.strengths, self.stops = {}, {}, []
        self.list.clear()
        self._changed()

    def _list(self) -> None:
        found = stops(self._board.history) if self._board.is_open else []
        if found != self.stops:
            was, scroll = self.chosen, self.list.verticalScrollBar().value()
            self.list.clear()
            self.stops = found
            self.list.addItems([stop.name for stop in found])
            for index, stop in enumerate(found):
                self.list.item(index).setToolTip(tip(stop.name))
                if was and stop[:3] == was[:3]:
                    self.list.setCurrentRow(index)
            self.list.doItemsLayout()
            self.list.verticalScrollBar().setValue(scroll)
        self._enable()

    def _enable(self) -> None:
        for made in (self.back, self.what_if):
            made.setEnabled(self.chosen is not None)

    def _picture_next(self) -> None:
        """Draw one picture that is in view and missing; repainting asks for the next."""
        seen = self.list.viewport().rect()
        for index, stop in enumerate(self.stops if self._board.is_open else ()):
            if stop.entry not in self.pictures and self.list.visualItemRect(self.list.item(index)).intersects(
                seen
            ):
                view = look(self._board.history.world_at(stop.entry))
                self.pictures[stop.entry] = thumbnail(view, _PICTURE, self.devicePixelRatioF())
                self.strengths[stop.entry] = " v ".join(str(side.left) for side in view.sides) + " Steps"
                self.list.viewport().update()
                return

    def _look(self) -> None:
        if stop := self.chosen:
            self._replay.look_at(stop.entry)

    def _go(self, what_if: bool) -> None:
        if stop := self.chosen:
            snapshots.go(self._board, stop.entry, what_if=what_if)

    def _open_menu(self, at: QPoint) -> None:
        if not (self.list.itemAt(at) and (stop := self.chosen)):
            return
        board, menu = self._board, popup_menu(self)
        menu.addAction("Look at it", self._look)
        menu.addAction("Go back to it", lambda: self._go(False))
        menu.addAction("Branch a “what if” from it", lambda: self._go(True))
        menu.addAction("Export it…", lambda: export_dialog(board, stop.entry))
        if stop.kind == "snapshot":
            menu.addSeparator()
            menu.addAction("Rename…", lambda: snapshots.rename(board, stop.name))
            menu.addAction("Forget the name", lambda: board.history.name_snapshot(stop.name, None))
        menu.popup(self.list.viewport().mapToGlobal(at))


class _Card(QStyledItemDelegate):
    def __init__(self, panel: HistoryPanel) -> None:
        super().__init__(panel)
        self._panel = panel

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._panel.list.gridSize()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        panel, colours = self._panel, theme.current
        stop, card = panel.stops[index.row()], option.rect.adjusted(4, 4, -4, -4)
        frame = QRect(card.left(), card.top(), card.width(), card.height() - _WORDS)
        with ink.saved(painter):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if picture := panel.pictures.get(stop.entry):
                painter.drawImage(frame, picture)
            else:
                painter.fillRect(frame, QColor(colours.button))
                panel.painter.start()
            if option.state & QStyle.StateFlag.State_Selected:
                painter.setPen(ink.pen(colours.accent, 3))
                painter.drawRect(frame)
            when = f"turn {stop.turn}" if stop.turn else "set-up"
            under = panel.strengths.get(stop.entry, "") if stop.kind == "turn" else when
            lines = (
                (stop.name, colours.highlight if stop.kind == "snapshot" else colours.text, True, 3),
                (under + (", another line" if stop.elsewhere else ""), colours.dim, False, 20),
            )
            for text, colour, bold, down in lines:
                painter.setFont(ink.font(12, bold=bold))
                painter.setPen(QColor(colour))
                shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, card.width())
                painter.drawText(QRect(card.left(), frame.bottom() + down, card.width(), 17), 0, shown)
