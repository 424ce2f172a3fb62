"""What is wrong with a file, in words that say how to put it right."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

MOST_PROBLEMS = 200


class Problem(NamedTuple):
    line: int  # from 1; 0 when it is about the file as a whole
    message: str


class BadFile(Exception):
    """A file that cannot be used, with every problem found in it."""

    def __init__(self, source: object, problems: Iterable[tuple[int, str]]) -> None:
        self.source = str(source)
        self.problems = sorted(dict.fromkeys(Problem(*p) for p in problems), key=lambda p: p.line)
        super().__init__(self.source, self.problems)

    def __str__(self) -> str:
        return "\n".join(
            f"{self.source}, line {line}: {message}" if line else f"{self.source}: {message}"
            for line, message in self.problems
        )


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 60 else text[:57] + '…'}”"


def suggestion(word: str, choices: Iterable[str], listing: int = 18) -> str:
    """A sentence that offers the nearest choice or, when they are few, all of them."""
    from difflib import get_close_matches

    known = {choice.casefold(): choice for choice in islice(choices, 5000) if choice}
    word = word[:60].casefold()
    if close := get_close_matches(word, known, 5, 0.6):
        # Two letters swapped is the likeliest slip, and difflib ranks it low.
        best = next((choice for choice in close if sorted(choice) == sorted(word)), close[0])
        return f" Did you mean {quoted(known[best])}?"
    return f" Use one of: {', '.join(known.values())}." if 0 < len(known) <= listing else ""
