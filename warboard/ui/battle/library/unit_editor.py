"""The unit editor's window."""

from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QLayout, QToolButton, QWidget

from warboard.files.library import library
from warboard.importers.creatures.values import KINDS
from warboard.model import Side, Spell
from warboard.model.units import DAMAGE_TYPES, QUALITY_BONUS, TAGS, Size
from warboard.render.tokens import token_pixmap
from warboard.rules.magic.aiming import ROLLED
from warboard.ui.battle.board import Board
from warboard.ui.battle.library import fields
from warboard.ui.battle.library.draft import UnitDraft
from warboard.ui.battle.library.exploit_editor import new_exploit
from warboard.ui.battle.library.ratings_box import RatingsBox
from warboard.ui.battle.library.spell_editor import new_spell
from warboard.ui.widgets.common import Form, button, column, label, row

# Each row of the right half: a heading and a field, once or twice.
_ROWS = (
    (("Move", "move"), ("Fly", "fly")),
    (("Climb", "climb"), ("Swim", "swim")),
    (("Range", "range"), ("Quality", "quality")),
    (("Size", "size"), ("Heads", "count")),
    (("Kind", "kind"),),
    (("Hit points", "hp"), ("AC", "ac")),
    (("Weapons", "damage"), ("Smite", "smite")),
    (("Resistant", "resistant"),),
    (("Immune", "immune"),),
    (("Vulnerable", "vulnerable"),),
    (("Spells", "spells"),),
    (("Casts", "uses"),),
    (("Exploits", "exploits"),),
)


class UnitEditor(Form):
    def __init__(self, board: Board, draft: UnitDraft, title: str, ok: str, side: Side | None = None) -> None:
        super().__init__(board, title, ok)
        self.board, self.draft, self._side = board, draft, side
        self.ratings = RatingsBox(draft)
        self.ratings.edited.connect(self.refresh)
        self.look = QToolButton()
        self.look.setIconSize(QSize(44, 44))
        self.look.setToolTip("Choose a glyph, or a picture of your own")
        self.look.setAccessibleName("Glyph or picture")
        self.look.clicked.connect(self._choose_look)
        self._spells = fields.MultiChoice(self._spell_names())
        self._exploits = fields.MultiChoice(self._exploit_names())
        self.inputs = self._make_inputs()
        self.tags = {
            tag: fields.flag("PC" if tag == "pc" else tag.replace("-", " ").capitalize(), hint)
            for tag, hint in TAGS.items()
        }
        self.warning = label(role="bad")
        self.extras = row(gap=14)  # for what only a placed unit has
        self._lay_out()
        self.refresh()
        self.inputs["name"].widget.setFocus()

    @property
    def known_spells(self) -> Mapping[str, Spell]:
        return library().spells | self.board.battle.spells

    def _spell_names(self) -> dict[str, str]:
        """Its own first, and breaths last."""
        own = self.draft.unit.spells
        ordered = sorted(
            self.known_spells.values(), key=lambda s: (s.id not in own, s.breath, s.name.casefold())
        )
        return {spell.id: spell.name for spell in ordered}

    def _exploit_names(self) -> dict[str, str]:
        """Its own first, then the GM's, then each class's."""
        own, known = self.draft.unit.exploits, library().exploits | self.board.battle.exploits
        ordered = sorted(known.values(), key=lambda e: (e.id not in own, e.of_class, e.level, e.name))
        return {e.id: e.name + f" ({e.of_class})" * bool(e.of_class and e.id not in own) for e in ordered}

    def _make_inputs(self) -> dict[str, fields.Field]:
        damage = {name: name.capitalize() for name in DAMAGE_TYPES}
        return {
            "name": fields.line(),
            "move": fields.halves(),
            "fly": fields.halves(zero="Cannot"),
            "climb": fields.halves("+", "Cannot"),
            "swim": fields.halves("+", "Cannot"),
            "range": fields.whole(0, 20_000, " yd"),
            "quality": fields.one_of({name: f"{name.title()} +{n}" for name, n in QUALITY_BONUS.items()}),
            "size": fields.one_of(get_args(Size)),
            "count": fields.whole(1, 100_000),
            "kind": fields.one_of(("troop", "hero", "engine", *KINDS)),
            "hp": fields.whole(0, 100_000, zero="Not given"),
            "ac": fields.whole(0, 99, zero="Not given"),
            "exploits": self._exploits.field(),
            "damage": fields.one_of(damage),
            "smite": fields.one_of(damage),
            **{key: fields.MultiChoice(damage).field() for key in ("resistant", "immune", "vulnerable")},
            "spells": self._spells.field(),
            "uses": fields.whole(-1, 1000, " spells a battle", "No limit, unless a dial sets one"),
        }

    def _lay_out(self) -> None:
        for key, field in self.inputs.items():
            field.edited.connect(partial(self._edit, key))
        name = self.inputs["name"].widget
        name.setAccessibleName("Name")
        name.setProperty("placeholderText", "Name")
        right = QGridLayout()
        for index, pairs in enumerate(_ROWS):
            for place, (heading, key) in enumerate(pairs):
                widget = self.inputs[key].widget
                widget.setAccessibleName(heading)
                right.addWidget(label(heading), index, 2 * place)
                span = 1 if len(pairs) > 1 else 2 if key in ("uses", "exploits") else 3
                right.addWidget(widget, index, 2 * place + 1, 1, span)
        right.addWidget(
            button("New spell…", self._new_spell, does="Write a spell, and give it to this unit."),
            len(_ROWS) - 2,
            3,
        )
        writer = button("New exploit…", self._new_exploit, does="Write an exploit, and give it to this unit.")
        right.addWidget(writer, len(_ROWS) - 1, 3)
        ticks = QGridLayout()
        for index, (tag, field) in enumerate(self.tags.items()):
            ticks.addWidget(field.widget, *divmod(index, 8))
            field.edited.connect(partial(self._tag, tag))
        halves = row(self.ratings, column(right, None), gap=26)
        halves.setStretchFactor(self.ratings, 1)
        parts: tuple[QWidget | QLayout, ...] = (
            row(self.look, name, self.extras, gap=12),
            halves,
            ticks,
            self.warning,
        )
        self.add("", column(*parts, gap=12))

    def refresh(self) -> None:
        unit = self.draft.unit
        self.ratings.refresh()
        for key, field in self.inputs.items():
            field.put(getattr(unit, key))
        for tag, field in self.tags.items():
            field.put(tag in unit.tags)
        pictures = library().pictures | self.board.battle.pictures
        self.look.setIcon(token_pixmap(unit, self._side, 44, self.devicePixelRatioF(), pictures))
        known = self.known_spells
        idle = [
            s.name for id_ in unit.spells if (s := known.get(id_)) and s.effect in ROLLED and not unit.mgo
        ]
        self.warning.setText(f"With MgO 0 it cannot cast {idle[0]}." if idle else "")
        self.ok.setEnabled(any(map(str.isalnum, unit.name)))

    def _edit(self, key: str, *_: Any) -> None:
        if key == "spells":
            self.draft.set_spells(self.inputs[key].get(), self.known_spells)
        else:
            self.draft.set(key, self.inputs[key].get())
        self.refresh()

    def _tag(self, tag: str, on: bool) -> None:
        rest = tuple(other for other in self.draft.unit.tags if other != tag)
        self.draft.set("tags", (*rest, tag) if on else rest)
        self.refresh()

    def _choose_look(self) -> None:
        picker = fields.LookPicker(self, self.board.battle.pictures, self.draft.unit.picture)
        if picker.run():
            for key, value in picker.chosen.items():
                self.draft.set(key, value)
            self.refresh()

    def _new_exploit(self) -> None:
        if exploit := new_exploit(self, self.board):
            self.draft.set("exploits", tuple(dict.fromkeys((*self.draft.unit.exploits, exploit.id))))
            self._exploits.offer(self._exploit_names())
            self.refresh()

    def _new_spell(self) -> None:
        if spell := new_spell(self, self.board):
            self.draft.set_spells(
                tuple(dict.fromkeys((*self.draft.unit.spells, spell.id))), self.known_spells
            )
            self._spells.offer(self._spell_names())
            self.refresh()
