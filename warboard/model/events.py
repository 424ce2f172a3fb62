"""What happened, as the log, the replay and the reports read it."""

from typing import Literal, NamedTuple

from warboard.geometry.cells import Cell, Points

# (name, value, what it is on: "offense", "defense" or "morale")
Modifier = tuple[str, int, str]

EventKind = Literal[
    "initiative",  # a side's roll
    "turn",  # turn number `steps` begins
    "acts",  # a side begins to act
    "move",  # along `cells`
    "attack",  # `what` is melee, ranged, magic, or the name of a spell or stunt
    "cast",  # `what` is the spell, `shape` its template; its attacks follow
    "effect",  # `what` takes hold of the target
    "ends",  # the lasting spell `what` ends, because of `result`
    "morale",  # `result` is holds, falls back or routs
    "concentration",  # `result` is holds or fails
    "reveal",
    "arrive",
    "note",  # `what` is a sentence about something that the rules did
    "ruling",  # `what` is a sentence about something that the GM did
    "victory",  # `what` says who won, `result` why
]


class Event(NamedTuple):
    kind: EventKind
    side: str = ""  # the actor's
    actor: str = ""
    actor_name: str = ""  # names as they were then, since units can be renamed and deleted
    target: str = ""  # a unit or a wall section
    target_name: str = ""
    what: str = ""
    cells: tuple[Cell, ...] = ()  # from the actor to the target, or a move's path
    face: int = 0  # the d20; 0 when nothing was rolled
    typed: bool = False
    bonus: int = 0  # added to the face, modifiers included
    against: int = 0
    modifiers: tuple[Modifier, ...] = ()
    steps: int = 0  # lost by the target
    result: str = ""  # of an attack: "", destroyed or breached
    notes: tuple[str, ...] = ()  # what changed the loss: immunity, Evasion, a parapet, a medic
    damage: str = ""
    shape: Points = ()
    hidden: bool = False  # it involved a unit that the players could not know of
