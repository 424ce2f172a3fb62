"""Widgets laid out like the words of a paragraph."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from warboard.ui.widgets.common import label

_GAP = 4


class Flow(QWidget):
    """Its children, wrapped into lines. One that expands sideways has a line to itself."""

    def __init__(self, *parts: QWidget | str) -> None:
        super().__init__()
        self.parts: list[QWidget] = []
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.add(*parts)

    def add(self, *parts: QWidget | str) -> None:
        """Text is broken at its spaces."""
        for part in parts:
            for widget in map(label, part.split()) if isinstance(part, str) else (part,):
                widget.setParent(self)
                widget.show()
                self.parts.append(widget)
        self._arrange()
        self.updateGeometry()

    def _lines(self, width: int) -> Iterator[list[tuple[QWidget, QSize]]]:
        line: list[tuple[QWidget, QSize]] = []
        used = 0
        for part in (part for part in self.parts if not part.isHidden()):
            wide = part.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Expanding
            across = width if wide else min(width, part.sizeHint().width())
            if line and used + across > width:
                yield line
                line, used = [], 0
            down = part.heightForWidth(across) if part.hasHeightForWidth() else part.sizeHint().height()
            line.append((part, QSize(across, down)))
            used += across + _GAP
        if line:
            yield line

    def _places(self, width: int) -> Iterator[tuple[QWidget, QRect]]:
        top = 0
        for line in self._lines(width):
            left, tall = 0, max(size.height() for _, size in line)
            for part, size in line:
                yield part, QRect(left, top + (tall - size.height()) // 2, size.width(), size.height())
                left += size.width() + _GAP
            top += tall + _GAP - 1

    def _arrange(self) -> None:
        for part, place in self._places(self.width()):
            part.setGeometry(place)

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        width = min(420, sum(part.sizeHint().width() + _GAP for part in self.parts))
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(120, self.heightForWidth(max(self.width(), 420)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._arrange()
            self.updateGeometry()
        return super().event(event)
