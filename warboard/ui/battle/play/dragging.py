"""A drag of units under way: where they would land, and the command that the drop gives."""

from abc import ABC, abstractmethod

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from warboard.geometry.cells import CELL, Cell, Point, cell_at, centre
from warboard.model import Battle, Unit
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.rules.commands.gm import Place
from warboard.rules.commands.group import MoveGroup, formation, marchers
from warboard.rules.commands.unit import Move
from warboard.rules.play import Command
from warboard.rules.position.contact import engagers
from warboard.rules.position.passage import allowance
from warboard.rules.position.reach import Reach, reach
from warboard.rules.turn.sneaking import stealth_odds
from warboard.views import View

_MOST_GHOSTS = 150  # more are shown as plain cells, which are much quicker


def price(battle: Battle, unit: Unit, moves: Reach, cell: Cell) -> str:
    """A move's cost, and what else it means, for the tag on its path."""
    cost, most = int(moves.ends[cell]), max(allowance(battle, unit, unit.bonus), 1)
    # One step is always allowed, and climbers and swimmers earn more on the way.
    words = [f"{cost / 2:g} of {most / 2:g} Move" if cost <= most else "its whole move"]
    before = {enemy.id for enemy in engagers(battle, unit.side, unit.cell, unit.airborne)}
    if before and before.isdisjoint(
        enemy.id for enemy in engagers(battle, unit.side, cell, battle.flies(unit))
    ):
        words.append("costs the action")
    if (host := battle.host_at(cell)) and host.side not in battle.foes[unit.side] and not host.hidden:
        words.append(f"joins {host.name}")
    elif cell in moves.contact:
        words.append("into contact")
    if moves.safe and cell not in moves.safe.costs:
        words.append(
            "through the hazard" if battle.flames.isdisjoint(moves.path(cell)[1:]) else "through the flames"
        )
    if unit.sneaking:
        words.append(f"{stealth_odds(battle, unit.copy(cell=cell)):.0%} to stay unseen")
    return " · ".join(words)


class Drag(ABC):
    hint = ""

    def __init__(self, battle: Battle, units: list[Unit], start: Point) -> None:
        self.battle, self.units = battle, units
        self._start = centre(cell_at(start))
        self.at = start
        self.by: Point = (0, 0)

    def move(self, at: Point) -> None:
        self.at = at
        by = ((at[0] // CELL + 0.5) * CELL - self._start[0], (at[1] // CELL + 0.5) * CELL - self._start[1])
        if by != self.by:
            self.by = by
            self.plan()

    def plan(self) -> None:
        """The cell under the cursor has changed."""
        return

    def shifted(self, unit: Unit) -> Point:
        x, y = centre(unit.cell)
        return x + self.by[0], y + self.by[1]

    @abstractmethod
    def command(self) -> Command: ...

    @abstractmethod
    def paint(self, painter: QPainter, camera: Camera, view: View) -> None: ...


def _ghosts(painter: QPainter, camera: Camera, view: View, places: dict[str, Point]) -> None:
    seen = {id_: at for id_, at in places.items() if id_ in view.tokens}
    if len(seen) > _MOST_GHOSTS:
        overlays.cells(painter, camera, {cell_at(at) for at in seen.values()} - {-1}, ink.GOLD, 0.5)
        return
    for id_, at in seen.items():
        overlays.ghost(painter, camera, view, view.tokens[id_], at, 0.85)


class FreeDrag(Drag):
    hint = "Drop to place freely  ·  Esc cancels"

    def command(self) -> Command:
        return Place({unit.id: self.shifted(unit) for unit in self.units})

    def paint(self, painter: QPainter, camera: Camera, view: View) -> None:
        _ghosts(painter, camera, view, {unit.id: self.shifted(unit) for unit in self.units})


class UnitDrag(Drag):
    hint = "Drop on a lit cell to move, or on an enemy to attack it  ·  Esc cancels"

    def __init__(self, battle: Battle, units: list[Unit], start: Point, moves: Reach) -> None:
        super().__init__(battle, units, start)
        self.moves = moves
        self._price = ""
        self.plan()

    def plan(self) -> None:
        cell = cell_at(self.at)
        self._price = price(self.battle, self.units[0], self.moves, cell) if cell in self.moves.ends else ""

    def extent(self, camera: Camera) -> QRectF:
        route = self.moves.path(cell_at(self.at)) if self._price else (self.units[0].cell,)
        return overlays.extent_of(camera, (self.at, *map(centre, route)), self._price)

    def command(self) -> Command:
        return Move(self.units[0].id, self.at)

    def paint(self, painter: QPainter, camera: Camera, view: View) -> None:
        unit, cell = self.units[0], cell_at(self.at)
        if token := view.tokens.get(unit.id):
            legal = cell in self.moves.ends
            if not legal:
                overlays.line(painter, camera, (centre(unit.cell), self.at), ink.RED, dashed=True)
            else:
                overlays.path(painter, camera, self.moves.path(cell), self._price)
            overlays.ghost(
                painter, camera, view, token, centre(cell) if legal else self.at, 0.9 if legal else 0.5
            )


class FormationDrag(Drag):
    hint = "Drop to march the formation; blocked units go as far as they can  ·  Esc cancels"

    def __init__(self, battle: Battle, units: list[Unit], start: Point) -> None:
        super().__init__(battle, units, start)
        self._reaches = {u.id: reach(battle, u) for u in marchers(battle, tuple(unit.id for unit in units))}
        self._ends: dict[str, Cell] = {}

    def plan(self) -> None:
        self._ends = formation(self.battle, self._reaches, self.by)

    def command(self) -> Command:
        return MoveGroup(tuple(unit.id for unit in self.units), self.by)

    def paint(self, painter: QPainter, camera: Camera, view: View) -> None:
        if len(self._ends) <= _MOST_GHOSTS:
            for id_, end in self._ends.items():
                if id_ in view.tokens:
                    points = [centre(cell) for cell in self._reaches[id_].path(end)]
                    overlays.line(painter, camera, points, overlays.REACH)
        _ghosts(painter, camera, view, {id_: centre(end) for id_, end in self._ends.items()})
