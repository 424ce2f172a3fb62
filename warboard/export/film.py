"""The battle played back as a GIF: each side's turn is a march, then its blows."""

import io
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from warboard.export.job import Job
from warboard.export.poster import BattleChart, Poster
from warboard.export.stills import NARROWEST, draw
from warboard.model import Event
from warboard.render import ink
from warboard.render.battle import board, furniture
from warboard.render.battle.action import MARCH, ActionFilm
from warboard.render.battle.ground import GroundPainter
from warboard.render.ink import INK, Style
from warboard.timeline import Entry
from warboard.views import View, Watcher
from warboard.views.news import known_events
from warboard.views.values import Land
from warboard.views.witness import Witness

if TYPE_CHECKING:
    from PIL.Image import Image

WIDTH = 1100
MOST_BYTES = 7_900_000  # what chat programs take
_MOST_FRAMES = 300
_OPENING, _STRIDE, _BLOWS, _CLOSING = 1200, 90, 1100, 3500  # milliseconds


def _spells(entries: list[Entry[Event]]) -> list[list[Entry[Event]]]:
    """Set-up, then the entries of each side's turn. The entry that passes the turn opens the next."""
    spells: list[list[Entry[Event]]] = [[]]
    for entry in entries:
        if any(event.kind == "acts" for event in entry.events):
            spells.append([])
        spells[-1].append(entry)
    return spells


def _joined_moves(events: list[Event]) -> list[Event]:
    """Each unit's moves as one march."""
    moves: dict[str, Event] = {}
    for event in events:
        if event.kind == "move":
            earlier = moves.get(event.actor)
            moves[event.actor] = replace(event, cells=earlier.cells + event.cells[1:]) if earlier else event
    return [*moves.values(), *(event for event in events if event.kind != "move")]


class _Studio:
    def __init__(self, view: View, width: int, style: Style) -> None:
        self.view, self._style = view, style
        self._poster = Poster(BattleChart(view), width, style, width * 0.9, keyed=False)
        self._strip = round(width / 26)
        self._size = self._poster.size
        self._size.setHeight(self._size.height() + self._strip)
        self._land: Land | None = None
        self._set = QImage()
        self.text_size = max(10, width / 80)

    def frame(self, action: ActionFilm | None = None, time: float | None = None) -> QImage:
        """The board at rest, at a time in an action's march, or with no time with all its results."""
        poster, view = self._poster, self.view
        if view.land != self._land:
            self._land, self._set = view.land, draw(self._size, self._paint_set)
        picture = self._set.copy()
        with QPainter(picture) as painter:
            painter.setRenderHints(ink.SMOOTH)
            poster.paint_heading(painter, view.status)
            room = poster.map.width() / max(3, len(view.sides))
            for index, side in enumerate(view.sides):
                box = QRectF(
                    poster.map.left() + room * index, poster.map.bottom(), room * 0.88, self._strip * 0.8
                )
                furniture.paint_strength(painter, box.translated(0, self._strip * 0.3), side, INK)
            painter.setClipRect(poster.map)
            lifted = action.marching if action and time is not None else ()
            board.paint_pieces(
                painter, poster.camera, replace(view, sketches=()) if view.turn else view, self._style, lifted
            )
            if action and time is not None:
                action.paint(painter, poster.camera, time)
            elif action:
                action.paint_still(painter, poster.camera)
        return picture

    def _paint_set(self, painter: QPainter) -> None:
        painter.fillRect(painter.viewport(), ink.PAPER)
        GroundPainter(self.view.land, self.view.pictures).paint(painter, self._poster.camera, self._style)
        self._poster.paint_frame(painter)


def _frames(job: Job, width: int, strides: int) -> Iterator[tuple[QImage, int, Land]]:
    """Each frame, with the milliseconds that it lasts and the land that it shows."""
    line = job.history.line(job.entry)
    setup, *spells = _spells(line)
    battle = job.history.world_at(setup[-1].id if setup else 0)
    witness = Witness(battle, job.audience, job.world, line)
    watcher = Watcher(battle, witness.audience, readiness=False)
    style = Style(job.bright, grid=job.grid)
    studio = _Studio(watcher.view, width, style)
    strides = min(strides, _MOST_FRAMES // max(1, len(spells)) - 1)
    every = 1 + len(spells) // _MOST_FRAMES
    yield studio.frame(), _OPENING, watcher.view.land
    for index, entries in enumerate(spells):
        job.progress(index / len(spells) * 0.85)
        heard = [event for entry in entries for event in witness.hear([entry])]
        watcher.update(entries)
        if index % every:
            continue
        # Sifted again, since they are all drawn on the board as the side left it.
        events = _joined_moves(known_events(watcher.knows, heard))
        action = ActionFilm(events, watcher.view, watcher.replaced, style, studio.text_size)
        for stride in range(strides if action.marching else 0):
            yield studio.frame(action, MARCH * (stride + 1) / (strides + 1)), _STRIDE, watcher.view.land
        yield studio.frame(action), _BLOWS if action.has_results else _STRIDE * 3, watcher.view.land
    yield studio.frame(), _CLOSING, watcher.view.land


def _pillow(picture: QImage) -> "Image":
    from PIL import Image

    size = (picture.width(), picture.height())
    picture = picture.convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes("RGB", size, bytes(picture.constBits()), "raw", "RGB", picture.bytesPerLine())


def _palette(first: "Image") -> "Image":
    """One for many frames, so that what does not change costs nothing; the last colour is transparent."""
    from PIL import Image

    vivid = (ink.RED, ink.GOLD, INK, "#ffffff", "#565c69", "#1c7c3c", "#3b3192", *ink.DAMAGE_COLOURS.values())
    own = first.quantize(255 - len(vivid), Image.Quantize.FASTOCTREE).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette(
        own[: 3 * (255 - len(vivid))] + [part for colour in vivid for part in bytes.fromhex(colour[1:])]
    )
    return palette


def _encode(job: Job, width: int, strides: int) -> bytes:
    from PIL import Image

    frames, times, palettes = [], [], dict[object, Image.Image]()
    for picture, time, land in _frames(job, width, strides):
        frame = _pillow(picture)
        # Nightfall and fire bring colours that the first frame lacks.
        look = land.light, land.weather, frozenset((fire.burning, fire.ruin) for fire in land.fires)
        if look not in palettes:
            palettes[look] = _palette(frame)
        frames.append(frame.quantize(palette=palettes[look], dither=Image.Dither.NONE))
        times.append(time)

    def rest() -> Iterator[Image.Image]:
        for index, frame in enumerate(frames[1:]):
            job.progress(0.85 + 0.15 * index / len(frames))
            yield frame

    out = io.BytesIO()
    frames[0].save(out, "GIF", save_all=True, append_images=rest(), duration=times, loop=0, optimize=True)
    return out.getvalue()


def gif(job: Job) -> bytes:
    """Unless a width is asked for, one that is too big to post is made again, plainer and smaller."""
    if job.width:
        return _encode(job, max(NARROWEST, min(job.width, 1920)), 4)
    for width, strides in ((WIDTH, 4), (900, 1), (640, 0), (NARROWEST, 0)):
        if len(data := _encode(job, width, strides)) <= MOST_BYTES:
            break
    return data
