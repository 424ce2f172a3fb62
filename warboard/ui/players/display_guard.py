"""Keeping the GM's windows from being seen on the players' display, as when a laptop's lid is closed."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QFrame, QPushButton, QWidget

from warboard.ui.widgets.common import button, column, label, row

_WORDS = "The GM’s window is hidden while it is on the players’ display."
_KEYS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)


def identity(display: QScreen) -> tuple[object, ...]:
    """Which piece of hardware it is. A system may hand a QScreen on from one display to another."""
    return display.name(), display.model(), display.serialNumber()


class Cover(QFrame):
    """Black over the whole of one window, until `lift`."""

    def __init__(self, window: QWidget, show_anyway: QPushButton) -> None:
        super().__init__(window)
        self._title = window.windowTitle()
        if window.parent():  # a dialog's title may name a hidden unit
            window.setWindowTitle("warboard")
        self.setStyleSheet("Cover, QLabel { background: black; color: #aab0bb; }")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        words = label(_WORDS, wrap=True)
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(None, words, row(None, show_anyway, None), None, gap=14))
        self.fit()
        self.show()

    def fit(self) -> None:
        self.setGeometry(self.window().rect())
        self.raise_()

    def lift(self) -> None:
        if self.window().parent():
            self.window().setWindowTitle(self._title)
        self.hide()
        self.setParent(None)
        self.deleteLater()


class DisplayGuard(QObject):
    """Covers the GM's windows while they are on the players' display, and takes them home when it can."""

    moved = Signal()  # the displays have been rearranged under the players' window

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._gms: tuple[object, ...] = ()  # the two displays' identities; empty while nothing is guarded
        self._players: tuple[object, ...] = ()
        self.covering = False
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        self._app = app
        app.screenRemoved.connect(self.check)
        app.screenAdded.connect(self.display_added)

    def guard(self, players: QScreen) -> None:
        """The players' window is on this display. If the GM's is too, that is the GM's choice."""
        if players is self._window.screen():
            self.stop()
            return
        self._gms, self._players = identity(self._window.screen()), identity(players)
        self._window.windowHandle().screenChanged.connect(self.check, Qt.ConnectionType.UniqueConnection)

    def stop(self) -> None:
        self._gms = self._players = ()
        self.check()

    def check(self) -> None:
        """Cover the GM's windows or uncover them, by where they now are."""
        exposed = self._is_exposed()
        if exposed == self.covering:
            return
        self.covering = exposed
        if exposed:
            self._app.installEventFilter(self)
            for window in self._gms_windows():
                self._cover(window)
            QTimer.singleShot(0, self, self.moved.emit)
        else:
            self._app.removeEventFilter(self)
            for cover in self._window.findChildren(Cover):
                cover.lift()

    def display_added(self, display: QScreen) -> None:
        if self.covering and identity(display) != self._players:
            for window in filter(QWidget.isVisible, self._gms_windows()):
                _move_to(window, display)
            self._gms = identity(display)
            self.moved.emit()
        self.check()

    def _is_exposed(self) -> bool:
        if not self._players:
            return False
        displays, here = QGuiApplication.screens(), self._window.screen()
        if here not in displays:  # it has gone, and the window is about to be moved
            return True
        return identity(here) == self._players or (len(displays) == 1 and identity(here) != self._gms)

    def _gms_windows(self) -> list[QWidget]:
        """The main window and its dialogs, menus and tips. The players' window has no parent."""
        return [window for window in QApplication.topLevelWidgets() if self._is_gms(window)]

    def _is_gms(self, window: QWidget) -> bool:
        return window is self._window or window.parent() is not None

    def _cover(self, window: QWidget) -> None:
        if window.windowType() in (Qt.WindowType.Popup, Qt.WindowType.ToolTip):
            window.close()
        elif cover := window.findChild(Cover, options=Qt.FindChildOption.FindDirectChildrenOnly):
            cover.fit()
        else:
            Cover(
                window,
                button(
                    "Show it here anyway",
                    self.stop,
                    does="Show your window on this display, secrets and all.",
                ),
            )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While covering: new dialogs are covered too, and no key plays on unseen."""
        if event.type() in _KEYS:
            event.accept()
            return True
        if (
            event.type() in (QEvent.Type.Show, QEvent.Type.Resize)
            and isinstance(watched, QWidget)
            and watched.isWindow()
            and self._is_gms(watched)
        ):
            self._cover(watched)
        return False


def _move_to(window: QWidget, display: QScreen) -> None:
    state, room = window.windowState(), display.availableGeometry()
    window.setWindowState(Qt.WindowState.WindowNoState)  # a maximised window stays where it is
    window.setScreen(display)
    window.resize(window.size().boundedTo(room.size() * 0.9))
    window.move(room.center() - window.rect().center())
    window.setWindowState(state)
