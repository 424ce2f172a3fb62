"""Opening and saving battles and campaigns."""

import base64
import json
import re
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from warboard.files import values
from warboard.files.collector import uncollected
from warboard.files.disk import read_bytes, write_atomic
from warboard.files.foreign import ForeignFile, advice_for
from warboard.files.history import DamagedHistory, checksum, from_lines, to_lines
from warboard.files.kinds import KIND_NAMES, Recorded, kind_named, kind_of
from warboard.files.nodes import MAX_BYTES
from warboard.files.problems import BadFile, Problem, quoted, suggestion
from warboard.files.reader import FORMAT, Reader
from warboard.files.ready import bundled, bundled_paths, is_bundled
from warboard.files.writer import block, pictures_block, to_yaml
from warboard.model import slug
from warboard.timeline import World

if TYPE_CHECKING:
    from warboard.rules.game import Game

Source = str | PathLike[str]

# JSON may hold these as they are, but YAML, which reads it back, may not.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class WouldNotOpen(OSError):
    """A save was refused, because the file would not open again."""


class WrongKind(BadFile):
    """A sound file, perhaps, but a library or a campaign where a battle is needed."""


@dataclass(frozen=True, slots=True)
class Opened:
    game: Any  # a battle's Game, or a campaign's
    kind: str
    path: Path | None
    notices: tuple[str, ...]
    ours: bool  # warboard saved it and nobody has edited it, so saving over it loses nothing
    doubts: tuple[str, ...] = ()
    faults: tuple[Problem, ...] = ()  # it opens, but `check` fails it


def locate(source: Source) -> Path:
    """The file at a path or, if there is none, the bundled scenario of that name."""
    path = Path(source)
    try:
        if path.exists() and not path.is_dir():
            return path
    except OSError as error:
        raise BadFile(path, [(0, f"It cannot be read: {error.strerror}.")]) from None
    ready, name = bundled_paths(), slug(re.sub(r"(?i)\.ya?ml$", "", path.name))
    if str(path.parent) in (".", "maps"):
        if found := ready.get(name) or next((b.path for b in bundled() if slug(b.name) == name), None):
            return found
        if not path.is_dir():
            raise BadFile(source, [(0, f"There is no such file or ready battle.{suggestion(name, ready)}")])
    raise BadFile(path, [(0, "This is a folder, not a file." if path.is_dir() else "There is no such file.")])


def read(source: Source, kind: str | None = None) -> Opened:
    """Open a battle or a campaign; with `kind`, refuse the other. Raises BadFile."""
    path = locate(source)
    return read_text(read_bytes(path), kind, path)


def read_text(data: bytes | str, kind: str | None = None, path: Path | None = None) -> Opened:
    try:
        with uncollected():
            reader = Reader(data, str(path or "<text>"), path and path.parent)
            reader.bundled = path is not None and is_bundled(path)
            return _open(reader, kind, path)
    except BadFile:
        if path and isinstance(data, bytes) and (advice := advice_for(path, data)):
            raise ForeignFile(path, [(0, advice)]) from None
        raise


def load(source: Source) -> "Game":
    """The battle in a file, or a bundled one by name, with its undo history. Raises BadFile."""
    return cast("Game", read(source, "battle").game)


def parse(text: str | bytes) -> "Game":
    return cast("Game", read_text(text, "battle").game)


def save(game: Recorded, path: Source) -> None:
    """Write a game with its history, atomically; as JSON if the name ends so. Raises OSError."""
    write_checked(Path(path), contents(game, Path(path)))


def contents(game: Recorded | World, path: Path) -> bytes:
    """What saving under this name would write."""
    return dumps(game, as_json=path.suffix.casefold() == ".json").encode()


def write_checked(path: Path, data: bytes) -> None:
    """Write a battle or campaign, once the reader has shown that it takes it. Raises OSError."""
    if len(data) > MAX_BYTES:
        raise WouldNotOpen(f"It would be larger than {MAX_BYTES // 2**20} MB, and could not be opened again")
    try:
        with uncollected():
            # No history stops a file from opening, and reading it would take most of the time.
            _open(Reader(data, path.name, path.parent), None, path, with_history=False)
    except BadFile as bad:
        raise WouldNotOpen(f"It could not be opened again: {bad.problems[0][1].rstrip('.')}") from None
    write_atomic(path, data)


def dumps(what: Recorded | World, *, as_json: bool = False) -> str:
    """A game with its history, or a bare world as a state that opens again as a scenario."""
    world = what if isinstance(what, World) else what.history.world
    kind = kind_of(world)
    with uncollected():
        position = checksum(world, kind.grouped)
        data = {"format": FORMAT, "kind": kind.name} | kind.write(world) | {"checksum": position}
        lines = [] if isinstance(what, World) else to_lines(what.history, position, kind.grouped)
        text = _to_json(data) if as_json else to_yaml(data)
    # One that only an undo would bring back is kept too.
    pictures = {
        key: picture
        for key, picture in world.pictures.items()
        if key in text or any(key in line for line in lines)
    }
    if not as_json:
        return text + (block("history", lines) if lines else "") + pictures_block(pictures)
    if lines:
        data["history"] = "\n".join(lines)
    if pictures:
        data["pictures"] = {key: base64.b64encode(pictures[key]).decode() for key in sorted(pictures)}
    text = _to_json(data, indent=1)
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"


def _to_json(data: dict[str, Any], indent: int | None = None) -> str:
    return json.dumps(data, ensure_ascii=False, indent=indent, default=lambda value: value.written())


def _open(reader: Reader, wanted: str | None, path: Path | None, *, with_history: bool = True) -> Opened:
    reader.open_envelope()
    line = reader.root.value.get("kind", reader.root).line
    given = reader.root.value.keys()
    likely = "library" if given and given <= {"units", "spells", "exploits", "armies"} else "battle"
    name = reader.take("kind", values.choice(*KIND_NAMES, "library", scenario="battle"), likely)
    if name == "library" or name != (wanted or name):
        raise WrongKind(
            reader.source, [(line, f"This is a {name}, and a {wanted or 'battle'} is needed here.")]
        )
    kind = kind_named(name)
    written, lines = reader.take("checksum", values.text), reader.take("history", values.text)
    reader.saved = written is not None
    world = kind.read(reader)
    # Whatever warboard saved opens again, however far the GM had bent the rules.
    untouched = reader.saved and not reader.problems and written == checksum(world, kind.grouped)
    if not untouched:
        kind.settle(reader, world)
    reader.finish()
    world.pictures.update(reader.pictures)

    game, ours = kind.game(world), False
    if lines is not None and with_history:
        position = written if untouched else checksum(world, kind.grouped)
        try:
            from_lines(game.history, lines, position, kind.grouped, kind.event)
            ours = True
        except DamagedHistory:
            cause = "has a damaged history" if untouched else "has been edited since it was saved"
            reader.notices.append(
                f"{quoted(path.name) if path else 'The file'} {cause}, so it opens as it stands, "
                "without its undo history. The original is kept: saving asks for a new name."
            )
    return Opened(
        game,
        name,
        path,
        tuple(reader.notices),
        ours and not reader.bundled,
        tuple(reader.doubts),
        tuple(kind.review(reader, world)),
    )
