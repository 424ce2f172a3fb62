"""Playing a battle: selecting, moving, attacking, casting and overruling."""

from contextlib import suppress
from functools import partial

from warboard.dice import RollNeeded
from warboard.editing.party import stand_ins
from warboard.model import Event
from warboard.rules.commands.unit import Begin
from warboard.rules.game import Game
from warboard.timeline import Entry, Refused
from warboard.ui.battle.board import Board
from warboard.ui.battle.play import menus
from warboard.ui.battle.play.battle_actions import add_battle_actions
from warboard.ui.battle.play.card import UnitCard
from warboard.ui.battle.play.duels import DuelPanel
from warboard.ui.battle.play.hints import Hints
from warboard.ui.battle.play.keyboard import KeyCursor
from warboard.ui.battle.play.log import Log
from warboard.ui.battle.play.select import SelectTool
from warboard.ui.battle.play.turn_bar import TurnBar
from warboard.ui.battle.play.unit_actions import add_unit_actions
from warboard.ui.battle.play.unit_list import UnitList
from warboard.ui.battle.play.wavering import ask_next_to_waver


def install(board: Board) -> None:
    board.default_tool = SelectTool(board)
    add_battle_actions(board)
    add_unit_actions(board)
    board.context_menus.append(partial(menus.add_map_actions, board))
    board.sidebar.card_box.addWidget(UnitCard(board))
    board.add_panel("Log", "mdi6.script-text-outline", lambda: Log(board), tall=False)
    board.add_panel("Units", "mdi6.format-list-bulleted", lambda: UnitList(board), tall=False)
    for controller in (TurnBar, KeyCursor, Hints, DuelPanel):
        controller(board)
    board.done.connect(partial(ask_next_to_waver, board))
    board.done.connect(partial(_turn_to_the_log, board))


def _turn_to_the_log(board: Board, entry: Entry[Event]) -> None:
    """As an adventure begins, since its notes and plans hide the heroes' cards."""
    begun = any(change[2:4] == ("turn", 0) for change in entry.changes)
    if begun and board.battle.header.minutes and board.sidebar.card.isHidden():
        board.sidebar.open("Log")


def begin_if_ready(game: Game) -> None:
    """A scenario with two armies opens with initiative rolled, unless someone must type theirs.

    An adventure waits, since the GM's own party may yet take the ready heroes' places.
    """
    if stand_ins(game.battle):
        return
    with suppress(Refused, RollNeeded):
        game.do(Begin())
