"""Events from the fields that a history or a journal holds."""

import re
from typing import Any

from warboard.model.events.base import EVENT_TYPES, Event
from warboard.model.events.rulings import LullCalled, PlayedOn
from warboard.model.events.victory import REASONS

_ANNOUNCED = {event.sentence(): event for event in (LullCalled(), PlayedOn())}


def read_event(**fields: Any) -> Event:
    """The reverse of `Event.record`. Raises LookupError, TypeError or ValueError if it is no event."""
    if "type" not in fields:
        return _from_flat(**fields)
    return EVENT_TYPES[fields.pop("type")](**fields)


def _from_flat(kind: str, **fields: Any) -> Event:
    """Older files give every event the same fields, and hold some facts only as sentences."""
    match kind:
        case "turn":
            fields["turn"] = fields.pop("steps")
        case "move":
            fields["falling_back"] = bool(fields.pop("what", ""))
        case "ruling" if not fields.get("target") and fields.get("what") in _ANNOUNCED:
            return _ANNOUNCED[fields["what"]]
        case "ruling" | "note":
            fields["text"] = fields.pop("what", "")
        case "victory":
            winners = fields.pop("what").partition("Victory for ")[2]
            fields["winner_names"] = (winners,) if winners else ()
            fields["reason"], fields["subject_name"] = _reason(fields.pop("result"))
    return EVENT_TYPES[kind](**fields)


def _reason(sentence: str) -> tuple[str, str]:
    for reason, words in REASONS.items():
        if found := re.fullmatch(re.escape(words).replace(r"\{\}", "(.*)"), sentence, re.DOTALL):
            return reason, "".join(found.groups())
    raise ValueError("No battle ends for that reason.")
