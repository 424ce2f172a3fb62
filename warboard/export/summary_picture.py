"""The summary as one picture, for a chat."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from warboard.export.job import Job
from warboard.export.lettering import wrap
from warboard.export.poster import BattleChart, Poster
from warboard.export.stills import draw
from warboard.render import ink
from warboard.render.ink import INK, PAPER, Colour, Style
from warboard.reports.summary import Tally
from warboard.reports.text import of
from warboard.views.objectives import ending_in_words, goal_views

_WIDTH, _MAP_HEIGHT, _PAD = 900, 560, 18
_RATIO = 1.6  # pixels to each of those
_MOST_HEROES, _MOST_GOALS = 8, 8
_MARKS = {"met": "✓", "on-course": "✓", "failed": "✗", "open": "○"}

# Text, its font and its colour; or a side, for its bar.
_Line = tuple[str, QFont, Colour] | Tally


def summary_picture(job: Job) -> QImage:
    """The field as it stands, over the result, each side's losses and objectives, and the heroes' deeds."""
    poster = Poster(BattleChart(job.view()), _WIDTH, Style(grid=False), _MAP_HEIGHT, keyed=False)
    lines = _lines(job)
    heights = [16 if isinstance(line, Tally) else line[1].pixelSize() * 1.45 for line in lines]

    def paint(painter: QPainter) -> None:
        painter.fillRect(painter.viewport(), QColor(PAPER))
        poster.paint(painter)
        top: float = poster.size.height()
        for line, height in zip(lines, heights, strict=True):
            box = QRectF(_PAD, top, _WIDTH - 2 * _PAD, height)
            if isinstance(line, Tally):
                _paint_bar(painter, box.adjusted(0, 2, 0, -4), line)
            else:
                ink.write(painter, box, *line, ink.LEFT)
            top += height

    size = QSize(_WIDTH, round(poster.size.height() + sum(heights) + _PAD))
    picture = draw(size * _RATIO, paint, ratio=_RATIO)
    picture.setDevicePixelRatio(1)
    return picture


def _lines(job: Job) -> list[_Line]:
    summary, goals, lines = job.summary, goal_views(job.knows), list[_Line]()

    def say(text: str, size: int = 16, colour: Colour = INK, *, bold: bool = False) -> None:
        face = ink.font(size, bold, serif=size > 20)
        lines.extend((line, face, colour) for line in wrap(text, face, _WIDTH - 2 * _PAD, most=3))

    say(ending_in_words(job.knows) or summary.headline, 24, bold=True)
    for side in summary.sides:
        say("", 7)
        say(side.name, 18, side.colour, bold=True)
        facts = [f"{side.standing} of {side.fielded} units standing"]
        if side.steps:
            lines.append(side)
            facts += [f"{of(side.fallen, side.soldiers)} soldiers fell"]
            facts += [f"{side.fled:,} fled"] if side.fled else []
        say(" · ".join(facts))
        for goal in [goal for goal in goals if goal.side == side.id][:_MOST_GOALS]:
            mark = "✗" if summary.over and goal.state == "open" else _MARKS[goal.state]
            say(f"{mark} {goal.name}: {goal.progress}")
    if summary.heroes:
        say("", 7)
        say("Heroes", 18, bold=True)
    for hero in summary.heroes[:_MOST_HEROES]:
        say(f"{hero.name}: {hero}", 15)
    return lines


def _paint_bar(painter: QPainter, box: QRectF, side: Tally) -> None:
    """The share of its Steps that is left."""
    painter.fillRect(box, ink.faded(INK, 0.15))
    box.setWidth(box.width() * (1 - (side.lost or 0) / (side.steps or 1)))
    painter.fillRect(box, QColor(side.colour))
