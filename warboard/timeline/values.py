"""What a thing's fields may hold, and how it comes back from JSON."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar

_KINDS: dict[str, type["Value"]] = {}


@dataclass(frozen=True, slots=True)
class Value:
    """A small record inside a tuple field, such as one of a trigger's outcomes.

    As with a thing, every field has a default that may never change, and defaults are not stored.
    """

    KEY: ClassVar[str] = ""  # names its class in a history; unique among all values

    def __init_subclass__(cls) -> None:
        if "KEY" in vars(cls):
            _KINDS[cls.KEY] = cls

    def record(self) -> dict[str, Any]:
        """The fields that differ from their defaults."""
        kind: type = type(self)
        return {
            name: now for name, default in defaults(kind).items() if (now := getattr(self, name)) != default
        }

    def stored(self) -> dict[str, Any]:
        """As a history holds it; `freeze` is the way back."""
        return {"is": self.KEY} | self.record()

    def written(self) -> dict[str, Any]:
        """As a person would write it in a file."""
        return self.record()


@cache
def defaults(kind: type) -> dict[str, Any]:
    return {field.name: field.default for field in fields(kind)}


def freeze(value: Any) -> Any:
    """Turn JSON's lists back into the tuples, and its objects into the values, that things hold."""
    if type(value) is list:
        return tuple([freeze(item) if type(item) in (list, dict) else item for item in value])
    if type(value) is dict:
        return _KINDS[value["is"]](**{name: freeze(item) for name, item in value.items() if name != "is"})
    return value
