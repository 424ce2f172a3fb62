"""A part of the players' screen that shows one plain value, and the colours that all the parts share."""

from typing import Generic, Literal, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from warboard.render import ink
from warboard.views.values import TokenFace

T = TypeVar("T")
Tone = Literal["", "good", "bad"]  # for the players


class WallColours(NamedTuple):
    fill: str
    text: str
    dim: str
    well: str  # a tray or an empty bar
    good: str
    bad: str
    gold: str

    def of(self, tone: Tone) -> str:
        return {"good": self.good, "bad": self.bad}.get(tone, self.text)


LIGHT = WallColours("#fffdf6", "#14151a", "#54504a", "#e7e0cd", "#14662f", "#b81d13", "#8a5a00")
DARK = WallColours(ink.INK, ink.PAPER, "#b4b8c2", "#353944", "#86dd9a", "#ff8f80", ink.GOLD)


class Panel(QWidget, Generic[T]):
    """It is drawn once for each value, since one that lies over the map is repainted with every frame."""

    def __init__(self, value: T) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.value = value
        self.colours = DARK
        self._drawn: tuple[object, QPixmap] | None = None

    def put(self, value: T) -> None:
        if value != self.value:
            self.value = value
            self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        key = (self.value, self.colours, self.size(), ratio)
        if self._drawn is None or self._drawn[0] != key:
            image = ink.blank(round(self.width() * ratio), round(self.height() * ratio), ratio)
            with QPainter(image) as painter:
                painter.setRenderHints(ink.SMOOTH)
                self.draw(painter, QRectF(self.rect()))
            self._drawn = (key, QPixmap.fromImage(image))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn[1])


def paint_tray(painter: QPainter, box: QRectF, fill: ink.Colour, radius: float) -> None:
    painter.setPen(ink.NO_PEN)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, radius, radius)


def paint_pips(painter: QPainter, box: QRectF, face: TokenFace, colours: WallColours) -> None:
    """A unit's Steps from the left of a box: full for those left, red when they are few, hollow when lost."""
    if not face.steps:
        return
    pitch = min(box.width() / face.steps, box.height() * 1.35)
    full = colours.bad if face.left * 3 <= face.steps else colours.good
    for index in range(face.steps):
        pip = QRectF(box.topLeft() + QPointF(index * pitch, 0), box.size())
        pip.setWidth(pitch * 0.8)
        painter.setPen(ink.NO_PEN if index < face.left else ink.pen(colours.dim, box.height() / 12))
        painter.setBrush(QColor(full) if index < face.left else ink.NO_BRUSH)
        painter.drawRoundedRect(pip, box.height() / 5, box.height() / 5)
