"""Handing play to the board, stances, and the forecast."""

from PySide6.QtWidgets import QWidget

from warboard.rules.status import can_act
from warboard.ui.battle.autoplay.controls import PilotStrip, hand_over
from warboard.ui.battle.autoplay.pilot import Pilot
from warboard.ui.battle.autoplay.stances import add_stances
from warboard.ui.battle.board import Board
from warboard.ui.shell.window import Window
from warboard.ui.widgets.actions import Action


def install(window: Window, board: Board) -> None:
    pilot = Pilot(board)
    PilotStrip(pilot)
    pilot.changed.connect(board.table.refresh)
    board.cancelled.connect(lambda: pilot.pause() if pilot.running else None)

    def playable() -> bool:
        return not board.battle.header.over and not board.locked

    def turn_or_pause() -> None:
        if pilot.running:
            pilot.pause()
        elif pilot.engaged and pilot.paused:
            pilot.resume()
        elif pilot.waiting_for():
            board.say("Player characters are left to their players. E ends the turn.", at_cursor=False)
        else:
            pilot.play_turn()

    def turn_title() -> str:
        if pilot.running:
            return "Pause"
        return "Resume" if pilot.engaged and pilot.paused else "Play the rest of this turn"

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
            checked=lambda: pilot.running,
            retitle=turn_title,
            place="bar",
            tip="The board plays every unit that can still act. Press again to pause.",
            public=True,
        ),
        Action(
            "auto-sides",
            menu,
            "Hand sides over…",
            lambda: hand_over(pilot, board),
            "Ctrl+F7",
            enabled=playable,
            public=True,
        ),
        Action(
            "auto-battle",
            menu,
            "Play the whole battle",
            lambda: pilot.play_sides(board.battle.sides),
            "Shift+F7",
            enabled=playable,
            public=True,
        ),
        Action(
            "auto-back",
            menu,
            "Take back what it played",
            pilot.take_back,
            enabled=lambda: pilot.can_take_back,
            public=True,
        ),
        Action(
            "auto-stop", menu, "Stop", pilot.stop, enabled=lambda: pilot.engaged or pilot.sides, public=True
        ),
        Action("forecast", "Battle", "Forecast", forecast, "F8", tip="Play it out many times from here."),
    )
    board.add_actions(
        Action(
            "auto-units",
            "Unit",
            "Auto-play",
            lambda: pilot.play_units(board.selection),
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
