"""What the commands share: exit codes, `--json`, and finding the things that arguments name."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import click

from warboard.timeline import Refused, Thing

F = TypeVar("F", bound=Callable[..., Any])
BAD_INPUT, REFUSED = 1, 3  # click itself exits with 2 for wrong usage


def _note_json(ctx: click.Context, _: click.Parameter, wanted: bool) -> bool:
    ctx.meta["warboard.json"] = wanted
    return wanted


json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_note_json, help="Print one JSON value instead of text."
)
file_argument = click.argument("file", metavar="FILE")


def output_option(help_: str, metavar: str | None = None) -> Callable[[F], F]:
    file = click.Path(dir_okay=False, path_type=Path)
    return click.option("-o", "--output", type=file, metavar=metavar, help=help_)


class BadInput(Exception):
    """An argument names something that is not there or will not do. It ends the command with exit 1."""


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, indent=2))


def warn(message: str) -> None:
    click.echo(message, err=True)


def open_file(file: str, kind: str | None = "battle") -> Any:
    """The Game, or the campaign, in FILE. Notices go to standard error."""
    from warboard import files

    opened = files.read(file, kind)
    for notice in opened.notices:
        warn(f"{file}: {notice}")
    return opened.game


def overwrites(output: Path | None, file: str) -> bool:
    """Whether writing the output would replace the file that is being read."""
    from warboard import files

    return output is not None and Path(file).exists() and files.same_file(output, Path(file))


def find(file: str, name: str, what: str, *tables: Mapping[str, Thing]) -> str:
    """The id of the thing that an argument names, by id or by name, in any letter case."""
    from warboard.files.names import NameIndex

    names = NameIndex(what, *tables)
    if (id_ := names.find(name)) is None:
        raise BadInput(f"{file}: {names.unknown(name)}")
    return id_


@contextmanager
def report_errors(ctx: click.Context) -> Iterator[None]:
    """Turn what a command raises into a message and an exit code."""

    def stop(code: int, message: str, **more: Any) -> NoReturn:
        if ctx.meta.get("warboard.json"):
            print_json({"error": message, **more})
        warn(message)
        ctx.exit(code)

    try:
        yield
    except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
        raise
    except Refused as refusal:
        stop(REFUSED, str(refusal))
    except BadInput as error:
        stop(BAD_INPUT, str(error))
    except OSError as error:
        cause = f"{error.strerror or error}."
        stop(BAD_INPUT, f"{error.filename}: {cause}" if error.filename else cause)
    except Exception as error:
        from warboard.document.errors import log_error
        from warboard.files import BadFile

        if isinstance(error, BadFile):
            stop(BAD_INPUT, str(error), problems=[problem._asdict() for problem in error.problems])
        log = log_error(error)
        where = f" The details, for a bug report, are in {log}" if log else ""
        stop(BAD_INPUT, f"warboard met an unexpected error ({type(error).__name__}: {error}).{where}")
