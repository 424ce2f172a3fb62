"""Conditions and outcomes as files have them, wherever they stand: in a trigger, an exploit or a phase."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from warboard.files import values
from warboard.files.names import NameIndex
from warboard.files.nodes import Node
from warboard.files.problems import quoted, suggestion
from warboard.files.reader import Reader
from warboard.files.values import Converter, Invalid
from warboard.model import Battle, slug
from warboard.rules.script.conditions import AllOf
from warboard.rules.script.references import RELATIVE
from warboard.rules.script.table import CONDITIONS, OUTCOMES
from warboard.rules.script.vocabulary import PickKind, Word, main_field, picks
from warboard.timeline import Value, World
from warboard.timeline.limits import faults

V = TypeVar("V", bound=Value)

_WHOM = ("who", "on", "units")  # any of them is taken for whichever the word has
_OTHER_NAMES = {"defence": "defense", "offence": "offense", "morale": "quality", "to": "stance"}


def when(reader: Reader) -> Converter:
    """The converter for a `when`: one condition, or a list of them that must all hold."""
    return partial(_words, reader, CONDITIONS, "condition")


def then(reader: Reader) -> Converter:
    """The converter for a `then`: one outcome, or a list of them."""
    return partial(_words, reader, OUTCOMES, "outcome")


def _words(reader: Reader, table: Mapping[str, type[Word]], what: str, node: Node) -> tuple[Word, ...]:
    found = []
    for item in reader.items(node):
        for kind, given in _split(table, what, item):
            word = _word(reader, kind, given)
            reader.places.setdefault(("words", repr(word)), item)
            found.append(word)
    return tuple(found)


def _split(
    table: Mapping[str, type[Word]], what: str, item: Node
) -> list[tuple[type[Word], dict[str, Node]]]:
    """Each word in `{falls: gate, need: 1}` or `{light: day, weather: rain}`, with its own keys."""
    if type(item.value) is str and (bare := table.get(slug(item.value))) and not main_field(bare):
        return [(bare, {})]
    if type(item.value) is not dict:
        example = "{turn: 4}" if what == "condition" else "{say: The wall heaves.}"
        raise Invalid(item, f"needs a word and its value, like {example}, not {values.described(item)}.")
    found = [(table[key], _own_keys(table[key], child)) for key, child in item.value.items() if key in table]
    for key, child in item.value.items():
        if key in table:
            continue
        owners = [given for kind, given in found if _field(kind, key)]
        if len(owners) > 1:
            raise Invalid(
                child, f"has a {quoted(child.key)} that two {what}s could take. Put each in braces."
            )
        if not owners:
            known = [name for kind, _ in found for name in values.keys(kind)]
            hint = suggestion(key, [*table, *known], 30)
            if child.value is None and "say" in item.value:
                hint = " If it is part of what is said, put quotes round all of that."
            raise Invalid(child, f"has no {what} or key {quoted(child.key)}.{hint}")
        owners[0][key] = child
    if not found:
        raise Invalid(item, f"has an empty {what}.")
    return found


def _own_keys(kind: type[Word], node: Node) -> dict[str, Node]:
    first = main_field(kind)
    if not first:
        if node.value is not None and not values.truth(node):
            raise Invalid(node, f"cannot wait for “{kind.KEY}: false”. Write true, or leave it out.")
        return {}
    if type(node.value) is dict and not issubclass(kind, AllOf):
        keys = dict(node.value)
        if "strike" in keys and type(keys["strike"].value) is dict:
            # An effect's strike may be written as the outcome is: `strike: {offense: 8, damage: acid}`.
            for key, child in keys.pop("strike").value.items():
                keys["strike" if values.SPELLINGS.get(key, key) == "offense" else key] = child
        return keys
    return {} if node.value is None else {first: node}


def _field(kind: type[Word], key: str) -> str:
    """The field that a key stands for; empty if there is none."""
    known = values.keys(kind)
    names = (key, _OTHER_NAMES.get(key, ""), *(_WHOM if key in _WHOM else ()))
    return next((name for name in names if name in known), "")


def _word(reader: Reader, kind: type[Word], given: Mapping[str, Node]) -> Word:
    known = values.keys(kind)
    for field in picks(kind):
        if isinstance(getattr(kind(), field), tuple):
            known[field] = lambda node: tuple(values.words(node))
    if "damage" in known:
        known["damage"] = values.damage_type
    if issubclass(kind, AllOf):
        known["parts"] = when(reader)
    found: dict[str, Any] = {}
    for key, node in given.items():
        if not (field := _field(kind, key)):
            hint = suggestion(key, known)
            raise Invalid(node, f"has a “{kind.KEY}” that takes no {quoted(node.key)}.{hint}")
        if field in found:
            raise Invalid(node, f"has a “{kind.KEY}” that gives “{field}” twice.")
        try:
            found[field] = known[field](node)
        except Invalid as error:
            if field == "parts":
                raise
            raise Invalid(node, f"has a {quoted(node.key)} that {error}") from None
        for fault in faults(kind, {field: found[field]}, World()):
            raise Invalid(node, f"has a “{kind.KEY}” whose {fault}")
    return kind(**found)


class Linker:
    """Turns the names in conditions and outcomes into ids. One that fits nothing is a problem."""

    def __init__(self, reader: Reader, battle: Battle) -> None:
        self._reader = reader
        gates = {id_: section for id_, section in battle.sections.items() if section.gate}
        self._groups = {slug(unit.group): unit.group for unit in battle.units.values() if unit.group}
        self._names: dict[str, NameIndex] = {
            "who": NameIndex("unit, group, side or area", battle.units),
            "target": NameIndex("unit, wall section, group, side or area", battle.units, battle.sections),
            "section": NameIndex("wall section", battle.sections),
            "gate": NameIndex("gate", gates),
            "area": NameIndex("area", battle.areas),
            "side": NameIndex("side", battle.sides),
            "step": NameIndex("trigger or phase", battle.triggers, battle.plans),
        }

    def linked(self, words: Iterable[V], *, relative: bool = False) -> tuple[V, ...]:
        """`relative` allows `self`, `target`, `friends` and `enemies`, for what somebody does."""
        return tuple(self._linked(word, relative) for word in words)

    def _linked(self, word: V, relative: bool) -> V:
        where = self._reader.places.get(("words", repr(word)), self._reader.root)
        changes: dict[str, Any] = {}
        if isinstance(word, AllOf):
            changes["parts"] = self.linked(word.parts, relative=relative)
        for field, pick in picks(type(word)).items():
            written = getattr(word, field)
            if isinstance(written, str):
                changes[field] = written and self.find(pick, written, where)
            else:
                changes[field] = tuple(
                    slug(name) if relative and slug(name) in RELATIVE else self.find(pick, name, where)
                    for name in written
                )
        found = replace(word, **changes)
        self._reader.places.setdefault(("words", repr(found)), where)
        return found

    def find(self, pick: PickKind, name: str, where: Node) -> str:
        names = self._names[pick]
        if found := names.find(name) or (pick in ("who", "target") and self._wider(name)):
            return found
        self._reader.problem(where, names.unknown(name))
        return name

    def _wider(self, name: str) -> str:
        """A group, a side or an area, which may say which it is, as in `side:Dragon`."""
        said, colon, rest = name.partition(":")
        for kind in ("group", "side", "area"):
            bare = rest.strip() if colon and slug(said) == kind else name
            found = self._groups.get(slug(bare)) if kind == "group" else self._names[kind].find(bare)
            if found:
                return f"{kind}:{found}"
        return ""
