"""The roster with losses and fates, for a spreadsheet."""

import csv
import io

from warboard.reports.summary import Summary
from warboard.reports.text import printable

_HEADER = (
    *("Side", "Name", "Fate", "Steps", "Steps lost", "Soldiers", "Soldiers fallen", "Soldiers left"),
    *("MO", "RO", "PD", "MgO", "MgD", "Based on"),
)


def to_csv(summary: Summary) -> bytes:
    """With a byte-order mark, without which Excel mangles accents. What may not be known is blank."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_HEADER)
    for side in summary.sides:
        for unit in side.units:
            left = None if unit.fallen is None else unit.soldiers - unit.fallen
            losses = (unit.steps, unit.lost, unit.soldiers, unit.fallen, left)
            ratings = unit.ratings or (None,) * 5
            writer.writerow(
                (_text(side.name), _text(unit.name), unit.fate, *losses, *ratings, _text(unit.type))
            )
    return out.getvalue().encode("utf-8-sig")


def _text(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
