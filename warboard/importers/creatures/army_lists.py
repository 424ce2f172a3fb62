"""An army as a list in words: “120 orcs” and “6 ogres”, each on its line or under its side's name."""

import re
from collections.abc import Container

from warboard.importers.creatures.creature import MAX_CREATURES, Creature, Found, Skipped
from warboard.importers.creatures.lines import CR
from warboard.importers.creatures.sheets import SIDE_HEADING
from warboard.importers.creatures.values import plain, unmarked
from warboard.library.armies import MAX_UNITS, ArmyPart, split_order
from warboard.library.ratings import MAX_CR
from warboard.model import slug

_CR = re.compile(rf"(?i)[ ,(-]+{CR}\)?(?=[,;.]|$| and )")
_SIDE = re.compile(r"#+ ([^:]{1,60}):?|((?:\d+(?:st|nd|rd|th) )?[^\d:]{1,60}):(?: (?![x~]?[\d,.]+k?$)(.+))?")
_MOST_WORDS = 5  # in a name; more make a sentence


def read_orders(text: str, known: Container[str]) -> list[Found]:
    """Empty unless most of the text is such a list. `known` are the ids of names to keep whole."""
    found: list[Found] = []
    side, sure = "", 0
    for number, raw in enumerate(text.split("\n"), 1):
        if len(found) > MAX_CREATURES:
            break
        line, where = " ".join(unmarked(plain(raw[:2000])).split()), f"line {number}"
        if heading := _SIDE.fullmatch(line):
            side, line = heading[1] or heading[2], heading[3] or ""
        elif not re.search(r"\d", line) and (
            (line.isupper() and slug(line) not in known) or SIDE_HEADING.fullmatch(line)
        ):
            side, line = line, ""
        # Each CR belongs to the part that it ends.
        pieces = _CR.split(line)
        for words, cr in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
            parts = list(split_order(words, known))
            for part in parts:
                one = _creature(part, cr if part is parts[-1] else "", side, where)
                found.append(one)
                counted = part.number is not None and not re.match(r"(?i)an? ", part.text)
                sure += _is_named(part) and bool(counted or (isinstance(one, Creature) and one.cr))
    return found if sure * 2 >= len(found) else []


def _is_named(part: ArmyPart) -> bool:
    return len(part.name.split()) <= _MOST_WORDS and part.name[0].isalpha()


def _creature(part: ArmyPart, cr: str, side: str, where: str) -> Found:
    most = MAX_UNITS * (1 if part.in_units else 10)
    if not _is_named(part):
        return Skipped(part.text[:60], "it is not a number and a name, such as “120 orcs”", where)
    if part.number is not None and not 1 <= part.number <= most:
        return Skipped(part.name, f"its count must be from 1 to {most:,}", where)
    name = part.name.title() if part.name.islower() else part.name
    creature = Creature(where=where, name=name, cr=cr, base="" if cr else name, side=side, in_list=True)
    if part.in_units:
        creature.units = part.number
    elif part.number:
        creature.heads = part.number
        if not cr and part.number <= MAX_CR and re.search(r"[^x×\d] ?\d+\)?$", part.text.replace("x ", "x")):
            creature.assumed.append("The number after its name is taken for a count, not a CR.")
    elif side or not cr:
        creature.units = 1
        creature.assumed.append("No count, so one unit.")
    return creature
