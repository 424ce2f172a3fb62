"""Offering back what was open when warboard last stopped without being closed."""

import contextlib
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from warboard.document import journal, locks
from warboard.document.document import Document


@dataclass(frozen=True, slots=True)
class Recoverable:
    name: str
    kind: str
    when: datetime  # of its last action
    journal: Path

    def peek(self) -> Any:
        """The game, to look at. Raises BadFile."""
        return journal.replay(self.journal)[0]

    def restore(self) -> Document:
        """Raises BadFile. The old journal goes only once the new one is safely written."""
        document = Document.recovered(*journal.replay(self.journal))
        if not document.journal_error:
            self.discard()
        return document

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            self.journal.unlink()


def recoverable() -> list[Recoverable]:
    """The journals that no running warboard holds, newest first."""
    found = []
    for path in journal.folder().glob("*.jsonl"):
        if not locks.is_held(path.with_suffix(".lock")):
            with contextlib.suppress(OSError, ValueError, TypeError, KeyError), path.open("rb") as file:
                heading = journal.read_heading(file)
                when = datetime.fromtimestamp(path.stat().st_mtime)
                found.append(Recoverable(heading["name"], heading["kind"], when, path))
    return sorted(found, key=lambda item: item.when, reverse=True)
