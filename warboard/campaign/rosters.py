"""An army's War-Mode units: so many heads of each type."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from warboard.campaign.model import Roster
from warboard.campaign.tables import UNARMOURED, other_scale
from warboard.library.armies import Recruit, TypeFinder, parse_army, split_amount
from warboard.library.ratings import half_up
from warboard.model import UnitType, slug
from warboard.views.emblems import glyph_for


def read(text: str, find: Callable[[str], UnitType | None]) -> Roster:
    """“1,200 orcs, 6 ogres”, less whatever `find` does not know."""
    heads: Counter[str] = Counter()
    for part in _parts(text):
        number, in_units, name = split_amount(part)
        if kind := find(name):
            heads[kind.id] += kind.count if number is None else number * (kind.count if in_units else 1)
    return tuple(heads.items())


def ordered(
    text: str, types: Mapping[str, UnitType], armies: Mapping[str, Sequence[Recruit]]
) -> tuple[Roster, dict[str, UnitType]]:
    """Whatever Quick battle takes, in any numbers, and its types. ValueError says what is wrong."""
    recruits, problems = parse_army(text, types, armies)
    if problems:  # which may be only that it is more than a board can hold
        recruits, find = [], TypeFinder(types).find
        for part in _parts(text):
            if (plain := read(part, find)) and plain[0][1]:
                recruits.append(Recruit(types[plain[0][0]], plain[0][1]))
                continue
            named, problems = parse_army(part, types, armies)
            if problems:
                raise ValueError(" ".join(problems))
            recruits += named
    heads: Counter[str] = Counter()
    used = {}
    for kind, count in recruits:
        id_ = kind.id or slug(kind.name)
        used[id_] = types.get(id_) or kind.copy(id=id_)
        heads[id_] += count
    return tuple(heads.items()), used


def bulk(roster: Roster, men: int) -> str:
    """The type that most of an army are; none if most of it is not on the roster."""
    if 2 * sum(heads for _, heads in roster) < max(1, men):
        return ""
    return max(roster, key=lambda part: part[1])[0]


def figures(kind: UnitType) -> dict[str, Any]:
    """The fields of an army that is mostly of this type."""
    glyph, cr = glyph_for(kind), kind.cr or 0
    dice = min(30, half_up(2 * cr)) if cr > 1 else 1  # the benchmark orc is CR 1, and has one Hit Die
    return {
        "troops": kind.name,
        "hd": f"level {kind.level}" if kind.level else str(dice),
        "ac": max(-10, min(UNARMOURED, other_scale(kind.ac)) if kind.ac else 9 - kind.pd // 2),
        "glyph": "" if glyph == glyph_for(UnitType(name=kind.name, mo=1)) else glyph,
    }


def _parts(text: str) -> list[str]:
    return [part for part in re.split(r"[;\n]|(?<!\d),|,(?!\d{3}\b)", text) if part.strip()]


def joined(one: Roster, other: Roster) -> Roster:
    return tuple((Counter(dict(one)) + Counter(dict(other))).items())


def without(roster: Roster, gone: Roster) -> Roster:
    return tuple((Counter(dict(roster)) - Counter(dict(gone))).items())


def share_of(roster: Roster, share: float) -> Roster:
    """Rounded down, so that a lone hero or monster stays with the main body."""
    return tuple((kind, part) for kind, heads in roster if (part := int(heads * share)))
