"""Overlays that answer a besieger's questions, and show what the rules make of the map."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolButton, QWidget

from warboard.analysis import cell_readings as survey
from warboard.geometry.cells import Cell
from warboard.model import Unit
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.battle.terrain import MEADOW
from warboard.render.camera import Camera
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor import controls
from warboard.ui.battle.planning import rules_overlay
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import clear, label, row

_DEAD, _UNSEEN = "#1f7a6d", "#141826"


class Tint(NamedTuple):
    """One colour of an overlay: its cells, and what it means in the legend."""

    meaning: str
    colour: str
    strength: float
    cells: frozenset[Cell] = frozenset()
    edge: bool = False


class Overlays(QObject):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board
        self.mode = self.wanted = ""
        self.whose = ""  # a side, or empty for the selected units
        self._last = "fire"
        self._tints: list[Tint] = []
        self._reader: survey.CellReader | None = None
        self._bar = row()
        board.under_map.addLayout(self._bar)
        board.canvas.underlays.insert(0, self._paint_under)
        board.canvas.overlays.insert(0, self._paint_over)
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self._outdate)
        board.changed.connect(self._changed)
        board.selection_changed.connect(self._selection_changed)
        board.closing.connect(partial(self.show, ""))
        # One that is already up was worked out from what the last audience could see.
        board.audience_changed.connect(partial(self.show, ""))

    def toggle(self, mode: str = "") -> None:
        """Turn one overlay on or off; with no mode, whichever was last shown."""
        self.show("" if self.mode and mode in ("", self.mode) else mode or self._last)

    def show(self, mode: str) -> None:
        battle = self._board.battle
        if mode and mode != self.mode:
            owners = [work.owner for work in battle.works.values() if work.owner in battle.sides]
            defenders = next(iter(owners or battle.sides), "")
            attackers = next((side for side in battle.sides if side in battle.foes[defenders]), defenders)
            self.whose = {"fire": defenders, "reach": "" if self._board.selection else attackers}.get(
                mode, ""
            )
        self.mode, self._last = mode, mode if mode not in ("", "rules") else self._last
        self._outdate()
        self._board.refresh()

    def _selection_changed(self) -> None:
        if self.mode and not self.whose:
            self._changed()

    def _changed(self) -> None:
        if self.mode and self._board.is_vast:
            self._later.start()  # showing progress paints the window, so the panels must have caught up
        else:
            self._outdate()

    def _outdate(self) -> None:
        self._later.stop()
        self._tints, self._reader = [], None
        if self.whose not in self._board.battle.sides:
            self.whose = ""
        if self.mode:
            self._board.expect_work()
            self._tints = self._survey()
            self._board.canvas.update()
        clear(self._bar)
        if self.mode:
            self._bar.addWidget(bar := self._controls())
            # Its legend may be cut short, but must never widen the window.
            bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            bar.show()

    def _units(self) -> list[Unit]:
        board = self._board
        units = board.battle.fighting(self.whose) if self.whose else board.selected
        # Only those on this screen's map, which may be the players'.
        return [unit for unit in units if unit.fate == "fighting" and unit.id in board.canvas.view.tokens]

    def tints(self) -> list[Tint]:
        return self._tints

    def _survey(self) -> list[Tint]:
        battle, units = self._board.battle, self._units()
        progress = self._board.work_advanced.emit
        bands: dict[int, set[Cell]] = defaultdict(set)
        if self.mode == "fire":
            fire = survey.field_of_fire(battle, units, progress)
            for cell, shooters in fire.shooters.items():
                bands[(shooters > 1) + (shooters > 3)].add(cell)
            names = ("1 can shoot", "2 or 3", "4 or more")
            tints = [Tint(name, ink.RED, 0.2 + 0.15 * i, frozenset(bands[i])) for i, name in enumerate(names)]
            return [*tints, Tint("dead ground", _DEAD, 0.42, frozenset(fire.dead), True)]
        if self.mode == "sight":
            _, unseen = survey.field_of_view(battle, units, progress)
            return [Tint("out of sight", _UNSEEN, 0.5, frozenset(unseen))]
        if self.mode == "reach":
            for cell, turns in survey.turns_to_reach(battle, units, progress=progress).items():
                bands[turns].add(cell)
            names = ("1 turn", "2 turns", "3 turns")
            return [
                Tint(name, overlays.REACH, 0.46 - 0.16 * i, frozenset(bands[i + 1]), True)
                for i, name in enumerate(names)
            ]
        return []

    def _controls(self) -> QWidget:
        board, made = self._board, QWidget()
        self.wanted = self.mode
        modes = [(mode.capitalize(), mode) for mode in ("fire", "sight", "reach", "rules")]
        top = row(controls.switches(board, self, "wanted", modes, lambda: self.show(self.wanted)))
        if self.mode != "rules":
            whose = controls.side_options(board.battle, "Selected units")
            top.addWidget(controls.picker(board, "Whose", whose, self.whose, self._set_whose))
        close = QToolButton()
        close.setIcon(theme.icon("mdi6.close"))
        close.setAccessibleName("Hide the overlay")
        close.clicked.connect(lambda: self.show(""))
        legend = row(None, gap=5)
        if self.mode == "rules":
            keys = [Tint(*key) for key in rules_overlay.LEGEND]
        elif any(tint.cells for tint in self.tints()):
            keys = self.tints()
        else:
            keys = []
            legend.addWidget(label(self._why_empty(), "dim"))
        for key in keys:
            chip = QLabel()
            chip.setPixmap(controls.swatch(ink.mixed(MEADOW, key.colour, key.strength).name()).pixmap(14))
            legend.addWidget(chip)
            legend.addWidget(label(key.meaning))
            legend.addSpacing(6)
        legend.addStretch(1)
        made.setLayout(row(top, legend, close, margin=4))
        return made

    def _why_empty(self) -> str:
        if not self._units():
            return "That side has no units on the map." if self.whose else "Select a unit."
        return "None of them has a ranged attack." if self.mode == "fire" else "Nothing is out of sight."

    def _set_whose(self, side: str) -> None:
        self.whose = side
        self._outdate()

    def _paint_under(self, painter: QPainter, camera: Camera) -> None:
        for tint in self._tints:
            overlays.cells(painter, camera, tint.cells, tint.colour, tint.strength, tint.edge)

    def _paint_over(self, painter: QPainter, camera: Camera) -> None:
        if self.mode == "rules":
            battle = self._board.battle
            self._reader = self._reader or survey.CellReader(battle)
            rules_overlay.paint(painter, camera, battle, self._reader)
