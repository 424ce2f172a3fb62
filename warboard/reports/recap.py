"""The story of a battle, short enough for one message in a chat."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, groupby

from warboard.model import Event
from warboard.model.events.victory import BattleEnded
from warboard.model.wording import capitalised, listed
from warboard.reports.story_beats import Beat, beats_of, hero_tale
from warboard.reports.story_names import short
from warboard.reports.summary import Summary
from warboard.reports.text import printable
from warboard.views import Knowledge
from warboard.views.objectives import ending_in_words, goal_views

LIMIT = 2000  # characters; a recap stays under it
_MOST_BEATS, _FEWEST_BEATS = 20, 6
_MOST_HEROES, _MOST_SIDES, _MOST_GOALS = 8, 4, 3
_SENTENCES_TO_A_PARAGRAPH = 4
_NEXT_TURN = ("Then", "Soon", "Before long", "After that")
_BECAUSE = {
    "unopposed": ", with no enemy left fighting",
    "time": ", as time ran out",
    "stalemate": ", since neither side could get at the other",
}

# Chat programs agree on no way to escape their markup, so each sign is swapped for one that looks like it.
_LOOK_ALIKES = str.maketrans(
    "*_~`|\\<>[]@#",
    "\N{ASTERISK OPERATOR}\N{FULLWIDTH LOW LINE}\N{TILDE OPERATOR}’\N{DIVIDES}\N{SET MINUS}"
    "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}()"
    "\N{FULLWIDTH COMMERCIAL AT}\N{FULLWIDTH NUMBER SIGN}",
)
_EMOJI_OR_LINK = re.compile(r":(?=\S)")
_LIST_OR_COMMAND = re.compile(r"^(?=[-+/!]|\d+[.)])")


def to_recap(summary: Summary, knows: Knowledge) -> str:
    """The least that happened is left out until it fits. `knows` is of the summary's moment and audience."""
    opening = [short(summary.title, 80), "", _opening(summary, knows)]
    ending = ["", _ending(summary, knows), *_never_seen(summary)]
    beats = beats_of(knows, summary.log)
    tales = {brief: list(_tales(summary, knows, brief=brief)) for brief in (False, True)}
    drafts = [
        *((most, tales[False]) for most in range(_MOST_BEATS, _FEWEST_BEATS, -1)),
        *((most, tales[True]) for most in range(_MOST_BEATS, -1, -1)),
        (0, []),
    ]
    for most, heroes in drafts:
        story = [line for paragraph in _paragraphs(_weightiest(beats, most)) for line in ("", paragraph)]
        lines = [*opening, *story, *ending, *[""] * bool(heroes), *heroes]
        text = "\n".join(map(_plain, lines)) + "\n"
        if _length(text) < LIMIT:
            return text
    return text.encode("utf-16-le")[: 2 * (LIMIT - 100)].decode("utf-16-le", "ignore") + "…\n"


def story_of(summary: Summary, knows: Knowledge) -> str:
    """The same story for a page, without the heroes' lines: a paragraph to a line."""
    beats = _weightiest(beats_of(knows, summary.log), _MOST_BEATS)
    return "\n".join([*_paragraphs(beats), _ending(summary, knows)])


def _length(text: str) -> int:
    """As the strictest chat would count it: an emoji as two, and a line's end as two."""
    return len(text.encode("utf-16-le")) // 2 + text.count("\n")


def _plain(line: str) -> str:
    line = " ".join(printable(line).split()).translate(_LOOK_ALIKES)
    return _LIST_OR_COMMAND.sub("\N{WORD JOINER}", _EMOJI_OR_LINK.sub("\N{RATIO}", line))


def _opening(summary: Summary, knows: Knowledge) -> str:
    sides = [side for side in summary.sides if side.fielded][:_MOST_SIDES]
    sides.sort(key=lambda side: not knows.battle.sides[side.id].players)
    if not sides:
        return "The field lay empty."
    foes, armies = knows.battle.foes[sides[0].id], defaultdict(list)
    for side in sides:
        armies[side.id in foes].append(
            short(side.name) + f", {side.soldiers:,} strong," * (side.soldiers > 1)
        )
    met = f"faced {' and '.join(armies[True])}" if armies[True] else "took the field"
    goals = [f"“{short(g.name, 60)}”" for g in goal_views(knows) if g.side == sides[0].id][:_MOST_GOALS]
    task = f" At stake: {listed(goals)}."
    return capitalised(f"{' and '.join(armies[False])} {met}".rstrip(",")) + "." + task * bool(goals)


def _weightiest(beats: Sequence[Beat], most: int) -> list[Beat]:
    kept = set(sorted(beats, key=lambda beat: -beat.weight)[:most])
    return [beat for beat in beats if beat in kept]


def _paragraphs(beats: Sequence[Beat]) -> list[str]:
    paragraphs: list[list[str]] = [[]]
    before, links = None, cycle(_NEXT_TURN)
    for turn, run in groupby(beats, key=lambda beat: beat.turn):
        if len(paragraphs[-1]) >= _SENTENCES_TO_A_PARAGRAPH:
            paragraphs.append([])
        if turn <= 1:
            lead = "At the outset"
        else:
            lead = next(links) if paragraphs[-1] and before == turn - 1 else f"On turn {turn}"
        paragraphs[-1] += _sentences(lead, list(run))
        before = turn
    return [" ".join(sentences) for sentences in paragraphs if sentences]


def _sentences(lead: str, beats: Sequence[Beat]) -> Iterator[str]:
    """One turn's clauses, two to a sentence."""
    for quoted, run in groupby(beats, key=lambda beat: beat.quoted):
        clauses = [beat.clause for beat in run]
        if quoted:
            yield from clauses
            continue
        for first in range(0, len(clauses), 2):
            yield capitalised(f"{lead} {', and '.join(clauses[first : first + 2])}.".lstrip())
            lead = ""


def _ending(summary: Summary, knows: Knowledge) -> str:
    if not summary.turn:
        return "The battle has yet to begin."
    result = f"On turn {summary.turn} it is still undecided."
    if summary.over:
        words = short(ending_in_words(knows), 300)
        ends = [event for log in summary.log.values() for event in log if isinstance(event, BattleEnded)]
        because = _BECAUSE.get(ends[-1].reason, "") if ends and ":" not in words else ""
        result = f"It ended on turn {summary.turn} in {words[0].lower()}{words[1:]}{because}."
    tolls = [
        f"{short(side.name)} lost {side.fallen:,} of {side.soldiers:,}"
        + f" ({side.fled:,} more fled)" * bool(side.fled)
        for side in summary.sides[:_MOST_SIDES]
        if side.fallen and side.soldiers > 1
    ]
    return result + f" {capitalised(listed(tolls))}." * bool(tolls)


def _never_seen(summary: Summary) -> list[str]:
    """Only the GM's summary has such units."""
    hidden = [short(unit.name) for side in summary.sides for unit in side.units if unit.hidden]
    more = [f"{len(hidden) - 3} more"] * (len(hidden) > 3)
    return [f"Still hidden from the players: {listed([*hidden[:3], *more])}."] if hidden else []


def _tales(summary: Summary, knows: Knowledge, *, brief: bool) -> Iterator[str]:
    """The player characters or, with none, the heroes of any side."""
    fates = {
        unit.id: unit.fate
        for side in summary.sides
        for unit in side.units
        if unit.hero and not unit.hidden and unit.fate != "in reserve"
    }
    heroes = [knows.battle.units[id_] for id_ in fates]
    heroes = [hero for hero in heroes if "pc" in hero.tags] or heroes
    events: list[Event] = [event for turn, log in summary.log.items() if turn for event in log]
    if any(event.kind == "attack" for event in events):
        for hero in heroes[:_MOST_HEROES]:
            own = [event for event in events if hero.id in (event.actor, event.target)]
            yield f"• {hero_tale(knows, hero, fates[hero.id], own, brief=brief)}"
