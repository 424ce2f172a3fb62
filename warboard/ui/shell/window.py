"""The window: the start screen, a page for each kind of document, and the File menu.

The engine is imported where it is first needed, so that the start screen need not wait for it.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from warboard import files
from warboard.document import settings
from warboard.files.foreign import ForeignFile
from warboard.render.glyphs import app_icon
from warboard.ui.shell import saving
from warboard.ui.shell.help import HelpMenu
from warboard.ui.shell.opening import RecentMenu, list_problems
from warboard.ui.shell.start import StartPage
from warboard.ui.widgets import theme
from warboard.ui.widgets.actions import Action, Actions, build_menus
from warboard.ui.widgets.choosing import OWN_FILES, as_dropped, choose_path, dropped_paths
from warboard.ui.widgets.common import ask
from warboard.ui.widgets.keyboard_layouts import KeyTranslator
from warboard.ui.widgets.progress import WorkingNotice, in_background

if TYPE_CHECKING:
    from warboard.document import Document
    from warboard.model import Battle
    from warboard.ui.shell.page import AnyPage, Dropper

Key = QKeySequence.StandardKey


class Window(QMainWindow):
    """What features add themselves to. It knows none of them: `MainWindow` brings them."""

    recovered = Signal()  # what a crash interrupted has been put back

    def __init__(self) -> None:
        super().__init__()
        theme.apply(settings.get("look", "dark"))
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.table = Actions(self, before_each=lambda: self.page.expect_work() if self.page else None)
        self.working = WorkingNotice(self)
        self.droppers: list[Dropper] = []  # tried after the page's own
        self.page_makers: dict[str, Callable[[], AnyPage]] = {}  # by kind of file
        self.pages: dict[str, AnyPage] = {}  # each keeps its own document open
        self.features_loaded = False
        self.help = HelpMenu(self, lambda: [*([self.page.table] if self.page else []), self.table])
        self.start = StartPage()
        self.start.chosen.connect(self.open)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.start)
        self.setCentralWidget(self._stack)
        self._recent = RecentMenu(self, self.open)
        self._add_own_actions()
        self.start.add_button(self.table.button("new"))
        self.start.add_button(self.table.button("open"))
        KeyTranslator(self, self._keyed_actions)
        self.journal_timer = QTimer(self)
        self.journal_timer.timeout.connect(self._check_journals)
        self.resize((self.screen().availableSize() * 0.9).boundedTo(QSize(1760, 1000)))
        if not self.restoreGeometry(QByteArray.fromBase64(settings.get("geometry", "").encode())):
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show_page(None)

    def _add_own_actions(self) -> None:
        def on_page(run: Callable[[AnyPage], object]) -> Callable[[], object]:
            return lambda: self.page and run(self.page)

        def has_page() -> bool:
            return self.page is not None

        self.add_actions(
            Action("new", "File", "New battle", self.new_battle, Key.New, tip="Start with an empty field."),
            Action(
                "open",
                "File",
                "Open…",
                self.choose_file,
                Key.Open,
                tip="Open a battle or a campaign from a file.",
            ),
        )
        self.add_actions(
            Action(
                "save",
                "File",
                "Save",
                on_page(saving.save),
                Key.Save,
                enabled=has_page,
                tip="Write it to its file, with its whole history.",
            ),
            Action(
                "save-as",
                "File",
                "Save as…",
                on_page(lambda page: saving.save(page, choose=True)),
                "Ctrl+Shift+S",
                enabled=has_page,
                tip="Write it to a new file, with its whole history.",
            ),
        )
        self.add_actions(
            Action(
                "close",
                "File",
                "Close",
                self.close_page,
                "Ctrl+W",
                enabled=has_page,
                last=True,
                tip="Close it, asking first if it is unsaved.",
            ),
            Action(
                "quit",
                "File",
                "Quit",
                self.close,
                "Ctrl+Q",
                tip="Leave warboard, asking first about unsaved work.",
            ),
        )
        self.add_actions(
            Action(
                "light",
                "View",
                "Light look",
                self._switch_look,
                checked=lambda: theme.current is theme.LOOKS["light"],
                last=True,
                tip="Switch the window between dark and light.",
            ),
            Action(
                "full-screen",
                "View",
                "Full screen",
                self._switch_full_screen,
                "F11",
                checked=self.isFullScreen,
                tip="Fill the screen with the window, or stop doing so.",
            ),
        )
        self.add_actions(*self.help.actions())

    # Features and pages

    def load_features(self) -> None:
        """Add whatever can wait until after the first paint. It may be called again."""
        raise NotImplementedError

    def new_battle(self) -> None:
        raise NotImplementedError

    def begin(self, document: Document) -> Document:
        """What to show for a file that has just been read."""
        return document

    def add_actions(self, *group: Action) -> None:
        self.table.add(group)

    def _keyed_actions(self) -> list[QAction]:
        return [*self.table.made.values(), *(self.page.table.made.values() if self.page else ())]

    @property
    def page(self) -> AnyPage | None:
        """The page in front; None for the start screen."""
        front = self._stack.currentWidget()
        return None if front is self.start else cast("AnyPage", front)

    def page_for(self, kind: str) -> AnyPage:
        """The page for a kind of file, made when first wanted."""
        if kind not in self.page_makers:
            self.load_features()
        if kind not in self.pages:
            page = self.pages[kind] = self.page_makers[kind]()
            self._stack.addWidget(page)
            page.changed.connect(self._show_state)
            page.work_starting.connect(self.working.show_until_free)
            page.work_advanced.connect(self.working.advance)
            page.splitter.setSizes([self.width(), settings.get("sidebar", 330)])
        return self.pages[kind]

    def show_page(self, page: AnyPage | None) -> None:
        self._stack.setCurrentWidget(page or self.start)
        menus = build_menus(self.menuBar(), [self.table, *([page.table] if page else [])])
        following = menus["File"].actions()[2]
        menus["File"].insertMenu(following, self._recent)
        self.table.refresh()
        self._show_state()
        if page:
            page.refresh()
            page.canvas.setFocus()
        elif self.features_loaded:
            self.start.illustrate()

    def _show_state(self) -> None:
        page = self.page
        if not (page and page.is_open):
            self.setWindowTitle("warboard")
            return
        document = page.document
        # Qt takes [*] in a title for its own mark unless it is doubled.
        self.setWindowTitle(f"{document.name.replace('[*]', '[*][*]')}[*] — warboard")
        self.setWindowModified(document.dirty)
        page.saved.setText("not saved" if document.dirty else "saved" if document.path else "")
        page.alarm.setText(document.alarm)
        page.alarm.setVisible(bool(document.alarm))

    # Documents

    def show_document(self, document: Document) -> bool:
        """Put a document on its kind's page, unless the GM keeps what is there; then it is closed."""
        if not self._may_close(self.page_for(document.kind)):
            document.close(keep_journal=document.dirty)
            return False
        self._put_on_page(document)
        return True

    def _may_close(self, page: AnyPage) -> bool:
        """Whether the page's document may go. If that would lose anything, it is shown and the GM asked."""
        if not self._is_unsaved(page):
            return True
        self.show_page(page)
        return saving.ask_to_save(page)

    def _is_unsaved(self, page: AnyPage) -> bool:
        if page.is_open:
            page.document.check_file()
        return page.is_open and page.document.dirty

    def _put_on_page(self, document: Document) -> None:
        from warboard.document.document import RETRY_SECONDS

        self.journal_timer.start(RETRY_SECONDS * 1000)
        page = self.page_for(document.kind)
        document.listeners.append(self._show_state)
        page.open(document)
        self.show_page(page)
        if document.notices:
            ask(self, document.name, "\n\n".join(document.notices))

    def open(self, source: str | Path) -> bool:
        """Open a file or a ready battle. A broken one has its problems listed, and nothing else changes."""
        self.working.show_until_free()  # a long parse can hold the window before its own notice is due
        if not (document := self._read(source)):
            return False
        self.working.show_until_free()
        if self._is_unsaved(page := self.page_for(document.kind)):
            # The GM may now save over this very file, so it is let go of, and read again afterwards.
            document.close()
            if not (self._may_close(page) and (document := self._read(source))):
                return False
        self._put_on_page(self.begin(document))
        return True

    def _read(self, source: str | Path) -> Document | None:
        from warboard.document import Document

        try:
            return in_background(self, "Opening…", partial(Document.open, source, beside=self._documents()))
        except ForeignFile as foreign:
            # It may be of use as a drop would use it: as units, a town or a map's picture.
            self.load_features()
            if not self._take_drop(as_dropped(Path(source)), None):
                ask(self, Path(source).name, foreign.problems[0].message)
        except files.BadFile as bad:
            list_problems(self, bad)
        return None

    def _documents(self) -> list[Document]:
        return [page.document for page in self.pages.values() if page.is_open]

    def _check_journals(self) -> None:
        for document in self._documents():
            document.check_journal()

    def changeEvent(self, event: QEvent) -> None:
        # Files are deleted and replaced while the GM is in another program.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            for document in self._documents():
                document.check_file()
        super().changeEvent(event)

    def choose_file(self) -> None:
        if path := choose_path(self, "Open", OWN_FILES):
            self.open(path)

    def show_unsaved(self, battle: Battle) -> bool:
        """Show a battle that took work to make and is in no file yet."""
        from warboard.document import Document
        from warboard.rules.game import Game

        document = Document(Game(battle))
        if shown := self.show_document(document):
            document.mark_unsaved()
        return shown

    def close_page(self) -> None:
        if (page := self.page) and self._may_close(page):
            page.release()
            self.show_page(next((other for other in self.pages.values() if other.is_open), None))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not all(map(self._may_close, self.pages.values())):
            event.ignore()
            return
        settings.put("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
        if self.page and self.page.sidebar.isVisible():
            settings.put("sidebar", self.page.sidebar.width())
        for page in self.pages.values():
            page.release()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        data, page, at = event.mimeData(), self.page, None
        if page:
            pixel = page.canvas.mapFrom(self, event.position())
            at = page.canvas.camera.to_world(pixel) if page.canvas.rect().contains(pixel.toPoint()) else None
        event.acceptProposedAction()
        if not self._take_drop(data, at):
            for path in dropped_paths(data)[:1]:
                self.open(path)

    def _take_drop(self, data: QMimeData, at: tuple[float, float] | None) -> bool:
        return any(take(data, at) for take in (*(self.page.droppers if self.page else ()), *self.droppers))

    # The rest of the menus

    def _switch_look(self) -> None:
        name = "dark" if theme.current is theme.LOOKS["light"] else "light"
        settings.put("look", name)
        theme.apply(name)
        for page in self.pages.values():
            page.table.paint_icons()
            if page.is_open:
                page.changed.emit([])

    def _switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
