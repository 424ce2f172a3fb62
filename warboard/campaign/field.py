"""A battlefield made from a hex's terrain and fort. The attacker comes from the west."""

import math
import random
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from warboard.campaign.model import Campaign, Fort, Land, Settlement
from warboard.editing import walls
from warboard.geometry.cells import CELL, SQUARE, Point, Points
from warboard.geometry.shapes import defending_inside
from warboard.model import Battle, Scenery, TerrainKind, Work, Zone

# The zones scattered over 600 by 400 yards of each terrain, lowest first: kind, how many, radius in yards.
_SCATTER: dict[Land, tuple[tuple[str, float, float], ...]] = {
    "plains": (("hill", 1, 75), ("brush", 2, 42), ("woods", 1, 55)),
    "farmland": (("hill", 0.6, 70), ("woods", 1, 50), ("brush", 1, 30)),
    "forest": (("hill", 0.6, 70), ("brush", 2, 50), ("woods", 6, 78)),
    "hills": (("hill", 4, 85), ("rough", 2, 38), ("woods", 1, 48)),
    "mountains": (("hill", 3, 90), ("rough", 3, 50), ("cliff", 3, 52)),
    "marsh": (("marsh", 5, 80), ("brush", 2, 40), ("water", 2, 34)),
    "desert": (("hill", 2, 75), ("rough", 4, 52), ("cliff", 1, 32)),
    "snow": (("rough", 4, 65), ("hill", 1, 70), ("woods", 2, 52)),
    "water": (("marsh", 4, 70), ("water", 4, 48)),
}
_BARE: dict[Land, tuple[str, str]] = {"desert": ("sand", "#e6d5a2"), "snow": ("snow", "#edf1f3")}
_OBSTACLES = ("cliff", "water")
_HOUSES: dict[Settlement, int] = {"": 0, "village": 9, "town": 22, "city": 45}
_GAP = 8  # cells between the two fronts: a long bowshot


class Site(NamedTuple):
    terrain: Land = "plains"
    fort: Fort = ""
    settlement: Settlement = ""
    river: bool = False
    road: bool = True


class Deployment(NamedTuple):
    """Where the armies stand on a field."""

    attackers_front: Point
    defenders_front: Point
    ring: Points  # the fort, if it is a closed one
    heart: Points  # the ground that the defenders of a fort must keep


def site_of(campaign: Campaign, hex_: str) -> Site:
    land = campaign.hex(hex_)
    ways = {way.kind for way in campaign.ways.values() if hex_ in way.hexes}
    return Site(
        land.terrain, land.fort, land.settlement, "river" in ways, "road" in ways or bool(land.settlement)
    )


def frontage(units: int) -> int:
    """Units abreast."""
    return max(1, min(units, 8), math.ceil(math.sqrt(units * 4)))


def lay_out(
    battle: Battle, site: Site, kinds: Iterable[TerrainKind], units: tuple[int, int], owner: str, seed: int
) -> Deployment:
    """Size an empty battle's map for so many attackers and defenders, and draw the site on it."""
    for kind in kinds:
        battle.insert(kind.copy(order=0))
    return _FieldDrawer(battle, site, units, seed).draw(owner)


class _FieldDrawer:
    def __init__(self, battle: Battle, site: Site, units: tuple[int, int], seed: int) -> None:
        self.battle, self.site = battle, site
        self.random = random.Random(seed)  # it shapes scenery, and rolls no die
        self.ringed = site.fort in ("stockade", "keep", "castle")
        west, east = (math.ceil(count / frontage(count)) + 5 for count in units)
        self.abreast = frontage(units[1])
        # Half the fort's side, in cells: room for the garrison and its buildings.
        self.half = max(3, math.ceil(math.sqrt(units[1] * 1.6) / 2)) + (site.settlement in ("town", "city"))
        if self.ringed:
            east = 2 * self.half + 2
        elif site.settlement:
            east += 3
        rows = max(16, frontage(max(units)) + 6, 2 * self.half + 8 if self.ringed else 0)
        rows = 4 * math.ceil(rows / 4)
        columns = 2 * math.ceil(max(west + _GAP + east, rows * 1.4) / 2)
        west += (columns - west - _GAP - east) // 2
        self.width, self.height = battle.map.size = (columns * CELL, rows * CELL)
        self.west, self.east, self.middle = west * CELL, (west + _GAP) * CELL, self.height / 2 + CELL / 2
        self.field = shapely.box(0, 0, self.width, self.height)
        self.clear: BaseGeometry = shapely.Polygon()  # ground that nothing more may be put on

    def draw(self, owner: str) -> Deployment:
        site = self.site
        if bare := _BARE.get(site.terrain):
            # Open ground in all but its colour.
            self.battle.insert(TerrainKind(id=bare[0], look="open", colour=bare[1]))
            self._add(bare[0], _rounded(self.field))
        ring = self._ring() if self.ringed else ()
        road, river = self._road(), self._river()
        reach = self.abreast * CELL / 2 + CELL
        camp = shapely.box(self.east - CELL, self.middle - reach, self.width, self.middle + reach)
        self.clear = shapely.Polygon(ring).buffer(CELL) if ring else camp if site.settlement else self.clear
        if site.terrain in ("hills", "mountains"):
            radius = self.half * CELL * 1.75 if ring else reach
            self._zone(
                "hill", self._blob((self.east + (self.half if ring else 2) * CELL, self.middle), radius)
            )
        self._scatter(shapely.LineString(road), shapely.LineString(river))
        if site.river:
            self._add("water", river, 32)
            for share in (0.2, 0.8) if site.road else (0.25, 0.5, 0.8):
                x, y = river[round(share * (len(river) - 1))]
                self._add("ford", ((x - 30, y), (x + 30, y)), 34)
            self.clear = self.clear.union(shapely.LineString(river).buffer(30))
        if site.road or ring:
            self._add("road", road, 12)
        lane = shapely.LineString(road).buffer(11)
        if site.terrain == "farmland" or (site.settlement and not bare):
            self._fields(self.clear.union(lane))
        self._fortify(ring, owner)
        self._houses(ring, lane)
        heart = shapely.Point(self.east + (self.half - 0.5 if ring else 1.5) * CELL, self.middle)
        fronts = (self.west - CELL / 2, self.middle), (self.east + CELL / 2, self.middle)
        return Deployment(*fronts, ring, _rounded(heart.buffer(1.2 * CELL, quad_segs=3)))

    def _ring(self) -> Points:
        side = self.half * CELL
        left, right = self.east, self.east + 2 * side
        top, bottom = self.middle - CELL / 2 - side, self.middle + CELL / 2 + side
        # Corners are cut by a hair less than a cell, so that no centre lies on the line.
        cut = 0.9 * CELL * (self.site.fort == "stockade")
        corners = [
            *((left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)),
            *((right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)),
        ]
        points = tuple(dict.fromkeys(corners))
        return defending_inside((*points, points[0]))

    def _road(self) -> Points:
        """It winds in from the west and runs straight through the defenders' ground."""
        swing, turn = self.random.uniform(25, 55) * self.random.choice((-1, 1)), self.random.uniform(3, 5)
        end = self.east + self.half * CELL if self.ringed else self.width
        points: list[Point] = []
        for x in range(0, int(end) + 1, CELL):
            away = max(0.0, 1 - x / (self.east - CELL))
            points.append((x, round(self.middle + swing * math.sin(away * turn) * away, 1)))
        return tuple(points)

    def _river(self) -> Points:
        x, phase = (self.west + self.east) / 2 + CELL / 2, self.random.uniform(0, math.tau)
        return tuple(
            (round(x + 26 * math.sin(y / 75 + phase) + 9 * math.sin(y / 33 + 2 * phase), 1), y)
            for y in range(0, int(self.height) + 1, 10)
        )

    def _scatter(self, road: BaseGeometry, river: BaseGeometry) -> None:
        lane = shapely.box(0, self.middle - 3 * CELL, self.width, self.middle + 3 * CELL).union(
            road.buffer(CELL)
        )
        no_obstacle = lane.union(river.buffer(40)) if self.site.river else lane
        for kind, number, radius in _SCATTER[self.site.terrain]:
            taken: list[Point] = []
            shapes = []
            for _ in range(round(number * self.width * self.height / 240_000)):
                # The best of a few tries, so that patches spread out and leave the middle open.
                spots = [
                    (self.random.uniform(0, self.width), self.random.uniform(0, self.height))
                    for _ in range(8)
                ]
                spots = [spot for spot in spots if not shapely.intersects_xy(self.clear, *spot)] or spots
                centre = max(spots, key=lambda spot: self._room(spot, taken))
                taken.append(centre)
                shapes.append(self._blob(centre, radius * self.random.uniform(0.75, 1.25)))
            area = shapely.union_all(shapes).difference(self.clear)
            area = area.difference(no_obstacle) if kind in _OBSTACLES else area
            self._zone(kind, area.buffer(-12).buffer(12))

    def _room(self, spot: Point, taken: list[Point]) -> float:
        edge = min(spot[0], self.width - spot[0], spot[1], self.height - spot[1])
        return min(abs(spot[1] - self.middle) * 1.6, edge * 5, *(math.dist(spot, other) for other in taken))

    def _blob(self, centre: Point, radius: float) -> BaseGeometry:
        waves = [(n, self.random.uniform(0.1, 0.4) / n, self.random.uniform(0, math.tau)) for n in (2, 3, 5)]
        points: list[Point] = []
        for step in range(32):
            angle = step * math.tau / 32
            reach = radius * (1 + sum(size * math.sin(n * angle + phase) for n, size, phase in waves))
            points.append(
                (centre[0] + 1.15 * reach * math.cos(angle), centre[1] + 0.9 * reach * math.sin(angle))
            )
        return shapely.Polygon(points)

    def _zone(self, kind: str, area: BaseGeometry) -> None:
        for part in shapely.get_parts(area.intersection(self.field)):
            if isinstance(part, shapely.Polygon) and part.area > CELL**2:
                outline = shapely.Polygon(part.exterior).simplify(1)
                points = _rounded(outline)
                if shapely.Polygon(points).is_valid:
                    self._add(kind, points)

    def _add(self, kind: str, points: Points, width: float = 0) -> None:
        self.battle.insert(Zone(id=self.battle.free_id("zones", kind), kind=kind, points=points, width=width))

    def _fields(self, avoid: BaseGeometry) -> None:
        zones = [shapely.Polygon(z.points) for z in self.battle.zones.values() if not z.width]
        avoid, plots = shapely.union_all([avoid, *zones]), []
        least = 0 if self.site.terrain == "farmland" else self.east - 2 * SQUARE
        for x in range(int(least) + 6, int(self.width) - 70, 76):
            for y in range(6, int(self.height) - 50, 56):
                plot = shapely.box(x, y, x + self.random.uniform(60, 70), y + self.random.uniform(44, 50))
                if self.random.random() < 0.6 and not plot.intersects(avoid):
                    plots.append(_rounded(plot))
        if plots:
            self.battle.insert(Scenery(id="fields", kind="fields", shapes=tuple(plots)))

    def _fortify(self, ring: Points, owner: str) -> None:
        fort = self.site.fort
        if fort == "stakes":
            reach, x = (self.abreast // 2 + 1.5) * CELL, self.east
            south, north = self.middle + reach, self.middle - reach
            points = ((x + 2 * CELL, south), (x, south), (x, north), (x + 2 * CELL, north))
            self.battle.insert(Work(id="stakes", kind="stakes", points=points, owner=owner))
        elif fort == "stockade":
            self.battle.insert(Work(id="stockade", kind="stockade", points=ring, owner=owner))
        elif fort:
            wall = Work(id="wall", kind="wall", points=ring, owner=owner)
            self.battle.insert(wall)
            for section in walls.cut(wall, [walls.gate_at(wall, (self.east, self.middle))]):
                self.battle.insert(section)
        if fort == "castle":
            left, top, right, bottom = shapely.Polygon(ring).bounds
            for west, north in product((left, right - CELL), (top, bottom - CELL)):
                self._add(
                    "tower", _rounded(shapely.box(west + 1, north + 1, west + CELL - 1, north + CELL - 1))
                )
            keep = shapely.box(
                right - 3 * CELL, self.middle - 1.5 * CELL, right - CELL, self.middle + 1.5 * CELL
            )
            self._add("tower", _rounded(keep))

    def _houses(self, ring: Points, lane: BaseGeometry) -> None:
        wanted = max(_HOUSES[self.site.settlement], 4 if ring else 0)
        if ring:
            left, top, right, bottom = shapely.Polygon(ring).bounds
            area: BaseGeometry = shapely.box(left + 1.5 * CELL, top + CELL, right - 10, bottom - CELL)
        else:
            radius = 35 + 10 * math.sqrt(wanted)
            area = self._blob((self.width - radius * 0.9, self.middle), radius).intersection(self.field)
        if self.site.settlement in ("town", "city") and not ring:
            self._zone("town", area)
            return
        towers = [
            shapely.Polygon(z.points).buffer(3) for z in self.battle.zones.values() if z.kind == "tower"
        ]
        avoid, houses = shapely.union_all([lane, *towers]), list[Points]()
        left, top, right, bottom = area.bounds
        for _ in range(wanted * 12):
            x, y = self.random.uniform(left, right), self.random.uniform(top, bottom)
            wide, deep = self.random.sample([self.random.uniform(17, 26), self.random.uniform(11, 14)], 2)
            house = shapely.box(x, y, x + wide, y + deep)
            if len(houses) < wanted and area.contains(house) and not house.intersects(avoid):
                houses.append(_rounded(house))
                avoid = avoid.union(house.buffer(4))
        if houses:
            self.battle.insert(Scenery(id="houses", kind="houses", shapes=tuple(houses)))


def _rounded(outline: BaseGeometry) -> Points:
    return tuple((round(x, 1), round(y, 1)) for x, y in shapely.get_coordinates(outline).tolist()[:-1])
