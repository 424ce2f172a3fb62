"""A town with 300 cells alight and 100 triggers waiting: the end of a turn, and frames at 1920x1080."""

import statistics
import time

from PySide6.QtWidgets import QApplication

from tests.benchmarks.bench_canvas import canvas_of, frames, pan
from tests.benchmarks.bench_editor import large_town
from tests.benchmarks.harness import Row
from warboard.importers.towns.layout import town_battle
from warboard.model import Fire, Trigger
from warboard.model.fire import fire_id
from warboard.rules.commands.field import SetSky
from warboard.rules.commands.unit import Begin, EndTurn
from warboard.rules.game import Game
from warboard.rules.script.conditions import Below, Burnt, Falls, TurnBegins
from warboard.rules.script.field_outcomes import Say


def burning_town():
    battle = town_battle(large_town())
    fuel = sorted(battle.fuel.kinds.keys() - battle.at.keys())
    for index in range(300):
        cell = fuel[index * len(fuel) // 300]
        battle.insert(Fire(id=fire_id(cell), cell=cell, age=index % 3))
    last = list(battle.units)[-1]
    waits = (TurnBegins(99), Burnt(100), Falls((last,)), Below(1, "town"))
    for index in range(100):
        battle.insert(Trigger(id=f"cue-{index}", when=(waits[index % len(waits)],), then=(Say("Now"),)))
    game = Game(battle)
    game.do(SetSky("wind", "east"))
    game.do(Begin(1))
    game.do(EndTurn())
    assert len(battle.flames) == 300
    return game


def end_of_turn_ms(game):
    taken = []
    for _ in range(9):
        start = time.perf_counter()
        game.do(EndTurn())
        taken.append(time.perf_counter() - start)
        game.undo()
    return statistics.median(taken) * 1000


def run():
    app = QApplication.instance() or QApplication([])
    game = burning_town()
    rows = [
        Row("end a turn with 300 burning cells and 100 triggers", "50 ms", f"{end_of_turn_ms(game):.0f} ms")
    ]
    game.do(SetSky("light", "night"))
    game.do(SetSky("weather", "rain"))
    canvas = canvas_of(game.battle)
    flicker, _ = frames(canvas, lambda _: canvas.flicker.timeout.emit())
    rows.append(
        Row(
            "a frame of it by night in the rain, still and panning",
            "16 ms",
            f"{flicker:.1f} and {pan(canvas)[0]:.1f} ms",
        )
    )
    canvas.close()
    app.processEvents()
    return rows
