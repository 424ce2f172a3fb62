"""Every unit in the battle, the fallen and the reserves too, as a list that selects them."""

from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    Qt,
)
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTreeView

from warboard.geometry.cells import centre
from warboard.model.names import natural
from warboard.render.tokens import token_pixmap
from warboard.reports.primer import RATINGS
from warboard.rules.status import can_act, full_steps, steps_left
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.card import state_of
from warboard.ui.battle.play.menus import add_unit_actions
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import popup_menu

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_HEADINGS = ("Unit", "Steps", "State")


class _Units(QAbstractTableModel):
    def __init__(self, board: Board, parent: QTreeView) -> None:
        super().__init__(parent)
        self.board = board
        self.ids: list[str] = []

    def reload(self) -> None:
        self.beginResetModel()
        self.ids = []
        if self.board.is_open:
            battle = self.board.battle
            units = sorted(battle.units.values(), key=lambda u: (battle.sides[u.side].order, natural(u.name)))
            self.ids = [unit.id for unit in units]
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008 - Qt's own signature
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.ToolTipRole:
            return RATINGS.get(_HEADINGS[section])
        return _HEADINGS[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        battle = self.board.battle
        unit = battle.units.get(self.ids[index.row()])
        if unit is None:
            return None
        if role == Role.DisplayRole:
            state = ", ".join(state_of(battle, unit)) or ("ready" if can_act(battle, unit) else "")
            return (unit.name, f"{steps_left(battle, unit)}/{full_steps(battle, unit)}", state)[
                index.column()
            ]
        if role == Role.DecorationRole and not index.column():
            return token_pixmap(unit, battle.sides[unit.side], 20, 2, battle.pictures)
        if role == Role.ForegroundRole and unit.fate != "fighting":
            return QColor(theme.current.dim)
        return None


class UnitList(QTreeView):
    def __init__(self, board: Board) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True)
        self.board = board
        self.units = _Units(board, self)
        self._mirroring = False
        self.setModel(self.units)
        self.setAccessibleName("Units")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QTreeView.SelectionMode.ExtendedSelection)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setStretchLastSection(False)
        self.setColumnWidth(1, 52)
        self.setColumnWidth(2, 104)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._open_menu)
        self.selectionModel().selectionChanged.connect(self._select_on_map)
        board.opened.connect(self._reload)
        board.changed.connect(self._on_change)
        board.selection_changed.connect(self._mirror)

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def _on_change(self, crossed: Any) -> None:
        if any(
            c[0] in ("units", "sides") and c[2] in ("", "name", "side") for e in crossed for c in e.changes
        ):
            self._reload()
        self.viewport().update()

    def _reload(self) -> None:
        if self.isVisible():
            place = self.verticalScrollBar().value()
            self.units.reload()
            self._mirror()
            self.verticalScrollBar().setValue(place)

    def _mirror(self) -> None:
        if self._mirroring or not self.isVisible():
            return
        chosen, rows = set(self.board.selection), QItemSelection()
        for number, id_ in enumerate(self.units.ids):
            if id_ in chosen:
                rows.select(self.units.index(number, 0), self.units.index(number, len(_HEADINGS) - 1))
        self._mirroring = True
        self.selectionModel().select(rows, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._mirroring = False

    def _select_on_map(self) -> None:
        if not self._mirroring:
            self._mirroring = True
            self.board.select(self.units.ids[index.row()] for index in self.selectionModel().selectedRows())
            self._mirroring = False
            if len(self.board.selection) == 1:
                self.board.canvas.ensure_visible(centre(self.board.selected[0].cell))

    def _open_menu(self, at: QPoint) -> None:
        if self.board.selection:
            menu = popup_menu(self)
            add_unit_actions(self.board, menu)
            menu.popup(self.viewport().mapToGlobal(at))
