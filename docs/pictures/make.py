"""Make the README's pictures: `.venv/bin/python docs/pictures/make.py`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest

from warboard import export, files
from warboard.document import Document, settings
from warboard.geometry.cells import CELL, centre
from warboard.rules.commands.group import AttackAll
from warboard.rules.commands.unit import Begin, EndTurn, Move
from warboard.tactics import play_out
from warboard.ui.app import application
from warboard.ui.battle.play.abilities import abilities, choose
from warboard.ui.battle.play.hints import HINTS
from warboard.ui.main_window import MainWindow

HERE = Path(__file__).parent


def screenshot() -> None:
    settings.put("hints", list(HINTS))
    game = files.load("river-crossing")
    battle = game.battle
    game.do(Begin(seed=3))
    wizard = battle.units["wizard"]
    while battle.header.acting != wizard.side:
        game.do(EndTurn())
    game.do(AttackAll("ranged"))
    x, y = centre(wizard.cell)
    game.do(Move(wizard.id, (x - 2 * CELL, y)))

    window = MainWindow()
    window.showNormal()
    window.resize(1600, 900)
    window.load_features()
    window.show_document(Document(game))
    board = window.board
    board.select([wizard.id])
    choose(board, [ability.id for ability in abilities(battle, wizard)].index("fireball"))
    QTest.qWait(500)
    xs, ys = zip(*(centre(battle.units[f"ogres-{n}"].cell) for n in range(1, 5)), strict=True)
    aim = board.canvas.camera.to_screen((sum(xs) / 4, sum(ys) / 4)).toPoint()
    QTest.mouseMove(window.windowHandle(), board.canvas.mapTo(window, aim))
    QTest.qWait(300)
    window.grab().save(str(HERE / "board.png"))
    board.release()


def animation() -> None:
    game = files.load("greywater-keep")
    game.do(Begin(seed=2))
    play_out(game)
    export.export(export.Job(game.history, width=720), HERE / "siege.gif")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WARBOARD_HOME"] = home
        app = application()
        screenshot()
        animation()
