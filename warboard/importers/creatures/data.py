"""JSON or YAML that another program wrote, in which anything may be missing or of another type."""

import re
from collections.abc import Iterator
from typing import Any

from warboard.files import BadFile
from warboard.files.nodes import Node, compose
from warboard.importers.creatures.creature import MAX_DEPTH, Unreadable
from warboard.importers.creatures.values import plain, unmarked

_ATTACKS = {"m": "Melee", "r": "Ranged"}
_TAG = re.compile(r"\{@(\w{1,30}) ?([^{}]{0,500})\}")
_BREAK = re.compile(r"</(?:p|li|div)>|<br ?/?>")


class Data:
    """A value to look into. What is not there reads as empty text, 0, false and an empty list."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __getitem__(self, path: str) -> "Data":
        """By keys with full stops between: `actor["details.cr"]`."""
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Data(value)

    def __iter__(self) -> Iterator["Data"]:
        """A list's entries, or a mapping's values."""
        held = self.value.values() if isinstance(self.value, dict) else self.value
        return map(Data, held if isinstance(self.value, dict | list) else ())

    def __bool__(self) -> bool:
        # YAML's scalars arrive as text.
        return bool(self.value) and self.word not in ("false", "0")

    def has(self, *keys: str) -> bool:
        return isinstance(self.value, dict) and all(key in self.value for key in keys)

    @property
    def text(self) -> str:
        return as_text(self.value)

    @property
    def word(self) -> str:
        """A keyword or an id, in lower case."""
        return (
            ""
            if self.value is None or isinstance(self.value, dict | list)
            else str(self.value).strip().casefold()
        )

    @property
    def number(self) -> int:
        found = re.fullmatch(r" ?([-+]?) ?(\d{1,9})(?:\.\d*)? ?", self.word)
        return int(found[1] + found[2]) if found else 0


def as_text(value: Any, depth: int = 0) -> str:
    """Anything as a stat block would print it, lists with commas between."""
    if depth > MAX_DEPTH:
        raise Unreadable(f"it is nested more than {MAX_DEPTH} deep")
    if isinstance(value, dict):
        value = [] if value.get("type") == "list" and _named_items(value) else list(value.values())
    if isinstance(value, list):
        return ", ".join(text for item in value if (text := as_text(item, depth + 1)))
    if value is None or isinstance(value, bool):
        return ""
    text = plain(str(value))
    for _ in range(3 if "{@" in text else 0):  # tags nest
        text = _TAG.sub(_untag, text)
    return unmarked(text).strip()


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def named_texts(entries: Data, name: str, text: str) -> list[tuple[str, str]]:
    """A list of traits or actions, given the keys of each one's name and text."""
    return [(entry[name].text, paragraphs(entry[text])) for entry in entries if entry[name] or entry[text]]


def paragraphs(html: Data) -> str:
    """Text in which each line ends an item, as those of a list of spells do."""
    text = as_text(_BREAK.sub("\n", html.value) if isinstance(html.value, str) else html.value)
    return re.sub(r"(?<=[a-z)]) {0,9}\n(?![a-z])", ";\n", text)


def read_yaml(text: str, offset: int = 0) -> Any:
    """Every scalar stays text, so that `1/4`, `no` and `010` reach the readers as they were typed."""
    try:
        return _plain(compose(text.encode(errors="replace"), "")[0])
    except BadFile as error:
        line, cause = error.problems[0]
        raise Unreadable(f"at line {offset + line}, {cause[0].lower()}{cause[1:].rstrip('.')}") from None


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {item.key: _plain(item) for item in node.value.values()}
    return [_plain(item) for item in node.value] if isinstance(node.value, list) else node.value


def _named_items(entry: dict[str, Any]) -> bool:
    return all(isinstance(item, dict) and "name" in item for item in as_list(entry.get("items")))


def _untag(tag: re.Match[str]) -> str:
    """One of 5etools' tags, such as {@hit 7}, as it is shown."""
    kind, body = tag[1], tag[2].split("|")[0]
    if kind in ("atk", "atkr"):
        ways = dict.fromkeys(_ATTACKS.get(part.strip()[:1], "Melee") for part in body.split(","))
        return f"{' or '.join(ways)} Attack:"
    signed = body if body.startswith(("+", "-")) else f"+{body}"
    said = {
        "hit": signed,
        "h": "Hit: ",
        "dc": f"DC {body}",
        "recharge": "(Recharge)",
        "actSave": "Saving Throw:",
    }
    return said.get(kind, body)
