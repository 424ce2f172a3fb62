"""YAML as a tree of text with line numbers.

Scalars stay text until a field says what they are, so `no`, `010` and `12:30` mean what they look like
and no tag can build an object. The tree is built from the C parser's events, within stated limits.
"""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import yaml

from warboard.files.problems import MOST_PROBLEMS, BadFile, Problem, quoted

MAX_BYTES = 128 * 2**20
MAX_DEPTH = 20
MAX_VALUES = 600_000  # keys not counted; an alias counts as all that it repeats
MAX_KEYS = 50_000  # in one mapping
MAX_KEY_LENGTH = 1000
MAX_ALIASED_TEXT = 8 * 2**20  # characters that aliases repeat

_TOO_DEEP = f"This is nested more than {MAX_DEPTH} deep. Close a bracket."
_NULLS = ("", "~", "null")
_SURROGATES = re.compile(rb"\\\\|(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})")
# What pasting from a chat or a web page leaves behind.
_PASTED = {"```": "Remove the lines of backticks", "\xa0": "Retype the no-break spaces as ordinary ones"}
_HINTS = {
    "cannot start any token": "Indent with spaces, not tabs, and quote text that starts with @ or %",
    "tab character": "Indent with spaces, not tabs",
    "mapping values are not allowed": "Check the indentation, and put quotes round text that holds a colon",
    "expected ',' or ']'": "A “]” or a comma is probably missing",
    "expected ',' or '}'": "A “}” or a comma is probably missing",
    "expected ':'": "A key needs a colon and a space after it",
    "expected key": "Check that the lines are indented like their neighbours",
    "expected '-'": "Check that the lines are indented like their neighbours",
    "end of stream": "A closing quote is probably missing",
    "escape": "Inside double quotes a backslash is special: use single quotes",
}


@dataclass(slots=True)
class Node:
    value: Any  # None, text, a list of nodes, or a dict of nodes by `key_of` their keys
    line: int  # in a mapping, the line of its key
    key: str = ""  # as it was written


@dataclass(slots=True)
class _Open:
    """A list or mapping that has not ended yet."""

    node: Node
    anchor: str | None
    values: int
    text: int
    key: Node | None = None
    merge: Node | None = None


@lru_cache(maxsize=1024)
def key_of(text: str) -> str:
    """“Turn Limit”, “turn-limit” and “turn_limit” are one key."""
    return re.sub(r"[\s_-]+", "_", text.strip().casefold())


def compose(data: bytes, source: str) -> tuple[Node, list[Problem]]:
    """The tree, and its duplicate keys. Raises BadFile for what is not YAML or is past a limit."""
    if data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{"):
        # The one thing that JSON may say and YAML may not: a character as two escapes.
        data = _SURROGATES.sub(lambda m: json.loads(b'"%s"' % m[1]).encode() if m[1] else m[0], data)
    parser = yaml.CSafeLoader(data)
    try:
        return _build(parser, source)
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        cause = f"This is not UTF-8 text ({error.reason}). Save the file with the UTF-8 encoding."
        raise BadFile(source, [(line, cause)]) from None
    except yaml.MarkedYAMLError as error:
        raise BadFile(source, [_explain(error, data)]) from None
    finally:
        parser.dispose()


def is_too_large(data: bytes) -> bool:
    """Whether sound YAML is past the limits of size. Only a vast file needs parsing to tell."""
    # Every value ends at a comma, a bracket or a line's end.
    if len(data) <= MAX_BYTES and sum(data.count(mark) for mark in (b",", b"]", b"}", b"\n")) > MAX_VALUES:
        try:
            compose(data, "")
        except BadFile:
            return True
    return len(data) > MAX_BYTES


def _build(parser: Any, source: str) -> tuple[Node, list[Problem]]:
    documents = Node([], 1)
    stack = [top := _Open(documents, None, 0, 0)]
    anchors: dict[str, tuple[Node, int, int]] = {}
    problems: list[Problem] = []
    values = text = aliased = 0
    while (event := parser.get_event()) is not None:
        kind = type(event)
        line = event.start_mark.line + 1
        if kind is yaml.ScalarEvent:
            scalar = event.value
            text += len(scalar)
            is_key = top.key is None and type(top.node.value) is dict
            node = Node(None if scalar in _NULLS and not event.style and not is_key else scalar, line)
            if event.anchor:
                anchors[event.anchor] = node, 1, len(scalar)
            if is_key:
                if len(scalar) > MAX_KEY_LENGTH or len(top.node.value) >= MAX_KEYS:
                    cause = (
                        f"The limits are {MAX_KEYS:,} keys together, and {MAX_KEY_LENGTH:,} letters to a key."
                    )
                    raise BadFile(source, [(line, cause)])
                top.key = node
                continue
            values += 1
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if len(stack) > MAX_DEPTH:
                raise BadFile(source, [(line, _TOO_DEEP)])
            opened = Node({} if kind is yaml.MappingStartEvent else [], line)
            stack.append(top := _Open(opened, event.anchor, values, text))
            values += 1
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            closed = stack.pop()
            top, node = stack[-1], closed.node
            if closed.merge:
                _merge(node, closed.merge, problems)
            if closed.anchor:
                anchors[closed.anchor] = node, values - closed.values, text - closed.text
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                cause = (
                    f"No “&{event.anchor}” comes before this alias. Put quotes round text that starts with *."
                )
                raise BadFile(source, [(line, cause)])
            original, size, length = anchors[event.anchor]
            node = Node(original.value, line)
            values, text, aliased = values + size, text + length, aliased + length
        else:
            continue

        if values > MAX_VALUES or aliased > MAX_ALIASED_TEXT:
            cause = (
                f"The file holds more than {MAX_VALUES:,} values, counting what its aliases repeat."
                if values > MAX_VALUES
                else f"The file's aliases repeat more than {MAX_ALIASED_TEXT // 2**20} MB of text."
            )
            raise BadFile(source, [(line, cause)])
        holder = top.node.value
        if type(holder) is list:
            holder.append(node)
        elif top.key is None:
            cause = "A key must be a plain word. Look for doubled brackets or a missing key here."
            raise BadFile(source, [(node.line, cause)])
        else:
            node.key, node.line = top.key.value, top.key.line
            top.key = None
            if node.key == "<<":
                top.merge = node
            elif (first := holder.setdefault(key_of(node.key), node)) is not node:
                cause = f"{quoted(node.key)} is given twice, first on line {first.line}. Keep one."
                problems.append(Problem(node.line, cause))
                if len(problems) >= MOST_PROBLEMS:
                    raise BadFile(source, problems)

    filled = [document for document in documents.value if document.value is not None]
    if len(filled) > 1:
        problems.append(Problem(filled[1].line, "A second document starts here. Remove the “---” above it."))
    return filled[0] if filled else Node(None, 1), problems


def _merge(node: Node, merge: Node, problems: list[Problem]) -> None:
    for base in merge.value if type(merge.value) is list else [merge]:
        if type(base.value) is dict:
            node.value = base.value | node.value
        else:
            problems.append(Problem(merge.line, "“<<” takes an alias of a mapping, like <<: *pikes."))


def _explain(error: yaml.MarkedYAMLError, data: bytes) -> Problem:
    what = error.problem or "it cannot be read"
    hint = next((f" {hint}." for sign, hint in _HINTS.items() if sign in what), "")
    mark = error.problem_mark
    near = b"".join(data.split(b"\n", mark.line + 1)[max(0, mark.line - 1) : mark.line + 1]) if mark else b""
    hint = next((f" {cure}." for sign, cure in _PASTED.items() if sign.encode() in near), hint)
    if mark and "nesting depth" in what:
        return Problem(mark.line + 1, _TOO_DEEP)
    # An unclosed bracket or quote is noticed late; the line where it opens is the one to look at.
    if error.context_mark and any(word in (error.context or "") for word in ("flow", "quoted", "simple key")):
        if mark and mark.line > error.context_mark.line:
            what += f" by line {mark.line + 1}"
        mark = error.context_mark
    return Problem(mark.line + 1 if mark else 1, f"This is not valid YAML: {what}.{hint}")
