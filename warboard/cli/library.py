"""`warboard library`: search the unit library."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from warboard.cli.common import json_option, output_option, print_json, warn
from warboard.files.library import library
from warboard.library.classes import class_text
from warboard.library.ratings import RATINGS, rank_text
from warboard.library.search import Catalogue
from warboard.model import UnitType


def unit_json(kind: UnitType) -> dict[str, Any]:
    found = {key: value for key, value in kind.profile().items() if key not in ("picture", "classes")}
    return found | {
        "class": class_text(kind.classes, kind.level) or None,
        "exploits": [
            {"name": exploit.name, "uses": exploit.uses}
            for exploit in map(library().exploits.get, kind.exploits)
            if exploit
        ],
        "attacks": [asdict(attack) for attack in kind.attacks],
    }


def print_units(types: Sequence[UnitType]) -> None:
    width = max(4, *(len(kind.name) for kind in types), 0)
    click.echo(f"{'Name':<{width}}  {'':<8}{''.join(f'{label:>6}' for label in (*RATINGS.values(), 'Move'))}")
    for kind in types:
        figures = "".join(f"{getattr(kind, key):>6g}" for key in (*RATINGS, "move"))
        ways = [f"fly {kind.fly:g}"] if kind.fly else []
        ways += [
            f"{way} +{bonus:g}" for way in ("climb", "swim") if (bonus := getattr(kind, way)) is not None
        ]
        more = ", ".join((*ways, *kind.tags))
        click.echo(f"{kind.name:<{width}}  {rank_text(kind):<8}{figures}  {more}".rstrip())


@click.command("library")
@click.argument("words", nargs=-1)
@click.option("--mine", is_flag=True, help="Only your own units.")
@output_option("Write them to a .csv or .xlsx roster too.")
@json_option
def command(words: tuple[str, ...], mine: bool, output: Path | None, as_json: bool) -> None:
    """List the library's units whose name, kind or tags hold all of WORDS."""
    if output and output.suffix.casefold() not in (".csv", ".xlsx"):
        raise click.BadParameter("It must end in .csv or .xlsx.", param_hint="--output")
    shelves = library()
    if shelves.error:
        warn(f"{shelves.error}\nYour own units are left out until that is put right.")
    catalogue = Catalogue((shelves.own if mine else shelves).types.values())
    found = catalogue.search(" ".join(words))
    if output:
        from warboard.importers.creatures.roster import library_rows, write_roster

        write_roster(library_rows(found, shelves.spells), output)
    if as_json:
        print_json({"units": [unit_json(kind) | {"own": shelves.is_own("types", kind.id)} for kind in found]})
    elif found:
        print_units(found)
    else:
        click.echo(f"No unit matches. {catalogue.names.hint(' '.join(words))}".rstrip())
