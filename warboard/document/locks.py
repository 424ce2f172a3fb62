"""Locks that the system lets go of when their process ends, however it ends."""

import contextlib
import hashlib
import os
import secrets
import sys
from pathlib import Path

from warboard.files import home

if sys.platform == "win32":
    import msvcrt

    def _seize(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _seize(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    def __init__(self, path: Path) -> None:
        """Raises OSError if it is held, or cannot be made."""
        path.parent.mkdir(parents=True, exist_ok=True)
        self.path = path
        self._handle: int | None = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            _seize(self._handle)
        except OSError:
            os.close(self._handle)
            raise

    def release(self) -> None:
        if self._handle is not None:
            os.close(self._handle)
            self._handle = None
            with contextlib.suppress(OSError):
                self.path.unlink()


def is_held(path: Path) -> bool:
    """Whether a living process holds a lock. One that nobody holds is cleared away."""
    try:
        if path.exists():
            Lock(path).release()
    except OSError:
        return True
    return False


def claim(file: Path) -> Lock | None:
    """Note that a window has this file open. Without a user folder to note it in, nobody is told."""
    try:
        return Lock(home() / "open" / f"{_key(file)}-{secrets.token_hex(4)}.lock")
    except OSError:
        return None


def claimed_by_another(file: Path, *own: Lock | None) -> bool:
    """Whether a window has this file open, by any claim but these."""
    claims = set((home() / "open").glob(f"{_key(file)}-*.lock"))
    return any(map(is_held, claims - {lock.path for lock in own if lock}))


def _key(file: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(file)))).hexdigest()[:20]
