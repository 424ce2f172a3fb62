"""How a unit or a side stands: questions that change nothing."""

import math
from collections.abc import Collection
from functools import lru_cache

from warboard.geometry.cells import (
    HERE_AND_AROUND,
    Cell,
    Point,
    Points,
    cell_at,
    centre,
    square_name,
    those_within,
)
from warboard.geometry.templates import footprints_under
from warboard.model import Battle, Effect, Section, Side, Unit
from warboard.model.fire import WIND_STEPS
from warboard.model.spells import Grant
from warboard.model.units import FALLEN
from warboard.model.wording import mid_sentence
from warboard.rules.words import possessive
from warboard.timeline import Refused

COVER_BONUS = {"none": 0, "light": 2, "moderate": 4, "heavy": 6, "full": 6}
# What a work adds to (PD, MgD).
WORK_BONUS = {"stakes": (4, 0), "stockade": (4, 4), "earthwork": (6, 6), "wall": (6, 6)}


def find_unit(battle: Battle, id_: str) -> Unit:
    if id_ not in battle.units:
        raise Refused(f"There is no unit “{id_}”.")
    return battle.units[id_]


def find_side(battle: Battle, id_: str) -> Side:
    if id_ not in battle.sides:
        raise Refused(f"There is no side “{id_}”.")
    return battle.sides[id_]


def find_target(battle: Battle, id_: str) -> Unit | Section:
    if id_ in battle.sections and id_ not in battle.units:
        return battle.sections[id_]
    return find_unit(battle, id_)


def name_of(battle: Battle, target: Unit | Section) -> str:
    if isinstance(target, Unit):
        return target.name
    work = battle.works[target.work]
    if not battle.dials.siege_craft:
        return target.name or ("the gate" if target.gate else work.name or "the wall")
    if target.name:
        return mid_sentence(target.name)
    # A wall that encloses nothing has no north or west side to tell apart.
    ring = work.points[0] == work.points[-1]
    own, terrain = "" if ring or target.gate else mid_sentence(work.name), battle.terrain
    return _plain_name(
        terrain.section_points[target.id], terrain.middles[target.id], battle.map.size, own, gate=target.gate
    )


@lru_cache(maxsize=1024)
def _plain_name(points: Points, middle: Point, size: Point, own: str, *, gate: bool) -> str:
    """“the north wall at J4”, by the way that it faces, unless its wall has a name of its own."""
    (ax, ay), (bx, by) = points[0], points[-1]
    facing = list(WIND_STEPS)[round(math.atan2(by - ay, bx - ax) / (math.tau / 8)) % 8]
    x, y = (max(0, min(yards, side - 1)) for yards, side in zip(middle, size, strict=True))
    name = own or f"the {facing} {'gate' if gate else 'wall'}"
    return f"{name} at {square_name(cell_at((x, y)))}"


def place_of(battle: Battle, target: Unit | Section) -> Point:
    return centre(target.cell) if isinstance(target, Unit) else battle.terrain.middles[target.id]


def with_square(name: str, square: str) -> str:
    """A section's name and where it is, unless the name says so already."""
    return name if name.endswith(f" at {square}") else f"{name} at {square}"


def is_secret(battle: Battle, thing: Unit | Section | None) -> bool:
    """Whether the players may not know of it."""
    if type(thing) is not Unit:
        return False
    return thing.fate == "reserve" or (
        thing.hidden and not (thing.sneaking and battle.sides[thing.side].players)
    )


def is_monster(unit: Unit) -> bool:
    """One big creature, rather than a body of troops, a hero or an engine."""
    if unit.is_hero or unit.level is not None or unit.kind == "engine" or "mounted" in unit.tags:
        return False
    return unit.is_large or (unit.cr or 0) >= 2


def full_steps(battle: Battle, target: Unit | Section) -> int:
    extra = battle.dials.monster_steps
    return target.steps + extra if extra and type(target) is Unit and is_monster(target) else target.steps


def steps_left(battle: Battle, target: Unit | Section) -> int:
    left = (full_steps(battle, target) if battle.dials.monster_steps else target.steps) - target.lost
    return left if left > 0 else 0


def has_fallen(battle: Battle, id_: str) -> bool:
    """Whether a unit is lost to its side, or a wall section breached."""
    if id_ in battle.units:
        return battle.units[id_].fate in FALLEN
    return id_ in battle.sections and battle.sections[id_].breached


def counts_in_strength(unit: Unit) -> bool:
    return (unit.sneaking or not unit.hidden) and unit.fate != "reserve" and "civilian" not in unit.tags


def strength(battle: Battle, side: str) -> tuple[int, int]:
    """A side's Steps left and in all. The routed count as lost; the hidden, reserves and civilians not."""
    left = total = 0
    for unit in battle.units.values():
        if unit.side == side and counts_in_strength(unit):
            full = full_steps(battle, unit)
            total += full
            if unit.fate not in FALLEN:
                left += full - unit.lost
    return left, total


def why_no_turn(battle: Battle) -> str:
    """Why it is nobody's turn; empty if it is someone's."""
    if battle.header.over:
        return "The battle is over."
    return "" if battle.header.acting else "The battle has not begun."


def why_idle(battle: Battle, unit: Unit) -> str:
    """Why a unit can neither move nor act just now; empty if it is its time."""
    header = battle.header
    if header.over or not header.acting:
        return why_no_turn(battle)
    if unit.fate != "fighting":
        plight = {"down": "down", "duelling": "in a duel"}.get(unit.fate, "not on the board")
        return f"{unit.name} is {plight}."
    if unit.side != header.acting:
        acting, own = battle.sides[header.acting], battle.sides[unit.side]
        return f"It is {possessive(acting.name)} turn, not {possessive(own.name)}."
    if unit.fall_back:
        return f"{unit.name} is falling back, and sits this turn out."
    if battle.grants and is_granted(battle, unit, "stunned"):
        return f"{unit.name} is stunned, and sits this turn out."
    return ""


def why_no_action(battle: Battle, unit: Unit) -> str:
    if "civilian" in unit.tags:
        return why_idle(battle, unit) or f"Civilians only flee: {unit.name} cannot fight."
    return why_idle(battle, unit) or (f"{unit.name} has already acted this turn." if unit.acted else "")


def can_act(battle: Battle, unit: Unit) -> bool:
    """Whether `why_no_action` finds no reason."""
    if unit.acted or unit.fate != "fighting" or unit.side != battle.header.acting or battle.header.over:
        return False
    stunned = "stunned" in battle.grants and is_granted(battle, unit, "stunned")
    return not (unit.fall_back or stunned or "civilian" in unit.tags)


def player_of(battle: Battle, unit: Unit) -> Unit | None:
    """The hero whose player leads a unit, which for a player character is itself; None if it is the GM's."""
    if "pc" in unit.tags:
        return unit
    hero = battle.units.get(unit.player) if unit.player else None
    return hero if hero and hero.side not in battle.foes[unit.side] else None


def is_under(battle: Battle, unit: Unit, effect: Effect) -> bool:
    """Whether an effect was laid on the unit, or for such as it on the ground where it stands."""
    if not (effect.side and effect.points) or effect.effect not in ("buff", "debuff", "slow"):
        return unit.id in effect.units
    meant = (effect.side in battle.foes[unit.side]) != (effect.effect == "buff")
    return meant and not unit.airborne and unit.cell in footprints_under(effect.points)


def is_granted(battle: Battle, unit: Unit, grant: Grant) -> bool:
    return grant in battle.grants and any(
        grant in effect.grants and is_under(battle, unit, effect) for effect in battle.effects.values()
    )


def effects_on(battle: Battle, unit: Unit) -> list[Effect]:
    """The effects on a unit. The same one counts once."""
    found = {}
    for effect in battle.effects.values():
        if unit.id in effect.units or (effect.side and is_under(battle, unit, effect)):
            found[effect.name, effect.offense, effect.defense, effect.quality] = effect
    return list(found.values()) if found else []


def effects_of(battle: Battle, kind: str) -> list[Effect]:
    return battle.effects_by_kind.get(kind) or []


def cover_bonus(battle: Battle, unit: Unit) -> int:
    """The best that its cell or a work in front of it could add to its PD."""
    if unit.airborne:
        return 0
    terrain = battle.terrain
    best = COVER_BONUS[terrain.plot(unit.cell).cover]
    for id_ in terrain.along.get(unit.cell, ()):
        work = terrain.works[id_]
        if any(not section or not battle.sections[section].gap for section in work.along[unit.cell]):
            best = max(best, WORK_BONUS[work.line.kind][0])
        elif any(battle.sections[section].barricaded for section in work.along[unit.cell]):
            best = max(best, WORK_BONUS["stockade"][0])
    return best


def tagged_near(battle: Battle, cell: Cell, offsets: Collection[int], tag: str) -> list[Unit]:
    """The fighting units with a tag at any of these offsets from a cell, in no set order."""
    if len(tagged := battle.tagged(tag)) <= len(offsets):
        return [unit for unit in tagged if unit.cell - cell in offsets]
    return [unit for offset in offsets for unit in battle.at.get(cell + offset, ()) if tag in unit.tags]


def helpers_nearby(battle: Battle, unit: Unit, tag: str) -> list[Unit]:
    """The unit itself and its adjacent allies, where they have the tag. A hidden ally gives no help."""
    if not (near := tagged_near(battle, unit.cell, HERE_AND_AROUND, tag)):
        return near
    foes = battle.foes[unit.side]
    found = [other for other in near if other.side not in foes and (other is unit or not other.hidden)]
    return sorted(found, key=lambda other: HERE_AND_AROUND.index(other.cell - unit.cell))


def units_within(battle: Battle, cell: Cell, cells: int) -> list[Unit]:
    """Every fighting unit so many cells away or nearer, hidden or not."""
    at = battle.at
    return [unit for other in those_within(at, cell, cells, battle.diagonal) for unit in at[other]]


def riders(battle: Battle, host: Unit) -> list[Unit]:
    """The heroes who have joined a unit."""
    return [unit for unit in battle.at.get(host.cell, ()) if unit.joined == host.id]
