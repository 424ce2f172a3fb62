"""The card of the hero whose go it is, and its reach on the map."""

import math
from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from warboard.geometry.cells import CELL, Cell, centre
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.render.glyphs import paint_glyph
from warboard.render.pieces import Depth, Piece, around
from warboard.render.tokens import paint_portrait
from warboard.ui.players.lettering import write_fitted
from warboard.ui.players.panel import Panel, paint_pips, paint_tray
from warboard.views import Token, View
from warboard.views.party import HeroCard, Power

_GLYPHS = {"attack": "swords", "exploit": "fa6s.star", "spell": "mdi6.creation"}
_HEAD, _ROW, _LEAST_ROW = 0.42, 0.112, 0.075  # of a tall card's width
_WIDE_ROWS = 4


class HeroPanel(Panel[HeroCard | None]):
    """Tall, it is a card over the map. Wide, it fills the band under it."""

    def __init__(self) -> None:
        super().__init__(None)
        self.pictures: dict[str, bytes] = {}

    def height_for(self, width: int) -> int:
        return round(width * (_HEAD + 0.06 + _ROW * len(self.value.powers))) if self.value else 0

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if not (card := self.value):
            return
        wide = box.width() > box.height() * 3
        edge = (box.height() * 2 if wide else box.width()) / 90
        painter.setPen(ink.pen(ink.GOLD, edge))
        painter.setBrush(QColor(self.colours.fill))
        painter.drawRoundedRect(box.adjusted(edge, edge, -edge, -edge), edge * 3, edge * 3)
        box = box.adjusted(edge * 4, edge * 3, -edge * 4, -edge * 3)
        head, rest = QRectF(box), QRectF(box)
        if wide:
            head.setWidth(box.height() * 2.3)
            rest.setLeft(head.right() + edge * 3)
            rows = max(_WIDE_ROWS, math.ceil(len(card.powers) / 3))
        else:
            head.setHeight(box.width() * _HEAD)
            rest.setTop(head.bottom() + edge * 2)
            rows = max(1, min(len(card.powers), int(rest.height() / (box.width() * _LEAST_ROW))))
        self._paint_head(painter, head, card)
        columns = max(1 + wide, math.ceil(len(card.powers) / rows))
        rows = rows if wide else math.ceil(len(card.powers) / columns)
        width, height = rest.width() / columns, rest.height() / rows
        for index, power in enumerate(card.powers):
            corner = rest.topLeft() + QPointF(index // rows * width, index % rows * height)
            gap = edge * 3 * (index // rows < columns - 1)
            self._paint_power(painter, QRectF(corner.x(), corner.y(), width - gap, height), power)

    def _paint_head(self, painter: QPainter, box: QRectF, card: HeroCard) -> None:
        colours, height, face = self.colours, box.height(), card.hero.face
        portrait = QRectF(box.left(), box.top(), height, height)
        paint_portrait(painter, portrait, face, self.pictures)
        line = QRectF(portrait.right() + height * 0.08, box.top(), box.width() - height * 1.08, height * 0.34)
        write_fitted(
            painter, line, card.hero.name, height * 0.29, colours.text, bold=True, serif=True, least=0.5
        )
        line = QRectF(line.left(), line.bottom(), line.width(), height * 0.22)
        write_fitted(painter, line, card.calling, height * 0.17, colours.dim)
        paint_pips(
            painter, line.translated(0, height * 0.26).adjusted(0, 0, 0, -height * 0.07), face, colours
        )
        steps = f"{face.left} of {face.steps} Steps" if face.steps else ""
        write_fitted(painter, line.translated(0, height * 0.43), steps, height * 0.155, colours.text)

    def _paint_power(self, painter: QPainter, row: QRectF, power: Power) -> None:
        colours, height = self.colours, row.height()
        if power.usable:
            paint_tray(painter, row.adjusted(0, height / 18, 0, -height / 18), colours.well, height / 6)
        text = colours.text if power.usable else ink.faded(colours.dim, 0.8)
        icon = ink.square(QPointF(row.left() + height * 0.5, row.center().y()), height * 0.6)
        paint_glyph(painter, _GLYPHS[power.kind], icon, colours.gold if power.usable else text)
        words, face = row.adjusted(height * 0.98, 0, -height * 0.2, 0), ink.font(height * 0.58, bold=True)
        ink.write(painter, words, power.note, face, text, ink.RIGHT)
        words.adjust(0, 0, -ink.text_width(f" {power.note}", face), 0)
        write_fitted(painter, words, power.name, height * 0.58, text, least=0.7)


def card_pieces(card: HeroCard, view: View) -> Iterator[Piece[Any]]:
    """Where the hero can go, and whom it can attack, with the odds if they may be known."""
    if card.reach:
        yield Piece(Depth.TRAILS, _paint_reach, card.reach, around(map(centre, card.reach), CELL))
    for opening in card.openings:
        if token := view.tokens.get(opening.target):
            box = around([centre(token.cell)], CELL * 2)
            yield Piece(Depth.LABELS, _paint_opening, (token, opening.hits), box)


def _paint_reach(painter: QPainter, camera: Camera, cells: frozenset[Cell]) -> None:
    overlays.cells(painter, camera, cells, strength=0.3)


def _paint_opening(painter: QPainter, camera: Camera, opening: tuple[Token, float | None]) -> None:
    token, hits = opening
    overlays.rings(painter, camera, [token], ink.RED)
    if hits is not None:
        size = min(max(11, camera.scale * 6), CELL * camera.scale / 2)
        at = camera.to_screen(centre(token.cell)) - QPointF(0, CELL * camera.scale * 0.5)
        ink.pill(painter, at, f"{hits:.0%}", ink.RED, size)
