"""Objectives, the turn limit and the end of a battle."""

from collections.abc import Iterable

from warboard.geometry.shapes import cells_in, zone_shape
from warboard.model import Battle, Objective
from warboard.model.events.victory import BattleEnded, ChargeFell, Reason
from warboard.rules.play import Play
from warboard.rules.status import find_target, name_of


def has_fallen(battle: Battle, id_: str) -> bool:
    if id_ in battle.units:
        return battle.units[id_].fate in ("destroyed", "routed")
    return id_ in battle.sections and battle.sections[id_].breached


def _failed(battle: Battle) -> set[str]:
    """The sides that have lost what they had to protect. They may fight on, but cannot win."""
    return {
        o.side for o in battle.objectives.values() if o.kind == "protect" and has_fallen(battle, o.target)
    }


def standing(battle: Battle) -> list[str]:
    """The sides that have a unit fighting or due, and may yet win."""
    alive = {unit.side for unit in battle.units.values() if unit.fate in ("fighting", "reserve")}
    failed = _failed(battle)
    return [side for side in battle.sides if side in alive and side not in failed]


def at_war(battle: Battle, sides: list[str]) -> bool:
    return any(not battle.foes[side].isdisjoint(sides) for side in sides)


def declare(
    play: Play, winners: Iterable[str], reason: Reason, *, subject: str = "", subject_name: str = ""
) -> None:
    """End the battle. The subject is the target that has fallen, or the objective that is achieved."""
    battle = play.battle
    winners = tuple(winners)
    play.update(battle.header, over=True, winners=winners)
    names = tuple(battle.sides[side].name for side in winners)
    side = winners[0] if winners else ""
    play.log(
        BattleEnded(side=side, winner_names=names, reason=reason, subject=subject, subject_name=subject_name)
    )


def with_allies(battle: Battle, *sides: str) -> list[str]:
    """The winners, if these sides prevail. An ally that was wiped out shares the victory."""
    allies = [s for s in battle.sides if sides and s not in sides and battle.foes[s].isdisjoint(sides)]
    failed = _failed(battle)
    return [side for side in (*sides, *allies) if side not in failed]


def _undecided(battle: Battle) -> bool:
    return bool(battle.header.acting) and not battle.header.over and not battle.header.play_on


def check_victory(play: Play) -> None:
    """After anything that may have taken a unit off the board or breached a wall."""
    battle = play.battle
    if not _undecided(battle):
        return
    reason: Reason = "unopposed"
    fallen = name = ""
    for objective in battle.objectives.values():
        if objective.kind != "hold" and has_fallen(battle, objective.target):
            reason, fallen = "fallen", objective.target
            name = name_of(battle, find_target(battle, fallen))
            if objective.kind == "destroy" and (winners := with_allies(battle, objective.side)):
                declare(play, winners, reason, subject=fallen, subject_name=name)
                return
    sides = standing(battle)
    if not at_war(battle, sides):
        declare(play, with_allies(battle, *sides), reason, subject=fallen, subject_name=name)
        return
    for objective in battle.objectives.values():
        if objective.kind == "protect" and not objective.held and has_fallen(battle, objective.target):
            play.set(objective, "held", 1)  # so that it is said once
            charge, side = find_target(battle, objective.target), battle.sides[objective.side]
            play.log(ChargeFell(side_name=side.name), target=charge)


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
            winners = with_allies(battle, objective.side) if objective.held >= objective.turns else []
            if winners and _undecided(battle):
                declare(play, winners, "achieved" if objective.name else "held", subject_name=objective.name)
    if header.turn_limit and header.turn >= header.turn_limit and _undecided(battle):
        left = standing(battle)
        guards = [o.side for o in battle.objectives.values() if o.kind == "protect" and o.side in left]
        keepers = [header.holder] if header.holder in left else guards
        winners = with_allies(battle, keepers[0]) if keepers and not at_war(battle, keepers) else []
        declare(play, winners, "time")
