"""The ready battles and campaigns that ship inside the package."""

from importlib import resources
from pathlib import Path
from typing import NamedTuple

from warboard.files.nodes import compose


class Bundled(NamedTuple):
    id: str  # what to type in place of a path
    name: str
    kind: str
    notes: str
    path: Path
    minutes: int = 0  # how long it takes to play, which only an adventure says


def packaged(folder: str) -> Path:
    """The `assets` or `maps` folder."""
    return Path(str(resources.files(f"warboard.{folder}")))


def bundled() -> list[Bundled]:
    """The ready battles and campaigns, by file name. Only their opening lines are read."""
    return [_describe(path) for path in bundled_paths().values()]


def bundled_paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted(packaged("maps").glob("*.yaml"))}


def is_bundled(path: Path) -> bool:
    return path.resolve().parent == packaged("maps").resolve()


def _describe(path: Path) -> Bundled:
    kept, keeping = [], False
    for line in path.read_bytes().splitlines(keepends=True):
        if line[:1].isalpha():
            keeping = line.startswith((b"name:", b"kind:", b"notes:", b"minutes:"))
        if keeping:
            kept.append(line)
    top = compose(b"".join(kept), str(path))[0].value or {}
    name, kind, notes, minutes = (
        (top[key].value or "") if key in top else "" for key in ("name", "kind", "notes", "minutes")
    )
    return Bundled(path.stem, name or path.stem, kind or "battle", notes.strip(), path, int(minutes or 0))
