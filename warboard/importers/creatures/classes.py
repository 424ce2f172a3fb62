"""A player character's class, as a party list has it."""

import difflib
import re
from typing import NamedTuple

from warboard.importers.creatures.creature import shown
from warboard.importers.creatures.values import blank
from warboard.library.classes import CLASSES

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


def read_calling(text: str) -> Calling:
    """From “Fighter 3 / Wizard (Evoker) 5”: the class with the most levels, and all its levels."""
    if blank(text):
        return Calling()
    text = text[:200]
    parts = re.split(_BETWEEN, text)
    callings = [_one(part.strip()) for part in parts]
    main = max(callings, key=lambda one: (one.level, bool(one.name)))
    named = main if main.name else next((one for one in callings if one.name), main)
    if named is not main and main.level:
        named = named._replace(note=f"Of {shown(text)}, only {named.name.title()} is a known class.")
    return named._replace(level=sum(one.level for one in callings))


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
