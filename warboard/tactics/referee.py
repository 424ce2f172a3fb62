"""Playing a battle to its end, and calling one that would never end."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping

from warboard.dice import Dice
from warboard.geometry.cells import Cell
from warboard.model import Battle, Unit
from warboard.model.battle import ONLY
from warboard.rules.commands.fates import EndDuel
from warboard.rules.commands.gm import Arrive, EndBattle
from warboard.rules.commands.unit import Begin, EndTurn
from warboard.rules.game import Game
from warboard.rules.play import Command
from warboard.rules.position.flames import things_ablaze
from warboard.rules.script.plans import awaits_a_turn
from warboard.rules.script.triggers import due_turn, is_waiting
from warboard.rules.turn.duels import duels
from warboard.rules.turn.escapes import refuge_of
from warboard.rules.turn.victory import at_war, standing, with_allies
from warboard.tactics.reserves import on_cue
from warboard.tactics.turn import choose_commands, ready_units
from warboard.timeline import Edit

IDLE_TURNS = 4  # in which nobody acts or reaches new ground
BLOODLESS_TURNS = 40  # in which nobody loses a Step, beyond those that it takes to cross the map
NO_ASKING = Dice(ask="never")

Player = Callable[[Battle, Iterable[Unit]], Iterator[Command]]


class Referee:
    """Watches one run of turns."""

    def __init__(self) -> None:
        self._losses: tuple[int, int] | None = None
        self._trodden: set[tuple[str, Cell]] = set()
        self._last_loss = self._last_stir = self._called = 0

    def closing(self, battle: Battle) -> Command:
        """What to do once the acting side is done: end its turn, or end the battle.

        A side that has only reserves left gets them first, and a duel is broken off before any ending.
        """
        header, fighting = battle.header, battle.fighting()
        due = {unit.side for unit in battle.units.values() if unit.fate == "reserve" and unit.arrives}
        armed = {
            unit.side
            for unit in (*fighting, *battle.aside.values())
            if unit.fate != "down" and "civilian" not in unit.tags
        }
        contenders = list(battle.sides) if header.play_on else standing(battle)
        for side in contenders:
            if side not in armed and (reserves := on_cue(battle, side)) and self._called != header.turn:
                self._called = header.turn  # once, for the map may have no room
                return Arrive(tuple(unit.id for unit in reserves))
        awaited = bool(due) or awaits_a_turn(battle) or self._is_something_coming(battle)
        still = self._is_still(battle, fighting, awaited=awaited)
        sides = [side for side in contenders if side in armed or side in due]
        if not at_war(battle, sides):
            # Only play can show whether the last civilians get away, or set off a trigger.
            open_ended = any(map(is_waiting, battle.triggers.values())) or any(
                unit.is_civilian and refuge_of(battle, unit) for unit in fighting
            )
            if still or not (open_ended or self._is_something_coming(battle)):
                return EndBattle(tuple(with_allies(battle, *sides)), "unopposed")
        elif still and (header.play_on or not header.turn_limit):
            pairs = duels(battle)
            return EndDuel(pairs[0][0].id) if pairs else EndBattle((), "stalemate")
        return EndTurn()

    @staticmethod
    def _is_something_coming(battle: Battle) -> bool:
        """Whether a fire is burning, or a trigger's turn is still to come."""
        header = battle.header
        last = math.inf if header.play_on else header.turn_limit or math.inf
        turns = (due_turn(battle, trigger) for trigger in battle.triggers.values() if is_waiting(trigger))
        return bool(battle.flames or things_ablaze(battle)) or any(
            t and header.turn <= t <= last for t in turns
        )

    def _is_still(self, battle: Battle, fighting: list[Unit], *, awaited: bool) -> bool:
        """Note how things stand, and say whether nothing has happened for too long."""
        turn = battle.header.turn
        lost = sum([unit.lost for unit in battle.units.values()])
        losses = (len(fighting), lost + sum([wall.lost for wall in battle.sections.values()]))
        if losses != self._losses or awaited:
            self._losses, self._last_loss = losses, turn
            self._last_stir = turn
            self._trodden.clear()
        trodden = len(self._trodden)
        self._trodden.update([(unit.id, unit.cell) for unit in fighting])
        if len(self._trodden) > trodden or self._is_stirring(battle):
            self._last_stir = turn
        patience = BLOODLESS_TURNS + battle.terrain.columns + battle.terrain.rows
        return turn - self._last_stir >= IDLE_TURNS or turn - self._last_loss >= patience

    @staticmethod
    def _is_stirring(battle: Battle) -> bool:
        return (
            any(unit.acted for unit in battle.fighting())
            or any(effect.effect == "barrier" for effect in battle.effects.values())
            or any(0 < objective.held < objective.turns for objective in battle.objectives.values())
        )


def play_out(game: Game, seed: int | None = None, players: Mapping[str, Player] | None = None) -> None:
    """Play and roll for everyone, player characters too, until the battle is over.

    `seed` replaces the battle's own; `players` gives some sides other tactics.
    """
    battle, referee = game.battle, Referee()
    if battle.header.over:
        return
    if not battle.header.acting:
        game.do(Begin(seed), NO_ASKING)
    elif seed is not None:
        game.do(Edit("header", ONLY, {"seed": seed}))
    for duellist, _ in duels(battle):  # nobody is there to fight it
        if not battle.header.over:
            game.do(EndDuel(duellist.id), NO_ASKING)
    while not battle.header.over:
        player = (players or {}).get(battle.header.acting, choose_commands)
        for command in player(battle, ready_units(battle, pcs=True)):
            game.do(command, NO_ASKING)
        if not battle.header.over:
            game.do(referee.closing(battle), NO_ASKING)
