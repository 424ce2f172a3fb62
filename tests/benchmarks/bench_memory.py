"""Peak memory of the whole window with a huge battle under way, beside an empty Qt window."""

import subprocess
import sys

from tests.benchmarks.harness import Row

UNITS, EVENTS = 10_000, 20_000
_START = """
import resource
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
"""
_EMPTY = """
window = QWidget()
window.resize(1920, 1080)
window.show()
window.grab()
"""
_BATTLE = f"""
from tests.benchmarks.harness import crowd
from warboard.document import Document
from warboard.rules.commands.unit import Begin, EndTurn
from warboard.rules.game import Game
from warboard.tactics import AutoPlay, ready_units
from warboard.ui.main_window import MainWindow
window = MainWindow()
window.resize(1920, 1080)
window.show()
window.load_features()
window.show_document(Document(Game(crowd({UNITS}))))
board = window.board
events = len(board.do(Begin(1)).events)
while events < {EVENTS}:
    events += len(board.do(AutoPlay(tuple(unit.id for unit in ready_units(board.battle)))).events)
    events += len(board.do(EndTurn()).events)
    app.processEvents()
    window.grab()
board.release()
"""
_END = "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"


def megabytes(script):
    done = subprocess.run([sys.executable, "-c", _START + script + _END], stdout=subprocess.PIPE, check=True)
    return int(done.stdout.split()[-1]) / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def run():
    work = f"memory with {UNITS:,} units and {EVENTS:,} events"
    if sys.platform == "win32":
        return [Row(work, "500 MB", "not measured on Windows")]
    return [
        Row(work, "500 MB", f"{megabytes(_BATTLE):.0f} MB", f"an empty window: {megabytes(_EMPTY):.0f} MB")
    ]
