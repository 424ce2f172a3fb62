"""A world with its history, and the commands that change it. Battles and campaigns both build on these."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from warboard.timeline.history import Draft, E, Entry, History, Refused, W
from warboard.timeline.world import Thing

D = TypeVar("D", bound=Draft[Any, Any])  # what a game's commands work on
D_contra = TypeVar("D_contra", bound=Draft[Any, Any], contravariant=True)


class Command(ABC, Generic[D_contra]):
    """Something that a person, a script or auto-play does to a battle or a campaign."""

    __slots__ = ()

    @abstractmethod
    def apply(self, draft: D_contra, /) -> str:
        """Carry it out and return a short title, or raise Refused with the reason."""


@dataclass(frozen=True, slots=True)
class Batch(Command[D_contra]):
    """Several commands as one step of history: all of them, or none."""

    title: str
    commands: tuple[Command[D_contra], ...]

    def apply(self, draft: D_contra) -> str:
        for command in self.commands:
            command.apply(draft)
        return self.title


@dataclass(frozen=True, slots=True)
class Edit(Command[Draft[Any, Any]]):
    """Set fields of any one thing. What follows from that is up to the game: see `BaseGame.edit`."""

    table: str
    id: str
    values: Mapping[str, Any]

    def apply(self, draft: Draft[Any, Any]) -> str:
        thing = draft.world.tables.get(self.table, {}).get(self.id)
        if thing is None:
            raise Refused(f"There is no “{self.id}” among the {self.table}.")
        changed = draft.checked(thing, self.values)
        if "id" in changed:
            raise Refused("An id is not changed by editing it.")
        return draft.edit(thing, changed)


class BaseGame(ABC, Generic[W, E, D]):
    """The one way in for every command. A kind of game makes the draft, and fills in the hooks."""

    def __init__(self, world: W) -> None:
        self.history: History[W, E] = History(world)

    def carry_out(self, command: Command[D], draft: D) -> Entry[E]:
        """Apply a command to a new draft as one step of history. If anything raises, nothing has changed."""
        draft.edit = partial(self.edit, draft)
        try:
            title = command.apply(draft)
            self.after_command(draft)
        except BaseException as error:
            self.interrupted(draft, error)
            draft.roll_back()
            raise
        finally:
            del draft.edit  # it refers to the draft, which would then wait for the cycle collector
        return self.history.commit(title, draft)

    def undo(self) -> Entry[E] | None:
        return self.history.undo()

    def redo(self) -> Entry[E] | None:
        return self.history.redo()

    @abstractmethod
    def edit(self, draft: D, thing: Thing, changed: Mapping[str, Any]) -> str:
        """Set the values of an Edit, which fit their fields, with all that follows. Return a title."""

    @abstractmethod
    def interrupted(self, draft: D, error: BaseException) -> None:
        """Called when a command raises, while its draft still shows what had happened."""

    def after_command(self, draft: D) -> None:
        """Called once after each command, a Batch counting as one, and inside its entry.

        What it changes is undone with the command, and it may refuse or need a roll as a command may.
        """
