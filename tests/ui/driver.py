"""Works a window with real mouse and key events, in the map's own yards."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from warboard import files
from warboard.document import Document
from warboard.geometry.cells import centre
from warboard.render.tokens import seat
from warboard.ui.widgets.keys import shortcuts

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NONE, SHIFT, CTRL = (
    Qt.KeyboardModifier.NoModifier,
    Qt.KeyboardModifier.ShiftModifier,
    Qt.KeyboardModifier.ControlModifier,
)


def press(parent, text):
    """Click the visible button whose text starts so."""
    found = [b for b in parent.findChildren(QAbstractButton) if b.isVisible() and b.text().startswith(text)]
    QTest.mouseClick(found[0], LEFT)


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.answers, self.surprises, self._busy = [], [], []
        self.watch = QTimer(window, interval=5)
        self.watch.timeout.connect(lambda: QTimer.singleShot(0, window, self._answer))
        self.watch.start()

    board = property(lambda self: self.window.board)
    battle = property(lambda self: self.window.board.battle)
    canvas = property(lambda self: self.window.page.canvas)
    said = property(lambda self: self.window.page.toast.words.text())

    def open(self, source):
        """A ready battle's name, a path, or a scenario's own text (which stays in set-up)."""
        if "\n" in str(source):
            self.window.show_document(Document(files.parse(source)))
        else:
            self.window.open(source)
        QApplication.processEvents()
        return self.window.page

    def expect(self, *answers):
        """For each of the next modal dialogs: a button's text, or a function that is given the dialog."""
        self.answers += answers

    def _answer(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog in self._busy:
            return
        self._busy.append(dialog)
        try:
            QApplication.processEvents()  # it takes the focus
            if not self.answers:
                self.surprises.append(dialog.windowTitle())
            elif isinstance(answer := self.answers.pop(0), str):
                press(dialog, answer)
            else:
                answer(dialog)
        finally:
            if dialog.isVisible():
                dialog.reject()
            self._busy.remove(dialog)

    def pixel(self, where) -> QPoint:
        """Of a point in yards, or of a unit's token."""
        if isinstance(where, str):
            token = self.canvas.view.tokens.get(where)
            where = seat(token)[:2] if token else centre(self.battle.units[where].cell)
        return self.canvas.camera.to_screen(where).toPoint()

    def _send(self, send, where, *args):
        # To the window, as the system would, so that Qt itself tracks the buttons held.
        send(self.window.windowHandle(), *args, self.canvas.mapTo(self.window, self.pixel(where)))

    def hover(self, where):
        self._send(QTest.mouseMove, where)

    def click(self, where, modifiers=NONE, button=LEFT):
        self.hover(where)
        self._send(QTest.mouseClick, where, button, modifiers)

    def double_click(self, where):
        self.hover(where)
        self._send(QTest.mouseDClick, where, LEFT, NONE)

    def drag(self, *path, modifiers=NONE, button=LEFT, release=True):
        self.hover(path[0])
        self._send(QTest.mousePress, path[0], button, modifiers)
        for where in path[1:]:
            self.hover(where)
        if release:
            self.release(path[-1], modifiers, button)

    def release(self, where, modifiers=NONE, button=LEFT):
        self._send(QTest.mouseRelease, where, button, modifiers)

    def key(self, *keys):
        """Such as "N" or "Ctrl+Z"."""
        for key in keys:
            self.refocus()
            QTest.keySequence(QApplication.focusWidget() or self.window, shortcuts(key)[0])

    def refocus(self):
        """With no window manager, nothing gives the focus back when a dialog closes."""
        if QApplication.activeWindow() is not self.window:
            with self.qtbot.waitActive(self.window):
                self.window.activateWindow()

    def trigger(self, id_):
        """Choose an action from the menus."""
        page = self.window.page
        table = page.table if page and id_ in page.table.made else self.window.table
        table.refresh()
        assert table[id_].isEnabled(), f"{id_} is disabled"
        table[id_].trigger()
