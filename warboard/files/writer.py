"""Plain values as YAML that is pleasant to read: a list's entries take a line each."""

import base64
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import yaml

from warboard.timeline import Thing, Value

# Text that no YAML reader, of any version, would take for something else.
_PLAIN = re.compile(r"(?!(y|n|yes|no|true|false|on|off|null|none)$)[^\W\d_][^\n]*", re.IGNORECASE)
_END_MAPPING, _END_LIST = yaml.MappingEndEvent(), yaml.SequenceEndEvent()
_MAPPING = {flow: yaml.MappingStartEvent(None, None, True, flow_style=flow) for flow in (False, True)}
_LIST = {flow: yaml.SequenceStartEvent(None, None, True, flow_style=flow) for flow in (False, True)}


def record(thing: Thing, *without: str) -> dict[str, Any]:
    """The fields that differ from their defaults, as a file has them."""
    return {key: value for key, value in thing.record().items() if key != "order" and key not in without}


def pruned(data: dict[str, Any]) -> dict[str, Any]:
    """Without its empty lists and mappings."""
    return {key: value for key, value in data.items() if value not in ([], {})}


def to_yaml(data: Mapping[str, Any]) -> str:
    """A `list` is written an entry to a line and a `tuple` in brackets; a `dict` of neither, in braces."""
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _add(events, dict(data), top=True)
    events += yaml.DocumentEndEvent(), yaml.StreamEndEvent()
    written: str = yaml.emit(events, Dumper=yaml.CSafeDumper, allow_unicode=True, width=160)
    return written.removesuffix("...\n")


def block(key: str, lines: Iterable[str], indent: str = "") -> str:
    """Lines of ASCII as a block scalar. They are too many to be worth the emitter's care."""
    gap = f"\n{indent}  "
    return f"{indent}{key}: |{gap}{gap.join(lines)}\n"


def pictures_block(pictures: Mapping[str, bytes]) -> str:
    blocks = [
        block(f'"{key}"', base64.encodebytes(data).decode().splitlines(), "  ")
        for key, data in sorted(pictures.items())
    ]
    return "pictures:\n" + "".join(blocks) if blocks else ""


def _add(events: list[yaml.Event], value: Any, top: bool = False) -> None:
    if isinstance(value, Value):
        _add(events, value.written())
    elif type(value) is dict:
        events.append(_MAPPING[not top and not any(type(item) in (list, dict) for item in value.values())])
        for key, item in value.items():
            events.append(_scalar(key))
            _add(events, item)
        events.append(_END_MAPPING)
    elif isinstance(value, list | tuple):
        events.append(_LIST[type(value) is not list])
        for item in value:
            _add(events, item)
        events.append(_END_LIST)
    else:
        events.append(_scalar(value))


@lru_cache(maxsize=4096, typed=True)
def _scalar(value: Any) -> yaml.ScalarEvent:
    if isinstance(value, str):
        style = '"' if not value.replace("\n", "").isprintable() else "|" if "\n" in value else None
        return yaml.ScalarEvent(None, None, (bool(_PLAIN.fullmatch(value)), True), value, style=style)
    if value is None or type(value) is bool:
        written = "null" if value is None else str(value).lower()
    else:
        written = str(int(value)) if value == int(value) else repr(float(value))
    return yaml.ScalarEvent(None, None, (True, False), written)
