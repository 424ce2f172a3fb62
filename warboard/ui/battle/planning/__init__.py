"""Planning a siege: phases, overlays, objectives, reinforcements and lulls."""

from warboard.ui.battle.board import Board
from warboard.ui.battle.planning.planner import Planner


def install(board: Board) -> None:
    Planner(board)
