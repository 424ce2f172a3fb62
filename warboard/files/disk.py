"""Reading within the size limit, and writing that never leaves half a file."""

import contextlib
import errno
import glob
import os
import secrets
import shutil
import sys
import time
from pathlib import Path

from warboard.files.nodes import MAX_BYTES
from warboard.files.problems import BadFile


def home() -> Path:
    """The user folder. It may not exist yet."""
    if folder := os.environ.get("WARBOARD_HOME"):
        return Path(folder)
    import platformdirs

    return platformdirs.user_data_path("warboard", appauthor=False)


def same_file(path: Path, other: Path) -> bool:
    """Asked of the disk, since on macOS two spellings can be one file."""
    try:
        return path.samefile(other)
    except OSError:
        return path.resolve() == other.resolve()


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise BadFile(path, [(0, "This is a folder, not a file.")])
        with path.open("rb") as file:
            data = b"" if (huge := path.stat().st_size > MAX_BYTES) else file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadFile(path, [(0, f"It cannot be read: {error.strerror or error}.")]) from None
    if huge or len(data) > MAX_BYTES:
        raise BadFile(path, [(0, f"The file is larger than {MAX_BYTES // 2**20} MB, which is the limit.")])
    return data


def sync_to_drive(handle: int) -> None:
    """Wait until what was written would outlast a power cut. On macOS `fsync` stops at the drive's cache."""
    if sys.platform == "darwin":
        import fcntl

        # Some drives, such as network ones, refuse it. A real failure shows in `fsync` too.
        with contextlib.suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def write_atomic(path: Path | str, data: bytes | str) -> None:
    """Write beside the file, then swap: whatever goes wrong, the old file or the new is there whole."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "It is not an ordinary file", str(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data.encode() if isinstance(data, str) else data)
            file.flush()
            sync_to_drive(file.fileno())
        with contextlib.suppress(OSError):  # a new file, or a drive that keeps no modes
            shutil.copymode(target, draft)
        _swap(draft, target)
    except BaseException as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError):
            error.filename = str(path)
        raise
    _sync_folder(target.parent)
    _sweep(target)


def _swap(draft: Path, target: Path) -> None:
    """Windows refuses while a virus scanner or a syncing program has either file open, which is brief."""
    for pause in (0.02, 0.05, 0.1, 0.3):
        try:
            draft.replace(target)
            return
        except PermissionError as error:
            if not hasattr(error, "winerror"):
                raise
        time.sleep(pause)
    draft.replace(target)


def _sweep(target: Path) -> None:
    """Clear away the drafts that a crash in mid-save left. A recent one may be another window's."""
    with contextlib.suppress(OSError):
        for draft in target.parent.glob(f".{glob.escape(target.name[:40])}.{'[0-9a-f]' * 8}.tmp"):
            if time.time() - draft.stat().st_mtime > 600:
                draft.unlink()


def _sync_folder(folder: Path) -> None:
    """Make the swap outlast a power cut. Windows cannot open a folder, and needs no such help."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            sync_to_drive(handle)
        finally:
            os.close(handle)
