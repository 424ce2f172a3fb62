"""The controls of the drawing tools' strips, and the marks that the tools put on the map."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from typing import Any

import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QComboBox, QLayout, QPushButton, QToolButton, QWidget

from warboard.geometry.cells import Point, Points
from warboard.model import Battle
from warboard.render import ink
from warboard.render.battle.terrain import LOOKS, MEADOW
from warboard.render.camera import Camera
from warboard.ui.battle.board import Board
from warboard.ui.widgets.common import button, choice, holding, row


def strip(*items: QWidget | QLayout) -> QWidget:
    """A tool's controls in a row, for `Tool.options`."""
    return holding(row(*items))


def switches(
    board: Board,
    tool: object,
    field: str,
    options: Iterable[tuple[str, Any]],
    then: Callable[[], object] = lambda: None,
) -> QWidget:
    """A row of buttons, one of them down, that sets a field of a tool."""
    made = QWidget()
    group = QButtonGroup(made)
    for text, value in options:
        group.addButton(each := _quiet(button(text, partial(assign, board, tool, field, value))))
        each.setChecked(value == getattr(tool, field))
        each.clicked.connect(lambda: then())
    made.setLayout(row(*group.buttons(), gap=2))
    return made


def toggle(board: Board, tool: object, field: str, text: str) -> QPushButton:
    """A button that stays down while a tool's field is true."""
    made = _quiet(button(text, lambda: assign(board, tool, field, not getattr(tool, field))))
    made.setChecked(getattr(tool, field))
    return made


def _quiet(made: QPushButton) -> QPushButton:
    made.setCheckable(True)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that keys still reach the map after a click
    return made


def picker(
    board: Board,
    name: str,
    options: Iterable[tuple[str, Any]],
    chosen: object,
    pick: Callable[[Any], object],
) -> QComboBox:
    """A drop-down that calls `pick`, then gives the keyboard back to the map."""
    made = choice(options, chosen)
    made.setAccessibleName(name)
    made.setMaxVisibleItems(30)
    made.setMaximumWidth(190)

    def picked() -> None:
        pick(made.currentData())
        board.canvas.setFocus()
        board.refresh()

    made.currentIndexChanged.connect(picked)
    return made


def assign(board: Board, tool: object, field: str, value: object) -> None:
    """Set a field of a tool, and repaint."""
    setattr(tool, field, value)
    board.refresh()


def action_button(board: Board, id_: str) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(board.table[id_])
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


def kind_name(kind: str) -> str:
    return kind.replace("-", " ").capitalize()


def kind_colour(battle: Battle, id_: str) -> str:
    kind = battle.kinds.get(id_)
    look = LOOKS.get(kind.look or id_) if kind else None
    return (kind.colour if kind else "") or (look.colour if look else MEADOW)


def swatch(colour: str) -> QIcon:
    pixmap = QPixmap(14, 14)
    pixmap.fill(QColor(colour))
    return QIcon(pixmap)


def side_options(battle: Battle, nobody: str = "") -> list[tuple[str, str]]:
    """The sides, for a drop-down. With `nobody`, a last option of that name stands for none."""
    return [(side.name, side.id) for side in battle.sides.values()] + [(nobody, "")] * bool(nobody)


def paint_handles(
    painter: QPainter, camera: Camera, points: Iterable[Point], radius: float = 4.5, fill: str = ink.PAPER
) -> None:
    with ink.saved(painter):
        painter.setPen(ink.pen(ink.INK, 1.4))
        painter.setBrush(QColor(fill))
        for point in points:
            painter.drawEllipse(camera.to_screen(point), radius, radius)


def paint_defended_side(painter: QPainter, camera: Camera, points: Points) -> None:
    """Arrowheads along a work, pointing at the side that it protects."""
    line = shapely.segmentize(shapely.LineString(points), max(25, 46 / camera.scale))
    with ink.saved(painter):
        painter.setPen(ink.pen(ink.INK, 1.2))
        painter.setBrush(QColor(ink.GOLD))
        travelled = math.inf
        for a, b in pairwise(line.coords):
            travelled += (length := math.dist(a, b)) * camera.scale
            if length and travelled > 22:
                travelled = 0
                ahead = QPointF(b[0] - a[0], b[1] - a[1]) / length
                right = QPointF(-ahead.y(), ahead.x())
                base = camera.to_screen(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)) + right * (
                    4 + 3 * camera.scale
                )
                painter.drawPolygon([base - ahead * 5, base + right * 9, base + ahead * 5])
