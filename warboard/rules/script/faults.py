"""What is wrong with a battle's script: a trigger that names nothing, or can never fire."""

from collections.abc import Iterator

from warboard.model import Battle, Objective, Trigger
from warboard.rules.position.areas import cells_of, outline_of
from warboard.rules.position.flames import has_buildings
from warboard.rules.script.conditions import After, AllOf, AnyOf
from warboard.rules.script.fire_outcomes import may_burn
from warboard.rules.script.references import units_named
from warboard.rules.script.triggers import is_waiting
from warboard.rules.script.unit_outcomes import Bring
from warboard.rules.script.vocabulary import Condition, conditions, outcomes
from warboard.rules.turn.objectives import subjects


def script_faults(battle: Battle) -> dict[str, list[str]]:
    """For each faulty trigger that has yet to fire, phrases that follow its name."""
    never = _never(battle)
    found = {}
    for trigger in filter(is_waiting, battle.triggers.values()):
        faults = list(dict.fromkeys(_own_faults(battle, trigger)))
        if not faults and trigger.id in never:
            faults = [f"can never fire: {never[trigger.id]}"]
        if faults:
            found[trigger.id] = faults
    return found


def _own_faults(battle: Battle, trigger: Trigger) -> Iterator[str]:
    if not trigger.when:
        yield "waits for nothing: give it a “when”"
    if not trigger.then:
        yield "does nothing: give it a “then”"
    for word in (*conditions(trigger.when), *outcomes(trigger.then)):
        yield from word.faults(battle)
        if isinstance(word, Bring) and not battle.header.turn:
            units = units_named(battle, word.who)
            if units and all(unit.fate != "reserve" for unit in units):
                yield "brings on units that are not in reserve"


def _never(battle: Battle) -> dict[str, str]:
    """Why each trigger that cannot fire cannot. None is taken to be able to until that is shown."""
    never = {id_: "" for id_, trigger in battle.triggers.items() if not trigger.fired}
    while True:
        for id_ in never:
            trigger = battle.triggers[id_]
            never[id_] = "it is skipped" if trigger.skipped else _why(battle, AllOf(trigger.when), never)
        if all(never.values()):
            return never
        never = {id_: why for id_, why in never.items() if why}


def _why(battle: Battle, condition: Condition, never: dict[str, str]) -> str:
    if isinstance(condition, AllOf):
        reasons = [_why(battle, part, never) for part in conditions(condition.parts)]
        if isinstance(condition, AnyOf) and not all(reasons):
            return ""
        return next(filter(None, reasons), "")
    if isinstance(condition, After) and condition.step in never:
        return f"it waits for {condition.in_words(battle, 'step')}, which cannot fire first"
    if isinstance(condition, After) and (limit := battle.header.turn_limit):
        first = battle.triggers.get(condition.step)
        soonest = (first and (first.fired or AllOf(first.when).due(battle))) or 1
        if soonest + condition.turns > limit:
            return f"the battle ends on turn {limit}, before turn {soonest + condition.turns}"
    return condition.why_never(battle)


def objective_faults(battle: Battle, objective: Objective) -> Iterator[str]:
    """Why an objective cannot do what was meant, in phrases that follow its name."""
    outline = outline_of(battle, objective)
    if objective.kind in ("save", "burn"):
        if not has_buildings(battle, outline):
            yield "is about buildings, and there are none there"
        elif not may_burn(battle):
            yield "is about fire, and the fire dial is off"
    elif objective.kind == "escape" and not cells_of(battle, outline):
        yield "has nowhere to escape to: its area must hold the middle of a cell"
    if objective.kind in ("destroy", "protect", "escape") and objective.need > len(
        subjects(battle, objective)
    ):
        yield f"needs {objective.need}, and names only {len(subjects(battle, objective))}"
