"""Importing units: from a file or pasted text to a preview, and from the preview to the GM's library."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from pathlib import Path

from warboard.files import BadFile
from warboard.files.library import Library, Member, SavedArmy
from warboard.geometry.cells import CELL
from warboard.importers.creatures.army_lists import read_orders
from warboard.importers.creatures.creature import (
    MAX_BYTES,
    MAX_CREATURES,
    MAX_LINES,
    Creature,
    Found,
    ImportedType,
    Skipped,
    Unreadable,
)
from warboard.importers.creatures.rating import rate
from warboard.importers.creatures.records import read_json, read_note
from warboard.importers.creatures.sheets import read_table
from warboard.importers.creatures.tables import HeadedTable, read_csv, read_xlsx
from warboard.importers.creatures.values import plain, printable
from warboard.library.armies import Recruit, TypeFinder, recruit, stem
from warboard.model import UnitType, slug

ENDINGS = (".txt", ".md", ".markdown", ".json", ".csv", ".tsv", ".xlsx")
MAX_ENLISTED = 10_000  # units, in all of an import's armies
Figures = tuple[object, ...]
_RANK = 10  # units abreast, in an imported army
# Counting these, by their first letters at first, is far quicker than reading the blocks.
_BLOCK_SIGNS = {"armo": r"armou?r class\W{1,6}\d", "ac": r"ac(?<!\wac)\W{1,6}\d", "```": "```statblock"}
_TOO_MANY = f"it has more than {MAX_CREATURES:,} creatures, which is the limit"
_FOREIGN = {
    b"%PDF": "it is a PDF; copy the stat blocks out of it, and paste them or save them as text",
    b"\xd0\xcf\x11\xe0": "it is an old or password-protected Office file; save it as .xlsx or .csv",
}


@dataclass(slots=True)
class Source:
    """A file as far as it can be read without the library. Correct a table's columns, then preview again."""

    name: str
    found: list[Found] = field(default_factory=list)
    tables: list[HeadedTable] = field(default_factory=list)


@dataclass(slots=True)
class Preview:
    entries: list[ImportedType] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


def open_file(path: Path) -> Source:
    """Raises BadFile, and OSError."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    try:
        if len(data) > MAX_BYTES:
            raise Unreadable(f"it is larger than {MAX_BYTES // 10**6} MB, which is the limit")
        if data[:4] in _FOREIGN:
            raise Unreadable(_FOREIGN[data[:4]])
        if data.startswith(b"PK\x03\x04") or path.suffix.casefold() == ".xlsx":
            if not (tables := read_xlsx(data)):
                raise Unreadable("the workbook is empty")
            return Source(path.stem, tables=tables)
        return _open(data.decode("utf-8-sig"), path.stem, path.suffix.casefold())
    except UnicodeDecodeError as error:
        cause = "It is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, “CSV UTF-8” or .xlsx)."
        raise BadFile(path, [(data.count(b"\n", 0, error.start) + 1, cause)]) from None
    except Unreadable as error:
        raise _bad(path, error) from None


def open_text(text: str, name: str = "Pasted text") -> Source:
    """Raises BadFile."""
    try:
        if len(text) > MAX_BYTES:
            raise Unreadable(f"it is larger than {MAX_BYTES // 10**6} MB, which is the limit")
        return _open(text.removeprefix("\ufeff"), name, "")
    except Unreadable as error:
        raise _bad(name, error) from None


def preview(sources: Sequence[Source], library: Library) -> Preview:
    """Every creature of the sources, as an entry or as skipped. Nothing is added."""
    result, names = Preview(), TypeFinder(library.types)
    seen: dict[str, dict[Figures, ImportedType]] = {}  # by the name that they came with
    ids: set[str] = set()
    room = MAX_ENLISTED
    bundled = set(map(stem, Library(None).types))
    sides: dict[str, str] = {}  # each as it was first spelt
    for source in sources:
        prefix = f"{source.name}, " if len(sources) > 1 else ""
        for found in (*source.found, *(row for table in source.tables for row in read_table(table))):
            where = prefix + found.where
            try:
                if isinstance(found, Skipped):
                    raise Unreadable(found.reason)
                entry = rate(found, names, library.spells)
                entry.where = where
                side = printable(found.side[:120])
                entry.side = sides.setdefault(slug(plain(side)), side)
                _enlist(entry, found, source.name, room)
                _tell_apart(entry, seen.setdefault(entry.type.id, {}), ids)
            except Unreadable as error:
                result.skipped.append(Skipped(printable(found.name[:120]), str(error), where))
            else:
                room -= len(entry.units)
                # A roster's names are the GM's own choice, and come back as they were.
                _shelve(entry, library, set() if "benchmark" in found.given else bundled)
                result.entries.append(entry)
    return result


def armies_of(entries: Iterable[ImportedType]) -> dict[str, list[Recruit]]:
    armies: dict[str, list[Recruit]] = {}
    for entry in entries:
        if entry.units:
            kind = entry.stored
            armies.setdefault(entry.army, []).extend(Recruit(kind, heads) for heads in entry.units)
    return armies


def keep(entries: Sequence[ImportedType], library: Library) -> list[SavedArmy]:
    """Add the entries, their spells and their armies to the GM's library, in one write."""
    armies = [_army(name, recruits) for name, recruits in armies_of(entries).items()]
    types = [entry.stored for entry in entries if not entry.known]
    if types or armies:
        library.add(types, [spell for entry in entries for spell in entry.spells], armies)
    return armies


def _open(text: str, name: str, ending: str) -> Source:
    if not text.strip():
        raise Unreadable("it is empty")
    if "\0" in text:
        raise Unreadable("it is not UTF-8 text; save it with the UTF-8 encoding")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if ending == ".json" or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        found = _limited(read_json(text))
        if not found:
            raise Unreadable("its list of monsters is empty")
        return Source(name, found)
    sheet = ending in (".csv", ".tsv")
    _check_length(text, sheet)
    found = [] if sheet else _limited(read_note(text, name if ending else ""))
    table = None if any(isinstance(one, Creature) for one in found) else read_csv(text)
    # Rows that say "AC 13" and "CR 1" pass for broken blocks, so a clear header overrules those.
    if table and found and (table.turned or not {"name", "cr"} <= table.columns.keys()):
        table = None
    if table and (sheet or len(table.columns) > 1 or (not ending and "\t" in text and table.rows)):
        return Source(name, tables=[table])
    if all(isinstance(one, Skipped) and one.name[:1].isdigit() for one in found):  # "40 imps (AC 13, CR 1)"
        found = _limited(read_orders(text, Library(None).types)) or found
    if not found:
        raise Unreadable(
            "no stat block or table was found in it; a block needs a name above its Armor Class and "
            "Hit Points, and a table needs headings such as Name and CR"
        )
    return Source(name, found)


def _check_length(text: str, sheet: bool) -> None:
    if text.count("\n", 0, -1) >= MAX_LINES:
        raise Unreadable(f"it has more than {MAX_LINES:,} lines, which is the limit")
    folded = "" if sheet else text.lower()
    for start, sign in _BLOCK_SIGNS.items():
        if folded.count(start) > MAX_CREATURES and next(
            islice(re.finditer(sign, folded), MAX_CREATURES, None), None
        ):
            raise Unreadable(_TOO_MANY)


def _limited(found: Iterable[Found]) -> list[Found]:
    some = list(islice(found, MAX_CREATURES + 1))
    if len(some) > MAX_CREATURES:
        raise Unreadable(_TOO_MANY)
    return some


def _bad(source: object, error: Unreadable) -> BadFile:
    cause = str(error)
    return BadFile(source, [(error.line, f"{cause[0].upper()}{cause[1:]}.")])


def _enlist(entry: ImportedType, creature: Creature, source: str, room: int) -> None:
    kind = entry.type
    if creature.heads and creature.units:
        each, extra = divmod(creature.heads, creature.units)
        if creature.units == 1:
            entry.units = [creature.heads]
        else:
            entry.units = [max(1, each + (index < extra)) for index in range(creature.units)]
    elif creature.heads:
        entry.units = [one.heads for one in recruit(kind, creature.heads)]
        if kind.count > 1 and creature.heads != kind.count:
            made = f"{len(entry.units)} unit{'s' * (len(entry.units) > 1)}"
            entry.assumed.append(f"Its count of {creature.heads:,} is creatures, which make {made}.")
    elif creature.units:
        entry.units = [kind.count] * creature.units
    if len(entry.units) > room:
        raise Unreadable(f"it takes the armies past {MAX_ENLISTED:,} units, which is the limit")
    entry.army = f"{entry.side} ({source})" if entry.side else source


def _tell_apart(entry: ImportedType, namesakes: dict[Figures, ImportedType], ids: set[str]) -> None:
    """Of two creatures with one name, the second is a repeat if it is the same, and is numbered if not."""
    kind, name = entry.type, entry.type.name
    figures = tuple((kind.profile() | {"name": ""}).values())
    if other := namesakes.get(figures):
        if not entry.units:
            raise Unreadable(f"it repeats {other.where}, and gives the same unit")
        entry.type = other.type
        return
    if kind.id in ids:
        numbered = (f"{name} ({number})" for number in count(max(2, len(namesakes) + 1)))
        kind.name = next(free for free in numbered if slug(free) not in ids)
        kind.id, kind.benchmark = slug(kind.name), False
        entry.assumed.append("An earlier creature has the same name, so this one is numbered.")
    namesakes[figures] = entry
    ids.add(kind.id)


def _shelve(entry: ImportedType, library: Library, stems: set[str]) -> None:
    """A bundled name, or its plural, stays with the bundled unit: no import changes what asks for it."""

    def same(other: UnitType | None) -> bool:
        return other is not None and other.profile() == entry.stored.profile()

    id_ = entry.type.id
    plural = id_.endswith(("s", "men", "ae", "i")) and stem(id_) in stems
    taken = id_ in Library(None).types or (plural and id_ not in library.types)
    if taken and not same(library.types.get(id_)):
        entry.saved_as = f"{entry.type.name} (mine)"
    held = library.types.get(entry.stored.id)
    entry.known = same(held)
    entry.replaces = held is not None and not entry.known


def _army(name: str, recruits: list[Recruit]) -> SavedArmy:
    members = []
    for index, (kind, heads) in enumerate(recruits):
        rank, file = divmod(index, _RANK)
        rank = (len(recruits) - 1) // _RANK - rank  # an army faces east, and the first listed lead it
        unit = kind.unit(id=f"{kind.id}-{index + 1}", count=heads)
        members.append(Member(unit, (rank * CELL, file * CELL)))
    return SavedArmy(name, tuple(members))
