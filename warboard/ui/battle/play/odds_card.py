"""The card that shows an attack's odds, and every modifier by name, beside the cursor."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from warboard.geometry.cells import CELL, centre
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.rules.odds import Odds
from warboard.rules.words import count_steps, signed
from warboard.views import View

WIDTH, PAD, LINE = 286, 12, 19
_TEXT, _DIM, _TRACK = "#f3f0e8", "#aab0bb", "#3a3f4a"
_FOR, _AGAINST = "#9bdca6", "#ff9d8f"
_MOST_TARGETS = 6
_MOST_AVOIDED = 150
_FOOT = 66  # pixels kept for the scale bar and the hints


@dataclass(frozen=True, slots=True)
class OddsRow:
    """Text at the left and the right, with a bar between them if `share` is given."""

    left: str
    right: str = ""
    colour: str = _TEXT
    share: float | None = None
    bold: bool = False


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def heading(text: str) -> OddsRow:
    return OddsRow(text, bold=True)


def remark(text: str, warn: bool = False) -> OddsRow:
    """A row of dim text, or of gold with `warn`."""
    return OddsRow(text, colour=ink.GOLD if warn else _DIM)


def describe(odds: Odds, does_damage: bool = True) -> list[OddsRow]:
    """One roll in full."""
    if "immune" in odds.notes:
        return [remark("Immune: it has no effect", warn=True)]
    needs = odds.target - odds.offense
    verdict = "cannot miss" if needs <= 1 else "cannot hit" if needs > 20 else f"hits on {needs}+"
    lines = [OddsRow(f"d20 {signed(odds.offense)} against {odds.target}", verdict, _DIM)]
    offense, defense = (
        sum(v for _, v, on in odds.modifiers if on == side) for side in ("offense", "defense")
    )
    lines.append(
        remark(f"Offense {odds.offense - offense} against 10 + Defense {odds.target - 10 - defense}")
    )
    for name, value, on in odds.modifiers:
        helps = (value > 0) == (on == "offense")
        lines.append(OddsRow(name, f"{signed(value)} {on.capitalize()}", _FOR if helps else _AGAINST))
    if not does_damage:
        return [*lines, OddsRow("Takes hold", percent(odds.hits), share=odds.hits)]
    none = "Miss" if abs(odds.steps[0] - (1 - odds.hits)) < 0.001 else "No loss"
    lines += [
        OddsRow(count_steps(steps) if steps else none, percent(chance), share=chance)
        for steps, chance in enumerate(odds.steps)
    ]
    lines += [remark(note[0].upper() + note[1:]) for note in odds.notes]
    return lines + ([remark(f"{percent(odds.destroys)} to finish it", warn=True)] if odds.destroys else [])


def describe_many(targets: Sequence[tuple[str, Odds]]) -> list[OddsRow]:
    """Several rolls: in full if they are all alike, and otherwise a line each."""
    if len({odds for _, odds in targets}) == 1:
        return describe(targets[0][1])
    lines = [OddsRow("Steps lost:", "0 / 1 / 2 / 3", _DIM)]
    for name, odds in targets[:_MOST_TARGETS]:
        chances = " / ".join(f"{chance * 100:.0f}" for chance in odds.steps)
        lines.append(OddsRow(name, "immune" if "immune" in odds.notes else f"{chances}%"))
        named = "".join(f", {name} {signed(value)}" for name, value, _ in odds.modifiers)
        lines.append(remark(f"   {signed(odds.offense)} against {odds.target}{named}"))
    return lines + _the_rest(len(targets))


def describe_morale(checks: Sequence[tuple[str, dict[str, float]]]) -> list[OddsRow]:
    lines = [OddsRow("Morale:", "holds / falls back / routs", _DIM)]
    for name, chances in checks[:_MOST_TARGETS]:
        figures = " / ".join(f"{chance * 100:.0f}" for chance in chances.values())
        lines.append(OddsRow(name, f"{figures}%" if chances else "never checks"))
    return lines + _the_rest(len(checks))


def _the_rest(count: int) -> list[OddsRow]:
    return [remark(f"and {count - _MOST_TARGETS} more")] if count > _MOST_TARGETS else []


def place(camera: Camera, view: View, lines: Sequence[OddsRow], clear_of: QRectF) -> QRectF:
    """Of the places round a part of the screen, the one that hides least of it, then fewest tokens."""
    width, height = _size(tuple(lines))
    # The squares' labels hug the map, and are drawn over everything.
    left, top = max(24, camera.x + 4), max(24, camera.y + 4)
    right, bottom = camera.width - 6 - width, camera.height - _FOOT - height
    near = clear_of.adjusted(-14, -14, 14, 14)
    xs = (near.center().x() - width / 2, near.right(), near.left() - width)
    ys = (near.center().y() - height / 2, near.bottom(), near.top() - height)
    corners = [(round(max(left, min(x, right))), round(max(top, min(y, bottom)))) for y in ys for x in xs]
    # In a crowd every place hides some, and counting them would only slow the frame.
    few = [centre(cell) for cell in view.at] if len(view.at) <= _MOST_AVOIDED else []
    across, down = width / camera.scale + CELL, height / camera.scale + CELL

    def harm(corner: tuple[int, int]) -> tuple[float, int]:
        hidden = QRectF(*corner, width, height) & clear_of
        x, y = (
            (corner[0] - camera.x) / camera.scale - CELL / 2,
            (corner[1] - camera.y) / camera.scale - CELL / 2,
        )
        return hidden.width() * hidden.height(), sum(
            0 <= u - x <= across and 0 <= v - y <= down for u, v in few
        )

    return QRectF(*min(corners, key=harm), width, height)


def paint(painter: QPainter, camera: Camera, view: View, lines: Sequence[OddsRow], clear_of: QRectF) -> None:
    """Draw the card beside a part of the screen that it must leave showing."""
    painter.drawImage(place(camera, view, lines, clear_of).topLeft(), _picture(tuple(lines), camera.ratio))


@lru_cache(maxsize=16)
def _size(lines: tuple[OddsRow, ...]) -> tuple[int, int]:
    widest = max(ink.text_width(f"{line.left}   {line.right}", ink.font(13, line.bold)) for line in lines)
    return min(420, max(WIDTH, math.ceil(widest) + 2 * PAD)), len(lines) * LINE + 2 * PAD - 4


@lru_cache(maxsize=16)
def _picture(lines: tuple[OddsRow, ...], ratio: float) -> QImage:
    """The same card often follows the mouse for many frames."""
    (width, height), plain, bold = _size(lines), ink.font(13), ink.font(13, bold=True)
    image = ink.blank(round(width * ratio), round(height * ratio), ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        painter.setPen(ink.pen(_TRACK))
        painter.setBrush(ink.faded("#1f2228", 0.95))
        painter.drawRoundedRect(QRectF(0.5, 0.5, width - 1, height - 1), 8, 8)
        for index, line in enumerate(lines):
            box = QRectF(PAD, PAD - 2 + index * LINE, width - 2 * PAD, LINE)
            ink.write(painter, box, line.right, plain if line.share is None else bold, line.colour, ink.RIGHT)
            words = box.adjusted(0, 0, -ink.text_width(line.right, plain), 0)
            ink.write(painter, words, line.left, bold if line.bold else plain, line.colour, ink.LEFT)
            if line.share is not None:
                bar = box.adjusted(78, 5, -48, -5)
                painter.fillRect(bar, QColor(_TRACK))
                painter.fillRect(bar.adjusted(0, 0, -bar.width() * (1 - line.share), 0), QColor(ink.GOLD))
    return image
