"""An overlay of where fire may spread this turn. Its button shows only once something has burnt."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QToolButton

from warboard.geometry.cells import CELL, HERE_AND_AROUND, Cell, centre
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.rules.position.flames import (
    burnt_share,
    gate_chances,
    has_buildings,
    heated_cells,
    spread_chances,
)
from warboard.ui.battle.board import Board
from warboard.ui.widgets import theme
from warboard.ui.widgets.actions import Action

_COLOUR = "#ff5a1f"
_FIGURES_FROM = 1.1  # pixels to a yard


class SpreadOverlay(QObject):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board, self.shown = board, False
        self._chances: dict[Cell, float] | None = None
        action = Action(
            "fire-spread",
            "View",
            "Where fire may spread",
            self.toggle,
            "Shift+F",
            enabled=lambda: board.battle.dials.fire,
            checked=lambda: self.shown,
            tip="The chance that each cell catches at the end of this turn.",
            public=True,
        )
        board.add_actions(action)
        self.button = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.button.setCheckable(True)
        self.button.setIcon(theme.icon("mdi6.fire"))
        self.button.setAccessibleName(action.text)
        self.button.setToolTip(board.table[action.id].toolTip())
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.button.clicked.connect(self.toggle)
        board.bar_middle.addWidget(self.button)
        board.canvas.underlays.append(self._paint_tints)
        board.canvas.overlays.insert(0, self._paint_figures)
        for signal in (board.opened, board.changed, board.audience_changed):
            signal.connect(lambda *_: self._outdate())
        self._outdate()

    def toggle(self) -> None:
        self.shown = not self.shown
        self.button.setChecked(self.shown)
        self._board.refresh()

    def _outdate(self) -> None:
        board, self._chances = self._board, None
        if not board.is_open:
            self.button.hide()
            return
        view = board.canvas.view
        self.button.setVisible(
            bool(view.blazes) or any(fire.burning or fire.ruin for fire in view.land.fires)
        )
        # Under a fog of war, the figure would tell the players of fires that they cannot see.
        counted = view.land.fires and not board.knows.foggy and has_buildings(board.battle)
        self.button.setText(f"{burnt_share(board.battle):.0%} burnt" if counted else "Fire")

    def chances(self) -> dict[Cell, float]:
        """Those that owe nothing to a fire which this screen's audience cannot see."""
        if self._chances is None:
            battle, knows = self._board.battle, self._board.knows
            unseen = {cell for cell in battle.flames if not knows.point(centre(cell))}
            unseen |= set() if knows.gm else heated_cells(battle)
            self._chances = {
                cell: chance
                for cell, chance in spread_chances(battle).items()
                if knows.point(centre(cell)) and unseen.isdisjoint(cell + way for way in HERE_AND_AROUND)
            }
        return self._chances

    def _paint_tints(self, painter: QPainter, camera: Camera) -> None:
        if self.shown and self._board.is_open:
            overlays.heat(painter, camera, self.chances(), _COLOUR)
            overlays.cells(painter, camera, self.chances(), ink.GOLD, 0)

    def _paint_figures(self, painter: QPainter, camera: Camera) -> None:
        board = self._board
        if not (self.shown and board.is_open) or camera.scale < _FIGURES_FROM:
            return
        places = {
            centre(cell): (chance, cell in board.canvas.view.at) for cell, chance in self.chances().items()
        }
        if not board.knows.foggy:
            places |= {
                board.battle.terrain.middles[id_]: (c, False) for id_, c in gate_chances(board.battle).items()
            }
        left, top, right, bottom = camera.bounds(CELL)
        for (x, y), (chance, taken) in places.items():
            if left < x < right and top < y < bottom:
                at = camera.to_screen((x, y - CELL * 0.45 if taken else y))
                ink.pill(painter, at, f"{chance:.0%}", "#7a1f08", min(13, camera.scale * 7.5))
