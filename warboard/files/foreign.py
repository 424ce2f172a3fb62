"""Other programs' files that a GM may try to open, and one sentence for each: what it is, and what to do."""

import json
import re
from pathlib import PurePath
from typing import Any, Literal

from warboard.files.problems import BadFile

UNIVERSAL_VTT_ENDINGS = (".dd2vtt", ".df2vtt", ".uvtt")
_MOST_PARSED = 30_000_000  # bytes

_DROP = "and drop that on the window"
_PICTURE = f"export it as a PNG or JPEG picture, {_DROP}"
_AZGAAR = f"This is a map from Azgaar’s generator: export it as a PNG picture, {_DROP} of a campaign."
_DUNGEONDRAFT = f"This is a Dungeondraft map: export it as Universal VTT or a PNG picture, {_DROP}."
_TILED = f"This is a Tiled map: {_PICTURE}."
_UNIVERSAL_VTT = (
    "This is a Universal VTT map: drop it on the window, or name it as a map’s “picture”, to use its picture."
)
_TOWN = "This is a town from Watabou’s generator: use File > Import > Town, or `warboard import town`."
_UNITS = "This holds creatures or characters: use File > Import > Units, or `warboard import units`."

_BY_ENDING = {
    **dict.fromkeys(UNIVERSAL_VTT_ENDINGS, _UNIVERSAL_VTT),
    **dict.fromkeys((".tmx", ".tmj"), _TILED),
    **dict.fromkeys((".hxm", ".wxx"), f"This is a Hexographer or Worldographer map: {_PICTURE}."),
    **dict.fromkeys(
        (".rpmap", ".cmpgn"), f"This is a MapTool file: export a screenshot of its map, {_DROP}."
    ),
    **dict.fromkeys(
        (".owlbear", ".ob2"), "This is an Owlbear Rodeo backup: drop the map’s own picture on the window."
    ),
    **dict.fromkeys(
        (".docx", ".odt"), "This is a word processor’s document: copy its stat blocks, and paste them in."
    ),
    ".ods": "This is an OpenDocument spreadsheet: save it as .xlsx or .csv, and import that.",
    ".dungeondraft_map": _DUNGEONDRAFT,
    ".wonderdraft_map": f"This is a Wonderdraft map: {_PICTURE}.",
    ".ds": f"This is a Dungeon Scrawl map: {_PICTURE}.",
    ".dam": f"This is a Dungeon Alchemist map: {_PICTURE}.",
    ".ldb": "This is a Foundry pack’s database: right-click each actor in Foundry, and choose Export Data.",
}
_UNIT_ENDINGS = (".monster", ".csv", ".tsv", ".xlsx", ".db")
# JSON, by keys that it has at its top.
_BY_KEYS = (
    ({"resolution", "image"}, _UNIVERSAL_VTT),
    ({"resolution", "line_of_sight"}, _UNIVERSAL_VTT),
    (
        {"grid", "walls"},
        "This is a Foundry scene, which only names its picture: drop that picture on the window.",
    ),
    (
        {"grid", "tokens"},
        "This is a Foundry scene, which only names its picture: drop that picture on the window.",
    ),
    ({"name", "pages"}, "This is a Foundry journal entry: copy its stat blocks, and paste them in."),
    (
        {"name", "results", "formula"},
        "This is a Foundry roll table: export the actors themselves, with Export Data.",
    ),
    ({"header", "world"}, _DUNGEONDRAFT),
    ({"layers", "tilewidth"}, _TILED),
    ({"rects", "doors"}, f"This is a dungeon from Watabou’s generator: {_PICTURE}."),
    ({"hexes", "layout"}, f"This is a region from Watabou’s Perilous Shores: {_PICTURE} of a campaign."),
    (
        {"success", "build"},
        "This is a Pathbuilder character, which is not 5e: add it by a class and a level.",
    ),
    (
        {"schema_version", "character"},
        "This is a Roll20 character: add it by its class and level, or paste its block.",
    ),
    (
        {"schema_version", "attribs"},
        "This is a Roll20 character: add it by its class and level, or paste its block.",
    ),
    *(
        ({key}, _UNITS)
        for key in ("monster", "monsters", "creatures", "Challenge", "armorName", "baseHitPoints")
    ),
    *(({"name", key}, _UNITS) for key in ("cr", "challenge_rating", "stats", "system", "prototypeToken")),
)


class ForeignFile(BadFile):
    """Another program's file. Its one problem says what it is, and what to do instead."""


def is_of_units(path: PurePath, data: bytes) -> bool:
    return _advice(path, data) == _UNITS


def advice_for(path: PurePath, data: bytes, wanted: Literal["", "units", "town"] = "") -> str:
    """Empty for a file that is not known, or that is of the kind `wanted`."""
    advice = _advice(path, data)
    return "" if advice == {"units": _UNITS, "town": _TOWN}.get(wanted) else advice


def _advice(path: PurePath, data: bytes) -> str:
    ending, head = path.suffix.casefold(), data[:2000].lstrip(b"\xef\xbb\xbf \t\r\n")
    if ending in _BY_ENDING:
        return _BY_ENDING[ending]
    if re.match(rb'(?i)(?:[\d.]+\||\{\s*"info").{0,300}azgaar', head.replace(b"\n", b" ")):
        return _AZGAAR
    actor = ending in (".yml", ".yaml") and re.search(rb"(?m)^type: (?:npc|character)\b", data)
    if ending in _UNIT_ENDINGS or actor or b"<compendium" in head:
        return _UNITS
    top = _top(data) if head.startswith((b"{", b"[")) else {}
    if top.keys() & {"map", "format", "sides"} and "resolution" not in top:
        return ""
    if isinstance(features := top.get("features"), list) and top.get("type") == "FeatureCollection":
        if any(
            isinstance(one, dict) and one.get("id") in ("buildings", "earth", "walls") for one in features
        ):
            return _TOWN
        return (
            f"This is GeoJSON, such as Azgaar’s generator exports: export the map as a PNG picture, {_DROP}."
        )
    return next((advice for keys, advice in _BY_KEYS if keys <= top.keys()), "")


def _top(data: bytes) -> dict[str, Any]:
    """The keys of JSON, of its first entry if it is a list, or of what it wraps in `data`."""
    try:
        top = json.loads(data) if len(data) <= _MOST_PARSED else None
    except (ValueError, RecursionError):
        return {}
    if isinstance(top, list) and top:
        top = top[0]
    if isinstance(top, dict) and isinstance(top.get("data"), dict):
        top = top["data"] | top
    return top if isinstance(top, dict) else {}
