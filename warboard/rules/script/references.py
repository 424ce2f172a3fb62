"""What the names in a condition or an outcome stand for.

A unit or a wall section is named by its id, and the rest as `side:ID`, `area:ID` and `group:NAME`. In an
exploit or a deed, `self` is whoever does it, `target` is all that it is aimed at, and `friends` and `enemies`
are those of its targets.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from warboard.geometry.cells import Point, Points
from warboard.model import Battle, Section, Unit
from warboard.model.wording import some_of
from warboard.rules.position.areas import cells_of
from warboard.rules.status import name_of

RELATIVE = {"self": "itself", "target": "its target", "friends": "friends", "enemies": "enemies"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Scope:
    """On whose behalf outcomes are carried out. One that names nobody falls on `targets`."""

    name: str  # of the trigger, exploit or deed
    key: str = ""  # tells its dice from those of any other use in the same turn
    actor: Unit | None = None
    targets: tuple[Unit | Section, ...] = ()
    points: Points = ()  # the outline of its template, if it has one
    at: Point | None = None  # where that starts


def things_named(battle: Battle, names: Sequence[str], scope: Scope | None = None) -> list[Unit | Section]:
    """The units and wall sections meant, whatever their fate. An area means those who are in it now."""
    found: dict[str, Unit | Section] = {}
    for name in names or (("target",) if scope else ()):
        found.update((thing.id, thing) for thing in _named(battle, name, scope))
    return list(found.values())


def units_named(battle: Battle, names: Sequence[str], scope: Scope | None = None) -> list[Unit]:
    return [thing for thing in things_named(battle, names, scope) if type(thing) is Unit]


def fighters_named(battle: Battle, names: Sequence[str], scope: Scope | None = None) -> list[Unit]:
    """Those of the units meant that are on the board."""
    return [unit for unit in units_named(battle, names, scope) if unit.fate == "fighting"]


def sections_named(battle: Battle, names: Sequence[str], scope: Scope | None = None) -> list[Section]:
    return [thing for thing in things_named(battle, names, scope) if type(thing) is Section]


def outlines_named(battle: Battle, names: Sequence[str], scope: Scope | None = None) -> list[Points]:
    """The areas among the names or, with no names or `target`, the template that was aimed."""
    if not names or (scope and "target" in names):
        return [scope.points] if scope and scope.points else []
    ids = (name.removeprefix("area:") for name in names if name.startswith("area:"))
    return [battle.areas[id_].points for id_ in ids if id_ in battle.areas]


def _named(battle: Battle, name: str, scope: Scope | None) -> Sequence[Unit | Section]:
    if scope and name in RELATIVE and (scope.actor or scope.targets or name not in battle.units):
        actor = scope.actor
        if name == "target":
            return scope.targets
        if actor is None:
            return ()
        if name == "self":
            return (actor,)
        foes, hostile = battle.foes[actor.side], name == "enemies"
        return [t for t in scope.targets if type(t) is Unit and (t.side in foes) == hostile]
    if thing := battle.units.get(name) or battle.sections.get(name):
        return (thing,)
    kind, _, id_ = name.partition(":")
    if kind == "area" and id_ in battle.areas:
        cells = cells_of(battle, battle.areas[id_].points)
        return [unit for unit in battle.fighting() if unit.cell in cells]
    if kind in ("side", "group"):
        return [unit for unit in battle.units.values() if getattr(unit, kind) == id_]
    return ()


def as_group(battle: Battle, ids: tuple[str, ...]) -> tuple[str, ...]:
    """The same names, with whole groups called by their own."""
    names: dict[str, None] = {}
    groups = {unit.group for id_ in ids if (unit := battle.units.get(id_))} - {""}
    whole = groups - {unit.group for unit in battle.units.values() if unit.id not in ids}
    for id_ in ids:
        unit = battle.units.get(id_)
        names[f"group:{unit.group}" if unit and unit.group in whole else id_] = None
    return tuple(names)


def refers_to(battle: Battle, pick: str, name: str) -> bool:
    """Whether a name still stands for something in this battle."""
    return bool(_title(battle, pick, name))


def name_of_reference(battle: Battle, pick: str, name: str) -> str:
    return _title(battle, pick, name) or RELATIVE.get(name) or f"“{name}” (missing)"


def names_in_words(battle: Battle, pick: str, names: Sequence[str]) -> str:
    """“Orcs 1, Orcs 2 and 4 more”."""
    return some_of([name_of_reference(battle, pick, name) for name in names])


def _title(battle: Battle, pick: str, name: str) -> str:
    if pick == "step":
        step = battle.triggers.get(name) or battle.plans.get(name)
        return f"“{step.name or step.id}”" if step else ""
    if pick in ("area", "side"):
        name = f"{pick}:{name}"
    elif thing := battle.units.get(name) or battle.sections.get(name):
        return name_of(battle, thing) or name
    kind, _, id_ = name.partition(":")
    if kind == "group":
        return id_ if any(unit.group == id_ for unit in battle.units.values()) else ""
    row = battle.sides.get(id_) if kind == "side" else battle.areas.get(id_) if kind == "area" else None
    return row.name or row.id if row else ""
