"""Importing units: from sources to a preview, and from the preview to the GM's library."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from warboard.files.library import Library
from warboard.files.library_file import Member, SavedArmy
from warboard.geometry.cells import CELL
from warboard.importers.creatures.creature import (
    MAX_DEPTH,
    Creature,
    Found,
    ImportedType,
    Skipped,
    Unreadable,
)
from warboard.importers.creatures.rating import rate
from warboard.importers.creatures.sheets import read_table
from warboard.importers.creatures.sources import ENDINGS, Source, open_file, open_paths, open_text
from warboard.importers.creatures.values import plain, printable
from warboard.library.armies import Recruit, TypeFinder, recruit, stem
from warboard.model import UnitType, slug

__all__ = [
    "ENDINGS",
    "Preview",
    "Source",
    "armies_of",
    "keep",
    "open_file",
    "open_paths",
    "open_text",
    "preview",
]

MAX_ENLISTED = 10_000  # units, in all of an import's armies
Figures = tuple[object, ...]
_RANK = 10  # units abreast, in an imported army


@dataclass(slots=True)
class Preview:
    entries: list[ImportedType] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


class _Rater:
    """Rates the creatures of one import, each of which may start from another."""

    def __init__(self, found: Iterable[Found], library: Library) -> None:
        self._names, self._spells = TypeFinder(library.types), library.spells
        self._rated: dict[int, ImportedType] = {}
        self._by_name: dict[str, list[Creature]] = {}
        for one in found:
            # A list's row that only names a creature defines none.
            if isinstance(one, Creature) and not (one.in_list and one.base == one.name):
                self._by_name.setdefault(stem(one.name[:200]), []).append(one)

    def rate(self, creature: Creature, copies: tuple[int, ...] = ()) -> ImportedType:
        """`copies` are the ids of the creatures that wait on it."""
        if id(creature) not in self._rated:
            base = self._base(creature, (*copies, id(creature)))
            self._rated[id(creature)] = rate(creature, self._names, self._spells, base)
        entry = self._rated[id(creature)]
        return replace(entry, type=entry.type.copy(), assumed=list(entry.assumed))

    def _base(self, creature: Creature, copies: tuple[int, ...]) -> ImportedType | None:
        others = self._by_name.get(stem(creature.base[:200]), []) if creature.base else []
        other = next((one for one in others[: MAX_DEPTH + 1] if id(one) not in copies), None)
        try:
            return self.rate(other, copies) if other and len(copies) <= MAX_DEPTH else None
        except Unreadable:
            return None


def preview(sources: Sequence[Source], library: Library) -> Preview:
    """Every creature of the sources, as an entry or as skipped. Nothing is added."""
    listed = [
        (one, [*(row for table in one.tables for row in read_table(table)), *one.found]) for one in sources
    ]
    result, rater = Preview(), _Rater((found for _, all_ in listed for found in all_), library)
    seen: dict[str, dict[Figures, ImportedType]] = {}  # by the name that they came with
    ids: set[str] = set()
    room = MAX_ENLISTED
    bundled = set(map(stem, Library(None).types))
    sides: dict[str, str] = {}  # each as it was first spelt
    for source, all_ in listed:
        prefix = f"{source.name}, " if len(sources) > 1 else ""
        for found in all_:
            where = prefix + found.where
            try:
                if isinstance(found, Skipped):
                    raise Unreadable(found.reason)
                entry = rater.rate(found)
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
        if entry.units[0] > 1 and creature.heads != kind.count:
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
        if not entry.units and not other.units:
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
