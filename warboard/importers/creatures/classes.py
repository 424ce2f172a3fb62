"""A player character's class, as a party list has it."""

import difflib
import re
from typing import NamedTuple

from warboard.importers.creatures.creature import shown
from warboard.importers.creatures.values import blank
from warboard.library.classes import CLASSES, Classes

_OTHER_NAMES = {
    word: name
    for name, words in {
        "barbarian": "barb bbn",
        "cleric": "clr priest",
        "fighter": "ftr",
        "paladin": "pal pally",
        "ranger": "rgr",
        "rogue": "rog thief",
        "sorcerer": "sorc sorceress",
        "warlock": "lock",
        "wizard": "wiz mage",
    }.items()
    for word in words.split()
}
_BETWEEN = r"[/,;+&](?![^(]*\))|(?<=[a-z] \d) (?=[A-Za-z]+ \d)"


class Calling(NamedTuple):
    name: str = ""  # a key of CLASSES; empty for a class that is not one of them
    level: int = 0  # of all its classes
    note: str = ""
    others: Classes = ()  # its further known classes

    def classes_at(self, level: int) -> Classes:
        """Its classes, which add up to this level: the main one has what the others do not."""
        left = level - sum(levels for _, levels in self.others)
        return ((self.name, left), *self.others) if left > 0 else ((self.name, level),)


def read_calling(text: str) -> Calling:
    """From “Fighter 3 / Wizard (Evoker) 5”: the class with the most levels, and all its levels."""
    if blank(text):
        return Calling()
    text = text[:200]
    parts = re.split(_BETWEEN, text)
    callings = [_one(part.strip()) for part in parts]
    main = max(callings, key=lambda one: (one.level, bool(one.name)))
    named = main if main.name else next((one for one in callings if one.name), main)
    others = {one.name: one.level for one in callings if one.name not in ("", named.name) and one.level}
    if named.name and any(one.level and not one.name for one in callings):
        known = " and ".join(name.title() for name in (named.name, *others))
        are = "are known classes" if others else "is a known class"
        named = named._replace(note=f"Of {shown(text)}, only {known} {are}.")
    return named._replace(level=sum(one.level for one in callings), others=tuple(others.items()))


def _one(text: str) -> Calling:
    level = int(found[0]) if (found := re.search(r"\d{1,2}", text)) else 0
    words = re.findall(r"[a-z]+", text.casefold())
    if name := next((word for word in words if word in CLASSES), ""):
        return Calling(name, level)
    for word in words:
        near = [name for name in CLASSES if sorted(name) == sorted(word)]
        near = near or difflib.get_close_matches(word, CLASSES, 1, 0.8)
        if name := _OTHER_NAMES.get(word) or "".join(near):
            return Calling(name, level, f"The class {shown(text)} is read as {name.title()}.")
    return Calling("", level)
