"""`warboard check`."""

from collections.abc import Sized

import click

from warboard import files
from warboard.cli.common import BAD_INPUT, file_argument, json_option, print_json, warn
from warboard.files.disk import read_bytes
from warboard.files.library_file import read_library
from warboard.files.reader import Reader
from warboard.files.store import WrongKind
from warboard.model import Battle


@click.command()
@file_argument
@json_option
@click.pass_context
def command(ctx: click.Context, file: str, as_json: bool) -> None:
    """List every problem in a scenario, campaign or library, each with its line and a likely fix."""
    try:
        contents, notices = _read(file)
    except files.BadFile as error:
        if as_json:
            print_json({"problems": [problem._asdict() for problem in error.problems], "notices": []})
        warn(str(error))
        ctx.exit(BAD_INPUT)
    if as_json:
        print_json({"problems": [], "notices": notices})
    else:
        for notice in notices:
            warn(f"{file}: {notice}")
        click.echo(f"No problems in {file}: {contents}.")


def _read(file: str) -> tuple[str, list[str]]:
    try:
        opened = files.read(file)
    except WrongKind:
        path = files.locate(file)
        reader = Reader(read_bytes(path), file, path.parent)
        found = read_library(reader)
        counts = f"{len(found.types)} unit types, {len(found.spells)} spells and {len(found.armies)} armies"
        return f"a library of {counts}", reader.notices
    if opened.faults:
        raise files.BadFile(opened.path or file, list(opened.faults))
    world = opened.game.history.world
    if not isinstance(world, Battle):
        return f"a {opened.kind}", list(opened.notices)
    counts = f"{_counted(world.sides, 'side')}, {_counted(world.units, 'unit')}"
    return f"“{world.header.name}”, {counts}", [*opened.notices, *opened.doubts]


def _counted(things: Sized, what: str) -> str:
    return f"{len(things):,} {what}{'' if len(things) == 1 else 's'}"
