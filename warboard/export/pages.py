"""Paper: lines, tables and pictures flowing down the pages of a PDF. Lengths are points."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPdfWriter

from warboard.export.lettering import wrap
from warboard.export.page_breaks import Block, even_pages
from warboard.render import ink
from warboard.render.ink import INK, Colour
from warboard.timeline.progress import Progress

GREY, TINT = "#5d6270", "#f3f1ea"
BULLET = "•  "
_MARGIN, _FOOT = 36, 18
_ROW, _LEADING = 15, 11
_MOST_LINES = 8  # of a table's row
_FEWEST = 3  # rows of a table, or lines of a paragraph, on a page
_SMALL = 8.5
# Qt's fonts come in whole pixels, so pages are laid out in points but lettered at this many times that.
_FINE = 4

Cell = str | Callable[[QPainter, QRectF], None]


class Column(NamedTuple):
    title: str
    width: float = 0  # 0 shares out what the others leave
    align: Qt.AlignmentFlag = ink.CENTRED
    bold: bool = False


class Pages:
    """Gathers blocks, and paints them at `finish`, when it is known where the pages should break."""

    def __init__(self, writer: QPdfWriter, painter: QPainter, footer: str) -> None:
        self._writer, self.painter, self._footer = writer, painter, footer
        paper = writer.pageLayout().fullRect(writer.pageLayout().Unit.Point)
        self._body = paper.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - _FOOT)
        self.width, self.length = self._body.width(), self._body.height()
        self.blocks: list[Block] = []
        painter.scale(writer.resolution() / 72, writer.resolution() / 72)

    def finish(self, progress: Progress) -> None:
        pages = even_pages(self.blocks, self.length)
        for number, page in enumerate(pages, 1):
            if number > 1:
                self._writer.newPage()
            self._sign(number)
            top = self._body.top()
            for index, block in enumerate(page):
                progress((number - 1 + index / len(page)) / len(pages))
                block.paint(QRectF(self._body.left(), top, self.width, block.height))
                top += block.height

    def write(
        self,
        box: QRectF,
        text: str,
        size: float = 9,
        bold: bool = False,
        colour: Colour = INK,
        align: Qt.AlignmentFlag = ink.LEFT,
    ) -> None:
        """Paint one line now; it is for a block's `paint`."""
        with ink.saved(self.painter):
            self.painter.scale(1 / _FINE, 1 / _FINE)
            ink.write(self.painter, _fine(box), text, _face(size, bold), colour, align)

    def heading(self, text: str, colour: Colour = INK, size: float = 14) -> None:
        def paint(box: QRectF) -> None:
            self.write(box.adjusted(0, size * 0.6, 0, -4), text, size, True, colour)
            self.painter.fillRect(QRectF(box.left(), box.bottom() - 5, box.width(), 0.8), QColor(colour))

        self.blocks.append(Block(size * 2.4, paint, keep=True))

    def paragraph(
        self, text: str, size: float = 10, bold: bool = False, colour: Colour = INK, *, keep: bool = False
    ) -> None:
        """One that starts with `BULLET` hangs from it. With `keep` it stays with what follows."""

        def paint(line: str, indent: float, first: bool, box: QRectF) -> None:
            box.setHeight(size * 1.35)
            if first and indent:
                self.write(box, BULLET, size, bold, colour)
            self.write(box.adjusted(indent, 0, 0, 0), line, size, bold, colour)

        for part in text.splitlines():
            indent = size * 1.1 * part.startswith(BULLET)
            lines = wrap(part.removeprefix(BULLET), _face(size, bold), (self.width - indent) * _FINE)
            for index, line in enumerate(lines):
                last = index == len(lines) - 1
                self.blocks.append(
                    Block(
                        size * (1.65 if last else 1.35),
                        partial(paint, line, indent, not index),
                        keep=keep or _is_stranded_without_next(index, len(lines)),
                    )
                )

    def table(
        self, columns: Sequence[Column], rows: Sequence[Sequence[Cell]], *, whole: bool = False
    ) -> None:
        """Its last column wraps. A short one stays whole, and a long one repeats its head on every page."""
        share = (self.width - sum(c.width for c in columns)) / max(1, sum(not c.width for c in columns))
        columns = [column._replace(width=column.width or share) for column in columns]
        ends = [_wrapped(row[-1], columns[-1].width - 4) for row in rows]
        heights = [_ROW + (len(lines) - 1) * _LEADING for lines in ends]
        whole = whole or sum(heights) < self.length / 4
        head = None
        if rows and any(column.title for column in columns):
            head = Block(_ROW, partial(self._paint_head, columns), keep=True)
            self.blocks.append(head)
        for index, (row, lines, height) in enumerate(zip(rows, ends, heights, strict=True)):
            keep = index < len(rows) - 1 if whole else _is_stranded_without_next(index, len(rows))
            paint = partial(self._paint_row, columns, row[:-1], lines, not index % 2)
            self.blocks.append(Block(height, paint, keep=keep, head=head))

    def gap(self, height: float = 6) -> None:
        """Leave room under the last block."""
        last = self.blocks[-1]
        self.blocks[-1] = last._replace(
            height=last.height + height, paint=lambda box: last.paint(box.adjusted(0, 0, 0, -height))
        )

    def _paint_head(self, columns: Sequence[Column], box: QRectF) -> None:
        for column in columns:
            place = QRectF(box.left() + 2, box.top(), column.width - 4, _ROW)
            self.write(place, column.title, 7, True, GREY, column.align)
            box.setLeft(box.left() + column.width)

    def _paint_row(
        self, columns: Sequence[Column], cells: Sequence[Cell], end: Sequence[Cell], tinted: bool, box: QRectF
    ) -> None:
        if tinted:
            self.painter.fillRect(box, QColor(TINT))
        for column, lines in zip(columns, [*([cell] for cell in cells), end], strict=True):
            for number, cell in enumerate(lines):
                place = QRectF(box.left() + 2, box.top() + number * _LEADING, column.width - 4, _ROW)
                if callable(cell):
                    with ink.saved(self.painter):
                        cell(self.painter, place)
                else:
                    self.write(place, cell, _SMALL, column.bold, INK, column.align)
            box.setLeft(box.left() + column.width)

    def _sign(self, number: int) -> None:
        box = QRectF(self._body.left(), self._body.bottom() + 6, self.width, _FOOT)
        self.write(box.adjusted(0, 0, -40, 0), self._footer, 7.5, colour=GREY)
        self.write(box, str(number), 7.5, colour=GREY, align=ink.RIGHT)


def paint_boxes(count: int, crossed: int, painter: QPainter, box: QRectF) -> None:
    """A row of boxes to tick, for Steps or uses, with the last so many crossed out."""
    pitch = min(box.height() * 0.74, box.width() / max(1, count))
    painter.setPen(ink.pen(INK, 0.6))
    painter.setBrush(QColor("#ffffff"))
    for index in range(count):
        tick = QRectF(box.left() + (index + 0.1) * pitch, box.center().y() - pitch * 0.4, *[pitch * 0.8] * 2)
        painter.drawRect(tick)
        if index >= count - crossed:
            painter.drawLine(tick.topLeft(), tick.bottomRight())
            painter.drawLine(tick.bottomLeft(), tick.topRight())


def _is_stranded_without_next(index: int, count: int) -> bool:
    return index < count - 1 and not _FEWEST - 1 <= index < count - _FEWEST


def _wrapped(cell: Cell, width: float) -> Sequence[Cell]:
    return [cell] if callable(cell) else wrap(cell, _face(_SMALL, False), width * _FINE, most=_MOST_LINES)


def _face(size: float, bold: bool) -> QFont:
    return ink.font(size * _FINE, bold, serif=size > 11)


def _fine(box: QRectF) -> QRectF:
    return QRectF(box.topLeft() * _FINE, box.size() * _FINE)
