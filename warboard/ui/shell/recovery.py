"""Offering back the battles and campaigns that were open when warboard stopped."""

from datetime import date

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialogButtonBox, QLabel

from warboard.document import Recoverable, recoverable
from warboard.files import BadFile
from warboard.ui.shell.window import Window
from warboard.ui.widgets.actions import Action
from warboard.ui.widgets.common import Form, ask, label

_DISCARD = 2  # a dialog's result, beside accepted and rejected


def install_window(window: Window) -> None:
    window.add_actions(
        Action(
            "recover",
            "File",
            "Recover unsaved work…",
            lambda: offer_all(window),
            tip="Open a battle or a campaign that was lost in a crash.",
        )
    )
    QTimer.singleShot(0, window, lambda: offer_newest(window))


def offer_newest(window: Window) -> None:
    """At the start. A window holds one battle and one campaign, so any more wait in the File menu."""
    settled: set[str] = set()
    for lost in recoverable():
        if lost.kind not in settled and _offer(window, lost) != _DISCARD:
            settled.add(lost.kind)


def offer_all(window: Window) -> None:
    """Offer each in turn, until one is taken."""
    found = recoverable()
    if not found:
        ask(window, "Nothing to recover", "No work was left unsaved by a crash.")
    for lost in found:
        if _offer(window, lost) == Form.DialogCode.Accepted:
            return


def _offer(window: Window, lost: Recoverable) -> int:
    try:
        history = lost.peek().history
    except BadFile as bad:
        if (
            ask(window, "It cannot be recovered", f"“{lost.name}”\n\n{bad}", "Discard it", "Keep it")
            == "Discard it"
        ):
            lost.discard()
        return _DISCARD

    form = Form(window, "Carry on where you left off?", "Carry on")
    form.cancel.setText("Not now")
    discard = form.buttons.addButton("Discard it", QDialogButtonBox.ButtonRole.DestructiveRole)
    discard.clicked.connect(lambda: _confirm_discard(form))
    name = getattr(getattr(history.world, "header", None), "name", lost.name)
    form.add("", label(name, "heading", wrap=True))
    if illustrate := window.start.illustrators.get(lost.kind):
        picture = QLabel()
        picture.setPixmap(
            QPixmap.fromImage(illustrate(history.world, QSize(440, 275), window.devicePixelRatioF()))
        )
        form.add("", picture)
    day = "today" if lost.when.date() == date.today() else f"on {lost.when.day} {lost.when:%B}"
    last = f"\nThe last action was “{history.undoable.title}”." if history.undoable else ""
    words = f"This {lost.kind} was open when warboard stopped, {day} at {lost.when:%H:%M}.{last}"
    form.add("", label(words, wrap=True))
    form.ok.setFocus()
    form.run()
    if form.result() == _DISCARD:
        lost.discard()
        window.activateWindow()  # two dialogs that close at once can leave no window with the keyboard
    elif form.result() == Form.DialogCode.Accepted:
        try:
            window.show_document(lost.restore())
        except BadFile as bad:  # another window took it meanwhile
            ask(window, "It cannot be recovered", str(bad))
        else:
            window.recovered.emit()
    return form.result()


def _confirm_discard(form: Form) -> None:
    """The button lies beside “Carry on”, is pressed in a hurry, and cannot be undone."""
    words = "Whatever was done since it was last saved will be lost for good."
    if ask(form, "Discard it?", words, "Discard it", "Keep it", risky=True) == "Discard it":
        form.done(_DISCARD)
