"""The battle map on the screen."""

from collections.abc import Iterable, Sequence
from typing import Any

import shapely
from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from warboard.geometry.cells import SQUARE, Point
from warboard.model import Battle, Event
from warboard.render import ink
from warboard.render.battle import furniture, ground, marks
from warboard.render.battle.action import ActionFilm
from warboard.render.battle.changes import difference
from warboard.render.camera import Camera
from warboard.render.ink import PLAIN, Style
from warboard.render.pieces import Piece
from warboard.timeline import Entry
from warboard.ui.canvas.flicker import Flicker
from warboard.ui.canvas.input import Navigable, Pointer
from warboard.ui.canvas.items import SectionItem
from warboard.ui.canvas.playback import Playback
from warboard.ui.canvas.tokens import TokenItems
from warboard.views import GM, Audience, Token, View, Watcher
from warboard.views.news import known_events
from warboard.views.values import Land, SectionView

__all__ = ["Canvas", "Pointer"]

RULER = 20  # pixels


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
        self.token_items = TokenItems(self.scene(), self.view)
        self._section_items: dict[SectionView, SectionItem] = {}
        self.flicker = Flicker(self, self.view)
        self.playback = Playback(self.scene(), self.token_items)
        self.playback.tokens_changed.connect(self.show_pieces)
        self._marked: Point | None = None  # the corner of the square that the rulers point out

    def show_battle(self, battle: Battle, audience: Audience = GM) -> None:
        """Show a battle, to be kept up with `refresh`. The camera stays unless it is fitted."""
        watcher = Watcher(battle, audience)
        self.set_view(watcher.view)
        self.watcher = watcher

    def set_view(self, view: View) -> None:
        """Show a still view."""
        self.stop_playing()
        self.view, self.watcher = view, None
        self.token_items.show(view)
        self._catch_up()

    def set_look(self, look: Style, ruler: float = RULER) -> None:
        """`ruler` is the height of the squares' labels, and sets the size of all lettering over the map."""
        self.ruler, self.margins = ruler, (ruler, ruler, 6, 6)
        self.set_world(self.world)
        if look != self.look:
            self.look = look
            self.redraw_ground()
            self.show_pieces()
        self.update()

    def table_colour(self) -> QColor:
        return QColor("#ffffff") if self.look.bright else super().table_colour()

    def refresh(self, entries: Iterable[Entry[Event]]) -> None:
        """Catch up with the entries that a history's listener is given."""
        if self.watcher:
            cells = self.watcher.update(entries)
            changed = self.watcher.replaced
            # A film that still draws a token would show it where it no longer is, or after it was hidden.
            self.token_items.catch_up(cells, changed)
            self.playback.stop(lambda film: film.outdated_by(changed))
            self._catch_up()

    def play(self, events: Sequence[Event]) -> ActionFilm | None:
        """After `refresh`, act out a new entry's events, or as much of them as this audience may know."""
        if self.watcher:
            events = known_events(self.watcher.knows, events)
            action = ActionFilm(events, self.view, self.watcher.replaced, self.look, self.ruler * 0.72)
            if action.length:
                self.playback.play(action)
                return action
        return None

    def stop_playing(self) -> None:
        self.playback.stop()

    def token_at(self, point: Point) -> Token | None:
        """The topmost token under a point; anywhere else in an occupied cell is its host."""
        return self.token_items.at(point)

    def tokens(self, ids: Iterable[str]) -> list[Token]:
        """Those of these units that this audience can see."""
        return [token for id_ in ids if (token := self.view.tokens.get(id_))]

    def tokens_in(self, a: Point, b: Point) -> list[Token]:
        """The tokens whose centres lie in a box."""
        return self.token_items.within(QRectF(QPointF(*a), QPointF(*b)).normalized())

    def section_at(self, point: Point, pixels: float = 7) -> SectionView | None:
        """The wall section or gate within a few yards, or pixels, of a point."""
        if self.watcher and not self.watcher.knows.point(point):
            return None
        reach, spot = max(4.0, pixels / self.camera.scale), shapely.Point(point)
        near = [
            (shapely.LineString(item.section.points).distance(spot), item.section)
            for item in self.scene().items(ink.square(QPointF(*point), reach * 2))
            if isinstance(item, SectionItem)
        ]
        return next((section for gap, section in sorted(near) if gap <= reach), None)

    def paint_ground(self, painter: QPainter, camera: Camera) -> None:
        self._land.paint(painter, camera, self.look)

    def list_pieces(self, scale: float) -> Iterable[Piece[Any]]:
        return marks.pieces_of(self.view, scale)

    def draw_tokens(self, camera: Camera, seconds: float, *, zooming: bool) -> bool:
        return self.token_items.draw(camera, self.look, seconds, zooming=zooming)

    def update_tool(self) -> None:
        super().update_tool()
        was, self._marked = self._marked, _square_of(self.pointer.at) if self.pointer else None
        if self._marked != was:
            for point in filter(None, (was, self._marked)):
                for box in furniture.ruler_boxes(self.camera, self.ruler, point):
                    self.viewport().update(box.toAlignedRect())

    def paint_frame(self, painter: QPainter, camera: Camera) -> None:
        marked = self.pointer.at if self.pointer else None
        if any(
            self.repainted.intersects(band.toAlignedRect())
            for band in furniture.ruler_bands(camera, self.ruler)
        ):
            table = self.table_colour()
            furniture.paint_rulers(
                painter, camera, self.view.land.size, self.ruler, table, ink.readable_on(table), marked
            )
        corner = QPointF(
            max(self.ruler, camera.x) + 8, min(camera.height, camera.to_screen(self.view.land.size).y()) - 8
        )
        if self.repainted.boundingRect().bottom() > corner.y() - self.ruler * 2:
            furniture.paint_scale_bar(painter, corner, camera.scale, self.ruler * 0.55)

    def _catch_up(self) -> None:
        view, old = self.view, self._land
        if view.land != old.land:
            self._land = ground.GroundPainter(view.land, view.pictures)
            self.redraw_ground(difference(old.land, view.land))
            self._show_sections()
            if view.land.size != old.land.size:
                self.set_world(QRectF(0, 0, *view.land.size))
            if self._land.problem not in ("", old.problem):
                self.problem.emit(self._land.problem)
        self.flicker.show(view)
        self.show_pieces()

    def _show_sections(self) -> None:
        scene, items = self.scene(), self._section_items
        sections = {s for defence in self.view.land.defences for s in defence.sections if len(s.points) > 1}
        for section in items.keys() - sections:
            scene.removeItem(items.pop(section))
        for section in sections - items.keys():
            items[section] = SectionItem(section)
            scene.addItem(items[section])


def _square_of(point: Point) -> Point:
    return point[0] // SQUARE * SQUARE, point[1] // SQUARE * SQUARE
