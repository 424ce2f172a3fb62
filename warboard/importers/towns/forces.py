"""A garrison and a besieging army for an imported town, so that its siege can be played at once."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import partial

import shapely

from warboard.editing.sieges import ground_near, lay_siege
from warboard.geometry.cells import CELL, Cell, Point, cell_at, centre
from warboard.geometry.shapes import outline, zone_shape
from warboard.model import Battle, Objective, Spell, UnitType, slug

DEFENDERS, BESIEGERS = "town", "besiegers"
SQUARE_NAME = "The square"

_ON_THE_WALL = ("Pikes", "Pikes", "Bows", "Bows", "Crossbows", "Spears", "Spears", "Bows", "Ballista", "Bows")
# No mage: one alone kills the stormers as they crowd under the wall, and the town hardly ever falls.
_IN_RESERVE = ("Captain", "War Priest", "Heavy Foot", "Swords", "Levy", "Crossbows")
# Ranks from the front, with their yards from the gate.
_BESIEGERS = (
    (225, ("Ram", "Hill Giant", "Ladders", "Ladders", "Ladders", "Ladders", "Sappers", "Ogre", "Ogre")),
    (250, ("Captain", "Swords", "Swords", "Swords", "Swords", "Bows", "Bows", "Bows", "Shaman")),
    (275, ("Trebuchet", "Trebuchet", "Mangonel", "Warband", "Warband", "Warband")),
)
_FOR_WALLS = ("Ram", "Ogre", "Ladders", "Sappers", "Trebuchet", "Mangonel")


def garrison(battle: Battle, types: Mapping[str, UnitType], spells: Mapping[str, Spell]) -> None:
    """Man the likeliest gate, draw the besiegers up before it, and set them to take the town's middle."""
    terrain = battle.terrain
    heart = _heart(battle)
    gate, inside, outside = _front(battle, heart)
    counts: Counter[tuple[str, str]] = Counter()

    def post(side: str, names: Iterable[str], cells: Iterable[Cell], away: Callable[[Point], float]) -> None:
        free = sorted((c for c in cells if c not in battle.at), key=lambda cell: (away(centre(cell)), cell))
        for name, cell in zip(names, free, strict=False):
            type_ = types[slug(name)]
            if type_.id not in battle.types:
                battle.insert(type_.copy(order=0))
            for spell in type_.spells:
                if spell not in battle.spells:
                    battle.insert(spells[spell].copy(order=0))
            counts[side, name] += 1
            number = counts[side, name]
            title = name if type_.is_hero else f"{name} {number}"
            stance = "hold" if side == DEFENDERS and name in _ON_THE_WALL else "advance"
            id_ = f"{side}-{type_.id}-{number}"
            battle.insert(type_.unit(id=id_, name=title, side=side, cell=cell, stance=stance))

    walk = inside & terrain.along.keys() or inside
    post(DEFENDERS, _ON_THE_WALL[:2], walk, partial(math.dist, gate))
    towers = [cell for cell in walk if terrain.plot(cell).kind == "tower" and cell not in battle.at]
    post(DEFENDERS, _ON_THE_WALL[2:4], towers, partial(math.dist, gate))
    post(DEFENDERS, _ON_THE_WALL[2 + len(towers[:2]) :], walk, partial(math.dist, gate))
    post(DEFENDERS, _IN_RESERVE, inside - terrain.along.keys(), partial(math.dist, gate))
    defences = shapely.MultiPoint([centre(unit.cell) for unit in battle.units.values()] or [gate])
    ahead = _outward(gate, heart, 250)
    for yards, names in _BESIEGERS:

        def away(point: Point, yards: float = yards) -> float:
            return 4 * abs(defences.distance(shapely.Point(point)) - yards + CELL) + math.dist(point, ahead)

        post(BESIEGERS, [name for name in names if battle.works or name not in _FOR_WALLS], outside, away)

    roomy = (
        z.points for z in battle.zones.values() if z.name == SQUARE_NAME and zone_shape(z.points).area > 2000
    )
    square = next(roomy, outline(shapely.Point(heart).buffer(1.5 * CELL, quad_segs=3))[:-1])
    prize = Objective(id="square", side=BESIEGERS, name="Take the square", points=square)
    lay_siege(battle, prize, DEFENDERS, types)


def _heart(battle: Battle) -> Point:
    """The market square or, with none, the middle of the houses."""
    squares = [zone.points for zone in battle.zones.values() if zone.name == SQUARE_NAME]
    blocks = [list(scenery.shapes) for scenery in battle.scenery.values() if scenery.kind == "houses"]
    shapes = [zone_shape(points) for points in squares[:1] or max(blocks, key=len, default=[])]
    for point in outline(shapely.GeometryCollection(shapes).centroid):
        if battle.terrain.holds(cell_at(point)):
            return point
    return battle.map.size[0] / 2, battle.map.size[1] / 2


def _front(battle: Battle, heart: Point) -> tuple[Point, set[Cell], set[Cell]]:
    """The gate with the most open ground before it, and the cells behind it and in front of it."""
    terrain = battle.terrain
    fronts = []
    for gate in battle.sections.values():
        if gate.gate and gate.work.startswith("wall"):
            at = terrain.middles[gate.id]
            beside = terrain.beside[gate.id]
            manned = {cell for cell in beside if gate.work in terrain.along.get(cell, ())}
            inside = ground_near(battle, manned, at, 150)
            outside = ground_near(battle, beside - manned, at, 350)
            clear = sum(terrain.plot(cell).cost == 1 for cell in outside if math.dist(centre(cell), at) < 250)
            fronts.append((clear, at, inside, outside))
    if fronts:
        return max(fronts, key=lambda front: front[0])[1:]
    land = ground_near(battle, {cell_at(heart)}, heart, 400)
    roads = [zone.points for zone in battle.zones.values() if zone.kind == "road" and zone.width]
    edge = min(
        (p for road in roads for p in road), key=lambda p: abs(math.dist(p, heart) - 60), default=heart
    )
    return edge, {cell for cell in land if math.dist(centre(cell), heart) < 100}, land


def _outward(gate: Point, heart: Point, yards: float) -> Point:
    bearing = math.atan2(gate[1] - heart[1], gate[0] - heart[0])
    return gate[0] + yards * math.cos(bearing), gate[1] + yards * math.sin(bearing)
