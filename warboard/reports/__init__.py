"""Text and sheets: the summary, the Markdown report, the recap, the roster and the state."""

from warboard.reports.markdown import to_markdown
from warboard.reports.moments import NoSuchMoment, moment, turn_starts, whole_line
from warboard.reports.recap import to_recap
from warboard.reports.roster import to_csv
from warboard.reports.state import to_state
from warboard.reports.summary import Summary, summarise

__all__ = [
    "NoSuchMoment",
    "Summary",
    "moment",
    "summarise",
    "to_csv",
    "to_markdown",
    "to_recap",
    "to_state",
    "turn_starts",
    "whole_line",
]
