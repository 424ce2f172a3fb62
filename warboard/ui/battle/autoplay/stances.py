"""Giving units a stance, and showing it on the map."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor, QPainter

from warboard.analysis.journeys import next_arrows
from warboard.editing.plans import Follow
from warboard.geometry.cells import CELL, Points, centre
from warboard.model.units import Stance
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.timeline import Batch, Edit
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.rulings import who
from warboard.ui.canvas.input import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.ui.widgets.actions import Action
from warboard.ui.widgets.common import popup_menu

STANCES: dict[Stance, tuple[str, str]] = {
    "advance": ("Advance", "Go for the enemy and the objectives, or man the walls that it is behind."),
    "hold": ("Hold", "Stay put, and attack whatever comes within reach."),
    "skirmish": ("Skirmish", "Keep out of reach, shoot, and pick off the isolated."),
    "guard": ("Guard a unit or place…", "Stay by it, and attack whatever comes within 75 yd of it."),
    "follow": ("Follow its plan arrow", "March along the arrow that is drawn from it."),
}
_MOST_TAGGED = 24


def set_stance(board: Board, stance: Stance, guards: str = "", route: Points = ()) -> None:
    """Give the selected units a stance. `guards` is the unit to guard, or `route` the place."""
    units = [unit for unit in board.selected if unit.id != guards]
    values = {"stance": stance, "guards": guards, "route": route}
    if edits := tuple(Edit("units", unit.id, values) for unit in units):
        board.do(Batch(f"{who(board.battle, units)}: {stance}", edits))


def follow_arrows(board: Board) -> None:
    """Have each selected unit follow its plan's next arrow."""
    if arrows := next_arrows(board.battle, board.selection):
        board.do(Follow(arrows))
    else:
        board.say("First draw an arrow from the unit, with the arrow tool.", at_cursor=False)


class GuardTool(Tool):
    """One click says what the selected units guard."""

    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, board: Board) -> None:
        self.board = board

    def hint(self) -> str:
        return "Click the friendly unit or the place to guard. Esc cancels."

    def released(self, pointer: Pointer) -> None:
        board = self.board
        token = board.canvas.token_at(pointer.at)
        if not board.battle.terrain.holds(pointer.cell):
            board.say("That is off the map.")
            return
        friendly = token and not any(token.side in board.battle.foes[unit.side] for unit in board.selected)
        if token and friendly and board.selection != (token.id,):
            set_stance(board, "guard", guards=token.id)
        else:
            set_stance(board, "guard", route=(centre(pointer.cell),))
        board.use(board.default_tool)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if pointer := self.board.canvas.pointer:
            for unit in self.board.selected[:_MOST_TAGGED]:
                overlays.line(painter, camera, [centre(unit.cell), pointer.at], ink.GOLD, dashed=True)


def paint_stances(board: Board, painter: QPainter, camera: Camera) -> None:
    """On each selected unit, its stance unless it is the usual one."""
    if not board.is_open or board.players_watching or len(board.selection) > _MOST_TAGGED:
        return
    for unit in board.selected:
        if unit.stance == "advance" or unit.fate != "fighting":
            continue
        here, text = centre(unit.cell), unit.stance.capitalize()
        if unit.stance == "guard":
            ward = board.battle.units.get(unit.guards)
            there = centre(ward.cell) if ward else unit.route[-1] if unit.route else here
            overlays.line(painter, camera, [here, there], ink.INK, 1.5, dashed=True)
            text = f"Guard {ward.name}" if ward else text
        overlays.tag(painter, camera, here, text, lift=0.36 * CELL * camera.scale, size=9)


def add_stances(board: Board) -> None:
    def choose(stance: Stance) -> None:
        if stance == "guard":
            board.use(GuardTool(board))
        elif stance == "follow":
            follow_arrows(board)
        else:
            set_stance(board, stance)

    def all_have(stance: Stance) -> bool:
        return bool(board.selection) and all(
            board.battle.units[id_].stance == stance for id_ in board.selection
        )

    def pop_up() -> None:
        menu = popup_menu(board)
        menu.setToolTipsVisible(True)
        menu.addActions([board.table[f"stance-{stance}"] for stance in STANCES])
        menu.popup(QCursor.pos())

    board.add_actions(
        *(
            Action(
                f"stance-{stance}",
                "Unit/Stance",
                text,
                partial(choose, stance),
                enabled=lambda: board.selection,
                checked=partial(all_have, stance),
                place="unit",
                tip=tip,
            )
            for stance, (text, tip) in STANCES.items()
        ),
        Action(
            "stance",
            "Unit/Stance",
            "Choose at the cursor",
            pop_up,
            "C",
            enabled=lambda: board.selection,
            tip="Pick how auto-play should handle the selected units.",
        ),
    )
    board.canvas.overlays.append(partial(paint_stances, board))
