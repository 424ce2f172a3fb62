"""The bands above and below the players' map: the turn and the strengths, and the latest rolls."""

import math
import re
from collections import deque

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from warboard.render import ink
from warboard.render.battle import furniture
from warboard.render.ink import INK, PAPER
from warboard.ui.players.stage import AnnouncedRoll, Heading

_SHOWN = 3
_LEAST = 0.8  # of its size, that a roll's type may shrink to
_WIDE = 12.5  # times its height; a narrower band, as on a 4:3 projector, has room for only two rolls
_PACE = 800  # milliseconds between the rolls of one volley
_MOST_WAITING = 24
_ASIDE = re.compile(r" \([^()]*\)")  # the modifiers of a roll, or what changed a loss


class Band(QWidget):
    """A strip of the players' screen, in its bright or dark colours."""

    def __init__(self) -> None:
        super().__init__()
        self.bright = False

    def colours(self) -> tuple[str, str]:
        return ("#ffffff", "#000000") if self.bright else (INK, PAPER)


class Head(Band):
    """The band above the map: whose turn it is, and each side's strength."""

    def __init__(self) -> None:
        super().__init__()
        self.heading = Heading()
        self.reserved = 0  # pixels at the right, for buttons

    def set_heading(self, heading: Heading) -> None:
        if heading != self.heading:
            self.heading = heading
            self.setAccessibleName(heading.status)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (status, sides, acting), (fill, text), height = self.heading, self.colours(), self.height()
        box = QRectF(self.rect()).adjusted(height * 0.3, 0, -self.reserved, 0)
        each = min(height * 4.8, box.width() * 0.56 / max(1, len(sides)))
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            painter.fillRect(self.rect(), QColor(fill))
            words = box.adjusted(0, 0, -each * len(sides) - height * 0.2, 0)
            for index, side in enumerate(sides):
                place = QRectF(box.right() - each * (len(sides) - index), 0, each - height * 0.35, height)
                inset = max(height * 0.12, (height - each / 5) / 2)
                furniture.paint_strength(painter, place.adjusted(0, inset, 0, -inset), side, text)
                if side.id == acting:
                    emblem = ink.square(QPointF(words.left() + height * 0.3, height / 2), height * 0.56)
                    furniture.paint_emblem(painter, emblem, side.colour, side.shape)
                    words.setLeft(emblem.right() + height * 0.25)
                    painter.fillRect(QRectF(0, height * 0.94, self.width(), height), QColor(side.colour))
            write_fitted(painter, words, status, height * 0.5, text, bold=True)


class Foot(Band):
    """The band under the map, which announces the rolls."""

    def __init__(self) -> None:
        super().__init__()
        self.title = ""  # until there is a roll to show
        self.shown: deque[AnnouncedRoll] = deque(maxlen=_SHOWN)
        self._waiting: deque[AnnouncedRoll] = deque(maxlen=_MOST_WAITING)
        self._timer = QTimer(self, interval=_PACE)
        self._timer.timeout.connect(self._next)

    def announce(self, calls: list[AnnouncedRoll]) -> None:
        """One after another. Any still waiting from before go at once, so that it never lags behind play."""
        if calls:
            self.catch_up()
            self._waiting.extend(calls)
            self._timer.start()
            self._next()

    def catch_up(self) -> None:
        self.shown.extend(self._waiting)
        self._waiting.clear()
        self.update()

    def clear(self) -> None:
        self._waiting.clear()
        self.shown.clear()
        self.update()

    def _next(self) -> None:
        if self._waiting:
            self.shown.append(self._waiting.popleft())
            self.update()
        else:
            self._timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, text = self.colours()
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            painter.fillRect(self.rect(), QColor(fill))
            if not self.shown:
                ink.write(
                    painter, QRectF(self.rect()), self.title, ink.font(self.height() * 0.4, True, True), text
                )
            left = 0.0
            # The newest is at the left, and largest.
            shares = (0.48, 0.26, 0.26) if self.width() > self.height() * _WIDE else (0.6, 0.4)
            for call, share, size in zip(reversed(self.shown), shares, (1, 0.72, 0.72), strict=False):
                height = self.height() * size
                box = QRectF(left, (self.height() - height) / 2, self.width() * share, height)
                painter.setOpacity(1 if size == 1 else 0.75)
                self._paint_call(painter, box, call, text)
                left = box.right()

    def _paint_call(self, painter: QPainter, box: QRectF, call: AnnouncedRoll, text: str) -> None:
        height = box.height()
        middle = QPointF(box.left() + height * 0.56, box.center().y())
        radius = height * (0.41 if call.face else 0.2)
        turns = [math.tau * (index + 0.5) / 6 for index in range(6)]
        painter.setPen(ink.pen(text, height * 0.025))
        painter.setBrush(QColor(call.colour))
        painter.drawPolygon([middle + QPointF(math.cos(turn), math.sin(turn)) * radius for turn in turns])
        if call.face:
            die = ink.square(middle, radius * 1.7)
            write_fitted(painter, die, str(call.face), height * 0.4, ink.readable_on(call.colour), True, True)
        verdict = ink.mixed(call.verdict or text, text, 0.3 if self.bright else 0.45)
        lines = [
            (call.title, 0.25, text, True),
            (call.roll, 0.23, text, False),
            (call.result, 0.27, verdict.name(), True),
        ]
        lines = [line for line in lines if line[0]]
        top = box.center().y() - sum(line[1] for line in lines) * height * 0.6
        room = box.width() - height * 1.15
        for words, size, colour, bold in lines:
            place = QRectF(box.left() + height * 1.08, top, room, size * height * 1.2)
            smallest = ink.font(size * height * _LEAST, bold)
            if words is not call.title and ink.text_width(words, smallest) > room:
                words = _ASIDE.sub("", words)
            write_fitted(painter, place, words, size * height, colour, bold, least=_LEAST)
            top = place.bottom()


def write_fitted(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str,
    bold: bool,
    centred: bool = False,
    least: float = 0.6,
) -> None:
    """Smaller before it is cut short."""
    width = ink.text_width(text, ink.font(size, bold))
    size = max(size * least, min(size, math.floor(size * box.width() / max(1, width))))
    ink.write(painter, box, text, ink.font(size, bold), colour, ink.CENTRED if centred else ink.LEFT)
