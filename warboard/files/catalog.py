"""The terrain table that ships inside the package, and an empty battle with it."""

from functools import cache

from warboard.files import values
from warboard.files.reader import Reader
from warboard.files.ready import packaged
from warboard.model import Battle, TerrainKind, slug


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
