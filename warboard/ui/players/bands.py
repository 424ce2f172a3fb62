"""The bands above and below the players' map: the turn and the strengths; the rolls and the report."""

import math
import re
from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from warboard.render import ink
from warboard.render.battle import furniture
from warboard.ui.players.lettering import fitted_font, write_fitted, write_wrapped
from warboard.ui.players.panel import DARK, paint_tray
from warboard.ui.players.stage import AnnouncedRoll, Heading
from warboard.ui.players.story import Report

_SHOWN = 3
_LEAST = 0.8  # of its size, that a roll's type may shrink to
_WIDE = 12.5  # times its height; a narrower band, as on a 4:3 projector, has room for only two rolls
_PACE = 800  # milliseconds between the rolls of one volley
_MOST_WAITING = 24
_LONG_RESULT = 24  # letters, past which a result loses the name of its blow
_SLOT, _NARROW_SLOT = 0.37, 0.24  # of the band's width, for a roll: alone, and beside a hero's card
_ASIDE = re.compile(r" \([^()]*\)")  # the modifiers of a roll, or what changed a loss


class Band(QWidget):
    """A strip of the players' screen, in its bright or dark colours."""

    def __init__(self) -> None:
        super().__init__()
        self.colours = DARK
        self.reserved = 0  # pixels at the right, for buttons or a hero's card


class Head(Band):
    """The band above the map: whose turn it is, and each side's strength."""

    def __init__(self) -> None:
        super().__init__()
        self.heading = Heading()

    def set_heading(self, heading: Heading) -> None:
        if heading != self.heading:
            self.heading = heading
            self.setAccessibleName(heading.status)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (status, sides, acting, scores), (fill, text, *_), height = self.heading, self.colours, self.height()
        box = QRectF(self.rect()).adjusted(height * 0.3, 0, -self.reserved, 0)
        each = min(height * (6.2 if scores else 5.2), box.width() * 0.56 / max(1, len(sides)))
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            painter.fillRect(self.rect(), QColor(fill))
            words = box.adjusted(0, 0, -each * len(sides) - height * 0.2, 0)
            for index, side in enumerate(sides):
                place = QRectF(box.right() - each * (len(sides) - index), 0, each - height * 0.35, height)
                inset = max(height * 0.12, (height - each / 5) / 2)
                if (points := dict(scores).get(side.id)) is not None:
                    place.setRight(self._paint_score(painter, place.adjusted(0, inset, 0, -inset), points))
                furniture.paint_strength(painter, place.adjusted(0, inset, 0, -inset), side, text)
                if side.id == acting:
                    emblem = ink.square(QPointF(words.left() + height * 0.3, height / 2), height * 0.56)
                    furniture.paint_emblem(painter, emblem, side.colour, side.shape)
                    words.setLeft(emblem.right() + height * 0.25)
                    painter.fillRect(QRectF(0, height * 0.94, self.width(), height), QColor(side.colour))
            write_fitted(painter, words, status, height * 0.5, text, bold=True, least=0.45)

    def _paint_score(self, painter: QPainter, box: QRectF, points: int) -> float:
        """At the right of a side's place. Returns where its room begins."""
        height = box.height()
        tray = QRectF(box.right() - height * 1.15, box.top(), height * 1.15, height)
        paint_tray(painter, tray, ink.GOLD, height / 6)
        number, word = tray.adjusted(2, 0, -2, -height * 0.28), tray.adjusted(0, height * 0.62, 0, -2)
        write_fitted(
            painter, number, str(points), height * 0.66, ink.INK, bold=True, align=ink.CENTRED, least=0
        )
        ink.write(painter, word, "point" + "s" * (points != 1), ink.font(height * 0.28), ink.INK)
        return tray.left() - height * 0.2


class Foot(Band):
    """The band under the map, which announces the rolls and, in a battle, says what the last turn did."""

    def __init__(self) -> None:
        super().__init__()
        self.title = ""  # until there is a roll to show
        self.report: Report | None = None
        self._fleeting = False
        self.shown: deque[AnnouncedRoll] = deque(maxlen=_SHOWN)
        self._waiting: deque[AnnouncedRoll] = deque(maxlen=_MOST_WAITING)
        self._timer = QTimer(self, interval=_PACE)
        self._timer.timeout.connect(self._next)

    def set_report(self, report: Report | None) -> None:
        if report != self.report:
            self.report = report
            self.update()

    def announce(self, calls: Sequence[AnnouncedRoll], *, fleeting: bool = False) -> None:
        """One after another. Any still waiting from before go at once, so that it never lags behind play.

        With `fleeting`, the last does not stay up.
        """
        self.catch_up()
        self._fleeting = fleeting
        self._waiting.extend(calls)
        self._timer.start()
        self._next()

    def catch_up(self) -> None:
        self.shown.extend(self._waiting)
        self._waiting.clear()
        self._next()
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
            if self._fleeting:
                self.clear()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            painter.fillRect(box, QColor(self.colours.fill))
            if self.report:
                self._paint_beside_report(painter, box, self.report)
            elif self.shown:
                self._paint_rolls(painter)
            else:
                ink.write(
                    painter, box, self.title, ink.font(box.height() * 0.4, True, True), self.colours.text
                )

    def _paint_rolls(self, painter: QPainter) -> None:
        """The newest is at the left, and largest."""
        left = 0.0
        shares = (0.48, 0.26, 0.26) if self.width() > self.height() * _WIDE else (0.6, 0.4)
        for call, share, size in zip(reversed(self.shown), shares, (1, 0.72, 0.72), strict=False):
            height = self.height() * size
            box = QRectF(left, (self.height() - height) / 2, self.width() * share, height)
            painter.setOpacity(1 if size == 1 else 0.75)
            self._paint_call(painter, box, call)
            left = box.right()

    def _paint_beside_report(self, painter: QPainter, box: QRectF, report: Report) -> None:
        """The newest roll or, with none, what to do next; and to its right the report."""
        pad = box.height() * 0.07
        painter.fillRect(QRectF(0, 0, box.width(), pad / 4), QColor(self.colours.well))
        across = box.width() * (_NARROW_SLOT if self.reserved else _SLOT)
        box.setRight(box.right() - self.reserved)
        if self.shown or (report.advice[0] and not self.reserved):  # a card says what can be done
            slot = QRectF(pad, pad, across - pad, box.height() - pad * 2)
            paint_tray(painter, slot, ink.faded(self.colours.well, 0.55), pad)
            box.setLeft(slot.right())
            if self.shown:
                self._paint_stacked_call(painter, slot.adjusted(pad, pad / 2, -pad, -pad / 2), self.shown[-1])
            else:
                self._paint_advice(painter, slot.adjusted(pad, pad / 4, -pad, -pad / 2), *report.advice)
        self._paint_report(painter, box.adjusted(pad * 1.6, pad * 0.6, -pad, -pad * 0.6), report)

    def _paint_advice(self, painter: QPainter, box: QRectF, what: str, how: str) -> None:
        colours, height = self.colours, box.height()
        row = QRectF(box.left(), box.top(), box.width(), height * 0.2)
        write_fitted(painter, row, "What now?", height * 0.145, colours.gold, bold=True, serif=True)
        row = QRectF(row.left(), row.bottom(), row.width(), height * 0.54)
        write_wrapped(painter, row, what, fitted_font(what, row, height * 0.25, bold=True), colours.text)
        row = QRectF(row.left(), row.bottom(), row.width(), height * 0.26)
        write_fitted(painter, row, how, height * 0.17, colours.dim, least=0.7)

    def _paint_report(self, painter: QPainter, box: QRectF, report: Report) -> None:
        colours, height = self.colours, box.height()
        if not (report.lines or report.briefing):
            write_fitted(
                painter, box, report.title, height * 0.3, colours.text, serif=True, align=ink.CENTRED
            )
            return
        row = QRectF(box.left(), box.top(), box.width(), height * 0.19)
        write_fitted(painter, row, report.title, height * 0.135, colours.gold, bold=True, serif=True)
        box.setTop(row.bottom())
        if not report.lines:
            face = fitted_font(report.briefing, box, height * 0.21, serif=True)
            write_wrapped(painter, box, report.briefing, face, colours.text)
        pitch = box.height() / max(3, len(report.lines))
        size = min(pitch * 0.8, height * 0.18)
        box.setLeft(box.left() + pitch * 0.62)
        spare = len(report.lines) < 4
        for line in report.lines:
            row, colour = QRectF(box.left(), box.top(), box.width(), pitch), colours.of(line.tone)
            bullet = ink.square(QPointF(box.left() - pitch * 0.42, row.center().y()), pitch * 0.4)
            paint_tray(painter, bullet, line.colour or colours.dim, pitch / 10)
            if spare and ink.text_width(line.text, ink.font(size, line.bold)) > row.width() * 1.5:
                # The first that is too long for one row takes two, and the rest close up.
                spare, pitch = False, box.height() / (4 - report.lines.index(line))
                row.setHeight(pitch * 2)
                write_wrapped(painter, row, line.text, ink.font(min(size, pitch * 0.8)), colour)
            else:
                write_fitted(
                    painter, row, line.text, min(size, pitch * 0.8), colour, bold=line.bold, least=0.75
                )
            box.setTop(row.bottom())

    def _paint_stacked_call(self, painter: QPainter, box: QRectF, call: AnnouncedRoll) -> None:
        """In a narrow place, the title runs over the die."""
        height = box.height()
        title = QRectF(box.left(), box.top(), box.width(), height * 0.27)
        write_fitted(painter, title, call.title, height * 0.2, self.colours.text, bold=True)
        rest = QRectF(box.left() - height * 0.08, title.bottom(), box.width() + height * 0.08, height * 0.73)
        self._paint_call(painter, rest, call._replace(title=""))

    def _paint_call(self, painter: QPainter, box: QRectF, call: AnnouncedRoll) -> None:
        height, text = box.height(), self.colours.text
        middle = QPointF(box.left() + height * 0.56, box.center().y())
        radius = height * (0.41 if call.face else 0.2)
        turns = [math.tau * (index + 0.5) / 6 for index in range(6)]
        painter.setPen(ink.pen(text, height * 0.025))
        painter.setBrush(QColor(call.colour))
        painter.drawPolygon([middle + QPointF(math.cos(turn), math.sin(turn)) * radius for turn in turns])
        if call.face:
            die, mark = ink.square(middle, radius * 1.7), ink.readable_on(call.colour)
            write_fitted(painter, die, str(call.face), height * 0.4, mark, bold=True, align=ink.CENTRED)
        verdict = ink.mixed(call.verdict or text, text, 0.45 if self.colours is DARK else 0.3).name()
        lines = [(call.title, 0.25, text), (call.roll, 0.23, text), (call.result, 0.27, verdict)]
        lines = [line for line in lines if line[0]]
        top = box.center().y() - sum(line[1] for line in lines) * height * 0.6
        room = box.width() - height * 1.15
        for words, size, colour in lines:
            place, bold = (
                QRectF(box.left() + height * 1.08, top, room, size * height * 1.2),
                words is not call.roll,
            )
            if (
                words is not call.title
                and ink.text_width(words, ink.font(size * height * _LEAST, bold)) > room
            ):
                words = _ASIDE.sub("", words)
                if self.report and len(words) > _LONG_RESULT:
                    words = words.rpartition(": ")[2]
            # A title may be cut short, but never a total or a loss.
            least = _LEAST if words is call.title else 0
            write_fitted(painter, place, words, size * height, colour, bold=bold, least=least)
            top = place.bottom()
