"""One moment as a picture: PNG, SVG, or an image for the clipboard."""

import math
import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QIODevice, QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QFontInfo, QImage, QImageWriter, QPainter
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
_FAMILY = re.compile(rb'(?<=\sfont-family=")[^"]*')


def chart_of(job: Job) -> Chart:
    if not isinstance(job.world, Battle):
        return CampaignChart(view_of(job.world, gm=not job.players))
    view = job.view()
    if job.square:
        # A virtual tabletop shows its map to everyone, so the GM's marks of what is hidden stay off it.
        land = view.land
        shown = tuple(caption for caption in land.captions if not caption.hidden)
        view.land = land._replace(captions=shown, fog=land.fog if land.fog_is_thick else ())
    return BattleChart(view)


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


def draw(size: QSize, paint: Callable[[QPainter], None], *, ratio: float = 1) -> QImage:
    """A picture of so many pixels, with `ratio` of them to each that is painted."""
    width, height = size.width(), size.height()
    if width * height > MAX_PIXELS or max(width, height) > LONGEST_SIDE:
        raise CannotExport(
            f"The picture would be {width:,} by {height:,} pixels; the most is"
            f" {MAX_PIXELS // 10**6} million pixels, and {LONGEST_SIDE:,} a side. Ask for a smaller one."
        )
    picture = QImage(size, QImage.Format.Format_RGB32)
    picture.setDevicePixelRatio(ratio)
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
    return job.finish(partial(_packed, image(job)))


def _packed(picture: QImage) -> bytes:
    buffer = memory_file()
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(40)  # twice as quick as the default, and hardly larger
    writer.write(picture)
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
    # Qt writes its own names for fonts, such as “Sans Serif”, which mean nothing to a browser.
    serif = ",".join(ink.font(12, serif=True).families()).encode()
    stacks = {kind: _font_stack(kind) for kind in (True, False)}
    return _FAMILY.sub(lambda named: stacks[named[0] == serif], bytes(buffer.data().data()))


def _font_stack(serif: bool) -> bytes:
    """The font that the text was laid out in, then ones that any reader has."""
    used = QFontInfo(ink.font(12, serif=serif)).family().partition(" [")[0]  # less its foundry
    names = [used] if re.fullmatch(r"\w[\w -]*", used) else []
    names += ("Georgia", "Times New Roman") if serif else ("Arial", "Helvetica")
    quoted = (f"'{name}'" for name in dict.fromkeys(names))
    return ", ".join((*quoted, "serif" if serif else "sans-serif")).encode()
