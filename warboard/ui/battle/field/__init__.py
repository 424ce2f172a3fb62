"""The field's controls: the light, the weather and the wind, and setting and fighting fires."""

from warboard.ui.battle.board import Board
from warboard.ui.battle.field.firefighting import FireControls
from warboard.ui.battle.field.sky import SkyButton
from warboard.ui.battle.field.spread import SpreadOverlay


def install(board: Board) -> None:
    SpreadOverlay(board)
    SkyButton(board)
    FireControls(board)
