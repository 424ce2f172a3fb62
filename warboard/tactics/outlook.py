"""What a side knows as it begins to act, and what it makes of that. Hidden enemies never enter it."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property
from itertools import chain
from statistics import median_low

from warboard.dice import die
from warboard.geometry.cells import AROUND, STRIDE, Cell, around, cell_of, distance, those_within
from warboard.geometry.templates import footprints_under
from warboard.model import Battle, Section, Unit
from warboard.model.units import FALLING_BACK
from warboard.rules.position.areas import cells_of
from warboard.rules.position.flames import can_burn, spread_chances, things_ablaze
from warboard.rules.position.passage import allowance, lacks
from warboard.rules.status import effects_of
from warboard.rules.turn.escapes import refuge_of
from warboard.tactics import land
from warboard.tactics.objectives import WarAims
from warboard.tactics.prizes import Prizes
from warboard.tactics.roles import punch, shoots
from warboard.tactics.walls import Walls

FEEBLE = 4  # an MO below this threatens nobody
MIGHTY = 12  # and one this high counts twice
STRONG_COVER = 4
DOMINANCE = 2.5  # times the enemy's strength, at which there is no more need for care
OUTSHOT = 1.7  # times the side's own shooting, under which it cannot afford to wait
MARCH = 2  # cells a turn
_DRAWS = 12


def middle_of(cells: Collection[Cell]) -> Cell:
    rows = sum([cell // STRIDE for cell in cells])
    return cell_of(round((sum(cells) - rows * STRIDE) / len(cells)), round(rows / len(cells)))


def _will_act(enemy: Unit) -> bool:
    return enemy.fate == "fighting" and enemy.fall_back != FALLING_BACK


class Outlook:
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
        # Where friends fight, or are about to.
        armed = {e.cell for e in self.enemies if not e.airborne and "civilian" not in e.tags}
        self.fray = {c for c in self.friend_cells & self.beside_enemies if not armed.isdisjoint(around(c))}
        self._jams = frozenset(self.fray)
        self.shelter = land.shelter(self.terrain)
        self.walls = Walls(battle, side, self.friends, self.enemies) if battle.sections else None
        # For each cell a trifle that settles ties, drawn afresh each turn so that no direction is favoured.
        draw = die(_DRAWS, battle.header.seed, f"tactics|{battle.header.turn}|{side}")
        self.lots, self.ground = land.lots(draw), land.ground(self.terrain, draw)
        self.note_fires()
        self.prize = Prizes(battle, self.foes, aims, self.precious, self.wards, self.walls)

    def note_enemies(self) -> None:
        """Where they stand, which an exploit may have changed. Civilians count only if their fall would."""
        seen = [unit for unit in self.battle.fighting() if unit.side in self.foes and not unit.hidden]
        self.enemies = [unit for unit in seen if "civilian" not in unit.tags or unit.id in self.wanted]
        self.bystanders = len(seen) > len(self.enemies)
        # A hero comes second, so that he stands for his cell only if his host is unknown.
        self.enemy_at = {unit.cell: unit for unit in self.enemies if unit.joined}
        self.enemy_at.update((unit.cell, unit) for unit in self.enemies if not unit.joined)
        self.beside_enemies = set(chain(*map(around, self.enemy_at)))
        self._threats: list[tuple[Unit, tuple[Cell, ...]]] = []  # what each adds to `danger`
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
        self.hazards = {cell for e in effects_of(battle, "hazard") for cell in footprints_under(e.points)}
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

    @cached_property
    def danger(self) -> Counter[Cell]:
        """How many enemies could strike each cell when they next act."""
        battle, threats = self.battle, land.threats(self.terrain, self.diagonal)
        self._threats = []
        for enemy in self.enemies:
            if enemy.mo >= FEEBLE and "civilian" not in enemy.tags and _will_act(enemy):
                gait = None if battle.flies(enemy) else lacks(enemy)
                tied = gait is not None and not self.friend_cells.isdisjoint(around(enemy.cell))
                struck = threats[enemy.cell, gait, 0 if tied or enemy.joined else allowance(battle, enemy)]
                self._threats.append((enemy, struck * 2 if enemy.mo >= MIGHTY else struck))
        return Counter(chain(*[struck for _, struck in self._threats]))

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
        """Whether the enemy is coming over open ground, and there is nothing to get to before he does.

        The first turn is a march: to dress the ranks so early would make the battle over a turn longer.
        """
        errands = self.walls or self.wards or self.to_deny or self.aims.to_save
        return not errands and self.battle.header.turn > 1 and self.enemy_is_coming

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

    def note_losses(self) -> None:
        if self.walls:
            return  # few at a siege have room to profit by it
        for enemy, struck in self._threats:
            for cell in () if _will_act(enemy) else struck:
                if left := self.danger.pop(cell) - 1:
                    self.danger[cell] = left
        self._threats = [each for each in self._threats if _will_act(each[0])]
