"""What the one file format needs to know of a battle or a campaign."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol

from warboard.files.history import EventReader, Grouping
from warboard.files.problems import Problem
from warboard.files.reader import Reader
from warboard.model import Battle
from warboard.timeline import History, World

# Each is a module with a `KIND`, imported when a file of its kind is first met.
_MODULES = {"battle": "warboard.files.scenario", "campaign": "warboard.files.campaign"}
KIND_NAMES = tuple(_MODULES)


class Recorded(Protocol):
    """A battle or a campaign in play."""

    @property
    def history(self) -> History[Any, Any]: ...


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    world: Callable[[], World]  # an empty shell
    event: EventReader
    game: Callable[[Any], Recorded]
    # Builds the world. From what `write` gave, it must build exactly the world that was written.
    read: Callable[[Reader], World]
    # Runs only on what a person wrote or edited: turns names into ids, and reports what makes no sense.
    settle: Callable[[Reader, Any], None]
    write: Callable[[Any], dict[str, Any]]
    grouped: Grouping
    # What `check` reports of a file that opens.
    review: Callable[[Reader, Any], list[Problem]] = lambda reader, world: []


def kind_named(name: str) -> Kind:
    kind: Kind = import_module(_MODULES[name]).KIND
    return kind


def kind_of(world: World) -> Kind:
    return kind_named("battle" if isinstance(world, Battle) else "campaign")
