"""`warboard reach`."""

import click

from warboard.cli.common import file_argument, find, json_option, open_file, print_json
from warboard.geometry.cells import centre, square_name
from warboard.rules.position.reach import reach, why_rooted
from warboard.timeline import Refused


@click.command()
@file_argument
@click.argument("unit")
@json_option
def command(file: str, unit: str, as_json: bool) -> None:
    """List the cells in which UNIT can end this move, whoever's turn it is."""
    battle = open_file(file).battle
    mover = battle.units[find(file, unit, "unit", battle.units)]
    if mover.fate != "fighting":
        raise Refused(f"{mover.name} is not on the board.")
    found = reach(battle, mover)
    cells = sorted(cell for cell in found.ends if cell != mover.cell)
    if as_json:
        print_json({"cells": [centre(cell) for cell in cells]})
        return
    if not cells:
        click.echo(why_rooted(battle, mover) or f"{mover.name} has nowhere to go.")
        return
    click.echo(f"{mover.name}, in {square_name(mover.cell)}, can end its move in:")
    for cell in cells:
        at = "[{:g}, {:g}]".format(*centre(cell))
        engaged = ", engaged" if cell in found.contact else ""
        cost = int(found.ends[cell]) / 2  # rounded down, as it is counted against the Move
        click.echo(f"  {square_name(cell):<5}{at:<18}{cost:g} Move{engaged}")
