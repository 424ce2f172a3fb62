"""Playing a battle: selecting, moving, attacking, casting and overruling."""

from contextlib import suppress

from warboard.dice import RollNeeded
from warboard.rules.commands import Begin
from warboard.rules.game import Game
from warboard.timeline import Refused
from warboard.ui.board import Board


def install(board: Board) -> None:
    pass


def begin_if_ready(game: Game) -> None:
    """A scenario with two armies opens with initiative rolled, unless someone must type theirs."""
    with suppress(Refused, RollNeeded):
        game.do(Begin())
