"""Editing a wall of a large town, until the rules and the screen both show it."""

import json

from PySide6.QtWidgets import QApplication

from tests.benchmarks.harness import Row, median_ms
from tests.importers.towns import export
from warboard.editing.map import Reshape
from warboard.importers.towns.layout import town_battle
from warboard.importers.towns.watabou import parse_town
from warboard.rules.game import Game
from warboard.rules.position.reach import reach
from warboard.ui.canvas.battle import Canvas


def large_town():
    """Larger than the largest real export tried: 21 corners, 42 sections and 414 houses."""
    data = json.dumps(export(radius=330, corners=24, houses=600)).encode()
    return parse_town(data, "Large")


def wall_edit_ms(battle):
    game, canvas = Game(battle), Canvas()
    canvas.resize(1920, 1080)
    canvas.show_battle(battle)
    game.history.listeners.append(canvas.refresh)
    canvas.show()
    canvas.fit()
    canvas.grab()
    wall, unit = battle.works["wall"], battle.fighting("town")[0]

    def edit(i):
        points = list(wall.points)
        x, y = points[1 + i]
        points[1 + i] = (x + 9, y - 7)
        game.do(Reshape("works", wall.id, tuple(points)))
        reach(battle, unit)
        canvas.grab()

    taken = median_ms(edit, 13)
    canvas.close()
    return taken


def run():
    app = QApplication.instance() or QApplication([])
    town = large_town()
    rows = [
        Row("import a town of 600 houses", "", f"{median_ms(lambda _: town_battle(town), 3):.0f} ms"),
        Row("move a corner of its wall, and repaint", "100 ms", f"{wall_edit_ms(town_battle(town)):.0f} ms"),
    ]
    app.processEvents()
    return rows
