"""The unit editor's left half: what the ratings come from, and each with how it was reached."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from warboard.library import ratings
from warboard.library.classes import CLASSES, Classes
from warboard.library.ratings import MAX_CR, RATINGS, TRAITS, Basis, cr_text
from warboard.reports import primer
from warboard.ui.battle.library import fields
from warboard.ui.battle.library.draft import UnitDraft
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import column, label, row

_WAYS = {"cr": "CR", "level": "Level", "hd": "Hit Dice", "class": "Class and level", "": "Typed in"}
_MOST_LEVELS = 30
_CRS = (0, 0.125, 0.25, 0.5, *range(1, MAX_CR + 1))
_CHOICES = {
    "Ranged attack": {
        "": "No ranged attack",
        "harassing": "Harassing shots",
        "ranged": "Real ranged attack",
        "archer": "Archer",
    },
    "Armour": {"": "AC 17 or less", "armoured": "AC 18–19", "heavily-armoured": "AC 20 or more"},
    "Defence": {
        "": "Sound defence",
        "poor-defence": "Poor defence",
        "very-poor-defence": "Very poor defence",
    },
}
_FLAGS = ("caster", "area", "accurate", "magic-resistance")


class RatingsBox(QWidget):
    edited = Signal()

    def __init__(self, draft: UnitDraft) -> None:
        super().__init__()
        self.draft = draft
        self.way = fields.one_of(_WAYS)
        self.cr = fields.one_of({cr_text(cr): cr_text(cr) for cr in _CRS})
        self.calling, self.level, self.hd = (
            fields.one_of(list(CLASSES)),
            fields.whole(1, _MOST_LEVELS),
            fields.whole(1, 60),
        )
        self.second = fields.one_of({"": "No second class"} | {name: name.capitalize() for name in CLASSES})
        self.second_level = fields.whole(1, _MOST_LEVELS - 1)
        self.choices = [fields.one_of(options) for options in _CHOICES.values()]
        self.flags = {trait: fields.flag(TRAITS[trait]) for trait in _FLAGS}
        self.values = {key: fields.whole(*((1, 99) if key == "steps" else (0, 20))) for key in RATINGS}
        self.hows = {key: label(role="dim", wrap=True) for key in RATINGS}
        self.resets = {key: QToolButton() for key in RATINGS}
        self._printed = {key: label(role="highlight") for key in RATINGS}
        self.benchmark = label(role="highlight")
        self._traits = QWidget()
        basis = draft.basis
        self.way.put("" if not basis else "class" if draft.calling else "level" if basis.cr is None else "cr")
        self.cr.put(cr_text(1 if draft.unit.cr is None else draft.unit.cr))
        classes = draft.unit.classes
        self.level.put(classes[0][1] if classes else draft.unit.level or 3)
        self._further = classes[2:]  # a file may give more than the form shows
        for name, level in classes[1:2]:
            self.second.put(name)
            self.second_level.put(level)
        self.hd.put(2 * self.level.get())
        self.calling.put(draft.calling or "fighter")
        self._lay_out()

    def _lay_out(self) -> None:
        basis = (self.way, self.calling, self.cr, self.level, self.hd, self.second, self.second_level)
        names = ("Rated by", "Class", "CR", "Level", "Hit Dice", "Second class", "Its level", *_CHOICES)
        for field, name in zip((*basis, *self.choices), names, strict=True):
            field.widget.setAccessibleName(name)
        for field in basis:
            field.edited.connect(self._rebase)
        for field in (*self.choices, *self.flags.values()):
            field.edited.connect(self._retrait)
        ticks = QGridLayout()
        for index, field in enumerate(self.flags.values()):
            ticks.addWidget(field.widget, *divmod(index, 2))
        self._traits.setLayout(column(row(*(field.widget for field in self.choices)), ticks))
        grid = QGridLayout()
        grid.setColumnStretch(3, 1)
        grid.setColumnMinimumWidth(2, 28)
        grid.setColumnMinimumWidth(3, 56 * self.fontMetrics().averageCharWidth())
        grid.setVerticalSpacing(2)
        grid.addWidget(self.benchmark, 0, 0, 1, 5, Qt.AlignmentFlag.AlignRight)
        for index, key in enumerate(RATINGS, 1):
            value, reset = self.values[key], self.resets[key]
            value.widget.setAccessibleName(RATINGS[key])
            value.edited.connect(partial(self._override, key))
            reset.setToolTip("Back to the derived value")
            reset.setIcon(theme.icon("mdi6.undo"))
            reset.setAccessibleName(f"Derive {RATINGS[key]} again")
            reset.clicked.connect(partial(self._reset, key))
            heading = label(RATINGS[key], "heading")
            for each in (heading, value.widget):
                each.setToolTip(primer.RATINGS[RATINGS[key]])
            self._printed[key].setMinimumWidth(30)
            self._printed[key].setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for place, widget in enumerate(
                (heading, value.widget, reset, self.hows[key], self._printed[key])
            ):
                grid.addWidget(widget, index, place)
            grid.setRowMinimumHeight(index, 2 * self.fontMetrics().lineSpacing() + 4)
        top = row(label("Rated by"), *(field.widget for field in basis), None)
        self.setLayout(column(top, self._traits, grid, None, gap=10))

    def refresh(self) -> None:
        draft, way = self.draft, self.way.get()
        unit, derived = draft.unit, draft.derived()
        for field, ways in (
            (self.cr, ["cr"]),
            (self.level, ["level", "class"]),
            (self.hd, ["hd"]),
            (self.calling, ["class"]),
            (self.second, ["class"]),
            (self.second_level, ["class"] if self.second.get() else []),
        ):
            field.widget.setVisible(way in ways)
        self._traits.setEnabled(bool(derived))
        for field, options in zip(self.choices, _CHOICES.values(), strict=True):
            field.put(next((trait for trait in reversed(options) if trait in unit.traits), ""))
        for trait, field in self.flags.items():
            field.put(trait in unit.traits)
        near = ratings.nearest_benchmark(unit)
        rank = "level 3" if near.cr is None else f"CR {cr_text(near.cr)}"
        self.benchmark.setText(f"Nearest benchmark: {near.name} ({rank})")
        for key, field in self.values.items():
            field.put(value := getattr(unit, key))
            overridden = key in derived and derived[key].value != value
            if key not in derived:
                how = "as printed in the rules" if unit.benchmark else "typed in"
            else:
                how = f"Yours, in place of {derived[key].value}: " * overridden + derived[key].how
            self.hows[key].setText(how)
            self.resets[key].setVisible(overridden)
            self._printed[key].setText(str(getattr(near, key, "–")))

    def _classes(self) -> Classes:
        """Each class once, and no more levels in all than a unit can have."""
        pairs = [(self.calling.get(), self.level.get()), (self.second.get(), self.second_level.get())]
        levels: Counter[str] = Counter()
        for name, level in (*pairs, *self._further):
            if name:
                levels[name] += min(level, _MOST_LEVELS - levels.total())
        return tuple((+levels).items())

    def _rebase(self) -> None:
        way, traits = self.way.get(), self.draft.unit.traits
        if not self.draft.basis:  # a printed or typed unit keeps the attacks that it has
            traits += ("ranged",) * bool(self.draft.unit.ro) + ("caster",) * bool(self.draft.unit.mgo)
        if way == "class":
            self.draft.set_classes(self._classes())
        else:
            by = {
                "cr": Basis(cr=ratings.parse_cr(self.cr.get()), traits=traits),
                "level": Basis(level=self.level.get(), traits=traits),
                "hd": Basis(hd=self.hd.get(), traits=traits),
            }
            self.draft.rebase(by.get(way))
        self.edited.emit()

    def _retrait(self) -> None:
        ticked = (trait for trait, field in self.flags.items() if field.get())
        self.draft.set_traits((*(field.get() for field in self.choices), *ticked))
        self.edited.emit()

    def _override(self, key: str, value: int) -> None:
        self.draft.set(key, value)
        self.edited.emit()

    def _reset(self, key: str, _: bool = False) -> None:
        self._override(key, self.draft.derived()[key].value)
