"""What each side's turn cost and changed, in a few lines."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from warboard.model import Event
from warboard.model.events.combat import Attacked
from warboard.model.events.heroes import ExploitUsed, Harmed
from warboard.model.events.rulings import StepsSet
from warboard.model.events.spells import SpellCast
from warboard.model.events.turn import SideBegan, TurnBegan
from warboard.model.wording import capitalised, count_steps, counted, listed, some_of
from warboard.views.audience import Knowledge
from warboard.views.moments import BANNER, LINE, Moment, is_destroyed_by, is_rout, moments_of


class TurnLine(NamedTuple):
    text: str
    weight: int = 0  # a moment's, or 0 for a plain count
    side: str = ""  # whom it is about
    gain: bool = False  # it is good for them


@dataclass
class SideTurn:
    """From a side's beginning to act until the next one's, so with the morale checks that end a turn."""

    turn: int = 0
    side: str = ""  # empty for what comes before the first side acts
    side_name: str = ""
    events: list[Event] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)


def side_turns(knows: Knowledge, commands: Iterable[Sequence[Event]]) -> list[SideTurn]:
    """Cut the redacted events of a run of commands into sides' turns. The last may be unfinished."""
    turns, turn = [SideTurn()], 0
    for events in commands:
        moments = defaultdict(list)
        for moment in moments_of(knows, events):
            moments[moment.event].append(moment)
        for index, event in enumerate(events):
            if isinstance(event, TurnBegan):
                turn = event.turn
            elif isinstance(event, SideBegan):
                turns.append(SideTurn(turn, event.side, event.actor_name))
            turns[-1].events.append(event)
            turns[-1].moments += moments.get(index, ())
    return [each for each in turns if each.events]


def steps_lost(event: Event) -> int:
    """The Steps that an event took from its target."""
    if isinstance(event, StepsSet):
        return max(0, event.before - event.left)
    return event.steps if isinstance(event, Attacked | Harmed) else 0


def turn_lines(knows: Knowledge, turn: SideTurn, *, most: int = 5) -> list[TurnLine]:
    """Its moments and its heroes' wounds, the weightiest if not all fit, and then each side's losses."""
    costs = list(_costs(knows, turn))[:most]
    told = [
        TurnLine(f"“{m.title}”" if m.kind == "words" else m.sentence, m.weight, m.side, m.gain)
        for m in turn.moments
    ]
    told = list(dict.fromkeys([*told, *_wounds(knows, turn), *_walls(knows, turn)]))
    kept = sorted(told, key=lambda line: -line.weight)[: most - len(costs)]
    lines = [*(line for line in told if line in kept), *costs]
    bloodless = not any(steps_lost(event) or is_rout(event) for event in turn.events)
    return [*lines, *[TurnLine("No losses")] * bloodless][:most]


def feat_in(turn: SideTurn, id_: str) -> str:
    """The best that a unit did in a turn, in a few words; empty if nothing is worth telling."""
    own = [event for event in turn.events if event.actor == id_]
    if felled := [event.target_name for event in own if is_destroyed_by(event)]:
        return f"Felled {felled[0] if len(felled) == 1 else counted(len(felled), 'unit')}"
    if dealt := sum(map(steps_lost, own)):
        return f"Dealt {count_steps(dealt)}"
    used = [event for event in own if isinstance(event, SpellCast | ExploitUsed)]
    return f"{'Cast' if isinstance(used[-1], SpellCast) else 'Used'} {used[-1].what}" if used else ""


def _wounds(knows: Knowledge, turn: SideTurn) -> Iterator[TurnLine]:
    """Each hero who was hurt, and did not fall."""
    fallen = {id_ for moment in turn.moments if moment.kind == "hero-falls" for id_ in moment.subjects}
    blows = defaultdict(list)
    for event in filter(steps_lost, turn.events):
        unit = knows.battle.units.get(event.target)
        if unit and unit.is_hero and unit.id not in fallen:
            blows[unit.id].append(event)
    for id_, events in blows.items():
        side = knows.battle.units[id_].side
        foes = some_of(list(dict.fromkeys(e.actor_name for e in events if e.actor_name)))
        lost = f"lost {count_steps(sum(map(steps_lost, events)))}" if knows.steps(side) else "took a wound"
        weight = BANNER if knows.orders(side) else LINE
        yield TurnLine(f"{events[0].target_name} {lost}{f' to {foes}' if foes else ''}", weight, side)


def _walls(knows: Knowledge, turn: SideTurn) -> Iterator[TurnLine]:
    breached = {event.target for event in turn.events if is_destroyed_by(event)}
    battered = Counter[str]()
    for event in turn.events:
        if event.target in knows.battle.sections and event.target not in breached:
            battered[event.target_name] += steps_lost(event)
    for name, steps in (+battered).items():
        yield TurnLine(f"{capitalised(name)} lost {count_steps(steps)}", LINE)


def _costs(knows: Knowledge, turn: SideTurn) -> Iterator[TurnLine]:
    """“Crown lost 7 Steps and 2 units”."""
    steps, gone = Counter[str](), defaultdict[str, dict[str, str]](dict)
    told = {id_ for moment in turn.moments for id_ in moment.subjects if not moment.gain}
    for event in turn.events:
        if unit := knows.battle.units.get(event.target or event.actor):
            steps[unit.side] += steps_lost(event)
            if (is_destroyed_by(event) or is_rout(event)) and not unit.is_character:
                gone[unit.side][unit.id] = event.target_name or event.actor_name
    for side in knows.battle.sides.values():
        names = list(gone[side.id].values())
        lost = [count_steps(steps[side.id])] if steps[side.id] and knows.steps(side.id) else []
        if len(names) > 1 or gone[side.id].keys() - told:
            lost.append(names[0] if len(names) == 1 else counted(len(names), "unit"))
        if lost or steps[side.id]:
            yield TurnLine(f"{side.name} {f'lost {listed(lost)}' if lost else 'took losses'}", side=side.id)
