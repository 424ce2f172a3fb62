"""The war as a dated story, read from the history."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from warboard.campaign.assault import AssaultOutcome
from warboard.campaign.model import Campaign, News
from warboard.timeline import Entry

_FOLLOWS = ("roll", "result", "note", "ruling", "declare")
_LOSSES = ((0.75, "terrible"), (0.3, "heavy"), (0, "light"))  # above each share of an army


class Passage(NamedTuple):
    """One thing that happened: a march, or an assault with its rolls and all that came of it."""

    entry: int
    lines: tuple[News, ...]

    @property
    def day(self) -> int:
        return self.lines[0].day

    @property
    def result(self) -> News | None:
        return next((line for line in self.lines if line.kind == "result"), None)

    @property
    def outcome(self) -> AssaultOutcome | None:
        return AssaultOutcome(*self.result.outcome) if self.result and self.result.outcome else None

    @property
    def rolled(self) -> bool:
        """Whether it is an assault that the faction dice settled."""
        return self.lines[0].kind == "assault" and any(line.kind == "roll" for line in self.lines)


def passages(entries: Iterable[Entry[News]]) -> Iterator[Passage]:
    for entry in entries:
        yield from _grouped(entry.id, entry.events)


def known(campaign: Campaign, entries: Iterable[Entry[News]], gm: bool) -> Iterator[Passage]:
    """The passages as the GM or the players may read them."""
    for entry in entries:
        yield from _grouped(entry.id, entry.events if gm else _for_players(campaign, entry.events))


def recap(events: Sequence[News]) -> list[str]:
    """For whoever is to type the next die: the fight so far, its last two rolls, and what came of them."""
    lines = [news for news in events if not news.hidden]
    begun = max((at for at, news in enumerate(lines) if news.kind == "assault"), default=len(lines))
    rolls = [at for at, news in enumerate(lines) if news.kind == "roll"]
    since = rolls[-2:][0] if rolls else 0
    setting = [n for n in lines[begun:since] if n.kind == "assault" or n.initiative]
    return [news.text for news in (*setting, *lines[since:][-7:])]


def _for_players(campaign: Campaign, events: Iterable[News]) -> Iterator[News]:
    for news in events:
        # An army's rolls give away its figures.
        if news.hidden or (news.kind == "roll" and news.army):
            continue
        # Figures are veiled when they are read, since who may know them can change.
        if news.toll and not campaign.shows_numbers(news.faction):
            name, lost, men = news.toll
            word = next((word for share, word in _LOSSES if lost > men * share), "no")
            yield news._replace(text=f"{name} took {word} losses.", toll=None)
        elif news.dc is not None and not campaign.header.players_see_numbers:
            yield news._replace(text=f"War-zone DC {news.dc}.")
        else:
            yield news


def _grouped(entry: int, events: Iterable[News]) -> Iterator[Passage]:
    lines: list[News] = []
    for news in events:
        if lines and not _follows(news, lines[0]):
            yield Passage(entry, tuple(lines))
            lines = []
        lines.append(news)
    if lines:
        yield Passage(entry, tuple(lines))


def _follows(news: News, first: News) -> bool:
    related = first.kind == "assault" or news.army == first.army
    return related and news.kind in _FOLLOWS and news.day == first.day


def roll_text(news: News) -> str:
    return f"d{news.sides} · {news.text}{' (typed)' * bool(news.typed)}"


def plain(campaign: Campaign, entries: Iterable[Entry[News]], gm: bool = True) -> str:
    lines = []
    for day, told in groupby(known(campaign, entries, gm), key=lambda passage: passage.day):
        lines.append(campaign.date(day))
        for first, *rest in (passage.lines for passage in told):
            lines.append(f"  {first.text}")
            lines += [f"      {roll_text(n)}" if n.kind == "roll" else f"    {n.text}" for n in rest]
    return "\n".join(lines)
