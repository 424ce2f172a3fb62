"""The rules overlay: each cell's cost and cover, and the steps that are blocked."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from warboard.analysis.cell_readings import CellReader
from warboard.geometry.cells import CELL, STRAIGHT, Cell, cell_of, centre
from warboard.model import Battle
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera

_SLOW, _COVER, _SHUT = "#a8560a", "#1750a8", "#141826"
LEGEND = (
    ("× cost", _SLOW, 0.9),
    ("+ cover", _COVER, 0.9),
    ("no entry", _SHUT, 0.45),
    ("blocked way", ink.RED, 1.0),
    ("▲ high", ink.PAPER, 0.0),
)
_FIGURES_FROM = 0.85  # pixels to a yard
_MOST_CELLS = 12_000


def paint(painter: QPainter, camera: Camera, battle: Battle, read: CellReader) -> None:
    left, top, right, bottom = (int(edge // CELL) for edge in camera.bounds(CELL))
    columns = range(max(0, left), min(battle.terrain.columns, right + 1))
    rows = range(max(0, top), min(battle.terrain.rows, bottom + 1))
    if len(columns) * len(rows) > _MOST_CELLS:
        overlays.tag(painter, camera, camera.centre, "Zoom in to see what the rules make of the map")
        return
    found = {cell: read(cell) for row in rows for column in columns for cell in (cell_of(column, row),)}
    overlays.cells(painter, camera, (c for c, r in found.items() if r.cost is None), _SHUT, 0.45, False)
    overlays.cells(
        painter, camera, (c for c, r in found.items() if (r.cost or 1) != 1), "#ffd9a0", 0.35, False
    )
    for colour, steps in (
        (_SLOW, [_bar(camera, a, b) for a, r in found.items() for b in r.slowed if a < b]),
        (ink.RED, [_bar(camera, a, b) for a, r in found.items() for b in r.blocked if a < b]),
    ):
        for shade, width in ((ink.PAPER, 5), (colour, 3)):
            painter.setPen(ink.pen(shade, width * min(1, camera.scale)))
            painter.drawLines(steps)

    size = min(max(camera.scale * 7, 8), 14)
    painter.setFont(ink.font(size, bold=True))
    for cell, reading in found.items():
        figures = [(f"×{reading.cost:g}", _SLOW)] if (reading.cost or 1) != 1 else []
        figures += [(f"+{reading.cover}", _COVER)] if reading.cover and reading.cost else []
        figures += [("▲", ink.INK)] if reading.high else []
        if cell in battle.at or not figures:
            continue
        at = camera.to_screen(centre(cell))
        if camera.scale < _FIGURES_FROM:
            if reading.cover:
                painter.fillRect(ink.square(at, 8 * camera.scale), ink.faded(_COVER, 0.9))
            continue
        box = QRectF(0, 0, size * 2, size * 1.15 * len(figures))
        box.moveCenter(at)
        painter.fillRect(box, ink.faded(ink.PAPER, 0.82))
        box.setHeight(size * 1.15)
        for text, colour in figures:
            painter.setPen(colour)
            painter.drawText(box, ink.CENTRED, text)
            box.translate(0, box.height())


def _bar(camera: Camera, a: Cell, b: Cell) -> QLineF:
    """A bar across the middle of a step: most of an edge, or a nick at a corner."""
    start, end = camera.to_screen(centre(a)), camera.to_screen(centre(b))
    across = QPointF(start.y() - end.y(), end.x() - start.x()) * (0.3 if b - a in STRAIGHT else 0.09)
    return QLineF((start + end) / 2 - across, (start + end) / 2 + across)
