"""What a side knows and intends as it begins to act. Hidden enemies never enter it."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property
from itertools import chain
from statistics import median_low

from warboard.dice import die
from warboard.geometry.cells import AROUND, Cell, around, cell_of, column_row, distance, those_within
from warboard.geometry.templates import footprints_under
from warboard.model import Battle, Section, Unit
from warboard.model.units import FALLING_BACK
from warboard.rules.commands.unit import Attack
from warboard.rules.position.areas import cells_of
from warboard.rules.position.flames import can_burn, is_timber, spread_chances, things_ablaze
from warboard.rules.position.passage import allowance, carries_ladders, fits_a_ladder, lacks
from warboard.rules.position.remembered import wall_state
from warboard.rules.status import effects_of
from warboard.rules.turn.escapes import refuge_of
from warboard.tactics import land
from warboard.tactics.fields import DistanceField
from warboard.tactics.objectives import WarAims
from warboard.tactics.roles import is_siege_train, punch, shoots
from warboard.tactics.walls import Walls

FEEBLE = 4  # an MO below this threatens nobody
MIGHTY = 12  # and one this high counts twice
STRONG_COVER = 4
DETOUR = 6  # cells: how much nearer another enemy must be to draw a unit off an objective
CROWDED = 0.5  # cells: the same, for each friend who is already at an enemy
SORTIE = 14  # cells: the same, for an enemy outside the walls under siege
DOMINANCE = 2.5  # times the enemy's strength, at which there is no more need for care
OUTSHOT = 1.7  # times the side's own shooting, under which it cannot afford to wait
PROWLING = 4  # cells: an enemy this near to civilians is the first to be struck
MARCH = 2  # cells a turn
_MOST_ERRANDS = 16  # each is as big as the map
_DRAWS = 12


def middle_of(cells: Collection[Cell]) -> Cell:
    return cell_of(*(round(sum(axis) / len(axis)) for axis in zip(*map(column_row, cells), strict=True)))


class Survey:
    def __init__(self, battle: Battle, side: str) -> None:
        self.battle, self.side, self.foes = battle, side, battle.foes[side]
        self.terrain, self.diagonal = battle.terrain, battle.diagonal
        self.aims = aims = WarAims(battle, side)
        self.wanted, self.to_hold, self.to_deny = aims.wanted, aims.to_hold, aims.to_deny
        own = [unit for unit in battle.fighting() if unit.side not in self.foes]
        self.friends = [unit for unit in own if "civilian" not in unit.tags]
        self.precious = aims.precious.union([u.joined for u in own if u.joined and u.id in aims.precious])
        self.wards = [unit for unit in own if unit.id in aims.precious and unit.is_civilian]
        self.note_enemies()
        self.friend_cells = {unit.cell for unit in self.friends}
        armed = [around(e.cell) for e in self.enemies if not e.airborne and "civilian" not in e.tags]
        self.fray = self.friend_cells.intersection(chain(*armed))  # where friends fight, or are about to
        self._jams = frozenset(self.fray)
        self.shelter = land.shelter(self.terrain)
        self.walls = Walls(battle, side, self.friends, self.enemies) if battle.sections else None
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
        # For each cell a trifle that settles ties, drawn afresh each turn so that no direction is favoured.
        draw = die(_DRAWS, battle.header.seed, f"tactics|{battle.header.turn}|{side}")
        self.lots, self.ground = land.lots(draw), land.ground(self.terrain, draw)
        self.note_fires()
        self.prize = land.LazyTable(self._prize)

    def note_enemies(self) -> None:
        """Where they stand, which an exploit may have changed. Civilians count only if their fall would."""
        seen = [unit for unit in self.battle.fighting() if unit.side in self.foes and not unit.hidden]
        self.enemies = [unit for unit in seen if "civilian" not in unit.tags or unit.id in self.wanted]
        self.bystanders = len(seen) > len(self.enemies)
        # A hero comes second, so that he stands for his cell only if his host is unknown.
        self.enemy_at = {unit.cell: unit for unit in self.enemies if unit.joined}
        self.enemy_at.update((unit.cell, unit) for unit in self.enemies if not unit.joined)
        self.__dict__.pop("danger", None)

    def friends_near(self, cell: Cell, cells: int) -> list[Unit]:
        """Those who could be helped from a cell: the routed and the fallen too."""
        return [
            unit
            for unit in self.battle.units.values()
            if unit.side not in self.foes and distance(cell, unit.cell, self.diagonal) <= cells
        ]

    def note_fires(self) -> None:
        """What burns and what might, which any spell or torch may have changed."""
        battle, aims = self.battle, self.aims
        self.hazards = set[Cell]().union(*(footprints_under(e.points) for e in effects_of(battle, "hazard")))
        self.burning = self.hazards | battle.flames
        self.is_murky = bool(battle.flames or battle.header.light != "day" or effects_of(battle, "obscure"))
        burns = battle.dials.fire or battle.dials.siege_craft
        self.is_alight = burns and bool(battle.flames or things_ablaze(battle))
        self.tinder = {cell for cell in aims.to_burn if not battle.fires or can_burn(battle, cell)}
        self.fires_to_fight = {
            cell
            for cell in (battle.flames if aims.to_save else ())
            if cell in aims.to_save or any(cell + way in aims.to_save for way in AROUND)
        }
        self.__dict__.pop("may_catch", None)

    @cached_property
    def may_catch(self) -> dict[Cell, float]:
        return spread_chances(self.battle)

    @cached_property
    def by_timber(self) -> set[Cell]:
        """The cells from which an enemy's engine, or the gate that is in the way, might be lit."""
        cells = {enemy.cell + way for enemy in self.enemies if is_timber(enemy) for way in AROUND}
        gate = self.breach_point and self.battle.sections[self.breach_point].gate
        return cells | self.terrain.beside[self.breach_point] if gate else cells

    @cached_property
    def unusual(self) -> set[str]:
        """The units whose Defense is not what their ratings say."""
        ids = {id_ for effect in self.battle.effects.values() if effect.defense for id_ in effect.units}
        return ids.union([u.id for u in self.enemies if u.next_defense or "flammable" in u.tags])

    def is_screened(self, target: Cell, source: Cell) -> bool:
        """Whether the work that a cell lies along is likely to stand between it and another."""
        walls = self.walls
        if not walls or target not in self.terrain.walled:
            return source not in self.terrain.along
        return walls.behind[source] != walls.behind[target] and target not in walls.gaps

    def owns(self, section: Section) -> bool:
        return bool(self.walls and section.work in self.walls.ours)

    def refuge(self, unit: Unit) -> frozenset[Cell]:
        """The cells in which it would escape, if it is meant to."""
        meant = unit.escape or unit.id in self.aims.precious
        return cells_of(self.battle, refuge_of(self.battle, unit)) if meant else frozenset()

    def near(self, cell: Cell, cells: int) -> list[Unit]:
        """The enemies so many cells away or nearer that a single attack could hit."""
        at = self.enemy_at
        return [at[c] for c in those_within(at, cell, cells, self.diagonal) if at[c].fate == "fighting"]

    def _prize(self, id_: str) -> float:
        """How much a Step taken from a unit matters, beside one taken from plain infantry."""
        unit = self.battle.units[id_]
        if unit.is_civilian:
            return 1.5 if id_ in self.wanted or id_ in self.precious else 0 if unit.side in self.foes else 1
        prize: float = (punch(unit) + 4) / 11 * (3 / unit.steps) ** 0.3
        if unit.side in self.foes and any(distance(w.cell, unit.cell) <= PROWLING for w in self.wards):
            prize *= 1.5
        if "leader" in unit.tags or "medic" in unit.tags:
            prize += 0.3
        if self.walls and self.walls.ours and ("ladders" in unit.tags or is_siege_train(unit)):
            prize += 0.5
        if id_ in self.wanted or unit.cell in self.to_hold or unit.cell in self.to_deny:
            prize *= 2
        return prize * 0.8 if unit.fall_back else prize

    @cached_property
    def danger(self) -> Counter[Cell]:
        """How many enemies could strike each cell when they next act."""
        cells: list[Cell] = []
        for enemy in self.enemies:
            armed = enemy.mo >= FEEBLE and "civilian" not in enemy.tags
            if armed and enemy.fall_back != FALLING_BACK and enemy.fate == "fighting":
                tied = not self.battle.flies(enemy) and not self.friend_cells.isdisjoint(around(enemy.cell))
                move = 0 if tied or enemy.joined else allowance(self.battle, enemy)
                struck = land.threats(
                    self.terrain, None if self.battle.flies(enemy) else lacks(enemy), self.diagonal, move
                )
                cells += struck[enemy.cell] * (2 if enemy.mo >= MIGHTY else 1)
        return Counter(cells)

    @cached_property
    def enemy_is_coming(self) -> bool:
        """Whether a fair part of the enemy has just moved towards the middle of the army."""
        nearer = sum(gain > 0 for gain in self._enemy_gains)
        return self.battle.header.turn <= 1 or 3 * nearer >= len(self.enemies)

    @cached_property
    def _enemy_gains(self) -> list[int]:
        """The cells by which each enemy that has just moved came nearer."""
        middle = middle_of(self.friend_cells)
        return [
            distance(e.origin, middle) - distance(e.cell, middle)
            for e in self.enemies
            if e.origin is not None
        ]

    @cached_property
    def enemy_presses_on(self) -> bool:
        """Whether he is coming at a march, and not edging forward in the same hope of the first blow."""
        return 3 * sum(gain >= MARCH for gain in self._enemy_gains) >= len(self.enemies)

    @cached_property
    def keeps_ranks(self) -> bool:
        """Whether the enemy is coming over open ground, and there is nothing to get to before he does."""
        return not (self.walls or self.wards or self.to_deny or self.aims.to_save) and self.enemy_is_coming

    @cached_property
    def pace(self) -> int:
        """The cells that most of the line can go in a turn."""
        return median_low([allowance(self.battle, u) for u in self.friends if not shoots(u)] or [0])

    @cached_property
    def fears_blasts(self) -> bool:
        spells = (self.battle.spells[id_] for enemy in self.enemies for id_ in enemy.spells)
        return any(spell.effect == "blast" and spell.shape != "units" for spell in spells)

    @cached_property
    def stalled(self) -> bool:
        """Whether the line stood still last turn, and nobody is coming to it."""
        line = [u for u in self.friends if u.side == self.side and u.stance == "advance" and not shoots(u)]
        if self._jams or 2 * sum(unit.moved_last for unit in line) > len(line):
            return False
        # An enemy on the move is waited for, but not for ever: he may only be circling.
        return self.battle.header.turn % 4 == 0 or not self.enemy_is_coming

    @cached_property
    def dominant(self) -> bool:
        ours, theirs = (
            sum([punch(u) * (u.steps - u.lost) for u in units]) for units in (self.friends, self.enemies)
        )
        return ours >= DOMINANCE * theirs

    @cached_property
    def outshot(self) -> bool:
        ours, theirs = (sum([u.ro for u in units if shoots(u)]) for units in (self.friends, self.enemies))
        return theirs > OUTSHOT * ours

    @cached_property
    def must_attack(self) -> bool:
        header = self.battle.header
        if self.tinder or (self.wanted and any(refuge_of(self.battle, enemy) for enemy in self.enemies)):
            return True
        return header.holder in self.foes if header.turn_limit and header.holder else bool(self.to_hold)

    @cached_property
    def hurried(self) -> bool:
        """Whether there is nothing to gain by waiting for the enemy."""
        on_the_clock = self.battle.header.turn_limit and self.battle.header.holder
        return (
            self.must_attack
            or bool(self.fires_to_fight)
            or self.dominant
            or (self.outshot and not on_the_clock)
        )

    @cached_property
    def stands_fast(self) -> bool:
        """Whether the line is dug in, and the enemy is coming to it."""
        if self._jams or self.must_attack or self.walls:
            return False
        line = [unit for unit in self.friends if not shoots(unit) and not unit.is_hero]
        dug_in = sum([self.shelter[unit.cell] >= STRONG_COVER for unit in line])
        return 3 * dug_in >= len(line) > 0 and self.enemy_is_coming and not self.stalled

    def is_garrison(self, unit: Unit) -> bool:
        walls = self.walls
        return walls is not None and walls.manned and walls.guards(unit.cell) and not self.battle.flies(unit)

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

    @cached_property
    def posts(self) -> land.LazyTable[bool, dict[Cell, float]]:
        """For shooters, or for the rest."""
        return land.LazyTable(lambda shooters: self.walls.posts(shooters) if self.walls else {})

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

    def note_losses(self) -> None:
        if self.walls:
            return  # few at a siege have room to profit by it
        if any(enemy.fate != "fighting" or enemy.fall_back == FALLING_BACK for enemy in self.enemies):
            self.__dict__.pop("danger", None)

    def note_breach(self) -> None:
        self.fields.clear()
        self._errands.clear()
        if self.walls:
            self.walls.note_gaps()
        self.__dict__.pop("breach_point", None)
