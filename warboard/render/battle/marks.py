"""Plans, objectives and lasting spells: what is drawn among the tokens."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QRadialGradient

from warboard.geometry.cells import CELL, Point, Points, cell_of
from warboard.geometry.shapes import outline, stretch
from warboard.geometry.smoothing import cut_corners
from warboard.render import ink
from warboard.render.battle import staff_arrows
from warboard.render.battle.remains import breaches, fallen_marks
from warboard.render.battle.siege import siege_pieces
from warboard.render.camera import Camera
from warboard.render.coats import stations
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import DAMAGE_COLOURS, INK, PAPER, RED, Colour, faded, pen
from warboard.render.pieces import Depth, Piece, around
from warboard.views import View
from warboard.views.values import Aura, ObjectiveView, SectionView, Sketch

_WORDS_FROM = 0.7  # pixels to a yard
_BADGE_AT = QPointF(-10.5, 10.5)  # yards from the middle of an objective's target
_GOAL_GLYPHS = {
    "hold": "banner",
    "destroy": "mdi6.target",
    "protect": "shield",
    "escape": "fa6s.person-running",
    "save": "mdi6.home",
    "burn": "mdi6.fire",
}


def lettering_size(scale: float) -> float:
    return max(10, min(scale * 5.5, 30))


def pieces_of(view: View, scale: float) -> Iterator[Piece[Any]]:
    """All that a view shows besides its ground and tokens, at so many pixels to a yard."""
    for kind in (
        _objectives,
        _plans,
        _plan_labels,
        _staff_labels,
        _auras,
        _damage_tags,
        siege_pieces,
        fallen_marks,
        breaches,
    ):
        yield from kind(view, scale)


def _text_reach(text: str, scale: float) -> float:
    """The yards that a tag may reach from its point."""
    size = lettering_size(scale)
    return (min(ink.text_width(text, ink.font(size, bold=True)), size * 40) / 2 + size * 3) / scale


def _objectives(view: View, scale: float) -> Iterator[Piece[Any]]:
    areas = [goal for goal in view.goals if len(goal.points) > 2]
    for goal in areas:
        yield Piece(Depth.OBJECTIVES, _paint_goal_area, goal, around(goal.points, 2 + 4 / scale))
    if scale < _WORDS_FROM:
        return
    for goal in areas:
        at = _label_place(view, goal, scale)
        yield Piece(
            Depth.PLAN_LABELS, _paint_goal_label, (goal, at), around([at], _text_reach(goal.text, scale))
        )
    for goal in view.goals:
        if len(goal.points) == 1:
            box = around(goal.points, 11 + _text_reach("", scale))
            yield Piece(Depth.LABELS, _paint_goal_target, goal, box)


def _label_place(view: View, goal: ObjectiveView, scale: float) -> Point:
    """On an area's top edge or, if tokens would hide more of it there, its bottom; never off the map."""
    size, (width, height) = lettering_size(scale), view.land.size
    words = min(ink.text_width(goal.text, ink.font(size * 0.85, bold=True)), size * 34)
    half = QPointF(words / 2 + size * 1.4, size * 0.9) / scale
    box = around(goal.points, 0)
    x = max(half.x(), min(box.center().x(), width - half.x()))
    places = [QPointF(x, max(half.y(), min(y, height - half.y()))) for y in (box.top(), box.bottom())]
    badges = [QPointF(*each.points[0]) + _BADGE_AT for each in view.goals if len(each.points) == 1]

    def hidden(at: QPointF) -> int:
        label = QRectF(at - half, at + half)
        return _crowding(view, label) + 3 * sum(map(label.contains, badges))

    best = min(places, key=hidden)
    return best.x(), best.y()


def _plans(view: View, scale: float) -> Iterator[Piece[Sketch]]:
    for sketch in view.sketches:
        yield from sketch_pieces(sketch, scale)


def sketch_pieces(sketch: Sketch, scale: float) -> Iterator[Piece[Sketch]]:
    """A mark of a plan, less its labels."""
    if sketch.units:
        box = around(sketch.points, staff_arrows.WIDEST + 10 / scale)
        yield Piece(Depth.PLANS, staff_arrows.paint_staff_arrow, sketch, box)
        if sketch.aimed:
            yield Piece(
                Depth.LABELS, staff_arrows.paint_sights, sketch, around(sketch.points[-1:], 12 + 14 / scale)
            )
    elif sketch.kind != "note":
        yield Piece(Depth.PLANS, _paint_sketch, sketch, around(sketch.points, 8 + 10 / scale))
    elif scale >= _WORDS_FROM:
        box = around(sketch.points, lettering_size(scale) * 11 / scale)
        yield Piece(Depth.LABELS, _paint_note, sketch, box)


def _plan_labels(view: View, scale: float) -> Iterator[Piece[Sketch]]:
    size = lettering_size(scale)
    tagged: list[Point] = []
    for sketch in view.sketches if scale >= _WORDS_FROM else ():
        if sketch.units:
            continue
        if sketch.arrival:
            # A formation's arrows end side by side, where their tags would hide each other.
            (x, y), across, down = sketch.points[-1], size * len(sketch.arrival) * 0.7, size * 1.6
            if any(abs(x - u) * scale < across and abs(y - v) * scale < down for u, v in tagged):
                sketch = sketch._replace(arrival="")
            else:
                tagged.append((x, y))
        if sketch.kind != "note" and (sketch.stops or sketch.arrival or sketch.text or sketch.number):
            reach = max(_text_reach(text, scale) for text in (sketch.text, sketch.arrival))
            yield Piece(Depth.PLAN_LABELS, _paint_words, sketch, around(sketch.points, reach))


def _staff_labels(view: View, scale: float) -> Iterator[Piece[tuple[Sketch, Point, str]]]:
    """Each goes where its arrow covers least of the tokens and the other labels. Far out, only its number."""
    size, placed = lettering_size(scale) * 0.9, list[QRectF]()
    for sketch in (each for each in view.sketches if each.units):
        text = staff_arrows.label_of(sketch) * (scale >= _WORDS_FROM / 2)
        half = QPointF(ink.text_width(text, ink.font(size, bold=True)) / 2 + size * 1.6, size) / scale
        spots = [staff_arrows.place_along(sketch, share) for share in (0.55, 0.65, 0.45, 0.35, 0.75, 0.25)]
        boxes = [
            QRectF(QPointF(x, y + lift) - half, QPointF(x, y + lift) + half)
            for lift in (0, -CELL, CELL)
            for x, y in spots
        ]
        box = min(boxes, key=lambda box: _crowding(view, box) + 4 * sum(map(box.intersects, placed)))
        placed.append(box)
        at = (box.center().x(), box.center().y())
        yield Piece(
            Depth.LABELS, _paint_staff_label, (sketch, at, text), around([at], _text_reach(text, scale))
        )


def _crowding(view: View, box: QRectF) -> int:
    """How many tokens a box lies over. A hero counts as three."""
    columns = range(int(box.left() // CELL), int(box.right() // CELL) + 1)
    rows = range(int(box.top() // CELL), int(box.bottom() // CELL) + 1)
    tokens = (token for column in columns for row in rows for token in view.at.get(cell_of(column, row), ()))
    return sum(3 if token.face.rank else 1 for token in tokens)


def _paint_staff_label(painter: QPainter, camera: Camera, label: tuple[Sketch, Point, str]) -> None:
    sketch, at, text = label
    staff_arrows.paint_label(painter, camera.to_screen(at), text, sketch, lettering_size(camera.scale) * 0.9)


def _auras(view: View, scale: float) -> Iterator[Piece[Aura]]:
    for aura in view.auras:
        box = around(aura.points, 12 + 2 / scale)
        if len(aura.points) > 2:
            yield Piece(Depth.CLOUDS, _paint_cloud, aura, box)
        elif len(aura.points) == 2:
            yield Piece(Depth.SPELL_WALLS, _paint_spell_wall, aura, box)


def _damage_tags(view: View, scale: float) -> Iterator[Piece[SectionView]]:
    for defence in view.land.defences if scale >= _WORDS_FROM else ():
        for section in defence.sections:
            if 0 < section.left < section.steps:
                box = around([_corner_near(section.middle)], _text_reach(f"{section.steps}" * 2, scale))
                yield Piece(Depth.LABELS, _paint_damage, section, box)


def _paint_damage(painter: QPainter, camera: Camera, section: SectionView) -> None:
    at, text = camera.to_screen(_corner_near(section.middle)), f"{section.left}/{section.steps}"
    fill = RED if section.left * 2 <= section.steps else INK
    ink.pill(painter, at, text, fill, lettering_size(camera.scale) * 0.8)


def _paint_goal_area(painter: QPainter, camera: Camera, goal: ObjectiveView) -> None:
    _paint_area(painter, camera, goal.points, goal.colour, fill=0.1, dashes=(0.1, 2))


def _paint_sketch(painter: QPainter, camera: Camera, sketch: Sketch) -> None:
    if sketch.kind == "area":
        dashes = (3, 2) if sketch.hidden else ()
        _paint_area(painter, camera, sketch.points, sketch.colour, fill=0.2, dashes=dashes)
    else:
        paint_arrow(painter, camera, sketch.points, sketch.colour, sketch.hidden, sketch.from_unit)


def _corner_near(point: Point) -> Point:
    """The nearest corner of a cell, where a tag covers least of the tokens round it."""
    return math.ceil(point[0] / CELL - 0.5) * CELL, math.ceil(point[1] / CELL - 0.5) * CELL


def _paint_area(
    painter: QPainter, camera: Camera, points: Points, colour: Colour, fill: float, dashes: tuple[float, ...]
) -> None:
    path = camera.transform.map(ink.path_through(points, closed=True))
    width = max(2, camera.scale * 1.2)
    with ink.saved(painter):
        painter.fillPath(path, faded(colour, fill))
        painter.strokePath(path, pen(faded(PAPER, 0.6), width * 1.8))
        painter.strokePath(path, pen(colour, width, dashes))


@lru_cache(maxsize=512)
def _curve(points: Points, from_unit: bool) -> Points:
    """A line with its corners cut, by no more than a third of a cell."""
    line = shapely.segmentize(shapely.simplify(shapely.LineString(points), 0.5), 36)
    points = outline(line)
    for _ in range(3):
        points = cut_corners(points)
    return stretch(points, 9, math.inf) if from_unit and line.length > 20 else points


def paint_arrow(
    painter: QPainter,
    camera: Camera,
    points: Points,
    colour: Colour,
    dashed: bool = False,
    from_unit: bool = False,
) -> None:
    """A plan's arrow. A dashed one is hidden from the players."""
    if len(set(points)) < 2:
        return
    curve = _curve(points, from_unit)
    width = max(3, min(camera.scale * 3, 16))
    line = shapely.LineString(curve)
    head = min(width * 3.4 / camera.scale, line.length * 0.6)
    shaft = stretch(curve, 0, line.length - head * 0.85)
    tip, base = camera.to_screen(curve[-1]), camera.to_screen(shaft[-1])
    back = (base - tip) / 0.85
    wing = QPointF(-back.y(), back.x()) * 0.5
    point = ink.path_through(
        [(p.x(), p.y()) for p in (tip, tip + back + wing, base, tip + back - wing)], closed=True
    )
    path = camera.transform.map(ink.path_through(shaft))
    with ink.saved(painter):
        painter.strokePath(path, pen(faded(PAPER, 0.55), width + 3))
        painter.strokePath(point, pen(faded(PAPER, 0.75), 3))
        painter.strokePath(path, pen(faded(colour, 0.92), width, (2.6, 1.1) if dashed else (), flat=True))
        painter.fillPath(point, QColor(colour))


def note_box(camera: Camera, at: Point, text: str) -> QRectF:
    """Where a note is on the screen."""
    size = lettering_size(camera.scale)
    room = QRectF(0, 0, size * 15, size * 20)
    box = QFontMetricsF(ink.font(size)).boundingRect(room, Qt.TextFlag.TextWordWrap, text or "…") & room
    box.adjust(-size * 0.6, -size * 0.35, size * 0.6, size * 0.35)
    box.moveCenter(camera.to_screen(at))
    return box


def _paint_note(painter: QPainter, camera: Camera, sketch: Sketch) -> None:
    size = lettering_size(camera.scale)
    box = note_box(camera, sketch.points[0], sketch.text)
    with ink.saved(painter):
        painter.fillRect(box.translated(2, 3), faded(INK, 0.25))
        painter.setPen(pen(sketch.colour, 1.6, (3, 2) if sketch.hidden else ()))
        painter.setBrush(QColor("#fff6d2"))
        painter.drawRoundedRect(box, 3, 3)
        painter.setPen(QColor(INK))
        painter.setFont(ink.font(size))
        words = box.adjusted(size * 0.6, size * 0.35, 1 - size * 0.6, 0)
        painter.drawText(words, Qt.TextFlag.TextWordWrap, sketch.text)


def _paint_words(painter: QPainter, camera: Camera, sketch: Sketch) -> None:
    size = lettering_size(camera.scale)
    with ink.saved(painter):
        painter.setBrush(QColor(PAPER))
        painter.setPen(pen(sketch.colour, size / 6))
        for stop in sketch.stops:
            curve = shapely.LineString(_curve(sketch.points, sketch.from_unit))
            on = curve.interpolate(curve.project(shapely.Point(stop)))
            painter.drawEllipse(camera.to_screen((on.x, on.y)), size * 0.36, size * 0.36)
    if sketch.arrival:
        end = camera.to_screen(sketch.points[-1])
        before = camera.to_screen(sketch.points[-2]) if len(sketch.points) > 1 else end
        below = 1 if end.y() >= before.y() else -1
        ink.pill(painter, end + QPointF(0, below * size * 1.5), sketch.arrival, sketch.colour, size * 0.9)
    if sketch.text or sketch.number:
        line = shapely.LineString(sketch.points * 2 if len(sketch.points) < 2 else sketch.points)
        at = line.envelope.centroid if sketch.kind == "area" else line.interpolate(0.5, normalized=True)
        staff_arrows.paint_label(painter, camera.to_screen((at.x, at.y)), sketch.text, sketch, size * 0.9)


def _paint_goal_label(painter: QPainter, camera: Camera, label: tuple[ObjectiveView, Point]) -> None:
    (goal, at), size = label, lettering_size(camera.scale)
    shift = QPointF(size * 0.7, 0)
    tag = ink.pill(painter, camera.to_screen(at) + shift, goal.text, goal.colour, size * 0.85)
    _paint_goal_badge(painter, QPointF(tag.left(), tag.center().y()) - shift, goal, size)


def _paint_goal_target(painter: QPainter, camera: Camera, goal: ObjectiveView) -> None:
    at = camera.to_screen(goal.points[0]) + _BADGE_AT * camera.scale
    _paint_goal_badge(painter, at, goal, lettering_size(camera.scale))


def _paint_goal_badge(painter: QPainter, at: QPointF, goal: ObjectiveView, size: float) -> None:
    with ink.saved(painter):
        painter.setPen(pen(PAPER, 1.3))
        painter.setBrush(QColor(goal.colour))
        painter.drawEllipse(at, size * 0.78, size * 0.78)
        paint_glyph(
            painter, _GOAL_GLYPHS[goal.kind], ink.square(at, size * 1.05), ink.readable_on(goal.colour)
        )


# Ground that an exploit has changed, by what it does to those who stand there.
_GROUND_COLOURS = {"buff": "#f3d36b", "debuff": "#8a4fa8", "slow": "#2f7d32"}


def _paint_cloud(painter: QPainter, camera: Camera, aura: Aura) -> None:
    dark = "dark" in aura.name.casefold()
    colour = (
        ("#17131f" if dark else "#f4f6fa")
        if aura.effect == "obscure"
        else _GROUND_COLOURS.get(aura.effect) or DAMAGE_COLOURS.get(aura.damage, INK)
    )
    path = ink.path_through(aura.points, closed=True)
    box = path.boundingRect()
    glow = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.6)
    glow.setColorAt(0, faded(colour, 0.85))
    glow.setColorAt(1, faded(colour, 0.55))
    with ink.in_yards(painter, camera):
        painter.setPen(ink.NO_PEN)
        painter.setBrush(faded(colour, 0.4))
        for x, y in stations(shapely.LinearRing(aura.points), 5.5)[0].tolist():
            painter.drawEllipse(QPointF(x, y), 3.6, 3.6)
        painter.fillPath(path, glow)
        painter.strokePath(path, pen(faded(PAPER if dark else INK, 0.55), 0.4, (4, 4)))


def _paint_spell_wall(painter: QPainter, camera: Camera, aura: Aura) -> None:
    colour = DAMAGE_COLOURS.get(aura.damage, DAMAGE_COLOURS["force"])
    path = ink.path_through(aura.points)
    with ink.in_yards(painter, camera):
        for width, strength in ((11, 0.18), (7.5, 0.32), (4, 0.9)):
            painter.strokePath(path, pen(faded(colour, strength), width))
        if aura.effect == "hazard":
            for index, (x, y) in enumerate(stations(shapely.LineString(aura.points), 3.6)[0].tolist()):
                height, x = (8, 5.5, 7)[index % 3], x + (-1.4, 1.4)[index % 2]
                tongue = QPainterPath(QPointF(x, y + 2))
                tongue.quadTo(x - 5, y, x + 0.6, y - height)
                tongue.quadTo(x + 4.6, y + 0.6, x, y + 2)
                painter.fillPath(tongue, ink.mixed(colour, "#fff1a8" if index % 2 else "#c2200a", 0.4))
        else:
            painter.strokePath(path, pen(faded("#ffffff", 0.85), 1))
