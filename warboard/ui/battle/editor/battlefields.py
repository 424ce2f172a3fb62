"""Starting a battlefield, blank or from a town, and changing its size."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox

from warboard import files
from warboard.document import Document
from warboard.editing.setup import AddSide
from warboard.editing.sheet import SMALLEST_MAP, Resize
from warboard.geometry.cells import MAX_YARDS, SQUARE, Point
from warboard.model import Battle
from warboard.model.battle import NEW_BATTLE_DIALS
from warboard.rules.game import Game
from warboard.timeline import Refused
from warboard.ui.battle.board import Board
from warboard.ui.shell.window import Window
from warboard.ui.widgets.choosing import choose_path, dropped_paths
from warboard.ui.widgets.common import Form, ask, choice, entry, label, spin, tick
from warboard.ui.widgets.progress import in_background

USUAL_SIZE = (800, 500)
_SIDES = ("Crown", "Horde")


def _size_fields(form: Form, size: Point) -> tuple[QSpinBox, QSpinBox]:
    width, height = (spin(round(side), SMALLEST_MAP, MAX_YARDS, " yd") for side in size)
    squares = label(role="dim")

    def show() -> None:
        squares.setText(f"{width.value() / SQUARE:g} by {height.value() / SQUARE:g} squares of 50 yards")

    for name, field in (("Width", width), ("Height", height)):
        field.setSingleStep(SQUARE)
        field.valueChanged.connect(show)
        form.add(name, field)
    form.add(" ", squares)
    show()
    return width, height


def blank_battle(size: Point, name: str = "", sides: tuple[str, ...] = _SIDES) -> Battle:
    """An empty field with its sides, of which the first is the players'."""
    battle = files.new_battle(size)
    battle.header.name = name or battle.header.name
    for dial, value in NEW_BATTLE_DIALS.items():
        setattr(battle.dials, dial, value)
    for side in sides:
        Game(battle).do(AddSide(side))
    next(iter(battle.sides.values())).players = True
    return battle


def new_battle(window: Window) -> None:
    form = Form(window, "New battle", "Create")
    name = entry(placeholder="Untitled battle")
    form.add("Name", name)
    width, height = _size_fields(form, USUAL_SIZE)
    sides = [entry(placeholder=side) for side in _SIDES]
    form.add("The players’ side", sides[0])
    form.add("Their enemy", sides[1])
    if not form.run():
        return
    names = tuple(side.text().strip() or side.placeholderText() for side in sides)
    try:
        battle = blank_battle((width.value(), height.value()), name.text().strip(), names)
    except Refused as refusal:
        ask(window, "New battle", str(refusal))
        return
    if window.show_document(Document(Game(battle))) and window.page:
        window.page.say(
            "Draw with the tools on the left, or drop your own map picture here.", at_cursor=False
        )


def resize(board: Board) -> None:
    """Ask for the map's new size, and change it."""
    form = Form(board, "Resize the map")
    width, height = _size_fields(form, board.battle.map.size)
    across = choice((("the right", 0), ("the left", 1), ("both sides", 0.5)))
    down = choice((("the bottom", 0), ("the top", 1), ("top and bottom", 0.5)))
    form.add("Change the width at", across)
    form.add("Change the height at", down)
    if form.run() and (size := (width.value(), height.value())) != board.battle.map.size:
        board.do(Resize(size, (across.currentData(), down.currentData())))
        board.canvas.fit()


def choose_town(window: Window) -> None:
    kinds = "A town from Watabou's city generator (*.json);;All files (*)"
    if path := choose_path(window, "Import a town", kinds):
        import_town(window, path)


def drop_town(window: Window, data: QMimeData, _: Point | None) -> bool:
    """Import the first dropped file that looks like a town, and say whether there was one."""
    for path in dropped_paths(data):
        try:
            with path.open("rb") as file:
                start = file.read(200)
        except OSError:
            continue
        if b'"FeatureCollection"' in start:
            import_town(window, path)
            return True
    return False


def import_town(window: Window, path: Path) -> None:
    from warboard.importers.towns.layout import SCALES, extent, town_battle
    from warboard.importers.towns.watabou import TownError, read_town

    try:
        town = in_background(window, "Reading the town…", partial(read_town, path))
        form = Form(window, "Import a town", "Import")
        name = entry(town.name)
        scale = QDoubleSpinBox(minimum=SCALES[0], maximum=SCALES[1], singleStep=0.25, value=1, prefix="× ")
        size, forces = label(role="dim"), tick("Add a garrison, besiegers and their objective", True)
        people = tick("Add townsfolk, who must be got to safety", False)

        def show() -> None:
            across, down = extent(town, scale.value())
            squares = f"{across / SQUARE:.0f} by {down / SQUARE:.0f} squares"
            size.setText(f"The town is {across:,.0f} × {down:,.0f} yd: {squares}.")

        scale.valueChanged.connect(show)
        show()
        for text, field in (("Name", name), ("Scale", scale), (" ", size), ("", forces), ("", people)):
            form.add(text, field)
        if not form.run():
            return
        town.name = name.text().strip() or town.name
        build = partial(town_battle, town, scale.value(), forces.isChecked(), people=people.isChecked())
        battle = in_background(window, "Laying the town out…", build)
    except (TownError, files.BadFile) as error:
        problems = [(error.line, str(error))] if isinstance(error, TownError) else error.problems
        ask(window, "The town could not be imported", str(files.BadFile(path.name, problems)), alarm=True)
        return
    window.show_unsaved(battle)
