"""Two armies drawn up on a generated field, ready to edit or to fight."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import shapely

from warboard.campaign.field import Site, frontage, lay_out
from warboard.editing.formations import enlist
from warboard.editing.sieges import lay_siege
from warboard.geometry.cells import CELL, Cell, Point, Points, cell_of, centre
from warboard.library.armies import Recruit
from warboard.model import Battle, Exploit, Objective, Side, Spell, TerrainKind, UnitType
from warboard.model.battle import NEW_BATTLE_DIALS

_PRIZES = {
    "stakes": "Take the camp",
    "stockade": "Take the yard",
    "keep": "Take the bailey",
    "castle": "Take the bailey",
}


class Stock(NamedTuple):
    """What a new battle copies from."""

    kinds: Iterable[TerrainKind]
    spells: Mapping[str, Spell]
    pictures: Mapping[str, bytes]
    types: Mapping[str, UnitType]  # for the engines of a siege
    exploits: Mapping[str, Exploit] = {}


class Array(NamedTuple):
    """A side, and the units that it brings."""

    side: Side
    recruits: Sequence[Recruit]
    ids: Sequence[str] = ()  # for the units, in place of their names


def deployed(name: str, site: Site, attacker: Array, defender: Array, stock: Stock, seed: int) -> Battle:
    battle = Battle.blank()
    battle.header.name = name
    for dial, value in NEW_BATTLE_DIALS.items():
        setattr(battle.dials, dial, value)
    counts = len(attacker.recruits), len(defender.recruits)
    ground = lay_out(battle, site, stock.kinds, counts, defender.side.id, seed)
    for array in (attacker, defender):
        battle.insert(array.side.copy(order=0))
        _keep_types(battle, array.recruits, stock)
    posts = (
        _ranks(battle, attacker.recruits, ground.attackers_front, -1),
        _garrison(battle, defender.recruits, ground.ring)
        if ground.ring
        else _ranks(battle, defender.recruits, ground.defenders_front, 1),
    )
    for array, cells in zip((attacker, defender), posts, strict=True):
        for place, unit in enumerate(enlist(battle, array.recruits, array.side.id, cells)):
            battle.insert(unit.copy(id=array.ids[place]) if array.ids else unit)
    if site.fort:
        for unit in battle.fighting(defender.side.id):
            unit.stance = "hold"
        prize = Objective(id="prize", side=attacker.side.id, name=_PRIZES[site.fort], points=ground.heart)
        lay_siege(battle, prize, defender.side.id, stock.types)
    return battle


def _keep_types(battle: Battle, recruits: Sequence[Recruit], stock: Stock) -> None:
    for kind, _ in recruits:
        if kind.id not in battle.types:
            battle.insert(kind.copy(order=0))
            for thing in (*map(stock.spells.get, kind.spells), *map(stock.exploits.get, kind.exploits)):
                if thing and thing.id not in battle.tables[thing.TABLE]:
                    battle.insert(thing.copy(order=0))
            if kind.picture in stock.pictures:
                battle.pictures[kind.picture] = stock.pictures[kind.picture]


def _arm(kind: UnitType) -> str:
    if kind.is_hero:
        return "heroes"
    if kind.kind == "engine":
        return "engines"
    if kind.ro > kind.mo:
        return "shot"
    return "horse" if "mounted" in kind.tags or kind.fly else "monsters" if kind.is_large else "foot"


def _ranks(battle: Battle, recruits: Sequence[Recruit], front: Point, back: int) -> list[Cell]:
    """Monsters amid the foot, horse on the wings, then the shot, then heroes and engines."""
    arms: dict[str, list[int]] = {}
    for index, (kind, _) in enumerate(recruits):
        arms.setdefault(_arm(kind), []).append(index)
    width = frontage(len(recruits))
    line, horse = [*arms.get("monsters", ()), *arms.get("foot", ())], arms.get("horse", [])
    # Each place is (rank, file); files count out from the middle, to either hand in turn.
    places = {index: divmod(n, width) for n, index in enumerate(line)}
    inner = min(width, len(line))
    wing = max(4, width - inner)
    places |= {index: (n // wing, inner + 2 * bool(line) + n % wing) for n, index in enumerate(horse)}
    rank = math.ceil(len(line) / width) if line else math.ceil(len(horse) / wing)
    for group in (arms.get("shot", []), [*arms.get("heroes", ()), *arms.get("engines", ())]):
        places |= {index: (rank + n // width, n % width) for n, index in enumerate(group)}
        rank += math.ceil(len(group) / width)
    free = {cell for cell in _standing_room(battle) if (centre(cell)[0] - front[0]) * back >= 0}
    cells = {}
    for index, (rank, file) in places.items():
        spot = front[0] + back * rank * CELL, front[1] + (file + 1) // 2 * (-1) ** file * CELL
        cell = cell_of(int(spot[0] // CELL), int(spot[1] // CELL))
        if cell not in free:
            cell = min(free, key=lambda other: (math.dist(centre(other), spot), other))
        free.remove(cell)
        cells[index] = cell
    return _north_to_south(recruits, cells)


def _garrison(battle: Battle, recruits: Sequence[Recruit], ring: Points) -> list[Cell]:
    """Foot and shot share the wall nearest the enemy; the rest wait behind them."""
    fort = shapely.Polygon(ring)
    left, top, _, bottom = fort.bounds
    gate = left - 2 * CELL, (top + bottom) / 2
    inside = [cell for cell in _standing_room(battle) if shapely.contains_xy(fort, *centre(cell))]
    inside.sort(key=lambda cell: (centre(cell)[0] * 3 + abs(centre(cell)[1] - gate[1]), cell))
    wall = [cell for cell in inside if cell in battle.terrain.along]
    yard = sorted(set(inside) - set(wall), key=lambda cell: (math.dist(centre(cell), gate), cell))
    foot, shot = ([i for i, one in enumerate(recruits) if _arm(one.type) == arm] for arm in ("foot", "shot"))
    # Dealt evenly, so that every stretch has both.
    dealt = sorted((n / len(arm), index) for arm in (foot, shot) for n, index in enumerate(arm))
    cells = dict(zip((index for _, index in dealt), wall, strict=False))
    rest = sorted(set(range(len(recruits))) - set(cells), key=lambda i: (not recruits[i].type.is_hero, i))
    cells |= zip(rest, yard + wall[len(cells) :], strict=False)
    return _north_to_south(recruits, cells)


def _north_to_south(recruits: Sequence[Recruit], cells: dict[int, Cell]) -> list[Cell]:
    """Units of a type swap places, so that their numbers run down the map."""
    by_type: dict[str, list[Cell]] = {}
    for index, (kind, _) in enumerate(recruits):
        by_type.setdefault(kind.id, []).append(cells[index])
    runs = {id_: iter(sorted(places)) for id_, places in by_type.items()}
    return [next(runs[kind.id]) for kind, _ in recruits]


def _standing_room(battle: Battle) -> list[Cell]:
    terrain = battle.terrain
    cells = (cell_of(column, row) for row in range(terrain.rows) for column in range(terrain.columns))
    return [cell for cell in cells if not terrain.plot(cell).needs]
