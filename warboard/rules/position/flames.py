"""Where the fire is, and how much has burnt: questions that change nothing.

`battle.fuel.kinds` says what each cell burns as, `battle.flames` holds the burning cells and
`battle.ruins` those that have burnt down.
"""

from collections.abc import Collection
from functools import cache

from warboard.geometry.cells import Cell, Point, Points, cell_of, probe
from warboard.geometry.fuel import FuelKind
from warboard.geometry.templates import footprints_under
from warboard.model import Battle, Effect, Section, Unit
from warboard.model.battle import Wind
from warboard.model.fire import WIND_STEPS, fire_id
from warboard.rules.position.sight import is_shielded

FLAMES = Effect(id="flames", name="Fire", effect="hazard", mgo=8, damage="fire")  # a burning cell's
CATCHES = 0.6
# The chance that one burning cell lights its straight neighbour, in a turn of still, dry air.
SPREADS: dict[FuelKind, float] = {
    "buildings": 0.28,
    "woods": 0.15,
    "brush": 0.3,
    "fields": 0.3,
    "stockade": 0.35,
}
_DIAGONAL = 0.5
_BY_WIND = (2.4, 1.8, 0.8, 0.4, 0.25)  # by eighths of a circle from straight down the wind
_DRYNESS = {"rain": 0.5, "storm": 0}
_SUREST = 0.9


def can_burn(battle: Battle, cell: Cell) -> bool:
    """Whether a cell has fuel left and is not alight. Once put out, it stays wet through the next turn."""
    if not battle.dials.fire or cell not in battle.fuel.kinds:
        return False
    fire = battle.fires.get(fire_id(cell))
    return fire is None or (not fire.ruin and 0 < fire.out < battle.header.turn - 1)


def burnt_share(battle: Battle, points: Points = ()) -> float:
    """The share of the buildings, within an outline if one is given, that has burnt or is burning."""
    if not (battle.flames or battle.ruins):
        return 0
    buildings, total = battle.fuel.buildings_within(points)
    burnt = sum(buildings.get(cell, 0) for cells in (battle.flames, battle.ruins) for cell in cells)
    return burnt / total if total else 0


def has_buildings(battle: Battle, points: Points = ()) -> bool:
    return battle.fuel.buildings_within(points)[1] > 0


def can_catch(battle: Battle, thing: Unit | Section) -> bool:
    """Engines burn under the siege craft dial too."""
    burns = battle.dials.fire or (battle.dials.siege_craft and isinstance(thing, Unit))
    return burns and not thing.ablaze and is_timber(thing)


def is_timber(thing: Unit | Section) -> bool:
    """Whether it is a gate or an engine that is still standing."""
    if isinstance(thing, Section):
        return thing.gate and not thing.breached
    wooden = thing.kind == "engine" or "siege-tower" in thing.tags
    return wooden and thing.fate == "fighting" and "fire" not in thing.immune


def things_ablaze(battle: Battle) -> list[Unit | Section]:
    return [
        *(unit for unit in battle.units.values() if unit.ablaze and unit.fate == "fighting"),
        *(section for section in battle.sections.values() if section.ablaze and not section.breached),
    ]


def cells_touched(battle: Battle, thing: Unit | Section) -> Collection[Cell]:
    """The cell that a unit stands in, or those on both sides of a gate."""
    return (thing.cell,) if isinstance(thing, Unit) else battle.terrain.beside[thing.id]


def heated_cells(battle: Battle) -> set[Cell]:
    """The cells touched by a fire that is not the ground's: a gate, a unit or a spell's wall."""
    cells = {cell for thing in things_ablaze(battle) for cell in cells_touched(battle, thing)}
    for effect in battle.effects.values():
        if effect.effect == "hazard" and effect.damage == "fire":
            cells |= footprints_under(effect.points)
    return cells


def catch_chance(battle: Battle) -> float:
    """That fire damage lights a cell which it covers."""
    return CATCHES / 2 if battle.header.weather in ("rain", "storm") else CATCHES


def may_catch(
    battle: Battle, origin: Point | None, points: Points, *, from_the_air: bool = False
) -> list[Cell]:
    """The cells that a template of fire could light. With no origin, no wall shields any."""
    if not battle.dials.fire or not points:
        return []
    return [
        cell
        for cell in sorted(footprints_under(points))
        if can_burn(battle, cell) and not (origin and is_shielded(battle, origin, probe(cell), from_the_air))
    ]


def spread_chances(battle: Battle) -> dict[Cell, float]:
    """The chance that each cell catches fire at the end of this turn."""
    dryness = _DRYNESS.get(battle.header.weather, 1)
    if not (battle.dials.fire and dryness):
        return {}
    heated = heated_cells(battle)
    if not (battle.flames or heated):
        return {}
    fuel, flames, ruins = battle.fuel, battle.flames, battle.ruins
    draughts = _draughts(battle.header.wind).items()
    spared = {cell: 1 - SPREADS[fuel.kinds[cell]] for cell in heated if cell in fuel.kinds}
    # In order, since the rounding of a product depends on it.
    for cell in sorted(flames):
        for way, draught in draughts:
            to = cell + way
            if to in fuel.kinds and to not in flames and to not in ruins and fuel.passes(cell, to):
                spared[to] = spared.get(to, 1) * (1 - min(_SUREST, SPREADS[fuel.kinds[to]] * draught))
    return {cell: (1 - spared[cell]) * dryness for cell in sorted(spared) if can_burn(battle, cell)}


def gate_chances(battle: Battle) -> dict[str, float]:
    """The chance that each gate with a fire at its foot catches at the end of this turn."""
    chance = SPREADS["stockade"] * _DRYNESS.get(battle.header.weather, 1)
    if not (battle.flames and chance):
        return {}
    gates = (section for section in battle.sections.values() if can_catch(battle, section))
    return {gate.id: chance for gate in gates if not battle.flames.isdisjoint(cells_touched(battle, gate))}


@cache
def _draughts(wind: Wind) -> dict[int, float]:
    """How readily fire takes each of the eight steps, against a straight one in still air."""
    winds = list(WIND_STEPS)
    found = {}
    for index, (dx, dy) in enumerate(WIND_STEPS.values()):
        apart = abs(index - winds.index(wind)) if wind else 0
        blown = _BY_WIND[min(apart, 8 - apart)] if wind else 1
        found[cell_of(dx, dy)] = blown * (_DIAGONAL if dx and dy else 1)
    return found
