"""A creature's attacks, whether printed in full or jotted down."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from string import capwords
from typing import NamedTuple

from warboard.importers.creatures.jottings import is_prose, split_items
from warboard.importers.creatures.values import ENERGIES, IN_FEET, PHYSICAL

TYPED_DAMAGE = re.compile(rf"(?:\d|\)) ?({'|'.join((*PHYSICAL, *ENERGIES))})")
DICE = re.compile(r"\b\d{1,2}d\d{1,2}(?!\d|\)? (?:rounds?|turns?|minutes?|hours?|days?))")
_ATTACK = re.compile(
    r"(?P<way>melee|ranged)(?P<both> ?(?:or|/) ?(?:melee|ranged))? ?(?:weapon|spell)? ?"
    r"(?:attack(?: ?roll)? ?[:.,]? ?|: ?(?=[-+]))\+? ?(?P<bonus>-?\d{1,2})(?!\d? against)"
    r"|(?:(?:weapon|spell) attack: ?)?(?P<bare>[-+]\d{1,2})(?: to hit)?(?=[,;] (?:reach|range):? \d)"
)
_UNTYPED = re.compile(r"hit[:.,]? ?(?:\d{1,3} ?\()?\d{1,2}d\d")
_UNIT = r" ?(ft\.?|feet|'|m\b|met|yd|yard)?"
_RANGES = (
    re.compile(rf"ranged?:? ?\(?(\d{{1,4}})(?!\d*d\d){_UNIT}(?: ?/ ?(\d[\d,]{{0,4}}){_UNIT})?"),
    re.compile(rf"(?<![\d+/])(\d{{1,3}}){_UNIT} ?/ ?(\d{{2,4}})(?![\dd/]){_UNIT}"),
    re.compile(rf"(?<![\d+/])(\d{{2,4}}){_UNIT} range()()"),
    re.compile(r"\((\d{2,4}) ?(ft\.?|feet|')\)()()"),
)
# 5e's long ranges, in feet.
_SHOT = {"longbow": 600, "heavy crossbow": 400, "hand crossbow": 120, "sling": 120, "blowgun": 100}
_SHOT |= dict.fromkeys(("shortbow", "crossbow", "bow"), 320) | {"musket": 120, "pistol": 90, "boulder": 240}
_THROWN = ("javelin", "dart", "throwing axe", "throwing knife")
_WEAPON = re.compile(rf"\b({'|'.join(name.replace('bow', ' ?bow') for name in (*_SHOT, *_THROWN))})s?\b")
# The weapon must be what the name is about: a pistol whip and a bow ram shoot nothing.
_SHOOTING = "of|and|or|with|attack|shot|volley|bolt|arrow|stone|toss|throw|x"
_ARMED = re.compile(rf"{_WEAPON.pattern}(?! (?!(?:{_SHOOTING})s?\b)[a-z]+\b)")
_BONUS = re.compile(r"(?<![\w)])(?<!\d )\+ ?(\d{1,2})(?![\dd])")
_NEAR = re.compile(r"\((1\d|20) ?(?:ft\.?|feet|')\)")
_WEAPON_OF = {name.replace(" ", ""): name for name in (*_SHOT, *_THROWN)}
_ROLL = r"\d{1,2}d\d{1,3}(?: ?[-+] ?\d{1,3}(?![\dd]))?"
_TYPE = rf"\)? ?({'|'.join((*PHYSICAL, *ENERGIES))})"
_DEALT = re.compile(rf"({_ROLL})(?:{_TYPE})?|(?<![\d+])(\d{{1,3}}){_TYPE}")
_ADDED = re.compile(rf"(?:plus|\+) ?(?:\d{{1,3}} ?\()?({_ROLL}){_TYPE}")
_REPEATED = re.compile(r"^([1-9]) ?[x×]? (?=[a-z])|\(?\b[x×] ?([1-9])\b\)?")
_JOTTED = 200  # letters; anything longer is prose


class PrintedAttack(NamedTuple):
    melee: bool
    to_hit: int
    reach: int  # feet
    range: int  # its long range in feet; 0 for none
    thrown: bool
    damage: str  # empty for one that only entangles
    note: str = ""  # what was assumed of its range
    name: str = ""
    dice: str = ""  # “2d10+8 piercing + 2d6 fire”
    times: int = 1  # where its name says, as in “2 claws”


def read_attacks(features: list[tuple[str, str]], whole: str) -> list[PrintedAttack]:
    """`whole` is the features run together, each as “name. text”. Both are in lower case."""
    tops = [0, *accumulate(len(name) + len(text) + 3 for name, text in features)]
    found = list(_ATTACK.finditer(whole))
    ends = [*(other.start() for other in found[1:]), len(whole)]
    attacks = [
        _printed(one, whole, tops[bisect(tops, one.start()) - 1], end)
        for one, end in zip(found, ends, strict=False)
    ]
    for name, text in features:
        if (
            len(text) < _JOTTED
            and ("+" in text or _WEAPON.search(name))
            and not _ATTACK.search(f"{name}. {text}")
        ):
            attacks += _jotted(name, text)
    return attacks


def is_thrown(name: str, feet: int) -> bool:
    """Whether an attack of this name and long range only harasses."""
    return feet <= 60 or any(weapon in name.casefold() for weapon in _THROWN)


def _printed(found: re.Match[str], whole: str, top: int, end: int) -> PrintedAttack:
    """`top` is where its feature starts in `whole`, and `end` where the next attack does."""
    line = whole[found.end() : min(end, found.end() + 200)]
    title = whole[max(0, found.start() - 30) : found.start()].strip(" .:").rpartition(".")[2]
    melee = found["way"] == "melee" or bool(found["both"] or (found["bare"] and "reach" in line[:60]))
    ranged = found["way"] == "ranged" or bool(found["both"] or (found["bare"] and "range" in line[:60]))
    # Where a hit is described and deals nothing, it is a net or a web.
    harmless = re.search(r"\b(?:net|web)\b", title) or re.search(r"(?<!to )\bhit[:.,]|restrain|grappl", line)
    damage = _damage(line) or ("bludgeoning" if _UNTYPED.search(line) or not harmless else "")
    attack = _attack(title, line, int(found["bonus"] or found["bare"]), melee, ranged, damage)
    before = re.sub(r"\([^()]*\)", "", whole[max(top, found.start() - 150) : found.start()])
    return _with_figures(attack, re.split(r"\.|\bactions ", before.strip(" .:-"))[-1], line)


def _with_figures(attack: PrintedAttack, title: str, line: str) -> PrintedAttack:
    repeated = _REPEATED.search(title)
    name = capwords(_REPEATED.sub("", title).partition("(")[0].strip(" .:,-")[:40])
    dice = ""
    if attack.damage and (dealt := _DEALT.search(line)):
        rolls = [(dealt[1] or dealt[3], dealt[2] or dealt[4] or "")]
        rolls += _ADDED.findall(line, dealt.end())[:1]
        dice = " + ".join(f"{roll.replace(' ', '')} {type_}".strip() for roll, type_ in rolls)
    times = int(repeated[1] or repeated[2]) if repeated else 1
    return attack._replace(name=name or "Attack", dice=dice, times=times)


def _jotted(name: str, text: str) -> Iterator[PrintedAttack]:
    if re.search(r"cone|\bline\b|radius|multiattack|\b(?:net|web)\b", f"{name} {text}"):
        return
    for title, figures in split_items(f"{name}: {text.lstrip('.:,- ')}") if "+" in text else [(name, text)]:
        line = f"{title} {figures}"
        bonus, dice = _BONUS.search(line), DICE.search(figures)
        if is_prose(re.split(r"\+|\dd\d", line)[0]) and not (dice and "to hit" in figures):
            continue
        armed = _ARMED.search(title) and len(title.split()) < 5
        aimed = armed or re.search(r"\b(?:ranged|thrown)\b", line)
        near = None if aimed or "range" in line else _NEAR.search(figures)
        shoots = not near and _range(figures)[0] > 15
        if (armed and (bonus or dice or shoots or not figures.strip(". "))) or (
            bonus and (dice or shoots or re.search(r"to hit(?! with)", figures))
        ):
            ranged = bool(aimed or shoots)
            melee = not ranged or bool(re.search("reach|melee|thrown", figures))
            damage = _damage(figures) or "bludgeoning"
            attack = _attack(title, figures, int(bonus[1]) if bonus else 0, melee, ranged, damage)
            if near:
                note = f"The {near[1]} ft of its {title} is taken for reach, not range."
                attack = attack._replace(reach=int(near[1]), note=note)
            yield _with_figures(attack, title, figures)


def _attack(title: str, line: str, bonus: int, melee: bool, ranged: bool, damage: str) -> PrintedAttack:
    reach = re.search(r"reach:? ?(\d{1,3})|(\d\d)[- ]*(?:ft\.?|foot|') reach", line)
    attack = PrintedAttack(melee, bonus, int(reach[1] or reach[2]) if reach else 5, 0, False, damage)
    if not ranged:
        return attack
    weapon = _WEAPON_OF[found[1].replace(" ", "")] if (found := _WEAPON.search(title)) else ""
    feet, paired = _range(line)
    if feet:
        thrown = feet <= (60 if paired else 30) or (melee and paired) or weapon in _THROWN
        return attack._replace(range=feet, thrown=thrown)
    if weapon in _SHOT:
        note = f"Its {weapon} gives no range, so {_SHOT[weapon]} ft."
        return attack._replace(range=_SHOT[weapon], note=note)
    note = "" if weapon else "A ranged attack gives no range, so it is taken for a thrown one."
    return attack._replace(range=60, thrown=True, note=note)


def _range(line: str) -> tuple[int, bool]:
    """The long range in feet, and whether a short one came with it."""
    for pattern in _RANGES:
        if found := pattern.search(line):
            scale = IN_FEET.get((found[4] or found[2] or "")[:1], 1)
            return round(int((found[3] or found[1]).replace(",", "")) * scale), bool(found[3])
    return 0, False


def _damage(line: str) -> str:
    return found[1] if (found := TYPED_DAMAGE.search(line)) else ""
