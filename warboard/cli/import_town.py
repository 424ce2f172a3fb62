"""`warboard import town`: a town from Watabou's city generator, as a scenario."""

from pathlib import Path

import click

from warboard.cli.common import file_argument, json_option, overwrites, print_json


@click.command("town")
@file_argument
@click.option(
    "-o", "--output", required=True, type=Path, metavar="SCENARIO", help="The scenario file to write."
)
@click.option(
    "--scale",
    type=click.FloatRange(0.25, 8),
    default=1,
    help="Make the town this many times larger. At 1, the default, its figures are metres.",
)
@click.option("--name", help="The battle's name, if not the file's.")
@click.option("--no-units", is_flag=True, help="Leave out the garrison, the besiegers and their objective.")
@click.option(
    "--people", is_flag=True, help="Add townsfolk to get to safety, and decide the battle on points."
)
@json_option
def command(
    file: str, output: Path, scale: float, name: str | None, no_units: bool, people: bool, as_json: bool
) -> None:
    """Make a siege from the JSON export of Watabou's city generator."""
    from warboard import files
    from warboard.files.store import contents, write_checked
    from warboard.importers.towns.layout import town_battle
    from warboard.importers.towns.watabou import TownError, read_town

    if overwrites(output, file):
        raise click.UsageError("The scenario would overwrite the town: give -o another name.")
    try:
        battle = town_battle(read_town(Path(file)), scale, forces=not no_units, people=people)
    except TownError as error:
        raise files.BadFile(file, [(error.line, str(error))]) from None
    battle.header.name = name or battle.header.name
    write_checked(output, contents(battle, output))

    width, height = battle.map.size
    gates = sum(section.gate for section in battle.sections.values())
    counts = {
        "sections": len(battle.sections) - gates,
        "gates": gates,
        "houses": sum(len(s.shapes) for s in battle.scenery.values() if s.kind == "houses"),
        "units": len(battle.units),
    }
    if as_json:
        print_json({"size": [width, height], **counts})
    else:
        listed = ", ".join(f"{what} {count}" for what, count in counts.items())
        click.echo(f"Wrote {output}: {width:g} × {height:g} yd; {listed}.")
