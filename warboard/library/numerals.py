"""How many, as people write it: “1,200”, “1.5k”, “two dozen”, “a hundred and twenty”."""

import re

_SMALL = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {word: value for value, word in enumerate(_SMALL, 1)}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS, 2)}
_GROUPS = {"pair": 2, "couple": 2, "dozen": 12, "score": 20, "hundred": 100}

_TO_99 = rf"(?:(?:{'|'.join(_TENS)})(?:[- ](?:{'|'.join(_SMALL[:9])}))?|{'|'.join(_SMALL)})\b"
_TIMES = rf"(?:(?:\d{{1,3}}|{_TO_99}|half an?|an?) )?"
_TO_999 = rf"(?:{_TIMES}hundred\b(?: (?:and )?{_TO_99})?|{_TO_99})"
# To be matched in any letter case, in text with single spaces.
NUMERAL = (
    rf"(?:(?:{_TO_999} |{_TIMES})thousand\b(?: (?:and )?{_TO_999})?|{_TIMES}(?:dozen|score|pair|couple)\b"
    rf"|{_TO_999}|\d{{1,6}}(?:[.,]\d{{1,3}})?k\b|\d{{1,3}}(?:[,.' ]\d{{3}})+(?!\d)|\d+)"
)
ROUGHLY = r"(?:(?:about|around|roughly|some|approx\.?|ca?\.) |~ ?)?"


def value_of(numeral: str) -> int:
    """Of text that NUMERAL matches."""
    text = numeral.casefold()
    if text.endswith("k"):
        return round(float(text[:-1].replace(",", ".")) * 1000)
    if text[-1].isdecimal():
        return int(re.sub(r"\D", "", text)[:12])
    thousands = rest = 0
    for word in re.split("[- ]", text):
        if word == "thousand":
            thousands, rest = (rest or 1) * 1000, 0
        elif word in _GROUPS:
            rest = (rest or 1) * _GROUPS[word]
        else:
            rest += int(word) if word.isdecimal() else _VALUES.get(word, 0)
    return (thousands + rest) // (2 if text.startswith("half") else 1)
