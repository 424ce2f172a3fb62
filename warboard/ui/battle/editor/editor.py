"""The map editor's tools, put on the board's rail and in its Map menu."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from warboard.editing.sheet import SetPicture, ShowGrid, ShowZones
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor import battlefields
from warboard.ui.battle.editor.map_picture import PictureTool
from warboard.ui.battle.editor.properties import edit
from warboard.ui.battle.editor.select import MapTool
from warboard.ui.battle.editor.selection import SelectionActions
from warboard.ui.battle.editor.snapping import Snap
from warboard.ui.battle.editor.tools import GateTool, LabelTool, TerrainTool, WorkTool
from warboard.ui.canvas.battle import Pointer
from warboard.ui.widgets.actions import Action
from warboard.ui.widgets.keys import CTRL


class Editor(QObject):
    """Adds the map's tools and their actions to a board."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board
        self.snap = snap = Snap(board)
        self.select = MapTool(board, snap)
        self.picture = PictureTool(board)
        tools = (
            (
                "map-select",
                "Edit the map",
                self.select,
                "M",
                "vector-polyline-edit",
                "Select, move and reshape.",
            ),
            (
                "terrain",
                "Draw terrain",
                TerrainTool(board, snap, "woods", "outline"),
                "Z",
                "pine-tree",
                "Outline woods, hills, towns and other ground.",
            ),
            (
                "river",
                "Draw a river or road",
                TerrainTool(board, snap, "water", "line"),
                "Shift+W",
                "waves",
                "Draw a line of water or road, of any width.",
            ),
            (
                "works",
                "Draw walls and works",
                WorkTool(board, snap),
                "W",
                "wall",
                "Draw a line of stakes, a stockade, an earthwork or a wall.",
            ),
            (
                "gate",
                "Put in a gate",
                GateTool(board, snap),
                "G",
                "gate",
                "Click a wall to put a gate in it.",
            ),
            ("label", "Add a label", LabelTool(board), "T", "format-text", "Click the map to write on it."),
        )
        board.add_actions(
            *(
                board.tool_action(id_, "Map", text, tool, key, f"mdi6.{icon}", tip)
                for id_, text, tool, key, icon, tip in tools
            )
        )
        board.add_actions(*SelectionActions(board, self.select).actions())
        board.add_actions(
            Action(
                "snap",
                "Map",
                "Snap to the grid",
                snap.toggle,
                "Shift+G",
                "mdi6.magnet",
                checked=lambda: snap.on,
                tip=f"Hold {CTRL} for the opposite.",
            ),
            Action(
                "resize",
                "Map",
                "Resize the map…",
                partial(battlefields.resize, board),
                tip="Make the field larger or smaller.",
            ),
        )
        self._add_picture_actions()
        board.droppers.append(self.picture.drop)
        board.context_menus.append(self._add_to_menu)

    def _add_picture_actions(self) -> None:
        board = self._board

        def has_picture() -> str:
            return board.battle.map.picture

        board.add_actions(
            Action(
                "picture",
                "Map/Picture",
                "Choose a map picture…",
                self.picture.choose,
                tip="Lay your own art under the grid.",
            ),
            Action(
                "fit-picture",
                "Map/Picture",
                "Scale or move it",
                lambda: board.use(self.picture),
                enabled=has_picture,
                tip="Line the picture up with the grid.",
            ),
            Action(
                "show-zones",
                "Map/Picture",
                "Show zones",
                lambda: board.do(ShowZones(not board.battle.map.show_zones)),
                enabled=has_picture,
                checked=lambda: board.battle.map.show_zones,
                tip="Off, the picture's own art shows; the zones still count.",
            ),
            Action(
                "show-grid",
                "Map/Picture",
                "Show the grid",
                lambda: board.do(ShowGrid(not board.battle.map.show_grid)),
                enabled=has_picture,
                checked=lambda: board.battle.map.show_grid,
                tip="Off, no lines cross the picture, on any screen or in exports.",
            ),
            Action(
                "no-picture",
                "Map/Picture",
                "Remove the picture",
                lambda: board.do(SetPicture("")),
                enabled=has_picture,
                tip="Take your own art off the map.",
            ),
        )

    def _add_to_menu(self, menu: QMenu, pointer: Pointer) -> None:
        board = self._board
        if not board.canvas.token_at(pointer.at) and (stretch := board.canvas.section_at(pointer.at)):
            menu.addAction("Ratings and owner…", partial(edit, board, board.battle.sections[stretch.id]))
