"""The jobs that a unit could do at a wall under the `siege_craft` dial, and their odds."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from warboard.geometry.cells import Cell, offsets_within, range_in_cells
from warboard.geometry.terrain import Terrain
from warboard.model import Battle, Section, Unit
from warboard.model.units import QUALITY_BONUS
from warboard.rules.checks import UnitCheck
from warboard.rules.combat.modifiers import Strike
from warboard.rules.position.contact import engagers
from warboard.rules.status import name_of

WallJob = Literal["raise", "dig", "throw", "oil", "mend", "barricade"]
JOB_NAMES: dict[WallJob, str] = {
    "raise": "Raise ladders",
    "dig": "Dig a mine",
    "throw": "Throw down ladders",
    "oil": "Pour oil",
    "mend": "Mend",
    "barricade": "Barricade",
}
BESIEGERS_JOBS: tuple[WallJob, ...] = ("raise", "dig")

TO_THROW, TO_THROW_HELD = 10, 16  # what d20 + Quality must reach; held is with an enemy at their foot
OIL_OFFENSE = 8
MINE_YARDS = 50  # behind the wall's foot that a mine may start, and behind the wall that it is heard
MINE_STOPPED_BY = 2  # Steps


@lru_cache(maxsize=2048)
def _faces(terrain: Terrain, work: str, section: str) -> tuple[frozenset[Cell], frozenset[Cell]]:
    beside, along = frozenset(terrain.beside[section]), terrain.works[work].along
    return beside.difference(along), beside.intersection(along)


def foot_of(battle: Battle, section: Section) -> frozenset[Cell]:
    """The cells against a section's outer face."""
    return _faces(battle.terrain, section.work, section.id)[0]


def top_of(battle: Battle, section: Section) -> frozenset[Cell]:
    """The cells from which it is manned."""
    return _faces(battle.terrain, section.work, section.id)[1]


@lru_cache(maxsize=2048)
def _spread(terrain: Terrain, cells: frozenset[Cell]) -> frozenset[Cell]:
    """These cells and those within a mine's reach of them that no wall parts them from."""
    near = offsets_within(range_in_cells(MINE_YARDS), 1.5)
    return cells.union(
        cell + way
        for cell in cells
        for way in near
        if terrain.holds(cell + way) and not any(hit.section for hit in terrain.sight(cell, cell + way).hits)
    )


def places_for(battle: Battle, section: Section, job: WallJob) -> frozenset[Cell]:
    """The cells from which a job is done."""
    if job == "dig":
        return _spread(battle.terrain, foot_of(battle, section))
    return foot_of(battle, section) if job == "raise" else top_of(battle, section)


def earshot_of(battle: Battle, section: Section) -> frozenset[Cell]:
    """The cells in which a mine under it may be heard."""
    return _spread(battle.terrain, top_of(battle, section))


def units_at_foot(battle: Battle, section: Section) -> list[Unit]:
    """Those on the ground against its outer face, hidden or not."""
    at = battle.at
    return [u for cell in sorted(at.keys() & foot_of(battle, section)) for u in at[cell] if not u.airborne]


def enemies_at_foot(battle: Battle, side: str, section: Section) -> list[Unit]:
    """Those that the side knows of."""
    return [u for u in units_at_foot(battle, section) if u.side in battle.foes[side] and not u.hidden]


def mine_of(battle: Battle, unit: Unit) -> Section | None:
    """The section that a unit is digging under, unless something has put a stop to that."""
    section = battle.sections.get(unit.digs)
    at_work = unit.fate == "fighting" and unit.cell == unit.dig_cell and not unit.fall_back
    unhurt = unit.lost - unit.dig_lost < MINE_STOPPED_BY
    if section is None or section.breached or not (at_work and unhurt):
        return None
    owner = battle.works[section.work].owner
    return section if owner in battle.foes[unit.side] or owner not in battle.sides else None


def throwing_check(battle: Battle, unit: Unit, section: Section) -> UnitCheck:
    against = TO_THROW_HELD if enemies_at_foot(battle, unit.side, section) else TO_THROW
    return UnitCheck.of(against, (unit.quality, QUALITY_BONUS[unit.quality]))


def oil_strike(unit: Unit, target: Unit) -> Strike:
    return Strike(unit, target, "magic", OIL_OFFENSE, "fire", None, "Burning oil", area=True, fixed=True)


def _why_not_raise(battle: Battle, unit: Unit, section: Section) -> str:
    if "ladders" not in unit.tags:
        return f"{unit.name} has no ladders."
    if section.gate or section.breached:
        return "Ladders go against a wall that stands."
    return "There are ladders there already." if section.ladders else ""


def _why_not_dig(battle: Battle, unit: Unit, section: Section) -> str:
    if "sapper" not in unit.tags:
        return f"{unit.name} has no sappers."
    return "A mine goes under a wall that stands." if section.gate or section.breached else ""


def _why_not_throw(battle: Battle, unit: Unit, section: Section) -> str:
    return "" if section.ladders and not section.breached else "There are no ladders there."


def _why_not_pour(battle: Battle, unit: Unit, section: Section) -> str:
    if not section.gate or section.breached:
        return "Oil is poured from a gate that stands."
    if not section.oil:
        return "There is no oil left there."
    if "oil" in section.worked:
        return "The next cauldron is not hot until next turn."
    return "" if enemies_at_foot(battle, unit.side, section) else "No enemy is under the gate."


def _why_not_mend(battle: Battle, unit: Unit, section: Section) -> str:
    if section.breached or not section.lost:
        return "A breach can only be barricaded." if section.lost else "It is not damaged."
    if section.ablaze:
        return "It cannot be mended while it burns."
    if "mend" in section.worked:
        return "It has been mended this turn."
    return "It cannot be mended with an enemy at its foot." * bool(
        enemies_at_foot(battle, unit.side, section)
    )


def _why_not_barricade(battle: Battle, unit: Unit, section: Section) -> str:
    if not section.breached:
        return "Only a breach is barricaded."
    return "It is barricaded already." if section.barricade else ""


_NEEDS: dict[WallJob, Callable[[Battle, Unit, Section], str]] = {
    "raise": _why_not_raise,
    "dig": _why_not_dig,
    "throw": _why_not_throw,
    "oil": _why_not_pour,
    "mend": _why_not_mend,
    "barricade": _why_not_barricade,
}


def calls_for(battle: Battle, unit: Unit, section: Section, job: WallJob) -> bool:
    """Whether the unit could do the job if it stood in the right place, and were left alone."""
    return not _why_not_at_all(battle, unit, section, job)


def _why_not_at_all(battle: Battle, unit: Unit, section: Section, job: WallJob) -> str:
    if not battle.dials.siege_craft:
        return "The siege craft dial is off."
    owner = battle.works[section.work].owner
    if owner in battle.sides and (owner in battle.foes[unit.side]) != (job in BESIEGERS_JOBS):
        return f"That is for those who {'attack' if job in BESIEGERS_JOBS else 'hold'} the wall."
    return _NEEDS[job](battle, unit, section)


def why_not_work(battle: Battle, unit: Unit, section: Section, job: WallJob, cell: Cell | None = None) -> str:
    """Why the unit, where it stands or in a given cell, could not do a job; empty if it could."""
    cell = unit.cell if cell is None else cell
    if reason := _why_not_at_all(battle, unit, section, job):
        return reason
    if unit.airborne:
        return f"{unit.name} is in the air."
    if cell not in places_for(battle, section, job):
        where = {"raise": "at the foot of", "dig": f"within {MINE_YARDS} yd of the foot of"}.get(
            job, "manning"
        )
        return f"{unit.name} is not {where} {name_of(battle, section)}."
    if job in ("dig", "mend", "barricade"):
        # Sappers work under the defenders' noses; it takes a sally to keep them from it.
        above = battle.terrain.works[section.work].along if job == "dig" else ()
        if any(enemy.cell not in above for enemy in engagers(battle, unit.side, cell)):
            return f"{unit.name} is engaged, and cannot work."
    return ""


def jobs_for(battle: Battle, unit: Unit) -> list[tuple[WallJob, Section]]:
    """All that it could do from where it stands, whoever's turn it is."""
    if not battle.dials.siege_craft or not (unit.cell in battle.terrain.walled or "sapper" in unit.tags):
        return []
    return [
        (job, section)
        for section in battle.sections.values()
        if unit.cell in battle.terrain.beside[section.id] or "sapper" in unit.tags
        for job in JOB_NAMES
        if not why_not_work(battle, unit, section, job)
    ]
