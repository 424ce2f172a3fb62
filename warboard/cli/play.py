"""`warboard play`: auto-play with no display."""

from pathlib import Path

import click

from warboard import files
from warboard.cli.common import (
    BadInput,
    file_argument,
    json_option,
    open_file,
    output_option,
    overwrites,
    print_json,
)
from warboard.model import Trigger
from warboard.model.events.victory import BattleEnded
from warboard.rules.game import Game
from warboard.rules.position.flames import burnt_share
from warboard.rules.status import strength
from warboard.rules.turn.objectives import scores
from warboard.tactics import play_out
from warboard.timeline import Refused
from warboard.views import GM, Knowledge
from warboard.views.objectives import ending_in_words, goal_views

SEED = click.IntRange(0, 2**63 - 1)


@click.command("play")
@file_argument
@click.option("--seed", type=SEED, metavar="N", help="The same seed gives the same battle.")
@output_option("Save the finished battle here, with its history.", "BATTLE")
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
    knows = Knowledge(battle, GM)
    goals, fired = goal_views(knows), _fired(game)
    if as_json:
        print_json(
            {
                "winner": winners[0] if winners else None,
                "winners": winners,
                "turns": header.turn,
                "reason": verdict.result,
                "seed": header.seed,
                "steps": {name: {"left": left, "total": total} for name, (left, total) in steps.items()},
                "scores": {battle.sides[side].name: points for side, points in scores(battle).items()},
                "objectives": [
                    {"name": goal.name, "side": battle.sides[goal.side].name, "met": goal.state == "met"}
                    for goal in goals
                ],
                "fired": [{"name": trigger.name or trigger.id, "turn": trigger.fired} for trigger in fired],
                "burnt": burnt_share(battle),
            }
        )
        return
    click.echo(f"{verdict.what} on turn {header.turn}: {verdict.result}.")
    if verdict.scores:
        click.echo(f"{ending_in_words(knows)}. Points: {verdict.words().roll}.")
    for name, (left, total) in steps.items():
        click.echo(f"  {name}: {left} of {total} Steps left")
    for trigger in fired:
        click.echo(f"  Turn {trigger.fired}: {trigger.name or trigger.id}")
    click.echo(f"Seed {header.seed}." + (f" Saved as {output}." if output else ""))


def _fired(game: Game) -> list[Trigger]:
    """In the order in which they did."""
    changes = (change for entry in game.history.line() for change in entry.changes)
    place = {
        id_: n
        for n, (table, id_, field, _, _) in enumerate(changes)
        if (table, field) == ("triggers", "fired")
    }
    fired = [trigger for trigger in game.battle.triggers.values() if trigger.fired]
    return sorted(fired, key=lambda trigger: (trigger.fired, place.get(trigger.id, -1)))
