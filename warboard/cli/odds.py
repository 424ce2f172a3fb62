"""`warboard odds`."""

import click

from warboard.cli.common import BadInput, file_argument, find, json_option, open_file, print_json
from warboard.files.library import library
from warboard.files.problems import suggestion
from warboard.model import slug
from warboard.rules.combat.targeting import ATTACKS
from warboard.rules.odds import odds
from warboard.rules.status import find_target, name_of
from warboard.rules.words import count_steps, signed

_BAR = 40  # characters for a certainty


@click.command()
@file_argument
@click.argument("attacker")
@click.argument("target")
@click.option(
    "--with",
    "using",
    default="melee",
    show_default=True,
    metavar="melee|ranged|magic|SPELL",
    help="The attack.",
)
@click.option("--charged", is_flag=True, help="The attacker has just charged.")
@click.option("--braced", is_flag=True, help="The attacker stood still, and the target has just charged it.")
@json_option
def command(
    file: str, attacker: str, target: str, using: str, charged: bool, braced: bool, as_json: bool
) -> None:
    """Show the odds of one attack, as the two stand, whoever's turn it is.

    TARGET is a unit or a wall section. A spell is aimed at the target's centre.
    """
    battle = open_file(file).battle
    attacker = find(file, attacker, "unit", battle.units)
    target = find(file, target, "unit or wall section", battle.units, battle.sections)
    known = [*ATTACKS, *battle.spells]
    if slug(using) not in known and slug(using) not in library().spells:
        raise BadInput(f"{file}: There is no attack or spell “{using}”.{suggestion(using, known)}")
    found = odds(battle, attacker, target, slug(using), charged=charged, braced=braced)
    if as_json:
        print_json(
            {
                "offense": found.offense,
                "target": found.target,
                "modifiers": [
                    {"name": name, "value": value, "on": on} for name, value, on in found.modifiers
                ],
                "steps": found.steps,
                "hits": found.hits,
                "destroys": found.destroys,
                "notes": found.notes,
            }
        )
        return
    click.echo(f"{battle.units[attacker].name} on {name_of(battle, find_target(battle, target))}, {using}")
    click.echo(f"d20 {signed(found.offense)} against {found.target}")
    for name, value, on in found.modifiers:
        click.echo(f"  {signed(value)} {on.capitalize()}: {name}")
    spell = battle.spells.get(slug(using))
    if spell and spell.effect == "slow":
        click.echo(f"Takes hold {found.hits:.0%}.")
        return
    for steps, chance in enumerate(found.steps):
        click.echo(f"{count_steps(steps):<8}{chance:5.0%} {'█' * round(chance * _BAR)}".rstrip())
    click.echo(f"Hits {found.hits:.0%}; finishes the target {found.destroys:.0%}.")
    if found.notes:
        click.echo(f"Counted in: {'; '.join(found.notes)}.")
