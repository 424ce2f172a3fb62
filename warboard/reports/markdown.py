"""The report for campaign notes."""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote

from warboard.reports.summary import GOAL_HEADINGS, Summary, Tally
from warboard.reports.text import in_a_line, of, printable

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~$&=%{}^]|^[-+]|^\d+[.)]")


def to_markdown(summary: Summary, picture: str = "") -> str:
    """`picture` is the name of a picture file beside the report."""
    because = f": {escaped(summary.because)}" if summary.because else ""
    when = f", on turn {summary.turn}" if summary.over else ""
    blocks = [f"# {escaped(summary.title)}", f"**{escaped(summary.headline)}**{when}{because}."]
    if summary.ending:
        blocks.append(f"{escaped(summary.ending)}.")
    if picture:
        blocks.append(f"![The field]({quote(picture)})")
    if summary.goals:
        blocks += ["## Objectives", _table(GOAL_HEADINGS, summary.goal_rows(), 4)]
    if summary.scores:
        blocks.append(f"Score: {escaped(summary.score)}.")
    blocks += ["## Losses", _losses(summary.sides)]
    if summary.uncounted:
        blocks.append(escaped(summary.uncounted))
    if summary.breaches:
        blocks.append(f"Breached: {escaped(', '.join(summary.breaches))}.")
    counted = [side for side in summary.sides if side.by_turn]
    if turns := sorted({turn for side in counted for turn in side.by_turn}):
        rows = [(turn, *(side.by_turn.get(turn, 0) for side in counted)) for turn in turns]
        blocks += ["### Steps lost by turn", _table(("Turn", *(side.name for side in counted)), rows, 0)]
    if summary.heroes:
        deeds = (f"- **{escaped(h.name)}** ({escaped(h.side)}): {escaped(str(h))}" for h in summary.heroes)
        blocks += ["## Heroes", "\n".join(deeds)]
    for side in summary.sides:
        if side.units:
            blocks += [f"## {escaped(side.name)}", _roster(side)]
    if summary.log:
        blocks.append("## Log")
    for turn, events in summary.log.items():
        lines = []
        for event in events:
            words = in_a_line(event)
            lines.append(f"- *{escaped(words)}*" if event.kind == "acts" else f"- {escaped(words)}.")
        blocks += [f"### Turn {turn}" if turn else "### Set-up", "\n".join(lines)]
    return "\n\n".join(blocks) + "\n"


def escaped(text: str) -> str:
    """Text that stays text, on one line."""
    return _MARKUP.sub(_escape, " ".join(printable(text).split()))


def _escape(match: re.Match[str]) -> str:
    # A lone “=” is common in rolls, and only a pair of them is markup anywhere.
    return "=" if match[0] == "=" and "==" not in match.string else f"{match[0][:-1]}\\{match[0][-1]}"


def _losses(sides: Sequence[Tally]) -> str:
    rows = [
        (
            side.name,
            of(side.standing, side.fielded),
            of(side.lost, side.steps),
            of(side.fallen, side.soldiers),
            "?" if side.fled is None else f"{side.fled:,}",
        )
        for side in sides
    ]
    return _table(("Side", "Units standing", "Steps lost", "Soldiers fallen", "Soldiers fled"), rows, 1)


def _roster(side: Tally) -> str:
    rows = [
        (u.name, u.fate + ", hidden" * u.hidden, of(u.lost, u.steps), of(u.fallen, u.soldiers))
        for u in side.units
    ]
    return _table(("Unit", "Fate", "Steps lost", "Soldiers fallen"), rows, 2)


def _table(header: Sequence[str], rows: Iterable[Sequence[object]], words: int) -> str:
    """The first so many columns are words, and the rest figures."""
    rule = "|" + "|".join("---" if column < words else "--:" for column in range(len(header))) + "|"
    head, *body = (
        "| " + " | ".join(escaped(cell) if isinstance(cell, str) else str(cell) for cell in row) + " |"
        for row in (header, *rows)
    )
    return "\n".join([head, rule, *body])
