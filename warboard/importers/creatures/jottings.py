"""Creatures as a GM jots them down: a run of items on a line, with few labels and no sentences."""

import re

from warboard.importers.creatures.values import ENERGIES, KINDS, PHYSICAL, SIZES

_FIGURE = (
    r"\(?(?:\+ ?\d|\d+ ?/ ?\d\d|\d+d\d|\d+[- ]*(?:ft|f[eo]{2}t|'|m\b)|dc ?\d|range:? \d|reach:? \d"
    r"|\d+ ?[x×] ?\d|(?:cone|line)[ ,(]+\d)"
)
# What carries on the item before it.
_GOES_ON = re.compile(
    r"(?i)[-+(\d]|(?:dc|ranged?|reach|melee|hit|dmg|damage|half|save|cone|line|recharge|one target"
    r"|str|dex|con|int|wis|cha|failure|success|miss|\w+ sav(?:e|ing))\b"
)
_LITTLE = r"(?:an?|the|in|of|each|must|it|its|takes?|within|to|by|is|and|or|on|at|for|plus|with|has|that)\b"
_WORD = rf"(?!{_LITTLE})[a-z][a-z'-]{{1,20}}"
_USES = r"(?: ?\((?:recharge|\d ?/ ?day)[^)]{0,40}\))"
_NAME = rf"{_WORD}(?: {_WORD}){{0,2}}"
_WITH_FIGURES = re.compile(rf"(?i)({_NAME}{_USES}?)(?=[.:,]? (?:- )?{_FIGURE})")
_KNOWN = re.compile(
    rf"(?i)((?:(?:{_WORD} ){{0,2}}breath(?: weapon)?|pack tactics|(?:magic|legendary) resistance"
    rf"|siege monster|frightful presence|(?:{_WORD} )?(?:long|short|cross)?bow|spells){_USES}?"
    rf"|{_NAME}{_USES})(?=[.:,]| - | \d+/|$)"
)
_OPENER = re.compile(r"(Casts|Breathes|Regenerates|Flies)(?= )|(Melee|Ranged)(?=: [A-Za-z])")
_VITAL = r"(?:AC|HD|HP|CR|Armou?r Class|Hit Dice|Hit Points)[ :]*-?\d"
_VITALS = re.compile(rf"(?i)\b{_VITAL}")
_TURNED = re.compile(r"(?i)\((1/[248])\)|(?<=[,;] )(\d{1,4}) hp(?=[,;]|$)")
_ALIVE = re.compile(r"(?:hd|cr|hit dice|lvl)[ :]*\d|[,;] (?:speed|mv)\b")
# A full stop in a name must end an abbreviation, as in "Lt. Varga".
_TITLE = r"(?:\d{1,3}\. )?(?!\d+\b[^:]*$)(?=\w)(?:\b\w{1,4}\.|[^.:;]){1,60}?"
_ONE_LINE = re.compile(rf"(?i)(?:({_TITLE})(?:[:.,] | - | \(| ))??({_VITAL}.*)")
_PROSE = re.compile(
    r"\b(?:its?|(?<!of )the|each|all(?:y|ies)|creatures?|that|they|s?he|if|when|gains?|adds?)\b"
)
_FIELD = re.compile(rf"(?i){_VITAL}|(?:speed|movement|level)[ :]*\d|resist|immun|vulnerab|weak(?:ness| to)")
_DEFENCE = re.compile(r"(?i)resis|immun|vulne|weak[n ]")
_HARMS = (*ENERGIES, *PHYSICAL, "physical", "fear")
# Any lone word goes on a list of defences, where a misspelt one is noted, unless it is a power.
_MORE_DEFENCE = re.compile(
    r"(?i)(?!fl[iy]|swim|climb|\w*bow|sling|javelin|dart|musket|pistol|charge|pounce|evasion|leader|regen"
    rf"|spell)(?:and )?(?:[\w/]+\.?|(?:{'|'.join(_HARMS)}) (?:and|but|from|damage)\b\D*)"
)
_BODY = re.compile(rf"(?i)(?:(?P<size>{'|'.join(SIZES)}) ?)?(?:{'|'.join(KINDS)})?\.?")
_HARM_FIRST = re.compile(rf"(?i)^({'|'.join(_HARMS)}) (immunity|resistance|vulnerability|weakness)\.?$")
_MOVE = re.compile(r"(?i)^(?:mv|move?|spd)[ :]*(?=\d)")
_MORE_SPEED = re.compile(r"(?i)(?:\d+ ?(?:ft\.?|')? )?(?:fly|swim|climb|burrow)")


def is_prose(text: str) -> bool:
    """Whether lower-case text reads as a sentence, whose figures may be about anything."""
    return bool(_PROSE.search(text))


def split_items(text: str) -> list[tuple[str, str]]:
    """“Longbow +4, 1d8+2, pack tactics” as two features, each a name and its figures."""
    items: list[str] = []
    for piece in re.split(r"(?:[,;|\n]| or (?=[a-zA-Z]+ \+|\d [x×] [a-z]))(?![^(]{0,60}\))", text):
        if (
            items
            and _GOES_ON.match(piece.strip())
            and not re.match(r" ?\d+ ?(?:[x×] [a-z]|[x×]? [a-z]{4})", piece)
        ) or (
            items
            and _DEFENCE.match(items[-1])
            and piece.strip(" .").casefold().removeprefix("and ") in _HARMS
        ):
            items[-1] += f",{piece}"
        elif piece.strip():
            items.append(piece.strip())
    cuts = (re.search(rf"(?i)[.:,]? (?:- )?(?={_FIGURE})(?![^(]*\)[.:])|: ", item) for item in items)
    return [
        (item[: cut.start()], item[cut.end() :]) if cut else (item, "")
        for item, cut in zip(items, cuts, strict=True)
    ]


def feature_name(line: str, before: str) -> str:
    """The name in a line such as “Ice breath: 30 ft cone” or “Shortbow +4”, unless it ends a sentence."""
    if opener := _OPENER.match(line):
        return opener[0]
    found = _WITH_FIGURES.match(line) or _KNOWN.match(line)
    if not found or before.endswith(",") or _GOES_ON.match(line):
        return ""
    # A wrapped line starts in lower case, below one that stops in the middle of a sentence.
    wrapped = line[0].islower() and len(before) > 30 and not re.search(r"\d(?: \w+)?\W*$|\.$|save$", before)
    return "" if wrapped else found[1]


def split_block(text: str) -> list[str]:
    """“Orc: AC 6; HD 1; MV 120'” as its name and fields, one to a line. Empty for any other line."""
    if "(1/" in text or " hp" in text.casefold():
        text = _TURNED.sub(lambda found: f"(CR {found[1]})" if found[1] else f"HP {found[2]}", text)
    # Doors and ropes have an AC and hit points too.
    if (
        not _ALIVE.search(text.casefold())
        or len({one[:2].casefold() for one in _VITALS.findall(text[:300])}) < 2
    ):
        return []
    if not (found := _ONE_LINE.fullmatch(text)) or _is_sentence(found[1] or ""):
        return []
    # "Imp (CR 1): AC 15" and "Imp (AC 15, CR 1)" each leave a bracket open.
    rest = re.sub(r"^([^()]*(?:\([^()]*\)[^()]*)*)\)[ :,.-]*", r"\1, ", found[2][:1000])
    fields: list[str] = []
    others: list[str] = []
    last = fields
    for piece in re.split(r"[,;] (?![^(]{0,60}\))", rest):
        piece = _HARM_FIRST.sub(r"\2: \1", _MOVE.sub("Speed ", piece.strip()))
        piece = re.sub(r"(?i)^lvl\b", "Level", re.sub(r"(?i)^(?:att|atk)\b:? ", "", piece))
        label = fields[-1][:5].casefold() if fields and last is fields else ""
        if _FIELD.match(piece):
            last = fields
            fields.append(piece[0].upper() + piece[1:])
        elif piece.strip(".") and (body := _BODY.fullmatch(piece)):
            last = fields
            fields.append(f"{'Size' if body['size'] else 'Type'}: {piece}")
        elif (label == "speed" and _MORE_SPEED.match(piece)) or (
            _DEFENCE.match(label) and _MORE_DEFENCE.fullmatch(piece)
        ):
            fields[-1] += f", {piece}"
        elif piece:
            last = others
            others.append(piece)
    if len(fields) < 2 and not found[1]:
        return []
    return [*filter(None, [found[1]]), *fields, *([f"Traits: {', '.join(others)}"] if others else [])]


def _is_sentence(name: str) -> bool:
    words = name.split()
    return (len(words) > 6 or ". " in name) and sum(word.islower() and len(word) > 3 for word in words) > 1
