"""Named areas on the GM's map. The players see one only as the ground of an objective that they know."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QPainter

from warboard.model import slug
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.ui.battle.board import Board
from warboard.views.land import GM_INK


class AreaOverlay(QObject):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board
        board.canvas.underlays.append(self._paint)

    def _paint(self, painter: QPainter, camera: Camera) -> None:
        board = self._board
        if not board.is_open or board.players_watching:
            return
        drawn = {objective.area for objective in board.battle.objectives.values()}
        lettered = {slug(label.text) for label in board.battle.labels.values()}
        for area in board.battle.areas.values():
            box = ink.polyline(area.points).boundingRect()
            if area.id not in drawn and box.intersects(camera.seen):
                overlays.line(painter, camera, (*area.points, area.points[0]), GM_INK, 2, dashed=True)
                if slug(area.name) not in lettered:
                    top = (box.center().x(), box.top())
                    overlays.tag(painter, camera, top, area.name, GM_INK, lift=0, size=11)
