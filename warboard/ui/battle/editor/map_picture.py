"""The GM's own map picture: laying it under the map, and scaling it by a known distance."""

import math

from PySide6.QtCore import QMimeData, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from warboard.editing.sheet import SMALLEST_MAP, Resize, SetPicture
from warboard.files import pictures as stored
from warboard.geometry.cells import CELL, MAX_YARDS, SQUARE, Point
from warboard.render import ink
from warboard.render import pictures as drawn
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.timeline import Batch
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor import controls
from warboard.ui.canvas.battle import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.ui.shell.map_pictures import is_picture, pixels, read
from warboard.ui.widgets.choosing import PICTURES, choose_path
from warboard.ui.widgets.common import Form, button, choice, label, row, tick

_YARDS = (("yards", 1.0), ("feet", 1 / 3), ("metres", 1 / 0.9144), ("50-yard squares", 50.0))


class PictureTool(Tool):
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, board: Board) -> None:
        self._board = board
        self.mode = "scale"
        self._from: Point | None = None
        self._to: Point = (0, 0)

    def choose(self) -> None:
        path = choose_path(self._board, "Map picture", PICTURES)
        if path and (data := read(self._board, path)):
            self.lay(data)

    def drop(self, mime: QMimeData, _: Point | None) -> bool:
        if is_picture(mime) and (data := read(self._board, mime)):
            self.lay(data)
        return is_picture(mime)

    def lay(self, data: bytes) -> None:
        """Put a picture under the map, as large as fits, and ask for its true scale."""
        board, key = self._board, stored.picture_hash(data)
        board.battle.pictures[key] = data
        across, down = pixels(key, data)
        width, height = board.battle.map.size
        if board.do(SetPicture(key, min(width / across, height / down, 1000))):
            self.mode = "scale"
            board.use(self)

    def hint(self) -> str:
        if self.mode == "move":
            return "Drag the picture until it lines up with the grid"
        return "Drag along something whose length you know, such as a scale bar, or click its two ends"

    def options(self) -> QWidget:
        board = self._board
        modes = (("Mark a known distance", "scale"), ("Move it", "move"))
        shown = (controls.action_button(board, id_) for id_ in ("show-zones", "show-grid"))
        switches = controls.switches(board, self, "mode", modes, self.abort)
        return controls.strip(
            label("Picture"), switches, *shown, button("Done", lambda: board.use(board.default_tool))
        )

    def abort(self) -> bool:
        start, self._from = self._from, None
        return start is not None

    def pressed(self, pointer: Pointer) -> None:
        self._to = pointer.at
        self._from = self._from or pointer.at

    def moved(self, pointer: Pointer) -> None:
        self._to = pointer.at

    def released(self, pointer: Pointer) -> None:
        board, start, sheet = self._board, self._from, self._board.battle.map
        if start is None:
            return
        if math.dist(start, pointer.at) * board.canvas.camera.scale < (6 if self.mode == "scale" else 1):
            self._from = start if self.mode == "scale" else None
            return
        self._to = pointer.at
        if not self._size():
            board.say("There is no picture. Drop one on the window.")
        elif self.mode == "move":
            board.do(SetPicture(sheet.picture, sheet.picture_scale, self._moved(start)))
        else:
            self._rescale(math.dist(start, pointer.at) / sheet.picture_scale)
        self._from = None

    def _size(self) -> Point | None:
        battle = self._board.battle
        try:
            return pixels(battle.map.picture, battle.pictures.get(battle.map.picture))
        except drawn.UndrawablePicture:
            return None

    def _moved(self, start: Point) -> Point:
        x, y = self._board.battle.map.picture_at
        return round(x + self._to[0] - start[0], 2), round(y + self._to[1] - start[1], 2)

    def _rescale(self, marked: float) -> None:
        """Ask how long a line of so many of the picture's pixels really is."""
        board, sheet = self._board, self._board.battle.map
        across, down = self._size() or (1, 1)
        form = Form(board, "Scale the picture")
        length = QDoubleSpinBox(decimals=2, minimum=0.01, maximum=100_000)
        length.setValue(round(marked * sheet.picture_scale, 2))
        length.setAccessibleName("Length")
        length.selectAll()
        unit, result = choice(_YARDS), label(role="dim")
        # A map that is drawn already must not be cropped unasked.
        fit = tick("Make the map the picture's size", not (board.battle.zones or board.battle.works))

        square = QDoubleSpinBox(decimals=3, minimum=0.05, maximum=50_000)

        def scale() -> float:
            return SQUARE / square.value()

        def from_length() -> None:
            square.setValue(SQUARE * marked / (length.value() * unit.currentData()))

        square.valueChanged.connect(
            lambda: result.setText(f"The picture is then {across * scale():,.0f} × {down * scale():,.0f} yd.")
        )
        length.valueChanged.connect(from_length)
        unit.currentIndexChanged.connect(from_length)
        from_length()
        form.add("That line is", row(length, unit))
        form.add("Or pixels to a square", square)
        form.add("", result)
        form.add("", fit)
        length.setFocus()
        if not form.run():
            return
        commands: list[SetPicture | Resize] = [
            SetPicture(sheet.picture, scale(), (0, 0) if fit.isChecked() else sheet.picture_at)
        ]
        if fit.isChecked():
            commands.append(Resize(map_size((across * scale(), down * scale()))))
        if board.do(Batch("Scale the picture", tuple(commands))):
            board.canvas.fit()
            size = f"{across * scale():,.0f} × {down * scale():,.0f} yd"
            board.say(
                f"The picture is {size}. Trace its walls with W and its terrain with Z.", at_cursor=False
            )

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if not self._from:
            return
        if self.mode == "scale":
            overlays.line(painter, camera, (self._from, self._to), ink.GOLD)
            controls.paint_handles(painter, camera, (self._from, self._to), 3)
        elif size := self._size():
            battle = self._board.battle
            place = QRectF(*self._moved(self._from), *(side * battle.map.picture_scale for side in size))
            painter.setOpacity(0.7)
            drawn.picture(battle.map.picture, battle.pictures[battle.map.picture]).paint(
                painter, camera, place
            )


def map_size(yards: Point) -> Point:
    """The size, in whole cells, of a map that a picture fills."""
    width, height = (min(max(round(side / CELL) * CELL, SMALLEST_MAP), MAX_YARDS) for side in yards)
    return width, height
