"""CSV and XLSX as rows of text, under a header whose columns are matched by their usual names."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise, zip_longest
from typing import Any

from warboard.importers.creatures.creature import MAX_CREATURES, Skipped, Unreadable

MAX_COLUMNS = 500
MAX_UNPACKED = 200_000_000  # bytes, of a workbook or an archive
_VALUE = re.compile(rb"<(?:v|t)(?: [^<>/]{0,40})?>[^<]")
_HIDDEN_ROW = re.compile(rb"<(?:\w+:)?row ([^<>]{0,500}\bhidden=[\"'](?:1|true)[^<>]{0,500})>")
_UNWORKED_FORMULA = re.compile(
    rb'<c r="([A-Z]{1,3}\d{1,7})"(?: s="\d+")?><f>[^<]{1,500}</f>(?:<v ?/>|<v></v>)?</c>'
)
_LINES_IN_ROW = 200
_HEADER_WITHIN = 30  # filled rows

# Each field: what the preview calls it, then its other usual names, the likeliest first.
FIELDS = {
    "name": "Name, unit name, monster name, creature name, monster, creature, unit, npc, character, "
    "character name, troop, troops, enemy, regiment, title",
    "side": "Side, army, faction, team, force, allegiance",
    "heads": "Count, creatures, number, qty, quantity, head count, heads, men, amount, no, num, "
    "soldiers, strength",
    "units": "Units, tokens, stands, number of units, unit count, squads",
    "count": "Heads each, heads per unit, unit size, men per unit",
    "type": "Type, creature type, monster type, unit type, troop type, kind, species, race, size type, "
    "race alignment, type alignment",
    "base": "Based on, base, template, stat block",
    "cr": "CR, challenge rating, challenge, numeric cr, cr numeric, challenge level, "
    "cr number, cr xp, challenge xp, cr level, cr lvl, level cr, cr decimal, challenge rating xp",
    "level": "Level, lvl, lv, character level",
    "hd": "Hit Dice, hd, hp dice, hit die, hit points roll, hp formula",
    "calling": "Class",
    "size": "Size, creature size, monster size",
    "ac": "AC, armor class, armour class, armor, armour, armor class value, ac value",
    "hp": "Hit points, hp, average hp, avg hp, max hp, hp max, health",
    "to_hit": "To-hit, attack bonus, hit bonus, atk bonus",
    "speed": "Speed, speeds, movement, walk, walk speed, walking speed, speed walk, base speed, speed base, "
    "speed base num, land speed",
    "fly_speed": "Fly speed, fly, flying, flying speed, speed fly, flight",
    "climb_speed": "Climb speed, climb, climbing speed, speed climb",
    "swim_speed": "Swim speed, swim, swimming speed, speed swim",
    "senses": "Senses",
    "resistant": "Resistant, resistances, damage resistances, resistance, damage resistance, resist, resists",
    "immune": "Immune, immunities, damage immunities, immunity, damage immunity",
    "vulnerable": "Vulnerable, vulnerabilities, damage vulnerabilities, vulnerability, damage vulnerability, "
    "weaknesses, weakness",
    "conditions": "Condition immunities, condition immunity",
    "mixed": "Resistances and immunities, wri",
    "features": "Traits, special abilities, special traits, abilities, features, special, additional",
    "actions": "Actions, attacks, full text, attack, weapons, weapon",
    "bonus_actions": "Bonus actions",
    "legendary_actions": "Legendary actions",
    "casting": "Spellcasting, spellcaster, caster",
    "mo": "MO, melee offense, melee offence, melee off, melee",
    "ro": "RO, ranged offense, ranged offence, ranged off, ranged",
    "pd": "PD, physical defense, physical defence, physical def, phys def",
    "mgo": "MgO, magical offense, magical offence, magic offense, magic offence, magic off, mag off",
    "mgd": "MgD, magical defense, magical defence, magic defense, magic defence, magic def, mag def",
    "steps": "Steps, full steps, max steps, durability",
    "move": "Move",
    "fly": "Fly Move",
    "climb": "Climb bonus",
    "swim": "Swim bonus",
    "range": "Range, range yd, range yards",
    "quality": "Quality, morale",
    "tags": "Tags, tag, special tags",
    "spells": "Spells, spell",
    "uses": "Spells a battle, uses",
    "damage": "Weapon damage type",
    "smite": "Smite type",
    "glyph": "Glyph",
    "traits": "Derived with",
    "benchmark": "Benchmark",
    "spell_data": "Spell data",
    "attack_data": "Attack data",
    "exploits": "Exploits",
    "notes": "Notes, note",
}
LABELS = {key: names.split(",")[0] for key, names in FIELDS.items()}

# Beside these, Strength is an ability and Force a damage type.
_LOOKALIKES = {
    "strength": {"dex", "dexterity", "constitution", "intelligence", "wisdom", "charisma"},
    "force": {"acid", "cold", "fire", "radiant"},
}

Row = tuple[int, list[str]]


@dataclass(slots=True)
class HeadedTable:
    sheet: str  # empty for CSV
    header: list[str]
    rows: list[Row]
    columns: dict[str, int]  # each field's column; the GM may correct it
    skipped: list[Skipped] = field(default_factory=list)
    turned: bool = False  # it had a column to each creature

    def match(self, column: int, key: str) -> None:
        """Say which field a column holds; an empty key, none."""
        self.columns = {k: index for k, index in self.columns.items() if index != column}
        if key:
            self.columns[key] = column

    def unused(self) -> list[str]:
        """The headings of the columns that hold something and are matched to no field."""
        return [
            heading or f"column {index + 1}"
            for index, heading in enumerate(self.header)
            if index not in self.columns.values()
            and any(index < len(cells) and cells[index] for _, cells in self.rows)
        ]

    def where(self, number: int) -> str:
        if self.turned:
            return f"{self.sheet} column {number}".strip()
        return f"{self.sheet} row {number}" if self.sheet else f"line {number}"


def field_named(name: str) -> str | None:
    return _NAMES.get(_key(name), (None,))[0]


def match_columns(header: list[str]) -> dict[str, int]:
    ranked = []
    keys = [_key(cell) for cell in header]
    for index, cell in enumerate(header):
        # "Speed (ft)" and "Melee Offense (MO)" go by what stands outside the brackets.
        found = _NAMES.get(keys[index]) or _NAMES.get(_key(cell.partition("(")[0]))
        found = found or _NAMES.get(re.sub("^(?:creature|monster|npc)", "", keys[index]))
        found = found or (("heads", 99) if cell == "#" and index else None)
        ability = not _LOOKALIKES.get(keys[index], set()).isdisjoint(keys)
        row_number = keys[index] in ("no", "num", "number") and index == 0
        if found and not ability and not row_number:
            ranked.append((found[1], index, found[0]))
    columns = {key: index for _, index, key in sorted(ranked, reverse=True)}
    if "name" not in columns and len(columns) > 1:
        # A name column often has no heading, and an army list may name only the type.
        if not keys[0]:
            columns["name"] = 0
        elif "type" in columns and "cr" not in columns:
            columns["name"] = columns.pop("type")
    return columns


def read_csv(text: str) -> HeadedTable | None:
    """None if no separator gives it a header."""
    lines = io.StringIO(text, newline="").readlines()
    best: tuple[int, str] = (-1, "")
    for separator in ",;\t|":
        head = _csv_rows(lines[:200], separator, [])
        rows = [cells for _, cells in islice((row for row in head if any(row[1])), _HEADER_WITHIN)]
        score = max((len(match_columns(cells)) for cells in rows), default=0)
        score = max(score, len(match_columns([cells[0] for cells in rows])) if rows and rows[0][1:] else 0)
        if score > best[0] or (score == best[0] == 0 and rows and len(rows[0]) > 1):
            best = score, separator
    skipped: list[Skipped] = []
    return _table("", _csv_rows(lines, best[1], skipped), skipped)


def read_xlsx(data: bytes) -> tuple[list[HeadedTable], list[Skipped]]:
    """Its tables as the GM sees them, and what is left out, such as hidden sheets and rows."""
    import openpyxl

    tables, hidden = [], []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
                raise Unreadable(f"it unpacks to more than {MAX_UNPACKED // 10**6} MB, which is the limit")
            if any(_overfull(archive, part) for part in archive.namelist() if "worksheets/" in part):
                raise _too_many()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                if sheet.sheet_state != "visible":
                    hidden.append(
                        Skipped(sheet.title, "the sheet is hidden; unhide it to import it", sheet.title)
                    )
                elif table := _table(sheet.title, _shown_rows(sheet, hidden), []):
                    tables.append(table)
    except Unreadable:
        raise
    except Exception:  # openpyxl raises whatever its parsers do
        raise Unreadable(
            "it is not an XLSX workbook, or it is damaged; save it again as .xlsx or .csv"
        ) from None
    return tables, hidden


def _shown_rows(sheet: Any, hidden: list[Skipped]) -> Iterator[Row]:
    # openpyxl's fast mode drops rows' attributes, so they are looked for in the XML.
    with sheet._get_source() as file:
        xml = file.read()
    tags = _HIDDEN_ROW.findall(xml)
    if unworked := _UNWORKED_FORMULA.search(xml):
        reason = (
            "its result is not saved, so it is taken as empty; save the workbook again from a spreadsheet"
        )
        hidden.append(Skipped("a formula", reason, f"{sheet.title} cell {unworked[1].decode()}"))
    unseen = {int(number) for tag in tags for number in re.findall(rb"\br=[\"'](\d+)", tag)}
    sheet.reset_dimensions()  # many writers state them wrongly
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = [_cell(value) for value in row[:MAX_COLUMNS]]
        if number not in unseen:
            yield number, cells
        elif any(cells):
            name = ", ".join(filter(None, cells))[:60]
            hidden.append(Skipped(name, "the row is hidden or filtered out", f"{sheet.title} row {number}"))


def _too_many() -> Unreadable:
    return Unreadable(f"it has more than {MAX_CREATURES:,} rows, which is the limit")


def _overfull(archive: zipfile.ZipFile, part: str) -> bool:
    """Counts a sheet's filled rows in its XML, which takes far less time than parsing them."""
    filled = 0
    with archive.open(part) as file:
        while filled <= MAX_CREATURES + 1 and (chunk := file.read(1 << 22)):
            filled += sum(bool(_VALUE.search(row)) for row in chunk.split(b"</row>")[:-1])
    return filled > MAX_CREATURES + 1


def _table(sheet: str, found: Iterator[Row], skipped: list[Skipped]) -> HeadedTable | None:
    rows = list(islice((row for row in found if any(row[1])), MAX_CREATURES + _HEADER_WITHIN + 1))
    if not rows:
        return None
    heads = [cells for _, cells in rows[:_HEADER_WITHIN]]
    headers = [_under(above, cells) for above, cells in pairwise([[], *heads])]
    matches = [match_columns(cells) for cells in headers]
    down = match_columns([cells[0] for cells in heads])
    if max(map(len, matches)) < 2 < len(down) and "name" in down and len(rows) <= MAX_COLUMNS:
        turned = [list(cells) for cells in zip_longest(*(cells for _, cells in rows), fillvalue="")]
        body = [row for row in enumerate(turned[1:], 2) if any(row[1])]
        return HeadedTable(sheet, turned[0], body, match_columns(turned[0]), skipped, turned=True)
    # A creature's row may say "Immune" and "Resistant" too, but it has figures.
    scores = [
        len(columns) * (0.6 if any(cell[:1].isdigit() for cell in cells) else 1) + ("name" in columns) / 2
        for columns, cells in zip(matches, heads, strict=True)
    ]
    if max(map(len, matches)) < 2:  # nothing is recognised: the first full row is offered for the GM to match
        scores = [sum(map(bool, cells)) for cells in heads]
    top = scores.index(max(scores))
    header = headers[top]
    if len(rows) - top - 1 > MAX_CREATURES:
        raise _too_many()
    # A printed list repeats its header, and a Markdown table rules it off.
    body = [row for row in rows[top + 1 :] if row[1] != heads[top] and "".join(row[1]).strip("-:` ")]
    table = HeadedTable(sheet, header, body, matches[top], skipped)
    if not table.columns and any(cell[:1].isdigit() for cell in header):
        reason = "it is taken for the headings; put a row such as “Name, CR” above it"
        skipped.append(Skipped(header[0][:60], reason, table.where(rows[top][0])))
    for number, cells in rows[:top] if "cr" in table.columns else ():
        if (
            cells[0]
            and len(cells) == len(header)
            and re.fullmatch(r"\d\d?(?:[/.]\d+)?", cells[table.columns["cr"]])
        ):
            skipped.append(Skipped(cells[0][:60], "it stands above the headings", table.where(number)))
    return table


def _under(above: list[str], cells: list[str]) -> list[str]:
    """A heading that is merged over two rows stands in the upper one."""
    if len(match_columns(cells)) < 2 or any(cell[:1].isdigit() for cell in cells):
        return cells
    pairs = zip_longest(above, cells, fillvalue="")
    return [upper if not cell and _key(upper) in _NAMES else cell for upper, cell in pairs]


def _csv_rows(lines: list[str], separator: str, skipped: list[Skipped]) -> Iterator[Row]:
    """A broken quote costs its own line, not all that it would swallow."""
    start = 0

    def onward(index: int) -> Iterator[str]:
        while index < min(len(lines), start + _LINES_IN_ROW):
            yield lines[index]
            index += 1

    while start < len(lines):
        first = start
        reader = csv.reader(onward(first), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield start + 1, _trimmed(cells)
                start = first + reader.line_num
        except csv.Error:
            line = lines[start]
            start += 1
            if line.count('"') % 2 == 0 and len(line) < csv.field_size_limit():
                yield start, _trimmed(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
            else:
                cause = "a quotation mark opens and never closes" if '"' in line else "a cell is too long"
                skipped.append(Skipped(line.split(separator)[0].strip('" \r\n')[:60], cause, f"line {start}"))


def _trimmed(cells: list[str]) -> list[str]:
    # The apostrophe is how a spreadsheet is told that a cell is text, not a formula.
    return [
        re.sub(r"^'(?='*[-=+@])", "", cell.strip()) if "'" in cell else cell.strip()
        for cell in cells[:MAX_COLUMNS]
    ]


def _cell(value: object) -> str:
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def _key(name: str) -> str:
    return re.sub(r"[^a-z]", "", name[:60].casefold())


_NAMES = {
    _key(name): (key, rank) for key, names in FIELDS.items() for rank, name in enumerate(names.split(","))
}
