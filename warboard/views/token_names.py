"""Names cut down for tokens, so that those which begin alike can still be told apart."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile

from warboard.views.values import TokenName

_TAB = re.compile(r"(.*?[^\d\s#])(?:[\s#-]*(\d{1,4})|\s+([IVX]{1,5}|[A-Z]))")
_SURE = 4  # letters of a word that any token with a name has room for


@lru_cache(maxsize=4096)
def token_name(name: str) -> TokenName:
    """With no regard to the others. “Hill Giant 2” is a giant, but “Ilse the Grey” is Ilse."""
    name = " ".join(name.split())
    numbered = _TAB.fullmatch(name[:200])
    stem, tab = (numbered[1], numbered[2] or numbered[3]) if numbered else (name, "")
    words = stem.split() or [""]
    by_first = any(word.islower() or word.endswith(",") for word in words)
    return TokenName(stem, _bare(words[0 if by_first else -1]), tab)


@lru_cache(maxsize=8)
def token_names(names: frozenset[str]) -> dict[str, TokenName]:
    """Each name's short form. Those that would look alike take the word, or the letters, that differ."""
    short = {name: token_name(name) for name in names}
    for stems in _alike(short):
        split = {stem: stem.split() for stem in stems}
        shared = _shared(split.values())
        for name, (stem, word, tab) in short.items():
            if stem in split:
                short[name] = TokenName(
                    stem, _bare(split[stem][shared]) if split[stem][shared:] else word, tab
                )
    for stems in _alike(short):
        shared = _shared(stems)
        for name, (stem, word, tab) in short.items():
            if stem in stems:
                short[name] = TokenName(stem, word, stem[shared:].strip()[:1].upper() + tab)
    return short


def _alike(short: dict[str, TokenName]) -> list[set[str]]:
    """Sets of different names, without their numbers, whose words begin the same."""
    groups = defaultdict(set)
    for stem, word, _ in short.values():
        groups[word[:_SURE].casefold()].add(stem)
    return [stems for stems in groups.values() if len(stems) > 1]


def _shared(names: Iterable[Sequence[str]]) -> int:
    """How many words, or letters, they all begin with."""
    return len(list(takewhile(lambda column: len(set(column)) == 1, zip(*names, strict=False))))


def _bare(word: str) -> str:
    return word.strip(',()[]“”"')
