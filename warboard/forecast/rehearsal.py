"""A plan played through once by auto-play, with even luck, and noted turn by turn."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from warboard.dice import Dice, RollRequest
from warboard.forecast.positions import with_plan
from warboard.geometry.cells import Cell, distance
from warboard.model import Battle, Unit
from warboard.rules.combat.targeting import attack_range, why_out_of_reach
from warboard.rules.commands.unit import Begin
from warboard.rules.game import Game
from warboard.rules.script.arrows import followers
from warboard.rules.script.phase_order import phases_of
from warboard.rules.script.plans import arrows_of
from warboard.rules.turn.victory import at_war, standing
from warboard.tactics import Referee, choose_commands, ready_units
from warboard.timeline import Refused

MOST_TURNS = 30
_GOLDEN = 0.6180339887  # its multiples spread more evenly than any other number's


@dataclass(frozen=True, slots=True)
class EvenLuck(Dice):
    """The rolls against each target run 11, 3, 15, 8, 20…, so that no run of them is lucky.

    It tells nothing of the battle's own dice.
    """

    rolled: Counter[str] = field(default_factory=Counter)

    def roll(
        self, sides: int, seed: int, key: str, request: RollRequest | str, marked: bool = False
    ) -> tuple[int, bool]:
        target = key.rpartition("|")[2]
        self.rolled[target] += 1
        return int(sides * ((0.5 + (self.rolled[target] - 1) * _GOLDEN) % 1)) + 1, False


class Standing(NamedTuple):
    """How things stand as a turn ends."""

    turn: int
    cells: dict[str, Cell]  # of each unit on the board
    lost: dict[str, int]  # by each of those, and by each section
    under_fire: frozenset[str]  # the plan's side's units that an enemy could shoot at
    phases: tuple[str, ...]  # of the plan, that began in this turn
    breaches: tuple[str, ...]  # made in this turn


class Rehearsal:
    """`play` fills `turns`, whose first is the position itself. The battle is left alone."""

    def __init__(self, battle: Battle, phase: str) -> None:
        if battle.header.over:
            raise Refused("The battle is over. Go back to an earlier position to rehearse a plan.")
        self.phases = phases_of(battle, battle.plans[phase])
        self._game = Game(with_plan(battle, phase))
        self.battle = self._game.battle
        ordered = [unit for mark in arrows_of(battle, *self.phases) for unit in followers(battle, mark)]
        self.side = self.phases[0].side or next((unit.side for unit in ordered), "")
        if not ordered or not at_war(battle, standing(battle)):
            raise Refused("A rehearsal needs units to follow the plan, and an enemy.")
        self._begun = {each.id for each in self.phases if each.begun}
        self._breached = {section.id for section in battle.sections.values() if section.breached}
        self.turns = [self._note(battle, battle.header.turn)]

    def play(self) -> Iterator[None]:
        """Play on to the end, yielding after each command so that a window can stay lively."""
        game, battle, referee, luck = self._game, self.battle, Referee(), EvenLuck()
        if not battle.header.acting:
            game.do(Begin(1), luck)
        while not battle.header.over and len(self.turns) <= MOST_TURNS:
            for command in choose_commands(battle, ready_units(battle, pcs=True)):
                game.do(command, luck)
                yield
            # Noted before the next turn starts, when standing orders march at once.
            turn, noted = battle.header.turn, (set(self._begun), set(self._breached))
            standing_now = self._note(battle, turn)
            if not battle.header.over:
                game.do(referee.closing(battle), luck)
            if battle.header.over or battle.header.turn > turn:
                self.turns.append(standing_now)
            else:
                self._begun, self._breached = noted
            yield

    def _note(self, battle: Battle, turn: int) -> Standing:
        units, foes = battle.fighting(), battle.foes[self.side]
        shooters = [unit for unit in units if unit.side in foes and unit.ro]
        phases = [
            each.id for each in self.phases if battle.plans[each.id].begun and each.id not in self._begun
        ]
        breaches = [s.id for s in battle.sections.values() if s.breached and s.id not in self._breached]
        self._begun.update(phases)
        self._breached.update(breaches)
        return Standing(
            turn,
            {unit.id: unit.cell for unit in units},
            {thing.id: thing.lost for things in (battle.sections.values(), units) for thing in things},
            frozenset(
                u.id for u in units if u.side == self.side and any(_covers(battle, s, u) for s in shooters)
            ),
            tuple(phases),
            tuple(breaches),
        )

    def breach_turns(self) -> dict[str, int]:
        """The turn on which each section falls, the soonest first."""
        return {id_: each.turn for each in self.turns for id_ in each.breaches}


def _covers(battle: Battle, shooter: Unit, target: Unit) -> bool:
    cells = attack_range(shooter, "ranged")
    in_range = distance(shooter.cell, target.cell, battle.diagonal) <= cells
    return in_range and not why_out_of_reach(
        battle, shooter, shooter.cell, target, cells, "indirect" in shooter.tags
    )
