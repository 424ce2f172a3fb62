"""What turns two armies and a fort into a siege: the means to get in, a prize, and a time limit."""

import math
from collections import Counter
from collections.abc import Mapping
from itertools import cycle, islice
from statistics import fmean

from warboard.editing.formations import enlist
from warboard.geometry.cells import Cell, Point, centre
from warboard.geometry.shapes import outline, zone_shape
from warboard.library.armies import Recruit
from warboard.model import Battle, Objective, Unit, UnitType

# The besiegers get one of each for every so many units of troops.
TROOPS_PER_RAM, TROOPS_PER_THROWER, TROOPS_PER_SAPPER = 40, 12, 12
THROWERS = ("mangonel", "trebuchet")
TURNS_TO_GET_IN = 14  # the limit is this, and a turn for each YARDS_A_TURN to the prize
YARDS_A_TURN = 100
TURNS_HELD = 2
_CAMP_YARDS = 500  # from the middle of the army: as far off as an engine may be set up
_RAM_YARDS = 150  # from the gate: a ram is slow, and so starts ahead of its army


def lay_siege(battle: Battle, objective: Objective, holder: str, types: Mapping[str, UnitType]) -> None:
    """Set a deployed side to take the objective's area before time runs out and the holder wins.

    Against a wall it is given whatever it lacks of ladders, sappers, a ram and engines, from `types`.
    """
    besiegers = battle.fighting(objective.side)
    if not (besiegers and battle.fighting(holder)):
        return
    (prize,) = outline(zone_shape(objective.points).centroid)
    march = min(math.dist(centre(unit.cell), prize) for unit in besiegers)
    turns = TURNS_TO_GET_IN + round(march / YARDS_A_TURN)
    battle.insert(objective.copy(kind="hold", turns=TURNS_HELD))
    battle.header.turn_limit, battle.header.holder = turns, holder
    battle.header.notes = battle.header.briefing = (
        f"{battle.sides[objective.side].name} must {objective.name.lower()} and hold it for {TURNS_HELD} "
        f"turns by the end of turn {turns}, or the day goes to {battle.sides[holder].name}."
    )
    troops = [unit for unit in besiegers if not (unit.is_hero or unit.fly or unit.kind == "engine")]
    if battle.sections and troops:
        _issue_tools(besiegers, troops)
        _bring_engines(battle, troops, [types[id_] for id_ in _engines_lacking(besiegers, len(troops))])


def _issue_tools(besiegers: list[Unit], troops: list[Unit]) -> None:
    """Every other unit of foot gets ladders, and a few of the rest get picks."""
    carried = {tag for unit in besiegers for tag in unit.tags}
    foot = [unit for unit in troops if not unit.is_large and unit.ro <= unit.mo]
    foot = foot or [unit for unit in troops if not unit.is_large]
    if carried.isdisjoint(("ladders", "siege-tower")):
        for unit in foot[::2]:
            unit.tags = (*unit.tags, "ladders")
    if "sapper" not in carried:
        diggers = [unit for unit in foot if "ladders" not in unit.tags]
        diggers.sort(key=lambda unit: "siege" not in unit.tags)
        for unit in diggers[: len(troops) // TROOPS_PER_SAPPER]:
            unit.tags = (*unit.tags, "sapper")


def _engines_lacking(besiegers: list[Unit], troops: int) -> list[str]:
    owned = Counter(bool(unit.ro) for unit in besiegers if unit.kind == "engine" and "siege" in unit.tags)
    rams = math.ceil(troops / TROOPS_PER_RAM) - owned[False]
    throwers = troops // TROOPS_PER_THROWER - owned[True]
    return ["ram"] * rams + list(islice(cycle(THROWERS), max(0, throwers)))


def _bring_engines(battle: Battle, troops: list[Unit], engines: list[UnitType]) -> None:
    """Each stands on the army's side of the walls: a ram before the nearest gate, a thrower just in range."""
    terrain, side = battle.terrain, troops[0].side
    camp = fmean(centre(u.cell)[0] for u in troops), fmean(centre(u.cell)[1] for u in troops)
    gates = [section.id for section in battle.sections.values() if section.gate] or list(battle.sections)
    gate = min((terrain.middles[id_] for id_ in gates), key=lambda middle: math.dist(middle, camp))
    free = ground_near(battle, {unit.cell for unit in troops}, camp, _CAMP_YARDS) - battle.at.keys()
    cells = []
    for engine in engines[: len(free)]:
        yards = max(_RAM_YARDS, engine.range - 25)
        _, cell = min(
            (2 * abs(math.dist(centre(cell), gate) - yards) + math.dist(centre(cell), camp), cell)
            for cell in free
        )
        cells.append(cell)
        free.remove(cell)
        if engine.id not in battle.types:
            battle.insert(engine.copy(order=0))
    for unit in enlist(battle, [Recruit(engine, engine.count) for engine in engines], side, cells):
        battle.insert(unit)


def ground_near(battle: Battle, starts: set[Cell], about: Point, yards: float) -> set[Cell]:
    """The dry cells within so many yards of a point that can be walked to without passing a work."""
    terrain = battle.terrain
    found = {cell for cell in starts if not terrain.plot(cell).needs}
    edge = list(found)
    while edge:
        for to, step in terrain.steps(edge.pop()).items():
            if not (step.needs or step.works or to in found) and math.dist(centre(to), about) < yards:
                found.add(to)
                edge.append(to)
    return found
