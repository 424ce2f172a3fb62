"""An army's War-Mode units: so many heads of each type."""

import re
from collections import Counter
from collections.abc import Callable

from warboard.campaign.model import Roster
from warboard.model import UnitType
from warboard.rules.armies import split_amount


def read(text: str, find: Callable[[str], UnitType | None]) -> Roster:
    """“1,200 orcs, 6 ogres”, less whatever `find` does not know."""
    heads: Counter[str] = Counter()
    for part in filter(str.strip, re.split(r"[;\n]|(?<!\d),|,(?!\d{3}\b)", text)):
        number, in_units, name = split_amount(part)
        if kind := find(name):
            heads[kind.id] += kind.count if number is None else number * (kind.count if in_units else 1)
    return tuple(heads.items())


def joined(one: Roster, other: Roster) -> Roster:
    return tuple((Counter(dict(one)) + Counter(dict(other))).items())


def without(roster: Roster, gone: Roster) -> Roster:
    return tuple((Counter(dict(roster)) - Counter(dict(gone))).items())


def share_of(roster: Roster, share: float) -> Roster:
    """Rounded down, so that a lone hero or monster stays with the main body."""
    return tuple((kind, part) for kind, heads in roster if (part := int(heads * share)))
