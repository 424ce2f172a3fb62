"""The end of a battle: sudden death, the turn limit, and the result on points."""

from collections.abc import Iterable

from warboard.model import Battle, Objective
from warboard.model.events.fates import HeroCaptured
from warboard.model.events.script import ObjectiveSettled
from warboard.model.events.victory import BattleEnded, ChargeFell, Reason
from warboard.rules.play import Play
from warboard.rules.status import find_target, has_fallen, name_of
from warboard.rules.turn.dying import heroes_down, is_captured
from warboard.rules.turn.objectives import (
    alliance_scores,
    holds,
    is_scored,
    margin_of,
    objective_name,
    progress,
    scores,
    still_to_save,
)

_TO_KEEP = ("protect", "escape", "save")  # with no score, a side that fails at one of these cannot win
_PRESENT = ("fighting", "duelling", "reserve")
_ON_POINTS: tuple[Reason, ...] = (
    "unopposed",
    "time",
    "stalemate",
    "points",
)  # the endings that a score decides


def _failed(battle: Battle) -> set[str]:
    """The sides that have lost what they had to keep. They may fight on, but cannot win."""
    return {
        o.side
        for o in battle.objectives.values()
        if o.kind in _TO_KEEP and not o.score and _is_lost(battle, o)
    }


def _is_lost(battle: Battle, objective: Objective) -> bool:
    now = progress(battle, objective)
    if objective.kind == "escape":  # running out of time is no loss of anyone
        return still_to_save(battle, objective) < now.need
    return not now.met and now.of > 0


def standing(battle: Battle) -> list[str]:
    """The sides that have a unit fighting or due, or people still to get away, and may yet win."""
    failed = _failed(battle)
    return [side for side in battle.sides if side not in failed and _is_in_it(battle, side)]


def _is_in_it(battle: Battle, side: str) -> bool:
    for unit in battle.units.values():
        if unit.side == side and unit.fate in _PRESENT and "civilian" not in unit.tags:
            return True
    return any(
        id_ in battle.units and battle.units[id_].fate in _PRESENT
        for o in battle.objectives.values()
        if o.side == side and o.kind == "escape" and not progress(battle, o).final
        for id_ in o.units
    )


def at_war(battle: Battle, sides: list[str]) -> bool:
    return any(not battle.foes[side].isdisjoint(sides) for side in sides)


def with_allies(battle: Battle, *sides: str) -> list[str]:
    """The winners, if these sides prevail. An ally that was wiped out shares the victory."""
    allies = [s for s in battle.sides if sides and s not in sides and battle.foes[s].isdisjoint(sides)]
    failed = _failed(battle)
    return [side for side in (*sides, *allies) if side not in failed]


def is_undecided(battle: Battle) -> bool:
    return bool(battle.header.turn) and not battle.header.over and not battle.header.play_on


def _is_in_play(battle: Battle) -> bool:
    return bool(battle.header.acting) and is_undecided(battle)


def declare(
    play: Play, winners: Iterable[str], reason: Reason, *, subject: str = "", subject_name: str = ""
) -> None:
    """End the battle. If it has a score, that outranks `winners` unless the end is sudden or the totals tie.

    The subject is the target that has fallen, or the objective that is achieved.
    """
    battle, header = play.battle, play.battle.header
    play.set(header, "over", True)  # first, since that settles every objective
    winners, scored = tuple(winners), is_scored(battle)
    on_points = scored and reason in _ON_POINTS
    if on_points:
        winners = _ahead(battle) or winners
    play.update(
        header, winners=winners, margin=margin_of(battle, winners[0]) if on_points and winners else ""
    )
    for hero in heroes_down(battle):
        if is_captured(battle, hero):
            play.log(HeroCaptured(cells=(hero.cell,)), hero)
    play.log(
        BattleEnded(
            side=winners[0] if winners else "",
            winner_names=tuple(battle.sides[side].name for side in winners),
            reason=reason,
            subject=subject,
            subject_name=subject_name,
            scores=tuple((battle.sides[side].name, n) for side, n in scores(battle).items())
            if scored
            else (),
        )
    )


def _ahead(battle: Battle) -> tuple[str, ...]:
    """The side with the most points and its allies; none if an enemy has as many."""
    failed = _failed(battle)
    points = {side: total for side, total in alliance_scores(battle).items() if side not in failed}
    best = [side for side in points if points[side] == max(points.values())]
    return () if at_war(battle, best) else tuple(with_allies(battle, *best))


def withdraw_ending(play: Play) -> None:
    """Take back a result that a blow or a move has brought about in this command, to be decided afresh."""
    for index, event in enumerate(play.events):
        if isinstance(event, BattleEnded) and event.reason in ("unopposed", "fallen", "achieved"):
            if not play.battle.header.play_on:
                play.update(play.battle.header, over=False, winners=(), margin="")
                del play.events[index]
                play.events[:] = [each for each in play.events if not isinstance(each, HeroCaptured)]
            return


def check_victory(play: Play) -> None:
    """After anything that may have taken a unit off the board, breached a wall or lit a fire."""
    battle = play.battle
    if not _is_in_play(battle):
        return
    _announce(play)
    reason: Reason = "unopposed"
    fallen = name = ""
    for objective in [o for o in battle.objectives.values() if not o.score and o.kind != "hold"]:
        one = objective.target and not objective.units
        if one and has_fallen(battle, objective.target):
            reason, fallen = "fallen", objective.target
            name = name_of(battle, find_target(battle, fallen))
        elif objective.kind in _TO_KEEP and _is_lost(battle, objective):
            reason, fallen, name = "failed", "", ""
        if (
            objective.kind in ("destroy", "escape", "burn")
            and progress(battle, objective).met
            and (winners := with_allies(battle, objective.side))
        ):
            if one:
                declare(play, winners, reason, subject=fallen, subject_name=name)
            else:
                declare(
                    play,
                    winners,
                    "achieved",
                    subject=objective.id,
                    subject_name=objective_name(battle, objective),
                )
            return
    sides = standing(battle)
    if not at_war(battle, sides):
        declare(play, with_allies(battle, *sides), reason, subject=fallen, subject_name=name)
        return
    for objective in battle.objectives.values():
        lost = objective.kind == "protect" and not objective.score and has_fallen(battle, objective.target)
        if lost and not objective.held:
            play.set(objective, "held", 1)  # so that it is said once
            charge, side = find_target(battle, objective.target), battle.sides[objective.side]
            play.log(ChargeFell(side_name=side.name), target=charge)


def _announce(play: Play) -> None:
    """Say, once, that a scored objective is met or has failed."""
    battle = play.battle
    for objective in battle.objectives.values():
        if objective.score:
            now = progress(battle, objective)
            settled = "" if not now.final else "met" if now.met else "failed"
            if settled and settled != objective.settled:
                play.log(
                    ObjectiveSettled(
                        side=objective.side,
                        actor_name=battle.sides[objective.side].name,
                        objective=objective.id,
                        name=objective_name(battle, objective),
                        met=now.met,
                        points=objective.score if now.met else 0,
                    )
                )
            play.set(objective, "settled", settled)


def check_end_of_turn(play: Play) -> None:
    battle, header = play.battle, play.battle.header
    check_victory(play)
    last_turn = 0 < header.turn_limit <= header.turn
    for objective in battle.objectives.values():
        if objective.kind == "hold":
            play.set(objective, "held", objective.held + 1 if holds(battle, objective) else 0)
            sudden = (
                not objective.score
                and objective.held >= objective.turns
                and (last_turn or not objective.at_end)
            )
            if sudden and _is_in_play(battle) and (winners := with_allies(battle, objective.side)):
                declare(play, winners, "achieved" if objective.name else "held", subject_name=objective.name)
    if _is_in_play(battle):
        _announce(play)
    if last_turn and _is_in_play(battle):
        left = standing(battle)
        guards = [
            o.side
            for o in battle.objectives.values()
            if o.kind in ("protect", "save") and not o.score and o.side in left
        ]
        keepers = [header.holder] if header.holder in left else guards
        winners = with_allies(battle, keepers[0]) if keepers and not at_war(battle, keepers) else []
        declare(play, winners, "time")
