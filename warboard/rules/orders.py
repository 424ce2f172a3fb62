"""Orders to many units at once. Each is one step of history, made of the single commands."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from warboard.geometry.cells import CELL, Cell, Point, centre
from warboard.model import Battle, Section, Unit
from warboard.rules.commands import Attack, Move, why_no_action
from warboard.rules.contact import is_engaged
from warboard.rules.movement import Reach, reach, why_rooted
from warboard.rules.play import Command, Play
from warboard.rules.routes import farthest_along, route
from warboard.rules.sight import face_cell
from warboard.rules.status import can_act, name_of, why_idle
from warboard.rules.targeting import best_attack, best_target, exposed, why_not
from warboard.timeline import Refused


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


def approach(battle: Battle, unit: Unit, target: Unit | Section, moves: Reach) -> tuple[Cell, str] | None:
    """The nearest end of a move from which the unit could attack the target, and with what."""
    if is_engaged(battle, unit):
        return None
    at = battle.at
    ends = [cell for cell in moves.ends if not any(u.side == unit.side for u in at.get(cell, ()))]
    ends.sort(key=lambda cell: moves.ends[cell])
    ratings = {"melee": unit.mo, "ranged": unit.ro, "magic": unit.mgo}
    # A flyer that moves takes off, so that is how it would arrive.
    mover = unit.copy(airborne=True) if unit.fly else unit
    for using in sorted(ratings, key=lambda using: -ratings[using]):
        for cell in ends:
            if not why_not(battle, mover, target, using, cell):
                return cell, using
    return None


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
        moved = 0
        for id_, end in formation(battle, {u.id: reach(battle, u) for u in movers}, by).items():
            # An ambush ahead can spoil the plan for those behind; they stay.
            with suppress(Refused):
                Move(id_, centre(end)).apply(play)
                moved += 1
        if not moved:
            raise Refused("None of them can go that way.")
        return f"Move {_count(moved)}"


@dataclass(frozen=True, slots=True)
class AttackWith(Command):
    """Send units at one target. Each attacks it, moving first if it must, or else closes on it."""

    units: tuple[str, ...]
    target: str

    def apply(self, play: Play) -> str:
        battle, target = play.battle, exposed(play.battle, play.target(self.target))
        goal = centre(target.cell) if isinstance(target, Unit) else battle.terrain.middles[target.id]
        units = sorted((play.unit(id_) for id_ in self.units), key=lambda u: math.dist(centre(u.cell), goal))
        if not units:
            raise Refused("Nobody is selected.")
        # All close in before any strikes, so that the first blow already has the flank.
        for unit in units:
            if can_act(battle, unit) and not unit.joined and not best_attack(battle, unit, target):
                self._close(play, unit, target)
        for unit in units:
            if can_act(battle, unit) and (using := best_attack(battle, unit, target)):
                Attack(unit.id, target.id, using).apply(play)
        if not play.changes:
            first = units[0]
            raise Refused(
                why_no_action(play, first)
                or why_not(battle, first, target, "ranged" if first.ro else "melee")
            )
        who = units[0].name if len(units) == 1 else _count(len(units))
        return f"Send {who} at {name_of(battle, target)}"

    @staticmethod
    def _close(play: Play, unit: Unit, target: Unit | Section) -> None:
        battle = play.battle
        if is_engaged(battle, unit) or (
            isinstance(target, Unit) and target.side not in battle.foes[unit.side]
        ):
            return
        moves = reach(battle, unit)
        if found := approach(battle, unit, target, moves):
            end: Cell | None = found[0]
        else:
            goal = target.cell if isinstance(target, Unit) else face_cell(battle, unit.cell, target.id)
            free = [
                cell for cell in moves.ends if not any(u.side == unit.side for u in battle.at.get(cell, ()))
            ]
            end = farthest_along(battle, unit, route(battle, unit, unit.cell, goal)[0], free)
        if end is not None:
            Move(unit.id, centre(end)).apply(play)


@dataclass(frozen=True, slots=True)
class AttackAll(Command):
    """Every unit of the acting side that can, makes this kind of attack on its best target."""

    using: str = "melee"

    def apply(self, play: Play) -> str:
        battle = play.battle
        if battle.header.over or not battle.header.acting:
            raise Refused("The battle is over." if battle.header.over else "The battle has not begun.")
        attacks = 0
        for unit in battle.fighting(battle.header.acting):
            # Attacking would give an ambush away, so a hidden unit waits for an order of its own.
            if (
                can_act(battle, unit)
                and not unit.hidden
                and (target := best_target(battle, unit, self.using))
            ):
                Attack(unit.id, target.id, self.using).apply(play)
                attacks += 1
        if not attacks:
            raise Refused(
                "Nobody who can still act " + ("is in contact." if self.using == "melee" else "has a shot.")
            )
        return f"{'Melee' if self.using == 'melee' else 'Volley'} by {_count(attacks)}"


@dataclass(frozen=True, slots=True)
class Batch(Command):
    """Several commands as one step of history: all of them, or none."""

    title: str
    commands: tuple[Command, ...]

    def apply(self, play: Play) -> str:
        for command in self.commands:
            command.apply(play)
        return self.title


def _count(units: int) -> str:
    return "1 unit" if units == 1 else f"{units} units"
