"""Stat blocks in running text: a PDF's or a web page's, Homebrewery's, GM Binder's and `ad-statblock`'s."""

import re
from collections.abc import Iterator

from warboard.importers.creatures.classes import read_calling
from warboard.importers.creatures.creature import Creature, Found, Skipped
from warboard.importers.creatures.jottings import feature_name
from warboard.importers.creatures.lines import (
    ABILITIES,
    ALIGNED,
    CR,
    KIND,
    LISTS,
    SIZE_LINE,
    WORD,
    TextLine,
    is_section,
    read_lines,
)
from warboard.importers.creatures.values import ROLES

NOT_A_BLOCK = "it has an AC and a CR or HD, but no short name just before them, as in “Orc: AC 13, CR 1/2”"
_VITAL = ("ac", "hp", "hd", "speed", "cr")
_AFTERWORD = re.compile(
    r"(?i)lair ?actions|regional ?effects|variant\b(?![^.:]{0,40}\. )|description:?$|.{0,40}'s lair$"
)
# What a web page prints between a name and its size.
_ASIDE = re.compile(
    r"(?i)(?:source|legacy|collapse|icon|colou?r|tags?)\b[: ]"
    r"|(?:legacy|learn more|edit page content|description|overview|lore"
    r"|\w+ (?:value|details?|score)|\d+|str|dex|con|int|wis|cha)$"
)
# What the older games print between a name and its Armor Class.
_OLD_LABEL = re.compile(
    r"(?i)(?:frequency|(?:no\.?|number) (?:appearing|enc\w*\.?)|climate ?/ ?terrain|organi[sz]ation"
    r"|activity cycle|diet) ?:"
)
_PAGE = re.compile(r"(?:[A-Z][\w']{1,8} )?p\.? ?\d{1,3}")
_FEATURE = re.compile(
    rf"({WORD}(?: (?:{WORD}|of|the|and|or|in|to|with|from|a|on|for)){{0,6}}"
    r"(?: ?\([^)]{0,90}\))?)(?:\.|:|$)"
)
_NOT_A_NAME = re.compile(
    r"(?i)hit|miss|failure|success|trigger|response|cantrips?|at ?will|melee|ranged|level"
    r"|\w+ saving throw|first|second"
)
_MECHANICS = re.compile(r"(?i)attack|saving throw|\bdc ?\d|advantage|spell")
_ACTION = re.compile(r"[A-Z][^.:]{1,50}(?:\(Recharge|[.:] (?:Melee|Ranged) [\w ]{0,24}Attack)")
_FIGURES = (
    re.compile(r"a(?<!\wa)(?:c|rmou?r class)[ :]*-?\d"),
    re.compile(r"\b(?:cr|challenge(?: rating)?|hd)[ :]*\d"),
)
_LORE = 60  # lines


def read_stat_blocks(text: str) -> Iterator[Found]:
    lines = read_lines(text)
    starts = list(_starts(lines))
    claimed: set[int] = set()
    for index, (top, named, sized, first) in enumerate(starts):
        limit = starts[index + 1][0] if index + 1 < len(starts) else len(lines)
        end = _end(lines, first, limit, lines[named].heading if named is not None else 0)
        creature = Creature(where=f"line {lines[top].number}")
        if named is not None:
            creature.name, creature.cr = _name(lines[named].text)
        if sized is not None and (size := SIZE_LINE.match(lines[sized].text)):
            creature.size, creature.type = size[1], size[2]
            if cr := re.search(rf"(?i)\b{CR}", size[2]):
                creature.cr = cr[1]
        claimed |= _fill(creature, lines, top, first, end)
        _note_class(creature)
        if creature.hd and (many := re.fullmatch(r"(.+) (\(\d[\dd+-]{0,6}\))", creature.name)):
            creature.name = many[1]
            creature.assumed.append(f"{many[2]} is taken for how many appear, and left out of its name.")
        if creature.hd and (many := re.fullmatch(r"(\d{1,4}) (\D+s)", creature.name)):
            creature.name = many[2]
            creature.assumed.append(f"{many[1]} is taken for how many appear, and left out of its name.")
        if lines[first].commented:
            yield Skipped(creature.name, "it is commented out", creature.where)
        else:
            yield creature
    yield from _strays(lines, claimed | {sized for _, _, sized, _ in starts if sized is not None})


def _note_class(creature: Creature) -> None:
    """A block without a CR may say “Level 7 fighter”, or end its name with “(Paladin 9)”."""
    if creature.cr or creature.calling:
        return
    name, _, aside = creature.name.removesuffix(")").partition(" (")
    calling = read_calling(creature.level or aside)
    if calling.name and calling.level:
        creature.calling = creature.level or aside
        creature.name = creature.name if creature.level else name
        creature.assumed.append("It has a class and a level, so it is taken for a player character.")


def _strays(lines: list[TextLine], claimed: set[int]) -> Iterator[Skipped]:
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
        elif index not in claimed and _is_unread_block(line):
            yield Skipped(line.text[:60], NOT_A_BLOCK, f"line {line.number}")


def _is_unread_block(line: TextLine) -> bool:
    text = line.text.casefold()
    return ("cr" in text or "hd" in text or "challenge" in text) and all(p.search(text) for p in _FIGURES)


def _starts(lines: list[TextLine]) -> Iterator[tuple[int, int | None, int | None, int]]:
    """Each block's top, and the lines of its name, its size and its first field."""
    filled = [index for index, line in enumerate(lines) if line.text and not _OLD_LABEL.match(line.text)]
    floor = 0  # in `filled`: what lies above belongs to the block before
    held: set[str] = set()  # the fields that it began with
    for place, index in enumerate(filled):
        if place < floor or lines[index].key not in _VITAL:
            continue
        run: dict[str, int] = {}
        for later in range(place, min(place + 8, len(filled))):
            line = lines[filled[later]]
            if line.key in run or _is_size(line) or (line.heading and not line.key):
                break
            if not line.key and _heads_own_line(lines, filled[later]):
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
        if sized is None and (not run.keys() & {"ac", "hp"} or run.keys() == {"hd", "hp"}):
            continue
        if floor and sized == filled[floor] and not run.keys() & held and lines[sized - 1].key:
            continue  # the block before gives its size among its figures
        held = set(run)
        named = _find_name(lines, [i for i in above if not lines[i].key and (sized is None or i < sized)])
        if named is None:  # its heading may stand above its lore
            further = (i for i in reversed(filled[max(floor, place - _LORE) : place]) if lines[i].heading)
            named = _find_name(lines, list(further))
        floor = max(run.values(), default=place) + 1
        yield min(i for i in (named, sized, index) if i is not None), named, sized, index


def _heads_own_line(lines: list[TextLine], index: int) -> bool:
    """Whether this is the name of a block that is all on one line."""
    line, after = lines[index], lines[index + 1 : index + 3]
    together = len(after) == 2 and all(one.number == line.number and one.key in _VITAL for one in after)
    return together and not ABILITIES.match(line.text)


def _is_size(line: TextLine) -> bool:
    found = SIZE_LINE.fullmatch(line.text)
    if not found:
        return False
    if line.text.endswith(".") or 0 < line.heading < 4:
        return bool(re.fullmatch(rf"(?i)(?:{KIND})[^.]{{0,40}}, [\w ]{{0,24}}{ALIGNED}\.?", found[2]))
    kind = re.match(rf"(?i){KIND}", found[2])
    return bool(kind or re.search(r"(?i)\b(?:lawful|chaotic|neutral|unaligned|alignment)\b", found[2]))


def _find_name(lines: list[TextLine], above: list[int]) -> int | None:
    paged = False
    for index in above[:4]:
        line = lines[index]
        book = paged and re.fullmatch(r"[A-Z][a-z]?[A-Z][\w']{0,6}", line.text) and index != above[-1]
        paged = bool(_PAGE.fullmatch(line.text))
        motto = line.italic and not line.heading and any(lines[i].heading for i in above[:3])
        motto = motto or (not line.heading and _is_remark(line.text) and _is_titled(lines, above, index))
        if line.key or book or motto or paged or _ASIDE.match(line.text) or is_section(line.text):
            continue
        titled = line.heading or line.text.startswith("title:")
        if titled or (len(line.text) <= 60 and not re.search(r"[.,;]$|[\w)]{5}\. |\)\. ", line.text)):
            return index
    return None


def _is_remark(text: str) -> bool:
    """Words that may describe a creature sooner than name it."""
    words = text.split()
    lower = sum(word.islower() and len(word) > 3 for word in words)
    return (len(words) > 3 and lower > 1) or bool(re.search(rf", [\w ]{{0,24}}{ALIGNED}$", text))


def _is_titled(lines: list[TextLine], above: list[int], index: int) -> bool:
    """Whether a heading, or a short line in capitals, stands right above this one."""
    line = next((lines[other] for other in above if other < index), None)
    return bool(
        line
        and not is_section(line.text)
        and (line.heading or re.fullmatch(rf"{WORD}(?: {WORD}){{0,4}}", line.text))
    )


def _name(text: str) -> tuple[str, str]:
    """A name, and the CR that may follow it."""
    text = re.sub(r"(?i)^(?:title|name):", "", text).strip(" :#")
    text = re.sub(r"^(?:\d{1,3}\. |[^\w\"'(“‘\[=+@-]{1,3} )", "", text)  # a number or an emoji
    text = re.sub(r"(?i)(?<=\w)[ :-]{1,3}stat ?block$", "", text)
    cr = re.search(rf"(?i)[ (,-]+{CR}(?: (?:{ROLES}))?(?:[,;]? \(?[\d,]+ xp\)?)?\)?$", text[-60:])
    words = (text[: len(text) - len(cr[0])] if cr else text).replace("--", "-").split()
    # A PDF may run a group's heading into its first member's: "Blue Dragon Ancient Blue Dragon".
    if len(words) > 4 and words[:2] == words[-2:]:
        words = words[2:]
    name = re.sub(r"(?<=[a-z]{3}) (?=[a-z]$)", "", " ".join(words))  # "Gladiato r"
    return (" ".join(word.capitalize() for word in words) if name.isupper() else name), cr[1] if cr else ""


def _end(lines: list[TextLine], first: int, limit: int, level: int) -> int:
    """Where a block gives way to prose, which may speak of cones and spells that are not the creature's."""
    actions = False
    for index in range(first + 1, limit):
        line = lines[index]
        if line.closes or (line.text and _AFTERWORD.match(line.text)):
            return index
        if not line.text or line.key or ABILITIES.match(line.text):
            continue
        if is_section(line.text):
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
        more = any(other.key == "cr" or is_section(other.text) for other in ahead)
        if not named_feature and (actions or not more):
            return index
    return limit


def _fill(creature: Creature, lines: list[TextLine], top: int, first: int, end: int) -> set[int]:
    """Returns the lines that were taken as fields."""
    taken: set[int] = set()
    features: list[tuple[str, list[str]]] = []
    # Fields end at the Challenge line. Below it, a wrapped line of an action may only look like one.
    last = next((index for index in range(first, end) if lines[index].key == "cr"), first)
    for index in range(top, end):
        line = lines[index]
        if line.text[:6].casefold() == "senses":
            creature.senses = creature.senses or line.text
        if line.key == "other" or not line.text:
            continue
        if line.key and (index <= last or not (features and features[-1][0]) or _is_afterthought(line)):
            if not getattr(creature, line.key) or (line.key == "cr" and index == last):
                setattr(creature, line.key, line.value)
                taken.add(index)
            elif line.key in LISTS:
                setattr(creature, line.key, f"{getattr(creature, line.key)}; {line.value}")
        elif index > first and not creature.size and not features and _is_size(line):
            creature.size, _, creature.type = line.text.partition(" ")
            taken.add(index)
        elif _is_unread_block(line):
            continue  # its attacks are not this creature's
        elif index > first and not is_section(line.text.replace("pellcasting", "")):
            found = _FEATURE.match(line.text)
            name = line.bold or (found[1] if found else "")
            listed = name[:1].isdigit() or _NOT_A_NAME.match(name) or ABILITIES.match(name)
            if not name or listed or not (line.bold or line.heading or _starts_feature(lines, index, name)):
                name = feature_name(line.text, lines[index - 1].text or lines[index - 2].text)
            if name:
                features.append((name, [line.text.removeprefix(name)]))
            elif features:
                features[-1][1].append(line.text)
            elif not ABILITIES.match(line.text):
                features.append(("", [line.text]))
    creature.features = [(name, " ".join(text)) for name, text in features]
    return taken


def _is_afterthought(line: TextLine) -> bool:
    """A field typed below the actions, where a sentence would have its full stop."""
    return (
        line.key in (*LISTS, "speed", "size")
        and line.text[0].isupper()
        and not re.search(r"(?<!ft)\.", line.text)
    )


def _starts_feature(lines: list[TextLine], index: int, name: str) -> bool:
    """Rather than ending a wrapped sentence, as “Fire Bolt.” may."""
    before, text = lines[index - 1].text, lines[index].text
    if lines[index - 1].key and text.startswith(f"{name}:"):
        return True
    if text == name:
        after = lines[index + 1].text if index + 1 < len(lines) else ""
        return bool(_MECHANICS.search(after)) and not re.match(r"\w+\.", after) and not before.endswith(",")
    return not before.endswith(",") and (
        not before[-1:].islower() or len(text) > len(name) + 12 or "(" in name
    )
