"""The card of the hero whose go it is, and its reach on the map."""

import math
from collections.abc import Iterator, Sequence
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
_HEAD, _ROW = 0.38, 0.105  # of a tall card's width
_WIDE_ROWS = 4


class HeroPanel(Panel[HeroCard | None]):
    """Tall, it is a card over the map. Wide, it lies in the band under it."""

    def __init__(self) -> None:
        super().__init__(None)
        self.pictures: dict[str, bytes] = {}

    def height_for(self, width: int) -> int:
        return round(width * (_HEAD + 0.08 + _ROW * len(_rows(self.value.powers)))) if self.value else 0

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if not (card := self.value):
            return
        wide, rows = box.width() > box.height() * 3, _rows(card.powers)
        if wide:  # the bar of buttons under it names the rest
            rows = [row for row in rows if any(power.note for power in row)]
        edge = (box.height() * 2 if wide else box.width()) / 90
        painter.setPen(ink.pen(ink.GOLD, edge))
        painter.setBrush(QColor(self.colours.fill))
        painter.drawRoundedRect(box.adjusted(edge, edge, -edge, -edge), edge * 3, edge * 3)
        box = box.adjusted(edge * 3.5, edge * 3, -edge * 3.5, -edge * 3)
        head, rest = QRectF(box), QRectF(box)
        if wide:
            head.setWidth(box.height() * 2.1)
            rest.setLeft(head.right() + edge * 3)
        else:
            head.setHeight(box.width() * _HEAD)
            rest.setTop(head.bottom() + edge * 2)
        self._paint_head(painter, head, card)
        columns = 2 + (len(rows) > _WIDE_ROWS * 2) if wide else 1
        deep = max(_WIDE_ROWS * wide, math.ceil(len(rows) / columns))
        width, height = (rest.width() + edge) / columns, rest.height() / deep
        for index, row in enumerate(rows):
            corner, each = (
                rest.topLeft() + QPointF(index // deep * width, index % deep * height),
                width / len(row),
            )
            for place, power in enumerate(row):
                cell = QRectF(corner.x() + place * each, corner.y(), each - edge, height)
                self._paint_power(
                    painter, cell, power, icon=len(row) == 1 and bool(power.note or power.kind != "spell")
                )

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

    def _paint_power(self, painter: QPainter, row: QRectF, power: Power, *, icon: bool) -> None:
        colours, height = self.colours, row.height()
        if power.usable:
            paint_tray(painter, row.adjusted(0, height / 18, 0, -height / 18), colours.well, height / 6)
        text = colours.text if power.usable else ink.faded(colours.dim, 0.8)
        if icon:
            place = ink.square(QPointF(row.left() + height * 0.5, row.center().y()), height * 0.6)
            paint_glyph(painter, _GLYPHS[power.kind], place, colours.gold if power.usable else text)
        words = row.adjusted(height * (0.98 if icon else 0.2), 0, -height * 0.2, 0)
        face = ink.font(height * 0.62, bold=True)
        ink.write(painter, words, power.note, face, text, ink.RIGHT)
        words.adjust(0, 0, -ink.text_width(f" {power.note}".rstrip(), face), 0)
        write_fitted(painter, words, power.name, height * 0.62, text, least=0.7)


def _rows(powers: tuple[Power, ...]) -> list[Sequence[Power]]:
    """Attacks and spells go two to a row, and spells that draw on the same uses have those said once."""
    attacks, exploits, spells = ([power for power in powers if power.kind == kind] for kind in _GLYPHS)
    shared = []
    if len(spells) > 1 and len({spell.note for spell in spells}) == 1 and spells[0].note:
        shared = [Power("spell", "Spells to cast", spells[0].note, any(spell.usable for spell in spells))]
        spells = [spell._replace(note="") for spell in spells]

    def pairs(some: list[Power]) -> list[Sequence[Power]]:
        return [some[index : index + 2] for index in range(0, len(some), 2)]

    return [*pairs(attacks), *([power] for power in (*exploits, *shared)), *pairs(spells)]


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
