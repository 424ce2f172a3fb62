"""Tokens as scene items. None is ever stretched, so they are sharp throughout a zoom."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsRectItem, QGraphicsScene

from warboard.geometry.cells import CELL, STRIDE, Cell, Point, centre
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.ink import Style
from warboard.render.pieces import Depth
from warboard.render.tokens import NAMED, depth_of, seat, shown_face, tokens_seen
from warboard.ui.canvas.crowd import CrowdItem
from warboard.ui.canvas.items import Flag
from warboard.ui.canvas.sprites import Sprites
from warboard.views import Token, TokenFace, View

MOST_APART = 400  # with more tokens in view than this, one item draws them all
_SEATS_IN_A_CELL = 64
_DEPTHS = (Depth.HUGE_TOKENS, Depth.TOKENS, Depth.HERO_TOKENS, Depth.MOVING_TOKENS)


class _SpriteItem(QGraphicsPixmapItem):
    """A pixmap centred on a point of its parent, at its own size whatever the zoom."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.setFlag(Flag.ItemIgnoresTransformations)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._shown: QPixmap | None = None

    def put(self, pixmap: QPixmap | None) -> None:
        if pixmap is not self._shown:
            self._shown = pixmap
            self.setVisible(pixmap is not None)
            self.setPixmap(pixmap or QPixmap())
            if pixmap is not None:
                shrink = -0.5 / pixmap.devicePixelRatio()
                self.setOffset(pixmap.width() * shrink, pixmap.height() * shrink)


class TokenItem(QGraphicsRectItem):
    """Its position is its cell's centre. Its rect takes the clicks: a hero's seat, or a host's whole cell."""

    def __init__(self, token: Token) -> None:
        super().__init__()
        self.setPen(ink.NO_PEN)
        self.setFlag(Flag.ItemHasNoContents)
        self._parts: tuple[_SpriteItem, _SpriteItem] | None = None
        self.held_face: TokenFace | None = None  # as it was, until a blow lands
        self._sprites: Sprites | None = None
        self.mirror(token)

    def mirror(self, token: Token) -> None:
        self.token = token
        x, y, side = seat(token, (0, 0))
        self.setRect(ink.square(QPointF(x, y), side) if token.slot else ink.square(QPointF(), CELL))
        for part in self._parts or ():
            part.setPos(x, y)

    def draw_with(self, sprites: Sprites) -> None:
        x, y, side = seat(self.token, (0, 0))
        if self._parts is None:
            self._parts = (_SpriteItem(self), _SpriteItem(self))
            for part in self._parts:
                part.setPos(x, y)
        self._sprites = sprites
        shown = self.token._replace(face=self.held_face) if self.held_face else self.token
        self._parts[0].put(sprites.face(shown_face(shown), side))
        self._parts[1].put(sprites.name(shown))

    def hold_face(self, face: TokenFace | None) -> None:
        """Show another face than the token's own, until given None."""
        if face != self.held_face:
            self.held_face = face
            if self._sprites:
                self.draw_with(self._sprites)

    def draw_nothing(self) -> None:
        self._sprites = None
        for part in self._parts or ():
            part.put(None)


class TokenItems:
    """Keeps an item in a scene for each token of a view."""

    def __init__(self, scene: QGraphicsScene, view: View) -> None:
        self.items: dict[str, TokenItem] = {}
        self._scene, self._view = scene, view
        self._sprites = Sprites(view.pictures)
        self.crowd = CrowdItem(self._sprites)
        self._moving: set[TokenItem] = set()
        self._drawn: set[TokenItem] = set()
        # Qt skips a whole row that is out of view or far from the cursor, so the scene needs no index.
        self._rows: dict[tuple[Depth, int], QGraphicsRectItem] = {}
        self._layers = {depth: _holder() for depth in _DEPTHS}
        scene.addItem(self.crowd)
        for depth, layer in self._layers.items():
            layer.setZValue(depth)
            scene.addItem(layer)

    def show(self, view: View) -> None:
        """Mirror another view."""
        self._view, self._sprites.pictures = view, view.pictures
        self._mirror([*self.items, *view.tokens])

    def catch_up(self, cells: Iterable[Cell], replaced: Iterable[str]) -> None:
        """Mirror the tokens now in some cells, and those that were."""
        self._mirror([*replaced, *(token.id for cell in cells for token in self._view.at.get(cell, ()))])

    def at(self, point: Point) -> Token | None:
        """The topmost token whose place is under a point. One on the move counts as having arrived."""
        spot = QPointF(*point)
        found = [i for i in self._scene.items(spot) if isinstance(i, TokenItem) and i not in self._moving]
        found += [
            item
            for item in self._moving
            if self.items.get(item.token.id) is item and item.contains(spot - _place(item.token))
        ]
        return max(found, key=lambda item: (bool(item.token.slot), item.zValue())).token if found else None

    def within(self, box: QRectF) -> list[Token]:
        """The tokens whose centres lie in a box, from the top left."""
        near = {i for i in self._scene.items(box) if isinstance(i, TokenItem)} | self._moving
        tokens = [i.token for i in sorted(near, key=TokenItem.zValue) if self.items.get(i.token.id) is i]
        return [token for token in tokens if box.contains(*seat(token)[:2])]

    def raise_up(self, token: Token, *, moves: bool = True) -> TokenItem:
        """The item to animate for a token, until `put_down`. It need not be in the view."""
        item = self.items.get(token.id)
        if item is None:
            item = TokenItem(token)
            item.setPos(_place(token))
        if moves or item not in self._moving:
            item.setParentItem(self._layers[Depth.MOVING_TOKENS if moves else depth_of(token)])
        self._moving.add(item)
        self.crowd.remove(token.id)
        return item

    def put_down(self, item: TokenItem) -> None:
        self._moving.discard(item)
        item.hold_face(None)
        if self.items.get(item.token.id) is item:
            self._settle(item)
            if self.crowd.isVisible():
                item.draw_nothing()
                self.crowd.show_changes()
        else:
            self._drop(item)

    def draw(self, camera: Camera, style: Style, seconds: float, *, zooming: bool) -> bool:
        """Give the tokens in view their sprites. False if they are not yet at their best."""
        sprites, crowd = self._sprites, self.crowd
        crowded = crowd.count(camera) > MOST_APART
        if sprites.use(camera, style, seconds, zooming=zooming):
            crowd.update()
        crowd.setVisible(crowded)
        crowd.set_cached(not zooming)  # a cache would last one frame, and cost a second pass
        nameless = crowded and (zooming or sprites.largest < NAMED)
        seen = [] if nameless else tokens_seen(self._view, camera)
        drawn = self._moving.union(() if crowded else (self.items[token.id] for token in seen))
        for item in self._drawn - drawn:
            item.draw_nothing()
        for item in sorted(drawn, key=TokenItem.zValue):
            item.draw_with(sprites)
        self._drawn = drawn
        if crowded:
            crowd.letter(seen)
        crowd.show_changes()
        return not (sprites.behind or zooming)

    def _add_row(self, depth: Depth, index: int) -> QGraphicsRectItem:
        row = self._rows[depth, index] = _holder()
        row.setRect(-CELL, (index - 1) * CELL, (STRIDE + 2) * CELL, 3 * CELL)
        row.setZValue(index)
        row.setFlag(Flag.ItemContainsChildrenInShape)
        row.setParentItem(self._layers[depth])
        return row

    def _mirror(self, ids: Iterable[str]) -> None:
        for id_ in ids:
            token, item = self._view.tokens.get(id_), self.items.get(id_)
            if token is None:
                if item:
                    self.crowd.remove(id_)
                    self._sprites.forget(id_)
                    self._drop(self.items.pop(id_))
            elif item is None:
                self.items[id_] = item = TokenItem(token)
                self._settle(item)
            elif item.token != token:
                item.mirror(token)
                if item not in self._moving:
                    self._settle(item)

    def _settle(self, item: TokenItem) -> None:
        token = item.token
        row = (depth_of(token), token.cell // STRIDE)
        item.setParentItem(self._rows.get(row) or self._add_row(*row))
        item.setPos(_place(token))
        item.setOpacity(1)
        item.setZValue(token.cell + self._view.at[token.cell].index(token) / _SEATS_IN_A_CELL)
        self.crowd.add(token)

    def _drop(self, item: TokenItem) -> None:
        self._drawn.discard(item)
        self._moving.discard(item)
        if item.scene():
            self._scene.removeItem(item)


def _place(token: Token) -> QPointF:
    return QPointF(*centre(token.cell))


def _holder() -> QGraphicsRectItem:
    item = QGraphicsRectItem()
    item.setFlag(Flag.ItemHasNoContents)
    return item
