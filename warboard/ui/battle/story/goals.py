"""Each side's score and goals, in a line under the map."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from warboard.render import ink
from warboard.render.glyphs import paint_glyph
from warboard.ui.battle.board import Board
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import tip
from warboard.views.objectives import GoalView, goal_views, known_scores

_LINE = 25  # pixels
_MARKS = {"met": "mdi6.check-bold", "failed": "mdi6.close-thick"}


def _in_words(goal: GoalView) -> str:
    worth = f"{goal.score} pt" if goal.score else "sudden death"
    return f"{goal.name}: {goal.progress} · {worth}"


class GoalBars(QWidget):
    """For the GM, once the battle has begun. The players' screen has its own."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self.lines: list[
            tuple[str, str, list[GoalView]]
        ] = []  # a side's name and score, its colour, its goals
        self.setAccessibleName("Goals")
        for signal in (board.opened, board.changed, board.audience_changed):
            signal.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        board, lines = self._board, []
        if board.is_open and board.battle.header.turn and not board.players_watching:
            goals, scores = goal_views(board.knows), known_scores(board.knows)
            for side in board.battle.sides.values():
                if (own := [goal for goal in goals if goal.side == side.id]) or scores.get(side.id):
                    lines.append((f"{side.name}  {scores.get(side.id, '')}".strip(), side.colour, own))
        if lines != self.lines:
            self.lines = lines
            told = "\n".join(
                "\n".join((head, *(f"{_in_words(goal)}{' · secret' * goal.secret}" for goal in own)))
                for head, _, own in lines
            )
            self.setAccessibleDescription(told)
            self.setToolTip(tip(told))
            self.setFixedHeight(_LINE * len(lines) + 3)
            self.setVisible(bool(lines))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        bold = ink.font(12, bold=True)
        first = min(150, max((ink.text_width(head, bold) for head, _, _ in self.lines), default=0) + 16)
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            for index, (head, colour, goals) in enumerate(self.lines):
                box = QRectF(4, 3 + index * _LINE, first, _LINE - 3)
                painter.fillRect(box, QColor(colour))
                painter.setFont(bold)
                _write(painter, box, head, ink.readable_on(colour))
                painter.setFont(face := ink.font(12))
                widths = [
                    ink.text_width(_in_words(goal), face) + 18 * (1 + len(_marks(goal))) for goal in goals
                ]
                squeeze = min(1, (self.width() - first - 8 - 4 * len(goals)) / (sum(widths) or 1))
                for goal, width in zip(goals, widths, strict=True):
                    box = QRectF(box.right() + 4, box.top(), width * squeeze, box.height())
                    _paint_goal(painter, box, goal, colour)


def _marks(goal: GoalView) -> list[str]:
    return list(filter(None, (_MARKS.get(goal.state), "mdi6.eye-off" * goal.secret)))


def _paint_goal(painter: QPainter, box: QRectF, goal: GoalView, colour: str) -> None:
    look = theme.current
    lettering = {"met": look.good, "failed": look.bad}.get(goal.state, look.text)
    painter.fillRect(box, QColor(look.well))
    painter.fillRect(QRectF(box.left(), box.bottom() - 3, box.width() * goal.share, 3), QColor(colour))
    for mark in _marks(goal):
        paint_glyph(painter, mark, QRectF(box.left() + 6, box.top() + 3, 14, 14), lettering)
        box = box.adjusted(18, 0, 0, 0)
    _write(painter, box, _in_words(goal), lettering)


def _write(painter: QPainter, box: QRectF, text: str, colour: QColor | str) -> None:
    box = box.adjusted(7, 0, -4, -1)
    painter.setPen(QColor(colour))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, round(box.width()))
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
