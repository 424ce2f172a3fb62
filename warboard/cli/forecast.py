"""`warboard forecast`."""

import sys
from collections.abc import Sequence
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
    overwrites,
    print_json,
)
from warboard.cli.play import SEED
from warboard.dice import new_seed
from warboard.files.problems import suggestion
from warboard.forecast import telling
from warboard.forecast.balance import Balance, kind_name
from warboard.forecast.figures import PICKS, Forecast, gain
from warboard.forecast.positions import positions
from warboard.forecast.runs import replay
from warboard.forecast.stopping import MOST_UNASKED, ROUND, add_round
from warboard.forecast.workers import MOST_JOBS, MOST_RUNS, RunBatch, WorkerFailed, Workers, usual_jobs
from warboard.model import Battle, slug
from warboard.rules.game import Game
from warboard.rules.script.phase_order import phases_of

BALANCE_RUNS = 200


@click.command("forecast")
@file_argument
@click.option(
    "--runs",
    type=click.IntRange(1, MOST_RUNS),
    metavar="N",
    help=f"How many to play.  [default: until the answer is clear; {BALANCE_RUNS} a count with --even]",
)
@click.option("--seed", type=SEED, metavar="N", help="The same seed gives the same forecast.")
@click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="Workers.  [default: one a core]"
)
@click.option("--from", "start", metavar="NAME", help="Start from this snapshot, or carry out this plan.")
@click.option(
    "--compare",
    metavar="NAME|FILE",
    multiple=True,
    help="Play a snapshot, plan or file too, on the same dice. Give it once for each.",
)
@click.option("--even", metavar="UNIT", help="Find how many units like this one make it an even fight.")
@click.option("--replay", "which", metavar="typical|best|worst|N", help="The run that -o saves.")
@click.option("--side", metavar="SIDE", help="Whose best and worst.  [default: the first]")
@output_option("Save one run here, with its history.", "BATTLE")
@json_option
def command(
    file: str,
    runs: int | None,
    seed: int | None,
    jobs: int | None,
    start: str | None,
    compare: tuple[str, ...],
    even: str | None,
    which: str | None,
    side: str | None,
    output: Path | None,
    as_json: bool,
) -> None:
    """Play a battle out many times from where it stands, and give each side's chances."""
    seed, until_clear = new_seed() % 1_000_000 if seed is None else seed, runs is None
    most = runs or MOST_UNASKED
    runs = runs or (BALANCE_RUNS if even else ROUND)
    if even and (compare or output):
        raise click.UsageError("--even goes with neither --compare nor -o.")
    if which and not output:
        raise click.UsageError("--replay needs -o, to say where the run is saved.")
    which = (which or "typical").casefold()
    if which not in PICKS and not (which.isdecimal() and len(which) < 10 and 1 <= int(which) <= most):
        raise click.UsageError(f"--replay is typical, best, worst, or a run from 1 to {most}.")
    if overwrites(output, file):
        raise BadInput(
            f"{output}: that is the battle being forecast, and it would be lost. Choose another name."
        )
    game = open_file(file)
    battle = _position(file, game, start) if start else game.battle
    jobs = min(jobs or usual_jobs(), runs)
    try:
        if even:
            _balance(Balance(battle, find(file, even, "unit", battle.units), seed, runs), jobs, as_json)
            return
        batches = [RunBatch(battle, seed, runs)]
        batches += [RunBatch(_position(file, game, name, or_file=True), seed, runs) for name in compare]
        side = find(file, side, "side", battle.sides) if side else next(iter(battle.sides))
        _play(batches, jobs, until_clear=until_clear)
    except WorkerFailed as error:
        raise BadInput(f"{file}: {error}") from error
    first, *others = (batch.forecast for batch in batches)
    if as_json:
        print_json(telling.as_data(first) | (_compared(first, others, compare) if others else {}))
    else:
        click.echo(f"{battle.header.name}: {first.runs:,} run{'s' * (first.runs > 1)}, seed {seed}\n")
        names = (start or file, *compare)
        lines = _side_by_side([first, *others], names) if others else telling.as_lines(first)
        click.echo("\n".join(lines))
    if output:
        number = first.pick(which, side) if which in PICKS else int(which)
        files.save(replay(first.position, seed, number), output)
        click.echo(f"Run {number} is saved as {output}.", err=as_json)


def _position(file: str, game: Game, name: str, or_file: bool = False) -> Battle:
    known = positions(game)[1:]
    for position in known:
        if slug(name) in (slug(position.name), position.plan):
            return position.battle(game)
    # Any phase stands for its plan, with or without the number that the map gives it.
    for position in (each for each in known if each.plan):
        for phase in phases_of(game.battle, game.battle.plans[position.plan]):
            if slug(phase.name) in (slug(name), slug(name.lstrip("0123456789. "))):
                return position.battle(game)
    if or_file and (
        Path(name).suffix or Path(name).exists() or any(b.id == slug(name) for b in files.bundled())
    ):
        other: Game = open_file(name)
        return other.battle
    hint = suggestion(name, [position.name for position in known])
    raise BadInput(f"{file}: There is no snapshot “{name}”, nor such a plan with arrows from units.{hint}")


def _play(batches: list[RunBatch], jobs: int, *, until_clear: bool) -> None:
    total = sum(batch.runs for batch in batches)
    bar: Any = click.progressbar(length=total, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty())
    with Workers(jobs) as workers, bar:
        for batch in batches:
            workers.submit(batch)
        while not all(batch.done for batch in batches) or (until_clear and add_round(batches)):
            bar.length, bar.finished = sum(batch.runs for batch in batches), False
            bar.update(workers.poll(1))


def _shared_sides(first: Forecast, *others: Forecast) -> dict[str, str]:
    sides = first.position.sides.values()
    return {side.name: side.id for side in sides if all(side.id in other.position.sides for other in others)}


def _compared(first: Forecast, others: Sequence[Forecast], names: Sequence[str]) -> dict[str, Any]:
    """`comparisons` has them all; `compared` and `gains` are the last."""
    found = [
        {
            "compared": telling.as_data(other),
            "gains": {
                side: gain(first, other, id_)._asdict() for side, id_ in _shared_sides(first, other).items()
            },
        }
        for other in others
    ]
    return found[-1] | {
        "comparisons": [{"name": name} | each for name, each in zip(names, found, strict=True)]
    }


def _side_by_side(forecasts: Sequence[Forecast], names: Sequence[str]) -> list[str]:
    first, sides = forecasts[0], _shared_sides(*forecasts)
    rows = [["", *names]]
    for name, id_ in sides.items():
        wins = (each.wins(id_) for each in forecasts)
        rows.append([f"{name} wins", *(f"{each.share:.0%} ({telling.interval(each)})" for each in wins)])
    rows.append(["Draw", *(f"{each.draws.share:.0%}" for each in forecasts)])
    rows.append(["Ends on turn", *(f"{each.mean_turns:.1f}" for each in forecasts)])
    for name, id_ in sides.items():
        rows.append([f"{name} loses", *(f"{each.losses(id_).steps:.1f} Steps" for each in forecasts)])
    if first.position.sections:
        rows.append(
            ["Breached", *(f"{each.share(each.first_breach_turns.total()):.0%}" for each in forecasts)]
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    for other, title in zip(forecasts[1:], names[1:], strict=True):
        lines += ["", f"{title}, against {names[0]} on the same dice:"]
        lines += [f"  {telling.gain_in_words(name, gain(first, other, id_))}" for name, id_ in sides.items()]
    return lines


def _balance(balance: Balance, jobs: int, as_json: bool) -> None:
    name, side = kind_name(balance.unit), balance.battle.sides[balance.unit.side]
    with Workers(jobs) as workers:
        while not balance.done:
            balance.advance(workers)
            workers.poll(0.05)
            if sys.stderr.isatty():
                count, forecast = next(reversed(balance.tried.items()))
                click.echo(
                    f"\rTrying {count} × {name}: {forecast.runs} runs      ", err=True, nl=balance.done
                )
    tried = sorted(balance.tried.items())
    if as_json:
        counts = [
            {"count": n, "runs": f.runs, "wins": f.wins(side.id).share, "draws": f.draws.share}
            for n, f in tried
        ]
        even = {
            "unit": name,
            "side": side.name,
            "now": balance.present,
            "count": balance.answer,
            "tried": counts,
        }
        print_json(telling.as_data(balance.tried[balance.present]) | {"even": even})
        return
    for count, forecast in tried:
        wins = forecast.wins(side.id)
        click.echo(f"{count:4} × {name}: {side.name} wins {wins.share:.0%} ({telling.interval(wins)})")
    click.echo(f"{balance.verdict()} Seed {balance.seed}.")
