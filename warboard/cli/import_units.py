"""`warboard import units`: stat blocks and sheets into the GM's library."""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from warboard.cli.common import BAD_INPUT, BadInput, json_option, print_json, warn
from warboard.cli.library import print_units, unit_json
from warboard.files.library import library
from warboard.importers.creatures import units
from warboard.importers.creatures.creature import ImportedType, shown
from warboard.importers.creatures.tables import LABELS, field_named
from warboard.model import slug

_MOST_NAMED = 30  # columns


@click.command("units")
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False)
)
@click.option("--dry-run", is_flag=True, help="Show what would be added, and add nothing.")
@click.option(
    "--column",
    "matches",
    multiple=True,
    metavar="FIELD=HEADING",
    help="Say which column of a sheet holds a field, as in CR=Threat. With no HEADING, none does.",
)
@json_option
@click.pass_context
def command(
    ctx: click.Context, files: tuple[Path, ...], dry_run: bool, matches: tuple[str, ...], as_json: bool
) -> None:
    """Add the creatures in FILE to your library.

    It reads stat blocks as text or Markdown, CSV and XLSX, and what these export: 5etools, Foundry,
    D&D Beyond, Improved Initiative, Tetra-cube, Fight Club, CritterDB and Open5e. FILE may be a folder or
    a zip archive.
    """
    sources = units.open_paths(files)
    for match in matches:
        _correct(sources, match)
    shelves = library()
    found = units.preview(sources, shelves)
    if not dry_run:
        units.keep(found.entries, shelves)
    armies = units.armies_of(found.entries)
    unused = _unused(sources)
    if as_json:
        print_json(
            {
                "units": [_entry_json(entry) for entry in found.entries],
                "skipped": [one._asdict() for one in found.skipped],
                "armies": [{"name": name, "units": len(members)} for name, members in armies.items()],
                "unused_columns": [{"sheet": sheet, "columns": columns} for sheet, columns in unused],
            }
        )
    elif found.entries:
        _report(found)
        for name, members in armies.items():
            click.echo(f"Army “{name}”: {len(members):,} unit{'s' * (len(members) > 1)}.")
        for sheet, columns in unused:
            click.echo(_not_used(sheet, columns))
        done = "Nothing was added." if dry_run else "They are in your library."
        click.echo(f"Read {len(found.entries):,}, skipped {len(found.skipped):,}. {done}")
    if not found.entries:
        named = ", ".join(map(str, files))
        for one in found.skipped[:20]:
            warn(f"{named}, {one.where}: {one.name or 'A creature'} is skipped: {one.reason}.")
        for sheet, columns in unused:
            warn(_not_used(sheet, columns))
        warn(f"{named}: Nothing could be imported{'' if found.skipped else ': it has headings but no rows'}.")
        ctx.exit(BAD_INPUT)


def _correct(sources: list[units.Source], match: str) -> None:
    name, equals, heading = match.partition("=")
    key = field_named(name)
    if not key or not equals:
        fields = ", ".join(LABELS.values())
        raise click.BadParameter(f"Write FIELD=HEADING, with one of: {fields}.", param_hint="--column")
    matched = not heading
    for table in (table for source in sources for table in source.tables):
        table.columns.pop(key, None)
        headings = [slug(cell) for cell in table.header]
        if heading and slug(heading) in headings:
            table.match(headings.index(slug(heading)), key)
            matched = True
    if not matched:
        raise BadInput(f"{sources[0].name}: No column is headed “{heading}”.")


def _unused(sources: list[units.Source]) -> list[tuple[str, list[str]]]:
    return [
        (f"{source.name} {table.sheet}".strip(), columns)
        for source in sources
        for table in source.tables
        if (columns := table.unused())
    ]


def _not_used(sheet: str, columns: list[str]) -> str:
    named = ", ".join(map(shown, columns[:_MOST_NAMED]))
    more = f" and {len(columns) - _MOST_NAMED} more" if len(columns) > _MOST_NAMED else ""
    return f"Columns of {sheet} that were not used: {named}{more}. To use one, add --column FIELD=HEADING."


def _entry_json(entry: ImportedType) -> dict[str, Any]:
    more = {
        "where": entry.where,
        "assumed": entry.assumed,
        "saved_as": entry.stored.name,
        "replaces": entry.replaces,
    }
    return (
        unit_json(entry.type)
        | more
        | ({"side": entry.side, "units": len(entry.units)} if entry.units else {})
    )


def _report(found: units.Preview) -> None:
    print_units([entry.type for entry in found.entries])
    notes = {id(entry): [*entry.assumed, *filter(None, [entry.shelving])] for entry in found.entries}
    counts = Counter(note for some in notes.values() for note in some)
    # What holds for many is said once.
    for note, number in counts.items():
        if number > 3:
            click.echo(f"{number:,} units: {note}")
    for entry in found.entries:
        for note in notes[id(entry)]:
            if counts[note] <= 3:
                click.echo(f"{entry.type.name} ({entry.where}): {note}")
    for one in found.skipped:
        click.echo(f"Skipped {one.name or 'a creature'} ({one.where}): {one.reason}.")
