"""How each objective stands, and the score. Nothing here changes a battle."""

from typing import NamedTuple

from warboard.model import Battle, Objective
from warboard.model.battle import Margin
from warboard.model.units import IN_THE_FIGHT
from warboard.rules.position.areas import cells_of, outline_of
from warboard.rules.position.flames import burnt_share
from warboard.rules.status import find_target, has_fallen, name_of, strength


class Progress(NamedTuple):
    have: int  # turns held, units or the percentage of the buildings
    need: int
    of: int  # the most that it could have been
    final: bool  # nothing that may yet happen can change whether it is met

    @property
    def met(self) -> bool:
        """Whether it would count if the battle ended now."""
        return self.have >= self.need

    @property
    def failed(self) -> bool:
        return self.final and not self.met


def subjects(battle: Battle, objective: Objective) -> list[str]:
    """The units or wall sections that it is about."""
    ids = objective.units or (objective.target,)
    return [id_ for id_ in ids if id_ in battle.units or id_ in battle.sections]


def holds(battle: Battle, objective: Objective) -> bool:
    """Whether the side or an ally is on the ground in the area, and no enemy is. Civilians hold nothing."""
    units = (
        unit for cell in cells_of(battle, outline_of(battle, objective)) for unit in battle.at.get(cell, ())
    )
    there = {unit.side for unit in units if not (unit.hidden or unit.airborne or unit.is_civilian)}
    return bool(there) and there.isdisjoint(battle.foes[objective.side])


def progress(battle: Battle, objective: Objective) -> Progress:
    kind, over = objective.kind, battle.header.over
    if kind in ("save", "burn"):
        burnt = round(100 * burnt_share(battle, outline_of(battle, objective)))
        have = burnt if kind == "burn" else 100 - burnt
        return Progress(have, objective.share, 100, over or (have >= objective.share) == (kind == "burn"))
    # With the enemy gone, nothing would have stopped it from being done.
    walkover = over and objective.score != 0 and _has_the_field(battle, objective.side)
    if kind == "hold":
        kept = walkover or (objective.settled == "met" and not objective.at_end)
        have = objective.turns if kept else min(objective.held, objective.turns)
        return Progress(
            have, objective.turns, objective.turns, over or (have == objective.turns and not objective.at_end)
        )
    ids = subjects(battle, objective)
    need, fallen = min(objective.need or len(ids), len(ids)) or 1, [i for i in ids if has_fallen(battle, i)]
    if kind == "destroy":
        return Progress(len(fallen), need, len(ids), over or len(fallen) >= need)
    left = still_to_save(battle, objective) if fallen else len(ids)
    if kind == "protect":
        return Progress(len(ids) - len(fallen), need, len(ids), over or left < need)
    safe = (
        left if walkover else sum(id_ in battle.units and battle.units[id_].fate == "escaped" for id_ in ids)
    )
    return Progress(safe, need, len(ids), over or safe >= need or left < need)


def still_to_save(battle: Battle, objective: Objective) -> int:
    """How many of its subjects are not lost for good. A hero who is down may be healed or carried out."""
    return sum(id_ in battle.aside or not has_fallen(battle, id_) for id_ in subjects(battle, objective))


def _has_the_field(battle: Battle, side: str) -> bool:
    armed = {u.side for u in battle.units.values() if u.fate in IN_THE_FIGHT and not u.is_civilian}
    return bool(armed) and armed.isdisjoint(battle.foes[side])


def is_scored(battle: Battle) -> bool:
    return any(o.score for o in battle.objectives.values()) or any(s.score for s in battle.sides.values())


def has_stakes(battle: Battle) -> bool:
    """Whether an objective can be met or lost by more than a blow or the end of a turn."""
    for objective in battle.objectives.values():
        if objective.score or objective.kind in ("escape", "save", "burn"):
            return True
    return False


def scores(battle: Battle) -> dict[str, int]:
    """Each side's points, were the battle to end now."""
    points = {side.id: side.score for side in battle.sides.values()}
    for objective in battle.objectives.values():
        if objective.score and objective.side in points and progress(battle, objective).met:
            points[objective.side] += objective.score
    return points


def alliance_scores(battle: Battle) -> dict[str, int]:
    """Each side's points together with its allies'."""
    points = scores(battle)
    return {side: sum(points[ally] for ally in points if ally not in battle.foes[side]) for side in points}


def objective_name(battle: Battle, objective: Objective) -> str:
    """Its own name, or what it asks for."""
    if objective.name:
        return objective.name
    area = battle.areas.get(objective.area)
    if objective.kind == "hold":
        return f"Hold {area.name if area else 'the ground'}"
    if objective.kind in ("save", "burn"):
        return f"{objective.kind.capitalize()} {area.name if area else 'the buildings'}"
    ids = subjects(battle, objective)
    who = name_of(battle, find_target(battle, ids[0])) if len(ids) == 1 else _together(battle, ids)
    if objective.kind == "escape":
        return f"Get {who} to {area.name if area else 'safety'}"
    return f"{objective.kind.capitalize()} {who}"


def _together(battle: Battle, ids: list[str]) -> str:
    """Their group's name, or the one that they share but for a number, or how many they are."""
    units = [battle.units[id_] for id_ in ids if id_ in battle.units]
    for names in ({unit.group for unit in units}, {unit.name.rstrip("0123456789 ") for unit in units}):
        if len(units) == len(ids) and len(names) == 1 and (name := names.pop()):
            return name
    return f"{len(ids)} {'units' if units else 'walls'}"


def margin_of(battle: Battle, winner: str) -> Margin:
    """The word for a victory on points."""
    points = alliance_scores(battle)
    top = points[winner]
    lead = top - max((points[foe] for foe in battle.foes[winner]), default=0)
    if 4 * lead <= top:
        return "narrow"
    own = [(o, progress(battle, o)) for o in battle.objectives.values() if o.side == winner]
    left, total = strength(battle, winner)
    dear = any(3 * now.have <= 2 * now.of for o, now in own if o.kind in ("escape", "protect", "save"))
    if dear or 2 * left < total:
        return "costly"
    return "rout" if 3 * lead >= 2 * top and all(now.met for _, now in own) else "clear"
