"""Users' text, made fit for a text file."""

import re

# One NUL makes editors take a file for binary, and an escape code would steer the terminal that shows it.
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)
