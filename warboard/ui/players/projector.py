"""What the players see: which page, and on which display."""

from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPixmap, QScreen

from warboard.document import settings
from warboard.geometry.cells import Point
from warboard.reports import Summary
from warboard.timeline import Entry
from warboard.ui.canvas.surface import Surface
from warboard.ui.players.director import Director
from warboard.ui.players.display_guard import DisplayGuard
from warboard.ui.players.framing import Framing, Shown
from warboard.ui.players.narrator import Narrator
from warboard.ui.players.pings import show_ping
from warboard.ui.players.screen import Screen
from warboard.ui.players.stage import Heading, Stage
from warboard.ui.players.takeover import Takeover
from warboard.ui.players.wall import TEXT
from warboard.ui.shell.page import AnyPage
from warboard.ui.shell.window import Window

# Where it shows, besides a display's name.
AUTOMATIC, IN_A_WINDOW, THIS_SCREEN = "", "a window", "this screen"


class _Interrupted(NamedTuple):
    """How the players' window stood when its display went."""

    frozen: bool
    blank: bool
    page: AnyPage | None
    seen: QRectF | None  # unless it showed the whole map


class Projector(QObject):
    """Opens and closes the players' view, and keeps it on the page in front."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window = window
        self.screen: Screen | None = None
        self.takeover: Takeover | None = None
        self.bright = bool(settings.get("projector-bright", True))
        self.frozen = self.blank = False
        self._stages: dict[AnyPage, Stage] = {}
        self._page: AnyPage | None = None  # the one being shown
        self._display: QScreen | None = None
        self._unplugged: _Interrupted | None = None
        self._still: QPixmap | None = None
        self.framing = Framing(self, self._hold_up)
        self.director = Director(self)
        self.director.changed.connect(self._place_finale)
        self.director.changed.connect(self._refresh)
        self.narrator: Narrator | None = None
        # Before the displays' signals are connected here, so that it hears of them first.
        self.guard = DisplayGuard(window)
        self.guard.moved.connect(self._hold_its_place)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenRemoved.connect(self.display_lost)
        app.screenAdded.connect(self.display_found)
        window.installEventFilter(self)
        window.recovered.connect(self.resume)

    def attach(self, page: AnyPage, stage: Stage) -> None:
        self._stages[page] = stage
        page.installEventFilter(self)
        page.opened.connect(self._reload)
        page.closing.connect(partial(self._leave, page))
        page.changed.connect(partial(self._changed, page))
        page.done.connect(partial(self._done, page))
        self.framing.attach(page)

    @property
    def is_on(self) -> bool:
        return bool(self.screen or self.takeover)

    @property
    def surface(self) -> Surface | None:
        return self.screen.surface if self.screen else None

    # Opening and closing

    def toggle(self) -> None:
        if self.is_on:
            self.close()
        else:
            self.open(settings.get("projector-display", AUTOMATIC))

    def resume(self) -> None:
        """After a crash, put the players' window back up. It is black if their picture was being held."""
        was, where = settings.get("projector-was", ""), settings.get("projector-display", AUTOMATIC)
        if was and not self.is_on and self._has_a_window(where):
            self.open(where)
            self.set_blank(was == "held")

    def _has_a_window(self, where: str) -> bool:
        return where == IN_A_WINDOW or bool(self.other_displays() and where != THIS_SCREEN)

    def other_displays(self) -> list[QScreen]:
        return [display for display in QGuiApplication.screens() if display is not self.window.screen()]

    def open(self, where: str) -> None:
        self.close()
        if page := self.window.page:
            page.expect_work()
        others = self.other_displays()
        if self._has_a_window(where):
            self.screen = screen = Screen()
            screen.closed.connect(self.close)
            screen.resized.connect(self._resized)
            screen.setWindowIcon(self.window.windowIcon())
            if where == IN_A_WINDOW:
                screen.resize(self.window.screen().availableSize() * 0.7)
                screen.show()
                screen.windowHandle().screenChanged.connect(self.guard.guard)
            else:
                self._display = next((display for display in others if display.name() == where), others[0])
                screen.setScreen(self._display)
                screen.setGeometry(self._display.geometry())
                screen.setCursor(Qt.CursorShape.BlankCursor)
                screen.setWindowState(Qt.WindowState.WindowFullScreen)
                screen.show()
                self.guard.guard(self._display)
            self._reload()
        elif (page := self.window.page) and page in self._stages:
            self._page, self.takeover = page, Takeover(self.window, page, self.close)
            page.use(page.default_tool)
            page.set_players_watching(True)
            self._stages[page].take_over(True)
            self._apply_style()
            self._narrate()
            page.say("The players’ view. F5 goes back to yours.", at_cursor=False)
        self._refresh()

    def close(self) -> None:
        self.guard.stop()
        self._take_down()

    def _take_down(self) -> None:
        self._stop_narrating()
        screen, takeover, page = self.screen, self.takeover, self._page
        self.screen = self.takeover = self._page = self._display = self._unplugged = None
        self.frozen = self.blank = False
        settings.put("projector-was", "")
        if screen:
            screen.hide()
            screen.deleteLater()
        if page:
            self._stages[page].drop_surface()
            if takeover:
                takeover.end()
                page.toast.hide()
                page.set_players_watching(False)
                self._stages[page].take_over(False)
        self._refresh()

    def display_lost(self, display: QScreen) -> None:
        """Or the system would move the players' window on top of the GM's."""
        if display is self._display:
            seen = self.surface.camera.seen if self.surface and not self.surface.fitted else None
            was = _Interrupted(self.frozen, self.blank, self._page, seen)
            self._take_down()
            self._unplugged = was
            if page := self.window.page:
                page.say("The projector was unplugged. The picture comes back when it does.", at_cursor=False)

    def _hold_its_place(self) -> None:
        """When a display comes or goes the others shift, and the GM's window may land in front."""
        if self.screen:
            if self._display:
                self.screen.setGeometry(self._display.geometry())
            self.screen.raise_()

    def display_found(self) -> None:
        if (was := self._unplugged) and self.other_displays() and not self.guard.covering:
            self.toggle()
            # A loose cable must not show what the GM is setting up behind a held picture.
            self.frozen, self.blank = was.frozen, was.blank
            self._draw_curtain()
            if was.seen and was.page is self._page and self.framing.mode != "gm":
                self.framing.show_area(was.seen)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide) and self.is_on and not event.spontaneous():
            QTimer.singleShot(0, self, self._front_changed)
            if watched is self.window and event.type() == QEvent.Type.Hide and self.screen:
                self.close()
        return False

    def _front_changed(self) -> None:
        if self.window.page is not self._page:
            self._reload()

    def _leave(self, page: AnyPage) -> None:
        if page is self._page and self.takeover:
            self.close()
        elif page is self._page:
            self._put_up(None)

    def _reload(self) -> None:
        page = self.window.page
        if self.takeover:
            self.close()
        else:
            self._put_up(page if page in self._stages and page and page.is_open else None)

    def _put_up(self, page: AnyPage | None) -> None:
        if not self.screen:
            return
        self._stop_narrating()
        if self._page:
            self._stages[self._page].drop_surface()
        self._page = page
        self.screen.hold(self._stages[page].make_surface() if page else None)
        self.screen.finale.summary = None
        self.screen.finale.hide()
        self._apply_style()
        self._narrate()
        if page and self.surface and self.narrator:
            self.framing.start(Shown(page, self._stages[page], self.surface, self.narrator))
        self._draw_curtain()

    def _narrate(self) -> None:
        if (wall := self.screen or self.takeover) and (page := self._page):
            surface = self.surface or page.canvas
            self.narrator = Narrator(wall, self._stages[page], surface, self.director, self._may_move)

    def _stop_narrating(self) -> None:
        self.framing.stop()
        narrator, self.narrator = self.narrator, None
        if narrator:
            narrator.end()

    def _may_move(self) -> bool:
        """With one screen the camera is the GM's, whose mouse is on the map."""
        return self.screen is not None and self.framing.mode == "action"

    # Its look

    def set_bright(self, bright: bool) -> None:
        self.bright = bright
        settings.put("projector-bright", bright)
        self._apply_style()

    def _apply_style(self) -> None:
        if bands := self.screen or self.takeover:
            bands.set_bright(self.bright)
            bands.head.set_heading(self._stages[self._page].heading() if self._page else Heading())
            bands.foot.title = self._page.document.name if self._page else ""
            if self._page:
                height = (self.screen or self.window.screen().size()).height()
                self._stages[self._page].set_look(self.bright, height * TEXT)

    def _resized(self) -> None:
        self._apply_style()
        self.framing.follow_soon()
        if self.narrator:
            self.narrator.frame_again()
            self.narrator.camera.arrive()

    def set_frozen(self, frozen: bool) -> None:
        if self.screen:
            if frozen and self.narrator:
                self.narrator.come_to_rest()
            self.screen.curtain.hide()
            self._still = self.screen.grab() if frozen else None
            self.frozen = frozen
            self._draw_curtain()

    def set_blank(self, blank: bool) -> None:
        self.blank = blank
        self._draw_curtain()

    def _draw_curtain(self) -> None:
        if screen := self.screen:
            screen.curtain.picture = self._still if self.frozen and not self.blank else None
            screen.curtain.setVisible(self.frozen or self.blank or not self._page)
            screen.curtain.update()
            settings.put("projector-was", "held" if self.frozen or self.blank else "showing")
        self._refresh()

    def _hold_up(self) -> str:
        """Why the players are not seeing play go on, and the key that ends that; empty if they are."""
        if self.blank:
            return "blank · B shows it"
        if self.frozen:
            return "frozen · X lets it go"
        return "a moment · F6 goes on" if self.director.showing else ""

    def set_camera(self, mode: str) -> None:
        self.framing.set_mode(mode)
        self._refresh()

    def _refresh(self) -> None:
        if page := self.window.page:
            page.refresh()

    # What happens

    def _changed(self, page: AnyPage, crossed: list[Entry[Any]]) -> None:
        if page is self._page and self.narrator:
            self.narrator.changed(crossed, onward=[entry.id for entry in crossed] == [page.history.head])

    def _done(self, page: AnyPage, entry: Entry[Any]) -> None:
        if page is self._page and self.narrator:
            self.narrator.done(entry)
            self._place_finale()

    def retell(self) -> None:
        """Something that the wall shows has changed with no command, such as whose go it is."""
        if self.narrator:
            self.narrator.tell_soon()

    def is_telling(self) -> bool:
        """Whether the players are still being shown what happened, so that auto-play should wait."""
        return self.director.busy and not (self.frozen or self.blank)

    def show_finale(self, page: AnyPage, summary: Summary | None) -> None:
        """Put up the players' own summary of a battle, or take it down."""
        if page is self._page and (screen := self.screen):
            notice = story.notice if (story := self._stages[page].story()) else None
            screen.finale.ending = (notice.title, notice.detail) if notice and not notice.spoken else ("", "")
            screen.finale.summary, screen.finale.colours = summary, screen.head.colours
            self._place_finale()

    def _place_finale(self) -> None:
        if self.screen:  # the last blow's banner comes before the reckoning
            self.screen.finale.setVisible(self.screen.finale.summary is not None and not self.director.busy)

    def ping(self, page: AnyPage, at: Point) -> None:
        show_ping(page.canvas, at)
        if page is self._page and (surface := self.surface):
            show_ping(surface, at)
            if self.framing.mode != "still":
                surface.ensure_visible(at)
