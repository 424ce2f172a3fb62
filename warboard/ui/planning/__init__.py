"""Planning a siege: phases, overlays, objectives, reinforcements and lulls."""

from warboard.ui.board import Board
from warboard.ui.planning.planner import Planner


def install(board: Board) -> None:
    Planner(board)
