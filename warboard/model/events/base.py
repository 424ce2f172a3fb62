"""What every event has, and the ways of keeping its secrets that the types share."""

from abc import abstractmethod
from dataclasses import MISSING, FrozenInstanceError, dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, Self, dataclass_transform

from warboard.geometry.cells import Cell, Point
from warboard.model.battle import Battle, Objective
from warboard.model.units import Unit
from warboard.model.wording import Told, signed
from warboard.timeline.world import defaults

# (name, value, what it is on: "offense", "defense" or "morale")
Modifier = tuple[str, int, str]

UNSEEN = "Something unseen"

# Programs may read these on any event, whether or not its type has them.
_READABLE: dict[str, Any] = {
    "what": "",
    "bonus": 0,
    "against": 0,
    "modifiers": (),
    "steps": 0,
    "result": "",
    "notes": (),
    "damage": "",
    "shape": (),
}


class Headline(NamedTuple):
    """An event's own claim to be a moment, which the wall, the log and the recap then lead with."""

    kind: str  # such as “hero-falls”; see `views.moments.Moment`
    title: str  # a few words, for a banner
    detail: str = ""  # a phrase that may follow the title after a colon
    weight: int = 2  # 1 is worth a line, 2 a banner, and 3 stops the table
    gain: bool = False  # it is good for its subject: the event's target or, with none, its actor


class Listener(Protocol):
    """What an audience other than the GM may know. `views.Knowledge` gives the answers."""

    battle: Battle

    def point(self, point: Point) -> bool: ...
    def place(self, side: str, cell: Cell) -> bool: ...
    def exists(self, unit: Unit) -> bool: ...
    def unit(self, unit: Unit) -> bool: ...
    def objective(self, objective: Objective) -> bool: ...
    def secrets(self, side: str) -> bool: ...
    def orders(self, side: str) -> bool: ...
    def steps(self, side: str) -> bool: ...
    def ratings(self, side: str) -> bool: ...


def unseen(knows: Listener, id_: str) -> bool:
    """Whether an id is that of a unit which the audience cannot see."""
    unit = knows.battle.units.get(id_)
    return unit is not None and not knows.unit(unit)


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Record:
    """Each subclass is a frozen dataclass whose fields are given by keyword.

    They share their methods: having `dataclass` write them for each type would slow every start.
    """

    _NAMES: ClassVar[frozenset[str]]
    _NEEDED: ClassVar[frozenset[str]]  # the fields with no default

    def __init_subclass__(cls) -> None:
        kind: type = dataclass(kw_only=True, init=False, repr=False, eq=False)(cls)
        cls._NAMES = frozenset(defaults(kind))
        cls._NEEDED = frozenset(name for name, default in defaults(kind).items() if default is MISSING)

    def __init__(self, **values: Any) -> None:
        # Defaults stay on the class: a frozen dataclass is slow to set each field, and most are not given.
        if not self._NAMES.issuperset(values) or (self._NEEDED and self._NEEDED.difference(values)):
            wrong = sorted((self._NEEDED - values.keys()) | (values.keys() - self._NAMES))
            raise TypeError(f"{type(self).__name__} has missing or unknown fields: {', '.join(wrong)}")
        object.__setattr__(self, "__dict__", values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and type(other) is type(self) and other._fields() == self._fields()

    def __hash__(self) -> int:
        return hash(tuple(self._fields().values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{k}={v!r}' for k, v in self._fields().items())})"

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def _fields(self) -> dict[str, Any]:
        kind: type = type(self)
        return {name: getattr(self, name) for name in defaults(kind)}


class Event(Record):
    """One thing that happened. A type has a `TYPE`, fields of plain values, `words` and `redacted`.

    Files leave out a field that has its default, so one added later needs a default, which may never change.
    """

    TYPE: ClassVar[str]  # its name in files

    # `Play.log` fills these in from the actor and the target.
    side: str = ""  # the actor's
    actor: str = ""
    actor_name: str = ""  # names as they were then, since units can be renamed and deleted
    target: str = ""  # a unit or a wall section
    target_name: str = ""
    hidden: bool = False  # it involved a unit that the players could not know of

    cells: tuple[Cell, ...] = ()  # where: one cell, a move's path, or from the actor to the target
    face: int = 0  # the d20; 0 when nothing was rolled
    typed: bool = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "TYPE" in vars(cls) and EVENT_TYPES.setdefault(cls.TYPE, cls) is not cls:
            raise TypeError(f"Two types of event are called “{cls.TYPE}”.")

    @property
    def kind(self) -> str:
        """Its `TYPE`, except that every remark is a `note` and every ruling a `ruling`."""
        return self.TYPE

    @property
    def uneventful(self) -> bool:
        """Whether it is a roll that changed nothing, such as a miss."""
        return False

    def headline(self) -> Headline | None:
        """Say that it is a moment, from its own fields alone. `views.moments` judges the rest."""
        return None

    @abstractmethod
    def words(self) -> Told:
        """Tell it from its own fields alone, which `redacted` may have blanked."""

    @abstractmethod
    def redacted(self, knows: Listener) -> Self | None:
        """Return as much of it as an audience may hear, or None. A type that does not say is withheld."""
        return None

    def if_seen(self, knows: Listener) -> Self | None:
        """All of it, if its actor and its target are both in view."""
        return None if unseen(knows, self.actor) or unseen(knows, self.target) else self

    def if_target_seen(self, knows: Listener) -> Self | None:
        """As its target felt it: an actor that is out of view loses its name and its place."""
        if unseen(knows, self.target):
            return None
        if unseen(knows, self.actor):
            return replace(self, actor="", actor_name=UNSEEN, cells=self.cells[-1:])
        return self

    def record(self) -> dict[str, Any]:
        """Its type and its fields as they are saved; `storage.read_event` reads them back."""
        kind: type = type(self)
        return {"type": self.TYPE} | {
            name: value
            for name, default in defaults(kind).items()
            if (value := getattr(self, name)) != default
        }

    if not TYPE_CHECKING:  # so that warboard's own code must ask for an event's type first

        def __getattr__(self, name):
            if name in _READABLE:
                return _READABLE[name]
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")


EVENT_TYPES: dict[str, type[Event]] = {}  # by `TYPE`


class Check(Event):
    """A d20 and a bonus against a number. `against` is 0 when the audience may not know it."""

    bonus: int = 0  # added to the face, modifiers included
    against: int = 0
    modifiers: tuple[Modifier, ...] = ()

    def without_secret_bonus(self, knows: Listener) -> Self:
        """Only the face, if the roller's ratings are secret."""
        if self.side and not knows.ratings(self.side):
            return replace(self, bonus=0, against=0, modifiers=())
        return self

    def without_secret_defense(self, knows: Listener) -> Self:
        """With no figure of its target's, unless that is a wall or its ratings are open."""
        target = knows.battle.units.get(self.target)
        if self.target in knows.battle.sections or knows.ratings(target.side if target else ""):
            return self
        return replace(self, against=0, modifiers=tuple(m for m in self.modifiers if m[2] != "defense"))

    def roll_in_words(self) -> str:
        """“14 + 6 (incl. flank +2) = 20 against 18”, or as much of that as is known."""
        if not self.face:
            return ""
        if not (self.against or self.bonus):
            return f"Rolled {self.face}"
        face = f"{self.face} (typed)" if self.typed else str(self.face)
        bonus = f"{'−' if self.bonus < 0 else '+'} {abs(self.bonus)}{self._named(defense=False)}"
        against = f" against {self.against}{self._named(defense=True)}" if self.against else ""
        return f"{face} {bonus} = {self.face + self.bonus}{against}"

    def _named(self, *, defense: bool) -> str:
        named = [
            f"{name} {signed(value)}" for name, value, on in self.modifiers if (on == "defense") == defense
        ]
        return f" (incl. {', '.join(named)})" if named else ""


class _OneLine(Event):
    """An event that one sentence tells."""

    @abstractmethod
    def sentence(self) -> str: ...

    @property
    def what(self) -> str:
        return self.sentence()

    def words(self) -> Told:
        return Told(self.sentence())


class Remark(_OneLine):
    """A small thing that the rules did, told quietly."""

    @property
    def kind(self) -> str:
        return "note"

    def if_orders_known(self, knows: Listener) -> Self | None:
        """All of it, to those who know what its actor was told to do."""
        return self.if_seen(knows) if not self.actor or knows.orders(self.side) else None


class Ruling(_OneLine):
    """Something that the GM did."""

    @property
    def kind(self) -> str:
        return "ruling"

    def redacted(self, knows: Listener) -> Self | None:
        """It may give any figure, so it is told only of a wall, or of a unit whose figures are all open."""
        if self.target in knows.battle.sections:
            return self
        unit = knows.battle.units.get(self.target)
        return (
            self
            if unit and knows.unit(unit) and knows.ratings(unit.side) and knows.steps(unit.side)
            else None
        )
