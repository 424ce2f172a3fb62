"""Moments: the events that a table stops for, picked from those that an audience has heard."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from warboard.geometry.cells import Point, Points, centre
from warboard.model import Battle, Event, Unit
from warboard.model.events.base import Headline, Ruling
from warboard.model.events.combat import Attacked
from warboard.model.events.field import FireChanged, SkyChanged
from warboard.model.events.heroes import Banished, DeedTried, ExploitUsed, Harmed
from warboard.model.events.morale import MoraleChecked, SideRouted
from warboard.model.events.movement import Arrived, Revealed
from warboard.model.events.rulings import ShakenByRuling, StepsSet
from warboard.model.events.script import ChangedSides, Collapsed, Escaped, ObjectiveSettled, Said
from warboard.model.events.victory import BattleEnded, ChargeFell
from warboard.model.wording import capitalised, counted, some_of
from warboard.views.audience import Knowledge
from warboard.views.token_names import token_name

LINE, BANNER, GREAT = 1, 2, 3  # weights: worth a line; worth a banner; it stops the table
# Several of these in one command are one moment.
_TOGETHER = {"rout": "Routed!", "relief": "Reinforcements!", "ambush": "Ambush!", "escape": "Safe!"}


class Moment(NamedTuple):
    """Its `kind` is hero-falls, hero-rises, slain, breach, rout, army-routs, relief, entrance,
    ambush, escape, objective, words, deed, exploit, fire, sky, turncoat or ending, or its own
    event's.
    """

    kind: str
    weight: int
    title: str
    detail: str = ""
    places: Points = ()  # in yards; empty if it happens nowhere in particular
    subjects: tuple[str, ...] = ()  # the units or wall sections that it befell
    side: str = ""  # theirs, if it is known
    gain: bool = False  # it is good for that side
    actor: str = ""  # who brought it about
    event: int = 0  # the index of the first event that it tells

    @property
    def sentence(self) -> str:
        """“Ilse falls: struck down by Orc 2”."""
        if not self.detail:
            return self.title
        return f"{self.title.rstrip('!')}{',' if ': ' in self.title else ':'} {self.detail}"


def moments_of(knows: Knowledge, events: Sequence[Event]) -> list[Moment]:
    """The moments among one command's events, in order. The events must already be redacted."""
    found = [
        _placed(knows.battle, event, index, headline)
        for index, event in enumerate(events)
        if (headline := event.headline() or _headline(knows.battle, event))
    ]
    beaten = {event.side for event in events if isinstance(event, SideRouted)}
    return sorted(_gathered(found, beaten), key=lambda moment: moment.event)


def is_great_beast(unit: Unit) -> bool:
    """Judged by what anyone can see of it, since its challenge rating may be a secret."""
    return not unit.is_hero and unit.kind != "engine" and (unit.is_huge or unit.count == 1)


def is_destroyed_by(event: Event) -> bool:
    """Whether it took the last Step of its target, a unit or a wall section."""
    if isinstance(event, StepsSet):
        return event.before > 0 and event.left == 0
    return isinstance(event, Attacked | Harmed) and event.result in ("destroyed", "down", "breached")


def is_rout(event: Event) -> bool:
    if isinstance(event, ShakenByRuling):
        return event.routs
    return isinstance(event, MoraleChecked) and event.result == "routs"


def _headline(battle: Battle, event: Event) -> Headline | None:
    if is_destroyed_by(event):
        return _downfall(battle, event)
    name = event.target_name or event.actor_name
    if is_rout(event):
        unit = battle.units.get(event.target or event.actor)
        if unit and unit.is_hero:
            return Headline("hero-falls", f"{name} flees the field", weight=GREAT)
        return Headline("rout", name)
    match event:
        case Collapsed():
            return Headline("breach", "Breached!", f"{capitalised(name)} comes down", GREAT)
        case SideRouted():
            return Headline("army-routs", "The army breaks!", f"{event.side_name} in full flight", GREAT)
        case Arrived() if _is_awaited(battle.units.get(event.actor)):
            return Headline("entrance", f"Enter {name}!", weight=GREAT, gain=True)
        case Arrived():
            return Headline("relief", name, gain=True)
        case Revealed() if event.actor in battle.units and battle.units[event.actor].is_hero:
            return Headline("revealed", f"{name} is seen", weight=LINE, gain=True)
        case Revealed():
            return Headline("ambush", name, gain=True)
        case Escaped():
            return Headline("escape", name, gain=True)
        case ObjectiveSettled():
            worth = f"{counted(event.points, 'point')} to {name}" if event.points and event.met else name
            title = f"Objective {'won' if event.met else 'lost'}"
            return Headline("objective", title, f"{event.name} ({worth})", GREAT, event.met)
        case ChargeFell():
            return Headline("objective", "Objective lost", event.sentence(), GREAT)
        case Said():
            return Headline("words", event.text, weight=GREAT)
        case DeedTried() if event.measures:
            told = event.words()
            weight = BANNER if event.measures > 1 else LINE
            return Headline("deed", told.title, told.result.lower(), weight, gain=True)
        case ExploitUsed():
            on = f"on {name}" if event.target not in ("", event.actor) else ""
            title = f"{event.actor_name}: {event.what}"
            return Headline("exploit", title, event.result or on, _exploit_weight(battle, event), gain=True)
        case FireChanged(change="lit" | "spread"):
            return _fire(battle, event)
        case SkyChanged() if event.part != "wind":
            return Headline("sky", event.sentence())
        case ChangedSides():
            return Headline("turncoat", "A change of sides!", f"{name} over to {event.side_name}", gain=True)
        case Banished():
            return Headline("banished", f"{name} banished", f"until turn {event.until}")
        case BattleEnded():
            return Headline("ending", event.what, event.result, GREAT, gain=True)
    return None


def _is_awaited(unit: Unit | None) -> bool:
    """A hero, or a huge creature that is not one of a numbered many."""
    return unit is not None and (unit.is_hero or unit.is_huge) and not token_name(unit.name).tab


def _downfall(battle: Battle, event: Event) -> Headline | None:
    name, unit = event.target_name, battle.units.get(event.target)
    what = event.what if isinstance(event, Attacked | Harmed) else ""
    means = "" if what in ("melee", "ranged", "magic") else what
    cause = f"{event.actor_name} with {means}" if event.actor_name and means else event.actor_name or means
    by = f" by {cause}" if cause else ""
    if event.target in battle.sections:
        return Headline("breach", "Breached!", f"{capitalised(name)} broken{by}", GREAT)
    if unit and unit.is_hero:
        return Headline("hero-falls", f"{name} falls", by and f"struck down{by}", GREAT)
    if unit and is_great_beast(unit):
        # One of a numbered many is less of an occasion.
        weight = BANNER + unit.is_huge - bool(token_name(name).tab)
        return Headline("slain", f"{name} slain!", by and f"brought down{by}", weight)
    if unit and unit.is_civilian:
        return Headline("slain", f"{name} lost", by and f"cut down{by}")
    return None


def _exploit_weight(battle: Battle, event: ExploitUsed) -> int:
    """One that can be used only once a battle is a great one."""
    once = any(each.name == event.what and each.uses == 1 for each in battle.exploits.values())
    return BANNER if once else LINE


def _fire(battle: Battle, event: FireChanged) -> Headline | None:
    if not any(battle.fuel.kinds.get(cell) == "buildings" for cell in event.cells):
        return None
    if event.change == "lit":
        return Headline("fire", "Fire!", "the houses are burning" if len(event.cells) > 1 else "")
    return Headline("fire", "The fire spreads", "more houses are burning", LINE)


def _placed(battle: Battle, event: Event, index: int, headline: Headline) -> Moment:
    # An exploit or a deed is its doer's moment, whoever it falls on.
    subject = event.actor if isinstance(event, ExploitUsed | DeedTried) else event.target or event.actor
    unit = battle.units.get(subject)
    return Moment(
        headline.kind,
        headline.weight,
        headline.title,
        headline.detail,
        places=_places(battle, event),
        subjects=(subject,) if subject else (),
        side=unit.side if unit else "" if subject else event.side,
        gain=headline.gain,
        actor=event.actor,
        event=index,
    )


def _places(battle: Battle, event: Event) -> Points:
    """Only what the event itself gives away, and where a wall stands."""
    wall: Point | None = battle.terrain.middles.get(event.target) if event.target in battle.sections else None
    if wall:
        return (wall,)
    if isinstance(event, Ruling) and event.target in battle.units:  # it is told only of a unit in view
        return (centre(battle.units[event.target].cell),)
    return tuple(map(centre, event.cells if isinstance(event, FireChanged) else event.cells[-1:]))


def _gathered(moments: list[Moment], beaten: set[str]) -> Iterator[Moment]:
    """Units that rout or arrive together are told together, and what is told twice is told once."""

    def key(moment: Moment) -> tuple[object, ...]:
        if moment.kind in _TOGETHER:
            return moment.kind, moment.side, ""
        # A hero's fall may be both a blow's result and an event of its own, and the later knows more.
        alike = moment.subjects if moment.kind == "hero-falls" else (moment.title, moment.detail)
        return moment.kind, moment.side, repr(alike)

    for _, run in groupby(sorted(moments, key=key), key):
        group = list(run)
        first, last = group[0], group[-1]
        places = tuple(dict.fromkeys(place for moment in group for place in moment.places))
        if first.kind not in _TOGETHER:
            yield last._replace(
                detail=last.detail or first.detail,
                actor=last.actor if last.detail else first.actor,
                places=places,
                event=first.event,
            )
        elif not (first.kind == "rout" and first.side in beaten):
            yield first._replace(
                title=_TOGETHER[first.kind],
                detail=some_of([moment.title for moment in group]),
                weight=LINE if first.kind == "rout" and len(group) == 1 else first.weight,
                places=places,
                subjects=tuple(id_ for moment in group for id_ in moment.subjects),
            )
