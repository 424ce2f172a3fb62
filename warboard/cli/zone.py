"""`warboard zone`."""

import re
from typing import Any

import click

from warboard.campaign import zone
from warboard.campaign.zone import Hero, HeroRoll, Host, Leader, WarZone
from warboard.cli.common import json_option, print_json
from warboard.dice import Dice, new_seed

_ABILITIES = {"int": "intelligence", "wis": "wisdom", "cha": "charisma", "level": "level"}


def _leader(value: str) -> Leader:
    found: dict[str, Any] = {}
    for part in filter(None, map(str.strip, value.split(","))):
        figure = re.fullmatch(r"([a-z]+)\s*[=: ]?\s*([+-]?[0-9]{1,2})", part.casefold())
        key = next((f for short, f in _ABILITIES.items() if figure and figure[1] in (short, f)), None)
        if figure and key:
            found[key] = int(figure[2])
        elif part.casefold() in ("military", "civilian"):
            found["military"] = part.casefold() == "military"
        elif part.casefold().startswith("name="):
            found["name"] = part[5:]
        else:
            raise click.BadParameter(
                f"“{part}” is none of int=N, wis=N, cha=N, level=N, military, name=TEXT."
            )
    return Leader(**found)


def _line(value: str) -> tuple[str, int]:
    name, _, figure = value.rpartition("=")
    if not re.fullmatch(r"[+-]?[0-9]{1,3}", figure.strip()):
        raise click.BadParameter(f"“{value}” should be a name and a whole number, like “high ground=2”.")
    return name.strip() or "as given", int(figure)


def _hero(value: str) -> Hero:
    found = re.fullmatch(r"(.+)=([+-]?[0-9]{1,3})(?::([1-9]|1[0-9]|20))?", value.strip())
    if not found:
        raise click.BadParameter(
            f"“{value}” should be like “Ilse=7”, or “Ilse=7:14” with a d20 already rolled."
        )
    return Hero(found[1], int(found[2]), int(found[3]) if found[3] else None)


def _rolled(roll: HeroRoll) -> dict[str, Any]:
    cost = {"cost": roll.cost._asdict()} if roll.cost else {}
    return {"roll": roll.face, "margin": roll.margin, "passed": roll.passed} | cost


_HEADS = click.IntRange(min=1)
_LEADER: dict[str, Any] = {"type": _leader, "metavar": "LEADER"}
_LINE: dict[str, Any] = {"type": _line, "metavar": "NAME=N", "multiple": True}


@click.command()
@click.option("--base", type=int, required=True, help="The base DC.")
@click.option("--ours", type=_HEADS, required=True, help="Heads on the player characters' side.")
@click.option("--theirs", type=_HEADS, required=True, help="Heads on the enemy's side.")
@click.option("--our-general", **_LEADER, help="Ability modifiers, like int=3,wis=1,level=10,military.")
@click.option("--our-officer", **_LEADER, help="Likewise, with cha= too.")
@click.option("--our-officer-diverges", is_flag=True, help="The officer disobeys, which lifts the cap.")
@click.option("--their-general", **_LEADER)
@click.option("--their-officer", **_LEADER)
@click.option("--their-officer-diverges", is_flag=True)
@click.option(
    "--defender",
    type=click.Choice(["ours", "theirs"], case_sensitive=False),
    default="theirs",
    show_default=True,
    help="The side that the terrain helps.",
)
@click.option("--terrain", **_LINE, help="Its worth to the defender, like “high ground=2”.")
@click.option("--weather", **_LINE, help="As it moves the DC, like snow=2.")
@click.option("--resources", **_LINE, help="As they move the DC, like steel=-1.")
@click.option(
    "--pc",
    "heroes",
    type=_hero,
    metavar="NAME=BONUS[:D20]",
    multiple=True,
    help="A player character, to show the chance.",
)
@click.option("--roll", is_flag=True, help="Roll for each player character.")
@click.option("--seed", type=int, help="The same seed gives the same rolls.")
@json_option
def command(heroes: tuple[Hero, ...], roll: bool, seed: int | None, as_json: bool, **given: Any) -> None:
    """Itemise a war-zone DC: leaders, terrain, weather, resources and numbers."""
    if roll and not heroes:
        raise click.UsageError("--roll needs at least one --pc.")
    ours, theirs = (
        Host(given[f"{w}s"], given[f"{w}_general"], given[f"{w}_officer"], given[f"{w}_officer_diverges"])
        for w in ("our", "their")
    )
    lines = given["terrain"], given["weather"], given["resources"]
    war_zone = WarZone(given["base"], ours, theirs, given["defender"] == "ours", *lines)
    items, dc = zone.itemise(war_zone), zone.difficulty(war_zone)
    rolls = zone.roll_heroes(dc, heroes, Dice(), new_seed() if seed is None else seed, "zone")
    pcs = [
        {"name": r.hero.name, "bonus": r.hero.bonus, "chance": zone.chance(dc, r.hero.bonus)}
        | (_rolled(r) if roll or r.typed else {})
        for r in rolls
    ]
    if as_json:
        print_json({"dc": dc, "base": war_zone.base, "modifiers": [i._asdict() for i in items], "pcs": pcs})
        return
    click.echo(f"{war_zone.base:>4}  Base")
    for item in items:
        click.echo(f"{item.value:>+4}  {item.name}{f' ({item.why})' if item.why else ''}")
    click.echo(f"DC {dc}")
    for line in zone.tell_zone(war_zone)[1:]:
        click.echo(line)
    for one in rolls:
        odds = f"{zone.chance(dc, one.hero.bonus):.0%} to pass"
        click.echo(f"{one} ({odds})" if roll or one.typed else f"{one.hero.name} {one.hero.bonus:+}: {odds}")
        if one.cost and (roll or one.typed):
            click.echo(f"  Suggested cost: {one.cost}.")
