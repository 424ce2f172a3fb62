"""The war as a dated story, read from the history."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from warboard.campaign.model import Campaign, News
from warboard.timeline import Entry

_FOLLOWS = ("roll", "result", "note", "ruling", "declare")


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
    def rolled(self) -> bool:
        """Whether it is an assault that the faction dice settled."""
        return self.lines[0].kind == "assault" and any(line.kind == "roll" for line in self.lines)


def passages(entries: Iterable[Entry[News]], gm: bool = True) -> Iterator[Passage]:
    for entry in entries:
        lines: list[News] = []
        for news in entry.events:
            if gm or not news.hidden:
                if lines and not _follows(news, lines[0]):
                    yield Passage(entry.id, tuple(lines))
                    lines = []
                # The rolls give away figures that the players may not know.
                if gm or news.kind != "roll" or not news.army:
                    lines.append(news)
        if lines:
            yield Passage(entry.id, tuple(lines))


def _follows(news: News, first: News) -> bool:
    related = first.kind == "assault" or news.army == first.army
    return related and news.kind in _FOLLOWS and news.day == first.day


def roll_text(news: News) -> str:
    return f"d{news.sides} · {news.text}{' (typed)' * bool(news.typed)}"


def plain(campaign: Campaign, entries: Iterable[Entry[News]], gm: bool = True) -> str:
    lines = []
    for day, told in groupby(passages(entries, gm), key=lambda passage: passage.day):
        lines.append(campaign.date(day))
        for first, *rest in (passage.lines for passage in told):
            lines.append(f"  {first.text}")
            lines += [f"      {roll_text(n)}" if n.kind == "roll" else f"    {n.text}" for n in rest]
    return "\n".join(lines)
