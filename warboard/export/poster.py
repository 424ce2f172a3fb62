"""A map laid out with its title, turn, legend and scale."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from warboard.geometry.cells import Point
from warboard.render import ink
from warboard.render.battle import board, furniture
from warboard.render.battle.ground import GroundPainter
from warboard.render.camera import Camera
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import INK, PAPER, Style
from warboard.render.tokens import NAMED, paint_face
from warboard.timeline.progress import Progress, unheeded
from warboard.views import TokenFace, View
from warboard.views.values import Defence, FireView, HeightView, Land, SectionView, ZoneView

Swatch = Callable[[QPainter, QRectF], None]
_ACROSS = 90  # a poster's width in ems, which are the size of its legend's text
_PAD = 1.8
_RULER = 1.6
_MOST_KEYS = 36
_SWATCH = (30, 30)  # yards
_STATES = {
    "hidden": "Hidden",
    "unseen": "Unseen by the enemy",
    "down": "Down",
    "duelling": "In a duel",
    "wavering": "Shaken",
    "reserve": "In reserve",
    "falling-back": "Falling back",
    "airborne": "Airborne",
    "helped": "Helped",
    "hindered": "Hindered",
    "casting": "Concentrating",
}


class Chart(Protocol):
    """A map of any kind, as a poster needs it."""

    @property
    def title(self) -> str: ...
    @property
    def status(self) -> str: ...
    @property
    def area(self) -> QRectF: ...
    def paint(
        self,
        painter: QPainter,
        camera: Camera,
        style: Style,
        bare: bool = False,
        progress: Progress = unheeded,
    ) -> None: ...
    def paint_frame(self, painter: QPainter, camera: Camera, em: float) -> None: ...
    def legend(self, style: Style) -> list[tuple[str, Swatch]]: ...


class BattleChart:
    def __init__(self, view: View, status: str = "") -> None:
        self.tags: dict[str, Point] = {}  # what a table beside the map calls these places
        self.view, self.title, self.status = view, view.title, status or view.status
        self.area = QRectF(0, 0, *view.land.size)
        self._ground = GroundPainter(view.land, view.pictures)

    def paint(
        self,
        painter: QPainter,
        camera: Camera,
        style: Style,
        bare: bool = False,
        progress: Progress = unheeded,
    ) -> None:
        self._ground.paint(painter, camera, style)
        if not bare:
            board.paint_pieces(painter, camera, self.view, style, progress=progress)

    def paint_frame(self, painter: QPainter, camera: Camera, em: float) -> None:
        band, area = em * _RULER, self.area
        with ink.saved(painter):
            painter.translate(camera.to_screen((area.left(), area.top())) - QPointF(band, band))
            x, y = (area.topLeft() * -camera.scale + QPointF(band, band)).toTuple()
            width, height = (area.size() * camera.scale + QSizeF(band, band)).toSize().toTuple()
            framed, size = Camera(camera.scale, x, y, width, height), self.view.land.size
            furniture.paint_rulers(painter, framed, size, band, Qt.GlobalColor.transparent, INK)
        corner = camera.to_screen((area.left(), area.bottom())) + QPointF(em, -em) * 0.6
        furniture.paint_scale_bar(painter, corner, camera.scale, em * 0.85)
        for text, at in self.tags.items():
            ink.pill(painter, camera.to_screen(at), text, ink.GOLD, em * 0.85)

    def legend(self, style: Style) -> list[tuple[str, Swatch]]:
        view, land = self.view, self.view.land
        keys: list[tuple[str, Swatch]] = [
            (
                f"{side.name}: {side.left} of {side.total} Steps" if side.total else side.name,
                partial(furniture.paint_emblem, colour=side.colour, shape=side.shape),
            )
            for side in view.sides
        ]
        faces = {token.face for token in view.tokens.values()}
        plain = TokenFace("#6b7280", "square", "sword")
        marks = [
            ("Hero", plain._replace(rank="hero"), any(f.rank == "hero" for f in faces)),
            ("Player character", plain._replace(rank="pc"), any(f.rank == "pc" for f in faces)),
            ("Can still act", plain._replace(ready=True), any(f.ready for f in faces)),
            ("Cover", plain._replace(cover=4), any(f.cover for f in faces)),
            *(
                (name, plain._replace(states=(state,)), any(state in f.states for f in faces))
                for state, name in _STATES.items()
            ),
        ]
        keys += [(name, partial(_paint_sample, face)) for name, face, used in marks if used]
        keys += _field_keys(view, style)
        patch = ((-9.0, -9.0), (39.0, -9.0), (39.0, 39.0), (-9.0, 39.0))
        for kind, look, colour in dict.fromkeys(area[:3] for area in land.areas if area.kind != "open"):
            area = ZoneView(kind, look, colour, patch, 0)
            if look in ("road", "bridge"):
                area = area._replace(points=((-5, 15), (35, 15)), width=13)
            elif look in ("hill", "tower", "cliff", "full-cover"):
                area = area._replace(points=((4, 4), (26, 4), (26, 26), (4, 26)))
            keys.append(
                (
                    kind.replace("-", " ").capitalize(),
                    partial(_paint_land, Land(_SWATCH, areas=(area,)), style),
                )
            )
        line: tuple[Point, Point] = ((-15, 15), (45, 15))
        for kind in dict.fromkeys(defence.kind for defence in land.defences):
            sections = (SectionView("key", "", line, (15, 15), False, False, 1, 1),) if kind == "wall" else ()
            work = Defence(kind, line, sections)
            keys.append((kind.capitalize(), partial(_paint_land, Land(_SWATCH, defences=(work,)), style)))
        return keys[:_MOST_KEYS]


def _paint_sample(face: TokenFace, painter: QPainter, box: QRectF) -> None:
    painter.translate(box.center())
    painter.scale(box.width() / NAMED, box.width() / NAMED)
    paint_face(painter, face, NAMED - 2, {})


def _field_keys(view: View, style: Style) -> list[tuple[str, Swatch]]:
    """Fire, its ruins and height, where the map has them."""
    land = view.land
    ruin = Land(_SWATCH, fires=(FireView(0, (15, 15), "brush", (), age=3, burning=False, ruin=True),))
    rise = Land(_SWATCH, heights=(HeightView(1, ((6, 6), (24, 6), (24, 24), (6, 24)), 0),))
    keys: list[tuple[str, Swatch, object]] = [
        ("On fire", _paint_flame, view.blazes or any(fire.burning for fire in land.fires)),
        ("Burnt", partial(_paint_land, ruin, style), any(fire.ruin for fire in land.fires)),
        ("High ground, with its levels", partial(_paint_land, rise, style), land.heights),
    ]
    return [(name, swatch) for name, swatch, used in keys if used]


def _paint_flame(painter: QPainter, box: QRectF) -> None:
    paint_glyph(painter, "mdi6.fire", box, ink.DAMAGE_COLOURS["fire"])


def _paint_land(land: Land, style: Style, painter: QPainter, box: QRectF) -> None:
    painter.translate(box.topLeft())
    painter.scale(box.width() / 60, box.width() / 60)
    ground = GroundPainter(land, {})
    ground.paint(painter, Camera(2, width=60, height=60), style._replace(grid=False))


class Poster:
    """Laid out for a width in pixels, and no taller than `tallest`."""

    def __init__(
        self, chart: Chart, width: int, style: Style, tallest: float = 0, keyed: bool = True
    ) -> None:
        self.chart, self.style = chart, style
        em = self._em = max(9, width / _ACROSS)
        self._keys: list[tuple[str, Swatch, QRectF]] = []
        x = y = 0.0
        for name, swatch in chart.legend(style) if keyed else ():
            needed = min(ink.text_width(name, ink.font(em)) + em * 2.5, em * 30)
            if x and x + needed > width - em * _PAD * 2:
                x, y = 0, y + em * 2.4
            self._keys.append((name, swatch, QRectF(x + em * _PAD, y, needed, em * 1.8)))
            x += needed + em * 1.4
        head, foot = round(em * (3.8 + _RULER)), y + em * 4.2 if self._keys else em * _PAD
        room = width - em * (_PAD * 2 + _RULER / 2)
        scale = min(room / chart.area.width(), ((tallest or width * 1.6) - head - foot) / chart.area.height())
        size = chart.area.size() * scale
        left = round((width - size.width() + em * _RULER / 2) / 2)
        self.map = QRectF(QPointF(left, head), size)
        self.size = QSizeF(width, self.map.bottom() + foot).toSize()
        self.camera = Camera(
            scale, left - chart.area.x() * scale, head - chart.area.y() * scale, *self.size.toTuple()
        )

    def paint(self, painter: QPainter, progress: Progress = unheeded) -> None:
        self.paint_paper(painter)
        # A drawing is one band, whose time goes on its tokens.
        paint = partial(
            self.chart.paint, style=self.style, progress=progress if self.style.vector else unheeded
        )
        paint_in_bands(painter, self.camera, self.map, paint, self.style, progress)
        self.paint_frame(painter)
        self.paint_heading(painter, self.chart.status)

    def paint_paper(self, painter: QPainter) -> None:
        painter.fillRect(
            0, 0, self.size.width(), self.size.height(), QColor("#ffffff" if self.style.bright else PAPER)
        )

    def paint_heading(self, painter: QPainter, status: str) -> None:
        em = self._em
        box = QRectF(em * _PAD, em * 0.8, self.size.width() - em * _PAD * 2, em * 3)
        face = ink.font(em * 1.3)
        room = min(ink.text_width(status, face) + 2, box.width() * 0.55)
        ink.write(painter, box.adjusted(box.width() - room, 0, 0, 0), status, face, INK, ink.RIGHT)
        ink.write(
            painter,
            box.adjusted(0, 0, -room - em, 0),
            self.chart.title,
            ink.font(em * 2.2, True, True),
            INK,
            ink.LEFT,
        )

    def paint_frame(self, painter: QPainter) -> None:
        em = self._em
        with ink.saved(painter):
            self.chart.paint_frame(painter, self.camera, em)
            painter.setBrush(ink.NO_BRUSH)
            painter.setPen(ink.pen(INK, max(1, em / 12)))
            painter.drawRect(self.map)
        for name, swatch, place in self._keys:
            box = place.translated(0, self.map.bottom() + em * 1.2)
            with ink.saved(painter):
                swatch(painter, QRectF(box.topLeft(), QSizeF(box.height(), box.height())))
            ink.write(painter, box.adjusted(em * 2.4, 0, 0, 0), name, ink.font(em), INK, ink.LEFT)


def paint_in_bands(
    painter: QPainter,
    camera: Camera,
    box: QRectF,
    paint: Callable[[QPainter, Camera], None],
    style: Style,
    progress: Progress,
) -> None:
    """Fill a box a band at a time, so that a huge picture can report progress and be cancelled."""
    whole = box.toAlignedRect()
    height = whole.height() if style.vector else max(64, 1_000_000 // whole.width())
    for top in range(whole.top(), whole.bottom() + 1, height):
        progress((top - whole.top()) / whole.height())
        band = Camera(camera.scale, camera.x - whole.left(), camera.y - top, whole.width(), height)
        with ink.saved(painter):
            painter.translate(whole.left(), top)
            painter.setClipRect(band.screen & box.translated(-whole.left(), -top))
            paint(painter, band)
