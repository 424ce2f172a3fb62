"""The player characters, in a line each."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from warboard.files.library import library
from warboard.files.party import MOST_HEROES, keep_party, party
from warboard.library.classes import CLASS_FIELDS, CLASSES, Classes, follow, hero_type
from warboard.library.old_heroes import noted_class, up_to_date
from warboard.model import Unit, UnitType, slug
from warboard.ui.battle.library import keeping
from warboard.ui.widgets.common import Form, button, choice, label, spin, tick

_LINES = 6
_USUAL = ("fighter", "wizard", "cleric", "rogue", "ranger", "paladin")


class _HeroLine:
    def __init__(self, number: int, hero: Unit | None, level: int) -> None:
        self.hero = hero
        main, *others = (hero and hero.classes) or [
            (hero and noted_class(hero), (hero and hero.level) or level)
        ]
        names = [(name.capitalize(), name) for name in CLASSES]
        self.name = QLineEdit(hero.name if hero else "", placeholderText="Name", maxLength=60)
        self.name.setMinimumWidth(150)
        self.main = choice(names, main[0] or _USUAL[(number - 1) % len(_USUAL)])
        self.level = spin(min(20, main[1]), 1, 20)
        self.second = choice([("None", ""), *names], others[0][0] if others else "")
        self.second_level = spin(others[0][1] if others else 1, 1, 20)
        self.asks = tick("", hero.asks if hero else True)
        self.fields = {
            "name": self.name,
            "class": self.main,
            "level": self.level,
            "second class": self.second,
            "second level": self.second_level,
            "own dice": self.asks,
        }
        for what, field in self.fields.items():
            field.setAccessibleName(f"Character {number}’s {what}")
        self.second_level.setEnabled(bool(others))
        self.second.currentIndexChanged.connect(lambda index: self.second_level.setEnabled(index > 0))
        self._shown = self.classes

    @property
    def classes(self) -> Classes:
        first, second = self.main.currentData(), self.second.currentData()
        more = ((second, self.second_level.value()),) if second not in ("", first) else ()
        return ((first, self.level.value()), *more)

    def made(self, name: str) -> UnitType:
        """The hero as the line has it. One that was there keeps whatever the GM had changed by hand."""
        new = hero_type(name, self.classes)
        if self.hero:
            kept = UnitType(**self.hero.profile())
            if self.classes != self._shown:
                kept = up_to_date(kept)
                before = hero_type(name, kept.classes) if kept.classes else None
                kept = kept.copy(**follow(kept, before, new, (*CLASS_FIELDS, "classes", "level", "traits")))
            new = kept
        return new.copy(id=slug(name), name=name)


def edit_party(parent: QWidget) -> bool:
    """Ask who is in the party, and keep them in the library. False if nothing was kept."""
    heroes = party(library())
    level = next((hero.level for hero in heroes if hero.level), 5)
    form, grid = Form(parent, "Your party", "Keep them"), QGridLayout()
    blanks = max(_LINES - len(heroes), min(1, MOST_HEROES - len(heroes)))
    lines = [_HeroLine(number, hero, level) for number, hero in enumerate([*heroes, *[None] * blanks], 1)]
    for place, heading in enumerate(("Name", "Class", "Level", "Second class", "Level", "Own dice")):
        grid.addWidget(label(heading, "dim"), 0, place)
    for number, line in enumerate(lines, 1):
        for place, field in enumerate(line.fields.values()):
            grid.addWidget(field, number, place)
        if number > 1:
            # A party is usually of one level, so the others follow the first until they are set apart.
            lines[0].level.valueChanged.connect(_follower(lines[0], line))
    grid.setColumnStretch(0, 1)
    form.add("", label("Any battle will offer to bring them in. Clear a name to leave that hero out.", "dim"))
    form.add("", grid)
    lines[min(len(heroes), len(lines) - 1)].name.setFocus()
    if not form.run():
        return False
    members, types = dict[str, Unit](), []
    for line in lines:
        name = " ".join(line.name.text().split())
        if name and (name := keeping.free_name(parent, "types", name, line.hero.type if line.hero else "")):
            types.append(kind := line.made(name))
            was = line.hero or Unit()
            members[kind.id] = was.copy(
                **kind.profile(), id=kind.id, type=kind.id, asks=line.asks.isChecked()
            )
    return bool(members or heroes) and keeping.change(
        parent, lambda shelves: keep_party(shelves, members.values(), types)
    )


def add_party_button(form: Form, *, then: Callable[[], None]) -> None:
    """For a form in which “my party” can be typed. `then` reads it again, once the party has been entered."""

    def add() -> None:
        edit_party(form)
        then()

    does = "Enter your players’ characters once, for use in any battle."
    form.buttons.addButton(button("Add your party…", add, does=does), form.buttons.ButtonRole.ResetRole)


def _follower(first: _HeroLine, line: _HeroLine) -> Callable[[int], None]:
    last = first.level.value()

    def follow_first(level: int) -> None:
        nonlocal last
        if line.level.value() == last:
            line.level.setValue(level)
        last = level

    return follow_first
