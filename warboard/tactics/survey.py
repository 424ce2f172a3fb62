"""What a side intends as it acts: where each unit is wanted, the way there, and what is already arranged."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property

from warboard.geometry.cells import AROUND, Cell, around, distance
from warboard.model import Battle, Unit
from warboard.rules.commands.unit import Attack
from warboard.rules.position.flames import is_timber
from warboard.rules.position.passage import carries_ladders, fits_a_ladder, lacks
from warboard.rules.position.remembered import wall_state
from warboard.tactics import land
from warboard.tactics.fields import DistanceField
from warboard.tactics.outlook import Outlook
from warboard.tactics.prizes import PROWLING
from warboard.tactics.roles import is_siege_train, shoots

DETOUR = 6  # cells: how much nearer another enemy must be to draw a unit off an objective
CROWDED = 0.5  # cells: the same, for each friend who is already at an enemy
SORTIE = 14  # cells: the same, for an enemy outside the walls under siege
_MOST_ERRANDS = 16  # each is as big as the map


class Survey(Outlook):
    def __init__(self, battle: Battle, side: str) -> None:
        super().__init__(battle, side)
        self.handed: set[str] = set()  # the units that auto-play is to play
        self.spending = ""  # the unit whose action would go on the exploit that is being weighed
        self.booked: dict[str, float] = {}  # what is already on its way to each enemy
        self.shots: dict[
            str, tuple[float, Attack | None]
        ] = {}  # those that shooters chose to stand still for
        self.lanes: set[Cell] = set()  # to be kept clear for the siege train
        self.duties: dict[str, Cell] = {}  # where each escort or firefighter is wanted
        self.claimed: set[Cell] = set()  # the cells that someone has gone to light or douse
        self.fields: dict[object, DistanceField] = {}
        self._errands: dict[object, DistanceField] = {}  # the ways to single cells
        # The places to man, for shooters or for the rest.
        self.posts = land.LazyTable[bool, dict[Cell, float]](self.walls.posts if self.walls else lambda _: {})

    def wall_to_break(self, unit: Unit) -> str:
        """The section in its way, if breaking that matters more than any blow that it could strike."""
        if not self.walls or not (is_siege_train(unit) or unit.is_huge) or self.is_garrison(unit):
            return ""
        ahead = self.field(unit).wall_ahead(unit.cell)
        return ahead[0] if ahead and (is_siege_train(unit) or self.walls.depends_on(unit, ahead[0])) else ""

    def field(self, unit: Unit) -> DistanceField:
        """The way to wherever such a unit is wanted."""
        if (known := self.fields.get((unit.id, unit.cell, unit.size))) is None:
            known = self.fields[unit.id, unit.cell, unit.size] = self._shared_field(unit)
        return known

    def _shared_field(self, unit: Unit) -> DistanceField:
        walls, gait = self.walls, -1 if self.battle.flies(unit) else lacks(unit)
        if not walls:
            key: object = gait
        else:
            role = shoots(unit) if self.is_garrison(unit) else (is_siege_train(unit),)
            key = (gait, role, self._scales_walls(unit), "siege-tower" in unit.tags)
        if key not in self.fields:
            army = [each.cell for each in self.friends if not shoots(each)]
            flames = self.flames_for(unit)
            if not walls:
                field = DistanceField(self.battle, unit, self._goals(unit), jams=flames, towards=army)
            elif self.is_garrison(unit):
                field = DistanceField(
                    self.battle, unit, self._garrison_goals(unit), jams=flames, towards=army
                )
            elif "siege-tower" in unit.tags:
                field = DistanceField(
                    self.battle, unit, self._goals(unit), lambda id_: walls.toll(id_) and 4, flames
                )
            else:
                field = DistanceField(
                    self.battle, unit, self._goals(unit), walls.toll, self._jams | flames, army
                )
            self.fields[key] = field
        return self.fields[key]

    def _scales_walls(self, unit: Unit) -> bool:
        """Whether ladders, its own or those already raised, take it over a wall."""
        battle = self.battle
        return carries_ladders(battle, unit) or (
            wall_state(battle, self.side).laddered and fits_a_ladder(unit)
        )

    def wall_before(self, unit: Unit) -> str:
        """The first section on its way in, leaving aside raised ladders, which may not be up for long."""
        if self.battle.dials.siege_craft and self._scales_walls(unit):
            unit = unit.copy(size="large", tags=())
        ahead = self.field(unit).wall_ahead(unit.cell)
        return ahead[0] if ahead else ""

    def field_to(self, unit: Unit, cells: Collection[Cell]) -> DistanceField:
        """The way to the nearest of some cells."""
        key = (cells, self.battle.flies(unit), lacks(unit), self._scales_walls(unit))
        if key not in self._errands:
            if len(self._errands) > _MOST_ERRANDS:
                self._errands.clear()
            goals = dict.fromkeys(sorted(cells), 0)
            self._errands[key] = DistanceField(self.battle, unit, goals, jams=self.flames_for(unit))
        return self._errands[key]

    def flames_for(self, unit: Unit) -> frozenset[Cell]:
        """The burning cells that its way should go round."""
        return frozenset(() if self.battle.flies(unit) else self.battle.flames)

    def _goals(self, unit: Unit) -> dict[Cell, float]:
        walls, marked = self.walls, self.to_hold | self.to_deny
        first = {e.cell for e in self.enemies if e.id in self.wanted or (e.cell in marked and not e.airborne)}
        if first.isdisjoint(self.to_hold):
            first |= self.to_hold
        first |= (
            self.tinder.difference(*([cell + way for way in AROUND] for cell in self.battle.flames))
            or self.tinder
        )
        for id_ in sorted(self.wanted):
            if walls and id_ in self.battle.sections and walls.is_hostile(id_):
                # The siege train stops at its foot; the rest wait to go through.
                first.update(c for c in self.terrain.beside[id_] if is_siege_train(unit) or walls.shields(c))
        goals: dict[Cell, float] = {}
        walks, sortie = not self.battle.flies(unit), 100 if is_siege_train(unit) else SORTIE
        for cell, enemy in self.enemy_at.items():
            far: float = (DETOUR if first else 0) + (4 if enemy.airborne and walks else 0)
            if self.wards and any(distance(ward.cell, cell) <= PROWLING for ward in self.wards):
                far -= DETOUR
            if self._jams:
                far += CROWDED * len(self._jams.intersection(around(cell)))
            if walls and walls.besieging and walks and not walls.shields(cell):
                far += sortie
            goals[cell] = far
        return goals | dict.fromkeys(first, 0)

    def _garrison_goals(self, unit: Unit) -> dict[Cell, float]:
        goals = {cell: far for cell, far in self.posts[shoots(unit)].items() if cell not in self.friend_cells}
        for cell in self.enemy_at:
            if self.walls and self.walls.guards(cell):
                goals[cell] = 8 if shoots(unit) else -DETOUR if cell in self.to_deny else 0
        return goals

    @cached_property
    def breach_point(self) -> str:
        """The section that the engines batter: a marked one, or the one in the way of most of the army."""
        if not self.walls:
            return ""
        for id_ in sorted(self.wanted):
            if id_ in self.battle.sections and self.walls.is_hostile(id_):
                return id_
        own = [unit for unit in self.friends if not self.battle.flies(unit) and not self.is_garrison(unit)]
        foot = [
            u for u in own if u.climb is None and "ladders" not in u.tags and not is_siege_train(u)
        ] or own
        votes = Counter(filter(None, map(self.wall_before, foot)))
        if 2 * votes.total() > len(foot):
            return max(sorted(votes), key=votes.__getitem__)
        # Damage is mended, so engines keep at the wall even while the foot deal with a sortie.
        train = filter(is_siege_train, own) if self.battle.dials.siege_craft and self.walls.besieging else ()
        return next((self.wall_before(unit) for unit in train if "siege" in unit.tags), "")

    @cached_property
    def by_timber(self) -> set[Cell]:
        """The cells from which an enemy's engine, or the gate that is in the way, might be lit."""
        cells = {enemy.cell + way for enemy in self.enemies if is_timber(enemy) for way in AROUND}
        gate = self.breach_point and self.battle.sections[self.breach_point].gate
        return cells | self.terrain.beside[self.breach_point] if gate else cells

    def note_breach(self) -> None:
        self.fields.clear()
        self._errands.clear()
        if self.walls:
            self.walls.note_gaps()
        self.__dict__.pop("breach_point", None)
