"""What came of a roll, in a word over the unit."""

from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from warboard.geometry.cells import CELL, Point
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


def paint_result(
    painter: QPainter,
    camera: Camera,
    at: Point,
    result: ResultMark,
    age: float,
    size: float,
    room: float,
    *,
    below: bool = False,
) -> None:
    """It springs up and fades as `age` runs from 0 to 1. `room` is the yards to the next one in its row."""
    middle = camera.to_screen(at)
    if not camera.screen.contains(middle):
        return
    # It touches its own token, so that in a formation it is not taken for the next one's.
    lift = CELL * 0.42 * camera.scale + size * (0.85 - 0.3 * (1 - age) ** 4)
    below = middle.y() + lift + size < camera.height if below else middle.y() - lift < size * 2
    place = middle + QPointF(0, lift if below else -lift)
    painter.setOpacity(min(1, (1 - age) * 5))
    grown, room = min(1, 0.6 + age * 6), room * camera.scale
    if ink.text_width(result.words, ink.font(size, bold=True)) + size * 1.1 <= room:
        ink.pill(painter, place, result.words, result.colour, size * grown, camera.screen)
        return
    side = max(14, min(size * 1.8, room - 1)) * grown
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
