"""Auto-play: it chooses commands for a side, as a sensible GM would, from what that side may know."""

from warboard.tactics.referee import Referee, play_out
from warboard.tactics.turn import AutoPlay, choose_commands, ready_units

__all__ = ["AutoPlay", "Referee", "choose_commands", "play_out", "ready_units"]
