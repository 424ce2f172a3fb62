"""Objectives, the turn limit and the end of a battle."""

from collections.abc import Iterable

from warboard.geometry.shapes import cells_in, zone_shape
from warboard.model import Battle, Objective
from warboard.rules.play import Play
from warboard.rules.status import find_target, name_of

UNOPPOSED = "no enemy is left fighting"


def has_fallen(battle: Battle, id_: str) -> bool:
    if id_ in battle.units:
        return battle.units[id_].fate in ("destroyed", "routed")
    return id_ in battle.sections and battle.sections[id_].breached


def standing(battle: Battle) -> list[str]:
    """The sides that have a unit fighting or due, and have not lost what they had to protect."""
    alive = {unit.side for unit in battle.units.values() if unit.fate in ("fighting", "reserve")}
    failed = {
        o.side for o in battle.objectives.values() if o.kind == "protect" and has_fallen(battle, o.target)
    }
    return [side for side in battle.sides if side in alive and side not in failed]


def at_war(battle: Battle, sides: list[str]) -> bool:
    return any(not battle.foes[side].isdisjoint(sides) for side in sides)


def declare(play: Play, winners: Iterable[str], because: str) -> None:
    battle = play.battle
    winners = tuple(winners)
    play.update(battle.header, over=True, winners=winners)
    names = " and ".join(battle.sides[side].name for side in winners)
    what = f"Victory for {names}" if winners else "The battle is a draw"
    play.log("victory", side=winners[0] if winners else "", what=what, result=because)


def _with_allies(battle: Battle, side: str) -> list[str]:
    return [side, *(other for other in standing(battle) if other != side and other not in battle.foes[side])]


def _undecided(battle: Battle) -> bool:
    return bool(battle.header.acting) and not battle.header.over and not battle.header.play_on


def check_victory(play: Play) -> None:
    """After anything that may have taken a unit off the board or breached a wall."""
    battle = play.battle
    if not _undecided(battle):
        return
    because = UNOPPOSED
    for objective in battle.objectives.values():
        if objective.kind != "hold" and has_fallen(battle, objective.target):
            because = f"{name_of(battle, find_target(battle, objective.target))} has fallen"
            if objective.kind == "destroy":
                declare(play, _with_allies(battle, objective.side), because)
                return
    sides = standing(battle)
    if not at_war(battle, sides):
        declare(play, sides, because)


def holds(battle: Battle, objective: Objective) -> bool:
    """Whether the side or an ally is on the ground in the area, and no enemy is."""
    cells = cells_in(zone_shape(objective.points), battle.terrain.columns, battle.terrain.rows).tolist()
    there = {u.side for cell in cells for u in battle.at.get(cell, ()) if not u.hidden and not u.airborne}
    return bool(there) and there.isdisjoint(battle.foes[objective.side])


def check_end_of_turn(play: Play) -> None:
    battle, header = play.battle, play.battle.header
    check_victory(play)
    for objective in battle.objectives.values():
        if objective.kind == "hold":
            play.set(objective, "held", objective.held + 1 if holds(battle, objective) else 0)
            if objective.held >= objective.turns and _undecided(battle):
                declare(
                    play,
                    _with_allies(battle, objective.side),
                    f"“{objective.name}” is achieved" if objective.name else "it holds its objective",
                )
    if header.turn_limit and header.turn >= header.turn_limit and _undecided(battle):
        left = standing(battle)
        guards = [o.side for o in battle.objectives.values() if o.kind == "protect" and o.side in left]
        keepers = [header.holder] if header.holder in left else guards
        winners = _with_allies(battle, keepers[0]) if keepers and not at_war(battle, keepers) else []
        declare(play, winners, "time has run out")
