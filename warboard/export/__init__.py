"""Pictures, PDF and animation, and the one table of every format that a game is exported in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from warboard import files, reports
from warboard.export import briefing, film, stills
from warboard.export.job import Cancelled, CannotExport, Job
from warboard.model import Battle
from warboard.reports.campaign import chronicle_markdown

__all__ = ["FORMATS", "Cancelled", "CannotExport", "Format", "Job", "export", "format_of", "formats_for"]


class Format(NamedTuple):
    name: str
    write: Callable[[Job], bytes | str]
    options: tuple[str, ...] = ()  # the fields of a Job that it heeds, beyond the moment and the audience
    campaigns: bool = False
    players: bool = True  # it has a form that is fit for them


def _markdown(job: Job) -> str:
    name = f"{job.stem}-map.png"
    job.beside[name] = stills.png(replace(job, width=job.width or 1600))
    if isinstance(job.world, Battle):
        return reports.to_markdown(job.summary, name)
    return chronicle_markdown(job.world, job.history.line(job.entry), not job.players, name)


def _workbook(job: Job) -> bytes:
    from warboard.importers.creatures import roster

    return job.finish(partial(roster.to_xlsx, roster.battle_rows(job.world)))


def _state(job: Job, *, as_json: bool = False) -> str:
    return job.finish(partial(reports.to_state, job.known if job.players else job.world, as_json=as_json))


_PICTURE = ("width", "square", "grid", "bright")
FORMATS = {
    ".png": Format("Map picture", stills.png, _PICTURE, campaigns=True),
    ".svg": Format("Map drawing", stills.svg, _PICTURE, campaigns=True),
    ".pdf": Format("Briefing or report, to print", briefing.pdf, ("grid", "forecast"), campaigns=True),
    ".gif": Format("The battle played back", film.gif, ("width", "grid", "bright")),
    ".md": Format("Report for campaign notes", _markdown, ("grid", "bright"), campaigns=True),
    ".txt": Format("Recap for a chat", lambda job: reports.to_recap(job.summary, job.knows)),
    ".csv": Format("Roster with losses", lambda job: reports.to_csv(job.summary)),
    ".xlsx": Format("Roster with ratings", _workbook, players=False),
    ".yaml": Format("Scenario", _state),
    ".json": Format("Scenario as JSON", partial(_state, as_json=True)),
}


def formats_for(world: object) -> dict[str, Format]:
    return {ending: row for ending, row in FORMATS.items() if row.campaigns or isinstance(world, Battle)}


def format_of(path: Path, world: object) -> Format:
    formats = formats_for(world)
    ending = path.suffix.casefold().replace(".yml", ".yaml")
    if ending not in formats:
        raise CannotExport(
            f"“{path.name}” does not end in a format that this exports to: {', '.join(formats)}."
        )
    return formats[ending]


def export(job: Job, path: Path) -> list[Path]:
    """Write a job in the format of a path's ending, and return the files written. Needs a QGuiApplication."""
    job.stem = path.stem
    kind = format_of(path, job.history.world)
    if job.players and not kind.players:
        raise CannotExport(
            f"A {path.suffix} file holds every unit's ratings, so it has no form for the players."
        )
    data = kind.write(job)
    job.progress(1)
    written = {path: data} | {path.with_name(name): more for name, more in job.beside.items()}
    for place, content in written.items():
        files.write_atomic(place, content)
    return list(written)
