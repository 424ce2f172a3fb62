"""State that changes only through recorded entries. It knows nothing of battles."""

from warboard.timeline.game import BaseGame, Batch, Command, Edit
from warboard.timeline.history import Draft, Entry, History, Refused
from warboard.timeline.values import Value, freeze
from warboard.timeline.world import Change, Thing, World

__all__ = [
    "BaseGame",
    "Batch",
    "Change",
    "Command",
    "Draft",
    "Edit",
    "Entry",
    "History",
    "Refused",
    "Thing",
    "Value",
    "World",
    "freeze",
]
