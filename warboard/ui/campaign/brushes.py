"""Painting the map: terrain, holdings, places, roads and rivers, and laying it over a picture."""

from collections.abc import Callable
from typing import Any, get_args

from PySide6.QtCore import QLineF, QPointF, QRectF, QSignalBlocker, QSizeF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QWidget

from warboard.campaign.editing import DrawWay, EraseWays, Paint
from warboard.campaign.hexes import ACROSS
from warboard.campaign.model import FORT_COVER, Land, Settlement, Way
from warboard.campaign.turn import Command
from warboard.model.battle import ONLY
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.campaign import map as drawing
from warboard.render.campaign.art import GROUND, RIVER, ROAD
from warboard.render.pictures import Pyramid, UndrawablePicture, picture
from warboard.timeline import Edit
from warboard.ui.campaign.map_forms import edit_hex
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.canvas.input import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.ui.widgets.common import button, choice, label, row, tick

_WIDEST_PITCH = 20_000  # pixels of a picture from one hex to the next

# What a stroke lays down: its name, its colour while drawn, and the command for the hexes that it covers.
Paints = list[tuple[str, str, Callable[[tuple[str, ...]], Command]]]


def _painting(**values: Any) -> Callable[[tuple[str, ...]], Command]:
    return lambda hexes: Paint(tuple(dict.fromkeys(hexes)), values)


def terrain(page: CampaignPage) -> Paints:
    """What the terrain brush can paint."""
    lands = sorted(get_args(Land), key=lambda land: land != "forest")
    return [(land.capitalize(), GROUND[land], _painting(terrain=land)) for land in lands]


def holdings(page: CampaignPage) -> Paints:
    """What the brush for factions' holdings can paint."""
    factions = page.campaign.factions.values()
    return [(f.name, f.colour, _painting(holder=f.id)) for f in factions] + [
        ("Nobody", ink.PAPER, _painting(holder=""))
    ]


def places(page: CampaignPage) -> Paints:
    """What the brush for settlements and forts can paint."""
    return [
        *((name.capitalize(), ink.GOLD, _painting(settlement=name)) for name in get_args(Settlement)[1:]),
        *(
            (f"{f.capitalize()}, {cover}% cover", ink.GOLD, _painting(fort=f))
            for f, cover in FORT_COVER.items()
            if f
        ),
        ("Nothing", ink.PAPER, _painting(settlement="", fort="", name="")),
    ]


def ways(page: CampaignPage) -> Paints:
    """What the brush for roads and rivers can paint."""
    return [
        ("Road", ROAD, lambda hexes: DrawWay(Way(kind="road", hexes=hexes))),
        ("River", RIVER, lambda hexes: DrawWay(Way(kind="river", hexes=hexes))),
        ("Erase", ink.RED, EraseWays),
    ]


class Brush(Tool):
    """A stroke is one step of undo."""

    cursor = Qt.CursorShape.CrossCursor

    def __init__(
        self, page: CampaignPage, paints: Callable[[CampaignPage], Paints], wide: bool = False
    ) -> None:
        self.page, self._paints, self._wide = page, paints, wide
        self._chosen = self._radius = 0
        self._stroke: list[str] = []
        self._last = ""
        self._box: QComboBox | None = None

    def options(self) -> QWidget:
        self._box = box = choice((name, None) for name, _, _ in self._paints(self.page))
        box.setAccessibleName("What to paint")
        box.setMaxVisibleItems(16)
        box.setCurrentIndex(min(self._chosen, box.count() - 1))
        box.currentIndexChanged.connect(lambda index: setattr(self, "_chosen", index))
        strip = QWidget()
        strip.setLayout(layout := row(label("Paint"), box))
        if self._wide:
            size = choice((("1 hex", 0), ("7 hexes", 1), ("19 hexes", 2), ("91 hexes", 5)), self._radius)
            size.setAccessibleName("The brush's size")
            size.currentIndexChanged.connect(lambda: setattr(self, "_radius", size.currentData()))
            layout.addWidget(size)
        if self.page.painting and (map_ := self.page.campaign.map).picture:
            layout.addWidget(kept := tick("Show over the picture afterwards", map_.show_terrain))
            kept.clicked.connect(lambda on: self.page.do(Edit("map", ONLY, {"show_terrain": on})))
        return strip

    def start(self) -> None:
        self._show_paint(self._paints is not holdings)

    def stop(self) -> None:
        self._box = None
        self._show_paint(False)

    def changed(self) -> None:
        names = [name for name, _, _ in self._paints(self.page)]
        if self._box and names != [self._box.itemText(index) for index in range(self._box.count())]:
            self.page.options.hold(self.options())

    def abort(self) -> bool:
        busy, self._stroke = bool(self._stroke), []
        return busy

    def hint(self) -> str:
        return f"Click or drag to paint: {self._paint()[0]}  ·  Double-click names a hex  ·  Esc stops"

    def pressed(self, pointer: Pointer) -> None:
        if hex_ := self.page.canvas.hex_at(pointer):
            self._stroke, self._last = self._under(hex_), hex_

    def moved(self, pointer: Pointer) -> None:
        hex_ = self.page.canvas.hex_at(pointer)
        if self._stroke and pointer.down and hex_:
            for step in self.page.shown.grid.between(self._last, hex_)[1:]:
                self._stroke += self._under(step)
            self._last = hex_

    def released(self, pointer: Pointer) -> None:
        stroke, self._stroke = tuple(self._stroke), []
        if stroke:
            self.page.do(self._paint()[2](stroke))

    def double_clicked(self, pointer: Pointer) -> None:
        self.abort()
        if self.page.editable and (hex_ := self.page.canvas.hex_at(pointer)):
            edit_hex(self.page, hex_)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        grid, colour = self.page.shown.grid, self._paint()[1]
        drawing.paint_hexes(painter, camera, grid, set(self._stroke), colour, 0.75, 0)
        if hex_ := self.page.canvas.hex_at(self.page.canvas.pointer):
            drawing.paint_hexes(painter, camera, grid, self._under(hex_), ink.GOLD, 0.15, 2)

    def _show_paint(self, painting: bool) -> None:
        self.page.painting = painting
        if self.page.is_open and self.page.campaign.map.picture:
            self.page.show_map()

    def _paint(self) -> tuple[str, str, Callable[[tuple[str, ...]], Command]]:
        paints = self._paints(self.page)
        return paints[min(self._chosen, len(paints) - 1)]

    def _under(self, hex_: str) -> list[str]:
        hexes = {hex_}
        for _ in range(self._radius):
            hexes.update(*map(self.page.shown.grid.around, tuple(hexes)))
        return sorted(hexes)


class CampaignPictureTool(Tool):
    """Slides and scales the GM's picture under the hexes."""

    cursor = Qt.CursorShape.SizeAllCursor

    def __init__(self, page: CampaignPage) -> None:
        self.page = page
        self._grip: QPointF | None = None
        self._by = QPointF()
        self._stretching = False
        self._pin = QPointF()  # where it was last dropped, which stays put while it is scaled
        self._pitch: QDoubleSpinBox | None = None

    def start(self) -> None:
        self._pin = self._corner()

    def stop(self) -> None:
        self._pitch = None

    def changed(self) -> None:
        if self._pitch:
            with QSignalBlocker(self._pitch):
                self._pitch.setValue(ACROSS / self.page.campaign.map.picture_scale)

    def options(self) -> QWidget:
        self._pitch = pitch = QDoubleSpinBox(minimum=1, maximum=_WIDEST_PITCH, decimals=2, suffix=" pixels")
        pitch.setKeyboardTracking(False)
        pitch.setValue(ACROSS / self.page.campaign.map.picture_scale)
        pitch.setAccessibleName("Pixels of the picture from one hex's centre to the next")
        pitch.valueChanged.connect(lambda value: self._place(*self._scaled(ACROSS / value)))
        size = self.page.table.button("map")
        strip = QWidget()
        strip.setLayout(
            row(label("From one hex’s centre to the next"), pitch, size, button("Done", self.page.escape))
        )
        return strip

    def abort(self) -> bool:
        busy, self._grip = self._grip is not None, None
        return busy

    def hint(self) -> str:
        return (
            "Drag the middle of one of the picture’s hexes into place, then Shift-drag a far one into place"
        )

    def pressed(self, pointer: Pointer) -> None:
        self._grip, self._by, self._stretching = QPointF(*pointer.at), QPointF(), pointer.shift

    def moved(self, pointer: Pointer) -> None:
        if self._grip is not None:
            self._by = QPointF(*pointer.at) - self._grip

    def released(self, pointer: Pointer) -> None:
        self.moved(pointer)
        corner, scale = self._dragged()
        if self.abort() and pointer.dragged:
            self._pin = self._pin if self._stretching else QPointF(*pointer.at)
            self._place(corner, scale)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if self._grip is not None and (pyramid := self._picture()):
            corner, scale = self._dragged()
            with ink.saved(painter):
                painter.setOpacity(0.75)
                pyramid.paint(painter, camera, QRectF(corner, QSizeF(pyramid.size) * scale))
        painter.setPen(ink.pen(ink.INK, 1.5))
        painter.setBrush(ink.faded(ink.GOLD, 1))
        painter.drawEllipse(camera.to_screen((self._pin.x(), self._pin.y())), 5, 5)

    def _corner(self) -> QPointF:
        return QPointF(*self.page.campaign.map.picture_at)

    def _dragged(self) -> tuple[QPointF, float]:
        """The picture's corner and scale, were it let go now."""
        scale = self.page.campaign.map.picture_scale
        if self._grip is None or not self._stretching:
            return self._corner() + self._by, scale
        was, now = (QLineF(self._pin, end).length() for end in (self._grip, self._grip + self._by))
        return self._scaled(scale * max(0.1, min(10, now / max(1, was))))

    def _scaled(self, scale: float) -> tuple[QPointF, float]:
        scale = max(ACROSS / _WIDEST_PITCH, min(ACROSS, scale))
        return self._pin + (self._corner() - self._pin) * scale / self.page.campaign.map.picture_scale, scale

    def _picture(self) -> Pyramid | None:
        key = self.page.campaign.map.picture
        try:
            return picture(key, self.page.campaign.pictures.get(key))
        except UndrawablePicture:
            return None

    def _place(self, corner: QPointF, scale: float) -> None:
        at = round(corner.x(), 1), round(corner.y(), 1)
        self.page.do(Edit("map", ONLY, {"picture_at": at, "picture_scale": round(scale, 6)}))
