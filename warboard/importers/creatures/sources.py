"""Opening a file, a folder, an archive or pasted text, and telling which reader it is for."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path, PurePath

from warboard.files import BadFile
from warboard.files.foreign import advice_for
from warboard.files.library import Library
from warboard.importers.creatures import exports
from warboard.importers.creatures.apps import fight_club
from warboard.importers.creatures.army_lists import read_orders
from warboard.importers.creatures.creature import (
    MAX_BYTES,
    MAX_CREATURES,
    MAX_LINES,
    Creature,
    Found,
    Skipped,
    Unreadable,
)
from warboard.importers.creatures.notes import read_note
from warboard.importers.creatures.tables import MAX_UNPACKED, HeadedTable, read_csv, read_xlsx

ENDINGS = (
    *(".txt", ".md", ".markdown", ".json", ".monster", ".xml", ".yml", ".yaml", ".db"),
    *(".csv", ".tsv", ".xlsx", ".zip"),
)
MAX_FILES = 20_000  # in a folder or an archive
_LARGEST = {".xml": 100_000_000}  # a whole compendium is one file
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


def open_paths(paths: Sequence[Path]) -> list[Source]:
    """Files and folders. One that cannot be read is listed as skipped or, if it is all there is, raises."""
    files = [file for path in paths for file in (_files_in(path) if path.is_dir() else [path])]
    sources = []
    for path in files:
        try:
            sources.append(open_file(path))
        except (BadFile, OSError) as error:
            if len(files) == 1:
                raise
            sources.append(Source(path.stem, [_skipped_file(path.name, error)]))
    return sources


def open_file(path: Path) -> Source:
    """Raises BadFile, and OSError."""
    with path.open("rb") as file:
        data = file.read(_most_bytes(path) + 1)
    return _open_bytes(data, path)


def open_text(text: str, name: str = "Pasted text") -> Source:
    """Raises BadFile."""
    try:
        if len(text) > MAX_BYTES:
            raise Unreadable(f"it is larger than {MAX_BYTES // 10**6} MB, which is the limit")
        return _open(text.removeprefix("\ufeff"), name, "")
    except Unreadable as error:
        raise _bad(name, error) from None


def _most_bytes(path: PurePath) -> int:
    return _LARGEST.get(path.suffix.casefold(), MAX_BYTES)


def _is_wanted(path: PurePath) -> bool:
    """Hidden folders hold a vault's settings and its bin."""
    return path.suffix.casefold() in ENDINGS and not any(part.startswith((".", "~$")) for part in path.parts)


def _files_in(folder: Path) -> list[Path]:
    wanted = (path for path in folder.rglob("*") if _is_wanted(path.relative_to(folder)) and path.is_file())
    files = sorted(islice(wanted, MAX_FILES + 1))
    if len(files) > MAX_FILES:
        raise BadFile(folder, [(0, f"It holds more than {MAX_FILES:,} files, which is the limit.")])
    if not files:
        advice = advice_for(next(folder.glob("*.ldb"), folder), b"")
        raise BadFile(folder, [(0, advice or f"This folder has no file that ends in {', '.join(ENDINGS)}.")])
    return files


def _skipped_file(name: str, error: BadFile | OSError) -> Skipped:
    line, cause = error.problems[0] if isinstance(error, BadFile) else (0, str(error.strerror))
    return Skipped(
        name, cause[0].lower() + cause[1:].rstrip("."), f"line {line}" if line else "the whole file"
    )


def _open_bytes(data: bytes, path: PurePath) -> Source:
    ending = path.suffix.casefold()
    if advice := advice_for(path, data, wanted="units"):
        raise BadFile(path, [(0, advice)])
    try:
        if len(data) > _most_bytes(path):
            raise Unreadable(f"it is larger than {_most_bytes(path) // 10**6} MB, which is the limit")
        if data[:4] in _FOREIGN:
            raise Unreadable(_FOREIGN[data[:4]])
        if ending == ".zip":
            return _open_archive(data, path.stem)
        if data.startswith(b"PK\x03\x04") or ending == ".xlsx":
            tables, hidden = read_xlsx(data)
            if not tables and not hidden:
                raise Unreadable("the workbook is empty")
            return Source(path.stem, list(hidden), tables)
        return _open(data.decode("utf-8-sig"), path.stem, ending)
    except UnicodeDecodeError as error:
        cause = "It is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, “CSV UTF-8” or .xlsx)."
        raise BadFile(path, [(data.count(b"\n", 0, error.start) + 1, cause)]) from None
    except Unreadable as error:
        raise _bad(path, error) from None


def _open_archive(data: bytes, name: str) -> Source:
    whole = Source(name)
    for path, contents in _unpacked(data):
        try:
            if contents.startswith(b"PK\x03\x04"):
                raise BadFile(
                    path, [(0, "It is an archive or a workbook inside an archive; unpack it first.")]
                )
            source = _open_bytes(contents, path)
        except BadFile as error:
            source = Source(name, [_skipped_file(path.name, error)])
        for one in source.found:
            where = f"{path.name}, {one.where}"
            whole.found.append(
                one._replace(where=where) if isinstance(one, Skipped) else replace(one, where=where)
            )
        whole.tables += source.tables
        if len(whole.found) + sum(len(table.rows) for table in whole.tables) > MAX_CREATURES:
            raise Unreadable(_TOO_MANY)
    if not whole.found and not whole.tables:
        raise Unreadable("it is an archive with no stat blocks, exports or sheets in it")
    return whole


def _unpacked(data: bytes) -> Iterator[tuple[PurePath, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [part for part in archive.infolist() if _is_wanted(PurePath(part.filename))]
            if len(parts) > MAX_FILES:
                raise Unreadable(f"it holds more than {MAX_FILES:,} files, which is the limit")
            if sum(part.file_size for part in parts) > MAX_UNPACKED:
                raise Unreadable(f"it unpacks to more than {MAX_UNPACKED // 10**6} MB, which is the limit")
            for part in parts:
                with archive.open(part) as file:
                    yield (path := PurePath(part.filename)), file.read(_most_bytes(path) + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, UnicodeDecodeError):
        raise Unreadable(
            "it is a damaged or password-protected archive; unpack it, and import the folder"
        ) from None


def _open(text: str, name: str, ending: str) -> Source:
    if not text.strip():
        raise Unreadable("it is empty")
    if "\0" in text:
        raise Unreadable("it is not UTF-8 text; save it with the UTF-8 encoding")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u200b", "")
    if fenced := re.fullmatch(r"\s*```(?:json|xml)([^`]*)```\s*", text):  # as a chat shows it
        text = fenced[1]
    if ending == ".xml" or fight_club.is_xml(text):
        return Source(name, _limited(fight_club.read(text)))
    if ending in (".json", ".monster", ".db") or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        found = _limited(exports.read_json(text))
        if not found:
            raise Unreadable("its list of monsters is empty")
        return Source(name, found)
    sheet = ending in (".csv", ".tsv")
    _check_length(text, sheet)
    if ending in (".yml", ".yaml") and re.search(r"(?m)^(?:format|map|units):", text):
        raise Unreadable("it is one of warboard’s own files, not a stat block")
    if ending in (".yml", ".yaml", "") and exports.is_foundry_yaml(text):
        return Source(name, list(exports.read_foundry_yaml(text)))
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
