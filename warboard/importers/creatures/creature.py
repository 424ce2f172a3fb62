"""What every reader of creatures yields, and what the GM is shown of it."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from warboard.model import Spell, UnitType, slug

MAX_BYTES = 20_000_000
MAX_CREATURES = 20_000
MAX_LINES = 200_000  # of any text but JSON
MAX_DEPTH = 40  # of JSON and XML
MAX_NAME = 120
MAX_MOVE = 40


class Unreadable(ValueError):
    """A file, or one creature of it, that cannot be read. The message is the cause."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line


class Change(NamedTuple):
    """What a copy does to one of its base's lists of defences, or to a section such as its actions."""

    field: str
    mode: Literal["add", "remove", "clear"]
    text: str = ""  # damage types, or the name of a trait, an action or a spell


@dataclass(slots=True, kw_only=True)
class Creature:
    """One creature as its source has it. Everything is still text, which `rating` makes sense of."""

    where: str  # "line 12", "row 4"
    name: str = ""
    size: str = ""
    type: str = ""
    ac: str = ""
    hp: str = ""
    hd: str = ""
    level: str = ""
    calling: str = ""  # a player character's class
    cr: str = ""
    to_hit: str = ""
    speed: str = ""
    senses: str = ""
    resistant: str = ""
    immune: str = ""
    vulnerable: str = ""
    conditions: str = ""  # that it is immune to
    features: list[tuple[str, str]] = field(default_factory=list)  # traits and actions: name, text
    base: str = ""  # a library type that supplies whatever the source leaves out
    is_copy: bool = False  # `base` names a 5e creature, so a benchmark's name means its SRD twin
    changes: list[Change] = field(default_factory=list)
    given: dict[str, Any] = field(default_factory=dict)  # War-Mode values, which replace derived ones
    spells: list[Spell] = field(default_factory=list)  # that came with it as data
    assumed: list[str] = field(default_factory=list)
    in_list: bool = False  # a row of a list, which may mean the library's creature of that name
    player: bool = False  # a row of a list of player characters
    # In an army list.
    side: str = ""
    heads: int | None = None
    units: int | None = None


class Skipped(NamedTuple):
    name: str
    reason: str
    where: str


Found = Creature | Skipped


@dataclass(slots=True)
class ImportedType:
    """A creature as a unit type."""

    type: UnitType
    where: str
    spells: list[Spell]  # those of its spells that the library lacks
    assumed: list[str]
    # In an army list.
    units: list[int] = field(default_factory=list)  # the heads in each
    side: str = ""
    army: str = ""
    # Against the library.
    saved_as: str = ""  # its name there, if its own belongs to a bundled unit
    known: bool = False  # it is there already, just so
    replaces: bool = False  # one of the GM's own

    @property
    def stored(self) -> UnitType:
        name = self.saved_as
        return self.type.copy(id=slug(name), name=name, benchmark=False) if name else self.type

    @property
    def shelving(self) -> str:
        """What adding it does, where that is not simply to add it."""
        if self.known:
            return "The library has it already."
        if self.replaces:
            return "It replaces your own unit of that name."
        return "A bundled unit has that name, so “(mine)” is added to it." if self.saved_as else ""


def shown(text: object) -> str:
    """A value, quoted for a message."""
    line = " ".join(str(text)[:200].split())
    return f"“{line if len(line) <= 60 else line[:59] + '…'}”"
