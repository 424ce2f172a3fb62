"""Dates in the GM's own calendar. A day is a count from the first day of year 0."""

import re

Months = tuple[tuple[str, int], ...]  # each month's name and length; a feast day is a month of one day

MONTHS: Months = (
    *(("January", 31), ("February", 28), ("March", 31), ("April", 30), ("May", 31), ("June", 30)),
    *(("July", 31), ("August", 31), ("September", 30), ("October", 31), ("November", 30), ("December", 31)),
)


def date_of(day: int, months: Months) -> str:
    year, rest = divmod(day, sum(days for _, days in months))
    for name, days in months:
        if rest < days:
            return f"{rest + 1} {name} {year}" if days > 1 else f"{name} {year}"
        rest -= days
    raise AssertionError("the remainder is less than a year")


def day_of(date: str, months: Months) -> int:
    """The day that “3 March 1042”, “March 3rd, 1042” or “1042-03-03” names."""
    words = _words(date)
    names = [_words(name) for name, _ in months]
    if found := re.fullmatch(r"([0-9]{3,6})-([0-9]{1,2})-([0-9]{1,2})", words):
        year, month, day = int(found[1]), int(found[2]) - 1, int(found[3])
    else:
        count = r"([0-9]{1,3})(?:st|nd|rd|th)?"
        name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        found = re.fullmatch(rf"(?:{count} (?:of )?)?({name})(?: {count})? ([0-9]{{1,9}})", words)
        if not found:
            raise ValueError(f"“{date}” is not a date. Write it like “{date_of(0, months)[:-1]}1042”.")
        year, month, day = int(found[4]), names.index(found[2]), int(found[1] or found[3] or 1)
    if not (0 <= month < len(months) and 1 <= day <= months[month][1]):
        raise ValueError(f"The calendar has no such day as “{date}”.")
    return year * sum(days for _, days in months) + sum(days for _, days in months[:month]) + day - 1


def sound_calendar(months: Months) -> bool:
    names = {_words(name) for name, _ in months} - {""}
    return 0 < len(months) == len(names) <= 100 and all(1 <= days <= 999 for _, days in months)


def _words(text: str) -> str:
    return " ".join(text.casefold().replace(",", " ").split())
