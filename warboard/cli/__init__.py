"""The command line. Each command's module is imported only when it runs, so the board starts quickly."""

import io
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from warboard.cli.common import report_errors

# Each names a module here that has a click command called `command`.
COMMANDS = {
    "check": "List every problem in a scenario, campaign or library.",
    "odds": "Show the odds of one attack.",
    "reach": "List where a unit can move.",
    "export": "Write a picture, report, roster or state.",
    "derive": "Work out ratings from a CR, a level or Hit Dice.",
    "library": "Search the unit library.",
    "import": "Import units or a town.",
    "play": "Play a battle out, rolling for everyone.",
    "forecast": "Play a battle many times and give each side's chances.",
    "advise": "Find the weak point in a siege's walls.",
    "zone": "Itemise a war-zone DC.",
    "assault": "Give the odds of a faction assault, or roll it.",
    "war": "Advance a campaign and print the news.",
}
IMPORTS = {
    "units": "Add stat blocks or a sheet to your library.",
    "town": "Make a siege map from a Watabou town.",
}


class _Lazy(click.Group):
    def __init__(self, *args: Any, summaries: dict[str, str], prefix: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._summaries = summaries
        self._prefix = prefix

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._summaries)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._summaries:
            return None
        if cmd_name == "import":
            return _Lazy("import", summaries=IMPORTS, prefix="import_", help=COMMANDS["import"])
        command: click.Command = import_module(f"warboard.cli.{self._prefix}{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        _, command, rest = super().resolve_command(ctx, args)
        return args[0], command, rest

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(self._summaries.items()))


class _Main(_Lazy):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in COMMANDS or args[0].startswith("-"):
            return super().resolve_command(ctx, args)
        from warboard.files.problems import suggestion

        hint = suggestion(args[0], COMMANDS, 0) if args[0].isalpha() and not Path(args[0]).exists() else ""
        if len(args) > 1 or hint:
            ctx.fail(f"There is no command “{args[0]}”.{hint or ' The board opens one FILE at a time.'}")
        from warboard.cli.board import command

        return "", command, args

    def invoke(self, ctx: click.Context) -> Any:
        with report_errors(ctx):
            return super().invoke(ctx)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Windows gives a pipe its ANSI code page, which lacks most of the world's names.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        return super().main(*args, **kwargs)


@click.group(
    "warboard",
    cls=_Main,
    summaries=COMMANDS,
    invoke_without_command=True,
    subcommand_metavar="[FILE | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Exit codes: 1 bad input, 2 wrong usage, 3 refused by the rules.",
)
@click.version_option(package_name="warboard", prog_name="warboard", message="%(prog)s %(version)s")
@click.pass_context
def main(ctx: click.Context) -> None:
    """A board for D&D mass battles.

    With no command it opens the board, on FILE if one is given. A FILE is a path or the name of a
    ready battle. The commands need no display.
    """
    if ctx.invoked_subcommand is None:
        from warboard.cli.board import open_board

        open_board(None)
