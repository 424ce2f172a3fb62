"""What the wall says of a battle, as plain values made only of what the players know."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from warboard.geometry.cells import Points
from warboard.model import Battle, Event
from warboard.model.events.turn import SideBegan
from warboard.model.wording import capitalised
from warboard.rules.words import possessive
from warboard.timeline import Entry, History
from warboard.ui.players.panel import Tone
from warboard.views import Knowledge, View
from warboard.views.moments import BANNER, GREAT, Moment, moments_of
from warboard.views.news import known_events
from warboard.views.objectives import GoalView, ending_in_words, goal_views, known_scores
from warboard.views.party import HeroCard, HeroView, hero_view, party_of
from warboard.views.side_turns import SideTurn, feat_in, side_turns, steps_lost, turn_lines
from warboard.views.stakes import what_next, who_leads

_MOST_LINES = 4
_TURNS_KEPT = 9  # sides' turns that the story so far goes back
_MOST_LIT = 12  # places in one spotlight


class StoryLine(NamedTuple):
    text: str
    tone: Tone = ""
    colour: str = ""  # of the side that it is about
    bold: bool = False


class Goal(NamedTuple):
    view: GoalView
    colour: str  # of its side
    standing: str  # “Theirs: 1 of 3 fallen”
    tone: Tone


class Stakes(NamedTuple):
    lead: str = ""
    lead_colour: str = ""
    goals: tuple[Goal, ...] = ()
    party: tuple[HeroView, ...] = ()
    acting: str = ""  # the hero whose card is up
    changes: tuple[tuple[str, int], ...] = ()  # the Steps that heroes lost in the last side's turn
    so_far: tuple[StoryLine, ...] = ()


class Report(NamedTuple):
    """What the last side's turn did, and what the players might do now."""

    title: str = ""
    lines: tuple[StoryLine, ...] = ()
    advice: tuple[str, str] = ("", "")
    briefing: str = ""  # until there are lines


class Banner(NamedTuple):
    title: str
    detail: str = ""
    tone: Tone = ""
    spoken: bool = False  # words to be read, rather than a headline
    places: Points = ()
    great: bool = False


class Story(NamedTuple):
    stakes: Stakes = Stakes()
    report: Report = Report()
    notice: Banner | None = None  # it stays up: the GM's words, or the ending
    card: HeroCard | None = None
    pictures: tuple[tuple[str, bytes], ...] = ()  # the heroes' portraits


def tone_of(knows: Knowledge, side: str, *, gain: bool) -> Tone:
    """How something good or bad for a side feels to the players."""
    battle = knows.battle
    own = [id_ for id_ in battle.sides if knows.orders(id_)]
    if side not in battle.sides or not own or len(own) == len(battle.sides):
        return ""
    friendly = any(side not in battle.foes[id_] for id_ in own)
    return "good" if friendly == gain else "bad"


def banners_of(knows: Knowledge, events: Sequence[Event]) -> list[Banner]:
    """For one command's redacted events. The ending has a notice instead, which stays."""
    return [_banner(knows, m) for m in moments_of(knows, events) if m.weight >= BANNER and m.kind != "ending"]


def _banner(knows: Knowledge, moment: Moment) -> Banner:
    return Banner(
        moment.title,
        capitalised(moment.detail),
        "" if moment.kind == "duel" else tone_of(knows, moment.side, gain=moment.gain),
        spoken=moment.kind == "words",
        places=tuple(filter(knows.point, moment.places))[:_MOST_LIT],
        great=moment.weight == GREAT,
    )


class Storyteller:
    """Keeps what the players heard of each command at the time, since fog may lift later."""

    def __init__(self) -> None:
        self._heard: dict[int, list[Event]] = {}
        self._turns: tuple[object, list[SideTurn]] = (None, [])

    def forget(self) -> None:
        self._heard, self._turns = {}, (None, [])

    def hear(self, knows: Knowledge, entry: Entry[Event]) -> list[Event]:
        self._heard[entry.id] = known_events(knows, entry.events)
        return self._heard[entry.id]

    def tell(
        self, knows: Knowledge, view: View, history: History[Battle, Event], card: HeroCard | None
    ) -> Story:
        battle = knows.battle
        turns = self._recent_turns(knows, history)
        finished = [turn for turn in (turns if battle.header.over else turns[:-1]) if turn.side]
        party = tuple(hero_view(knows, hero) for hero in party_of(knows))
        goals = sorted(goal_views(knows), key=lambda goal: not knows.orders(goal.side))
        lead, leader = who_leads(knows, view.sides, known_scores(knows))
        lost = Counter[str]()
        for event in finished[-1].events if finished else ():
            lost[event.target] += steps_lost(event)
        if finished and not battle.header.over:
            party = tuple(_with_feat(knows, hero, finished[-1]) for hero in party)
        stakes = Stakes(
            lead,
            _colour(battle, leader),
            tuple(_goal(knows, goal) for goal in goals if goal.side in battle.sides),
            party,
            card.hero.id if card else "",
            tuple((hero.id, lost[hero.id]) for hero in party if hero.face.steps and lost[hero.id]),
            tuple(
                StoryLine(moment.sentence, tone_of(knows, moment.side, gain=moment.gain))
                for turn in turns
                for moment in turn.moments
                if moment.weight >= BANNER and moment.kind != "ending"
            ),
        )
        report = _report(knows, finished[-1] if finished else None)
        report = report._replace(advice=what_next(knows, party, goals))
        shown = {hero.face.picture for hero in (*party, *([card.hero] if card else ()))}
        pictures = tuple((key, battle.pictures[key]) for key in shown if key in battle.pictures)
        return Story(stakes, report, _notice(knows), card, pictures)

    def _recent_turns(self, knows: Knowledge, history: History[Battle, Event]) -> list[SideTurn]:
        """Up to the last change of sides, or the end. They are worked out again only if they could differ."""
        battle, entry = knows.battle, history.undoable
        while entry and not (battle.header.over or _changes_sides(entry)):
            entry = history.entries.get(entry.parent)
        unknown = [unit.id for unit in battle.units.values() if not knows.unit(unit)]
        terms = [(knows.orders(side), knows.steps(side), knows.ratings(side)) for side in battle.sides]
        key = (entry and entry.id, unknown, terms, knows.veils)
        if key != self._turns[0]:
            entries, begun = [], 0
            while entry and begun < _TURNS_KEPT:
                entries.append(entry)
                begun += _changes_sides(entry)
                entry = history.entries.get(entry.parent)
            # Heard again as things now stand, in case the GM has since hidden someone.
            heard = (known_events(knows, self._heard.get(e.id, e.events)) for e in reversed(entries))
            self._turns = (key, side_turns(knows, heard))
        return self._turns[1]


def _changes_sides(entry: Entry[Event]) -> bool:
    return any(isinstance(event, SideBegan) for event in entry.events)


def _colour(battle: Battle, side: str) -> str:
    return battle.sides[side].colour if side in battle.sides else ""


def _with_feat(knows: Knowledge, hero: HeroView, turn: SideTurn) -> HeroView:
    """While nothing more pressing is to be said of a hero, say what it did in its side's turn."""
    feat = feat_in(turn, hero.id) if hero.mood == "well" and not knows.battle.units[hero.id].sneaking else ""
    return hero._replace(state=feat or hero.state)


def _goal(knows: Knowledge, goal: GoalView) -> Goal:
    whose = "" if knows.orders(goal.side) else f"{knows.battle.sides[goal.side].name}: "
    tone = "" if goal.state == "open" else tone_of(knows, goal.side, gain=goal.state != "failed")
    return Goal(goal, _colour(knows.battle, goal.side), capitalised(whose + goal.progress), tone)


def _report(knows: Knowledge, turn: SideTurn | None) -> Report:
    if turn is None:
        return Report(knows.battle.header.name, briefing=knows.battle.header.briefing)
    lines = tuple(
        StoryLine(
            line.text,
            tone_of(knows, line.side, gain=line.gain) if line.weight else "",
            _colour(knows.battle, line.side),
            bold=line.weight >= BANNER,
        )
        for line in turn_lines(knows, turn, most=_MOST_LINES)
    )
    return Report(f"In {possessive(turn.side_name)} turn", lines)


def _notice(knows: Knowledge) -> Banner | None:
    header = knows.battle.header
    if header.on_wall:
        return Banner(header.on_wall, spoken=True)
    if header.over:
        headline, _, detail = ending_in_words(knows).partition(": ")
        tone = tone_of(knows, header.winners[0], gain=True) if header.winners else ""
        return Banner(headline, capitalised(detail), tone)
    return None
