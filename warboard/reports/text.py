"""Words that the reports share, and users' text made fit for a text file."""

import re

from warboard.model import Event

# One NUL makes editors take a file for binary, and an escape code would steer the terminal that shows it.
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def of(part: int | None, whole: int | None) -> str:
    return "?" if part is None else f"{part:,} of {whole:,}"


def in_a_line(event: Event) -> str:
    """An event's title, roll and result, with no full stop at the end."""
    return ". ".join(part.rstrip(".") for part in event.words() if part)
