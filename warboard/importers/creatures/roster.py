"""Rosters as CSV and XLSX, in the columns that the sheet importer reads back equal."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from warboard.files import write_atomic
from warboard.files.library import Library
from warboard.files.profiles import write_named
from warboard.importers.creatures.tables import LABELS
from warboard.library.armies import unnumbered
from warboard.library.classes import class_text
from warboard.library.ratings import RATINGS
from warboard.model import Battle, Profile, Spell, slug

# A column's field in the importer, and in a profile where that differs.
_COLUMNS = (
    *("name", "type", "cr", "level", *RATINGS, "move", "fly", "climb", "swim", "range", "quality", "size"),
    *("count", "hp", "ac", "tags", "resistant", "immune", "vulnerable", "damage", "smite", "spells", "uses"),
    *("glyph", "traits", "benchmark", "notes", "exploits"),
)
_PROFILE = {"type": "kind"}

Rows = list[list[Any]]


def battle_rows(battle: Battle) -> Rows:
    """A row for each set of like units on a side, at full strength."""
    groups: dict[tuple[str, tuple[Any, ...]], list[Profile]] = {}
    for unit in battle.units.values():
        alike = unit.profile() | {"name": unnumbered(unit.name)}
        groups.setdefault((battle.sides[unit.side].name, tuple(alike.values())), []).append(unit)
    # Where units of one name differ, each set goes by the name of its first unit.
    kinds = Counter(slug(unnumbered(like[0].name)) for like in {k[1]: v for k, v in groups.items()}.values())
    rows: Rows = [[LABELS["side"], LABELS["units"], *_header()]]
    for (side, _), like in groups.items():
        stem = unnumbered(like[0].name)
        named = like[0].copy(name=stem) if kinds[slug(stem)] == 1 else like[0]
        rows.append([side, len(like), *_row(named, battle.spells)])
    return rows


def library_rows(types: Iterable[Profile], spells: Mapping[str, Spell]) -> Rows:
    return [_header(), *(_row(kind, spells) for kind in types)]


def write_roster(rows: Rows, path: Path) -> None:
    """XLSX if the path ends so, else CSV."""
    write_atomic(path, to_xlsx(rows) if path.suffix.casefold() == ".xlsx" else _csv(rows))


def _header() -> list[str]:
    return [LABELS[key] for key in (*_COLUMNS, "calling", "attack_data", "spell_data")]


def _row(unit: Profile, spells: Mapping[str, Spell]) -> list[Any]:
    cells = []
    for key in _COLUMNS:
        value = getattr(unit, _PROFILE.get(key, key))
        if isinstance(value, tuple):
            value = ", ".join(value)
        elif isinstance(value, bool):
            value = "yes" if value else "no"
        elif isinstance(value, float) and value.is_integer():
            value = int(value)
        cells.append("" if value is None else value)
    # Another computer has the bundled spells, and none of the GM's own.
    bundled = Library(None).spells
    own = [
        write_named(spell)
        for id_ in unit.spells
        if (spell := spells.get(id_)) and spell.copy(order=0) != bundled.get(id_)
    ]
    classes = class_text(unit.classes, unit.level).title()
    attacks = [attack.written() for attack in unit.attacks]
    return [
        *cells,
        classes,
        *(json.dumps(data, ensure_ascii=False) if data else "" for data in (attacks, own)),
    ]


def _csv(rows: Rows) -> bytes:
    text = io.StringIO()
    # The apostrophe keeps a spreadsheet from running a name as a formula.
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and re.match(r"\s*'*[-=+@]", cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def to_xlsx(rows: Rows) -> bytes:
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Roster"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, str) and value:
                sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub("", value)).data_type = "s"
            elif value != "":
                sheet.cell(number, column, value)
    for column, cells in enumerate(zip(*rows, strict=True), 1):
        sheet.cell(1, column).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = min(
            40, max(len(str(c)) for c in cells) + 2
        )
    sheet.freeze_panes = "A2"
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
