"""How the battle ended, over the players' map: the losses, and what each hero did."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from warboard.render import ink
from warboard.reports import Summary
from warboard.reports.summary import Tally
from warboard.reports.text import of
from warboard.ui.players.bands import Band
from warboard.ui.players.lettering import fitted_font, shortened, wrapped_height, write_fitted, write_wrapped

_MOST_SIDES, _MOST_HEROES = 4, 8


class Finale(Band):
    def __init__(self) -> None:
        super().__init__()
        self.summary: Summary | None = None
        self.ending = ("", "")  # the victory in words, and how the objectives turned out

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (summary := self.summary):
            return
        (fill, text, *_), line = self.colours, self.height() / 15
        sides = [side for side in summary.sides if side.fielded][:_MOST_SIDES]
        party = [hero for hero in summary.heroes if hero.pc] or summary.heroes
        heroes = sorted(party, key=lambda hero: -hero.dealt)[:_MOST_HEROES]
        columns = 1 + (len(heroes) > _MOST_HEROES / 2)
        rows = -(-len(heroes) // columns)
        width = self.width() * 0.94
        each = (width - line * 1.4) / columns
        face = ink.font(line * (0.52 if columns == 1 else 0.42))
        room = QRectF(0, 0, each - line / 2, line * (8.4 / max(1, rows) - 0.85))
        deeds = [shortened(str(hero), face, room) for hero in heroes]
        pitch = line + max((wrapped_height(words, face, room.width()) for words in deeds), default=0)
        pitch = min(pitch, room.height() + line * 0.85)
        card = QRectF(0, 0, width, line * 6.4 + rows * pitch)
        card.moveCenter(QRectF(self.rect()).center())
        box = card.adjusted(line * 0.7, line * 0.4, -line * 0.7, 0)
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            painter.fillRect(self.rect(), QColor(self.colours.well))
            painter.setPen(ink.pen(ink.GOLD, line / 10))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(card, line * 0.3, line * 0.3)
            head = QRectF(box.left(), box.top(), box.width(), line * 2)
            headline, detail = self.ending
            if detail:
                under = head.adjusted(0, line * 1.15, 0, 0)
                write_wrapped(
                    painter, under, detail, fitted_font(detail, under, line * 0.55), text, ink.CENTRED
                )
            title = head.adjusted(0, 0, 0, -line * 0.8 * bool(detail))
            size = title.height() * 0.75
            write_fitted(
                painter,
                title,
                headline or summary.headline,
                size,
                text,
                bold=True,
                serif=True,
                align=ink.CENTRED,
            )
            for index, side in enumerate(sides):
                share = box.width() / len(sides)
                place = QRectF(box.left() + share * index, head.bottom() + line * 0.2, share - line / 2, line)
                _paint_side(painter, place, side, text)
            for index, hero in enumerate(heroes):
                top = head.bottom() + line * 3.7 + index // columns * pitch
                place = QRectF(box.left() + each * (index % columns), top, each - line / 2, line * 0.75)
                write_fitted(painter, place, hero.name, line * 0.65, text, bold=True)
                painter.setFont(face)
                painter.setPen(QColor(text))
                painter.drawText(room.translated(place.bottomLeft()), Qt.TextFlag.TextWordWrap, deeds[index])


def _paint_side(painter: QPainter, box: QRectF, side: Tally, text: str) -> None:
    line = box.height()
    painter.fillRect(QRectF(box.left(), box.top(), line / 4, line * 3), QColor(side.colour))
    box = box.adjusted(line / 2, 0, 0, 0)
    write_fitted(painter, box, side.name, line * 0.8, text, bold=True)
    told = [f"{side.standing} of {side.fielded} units standing"]
    told += [f"{of(side.fallen, side.soldiers)} soldiers fell"] * (side.fallen is not None)
    for index, words in enumerate(told, 1):
        write_fitted(painter, box.translated(0, line * index), words, line * 0.62, text)
