"""A forecast's charts: rows of headings, sentences, bars and histograms, painted as one tall widget."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from warboard.render import ink
from warboard.ui.widgets import theme

_WRAPPED = int(Qt.TextFlag.TextWordWrap)
_GAP = 8  # pixels between columns
_NAMES = 0.36  # of the width
_MOST_BINS = 24


def _columns(box: QRectF, count: int) -> list[QRectF]:
    width = (box.width() - _GAP * (count - 1)) / count
    return [QRectF(box.left() + i * (width + _GAP), box.top(), width, box.height()) for i in range(count)]


@dataclass(frozen=True)
class Words:
    """A row that is a heading or a sentence."""

    text: str
    heading: bool = False

    def height(self, width: float) -> float:
        if self.heading:
            return 32
        return (
            QFontMetricsF(ink.font(12)).boundingRect(QRectF(0, 0, width, 999), _WRAPPED, self.text).height()
            + 5
        )

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.heading:
            ink.write(
                painter,
                box.adjusted(0, 10, 0, 0),
                self.text,
                ink.font(13, True),
                theme.current.text,
                ink.LEFT,
            )
        else:
            painter.setFont(ink.font(12))
            painter.setPen(QColor(theme.current.dim))
            painter.drawText(box.adjusted(0, 2, 0, 0), _WRAPPED, self.text)


@dataclass(frozen=True)
class Bar:
    share: float
    text: str
    colour: str
    faint: float = 0  # a further share, drawn paler
    interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class Bars:
    """A name, then one bar for each forecast."""

    name: str
    bars: Sequence[Bar | None]
    tall: bool = False

    @property
    def text(self) -> str:
        return f"{self.name}: {', '.join(bar.text for bar in self.bars if bar)}"

    def height(self, width: float) -> float:
        return 32 if self.tall else 26 if any(bar and bar.interval for bar in self.bars) else 20

    def paint(self, painter: QPainter, box: QRectF) -> None:
        look, split = theme.current, box.width() * _NAMES
        names = QRectF(box.left(), box.top(), split - 4, box.height())
        ink.write(
            painter, names, self.name, ink.font(13 if self.tall else 12, self.tall), look.text, ink.LEFT
        )
        for bar, track in zip(
            self.bars, _columns(box.adjusted(split, 2, 0, -2), len(self.bars)), strict=True
        ):
            if bar:
                _paint_bar(painter, track, bar, tall=self.tall)


def _paint_bar(painter: QPainter, track: QRectF, bar: Bar, *, tall: bool) -> None:
    look = theme.current
    painter.fillRect(track, QColor(look.well))
    # Mixed with the ground, so that the look's own text reads on any side's colour.
    strength = 0.85 if look is theme.LOOKS["dark"] else 0.5
    for share, mix in ((bar.share + bar.faint, strength / 2.6), (bar.share, strength)):
        filled = QRectF(track.left(), track.top(), track.width() * share, track.height())
        painter.fillRect(filled, ink.mixed(look.well, bar.colour, mix))
    if bar.interval:
        low, high = (track.left() + track.width() * end for end in bar.interval)
        y = track.bottom() - 4
        painter.setPen(ink.pen(look.text, 1.2))
        painter.drawLine(QPointF(low, y), QPointF(high, y))
        for x in (low, high):
            painter.drawLine(QPointF(x, y - 2), QPointF(x, y + 2))
    words = track.adjusted(4, 0, -4, -6 if bar.interval else 0)
    ink.write(painter, words, bar.text, ink.font(12 if tall else 11, tall), look.text, ink.RIGHT)


@dataclass(frozen=True)
class NamedBar:
    """A bar that has a long name, with a note under the two."""

    name: str
    bar: Bar
    note: str

    @property
    def text(self) -> str:
        return f"{self.name}: {self.bar.text}, {self.note}"

    def height(self, width: float) -> float:
        return 26 + Words(self.note).height(width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        split = box.width() * (1 - _NAMES)
        names = QRectF(box.left(), box.top(), split - 4, 26)
        ink.write(painter, names, self.name, ink.font(12, bold=True), theme.current.text, ink.LEFT)
        _paint_bar(
            painter, QRectF(box.left() + split, box.top() + 2, box.width() - split, 24), self.bar, tall=True
        )
        Words(self.note).paint(painter, box.adjusted(0, 24, 0, 0))


@dataclass(frozen=True)
class Turns:
    """How often each turn came up, for each forecast, on the same axes."""

    counts: Sequence[Counter[int]]
    text = ""

    def height(self, width: float) -> float:
        return 62

    def paint(self, painter: QPainter, box: QRectF) -> None:
        look, turns = theme.current, [turn for counts in self.counts for turn in counts]
        first = min(turns, default=1)
        span = max(6, max(turns, default=1) - first + 1)
        each = -(-span // _MOST_BINS)
        bins = [
            [
                sum(counts[turn] for turn in range(start, start + each)) / (counts.total() or 1)
                for start in range(first, first + span, each)
            ]
            for counts in self.counts
        ]
        top = max(max(shares) for shares in bins) or 1
        plots = _columns(box.adjusted(0, 4, -6, -16), len(bins))
        for shares, plot, letter in zip(bins, plots, "AB", strict=False):
            if len(bins) > 1:
                ink.write(
                    painter, QRectF(plot.left(), plot.top(), 12, 14), letter, ink.font(11, True), look.text
                )
                plot.adjust(14, 0, 0, 0)
            width = plot.width() / len(shares)
            painter.fillRect(QRectF(plot.left(), plot.bottom(), plot.width(), 1), QColor(look.line))
            for index, share in enumerate(shares):
                x, height = plot.left() + index * width, max(share / top * plot.height(), share > 0)
                painter.fillRect(
                    QRectF(x + 0.5, plot.bottom() - height, width - 1, height), QColor(look.accent)
                )
                if index % int(18 / width + 1) == 0:
                    under = QRectF(x + width / 2 - 15, plot.bottom() + 2, 30, 13)
                    ink.write(painter, under, str(first + index * each), ink.font(10), look.dim)


Row = Words | Bars | NamedBar | Turns


class Charts(QWidget):
    """The widget that paints the rows."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._heights: list[float] = []

    def show_rows(self, rows: list[Row]) -> None:
        self.rows = rows
        self.setAccessibleDescription("\n".join(row.text for row in rows if row.text))
        self._measure()
        self.update()

    def _measure(self) -> None:
        self._heights = [row.height(self.width()) for row in self.rows]
        self.setFixedHeight(round(sum(self._heights)))

    def sizeHint(self) -> QSize:
        return QSize(200, round(sum(self._heights)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            top = 0.0
            for row, height in zip(self.rows, self._heights, strict=True):
                box = QRectF(0, top, self.width(), height)
                if box.intersects(event.rect()):
                    row.paint(painter, box)
                top += height
