"""Recruits on the map: numbered units in a line or a block."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from typing import Literal

from warboard.geometry.cells import Cell, cell_of, column_row
from warboard.library.armies import Recruit, unnumbered
from warboard.library.ratings import lifted
from warboard.model import Battle, Unit, slug

Facing = Literal["north", "east", "south", "west"]
Formation = Literal["line", "block"]
_AHEAD: dict[Facing, tuple[int, int]] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_DETOUR = 2  # cells
_LINE = 20  # units abreast, before a second rank forms


def facing_from(battle: Battle, at: Cell, side: str) -> Facing:
    """Towards the enemy or, with none on the map, towards the middle."""
    foes = [column_row(u.cell) for u in battle.fighting() if u.side in battle.foes.get(side, ())]
    foes = foes or [((battle.terrain.columns - 1) // 2, (battle.terrain.rows - 1) // 2)]
    column, row = column_row(at)
    dx, dy = sum(x for x, _ in foes) / len(foes) - column, sum(y for _, y in foes) / len(foes) - row
    if abs(dx) >= abs(dy):
        return "east" if dx >= 0 else "west"
    return "south" if dy > 0 else "north"


def formation(battle: Battle, number: int, at: Cell, shape: Formation, facing: Facing) -> list[Cell]:
    """Free cells that anyone can stand in, rank by rank, with the front rank centred on `at`.

    Those whose place is taken or off the map get the nearest free cell. None is put beyond a wall, so a full
    ward, like a full map, gives fewer than asked.
    """
    terrain = battle.terrain
    if not terrain.holds(at):
        return []
    column, row = column_row(at)
    dx, dy = _AHEAD[facing]
    room = terrain.rows if dx else terrain.columns
    width = min(room, number, _LINE if shape == "line" else math.ceil(math.sqrt(number * 4 / 3)))
    if shape == "line" and number > width:
        width = math.ceil(number / math.ceil(number / width))
    taken: dict[Cell, None] = {}
    ward = _Ward(battle, at) if battle.sections else None

    def is_free(x: int, y: int) -> bool:
        inside, cell = 0 <= x < terrain.columns and 0 <= y < terrain.rows, cell_of(x, y)
        return inside and cell not in battle.at and not terrain.plot(cell).needs

    for index in range(number):
        rank, file = divmod(index, width)
        abreast = min(width, number - rank * width)
        # A line at the map's edge slides along it, rather than losing its wing.
        start = max(0, min(room - abreast, (row if dx else column) - (abreast - 1) // 2))
        x, y = (column - dx * rank, start + file) if dx else (start + file, row - dy * rank)
        if is_free(x, y) and (not ward or ward.is_near(cell_of(x, y))):
            taken[cell_of(x, y)] = None
    layers = (
        ([(x - column, y - row) for x, y in map(column_row, cells)] for cells in ward.outwards())
        if ward
        else _rings(max(terrain.columns, terrain.rows))
    )
    for layer in layers:
        if len(taken) >= number:
            break
        # Those behind the front come first.
        for x, y in sorted(layer, key=lambda p: (p[0] * dx + p[1] * dy > 0, math.hypot(*p), p)):
            if is_free(column + x, row + y):
                taken[cell_of(column + x, row + y)] = None
    return list(taken)[:number]


def on_one_side(battle: Battle, cells: Sequence[Cell], at: Cell) -> list[Cell]:
    """The cells, with each that lies beyond a wall from `at` brought to the nearest free one on its side.

    Those who shared a cell still do. The list stops short where the ward is full.
    """
    if not battle.sections:
        return list(cells)
    ward = _Ward(battle, at)
    places = {cell: cell for cell in cells if ward.is_near(cell)}
    strays = [cell for cell in dict.fromkeys(cells) if cell not in places]
    spare = (
        cell
        for layer in ward.outwards()
        for cell in layer
        if not (cell in places or cell in battle.at or battle.terrain.plot(cell).needs)
    )
    places |= dict(zip(strays, spare, strict=False))
    return [places[cell] for cell in takewhile(places.__contains__, cells)]


class _Ward:
    """The ground on a cell's own side of every wall, searched outwards only as far as is asked."""

    def __init__(self, battle: Battle, at: Cell) -> None:
        self._terrain, self._at = battle.terrain, at
        self._layers = [[at]]  # by the steps that it takes to get there
        self._steps = {at: 0}

    def is_near(self, cell: Cell) -> bool:
        """Whether the way there is all but straight, and not round the end of a wall."""
        most = max(abs(a - b) for a, b in zip(column_row(cell), column_row(self._at), strict=True)) + _DETOUR
        while cell not in self._steps and len(self._layers) <= most and self._layers[-1]:
            self._spread()
        return self._steps.get(cell, most + 1) <= most

    def outwards(self) -> Iterator[list[Cell]]:
        for depth in count():
            if depth == len(self._layers):
                self._spread()
            if not self._layers[depth]:
                return
            yield self._layers[depth]

    def _spread(self) -> None:
        found = {
            to: len(self._layers)
            for cell in self._layers[-1]
            for to, step in self._terrain.steps(cell).items()
            if to not in self._steps and not any(crossed.sections for crossed in step.works)
        }
        self._steps |= found
        self._layers.append(list(found))


def enlist(battle: Battle, recruits: Sequence[Recruit], side: str, cells: Sequence[Cell]) -> list[Unit]:
    """Units for as many recruits as there are cells, numbered on from those that the battle has."""

    names = {unit.name for unit in battle.units.values()}
    bases, ids = set(map(unnumbered, names)), {*battle.units, *battle.sections}
    wanted = Counter(one.type.name for one in recruits)
    numbers: dict[str, Iterator[int]] = {}
    units = []
    for (kind, heads), cell in zip(recruits, cells, strict=False):
        name = base = kind.name
        if wanted[base] > 1 or name in names or base in bases or slug(name) in ids:
            run = numbers.setdefault(base, count(2 if base in names else 1))
            name = next(n for i in run if (n := f"{base} {i}") not in names and slug(n) not in ids)
        names.add(name)
        ids.add(slug(name))
        unit = kind.unit(id=slug(name), name=name, side=side, cell=cell, count=heads)
        units.append(lifted(unit) if battle.dials.lift_to_benchmarks else unit)
    return units


def _rings(limit: int) -> Iterator[list[tuple[int, int]]]:
    """Offsets outwards from a cell."""
    for radius in range(limit):
        edge = range(-radius, radius + 1)
        yield list({(x, y) for a in edge for b in (-radius, radius) for x, y in ((a, b), (b, a))})
