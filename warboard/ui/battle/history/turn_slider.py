"""The replay's slider, with a mark for each turn and snapshot."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSlider

from warboard.model import Event
from warboard.model.events.turn import TurnBegan
from warboard.render import ink
from warboard.timeline import Entry
from warboard.ui.widgets import theme

_INSET = 12  # pixels at each end
_TRACK = 14  # pixels from the top


class TurnSlider(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName("Replay timeline")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(40)
        self.turns: dict[int, int] = {}  # the turn that starts at each position
        self.snapshots: list[int] = []

    def mark_turns(self, line: list[Entry[Event]]) -> None:
        """Position N is the moment after the first N of these entries."""
        self.turns = {
            position: event.turn
            for position, entry in enumerate(line, 1)
            for event in entry.events
            if isinstance(event, TurnBegan)
        }

    def x_of(self, position: int) -> float:
        share = (position - self.minimum()) / max(1, self.maximum() - self.minimum())
        return _INSET + share * (self.width() - 2 * _INSET)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.sliderPressed.emit()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = (event.position().x() - _INSET) / max(1, self.width() - 2 * _INSET)
            self.setValue(self.minimum() + round(share * (self.maximum() - self.minimum())))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, now = theme.current, self.x_of(self.value())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, end in ((look.line, self.x_of(self.maximum())), (look.accent, now)):
                painter.setPen(ink.pen(colour, 5))
                painter.drawLine(QPointF(_INSET, _TRACK), QPointF(end, _TRACK))
            painter.setFont(ink.font(11))
            painter.setPen(ink.pen(look.dim, 1))
            free = -1.0  # where there is room for the next number
            for position, turn in self.turns.items():
                x = self.x_of(position)
                painter.drawLine(QPointF(x, _TRACK + 4), QPointF(x, _TRACK + 9))
                if x >= free:
                    painter.drawText(
                        QRectF(x - 14, _TRACK + 10, 28, 15), Qt.AlignmentFlag.AlignCenter, str(turn)
                    )
                    free = x + 24
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(look.text))
            for x in map(self.x_of, self.snapshots):
                painter.drawPolygon(QPolygonF([QPointF(x - 4, 1), QPointF(x + 4, 1), QPointF(x, 8)]))
            painter.setPen(ink.pen(look.text if self.hasFocus() else look.window, 2))
            painter.setBrush(QColor(look.accent))
            painter.drawEllipse(QPointF(now, _TRACK), 8, 8)
