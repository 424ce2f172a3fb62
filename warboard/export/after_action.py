"""What a PDF adds once there has been fighting: the story, the losses and the log."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from warboard.export.page_breaks import Block
from warboard.export.pages import GREY, Column, Pages
from warboard.render import ink
from warboard.reports import Summary
from warboard.reports.summary import Tally
from warboard.reports.text import in_a_line, of


def add_losses(pages: Pages, summary: Summary) -> None:
    pages.heading("Losses")
    titles = ("Units standing", "Steps lost", "Soldiers fallen", "Soldiers fled")
    rows = [
        (
            side.name,
            of(side.standing, side.fielded),
            *(
                ("not known", "", "")
                if side.fled is None
                else (of(side.lost, side.steps), of(side.fallen, side.soldiers), f"{side.fled:,}")
            ),
        )
        for side in summary.sides
    ]
    pages.table((Column("Side", 0, ink.LEFT), *(Column(title, 90) for title in titles)), rows)
    pages.paragraph(summary.uncounted, 8, colour=GREY)
    if counted := [side for side in summary.sides if any(steps > 0 for steps in side.by_turn.values())]:
        pages.heading("Steps lost by turn", size=12)
        pages.blocks.append(Block(100, partial(_paint_chart, pages, counted)))
    if summary.heroes:
        pages.heading("Heroes", size=12)
        for hero in summary.heroes:
            pages.paragraph(f"{hero.name} ({hero.side}): {hero}", 9)


def add_log(pages: Pages, summary: Summary) -> None:
    pages.heading("Log")
    for turn, events in summary.log.items():
        pages.heading(f"Turn {turn}" if turn else "Set-up", GREY, 11.5)
        # An army's moves and misses would fill pages at a line each.
        for routine, run in groupby(events, lambda event: event.kind == "move" or event.uneventful):
            if routine:
                pages.paragraph(" · ".join(map(in_a_line, run)), 7, colour=GREY)
            else:
                for event in run:
                    heading = event.kind in ("acts", "victory")
                    pages.paragraph(in_a_line(event), 8, heading, keep=event.kind == "acts")


def _paint_chart(pages: Pages, sides: list[Tally], box: QRectF) -> None:
    for index, side in enumerate(sides):
        key = QRectF(box.right() - 76, box.top() + 6 + index * 11, 76, 10)
        pages.painter.fillRect(QRectF(key.left(), key.top() + 1.5, 7, 7), QColor(side.colour))
        pages.write(key.adjusted(10, 0, 0, 0), side.name, 8)
    turns = sorted({turn for side in sides for turn in side.by_turn})
    most = max(steps for side in sides for steps in side.by_turn.values())
    pitch = min(60, (box.width() - 86) / len(turns))
    width, floor = pitch * 0.8 / len(sides), box.bottom() - 14
    pages.painter.fillRect(QRectF(box.left(), floor, pitch * len(turns), 0.5), QColor(GREY))
    for column, turn in enumerate(turns):
        left = box.left() + column * pitch
        if pitch > 14 or not turn % 5:
            pages.write(
                QRectF(left - 10, floor + 1, pitch + 20, 11), str(turn), 7.5, False, GREY, ink.CENTRED
            )
        for index, side in enumerate(sides):
            steps = side.by_turn.get(turn, 0)
            bar = QRectF(
                left + pitch * 0.1 + index * width, floor, width, -max(0, steps) / most * 70
            ).normalized()
            pages.painter.fillRect(bar, QColor(side.colour))
            if steps > 0 and width > 7:
                pages.write(
                    QRectF(bar.left() - 10, bar.top() - 10, width + 20, 10), str(steps), 7, align=ink.CENTRED
                )
