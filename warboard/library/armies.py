"""Reading an order, such as “200 orcs, 6 ogres”, as recruits of the library's types."""

import difflib
import math
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from warboard.library.numerals import NUMERAL, ROUGHLY, value_of
from warboard.model import Unit, UnitType, slug

MAX_UNITS = 2_000  # in one order
_BAND = 10  # heads
_CHAMPION_CR = 5  # from here up, a humanoid is never one of a band

# What a GM may call the library's types.
_ALIASES = {
    "bows": "archer, bowman",
    "longbows": "longbowman",
    "crossbows": "crossbowman",
    "slings": "slinger",
    "spears": "spearman, infantry, infantryman, soldier, foot soldier, footman",
    "pikes": "pikeman",
    "swords": "swordsman",
    "halberds": "halberdier",
    "levy": "peasant, militia, militiaman, conscript",
    "heavy-foot": "heavy infantry, man-at-arms",
    "light-horse": "cavalry, light cavalry, horseman, rider",
    "heavy-horse": "heavy cavalry, lancer",
    "mangonel": "catapult",
    "ram": "battering ram",
    "war-wizard": "wizard",
    "war-priest": "cleric",
    "captain": "leader",
    "adult-dragon": "dragon",
    "hill-giant": "giant",
    "dwarf-axes": "dwarf",
    "elf-drow": "drow, dark elf",
    "villagers": "townsfolk, townsman, townspeople, farmer, civilian, refugee",
    "guard": "town guard, city guard, guardsman, town watch, city watch, watchman",
    "bandit": "brigand, outlaw",
    "lizardfolk": "lizardman, lizard man, lizard folk",
    "merfolk": "merman, mermaid",
    "orc": "ork",
    "mage": "magi",
    "djinni": "djinn",
    "efreeti": "efreet",
    "worg": "warg",
    "specter": "spectre",
    "griffon": "griffin, gryphon",
}
# Words too wide to stand for one type, and what to offer for them.
_OFFERS = {
    "man, human, people, troop, warrior, fighter, mercenary": ("levy", "spears", "guard"),
    "elf, wood elf, high elf": ("longbows", "scouts", "elf-drow"),
    "halfling": ("slings", "levy"),
    "undead": ("skeleton", "zombie", "ghoul"),
    "demon": ("dretch", "vrock", "hezrou"),
    "horse": ("light-horse", "heavy-horse", "riding-horse"),
    "siege engine, siege weapon, artillery": ("ballista", "mangonel", "trebuchet"),
}
_MOST_HINTS = 200  # each compares every name, so a huge list goes without the rest
_UNITS = r"(?:units?|squads?|tokens?)"
# A word must end before the name starts, so that a Two-Headed Troll is not two.
_AMOUNT = re.compile(
    rf"(?i){ROUGHLY}(?:[x×]?({NUMERAL})(?: ?[x×] |\+? |(?<=\d)(?!d\d|(?:st|nd|rd|th)\b)(?=[^\W\d]))|an? )"
    rf"({_UNITS} )?(?:of )?(.+)"
)
_AMOUNT_AFTER = re.compile(rf"(?i)(.+?)(?: ?[:=(,] ?| [-–] | )(?:[x×] ?)?{ROUGHLY}({NUMERAL})( {_UNITS})?\)?")
_NUMERALS = re.compile(rf"(?i)(?<![\w/(.-]){NUMERAL}(?![\w/)-])")
_SEPARATORS = (
    re.compile(r",(?! ?\d+ ?(?:,|$))"),
    re.compile(r"(?i)\b(?:and|with|plus|led by)\b|(?<!\d)\+|&"),
)
_BULLET = re.compile(r"^(?:[-*•]|\d\d?[.)]) ")


class Recruit(NamedTuple):
    """One unit to be: its type, and how many heads it has."""

    type: UnitType
    heads: int


class ArmyPart(NamedTuple):
    """What an order asks for of one type."""

    text: str
    number: int | None
    in_units: bool
    name: str


class Muster(NamedTuple):
    recruits: list[Recruit]
    problems: list[str]  # one for each part of the order that was not understood


class TypeFinder:
    """Finds a type by what a GM calls it: any letter case, singular or plural."""

    def __init__(self, types: Mapping[str, UnitType]) -> None:
        self.types = types
        self._hinted = 0
        self._stems = {
            stem(alias): types[id_]
            for id_, all_ in _ALIASES.items()
            if id_ in types
            for alias in all_.split(",")
        }
        self._stems |= {stem(id_): kind for id_, kind in reversed(list(types.items()))}

    def find(self, name: str) -> UnitType | None:
        return self.types.get(slug(name)) or self._stems.get(stem(name))

    def namesakes(self, name: str) -> list[UnitType]:
        """The types of this very name, singular or plural: a benchmark first, and then the SRD's."""
        found = (self.find(name), self._stems.get(stem(name)), self._stems.get(stem(f"{name} srd")))
        same = {kind.id: kind for kind in found if kind and stem(kind.id.removesuffix("-srd")) == stem(name)}
        return list(same.values())

    def offered(self, name: str) -> list[UnitType]:
        """The likely types for a word as wide as “men” or “undead”."""
        return self._offered(stem(name))

    def _offered(self, wanted: str) -> list[UnitType]:
        ids = next((ids for words, ids in _OFFERS.items() if wanted in map(stem, words.split(","))), ())
        return [self.types[id_] for id_ in ids if id_ in self.types]

    def missing(self, name: str) -> str:
        return f"The library has no “{name}”. {self.hint(name)}".rstrip()

    def hint(self, name: str) -> str:
        """“Did you mean …?”, or nothing."""
        self._hinted += 1
        if self._hinted > _MOST_HINTS:
            return ""
        *others, last = list(dict.fromkeys(kind.name for kind in self._near(stem(name[:60]))))[:3] or [""]
        return f"Did you mean {', '.join(others)}{' or ' * bool(others)}{last}?" if last else ""

    def _near(self, wanted: str) -> list[UnitType]:
        words = wanted.split()
        return (
            self._offered(wanted)
            or self._holding(words)
            or self._misspelt(wanted)
            or [kind for word in words if (kind := self._stems.get(word))]
            or [kind for word in reversed(words) for kind in self._offered(word) or self._misspelt(word)]
            or self._holding(words[-1:])
        )

    def _holding(self, words: list[str]) -> list[UnitType]:
        """Those with all these words in their name or kind, the shortest names and the weakest first."""
        found = [
            kind
            for kind in self.types.values()
            if words and {*stem(kind.id).split(), stem(kind.kind)}.issuperset(words)
        ]
        return sorted(found, key=lambda kind: (words[0] not in stem(kind.id), kind.id.count("-"), kind.mo))

    def _misspelt(self, wanted: str) -> list[UnitType]:
        alike = [name for name in self._stems if name[:1] == wanted[:1] and abs(len(name) - len(wanted)) < 3]
        near = [name for name in alike if sorted(name) == sorted(wanted)]
        return [self._stems[name] for name in near or difflib.get_close_matches(wanted, alike, 1, 0.8)]


def split_amount(text: str) -> tuple[int | None, bool, str]:
    """“120 orcs” as (120, False, “orcs”); the flag says that it counts units, as in “3 units of orcs”."""
    text = " ".join(text.split())
    if after := re.fullmatch(r"(.+) [x×] ?(\d{1,9})", text, re.IGNORECASE):
        return int(after[2]), False, after[1]
    if found := _AMOUNT.fullmatch(text):
        return value_of(found[1] or "1"), bool(found[2]), found[3]
    return None, False, text


def split_order(text: str, known: Container[str]) -> Iterator[ArmyPart]:
    """An order's parts. `known` are the ids of names to keep whole, whatever commas or figures they hold."""
    for clause in re.split(r"[;\n]", text):
        yield from _parts(_BULLET.sub("", " ".join(clause.split())), known, _SEPARATORS)


def heads_each(kind: UnitType, heads: int) -> int:
    """How many of so many creatures make a unit. A knight stands alone, but forty of them are troops."""
    soldier = kind.kind == "humanoid" and kind.cr is not None and kind.cr < _CHAMPION_CR
    banded = soldier and kind.count == 1 and heads >= _BAND and not kind.is_large and not kind.is_hero
    return _BAND if banded else max(1, kind.count)


def units_wanted(kind: UnitType, number: int | None, *, in_units: bool = False) -> int:
    """How many units `recruit` would make."""
    return 1 if number is None else number if in_units else math.ceil(number / heads_each(kind, number))


def recruit(kind: UnitType, number: int | None, *, in_units: bool = False) -> list[Recruit]:
    """Enough units to hold this many creatures, of which the last may be short; or this many units."""
    if number is None or in_units:
        return [Recruit(kind, max(1, kind.count))] * units_wanted(kind, number, in_units=True)
    each = heads_each(kind, number)
    full, rest = divmod(number, each)
    return [Recruit(kind, each)] * full + [Recruit(kind, rest)] * (rest > 0)


def parse_army(
    text: str, types: Mapping[str, UnitType], armies: Mapping[str, Sequence[Recruit]] | None = None
) -> Muster:
    """Read an order. Numbers count creatures; a part may also name one of `armies`, or be “my party”."""
    names, muster = TypeFinder(types), Muster([], [])
    groups = {slug(name): group for name, group in (armies or {}).items()}
    party = [Recruit(kind, 1) for kind in types.values() if "pc" in kind.tags]
    for part, number, in_units, name in split_order(text, {*types, *groups}):
        group = groups.get(slug(name))
        kind = None if group and slug(name) not in types else names.find(name)
        if not kind and not group and re.match(r"\d*d\d|\d+ ?(?:[-–]|to) ?\d", part):
            muster.problems.append(f"“{part}” needs one number, not dice or a range.")
            continue
        if not kind and not group and slug(name) in ("party", "my-party", "the-party", "pcs", "the-pcs"):
            group = groups.get("party") or groups.get("my-party") or party
            if not group:
                muster.problems.append("Add your party first: the library has no player characters yet.")
                continue
        if kind:
            wanted = units_wanted(kind, number, in_units=in_units)
        elif group:
            wanted = len(group) * (1 if number is None else number)
        else:
            muster.problems.append(names.missing(name))
            continue
        if not wanted:
            muster.problems.append(f"“{part}” asks for none.")
        elif len(muster.recruits) + wanted > MAX_UNITS:
            muster.problems.append(f"“{part}” takes the order past {MAX_UNITS:,} units, which is the limit.")
        elif kind:
            muster.recruits.extend(recruit(kind, number, in_units=in_units))
        else:
            muster.recruits.extend(list(group or ()) * (number or 1))
    return muster


def unnumbered(name: str) -> str:
    return re.sub(r" \d{1,5}$", "", name)


def recruits_of(units: Iterable[Unit]) -> list[Recruit]:
    """A stored army's units as recruits, each with the values that it was stored with."""
    return [
        Recruit(UnitType(**unit.profile()).copy(id=unit.type, name=unnumbered(unit.name)), unit.count)
        for unit in units
    ]


def summary(recruits: Sequence[Recruit]) -> str:
    """“12 × Orc, 6 × Ogre”, in units."""
    counts = Counter(one.type.name for one in recruits)
    return ", ".join(f"{number} × {name}" if number > 1 else name for name, number in counts.items())


def _parts(text: str, known: Container[str], separators: Sequence[re.Pattern[str]]) -> Iterator[ArmyPart]:
    if not (text := text.strip(" .")):
        return
    part = _part(text, known)
    if slug(part.name) in known:
        yield part
    elif separators:
        inside = {at for found in _NUMERALS.finditer(text) for at in range(*found.span())}
        start = 0
        for cut in separators[0].finditer(text):
            if cut.start() not in inside:
                yield from _parts(text[start : cut.start()], known, separators[1:])
                start = cut.end()
        yield from _parts(text[start:], known, separators[1:])
    else:
        yield from (_part(piece, known) for piece in _unseparated(text))


def _part(text: str, known: Container[str]) -> ArmyPart:
    if slug(text) in known:
        return ArmyPart(text, None, False, text)
    part = ArmyPart(text, *split_amount(text))
    if part.number is None and len(text) < 200 and (after := _AMOUNT_AFTER.fullmatch(text)):
        return ArmyPart(text, value_of(after[2]), bool(after[3]), after[1])
    return part


def _unseparated(text: str) -> list[str]:
    """“200 orcs 6 ogres” or “orcs 200 ogres 6”, cut at its numbers."""
    found = list(_NUMERALS.finditer(text))
    if len(found) < 2:
        return [text]
    if found[0].start() == 0:
        cuts = [one.start() for one in found[1:] if not text.endswith(" of ", 0, one.start())]
    else:
        cuts = [one.end() for one in found[:-1]] if found[-1].end() == len(text) else []
    pieces = [text[start:end].strip() for start, end in pairwise([0, *cuts, len(text)])]
    return [text] if any(_NUMERALS.fullmatch(piece) for piece in pieces) else pieces


@lru_cache(maxsize=8192)
def stem(name: str) -> str:
    """The same for a name's singular and plural; it need not be a word."""
    return " ".join(_singular(word) for word in slug(name).split("-"))


def _singular(word: str) -> str:
    for plural, singular in (
        ("men", "man"),
        ("ves", "f"),
        ("ve", "f"),
        ("ies", "y"),
        ("ie", "y"),
        ("ae", "a"),
        ("pes", "p"),
    ):
        if word.endswith(plural):
            return word.removesuffix(plural) + singular
    # Octopi are octopuses, but Orcus is no orc.
    return re.sub(r"(?<=..)(?:s?ses|s?se|ss|es|s|e)$", "", re.sub(r"(?<=...)(?:uses|us|is|i)$", "u", word))
