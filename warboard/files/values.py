"""Nodes into the plain values that things hold, chosen by each field's annotation."""

import re
from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from warboard.files.nodes import Node
from warboard.files.problems import quoted, suggestion
from warboard.model import slug
from warboard.timeline import Value
from warboard.timeline.limits import LARGEST, LARGEST_WHOLE

Converter = Callable[[Node], Any]

WEAPONS = ("bludgeoning", "piercing", "slashing", "weapons")
SPELLINGS = {"color": "colour", "defence": "defense", "offence": "offense"}
_NUMBER = re.compile(r"[+-]?(\d{1,30}(\.\d*)?|\.\d+)(e[+-]?\d{1,3})?", re.ASCII | re.IGNORECASE)
_FRACTION = re.compile(r"(\d{1,4}) ?/ ?([1-9]\d{0,3})", re.ASCII)
_TRUTH = dict.fromkeys(("true", "yes", "on", "y", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "n", "0"), False
)


class Invalid(Exception):
    """A value that will not do. The message follows the key's name: “mo” *must be a number*."""

    def __init__(self, node: Node, message: str) -> None:
        super().__init__(message)
        self.line = node.line


def described(node: Node) -> str:
    if type(node.value) is str:
        return quoted(node.value)
    return "empty" if node.value is None else "a list" if type(node.value) is list else "a set of keys"


def text(node: Node) -> str:
    if type(node.value) is str:
        return node.value
    if node.value is None:
        return ""
    raise Invalid(node, f"must be text, not {described(node)}. Put quotes round it.")


def whole(node: Node) -> int:
    value = _number(node, "a whole number")
    if type(value) is not int or abs(value) > LARGEST_WHOLE:
        raise Invalid(node, f"must be a whole number, not {described(node)}.")
    return value


def number(node: Node) -> float:
    value = _number(node, "a number, like 2 or 1.5")
    if not -LARGEST <= value <= LARGEST:
        raise Invalid(node, f"must lie within ±{LARGEST:,}, not {described(node)}.")
    return value


def truth(node: Node) -> bool:
    value = _TRUTH.get(node.value.strip().casefold()) if type(node.value) is str else None
    if value is None:
        raise Invalid(node, f"must be true or false, not {described(node)}.")
    return value


def point(node: Node) -> tuple[float, float]:
    if type(node.value) is not list or len(node.value) != 2:
        found = f"a list of {len(node.value)}" if type(node.value) is list else described(node)
        raise Invalid(node, f"needs two numbers in brackets, like [300, 125], not {found}.")
    return number(node.value[0]), number(node.value[1])


def choice(*options: str, **synonyms: str) -> Converter:
    """One of some words, in any letter case."""
    known = {slug(option): option for option in options} | synonyms
    if "" in known:
        known.setdefault("none", "")

    def convert(node: Node) -> str:
        word = text(node)
        if word in options:
            return word
        if slug(word) not in known:
            raise Invalid(node, f"cannot be {described(node)}.{suggestion(word, options)}")
        return known[slug(word)]

    return convert


def several(convert: Converter) -> Converter:
    """A list; a single word needs no brackets."""

    def convert_all(node: Node) -> tuple[Any, ...]:
        if type(node.value) is list:
            return tuple([convert(item) for item in node.value])
        return () if node.value is None else (convert(node),)

    return convert_all


def words(node: Node) -> list[str]:
    """A list of names, or one line of them with commas between."""
    names = node.value.split(",") if type(node.value) is str else several(text)(node)
    return [name.strip() for name in names if name.strip()]


def damage_type(node: Node) -> str:
    word = slug(text(node))
    return "physical" if word in WEAPONS else word


def converter(annotation: Any) -> Converter:
    """The converter for None, numbers, text, Literals, and tuples of those."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return choice(*args)
    if origin in (Union, UnionType):
        (other,) = (arg for arg in args if arg is not NoneType)
        return optional(converter(other))
    if origin is tuple:
        if args[-1] is Ellipsis:
            return several(converter(args[0]))
        return point if args == (float, float) else partial(_row, [converter(arg) for arg in args])
    if issubclass(annotation, Value):
        return partial(keyed, annotation)
    simple: dict[type, Converter] = {str: text, int: whole, float: number, bool: truth}
    return simple[annotation]


def keyed(kind: type, node: Node, **given: Any) -> Any:
    """A `Value` from keys that are its fields."""
    known = schema(kind)
    if type(node.value) is not dict:
        raise Invalid(node, f"needs keys and values in braces, such as {', '.join(known)}.")
    for spelt, child in node.value.items():
        key = SPELLINGS.get(str(spelt), str(spelt))
        if key not in known:
            raise Invalid(child, f"has no key {quoted(child.key)}.{suggestion(key, known)}")
        try:
            given[key] = known[key](child)
        except Invalid as error:
            raise Invalid(child, f"has a {quoted(child.key)} that {error}") from None
    return kind(**given)


def optional(convert: Converter) -> Converter:
    def convert_or_none(node: Node) -> Any:
        absent = node.value is None or (type(node.value) is str and node.value.casefold() in ("none", "null"))
        return None if absent else convert(node)

    return convert_or_none


@cache
def schema(kind: type) -> Mapping[str, Converter]:
    """A converter for each field of a Thing but `order`, which in a file is its place in the list."""
    hints = get_type_hints(kind)
    return {field.name: converter(hints[field.name]) for field in fields(kind) if field.name != "order"}


def keys(kind: type, /, without: tuple[str, ...] = (), **more: Converter) -> dict[str, Converter]:
    """A Thing's schema, with keys taken out, added or read another way."""
    return {key: convert for key, convert in schema(kind).items() if key not in without} | more


def raw(node: Node) -> Node:
    """For a key whose contents are read later."""
    return node


def _row(converters: list[Converter], node: Node) -> tuple[Any, ...]:
    if type(node.value) is not list or len(node.value) != len(converters):
        raise Invalid(node, f"needs a list of {len(converters)} values in brackets.")
    return tuple([convert(item) for convert, item in zip(converters, node.value, strict=True)])


def _number(node: Node, wanted: str) -> float:
    if type(node.value) is str:
        written = node.value.strip().replace("−", "-")
        if written.isdecimal() and len(written) <= 30:
            return int(written)
        if _NUMBER.fullmatch(written):
            value = float(written)
            return int(written) if written[1:].isdecimal() and written[0] in "+-" else _tidy(value)
        if fraction := _FRACTION.fullmatch(written):
            return _tidy(int(fraction[1]) / int(fraction[2]))
    raise Invalid(node, f"must be {wanted}, not {described(node)}.")


def _tidy(value: float) -> float:
    return int(value) if value.is_integer() else value
