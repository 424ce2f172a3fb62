"""Putting units on the map: one, “120 orcs” in a formation, or a stored army as it stood."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import get_args

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap

from warboard.editing.allegiance import side_at
from warboard.editing.formations import Facing, Formation, enlist, facing_from, formation, on_one_side
from warboard.editing.setup import AddUnits
from warboard.files.library import library
from warboard.files.library_file import SavedArmy
from warboard.files.party import party, remembered
from warboard.geometry.cells import CELL, Cell, cell_of, centre, column_row
from warboard.library.armies import Recruit, recruits_of, summary
from warboard.model import Battle, Unit, UnitType
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.render.tokens import token_pixmap
from warboard.ui.battle.board import Board
from warboard.ui.canvas.input import Pointer
from warboard.ui.canvas.tool import Tool

FACINGS: tuple[Facing, ...] = get_args(Facing)
Offset = tuple[int, int]  # in cells


@dataclass(frozen=True, slots=True)
class Placement:
    """What is about to be placed. With `offsets`, each recruit has its place in an army that faces east."""

    recruits: Sequence[Recruit]
    offsets: Sequence[Offset] = ()
    name: str = ""

    @classmethod
    def of(cls, army: SavedArmy) -> "Placement":
        members = sorted(army.members, key=lambda member: member.unit.is_hero)  # hosts first
        offsets = [(round(x / CELL), round(y / CELL)) for _, (x, y) in members]
        return cls(recruits_of(member.unit for member in members), offsets, army.name)

    def __str__(self) -> str:
        return self.name or summary(self.recruits)


def turned(offset: Offset, quarters: int) -> Offset:
    """Clockwise, as the map is drawn."""
    x, y = offset
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4]


def placement_cells(
    battle: Battle, placement: Placement, at: Cell, shape: Formation, facing: Facing
) -> list[Cell]:
    """Where each recruit would stand. There are fewer cells than recruits if the map is too small."""
    if not placement.offsets:
        return formation(battle, len(placement.recruits), at, shape, facing)
    terrain = battle.terrain
    spots = [turned(offset, FACINGS.index(facing) - 1) for offset in placement.offsets]
    placed = []
    for middle, along, room in zip(
        column_row(at), zip(*spots, strict=True), (terrain.columns, terrain.rows), strict=True
    ):
        low, high = min(along), max(along)
        start = max(0, min(room - 1 - (high - low), middle - (high - low) // 2))
        placed.append([min(room - 1, start + one - low) for one in along])
    return on_one_side(battle, [cell_of(x, y) for x, y in zip(*placed, strict=True)], at)


def add_units(battle: Battle, placement: Placement, side: str, cells: Sequence[Cell]) -> AddUnits:
    """The command that adds a placement with all that it uses, so that the battle needs no library."""
    shelves = library()
    heroes = party(shelves)
    units = [
        unit.copy(**remembered(heroes, unit)) for unit in enlist(battle, placement.recruits, side, cells)
    ]
    hosts: dict[Cell, Unit] = {}
    for unit in units:
        if (host := hosts.setdefault(unit.cell, unit)) is not unit and unit.is_hero:
            unit.joined = host.id
        unit.spells = tuple(id_ for id_ in unit.spells if id_ in battle.spells or id_ in shelves.spells)
    types: dict[str, UnitType] = {u.type: shelves.types[u.type] for u in units if u.type in shelves.types}
    used = (*units, *types.values())
    pictures = {one.picture for one in used} & shelves.pictures.keys()
    battle.pictures.update({key: shelves.pictures[key] for key in pictures})
    return AddUnits(tuple(units), tuple(types.values()), shelves.needed_by(used))


class PlaceTool(Tool):
    """Until the GM chooses a side, the units take it from where they are held."""

    cursor = Qt.CursorShape.CrossCursor
    own_keys = (Qt.Key.Key_R, Qt.Key.Key_S)

    def __init__(self, board: Board, placement: Placement, side: str, shape: Formation) -> None:
        self.board, self.placement, self.side, self.shape = board, placement, side, shape
        self.side_is_chosen = False
        self.side_changed: Callable[[str], object] = lambda side: None
        self._usual_side = side
        self._at: Cell = -1
        self._turns = 0  # from facing the enemy
        self._cells: list[Cell] = []
        self._pixmaps: dict[int, QPixmap] = {}

    def hint(self) -> str:
        side = self.board.battle.sides.get(self.side)
        turn = " R turns them." if len(self.placement.recruits) > 1 else ""
        whose = f" for {side.name}" if side else ""
        return f"Click to place {self.placement}{whose}. S changes the side.{turn} Shift-click places more."

    def choose_side(self, side: str) -> None:
        self.side_is_chosen = True
        self._join(side)

    def _join(self, side: str) -> None:
        if side != self.side:
            self.side = side
            self._pixmaps.clear()
            self.side_changed(side)

    def caption(self) -> str:
        """Whose they would be and how many, as shown beside the cursor."""
        recruits, side = self.placement.recruits, self.board.battle.sides[self.side]
        told = f"{side.name}: {len(recruits):,} unit{'s' * (len(recruits) > 1)}"
        if (heads := sum(one.heads for one in recruits)) > len(recruits):
            told += f", {heads:,} strong"
        return told if len(self._cells) == len(recruits) else f"{told}; room for only {len(self._cells):,}"

    def aim(self, at: Cell) -> None:
        battle = self.board.battle
        self._at, self._cells = at, []
        first = self.placement.recruits[0].type
        if not self.side_is_chosen and "pc" not in first.tags:
            side = side_at(battle, first, at) if battle.terrain.holds(at) else ""
            self._join(side or self._usual_side)
        if battle.terrain.holds(at) and self.side in battle.sides:
            facing = FACINGS[(FACINGS.index(facing_from(battle, at, self.side)) + self._turns) % 4]
            alone = (
                len(self.placement.recruits) == 1
            )  # it may be a swimmer or a flyer, which the rules will know
            self._cells = [at] if alone else placement_cells(battle, self.placement, at, self.shape, facing)
        self.board.canvas.update()

    def place(self, again: bool = False) -> None:
        board = self.board
        if self.side not in board.battle.sides:
            board.say("Add a side first: every unit belongs to one.")
        elif not board.battle.terrain.holds(self._at):
            board.say("That is off the map.")
        elif len(self._cells) < len(self.placement.recruits):
            board.say(
                f"There is room for {len(self._cells):,} of these {len(self.placement.recruits):,} units."
            )
        else:
            before = set(board.battle.units)
            if board.do(add_units(board.battle, self.placement, self.side, self._cells)):
                if not again:
                    board.use(board.default_tool)
                board.select(id_ for id_ in board.battle.units if id_ not in before)

    def changed(self) -> None:
        self._pixmaps.clear()
        self.aim(self._at)

    def moved(self, pointer: Pointer) -> None:
        if pointer.cell != self._at:
            self.aim(pointer.cell)

    def released(self, pointer: Pointer) -> None:
        self.moved(pointer)
        self.place(again=pointer.shift)

    def left(self) -> None:
        self.aim(-1)

    def key(self, event: QKeyEvent) -> bool:
        sides = list(self.board.battle.sides)
        if event.key() == Qt.Key.Key_R:
            self._turns += 1
        elif event.key() == Qt.Key.Key_S and self.side in sides:
            self.choose_side(sides[(sides.index(self.side) + 1) % len(sides)])
        else:
            return False
        self.aim(self._at)
        return True

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if not self._cells:
            return
        battle = self.board.battle
        overlays.cells(painter, camera, self._cells, ink.GOLD)
        pictures = library().pictures | battle.pictures if not self._pixmaps else {}
        for kind in {id(kind): kind for kind, _ in self.placement.recruits if not self._pixmaps}.values():
            self._pixmaps[id(kind)] = token_pixmap(kind, battle.sides[self.side], 64, 2, pictures)
        with ink.in_yards(painter, camera):
            painter.setOpacity(0.8)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for (kind, _), cell in zip(self.placement.recruits, self._cells, strict=False):
                (x, y), pixmap = centre(cell), self._pixmaps[id(kind)]
                painter.drawPixmap(
                    QRectF(x - CELL / 2, y - CELL / 2, CELL, CELL), pixmap, QRectF(pixmap.rect())
                )
        top = centre(self._at)[0], centre(min(self._cells))[1]
        overlays.tag(painter, camera, top, self.caption(), lift=overlays.above_token(camera))
