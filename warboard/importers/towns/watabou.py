"""Reading the JSON that Watabou's city generator exports.

It resembles GeoJSON, but its features are bare geometries keyed by `id`, and its rings are not closed.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from warboard.editing.drawings import tidy
from warboard.files.disk import read_bytes
from warboard.files.foreign import advice_for
from warboard.geometry.cells import Point, Points

MOST_BYTES = 10_000_000  # a large city is 2 MB
MOST_POINTS = 400_000
FARTHEST = 100_000  # from the town's middle, in its own units
_HOW = "In the city generator, choose Export as > JSON."


class TownError(Exception):
    """The file is no town that can be imported. The message gives the cause."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


class Outline(NamedTuple):
    """One ring, line or point. Y points north."""

    points: Points
    width: float = 0
    name: str = ""


# Each layer that is read, with the fewest points that make one of its figures.
LAYERS = {
    **dict.fromkeys(("walls", "buildings", "prisms", "squares", "greens", "fields", "districts", "water"), 3),
    "earth": 3,
    **dict.fromkeys(("roads", "rivers", "planks"), 2),
    "trees": 1,
}


@dataclass
class Town:
    name: str
    layers: dict[str, list[Outline]] = field(default_factory=lambda: {layer: [] for layer in LAYERS})


def read_town(path: Path) -> Town:
    """Raises BadFile if the file cannot be read, and TownError if it holds no town."""
    data = read_bytes(path)
    try:
        return parse_town(data, path.stem.replace("_", " ").strip().title())
    except TownError:
        if advice := advice_for(path, data, wanted="town"):
            raise TownError(advice) from None
        raise


def parse_town(data: bytes, name: str) -> Town:
    if len(data) > MOST_BYTES:
        raise TownError(f"It is over {MOST_BYTES // 1_000_000} MB, far more than any town.")
    try:
        root = json.loads(data)
    except json.JSONDecodeError as error:
        raise TownError(f"It is not JSON ({error.msg.lower()}). {_HOW}", error.lineno) from None
    except (ValueError, RecursionError):
        raise TownError(f"It is not JSON text that can be read. {_HOW}") from None
    features = _keys(root).get("features")
    town = Town(name)
    known = False
    for feature in map(_keys, features if isinstance(features, list) else ()):
        layer = str(feature.get("id", "")).strip().lower()
        if layer in LAYERS:
            known = True
            town.layers[layer] += _figures(layer, feature)
    if not known:
        raise TownError(f"It is JSON, but not a town from Watabou's city generator. {_HOW}")
    if not (town.layers["buildings"] or town.layers["walls"]):
        raise TownError("The town has neither buildings nor walls.")
    if sum(len(figure.points) for figures in town.layers.values() for figure in figures) > MOST_POINTS:
        raise TownError(f"The town has over {MOST_POINTS:,} points, far more than the generator makes.")
    return town


def _keys(value: Any) -> dict[str, Any]:
    return {key.lower(): item for key, item in value.items()} if isinstance(value, dict) else {}


def _figures(layer: str, feature: dict[str, Any]) -> list[Outline]:
    members = _list(layer, feature["geometries"]) if "geometries" in feature else [feature]
    found = []
    for geometry in map(_keys, members):
        name = geometry.get("name")
        width = _number(layer, geometry.get("width") or 0)
        for points in _outlines(layer, geometry):
            ring = tidy((_point(layer, point) for point in points), area=LAYERS[layer] == 3)
            if len(ring) >= LAYERS[layer]:
                found.append(Outline(ring, abs(width), name.strip() if isinstance(name, str) else ""))
    return found


def _outlines(layer: str, geometry: dict[str, Any]) -> list[list[Any]]:
    """A geometry's lines, points or outer rings."""
    kind = str(geometry.get("type")).strip().lower()
    coordinates = _list(layer, geometry.get("coordinates"))
    match kind:
        case "point":
            return [[coordinates]]
        case "multipoint":
            return [[point] for point in coordinates]
        case "linestring":
            return [coordinates]
        case "multilinestring":
            return [_list(layer, line) for line in coordinates]
        case "polygon":
            return [_list(layer, ring) for ring in coordinates[:1]]
        case "multipolygon":
            return [_list(layer, ring) for polygon in coordinates for ring in _list(layer, polygon)[:1]]
    raise TownError(f"“{layer}” holds something that is no point, line or polygon.")


def _list(layer: str, value: Any) -> list[Any]:
    if value is None:
        return []
    if not isinstance(value, list):
        raise TownError(f"“{layer}” has {_shown(value)} where a list should be.")
    return value


def _point(layer: str, value: Any) -> Point:
    if not isinstance(value, list) or len(value) < 2:
        raise TownError(f"“{layer}” has {_shown(value)} where a point [x, y] should be.")
    return _number(layer, value[0]), _number(layer, value[1])


def _number(layer: str, value: Any) -> float:
    if type(value) not in (int, float) or not -FARTHEST <= value <= FARTHEST:
        raise TownError(f"“{layer}” has {_shown(value)} where a number within ±{FARTHEST:,} should be.")
    return float(value)


def _shown(value: Any) -> str:
    return (
        "a list"
        if isinstance(value, list)
        else "an object"
        if isinstance(value, dict)
        else json.dumps(value)[:30]
    )
