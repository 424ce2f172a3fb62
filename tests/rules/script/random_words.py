"""Conditions and outcomes made up at random, about the things in a battle."""

from dataclasses import fields, replace
from typing import Literal, get_args, get_origin, get_type_hints

from warboard.rules.script.conditions import AllOf
from warboard.rules.script.vocabulary import picks


def any_word(table, battle, rng, depth=0, triggers=8):
    """The battle has an area called Yard, and will have triggers t0, t1 and so on."""
    if depth > 4:  # files limit nesting
        table = {key: kind for key, kind in table.items() if not issubclass(kind, AllOf)}
    kind = rng.choice([kind for key, kind in table.items() if key != "wins" or rng.random() < 0.1])
    if issubclass(kind, AllOf):
        return kind(tuple(any_word(table, battle, rng, depth + 1, triggers) for _ in range(2)))
    groups = dict.fromkeys(f"group:{unit.group}" for unit in battle.units.values() if unit.group)
    who = [*battle.units, *(f"side:{side}" for side in battle.sides), *groups, "area:yard", "area:yard"]
    names = {
        "who": who,
        "target": [*who, *battle.sections],
        "section": list(battle.sections),
        "gate": [section.id for section in battle.sections.values() if section.gate],
        "area": list(battle.areas),
        "side": list(battle.sides),
        "step": [f"t{number}" for number in range(triggers)],
    }
    values, hints = {}, get_type_hints(kind)
    for field in fields(kind):
        if pick := picks(kind).get(field.name):
            name = rng.choice(names[pick])
            values[field.name] = name if isinstance(field.default, str) else (name, rng.choice(names[pick]))
        elif get_origin(hints[field.name]) is Literal:
            values[field.name] = rng.choice(get_args(hints[field.name]))
        elif hints[field.name] is int:
            values[field.name] = rng.randint(1, 4)
        elif field.name in ("text", "damage"):
            values[field.name] = "fire"
    return replace(kind(), **values)
