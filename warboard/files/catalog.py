"""What ships inside the package: ready scenarios and the terrain table."""

from functools import cache
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from warboard.files import values
from warboard.files.nodes import compose
from warboard.files.reader import Reader
from warboard.model import Battle, TerrainKind, slug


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


def terrain_kinds() -> list[TerrainKind]:
    return [kind.copy() for kind in _terrain_table()]


def new_battle(size: tuple[float, float] = (600, 400)) -> Battle:
    """An empty map with the terrain table, and no sides yet."""
    battle = Battle.blank()
    battle.map.size = size
    for kind in terrain_kinds():
        battle.insert(kind)
    return battle


@cache
def _terrain_table() -> tuple[TerrainKind, ...]:
    path = packaged("assets") / "terrain.yaml"
    reader = Reader(path.read_bytes(), str(path))
    table = tuple(
        TerrainKind(id=slug(node.key), **reader.fields(node, values.schema(TerrainKind), "a terrain kind"))
        for node in reader.named(reader.take("kinds", values.raw))
    )
    reader.finish()
    return table


def _describe(path: Path) -> Bundled:
    kept, keeping = [], False
    for line in path.read_bytes().splitlines(keepends=True):
        if line[:1].isalpha():
            keeping = line.startswith((b"name:", b"kind:", b"notes:", b"minutes:"))
        if keeping:
            kept.append(line)
    top = compose(b"".join(kept), str(path))[0].value or {}
    name, kind, notes, minutes = (
        values.text(top[key]) if key in top else "" for key in ("name", "kind", "notes", "minutes")
    )
    return Bundled(path.stem, name or path.stem, kind or "battle", notes.strip(), path, int(minutes or 0))
