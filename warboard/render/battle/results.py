"""What came of a roll, in a word over the unit."""

import math
from collections.abc import Container, Iterable
from itertools import takewhile
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from warboard.geometry.cells import CELL, Cell, Point, cell_at
from warboard.model import Event
from warboard.model.events.combat import Attacked
from warboard.model.events.heroes import Harmed
from warboard.model.events.morale import MoraleChecked
from warboard.model.events.movement import Arrived, Revealed
from warboard.model.events.script import Escaped, Healed
from warboard.model.events.spells import ConcentrationChecked, EffectBegan
from warboard.model.wording import count_steps
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import GOLD, RED

_GREY, _GREEN, _PURPLE, _INDIGO = "#565c69", "#1c7c3c", "#6d2a8c", "#3b3192"
_WIDEST = 4  # cells that a result may reach to one side
_RUNNER = "fa6s.person-running"


class ResultMark(NamedTuple):
    words: str
    colour: str
    glyph: str = ""  # for when there is no room for the words; without one, the first word serves


_ENDINGS = {
    "destroyed": ResultMark("Destroyed", RED, "undead"),
    "down": ResultMark("Down!", RED, "mdi6.heart-pulse"),
    "wavers": ResultMark("Wavers", GOLD, "mdi6.exclamation-thick"),
    "breached": ResultMark("Breached", RED, "mdi6.wall"),
    "slowed": ResultMark("Slowed", _PURPLE, "mdi6.snail"),
    "routs": ResultMark("Routs", RED, _RUNNER),
    "falls back": ResultMark("Falls back", GOLD, _RUNNER),
    "fails": ResultMark("Spell lost", _PURPLE, "mdi6.flash-off"),
}


def result_of(event: Event) -> ResultMark | None:
    match event:
        case Attacked() | Harmed() | MoraleChecked() | ConcentrationChecked() if event.result in _ENDINGS:
            return _ENDINGS[event.result]
        case Attacked() | Harmed() if event.steps:
            return ResultMark(f"−{count_steps(event.steps)}", RED)
        case Attacked():
            return ResultMark("No harm", _GREY, "shield") if event.notes else ResultMark("Miss", _GREY)
        case MoraleChecked():
            return ResultMark("Holds", _GREEN, "banner")
        case Healed():
            return ResultMark(f"+{count_steps(event.steps)}", _GREEN)
        case EffectBegan():
            return ResultMark(event.what, _INDIGO, "mdi6.creation")
        case Revealed():
            return ResultMark("Revealed!", GOLD, "eye")
        case Escaped():
            return ResultMark("Safe", _GREEN, "mdi6.check-bold")
        case Arrived():
            return ResultMark("Arrives", GOLD, "banner")
    return None


class Berth(NamedTuple):
    """Where a result goes, from its unit's cell."""

    across: int
    down: int
    room: float  # the yards that it may be wide


def berth_for(at: Point, occupied: Container[Cell], others: Iterable[Point]) -> Berth:
    """The first side of a unit that hides no neighbour or, hemmed in, its own corner.

    `others` are the places of all the results that are shown with it.
    """
    x, y = at

    def is_free(across: int, down: int) -> bool:
        return cell_at((x + CELL * across, y + CELL * down)) not in occupied

    in_row = [u - x for u, v in others if abs(v - y) < CELL * 0.9 and (u, v) != at]
    for down in (-1, 1):
        if is_free(0, down):
            return Berth(0, down, min(map(abs, in_row), default=math.inf))
    for across in (1, -1):
        if cells := len(list(takewhile(bool, (is_free(across * n, 0) for n in range(1, _WIDEST + 1))))):
            # One that faces it across the gap may need half.
            halves = (gap * across / 2 - CELL / 2 for gap in in_row if gap * across > 0)
            return Berth(across, 0, min([cells * CELL, *halves]))
    return Berth(0, 0, CELL / 2)


def paint_result(
    painter: QPainter, camera: Camera, at: Point, result: ResultMark, age: float, size: float, berth: Berth
) -> None:
    """It springs out and fades as `age` runs from 0 to 1."""
    middle = camera.to_screen(at)
    if not camera.screen.contains(middle):
        return
    painter.setOpacity(min(1, (1 - age) * 5))
    grown, room = min(1, 0.6 + age * 6), berth.room * camera.scale
    width = ink.text_width(result.words, ink.font(size, bold=True)) + size * 1.1
    side = max(14, min(size * 1.8, room - 1))
    # It touches its own token, so that in a formation it is not taken for the next one's.
    edge = CELL * 0.42 * camera.scale
    if berth.down:
        lift = edge + size * (0.85 - 0.3 * (1 - age) ** 4)
        below = middle.y() + lift + size < camera.height if berth.down > 0 else middle.y() - lift < size * 2
        place = middle + QPointF(0, lift if below else -lift)
    elif berth.across:
        place = middle + QPointF(berth.across * (edge + (width if width <= room else side) / 2), 0)
    else:
        place = middle + QPointF(edge, -edge) * 0.7
    if width <= room:
        ink.pill(painter, place, result.words, result.colour, size * grown, camera.screen)
        return
    side *= grown
    box, lettering = ink.square(place, side), ink.readable_on(result.colour)
    painter.setPen(ink.pen("#ffffff", max(1, side / 14)))
    painter.setBrush(QColor(result.colour))
    painter.drawEllipse(box)
    if result.glyph:
        paint_glyph(painter, result.glyph, ink.square(place, side * 0.62), lettering)
    else:
        word = result.words.split()[0]
        face = ink.font(side * (0.56 if len(word) < 3 else 0.34), bold=True)
        ink.write(painter, box.adjusted(-side, 0, side, 0), word, face, lettering)
