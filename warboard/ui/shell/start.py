"""The start screen: the adventures and ready battles as pictures, recent files, New and Open."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QPushButton, QWidget

from warboard import files
from warboard.document import settings
from warboard.render import ink
from warboard.render.glyphs import app_icon
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import button, clear, column, label, row, scrolled, tip

FIRST = "dragons-raid"  # the one that teaches the game
_WORDS = 86  # pixels under a card's picture
_SIDE, _GAP = 250, 14
Illustrator = Callable[[object, QSize, float], QImage]  # a world, the size, and the device pixel ratio


def length_in_words(minutes: int) -> str:
    if minutes < 90:
        return {30: "Half an hour", 60: "An hour"}.get(minutes, f"{minutes} minutes")
    hours, half = divmod(round(minutes / 30), 2)
    return f"{hours}{'½' * half} hours"


class BattleCard(QAbstractButton):
    def __init__(self, ready: files.Bundled) -> None:
        super().__init__()
        self.ready = ready
        self.picture: QImage | None = None
        self.setAccessibleName(ready.name)
        # The rest of the notes may give away a twist, with the players looking on.
        self.setToolTip(tip(ready.notes.partition("\n")[0]))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme.current, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        frame = QPainterPath()
        frame.addRoundedRect(box, 9, 9)
        top = box.adjusted(0, 0, 0, -_WORDS)
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            painter.fillPath(frame, QColor(colours.well))
            with ink.saved(painter):
                painter.setClipPath(frame)
                if self.picture:
                    painter.drawImage(top, self.picture)
                else:
                    painter.fillRect(top, QColor(colours.button))
            if self.ready.id == FIRST:
                ink.pill(painter, top.topLeft() + QPointF(52, 19), "Start here", ink.GOLD, 12)
            if minutes := self.ready.minutes:
                ink.pill(painter, top.topRight(), length_in_words(minutes), within=top.adjusted(9, 9, -9, -9))
            words = QRectF(box.left() + 11, top.bottom() + 6, box.width() - 22, 22)
            font = ink.font(19 if minutes else 15, bold=True, serif=True)
            ink.write(painter, words, self.ready.name, font, colours.text, ink.LEFT)
            painter.setFont(ink.font(13 if minutes else 12))
            painter.setPen(QColor(colours.dim))
            notes = words.adjusted(0, 24, 0, _WORDS - 32)
            opening = re.split(r"(?<=\.)\s", self.ready.notes, maxsplit=1)[0]
            text = painter.fontMetrics().elidedText(
                opening, Qt.TextElideMode.ElideRight, int(notes.width() * 2.6)
            )
            painter.drawText(notes, Qt.TextFlag.TextWordWrap, text)
            if self.underMouse() or self.hasFocus():
                painter.strokePath(frame, ink.pen(colours.accent, 2))


class StartPage(QWidget):
    chosen = Signal(str)  # a path

    def __init__(self) -> None:
        super().__init__()
        self.illustrators: dict[str, Illustrator] = {"battle": _battle_picture}  # by kind of file
        ready = sorted(
            files.bundled(), key=lambda each: (not each.minutes, each.minutes, each.kind != "battle")
        )
        self.cards = [BattleCard(each) for each in ready]
        for card in self.cards:
            card.clicked.connect(lambda _=False, card=card: self.chosen.emit(str(card.ready.path)))
        self._adventures, self._battles = QGridLayout(), QGridLayout()
        shelves = column(
            column(label("Adventures", "heading"), self._adventures, gap=10),
            column(label("Ready battles", "heading"), self._battles, gap=10),
            None,
            gap=20,
        )

        emblem, name = label(), label("warboard")
        emblem.setPixmap(app_icon().pixmap(48, 48))
        name.setFont(ink.font(30, bold=True, serif=True))
        self._buttons, self._recent = column(), column(gap=2)
        side = QWidget()
        side.setFixedWidth(_SIDE)
        motto = label("Mass battles for D&D. The board knows the rules; you overrule them.", "dim", wrap=True)
        side.setLayout(
            column(row(emblem, name, None, gap=10), motto, self._buttons, self._recent, None, gap=16)
        )
        self.setLayout(row(side, scrolled(shelves, sideways=False), margin=24, gap=28))
        self._painter = QTimer(self, interval=0)
        self._painter.timeout.connect(self._illustrate_next)

    def add_button(self, made: QPushButton) -> None:
        made.setStyleSheet("text-align: left; padding: 9px 12px;")
        self._buttons.addWidget(made)

    def illustrate(self) -> None:
        """Draw the cards' pictures, one at a time, so that the window answers meanwhile."""
        self._painter.start()

    def _illustrate_next(self) -> None:
        waiting = [
            card for card in self.cards if card.picture is None and card.ready.kind in self.illustrators
        ]
        if not waiting or not self.isVisible():
            self._painter.stop()
            return
        card = waiting[0]
        world = files.read(card.ready.path).game.history.world
        size = QSize(640, 400) if card.ready.minutes else QSize(400, 250)
        card.picture = self.illustrators[card.ready.kind](world, size, self.devicePixelRatioF())
        card.update()

    def showEvent(self, event: QShowEvent) -> None:
        clear(self._recent)
        for index, path in enumerate(settings.recent()[:8]):
            if not index:
                self._recent.addWidget(label("Recent", "heading"))
            self._recent.addWidget(self._recent_button(path))

    def _recent_button(self, path: Path) -> QWidget:
        name = self.fontMetrics().elidedText(path.stem, Qt.TextElideMode.ElideMiddle, _SIDE - 30)
        made = button(name, lambda: self.chosen.emit(str(path)))
        made.setToolTip(tip(str(path)))
        made.setStyleSheet(
            "QPushButton { text-align: left; } QPushButton:!hover { background: transparent; }"
        )
        return made

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - _SIDE - 96
        adventures = [card for card in self.cards if card.ready.minutes]
        _arrange(self._adventures, adventures, room, across=max(1, min(3, room // 290)))
        _arrange(self._battles, self.cards[len(adventures) :], room, across=max(1, min(5, room // 225)))


def _arrange(grid: QGridLayout, cards: list[BattleCard], room: int, *, across: int) -> None:
    width = min(720, (room - _GAP * (across - 1)) // across)
    for index, card in enumerate(cards):
        card.setFixedSize(width, width * 5 // 8 + _WORDS)
        grid.removeWidget(card)
        grid.addWidget(card, index // across, index % across)
    grid.setSpacing(_GAP)
    grid.setAlignment(Qt.AlignmentFlag.AlignLeft)


def _battle_picture(world: object, size: QSize, ratio: float) -> QImage:
    # The pictures come after the first paint, and so can the engine.
    from warboard.model import Battle
    from warboard.render.battle.board import thumbnail
    from warboard.views import PLAYERS, look

    assert isinstance(world, Battle)
    return thumbnail(look(world, PLAYERS), size, ratio)
