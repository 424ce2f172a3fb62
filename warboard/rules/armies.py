"""From “200 orcs, 6 ogres” to numbered units in formation."""

import difflib
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import Literal, NamedTuple

from warboard.geometry.cells import Cell, cell_of, column_row
from warboard.model import Battle, Unit, UnitType, slug
from warboard.rules.ratings import lifted

MAX_UNITS = 2_000  # in one order
Facing = Literal["north", "east", "south", "west"]
Formation = Literal["line", "block"]
_AHEAD: dict[Facing, tuple[int, int]] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_WIDEST_WARD = 2500  # cells
_LINE = 20  # units abreast, before a second rank forms

# What a GM may call the library's types.
_ALIASES = {
    "bows": "archer, bowman",
    "longbows": "longbowman",
    "crossbows": "crossbowman",
    "slings": "slinger",
    "spears": "spearman, infantry, soldier",
    "pikes": "pikeman",
    "swords": "swordsman",
    "halberds": "halberdier",
    "levy": "peasant, militia",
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
    "elf-drow": "drow",
}
_NUMBERS = dict(
    zip(re.split(" ", "one two three four five six seven eight nine ten eleven twelve"), count(1))
) | {"a": 1, "an": 1, "a dozen": 12, "twenty": 20, "fifty": 50, "a hundred": 100}
_AMOUNT = re.compile(
    rf"(?:(\d+)(?:\s*[x×](?=\s)|(?=\D))|({'|'.join(sorted(_NUMBERS, key=len, reverse=True))})\s)"
    r"\s*(units?\s+(?:of\s+)?)?(.+)",
    re.IGNORECASE,
)


class Recruit(NamedTuple):
    """One unit to be: its type, and how many heads it has."""

    type: UnitType
    heads: int


class Muster(NamedTuple):
    recruits: list[Recruit]
    problems: list[str]  # one for each part of the order that was not understood


class Names:
    """Finds a type by what a GM calls it: any letter case, singular or plural."""

    def __init__(self, types: Mapping[str, UnitType]) -> None:
        self.types = types
        self._stems = {
            stem(alias): types[id_]
            for id_, all_ in _ALIASES.items()
            if id_ in types
            for alias in all_.split(",")
        }
        self._stems |= {stem(id_): kind for id_, kind in reversed(list(types.items()))}

    def find(self, name: str) -> UnitType | None:
        return self.types.get(slug(name)) or self._stems.get(stem(name))

    def missing(self, name: str) -> str:
        near = difflib.get_close_matches(stem(name)[:60], self._stems, n=1, cutoff=0.7)
        hint = f" Did you mean {self._stems[near[0]].name}?" if near else ""
        return f"The library has no “{name}”.{hint}"


def split_amount(text: str) -> tuple[int | None, bool, str]:
    """“120 orcs” as (120, False, “orcs”); the flag says that it counts units, as in “3 units of orcs”."""
    text = " ".join(text.split())
    if after := re.fullmatch(r"(.+) [x×] ?(\d{1,9})", text, re.IGNORECASE):
        return int(after[2]), False, after[1]
    if found := _AMOUNT.fullmatch(_without_thousands(text)):
        number = int(found[1][:12]) if found[1] else _NUMBERS[found[2].casefold()]
        return number, bool(found[3]), found[4]
    return None, False, text


def recruit(kind: UnitType, heads: int) -> list[Recruit]:
    """Enough units to hold this many creatures; the last may be short."""
    each = max(1, kind.count)
    full, rest = divmod(heads, each)
    return [Recruit(kind, each)] * full + [Recruit(kind, rest)] * (rest > 0)


def parse_army(
    text: str, types: Mapping[str, UnitType], armies: Mapping[str, Sequence[Recruit]] | None = None
) -> Muster:
    """Read an order. Numbers count creatures; a part may also name one of `armies`, or be “my party”."""
    names, muster = Names(types), Muster([], [])
    groups = {slug(name): group for name, group in (armies or {}).items()}
    party = [Recruit(kind, 1) for kind in types.values() if "pc" in kind.tags]
    known = {*types, *groups}
    for part in _parts(text, known):
        number, in_units, name = (None, False, part) if slug(part) in known else split_amount(part)
        group = groups.get(slug(name))
        kind = None if group and slug(name) not in types else names.find(name)
        if not kind and not group and slug(name) in ("party", "my-party", "the-party", "pcs", "the-pcs"):
            group = groups.get("party") or groups.get("my-party") or party
            if not group:
                muster.problems.append("Add your party first: the library has no player characters yet.")
                continue
        if kind:
            heads = kind.count if number is None else number * kind.count if in_units else number
            wanted = math.ceil(heads / max(1, kind.count))
        elif group:
            wanted = len(group) * (1 if number is None else number)
        else:
            muster.problems.append(names.missing(name))
            continue
        if not wanted:
            muster.problems.append(f"“{part}” asks for none.")
        elif len(muster.recruits) + wanted > MAX_UNITS:
            muster.problems.append(f"“{part}” takes the order past {MAX_UNITS:,} units, which is the limit.")
        else:
            muster.recruits.extend(recruit(kind, heads) if kind else list(group or ()) * (number or 1))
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


def facing_from(battle: Battle, at: Cell, side: str) -> Facing:
    """Towards the enemy or, with none on the map, towards the middle."""
    foes = [column_row(u.cell) for u in battle.fighting() if u.side in battle.foes.get(side, ())]
    foes = foes or [((battle.terrain.columns - 1) // 2, (battle.terrain.rows - 1) // 2)]
    column, row = column_row(at)
    dx, dy = sum(x for x, _ in foes) / len(foes) - column, sum(y for _, y in foes) / len(foes) - row
    if abs(dx) >= abs(dy):
        return "east" if dx >= 0 else "west"
    return "south" if dy > 0 else "north"


def formation(battle: Battle, number: int, at: Cell, shape: Formation, facing: Facing) -> list[Cell]:
    """Free cells that anyone can stand in, rank by rank, with the front rank centred on `at`.

    Those whose place is taken or off the map get the nearest free cell. A full map gives fewer than asked.
    """
    terrain = battle.terrain
    if not terrain.holds(at):
        return []
    column, row = column_row(at)
    dx, dy = _AHEAD[facing]
    room = terrain.rows if dx else terrain.columns
    width = min(room, number, _LINE if shape == "line" else math.ceil(math.sqrt(number * 4 / 3)))
    if shape == "line" and number > width:
        width = math.ceil(number / math.ceil(number / width))
    taken: dict[Cell, None] = {}
    ward = _ward(battle, at)
    ward = ward if len(ward - battle.at.keys()) >= number else set()

    def take(x: int, y: int) -> bool:
        cell = cell_of(x, y)
        inside = 0 <= x < terrain.columns and 0 <= y < terrain.rows
        if not inside or cell in taken or cell in battle.at or terrain.plot(cell).needs:
            return False
        if ward and cell not in ward:
            return False
        taken[cell] = None
        return True

    for index in range(number):
        rank, file = divmod(index, width)
        abreast = min(width, number - rank * width)
        # A line at the map's edge slides along it, rather than losing its wing.
        start = max(0, min(room - abreast, (row if dx else column) - (abreast - 1) // 2))
        take(*((column - dx * rank, start + file) if dx else (start + file, row - dy * rank)))
    for x, y in _rings(max(terrain.columns, terrain.rows), (dx, dy)):
        if len(taken) >= number:
            break
        take(column + x, row + y)
    return list(taken)


def _ward(battle: Battle, at: Cell) -> set[Cell]:
    """The ground that walls shut in with a cell; none if that is too wide for it to matter."""
    found, edge = {at}, [at]
    while edge and battle.sections and len(found) < _WIDEST_WARD:
        for to, step in battle.terrain.steps(edge.pop()).items():
            if to not in found and not step.needs and not step.works:
                found.add(to)
                edge.append(to)
    return set() if edge else found


def enlist(battle: Battle, recruits: Sequence[Recruit], side: str, cells: Sequence[Cell]) -> list[Unit]:
    """Units for as many recruits as there are cells, numbered on from those that the battle has."""

    names = {unit.name for unit in battle.units.values()}
    bases, ids = set(map(unnumbered, names)), {*battle.units, *battle.sections}
    wanted = Counter(one.type.name for one in recruits)
    numbers: dict[str, Iterator[int]] = {}
    units = []
    for (kind, heads), cell in zip(recruits, cells, strict=False):
        name = base = kind.name
        if wanted[base] > 1 or name in names or base in bases or slug(name) in ids:
            run = numbers.setdefault(base, count(2 if base in names else 1))
            name = next(n for i in run if (n := f"{base} {i}") not in names and slug(n) not in ids)
        names.add(name)
        ids.add(slug(name))
        unit = kind.unit(id=slug(name), name=name, side=side, cell=cell, count=heads)
        units.append(lifted(unit) if battle.dials.lift_to_benchmarks else unit)
    return units


def _rings(limit: int, ahead: tuple[int, int]) -> Iterator[tuple[int, int]]:
    """Offsets outwards from a cell; in each ring, those behind it first."""
    for radius in range(limit):
        edge = range(-radius, radius + 1)
        ring = {(x, y) for a in edge for b in (-radius, radius) for x, y in ((a, b), (b, a))}
        yield from sorted(ring, key=lambda p: (p[0] * ahead[0] + p[1] * ahead[1] > 0, math.hypot(*p), p))


def _without_thousands(text: str) -> str:
    return re.sub(r"(?<=\d)[,. ](?=\d{3}\b)", "", text)


def _parts(text: str, known: set[str]) -> Iterator[str]:
    for clause in re.split(r"[;\n]", _without_thousands(text)):
        for listed in [clause] if slug(split_amount(clause)[2]) in known else clause.split(","):
            whole = slug(split_amount(listed)[2]) in known
            for part in [listed] if whole else re.split(r"(?i)\band\b|[+&]", listed):
                if part := part.strip(" .\t\r"):
                    yield part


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
    return re.sub(r"(?<=...)(?:uses|us|is|i)$|(?<=..)(?:s?ses|s?se|ss|es|s|e)$", "", word)
