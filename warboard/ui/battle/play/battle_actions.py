"""What the GM can do to the battle as a whole while playing."""

from functools import partial

from warboard.rules.commands.gm import PlayOn
from warboard.rules.commands.group import AttackAll
from warboard.ui.battle.board import Board
from warboard.ui.battle.play import rulings, settings
from warboard.ui.battle.play.leading import next_unit
from warboard.ui.battle.play.ruler import RulerTool
from warboard.ui.battle.play.turn_bar import advance, set_playing
from warboard.ui.widgets.actions import Action


def add_battle_actions(board: Board) -> None:
    def playing() -> bool:
        return not board.setting_up and not board.battle.header.over

    board.add_actions(
        Action(
            "end-turn",
            "Battle",
            "End the turn, or begin",
            partial(advance, board),
            "E",
            enabled=lambda: not board.battle.header.over,
            public=True,
            tip="Pass play to the next side or, before the battle, roll initiative.",
        ),
        Action(
            "next",
            "Battle",
            "Next unit that can act",
            partial(next_unit, board),
            "N",
            enabled=playing,
            public=True,
            tip="Select the next unit that still has its action.",
        ),
        Action(
            "previous",
            "Battle",
            "Previous unit",
            partial(next_unit, board, -1),
            "Shift+N",
            enabled=playing,
            public=True,
            tip="Select the unit before this one that still has its action.",
        ),
        Action(
            "fight",
            "Battle",
            "Fight every melee",
            partial(board.do, AttackAll("melee")),
            "F",
            enabled=playing,
            tip="Every unit in contact that can still act attacks its best target.",
            public=True,
        ),
        Action(
            "volley",
            "Battle",
            "Every shooter fires",
            partial(board.do, AttackAll("ranged")),
            "S",
            enabled=playing,
            tip="Every unit with a shot that can still act takes its best one.",
            public=True,
        ),
    )
    board.add_actions(
        Action(
            "set-up",
            "Battle",
            "Set-up mode",
            lambda: set_playing(board, board.setting_up),
            "F3",
            checked=lambda: board.setting_up,
            tip="In set-up, units move freely and clicks attack nobody.",
            public=True,
        ),
        Action(
            "sides",
            "Battle",
            "Sides…",
            partial(settings.ask_sides, board),
            tip="Name the sides, and set their colours, alliances and dice.",
        ),
        Action(
            "dials",
            "Battle",
            "Dials…",
            partial(settings.ask_dials, board),
            tip="Switch the optional rules on and off.",
        ),
        Action(
            "name",
            "Battle",
            "Name and notes…",
            partial(settings.ask_name, board),
            tip="Name the battle, and write what goes with it.",
        ),
    )
    board.add_actions(
        Action(
            "end-battle",
            "Battle",
            "End the battle…",
            partial(settings.ask_result, board),
            enabled=lambda: board.battle.header.turn and not board.battle.header.over,
            last=True,
            tip="Call the result yourself.",
        ),
        Action(
            "play-on",
            "Battle",
            "Play on",
            partial(board.do, PlayOn()),
            enabled=lambda: board.battle.header.over,
            public=True,
            tip="Set the result aside, and go on fighting.",
        ),
    )
    board.add_actions(
        board.tool_action(
            "select",
            "Edit",
            "Select, move and attack",
            board.default_tool,
            "V",
            "mdi6.cursor-default",
            public=True,
            tip="Click a unit, then a cell to move or an enemy to attack.",
        ),
        board.tool_action(
            "ruler",
            "View",
            "Ruler",
            RulerTool(board),
            "R",
            "mdi6.ruler",
            public=True,
            tip="Measure a distance in yards.",
        ),
        Action(
            "improvise",
            "Battle",
            "Improvise an attack…",
            partial(rulings.ask_stunt, board),
            "I",
            "mdi6.bomb",
            place="rail",
            tip="A stunt or a keg of powder: any Offense, any template, from a unit or from nobody.",
            public=True,
        ),
    )
    board.end_turn = board.table["end-turn"]
