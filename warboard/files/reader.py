"""One reading of one file: it gathers every problem instead of stopping at the first."""

import base64
import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from warboard.files import values
from warboard.files.names import NameIndex
from warboard.files.nodes import Node, compose
from warboard.files.pictures import BadPicture, picture_hash, picture_size, read_picture
from warboard.files.problems import MOST_PROBLEMS, BadFile, Problem, quoted, suggestion
from warboard.files.values import Converter, Invalid
from warboard.model.wording import capitalised
from warboard.timeline import Thing, World

T = TypeVar("T", bound=Thing)

FORMAT = 1


class Reader:
    def __init__(self, data: bytes | str, source: str = "<text>", folder: Path | None = None) -> None:
        """`folder` is where the pictures that the file names are looked for."""
        self.source = source
        self.folder = folder
        self.root, self.problems = compose(data.encode() if isinstance(data, str) else data, source)
        self.notices: list[str] = []  # worth saying, but the file opens
        self.doubts: list[str] = []  # lawful, but probably not what was meant; only `check` says them
        self.pictures: dict[str, bytes] = {}
        self.bundled = False  # it ships with warboard
        self.saved = False  # warboard wrote it, though it may have been edited since
        self.places: dict[tuple[str, str], Node] = {}  # where each thing was written, by table and id
        self.incomplete: set[tuple[str, str]] = set()  # things already reported, which checks pass over
        self._named_pictures: dict[str, str] = {}

    def problem(self, where: Node | int, message: str) -> None:
        line = where if isinstance(where, int) else where.line
        self.problems.append(Problem(line, message))
        if len(self.problems) >= MOST_PROBLEMS:
            self.problems.append(Problem(max(p.line for p in self.problems), "There may be more problems."))
            self.finish()

    def fault(self, thing: Thing, key: str, message: str) -> None:
        """A problem on the line of one of a thing's keys."""
        node = self.places.get((thing.TABLE, thing.id), self.root)
        self.problem(node.value.get(key, node) if type(node.value) is dict else node, message)

    def finish(self) -> None:
        if self.problems:
            raise BadFile(self.source, self.problems)

    def take(self, key: str, convert: Converter, default: Any = None) -> Any:
        """Read a top-level key and remove it, so that what reads the rest need not know of it."""
        node = self.root.value.pop(key, None) if type(self.root.value) is dict else None
        return default if node is None else self.value(node, convert, default)

    def open_envelope(self) -> None:
        """Take `format` and `pictures`, which every kind of file may have."""
        if self.root.value is None:
            raise BadFile(self.source, [(1, "The file is empty.")])
        if type(self.root.value) is not dict:
            cause = "This is not a warboard file: it should be keys and values, starting with “format: 1”."
            raise BadFile(self.source, [(self.root.line, cause)])
        line = self.root.value.get("format", self.root).line
        version = self.take("format", values.whole, FORMAT)
        if version > FORMAT:
            cause = (
                f"This file is from a newer version of warboard (format {version}; this one reads {FORMAT}). "
                "Update warboard to open it. The file has been left alone."
            )
            raise BadFile(self.source, [(line, cause)])
        if version < 1:
            self.problem(line, f"There is no format {version}. Write “format: {FORMAT}”.")
        for node in self.named(self.take("pictures", values.raw)):
            self._embed(node)

    def value(self, node: Node, convert: Converter, default: Any = None) -> Any:
        try:
            return convert(node)
        except Invalid as error:
            self.problem(error.line, f"{quoted(node.key) if node.key else 'This'} {error}")
            return default

    def fields(
        self,
        node: Node | None,
        keys: Mapping[str, Converter],
        what: str,
        required: Collection[str] = (),
        advice: Mapping[str, str] | None = None,
    ) -> dict[str, Any]:
        """The keys of a mapping that were given and could be read.

        `what` is like “a zone”, and `advice` has the fix for keys that people expect it to have.
        """
        if node is None:
            return {}
        given = {} if node.value is None else node.value
        if type(given) is not dict:
            self.problem(node, f"{capitalised(what)} must be keys and values, not {values.described(node)}.")
            return {}
        found = {}
        misspelt = ""
        for key, child in given.items():
            convert = keys.get(key) or keys.get(key := values.SPELLINGS.get(key, key))
            if convert is None:
                hint = suggestion(key, keys)
                if advice and key in advice:
                    hint = f" {advice[key]}"
                elif key == "type" and "kind" in keys:
                    hint = " Did you mean “kind”?"
                elif type(child.value) is dict and "name" in required and "name" not in given:
                    hint = f" If it is its “name”, start the entry with {quoted(f'- name: {child.key}')}."
                elif child.value is None and ":" in key:
                    hint = " Put a space after the colon."
                elif child.value is None and not hint.startswith(" Did"):
                    hint = " If it belongs to the value before it, put that in [brackets] or quotes."
                misspelt += hint
                self.problem(child, f"{quoted(child.key)} is not a key of {what}.{hint}")
                continue
            try:
                found[key] = convert(child)
            except Invalid as error:
                self.problem(error.line, f"{quoted(child.key)} {error}")
        for key in required:
            if key not in given and quoted(key) not in misspelt:
                self.problem(node, f"{capitalised(what)} needs “{key}”.")
        return found

    def items(self, node: Node | None) -> list[Node]:
        """The entries of a list, less empty ones. A single entry needs no list."""
        if node is None or node.value is None:
            return []
        if type(node.value) is list:
            return [item for item in node.value if item.value is not None]
        return [node]

    def named(self, node: Node | None) -> list[Node]:
        """The entries of a mapping whose keys are names; each has its `key`."""
        if node is None or node.value is None:
            return []
        if type(node.value) is not dict:
            self.problem(node, f"{quoted(node.key)} must be names, each with a colon and its value.")
            return []
        return list(node.value.values())

    def add(self, world: World, thing: T, node: Node, stem: str = "", reserved: Collection[str] = ()) -> T:
        """Put a thing in the world, noting its line. Without an id it gets `stem`, or `stem-N`."""
        table = world.tables[thing.TABLE]
        if thing.id in table:
            first = self.places.get((thing.TABLE, thing.id), node).line
            self.problem(node, f"{quoted(thing.id)} is already used on line {first}. Change one of them.")
            stem, thing.id = thing.id, ""
        if not thing.id:
            thing.id, number = stem, len(table)
            while not thing.id or thing.id in table or thing.id in reserved:
                number += 1
                thing.id = f"{stem or thing.TABLE.removesuffix('s')}-{number}"
        self.places[thing.TABLE, thing.id] = node
        world.insert(thing)
        return thing

    def table(
        self,
        world: World,
        kind: type[T],
        node: Node | None,
        what: str,
        required: tuple[str, ...] = (),
        **fixed: Any,
    ) -> list[T]:
        """Read a list of things whose keys are just their fields."""
        items = self.items(node)
        reserved = written_ids(items)
        keys = values.keys(kind, tuple(fixed))
        read = [(self.fields(item, keys, what, required), item) for item in items]
        return [
            self.add(world, kind(**found, **fixed), item, reserved=reserved)
            for found, item in read
            if all(key in found for key in required)
        ]

    def refer(self, thing: Thing, field: str, names: NameIndex, key: str = "") -> None:
        """Turn the name or names in a field into ids; a name that fits nothing is a problem."""
        written = getattr(thing, field)
        found = []
        for name in (written,) if isinstance(written, str) else written:
            if name and (id_ := names.find(name)) is None:
                self.fault(thing, key or field, names.unknown(name))
            elif name:
                found.append(id_)
        setattr(thing, field, next(iter(found), "") if isinstance(written, str) else tuple(found))

    def picture(self, node: Node) -> str:
        """A converter: the hash of a picture that the file holds, or names in or below its own folder."""
        name = values.text(node)
        if not name or name in self.pictures:
            return name
        if name not in self._named_pictures:
            self._named_pictures[name] = self._fetch(name, node.line)
        return self._named_pictures[name]

    def _fetch(self, name: str, line: int) -> str:
        if re.fullmatch(r"[\w-]{16,}", name):
            self.notices.append(f"Line {line}: a picture is missing from the file, so it is left out.")
            return name
        try:
            if self.folder is None or "\0" in name:
                raise BadPicture("is missing")
            relative = Path(name.replace("\\", "/"))
            # Checked before the disk is touched, since on Windows a path can name another computer.
            if relative.anchor or ".." in relative.parts:
                raise BadPicture("must be in this file's folder, or a folder inside it")
            data = read_picture(self.folder / relative)
        except BadPicture as error:
            self.notices.append(f"Line {line}: the picture {quoted(name)} {error}, so it is left out.")
            return ""
        self.pictures[key := picture_hash(data)] = data
        return key

    def _embed(self, node: Node) -> None:
        try:
            data = base64.b64decode(values.text(node))
            picture_size(data)
            if len(node.key) == 64 and picture_hash(data) != node.key:
                raise BadPicture("is damaged")
        except (BadPicture, Invalid, ValueError) as error:
            cause = error if isinstance(error, BadPicture) else "is damaged"
            self.notices.append(f"Line {node.line}: a picture in the file {cause}, so it is left out.")
            self._named_pictures[node.key] = node.key
        else:
            self.pictures[node.key] = data


def written_ids(items: Iterable[Node]) -> set[str]:
    """The ids that a list's entries give, which made-up ones must keep clear of."""
    nodes = (item.value.get("id") for item in items if type(item.value) is dict)
    return {node.value for node in nodes if node and type(node.value) is str}
