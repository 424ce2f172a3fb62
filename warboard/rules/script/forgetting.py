"""When a unit, wall, area, side or trigger is deleted, the script and the objectives stop naming it."""

from dataclasses import replace
from typing import Any

from warboard.model import Battle
from warboard.rules.play import Play
from warboard.rules.script.conditions import AllOf
from warboard.rules.script.references import refers_to
from warboard.rules.script.vocabulary import picks
from warboard.timeline.world import WHOLE

_NAMED = frozenset(("units", "sections", "areas", "sides", "triggers", "plans", "marks"))


def forget_the_deleted(play: Play) -> None:
    """A gap left empty shows as a fault. An objective goes with its last subject, and keeps its ground."""
    outlines, wanted = {}, False
    for table, id_, field, before, after in play.changes:
        if field == "group" or (field == WHOLE and after is None and table in _NAMED):
            wanted = True
            if table == "areas":
                outlines[id_] = before.get("points", ())
    if not wanted:
        return
    battle = play.battle
    for trigger in battle.triggers.values():
        play.update(trigger, when=_pruned(battle, trigger.when), then=_pruned(battle, trigger.then))
    for plan in battle.plans.values():
        play.set(plan, "when", _pruned(battle, plan.when))
    _forget_in_arrows(play)
    for unit in battle.units.values() if outlines else ():
        entered = tuple(id_ for id_ in unit.entered if id_ in battle.areas)
        play.update(unit, entered=entered, escape=unit.escape * (unit.escape in battle.areas))
    for objective in list(battle.objectives.values()):
        if objective.area and objective.area not in battle.areas:
            play.update(objective, points=outlines[objective.area], area="")
        left = tuple(id_ for id_ in objective.units if id_ in battle.units or id_ in battle.sections)
        if left:
            play.set(objective, "units", left)
        elif objective.units:
            play.remove(objective)


def _forget_in_arrows(play: Play) -> None:
    """An arrow goes with the last of its units, and its units are then free of it."""
    battle = play.battle
    for mark in [mark for mark in battle.marks.values() if mark.units or mark.target]:
        units = tuple(name for name in mark.units if refers_to(battle, "who", name))
        if units or mark.unit:
            play.update(mark, units=units, target=mark.target * refers_to(battle, "target", mark.target))
        else:
            play.remove(mark)
    for unit in battle.units.values():
        if unit.arrow and unit.arrow not in battle.marks:
            play.set(unit, "arrow", "")


def _pruned(battle: Battle, words: tuple[Any, ...]) -> tuple[Any, ...]:
    kept = []
    for word in words:
        values: dict[str, Any] = {"parts": _pruned(battle, word.parts)} if isinstance(word, AllOf) else {}
        for field, pick in picks(type(word)).items():
            names = getattr(word, field)
            if isinstance(names, str):
                values[field] = names * refers_to(battle, pick, names)
            else:
                values[field] = tuple(name for name in names if refers_to(battle, pick, name))
        kept.append(replace(word, **values))
    return tuple(kept)
