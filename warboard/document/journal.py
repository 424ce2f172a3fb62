"""Every action on disk as it happens, so that a crash costs at most the last one.

A journal is JSON lines: a heading, the world and its history as they stood, then a line for each thing
that has happened since. It holds raw records, and owes nothing to the file that the battle came from.
"""

import base64
import contextlib
import json
import os
import secrets
import threading
from pathlib import Path
from typing import Any, BinaryIO

from warboard.document.locks import Lock
from warboard.files import BadFile, home, write_atomic
from warboard.files.collector import uncollected
from warboard.files.disk import sync_to_drive
from warboard.files.history import EventReader, decode_entry, entry_lines, place_of, restore, to_json
from warboard.files.kinds import kind_named
from warboard.files.reader import FORMAT
from warboard.timeline import Draft, History

Heading = dict[str, Any]  # format, kind and name; and where and when it was last saved
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ImportError)


def folder() -> Path:
    return home() / "journals"


class Journal:
    """Nothing is written until there is something to lose. Its methods raise OSError."""

    def __init__(self, history: History[Any, Any]) -> None:
        self.path = folder() / f"{secrets.token_hex(8)}.jsonl"
        self._history = history
        self._lock: Lock | None = None
        self._file: _DurableFile | None = None
        self._entries = self._head = 0
        self._snapshots: dict[str, int] = {}
        self._pictures: set[str] = set()

    @property
    def started(self) -> bool:
        return self._file is not None

    def start(self, heading: Heading) -> None:
        """Write everything afresh. If that fails, what was there before stays."""
        self._stop()
        self._lock = self._lock or Lock(self.path.with_suffix(".lock"))
        history = self._history
        self._pictures = set()
        with uncollected():
            records, entries = to_json(history.world.records()), ",".join(entry_lines(history))
            past = f"[{records},[{entries}],{to_json(place_of(history))}]"
            rows = [to_json(heading), past, *self._new_pictures()]
            write_atomic(self.path, _lines(rows))
        self._file = _DurableFile(self.path)
        self._catch_up()

    def record(self, head: int) -> None:
        """Add whatever has happened to the history since the last call, and that play stands at `head`."""
        history = self._history
        rows = self._new_pictures()
        fresh = entry_lines(history)[self._entries :]
        rows += [f'["do",{line}]' for line in fresh]
        if head != (len(history.entries) if fresh else self._head):
            rows.append(to_json(["go", head]))
        if history.snapshots != self._snapshots:
            rows.append(to_json(["snapshots", history.snapshots]))
        self._append(rows)
        self._catch_up()
        self._head = head

    def amend(self, heading: Heading) -> None:
        self._append([to_json(["heading", heading])])

    def discard(self) -> None:
        self._stop()
        with contextlib.suppress(OSError):
            self.path.unlink()
        self.abandon()

    def abandon(self) -> None:
        """Let go and leave it on disk, as a crash would."""
        self._stop()
        if self._lock:
            self._lock.release()
            self._lock = None

    def _new_pictures(self) -> list[str]:
        pictures = self._history.world.pictures
        fresh = [key for key in pictures if key not in self._pictures]
        self._pictures.update(fresh)
        return [to_json(["picture", key, base64.b64encode(pictures[key]).decode()]) for key in fresh]

    def _catch_up(self) -> None:
        history = self._history
        self._entries, self._head, self._snapshots = (
            len(history.entries),
            history.head,
            dict(history.snapshots),
        )

    def _append(self, rows: list[str]) -> None:
        if self._file:
            try:
                self._file.write(_lines(rows))
            except OSError:
                self._stop()  # nothing may follow a torn line
                raise

    def _stop(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


class _DurableFile:
    """Appends at once, which outlasts a crash, and syncs in a thread, which outlasts a power cut.

    Waiting for the disk can take longer than a frame, and auto-play acts a thousand times a second.
    """

    def __init__(self, path: Path) -> None:
        self._handle = os.open(path, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
        self._guard = threading.Lock()
        self._unsynced = False
        self._thread: threading.Thread | None = None
        self._failure: OSError | None = None

    def write(self, data: bytes) -> None:
        if self._failure:
            raise self._failure
        if not data:
            return
        while data:
            data = data[os.write(self._handle, data) :]
        with self._guard:
            self._unsynced = True
            if self._thread is None:
                self._thread = threading.Thread(target=self._sync, name="journal", daemon=True)
                self._thread.start()

    def close(self) -> None:
        if thread := self._thread:
            thread.join()
        with contextlib.suppress(OSError):
            os.close(self._handle)

    def _sync(self) -> None:
        while True:
            with self._guard:
                if not self._unsynced:
                    self._thread = None
                    return
                self._unsynced = False
            try:
                sync_to_drive(self._handle)
            except OSError as error:
                self._failure = error


def read_heading(file: BinaryIO) -> Heading:
    heading: Heading = json.loads(file.readline())
    if heading["format"] > FORMAT:
        raise ValueError("It is from a newer version of warboard.")
    return heading


def replay(path: Path) -> tuple[Any, Heading]:
    """The game as of the journal's last whole line, and its latest heading. Raises BadFile."""
    try:
        with path.open("rb") as file, uncollected():
            heading = read_heading(file)
            kind = kind_named(heading["kind"])
            records, entries, place = json.loads(file.readline())
            world = kind.world()
            world.apply(records)
            game = kind.game(world)
            restore(
                game.history, [decode_entry(i, row, kind.event) for i, row in enumerate(entries, 1)], place
            )
            for line in file:
                try:
                    row = json.loads(line)
                except ValueError:
                    break  # torn by the crash
                if row[0] == "heading":
                    heading = row[1]
                else:
                    _redo(game.history, kind.event, *row)
    except (OSError, *_DAMAGE) as error:
        raise BadFile(path, [(0, f"This journal cannot be read back ({error}). It has been kept.")]) from None
    return game, heading


def _redo(history: History[Any, Any], event: EventReader, action: str, *data: Any) -> None:
    if action == "do":
        entry = decode_entry(len(history.entries) + 1, data[0], event)
        if entry.parent != history.head:
            history.go_to(entry.parent)
        draft: Draft[Any, Any] = Draft(history.world)
        draft.changes, draft.events = list(entry.changes), list(entry.events)
        history.world.apply(entry.changes)
        history.commit(entry.title, draft)
    elif action == "go":
        history.go_to(data[0])
    elif action == "snapshots":
        history.snapshots.clear()
        history.snapshots.update(data[0])
    elif action == "picture":
        history.world.pictures[data[0]] = base64.b64decode(data[1])


def _lines(rows: list[str]) -> bytes:
    return "\n".join([*rows, ""]).encode()
