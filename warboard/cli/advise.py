"""`warboard advise`."""

import sys
from pathlib import Path
from typing import Any

import click

from warboard import files
from warboard.cli.common import (
    BadInput,
    file_argument,
    find,
    json_option,
    open_file,
    output_option,
    print_json,
)
from warboard.cli.play import SEED
from warboard.dice import new_seed
from warboard.forecast.telling import interval
from warboard.forecast.weak_points import Assault, WeakPointSearch
from warboard.forecast.workers import MOST_JOBS, WorkerFailed, Workers, usual_jobs


@click.command("advise")
@file_argument
@click.option("--side", metavar="SIDE", help="Whom to advise.  [default: the besiegers]")
@click.option("--seed", type=SEED, metavar="N", help="The same seed gives the same advice.")
@click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="Workers.  [default: one a core]"
)
@output_option("Save the battle here, with the best assaults drawn as plans.", "BATTLE")
@json_option
def command(
    file: str, side: str | None, seed: int | None, jobs: int | None, output: Path | None, as_json: bool
) -> None:
    """Try an assault on each gate and stretch of wall, on the same dice, and give the best three.

    For the side that holds the walls, those are where they are most likely to fail.
    """
    game = open_file(file)
    battle, seed = game.battle, new_seed() % 1_000_000 if seed is None else seed
    if output and not output.parent.is_dir():
        raise BadInput(f"{output}: there is no such folder.")
    search = WeakPointSearch(battle, find(file, side, "side", battle.sides) if side else "", seed)
    try:
        _search(search, jobs or usual_jobs(), quietly=as_json)
    except WorkerFailed as error:
        raise BadInput(f"{file}: {error}") from error
    if output:
        game.do(search.drawing())
        files.save(game, output)
    if as_json:
        print_json(_as_data(search))
    else:
        click.echo("\n".join(_as_lines(search)))
    if output:
        click.echo(f"The battle, with these plans drawn, is saved as {output}.", err=as_json)


def _search(search: WeakPointSearch, jobs: int, *, quietly: bool) -> None:
    """The first ranking goes to standard error as soon as there is one."""
    hidden, told = not sys.stderr.isatty(), quietly
    bar: Any = click.progressbar(length=search.total_runs, file=sys.stderr, show_pos=True, hidden=hidden)
    with Workers(jobs) as workers, bar:
        while not search.done:
            bar.update(workers.poll(0.02))
            search.advance(workers)
            if search.has_ranking and not told:
                told, names = True, "; ".join(assault.place for assault in search.best())
                click.echo(("" if hidden else "\n") + f"At first sight: {names}.", err=True)


def _assault_data(assault: Assault) -> dict[str, Any]:
    return {
        "name": assault.name,
        "section": assault.section,
        "wins": assault.wins.share,
        "interval": assault.wins[1:],
        "cost": assault.cost,
        "inside_by": assault.inside_by,
        "runs": assault.forecast.runs,
    }


def _as_data(search: WeakPointSearch) -> dict[str, Any]:
    return {
        "seed": search.seed,
        "runs": search.runs,
        "attacker": search.battle.sides[search.attacker].name,
        "plans": [_assault_data(assault) for assault in search.best()],
        "tried": [_assault_data(assault) for assault in search.ranking()],
    }


def _as_lines(search: WeakPointSearch) -> list[str]:
    battle, best = search.battle, search.best()
    attacker, width = battle.sides[search.attacker].name, max(len(assault.place) for assault in best)
    lines = [
        f"{battle.header.name}: {len(search.assaults)} places in {search.runs} runs, seed {search.seed}",
        "",
        f"Where the walls are most likely to fail against {attacker}:"
        if search.defending
        else f"Where {attacker} should attack:",
    ]
    for number, assault in enumerate(best, 1):
        chance = f"victory for {attacker} {assault.wins.share:.0%} ({interval(assault.wins)})"
        lines.append(f"{number}. {assault.place:{width}}  {chance}; {assault.outlook}")
    return [*lines, search.caveat] if search.caveat else lines
