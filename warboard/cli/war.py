"""`warboard war`."""

from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

import click

from warboard import files
from warboard.campaign import chronicle
from warboard.campaign.advice import Suggest
from warboard.campaign.board import battle_for
from warboard.campaign.game import War
from warboard.campaign.hexes import read_number
from warboard.campaign.model import Campaign, Relation
from warboard.campaign.orders import Declare, March, usual_pace
from warboard.campaign.relations import SetRelations
from warboard.campaign.resolving import EndPeriod
from warboard.campaign.view import view_of
from warboard.cli.common import BadInput, file_argument, find, json_option, overwrites, print_json, warn
from warboard.dice import Dice
from warboard.files.stock import stock
from warboard.model import slug
from warboard.model.battle import ONLY
from warboard.timeline import Edit, Refused


@click.command()
@file_argument
@click.option("--march", "marches", nargs=2, multiple=True, metavar="ARMY HEX", help="March an army first.")
@click.option("--target", "targets", nargs=2, multiple=True, metavar="ARMY HEX", help="Declare an assault.")
@click.option(
    "--relation",
    "relations",
    type=(str, str, click.Choice(get_args(Relation), case_sensitive=False)),
    multiple=True,
    metavar="FACTION FACTION war|neutral|allied",
    help="Set how two factions stand, before any order.",
)
@click.option("--casualties/--no-casualties", default=None, help="Set the dial: rolled assaults cost heads.")
@click.option("--battle", metavar="ARMY", help="Write that army's declared assault to -o, as a battle.")
@click.option(
    "--periods",
    type=click.IntRange(0, 1000),
    help="Fortnights to resolve; 1 unless given, or 0 with --battle.",
)
@click.option("--auto", is_flag=True, help="Armies with no target choose their own, each period.")
@click.option("--seed", type=click.IntRange(1, 2**63), help="Roll with this seed from now on.")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Save here, and leave FILE as it is.")
@click.option("--dry-run", is_flag=True, help="Print the news, and save nothing.")
@click.option("--all", "whole", is_flag=True, help="Print the whole chronicle, not just the news.")
@click.option("--players", is_flag=True, help="Print only what the players may know.")
@json_option
def command(
    file: str, output: Path | None, dry_run: bool, players: bool, as_json: bool, **given: Any
) -> None:
    """Advance a campaign by a fortnight, print the news, and save it with its undo history.

    A HEX is a number or a place's name. A ready or hand-written campaign is never overwritten
    unasked: give -o to keep the result.

    With --battle, -o takes the battle and FILE is left as it is.
    """
    if given["battle"] and not (output or dry_run):
        raise click.UsageError("--battle needs -o, for the battle's file.")
    if given["battle"] and overwrites(output, file):
        raise click.UsageError("The battle would overwrite the campaign: give -o another name.")
    opened = files.read(file, "campaign")
    for notice in opened.notices:
        warn(f"{file}: {notice}")
    war: War = opened.game
    campaign, before = war.campaign, len(war.history.line())
    _advance(file, war, given)
    if given["battle"]:
        _write_battle(file, campaign, given["battle"], None if dry_run else output, as_json=as_json)
        return

    path = None if dry_run else output or (opened.path if opened.ours else None)
    changed = len(war.history.line()) > before
    if path and (output or changed):
        files.save(war, path)
    elif changed and not dry_run:
        warn(f"{file} is a ready or hand-written campaign, so nothing was saved. Give -o FILE to keep this.")
    entries = war.history.line()[0 if given["whole"] else before :]
    if not as_json:
        click.echo(chronicle.plain(campaign, entries, gm=not players) or "No news.")
        return
    news = [
        {"date": campaign.date(line.day), "kind": line.kind, "text": line.text, "hex": line.hex or None}
        | ({"sides": line.sides, "face": line.face} if line.kind == "roll" else {})
        for passage in chronicle.known(campaign, entries, gm=not players)
        for line in passage.lines
    ]
    print_json(
        {
            "date": campaign.date(campaign.today),
            "period": campaign.header.period,
            "saved": path and str(path),
            "news": news,
        }
        | _standing(campaign, players)
    )


def _advance(file: str, war: War, given: dict[str, Any]) -> None:
    """Give the orders, and resolve the periods."""
    campaign = war.campaign
    campaign.header.seed = given["seed"] or campaign.header.seed
    if given["casualties"] not in (None, campaign.header.casualties):
        war.do(Edit("header", ONLY, {"casualties": given["casualties"]}))
    for *names, relation in given["relations"]:
        one, other = (find(file, name, "faction", campaign.factions) for name in names)
        war.do(SetRelations(one, {other: relation}))
    for army, hex_ in given["marches"]:
        war.do(March(find(file, army, "army", campaign.armies), _hex(file, campaign, hex_)))
    for army, hex_ in given["targets"]:
        land = campaign.hex(_hex(file, campaign, hex_))
        war.do(Declare(find(file, army, "army", campaign.armies), land.id, every=usual_pace(campaign, land)))
    periods = int(not given["battle"]) if given["periods"] is None else given["periods"]
    for _ in range(periods):
        if given["auto"]:
            with suppress(Refused):  # a quiet front is no error
                war.do(Suggest())
        war.do(EndPeriod(), Dice(ask="never"))


def _write_battle(file: str, campaign: Campaign, name: str, path: Path | None, *, as_json: bool) -> None:
    army = campaign.armies[find(file, name, "army", campaign.armies)]
    if army.id not in campaign.targets:
        raise Refused(f"{army.name} has no target. Declare one with --target.")
    battle = battle_for(campaign, army, stock())
    if path:
        files.write_atomic(path, files.dumps(battle, as_json=path.suffix.lower() == ".json"))
    header = battle.header
    if as_json:
        sides = [
            {"id": s.id, "name": s.name, "units": len(battle.fighting(s.id))} for s in battle.sides.values()
        ]
        limit = header.turn_limit or None
        print_json({"name": header.name, "saved": path and str(path), "sides": sides, "turn_limit": limit})
    else:
        click.echo(
            f"{f'Wrote {path}: ' if path else ''}{header.name}, {len(battle.units)} units.\n{header.notes}"
        )


def _standing(campaign: Campaign, players: bool) -> dict[str, Any]:
    view = view_of(campaign, gm=not players)
    return {
        "factions": [
            {"id": id_, "name": faction.name, "hexes": view.holdings(id_), "enemies": sorted(faction.foes)}
            for id_, faction in view.country.factions.items()
        ],
        "armies": [
            {"id": one.id, "name": one.name, "faction": one.faction, "hex": one.hex, "men": one.men}
            for one in view.banners
        ],
    }


def _hex(file: str, campaign: Campaign, text: str) -> str:
    named = [hex_.id for hex_ in campaign.hexes.values() if hex_.name and slug(hex_.name) == slug(text)]
    if len(named) > 1:
        raise BadInput(f"{file}: “{text}” names more than one hex. Use a number: {', '.join(named)}.")
    try:
        return named[0] if named else read_number(text)
    except ValueError as error:
        raise BadInput(f"{file}: No place is called that, and {error}") from None
