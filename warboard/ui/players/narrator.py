"""Plays a page's story on a wall: the panels, the rolls, the moments and the camera that goes with them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QMarginsF, QObject, QRectF, QTimer
from PySide6.QtGui import QPainter

from warboard.render.camera import Camera
from warboard.timeline import Entry
from warboard.ui.canvas.surface import Surface
from warboard.ui.players.banner import paint_spotlight
from warboard.ui.players.camera_work import CLOSE, NEAR, WIDE, CameraWork
from warboard.ui.players.director import Director
from warboard.ui.players.stage import Stage
from warboard.ui.players.wall import Wall

_LINGER = 2.0  # seconds after a blow far from the fighting, before the camera goes back
_UNDER_BANNER = 0.3  # of the map's height


class Narrator(QObject):
    """It lasts while one page is on one wall. `may_move` says whether the camera is its to move."""

    def __init__(
        self, wall: Wall, stage: Stage, surface: Surface, director: Director, may_move: Callable[[], bool]
    ) -> None:
        super().__init__(surface)
        self._wall, self._stage, self._surface = wall, stage, surface
        self._director, self._may_move = director, may_move
        self.camera = CameraWork(surface)
        self._announced: set[int] = set()  # the entries whose rolls are up
        self._framed: object = None  # what the camera last came to rest on
        self._just_changed = False
        self._retell = QTimer(self, singleShot=True)
        self._retell.timeout.connect(self._tell)
        self._linger = QTimer(self, singleShot=True)
        self._linger.timeout.connect(self.frame_again)
        director.changed.connect(self._tell)
        surface.overlays.append(self._paint_spotlight)
        wall.foot.clear()
        self._tell()
        self.camera.arrive()

    def end(self) -> None:
        self._director.changed.disconnect(self._tell)
        self._director.clear()
        self._surface.overlays.remove(self._paint_spotlight)
        for running in (self._retell, self._linger, self.camera):
            running.stop()
        self.deleteLater()

    def tell_soon(self) -> None:
        self._just_changed = not self._retell.isActive()
        if self._just_changed:
            self._retell.start(0)

    def changed(self, crossed: list[Entry[Any]], *, onward: bool) -> None:
        self._stage.catch_up(crossed)
        self._wall.head.set_heading(self._stage.heading())
        if any(entry.id in self._announced for entry in crossed):
            self._announced.clear()
            self._wall.foot.clear()
        if crossed and not onward:
            self._director.clear()
        self.tell_soon()

    def done(self, entry: Entry[Any]) -> None:
        for _, _, field, before, after in entry.changes:
            if field == "unread" and len(after) < len(before):
                self._director.drop_speech(before[0])
        scene = self._stage.act_out(entry)
        if scene.rolls or scene.ends_turn:
            self._announced.add(entry.id)
            self._wall.foot.announce(scene.rolls, fleeting=scene.ends_turn)
        self._director.add(scene.banners, after=scene.lands + 0.25, report=scene.ends_turn)
        if self._just_changed:  # so that the party's Steps drop when the blow lands
            self._retell.start(round(scene.lands * 1000))
        if scene.area and not self._director.showing:
            self.bring_into_view(scene.area, linger=scene.lands + _LINGER)

    def bring_into_view(self, area: QRectF, *, linger: float = _LINGER) -> None:
        """Only if it is out of view, and then for a while."""
        if not self._may_move():
            return
        if not self.camera.sees(area):
            corners = (area.topLeft(), area.bottomRight())
            self.camera.frame([(corner.x(), corner.y()) for corner in corners], WIDE, self._covered())
        elif not self._linger.isActive():
            return
        self._linger.start(round(linger * 1000))

    def frame_again(self) -> None:
        self._framed = None
        self._tell()

    def come_to_rest(self) -> None:
        """Skip to the end of all that is playing."""
        self._stage.come_to_rest()
        self._director.clear()
        self._wall.foot.catch_up()
        self._tell()
        self.camera.arrive()
        self._surface.sharpen()

    def _tell(self) -> None:
        self._retell.stop()
        wall, moment = self._wall, self._director.showing
        wall.tell(self._stage.story(), moment)
        self._stage.show_card(wall.card.value)
        self._surface.update()
        card = wall.card.value
        # The camera must not drift off between a blow and its banner.
        if not self._may_move() or (self._director.has_more and not moment):
            return
        subject = moment or (card and (card.hero.id, card.reach)) or self._stage.heading().status
        if subject == self._framed:
            return
        self._framed = subject
        self._linger.stop()
        if moment and moment.places:
            self.camera.frame(moment.places, CLOSE, self._covered())
        elif card:
            self.camera.frame(self._stage.card_places(), NEAR, self._covered())
        elif places := self._stage.fighting(self.camera.room()):
            self.camera.frame(places, NEAR, self._covered())
        elif wall.story:
            self.camera.stop()
            self._surface.fit()

    def _covered(self) -> QMarginsF:
        """The edges of the map that the card or a banner hides."""
        wall = self._wall
        left = wall.card.geometry().right() - self._surface.margins[0] if wall.card.value else 0
        return QMarginsF(left, 0, 0, self._surface.height() * _UNDER_BANNER if wall.banner.value else 0)

    def _paint_spotlight(self, painter: QPainter, camera: Camera) -> None:
        if (moment := self._director.showing) and moment.places:
            paint_spotlight(painter, camera, moment.places)
