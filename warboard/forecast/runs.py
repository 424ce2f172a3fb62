"""One run of a forecast. It depends on the position, the seed and its number, and on nothing else."""

from typing import NamedTuple

from warboard.dice import die
from warboard.geometry.cells import Cell
from warboard.model import Battle
from warboard.model.events.combat import Attacked
from warboard.model.events.movement import Moved
from warboard.model.events.siege import is_breach
from warboard.model.events.turn import TurnBegan
from warboard.model.events.victory import BattleEnded
from warboard.model.units import FALLEN
from warboard.rules.game import Game
from warboard.rules.position.flames import burnt_share
from warboard.rules.status import steps_left
from warboard.rules.turn.objectives import progress
from warboard.tactics import play_out
from warboard.tactics.survey import Survey
from warboard.tactics.walls import Walls


class RunOutcome(NamedTuple):
    number: int  # from 1
    winners: tuple[str, ...]
    reason: str
    turns: int  # the one in which it ended
    lost: dict[str, int]  # by side: Steps lost since the position, a routed unit's included
    fallen: tuple[tuple[str, str, Cell], ...]  # each unit that left the battle, how, and where
    breaches: tuple[tuple[str, int], ...]  # each section breached and in what turn, in order
    attacks: int
    entered: bool  # a besieger got behind the walls
    met: tuple[str, ...] = ()  # objectives
    burnt: float = 0  # the share of the buildings
    unopposed: bool = True  # it ended because no enemy was left fighting
    entered_on: int = 0  # the turn in which a besieger first got in on foot


def replay(position: Battle, seed: int, number: int) -> Game:
    """The run itself, with its whole history."""
    game = Game(position.copy())
    play_out(game, die(2**48 - 1, seed, f"run|{number}"))
    return game


def besiegers(position: Battle) -> dict[str, Walls]:
    """The sides that have most of their enemies behind walls, each with its view of those walls."""
    views = {side: Survey(position, side).walls for side in position.sides} if position.sections else {}
    return {side: walls for side, walls in views.items() if walls and walls.besieging}


def outcome(position: Battle, seed: int, number: int) -> RunOutcome:
    game = replay(position, seed, number)
    battle, turn = game.battle, position.header.turn
    breaches, attacks, reason, entered, sieges = [], 0, "", False, besiegers(position)
    unopposed, entered_on = True, 0
    for entry in game.history.entries.values():
        for event in entry.events:
            attacks += isinstance(event, Attacked)
            if is_breach(event):
                breaches.append((event.target, turn))
            elif isinstance(event, Moved):
                if not entered_on and event.side in sieges and sieges[event.side].shields(event.cells[-1]):
                    entered, entered_on = True, 0 if battle.units[event.actor].fly else turn
            elif isinstance(event, TurnBegan):
                turn = event.turn
            elif isinstance(event, BattleEnded):
                reason, unopposed = event.result, event.reason == "unopposed"
    lost, fallen = dict.fromkeys(battle.sides, 0), []
    for before in position.units.values():
        if before.fate in ("fighting", "reserve"):
            after = battle.units[before.id]
            gone = after.fate in FALLEN
            if not before.is_civilian:
                lost[before.side] += steps_left(position, before) - (0 if gone else steps_left(battle, after))
            if gone:
                fallen.append((after.id, "routed" if after.fate == "routed" else "destroyed", after.cell))
    return RunOutcome(
        number,
        battle.header.winners,
        reason,
        turn,
        lost,
        tuple(fallen),
        tuple(breaches),
        attacks,
        entered,
        met=tuple(o.id for o in battle.objectives.values() if progress(battle, o).met),
        burnt=burnt_share(battle),
        unopposed=unopposed,
        entered_on=entered_on,
    )
