"""Stat blocks in running text: a PDF's or a web page's, Homebrewery's, GM Binder's and `ad-statblock`'s."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from warboard.importers.creature import Creature, Found, Skipped
from warboard.importers.values import KINDS, ROLES, SIZES, plain, unmarked

_LABELS = {
    "ac": r"armou?r ?class|ac",
    "hp": r"hit ?points|hp",
    "hd": r"hit ?dice|hd",
    "speed": r"speed|movement",
    "cr": r"challenge(?: ?rating| ?level)?|cr",
    "level": r"level",
    "size": r"size(?= ?:)",
    "type": r"(?:creature ?)?type(?= ?:)",
    "conditions": r"condition ?imm(?:unit(?:ies|y)|\.)",
    "resistant": r"(?:damage ?)?resistances?|damage res\.|resistant to|resist(?:s|ant)?(?= ?:)",
    "immune": r"(?:damage ?)?immunit(?:ies|y)|damage imm\.|immune(?: to|(?= ?:))",
    "vulnerable": r"(?:damage ?)?vulnerabilit(?:ies|y)|damage vuln\.|vulnerable(?: to|(?= ?:))"
    r"|weakness(?:es)?\b",
    "other": r"saving ?throws|saves|skills|senses|languages?|gear|initiative"
    r"|proficiency(?: bonus)?|habitat|treasure|alignment(?= ?:)",
}
# Text from a PDF often loses the space after a label.
_FIELD = re.compile(
    "(?i)(?:"
    + "|".join(f"(?P<{key}>{label})" for key, label in _LABELS.items())
    + r")(?: \((?:ac|hp|cr)\))?(?!\.)(?P<gap>[ :=]*(?:- (?=\d))?)"
)
_NUMERIC = ("ac", "hp", "hd", "cr", "level")
_VITAL = ("ac", "hp", "speed", "cr")
_SIZE = "|".join(SIZES)
_KIND = "|".join((*KINDS, "swarm"))
_SIZE_LINE = re.compile(
    rf"(?i)(?:legendary |elite |heroic )?"
    rf"((?:{_SIZE})(?:(?: or |/|, | to )(?:{_SIZE}))*)(?:[- ]sized)?,? ?(.{{0,150}})"
)
_ALIGNED = r"(?i:lawful|chaotic|neutral|unaligned|alignment|good|evil)"
_NAME_AND_SIZE = re.compile(
    rf"(.{{2,60}}?)[ ,:-]+((?=[A-Z])(?i:(?:{_SIZE}) (?:{_KIND})).{{0,60}}, [\w ]{{0,24}}{_ALIGNED})"
)
_TYPE_LABEL = re.compile(rf"(?i)(?:size ?(?:/|and|&) ?|creature )?type ?: ?(?=(?:{_SIZE}) )")
_CR = r"(?:cr|challenge)[ :]*(\d{1,2}(?:[/.]\d{1,3})?)"
_ONE_LINER = re.compile(rf"(?i)(.{{2,60}}?) \({_CR}\)[ :,-]+((?:ac|armou?r class)[ :]*\d.*)")
_WHOLE_BLOCK = re.compile(
    rf"\b(?i:(?:{_SIZE}) (?:{_KIND})).{{0,99}}?(?:Armou?r Class|AC)[ :]*\d.{{0,99}}?(?:Hit Points|HP)[ :]*\d"
)
_RUN_ON = re.compile(
    r" (?=(?:(?:Armou?r Class|AC|Hit Points|HP|Speed|Challenge(?: Rating)?|CR)[ :]*\d|Initiative[ :]*[-+]"
    r"|(?:(?<!Damage )(?<!Condition )|Damage |Condition )(?:Resistances|Immunities|Vulnerabilities)"
    r"|Saving Throws|Skills|Senses|Languages|STR\b))"
)
_SECTION = re.compile(
    r"(?i)[^\w(]{0,4}(?:(?:bonus|legendary|mythic|villain|special|combat|core|basic|creature|5e) ?)?"
    r"(?:actions?|reactions?|traits?|abilities|features|attacks|stats|statistics|stat ?block|attributes"
    r"|defen[cs]es|details|(?:innate )?spellcasting|spells|ability scores)"
    r"(?: (?:&|and|/) \w{1,12}| summary)?(?: ?\(.{0,60}\))?:?"
)
_AFTERWORD = re.compile(
    r"(?i)lair ?actions|regional ?effects|variant\b(?![^.:]{0,40}\. )|description:?$|.{0,40}'s lair$"
)
# What a web page prints between a name and its size.
_ASIDE = re.compile(
    r"(?i)(?:source|legacy|collapse|icon|colou?r|tags?)\b[: ]"
    r"|(?:legacy|learn more|edit page content|\d+|str|dex|con|int|wis|cha)$"
)
_PAGE = re.compile(r"(?:[A-Z][\w']{1,8} )?p\.? ?\d{1,3}")
_ABILITIES = re.compile(r"(?i)(?:str|dex|con|int|wis|cha|mod|save|stat|score|ability)(?:\b|\d)|[-+(]*\d")
_WORD = r"[A-Z][\w'/-]{0,30}"
_FEATURE = re.compile(
    rf"({_WORD}(?: (?:{_WORD}|of|the|and|or|in|to|with|from|a|on|for)){{0,6}}"
    r"(?: ?\([^)]{0,90}\))?)(?:\.|:|$)"
)
_NOT_A_NAME = re.compile(
    r"(?i)hit|miss|failure|success|trigger|response|cantrips?|at ?will|melee|ranged|level"
    r"|\w+ saving throw|first|second"
)
_MECHANICS = re.compile(r"(?i)attack|saving throw|\bdc ?\d|advantage|spell")
_ACTION = re.compile(r"[A-Z][^.:]{1,50}(?:\(Recharge|[.:] (?:Melee|Ranged) [\w ]{0,24}Attack)")
_BREAK = re.compile(r"(?i)<br ?/?>|</(?:p|h\d|li|div|tr)>")
_HYPHENATED = re.compile(r"(?<=[a-z])[-\xad]\n([a-z]\S{0,30}) ?")
_BLOCK_MARKS = re.compile(
    r"(?<!\{)\{[\w,-]{1,40}:[^{}]{0,200}\}|Legacy This doesn't reflect.{0,60}|"
    r"\{\{[\w,:#%.=-]{0,200}|\}\}|\\(?:page|column)\w*|\\$|\[![\w|-]{1,40}\][-+]?|::|\|"
)
_LEAD = re.compile(r"[ >]*(?:[-+•] )?[ >]*(#{0,6}) *")


_LORE = 60  # lines


class Line(NamedTuple):
    number: int
    text: str  # empty for a blank line, a rule or a picture
    heading: int = 0
    key: str = ""  # the field that it gives
    value: str = ""
    bold: str = ""  # the feature that its emphasis names
    closes: bool = False  # it ends a fence
    commented: bool = False


def read_stat_blocks(text: str) -> Iterator[Found]:
    lines = _lines(text)
    starts = list(_starts(lines))
    claimed: set[int] = set()
    for index, (top, named, sized, first) in enumerate(starts):
        limit = starts[index + 1][0] if index + 1 < len(starts) else len(lines)
        end = _end(lines, first, limit, lines[named].heading if named is not None else 0)
        creature = Creature(where=f"line {lines[top].number}")
        if named is not None:
            creature.name, creature.cr = _name(lines[named].text)
        if sized is not None and (size := _SIZE_LINE.match(lines[sized].text)):
            creature.size, creature.type = size[1], size[2]
            if cr := re.search(rf"(?i)\b{_CR}", size[2]):
                creature.cr = cr[1]
        claimed |= _fill(creature, lines, top, first, end)
        if lines[first].commented:
            yield Skipped(creature.name, "it is commented out", creature.where)
        else:
            yield creature
    yield from _strays(lines, claimed | {sized for _, _, sized, _ in starts if sized is not None})


def is_section(text: str) -> bool:
    """Whether a heading names a part of a block, rather than a creature."""
    return bool(_SECTION.fullmatch(text))


def _strays(lines: list[Line], claimed: set[int]) -> Iterator[Skipped]:
    """What is left of blocks too broken to be found."""
    for index, line in enumerate(lines):
        if index not in claimed and _is_size(line):
            below = (other.text for other in lines[index + 1 : index + 5])
            if any(re.match(r"Armou?r Class|AC\b|Hit Points", text) for text in below):
                name = next((o.text for o in reversed(lines[max(0, index - 3) : index]) if o.text), "")
                yield Skipped(
                    name[:60], "its Armor Class and Hit Points are not numbers", f"line {line.number}"
                )
        elif line.key == "cr" and index not in claimed and re.search(r"(?i)\bxp\b", line.value):
            reason = "this Challenge line has no Armor Class, Hit Points or Speed above it"
            yield Skipped(line.text[:60], reason, f"line {line.number}")


def _lines(text: str) -> list[Line]:
    lines: list[Line] = []
    commented = False
    raws = _HYPHENATED.sub("\\1\n", text).split("\n")
    _turn_tables(raws)
    for number, raw in ((n, part) for n, whole in enumerate(raws, 1) for part in _BREAK.split(whole)):
        opened, closed = raw.rfind("<!--"), raw.rfind("-->")
        hidden = commented or opened > closed
        commented = opened > closed or (commented and closed < 0)
        raw = plain(raw)
        lead = _LEAD.match(raw)
        assert lead is not None
        rest = raw[lead.end() :]
        if rest.startswith(("```", "~~~")):
            lines.append(Line(number, "", closes=not rest.strip("`~ ")))
            continue
        bold = re.match(r"[*_]{2,3}([^*_]{2,90})[*_]", rest)
        if re.search(r"[*_`\[<&{}|\\:]|Legacy", rest):
            rest = _BLOCK_MARKS.sub(" ", unmarked(re.sub(r"<!--.{0,1500}?-->", "", rest).replace("<!--", "")))
        clean = " ".join(rest.split())
        if not clean.strip("-_=:> "):
            lines.append(Line(number, ""))
            continue
        if bold and (label := _FIELD.fullmatch(bold[1].removesuffix("."))) and label.lastgroup != "other":
            clean = clean.replace(bold[1], label[0], 1)  # "**Speed.** 30 ft."
        if typed := _TYPE_LABEL.match(clean):
            clean = clean[typed.end() :]
        parts = _split_run_on(clean)
        for part in parts:
            name = bold[1].strip(" .:") if bold and len(parts) == 1 else ""
            lines.append(Line(number, part, len(lead[1]), *_field(part), name, False, hidden))
    return _join_values(lines)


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


def _field(text: str) -> tuple[str, str]:
    found = _FIELD.match(text)
    if not found or (text[0].islower() and not found["gap"].strip() and found.lastgroup == "other"):
        return "", ""
    key = next(key for key in _LABELS if found[key])
    value = text[found.end() :]
    if key in (*_NUMERIC, "speed") and value:
        words = {
            "hp": "half|equal|special",
            "speed": "walk|fly|swim|climb|burrow",
            "cr": r"-|none|unknown|(?:cr |~)\d",
        }
        if not re.match(rf"(?i)\d|{words.get(key, '$^')}", value):
            return "", ""
    elif text[0].islower() and ":" not in found["gap"] and not re.match(r"damage|condition", text):
        return "", ""  # a wrapped sentence
    elif re.match(r"(?:to|against) ", value):
        return "", ""
    return key, value


def _split_run_on(text: str) -> list[str]:
    """Fields that share a line, or a whole block that lost its line breaks, one to a line."""
    if _field(text)[0] or (_ABILITIES.match(text) and re.search(r" (?:Challenge|CR)[ :]*\d", text)):
        return _RUN_ON.split(text)
    if "(" in text and (short := _ONE_LINER.fullmatch(text)):
        return [short[1], f"CR {short[2]}", *_RUN_ON.split(short[3])]
    sizes = [found.start() for found in _WHOLE_BLOCK.finditer(text)] if "AC" in text or "Armo" in text else []
    if not sizes:
        both = (
            len(text) < 140 and ", " in text and not _SIZE_LINE.match(text) and _NAME_AND_SIZE.fullmatch(text)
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
    parts = re.split(
        rf"(?<=[.)]) (?={_WORD}(?: {_WORD}){{0,3}}(?: \([^)]{{0,40}}\))?\. )| (?=Actions )", rest
    )
    return [part for part in (name, *_RUN_ON.split(parts[0]), *parts[1:]) if part]


def _join_values(lines: list[Line]) -> list[Line]:
    """Gives a label its value from the next line, and a list its wrapped remainder."""
    for index, line in enumerate(lines):
        if line.text.casefold() in ("hit", "armor", "damage") and index + 1 < len(lines):
            text = f"{line.text} {lines[index + 1].text}"
            if (field := _field(text))[0]:
                line = lines[index] = line._replace(text=text, key=field[0], value=field[1])
                lines[index + 1] = Line(line.number, "")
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
            if value and (not runs_on or re.match(r"(?i)(?:str|mod)\b", more.text)):
                break
            if not value and line.key in _NUMERIC and not re.match(r"\d|-", more.text):
                break
            value = f"{value} {more.text}".strip()
            lines[later] = Line(more.number, "")
        lines[index] = line._replace(value=value, key=line.key if value else "other")
    return lines


def _starts(lines: list[Line]) -> Iterator[tuple[int, int | None, int | None, int]]:
    """Each block's top, and the lines of its name, its size and its first field."""
    filled = [index for index, line in enumerate(lines) if line.text]
    floor = 0  # in `filled`: what lies above belongs to the block before
    for place, index in enumerate(filled):
        if place < floor or lines[index].key not in _VITAL:
            continue
        run: dict[str, int] = {}
        for later in range(place, min(place + 8, len(filled))):
            line = lines[filled[later]]
            if line.key in run or _is_size(line) or (line.heading and not line.key):
                break
            if line.key in _VITAL:
                run[line.key] = later
        above = filled[max(floor, place - 8) : place][::-1]
        sized = next((i for i in above[:5] if _is_size(lines[i])), None)
        if sized is not None and any(lines[i].key in ("ac", "hp") for i in above if i > sized):
            sized = None
        dice = "hp" in run and re.search(r"\dd\d", lines[filled[run["hp"]]].value)
        # An object's "AC 10; hp 5" in the middle of an action is no creature.
        if sized is None and not (len(run) >= 3 or dice or (len(run) == 2 and run.keys() != {"ac", "hp"})):
            continue
        if sized is None and not run.keys() & {"ac", "hp"}:
            continue
        named = _find_name(lines, [i for i in above if not lines[i].key and (sized is None or i < sized)])
        if named is None:  # its heading may stand above its lore
            further = (i for i in reversed(filled[max(floor, place - _LORE) : place]) if lines[i].heading)
            named = _find_name(lines, list(further))
        floor = max(run.values(), default=place) + 1
        yield min(i for i in (named, sized, index) if i is not None), named, sized, index


def _is_size(line: Line) -> bool:
    found = _SIZE_LINE.fullmatch(line.text)
    if not found:
        return False
    if line.text.endswith(".") or 0 < line.heading < 4:
        return bool(re.fullmatch(rf"(?i)(?:{_KIND})[^.]{{0,40}}, [\w ]{{0,24}}{_ALIGNED}\.?", found[2]))
    kind = re.match(rf"(?i){_KIND}", found[2])
    return bool(kind or re.search(r"(?i)\b(?:lawful|chaotic|neutral|unaligned|alignment)\b", found[2]))


def _find_name(lines: list[Line], above: list[int]) -> int | None:
    paged = False
    for index in above[:4]:
        line = lines[index]
        book = paged and re.fullmatch(r"[A-Z][a-z]?[A-Z][\w']{0,6}", line.text) and index != above[-1]
        paged = bool(_PAGE.fullmatch(line.text))
        if line.key or book or paged or _ASIDE.match(line.text) or _SECTION.fullmatch(line.text):
            continue
        titled = line.heading or line.text.startswith("title:")
        if titled or (len(line.text) <= 60 and not re.search(r"[.,;]$|[\w)]{5}\. |\)\. ", line.text)):
            return index
    return None


def _name(text: str) -> tuple[str, str]:
    """A name, and the CR that may follow it."""
    text = re.sub(r"(?i)^(?:title|name):", "", text).strip(" :")
    text = re.sub(r"(?i)(?<=\w)[ :-]{1,3}stat ?block$", "", text)
    cr = re.search(rf"(?i)[ (,-]+{_CR}(?: (?:{ROLES}))?(?:[,;]? \(?[\d,]+ xp\)?)?\)?$", text[-60:])
    words = (text[: len(text) - len(cr[0])] if cr else text).replace("--", "-").split()
    # A PDF may run a group's heading into its first member's: "Blue Dragon Ancient Blue Dragon".
    if len(words) > 4 and words[:2] == words[-2:]:
        words = words[2:]
    name = re.sub(r"(?<=[a-z]{3}) (?=[a-z]$)", "", " ".join(words))  # "Gladiato r"
    return (" ".join(word.capitalize() for word in words) if name.isupper() else name), cr[1] if cr else ""


def _end(lines: list[Line], first: int, limit: int, level: int) -> int:
    """Where a block gives way to prose, which may speak of cones and spells that are not the creature's."""
    actions = False
    for index in range(first + 1, limit):
        line = lines[index]
        if line.closes or (line.text and _AFTERWORD.match(line.text)):
            return index
        if not line.text or line.key or _ABILITIES.match(line.text):
            continue
        if _SECTION.fullmatch(line.text):
            actions = actions or "action" in line.text.casefold()
            continue
        ahead = [other for other in lines[index + 1 : min(index + 40, limit)] if other.text]
        titled = line.heading or (
            not lines[index - 1].text and re.fullmatch(r"[A-Z][A-Za-z'() ,-]{2,40}", line.text)
        )
        if not titled or (ahead and line.heading <= level and not line.heading and ahead[0].key):
            continue
        if 0 < line.heading <= level:
            return index
        if not line.heading and any(_ACTION.match(other.text) for other in ahead[:4]):
            continue  # a page's footer
        named_feature = (ahead and _MECHANICS.search(ahead[0].text[:60])) or _ACTION.match(line.text)
        more = any(other.key == "cr" or _SECTION.fullmatch(other.text) for other in ahead)
        if not named_feature and (actions or not more):
            return index
    return limit


def _fill(creature: Creature, lines: list[Line], top: int, first: int, end: int) -> set[int]:
    """Returns the lines that were taken as fields."""
    taken: set[int] = set()
    features: list[tuple[str, list[str]]] = []
    # Fields end at the Challenge line. Below it, a wrapped line of an action may only look like one.
    last = next((index for index in range(first, end) if lines[index].key == "cr"), first)
    for index in range(top, end):
        line = lines[index]
        if line.key == "other" or not line.text:
            continue
        if line.key and (index <= last or not (features and features[-1][0])):
            if not getattr(creature, line.key) or (line.key == "cr" and index == last):
                setattr(creature, line.key, line.value)
                taken.add(index)
        elif index > first and not _SECTION.fullmatch(line.text.replace("pellcasting", "")):
            found = _FEATURE.match(line.text)
            name = line.bold or (found[1] if found else "")
            listed = name[:1].isdigit() or _NOT_A_NAME.match(name) or _ABILITIES.match(name)
            if name and not listed and (line.bold or line.heading or _starts_feature(lines, index, name)):
                features.append((name, [line.text.removeprefix(name)]))
            elif features:
                features[-1][1].append(line.text)
            elif not _ABILITIES.match(line.text):
                features.append(("", [line.text]))
    creature.features = [(name, " ".join(text)) for name, text in features]
    return taken


def _starts_feature(lines: list[Line], index: int, name: str) -> bool:
    """Rather than ending a wrapped sentence, as “Fire Bolt.” may."""
    before, text = lines[index - 1].text, lines[index].text
    if text == name:
        after = lines[index + 1].text if index + 1 < len(lines) else ""
        return bool(_MECHANICS.search(after)) and not re.match(r"\w+\.", after) and not before.endswith(",")
    return not before.endswith(",") and (
        not before[-1:].islower() or len(text) > len(name) + 12 or "(" in name
    )
