"""The library panel's list: rows that show their ratings, and can be dragged off it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from warboard.files.library_file import SavedArmy
from warboard.library.armies import recruits_of, summary
from warboard.library.ratings import RATINGS, rank_text
from warboard.model import Profile, Side, UnitType
from warboard.render import ink
from warboard.render.tokens import token_pixmap
from warboard.ui.battle.library.placing import Placement
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import tip
from warboard.ui.widgets.keys import ENTER

Index = QModelIndex | QPersistentModelIndex
Item = UnitType | SavedArmy | Placement
_TOP = QModelIndex()
_ROW, _ICON = 40, 32


class TypeRow(NamedTuple):
    name: str
    rank: str
    figures: str
    token: Profile


def figures(unit: Profile) -> str:
    """A unit's ratings in one line."""
    return "  ".join(f"{label} {value}" for key, label in RATINGS.items() if (value := getattr(unit, key)))


def face_of(item: Item) -> TypeRow:
    if isinstance(item, UnitType):
        return TypeRow(item.name, f"{rank_text(item)}{' ★' * item.benchmark}", figures(item), item)
    recruits = item.recruits if isinstance(item, Placement) else recruits_of(one.unit for one in item.members)
    name = item.name or "All that you typed"
    return TypeRow(name, f"{len(recruits):,} units", summary(recruits), UnitType(glyph="banner"))


def details(item: Item) -> str:
    """All that a row's tooltip says."""
    if not isinstance(item, UnitType):
        return "\n".join(filter(None, (item.name, face_of(item).figures, getattr(item, "notes", ""))))
    moves = [f"Move {item.move + 1.5 * ('mounted' in item.tags):g}", f"Fly {item.fly:g}" * bool(item.fly)]
    moves += [
        f"{key.title()} +{bonus:g}" for key in ("climb", "swim") if (bonus := getattr(item, key)) is not None
    ]
    moves += [f"range {item.range:g} yd"] * bool(item.ro)
    lines = [
        item.name + " (★ as printed in the rules)" * item.benchmark,
        f"{item.size.title()} {item.kind}".strip() + f", {item.quality.title()}, {item.count} to a unit",
        figures(item),
        ", ".join(filter(None, moves)),
        *(
            f"{key.title()}: {', '.join(words).replace('-', ' ')}"
            for key in ("tags", "resistant", "immune", "vulnerable", "spells")
            if (words := getattr(item, key))
        ),
        item.notes[:300],
    ]
    return "\n".join(filter(None, lines))


class _Rows(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.items: list[Item] = []

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = 0) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return face_of(self.items[index.row()]).name
        return tip(details(self.items[index.row()])) if role == Qt.ItemDataRole.ToolTipRole else None


class _Painter(QStyledItemDelegate):
    def __init__(self, listing: "TypeList") -> None:
        super().__init__(listing)
        self._listing = listing

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, _ROW)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        face, look, box = face_of(self._listing.items[index.row()]), theme.current, option.rect
        align = Qt.AlignmentFlag
        with ink.saved(painter):
            if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
                chosen = option.state & QStyle.StateFlag.State_Selected
                painter.fillRect(box, QColor(look.button if chosen else look.window))
            painter.drawPixmap(box.left() + 4, box.top() + 4, self._listing.icon(face.token))
            text = box.adjusted(_ICON + 10, 3, -6, -4)
            painter.setFont(ink.font(11))
            painter.setPen(QColor(look.dim))
            painter.drawText(text.adjusted(0, 2, 0, 0), align.AlignRight | align.AlignTop, face.rank)
            room = text.width() - painter.fontMetrics().horizontalAdvance(face.rank) - 6
            line = painter.fontMetrics().elidedText(face.figures, Qt.TextElideMode.ElideRight, text.width())
            painter.drawText(text, align.AlignBottom, line)
            painter.setFont(option.font)
            painter.setPen(QColor(look.text))
            name = painter.fontMetrics().elidedText(face.name, Qt.TextElideMode.ElideRight, room)
            painter.drawText(text, align.AlignTop, name)


class TypeList(QListView):
    """It follows its own drags, since a system drag could not show the formation on the map."""

    picked = Signal()
    dragged = Signal(QPoint)  # on the screen
    dropped = Signal(QPoint)

    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True)
        self.setMouseTracking(True)
        self.setAccessibleName("Library")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._rows = _Rows(self)
        self.setModel(self._rows)
        self.setItemDelegate(_Painter(self))
        self._side: Side | None = None
        self._pictures: Mapping[str, bytes] = {}
        self._icons: dict[tuple[object, ...], QPixmap] = {}
        self._pressed: QPoint | None = None
        self._dragging = False

    @property
    def items(self) -> list[Item]:
        return self._rows.items

    @property
    def current(self) -> Item | None:
        index = self.currentIndex()
        return self.items[index.row()] if index.isValid() else None

    def show_items(self, items: list[Item]) -> None:
        self._rows.beginResetModel()
        self._rows.items = items
        self._rows.endResetModel()
        self.setCurrentIndex(self._rows.index(0))

    def dress(self, side: Side | None, pictures: Mapping[str, bytes]) -> None:
        self._side, self._pictures = side, pictures
        self._icons.clear()
        self.viewport().update()

    def icon(self, unit: Profile) -> QPixmap:
        key = (unit.glyph or unit.name, unit.picture, unit.is_hero, self.devicePixelRatioF())
        if key not in self._icons:
            self._icons[key] = token_pixmap(unit, self._side, _ICON, self.devicePixelRatioF(), self._pictures)
        return self._icons[key]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        at = event.position().toPoint()
        held = event.button() == Qt.MouseButton.LeftButton and self.indexAt(at).isValid()
        self._pressed, self._dragging = at if held else None, False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            super().mouseMoveEvent(event)
            return
        far = (
            event.position().toPoint() - self._pressed
        ).manhattanLength() >= QApplication.startDragDistance()
        if far and not self._dragging:
            self._dragging = True
            self.picked.emit()
        if self._dragging:
            self.dragged.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        held, self._pressed = self._pressed is not None, None
        if held and self._dragging:
            self.dropped.emit(event.globalPosition().toPoint())
        elif held:
            self.picked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.picked.emit()
        else:
            super().keyPressEvent(event)
