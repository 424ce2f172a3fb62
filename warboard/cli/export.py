"""`warboard export`."""

import os
import sys
from pathlib import Path
from typing import Any

import click

from warboard.cli.board import require_qt
from warboard.cli.common import BadInput, file_argument, json_option, open_file, overwrites, print_json
from warboard.forecast.quick import quick_forecast
from warboard.forecast.workers import MOST_RUNS
from warboard.model import Battle


@click.command("export")
@file_argument
@click.argument("out", metavar="OUT", type=click.Path(path_type=Path))
@click.option("--players", is_flag=True, help="Only what the players may know.")
@click.option(
    "--turn", type=click.IntRange(0), metavar="N", help="As it stood when this turn began; 0 is set-up."
)
@click.option("--snapshot", metavar="NAME", help="As it stood at this snapshot.")
@click.option("--width", type=click.IntRange(400, 30_000), metavar="PIXELS", help="Of a picture or GIF.")
@click.option(
    "--square",
    type=click.IntRange(4, 2000),
    metavar="PIXELS",
    help="The bare map for a virtual tabletop, at so many pixels to a 50-yard square.",
)
@click.option("--grid/--no-grid", default=True, help="Draw the squares.")
@click.option("--bright", is_flag=True, help="Pale ground and heavy lines, for printing.")
@click.option(
    "--forecast",
    "runs",
    type=click.IntRange(0, MOST_RUNS),
    metavar="RUNS",
    help="For the GM's PDF; 0 leaves it out.  [default: as many as a few seconds allow]",
)
@json_option
def command(
    file: str,
    out: Path,
    turn: int | None,
    snapshot: str | None,
    width: int | None,
    square: int | None,
    runs: int | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Write FILE as OUT, in the format that OUT's ending names.

    \b
    .png .svg    the map, with title, turn, legend and scale
    .pdf         a briefing or, once the battle has begun, a report
    .gif         the battle played back
    .txt         the battle's story, for a chat
    .md .csv     the report with its picture; the roster
    .xlsx        the roster with ratings, for the GM
    .yaml .json  the position, which opens again as a scenario
    """
    if turn is not None and snapshot is not None:
        raise click.UsageError("Give --turn or --snapshot, not both.")
    if width and square:
        raise click.UsageError("Give --width or --square, not both.")
    history = open_file(file, None).history
    if overwrites(out, file):
        raise BadInput(
            f"{out}: that is the file being exported, and it would lose its history. Choose another name."
        )
    if turn is not None and not isinstance(history.world, Battle):
        raise BadInput(f"{file}: a campaign has no turns. Name a --snapshot instead.")
    _start_qt()
    from warboard.export import CannotExport, Job, export, format_of
    from warboard.reports import NoSuchMoment, moment

    try:
        kind = format_of(out, history.world)
        entry = moment(history, turn, snapshot)
        with click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            job = Job(history, entry, width=width or 0, square=square or 0, **options)
            job.progress = lambda share: bar.update(round(share * 100) - bar.pos)
            if "forecast" in kind.options and job.wants_forecast and runs != 0:
                job.forecast = quick_forecast(job.world, runs=runs)
            written = export(job, out)
    except (CannotExport, NoSuchMoment) as problem:
        raise BadInput(f"{file}: {problem}") from None
    if as_json:
        print_json({"files": [str(path) for path in written]})
    else:
        click.echo(f"Wrote {' and '.join(map(str, written))}")


def _start_qt() -> None:
    require_qt()
    from PySide6.QtGui import QGuiApplication

    if QGuiApplication.instance() is None:
        # Elsewhere the offscreen platform has no fonts, and the ordinary one needs no display.
        offscreen = sys.platform == "linux" and not os.environ.get("QT_QPA_PLATFORM")
        QGuiApplication(["warboard", *(["-platform", "offscreen"] if offscreen else [])])
