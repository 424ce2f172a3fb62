"""The strip that shows while the board plays, and the dialog that hands sides over."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from warboard.rules.status import player_of
from warboard.ui.battle.autoplay.auto_player import PACES, AutoPlayer
from warboard.ui.widgets.common import Elided, Form, button, choice, label, row, tick
from warboard.ui.widgets.floating import Strip
from warboard.ui.widgets.keys import CTRL


class AutoPlayStrip(Strip):
    def __init__(self, auto_player: AutoPlayer) -> None:
        super().__init__(auto_player.board.canvas)
        self.auto_player = auto_player
        self.words = Elided()
        self.toggle = button(
            "Resume",
            lambda: auto_player.resume() if auto_player.paused else auto_player.pause(),
            primary=True,
            does="Pause the board’s play, or let it go on.",
        )
        self.toggle.setMinimumWidth(self.toggle.sizeHint().width() + 8)
        self.pace = choice((name, name) for name in PACES)
        self.pace.setAccessibleName("Pace")
        self.pace.activated.connect(lambda _: auto_player.set_pace(self.pace.currentText()))
        self.back = button(
            "Take back",
            auto_player.take_back,
            does=f"Undo all that the board has just played. {CTRL}+Z undoes one action.",
        )
        self.pcs = button(
            "Play them too",
            auto_player.play_pcs_too,
            does="Let the board play the player characters as well.",
        )
        stop = button("Stop", auto_player.stop, does="Keep what has been played, and take over again.")
        for each in (self.toggle, self.pcs, self.pace, self.back, stop):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.box.addSpacing(6)
        self.box.addLayout(row(self.words, self.toggle, self.pcs, self.pace, self.back, stop))
        auto_player.changed.connect(self.refresh)
        auto_player.board.tool_changed.connect(self.refresh)

    def refresh(self) -> None:
        auto_player, board = self.auto_player, self.auto_player.board
        # Another tool's own settings float in the same place.
        self.setVisible(auto_player.engaged and not board.locked and board.options.isHidden())
        if self.isHidden():
            return
        side, waiting = board.battle.sides[board.battle.header.acting].name, auto_player.waiting_for()
        if waiting:
            seen = (unit for unit in waiting if unit.id in board.canvas.view.tokens)
            heroes = (player_of(board.battle, unit) for unit in seen)
            names = ", ".join(dict.fromkeys(hero.name for hero in heroes if hero and board.knows.unit(hero)))
            self.words.setText(f"Over to {names or 'the players'}. E ends the turn.")
        elif auto_player.paused and auto_player.paused_for:
            self.words.setText(f"{auto_player.paused_for}. Auto-play is paused")
        elif board.battle.header.unread and not auto_player.paused:
            self.words.setText("Auto-play waits for the words to be read")
        else:
            self.words.setText(
                f"Auto-play of {side} is paused" if auto_player.paused else f"The board plays {side}"
            )
        self.toggle.setText("Resume" if auto_player.paused else "Pause")
        self.toggle.setVisible(not waiting)
        self.pace.setVisible(not waiting)
        self.pcs.setVisible(bool(waiting))
        self.pace.setCurrentText(auto_player.pace)
        self.back.setEnabled(auto_player.can_take_back)
        self.place()


def hand_over(auto_player: AutoPlayer, parent: QWidget) -> None:
    """Ask which sides the board is to play, and start it."""
    form = Form(parent, "Hand sides to the board")
    form.add("", label("The board plays these sides whenever their turn comes:"))
    boxes = {
        id_: tick(side.name, id_ in auto_player.sides) for id_, side in auto_player.board.battle.sides.items()
    }
    for box in boxes.values():
        form.add("", box)
    pcs, pace = (
        tick("Play them too", auto_player.pcs),
        choice(((name, name) for name in PACES), auto_player.pace),
    )
    form.add("Player characters", pcs)
    form.add("Pace", pace)
    if form.run():
        auto_player.pcs = pcs.isChecked()
        auto_player.set_pace(pace.currentText())
        auto_player.play_sides(id_ for id_, box in boxes.items() if box.isChecked())
