"""A battle's stakes and script: the Story panel, and what the GM sees of them in play."""

from warboard.ui.battle.board import Board
from warboard.ui.battle.story.areas import AreaOverlay
from warboard.ui.battle.story.author import Author
from warboard.ui.battle.story.coming import ComingStrip
from warboard.ui.battle.story.goals import GoalBars
from warboard.ui.battle.story.panel import StoryPanel
from warboard.ui.battle.story.read_aloud import ReadAloudCard


def install(board: Board) -> None:
    author = Author(board)
    AreaOverlay(board)
    ReadAloudCard(board)
    board.under_map.addWidget(GoalBars(board))
    board.under_map.addWidget(ComingStrip(board))
    board.add_panel("Story", "mdi6.book-open-page-variant-outline", lambda: StoryPanel(board, author))
