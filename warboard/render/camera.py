"""Which part of a flat world a rectangle of pixels shows. It knows nothing of battles."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QTransform

from warboard.geometry.cells import Point


@dataclass(frozen=True, slots=True)
class Camera:
    scale: float = 1  # logical pixels to a yard
    x: float = 0  # where the world's origin is on the screen
    y: float = 0
    width: float = 1
    height: float = 1
    ratio: float = 1  # device pixels to a logical one

    def to_screen(self, point: Point) -> QPointF:
        return QPointF(point[0] * self.scale + self.x, point[1] * self.scale + self.y)

    def to_world(self, pixel: QPointF | QPoint) -> Point:
        return (pixel.x() - self.x) / self.scale, (pixel.y() - self.y) / self.scale

    @property
    def transform(self) -> QTransform:
        """From yards to the screen."""
        return QTransform(self.scale, 0, 0, self.scale, self.x, self.y)

    @property
    def screen(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @property
    def seen(self) -> QRectF:
        """The part of the world in view."""
        return QRectF(*self.to_world(QPointF()), self.width / self.scale, self.height / self.scale)

    @property
    def centre(self) -> Point:
        return self.to_world(self.screen.center())

    def bounds(self, margin: float = 0) -> tuple[float, float, float, float]:
        """`seen`, grown by so many yards, as left, top, right, bottom."""
        left, top = -self.x / self.scale, -self.y / self.scale
        right, bottom = left + self.width / self.scale, top + self.height / self.scale
        return left - margin, top - margin, right + margin, bottom + margin

    def holding(self, point: Point, pixel: QPointF, scale: float | None = None) -> "Camera":
        """The camera that puts a point of the world under a pixel."""
        scale = scale or self.scale
        # On whole device pixels, so that cached tiles are copied and not resampled.
        x = round((pixel.x() - point[0] * scale) * self.ratio) / self.ratio
        y = round((pixel.y() - point[1] * scale) * self.ratio) / self.ratio
        return replace(self, scale=scale, x=x, y=y)

    def centred(self, point: Point, scale: float | None = None) -> "Camera":
        return self.holding(point, self.screen.center(), scale)

    def fitting(self, area: QRectF, within: QRectF | None = None) -> "Camera":
        """The camera that shows all of an area, as large as a part of the screen allows."""
        within = within or self.screen
        scale = min(max(1, within.width()) / area.width(), max(1, within.height()) / area.height())
        # Rounded, or two areas of one size could differ in the last place and share no tiles.
        scale = float(f"{scale:.9g}")
        return self.holding((area.center().x(), area.center().y()), within.center(), scale)
