"""What the players see: which page, on which display, and through what camera."""

from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QObject,
    QPointF,
    QRectF,
    Qt,
    QTimer,
    QVariantAnimation,
)
from PySide6.QtGui import QGuiApplication, QPainter, QPixmap, QScreen

from warboard.document import settings
from warboard.geometry.cells import CELL, Point
from warboard.render.camera import Camera
from warboard.reports import Summary
from warboard.timeline import Entry
from warboard.ui.canvas.surface import Surface
from warboard.ui.canvas.tool import Tool
from warboard.ui.players.display_guard import DisplayGuard
from warboard.ui.players.frame import paint_frame
from warboard.ui.players.pings import show_ping
from warboard.ui.players.screen import TEXT, Screen
from warboard.ui.players.stage import Heading, Stage
from warboard.ui.players.takeover import Takeover
from warboard.ui.shell.page import AnyPage
from warboard.ui.shell.window import Window

# Where it shows, besides a display's name.
AUTOMATIC, IN_A_WINDOW, THIS_SCREEN = "", "a window", "this screen"
CAMERAS = {"gm": "Follows yours", "action": "Follows the action", "still": "Stays put"}
_CLOSE_UP = 12  # the action camera shows at least so many cells from top to bottom
_GLIDE = 350  # milliseconds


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
        self.camera = settings.get("projector-camera", "gm")
        self.bright = bool(settings.get("projector-bright", True))
        self.frozen = self.blank = False
        self._stages: dict[AnyPage, Stage] = {}
        self._page: AnyPage | None = None  # the one being shown
        self._announced: set[int] = set()  # the entries whose rolls are up
        self._display: QScreen | None = None
        self._unplugged: _Interrupted | None = None
        self._tool_showing = False
        self._still: QPixmap | None = None
        # After the GM's click has finished, since it may select something secret after moving the camera.
        self._follow = QTimer(self, singleShot=True, interval=0)
        self._follow.timeout.connect(self._follow_gm)
        self._reframe = QTimer(self, singleShot=True, interval=0)
        self._reframe.timeout.connect(self._refresh_frame)
        self._framed: Camera | None = None  # the players' camera as the GM's map last showed it
        self._glide = QVariantAnimation(
            self, duration=_GLIDE, easingCurve=QEasingCurve(QEasingCurve.Type.InOutSine)
        )
        self._glide.valueChanged.connect(self._show_area)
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
        page.canvas.camera_moved.connect(self._follow.start)
        page.canvas.overlays.insert(0, partial(self._paint_frame, page))  # under any odds card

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
            page.say("The players’ view. F5 goes back to yours.", at_cursor=False)
        self._refresh()

    def close(self) -> None:
        self.guard.stop()
        self._take_down()

    def _take_down(self) -> None:
        screen, takeover, page = self.screen, self.takeover, self._page
        self.screen = self.takeover = self._page = self._display = self._unplugged = None
        self.frozen = self.blank = False
        settings.put("projector-was", "")
        self._glide.stop()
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
            if was.seen and was.page is self._page and self.camera != "gm":
                self._show_area(was.seen)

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
        if self._page:
            self._stages[self._page].drop_surface()
        self._page, self._announced = page, set()
        self._glide.stop()
        self.screen.hold(self._stages[page].make_surface() if page else None)
        self.screen.foot.clear()
        self.screen.finale.hide()
        if self.surface:
            self.surface.camera_moved.connect(self._reframe.start)
        self._apply_style()
        self._follow_gm()
        self._draw_curtain()

    # Its look

    def set_bright(self, bright: bool) -> None:
        self.bright = bright
        settings.put("projector-bright", bright)
        self._apply_style()

    def _apply_style(self) -> None:
        if bands := self.screen or self.takeover:
            for band in (bands.head, bands.foot):
                band.bright = self.bright
                band.update()
            bands.head.set_heading(self._stages[self._page].heading() if self._page else Heading())
            bands.foot.title = self._page.document.name if self._page else ""
            if self._page:
                height = (self.screen or self.window.screen().size()).height()
                self._stages[self._page].set_look(self.bright, height * TEXT)

    def _resized(self) -> None:
        self._apply_style()
        self._follow.start()

    def set_frozen(self, frozen: bool) -> None:
        if self.screen:
            if frozen and self._page and self.surface:
                self._stages[self._page].come_to_rest()
                self.screen.foot.catch_up()
                self.surface.sharpen()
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

    def _refresh(self) -> None:
        if page := self.window.page:
            page.refresh()

    # What happens

    def _changed(self, page: AnyPage, crossed: list[Entry[Any]]) -> None:
        if page is self._page and (bands := self.screen or self.takeover):
            stage = self._stages[page]
            stage.catch_up(crossed)
            bands.head.set_heading(stage.heading())
            if any(entry.id in self._announced for entry in crossed):
                self._announced.clear()
                bands.foot.clear()

    def _done(self, page: AnyPage, entry: Entry[Any]) -> None:
        if page is self._page and (bands := self.screen or self.takeover):
            stage = self._stages[page]
            if calls := stage.calls(entry):
                self._announced.add(entry.id)
                bands.foot.announce(calls)
            if (area := stage.act_out(entry)) and self.camera == "action":
                self._bring_into_view(area)

    def show_finale(self, page: AnyPage, summary: Summary | None) -> None:
        """Put up the players' own summary of a battle, or take it down."""
        if page is self._page and self.screen:
            self.screen.finale.summary, self.screen.finale.bright = summary, self.bright
            self.screen.finale.setVisible(summary is not None)

    def ping(self, page: AnyPage, at: Point) -> None:
        show_ping(page.canvas, at)
        if page is self._page and (surface := self.surface):
            show_ping(surface, at)
            if self.camera != "still":
                surface.ensure_visible(at)

    # The camera

    def set_camera(self, mode: str) -> None:
        self.camera = mode
        settings.put("projector-camera", mode)
        self._follow_gm()
        self._refresh()

    def _follow_gm(self) -> None:
        self._follow.stop()
        if self.camera == "gm" and self._page and not self._stages[self._page].hidden_unit_selected():
            self.show_gm_view()

    def show_gm_view(self) -> None:
        if self._page and (surface := self.surface):
            canvas = self._page.canvas
            seen = canvas.camera.seen & canvas.world
            if canvas.fitted or seen.isEmpty() or seen == canvas.world:
                surface.fit()
            else:
                # Sized by the GM's zoom alone, so that a pan never changes the scale and redraws every tile.
                whole = canvas.camera.seen
                whole.setSize(whole.size().boundedTo(canvas.world.size() * 1.06))
                whole.moveCenter(seen.center())
                self._show_area(whole)

    def _show_area(self, area: QRectF) -> None:
        if surface := self.surface:
            surface.set_camera(surface.camera.fitting(area))

    def _bring_into_view(self, area: QRectF) -> None:
        if not (surface := self.surface):
            return
        camera, world = surface.camera, surface.world
        shape = camera.width / camera.height
        height = max(_CLOSE_UP * CELL, area.height() * 1.25, area.width() * 1.25 / shape)
        if camera.seen.contains(area & world) and camera.seen.height() < height * 1.3:
            return
        height = min(height, max(world.height(), world.width() / shape) * 1.06)
        wanted = QRectF(0, 0, height * shape, height)
        wanted.moveCenter(area.center())
        self._glide.stop()
        self._glide.setKeyValues([(0, camera.seen), (1, _inside(wanted, world.adjusted(-12, -12, 4, 4)))])
        self._glide.start()

    def _refresh_frame(self) -> None:
        if self._page and self.surface and self.surface.camera != self._framed:
            self._page.canvas.update()

    def _paint_frame(self, page: AnyPage, painter: QPainter, camera: Camera) -> None:
        """On the GM's map: what the players can see of it."""
        if page is not self._page or not (surface := self.surface):
            return
        if self._follow.isActive():
            self._follow_gm()
        # The GM's map is repainted whenever the tool has something new to show, so theirs is too.
        kind = type(page.tool)
        showing = kind.paint_public is not Tool.paint_public or kind.pieces is not Tool.pieces
        if showing or self._tool_showing:
            surface.update()
        self._tool_showing = showing
        self._framed = surface.camera
        held = "blank · B shows it" if self.blank else "frozen · X lets it go" if self.frozen else ""
        state = held or CAMERAS.get(self.camera, "").lower()
        paint_frame(painter, camera, surface.camera.seen & surface.world, state, bool(held))


def _inside(box: QRectF, world: QRectF) -> QRectF:
    """A box moved to lie within the world or, where it is the larger, round its middle."""

    def placed(middle: float, size: float, low: float, high: float) -> float:
        return (low + high) / 2 if size >= high - low else max(low + size / 2, min(middle, high - size / 2))

    x = placed(box.center().x(), box.width(), world.left(), world.right())
    y = placed(box.center().y(), box.height(), world.top(), world.bottom())
    return box.translated(QPointF(x, y) - box.center())
