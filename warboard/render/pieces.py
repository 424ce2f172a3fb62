"""Pieces: what lies on a map besides its ground. The scene makes an item of each, and exports paint them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from warboard.geometry.cells import Point
from warboard.render import ink
from warboard.render.camera import Camera

T = TypeVar("T")
EVERYWHERE = QRectF(-1e5, -1e5, 2e5, 2e5)  # the box of an uncached piece that may paint anywhere in view


class Depth(IntEnum):
    """What covers what, from the ground up."""

    FALLEN = auto()
    FLAMES = auto()
    OBJECTIVES = auto()
    PLANS = auto()
    PLAN_LABELS = auto()
    CLOUDS = auto()
    TRAILS = auto()
    HUGE_TOKENS = auto()
    TOKENS = auto()
    HERO_TOKENS = auto()
    SPELL_WALLS = auto()
    LABELS = auto()
    MOVING_TOKENS = auto()
    BLOWS = auto()
    RESULTS = auto()
    TEMPLATES = auto()
    PINGS = auto()


@dataclass(frozen=True)
class Piece(Generic[T]):
    """One thing to draw. Equal pieces share an item, so `thing` is hashable and `paint` is no lambda."""

    depth: Depth
    paint: Callable[[QPainter, Camera, T], None]  # in screen pixels
    thing: T
    box: QRectF = field(compare=False)  # in yards; it paints nothing outside
    cached: bool = True  # False for one that changes with each frame, or keeps itself on the screen


def around(points: Iterable[Point], yards: float) -> QRectF:
    """The box that holds some points, with a margin."""
    return ink.polyline(points).boundingRect().adjusted(-yards, -yards, yards, yards)


def paint_all(painter: QPainter, camera: Camera, pieces: Iterable[Piece[Any]]) -> None:
    """Paint those in view by depth, and within a depth in the order given."""
    seen = camera.seen
    for piece in sorted(pieces, key=lambda piece: piece.depth):
        if piece.box.intersects(seen):
            with ink.saved(painter):
                piece.paint(painter, camera, piece.thing)
