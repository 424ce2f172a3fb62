"""Panning, zooming and overlays at 1920x1080, beside a bare Qt scene of as many pixmaps."""

import io
import os
import statistics
import tempfile
import time
from unittest import mock

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from tests.benchmarks.harness import ROUNDS, Row, crowd, median_ms
from warboard import files
from warboard.files.pictures import picture_hash
from warboard.geometry.cells import centre
from warboard.ui.canvas.battle import Canvas

SIZE = (1920, 1080)
FRAMES = 40


def shown(widget):
    # With a frame, a window manager would shrink it to fit a 1920x1080 screen.
    widget.setWindowFlag(Qt.WindowType.FramelessWindowHint)
    widget.resize(*SIZE)
    widget.showNormal()
    QTest.qWaitForWindowExposed(widget)
    widget.resize(*SIZE)
    settle(0.05)
    assert widget.size().toTuple() == SIZE
    return widget


def settle(seconds):
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        QApplication.processEvents()
        time.sleep(0.002)


def canvas_of(battle):
    canvas = Canvas()
    canvas.show_battle(battle)
    shown(canvas)
    settle(0.6)
    return canvas


def frames(view, move):
    """The median and the slowest frame, in milliseconds."""
    taken = []
    for index in range(FRAMES):
        start = time.perf_counter()
        move(index)
        view.viewport().repaint()
        taken.append((time.perf_counter() - start) * 1000)
    return sorted(taken)[FRAMES // 2], max(taken)


def sway(index):
    return 1 if index // 10 % 2 else -1


def pan(canvas):
    return frames(canvas, lambda index: canvas.pan(QPointF(17, 9) * sway(index)))


def zoom(canvas):
    return frames(canvas, lambda index: canvas.zoom(1.03 ** -sway(index + 3)))


def sharpening(canvas):
    """From a zoom to the first sharp frame, in milliseconds."""
    settle(0.5)
    start = time.perf_counter()
    canvas.zoom(1.04)
    while not canvas.is_sharp:
        QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def bare_scene(battle):
    scene, pixmap = QGraphicsScene(), QPixmap(22, 22)
    pixmap.fill(QColor("#f02563a8"))
    items = [scene.addPixmap(pixmap) for _ in battle.units]
    for item, unit in zip(items, battle.units.values(), strict=True):
        item.setPos(*centre(unit.cell))
    view = shown(QGraphicsView(scene))
    view.setSceneRect(-5000, -5000, 20000, 20000)
    view.fitInView(0, 0, *battle.map.size, Qt.AspectRatioMode.KeepAspectRatio)
    bar = view.horizontalScrollBar()
    panned = frames(view, lambda index: bar.setValue(bar.value() + 17 * sway(index)))
    zoomed = frames(view, lambda index: view.scale(*[1.03 ** -sway(index + 3)] * 2))
    view.close()
    return panned[0], zoomed[0]


def said(times):
    return f"{times[0]:.1f} ms (slowest {times[1]:.0f})"


def crowds():
    for count, target in ((2000, "16 ms, twice the baseline"), (10_000, "33 ms, 1.5 times")):
        battle = crowd(count)
        bare_pan, bare_zoom = bare_scene(battle)
        canvas = canvas_of(battle)
        for work, times, bare in (("pan", pan(canvas), bare_pan), ("zoom", zoom(canvas), bare_zoom)):
            measured = f"{said(times)}, {times[0] / bare:.2f} times"
            if work == "zoom":
                measured += f"; ground sharp {sharpening(canvas):.0f} ms after the last"
            yield Row(f"{work}, {count:,} units in view", target, measured, f"bare scene {bare:.1f} ms")
        canvas.close()


def siege():
    canvas = canvas_of(files.load("greywater-keep").battle)
    times = zoom(canvas)
    canvas.close()
    return Row("zoom greywater-keep, with its plan", "16 ms", said(times))


def big_picture():
    from PIL import Image

    data = io.BytesIO()
    Image.effect_noise((500, 500), 60).resize((10_000, 10_000)).convert("RGB").save(data, "JPEG")
    battle = crowd(40)
    key = picture_hash(data.getvalue())
    battle.pictures[key] = data.getvalue()
    battle.map.size, battle.map.picture, battle.map.picture_scale = (2500, 2500), key, 0.25
    start = time.perf_counter()
    canvas = Canvas()
    canvas.show_battle(battle)
    shown(canvas)
    opened = time.perf_counter() - start
    canvas.zoom(6)
    settle(1)
    times = frames(canvas, lambda _: canvas.pan(QPointF(-25, -12)))
    canvas.close()
    return Row("pan over a 10,000 by 10,000 picture", "16 ms", f"{said(times)}; opens in {opened:.1f} s")


def with_projector():
    from warboard.document import Document
    from warboard.rules.game import Game
    from warboard.ui.main_window import MainWindow
    from warboard.ui.players.projector import IN_A_WINDOW

    window = shown(MainWindow())
    window.load_features()
    window.show_document(Document(Game(crowd(2000))))
    canvas, projector = window.board.canvas, window.features.projector
    canvas.zoom(1.1)
    settle(1)

    def frame(index):
        canvas.pan(QPointF(17, 9) * sway(index))
        # The GM's frame, then the players' camera following it and their frame.
        QApplication.processEvents()
        QApplication.processEvents()

    projector.framing.mode, rounds = "gm", []
    for _ in range(ROUNDS):
        alone = median_ms(frame, FRAMES)
        projector.open(IN_A_WINDOW)
        projector.screen.resize(*SIZE)
        settle(1.5)
        rounds.append((alone, median_ms(frame, FRAMES)))
        projector.close()
        settle(0.3)
    alone, both = (statistics.median(times) for times in zip(*rounds, strict=True))
    window.board.release()
    window.close()
    return Row(
        "pan with the projector open, 2,000 units",
        "twice the baseline",
        f"{both:.1f} ms, {both / alone:.2f} times",
        f"shut: {alone:.1f} ms",
    )


def run():
    QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, WARBOARD_HOME=folder):
        return [*crowds(), siege(), big_picture(), with_projector()]
