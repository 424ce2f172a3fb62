"""Commands for the map as a whole: its size, its picture, and what is drawn over that."""

import math
from dataclasses import dataclass

from warboard.editing.drawings import (
    carried,
    off_the_edge,
)
from warboard.geometry.cells import CELL, MAX_YARDS, SQUARE, STRIDE, Point, Points, cell_at, centre, grid_size
from warboard.model.fire import fire_id
from warboard.rules.play import Command, Play
from warboard.timeline import Refused

SMALLEST_MAP = 2 * SQUARE


@dataclass(frozen=True)
class Resize(Command):
    """Give the map a new size. `anchor` stays put: (0, 0) is the top left, (1, 1) the bottom right."""

    size: Point
    anchor: Point = (0, 0)

    def apply(self, play: Play) -> str:
        battle = play.battle
        if not all(SMALLEST_MAP <= side <= MAX_YARDS for side in self.size):
            raise Refused(f"A map's sides are {SMALLEST_MAP} to {MAX_YARDS:,} yards long.")
        # By whole cells, so that everything keeps its place in the grid.
        dx, dy = (
            round((new - old) * share / CELL) * CELL
            for new, old, share in zip(self.size, battle.map.size, self.anchor, strict=True)
        )
        columns, rows = grid_size(self.size)

        def shifted(points: Points) -> Points:
            return tuple((x + dx, y + dy) for x, y in points)

        for unit in battle.units.values():
            ((x, y),) = shifted((centre(unit.cell),))
            inside = min(max(x, 0), columns * CELL - 1), min(max(y, 0), rows * CELL - 1)
            if inside != (x, y) and unit.fate in ("fighting", "reserve", "down", "duelling"):
                raise Refused(f"{unit.name} would be off the map. Move it first.")
            if unit.digs and unit.dig_cell == unit.cell:
                play.set(unit, "dig_cell", cell_at(inside))
            play.update(unit, cell=cell_at(inside), route=shifted(unit.route))
            if unit.origin is not None:
                play.set(unit, "origin", max(0, cell_at(*shifted((centre(unit.origin),)))))
        for effect in battle.effects.values():
            play.set(effect, "points", shifted(effect.points))
        fires = [(fire, cell_at(*shifted((centre(fire.cell),)))) for fire in battle.fires.values()]
        for fire, _ in fires:
            play.remove(fire)
        for fire, cell in fires:
            if cell >= 0 and cell % STRIDE < columns and cell // STRIDE < rows:
                play.add(fire.copy(id=fire_id(cell), cell=cell, order=0))
        (width, height), was = self.size, battle.map.size
        margins = (max(0, dx), max(0, dy), max(0, width - was[0] - dx), max(0, height - was[1] - dy))
        for zone in battle.zones.values():
            if zone.width and len(zone.points) > 1 and any(margins):
                play.set(zone, "points", off_the_edge(zone.points, zone.width, was, margins))
        for table in ("zones", "works", "scenery", "labels", "fog", "marks", "objectives", "areas"):
            for thing in battle.tables[table].values():
                play.update(thing, **(carried(thing, (dx, dy)) if dx or dy else {}))
        play.set(battle.map, "size", self.size)
        if battle.map.picture:
            play.set(battle.map, "picture_at", *shifted((battle.map.picture_at,)))
        return "Resize the map"


@dataclass(frozen=True)
class SetPicture(Command):
    """Lay a picture under the map, or with no hash take it away. Its bytes must be in `Battle.pictures`."""

    picture: str
    scale: float = 1  # yards to a pixel
    at: Point = (0, 0)

    def apply(self, play: Play) -> str:
        was = play.battle.map.picture
        if not self.picture:
            play.update(play.battle.map, picture="", picture_scale=1, picture_at=(0, 0), show_zones=True)
            return "Remove the picture"
        if self.picture not in play.battle.pictures:
            raise Refused("That picture is not part of this battle.")
        if not (0.001 <= self.scale <= 1000 and all(map(math.isfinite, self.at))):
            raise Refused("At that scale a pixel would be under 0.001 or over 1,000 yards.")
        play.update(play.battle.map, picture=self.picture, picture_scale=self.scale, picture_at=self.at)
        return "Fit the picture" if was == self.picture else "Set the picture"


@dataclass(frozen=True)
class ShowZones(Command):
    shown: bool

    def apply(self, play: Play) -> str:
        play.set(play.battle.map, "show_zones", self.shown)
        return "Show the zones" if self.shown else "Hide the zones"


@dataclass(frozen=True)
class ShowGrid(Command):
    shown: bool

    def apply(self, play: Play) -> str:
        play.set(play.battle.map, "show_grid", self.shown)
        return "Show the grid" if self.shown else "Hide the grid"
