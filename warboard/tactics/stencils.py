"""The cells that a spell would catch, as offsets, so that many aims can be ranked before any is tried."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from warboard.geometry import templates
from warboard.geometry.cells import CELL, STRIDE, Cell, Point, cell_of, centre, offsets_within
from warboard.rules.magic.aiming import FROM_THE_CASTER

_MIDDLE = cell_of(400, 400)  # far from every edge
_HALF = CELL / 2


class Stencil(NamedTuple):
    shift: Point  # of the aim point from its cell's centre
    angle: float | None
    touching: tuple[int, ...]  # the cells that share the aim point
    caught: tuple[int, ...]

    def point(self, cell: Cell) -> Point:
        x, y = centre(cell)
        return x + self.shift[0], y + self.shift[1]


def _caught(shape: str, origin: Point, angle: float, size: float, width: float) -> tuple[int, ...]:
    cells = templates.footprints_under(templates.template(shape, origin, angle, size, width))
    return tuple(sorted(cell - _MIDDLE for cell in cells))


@lru_cache(maxsize=64)
def placed(shape: str, size: float) -> list[Stencil]:
    """A template on a cell's centre, two of its edges and a corner: with its neighbours', every aim point."""
    x, y = centre(_MIDDLE)
    found = [
        Stencil(
            (across * _HALF, down * _HALF),
            angle,
            tuple({0, across, down * STRIDE, across + down * STRIDE}),
            _caught(shape, (x + across * _HALF, y + down * _HALF), angle, size, 0),
        )
        for across in (0, 1)
        for down in (0, 1)
        for angle in ((0, 45, 90, 135) if shape == "wall" else (0,))
    ]
    return [stencil for stencil in found if stencil.caught]


@lru_cache(maxsize=64)
def thrown(shape: str, size: float, width: float) -> list[Stencil]:
    """A cone or a line from a caster's cell, in sixteen directions."""
    middle, found = centre(_MIDDLE), []
    for shift in [(x * CELL, y * CELL) for x in range(-2, 3) for y in range(-2, 3) if 2 in (abs(x), abs(y))]:
        angle = templates.bearing((0, 0), shift)
        caught = _caught(shape, templates.edge_of(middle, angle), angle, size, width)
        found.append(Stencil(shift, None, (0,), tuple(offset for offset in caught if offset)))
    return found


@lru_cache(maxsize=64)
def thrown_over(shape: str, size: float, width: float) -> dict[int, list[int]]:
    """For each offset from the caster, the places in `thrown` of the stencils that catch it."""
    found: dict[int, list[int]] = {}
    for index, stencil in enumerate(thrown(shape, size, width)):
        for offset in stencil.caught:
            found.setdefault(offset, []).append(index)
    return found


@lru_cache(maxsize=64)
def most_caught(shape: str, size: float, width: float) -> int:
    """The most cells that a template can cover."""
    stencils = thrown(shape, size, width) if shape in FROM_THE_CASTER else placed(shape, size)
    return max((len(stencil.caught) for stencil in stencils), default=0)


@lru_cache(maxsize=64)
def aimed_from(touching: tuple[int, ...], cells: int, diagonal: float) -> frozenset[int]:
    """The offsets from which a stencil's aim point is within so many cells."""
    return frozenset(start + offset for start in touching for offset in offsets_within(cells, diagonal))


def totals(
    shapes: list[Stencil], values: Mapping[Cell, float], least: float = 0
) -> list[tuple[float, Cell, Stencil]]:
    """Each cell and stencil that would do more good than harm, by more than a figure."""
    found = []
    for stencil in shapes:
        sums: dict[Cell, float] = {}
        for offset in stencil.caught:
            for cell, value in values.items():
                cell -= offset
                sums[cell] = sums[cell] + value if cell in sums else value
        found += [(total, anchor, stencil) for anchor, total in sums.items() if total > least]
    return found
