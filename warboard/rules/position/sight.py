"""What blocks a line of attack, and what protects its target."""

import math

from warboard.geometry.cells import (
    SQUARE,
    Cell,
    Point,
    between,
    cell_at,
    centre,
    distance,
    probe,
    range_in_cells,
)
from warboard.geometry.shapes import crossing, side_of
from warboard.geometry.templates import cells_astride
from warboard.geometry.terrain import Sight, Terrain
from warboard.geometry.works import Hit
from warboard.model import Battle, Unit
from warboard.rules.position.passage import has_tower, is_barricaded, is_gap
from warboard.rules.status import effects_of, name_of

FOG_SIGHT = range_in_cells(100)


def nudged(point: Point, towards: Point) -> Point:
    """A point moved a hair, so that one on a work counts as on the near side of it."""
    share = min(1.0, 0.25 / (math.dist(point, towards) or 1))
    return between(point, towards, share)


def barrier_between(battle: Battle, a: Point, b: Point) -> str:
    for effect in effects_of(battle, "barrier"):
        if crossing(a, b, *effect.points) is not None:
            return effect.name
    return ""


def _blocker(battle: Battle, sight: Sight, ends: tuple[Cell, ...], airborne: bool) -> str:
    if sight.screen:
        return f"the {sight.screen.replace('-', ' ')}"
    if sight.ridge and not airborne:
        return "higher ground"
    terrain = battle.terrain
    for hit in () if airborne else sight.hits:
        if hit.section and not battle.sections[hit.section].gap and not _sees_over(terrain, ends, hit):
            return name_of(battle, battle.sections[hit.section])
    return ""


def _sees_over(terrain: Terrain, ends: tuple[Cell, ...], hit: Hit) -> bool:
    """Whether either end of a line mans the wall where the line crosses it, or stands high."""
    for end in ends:
        manned = hit.work in terrain.along.get(end, ()) and math.dist(centre(end), hit.point) <= SQUARE + 0.01
        if manned or terrain.plot(end).high:
            return True
    return False


def _fog_between(battle: Battle, a: Cell, b: Cell) -> str:
    return "the fog" if battle.header.weather == "fog" and distance(a, b, battle.diagonal) > FOG_SIGHT else ""


def sight_blocker(battle: Battle, a: Cell, b: Cell, airborne: bool = False) -> str:
    """What blocks sight and attacks between two cells; empty if nothing. `airborne`: either end flies."""
    if "barrier" in battle.effects_by_kind and (barrier := barrier_between(battle, probe(a), probe(b))):
        return barrier
    return _fog_between(battle, a, b) or _blocker(battle, battle.terrain.sight(a, b), (a, b), airborne)


def face_blocker(battle: Battle, cell: Cell, section: str, airborne: bool = False) -> str:
    """What blocks the line from a cell to the near face of a wall section."""
    eye = probe(cell)
    face = nudged(battle.terrain.middles[section], eye)
    sight = battle.terrain.trace(eye, face)
    sight = sight._replace(hits=tuple(hit for hit in sight.hits if hit.section != section))
    return (
        barrier_between(battle, eye, face)
        or _fog_between(battle, cell, cell_at(face))
        or _blocker(battle, sight, (cell,), airborne)
    )


def face_cell(battle: Battle, cell: Cell, section: str) -> Cell:
    """The cell to which the range to a section is measured."""
    return cell_at(nudged(battle.terrain.middles[section], probe(cell)))


def is_shielded(battle: Battle, origin: Point, point: Point, airborne: bool = False, but: str = "") -> bool:
    """Whether a wall or full cover stands between a template's origin and a point under it."""
    sight = battle.terrain.trace(origin, point)
    walled = not airborne and any(
        hit.section and hit.section != but and not battle.sections[hit.section].gap for hit in sight.hits
    )
    return bool(walled or sight.screen or barrier_between(battle, origin, point))


def protecting_works(battle: Battle, source: Cell, target: Unit, attackers: str) -> list[str]:
    """The kinds of work that the target is along and that an attack from a cell crosses."""
    terrain = battle.terrain
    along = terrain.along.get(target.cell)
    if not along or target.airborne:
        return []
    step = terrain.steps(source).get(target.cell)
    gaps = [c for c in step.works if c.kind == "wall" and is_gap(battle, c)] if step else []
    freed, hits = [crossing.work for crossing in gaps], terrain.sight(source, target.cell).hits
    barricaded = battle.dials.siege_craft and (
        any(c.work in along and is_barricaded(battle, c) for c in gaps)
        or any(hit.section and hit.work in along and battle.sections[hit.section].barricaded for hit in hits)
    )
    return ["stockade"] * barricaded + [
        hit.kind
        for hit in hits
        if hit.work in along
        and hit.work not in freed
        and not (
            hit.section
            and (
                battle.sections[hit.section].gap or (attackers and has_tower(battle, attackers, hit.section))
            )
        )
    ]


def protecting_barrier(battle: Battle, source: Cell, target: Unit) -> str:
    """The spell wall that the target is along, if the attack comes from beyond it."""
    for effect in effects_of(battle, "barrier"):
        a, b = effect.points
        beyond = (side_of(a, b, probe(source)) > 0) != (side_of(a, b, probe(target.cell)) > 0)
        if beyond and target.cell in cells_astride(effect.points):
            return effect.name
    return ""
