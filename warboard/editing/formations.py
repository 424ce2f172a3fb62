"""Recruits on the map: numbered units in a line or a block."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Literal

from warboard.geometry.cells import Cell, cell_of, column_row
from warboard.library.armies import Recruit, unnumbered
from warboard.library.ratings import lifted
from warboard.model import Battle, Unit, slug

Facing = Literal["north", "east", "south", "west"]
Formation = Literal["line", "block"]
_AHEAD: dict[Facing, tuple[int, int]] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_WIDEST_WARD = 2500  # cells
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

    Those whose place is taken or off the map get the nearest free cell. A full map gives fewer than asked.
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
    ward = _ward(battle, at)
    ward = ward if len(ward - battle.at.keys()) >= number else set()

    def take(x: int, y: int) -> bool:
        cell = cell_of(x, y)
        inside = 0 <= x < terrain.columns and 0 <= y < terrain.rows
        if not inside or cell in taken or cell in battle.at or terrain.plot(cell).needs:
            return False
        if ward and cell not in ward:
            return False
        taken[cell] = None
        return True

    for index in range(number):
        rank, file = divmod(index, width)
        abreast = min(width, number - rank * width)
        # A line at the map's edge slides along it, rather than losing its wing.
        start = max(0, min(room - abreast, (row if dx else column) - (abreast - 1) // 2))
        take(*((column - dx * rank, start + file) if dx else (start + file, row - dy * rank)))
    for x, y in _rings(max(terrain.columns, terrain.rows), (dx, dy)):
        if len(taken) >= number:
            break
        take(column + x, row + y)
    return list(taken)


def _ward(battle: Battle, at: Cell) -> set[Cell]:
    """The ground that walls shut in with a cell; none if that is too wide for it to matter."""
    found, edge = {at}, [at]
    while edge and battle.sections and len(found) < _WIDEST_WARD:
        for to, step in battle.terrain.steps(edge.pop()).items():
            if to not in found and not step.needs and not step.works:
                found.add(to)
                edge.append(to)
    return set() if edge else found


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


def _rings(limit: int, ahead: tuple[int, int]) -> Iterator[tuple[int, int]]:
    """Offsets outwards from a cell; in each ring, those behind it first."""
    for radius in range(limit):
        edge = range(-radius, radius + 1)
        ring = {(x, y) for a in edge for b in (-radius, radius) for x, y in ((a, b), (b, a))}
        yield from sorted(ring, key=lambda p: (p[0] * ahead[0] + p[1] * ahead[1] > 0, math.hypot(*p), p))
