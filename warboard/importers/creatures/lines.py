"""Running text as clean lines, each knowing which field of a stat block it gives."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from warboard.importers.creatures.jottings import feature_name, split_block
from warboard.importers.creatures.values import ENERGIES, KINDS, PHYSICAL, SIZES, plain, unmarked

_SIZE = "|".join(SIZES)
KIND = "|".join((*KINDS, "swarm"))
_LABELS = {
    "ac": r"armou?r ?class|ac",
    "hp": r"hit ?points|hp",
    "hd": r"hit ?dice|hd",
    "speed": r"speed|movement|(?:move|mv)(?=[ :]+\d)",
    "cr": r"challenge(?: ?rating| ?level)?|cr",
    "level": r"level",
    "calling": r"class(?= ?:)",
    "size": rf"size(?= ?:| (?:{_SIZE})\b)",
    "type": rf"(?:creature ?)?type(?= ?:| (?:{KIND})\b)",
    "conditions": r"condition ?imm(?:unit(?:ies|y)|\.)",
    "resistant": r"(?:damage ?)?resistances?|damage res\.|resistant to|resists?(?! to)\b|resistant(?= ?:)",
    "immune": r"(?:damage ?)?immunit(?:ies|y)|damage imm\.|immune(?: to)?\b",
    "vulnerable": r"(?:damage ?)?vulnerabilit(?:ies|y)|damage vuln\.|vulnerable(?: to)?\b"
    r"|weakness(?:es)?\b|weak to\b",
    "other": r"saving ?throws|saves|skills|senses|languages?|gear|initiative"
    r"|proficiency(?: bonus)?|habitat|treasure"
    r"|alignment(?= ?:| (?:lawful|chaotic|neutral|unaligned|any|typically))",
}
# Text from a PDF often loses the space after a label.
_FIELD = re.compile(
    "(?i)(?:"
    + "|".join(f"(?P<{key}>{label})" for key, label in _LABELS.items())
    + r")(?: \((?:ac|hp|cr)\))?(?!\.)(?P<gap>[ :=]*(?:- (?=\d))?)"
)
_NUMERIC = ("ac", "hp", "hd", "cr", "level")
LISTS = ("resistant", "immune", "vulnerable", "conditions")
_DAMAGE_TYPES = re.compile(rf"(?:(?:{'|'.join((*PHYSICAL, *ENERGIES, 'fear'))})(?:, | and |$))+")
SIZE_LINE = re.compile(
    rf"(?i)(?:legendary |elite |heroic |(?:pair|trio|group|band|pack|coven) of (?:\w+ )??)?"
    rf"((?:{_SIZE})(?:(?: or |/|, | to )(?:{_SIZE}))*)(?:[- ]sized)?,? ?(.{{0,150}})"
)
ALIGNED = r"(?i:lawful|chaotic|neutral|unaligned|alignment|good|evil)"
_NAME_AND_SIZE = re.compile(
    rf"(.{{2,60}}?)[ ,:-]+((?=[A-Z])(?i:(?:{_SIZE}) (?:{KIND})).{{0,60}}, [\w ]{{0,24}}{ALIGNED})"
)
_TYPE_LABEL = re.compile(rf"(?i)(?:size ?(?:/|and|&) ?|creature )?type ?: ?(?=(?:{_SIZE}) )")
CR = r"(?:cr|challenge)[ :]*(\d{1,2}(?: \d/\d|[/.]\d{1,3}|,\d{1,3}(?<=5)\b)?)"
_CR_AND_SIZE = re.compile(rf"(?i)({CR})[ ,;-]{{1,3}}((?:{_SIZE}) (?:{KIND}).{{0,80}})")
_ONE_LINER = re.compile(rf"(?i)(.{{2,60}}?) \({CR}\)[ :,-]+((?:ac|armou?r class)[ :]*\d.*)")
_WHOLE_BLOCK = re.compile(
    rf"\b(?i:(?:{_SIZE}) (?:{KIND})).{{0,99}}?(?:Armou?r Class|AC)[ :]*\d.{{0,99}}?(?:Hit Points|HP)[ :]*\d"
)
_RUN_ON = re.compile(
    r" (?=(?:(?:Armou?r Class|AC|Hit Points|HP|Speed|Challenge(?: Rating)?|CR)[ :]*\d|Initiative[ :]*[-+]"
    r"|(?:(?<!Damage )(?<!Condition )|Damage |Condition )(?:Resistances|Immunities|Vulnerabilities)"
    r"|Saving Throws|Skills|Senses|Languages|STR\b|(?<!Creature )Type:|Alignment:|Size:))"
)
_SECTION = re.compile(
    r"(?i)[^\w(]{0,4}(?:(?:bonus|legendary|mythic|villain|special|combat|core|basic|creature|5e) ?)?"
    r"(?:actions?|reactions?|traits?|abilities|features|attacks|stats|statistics|stat ?block|attributes"
    r"|defen[cs]es|details|(?:innate )?spellcasting|spells|ability scores)"
    r"(?: (?:&|and|/) \w{1,12}| summary)?(?: ?\(.{0,60}\))?:?"
)
ABILITIES = re.compile(r"(?i)(?:str|dex|con|int|wis|cha|mod|save|stat|score|ability)(?:\b|\d)|[-+(]*\d")
WORD = r"[A-Z][\w'/-]{0,30}"
_TITLED = rf"(?: (?:{WORD}|to|of|the|against)){{1,5}}(?: \([^)]{{0,40}}\))?"
_NAME = re.compile(rf"{WORD}{_TITLED}")
# "Weakness Aura. Creatures within…" only starts like a field.
_TRAIT = re.compile(
    r"(?:Resist(?:ance|ant)?|Immun(?:e|ity)|Vulnerab(?:le|ility)|Weak(?:ness)?|Gear|Treasure|Initiative)"
    rf"{_TITLED}(?:\.$|[.:] (?!Resist|Immun|Vulnerab|Weak)\S+ \S+ \S)"
)
_RUN_OF_FIGURES = re.compile(r"\bAC\W{1,4}\d.{0,20}[,;] \W{0,2}HD\W{1,4}\d")
_BREAK = re.compile(r"(?i)<br ?/?>|</(?:p|h\d|li|div|tr)>")
_HYPHENATED = re.compile(r"[-\xad](?<=[a-z].)\\?\n[> ]{0,4}([a-z]\S{0,30}) ?")
_BLOCK_MARKS = re.compile(
    r"(?<!\{)\{(?:#|[\w,-]{1,40}:)[^{}]{0,200}\}|Legacy This doesn't reflect.{0,60}|"
    r"\{\{[\w,:#%.=-]{0,200}|\}\}|\\(?:page|column)\w*|\\$|\[![\w|-]{1,40}\][-+]?|::|\|"
)
_MARK = re.compile(r"[{}|\\]")
_BOLD = re.compile(r"[*_]{2,3}([^*_]{2,90})[*_]")
_ITALIC = re.compile(r"([*_])[^*_]+\1 *")
_LEAD = re.compile(r"[ >]*(?:[-+•] |\d\d?\. (?=\*))?[ >]*(#{0,6}) *")


class TextLine(NamedTuple):
    number: int
    text: str  # empty for a blank line, a rule or a picture
    heading: int = 0
    key: str = ""  # the field that it gives
    value: str = ""
    bold: str = ""  # the feature that its emphasis names
    closes: bool = False  # it ends a fence
    commented: bool = False
    listed: bool = False  # it has a bullet
    italic: bool = False


def is_section(text: str) -> bool:
    """Whether a heading names a part of a block, rather than a creature."""
    return bool(_SECTION.fullmatch(text))


def read_lines(text: str) -> list[TextLine]:
    lines: list[TextLine] = []
    commented = False
    raws = _HYPHENATED.sub("\\1\n", text).split("\n")
    _turn_tables(raws)
    _join_wrapped(raws)
    broken = (_BREAK.split(whole) if "<" in whole else (whole,) for whole in raws)
    for number, raw in ((n, part) for n, pieces in enumerate(broken, 1) for part in pieces):
        opened, closed = raw.rfind("<!--"), raw.rfind("-->")
        hidden = commented or opened > closed
        commented = opened > closed or (commented and closed < 0)
        raw = plain(raw)
        lead = _LEAD.match(raw)
        assert lead is not None
        rest = raw[lead.end() :]
        if rest.startswith(("```", "~~~")):
            lines.append(TextLine(number, "", closes=not rest.strip("`~ ")))
            continue
        bold = _BOLD.match(rest)
        if "<!--" in rest:
            rest = re.sub(r"<!--.{0,1500}?-->", "", rest).replace("<!--", "")
        rest = unmarked(rest)
        if _MARK.search(rest) or "[!" in rest or "::" in rest or "Legacy" in rest:
            rest = _BLOCK_MARKS.sub(" ", rest)
        clean = " ".join(rest.split())
        if not clean.strip("-_=:> "):
            lines.append(TextLine(number, ""))
            continue
        if bold and (label := _FIELD.fullmatch(bold[1].removesuffix("."))) and label.lastgroup != "other":
            clean = clean.replace(bold[1], label[0], 1)  # "**Speed.** 30 ft."
        if typed := _TYPE_LABEL.match(clean):
            clean = clean[typed.end() :]
        parts = _split_run_on(clean)
        listed = raw.lstrip(" >").startswith(("- ", "* ", "• "))
        italic = bool(_ITALIC.fullmatch(raw, lead.end()))
        for part in parts:
            name = bold[1].strip(" .:") if bold and len(parts) == 1 else ""
            lines.append(
                TextLine(number, part, len(lead[1]), *_field(part), name, False, hidden, listed, italic)
            )
    for index, line in enumerate(lines):
        if (line.key == "other" or line.key in LISTS) and _is_name(lines, index):
            lines[index] = line._replace(key="", value="")
    return _join_values(lines)


def _is_name(lines: list[TextLine], index: int) -> bool:
    """Whether a line that starts with a label, as “Treasure Golem” does, stands where a name would."""
    line = lines[index]
    if not _NAME.fullmatch(line.text) or not line.value or _DAMAGE_TYPES.fullmatch(line.value.casefold()):
        return False
    below = [other for other in lines[index + 1 : index + 5] if other.text]
    if line.heading or not below:
        return bool(line.heading)
    before = lines[index - 1] if index else TextLine(0, "")
    if below[0].key in _NUMERIC:
        opens = not before.text or (before.text.endswith(".") and not before.key)
        return below[0] is lines[index + 1] and (opens or before.number < line.number == below[0].number)
    return bool(SIZE_LINE.match(below[0].text)) and any(other.key in ("ac", "hp") for other in below)


def _turn_tables(raws: list[str]) -> None:
    """A table with Armor Class and Hit Points as its columns and one row becomes one line of fields."""
    for index, raw in enumerate(raws[:-2]):
        if "|" in raw and re.fullmatch(r"[ >|:-]*-[ |:]*", raws[index + 1][:300]):
            labels, cells = (unmarked(row).strip(" >|").split("|") for row in (raw, raws[index + 2]))
            fields = [found and found.lastgroup for found in (_FIELD.fullmatch(a.strip()) for a in labels)]
            single = "|" not in "".join(raws[index + 3 : index + 4])
            if single and len(fields) > 1 and fields[0] and fields[1]:
                raws[index] = " ".join(
                    f"{a.strip()} {b.strip()}" for a, b in zip(labels, cells, strict=False)
                )
                raws[index + 2] = ""


def _join_wrapped(raws: list[str]) -> None:
    """A block that is one run of figures may be wrapped, each line but its last ending in a comma."""
    for index, raw in enumerate(raws):
        if "AC" in raw and _RUN_OF_FIGURES.search(plain(raw[:200])):
            for later in range(index + 1, min(index + 11, len(raws))):
                more = plain(raws[later]).strip(" >")
                if not raws[index].rstrip().endswith((",", ";")) or "AC " in more or more.startswith("#"):
                    break
                raws[index], raws[later] = f"{raws[index].rstrip()} {more}", ""


@lru_cache(maxsize=16)  # each line is asked about twice running
def _field(text: str) -> tuple[str, str]:
    found = _FIELD.match(text)
    if not found or (text[0].islower() and not found["gap"].strip() and found.lastgroup == "other"):
        return "", ""
    if _TRAIT.match(text):
        return "", ""
    key = next(key for key in _LABELS if found[key])
    value = text[found.end() :]
    if key in (*_NUMERIC, "speed") and value:
        words = {
            "ac": r"-\d",
            "hp": "half|equal|special",
            "speed": "walk|fly|swim|climb|burrow",
            "cr": r"-|none|unknown|(?:cr |~)\d",
        }
        if not re.match(rf"(?i)\d|{words.get(key, '$^')}", value):
            return "", ""
    elif text[0].islower() and ":" not in found["gap"] and not re.match(r"damage|condition", text):
        if key not in LISTS or not _DAMAGE_TYPES.fullmatch(value):
            return "", ""  # a wrapped sentence
    elif re.match(r"(?:to|against) ", value):
        return "", ""
    return key, value


def _split_run_on(text: str) -> list[str]:
    """Fields that share a line, or a whole block that lost its line breaks, one to a line."""
    if first := _CR_AND_SIZE.fullmatch(text):
        return [first[3], first[1]]
    if (
        ("," in text or ";" in text or " AC" in text)
        and (jotted := split_block(text))
        and not _WHOLE_BLOCK.search(text)
    ):
        return [part for one in jotted for part in (_RUN_ON.split(one) if _field(one)[0] else [one])]
    if _field(text)[0] or (ABILITIES.match(text) and re.search(r" (?:Challenge|CR)[ :]*\d", text)):
        return _RUN_ON.split(text)
    if "(" in text and (short := _ONE_LINER.fullmatch(text)):
        return [short[1], f"CR {short[2]}", *_RUN_ON.split(short[3])]
    sizes = [found.start() for found in _WHOLE_BLOCK.finditer(text)] if "AC" in text or "Armo" in text else []
    if not sizes:
        both = (
            len(text) < 140 and ", " in text and not SIZE_LINE.match(text) and _NAME_AND_SIZE.fullmatch(text)
        )
        return [both[1], both[2]] if both else [text]
    # A later block's name starts where the last sentence of the one before it ends.
    tops = [0]
    for before, size in pairwise(sizes):
        stop = max(text.rfind(mark, before, size) for mark in (". ", ") "))
        tops.append(stop + 2 if stop > 0 else size)
    spans = zip(tops, sizes, [*tops[1:], len(text)], strict=True)
    return [
        part for top, size, end in spans for part in _unfold(text[top:size].strip(), text[size:end].strip())
    ]


def _unfold(name: str, rest: str) -> list[str]:
    parts = re.split(rf"(?<=[.)]) (?={WORD}(?: {WORD}){{0,3}}(?: \([^)]{{0,40}}\))?\. )| (?=Actions )", rest)
    return [part for part in (name, *_RUN_ON.split(parts[0]), *parts[1:]) if part]


def _join_values(lines: list[TextLine]) -> list[TextLine]:
    """Gives a label its value from the next line, and a list its wrapped remainder."""
    for index, line in enumerate(lines):
        if line.text.casefold() in ("hit", "armor", "damage") and index + 1 < len(lines):
            text = f"{line.text} {lines[index + 1].text}"
            if (field := _field(text))[0]:
                line = lines[index] = line._replace(text=text, key=field[0], value=field[1])
                lines[index + 1] = TextLine(line.number, "")
        if not line.key or (line.value and line.key in (*_NUMERIC, "other")):
            continue
        value = line.value
        for later in range(index + 1, min(index + 7, len(lines))):
            more = lines[later]
            if not more.text:
                continue
            if more.key or more.heading or more.bold or _SECTION.fullmatch(more.text):
                break
            runs_on = more.text[0].islower() or more.text[0] == "(" or value.endswith((",", ";", "("))
            runs_on = runs_on or (more.listed and not line.value and line.key in LISTS)
            if value and (not runs_on or re.match(r"(?i)(?:str|mod)\b", more.text)):
                break
            jotted = value and not value.endswith(",") and value.count("(") == value.count(")")
            if jotted and feature_name(more.text, "") and not re.match("fly|swim|climb|burrow", more.text):
                break
            if not value and line.key in _NUMERIC and not re.match(r"\d|-", more.text):
                break
            value = f"{value} {more.text}".strip()
            lines[later] = TextLine(more.number, "")
        lines[index] = line._replace(value=value, key=line.key if value else "other")
    return lines
