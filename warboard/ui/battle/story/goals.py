"""Each side's score and goals, in a line under the map."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from warboard.render import ink
from warboard.render.glyphs import paint_glyph
from warboard.ui.battle.board import Board
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import tip
from warboard.views.objectives import GoalView, goal_views, known_scores

_LINE, _BETWEEN = 25, 10  # pixels
_MARKS = {"met": "mdi6.check-bold", "failed": "mdi6.close-thick"}
_BRIEFEST = 4


def _in_words(goal: GoalView, brevity: int = 0) -> str:
    """As room runs out it loses news of no progress, what is needed, all progress, and last its worth."""
    worth = f"{goal.score} pt" if goal.score else "sudden death"
    standing = f"{goal.name}: {goal.progress}"
    news = standing if goal.share else goal.name
    short = f"{goal.name}: {goal.progress.partition(' (')[0]}" if goal.share else goal.name
    return (*(f"{words} · {worth}" for words in (standing, news, short, goal.name)), goal.name)[brevity]


class _SideGoals(NamedTuple):
    head: str  # its name and score
    colour: str
    goals: list[GoalView]

    def words(self, brevity: int) -> list[str]:
        return [_in_words(goal, brevity) for goal in self.goals]

    def widths(self, brevity: int = 0) -> list[float]:
        """Of the head, and then of each goal."""
        goals = (
            ink.text_width(words, ink.font(12)) + 18 * (1 + len(_marks(goal)))
            for goal, words in zip(self.goals, self.words(brevity), strict=True)
        )
        return [min(150, ink.text_width(self.head, ink.font(12, bold=True)) + 16), *goals]

    def brevity_for(self, room: float) -> int:
        """How briefly its goals must be worded to fit so many pixels."""
        return next((each for each in range(_BRIEFEST) if sum(self.widths(each)) <= room), _BRIEFEST)


class GoalBars(QWidget):
    """For the GM, once the battle has begun. The players' screen has its own."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self.lines: list[_SideGoals] = []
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
                    lines.append(
                        _SideGoals(f"{side.name}  {scores.get(side.id, '')}".strip(), side.colour, own)
                    )
        if lines != self.lines:
            self.lines = lines
            told = "\n".join(
                "\n".join((head, *(f"{_in_words(goal)}{' · secret' * goal.secret}" for goal in own)))
                for head, _, own in lines
            )
            self.setAccessibleDescription(told)
            self.setToolTip(tip(told))
            self._fit()
            self.setVisible(bool(lines))
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _rows(self) -> list[list[_SideGoals]]:
        """All on one row if there is room, since the map needs the height."""
        if sum(sum(line.widths()) + _BETWEEN for line in self.lines) <= self.width():
            return [self.lines]
        return [[line] for line in self.lines]

    def _fit(self) -> None:
        self.setFixedHeight(_LINE * len(self._rows()) + 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            for index, lines in enumerate(self._rows()):
                left = 4.0
                for line in lines:
                    brevity = line.brevity_for(self.width() - left)
                    first, *widths = line.widths(brevity)
                    box = QRectF(left, 3 + index * _LINE, first, _LINE - 3)
                    painter.fillRect(box, QColor(line.colour))
                    painter.setFont(ink.font(12, bold=True))
                    _write(painter, box, line.head, ink.readable_on(line.colour))
                    painter.setFont(ink.font(12))
                    squeeze = min(1, (self.width() - box.right() - 4) / (sum(widths) or 1))
                    for goal, words, width in zip(line.goals, line.words(brevity), widths, strict=True):
                        box = QRectF(box.right(), box.top(), width * squeeze, box.height())
                        _paint_goal(painter, box.adjusted(3, 0, 0, 0), goal, words, line.colour)
                    left = box.right() + _BETWEEN


def _marks(goal: GoalView) -> list[str]:
    return list(filter(None, (_MARKS.get(goal.state), "mdi6.eye-off" * goal.secret)))


def _paint_goal(painter: QPainter, box: QRectF, goal: GoalView, words: str, colour: str) -> None:
    look = theme.current
    lettering = {"met": look.good, "failed": look.bad}.get(goal.state, look.text)
    painter.fillRect(box, QColor(look.well))
    painter.fillRect(QRectF(box.left(), box.bottom() - 3, box.width() * goal.share, 3), QColor(colour))
    for mark in _marks(goal):
        paint_glyph(painter, mark, QRectF(box.left() + 6, box.top() + 3, 14, 14), lettering)
        box = box.adjusted(18, 0, 0, 0)
    _write(painter, box, words, lettering)


def _write(painter: QPainter, box: QRectF, text: str, colour: QColor | str) -> None:
    box = box.adjusted(7, 0, -4, -1)
    painter.setPen(QColor(colour))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
