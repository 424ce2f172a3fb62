"""How the battle ended, over the players' map: the losses, and what each hero did."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from warboard.render import ink
from warboard.reports import Summary
from warboard.reports.summary import Tally
from warboard.reports.text import of
from warboard.ui.projector.bands import Band, write_fitted

_MOST_SIDES, _MOST_HEROES = 4, 8


class Finale(Band):
    def __init__(self) -> None:
        super().__init__()
        self.summary: Summary | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (summary := self.summary):
            return
        (fill, text), line = self.colours(), self.height() / 15
        sides = [side for side in summary.sides if side.fielded][:_MOST_SIDES]
        heroes = sorted(summary.heroes, key=lambda hero: -hero.dealt)[:_MOST_HEROES]
        columns = 1 + (len(heroes) > _MOST_HEROES / 2)
        rows = -(-len(heroes) // columns)
        card = QRectF(0, 0, self.width() * 0.86, line * (6.4 + rows * 2.05))
        card.moveCenter(QRectF(self.rect()).center())
        box = card.adjusted(line * 0.7, line * 0.4, -line * 0.7, 0)
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            painter.setPen(ink.pen(text, line / 16))
            painter.setBrush(ink.faded(fill, 0.95))
            painter.drawRoundedRect(card, line * 0.3, line * 0.3)
            head = QRectF(box.left(), box.top(), box.width(), line * 2)
            ink.write(painter, head, summary.headline, ink.font(line * 1.4, True, True), text)
            for index, side in enumerate(sides):
                each = box.width() / len(sides)
                place = QRectF(box.left() + each * index, head.bottom() + line * 0.2, each - line / 2, line)
                _paint_side(painter, place, side, text)
            for index, hero in enumerate(heroes):
                each, top = box.width() / columns, head.bottom() + line * (3.7 + index // columns * 2.05)
                place = QRectF(box.left() + each * (index % columns), top, each - line / 2, line * 0.75)
                write_fitted(painter, place, hero.name, line * 0.65, text, True)
                painter.setFont(ink.font(line * (0.52 if columns == 1 else 0.42)))
                painter.setPen(QColor(text))
                place = QRectF(place.left(), place.bottom(), place.width(), line * 1.25)
                painter.drawText(place, Qt.TextFlag.TextWordWrap, str(hero))


def _paint_side(painter: QPainter, box: QRectF, side: Tally, text: str) -> None:
    line = box.height()
    painter.fillRect(QRectF(box.left(), box.top(), line / 4, line * 3), QColor(side.colour))
    box = box.adjusted(line / 2, 0, 0, 0)
    write_fitted(painter, box, side.name, line * 0.8, text, True)
    told = [f"{side.standing} of {side.fielded} units standing"]
    told += [f"{of(side.fallen, side.soldiers)} soldiers fell"] * (side.fallen is not None)
    for index, words in enumerate(told, 1):
        write_fitted(painter, box.translated(0, line * index), words, line * 0.62, text, False)
