"""The card of the selected unit: its ratings, its state and what it can do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QGridLayout, QWidget

from warboard.model import Battle, Unit
from warboard.model.units import QUALITY_BONUS, TAGS
from warboard.render import ink
from warboard.render.glyphs import paint_glyph
from warboard.render.tokens import token_pixmap
from warboard.rules.heroes import hit_points
from warboard.rules.passage import full_move
from warboard.rules.status import cover_bonus, effects_on, full_steps, steps_left
from warboard.rules.words import signed
from warboard.ui import theme
from warboard.ui.board import Board
from warboard.ui.play.abilities import Ability, abilities, choose, is_chosen
from warboard.ui.widgets import Elided, clear, column, label, row, tip

_RATINGS = {
    "MO": ("mo", "Melee Offense"),
    "RO": ("ro", "Ranged Offense"),
    "PD": ("pd", "Physical Defense"),
    "MgO": ("mgo", "Magical Offense"),
    "MgD": ("mgd", "Magical Defense"),
}


class AbilityButton(QAbstractButton):
    def __init__(self, number: int, ability: Ability, chosen: Callable[[], bool]) -> None:
        super().__init__()
        self._number, self._ability, self._chosen = number, ability, chosen
        self.setText(ability.name)
        self.setAccessibleName(f"{ability.name}, {ability.note}")
        self.setToolTip(tip(f"{ability.name}: {ability.note}"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedHeight(27)

    def sizeHint(self) -> QSize:
        return QSize(120, 27)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box = theme.current, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        lit, near = self._chosen(), self.underMouse() or self.hasFocus()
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
        return [f"arrives on turn {unit.arrives}" if unit.arrives else "in reserve"]
    if unit.fate != "fighting":
        return [unit.fate]
    flags = (("hidden", unit.hidden), ("falling back", unit.fall_back), ("airborne", unit.airborne))
    states = [name for name, holds in flags if holds]
    return states + ([f"with {battle.units[unit.joined].name}"] if unit.joined else [])


def _circumstances(battle: Battle, unit: Unit) -> list[str]:
    found = state_of(battle, unit)
    if unit.fate == "fighting" and (cover := cover_bonus(battle, unit)):
        found.append(f"cover up to +{cover}")
    found += [f"stance: {unit.stance}"] if unit.stance != "advance" else []
    found += [f"lost {unit.lost_now} this turn"] if unit.lost_now else []
    found += [effect.name for effect in effects_on(battle, unit)]
    found += [f"sustains {effect.name}" for effect in battle.effects.values() if effect.caster == unit.id]
    one_offs = (("attack", unit.next_offense), ("Defense", unit.next_defense), ("morale", unit.next_morale))
    found += [f"{signed(value)} next {what}" for what, value in one_offs if value]
    return found + (["types its rolls"] if unit.asks else [])


def _nature(unit: Unit) -> list[str]:
    found = [tag.replace("-", " ") for tag in unit.tags]
    found += [mode for mode in ("climb", "swim") if getattr(unit, mode) is not None]
    for word, types in (
        ("resists", unit.resistant),
        ("immune to", unit.immune),
        ("vulnerable to", unit.vulnerable),
    ):
        found += [f"{word} {', '.join(types)}"] if types else []
    return found


def _tile(name: str, value: str, meaning: str) -> QFrame:
    tile, number, heading = QFrame(), label(value, "heading"), label(name, "dim")
    tile.setProperty("role", "well")
    tile.setToolTip(tip(meaning))
    heading.setFont(ink.font(11))
    for each in (number, heading):
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    tile.setLayout(column(heading, number, margin=3, gap=0))
    return tile


class Card(QWidget):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self._body = column()
        self.setLayout(self._body)
        # One command can change the selection and the battle several times over; the card is built once.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.rebuild)
        for signal in (board.opened, board.changed, board.selection_changed):
            signal.connect(lambda *_: self._soon.start())
        board.tool_changed.connect(self.update)

    def rebuild(self) -> None:
        clear(self._body)
        if not self.board.is_open:
            return
        units = self.board.selected
        if len(units) == 1:
            self._describe(units[0])
        elif units:
            battle = self.board.battle
            left = sum(steps_left(battle, unit) for unit in units)
            self._body.addWidget(label(f"{len(units)} units", "heading"))
            self._body.addWidget(label(f"{left} of {sum(full_steps(battle, u) for u in units)} Steps", "dim"))
        elif (notes := self.board.battle.header.notes) and self.board.battle.header.turn < 2:
            self._body.addWidget(label(notes if len(notes) < 500 else f"{notes[:500]}…", "dim", wrap=True))

    def _describe(self, unit: Unit) -> None:
        battle = self.board.battle
        emblem = label()
        emblem.setPixmap(
            token_pixmap(unit, battle.sides[unit.side], 40, self.devicePixelRatioF(), battle.pictures)
        )
        rank = f"Level {unit.level}" if unit.level else f"CR {unit.cr:g}" if unit.cr is not None else ""
        quality = f"{unit.quality.capitalize()} {signed(QUALITY_BONUS[unit.quality])}"
        facts = (rank, quality, f"{'Fly' if unit.fly else 'Move'} {full_move(unit):g}")
        names = column(Elided(unit.name, "heading"), Elided(" · ".join(filter(None, facts)), "dim"), gap=0)
        self._body.addLayout(top := row(emblem, names, gap=8))
        top.setStretchFactor(names, 1)

        left, full = steps_left(battle, unit), full_steps(battle, unit)
        tiles = [
            _tile(name, str(getattr(unit, field) or ("–" if field in ("ro", "mgo") else 0)), meaning)
            for name, (field, meaning) in _RATINGS.items()
        ]
        self._body.addLayout(row(*tiles, _tile("Steps", f"{left}/{full}", "Steps left"), gap=4))

        now = _circumstances(battle, unit)
        now += [f"{hit_points(unit.hp, left, full)} of {unit.hp} hit points"] if unit.hp else []
        if now:
            self._body.addWidget(label(" · ".join(now), "highlight", wrap=True))
        if nature := _nature(unit):
            self._body.addWidget(tags := label(" · ".join(nature), "dim", wrap=True))
            tags.setToolTip(tip("\n".join(f"{tag}: {TAGS[tag]}" for tag in unit.tags if tag in TAGS)))

        offered, grid = abilities(battle, unit), QGridLayout()
        grid.setSpacing(3)
        across = 1 if len(offered) <= 5 else 2
        for index, ability in enumerate(offered[:12]):
            made = AbilityButton(index + 1, ability, partial(is_chosen, self.board, ability))
            made.clicked.connect(lambda _=False, index=index: choose(self.board, index))
            grid.addWidget(made, index // across, index % across)
        self._body.addLayout(grid)
