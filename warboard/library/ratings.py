"""War-Mode ratings from a CR, a level or Hit Dice, each with how it was reached."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from warboard.model import Profile, Spell, UnitType, slug
from warboard.model.units import MAX_CR as MAX_CR
from warboard.model.units import Quality, Size

P = TypeVar("P", bound=Profile)

RATINGS = {"mo": "MO", "ro": "RO", "pd": "PD", "mgo": "MgO", "mgd": "MgD", "steps": "Steps"}
MAX_LEVEL = 20
BOW_RANGE = 200
THROWN_RANGE = 25

# What the formulas and the text's Step 3 need to know about a creature.
TRAITS = {
    "ranged": "A real ranged attack",
    "harassing": "A harassing ranged attack",
    "archer": "An archer: better at range",
    "caster": "Spells or a breath",
    "area": "An area attack",
    "accurate": "To-hit +11 or more",
    "armoured": "AC 18 or 19",
    "heavily-armoured": "AC 20 or more",
    "magic-resistance": "Magic or Legendary Resistance",
    "poor-defence": "Poor defence",
    "very-poor-defence": "Very poor defence",
}


class Shift(NamedTuple):
    """How far a class moves one of the level table's ratings."""

    rating: str  # a key of RATINGS
    change: int
    whose: str  # “a wizard”


@dataclass(frozen=True, slots=True)
class Basis:
    """What a unit is derived from: the first given of CR, level and Hit Dice, and keys of TRAITS."""

    cr: float | None = None
    level: int | None = None
    hd: int | None = None
    traits: tuple[str, ...] = ()
    shifts: tuple[Shift, ...] = ()

    @property
    def table_level(self) -> int:
        return self.level if self.level is not None else max(1, (self.hd or 0) // 2)

    def __str__(self) -> str:
        if self.cr is not None:
            return f"CR {cr_text(self.cr)}"
        if self.level is None and self.hd is not None:
            return f"{self.hd} HD (level {self.table_level})"
        return f"level {self.table_level}"


class Rating(NamedTuple):
    value: int
    how: str


class Benchmark(NamedTuple):
    name: str
    cr: float | None  # the pikeman is level 3
    mo: int
    pd: int
    mgo: int
    mgd: int
    steps: int


BENCHMARKS = (
    Benchmark("Goblin", 0.25, 3, 3, 0, 3, 3),
    Benchmark("Orc", 1, 6, 4, 0, 3, 3),
    Benchmark("Veteran Pikeman", None, 8, 7, 0, 8, 3),
    Benchmark("Ogre", 2, 10, 8, 0, 4, 3),
    Benchmark("Hill Giant", 5, 16, 14, 0, 6, 6),
    Benchmark("Cloud Giant", 9, 18, 16, 8, 12, 7),
    Benchmark("Storm Giant", 13, 20, 18, 14, 14, 8),
    Benchmark("Adult Dragon", 15, 20, 18, 18, 16, 9),
    Benchmark("Titan", 22, 20, 20, 18, 18, 9),
)

# The level table: a band's first and last level, then each rating at those two levels.
_BAND_RATINGS = ("mo", "pd", "mgo", "mgd", "steps")
_BANDS = (
    ((1, 1), (6, 6), (6, 6), (0, 0), (6, 6), (3, 3)),
    ((2, 2), (7, 7), (6, 6), (2, 2), (7, 7), (3, 3)),
    ((3, 3), (8, 8), (7, 7), (3, 3), (8, 8), (3, 3)),
    ((4, 5), (9, 10), (8, 9), (4, 5), (8, 9), (3, 4)),
    ((6, 8), (11, 13), (9, 10), (6, 8), (10, 11), (4, 4)),
    ((9, 12), (14, 16), (12, 13), (10, 15), (12, 14), (4, 5)),
    ((13, 16), (17, 18), (14, 16), (15, 18), (14, 16), (5, 5)),
    ((17, 20), (19, 20), (17, 18), (18, 20), (17, 18), (5, 5)),
)
_FRACTIONS = str.maketrans({"⅛": " 1/8", "¼": " 1/4", "½": " 1/2", "¾": " 3/4", "⁄": "/"})
_PER_ROOT = {"mo": 4, "pd": 3.5, "mgo": 3.8, "mgd": 3.5}
_ADJUSTMENTS = (
    ("accurate", ("mo", "ro"), 1, "to-hit +11 or more"),
    ("armoured", ("pd",), 1, "AC 18–19"),
    ("heavily-armoured", ("pd",), 2, "AC 20 or more"),
    ("magic-resistance", ("mgd",), 2, "Magic or Legendary Resistance"),
    ("poor-defence", ("pd", "mgd"), -1, "poor defence"),
    ("very-poor-defence", ("pd", "mgd"), -2, "very poor defence"),
)


def half_up(number: float) -> int:
    # The nudge keeps a half that floating point left a hair short.
    return math.floor(number + 0.5 + 1e-9)


def parse_cr(value: str | float) -> float:
    """A CR from 2, 0.25, “1/4”, “¼” or “1 1/2”; ValueError says what is wrong with anything else."""
    text = str(value).translate(_FRACTIONS).strip()
    # No other fraction is taken: “11/2” may be 1½ without its space, and “3/5” a choice of two.
    if mixed := re.fullmatch(r"(?:(\d{1,9})[ -]+)?(1(?= ?/)|3(?= ?/ ?4$)) ?/ ?([1-9]\d?)", text):
        cr = int(mixed[1] or 0) + int(mixed[2]) / int(mixed[3])
    elif re.fullmatch(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e-\d+)?", text):
        cr = float(text)
    else:
        raise ValueError(f"“{value}” is not a CR; write it like 5, 0.5 or 1/4")
    if not 0 <= cr <= MAX_CR:
        raise ValueError(f"a CR runs from 0 to {MAX_CR}, not {value}")
    return int(cr) if cr.is_integer() else cr


def parse_hd(value: str) -> int:
    """Whole Hit Dice from 4, “4+1”, “4d8+4”, “3**” or “1/2”, which counts as one; or ValueError."""
    text = value.translate(_FRACTIONS).strip().casefold()
    found = re.fullmatch(
        r"(?:1/[248]|0?[.,]\d+|([1-9]\d{0,2})(?:\.0+| +1/2| ?d ?\d{1,2})?(?: ?[-+−–] ?\d{1,3})?)\**(?: ?hd)?",
        text,
    )
    if not found:
        raise ValueError(f"“{value}” is not Hit Dice; write them like 4, 4+1 or 1/2")
    return int(found[1] or 1)


def cr_text(cr: float) -> str:
    return str(Fraction(cr)) if cr in (0.125, 0.25, 0.5) else f"{cr:g}"


def rank_text(unit: Profile) -> str:
    """“CR 1/4” or “Level 3”; empty for a unit with neither."""
    return f"CR {cr_text(unit.cr)}" if unit.cr is not None else f"Level {unit.level}" if unit.level else ""


def derive(basis: Basis, *, lift: bool = False) -> dict[str, Rating]:
    """The six ratings, in the order of RATINGS. `lift` is the lift-to-benchmarks dial."""
    traits = basis.traits
    found = _by_level(basis) if basis.cr is None else _by_cr(basis.cr)
    found |= _weapons(found["mo"], traits)
    for key, change, whose in basis.shifts:
        value, how = found[key]
        if value or key == "mgo":
            found[key] = Rating(_clamp(value + change), f"{how}; {change:+} for {whose}")
    if "caster" not in traits and "area" not in traits:
        found["mgo"] = Rating(0, "no spells or breath")
    if "area" in traits and found["mgo"].value < 12:
        found["mgo"] = Rating(12, f"{found['mgo'].how}; at least 12 with an area attack")
    for trait, keys, change, why in _ADJUSTMENTS:
        for key in keys:
            value, how = found[key]
            if trait in traits and value:
                note = "" if 2 <= value + change <= 20 else ", kept within 2–20"
                found[key] = Rating(_clamp(value + change), f"{how}; {change:+} for {why}{note}")
    if lift and basis.cr is not None:
        for key, least in lift_targets(basis.cr).items():
            if least > found[key].value:
                found[key] = Rating(least, f"{found[key].how}; lifted to the benchmarks’ {least}")
    return {key: found[key] for key in RATINGS}


def derived_type(name: str, basis: Basis, *, lift: bool = False, **values: Any) -> UnitType:
    """A unit type with derived ratings, Quality, range and head count; `values` replace any of them."""
    made: dict[str, Any] = {key: rating.value for key, rating in derive(basis, lift=lift).items()}
    level = basis.table_level if basis.cr is None else None
    made |= {"id": slug(name), "name": name, "cr": basis.cr, "level": level, "quality": quality_of(basis)}
    made["traits"] = tuple(trait for trait in TRAITS if trait in basis.traits)
    if made["ro"]:
        made["range"] = THROWN_RANGE if "harassing" in basis.traits else BOW_RANGE
    kind = UnitType(**(made | values))
    if "count" not in values:
        kind.count = head_count(kind.size, kind.cr, kind.level, hero=kind.is_hero)
    return kind


def stat_block_traits(ac: int | None, to_hit: int | None) -> tuple[str, ...]:
    """The Step 3 traits that a creature's Armor Class and best attack bonus earn."""
    armour = () if ac is None or ac < 18 else ("armoured",) if ac < 20 else ("heavily-armoured",)
    return ("accurate", *armour) if to_hit is not None and to_hit >= 11 else armour


def spell_traits(spells: Iterable[Spell]) -> tuple[str, ...]:
    """The traits that having these spells earns."""
    effects = {spell.effect for spell in spells}
    return ("caster", "area") if effects & {"blast", "hazard"} else ("caster",) if effects else ()


def quality_of(basis: Basis) -> Quality:
    if (cr := basis.cr) is not None:
        return "militia" if cr < 1 else "trained" if cr < 2 else "veteran" if cr < 5 else "monstrous"
    level = basis.table_level
    if level < 3:
        return "militia" if level < 2 else "trained"
    return "veteran" if level < 6 else "elite" if level < 17 else "legendary"


def move_of(feet: float) -> float:
    """Move from a 5e speed: to the nearest half, ties up, at least a half."""
    halves = max(1, half_up((feet - 10) / 10))
    return halves / 2 if halves % 2 else halves // 2


def head_count(size: Size, cr: float | None, level: int | None = None, *, hero: bool = False) -> int:
    """Ten creatures to a unit, or one monster or hero. The level table's heroes start at level 9."""
    mighty = cr >= 2 if cr is not None else (level or 0) >= 9
    return 1 if hero or mighty or size in ("large", "huge", "gargantuan") else 10


def nearest_benchmark(unit: Profile) -> Benchmark:
    """The printed benchmark nearest in CR or, for a unit without one, in MO, PD and Steps."""
    if (cr := unit.cr) is not None:
        roots = {b: math.sqrt(b.cr) for b in BENCHMARKS if b.cr is not None}
        return min(roots, key=lambda b: abs(roots[b] - math.sqrt(cr)))
    return min(BENCHMARKS, key=lambda b: math.dist((b.mo, b.pd, b.steps), (unit.mo, unit.pd, unit.steps)))


def lift_targets(cr: float) -> dict[str, int]:
    """The benchmarks' MO, PD and Steps at this CR; nothing below CR 5."""
    giants = [(b.cr, b) for b in BENCHMARKS if b.cr is not None and b.cr >= 5]
    cr = min(cr, giants[-1][0])
    for (low, weaker), (high, stronger) in pairwise(giants):
        if low <= cr <= high:
            share = (cr - low) / (high - low)
            return {
                key: half_up(getattr(weaker, key) * (1 - share) + getattr(stronger, key) * share)
                for key in ("mo", "pd", "steps")
            }
    return {}


def lifted(unit: P) -> P:
    """A library type under the lift-to-benchmarks dial: itself, or a copy that is no weaker."""
    if unit.cr is None or unit.benchmark:
        return unit
    raised = {key: least for key, least in lift_targets(unit.cr).items() if least > getattr(unit, key)}
    return unit.copy(**raised) if raised else unit


def _clamp(value: int) -> int:
    return max(2, min(20, value))


def _by_cr(cr: float) -> dict[str, Rating]:
    root, written = math.sqrt(cr), cr_text(cr)
    sign = f"√({written})" if "/" in written else f"√{written}"
    found = {}
    for key, factor in _PER_ROOT.items():
        exact = 4 + factor * root
        how = f"4 + {factor} × {sign} = {round(exact, 2):g}{', at most 20' if exact > 20 else ''}"
        found[key] = Rating(_clamp(half_up(exact)), how)
    if cr < 3:
        found["mgo"] = Rating(0, "0 below CR 3")
    steps = 2 + half_up(root)
    found["steps"] = Rating(
        max(3, steps), f"2 + {sign} = {round(2 + root, 2):g}{', at least 3' if steps < 3 else ''}"
    )
    return found


def _by_level(basis: Basis) -> dict[str, Rating]:
    level = max(1, min(MAX_LEVEL, basis.table_level))
    (first, last), *columns = next(band for band in _BANDS if level <= band[0][1])
    share = (level - first) / (last - first) if last > first else 0
    found = {}
    for key, (low, high) in zip(_BAND_RATINGS, columns, strict=True):
        band = f", in a band rated {low} to {high}" if high > low else ""
        found[key] = Rating(half_up(low + (high - low) * share), f"the table at {basis}{band}")
    return found


def _weapons(melee: Rating, traits: tuple[str, ...]) -> dict[str, Rating]:
    if "archer" in traits:
        return {"ro": melee, "mo": Rating(melee.value - 2, "RO − 2, as an archer")}
    if "ranged" in traits:
        return {"ro": Rating(melee.value - 2, f"MO {melee.value} − 2, for a real ranged attack")}
    if "harassing" in traits:
        return {"ro": Rating(melee.value // 2, f"half of MO {melee.value}, for a harassing attack")}
    return {"ro": Rating(0, "no ranged attack")}
