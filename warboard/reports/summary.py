"""A battle's account, gathered only from what its audience may know."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from warboard.campaign.survivors import heads_left
from warboard.model import Battle, Event, Unit
from warboard.model.events.combat import Attacked
from warboard.model.events.fates import DuelEnded
from warboard.model.events.heroes import DeedTried, ExploitUsed, Harmed
from warboard.model.events.siege import is_breach
from warboard.model.events.spells import SpellCast
from warboard.model.events.turn import TurnBegan
from warboard.model.events.victory import BattleEnded
from warboard.model.names import natural
from warboard.model.units import FALLEN
from warboard.reports.places import square_at
from warboard.rules.status import full_steps, is_secret, with_square
from warboard.rules.turn.dying import is_captured
from warboard.rules.words import count_steps
from warboard.timeline import Entry, History
from warboard.views import GM, Audience, Knowledge
from warboard.views.objectives import GoalView, ending_in_words, goal_views, known_scores
from warboard.views.witness import Witness

GOAL_HEADINGS = ("Objective", "Side", "Progress", "Result", "Points")
_MOST_NAMED = 6  # victims, before the rest are only counted


class Fate(NamedTuple):
    """One unit. None stands for a figure that the audience may not know."""

    id: str
    name: str
    type: str
    fate: str  # standing, falling back, in reserve, routed, destroyed, or for a hero, down
    steps: int | None
    lost: int | None
    soldiers: int
    fallen: int | None  # soldiers; those of a routed unit who ran are not among them
    ratings: tuple[int, ...] | None  # MO, RO, PD, MgO, MgD
    hero: bool
    hidden: bool
    civilian: bool = False


class Tally(NamedTuple):
    """One side. Like its strength on the board, its totals leave out hidden units, reserves and civilians."""

    id: str
    name: str
    colour: str
    won: bool
    units: tuple[Fate, ...]
    fielded: int  # units
    standing: int
    steps: int | None
    lost: int | None  # a routed unit's Steps count as lost
    soldiers: int
    fallen: int | None
    fled: int | None
    by_turn: dict[int, int]  # Steps lost in each turn; negative where more came back; empty if not known

    @property
    def uncounted(self) -> str:
        """Such as “1 hidden and 2 in reserve”, or nothing."""
        reserves = sum(unit.fate == "in reserve" for unit in self.units)
        civilians = sum(unit.civilian and unit.fate != "in reserve" for unit in self.units)
        hidden = len(self.units) - self.fielded - reserves - civilians
        counts = {"hidden": hidden, "in reserve": reserves, "civilian" + "s" * (civilians > 1): civilians}
        return " and ".join(f"{count} {why}" for why, count in counts.items() if count)


@dataclass(slots=True)
class Deeds:
    """What one hero did."""

    name: str
    side: str  # its name
    fate: str
    attacks: int = 0
    dealt: int = 0  # Steps
    taken: int = 0
    felled: list[str] = field(default_factory=list)
    spells: Counter[str] = field(default_factory=Counter)
    exploits: Counter[str] = field(default_factory=Counter)  # and the deeds that succeeded
    duels: list[str] = field(default_factory=list)  # whom it beat
    pc: bool = False

    def __str__(self) -> str:
        parts = [f"beat {', '.join(self.duels)} in single combat"] if self.duels else []
        parts += [
            f"{verb} " + ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in powers.items())
            for verb, powers in (("cast", self.spells), ("used", self.exploits))
            if powers
        ]
        if self.attacks:
            parts.append(
                f"dealt {count_steps(self.dealt)} in {self.attacks} attack{'s' * (self.attacks > 1)}"
            )
        if self.felled:
            more = len(self.felled) - _MOST_NAMED
            parts.append(f"felled {', '.join(self.felled[:_MOST_NAMED])}{f' and {more} more' * (more > 0)}")
        if self.taken:
            parts.append(f"lost {count_steps(self.taken)}")
        told = "; ".join(parts or ["struck no blow"])
        return f"{told[0].upper()}{told[1:]}. {self.fate.capitalize()}."


class Summary(NamedTuple):
    title: str
    turn: int
    over: bool
    headline: str  # “Victory for Crown”, “A draw”, “Turn 4, undecided”
    because: str
    sides: tuple[Tally, ...]
    heroes: tuple[Deeds, ...]
    breaches: tuple[str, ...]
    log: dict[int, list[Event]]  # by turn; 0 is the set-up
    ending: str = ""  # with what was won and lost, for a battle with objectives that is over
    goals: tuple[GoalView, ...] = ()
    scores: tuple[tuple[str, int], ...] = ()  # each side's name and points, if any score

    @property
    def score(self) -> str:
        """“Crown 5, Horde 2”."""
        return ", ".join(f"{name} {points}" for name, points in self.scores)

    def goal_rows(self) -> list[tuple[str, str, str, str, str]]:
        """Each objective under `GOAL_HEADINGS`."""
        names = {side.id: side.name for side in self.sides}
        return [
            (
                goal.name + " (secret)" * goal.secret,
                names[goal.side],
                goal.progress,
                goal.state.replace("-", " "),
                f"{goal.score * (goal.state in ('met', 'on-course'))} of {goal.score}"
                if goal.score
                else "sudden death",
            )
            for goal in self.goals
        ]

    @property
    def uncounted(self) -> str:
        """A sentence on the units that are listed but in no total, if there are any."""
        sides = "; ".join(f"{side.name}, {side.uncounted}" for side in self.sides if side.uncounted)
        return f"Units not counted: {sides}." if sides else ""


def summarise(history: History[Battle, Event], at: int | None = None, audience: Audience = GM) -> Summary:
    """The battle up to an entry, the head by default."""
    line = history.line(at)
    start, battle = history.world_at(0), history.world_at(history.head if at is None else at)
    first_turn = start.header.turn
    events, by_turn = _play_through(Witness(start, audience, battle, line), line)
    knows, header = Knowledge(battle, audience), battle.header

    fates: dict[str, list[Fate]] = {side: [] for side in battle.sides}
    for unit in filter(knows.unit, battle.units.values()):
        fates[unit.side].append(_fate(knows, unit))
    winners = " and ".join(side.name for side in battle.sides.values() if side.id in header.winners)
    if header.over:
        headline = f"Victory for {winners}" if winners else "A draw"
    else:
        headline = f"Turn {header.turn}, undecided" if header.turn else "Not yet begun"
    because = (
        next((e.result for e in reversed(events) if isinstance(e, BattleEnded)), "") if header.over else ""
    )
    goals = goal_views(knows)
    return Summary(
        header.name,
        header.turn,
        header.over,
        headline,
        because,
        tuple(_tally(knows, side, units, by_turn.get(side, {})) for side, units in fates.items()),
        _deeds(battle, fates, events),
        tuple(_breach(battle, event) for event in events if is_breach(event)),
        _by_turn(events, first_turn),
        ending=ending_in_words(knows) if goals else "",
        goals=goals,
        scores=tuple((battle.sides[side].name, points) for side, points in known_scores(knows).items()),
    )


def _breach(battle: Battle, event: Event) -> str:
    middle = battle.terrain.middles.get(event.target)  # none, if the wall has since been rubbed out
    return with_square(event.target_name, square_at(battle, middle)) if middle else event.target_name


def fallen(battle: Battle, unit: Unit) -> int:
    """Soldiers lost."""
    return max(0, unit.count - heads_left(battle, unit))


def _fate(knows: Knowledge, unit: Unit) -> Fate:
    battle, counted = knows.battle, knows.steps(unit.side)
    steps = full_steps(battle, unit)
    words = {
        "fighting": "falling back" if unit.fall_back else "standing",
        "reserve": "in reserve",
        "destroyed": "dead" if unit.is_character else "down" if unit.is_hero else "destroyed",
        "down": "captured" if is_captured(battle, unit) else "down",
        "duelling": "standing",
        "routed": "routed",
        "escaped": "safe",
    }
    return Fate(
        unit.id,
        unit.name,
        battle.types[unit.type].name if unit.type in battle.types and knows.gm else "",
        words[unit.fate],
        steps if counted else None,
        (steps if unit.fate == "destroyed" else unit.lost) if counted else None,
        unit.count,
        fallen(battle, unit) if counted else None,
        (unit.mo, unit.ro, unit.pd, unit.mgo, unit.mgd) if knows.ratings(unit.side) else None,
        unit.is_hero,
        unit.hidden and not unit.sneaking,
        unit.is_civilian,
    )


def _tally(knows: Knowledge, id_: str, units: list[Fate], by_turn: dict[int, int]) -> Tally:
    side, header, counted = knows.battle.sides[id_], knows.battle.header, knows.steps(id_)
    listed = tuple(sorted(units, key=lambda unit: (not unit.hero, natural(unit.name))))
    units = [u for u in units if not (u.fate == "in reserve" or u.hidden or u.civilian)]
    return Tally(
        id_,
        side.name,
        side.colour,
        header.over and id_ in header.winners,
        listed,
        len(units),
        sum(unit.fate in ("standing", "falling back", "safe") for unit in units),
        sum(u.steps or 0 for u in units) if counted else None,
        sum((u.steps if u.fate == "routed" else u.lost) or 0 for u in units) if counted else None,
        sum(u.soldiers for u in units),
        sum(u.fallen or 0 for u in units) if counted else None,
        sum(u.soldiers - (u.fallen or 0) for u in units if u.fate == "routed") if counted else None,
        by_turn if counted else {},
    )


def _play_through(
    witness: Witness, line: list[Entry[Event]]
) -> tuple[list[Event], dict[str, dict[int, int]]]:
    """The events that were known, and the Steps that each side was seen to lose in each turn."""
    battle = witness.battle
    losses: dict[str, dict[int, int]] = {}
    missing: dict[str, int] = {}  # each unit's, when it was last seen

    def close(turn: int) -> None:
        lost = dict.fromkeys(battle.sides, 0)
        for unit in battle.units.values():
            if (
                not (is_secret(battle, unit) or unit.is_civilian)
                and unit.id not in witness.audience.unaware
                and witness.knows.unit(unit)
            ):
                now = full_steps(battle, unit) if unit.fate in FALLEN else unit.lost
                lost[unit.side] += now - missing.get(unit.id, 0)
                missing[unit.id] = now
        for side, steps in lost.items() if turn else ():
            losses.setdefault(side, {})[turn] = steps

    # The set-up is known only as it was finished, since its fog may be painted last.
    begun = (i for i, entry in enumerate(line) if any(isinstance(event, TurnBegan) for event in entry.events))
    setting_up = 0 if battle.header.turn else next(begun, len(line))
    events = witness.hear(line[:setting_up])
    close(0)
    for entry in line[setting_up:]:
        turn = battle.header.turn
        events += witness.hear([entry])
        # After the entry, since the morale that ends a turn is in the same one that starts the next.
        if battle.header.turn != turn:
            close(turn)
    close(battle.header.turn)
    return events, losses


def _deeds(battle: Battle, fates: dict[str, list[Fate]], events: list[Event]) -> tuple[Deeds, ...]:
    heroes = {
        unit.id: Deeds(unit.name, battle.sides[side].name, unit.fate, pc="pc" in battle.units[unit.id].tags)
        for side, units in fates.items()
        for unit in units
        if unit.hero
    }
    for event in events:
        actor, target = heroes.get(event.actor), heroes.get(event.target)
        if isinstance(event, SpellCast) and actor:
            actor.spells[event.what] += 1
        elif actor and (isinstance(event, ExploitUsed) or (isinstance(event, DeedTried) and event.measures)):
            actor.exploits[event.what] += 1
        elif isinstance(event, DuelEnded) and event.decided and actor:
            actor.duels.append(event.target_name)
        elif isinstance(event, Attacked | Harmed):
            if target:
                target.taken += event.steps
            if actor:
                actor.attacks += 1
                actor.dealt += event.steps
                actor.felled += [event.target_name] * (event.result in ("destroyed", "down", "breached"))
    return tuple(heroes.values())


def _by_turn(events: list[Event], turn: int) -> dict[int, list[Event]]:
    log: dict[int, list[Event]] = {}
    for event in events:
        if isinstance(event, TurnBegan):
            turn = event.turn
        else:
            log.setdefault(turn, []).append(event)
    return log
