"""Make the README's pictures: `.venv/bin/python docs/pictures/make.py`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter
from PySide6.QtTest import QTest

from warboard import export, files
from warboard.document import Document, settings
from warboard.geometry.cells import centre, distance
from warboard.rules.commands.script import ReadAloud
from warboard.rules.commands.unit import Begin, EndTurn
from warboard.rules.game import Game
from warboard.tactics import choose_commands, play_out, ready_units
from warboard.ui.app import application
from warboard.ui.battle.play.hints import HINTS
from warboard.ui.main_window import MainWindow
from warboard.ui.players.projector import IN_A_WINDOW

HERE = Path(__file__).parent
LAPTOP, PROJECTOR = (1366, 768), (1280, 720)
SEED, TURN = 1, 3
GAP, CAPTION = 24, 56  # pixels


def raid_under_way() -> Game:
    """The first adventure, played by the board until the party's turn comes round."""
    game = files.load("dragons-raid")
    battle = game.battle
    game.do(Begin(seed=SEED))
    while True:
        while battle.header.unread:
            game.do(ReadAloud())
        if battle.header.turn == TURN:
            return game
        for command in choose_commands(battle, ready_units(battle, pcs=True)):
            game.do(command)
        game.do(EndTurn())


def both_screens() -> dict[str, QImage]:
    """The GM's window and the projector, by caption, as a hero weighs an attack on the dragon."""
    settings.put("hints", list(HINTS))
    window = MainWindow()
    window.showNormal()
    window.resize(*LAPTOP)
    window.load_features()
    window.show_document(Document(raid_under_way()))
    board, projector = window.board, window.features.projector
    projector.open(IN_A_WINDOW)
    projector.screen.resize(*PROJECTOR)
    dragon = board.battle.units["dragon"]
    heroes = (unit for unit in board.battle.fighting() if unit.is_character)
    board.select([min(heroes, key=lambda hero: distance(hero.cell, dragon.cell)).id])
    QTest.qWait(5000)  # for the camera to arrive, and the ground to be drawn
    aim = board.canvas.camera.to_screen(centre(dragon.cell)).toPoint()
    QTest.mouseMove(window.windowHandle(), board.canvas.mapTo(window, aim))
    QTest.qWait(1000)
    screens = {"Your laptop": window.grab().toImage(), "The projector": projector.screen.grab().toImage()}
    projector.close()
    board.release()
    return screens


def side_by_side(screens: dict[str, QImage]) -> QImage:
    height = PROJECTOR[1]
    shots = [
        shot.scaledToHeight(height, Qt.TransformationMode.SmoothTransformation) for shot in screens.values()
    ]
    sheet = QImage(
        GAP + sum(s.width() + GAP for s in shots), CAPTION + height + GAP, QImage.Format.Format_RGB32
    )
    sheet.fill(QColor("#3a3f47"))
    with QPainter(sheet) as painter:
        font = QFont(painter.font())
        font.setPixelSize(CAPTION * 3 // 5)
        painter.setFont(font)
        painter.setPen(QColor("white"))
        left = GAP
        for caption, shot in zip(screens, shots, strict=True):
            painter.drawText(QRect(left, 0, shot.width(), CAPTION), Qt.AlignmentFlag.AlignVCenter, caption)
            painter.drawImage(left, CAPTION, shot)
            left += shot.width() + GAP
    return sheet


def siege_film() -> None:
    game = files.load("greywater-keep")
    play_out(game, seed=2)
    export.export(export.Job(game.history, width=720), HERE / "siege.gif")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WARBOARD_HOME"] = home
        app = application()
        side_by_side(both_screens()).save(str(HERE / "board.png"))
        siege_film()
