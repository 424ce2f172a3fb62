"""Playing a battle to its end, and calling one that would never end."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from warboard.dice import Dice
from warboard.geometry.cells import Cell
from warboard.model import Battle, Unit
from warboard.model.battle import ONLY
from warboard.rules.commands.gm import EndBattle
from warboard.rules.commands.unit import Begin, EndTurn
from warboard.rules.game import Game
from warboard.rules.play import Command
from warboard.rules.turn.victory import at_war, standing, with_allies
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
        self._last_loss = self._last_stir = 0

    def closing(self, battle: Battle) -> Command:
        """What to do once the acting side is done: end its turn, or end the battle."""
        header, units = battle.header, battle.units.values()
        due = {unit.side for unit in units if unit.fate == "reserve" and unit.arrives}
        fighting = battle.fighting()
        # Reserves that wait for the GM's cue will never get it from the board.
        present = due.union([unit.side for unit in fighting])
        sides = [side for side in (battle.sides if header.play_on else standing(battle)) if side in present]
        if not at_war(battle, sides):
            return EndBattle(tuple(with_allies(battle, *sides)), "unopposed")

        lost = sum([unit.lost for unit in units]) + sum([wall.lost for wall in battle.sections.values()])
        losses = (len(fighting), lost)
        if losses != self._losses or due:
            self._losses, self._last_loss = losses, header.turn
            self._trodden.clear()
        trodden = len(self._trodden)
        self._trodden.update([(unit.id, unit.cell) for unit in fighting])
        if len(self._trodden) > trodden or self._is_stirring(battle):
            self._last_stir = header.turn
        patience = BLOODLESS_TURNS + battle.terrain.columns + battle.terrain.rows
        still = header.turn - self._last_stir >= IDLE_TURNS or header.turn - self._last_loss >= patience
        if still and (header.play_on or not header.turn_limit):
            return EndBattle((), "stalemate")
        return EndTurn()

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
    while not battle.header.over:
        player = (players or {}).get(battle.header.acting, choose_commands)
        for command in player(battle, ready_units(battle, pcs=True)):
            game.do(command, NO_ASKING)
        if not battle.header.over:
            game.do(referee.closing(battle), NO_ASKING)
