"""Paper: lines, tables and pictures flowing down the pages of a PDF. Lengths are points."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPdfWriter

from warboard.render import ink
from warboard.render.ink import INK, Colour

GREY = "#5d6270"
_MARGIN, _FOOT = 36, 18
_ROW, _LEADING = 15, 10.5
_MOST_LINES = 8
_FEWEST = 3  # rows of a table on a page
_SMALL = 8.5
# Qt's fonts come in whole pixels, so pages are laid out in points but lettered at this many times that.
_FINE = 4
_WRAP = Qt.TextFlag.TextWordWrap

Cell = str | Callable[[QPainter, QRectF], None]


class Column(NamedTuple):
    title: str
    width: float = 0  # 0 shares out what the others leave
    align: Qt.AlignmentFlag = ink.CENTRED


class Pages:
    def __init__(self, writer: QPdfWriter, painter: QPainter, footer: str) -> None:
        self._writer, self.painter, self._footer = writer, painter, footer
        paper = writer.pageLayout().fullRect(writer.pageLayout().Unit.Point)
        self._body = paper.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - _FOOT)
        self.width = self._body.width()
        self._y, self._number = self._body.top(), 1
        painter.scale(writer.resolution() / 72, writer.resolution() / 72)
        self._sign()

    @property
    def room(self) -> float:
        return self._body.bottom() - self._y

    def turn(self) -> None:
        if self._y > self._body.top():
            self._writer.newPage()
            self._y, self._number = self._body.top(), self._number + 1
            self._sign()

    def take(self, height: float, keep: float = 0) -> QRectF:
        """The next so many points, on a new page unless `keep` more would fit after them."""
        if height + keep > self.room:
            self.turn()
        self._y += height
        return QRectF(self._body.left(), self._y - height, self.width, height)

    def write(
        self,
        box: QRectF,
        text: str,
        size: float = 9,
        bold: bool = False,
        colour: Colour = INK,
        align: Qt.AlignmentFlag = ink.LEFT,
    ) -> None:
        with ink.saved(self.painter):
            self.painter.scale(1 / _FINE, 1 / _FINE)
            ink.write(self.painter, _fine(box), text, _face(size, bold), colour, align)

    def heading(self, text: str, colour: Colour = INK, size: float = 14, keep: float = _ROW * 3) -> None:
        box = self.take(size * 2.3, keep)
        self.write(box.adjusted(0, size * 0.6, 0, -2), text, size, True, colour)
        self.painter.fillRect(QRectF(box.left(), box.bottom() - 3, box.width(), 0.8), QColor(colour))

    def paragraph(self, text: str, size: float = 9.5, bold: bool = False, colour: Colour = INK) -> None:
        face = _face(size, bold)
        metrics = QFontMetricsF(face)
        for line in text.splitlines():
            height = metrics.boundingRect(QRectF(0, 0, self.width * _FINE, 0), _WRAP, line).height() / _FINE
            if height > self._body.height() and " " in line.strip():
                words = line.split()
                halves = (words[: len(words) // 2], words[len(words) // 2 :])
                self.paragraph("\n".join(map(" ".join, halves)), size, bold, colour)
                continue
            box = self.take(height + size * 0.25)
            with ink.saved(self.painter):
                self.painter.scale(1 / _FINE, 1 / _FINE)
                self.painter.setFont(face)
                self.painter.setPen(QColor(colour))
                self.painter.drawText(_fine(box), _WRAP, line)

    def picture(self, image: QImage) -> None:
        self.painter.drawImage(self.take(self.width * image.height() / image.width()), image)

    def table(
        self,
        columns: Sequence[Column],
        rows: Sequence[Sequence[Cell]],
        tick: Callable[[], None] = lambda: None,
        title: str = "",
        colour: Colour = INK,
    ) -> None:
        """A short one stays whole, and a long one repeats its head on every page.

        Its last column wraps. `tick` is called for each row.
        """
        share = (self.width - sum(c.width for c in columns)) / max(1, sum(not c.width for c in columns))

        def line(cells: Sequence[Cell], box: QRectF, head: bool) -> None:
            x = box.left()
            for column, cell in zip(columns, cells, strict=True):
                place = QRectF(x + 2, box.top(), (column.width or share) - 4, box.height())
                x += column.width or share
                if callable(cell):
                    with ink.saved(self.painter):
                        cell(self.painter, place)
                else:
                    self.write(place, cell, 7 if head else _SMALL, head, GREY if head else INK, column.align)

        wrapped = [_wrapped(row[-1], (columns[-1].width or share) - 4) for row in rows]
        heights = [_ROW + (len(lines) - 1) * _LEADING for lines in wrapped]
        short = sum(heights) < self._body.height() / 3

        def together(index: int) -> float:
            """The height of the rows that must share a page with this one."""
            if not index:
                return sum(heights if short else heights[:_FEWEST])
            return sum(heights[index:]) if index == len(rows) - _FEWEST else heights[index]

        if title:
            self.heading(title, colour, keep=_ROW + together(0))
        for index, (row, (first, *more), height) in enumerate(zip(rows, wrapped, heights, strict=True)):
            tick()
            if not index or self.room < together(index):
                line([column.title for column in columns], self.take(_ROW, keep=together(index)), True)
            box = self.take(height)
            if not index % 2:
                self.painter.fillRect(box, QColor("#f3f1ea"))
            box.setHeight(_ROW)
            line([*row[:-1], first], box, False)
            for number, words in enumerate(more, 1):
                line([*[""] * (len(row) - 1), words], box.translated(0, number * _LEADING), False)

    def _sign(self) -> None:
        box = QRectF(self._body.left(), self._body.bottom() + 6, self.width, _FOOT)
        self.write(box.adjusted(0, 0, -40, 0), self._footer, 7.5, colour=GREY)
        self.write(box, str(self._number), 7.5, colour=GREY, align=ink.RIGHT)


def _wrapped(cell: Cell, width: float) -> list[Cell]:
    if callable(cell):
        return [cell]
    lines = [""]
    for word in cell.split():
        longer = f"{lines[-1]} {word}".strip()
        if (
            lines[-1]
            and len(lines) < _MOST_LINES
            and ink.text_width(longer, _face(_SMALL, False)) > width * _FINE
        ):
            lines.append(word)
        else:
            lines[-1] = longer
    return [*lines]


def _face(size: float, bold: bool) -> QFont:
    return ink.font(size * _FINE, bold, serif=size > 11)


def _fine(box: QRectF) -> QRectF:
    return QRectF(box.topLeft() * _FINE, box.size() * _FINE)
