"""Who is looking, and what they may know."""

from functools import lru_cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from warboard.geometry.cells import Cell, Point, Points, centre
from warboard.geometry.shapes import zone_shape
from warboard.model import Battle, Effect, Label, Mark, Objective, Plan, Unit
from warboard.rules.script.references import units_named
from warboard.views.values import FogView


class Audience(NamedTuple):
    gm: bool = False
    side: str = ""  # a side knows its own and its allies' hidden units, reserves and plans
    unaware: frozenset[str] = frozenset()  # units kept from it even while they are not hidden


GM = Audience(gm=True)
PLAYERS = Audience()


@lru_cache(maxsize=16)
def fog_shape(fog: tuple[FogView, ...]) -> BaseGeometry:
    """The ground that is still under fog."""
    shape: BaseGeometry = shapely.Polygon()
    for veil in fog:
        stroke = zone_shape(veil.points, veil.width)
        shape = shape.difference(stroke) if veil.reveal else shape.union(stroke)
    shapely.prepare(shape)
    return shape


class Knowledge:
    """The one place that says whether an audience may know a thing. It holds until the battle changes."""

    def __init__(self, battle: Battle, audience: Audience, terms: Battle | None = None) -> None:
        """`terms` is another moment, whose choice of the players' sides, Steps and ratings is to hold."""
        self.battle, self.gm, self._unaware = battle, audience.gm, audience.unaware
        self._terms = terms or battle
        self.veils = tuple(FogView(f.points, f.width, f.reveal) for f in battle.fog.values())
        self._fog = fog_shape(self.veils) if self.veils and not self.gm else None
        # The sides whose secrets it shares, and those whose units it can always see and read.
        self._confidants = (
            set(battle.sides) - battle.foes[audience.side] if audience.side in battle.sides else set[str]()
        )
        self._own = self._confidants or {side.id for side in self._terms.sides.values() if side.players}

    @property
    def foggy(self) -> bool:
        return self._fog is not None

    def point(self, point: Point) -> bool:
        return self._fog is None or not shapely.intersects_xy(self._fog, *point)

    def shape(self, points: Points, width: float) -> bool:
        """Whether any of a polygon, or of a line with a width, is clear of fog."""
        if self._fog is None:
            return True
        return not self._fog.covers(
            shapely.clip_by_rect(zone_shape(points, width), 0, 0, *self.battle.map.size)
        )

    def place(self, side: str, cell: Cell) -> bool:
        """Whether a unit of that side is seen in that cell."""
        return self._fog is None or side in self._own or self.point(centre(cell))

    def exists(self, unit: Unit) -> bool:
        """Whether it may know that there is such a unit, fog aside."""
        if self.gm or unit.side in self._confidants:
            return True
        in_view = not unit.hidden or (unit.sneaking and unit.side in self._own)
        return in_view and unit.fate != "reserve" and unit.id not in self._unaware

    def unit(self, unit: Unit) -> bool:
        return self.exists(unit) and self.place(unit.side, unit.cell)

    def unit_id(self, id_: str) -> bool:
        return id_ in self.battle.units and self.unit(self.battle.units[id_])

    def secrets(self, side: str) -> bool:
        return self.gm or side in self._confidants

    def orders(self, side: str) -> bool:
        return self.gm or side in self._own

    def steps(self, side: str) -> bool:
        return self.gm or side in self._own or self._terms.header.players_see_steps

    def ratings(self, side: str) -> bool:
        return self.gm or side in self._own or self._terms.header.players_see_ratings

    def effect(self, effect: Effect) -> bool:
        caster = self.battle.units.get(effect.caster)
        if caster and not self.exists(caster):
            return False
        if effect.points:
            return any(map(self.point, effect.points))
        return self.gm or any(map(self.unit_id, effect.units))

    def label(self, label: Label) -> bool:
        return self.gm or (not label.hidden and self.point(label.at))

    def plan(self, plan: Plan) -> bool:
        return not plan.hidden or self.secrets(plan.side)

    def mark(self, mark: Mark) -> bool:
        plan = self.battle.plans.get(mark.plan)
        if plan is None or not self.plan(plan):
            return False
        # A broad arrow is drawn for those of its units that are known.
        seen = not mark.units or any(map(self.unit, units_named(self.battle, mark.units)))
        named = (id_ for id_ in (mark.unit, mark.target) if id_ and id_ not in self.battle.sections)
        return seen and all(map(self.unit_id, named))

    def objective(self, objective: Objective) -> bool:
        """A secret one is told at the end. One that is about a unit needs that unit to be known."""
        if objective.secret and not (self.secrets(objective.side) or self.battle.header.over):
            return False
        named = filter(None, (objective.target, *objective.units))
        return self.gm or all(self.unit_id(id_) for id_ in named if id_ in self.battle.units)
