"""A battle's moments and its heroes' deeds as clauses in the past tense, whose verbs suit any name."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from warboard.model import Event, Unit
from warboard.model.events.combat import Attacked
from warboard.model.events.fates import DeathSaved, DuelEnded, HeroCaptured, HeroRose, HeroTended
from warboard.model.events.field import SkyChanged
from warboard.model.events.heroes import Banished, DeedTried, ExploitUsed, Harmed
from warboard.model.events.morale import SideRouted
from warboard.model.events.script import ChangedSides, Healed, ObjectiveSettled, Said
from warboard.model.events.siege import LaddersRaised, MineFell, MineHeard, OilPoured
from warboard.model.events.spells import SpellCast
from warboard.model.wording import listed
from warboard.reports.story_names import band, short
from warboard.views import Knowledge
from warboard.views.moments import BANNER, GREAT, LINE, Moment, is_destroyed_by, moments_of
from warboard.views.objectives import number_in_words
from warboard.views.side_turns import steps_lost

_LONGEST_QUOTE = 150
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z“])")
_SHORTEST_QUOTE = 30
_MOST_POWERS = 3  # named in one clause
_KILLS = ("wiped out", "cut down", "finished off", "overwhelmed")
_DEATHS = ("went down fighting", "fell in the press", "perished")
_SKIES = {
    "day": "day broke",
    "dusk": "the light grew dim",
    "night": "night fell",
    "clear": "the sky cleared",
    "rain": "the rain came",
    "fog": "fog rolled in",
    "storm": "a storm broke",
    "snow": "snow fell",
}
_FATES = {
    "down": "ended the battle on the ground",
    "dead": "died there",
    "captured": "fell into enemy hands",
    "routed": "fled the field",
    "safe": "got clear",
}


class Beat(NamedTuple):
    """One thing to tell. If there is no room for all, the lightest go first."""

    turn: int
    clause: str
    weight: float
    quoted: bool = False  # a trigger's own words, which stand as a sentence


def beats_of(knows: Knowledge, log: dict[int, list[Event]]) -> list[Beat]:
    """In order. What happens again and again is told no more than twice."""
    beats: dict[str, Beat] = {}
    blooded = False
    for turn, events in log.items():
        moments = moments_of(knows, events)
        placed = [
            (moment.event, beat)
            for moment in moments
            if (beat := _beat(knows, turn, moment, events[moment.event]))
        ]
        placed += _slaughter(knows, turn, events, {id_ for m in moments if not m.gain for id_ in m.subjects})
        if not blooded and (first := next((e for e in events if steps_lost(e) and e.actor_name), None)):
            blooded = True
            if not is_destroyed_by(first):
                blow = "{} struck the first blow, at {}".format(*_parties(knows, first))
                placed.append((events.index(first), Beat(turn, blow, BANNER)))
        for _, beat in sorted(placed):
            clause = re.sub(r"^an? ", "another ", beat.clause) if beat.clause in beats else beat.clause
            beats.setdefault(clause, beat._replace(clause=clause))
    return list(beats.values())


def _beat(knows: Knowledge, turn: int, moment: Moment, event: Event) -> Beat | None:
    if isinstance(event, Said):
        return Beat(turn, f"“{_opening_words(event.text)}”", BANNER - 0.1, quoted=True)
    if isinstance(event, ObjectiveSettled) and knows.battle.header.over:
        return None  # the ending says how each turned out
    clause = _of_event(knows, event) or _of_moment(knows, moment, event)
    return Beat(turn, clause, moment.weight + 0.2 * min(len(moment.subjects) - 1, 2)) if clause else None


def _opening_words(speech: str) -> str:
    """The table has heard it all, so its first sentence is enough to call it to mind."""
    words = ""
    for sentence in _SENTENCE_END.split(short(speech, 2 * _LONGEST_QUOTE)):
        if len(words) < _SHORTEST_QUOTE or words.count("“") > words.count("”"):
            words = f"{words} {sentence}"
    return textwrap.shorten(words, _LONGEST_QUOTE, placeholder="…").replace("“", "‘").replace("”", "’")


def _of_event(knows: Knowledge, event: Event) -> str:
    actor, target = _parties(knows, event)
    match event:
        case SideRouted():
            return f"the whole army of {short(event.side_name)} broke and ran"
        case ObjectiveSettled():
            return f"{actor} {'achieved' if event.met else 'lost all hope of'} “{short(event.name, 60)}”"
        case SkyChanged():
            return _SKIES[event.now]
        case ChangedSides():
            return f"{actor} went over to {short(event.side_name)}"
        case Banished():
            return f"{target} vanished from the field"
        case HeroRose():
            return f"{actor} got back up"
        case DeathSaved(result="dead"):
            return f"{actor} died"
        case HeroTended(how="steadies"):
            return f"{actor} reached {target} in time"
        case HeroCaptured():
            return f"the enemy took {actor} prisoner"
        case DuelEnded():
            return f"{actor} beat {target} in single combat"
        case LaddersRaised():
            return "ladders went up against the walls"
        case OilPoured():
            return f"burning oil poured from {target}"
        case MineFell():
            return f"{actor} undermined {target}"
        case MineHeard():
            return f"the sound of digging came from under {target}"
    return ""


def _of_moment(knows: Knowledge, moment: Moment, event: Event) -> str:
    """Exploits and deeds are left for the heroes' own lines, and the ending for the last."""
    units = [unit for id_ in moment.subjects if (unit := knows.battle.units.get(id_))]
    actor, target = _parties(knows, event)
    struck = is_destroyed_by(event) and actor
    what = event.what if isinstance(event, Attacked | Harmed) else ""
    means = f" with {short(what)}" if what not in ("", "melee", "ranged", "magic") else ""
    who = band(units) or target or actor
    match moment.kind:
        case "hero-falls" if struck:
            return f"{actor} struck down {target}{means}"
        case "hero-falls":
            fled = any(unit.fate == "routed" for unit in units)
            return f"{who} {'fled the field' if fled else 'fell'}"
        case "slain":
            verb = "cut down" if any(unit.is_civilian for unit in units) else "slew"
            return f"{actor} {verb} {target}{means}" if struck else f"{target} perished"
        case "breach":
            return f"{actor} broke through {target}{means}" if struck else f"{target} came crashing down"
        case "rout":
            return f"{who} broke and ran"
        case "relief" if moment.side in knows.battle.sides:
            return f"{who} arrived for {short(knows.battle.sides[moment.side].name)}"
        case "ambush":
            return f"{who} sprang from hiding"
        case "escape":
            return f"{who} reached safety"
        case "fire":
            return "fire took hold among the houses"
    return ""


def _slaughter(
    knows: Knowledge, turn: int, events: Sequence[Event], told: set[str]
) -> Iterator[tuple[int, Beat]]:
    """The troops that each side lost in a turn, which are no moment one by one."""
    units, blows = knows.battle.units, defaultdict[str, dict[int, Event]](dict)
    for index, event in enumerate(events):
        if is_destroyed_by(event) and event.target in units and event.target not in told:
            blows[units[event.target].side][index] = event
    for fatal in blows.values():
        dead, killers = band([units[e.target] for e in fatal.values()]), {e.actor for e in fatal.values()}
        if len(killers) == 1 and (killer := units.get(killers.pop())):
            clause = f"{band([killer])} {_KILLS[turn % len(_KILLS)]} {dead}"
        else:
            clause = f"{dead} {_DEATHS[turn % len(_DEATHS)]}"
        yield max(fatal), Beat(turn, clause, min(LINE + 0.3 * len(fatal), GREAT - 0.6))


def _parties(knows: Knowledge, event: Event) -> tuple[str, str]:
    """Its actor and its target, as a story calls them."""
    actor, target = (knows.battle.units.get(id_) for id_ in (event.actor, event.target))
    return (
        band([actor]) if actor else short(event.actor_name),
        band([target]) if target else short(event.target_name),
    )


def hero_tale(knows: Knowledge, hero: Unit, fate: str, events: Sequence[Event], *, brief: bool) -> str:
    """“Ilse cast Fireball twice and felled three bands of Orcs, and came through unhurt.”

    `events` are those in which it was the actor or the target, and `fate` is the summary's word.
    """
    own = [event for event in events if event.actor == hero.id]
    slain = [knows.battle.units.get(event.target) for event in own if is_destroyed_by(event)]
    blows = Counter(
        _parties(knows, event)[1] for event in own if steps_lost(event) and event.target != hero.id
    )
    healed = [
        _parties(knows, e)[1] for e in own if isinstance(e, Healed | HeroTended) and e.target != hero.id
    ]
    deeds = [event.what for event in own if isinstance(event, DeedTried) and event.measures]
    did = [
        _powers("cast", [event.what for event in own if isinstance(event, SpellCast)]),
        _powers("used", [event.what for event in own if isinstance(event, ExploitUsed)]),
        f"pulled off “{short(deeds[-1], 60)}”" if deeds else "",
        f"came to the aid of {listed(list(dict.fromkeys(healed))[:2])}" if healed else "",
    ]
    if beaten := _beaten_in_duels(knows, own):
        did.append(f"beat {beaten} in single combat")
    if victims := band([unit for unit in slain if unit]):
        did.append(f"felled {victims}")
    elif blows:
        did.append(f"bloodied {blows.most_common(1)[0][0]}")
    did = list(filter(None, did))[-1 if brief else 0 :]
    fell = any(event.target == hero.id and is_destroyed_by(event) for event in events)
    if fate in _FATES:
        end = f"but {_FATES[fate]}" if did and fate != "safe" else f"{'and ' * bool(did)}{_FATES[fate]}"
    else:
        unhurt = not any(event.target == hero.id and steps_lost(event) for event in events)
        how = "fell, but rose again" if fell else "came through unhurt" if unhurt else "came through wounded"
        end = f"{'and ' * bool(did)}{how}"
    if did and end.startswith("and "):
        return f"{short(hero.name)} {', '.join(did)}{',' * (len(did) > 1)} {end}."
    return f"{short(hero.name)} {', '.join(filter(None, (listed(did), end)))}."


def _beaten_in_duels(knows: Knowledge, events: Sequence[Event]) -> str:
    return listed([_parties(knows, e)[1] for e in events if isinstance(e, DuelEnded) and e.decided])


def _powers(verb: str, names: Sequence[str]) -> str:
    told = [
        short(name) + {1: "", 2: " twice"}.get(times, f" {number_in_words(times)} times")
        for name, times in Counter(names).most_common(_MOST_POWERS)
    ]
    return f"{verb} {listed(told)}" if told else ""
