"""Moving the players' camera: what it takes in, how close it goes, and how it gets there."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QEasingCurve, QMarginsF, QObject, QPointF, QRectF, QVariantAnimation

from warboard.geometry.cells import CELL, Point
from warboard.render.pieces import around
from warboard.ui.canvas.surface import Surface

# Cells from the top of the map's place to its bottom.
WIDE, NEAR, CLOSE = 11.0, 8.0, 6.5
_GLIDE = 450  # milliseconds
_ZOOMS = 8  # to each doubling; so few that the ground's tiles are met again
_NEAR_ENOUGH = 1.25  # a camera within this factor of the zoom that is wanted stays


class CameraWork(QObject):
    """It belongs to one surface, and goes with it."""

    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self._surface = surface
        self._glide = QVariantAnimation(
            self, duration=_GLIDE, easingCurve=QEasingCurve(QEasingCurve.Type.InOutSine)
        )
        self._glide.valueChanged.connect(self.cut_to)

    def room(self) -> Point:
        """The yards across and down within which tokens are still large enough to read."""
        camera = self._surface.camera
        return (WIDE * camera.width / camera.height - 2) * CELL, (WIDE - 2) * CELL

    def cut_to(self, area: QRectF) -> None:
        self._surface.set_camera(self._surface.camera.fitting(area))

    def arrive(self) -> None:
        """End a glide at once."""
        if self._gliding:
            self._glide.setCurrentTime(_GLIDE)

    def stop(self) -> None:
        self._glide.stop()

    def sees(self, area: QRectF) -> bool:
        """Whether an area is in view, or will be when the glide ends."""
        return self._bound_for().contains(area & self._surface.world)

    def frame(self, places: Iterable[Point], cells: float = NEAR, covered: QMarginsF | None = None) -> None:
        """Glide to show some points, no closer than so many cells high, clear of what covers the edges."""
        surface = self._surface
        camera, world = surface.camera, surface.world
        screen = camera.screen.marginsRemoved(QMarginsF(*surface.margins[:2], 0, 0))
        clear = screen.marginsRemoved(covered or QMarginsF())
        box = around(places, CELL * 0.75) & world
        if box.isEmpty() or clear.isEmpty():
            return
        fitting = min(clear.width() / box.width(), clear.height() / box.height())
        filling = max(screen.width() / world.width(), screen.height() / world.height())
        scale = 2 ** (math.floor(math.log2(min(fitting, camera.height / cells / CELL)) * _ZOOMS) / _ZOOMS)
        scale = max(scale, min(filling, fitting))
        now = camera.fitting(self._bound_for())
        if (
            clear.contains(now.transform.mapRect(box))
            and scale / _NEAR_ENOUGH < now.scale < scale * _NEAR_ENOUGH
        ):
            return
        wanted = camera.holding((box.center().x(), box.center().y()), clear.center(), scale)
        # As little as may be of the table beyond the map, so long as the points stay clear.
        shift = _shift(wanted.transform.mapRect(world), screen)
        shift += _shift(wanted.transform.mapRect(box).translated(shift), clear)
        self._glide.stop()
        self._glide.setKeyValues([(0, camera.seen), (1, wanted.seen.translated(-shift / scale))])
        self._glide.start()

    @property
    def _gliding(self) -> bool:
        return self._glide.state() == QVariantAnimation.State.Running

    def _bound_for(self) -> QRectF:
        return QRectF(self._glide.endValue()) if self._gliding else self._surface.camera.seen


def _shift(box: QRectF, frame: QRectF) -> QPointF:
    """The least move after which, each way, the larger of two boxes holds the smaller."""

    def along(first: float, second: float) -> float:
        return max(min(first, second), min(0, max(first, second)))

    return QPointF(
        along(frame.left() - box.left(), frame.right() - box.right()),
        along(frame.top() - box.top(), frame.bottom() - box.bottom()),
    )
