"""One row of a unit's card."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QFocusEvent, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton

from warboard.render import ink
from warboard.render.glyphs import paint_glyph
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.abilities import Ability, choose, is_chosen
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import caption, tip

_ROW, _TIGHT_ROW, _MOST_SENTENCE = 25, 23, 40  # pixels high
_TEXT_AT, _SENTENCE_AT, _NARROWEST = 41, 19, 250  # pixels across
_WRAPPED = int(Qt.AlignmentFlag.AlignTop) | int(Qt.TextFlag.TextWordWrap)


class AbilityButton(QAbstractButton):
    """Across the card it has its note, and an exploit its sentence; at half that, its short note."""

    pointed = Signal()  # the mouse or the focus has come or gone

    def __init__(self, board: Board, index: int) -> None:
        super().__init__()
        self._board, self.ability, self._wide = board, Ability("", "", ""), True
        self.place: tuple[int, int] | None = None  # its row and column on the card
        self.clicked.connect(lambda: choose(board, index))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def is_pointed_at(self) -> bool:
        return self.underMouse() or self.hasFocus()

    def offer(self, ability: Ability, *, wide: bool) -> None:
        self.update()
        if (ability, wide) == (self.ability, self._wide):
            return
        self.ability, self._wide = ability, wide
        self.setText(caption(ability.name))
        self.setAccessibleName(f"{ability.name}, {ability.note}")
        self.setToolTip(tip(ability.in_full) if wide else "")
        self._fit()

    def sizeHint(self) -> QSize:
        return QSize(120, _ROW)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    @property
    def _sentence(self) -> str:
        return self.ability.does if self._wide and self.ability.exploit else ""

    def _fit(self) -> None:
        room = QRectF(0, 0, max(_NARROWEST, self.width() - _SENTENCE_AT - 7), 0)
        text = self._sentence
        needed = QFontMetricsF(ink.font(11)).boundingRect(room, _WRAPPED, text).height() if text else 0
        self.setFixedHeight((_ROW if self._wide else _TIGHT_ROW) + round(min(needed, _MOST_SENTENCE)))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, ability, lit = theme.current, self.ability, is_chosen(self._board, self.ability)
        whole = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        box = QRectF(0, 0, whole.width(), _ROW if self._wide else _TIGHT_ROW)
        text, dim = (ink.INK, ink.INK) if lit else (look.dim if ability.why_not else look.text, look.dim)
        note, small = (ability.note, ink.font(12)) if self._wide else (ability.short_note, ink.font(10))
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            edge = look.highlight if self.is_pointed_at else look.well
            painter.setPen(ink.pen(edge))
            painter.setBrush(QColor(look.accent if lit else look.window if ability.why_not else look.well))
            painter.drawRoundedRect(whole, 5, 5)
            ink.write(painter, box.adjusted(7, 0, 0, 0), ability.key, ink.font(11), dim, ink.LEFT)
            if self._wide:
                paint_glyph(painter, ability.icon, QRectF(19, 4, 17, 17), text)
            ink.write(painter, box.adjusted(0, 0, -6, 0), note, small, dim, ink.RIGHT)
            name = box.adjusted(_TEXT_AT if self._wide else 19, 0, -8 - ink.text_width(note, small), 0)
            ink.write(painter, name, ability.name, ink.font(13), text, ink.LEFT)
            if self._sentence:
                painter.setFont(ink.font(11))
                painter.setPen(QColor(dim))
                painter.drawText(whole.adjusted(_SENTENCE_AT, _ROW - 4, -6, 0), _WRAPPED, self._sentence)
