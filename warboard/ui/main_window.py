"""The window with everything in it. It starts with what the first paint needs, and loads the rest after."""

from typing import TYPE_CHECKING, cast

from warboard.ui.shell.window import Window

if TYPE_CHECKING:
    from warboard.document import Document
    from warboard.ui.battle.board import Board
    from warboard.ui.features import Features


class MainWindow(Window):
    def __init__(self) -> None:
        super().__init__()
        self.features: Features  # once they are loaded
        self.page_makers["battle"] = self._make_board

    @property
    def board(self) -> "Board":
        return cast("Board", self.page_for("battle"))

    def _make_board(self) -> "Board":
        from warboard.ui.battle import play
        from warboard.ui.battle.board import Board

        board = Board()
        play.install(board)
        if self.features_loaded:
            self.features.add_to_board(board)
        return board

    def load_features(self) -> None:
        from warboard.ui.features import Features

        if not self.features_loaded:
            self.features, self.features_loaded = Features(self), True
            if "battle" in self.pages:
                self.features.add_to_board(self.board)
            self.show_page(self.page)

    def new_battle(self) -> None:
        from warboard.ui.battle.editor.battlefields import new_battle

        new_battle(self)

    def begin(self, document: "Document") -> "Document":
        """A scenario that has never been played opens with initiative rolled."""
        from warboard.document import Document
        from warboard.rules.game import Game
        from warboard.ui.battle import play

        if isinstance(game := document.game, Game) and document.path is None and not game.history.entries:
            # A document is made afresh round it, so that rolling initiative is no unsaved change.
            document.close()
            play.begin_if_ready(game)
            return Document(game, document.notices, document.origin)
        return document
