"""A battle under way, for the players to watch."""

from tests.views.battles import SKIRMISH
from warboard.rules.commands.unit import Begin, EndTurn

SPY = "      - {id: spy, name: Spy, mo: 3, pd: 3, hidden: true, at: %s}\n"


def begun(gm, text=SKIRMISH, seed=7):
    if gm.window.page:
        gm.window.page.release()
    board = gm.open(text)
    board.do(Begin(seed=seed))
    if board.battle.header.acting != "crown":
        board.do(EndTurn())
    return board
