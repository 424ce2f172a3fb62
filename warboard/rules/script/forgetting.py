"""When a unit, wall, area, side or trigger is deleted, the script and the objectives stop naming it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from warboard.rules.play import Play
from warboard.rules.script.conditions import AllOf, Reaches
from warboard.rules.script.references import refers_to
from warboard.rules.script.vocabulary import picks
from warboard.timeline.world import WHOLE

Rename = Callable[[str, tuple[str, ...]], tuple[str, ...]]  # from what a field picks, and its names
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
    _rename_in_script(play, lambda pick, names: tuple(n for n in names if refers_to(battle, pick, n)))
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


def _rename_in_script(play: Play, rename: Rename) -> None:
    for trigger in play.battle.triggers.values():
        play.update(trigger, when=_renamed(trigger.when, rename), then=_renamed(trigger.then, rename))
    for plan in play.battle.plans.values():
        play.set(plan, "when", _renamed(plan.when, rename))


def _renamed(words: tuple[Any, ...], rename: Rename) -> tuple[Any, ...]:
    kept = []
    for word in words:
        values: dict[str, Any] = {"parts": _renamed(word.parts, rename)} if isinstance(word, AllOf) else {}
        for field, pick in picks(type(word)).items():
            names = getattr(word, field)
            values[field] = "".join(rename(pick, (names,))) if isinstance(names, str) else rename(pick, names)
        if isinstance(word, Reaches) and word.who and not values["who"]:
            values["area"] = ""  # or it would wait for anyone at all
        kept.append(replace(word, **values))
    return tuple(kept)


def hand_on(play: Play, heirs: Mapping[str, str], everyone: Sequence[str]) -> None:
    """Have the script name each unit's heir in its place. To name them all is to name `everyone`."""

    def rename(pick: str, names: tuple[str, ...]) -> tuple[str, ...]:
        if pick not in ("who", "target"):
            return names
        if len(heirs) > 1 and heirs.keys() <= set(names):
            return (*(name for name in names if name not in heirs), *everyone)
        return tuple(dict.fromkeys(heirs.get(name, name) for name in names))

    _rename_in_script(play, rename)
    for objective in play.battle.objectives.values():
        play.set(objective, "target", heirs.get(objective.target, objective.target))
    for mark in play.battle.marks.values():
        play.update(mark, units=rename("who", mark.units), target=heirs.get(mark.target, mark.target))
