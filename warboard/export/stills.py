"""One moment as a picture: PNG, SVG, or an image for the clipboard."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QIODevice, QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator

from warboard.campaign.view import view_of
from warboard.export.campaign import CampaignChart
from warboard.export.job import CannotExport, Job
from warboard.export.poster import BattleChart, Chart, Poster, paint_in_bands
from warboard.files.pictures import MAX_PIXELS
from warboard.geometry.cells import SQUARE
from warboard.model import Battle
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.ink import Style
from warboard.render.pictures import LONGEST_SIDE

WIDTH = 2400
NARROWEST = 400


def chart_of(job: Job) -> Chart:
    if isinstance(job.world, Battle):
        return BattleChart(job.view())
    return CampaignChart(view_of(job.world, gm=not job.players))


def layout(job: Job, vector: bool = False) -> tuple[QSize, Callable[[QPainter], None]]:
    """The picture's size, and what paints it."""
    chart, style = chart_of(job), Style(job.bright, vector, job.grid)
    if not job.square:
        poster = Poster(chart, max(NARROWEST, job.width or WIDTH), style)
        return poster.size, partial(poster.paint, progress=job.progress)
    if not isinstance(job.world, Battle):
        raise CannotExport("A campaign has hexes, not squares, so it has no bare map at pixels to a square.")
    # Whole squares, or a virtual tabletop would stretch its grid to fit.
    size = QSize(*(math.ceil(yards / SQUARE) * job.square for yards in job.world.map.size))
    camera = Camera(job.square / SQUARE, width=size.width(), height=size.height())

    def paint(painter: QPainter) -> None:
        painter.fillRect(camera.screen, ink.PAPER)
        bare = partial(chart.paint, style=style, bare=True)
        paint_in_bands(painter, camera, QRectF(camera.screen), bare, style, job.progress)

    return size, paint


def draw(size: QSize, paint: Callable[[QPainter], None]) -> QImage:
    width, height = size.width(), size.height()
    if width * height > MAX_PIXELS or max(width, height) > LONGEST_SIDE:
        raise CannotExport(
            f"The picture would be {width:,} by {height:,} pixels; the most is"
            f" {MAX_PIXELS // 10**6} million pixels, and {LONGEST_SIDE:,} a side. Ask for a smaller one."
        )
    picture = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(picture) as painter:
        painter.setRenderHints(ink.SMOOTH)
        paint(painter)
    return picture


def image(job: Job) -> QImage:
    return draw(*layout(job))


def memory_file() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def png(job: Job) -> bytes:
    buffer = memory_file()
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(40)  # twice as quick as the default, and hardly larger
    writer.write(image(job))
    return bytes(buffer.data().data())


def svg(job: Job) -> bytes:
    size, paint = layout(job, vector=True)
    buffer, drawing = memory_file(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    drawing.setOutputDevice(buffer)
    drawing.setResolution(96)
    drawing.setSize(size)
    drawing.setViewBox(QRect(QPoint(), size))
    drawing.setTitle("warboard map")
    drawing.setDescription("")
    with QPainter(drawing) as painter:
        paint(painter)
    return bytes(buffer.data().data())
