"""The grid: 25-yard cells, four to a labelled 50-yard square. Yards run from the top left, y down."""

import math
from collections.abc import Collection, Iterator
from functools import lru_cache

Point = tuple[float, float]
Points = tuple[Point, ...]
# row * STRIDE + column. One integer hashes fast, and keeps its meaning when the map is resized.
Cell = int

CELL = 25
SQUARE = 50
FOOTPRINT = 22
STRIDE = 1024
MAX_YARDS = 20_000  # a map's side; it leaves spare columns, so that a step off one edge never wraps round

STRAIGHT = (1, STRIDE, -1, -STRIDE)
DIAGONAL = (STRIDE + 1, STRIDE - 1, -STRIDE - 1, -STRIDE + 1)
AROUND = STRAIGHT + DIAGONAL
HERE_AND_AROUND = (0, *AROUND)

# Terrain is tested a hair off each centre, so that no centre lies on a snapped wall.
SHIFT = (0.001, 0.000618)
_WIDEST_TABLE = 60  # cells; beyond this, a table of offsets is bigger than any army


def cell_of(column: int, row: int) -> Cell:
    return row * STRIDE + column


def column_row(cell: Cell) -> tuple[int, int]:
    return cell % STRIDE, cell // STRIDE


def cell_at(point: Point) -> Cell:
    """The cell that holds a point; -1, which is on no map, for a point that no map could hold."""
    if not (0 <= point[0] < MAX_YARDS and 0 <= point[1] < MAX_YARDS):
        return -1
    return cell_of(int(point[0] // CELL), int(point[1] // CELL))


def centre(cell: Cell) -> Point:
    return (cell % STRIDE + 0.5) * CELL, (cell // STRIDE + 0.5) * CELL


def probe(cell: Cell) -> Point:
    x, y = centre(cell)
    return x + SHIFT[0], y + SHIFT[1]


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def grid_size(size: Point) -> tuple[int, int]:
    """Columns and rows of a map of this many yards."""
    return math.ceil(size[0] / CELL), math.ceil(size[1] / CELL)


def distance(a: Cell, b: Cell, diagonal: float = 1.5) -> int:
    """In cells, rounded down: the one metric of movement, ranges, auras and the ruler."""
    dx, dy = abs(a % STRIDE - b % STRIDE), abs(a // STRIDE - b // STRIDE)
    return int(dx + dy * (diagonal - 1)) if dx > dy else int(dy + dx * (diagonal - 1))


@lru_cache(maxsize=8192)
def around(cell: Cell) -> tuple[Cell, ...]:
    """Its eight neighbours, on the map or off it."""
    return tuple([cell + way for way in AROUND])


def range_in_cells(yards: float) -> int:
    return int(yards / CELL + 0.5) if yards > CELL else 1


def block(cell: Cell, radius: int, columns: int, rows: int) -> Iterator[Cell]:
    """The map's cells in the square that reaches `radius` cells each way."""
    column, row = column_row(cell)
    left, right = max(0, column - radius), min(columns, column + radius + 1)
    for y in range(max(0, row - radius), min(rows, row + radius + 1)):
        yield from range(y * STRIDE + left, y * STRIDE + right)


def cells_on_line(a: Point, b: Point) -> set[Cell]:
    """The cells that a straight line runs through, less any whose corner it only clips."""
    count = int(math.dist(a, b) / CELL * 3) + 1
    dx, dy = (b[0] - a[0]) / count, (b[1] - a[1]) / count
    # Measured from the middle, so that the answer is the same from either end.
    x, y = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
    return {
        cell_at((x + dx * (index - count / 2), y + dy * (index - count / 2))) for index in range(count + 1)
    }


@lru_cache(maxsize=64)
def offsets_within(cells: int, diagonal: float) -> dict[int, int]:
    """What to add to a cell to get each one so far away or nearer, row by row, with its distance."""
    middle, span = cell_of(cells, cells), 2 * cells + 1
    away = {other - middle: distance(middle, other, diagonal) for other in block(middle, cells, span, span)}
    return {offset: far for offset, far in away.items() if far <= cells}


def those_within(among: Collection[Cell], cell: Cell, cells: int, diagonal: float) -> list[Cell]:
    """Those of some cells that are so far from one or nearer, row by row."""
    if cells > _WIDEST_TABLE:
        return sorted([other for other in among if distance(cell, other, diagonal) <= cells])
    offsets = offsets_within(cells, diagonal)
    if len(among) < len(offsets):
        found = [other for other in among if other - cell in offsets]
        found.sort()
        return found
    return [cell + offset for offset in offsets if cell + offset in among]


def column_letters(square: int) -> str:
    """A, B ... Z, AA ... for a column of squares counted from 0."""
    rest, letter = divmod(square, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + letter)


def square_name(cell: Cell) -> str:
    column, row = column_row(cell)
    return f"{column_letters(column // 2)}{row // 2 + 1}"
