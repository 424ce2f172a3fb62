"""The cached ground: a frame with no time to spare still shows the whole map."""

from PySide6.QtGui import QColor, QImage, QPainter

from warboard.render.camera import Camera
from warboard.ui.canvas.tiles import GroundTiles

GRASS, PAPER = QColor("green"), QColor("white")


def frame(tiles, camera):
    image = QImage(800, 600, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        tiles.paint(painter, camera, 0)
    return {image.pixelColor(x, y).name() for x in range(0, 800, 50) for y in range(0, 600, 50)}


def test_zooming_out_before_the_overview_is_ready_leaves_no_hole(qapp):
    tiles = GroundTiles(lambda painter, camera: painter.fillRect(camera.screen, GRASS), PAPER)
    assert frame(tiles, Camera(2, 0, 0, 800, 600)) == {GRASS.name()}
    assert frame(tiles, Camera(1, 100, 100, 800, 600)) == {GRASS.name()}
