"""`warboard play`: auto-play with no display."""

from pathlib import Path

import click

from warboard import files
from warboard.cli.common import BadInput, file_argument, json_option, open_file, overwrites, print_json
from warboard.model.events.victory import BattleEnded
from warboard.rules.status import strength
from warboard.tactics import play_out
from warboard.timeline import Refused

SEED = click.IntRange(0, 2**63 - 1)


@click.command("play")
@file_argument
@click.option("--seed", type=SEED, metavar="N", help="The same seed gives the same battle.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="BATTLE",
    help="Save the finished battle here, with its history.",
)
@json_option
def command(file: str, seed: int | None, output: Path | None, as_json: bool) -> None:
    """Play a battle to its end from where it stands, playing and rolling for everyone."""
    game = open_file(file)
    if overwrites(output, file) and not files.read(file).ours:
        raise BadInput(f"{output}: that is the scenario itself, and it would be lost. Choose another name.")
    battle, header = game.battle, game.battle.header
    if header.over:
        raise Refused("The battle is already over.")
    play_out(game, seed)
    if output:
        files.save(game, output)
    verdict = next(
        e for entry in game.history.backwards() for e in entry.events if isinstance(e, BattleEnded)
    )
    winners = [battle.sides[id_].name for id_ in header.winners]
    steps = {side.name: strength(battle, side.id) for side in battle.sides.values()}
    if as_json:
        print_json(
            {
                "winner": winners[0] if winners else None,
                "winners": winners,
                "turns": header.turn,
                "reason": verdict.result,
                "seed": header.seed,
                "steps": {name: {"left": left, "total": total} for name, (left, total) in steps.items()},
            }
        )
        return
    click.echo(f"{verdict.what} on turn {header.turn}: {verdict.result}.")
    for name, (left, total) in steps.items():
        click.echo(f"  {name}: {left} of {total} Steps left")
    click.echo(f"Seed {header.seed}." + (f" Saved as {output}." if output else ""))
