"""Fixes for slips that no near spelling would explain: a word from 5e, or a key in the wrong place."""

from typing import get_args

from warboard.files.nodes import key_of
from warboard.model.units import TAGS, Quality, Size

MOVE_IN_FEET = "30 ft is Move 1, 40 ft is 1.5 and 50 ft is 2"

UNIT_ADVICE = {
    **{key_of(tag): f"It is a tag: write “tags: [{tag}]”." for tag in TAGS},
    **dict.fromkeys(("x", "y", "xy", "pos", "position", "location"), "Give its place as “at”: [x, y]."),
    "speed": f"Give “move”: {MOVE_IN_FEET}.",
    "ac": "Give “pd”, or a “cr” or “level” to derive it from.",
    "melee": "Did you mean “mo”?",
    "ranged": "Give “ro”, and a “range” in yards.",
    "magic": "Did you mean “mgo”?",
    "morale": "Did you mean “quality”?",
}
SCENARIO_ADVICE = {
    **dict.fromkeys(("size", "zones", "works", "labels", "fog", "scenery"), "Indent it under “map”."),
    "title": "Did you mean “name”?",
    "armies": "Did you mean “sides”?",
}
# What a GM may take for a tag, and the key that says it.
NOT_TAGS = {
    **{size: f"size: {size}" for size in get_args(Size)},
    **{quality: f"quality: {quality}" for quality in get_args(Quality)},
    **{flag: f"{flag}: true" for flag in ("hidden", "airborne")},
}
