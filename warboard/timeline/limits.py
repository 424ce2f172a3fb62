"""What a field may hold. It follows from the field's annotation, so a new field is checked with no more code.

Edits and the file readers share the limits that an annotation carries: `Annotated[int, Between(0, 20)]`.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from warboard.timeline.values import defaults
from warboard.timeline.world import World

LARGEST = 1_000_000  # of a measure or a count of turns
LARGEST_WHOLE = 2**64 - 1


class Between(NamedTuple):
    """The least and the most that a number may be."""

    low: Any  # of the field's own type
    high: Any

    def unmet(self, value: Any, world: World) -> str:
        return "" if self.low <= value <= self.high else f"from {self.low:,} to {self.high:,}"


@dataclass(frozen=True, eq=False)  # an annotation must hash, and a table may not
class Among:
    """The values allowed, where they come from a table rather than a Literal."""

    known: Collection[Any]

    def unmet(self, value: Any, world: World) -> str:
        return "" if value in self.known else f"one of {', '.join(map(str, self.known))}"


class IdIn(NamedTuple):
    """The id of a thing in one of the world's tables, unless the field is left at its default."""

    table: str

    def unmet(self, value: Any, world: World) -> str:
        return "" if value in world.tables[self.table] else f"one of the {self.table}"


class Satisfies(NamedTuple):
    """Any other limit. `test` may refuse by raising ValueError, and `wanted` follows “must be”."""

    test: Callable[[Any], object]
    wanted: str

    def unmet(self, value: Any, world: World) -> str:
        try:
            return "" if self.test(value) else self.wanted
        except ValueError:
            return self.wanted


# A picture's hash. A file may have lost the picture itself, and says so when it is opened.
PictureHash = Annotated[str, Satisfies(re.compile(r"[\w-]{16,}").fullmatch, "the hash of a picture")]

_LIMITS = (Between, Among, IdIn, Satisfies)


def faults(kind: Any, values: Mapping[str, Any], world: World) -> Iterator[str]:
    """A sentence for each of these values that its field of `kind` cannot hold."""
    annotations = _annotations(kind)
    for field, value in values.items():
        if field not in annotations:
            yield f"The {kind.TABLE} have no “{field}”."
            continue
        if value == defaults(kind)[field] and type(value) is type(defaults(kind)[field]):
            continue
        for wanted, found in _unmet(annotations[field], value, world):
            yield f"“{field}” must be {wanted}, not {_shown(found)}."
            break


@cache
def ranges(kind: type) -> dict[str, Between]:
    """The range of each of a thing's numbers that has one."""
    return {
        field: limit
        for field, annotation in _annotations(kind).items()
        for limit in getattr(annotation, "__metadata__", ())
        if isinstance(limit, Between)
    }


@cache
def _annotations(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return hints if issubclass(kind, tuple) else {field.name: hints[field.name] for field in fields(kind)}


def _unmet(annotation: Any, value: Any, world: World) -> list[tuple[str, Any]]:
    """What was wanted and what was found, for each part of a value that does not fit."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        limits = (limit for limit in args[1:] if isinstance(limit, _LIMITS) and value is not None)
        return _unmet(args[0], value, world) or [
            (wanted, value) for limit in limits if (wanted := limit.unmet(value, world))
        ]
    if origin in (Union, UnionType):
        tried = [_unmet(option, value, world) for option in args]
        return tried[0] if all(tried) else []
    if origin is Literal:
        fits = any(type(value) is type(option) and value == option for option in args)
        return (
            [] if fits else [(f"one of {', '.join(str(option) for option in args if option != '')}", value)]
        )
    if origin is tuple or (isinstance(annotation, type) and issubclass(annotation, tuple)):
        return _unmet_in_tuple(annotation, value, world)
    if is_dataclass(value) and isinstance(value, annotation):
        kind: type = type(value)
        parts = _annotations(kind).items()
        return [fault for field, part in parts for fault in _unmet(part, getattr(value, field), world)]
    wanted = _unmet_plainly(annotation, value)
    return [(wanted, value)] if wanted else []


def _unmet_in_tuple(annotation: Any, value: Any, world: World) -> list[tuple[str, Any]]:
    kind = get_origin(annotation) or annotation
    if not isinstance(value, kind):
        return [(f"a {kind.__name__}", value)]
    parts = get_args(annotation) if kind is tuple else tuple(_annotations(kind).values())
    if parts[-1] is Ellipsis:
        parts = parts[:1] * len(value)
    if len(parts) != len(value):
        return [(f"{len(parts)} values", value)]
    return [fault for part, item in zip(parts, value, strict=True) for fault in _unmet(part, item, world)]


def _unmet_plainly(annotation: Any, value: Any) -> str:
    # Geometry hands over numpy's numbers, which are Integral or Real but not always int or float.
    counts = not isinstance(value, bool)
    if annotation is float:
        fits = counts and isinstance(value, Real) and abs(value) <= LARGEST  # type: ignore[operator]
        return "" if fits else f"a number within ±{LARGEST:,}"
    if annotation is int:
        fits = counts and isinstance(value, Integral) and abs(int(value)) <= LARGEST_WHOLE
        return "" if fits else "a whole number"
    if annotation is Any or isinstance(value, annotation):
        return ""
    return {str: "text", bool: "true or false", NoneType: "nothing"}.get(annotation, annotation.__name__)


def _shown(value: Any) -> str:
    text = f"“{value}”" if isinstance(value, str) else repr(value)
    return text if len(text) <= 60 else f"{text[:59]}…"
