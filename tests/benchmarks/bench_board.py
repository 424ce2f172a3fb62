"""The board under the mouse, and its launch. Each frame is the event, the tool's work and the repaint."""

import os
import statistics
import subprocess
import sys
import time

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.benchmarks.bench_canvas import shown
from tests.benchmarks.harness import Row, crowd, median_ms
from warboard.document import Document
from warboard.geometry.cells import CELL, centre
from warboard.model import Spell
from warboard.rules.commands.unit import Begin
from warboard.rules.game import Game
from warboard.ui.app import application
from warboard.ui.battle.play.abilities import choose
from warboard.ui.main_window import MainWindow

# Each prints when its window has been painted.
_WATCH = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication
class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            app.removeEventFilter(self)
            QTimer.singleShot(0, lambda: (print(flush=True), os._exit(0)))
        return False
app = QApplication([])
app.installEventFilter(watch := Watch())
"""
_EMPTY = (
    _WATCH + "from PySide6.QtWidgets import QMainWindow\nw = QMainWindow(); w.showMaximized(); app.exec()"
)
_OURS = _WATCH + "from warboard.cli import main\nmain()"


def launch(script, *args):
    # Compiled modules are cached, as on any machine after the first start.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    taken = []
    for _ in range(5):
        start = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-c", script, *args], stdout=subprocess.PIPE, env=env
        ) as child:
            assert child.stdout.readline()
            taken.append(time.perf_counter() - start)
    return f"{statistics.median(taken):.2f} s"


def under_the_mouse(count):
    app, battle = application(), crowd(count)
    battle.dials.initiative = "fixed"
    battle.insert(Spell(id="fireball", name="Fireball", range=300, damage="fire"))
    front = battle.fighting("crown")[5]
    front.mgo, front.spells, front.move = 15, ("fireball",), 2
    game = Game(battle)
    game.do(Begin(1))
    window = shown(MainWindow())
    window.load_features()
    window.show_document(Document(game))
    board, (x, y) = window.board, centre(front.cell)
    QTest.qWait(600)

    def pixel(dx, dy):
        return board.canvas.mapTo(
            window, board.canvas.camera.to_screen((x + dx * CELL, y + dy * CELL)).toPoint()
        )

    def frame(dx, dy):
        QTest.mouseMove(window.windowHandle(), pixel(dx, dy))
        app.processEvents()

    def select(i):
        board.select([front.id if i % 2 else battle.at[front.cell + 1024][0].id])
        app.processEvents()

    found = {"reach": median_ms(select, 40)}
    QTest.mousePress(window.windowHandle(), Qt.LeftButton, Qt.NoModifier, pixel(0, 0))
    found["drag"] = median_ms(lambda i: frame(1 + i % 3, i % 5 - 2), 60)
    board.escape()
    QTest.mouseRelease(window.windowHandle(), Qt.LeftButton, Qt.NoModifier, pixel(0, 0))
    board.select([front.id])
    choose(board, 2)
    assert board.tool is not board.default_tool
    found["template"] = median_ms(lambda i: frame(5 + i % 8 / 2, i // 8 / 2 - 2), 60)
    board.release()
    window.close()
    return found


def run():
    few, some, many = (under_the_mouse(count) for count in (200, 2_000, 10_000))
    names = {
        "drag": "drag a unit",
        "reach": "select a unit, with its reach and card",
        "template": "move a template",
    }
    empty = f"{launch(_EMPTY)} for an empty PySide6 window"
    return [
        *(
            Row(
                f"{name}, among 2,000; 10,000",
                "10 ms",
                f"{some[key]:.1f}; {many[key]:.1f} ms",
                f"{few[key]:.1f} ms among 200",
            )
            for key, name in names.items()
        ),
        Row("launch to first paint of the start screen", "1 s", launch(_OURS), empty),
        Row("launch to first paint of the field battle", "1 s", launch(_OURS, "river-crossing"), empty),
    ]
