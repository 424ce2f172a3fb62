"""A table's rows as creatures: lists of monsters, army lists and warboard's own rosters."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from warboard.files import BadFile
from warboard.files.library_file import read_library
from warboard.files.nodes import compose
from warboard.files.profiles import tag_named
from warboard.files.reader import Reader
from warboard.files.values import Invalid, schema
from warboard.importers.creatures.classes import read_calling
from warboard.importers.creatures.creature import MAX_MOVE, Creature, Found, Skipped, Unreadable, shown
from warboard.importers.creatures.features import range_of, read_powers, split_features
from warboard.importers.creatures.tables import LABELS, HeadedTable, match_columns
from warboard.importers.creatures.values import KINDS, blank, listed, plain, unmarked
from warboard.library.armies import MAX_UNITS
from warboard.library.numerals import NUMERAL, ROUGHLY, value_of
from warboard.library.ratings import BOW_RANGE, RATINGS, TRAITS
from warboard.model import Spell, UnitType, slug
from warboard.model.units import DAMAGE_TYPES, QUALITY_BONUS, TAGS, Quality

_TEXT = (
    *("name", "size", "type", "ac", "hp", "hd", "level", "calling", "cr", "to_hit", "speed"),
    *("resistant", "immune", "vulnerable", "conditions", "side", "senses"),
)
_WHOLE = dict.fromkeys(RATINGS, (0, 20)) | {"steps": (1, 99), "count": (1, 100_000), "uses": (0, 1000)}
_COUNT = re.compile(rf"(?i)(?:[x×] ?)?{ROUGHLY}({NUMERAL}) ?[x×+]?(?: (\D{{1,60}})|(\(.{{1,60}}\)))?")
_COUNT_IN_NAME = re.compile(r"(\d{1,5})(?: ?[x×])? (\D{1,60}(?:s|men))|(\D{1,60}) \(?[x×] ?(\d{1,5})\)?")
_HEADS = r"(?i)men|soldiers|troops|creatures|heads?|strong|each|total"
_QUALITY_OF = {"regular": "trained", "green": "militia", "levy": "militia", "vet": "veteran"}
_VERBATIM = {"name", "side", "notes", "spells", "spell_data", "attack_data"}
_RATED_BY = ("cr", "level", "hd")
_OWN_KINDS = ("troop", "hero", "engine")
_YES = ("yes", "y", "x", "true", "1", "✓", "✔")
_TOTAL = re.compile(r"(?i)(?:grand |sub-? ?)?totals?:?")
SIDE_HEADING = re.compile(
    r"(?i).{1,60}:|(?:.{1,40} )?(?:army|forces|side|attackers|defenders|allies|enemies)|army of .{1,40}"
)
_IN_FEET = re.compile(r"(?:\d+ ?/ ?(\d{1,5})(?: ?ft\.?)?|(\d{1,5}) ?(?:ft\.?|feet))")
_LONGEST_REACH = 15  # feet; a range of no more is a melee attack's
_SLOWEST_FEET = 10  # a bare number below this is a Move, not a speed


def read_table(table: HeadedTable) -> Iterator[Found]:
    yield from table.skipped
    columns, width = table.columns, len(table.header)
    party = any(slug(cell) in ("player", "player-name", "pc") for cell in table.header)
    side = ""  # a list often names it once, in a merged cell or a row of its own
    for number, cells in table.rows:
        if again := _second_header(cells):
            columns, width = again, len(cells)
            continue
        row = {key: cells[index] for key, index in columns.items() if index < len(cells) and cells[index]}
        name, where = row.get("name", "") or next(filter(None, cells))[:60], table.where(number)
        try:
            if "name" not in columns:
                raise Unreadable("no column is headed Name")
            if not table.sheet and any(cells[width:]):
                raise Unreadable(
                    f"it has {len(cells)} cells under {width} headings; "
                    "put quotes round text that holds the separator"
                )
            if _TOTAL.fullmatch(name) and "benchmark" not in row:
                raise Unreadable("it is a total")
            if sum(map(bool, cells)) == 1 and _heads_side(row, columns):
                side = name.rstrip(":")
                raise Unreadable("it is taken for the side of the rows below it")
            side = row.get("side", side)
            creature = _creature(row, columns, where)
            creature.in_list, creature.player = "benchmark" not in row, party
            if side and not creature.side and "benchmark" not in row:
                creature.side = side
                creature.assumed.append(f"Its side is {shown(side)}, which is named above it.")
            yield creature
        except Unreadable as error:
            yield Skipped(name, str(error), where)


def _second_header(cells: list[str]) -> dict[str, int]:
    """The columns of another table that starts here, further down the same sheet."""
    if re.search(r"\d", "".join(cells)):
        return {}
    columns = match_columns(cells)
    return columns if "name" in columns and len(columns) > max(1, sum(map(bool, cells)) / 2) else {}


def _heads_side(row: dict[str, str], columns: dict[str, int]) -> bool:
    if "side" in columns or not columns.keys() & {"heads", "units"}:
        return "side" in row
    name = row.get("name", "")
    return name.isupper() or bool(SIDE_HEADING.fullmatch(name))


def _creature(row: dict[str, str], columns: dict[str, int], where: str) -> Creature:
    for key in row.keys() - _VERBATIM:
        row[key] = plain(row[key])
        if re.fullmatch(r"(?i)\d(?:\.\d{1,17})?e[-+]?0?\d", row[key]):
            row[key] = f"{float(row[key]):.12g}"
    creature = Creature(where=where, **{key: row[key] for key in _TEXT if key in row})  # type: ignore[arg-type]
    war_mode = "mo" in columns or "pd" in columns
    if "name" not in row:
        raise Unreadable("its name is empty")
    if re.search(r"\*\*|\[\[|\]\(", creature.name) and "benchmark" not in row:
        creature.name = unmarked(creature.name)
    if level := re.fullmatch(r"(?i)(?:level|lvl|lv)\.? ?(\d{1,2})", creature.cr):
        creature.cr, creature.level = "", level[1]
    if "_" in creature.name and " " not in creature.name and not war_mode:
        creature.name = creature.name.replace("_", " ")
    if creature.size.isdecimal() and "heads" not in row:
        row["heads"], creature.size = creature.size, ""
    counted = not war_mode and not row.keys() & {"heads", "units"} and _COUNT_IN_NAME.fullmatch(creature.name)
    if counted:
        creature.name, row["heads"] = counted[2] or counted[3], counted[1] or counted[4]
        creature.assumed.append("The number in its name is taken for its count.")
    _counts(creature, row)
    for key in ("heads", "units"):
        if not blank(row.get(key, "")):
            setattr(creature, key, int(_number(row, key, 1, MAX_UNITS * (10 if key == "heads" else 1))))
    if columns.keys() & {"heads", "units", "side"} or creature.heads:
        # A row of an army list may do no more than name a library type.
        if "benchmark" not in row and all(blank(getattr(creature, key)) for key in _RATED_BY):
            typed = not blank(creature.type) and not creature.type.casefold().startswith(KINDS)
            creature.base = (
                creature.type if typed and slug(creature.type) not in _OWN_KINDS else creature.name
            )
        if creature.heads is None and creature.units is None:
            creature.units = 1
            if columns.keys() & {"heads", "units"}:
                creature.assumed.append("No count, so one unit.")
    creature.base = row.get("base", creature.base)
    if not war_mode and "range" not in row and _IN_FEET.fullmatch(row.get("ro", "")):
        row["range"] = row.pop("ro")
    _movement(creature, row, war_mode)
    _war_mode(creature, row, war_mode)
    for part in row.get("mixed", "").casefold().split(","):
        key = "immune" if "immu" in part else "vulnerable" if "weak" in part else "resistant"
        setattr(
            creature, key, f"{getattr(creature, key)}, {re.sub('(immu|weak|res)[a-z]*$', '', part.strip())}"
        )
    if re.fullmatch(r"\+\d\d?", row.get("actions", "")):
        creature.to_hit = creature.to_hit or row.pop("actions")
    # In a list of monsters, "Melee" and "Ranged" describe attacks.
    described = [
        key for key in ("mo", "ro") if key not in creature.given and row.get(key, "").casefold() not in _YES
    ]
    for key in ("features", "actions", "bonus_actions", "legendary_actions", *described):
        if row.get(key, "").isdecimal():
            creature.assumed.append(f"{LABELS[key]} of {row[key]} is left out: a bare number describes none.")
        elif not blank(row.get(key, "")):
            features = split_features(row[key])
            creature.features += features
            if key == "ro" and "range" not in creature.given and not read_powers(features, {}).range:
                creature.assumed.append(f"{shown(row[key])} gives no ranged attack that can be read.")
    if (casting := row.get("casting", "")) in _YES or not (blank(casting) or casting == "0"):
        creature.features.append(("Spellcasting", casting))
    if not war_mode and row.get("ro", "").casefold() in _YES and "range" not in creature.given:
        creature.given.pop("ro", None)
        creature.given["range"] = BOW_RANGE
        creature.assumed.append(f"No range, so a longbow’s {BOW_RANGE} yd.")
    return creature


def _counts(creature: Creature, row: dict[str, str]) -> None:
    """Leaves a count such as “two dozen”, “3 units” or “40 (mounted)” in the row as a bare number."""
    for key in ("units", "heads"):
        if not (found := _COUNT.fullmatch(" ".join(row.get(key, "").split()))):
            continue
        number, remark = str(value_of(found[1])), (found[2] or found[3] or "").strip("() ")
        if re.fullmatch(r"(?i)units?|squads?|tokens?", remark):
            row[key], row["units"] = "", number
            continue
        if tag_named(remark) in TAGS:
            row["tags"] = f"{row.get('tags', '')}, {remark}"
        elif found[2] and "(" not in found[2] and not re.fullmatch(_HEADS, remark):
            continue  # "3 companies" is not three creatures
        elif "(" in row[key]:
            creature.assumed.append(f"{shown(remark)} after its count is left out.")
        row[key] = number


def _movement(creature: Creature, row: dict[str, str], war_mode: bool) -> None:
    modes = []
    for mode, key in (
        ("walk", "speed"),
        ("walk", "move"),
        *((m, f"{m}_speed") for m in ("fly", "climb", "swim")),
    ):
        text = row.get(key, "")
        bare = re.fullmatch(r"\+?\d{1,4}(?:[.,]\d{1,9})?", text)
        if bare and (key == "move" or war_mode) and float(text.replace(",", ".")) < _SLOWEST_FEET:
            if mode == "walk" or float(text.replace(",", ".")):
                creature.given["move" if mode == "walk" else mode] = _number(
                    row, key, 0, _SLOWEST_FEET, False
                )
        elif key == "move" and war_mode and not blank(text) and _is_move(text, row):
            creature.given["move"] = _number(row, key, 0, MAX_MOVE, False)
        elif text.casefold() in _YES:
            modes.append(mode)
        elif (
            mode != "walk" and not blank(text) and not re.search(rf"(?i)\d|yes|hover|equal|{mode[:2]}", text)
        ):
            creature.assumed.append(f"{shown(text)} is not a {mode} speed, so it is left out.")
        elif not blank(text):
            modes.append(
                f"{mode} {text.replace(',', '.') if bare else text}" if bare or mode != "walk" else text
            )
    creature.speed = ", ".join(modes)
    for key in ("fly", "climb", "swim"):
        if not blank(row.get(key, "")):
            creature.given[key] = _number(row, key, 0, MAX_MOVE, False)


def _is_move(text: str, row: dict[str, str]) -> bool:
    """Rather than a speed, which an army list may give under the same heading."""
    return "benchmark" in row or not re.match(r"\d{2,3}(?![\d.,])|\d+ ?(?:ft|feet|m\b|sq|')", text)


def _war_mode(creature: Creature, row: dict[str, str], war_mode: bool) -> None:
    given = creature.given
    for key, (low, high) in _WHOLE.items():
        text = row.get(key, "")
        if key in RATINGS and not war_mode and not text.isdecimal():
            continue  # "Melee" or "Ranged" in a list of monsters describes an attack
        if not blank(text):
            given[key] = _number(row, key, low, high)
        elif key in ("ro", "mgo") and text:
            given[key] = 0
    if feet := _IN_FEET.fullmatch(row.get("range", "")):
        if int(feet[1] or feet[2]) > _LONGEST_REACH:
            given["range"] = range_of(int(feet[1] or feet[2]))
    elif not blank(row.get("range", "")) and war_mode:
        row["range"] = re.sub(r"(?i) ?(?:yds?\.?|yards)$", "", row["range"])
        given["range"] = _number(row, "range", 0, 20_000, False)
    elif yards := re.fullmatch(r"(?i)(\d{1,4}) ?(?:yds?\.?|yards)", row.get("range", "")):
        given["range"] = int(yards[1])
    elif row.get("range", "").isdecimal() and int(row["range"][:5]) > _LONGEST_REACH:
        given["range"] = range_of(int(row["range"][:5]))
        creature.assumed.append(f"Its range of {row['range']} is taken for feet.")
    elif not blank(row.get("range", "")) and not re.fullmatch(r"(?i)melee|touch|\d+", row["range"]):
        creature.assumed.append(f"{shown(row['range'])} is not a range, so it is left out.")
    if not blank(quality := row.get("quality", "")):
        if found := _quality(quality):
            given["quality"] = found
        else:
            creature.assumed.append(f"{shown(quality)} is not a Quality, so it is left out.")
    if "tags" in row:
        _tags(creature, row["tags"], war_mode)
    if not blank(row.get("spells", "")):
        given["spells"] = tuple(listed(row["spells"]))
    if "spell_data" in row:
        creature.spells = _spells(row["spell_data"])
    for key in ("damage", "smite"):
        if slug(row.get(key, "")) in DAMAGE_TYPES:
            given[key] = slug(row[key])
    if "notes" in row:
        given["notes"] = row["notes"]
    if "glyph" in row or "benchmark" in row:
        given["glyph"] = row.get("glyph", "")
    if "benchmark" in row:  # only warboard's own rosters have the column, and they state everything
        given["benchmark"] = row["benchmark"].casefold() in ("yes", "true")
        given["traits"] = tuple(trait for trait in listed(row.get("traits", "")) if trait in TRAITS)
        given["kind"] = row.get("type", "")
        given["hp"] = _number(row, "hp", 0, 100_000) if "hp" in row else 0
        given["ac"] = _number(row, "ac", 0, 100) if "ac" in row else 0
        given["attacks"] = _attacks(row.get("attack_data", ""))
        given["exploits"] = tuple(map(slug, listed(row.get("exploits", ""))))
        given["level"] = _number(row, "level", 0, 30) if "level" in row else None
        calling = read_calling(creature.calling)
        given["classes"] = calling.classes_at(calling.level or given["level"] or 1) if calling.name else ()
        creature.level = creature.calling = ""
    elif slug(creature.type) in _OWN_KINDS:
        given["kind"] = slug(creature.type)


def _tags(creature: Creature, text: str, war_mode: bool) -> None:
    tags, unknown = [], []
    for word in listed(text):
        tag = tag_named(word)
        mode = re.fullmatch(
            r"(?i)(fly|flight|flies|flyer|climb|swim)(?:m?ing)? ?\+?(\d{1,2}(?:\.\d)?)?", word
        )
        if tag in TAGS:
            tags.append(tag)
        elif mode and mode[1].casefold().startswith("fl"):
            creature.given.setdefault("fly", float(mode[2] or creature.given.get("move", 1)))
        elif mode:
            creature.given.setdefault(mode[1].casefold(), float(mode[2] or 0))
        elif not blank(word):
            unknown.append(word)
    if tags or war_mode:
        creature.given["tags"] = tuple(dict.fromkeys(tags))
    if unknown:
        creature.assumed.append(f"Left out, as not War-Mode tags: {shown(', '.join(unknown))}.")


def _quality(text: str) -> Quality | None:
    qualities: tuple[Quality, ...] = get_args(Quality)
    words = [_QUALITY_OF.get(word, word) for word in re.findall(r"\w+", text.casefold())]
    named = [quality for quality in qualities if quality in words]
    return next(iter(named or [q for q in qualities if words == [str(QUALITY_BONUS[q])]]), None)


def _number(row: dict[str, str], key: str, low: float, high: float, whole: bool = True) -> Any:
    text = row[key].strip("'+ ")
    label = LABELS[key]
    if high >= 1000 and whole:
        text = re.sub(r"(?<=\d)[,.' ](?=\d{3}\b)", "", text)
    if not re.fullmatch(r"-?\d{1,9}(?:[.,]\d{1,17})?", text):
        raise Unreadable(f"its {label} is {shown(row[key])}, which is not a number")
    number = float(text.replace(",", "."))
    if not low <= number <= high or (whole and not number.is_integer()):
        kind = "a whole number" if whole else "a number"
        raise Unreadable(f"its {label} is {shown(row[key])}, and must be {kind} from {low} to {high:,}")
    return int(number) if number.is_integer() else number


def _attacks(text: str) -> Any:
    try:
        return schema(UnitType)["attacks"](compose(text.encode(errors="replace"), "")[0])
    except (BadFile, Invalid):
        raise Unreadable("its Attack data is damaged; empty that cell to do without") from None


def _spells(text: str) -> list[Spell]:
    try:
        return list(read_library(Reader(f'{{"spells": {text}}}')).spells.values())
    except BadFile as error:
        raise Unreadable(f"its Spell data is damaged: {error.problems[0].message.rstrip('.')}") from None
