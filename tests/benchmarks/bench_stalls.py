"""The longest that anything holds the window with no progress showing, in a vast battle and a vast town."""

import gc
import json
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressBar

from tests.benchmarks.bench_canvas import shown
from tests.benchmarks.harness import Row, crowd
from tests.importers.towns import export
from warboard import files
from warboard.document import Document
from warboard.editing.map import Draw, Reshape
from warboard.export import FORMATS, Job
from warboard.geometry.cells import centre
from warboard.importers.towns.layout import town_battle
from warboard.importers.towns.watabou import parse_town
from warboard.model import Fog, Zone
from warboard.rules.commands.unit import Begin
from warboard.rules.game import Game
from warboard.ui.app import application
from warboard.ui.battle.history import snapshots
from warboard.ui.export import dialog as exporting
from warboard.ui.main_window import MainWindow
from warboard.ui.players.projector import IN_A_WINDOW
from warboard.ui.shell import saving

# They leave the battle, or only open the system's file dialog.
SPARED = {
    "quit",
    "close",
    "open",
    "save",
    "save-as",
    "full-screen",
    "import-units",
    "import-town",
    "picture",
    "export-roster",
}
PUT_OFF, LIMIT = 120, 200  # ms: the wait for what an action has put off, and the target


class Stall(NamedTuple):
    """The longest times that the window was held, in ms."""

    silent: float = 0  # with no progress showing
    longest: float = 0


class Stopwatch(QObject):
    """Ticks whenever the window is free or paints a progress bar, and closes any dialog that opens."""

    def __init__(self, window, clock):
        super().__init__(window)
        self._window, self._clock = window, clock
        self._timer = QTimer(window, interval=2)
        self._timer.timeout.connect(self._tick)
        window.working.findChild(QProgressBar).installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and self._timer.isActive():
            self._lap()
        return False

    def _lap(self):
        gap, (silent, longest) = (self._clock() - self._last) * 1000, self._stall
        self._stall = Stall(silent if self._showing else max(silent, gap), max(longest, gap))
        self._showing = any(bar.isVisible() for bar in self._window.findChildren(QProgressBar))
        self._last = self._clock()

    def _tick(self):
        self._lap()
        dialog = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        self._open_for = self._open_for + 1 if dialog and not self._showing else 0
        if self._open_for > 3:
            dialog.close()

    def time(self, work):
        self._stall, self._showing, self._open_for, self._last = Stall(), False, 0, self._clock()
        self._timer.start()
        work()
        loop = QEventLoop()
        QTimer.singleShot(PUT_OFF, loop, loop.quit)
        loop.exec()
        self._lap()
        self._timer.stop()
        self._window.working.hide()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return self._stall


def vast_battle():
    battle = crowd(1200)
    width, height = battle.map.size
    battle.map.size = (width, height * 1.5)  # room to duplicate a side
    return battle


def vast_town():
    return town_battle(parse_town(json.dumps(export(radius=900, corners=32, houses=5000)).encode(), "Vast"))


def works(window, folder):
    """Each thing to time, by name, as it becomes possible."""
    board, path = window.board, folder / "battle.yaml"
    battle, start = board.battle, board.history.head
    x, y = (side / 2 for side in battle.map.size)
    square = ((x, y), (x + 150, y), (x + 150, y + 120), (x, y + 120))
    yield "draw a wood", partial(board.do, Draw(Zone(kind="woods", points=square)))
    yield "undo it", board.table["undo"].trigger
    yield "paint fog", partial(board.do, Draw(Fog(points=square[:2], width=100)))
    for wall in list(battle.works.values())[:1]:
        points = tuple((x + 9, y) if index == 2 else (x, y) for index, (x, y) in enumerate(wall.points))
        yield "move a wall", partial(board.do, Reshape("works", wall.id, points))
    yield "select a side", partial(board.select, [unit.id for unit in battle.fighting(battle.header.acting)])
    foe = next(unit for unit in battle.fighting() if unit.side != battle.header.acting)
    friend = board.selected[0]

    def mouse(send, unit, *buttons):
        pixel = board.canvas.mapTo(window, board.canvas.camera.to_screen(centre(unit.cell)).toPoint())
        send(window.windowHandle(), *buttons, pixel)

    yield "point at an enemy", partial(mouse, QTest.mouseMove, foe)
    yield "pick a side up", partial(mouse, QTest.mousePress, friend, Qt.LeftButton, Qt.NoModifier)
    yield "drag a side", partial(mouse, QTest.mouseMove, foe)
    yield "drop a side", partial(mouse, QTest.mouseRelease, foe, Qt.LeftButton, Qt.NoModifier)
    for table in (board.table, window.table):
        for action in table.rows():
            board.use(board.default_tool)
            if board.history.head != start:
                yield "go back", partial(snapshots.play_on_from, board, start)
            if (side := tuple(unit.id for unit in battle.fighting(battle.header.acting))) != board.selection:
                yield "select a side", partial(board.select, side)
            if action.id not in SPARED and (made := table[action.id]).isEnabled():
                was = made.isChecked()
                yield action.text.rstrip("…"), made.trigger
                if made.isChecked() != was or action.id == "forecast":
                    yield f"{action.text}, off", made.trigger
                board.cancelled.emit()
                board.table["auto-stop"].trigger()
                board.sidebar.tabs.setCurrentIndex(0)
    yield "open the players’ window", partial(window.features.projector.open, IN_A_WINDOW)
    window.features.projector.close()
    for ending in FORMATS:
        yield f"export {ending}", partial(exporting.run, board, Job(board.history), folder / f"out{ending}")
    files.save(board.game, path)
    board.release()
    yield "open", partial(window.open, path)
    yield "save", partial(saving.save, board)


def stalls(battle, clock=time.perf_counter):
    """How long each thing that can be done to a battle holds the window."""
    game, window = Game(battle), shown(MainWindow())
    game.do(Begin(1))
    window.load_features()
    gc.freeze()  # as the program does once it has started
    watch, found = Stopwatch(window, clock), {}
    watch.time(window.page_for("battle").update)
    found["show it"] = watch.time(partial(window.show_document, Document(game)))
    with tempfile.TemporaryDirectory() as folder:
        for name, work in works(window, Path(folder)):
            found[name] = Stall(*map(max, found.get(name, Stall()), watch.time(work)))
        window.board.release()
    window.close()
    return found


def run():
    application()
    rows = []
    for size, battle in (("600 units a side", vast_battle()), ("5,000 houses", vast_town())):
        found = stalls(battle)
        silent = max(found, key=lambda name: found[name].silent)
        worst = sorted(found, key=lambda name: -found[name].longest)
        rows += [
            Row(
                f"the longest with no progress showing, of {len(found)} actions with {size}",
                f"{LIMIT} ms",
                f"{found[silent].silent:.0f} ms ({silent})",
            ),
            Row(
                f"the longest that progress stands still, with {size}",
                "",
                ", ".join(f"{found[name].longest:,.0f} ms ({name})" for name in worst[:4]),
                f"{sum(stall.longest > LIMIT for stall in found.values())} are over {LIMIT} ms",
            ),
            Row(f"draw a wood, with {size}", "", f"{found['draw a wood'].longest:.0f} ms"),
            Row(
                f"export a PDF, with {size}: the longest pause", "", f"{found['export .pdf'].longest:.0f} ms"
            ),
        ]
    return rows
