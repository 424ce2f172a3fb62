"""Searching unit types as the GM types."""

from collections.abc import Iterable

from warboard.library.armies import TypeFinder, stem
from warboard.model import UnitType, slug
from warboard.model.names import natural, unaccented


class Catalogue:
    """Types in name order, with the text that each is found by."""

    def __init__(self, types: Iterable[UnitType]) -> None:
        ordered = sorted(types, key=lambda kind: natural(kind.name))
        self.names = TypeFinder({kind.id: kind for kind in ordered})
        self._rows = [
            (
                kind,
                f"-{unaccented(slug(kind.name))}",
                f"-{'-'.join((slug(kind.kind), kind.size, *kind.tags))}",
            )
            for kind in ordered
        ]

    def search(self, words: str, *, kind: str = "", crs: tuple[float, float] | None = None) -> list[UnitType]:
        """Those that hold every word, the best first. With `crs`, only those whose CR is in that span."""
        wanted = [(word, f"-{stem(word)}") for word in unaccented(slug(words)).split("-") if word]
        exact = self.names.find(words) if wanted else None
        meant = {one.id for one in ([exact] if exact else self.names.offered(words))}
        ranks: tuple[list[UnitType], ...] = ([], [], [], [])
        for one, name, more in self._rows:
            if (kind and one.kind != kind) or (crs and (one.cr is None or not crs[0] <= one.cr <= crs[1])):
                continue
            rank = 1
            for word, singular in () if one.id in meant else wanted:
                if f"-{word}" in name or (
                    word.endswith(("s", "men")) and len(singular) > 3 and singular in name
                ):
                    continue
                if word not in name and f"-{word.removesuffix('s')}" not in more:
                    break
                rank = max(rank, 2 if word in name else 3)
            else:
                ranks[0 if one.id in meant else rank].append(one)
        return [one for rank in ranks for one in rank]
