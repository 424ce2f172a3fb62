"""What warboard remembers between runs. None of it is precious: a damaged file just means the defaults."""

import contextlib
import json
from pathlib import Path
from typing import Any, TypeVar

from warboard.files import home, write_atomic

T = TypeVar("T")

MOST_RECENT = 10


def get(key: str, default: T) -> T:
    """The stored value, if it is of the default's type."""
    value: T = _read().get(key, default)
    return value if isinstance(value, type(default)) else default


def put(key: str, value: Any) -> None:
    """Store a JSON value. The file is read again first, so that two windows do not undo each other."""
    stored = _read()
    if stored.get(key) != value:
        with contextlib.suppress(OSError):
            home().mkdir(parents=True, exist_ok=True)
            write_atomic(home() / "settings.json", json.dumps(stored | {key: value}, indent=1))


def recent() -> list[Path]:
    """The files last opened or saved that are still there, newest first."""
    found = []
    for name in _recent_names():
        with contextlib.suppress(OSError):
            found += [Path(name)] if Path(name).is_file() else []
    return found


def remember(path: Path) -> None:
    name = str(path.absolute())
    put("recent", [name, *(other for other in _recent_names() if other != name)][:MOST_RECENT])


def clear_recent() -> None:
    put("recent", [])


def _recent_names() -> list[str]:
    return [name for name in get("recent", list[Any]()) if isinstance(name, str)]


def _read() -> dict[str, Any]:
    try:
        stored = json.loads((home() / "settings.json").read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}
