"""Orders to many units at once. Each is one entry of history, made of the single commands."""

import math
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple

from warboard.dice import Dice
from warboard.geometry.cells import CELL, Cell, Point, centre
from warboard.model import Battle, Section, Unit
from warboard.model.wording import counted
from warboard.rules.combat.targeting import best_attack, best_target, exposed, plain_strike, why_not
from warboard.rules.commands.unit import Attack, Move, refuse
from warboard.rules.odds import Odds, strike_odds
from warboard.rules.play import Command, Play
from warboard.rules.position.contact import is_engaged
from warboard.rules.position.reach import Reach, reach, why_rooted
from warboard.rules.position.routes import farthest_along, route
from warboard.rules.status import can_act, name_of, place_of, player_of, why_idle, why_no_action, why_no_turn
from warboard.rules.turn.marching import relocate
from warboard.rules.words import who
from warboard.timeline import Refused
from warboard.timeline.progress import reporting

_MOST_FOLLOWED = 12  # of a group's marches, for its odds, so that pointing at a target stays quick


def marchers(battle: Battle, ids: tuple[str, ...]) -> list[Unit]:
    """Those of a group that may move. Heroes whose host is in the group ride with it."""
    group = set(ids)
    units = (battle.units[id_] for id_ in ids)
    return [
        u for u in units if u.joined not in group and not why_idle(battle, u) and not why_rooted(battle, u)
    ]


def formation(battle: Battle, reaches: Mapping[str, Reach], by: Point) -> dict[str, Cell]:
    """Where each unit ends when a group shifts by so many yards: front rank first, as far as it can."""
    ends: dict[str, Cell] = {}
    vacated: set[Cell] = set()
    taken: set[Cell] = set()
    units = [battle.units[id_] for id_ in reaches]
    for unit in sorted(units, key=lambda u: -(centre(u.cell)[0] * by[0] + centre(u.cell)[1] * by[1])):
        x, y = centre(unit.cell)
        goal, costs, foes = (x + by[0], y + by[1]), reaches[unit.id].costs, battle.foes[unit.side]
        free = [
            cell
            for cell in costs
            if cell not in taken
            and (cell in vacated or all(u.hidden and u.side in foes for u in battle.at.get(cell, ())))
        ]
        end = min([unit.cell, *free], key=lambda cell: (math.dist(centre(cell), goal), costs.get(cell, 0)))
        if end != unit.cell:
            ends[unit.id] = end
            taken.add(end)
            if not unit.joined:
                vacated.add(unit.cell)
    return ends


def _unshared(battle: Battle, unit: Unit, moves: Reach) -> list[Cell]:
    """The ends of a move, nearest first, less those in flames or where a hero would join a friend unasked."""
    foes = battle.foes[unit.side]
    alone = (cell for cell in moves.ends if all(u.side in foes for u in battle.at.get(cell, ())))
    alone = (cell for cell in alone if cell not in battle.flames)
    return sorted(alone, key=moves.ends.__getitem__)


def approach(
    battle: Battle, unit: Unit, target: Unit | Section, moves: Reach, using: str = ""
) -> tuple[Cell, str] | None:
    """Where the unit could move to attack the target, and with what: by default its best rating."""
    if is_engaged(battle, unit):
        return None
    ends = _unshared(battle, unit, moves)
    ratings = {"melee": unit.mo, "ranged": unit.ro, "magic": unit.mgo}
    # A flyer that moves takes off, so that is how it would arrive.
    mover = unit.copy(airborne=True) if battle.flies(unit) else unit
    for kind in [using] if using else sorted(ratings, key=lambda kind: -ratings[kind]):
        if cells := [cell for cell in ends if not why_not(battle, mover, target, kind, cell)]:
            if kind == "melee" and len(cells) > 1:
                # A charge, a flank or a leader's aura is worth the longer way.
                cells.sort(key=lambda cell: _needed(attack_after(battle, unit, cell, target, "melee")))
            return cells[0], kind
    return None


def _needed(odds: Odds) -> int:
    return odds.target - odds.offense


def may_close(battle: Battle, unit: Unit, target: Unit | Section) -> bool:
    """Whether a unit that is sent at a target would leave its place."""
    if is_engaged(battle, unit) or why_rooted(battle, unit):
        return False
    if isinstance(target, Section):
        return True
    return target.side in battle.foes[unit.side] and bool(
        not target.airborne or battle.flies(unit) or unit.ro or unit.mgo
    )


def attack_after(battle: Battle, unit: Unit, cell: Cell, target: Unit | Section, using: str) -> Odds:
    """The odds that an attack would have once the unit had moved to a cell."""
    with once_moved(battle, unit, cell):
        return strike_odds(battle, plain_strike(battle, unit, target, using))


@contextmanager
def once_moved(battle: Battle, unit: Unit, cell: Cell) -> Iterator[None]:
    """The battle as it would be after a move, for asking questions of. The unit is then put back."""
    trial = Play(battle, Dice())
    try:
        trial.set(unit, "origin", unit.cell if unit.origin is None else unit.origin)
        relocate(trial, unit, cell, battle.flies(unit))
        yield
    finally:
        trial.roll_back()


class GroupOdds(NamedTuple):
    """What would come of sending units at a target."""

    rolls: list[tuple[Unit, Odds]]  # in the order that they would be made
    movers: int  # of those, how many would move first
    short: int  # would close in, and not get to attack
    unweighed: int  # would close in, and are too many to follow
    stuck: int  # would stay


def group_odds(battle: Battle, units: list[Unit], target: Unit | Section) -> GroupOdds:
    """The odds of `AttackWith`, once all have moved and before any strikes, hazards and ambushes aside."""
    target, ids = exposed(battle, target), {unit.id for unit in units}
    units = _nearest_first(battle, units, target)
    distant = [u for u in units if u.joined not in ids and not best_attack(battle, u, target)]
    closing = [unit for unit in distant if may_close(battle, unit, target)]
    chosen: dict[str, str] = {}
    with ExitStack() as moved:
        for unit in closing[:_MOST_FOLLOWED]:
            if found := approach(battle, unit, target, reach(battle, unit)):
                moved.enter_context(once_moved(battle, unit, found[0]))
                chosen[unit.id] = found[1]
        rolls = [
            (unit, strike_odds(battle, plain_strike(battle, unit, target, using)))
            for unit in units
            if (using := chosen.get(unit.id) or best_attack(battle, unit, target))
        ]
    followed = min(len(closing), _MOST_FOLLOWED)
    return GroupOdds(
        rolls,
        movers=len(chosen),
        short=followed - len(chosen),
        unweighed=len(closing) - followed,
        stuck=len(distant) - len(closing),
    )


def _nearest_first(battle: Battle, units: list[Unit], target: Unit | Section) -> list[Unit]:
    goal = place_of(battle, target)
    return sorted(units, key=lambda unit: math.dist(centre(unit.cell), goal))


@dataclass(frozen=True, slots=True)
class MoveGroup(Command):
    """Shift a formation by so many yards. Blocked units go as far as they can."""

    units: tuple[str, ...]
    by: Point

    def apply(self, play: Play) -> str:
        battle = play.battle
        units = [play.unit(id_) for id_ in self.units]
        movers = marchers(battle, self.units)
        if not movers:
            raise Refused(
                why_idle(battle, units[0]) or why_rooted(battle, units[0]) if units else "Nobody is selected."
            )
        by = (round(self.by[0] / CELL) * CELL, round(self.by[1] / CELL) * CELL)
        moved, reaches = 0, {unit.id: reach(battle, unit) for unit in reporting(movers, play.progress)}
        for id_, end in formation(battle, reaches, by).items():
            # An ambush ahead can spoil the plan for those behind; they stay.
            with suppress(Refused):
                Move(id_, centre(end)).apply(play)
                moved += 1
        if not moved:
            raise Refused("None of them can go that way.")
        return f"Move {counted(moved, 'unit')}"


@dataclass(frozen=True, slots=True)
class AttackWith(Command):
    """Send units at one target. Each attacks it, moving first if it must, or else closes on it."""

    units: tuple[str, ...]
    target: str
    using: str = ""  # by default each unit's best attack

    def apply(self, play: Play) -> str:
        battle, target = play.battle, exposed(play.battle, play.target(self.target))
        units = _nearest_first(battle, [play.unit(id_) for id_ in self.units], target)
        if not units:
            raise Refused("Nobody is selected.")
        if isinstance(target, Unit) and target.fate != "fighting":
            raise Refused(f"{target.name} is not on the board.")
        changes, group, chosen = len(play.changes), set(self.units), dict[str, str]()
        # All close in before any strikes, so that the first blow already has the flank.
        for unit in reporting(units, play.progress):
            if can_act(battle, unit) and unit.joined not in group and not self._attack(battle, unit, target):
                chosen[unit.id] = self._close(play, unit, target)
        for unit in units:
            using = chosen.get(unit.id, "")
            if not using or why_not(battle, unit, target, using):
                using = self._attack(battle, unit, target)
            if using and can_act(battle, unit):
                Attack(unit.id, target.id, using).apply(play)
        if len(play.changes) == changes:
            first = units[0]
            using = self.using or ("ranged" if first.ro else "melee")
            raise Refused(why_no_action(battle, first) or why_not(battle, first, target, using))
        return f"Send {who(units)} at {name_of(battle, target)}"

    def _attack(self, battle: Battle, unit: Unit, target: Unit | Section) -> str:
        if self.using:
            return "" if why_not(battle, unit, target, self.using) else self.using
        return best_attack(battle, unit, target)

    def _close(self, play: Play, unit: Unit, target: Unit | Section) -> str:
        """Move towards the target, and return the attack that the move was made for, if any."""
        battle = play.battle
        if not may_close(battle, unit, target):
            return ""
        moves = reach(battle, unit)
        if found := approach(battle, unit, target, moves, self.using):
            Move(unit.id, centre(found[0])).apply(play)
            return found[1]
        goals = [target.cell] if isinstance(target, Unit) else sorted(battle.terrain.beside[target.id])
        goal = min(goals, key=lambda cell: math.dist(centre(cell), centre(unit.cell)), default=unit.cell)
        path, _ = route(battle, unit, unit.cell, goal)
        if (end := farthest_along(battle, unit, path, _unshared(battle, unit, moves))) is not None:
            Move(unit.id, centre(end)).apply(play)
        return ""


def joins_in(battle: Battle, unit: Unit) -> bool:
    """An order to everyone would give an ambush away, and spend a player's turn for them."""
    return not unit.hidden and not player_of(battle, unit)


@dataclass(frozen=True, slots=True)
class AttackAll(Command):
    """Every unit of the acting side that can, makes this kind of attack on its best target."""

    using: str = "melee"

    def apply(self, play: Play) -> str:
        battle = play.battle
        refuse(why_no_turn(battle))
        attacks = 0
        for unit in battle.fighting(battle.header.acting):
            if (
                can_act(battle, unit)
                and joins_in(battle, unit)
                and (target := best_target(battle, unit, self.using))
            ):
                Attack(unit.id, target.id, self.using).apply(play)
                attacks += 1
        if not attacks:
            able = "is in contact" if self.using == "melee" else "has a shot"
            waiting = any(
                can_act(battle, u) and not joins_in(battle, u) for u in battle.fighting() if not u.hidden
            )
            but = ", player characters aside: they and the troops that they lead act by themselves" * waiting
            raise Refused(f"Nobody who can still act {able}{but}.")
        return f"{'Melee' if self.using == 'melee' else 'Volley'} by {counted(attacks, 'unit')}"
