"""The battle map on the screen."""

import math
import time
from collections.abc import Iterable, Sequence

import shapely
from PySide6.QtCore import QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from warboard.geometry.cells import CELL, Cell, Point, centre
from warboard.model import Battle, Event
from warboard.render import ink
from warboard.render.battle import board, furniture, ground
from warboard.render.battle.action import ActionFilm
from warboard.render.battle.changes import difference
from warboard.render.camera import Camera
from warboard.render.ink import PLAIN, Style
from warboard.render.tokens import seat, token_at
from warboard.timeline import Entry
from warboard.ui.canvas.input import Navigable, Pointer
from warboard.views import GM, Audience, Token, View, Watcher
from warboard.views.news import known_events
from warboard.views.values import Land, SectionView

__all__ = ["Canvas", "Pointer"]

RULER = 20  # pixels
_MOST_ACTIONS = 6


class Canvas(Navigable):
    problem = Signal(str)  # the background picture cannot be shown, and why
    look: Style = PLAIN

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName("Battle map")
        self.view = View(Land((600, 400)))
        self.watcher: Watcher | None = None
        self.ruler: float = RULER
        self.margins = (RULER, RULER, 6, 6)
        self._land = ground.GroundPainter(self.view.land, {})
        self._marks: object = None
        self._off_board: frozenset[str] = frozenset()  # the tokens that are marching
        self._actions: list[tuple[float, ActionFilm]] = []
        self._ticker = QTimer(self, interval=16)
        self._ticker.timeout.connect(self._tick)

    def show_battle(self, battle: Battle, audience: Audience = GM) -> None:
        """Show a battle, to be kept up with `refresh`. The camera stays unless it is fitted."""
        watcher = Watcher(battle, audience)
        self.set_view(watcher.view)
        self.watcher = watcher

    def set_view(self, view: View) -> None:
        """Show a still view."""
        self.view, self.watcher = view, None
        self._actions, self._off_board = [], frozenset()
        self._catch_up()
        self.redraw_pieces()

    def set_look(self, look: Style, ruler: float = RULER) -> None:
        """`ruler` is the height of the squares' labels, and sets the size of all lettering over the map."""
        self.ruler, self.margins = ruler, (ruler, ruler, 6, 6)
        self.set_world(self.world)
        if look != self.look:
            self.look = look
            self.redraw_ground()
            self.redraw_pieces()
        self.update()

    def table_colour(self) -> QColor:
        return QColor("#ffffff") if self.look.bright else super().table_colour()

    def refresh(self, entries: Iterable[Entry[Event]]) -> None:
        """Catch up with the entries that a history's listener is given."""
        if self.watcher:
            cells = self.watcher.update(entries)
            changed = self.watcher.replaced
            # A film that still draws a token would show it where it no longer is, or after it was hidden.
            self._actions = [(at, a) for at, a in self._actions if not a.outdated_by(changed)]
            self._catch_up()
            self._redraw_cells(cells)
            self._take_off_board()

    def play(self, events: Sequence[Event]) -> ActionFilm | None:
        """After `refresh`, act out a new entry's events, or as much of them as this audience may know."""
        if self.watcher:
            events = known_events(self.watcher.knows, events)
            action = ActionFilm(events, self.view, self.watcher.replaced, self.look, self.ruler * 0.72)
            if action.length:
                self._actions = [*self._actions[1 - _MOST_ACTIONS :], (time.monotonic(), action)]
                self._ticker.start()
                self._tick()
                return action
        return None

    def stop_playing(self) -> None:
        self._actions = []
        self._tick()

    def token_at(self, point: Point) -> Token | None:
        return token_at(self.view, point)

    def tokens(self, ids: Iterable[str]) -> list[Token]:
        """Those of these units that this audience can see."""
        return [token for id_ in ids if (token := self.view.tokens.get(id_))]

    def tokens_in(self, a: Point, b: Point) -> list[Token]:
        """The tokens whose centres lie in a box."""
        (left, right), (top, bottom) = sorted((a[0], b[0])), sorted((a[1], b[1]))
        return [
            t
            for t in self.view.tokens.values()
            if left <= (s := seat(t))[0] <= right and top <= s[1] <= bottom
        ]

    def section_at(self, point: Point, pixels: float = 7) -> SectionView | None:
        """The wall section or gate within a few yards, or pixels, of a point."""
        if self.watcher and not self.watcher.knows.point(point):
            return None
        reach, spot = max(4.0, pixels / self.camera.scale), shapely.Point(point)
        near = [
            (shapely.LineString(section.points).distance(spot), section)
            for defence in self.view.land.defences
            for section in defence.sections
            if len(section.points) > 1 and math.dist(point, section.middle) < 200
        ]
        return next((section for gap, section in sorted(near) if gap <= reach), None)

    def paint_ground(self, painter: QPainter, camera: Camera) -> None:
        self._land.paint(painter, camera, self.look)

    def paint_pieces(self, painter: QPainter, camera: Camera) -> None:
        board.paint_pieces(painter, camera, self.view, self.look, self._off_board)

    def paint_live(self, painter: QPainter, camera: Camera) -> None:
        for started, action in self._actions:
            action.paint(painter, camera, time.monotonic() - started)

    def paint_frame(self, painter: QPainter, camera: Camera) -> None:
        marked = self.pointer.at if self.pointer else None
        table = self.table_colour()
        furniture.paint_rulers(
            painter, camera, self.view.land.size, self.ruler, table, ink.readable_on(table), marked
        )
        corner = QPointF(
            max(self.ruler, camera.x) + 8, min(camera.height, camera.to_screen(self.view.land.size).y()) - 8
        )
        furniture.paint_scale_bar(painter, corner, camera.scale, self.ruler * 0.55)

    def _catch_up(self) -> None:
        view, old = self.view, self._land
        if view.land != old.land:
            self._land = ground.GroundPainter(view.land, view.pictures)
            self.redraw_ground(difference(old.land, view.land))
            if view.land.size != old.land.size:
                self.set_world(QRectF(0, 0, *view.land.size))
            if self._land.problem not in ("", old.problem):
                self.problem.emit(self._land.problem)
        marks = (view.sketches, view.goals, view.auras, view.land.defences)
        if marks != self._marks:
            self._marks = marks
            self.redraw_pieces()

    def _redraw_cells(self, cells: Iterable[Cell]) -> None:
        if areas := [ink.square(QPointF(*centre(cell)), CELL * 1.6) for cell in cells]:
            self.redraw_pieces(areas if len(areas) < 500 else None)

    def _take_off_board(self) -> None:
        now = time.monotonic()
        marching = (
            id_ for at, a in self._actions for id_, until in a.marching.items() if now - at < until - 0.03
        )
        off = frozenset(marching)
        changed, self._off_board = off ^ self._off_board, off
        self._redraw_cells(token.cell for token in self.tokens(changed))

    def _tick(self) -> None:
        now = time.monotonic()
        self._actions = [
            (started, action) for started, action in self._actions if now - started < action.length
        ]
        if not self._actions:
            self._ticker.stop()
        self._take_off_board()
        self.update()
