"""`warboard derive`: ratings from a CR, a level or Hit Dice."""

import click

from warboard.cli.common import json_option, print_json
from warboard.library import ratings
from warboard.library.ratings import RATINGS, Basis


def _cr(_: click.Context, __: click.Parameter, text: str | None) -> float | None:
    try:
        return None if text is None else ratings.parse_cr(text)
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from None


def _hd(_: click.Context, __: click.Parameter, text: str | None) -> int | None:
    try:
        return None if text is None else ratings.parse_hd(text)
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from None


@click.command("derive")
@click.option("--cr", callback=_cr, metavar="CR", help="A Challenge Rating, such as 5, 0.5 or 1/4.")
@click.option("--level", type=click.IntRange(1, 30), metavar="N", help="A level; the table ends at 20.")
@click.option("--hd", callback=_hd, metavar="HD", help="Hit Dice, such as 4 or 4+1: two to a level.")
@click.option("--caster", is_flag=True, help="It has spells or a breath.")
@click.option("--ranged", is_flag=True, help="It has a real ranged attack.")
@click.option("--harassing", is_flag=True, help="It has a harassing ranged attack.")
@click.option("--archer", is_flag=True, help="It is better at range than in melee.")
@click.option("--area", is_flag=True, help="It has an area attack: MgO at least 12.")
@click.option("--ac", type=click.IntRange(0), metavar="N", help="Its Armor Class.")
@click.option("--to-hit", type=int, metavar="N", help="Its best attack bonus.")
@click.option("--magic-resistance", is_flag=True, help="It has Magic or Legendary Resistance.")
@click.option("--lift", is_flag=True, help="Lift MO, PD and Steps to the benchmarks, from CR 5.")
@json_option
def command(
    cr: float | None,
    level: int | None,
    hd: int | None,
    ac: int | None,
    to_hit: int | None,
    lift: bool,
    as_json: bool,
    **flags: bool,
) -> None:
    """Work out War-Mode ratings, and show how each was reached."""
    if sum(value is not None for value in (cr, level, hd)) != 1:
        raise click.UsageError("Give one of --cr, --level and --hd.")
    if flags["ranged"] + flags["harassing"] + flags["archer"] > 1:
        raise click.UsageError("Give only one of --ranged, --harassing and --archer.")
    traits = (
        *(name.replace("_", "-") for name, on in flags.items() if on),
        *ratings.stat_block_traits(ac, to_hit),
    )
    basis = Basis(cr, level, hd, traits)
    found = ratings.derive(basis, lift=lift)
    near = ratings.nearest_benchmark(ratings.derived_type("", basis, lift=lift))
    quality = ratings.quality_of(basis)
    if as_json:
        values = {key: rating.value for key, rating in found.items()}
        how = {key: rating.how for key, rating in found.items()}
        print_json({**values, "quality": quality, "how": how, "benchmark": near._asdict()})
        return
    click.echo(f"{str(basis)[0].upper()}{str(basis)[1:]}, {quality.title()}")
    for key, (value, reached) in found.items():
        click.echo(f"  {RATINGS[key]:<5} {value:>2}   {reached}")
    printed = ", ".join(f"{label} {getattr(near, key)}" for key, label in RATINGS.items() if key != "ro")
    click.echo(f"Nearest benchmark: {near.name} ({printed})")
