"""Handing play to the board, stances, and the forecast."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from warboard.rules.status import can_act
from warboard.ui.battle.autoplay.auto_player import AutoPlayer
from warboard.ui.battle.autoplay.controls import AutoPlayStrip, hand_over
from warboard.ui.battle.autoplay.stances import add_stances
from warboard.ui.battle.board import Board
from warboard.ui.shell.window import Window
from warboard.ui.widgets.actions import Action


def install(window: Window, board: Board, wall_is_busy: Callable[[], bool] = bool) -> None:
    auto_player = AutoPlayer(board, wall_is_busy)
    AutoPlayStrip(auto_player)
    auto_player.changed.connect(board.table.refresh)
    board.cancelled.connect(lambda: auto_player.pause() if auto_player.running else None)

    def playable() -> bool:
        return not board.battle.header.over and not board.locked

    def turn_or_pause() -> None:
        if auto_player.running:
            auto_player.pause()
        elif auto_player.engaged and auto_player.paused:
            auto_player.resume()
        elif auto_player.waiting_for():
            board.say("Player characters are left to their players. E ends the turn.", at_cursor=False)
        else:
            auto_player.play_turn()

    def turn_title() -> str:
        if auto_player.running:
            return "Pause"
        return "Resume" if auto_player.engaged and auto_player.paused else "Play the rest of this turn"

    def panel() -> QWidget:
        from warboard.ui.battle.autoplay.panel import ForecastPanel

        return ForecastPanel(board, window.show_document)

    def forecast() -> None:
        from warboard.ui.battle.autoplay.panel import ForecastPanel

        opened = board.sidebar.open("Forecast")
        assert isinstance(opened, ForecastPanel)
        opened.start_or_cancel()

    menu = "Battle/Auto-play"
    board.add_actions(
        Action(
            "auto-turn",
            menu,
            "Play the rest of this turn",
            turn_or_pause,
            "F7",
            "mdi6.robot",
            enabled=playable,
            checked=lambda: auto_player.running,
            retitle=turn_title,
            place="bar",
            tip="The board plays every unit that can still act. Press again to pause.",
            public=True,
        ),
        Action(
            "auto-sides",
            menu,
            "Hand sides over…",
            lambda: hand_over(auto_player, board),
            "Ctrl+F7",
            enabled=playable,
            public=True,
            tip="Choose the sides that the board plays whenever their turn comes.",
        ),
        Action(
            "auto-battle",
            menu,
            "Play the whole battle",
            lambda: auto_player.play_sides(board.battle.sides),
            "Shift+F7",
            enabled=playable,
            public=True,
            tip="The board plays every side to the end. Esc pauses it.",
        ),
        Action(
            "auto-back",
            menu,
            "Take back what it played",
            auto_player.take_back,
            enabled=lambda: auto_player.can_take_back,
            public=True,
            tip="Undo all that the board has just played.",
        ),
        Action(
            "auto-stop",
            menu,
            "Stop",
            auto_player.stop,
            enabled=lambda: auto_player.engaged or auto_player.sides,
            public=True,
            tip="Keep what has been played, and take over again.",
        ),
        Action("forecast", "Battle", "Forecast", forecast, "F8", tip="Play it out many times from here."),
    )
    board.add_actions(
        Action(
            "auto-units",
            "Unit",
            "Auto-play",
            lambda: auto_player.play_units(board.selection),
            "J",
            enabled=lambda: (
                playable()
                and not board.setting_up
                and any(can_act(board.battle, board.battle.units[id_]) for id_ in board.selection)
            ),
            place="unit",
            tip="The board moves the selected units and takes their actions.",
            public=True,
        )
    )
    add_stances(board)
    board.add_panel("Forecast", "mdi6.crystal-ball", panel)
