"""Breaking text into lines."""

from PySide6.QtGui import QFont

from warboard.render import ink


def wrap(text: str, face: QFont, width: float, *, most: int = 0) -> list[str]:
    """At least one line. With `most`, the last holds all that is left, for `ink.write` to cut short."""
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and len(lines) != most and ink.text_width(longer, face) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines
