"""The many ways in which people write a CR, Hit Dice, an Armor Class, a size and a speed."""

import datetime
import html
import re
import unicodedata
from typing import NamedTuple, get_args

from warboard.importers.creatures.creature import MAX_MOVE, Unreadable, shown
from warboard.library.ratings import cr_text, parse_cr, parse_hd
from warboard.model.units import DAMAGE_TYPES, Size

SIZES: tuple[Size, ...] = get_args(Size)
KINDS = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend"),
    *("giant", "humanoid", "monstrosity", "ooze", "plant", "undead"),
)
PHYSICAL = ("bludgeoning", "piercing", "slashing")
ENERGIES = DAMAGE_TYPES[1:]

_NOTHING = frozenset(("none", "n/a", "na", "null", "nan", "unknown", "false", "no", "n", "nil"))
_PUNCTUATION = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("\t\xa0\u2002\u2003\u2009\u202f\u2028\f\v", " ")
    | dict.fromkeys("\xad\u200b\ufeff\0", "")
    | dict.fromkeys(map(chr, range(0xD800, 0xE000)), "")  # lone surrogates, which JSON can hold
    | {"’": "'", "′": "'", "″": '"'}
)
_ROUNDED = {0.13: 0.125, 0.12: 0.125, 0.1: 0.125, 0.3: 0.25}
_MONTHS = {
    name: month
    for month, names in {1: "jan ene gen", 2: "feb fev fév", 4: "apr abr avr", 8: "aug ago aoû"}.items()
    for name in names.split()
}
# Some publishers print a part in the fight after the CR.
ROLES = "ambusher|artillery|brute|controller|leader|minion|skirmisher|soldier|solo|support"
_AFTER_CR = re.compile(rf"(?i)[(;\[]|, | - | or\b| xp| pb\b|(?: /)? \d[\d,]* ?xp| proficiency| (?:{ROLES})")
_SIZE_WORDS: dict[str, Size] = {word: size for size in SIZES for word in (size, size[0], size[:3])}
_SIZE_WORDS |= {"sm": "small", "lg": "large", "grg": "gargantuan", "garg": "gargantuan"}
_MODE = r"(walk|fly|flight|swim|climb|burrow)(?:m?ing)?"
_NO_MODE = re.compile(
    rf"(?:\b(?:no|not|non|cannot|never|unable to)|n't)[ -]{_MODE}(?:(?: or | nor |/){_MODE})*|flightless"
    rf"|{_MODE}(?: speed)?[ :=(]*(?:-+(?![ -]*\d)|(?:none|no|n/a|n|nil|false)\b(?! \w))\)?"
)
_AS_WALKING = re.compile(r"(?:equals?(?: to)?|(?:same )?as|=) (?:\w+ )?(?:walk(?:ing)?|land|base|speed)\b")
_DISTANCE = r"(\d{1,4}(?:\.\d)?) ?(m\b|met[a-z]*|y(?:ar)?ds?|sq[a-z]*|f(?:ee|oo)?t\b\.?|')?"
_ODD_MODE = re.compile(
    r"^\s*(?!(?:walk|fl[yi]|swim|climb|burrow|speed|land|ground|base|move|normal|about|only|hover))"
    r"[a-z]{4,20}[ :]+(\d+)"
)
IN_FEET = {"m": 10 / 3, "y": 3, "s": 5}  # metres, yards and squares, by their first letter
_INCH_MODES = (("//", "swim"), ("/", "fly"), ("@", "climb"))  # 6"/24"//12"
_MARKED = re.compile(r"[*_`\[<&\\]|dice:")
_MARKUP = (
    # Obsidian's Dice Roller, as the figure that it shows.
    (re.compile(r"`dice:[^`\n]{0,80}?\|text\(([^)\n]{0,20})\)[^`\n]{0,40}`"), r"\1"),
    (re.compile(r"`dice: ?(?:1?d20 ?(?=[-+]))?([^`|\n]{0,40})[^`\n]{0,60}`"), r"\1"),
    (re.compile(r"dice: ?1?d20 ?(?=[-+] ?\d{1,2} \()"), ""),
    (re.compile(r"\\(?=[-+().*_\[\]#])"), ""),
    (re.compile(r"!\[\[[^\]\n]{0,300}\]\]|!\[[^\]\n]{0,300}\]\([^)\n]{0,500}\)(?: ?\{[^}\n]{0,300}\})?"), ""),
    (re.compile(r"\[\[(?:[^\]|\n]{0,300}\|)?([^\]|\n]{0,300})\]\]"), r"\1"),
    (
        re.compile(
            r"\[([^\[\]\n]{0,300})\]\((?:[^()\n]{0,500}|[^()\n]{0,300}\([^()\n]{0,99}\)[^()\n]{0,99})\)"
        ),
        r"\1",
    ),
    (re.compile(r"</?[a-zA-Z][^<>\n]{0,500}>|&(?:nbsp|emsp|ensp);"), " "),
    (re.compile(r"[*`]+|(?<![^\W_])_+|_(?![^\W_])"), ""),
)


class Speeds(NamedTuple):
    """In feet; None for a mode that the creature lacks."""

    walk: float
    fly: float | None
    climb: float | None
    swim: float | None


def plain(text: str) -> str:
    """Typographers' dashes, spaces and ligatures as their plain forms."""
    if text.isascii() and text.isprintable():
        return text
    text = re.sub(r"[¼½¾⅛](?<=\d.)", r" \g<0>", text.translate(_PUNCTUATION))
    return unicodedata.normalize("NFKC", text).replace("⁄", "/")


def printable(name: str) -> str:
    """One line, without control characters."""
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f]", " ", unicodedata.normalize("NFC", name)).split())


def unmarked(text: str) -> str:
    """Text without Markdown's emphasis, links and pictures, or HTML's tags."""
    for pattern, replacement in _MARKUP if _MARKED.search(text) else ():
        text = pattern.sub(replacement, text)
    return re.sub(r"&#?\w{2,8};", lambda code: plain(html.unescape(code[0])), text) if "&" in text else text


def blank(text: str) -> bool:
    return text.strip().casefold() in _NOTHING or not any(map(str.isalnum, text))


def listed(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,;|\n](?![^(]{0,60}\))", text) if part.strip()]


def first_number(text: str) -> int | None:
    found = re.search(r"\d{1,6}", text)
    return int(found[0]) if found else None


def read_cr(text: str, assumed: list[str]) -> float | None:
    """None for no CR at all; Unreadable for something that is meant as one and is not."""
    bare = re.sub(r"(?i)^(?:cr|challenge(?: rating)?)[ :]*", "", plain(text).strip(" '=\""))
    bare = _AFTER_CR.split(bare[:200])[0].strip(" \"'~*†")
    if blank(bare):
        return None
    if (cr := _date_as_cr(bare)) is not None:
        assumed.append(
            f"The date {shown(bare)} is read as CR {cr_text(cr)}, which spreadsheets turn into dates."
        )
        return cr
    try:
        cr = parse_cr(bare.replace(",", ".").replace("\\", "/"))
    except ValueError as error:
        raise Unreadable(str(error)) from None
    if cr in _ROUNDED:
        assumed.append(f"CR {bare} is read as {cr_text(_ROUNDED[cr])}.")
    return _ROUNDED.get(cr, cr)


def read_hit_dice(text: str) -> int | None:
    """From “45 (6d10 + 12)”; the dice of a multiclass character add up."""
    return sum(int(dice) for dice in re.findall(r"(?i)(?<!\d)(\d{1,3}) ?d ?\d", text)) or None


def read_hd(text: str) -> int | None:
    """From a Hit Dice field, which may be as bare as “4+1” or “2 (9hp)”."""
    try:
        return parse_hd(re.split(r"[(;\[]|, ", text)[0].strip(" ."))
    except ValueError:
        return read_hit_dice(text)


def read_ac(text: str, old_school: bool, assumed: list[str]) -> int | None:
    """As 5e counts it. The older games count down from 9, and may add the other figure in brackets."""
    if both := re.match(r"-?\d ?[\[(](\d\d)[\])]", text):
        return int(both[1])
    if old_school and (falling := re.match(r"-?\d(?!\d)", text)):
        assumed.append(f"AC {falling[0]} is taken to count down, and is AC {19 - int(falling[0])} in 5e.")
        return 19 - int(falling[0])
    if (ac := first_number(text)) is None and not blank(text):
        assumed.append(f"{shown(text)} is not an Armor Class, so PD gains nothing for armour.")
    total = re.match(r"[^(=]{1,60}\+[^(=]{1,60}= ?(\d\d)", text)
    return int(total[1]) if total else ac


def read_size(text: str, assumed: list[str]) -> Size | None:
    words = re.findall(r"[a-z]+", re.split(r"swarm|\(", text.casefold())[0])
    sizes = [_SIZE_WORDS[word] for word in words if word in _SIZE_WORDS]
    if not sizes:
        return None
    if len(set(sizes)) > 1:
        assumed.append(f"Of the sizes it may be, it is {max(sizes, key=SIZES.index).title()}.")
    return max(sizes, key=SIZES.index)


def read_kind(text: str) -> str:
    found = re.search("|".join(KINDS).replace("monstrosity", "monstrosit"), text.casefold())
    return next(kind for kind in KINDS if kind.startswith(found[0])) if found else ""


def read_speeds(text: str, assumed: list[str], old_school: bool = False) -> Speeds | None:
    """Its own form's speeds: brackets that hold more than speeds belong to another."""
    text = _by_the_round(plain(text[:500]).casefold().replace("flies", "fly"), old_school, assumed)
    text, as_walking = _AS_WALKING.subn("", _NO_MODE.sub("", text))
    text = re.sub(rf"\(({_MODE})\)", r"\1", text)
    text = re.sub(r"\(([^)]{0,200})\)?", lambda aside: _own_speeds(aside[1], assumed), text)
    feet: dict[str, float | None] = {}
    for part in re.split(r"[,;/\n]| and ", text):
        after = re.fullmatch(rf"\s*{_DISTANCE} ?{_MODE}(?: speed)?\.?\s*", part)
        found = [(after[3], after[1], after[2])] if after else []
        found = found or re.findall(rf"(?:{_MODE}(?: speed)?[\s:=\"'-]*)?{_DISTANCE}", part)
        if odd := _ODD_MODE.search(part):
            assumed.append(f"The speed {shown(part)} is not understood, so it is left out.")
            found = [one for one in found if one[0] or one[1] != odd[1]]
        for mode, number, unit in found:
            scale = IN_FEET.get((unit or "")[:1], 1)
            feet.setdefault(
                mode.replace("flight", "fly") or "walk", min(MAX_MOVE * 20, round(float(number) * scale))
            )
        for mode in re.findall(_MODE, part):
            feet.setdefault(mode.replace("flight", "fly"), None)
    if not feet:
        return None
    measured = any(speed is not None for speed in feet.values())
    feet.setdefault("walk", 0 if measured else None)
    for mode, speed in feet.items():
        if speed is None and as_walking and feet["walk"]:
            feet[mode] = feet["walk"]
        elif speed is None and mode != "burrow":
            feet[mode] = 60 if mode == "fly" else 30
            assumed.append(f"No figure for its {mode} speed, so {feet[mode]} ft.")
    if feet.get("burrow", 0) != 0:
        assumed.append("Burrowing is left out: War-Mode has none.")
    return Speeds(feet["walk"] or 0, *(feet.get(mode) or None for mode in ("fly", "climb", "swim")))


def _own_speeds(aside: str, assumed: list[str]) -> str:
    """What a bracket adds to the speeds outside it."""
    if not re.search(_MODE, aside) and not re.match(r"(?:only )?(?:while|when)\b", aside):
        return " "
    bare = re.sub(r"\b(?:hover\w*|speed|can|when|while|if|also|at|of|a)\b|[()]", "", aside)
    if not re.search(r"\d", aside) and re.match(r"(?:only |in |on |with|while |when |using )", aside):
        assumed.append(f"The speed that it has {shown(aside)} is taken to hold always.")
        return " "
    if re.search("[a-z]", re.sub(rf"{_MODE}|{_DISTANCE}|\band\b", "", bare)):
        assumed.append(f"The speed {shown(aside)} is left out, as it does not always hold.")
        return " "
    return f", {' '.join(bare.split())}, "


def _by_the_round(text: str, old_school: bool, assumed: list[str]) -> str:
    """The older games give feet a turn, which is three times a round's, or tens of them as inches."""
    feet = re.sub(
        r"(\d{2,3})' ?\((\d{1,3})'\)", lambda m: f"{m[2]} ft" if int(m[1]) == 3 * int(m[2]) else m[0], text
    )
    if feet == text and old_school:
        if all(int(one) % 30 == 0 for one in re.findall(r"(\d{1,4})'", text)):  # else they are by the round
            feet = re.sub(r"\b(60|90|1[258]0|2[147]0|3[06]0)'", lambda m: f"{int(m[1]) // 3} ft", text)
        for sign, mode in _INCH_MODES:
            feet = re.sub(rf'{sign} ?(?=\d\d? ?["”])', f", {mode} ", feet)
        inches = r'\b(\d\d?) ?["”]|\b(3|6|9|12|15|18|21|24)(?= ?(?:[,;/(]|\.?$))'
        feet = re.sub(inches, lambda m: f"{round(int(m[1] or m[2]) * 10 / 3)} ft", feet)
    if feet != text:
        assumed.append(f"Its movement of {shown(text)} is taken as {shown(feet)} a round.")
    return feet


def _date_as_cr(text: str) -> float | None:
    """1/2, 1/4 or 1/8, from the date that it became, whichever of day and month came first."""
    text = re.sub(r"[ T]00:00(?::00)?$", "", text).casefold()
    if re.fullmatch(r"[34]\d{4}", text):
        text = str(datetime.date(1899, 12, 30) + datetime.timedelta(int(text)))
    if re.fullmatch(r"\d+[ -]+\d ?/ ?\d", text):
        return None  # a whole number and a fraction
    parts = re.split(r"[-/. ]+", text.strip("."))
    named = [_MONTHS.get(part[:3], 0) for part in parts if part.isalpha()]
    if not all(part.isalpha() or part.isdecimal() for part in parts) or len(parts) not in (3, 3 - len(named)):
        return None
    if len(parts) == 3:
        parts = parts[1:] if len(parts[0]) == 4 else parts[:2]
    pair = sorted(named + [int(part) for part in parts if part.isdecimal()])
    return 1 / pair[1] if pair in ([1, 2], [1, 4], [1, 8]) else None
