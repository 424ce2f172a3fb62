"""The map editor."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData

from warboard.document import Document
from warboard.files.pictures import picture_hash
from warboard.geometry.cells import Point
from warboard.rules.game import Game
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor import battlefields, map_picture
from warboard.ui.battle.editor.editor import Editor
from warboard.ui.shell import map_pictures
from warboard.ui.shell.window import Window
from warboard.ui.widgets.actions import Action


def install(window: Window, board: Board) -> Editor:
    editor = Editor(board)
    # First, or a town would be read as a file of monsters.
    board.droppers.insert(0, partial(battlefields.drop_town, window))
    return editor


def install_window(window: Window, lay_picture: Callable[[bytes], object]) -> None:
    """`lay_picture` makes a picture the open battle's map."""
    window.add_actions(
        Action(
            "import-town",
            "File/Import",
            "A town from Watabou’s generator…",
            partial(battlefields.choose_town, window),
            tip="Make a map, with its walls and houses, from a generated town’s file.",
        )
    )
    window.start.add_button(window.table.button("import-town", "Import a town…"))
    window.droppers[:0] = [
        partial(battlefields.drop_town, window),
        partial(_start_from_picture, window, lay_picture),
    ]


def _start_from_picture(
    window: Window, lay_picture: Callable[[bytes], object], mime: QMimeData, _: Point | None
) -> bool:
    """A picture dropped on the start screen becomes a new battle's map."""
    if window.page or not map_pictures.is_picture(mime):
        return False
    if data := map_pictures.read(window, mime):
        across, down = map_pictures.pixels(picture_hash(data), data)
        scale = battlefields.USUAL_SIZE[0] / max(across, down)
        battle = battlefields.blank_battle(map_picture.map_size((across * scale, down * scale)))
        if window.show_document(Document(Game(battle))):
            lay_picture(data)
    return True
