"""Importing units by paste, by drop and from the menu. On a board, what was added can be placed at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from warboard.editing.formations import Facing, facing_from, formation
from warboard.editing.setup import AddSide
from warboard.files import BadFile
from warboard.files.disk import read_bytes
from warboard.files.foreign import is_of_units
from warboard.geometry.cells import cell_of
from warboard.importers.creatures import units
from warboard.importers.creatures.creature import Creature, ImportedType
from warboard.library.armies import Recruit
from warboard.model import Battle, slug
from warboard.rules.play import Command, Play
from warboard.rules.words import possessive
from warboard.timeline import Refused
from warboard.ui.battle.board import Board
from warboard.ui.battle.library import keeping
from warboard.ui.battle.library.import_preview import ImportPreview
from warboard.ui.battle.library.placing import Placement, add_units
from warboard.ui.widgets.choosing import dropped_paths, usual_folder
from warboard.ui.widgets.common import ask
from warboard.ui.widgets.progress import in_background

# Where each side of an army list forms up, as shares of the map, and which way it faces.
_FRONTS: tuple[tuple[float, float, Facing], ...] = (
    (0.25, 0.5, "east"),
    (0.75, 0.5, "west"),
    (0.5, 0.2, "south"),
    (0.5, 0.8, "north"),
)


@dataclass(frozen=True, slots=True)
class Deploy(Command):
    """Each side's units at its own edge of the map, with any side that the battle lacks."""

    armies: dict[str, list[Recruit]]

    def apply(self, play: Play) -> str:
        battle = play.battle
        for name, recruits in self.armies.items():
            if not any(slug(side.name) == slug(name) for side in battle.sides.values()):
                AddSide(name).apply(play)
            side = next(s for s in battle.sides.values() if slug(s.name) == slug(name))
            held = {id_: _front(battle, id_) for id_ in battle.sides}
            free = [front for front in _FRONTS if front not in held.values()]
            x, y, facing = held[side.id] or (free or _FRONTS)[0]
            at = cell_of(int(x * battle.terrain.columns), int(y * battle.terrain.rows))
            cells = formation(battle, len(recruits), at, "line", facing)
            if len(cells) < len(recruits):
                raise Refused(
                    f"The map has no room for {possessive(name)} {len(recruits):,} units. "
                    "They are in your library."
                )
            add_units(battle, Placement(recruits), side.id, cells).apply(play)
        return "Place the imported armies"


def _front(battle: Battle, side: str) -> tuple[float, float, Facing] | None:
    """The one behind the units that the side has already, if it has any."""
    own = next((unit for unit in battle.fighting() if unit.side == side), None)
    facing = own and facing_from(battle, own.cell, side)
    return next((front for front in _FRONTS if front[2] == facing), None)


def holds_units(path: Path) -> bool:
    """Whether a dropped file or folder is for this importer. JSON or YAML may be a battle or a town."""
    ending = path.suffix.casefold()
    if ending not in (".json", ".yml", ".yaml"):
        return path.is_dir() or ending in (*units.ENDINGS, ".pdf", ".xls")
    try:
        if is_of_units(path, read_bytes(path)):
            return True
        found = units.open_file(path).found if ending == ".json" else []
    except (BadFile, OSError):
        return False
    return any(isinstance(one, Creature) and (one.cr or one.hp or one.base) for one in found)


def choose(parent: QWidget) -> None:
    """Ask for files of units, and import them."""
    kinds = f"Units ({' '.join(f'*{ending}' for ending in units.ENDINGS)});;All files (*)"
    names, _ = QFileDialog.getOpenFileNames(parent, "Import units", str(usual_folder()), kinds)
    if names:
        import_files(parent, [Path(name) for name in names])


def paste(parent: QWidget) -> None:
    """Import whatever is on the clipboard."""
    data = QApplication.clipboard().mimeData()
    if data and (paths := dropped_paths(data)):
        import_files(parent, paths)
    else:
        import_text(parent, QApplication.clipboard().text())


def import_text(parent: QWidget, text: str) -> None:
    _preview(parent, [], text)


def import_files(parent: QWidget, paths: Sequence[Path]) -> None:
    """Among several files, one that cannot be read is listed as skipped."""
    try:
        sources = in_background(parent, "Reading…", partial(units.open_paths, paths))
    except (BadFile, OSError) as error:
        cause = str(error) if isinstance(error, BadFile) else f"{paths[0]}: {error.strerror}."
        ask(parent, "Import units", cause, alarm=True)
    else:
        _preview(parent, sources, None)


def _preview(parent: QWidget, sources: list[units.Source], text: str | None) -> None:
    dialog = ImportPreview(parent, sources, text, isinstance(parent, Board))
    if not dialog.run():
        return
    entries, place = dialog.chosen, dialog.place
    kept = keeping.change(
        parent, lambda shelves: in_background(parent, "Adding…", partial(units.keep, entries, shelves))
    )
    if kept and isinstance(parent, Board):
        _offer(parent, entries, place)


def _offer(board: Board, entries: list[ImportedType], place: bool) -> None:
    panel: Any = board.sidebar.open("Library")
    if place and all(entry.side for entry in entries if entry.units):
        sides: dict[str, list[Recruit]] = {}
        for entry in entries:
            sides.setdefault(entry.side, []).extend(Recruit(entry.stored, heads) for heads in entry.units)
        board.do(Deploy({name: recruits for name, recruits in sides.items() if recruits}))
    elif place:
        panel.offer_placement(Placement([one for army in units.armies_of(entries).values() for one in army]))
    elif len(entries) == 1 and not entries[0].units:
        panel.offer(entries[0].stored.name)
    else:
        panel.show_own()
        board.say(f"Added {len(entries):,} to your library.", at_cursor=False)
