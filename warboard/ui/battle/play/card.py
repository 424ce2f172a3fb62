"""The card of the selected unit: its ratings, its state and what it can do."""

import textwrap

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QGridLayout, QLabel, QWidget

from warboard.model import Battle, Unit
from warboard.model.units import QUALITY_BONUS, TAGS
from warboard.render import ink
from warboard.render.glyphs import paint_glyph
from warboard.render.tokens import token_pixmap
from warboard.rules.hit_points import hit_points_left
from warboard.rules.position.passage import full_move
from warboard.rules.status import cover_bonus, effects_on, full_steps, steps_left
from warboard.rules.words import describe_effect, nature, signed
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.abilities import Ability, abilities, choose, is_chosen
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import Elided, caption, column, label, row, tip

_MOST_ABILITIES = 12
_RATINGS = {
    "MO": ("mo", "Melee Offense"),
    "RO": ("ro", "Ranged Offense"),
    "PD": ("pd", "Physical Defense"),
    "MgO": ("mgo", "Magical Offense"),
    "MgD": ("mgd", "Magical Defense"),
}


class AbilityButton(QAbstractButton):
    def __init__(self, board: Board, number: int) -> None:
        super().__init__()
        self._board, self._number, self._ability = board, number, Ability("", "", "", "")
        self.clicked.connect(lambda: choose(board, number - 1))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedHeight(27)

    def offer(self, ability: Ability) -> None:
        self._ability = ability
        self.setText(caption(ability.name))
        self.setAccessibleName(f"{ability.name}, {ability.note}")
        self.setToolTip(tip(f"{ability.name}: {ability.note}"))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(120, 27)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box = theme.current, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        lit, near = is_chosen(self._board, self._ability), self.underMouse() or self.hasFocus()
        text, dim = (ink.INK, ink.INK) if lit else (look.text, look.dim)
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            painter.setPen(ink.pen(look.highlight) if near else ink.NO_PEN)
            painter.setBrush(QColor(look.accent if lit else look.well))
            painter.drawRoundedRect(box, 5, 5)
            key = str(self._number) if self._number < 10 else ""
            ink.write(painter, box.adjusted(7, 0, 0, 0), key, ink.font(11), dim, ink.LEFT)
            paint_glyph(painter, self._ability.icon, QRectF(19, 5, 17, 17), text)
            ink.write(painter, box.adjusted(41, 0, -3, 0), self._ability.name, ink.font(13), text, ink.LEFT)
            if box.width() > 200:
                ink.write(
                    painter, box.adjusted(0, 0, -8, 0), self._ability.note, ink.font(12), dim, ink.RIGHT
                )


def state_of(battle: Battle, unit: Unit) -> list[str]:
    """What is true of it just now, in a word or two each."""
    if unit.fate == "reserve":
        return [f"due turn {unit.arrives}" if unit.arrives else "in reserve"]
    if unit.fate != "fighting":
        return [unit.fate]
    flags = (
        ("hidden", unit.hidden),
        ("falling back", unit.fall_back),
        ("airborne", unit.airborne),
        ("on fire", unit.ablaze),
    )
    states = [name for name, holds in flags if holds]
    return states + ([f"with {battle.units[unit.joined].name}"] if unit.joined else [])


def _circumstances(battle: Battle, unit: Unit) -> list[str]:
    found = state_of(battle, unit)
    if unit.fate == "fighting" and (cover := cover_bonus(battle, unit)):
        found.append(f"cover up to +{cover}")
    found += [f"stance: {unit.stance}"] if unit.stance != "advance" else []
    found += [f"lost {unit.lost_now} this turn"] if unit.lost_now else []
    found += [describe_effect(effect) for effect in effects_on(battle, unit)]
    found += [f"sustains {effect.name}" for effect in battle.effects.values() if effect.caster == unit.id]
    one_offs = (("attack", unit.next_offense), ("Defense", unit.next_defense), ("morale", unit.next_morale))
    found += [f"{signed(value)} next {what}" for what, value in one_offs if value]
    return found + (["types its rolls"] if unit.asks else [])


def _tile(name: str, number: QLabel, meaning: str) -> QFrame:
    tile, heading = QFrame(), label(name, "dim")
    tile.setProperty("role", "well")
    tile.setToolTip(tip(meaning))
    heading.setFont(ink.font(11))
    for each in (number, heading):
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    tile.setLayout(column(heading, number, margin=3, gap=0))
    return tile


def _say(words: QLabel, text: str) -> None:
    words.setText(text)
    words.setVisible(bool(text))


class UnitCard(QWidget):
    """Its widgets are made once and refilled, which keeps selecting a unit within a frame."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self._emblem, self._name, self._facts = label(), Elided(role="heading"), Elided(role="dim")
        self._now, self._nature = label(role="highlight", wrap=True), label(role="dim", wrap=True)
        self._numbers = {name: label(role="heading") for name in (*_RATINGS, "Steps")}
        meanings = {name: meaning for name, (_, meaning) in _RATINGS.items()} | {"Steps": "Steps left"}
        self._top, self._tiles = QWidget(), QWidget()
        self._top.setLayout(top := row(self._emblem, names := column(self._name, self._facts, gap=0), gap=8))
        top.setStretchFactor(names, 1)
        self._tiles.setLayout(row(*(_tile(n, self._numbers[n], meanings[n]) for n in meanings), gap=4))
        self._grid, self._buttons, self._shape = QGridLayout(), list[AbilityButton](), 0
        self._grid.setSpacing(3)
        self.setLayout(column(self._top, self._tiles, self._now, self._nature, self._grid))
        # One command can change the selection and the battle several times over; the card is filled once.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._fill)
        for signal in (board.opened, board.changed, board.selection_changed):
            signal.connect(lambda *_: self._soon.start())
        board.tool_changed.connect(self.update)

    def _fill(self) -> None:
        if not self.board.is_open:
            return
        battle, units = self.board.battle, self.board.selected
        self._top.setVisible(bool(units))
        for widget in (self._emblem, self._tiles):
            widget.setVisible(len(units) == 1)
        self._offer(abilities(battle, units[0]) if len(units) == 1 else [])
        if len(units) == 1:
            self._describe(battle, units[0])
            return
        left, full = (sum(steps(battle, unit) for unit in units) for steps in (steps_left, full_steps))
        self._name.setText(f"{len(units)} units")
        self._facts.setText(f"{left} of {full} Steps")
        notes = battle.header.notes if not units and battle.header.turn < 2 else ""
        _say(self._now, "")
        _say(self._nature, textwrap.shorten(notes, 400, placeholder="…"))
        self._nature.setToolTip("")

    def _describe(self, battle: Battle, unit: Unit) -> None:
        ratio = self.devicePixelRatioF()
        self._emblem.setPixmap(token_pixmap(unit, battle.sides[unit.side], 40, ratio, battle.pictures))
        rank = f"Level {unit.level}" if unit.level else f"CR {unit.cr:g}" if unit.cr is not None else ""
        quality = f"{unit.quality.capitalize()} {signed(QUALITY_BONUS[unit.quality])}"
        facts = (
            rank,
            quality,
            f"{'Fly' if battle.flies(unit) else 'Move'} {full_move(unit, grounded=not battle.flies(unit)):g}",
        )
        self._name.setText(unit.name)
        self._facts.setText(" · ".join(filter(None, facts)))
        left, full = steps_left(battle, unit), full_steps(battle, unit)
        for name, (field, _) in _RATINGS.items():
            self._numbers[name].setText(str(getattr(unit, field) or ("–" if field in ("ro", "mgo") else 0)))
        self._numbers["Steps"].setText(f"{left}/{full}")
        now = _circumstances(battle, unit)
        now += [f"{hit_points_left(battle, unit)} of {unit.hp} hit points"] if unit.has_hit_points else []
        _say(self._now, " · ".join(now))
        _say(self._nature, " · ".join(nature(unit)))
        self._nature.setToolTip(tip("\n".join(f"{tag}: {TAGS[tag]}" for tag in unit.tags if tag in TAGS)))

    def _offer(self, offered: list[Ability]) -> None:
        """The rest of a very long list is in the unit's right-click menu."""
        offered = offered[:_MOST_ABILITIES]
        self._buttons += [AbilityButton(self.board, n + 1) for n in range(len(self._buttons), len(offered))]
        if len(offered) != self._shape:
            self._shape, across = len(offered), 1 if len(offered) <= 5 else 2
            for index, made in enumerate(self._buttons):
                self._grid.removeWidget(made)
                if index < len(offered):
                    self._grid.addWidget(made, index // across, index % across)
                made.setVisible(index < len(offered))
        for made, ability in zip(self._buttons, offered, strict=False):
            made.offer(ability)
