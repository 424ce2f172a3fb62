"""The card of the selected unit: its ratings, its state and what it can do."""

import textwrap

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy, QWidget

from warboard.library.classes import class_text
from warboard.model import Battle, Unit
from warboard.model.units import QUALITY_BONUS, TAGS
from warboard.model.wording import counted
from warboard.render import ink
from warboard.render.tokens import token_pixmap
from warboard.reports.primer import MOVE, QUALITY, RATINGS, STEPS
from warboard.rules.combat.reactions import exploits_of, uses_left
from warboard.rules.exploits.offers import describe
from warboard.rules.hit_points import hit_points_left
from warboard.rules.magic.aiming import spells_left
from warboard.rules.position.passage import full_move
from warboard.rules.status import cover_bonus, effects_on, full_steps, player_of, steps_left
from warboard.rules.turn.dying import SAVES, heroes_down
from warboard.rules.turn.sneaking import stealth_odds
from warboard.rules.words import describe_effect, nature, possessive, signed
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.abilities import Ability, abilities, is_chosen
from warboard.ui.battle.play.ability_button import AbilityButton
from warboard.ui.battle.play.choices import CardChoice, choices
from warboard.ui.widgets.common import Elided, button, clear, column, label, row, tip

_MOST_ABILITIES = 20
_MOST_IN_ONE_COLUMN = 8


def state_of(battle: Battle, unit: Unit) -> list[str]:
    """What is true of it just now, in a word or two each."""
    if unit.fate == "reserve":
        return [f"due turn {unit.arrives}" if unit.arrives else "in reserve"]
    if unit.fate != "fighting":
        return [unit.fate]
    flags = (
        ("unseen" if unit.sneaking else "hidden", unit.hidden),
        ("wavering", unit.wavering),
        ("falling back", unit.fall_back),
        ("airborne", unit.airborne),
        ("on fire", unit.ablaze),
    )
    states = [name for name, holds in flags if holds]
    return states + ([f"with {battle.units[unit.joined].name}"] if unit.joined else [])


def _death_saves(unit: Unit) -> str:
    def boxes(count: int) -> str:
        return "●" * count + "○" * (SAVES - count)

    saves = f"death saves: {boxes(unit.saves_passed)} passed, {boxes(unit.saves_failed)} failed"
    return "out of danger" if unit.steady else saves


def _plight(battle: Battle, unit: Unit) -> list[str]:
    """What its player must keep in mind."""

    def name(id_: str) -> str:
        return battle.units[id_].name if id_ in battle.units else id_

    found = [_death_saves(unit)] if unit.fate == "down" else []
    found += [f"carried by {name(unit.carried_by)}"] if unit.carried_by else []
    found += [f"carries {hero.name}" for hero in heroes_down(battle) if hero.carried_by == unit.id]
    found += ["shaken: −2 Offense"] if unit.shaken else []
    if unit.sneaking and unit.fate == "fighting":
        found.append(f"{stealth_odds(battle, unit):.0%} to stay so here")
    if (hero := player_of(battle, unit)) and hero is not unit:
        found.append(f"led by {possessive(hero.name)} player")
    found += [f"keeps its Step for {name(unit.keeps_for)}"] if unit.keeps_for else []
    shared = (battle.spells[id_] for id_ in unit.spells if id_ in battle.spells)
    spell = next((each for each in shared if each.uses is None and not each.breath), None)
    if spell and unit.classes and (left := spells_left(battle, unit, spell)) is not None:
        found.append(f"{counted(left, 'spell')} left")
    return found


def _circumstances(battle: Battle, unit: Unit) -> list[str]:
    found = state_of(battle, unit) + _plight(battle, unit)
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
    tile, heading = QFrame(), label(f"♥ {name}" if name == "Steps" else name, "dim")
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
        self._numbers = {name: label(role="heading") for name in RATINGS}
        self._top, self._tiles = QWidget(), QWidget()
        self._top.setLayout(top := row(self._emblem, names := column(self._name, self._facts, gap=0), gap=8))
        top.setStretchFactor(names, 1)
        self._tiles.setLayout(row(*(_tile(n, self._numbers[n], RATINGS[n]) for n in RATINGS), gap=4))
        self._grid, self._buttons, self._shape = QGridLayout(), list[AbilityButton](), (0, True)
        self._grid.setSpacing(2)
        # Of a fixed height, so that the log stays put as the mouse goes over the rows.
        self.sentence = label(role="dim", wrap=True)
        self.sentence.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.sentence.setFont(ink.font(12))
        self.sentence.setFixedHeight(3 * self.sentence.fontMetrics().lineSpacing() + 2)
        self._advice = ""  # in place of a sentence
        self._choices = QGridLayout()
        self._choices.setSpacing(3)
        parts = (self._top, self._tiles, self._now, self._nature, self._choices, self._grid, self.sentence)
        self._layout = column(*parts, gap=5)
        self.setLayout(self._layout)
        # One command can change the selection and the battle several times over; the card is filled once.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refill)
        for signal in (board.opened, board.changed, board.selection_changed, board.mode_changed):
            signal.connect(lambda *_: self._soon.start())
        board.tool_changed.connect(self.update)
        board.tool_changed.connect(self._explain)

    def _refill(self) -> None:
        if self.board.is_open:
            self._layout.setEnabled(False)  # or the window would be laid out for each widget that is shown
            self._fill()
            self._layout.setEnabled(True)
            self._layout.activate()

    def _fill(self) -> None:
        battle, units = self.board.battle, self.board.selected
        self._top.setVisible(bool(units))
        for widget in (self._emblem, self._tiles):
            widget.setVisible(len(units) == 1)
        armed = len(units) == 1 and units[0].fate not in ("down", "duelling")
        pressing = choices(self.board, units[0]) if len(units) == 1 else []
        offered = abilities(self.board.knows, units[0]) if armed else []
        self._offer_choices(pressing)
        self._offer(offered, wide=len(offered) + len(pressing) // 2 <= _MOST_IN_ONE_COLUMN)
        if len(units) == 1:
            self._describe(battle, units[0])
            return
        left, full = (sum(steps(battle, unit) for unit in units) for steps in (steps_left, full_steps))
        self._name.setText(f"{len(units)} units")
        self._facts.setText(f"{left} of {full} Steps of health")
        self._facts.setToolTip(tip(STEPS))
        notes = battle.header.notes if not units and battle.header.turn < 2 else ""
        _say(self._now, "")
        _say(self._nature, textwrap.shorten(notes.partition("\n")[0], 400, placeholder="…"))
        self._nature.setToolTip("")

    def _describe(self, battle: Battle, unit: Unit) -> None:
        ratio = self.devicePixelRatioF()
        self._emblem.setPixmap(token_pixmap(unit, battle.sides[unit.side], 40, ratio, battle.pictures))
        rank = f"Level {unit.level}" if unit.level else f"CR {unit.cr:g}" if unit.cr is not None else ""
        rank = class_text(unit.classes, None).title() or rank
        quality = f"{unit.quality.capitalize()} {signed(QUALITY_BONUS[unit.quality])}"
        facts = (
            rank,
            quality,
            f"{'Fly' if battle.flies(unit) else 'Move'} {full_move(unit, grounded=not battle.flies(unit)):g}",
        )
        self._name.setText(unit.name)
        self._facts.setText(" · ".join(filter(None, facts)))
        self._facts.setToolTip(tip(f"{QUALITY}\n{MOVE}"))
        left, full = steps_left(battle, unit), full_steps(battle, unit)
        for name, field in ((name, name.lower()) for name in RATINGS if name != "Steps"):
            self._numbers[name].setText(str(getattr(unit, field) or ("–" if field in ("ro", "mgo") else 0)))
        self._numbers["Steps"].setText(f"{left}/{full}")
        now = _circumstances(battle, unit)
        now += [f"{hit_points_left(battle, unit)} of {unit.hp} hit points"] if unit.has_hit_points else []
        _say(self._now, " · ".join(now))
        traits, meanings = nature(unit), [f"{tag}: {TAGS[tag]}" for tag in unit.tags if tag in TAGS]
        for exploit in exploits_of(battle, unit):
            if exploit.reaction:
                uses = uses_left(unit, exploit)
                traits.append(exploit.name + f" ×{uses}" * (uses is not None))
                meanings.append(f"{exploit.name}, by itself: {describe(battle, exploit)}")
        _say(self._nature, " · ".join(traits))
        self._nature.setToolTip(tip("\n".join(meanings)))

    def _offer(self, offered: list[Ability], *, wide: bool) -> None:
        """The rest of a very long list is in the unit's right-click menu."""
        offered, left_out = offered[:_MOST_ABILITIES], offered[_MOST_ABILITIES:]
        self._advice = "Point at one to read what it does."
        self._advice += f" Right-click the unit for {len(left_out)} more." * bool(left_out)
        while len(self._buttons) < len(offered):
            self._buttons.append(made := AbilityButton(self.board, len(self._buttons)))
            made.pointed.connect(self._explain)
        if (len(offered), wide) != self._shape:
            self._shape, rows = (len(offered), wide), len(offered) if wide else -(-len(offered) // 2)
            for index, made in enumerate(self._buttons):
                place = (index % rows, index // rows) if index < len(offered) else None
                if place and place != made.place:
                    made.place = place
                    self._grid.removeWidget(made)
                    self._grid.addWidget(made, *place)
                made.setVisible(place is not None)
        for made, ability in zip(self._buttons, offered, strict=False):
            made.offer(ability, wide=wide)
        self.sentence.setVisible(not wide)
        self._explain()

    def _explain(self) -> None:
        """Say what the row under the mouse does, or else the one in hand."""
        shown = self._buttons[: self._shape[0]]
        rows = [made for made in shown if made.is_pointed_at or is_chosen(self.board, made.ability)]
        rows.sort(key=lambda made: not made.is_pointed_at)
        self.sentence.setText(rows[0].ability.in_full if rows else self._advice)

    def _offer_choices(self, offered: list[CardChoice]) -> None:
        clear(self._choices)
        across = 2 if all(len(choice.text) < 20 for choice in offered) else 1
        for index, choice in enumerate(offered):
            made = button(choice.text, choice.run, does=choice.does)
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._choices.addWidget(made, *divmod(index, across))
            made.show()
