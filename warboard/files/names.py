"""Finding what a file or an argument refers to."""

from collections.abc import Mapping

from warboard.files.problems import quoted, suggestion
from warboard.model import slug
from warboard.timeline import Thing

_MOST_COMPARED = 30_000  # names, in looking for near misses; then a huge file goes without hints


class NameIndex:
    """Finds things by id or by name, in any letter case."""

    def __init__(self, what: str, *tables: Mapping[str, Thing]) -> None:
        self.what = what
        self._things = {id_: thing for table in reversed(tables) for id_, thing in table.items()}
        self._loose: dict[str, list[str]] | None = None
        self._compared = 0

    def find(self, name: str) -> str | None:
        if name in self._things:
            return name
        matches = self._matches(name)
        return matches[0] if len(matches) == 1 else None

    def unknown(self, name: str) -> str:
        """Why `find` found nothing."""
        if matches := self._matches(name):
            return f"{quoted(name)} fits more than one {self.what}. Use an id: {', '.join(matches[:8])}."
        self._compared += len(self._things)
        hint = suggestion(name, self._things) if self._compared <= _MOST_COMPARED else ""
        return f"There is no {self.what} {quoted(name)}.{hint}"

    def _matches(self, name: str) -> list[str]:
        if self._loose is None:
            by_id: dict[str, list[str]] = {}
            by_name: dict[str, list[str]] = {}
            for id_, thing in self._things.items():
                by_id.setdefault(slug(id_), []).append(id_)
                by_name.setdefault(slug(getattr(thing, "name", "")), []).append(id_)
            self._loose = by_name | by_id
        return self._loose.get(slug(name), []) if name.strip() else []
