"""A town from Watabou's city generator, laid out as a battlefield."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from warboard.editing.drawings import WIDEST, tidy
from warboard.editing.towers import tower_platforms
from warboard.files import new_battle
from warboard.files.library import Library
from warboard.geometry.cells import SQUARE, Point, Points
from warboard.geometry.shapes import defending_inside, outline, zone_shape
from warboard.importers.towns.forces import BESIEGERS, DEFENDERS, SQUARE_NAME, garrison
from warboard.importers.towns.people import populate
from warboard.importers.towns.walls import raise_walls
from warboard.importers.towns.watabou import Outline, Town, TownError
from warboard.model import Battle, Label, Scenery, Side, Zone
from warboard.model.battle import NEW_BATTLE_DIALS, SIDE_COLOURS

YARDS_PER_METRE = 1.0936  # the export states no unit, but metres fit: its roads are 8 wide
SCALES = (0.25, 8.0)
MARGIN = 250  # yards round the town: room to form up out of bowshot
LARGEST = 10_000

_ALLEY = 5  # houses up to twice this far apart are one block
_LEAST_BLOCK = 900  # square yards; anything smaller is single houses, which are no obstacle
_LEAST_ROAD = 10


def town_battle(town: Town, scale: float = 1, forces: bool = True, *, people: bool = False) -> Battle:
    """A siege of the town, with or without units. `scale` 1 reads its figures as metres."""
    if not SCALES[0] <= scale <= SCALES[1]:
        raise TownError(f"The scale must be from {SCALES[0]:g} to {SCALES[1]:g}.")
    width, height = (math.ceil((side + 2 * MARGIN) / SQUARE) * SQUARE for side in extent(town, scale))
    if max(width, height) > LARGEST:
        raise TownError(f"At this scale the map would be over {LARGEST:,} yards across. Try a smaller scale.")
    battle = new_battle((width, height))
    battle.header.name = town.name
    for dial, value in NEW_BATTLE_DIALS.items():
        setattr(battle.dials, dial, value)
    battle.insert(Side(id=DEFENDERS, name="Town", players=True))
    battle.insert(Side(id=BESIEGERS, name="Besiegers", colour=SIDE_COLOURS[1], shape="round"))
    _Builder(battle, town, scale).build()
    if forces:
        bundled = Library(None)
        garrison(battle, bundled.types, bundled.spells)
    if people:
        populate(battle, Library(None).types)
    return battle


def extent(town: Town, scale: float = 1) -> Point:
    """How many yards across and down the walls are or, with none, the houses."""
    left, top, right, bottom = _bounds(town.layers["walls"] or town.layers["buildings"])
    return (right - left) * scale * YARDS_PER_METRE, (bottom - top) * scale * YARDS_PER_METRE


def _bounds(figures: list[Outline]) -> tuple[float, float, float, float]:
    xs, ys = zip(*(point for figure in figures for point in figure.points), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


class _Builder:
    def __init__(self, battle: Battle, town: Town, scale: float) -> None:
        self.battle, self.scale = battle, scale
        factor = scale * YARDS_PER_METRE
        left, south, right, north = _bounds(town.layers["walls"] or town.layers["buildings"])
        width, height = battle.map.size
        self.middle = (width / 2, height / 2)
        # A little beyond the map, so that no cropped edge shows or leaks.
        self.frame = shapely.box(-30, -30, width + 30, height + 30)

        def placed(figure: Outline) -> Outline:
            points = (
                (
                    width / 2 + (x - (left + right) / 2) * factor,
                    height / 2 - (y - (south + north) / 2) * factor,
                )
                for x, y in figure.points
            )
            return Outline(tidy(points), min(round(figure.width * factor, 1), WIDEST), figure.name)

        self.layers = {layer: [placed(f) for f in figures] for layer, figures in town.layers.items()}
        self.sea = shapely.union_all(self._areas("water"))
        land = self._areas("earth")
        self.horizon = shapely.union_all([*land, self.sea]).buffer(1).boundary if land else shapely.Point()

    def build(self) -> None:
        self._scenery("fields", self._shapes("fields"), alone=True)
        self._scenery("greens", self._shapes("greens"), alone=True)
        self._houses()
        for square in self._areas("squares"):
            self._area("road", square, name=SQUARE_NAME)
        self._water()
        for road in self.layers["roads"]:
            self._line("road", self._to_the_edge(road.points), max(road.width, _LEAST_ROAD))
        self._planks()
        self._scenery("halls", self._shapes("prisms"), alone=True)
        self._scenery("trees", self._shapes("trees"))
        rings = [defending_inside((*f.points, f.points[0])) for f in self.layers["walls"]]
        towers = raise_walls(self.battle, rings, [road.points for road in self.layers["roads"]], DEFENDERS)
        for points in tower_platforms(self.battle, towers):
            self._insert(Zone(kind="tower", points=points), "tower")
        self._scenery("towers", [(point,) for point in towers])
        self._labels()

    def _areas(self, layer: str) -> list[BaseGeometry]:
        return [zone_shape(f.points) for f in self.layers[layer] if len(f.points) > 2]

    def _shapes(self, layer: str) -> list[Points]:
        return [f.points for f in self.layers[layer] if shapely.intersects_xy(self.frame, *f.points[0])]

    def _insert(self, thing: Any, stem: str) -> None:
        thing.id = self.battle.free_id(thing.TABLE, stem)
        self.battle.insert(thing)

    def _scenery(self, kind: Any, shapes: list[Points], alone: bool = False) -> None:
        for group in [[points] for points in shapes] if alone else [shapes]:
            if group:
                self._insert(Scenery(kind=kind, shapes=tuple(group)), kind)

    def _area(self, kind: str, shape: BaseGeometry, name: str = "") -> None:
        for part in _polygons(shape.intersection(self.frame)):
            points = tidy(outline(part.exterior), area=True)
            if len(points) > 2 and part.area > 25 and shapely.Polygon(points).is_valid:
                self._insert(Zone(kind=kind, points=points, name=name), kind)

    def _line(self, kind: str, points: Points, width: float) -> None:
        if len(points) < 2:
            return
        inside = shapely.LineString(points).intersection(self.frame.buffer(width, join_style="mitre"))
        for part in shapely.get_parts(inside):
            if part.length > 1:
                self._insert(Zone(kind=kind, points=tidy(outline(part)), width=width), kind)

    def _houses(self) -> None:
        """Houses that stand close make a built-up block. Each block is one drawing, to move or delete."""
        houses = [points for points in self._shapes("buildings") if len(points) > 2]
        if not houses:
            return
        shapes = [zone_shape(points) for points in houses]
        alley = _ALLEY * self.scale
        grown = shapely.union_all(shapely.buffer(shapes, alley, join_style="mitre", mitre_limit=2))
        streets = [zone_shape(f.points, f.width or _LEAST_ROAD) for f in self.layers["roads"]]
        streets += [zone_shape((*f.points, f.points[0]), 8) for f in self.layers["walls"]]
        built = grown.buffer(-alley * 0.7, join_style="mitre").difference(shapely.union_all(streets))
        blocks = list(_polygons(built))
        for block in blocks:
            if block.area >= _LEAST_BLOCK:
                self._area("town", block.simplify(2))
        groups: dict[int, list[Points]] = defaultdict(list)
        tree = shapely.STRtree(blocks)
        for points in houses:
            groups[int(tree.nearest(shapely.Point(points[0]))) if blocks else 0].append(points)
        for group in groups.values():
            self._scenery("houses", group)

    def _water(self) -> None:
        # The export's world may end inside the map: the sea goes on from where it met that edge.
        beyond = [
            shapely.MultiPoint([a, b, self._far(a), self._far(b)]).convex_hull
            for figure in self.layers["water"]
            for a, b in pairwise((*figure.points, figure.points[0]))
            if self._on_horizon(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
        ]
        self._area("water", shapely.union_all([self.sea, *beyond]).buffer(0.5, join_style="mitre"))
        for river in self.layers["rivers"]:
            self._line("water", self._to_the_edge(river.points, river=True), max(river.width, _LEAST_ROAD))

    def _planks(self) -> None:
        """A plank from bank to bank is a bridge; the rest are piers."""
        water = shapely.union_all(
            [zone_shape(z.points, z.width) for z in self.battle.zones.values() if z.kind == "water"]
        )
        courses = shapely.MultiLineString([f.points for f in self.layers["rivers"] if len(f.points) > 1])
        roads = shapely.MultiLineString([f.points for f in self.layers["roads"] if len(f.points) > 1])
        piers = []
        for plank in self.layers["planks"]:
            if len(plank.points) < 2 or not shapely.intersects_xy(self.frame, *plank.points[0]):
                continue
            line = shapely.LineString(plank.points)
            ends = [shapely.Point(plank.points[end]) for end in (0, -1)]
            if line.crosses(courses) and not any(water.contains(end.buffer(6)) for end in ends):
                if not roads.dwithin(line.centroid, 4):
                    self._line("bridge", plank.points, max(plank.width, 6))
            else:
                piers.append(outline(line.buffer(max(plank.width, 2) / 2, cap_style="flat"))[:-1])
        self._scenery("piers", piers)

    def _labels(self) -> None:
        spots: list[Point] = []
        size = round(max(self.battle.map.size) / 70)
        for district in self.layers["districts"]:
            shape = zone_shape(district.points) if len(district.points) > 2 else shapely.Point()
            if district.name and not shape.is_empty:
                (at,) = outline(
                    shape.centroid if shape.contains(shape.centroid) else shape.point_on_surface()
                )
                clear = all(abs(at[0] - x) > 8 * size or abs(at[1] - y) > 2 * size for x, y in spots)
                if clear and shapely.contains_xy(self.frame.buffer(-60), *at):
                    spots.append(at)
                    self._insert(Label(text=district.name[:60], at=at, size=size), "label")

    def _on_horizon(self, point: Point) -> bool:
        return bool(self.horizon.dwithin(shapely.Point(point), 4 * self.scale))

    def _far(self, point: Point) -> Point:
        """A point well off the map, straight out from the town's middle."""
        stretch = 1 + sum(self.battle.map.size) / max(1, math.dist(point, self.middle))
        x, y = self.middle
        return x + (point[0] - x) * stretch, y + (point[1] - y) * stretch

    def _to_the_edge(self, points: Points, river: bool = False) -> Points:
        """A line that stops where the export's world does, carried on off the map."""
        for _ in range(2):
            end = shapely.Point(points[-1])
            source = river and not self.sea.dwithin(end, 30 * self.scale)
            if source or (self._on_horizon(points[-1]) and not self.sea.dwithin(end, 10)):
                points = (*points, self._far(points[-1]))
            points = points[::-1]
        return points


def _polygons(shape: BaseGeometry) -> Iterator[shapely.Polygon]:
    return (p for p in shapely.get_parts(shape) if isinstance(p, shapely.Polygon) and not p.is_empty)
