"""The open battle or campaign, and the rules for saving it."""

import errno
import hashlib
import time
from collections.abc import Callable, Iterable
from operator import call
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from warboard import files
from warboard.document import locks, settings
from warboard.document.journal import Heading, Journal
from warboard.files.disk import read_bytes
from warboard.files.kinds import kind_of
from warboard.files.reader import FORMAT
from warboard.files.ready import is_bundled
from warboard.files.store import Source, WouldNotOpen, contents, write_checked
from warboard.model import slug
from warboard.timeline import Entry, History

if TYPE_CHECKING:  # a campaign's modules are loaded only when one is opened
    from warboard.campaign.game import War
    from warboard.rules.game import Game

AnyGame: TypeAlias = "Game | War"

RETRY_SECONDS = 5  # between tries at a journal that cannot be written, since each writes it whole

Runner = Callable[[Callable[[], None]], object]

_CAUSES = {
    errno.ENOSPC: "The disk is full.",
    errno.EROFS: "The drive is read-only.",
    errno.EACCES: "The file or its folder is read-only, or another program is holding it.",
    errno.EPERM: "The file or its folder is read-only, or another program is holding it.",
    errno.ENOENT: "Its folder is gone. Has a drive been unplugged?",
}


class SaveFailed(Exception):
    """Nothing was written, and the last good save is as it was. The message is for the GM."""


class Conflict(Exception):
    """Saving would replace something that may be wanted. Ask, and save again with `force`."""


class Document:
    """`listeners` are called when `dirty`, `path` or `alarm` changes."""

    def __init__(self, game: AnyGame, notices: Iterable[str] = (), origin: Path | None = None) -> None:
        """A battle or campaign that is not saved yet."""
        self.game = game
        self.history: History[Any, Any] = game.history
        self.kind = kind_of(self.history.world).name
        self.notices = list(notices)  # to show once, on opening
        self.origin = origin  # the file that it was opened from
        self.path: Path | None = None  # where Save writes; None means Save As
        self.journal_error = ""  # why a crash would now lose work; empty while all is well
        self.save_error = ""  # why the last save failed, until one works
        self.file_error = ""  # how the file no longer holds what was saved, as of `check_file`
        self.listeners: list[Callable[[], None]] = []
        self.bookmark: int | None = None  # while the past is being looked at, the entry where play stands
        self._saved: list[Any] | None = self._place()
        self._digest = ""  # of the file as this window last saw it
        self._checked: object = None  # the file's stamp when it last had that digest, or was found not to
        self._claim: locks.Lock | None = None
        self._journal = Journal(self.history)
        self._retry_at = 0.0
        self._told = self._state()
        self.history.listeners.append(self._changed)

    @classmethod
    def open(cls, source: Source, *, beside: Iterable["Document"] = ()) -> "Document":
        """A file, or a bundled scenario by name. `beside` are this window's others. Raises BadFile."""
        path = files.locate(source).absolute()
        data = read_bytes(path)
        opened = files.read_text(data, None, path)
        document = cls(opened.game, opened.notices, path)
        if opened.ours:
            document._attach(path, _digest(data))
            if locks.claimed_by_another(path, document._claim, *(other._claim for other in beside)):
                document.notices.append(f"“{path.name}” is open in another window too.")
        if not is_bundled(path):
            settings.remember(path)
        return document

    @classmethod
    def recovered(cls, game: AnyGame, heading: Heading) -> "Document":
        """Carry on from a journal, under a new one."""
        document = cls(game, origin=Path(heading["origin"]) if heading["origin"] else None)
        if heading["path"]:
            document._attach(Path(heading["path"]), heading["digest"])
        # Unless the file is still as it was saved, the journal is all there is.
        intact = document.path and _on_disk(document.path) == heading["digest"]
        document._saved = heading["saved"] if intact else None
        document._write_journal()
        return document

    @property
    def name(self) -> str:
        header = getattr(self.history.world, "header", None)
        return str(getattr(header, "name", "")) or f"Untitled {self.kind}"

    @property
    def dirty(self) -> bool:
        """Whether closing it would lose anything."""
        return self._place() != self._saved or bool(self.file_error)

    @property
    def alarm(self) -> str:
        """Whatever puts the GM's work at risk, a line each; empty while all is well."""
        return "\n".join(filter(None, (self.save_error or self.file_error, self.journal_error)))

    def check_file(self) -> None:
        """Notice if the file has been deleted or replaced, or is back. Until it is, this is the only copy."""
        if not self.path or (stamp := _stamp(self.path)) == self._checked:
            return
        self._checked = stamp
        if (found := _on_disk(self.path)) != self._digest:
            what = "has been changed by something else" if found else "is gone, or cannot be read"
            self.file_error = f"“{self.path.name}” {what}. What you have here is not saved."
            self._write_journal()
        else:
            self.file_error = ""
            self._tell()

    def check_journal(self) -> None:
        """Notice a journal that has failed since the last action, and try a failed one again."""
        if self._journal.started or self.journal_error:
            self._write_journal()

    def mark_unsaved(self) -> None:
        """For one that took work to make, such as an import: closing asks, and a crash does not lose it."""
        self._saved = None
        self._write_journal()

    def browse(self) -> None:
        """Until `stop_browsing`, moving through the history is only looking: no save or crash keeps it."""
        self.bookmark = self._head

    def stop_browsing(self, *, stay: bool = False) -> None:
        """Return to where play stood or, with `stay`, carry on from the moment being looked at."""
        head, self.bookmark = self.history.head if stay else self._head, None
        self.history.go_to(head)

    def suggested_path(self, folder: Path, suffix: str = ".yaml") -> Path:
        """A name for Save As that is no other file's: beside the original if there is one, or in `folder`."""
        if self.path:
            return self.path.with_suffix(suffix)
        stem = slug(self.name)[:60].strip('./\\:*?<>|"') or self.kind
        if self.origin and not is_bundled(self.origin):
            folder, stem = self.origin.parent, self.origin.stem
        path, number = folder / f"{stem}{suffix}", 1
        while path.exists():
            number += 1
            path = folder / f"{stem}-{number}{suffix}"
        return path

    def save(self, path: Source | None = None, *, force: bool = False, run: Runner = call) -> None:
        """Save, or with a path Save As. Raises Conflict unless forced, and SaveFailed.

        `run` is given the slow part, which does not touch the game and so may go to another thread.
        """
        target = Path(path).absolute() if path else self.path
        if target is None:
            raise ValueError("This document has no file yet: give a path.")
        try:
            if is_bundled(target):
                raise OSError("The ready battles are kept as they are. Choose another folder")
            if not force:
                self._check(target)
            data, place = self._contents(target), self._place()
            run(lambda: write_checked(target, data))
        except (OSError, UnicodeError) as error:
            cause = _CAUSES.get(getattr(error, "errno", 0)) or f"{getattr(error, 'strerror', '') or error}."
            what = f"“{target.name}” was NOT saved. {cause}"
            advice = "Undo what caused it." if isinstance(error, WouldNotOpen) else "Save it somewhere else."
            advice = f"The {self.kind} is still open, and any earlier save is unharmed. {advice}"
            self.save_error = f"{what} {advice}"
            self._tell()
            raise SaveFailed(f"{what}\n\n{advice}") from error
        self._attach(target, _digest(data))
        self._saved, self.save_error, self.file_error = place, "", ""
        settings.remember(target)
        self._write_journal(saved=True)

    def close(self, *, keep_journal: bool = False) -> None:
        """Call once the GM has saved it or chosen not to. With `keep_journal`, the next start offers it."""
        if self._changed in self.history.listeners:
            self.history.listeners.remove(self._changed)
            if keep_journal:
                self._journal.abandon()
            else:
                self._journal.discard()
            if self._claim:
                self._claim.release()

    @property
    def _head(self) -> int:
        return self.history.head if self.bookmark is None else self.bookmark

    def _contents(self, target: Path) -> bytes:
        if (looking := self.history.head) == self._head:
            return contents(self.game, target)
        self.history.go_to(self._head)
        try:
            return contents(self.game, target)
        finally:
            self.history.go_to(looking)

    def _check(self, target: Path) -> None:
        name = f"“{target.name}”"
        if locks.claimed_by_another(target, self._claim):
            raise Conflict(f"{name} is open in another window. Saving replaces whatever was saved there.")
        if not target.exists():
            return
        if self.path and _same(target, self.path):
            if _on_disk(target) != self._digest:
                raise Conflict(
                    f"{name} has changed on disk since you opened or saved it. Saving replaces that."
                )
        elif self.origin and _same(target, self.origin) and self.path is None:
            raise Conflict(f"{name} is the original. Saving replaces it, with any comments and layout in it.")

    def _attach(self, path: Path, digest: str) -> None:
        if path != self.path:
            if self._claim:
                self._claim.release()
            self._claim = locks.claim(path)
        self.path, self._digest, self._checked = path, digest, None

    def _changed(self, crossed: list[Entry[Any]]) -> None:
        if self.bookmark is None or not crossed:
            self._write_journal()

    def _write_journal(self, *, saved: bool = False) -> None:
        try:
            if self._journal.started and saved:
                self._journal.amend(self._heading())
            elif self._journal.started:
                self._journal.record(self._head)
            elif self.journal_error if saved else time.monotonic() >= self._retry_at:
                self._journal.start(self._heading())
                self._journal.record(self._head)
                self.journal_error = ""
        except OSError as error:
            self._retry_at = time.monotonic() + RETRY_SECONDS
            cause = _CAUSES.get(error.errno or 0, f"{error.strerror}.")
            self.journal_error = f"A crash would lose unsaved work: the journal cannot be written. {cause}"
        self._tell()

    def _tell(self) -> None:
        if (state := self._state()) != self._told:
            self._told = state
            for listener in self.listeners:
                listener()

    def _heading(self) -> Heading:
        return {
            "format": FORMAT,
            "kind": self.kind,
            "name": self.name,
            "origin": str(self.origin or ""),
            "path": str(self.path or ""),
            "digest": self._digest,
            "saved": self._saved,
        }

    def _place(self) -> list[Any]:
        return [self._head, dict(self.history.snapshots)]

    def _state(self) -> tuple[object, ...]:
        return self.dirty, self.path, self.alarm


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _on_disk(path: Path) -> str:
    try:
        return _digest(read_bytes(path))
    except files.BadFile:
        return ""


def _stamp(path: Path) -> tuple[int, ...]:
    """What changes when a file does, and is quicker to get than its digest."""
    try:
        stat = path.stat()
    except OSError:
        return ()
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def _same(a: Path, b: Path) -> bool:
    return b.exists() and a.samefile(b)
