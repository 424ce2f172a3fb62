"""Every feature of the window, and what each is given of the others.

The order here is the order of their buttons, panels and menu entries.
"""

from warboard.ui import campaign, export, players
from warboard.ui.battle import autoplay, editor, field, history, library, party, story
from warboard.ui.battle.board import Board
from warboard.ui.battle.planning.planner import Planner
from warboard.ui.players.projector import Projector
from warboard.ui.shell import recovery
from warboard.ui.shell.window import Window


class Features:
    """Adds the features to a window when it is made, and to its board when asked."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self.projector = Projector(window)
        library.install_window(window)
        editor.install_window(window, lay_picture=lambda data: self.editor.picture.lay(data))
        recovery.install_window(window)
        campaign.install_window(window, self.projector)

    def add_to_board(self, board: Board) -> None:
        """Called once, for the window's one board."""
        window = self._window
        library.install(board)
        self.editor = editor.install(window, board)
        Planner(board, self.editor.snap)
        field.install(board)
        export.install(board)
        summary = history.install(board)
        players.install(board, self.projector, summary)
        autoplay.install(window, board, self.projector.is_telling)
        story.install(board)
        party.install(board, summary)
        campaign.install(window, board, summary)
