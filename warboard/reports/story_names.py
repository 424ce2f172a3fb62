"""Units as a story calls them, with no use for the numbers that tell their tokens apart."""

import re
from collections import defaultdict
from collections.abc import Sequence

from warboard.files.library import library
from warboard.model import Unit, slug
from warboard.model.names import unnumbered
from warboard.model.wording import listed
from warboard.views.objectives import number_in_words

_LONGEST_NAME = 40
_MOST_KINDS = 2  # named together


def short(name: str, most: int = _LONGEST_NAME) -> str:
    """On one line, and cut to so many characters."""
    name = " ".join(name.split())
    return name if len(name) <= most else f"{name[: most - 1].rstrip()}…"


def band(units: Sequence[Unit]) -> str:
    """“Ilse”, “three bands of Orcs and an Ogre”, “nine units” or “Varrak and three other units”."""
    kinds = defaultdict(list)
    for unit in units:
        kinds[unnumbered(unit.name)].append(unit)
    if len(kinds) > _MOST_KINDS:
        lone = next((unit for unit in units if unit.count == 1 and unnumbered(unit.name) == unit.name), None)
        if lone:
            return f"{band([lone])} and {number_in_words(len(units) - 1)} other units"
        return f"{number_in_words(len(units))} units"
    return listed([_alike(short(kind), alike) for kind, alike in kinds.items()])


def _alike(kind: str, units: Sequence[Unit]) -> str:
    first, count = units[0], number_in_words(len(units))
    troop = (first.count > 1 or kind.endswith("s")) and first.kind != "engine" and not first.is_hero
    if len(units) > 1:
        return f"{count} {'bands of ' * troop}{_plural(kind)}"
    if unnumbered(first.name) != first.name:
        return f"a band of {_plural(kind)}" if troop else f"{'an' if kind[:1] in 'AEIOU' else 'a'} {kind}"
    # A name that the library has for a creature, such as “Dragon”, is nobody's own.
    common = (
        first.count > 1
        or first.kind == "engine"
        or any(f"-{t}".endswith(f"-{slug(kind)}") for t in library().types)
    )
    return f"the {kind}" if common and not (first.is_hero or re.match(r"(?i)the |\S+[’']s ", kind)) else kind


def _plural(kind: str) -> str:
    if kind.endswith(("s", "men", "folk", "ry", "ia", "…")) or not kind.isascii():
        return kind
    for ending, plural in (("man", "men"), ("lf", "lves"), ("rf", "rves"), ("ch", "ches"), ("py", "pies")):
        if kind.endswith(ending):
            return kind.removesuffix(ending) + plural
    return f"{kind}s"
