"""A tool: what the mouse and keys do on the map. A page hands all input to its one active tool."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from warboard.render.camera import Camera
from warboard.render.pieces import Piece
from warboard.ui.canvas.input import Pointer
from warboard.views import View


class Tool:
    """Override what you need. After each event the page repaints the map and asks for `hint` again."""

    cursor = Qt.CursorShape.ArrowCursor
    own_keys: tuple[Qt.Key, ...] = ()  # while it is in hand these come to `key`, and not to their actions

    def start(self) -> None: ...

    def stop(self) -> None: ...

    def abort(self) -> bool:
        """Drop whatever is half done, and say if there was any. Esc, undo and a change of tool come here."""
        return False

    def changed(self) -> None:
        """The document or the selection has changed."""

    def hint(self) -> str:
        """What a click will do, for the status line."""
        return ""

    def options(self) -> QWidget | None:
        """A new strip of settings, which floats over the map until the tool stops."""
        return None

    def pressed(self, pointer: Pointer) -> None: ...

    def moved(self, pointer: Pointer) -> None: ...

    def released(self, pointer: Pointer) -> None: ...

    def double_clicked(self, pointer: Pointer) -> None:
        self.pressed(pointer)

    def right_clicked(self, pointer: Pointer) -> bool:
        """True if it used the click; otherwise the page's menu opens, or another tool gives way."""
        return False

    def left(self) -> None:
        """The mouse has left the map."""

    def key(self, event: QKeyEvent) -> bool:
        return False

    def wheel(self, notches: float, pointer: Pointer) -> bool:
        return False

    def paint_under(self, painter: QPainter, camera: Camera) -> None: ...

    def paint(self, painter: QPainter, camera: Camera) -> None: ...

    def extent(self, camera: Camera) -> QRectF | None:
        """The part of the screen that holds all it shows that an event can change; None for anywhere."""
        return None

    def pieces(self, view: View) -> Iterable[Piece[Any]]:
        """What it lays in each audience's scene, such as a template. It may draw only on that `view`."""
        return ()

    def paint_public(self, painter: QPainter, camera: Camera, view: View) -> None:
        """What the players' screen shows of the tool. It may draw only on what their `view` holds."""
