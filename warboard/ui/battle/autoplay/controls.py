"""The strip that shows while the board plays, and the dialog that hands sides over."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from warboard.ui.battle.autoplay.pilot import PACES, Pilot
from warboard.ui.widgets.common import Elided, Form, button, choice, label, row, tick, tip
from warboard.ui.widgets.floating import Strip
from warboard.ui.widgets.keys import CTRL


class PilotStrip(Strip):
    def __init__(self, pilot: Pilot) -> None:
        super().__init__(pilot.board.canvas)
        self.pilot = pilot
        self.words = Elided()
        self.toggle = button(
            "Resume", lambda: pilot.resume() if pilot.paused else pilot.pause(), primary=True
        )
        self.toggle.setMinimumWidth(self.toggle.sizeHint().width() + 8)
        self.pace = choice((name, name) for name in PACES)
        self.pace.setAccessibleName("Pace")
        self.pace.activated.connect(lambda _: pilot.set_pace(self.pace.currentText()))
        self.back = button("Take back", pilot.take_back)
        self.back.setToolTip(tip(f"Undo all that the board has just played. {CTRL}+Z undoes one action."))
        self.pcs = button("Play them too", pilot.play_pcs_too)
        stop = button("Stop", pilot.stop)
        stop.setToolTip(tip("Keep what has been played, and take over again."))
        for each in (self.toggle, self.pcs, self.pace, self.back, stop):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.box.addSpacing(6)
        self.box.addLayout(row(self.words, self.toggle, self.pcs, self.pace, self.back, stop))
        pilot.changed.connect(self.refresh)
        pilot.board.tool_changed.connect(self.refresh)

    def refresh(self) -> None:
        pilot, board = self.pilot, self.pilot.board
        # Another tool's own settings float in the same place.
        self.setVisible(pilot.engaged and not board.locked and board.options.isHidden())
        if self.isHidden():
            return
        side, waiting = board.battle.sides[board.battle.header.acting].name, pilot.waiting_for()
        if waiting:
            names = ", ".join(unit.name for unit in waiting if unit.id in board.canvas.view.tokens)
            self.words.setText(f"Over to {names or 'the players'}. E ends the turn.")
        else:
            self.words.setText(
                f"Auto-play of {side} is paused" if pilot.paused else f"The board plays {side}"
            )
        self.toggle.setText("Resume" if pilot.paused else "Pause")
        self.toggle.setVisible(not waiting)
        self.pace.setVisible(not waiting)
        self.pcs.setVisible(bool(waiting))
        self.pace.setCurrentText(pilot.pace)
        self.back.setEnabled(pilot.can_take_back)
        self.place()


def hand_over(pilot: Pilot, parent: QWidget) -> None:
    form = Form(parent, "Hand sides to the board")
    form.add("", label("The board plays these sides whenever their turn comes:"))
    boxes = {id_: tick(side.name, id_ in pilot.sides) for id_, side in pilot.board.battle.sides.items()}
    for box in boxes.values():
        form.add("", box)
    pcs, pace = tick("Play them too", pilot.pcs), choice(((name, name) for name in PACES), pilot.pace)
    form.add("Player characters", pcs)
    form.add("Pace", pace)
    if form.run():
        pilot.pcs = pcs.isChecked()
        pilot.set_pace(pace.currentText())
        pilot.play_sides(id_ for id_, box in boxes.items() if box.isChecked())
