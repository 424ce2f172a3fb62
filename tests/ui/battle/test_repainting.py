"""The map repaints only where the tool says that it has changed. That must leave nothing behind."""

import random

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from warboard.geometry.cells import centre
from warboard.ui.players.projector import IN_A_WINDOW

SKIRMISH = """
name: Skirmish
map: {size: [500, 300]}
dials: {initiative: fixed}
sides:
  - name: Crown
    units:
      - {name: Mage, at: [87, 37], mo: 2, pd: 3, mgo: 15, mgd: 9, spells: [fireball, wall of fire]}
      - {name: Riders, at: [162, 137], mo: 7, pd: 6, mgd: 4, move: 4}
      - {name: Bows, at: [12, 287], mo: 3, ro: 6, range: 300, pd: 4, mgd: 4}
      - {name: Guards, at: [62, 212], mo: 6, pd: 6, mgd: 4, stance: hold}
  - name: Horde
    units:
      - {name: Orcs, at: [237, 112], mo: 6, pd: 5, mgd: 3}
      - {name: Wolves, at: [237, 137], mo: 6, pd: 5, mgd: 3}
"""


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def stale_pixels(gm):
    """How much of the map on the screen differs from the map painted afresh."""
    canvas, window = gm.canvas, gm.window
    for _ in range(3):  # a layout may follow another
        QApplication.processEvents()
    box = QRect(canvas.mapTo(window, QPoint()), canvas.size())
    shown = window.screen().grabWindow(window.winId(), *box.getRect()).toImage()
    differing = (abs(pixels(shown) - pixels(window.grab(box).toImage())) > 8).reshape(-1, 4).any(axis=1)
    return max(0, np.count_nonzero(differing) - 2)  # Qt may round the end of a clipped line differently


@pytest.mark.parametrize("zoom", [1, 2.2])
def test_pointing_selecting_dragging_and_aiming_leave_the_map_as_a_whole_repaint_would(gm, zoom):
    board, luck = gm.open(SKIRMISH), random.Random(zoom)
    gm.key("E")
    board.canvas.stop_playing()
    board.canvas.zoom(zoom)
    board.canvas.pan(QPoint(2000, 2000).toPointF() * (zoom - 1) / 4)
    gm.qtbot.waitUntil(lambda: board.canvas.is_sharp)

    def wander(unit):
        x, y = centre(board.battle.units[unit].cell)
        for _ in range(4):
            left, top, right, bottom = board.canvas.camera.bounds(-2)
            u, v = x + luck.uniform(-90, 170), y + luck.uniform(-90, 90)
            gm.hover((max(left, min(u, right)), max(top, min(v, bottom))))
            assert not stale_pixels(gm)

    for unit in ("bows", "guards", "orcs", "riders"):
        board.select([unit])
        assert not stale_pixels(gm)
        wander(unit)
    board.canvas.centre_on((162, 137))
    gm.qtbot.waitUntil(lambda: board.canvas.is_sharp)
    gm.drag("riders", (190, 160), release=False)
    wander("riders")
    gm.key("Esc")
    gm.release((190, 160))
    gm.key("Right")
    assert not stale_pixels(gm)
    board.select(["mage"])
    for key in ("3", "4"):
        gm.key(key)
        assert board.tool is not board.default_tool
        for unit in ("mage", "riders"):
            wander(unit)
        gm.key("]")
        assert not stale_pixels(gm)
        gm.key("Esc")


def test_the_projectors_frame_moves_whole_though_a_part_of_the_map_was_repainted_first(gm):
    board, projector = gm.open(SKIRMISH), gm.window.features.projector
    projector.open(IN_A_WINDOW)
    projector.screen.move(1400, 0)
    gm.qtbot.wait(50)
    projector.framing.show_area(QRectF(100, 100, 150, 100))
    board.canvas.viewport().repaint(50, 50, 20, 20)
    assert not stale_pixels(gm)
    projector.close()
