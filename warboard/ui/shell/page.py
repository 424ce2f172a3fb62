"""What a battle's page and a campaign's share: a document, a map with one active tool, and panels."""

from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QMenu, QSplitter, QToolButton, QWidget

from warboard.dice import Asking, Dice, RollNeeded
from warboard.document import Document
from warboard.forecast.figures import Forecast
from warboard.render import ink
from warboard.timeline import Command, Draft, Entry, History, Refused
from warboard.ui.canvas.input import Navigable, Pointer
from warboard.ui.canvas.tool import Tool
from warboard.ui.shell.dice_prompt import DicePrompt
from warboard.ui.shell.sidebar import Sidebar
from warboard.ui.widgets.actions import Action, Actions
from warboard.ui.widgets.common import Elided, SteadyRow, column, label, popup_menu, row
from warboard.ui.widgets.floating import Strip, Toast

C = TypeVar("C", bound=Navigable, covariant=True)
D = TypeVar("D", bound=Draft[Any, Any], covariant=True)  # what its commands work on
# Given what was dropped and where on the map, if it was on the map; returns whether it took it.
Dropper = Callable[[QMimeData, tuple[float, float] | None], bool]


class Page(QWidget, Generic[C, D]):
    """Holds one open document at a time. Features add actions, tools and panels to it."""

    opened = Signal()  # another document has been put in
    closing = Signal()  # the document is about to go
    changed = Signal(object)  # the entries crossed, after any command, undo or redo
    done = Signal(object)  # a new or redone entry, after `changed`
    tool_changed = Signal()
    work_starting = Signal()  # the window may be held for a noticeable time
    work_advanced = Signal(float)  # the share done of that work
    cancelled = Signal()  # the GM has pressed Esc
    audience_changed = Signal()  # after `players_watching` has

    def __init__(self, canvas: C) -> None:
        super().__init__()
        self.canvas = canvas
        self.document: Document
        self.is_open = False
        self.locked = ""  # while set, as in a replay, it is why commands and undo are refused
        self.players_watching = False  # with one screen, this page is the players' view
        self.end_turn: QAction | None = None  # whichever action moves the game on
        self.ask_every_roll = False
        self.forecasts: Callable[[], list[Forecast]] = list  # those that have been made, for exports
        self.table = Actions(self, before_each=self.expect_work)
        self.droppers: list[Dropper] = []
        self.context_menus: list[Callable[[QMenu, Pointer], None]] = []
        self.default_tool = self.tool = Tool()
        self._last: tuple[int, Command[D], int] | None = None  # the entry, command and salt to roll again
        self._lay_out()
        self._wire()

    def _lay_out(self) -> None:
        self.title = Elided()
        self.title.setMaximumWidth(290)
        self.title.setFont(ink.font(17, bold=True, serif=True))
        self.bar_middle, self.bar_buttons, self.bar_end = row(gap=14), row(gap=0), row()
        self.bar = QWidget()
        bar = row(self.title, self.bar_middle, self.bar_buttons, self.bar_end, gap=14)
        bar.setContentsMargins(12, 5, 8, 5)
        bar.setStretchFactor(self.bar_middle, 1)
        self.bar.setLayout(bar)
        self.rail, self._rail_buttons = QWidget(), column(gap=1)
        self.rail.setFixedWidth(44)
        self.rail.setLayout(column(self._rail_buttons, None, margin=4))
        self.sidebar = Sidebar()
        self.sidebar.tabs.tabBarClicked.connect(self.expect_work)
        self.under_map = column(gap=0)  # for a strip such as the replay's timeline
        middle = QWidget()
        middle.setLayout(stack := column(self.canvas, self.under_map, gap=0))
        stack.setStretchFactor(self.canvas, 1)
        self.splitter = QSplitter(childrenCollapsible=False)
        self.splitter.addWidget(middle)
        self.splitter.addWidget(self.sidebar)
        self.splitter.setStretchFactor(0, 1)
        self.splitter.setSizes([1000, 330])
        self.alarm = label(role="alarm", wrap=True)
        self.alarm.hide()
        self.hint, self.place, self.saved = Elided(role="dim"), label(role="dim"), label(role="dim")
        self.hint.setAccessibleName("What a click will do")
        status = row(self.hint, self.place, self.saved, gap=16)
        status.setContentsMargins(48, 3, 10, 4)
        status.setStretchFactor(self.hint, 1)
        body = row(self.rail, self.splitter, gap=0)
        self.setLayout(layout := column(self.bar, self.alarm, body, SteadyRow(status), gap=0))
        layout.setStretchFactor(body, 1)
        self.options = Strip(self.canvas)
        self.toast = Toast(self.canvas)

    def _wire(self) -> None:
        canvas = self.canvas
        canvas.pressed.connect(lambda pointer: self.dispatch_to_tool(self.tool.pressed, pointer))
        canvas.moved.connect(lambda pointer: self.dispatch_to_tool(self.tool.moved, pointer))
        canvas.released.connect(lambda pointer: self.dispatch_to_tool(self.tool.released, pointer))
        canvas.double_clicked.connect(
            lambda pointer: self.dispatch_to_tool(self.tool.double_clicked, pointer)
        )
        canvas.right_clicked.connect(self.open_menu)
        canvas.interrupted.connect(lambda: self.dispatch_to_tool(self.tool.abort))
        canvas.left.connect(lambda: self.dispatch_to_tool(self.tool.left))
        canvas.on_key = self.key
        canvas.on_wheel = lambda notches, pointer: self.dispatch_to_tool(self.tool.wheel, notches, pointer)
        canvas.underlays.append(lambda painter, camera: self.tool.paint_under(painter, camera))
        canvas.overlays.append(lambda painter, camera: self.tool.paint(painter, camera))
        canvas.tool_extent = lambda camera: self.tool.extent(camera) if self.is_open else None

    # What features add

    def add_actions(self, *group: Action) -> None:
        self.table.add(group)
        if any(action.place == "rail" for action in group) and self._rail_buttons.count():
            self._rail_buttons.addSpacing(7)
        for action in group:
            if action.place in ("bar", "rail"):
                button = QToolButton()
                button.setIconSize(QSize(22, 22))
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                button.setDefaultAction(self.table[action.id])
                button.setAccessibleName(action.text)
                (self.bar_buttons if action.place == "bar" else self._rail_buttons).addWidget(button)

    def tool_action(
        self,
        id_: str,
        menu: str,
        text: str,
        tool: Tool,
        key: str,
        icon: str,
        tip: str = "",
        *,
        public: bool = False,
    ) -> Action:
        """The action that picks a tool, with its button on the rail."""
        return Action(
            id_,
            menu,
            text,
            lambda: self.use(tool),
            key,
            icon,
            checked=lambda: self.tool is tool,
            place="rail",
            tip=tip,
            public=public,
        )

    def add_panel(self, name: str, icon: str, build: Callable[[], QWidget], *, tall: bool = True) -> None:
        """A tab beside the map, built when first shown. A tall one takes the unit card's room too."""
        self.sidebar.add(name, icon, build, tall)
        key = f"Ctrl+{self.sidebar.tabs.count()}"
        self.add_actions(
            Action(
                f"panel-{name.lower()}",
                "View/Panel",
                name,
                lambda: self.sidebar.open(name),
                key,
                tip=f"Show the {name} panel beside the map.",
            )
        )

    # The document

    @property
    def history(self) -> History[Any, Any]:
        return self.document.history

    def open(self, document: Document) -> None:
        self.release()
        self.document, self.is_open, self._last, self.locked = document, True, None, ""
        self.history.listeners.append(self._on_change)
        self.expect_work()
        self.show_document()
        self.opened.emit()
        self.use(self.default_tool)
        self.refresh()

    def release(self) -> None:
        """Let go of the document, if there is one."""
        if self.is_open:
            self.use(self.default_tool)
            self.closing.emit()
            self.history.listeners.remove(self._on_change)
            self.document.close()
            self.is_open = False
            self.alarm.hide()

    def show_document(self) -> None:
        """Put a newly opened document on the map."""

    def catch_up(self, crossed: list[Entry[Any]]) -> None:
        """Bring the map up to date with these entries, before anyone else hears of them."""

    def _on_change(self, crossed: list[Entry[Any]]) -> None:
        self.catch_up(crossed)
        self.tool.changed()
        self.changed.emit(crossed)
        self.refresh()

    def refresh(self) -> None:
        if self.is_open:
            self.title.setText(self.document.name)
            self.canvas.update()
            self.refresh_tool()

    def refresh_tool(self) -> None:
        """Enough when only the tool or the selection has changed."""
        if self.is_open:
            self.table.refresh()
            self.hint.setText(self.tool.hint())
            self.canvas.update_tool()

    def set_players_watching(self, watching: bool) -> None:
        """Make this page the players' view, or the GM's again. Its map is the projector's to change."""
        self.players_watching = self.table.public_only = watching
        self.audience_changed.emit()
        self.refresh()

    @property
    def is_vast(self) -> bool:
        """Whether the open document is so large that an action on it may keep the GM waiting."""
        return False

    def expect_work(self) -> None:
        """Call before anything whose time grows with the document. Actions and commands do so already."""
        if self.is_open and self.is_vast:
            self.work_starting.emit()

    # Commands

    def do(self, command: Command[D], *, ask: bool = False, salt: int = 0) -> Entry[Any] | None:
        """Carry out a command, asking for any typed rolls. A refusal is shown, and gives None."""
        if self.locked:
            self.say(self.locked)
            return None
        rolls: dict[str, int | None] = {}
        asking: Asking = "all" if ask or self.ask_every_roll else "marked"
        while True:
            self.expect_work()
            try:
                entry = self.carry_out(command, Dice(rolls, asking, salt))
            except Refused as refusal:
                self.say(str(refusal))
                return None
            except RollNeeded as needed:
                needed.prompt = self.wording(needed)
                if not needed.prompt:
                    rolls[needed.key] = None
                    continue
                prompt = DicePrompt(self, needed)
                accepted = prompt.exec()
                prompt.deleteLater()
                if not accepted:
                    return None
                rolls[needed.key] = prompt.face
                asking = "never" if prompt.rest else asking
            else:
                self._last = (entry.id, command, salt)
                self.toast.hide()
                self.done.emit(entry)
                self.table.refresh()
                return entry

    def carry_out(self, command: Command[D], dice: Dice) -> Entry[Any]:
        """Give a command to the page's own kind of game."""
        raise NotImplementedError

    def wording(self, needed: RollNeeded) -> str:
        """How to ask whoever is watching for a die; empty if it must be rolled in secret."""
        return needed.prompt

    def undo(self) -> None:
        if self.locked:
            self.say(self.locked)
        elif not self.tool.abort() and (entry := self.history.undo()):
            # A title could name a hidden unit.
            self.say("Undone" if self.players_watching else f"Undone: {entry.title}", at_cursor=False)
        self.refresh()

    def redo(self) -> None:
        self.tool.abort()
        if self.locked:
            self.say(self.locked)
        elif entry := self.history.redo():
            self.toast.hide()
            self.done.emit(entry)

    def can_roll_again(self) -> bool:
        entry = self.history.undoable
        if not (entry and self._last and self._last[0] == entry.id) or self.locked:
            return False
        return any(getattr(event, "face", True) for event in entry.events)

    def roll_again(self, typed: bool = False) -> None:
        """Take the last command back and repeat it with new dice, since undo alone gives the same ones."""
        if self._last and self.can_roll_again():
            id_, command, salt = self._last
            self.history.undo()
            if not self.do(command, ask=typed, salt=salt + (not typed)):
                self.history.go_to(id_)

    def toggle_asking(self) -> None:
        self.ask_every_roll = not self.ask_every_roll
        self.say("You type every roll." if self.ask_every_roll else "The board rolls.", at_cursor=False)

    def say(self, text: str, at_cursor: bool = True) -> None:
        pointer = self.canvas.pointer
        self.toast.say(text, pointer.pixel.toPoint() if pointer and at_cursor else None)

    # Tools

    def use(self, tool: Tool) -> None:
        self.tool.abort()
        self.tool.stop()
        self.tool = tool
        self.canvas.setCursor(tool.cursor)
        self.canvas.own_keys = tool.own_keys
        tool.start()
        self.options.hold(tool.options())
        if self.canvas.pointer:
            tool.moved(self.canvas.pointer._replace(down=False, dragged=False))
        self.canvas.setFocus()
        self.tool_changed.emit()
        self.refresh()

    def dispatch_to_tool(self, handler: Callable[..., Any], *args: object) -> bool:
        """Give an event to the tool, then show what it made of it."""
        if not self.is_open:
            return False
        used = handler(*args)
        self.hint.setText(self.tool.hint())
        self.canvas.update_tool()
        return bool(used)

    def key(self, event: QKeyEvent) -> bool:
        return self.dispatch_to_tool(self.tool.key, event)

    def cancel(self) -> None:
        self.escape()
        self.cancelled.emit()

    def escape(self) -> None:
        """One step back: what the tool has half done, then the tool."""
        self.toast.hide()
        if not self.tool.abort() and self.tool is not self.default_tool:
            self.use(self.default_tool)
        self.canvas.setFocus()
        self.refresh()

    def open_menu(self, pointer: Pointer) -> None:
        if self.dispatch_to_tool(self.tool.right_clicked, pointer):
            return
        if self.tool is not self.default_tool:
            self.escape()
            return
        menu = popup_menu(self)
        for add in self.context_menus:
            add(menu, pointer)
        if menu.isEmpty():
            QTimer.singleShot(0, menu, menu.deleteLater)
        else:
            menu.popup(pointer.on_screen)


AnyPage: TypeAlias = Page[Navigable, Draft[Any, Any]]  # a battle's or a campaign's
