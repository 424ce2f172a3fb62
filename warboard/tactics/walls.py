"""A side's view of the walls: which are its own, where to man them, and what the enemy's cost to break."""

import math
from functools import cached_property, lru_cache
from operator import attrgetter

import numpy as np

from warboard.geometry.cells import STRIDE, Cell
from warboard.geometry.shapes import Cells
from warboard.geometry.terrain import Terrain
from warboard.model import Battle, Unit
from warboard.rules.combat.targeting import breaks_walls
from warboard.rules.status import steps_left
from warboard.tactics.estimate import battering, pounding
from warboard.tactics.land import enclosures

UNBREAKABLE = 1000  # cells
CLOSE, OUT_OF_BOWSHOT = 3, 10  # cells
AT_ONCE = 5  # units that can work on one section
SALLY_ODDS = 2  # a garrison comes out when it is so many times the stronger hand to hand
PULL = 3  # cells that a defender walks to stand one cell nearer the enemy
FRONTAGE = 9  # cells: a post this much farther from the enemy than the nearest is not manned
BREACH_ALARM = 7  # cells: an enemy this near makes a breach the first post to fill


class Walls:
    def __init__(self, battle: Battle, side: str, friends: list[Unit], enemies: list[Unit]) -> None:
        self._battle, self._friends, self._enemies = battle, friends, enemies
        self.behind = enclosures(battle.terrain)
        self.ours = {
            work.id
            for work in battle.works.values()
            if work.kind == "wall"
            and (
                work.owner not in battle.foes[side]
                if work.owner in battle.sides
                else self._count(friends, work.id) > self._count(enemies, work.id)
            )
        }
        header = battle.header
        waiting_wins = bool(header.turn_limit and header.holder) and header.holder not in battle.foes[side]
        self.manned = bool(self.ours) and (
            waiting_wins or self._might(friends) < SALLY_ODDS * self._might(enemies)
        )
        self.besieging = 2 * len([enemy for enemy in enemies if self.shields(enemy.cell)]) > len(enemies)
        self._rates: dict[tuple[bool, int, int], float] = {}
        self.note_gaps()

    def note_gaps(self) -> None:
        beside, sections = self._battle.terrain.beside, self._battle.sections.values()
        self.gaps = set[Cell]().union(*[beside[s.id] for s in sections if s.open or s.lost >= s.steps])
        self.is_breached = any(s.lost >= s.steps for s in sections if s.work not in self.ours)  # the enemy's
        self.by_gates = set[Cell]().union(*[beside[s.id] for s in sections if s.gate])
        self.__dict__.pop("_front", None)

    @cached_property
    def _has_towers(self) -> bool:
        return any("siege-tower" in unit.tags for unit in self._friends)

    def _count(self, units: list[Unit], work: str) -> int:
        return sum(self.behind[unit.cell] == work for unit in units)

    def _might(self, units: list[Unit]) -> float:
        return sum((unit.mo + unit.mgo / 2) * steps_left(self._battle, unit) for unit in units)

    def guards(self, cell: Cell) -> bool:
        """Whether a cell lies behind one of the side's own walls."""
        return self.behind[cell] in self.ours

    def shields(self, cell: Cell) -> bool:
        """Whether it lies behind someone else's."""
        wall = self.behind[cell]
        return wall != "" and wall not in self.ours

    def is_hostile(self, id_: str) -> bool:
        section = self._battle.sections[id_]
        return section.work not in self.ours and not section.gap

    def toll(self, id_: str) -> float | None:
        """What breaking a section is worth in cells of marching. Damage lowers it, gathering the attack."""
        section = self._battle.sections[id_]
        if section.work in self.ours or section.open or (left := section.steps - section.lost) <= 0:
            return None
        rate = self._rates.get((section.gate, section.pd, section.mgd)) or self._rate(id_)
        return (0 if section.gate else 5) + 1.5 * left + 2 * left / rate if rate else UNBREAKABLE

    def depends_on(self, unit: Unit, id_: str) -> bool:
        """Whether a section is unlikely to be broken without this unit."""
        share = battering(self._battle, unit, self._battle.sections[id_], "melee")
        return share > 0.25 and 3 * share > self._rate(id_)

    def stand_off(self, id_: str) -> float:
        """How many cells from a section troops wait: out of bowshot, until the breach is near."""
        section, rate = self._battle.sections[id_], self._rate(id_)
        if self._has_towers:
            return CLOSE
        turns = (section.steps - section.lost) / rate if rate else math.inf
        return min(OUT_OF_BOWSHOT, CLOSE + 2 * max(0, turns - 2))

    def _rate(self, id_: str) -> float:
        """The Steps that the side could take from a section in a turn."""
        battle, section = self._battle, self._battle.sections[id_]
        if (key := (section.gate, section.pd, section.mgd)) in self._rates:
            return self._rates[key]
        rates = [pounding(battle, unit, section) for unit in self._batterers]
        return self._rates.setdefault(key, sum(sorted(rates)[-AT_ONCE:]))

    @cached_property
    def _batterers(self) -> list[Unit]:
        """Those who might be among the few that do most to a section."""
        strongest = sorted(self._friends, key=attrgetter("mo"), reverse=True)[:AT_ONCE]
        ids = {unit.id for unit in strongest}
        return strongest + [u for u in self._friends if (u.spells or breaks_walls(u)) and u.id not in ids]

    def posts(self, shooters: bool) -> dict[Cell, float]:
        """The cells along the side's walls, the lowest figure where a unit is most wanted."""
        sections, posts = self._battle.sections, {}
        crumbling = {s.id for s in sections.values() if 2 * s.lost >= s.steps and not shooters}
        for cell, ids, far in self._front:
            if cell in self.gaps and any(sections[id_].gap for id_ in ids):
                posts[cell] = PULL * far + 10 if shooters or far > BREACH_ALARM else far / 2
            else:
                posts[cell] = PULL * far + (5 if crumbling.isdisjoint(ids) else 3)
        return posts

    @cached_property
    def _front(self) -> list[tuple[Cell, set[str], float]]:
        """The cells along its walls that are worth a walk, with their sections and how far the enemy is."""
        along, rows, columns = _walk_of(self._battle.terrain.unburnt, frozenset(self.ours))
        outside = [divmod(e.cell, STRIDE) for e in self._enemies if self.behind[e.cell] not in self.ours]
        if not along or not outside:
            return []
        theirs = np.array(outside)
        down, across = theirs[:, :1] - rows, theirs[:, 1:] - columns
        away = np.sqrt((down * down + across * across).min(axis=0)).tolist()
        # Only the stretch that faces the enemy, and a breach wherever it is.
        limit = min(away) + FRONTAGE
        return [
            (cell, ids, far)
            for (cell, ids), far in zip(along, away, strict=True)
            if far <= limit or cell in self.gaps
        ]


@lru_cache(maxsize=16)
def _walk_of(terrain: Terrain, walls: frozenset[str]) -> tuple[list[tuple[Cell, set[str]]], Cells, Cells]:
    """The cells along some walls with their sections, then their rows and their columns."""
    along = [item for id_ in sorted(walls) for item in terrain.works[id_].along.items()]
    rows, columns = np.divmod([cell for cell, _ in along], STRIDE)
    return along, rows, columns
