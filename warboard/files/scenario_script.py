"""A scenario's areas, objectives and triggers."""

from typing import Any

from warboard.files import script, values
from warboard.files.names import NameIndex
from warboard.files.nodes import Node
from warboard.files.problems import Problem, quoted
from warboard.files.reader import Reader, written_ids
from warboard.files.writer import record
from warboard.model import Area, Battle, Objective, Trigger, slug
from warboard.rules.script.faults import objective_faults, script_faults
from warboard.rules.script.plans import phase_faults
from warboard.rules.script.references import things_named

MAX_TRIGGERS = 1000
MAX_AREAS = 1000


def read_script(reader: Reader, battle: Battle, parts: dict[str, Node | None]) -> None:
    for key, most in (("areas", MAX_AREAS), ("triggers", MAX_TRIGGERS)):
        if len(items := reader.items(parts[key])) > most and not reader.saved:
            reader.problem(items[most], f"A battle may have at most {most:,} {key}.")
            reader.finish()
    tables: tuple[tuple[type[Area | Trigger], str, dict[str, values.Converter], tuple[str, ...]], ...] = (
        (Area, "an area", values.keys(Area), ("name", "points")),
        (
            Trigger,
            "a trigger",
            values.keys(Trigger, when=script.when(reader), then=script.then(reader)),
            ("when", "then"),
        ),
    )
    for kind, what, keys, required in tables:
        items = reader.items(parts[kind.TABLE])
        reserved = written_ids(items)
        for node in items:
            found = reader.fields(node, keys, what, required)
            reader.add(battle, kind(**found), node, slug(found.get("name", "")), reserved)
    reader.table(battle, Objective, parts["objectives"], "an objective", ("kind", "side"))


def write_script(battle: Battle) -> dict[str, Any]:
    return {
        "areas": [
            record(area) | {"name": area.name, "points": area.points} for area in battle.areas.values()
        ],
        "objectives": [record(o) | {"kind": o.kind, "side": o.side} for o in battle.objectives.values()],
        "triggers": [
            record(trigger) | {"when": trigger.when, "then": list(trigger.then)}
            for trigger in battle.triggers.values()
        ],
    }


def link_script(reader: Reader, battle: Battle) -> None:
    """Turn the names in objectives and triggers into ids."""
    linker = script.Linker(reader, battle)
    sides, areas = NameIndex("side", battle.sides), NameIndex("area", battle.areas)
    targets = NameIndex("unit or wall section", battle.units, battle.sections)
    for unit in battle.units.values():
        if unit.escape:
            reader.refer(unit, "escape", areas)
        if unit.entered:
            reader.refer(unit, "entered", areas)
    for objective in battle.objectives.values():
        kind = objective.kind
        if kind in ("destroy", "protect") and not (objective.target or objective.units):
            reader.fault(objective, "kind", f"To {kind} something, name it with “target”.")
        if kind == "escape" and not objective.units:
            reader.fault(objective, "kind", "Say who must escape, with “units”.")
        if kind == "escape" and not (objective.area or objective.points):
            reader.fault(objective, "kind", "Say where they escape to, with “area”.")
        reader.refer(objective, "side", sides)
        reader.refer(objective, "target", targets)
        reader.refer(objective, "area", areas)
        where = reader.places["objectives", objective.id]
        names = [linker.find("target", name, where) for name in objective.units]
        objective.units = tuple(thing.id for thing in things_named(battle, names))
    for trigger in battle.triggers.values():
        trigger.when, trigger.then = linker.linked(trigger.when), linker.linked(trigger.then)


def review_script(reader: Reader, battle: Battle) -> list[Problem]:
    """What `check` reports of a battle that opens: whatever in its script cannot do what was meant."""
    found = [
        Problem(reader.places["triggers", id_].line, f"The trigger {quoted(trigger.name or id_)} {fault}.")
        for id_, faults in script_faults(battle).items()
        for trigger in (battle.triggers[id_],)
        for fault in faults
    ]
    found += [
        Problem(reader.places["plans", phase.id].line, f"The phase {quoted(phase.name or phase.id)} {fault}.")
        for phase in battle.plans.values()
        for fault in phase_faults(battle, phase)
    ]
    return found + [
        Problem(reader.places["objectives", objective.id].line, f"This objective {fault}.")
        for objective in battle.objectives.values()
        if objective.kind != "save"  # one that cannot fail is lawful, and only doubted
        for fault in objective_faults(battle, objective)
    ]
