"""The log as it is read: by sides' turns, newest first, with what mattered apart from the routine."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from warboard.model import Event
from warboard.model.events.base import Check
from warboard.model.events.combat import Attacked
from warboard.model.events.heroes import ExploitUsed
from warboard.model.events.movement import LeftContact, Moved, RouteEnded
from warboard.model.events.script import Healed
from warboard.model.events.spells import EffectBegan, SpellCast
from warboard.model.events.turn import SideBegan, TurnBegan
from warboard.model.wording import counted, listed
from warboard.timeline import Entry
from warboard.views import Knowledge
from warboard.views.moments import moments_of
from warboard.views.side_turns import SideTurn, TurnLine, turn_lines


@dataclass
class LoggedTurn:
    """One side's turn, or what came before the first."""

    turn: int
    side: str = ""
    side_name: str = ""
    commands: list[list[Event]] = field(default_factory=list)  # newest first; each one's events in order


def logged_turns(entries: Iterable[Entry[Event]], turn: int) -> Iterator[LoggedTurn]:
    """`entries` run backwards from a moment in that turn, and are read only as far as is asked for."""
    logged = LoggedTurn(turn)
    for entry in entries:
        events: list[Event] = []
        for event in reversed(_with_the_first_side_first(entry.events)):
            if isinstance(event, SideBegan):
                logged.commands += [events[::-1]] * bool(events)
                yield replace(logged, side=event.side, side_name=event.actor_name)
                logged, events = LoggedTurn(logged.turn), []
            elif isinstance(event, TurnBegan):
                logged.turn = event.turn - 1
            else:
                events.append(event)
        logged.commands += [events[::-1]] * bool(events)
    if logged.commands:
        yield logged


def _with_the_first_side_first(events: Iterable[Event]) -> list[Event]:
    """What happens as a turn opens belongs to that turn, though no side has begun yet."""
    ordered: list[Event] = []
    opening = 0  # the place after a turn's start, until its first side begins
    for event in events:
        if opening and isinstance(event, SideBegan):
            ordered.insert(opening, event)
            opening = 0
        else:
            ordered.append(event)
            opening = len(ordered) if isinstance(event, TurnBegan) else opening
    return ordered


def is_routine(event: Event) -> bool:
    """A move, a miss, or a check that changed nothing."""
    if isinstance(event, Moved):
        return not event.falling_back
    return event.uneventful or isinstance(event, LeftContact | RouteEnded)


def routine_in_words(events: Sequence[Event]) -> str:
    """“12 moves, 5 misses and 2 checks”."""
    kinds = Counter(
        "miss" if isinstance(event, Attacked) else "check" if isinstance(event, Check) else "move"
        for event in events
        if isinstance(event, Moved | Check)
    )
    told = [
        counted(kinds[kind], kind).replace("misss", "misses")
        for kind in ("move", "miss", "check")
        if kinds[kind]
    ]
    return listed(told) or counted(len(events), "note")


def leading_lines(knows: Knowledge, logged: LoggedTurn, *, most: int) -> list[TurnLine]:
    """Its moments and its cost; nothing if it has neither. A speech is left to its own row."""
    turn = SideTurn(logged.turn, logged.side, logged.side_name)
    for events in reversed(logged.commands):
        if not all(map(is_routine, events)):
            turn.events += events
            turn.moments += (moment for moment in moments_of(knows, events) if moment.kind != "words")
    return [line for line in turn_lines(knows, turn, most=most) if line.weight or line.side]


def without_echoes(events: Sequence[Event]) -> Iterator[Event]:
    """“Ilse: Fireball” needs no line beside “Ilse: Fireball on Orcs”, unless that is folded away."""
    blows = {(e.actor, e.what) for e in events if isinstance(e, Attacked | Healed) and not is_routine(e)}
    for event in events:
        if not (isinstance(event, SpellCast | ExploitUsed) and (event.actor, event.what) in blows):
            yield event


def effects_together(events: Iterable[Event]) -> Iterator[Event]:
    """One effect that is laid on several units is one line."""

    def laid(event: Event) -> object:
        same = isinstance(event, EffectBegan) and (event.what, event.words().result, event.hidden)
        return same or id(event)

    for _, run in groupby(events, laid):
        first, *rest = run
        names = listed([event.target_name for event in (first, *rest)]) if rest else ""
        yield replace(first, target_name=names) if rest else first
