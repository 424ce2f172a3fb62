"""The log of unexpected errors, fit to attach to a bug report."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from warboard.files import home

_LONGEST = 2**20  # bytes; then the log starts again, and the last one is kept beside it


def log_path() -> Path:
    return home() / "errors.log"


def log_error(error: BaseException, doing: str = "") -> Path | None:
    """Add an error to the log, and give its path; None if even that cannot be written."""
    from importlib.metadata import version

    versions = ", ".join(f"{name} {version(name)}" for name in ("warboard", "PySide6-Essentials", "shapely"))
    lines = [
        f"== {datetime.now().astimezone().isoformat(' ', 'seconds')}",
        f"{versions}, Python {platform.python_version()}, {platform.platform()}",
        *([doing] if doing else []),
        "".join(traceback.format_exception(error)),
    ]
    path = log_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LONGEST:
            path.replace(path.with_name("errors.old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write("\n".join(lines) + "\n")
    except OSError:
        return None
    return path
