"""Which part of the map the players' window shows, and its frame on the GM's map."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtGui import QPainter, QRegion

from warboard.document import settings
from warboard.geometry.cells import CELL
from warboard.render.camera import Camera
from warboard.render.pieces import Depth, around
from warboard.ui.canvas.surface import Surface
from warboard.ui.canvas.tool import Tool
from warboard.ui.players.frame import paint_frame
from warboard.ui.players.narrator import Narrator
from warboard.ui.players.stage import Stage
from warboard.ui.shell.page import AnyPage

CAMERAS = {"action": "Frames the fighting", "gm": "Follows yours", "still": "Stays put"}


class Shown(NamedTuple):
    """What is up in the players' window."""

    page: AnyPage
    stage: Stage
    surface: Surface
    narrator: Narrator


class Framing(QObject):
    """Keeps the players' camera to one of `CAMERAS`."""

    def __init__(self, parent: QObject, hold_up: Callable[[], str]) -> None:
        """`hold_up` gives the words for a picture that is being held, if it is."""
        super().__init__(parent)
        self.mode = settings.get("projector-camera", "action")
        self._hold_up = hold_up
        self._shown: Shown | None = None
        self._tool_showing = False
        # After the GM's click has finished, since it may select something secret after moving the camera.
        self._follow = QTimer(self, singleShot=True, interval=0)
        self._follow.timeout.connect(self._follow_gm)
        self._reframe = QTimer(self, singleShot=True, interval=0)
        self._reframe.timeout.connect(self._refresh_frame)
        self._framed: Camera | None = None  # the players' camera when the GM's map was last painted whole

    def attach(self, page: AnyPage) -> None:
        page.canvas.camera_moved.connect(self._follow.start)
        page.canvas.overlays.insert(0, partial(self._paint_frame, page))  # under any odds card

    def start(self, shown: Shown) -> None:
        self._shown = shown
        shown.surface.camera_moved.connect(self._reframe.start)
        self._follow_gm()

    def stop(self) -> None:
        self._shown = None

    def set_mode(self, mode: str) -> None:
        self.mode = mode
        settings.put("projector-camera", mode)
        if self._shown:
            self._shown.narrator.camera.stop()
            self._shown.narrator.frame_again()
        self._follow_gm()

    def follow_soon(self) -> None:
        self._follow.start()

    def _follow_gm(self) -> None:
        self._follow.stop()
        if self.mode == "gm" and self._shown and not self._shown.stage.hidden_unit_selected():
            self.show_gm_view()

    def show_gm_view(self) -> None:
        if shown := self._shown:
            canvas = shown.page.canvas
            seen = canvas.camera.seen & canvas.world
            if canvas.fitted or seen.isEmpty() or seen == canvas.world:
                shown.surface.fit()
            else:
                # Sized by the GM's zoom alone, so that a pan never changes the scale and redraws every tile.
                whole = canvas.camera.seen
                whole.setSize(whole.size().boundedTo(canvas.world.size() * 1.06))
                whole.moveCenter(seen.center())
                self.show_area(whole)

    def show_area(self, area: QRectF) -> None:
        if self._shown:
            self._shown.narrator.camera.stop()
            self._shown.narrator.camera.cut_to(area)

    def _refresh_frame(self) -> None:
        if self._shown and self._shown.surface.camera != self._framed:
            self._shown.page.canvas.update()

    def _paint_frame(self, page: AnyPage, painter: QPainter, camera: Camera) -> None:
        """On the GM's map: what the players can see of it."""
        if not self._shown or page is not self._shown.page:
            return
        surface = self._shown.surface
        if self._follow.isActive():
            self._follow_gm()
        # The GM's map is repainted whenever the tool has something new to show, so theirs is too.
        kind = type(page.tool)
        showing = kind.paint_public is not Tool.paint_public or kind.pieces is not Tool.pieces
        if showing or self._tool_showing:
            surface.update()
        self._tool_showing = showing
        pointer = page.canvas.pointer
        if showing and pointer and _is_aiming(surface):
            self._shown.narrator.bring_into_view(around([pointer.at], CELL))
        if page.canvas.repainted == QRegion(page.canvas.viewport().rect()):
            self._framed = surface.camera
        held = self._hold_up()
        state = held or CAMERAS.get(self.mode, "").lower()
        paint_frame(painter, camera, surface.camera.seen & surface.world, state, loud=bool(held))


def _is_aiming(surface: Surface) -> bool:
    return any(piece.depth == Depth.TEMPLATES for piece in surface.tool_pieces())
