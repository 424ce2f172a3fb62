"""Whether a spell can be cast, where its template falls and whom it catches."""

from dataclasses import dataclass
from functools import lru_cache

import shapely

from warboard.geometry import templates
from warboard.geometry.cells import CELL, Point, Points, centre, distance, probe, range_in_cells
from warboard.geometry.terrain import Terrain
from warboard.model import Battle, Section, Spell, Unit, slug
from warboard.rules.combat.healing import can_be_healed
from warboard.rules.combat.modifiers import Strike
from warboard.rules.combat.reactions import ready_reaction
from warboard.rules.combat.targeting import why_out_of_reach
from warboard.rules.position.sight import barrier_between, is_shielded, nudged, sight_blocker
from warboard.rules.status import is_granted
from warboard.timeline import Refused

FEET_IN_A_YARD = 3
ROLLED = ("blast", "hazard", "slow")  # the effects that use the caster's MgO
FROM_THE_CASTER = ("cone", "line")


@dataclass(slots=True)
class Aim:
    """A template on the map. `caught` includes hidden units, which previews must leave out."""

    origin: Point
    points: Points
    caught: list[Unit]
    sections: list[Section]
    refusal: str = ""
    spared: tuple[Unit, ...] = ()  # friends under a blast whom the caster's exploit leaves out
    from_the_air: bool = False  # so that no wall shields what is under it


def find_spell(battle: Battle, caster: Unit, name: str) -> Spell:
    if slug(name) not in caster.spells or slug(name) not in battle.spells:
        raise Refused(f"{caster.name} does not know “{name}”.")
    return battle.spells[slug(name)]


def spells_left(battle: Battle, caster: Unit, spell: Spell) -> int | None:
    """How many more times it may cast this one; None is without limit."""
    limits = [] if spell.uses is None else [spell.uses - caster.cast.count(spell.id)]
    uses = caster.uses
    if uses is None and battle.dials.limited_spells:
        uses = max(1, int(caster.level or caster.cr or 1) // 2)
    if uses is not None and not spell.breath:
        limits.append(
            uses - sum(id_ not in battle.spells or not battle.spells[id_].breath for id_ in caster.cast)
        )
    return max(0, min(limits)) if limits else None


def is_signature(battle: Battle, caster: Unit, spell: Spell) -> bool:
    """Whether a tag takes the spell's place, as it does a dragon's Frightful Presence under the dial."""
    return (
        battle.dials.signatures
        and "frightful-presence" in caster.tags
        and spell.id.startswith("frightful-presence")
    )


def why_not_cast(battle: Battle, caster: Unit, spell: Spell) -> str:
    if is_granted(battle, caster, "beast"):
        return f"{caster.name} casts no spells as a beast."
    if is_signature(battle, caster, spell):
        return f"Its {spell.name} works by itself, once its side has acted."
    if spell.effect in ROLLED and not caster.mgo:
        return f"{caster.name} has no MgO to cast it with."
    if spell.breath and caster.breathed and caster.breathed == battle.header.turn - 1:
        return "A breath cannot be used two turns running."
    if spells_left(battle, caster, spell) == 0:
        return f"{caster.name} has no uses of {spell.name} left."
    return ""


def why_not_on(battle: Battle, caster: Unit, spell: Spell, target: Unit) -> str:
    """For a spell that picks units: why this one cannot be picked."""
    heals = spell.effect == "heal"
    if target.fate != "fighting" and not (heals and can_be_healed(target)):
        return f"{target.name} is not on the board."
    if (target.side in battle.foes[caster.side]) == spell.for_friends:
        return f"{spell.name} is for {'friends' if spell.for_friends else 'enemies'}."
    if heals and not can_be_healed(target):
        return f"{target.name} is unhurt."
    return why_out_of_reach(battle, caster, caster.cell, target, range_in_cells(spell.range))


def yards(battle: Battle, feet: float) -> float:
    return feet * battle.dials.area_scale / FEET_IN_A_YARD


def aim(
    battle: Battle, caster: Unit, spell: Spell, at: Point, angle: float | None = None, *, walls: bool = True
) -> Aim:
    """The template aimed at a point. Unless turned, a wall faces its caster and a cube lies square.

    Without `walls`, the sections under it are not looked for, which is slow.
    """
    middle, refusal = centre(caster.cell), ""
    if spell.shape in FROM_THE_CASTER:
        angle = templates.bearing(middle, at)
        start = templates.edge_of(middle, angle)
        origin = nudged(start, middle)
    else:
        start = templates.snap(at)
        origin = nudged(start, middle) if start != middle else probe(caster.cell)
        refusal = _why_not_there(battle, caster, spell, start, origin)
        if angle is None:
            angle = round(templates.bearing(middle, start) / 45) * 45 + 90 if spell.shape == "wall" else 0
    points = templates.template(
        spell.shape, start, angle, yards(battle, spell.size), yards(battle, spell.width)
    )
    source, blast = caster if spell.shape in FROM_THE_CASTER else None, spell.effect == "blast"
    found = lay(battle, origin, points, source, walls=walls and blast)
    found.refusal = refusal
    if blast and not spell.breath and ready_reaction(battle, caster, "spare"):
        foes = battle.foes[caster.side]
        found.spared = tuple(unit for unit in found.caught if unit.side not in foes)
        found.caught = [unit for unit in found.caught if unit.side in foes]
    return found


def lay(
    battle: Battle, origin: Point, points: Points, source: Unit | None = None, *, walls: bool = True
) -> Aim:
    """What a template catches, nearest its origin first. `source` is the unit whose edge it starts from."""
    caught = [
        unit
        for cell in templates.footprints_under(points)
        if cell in battle.at and not (source and cell == source.cell)
        for unit in battle.at[cell]
        if not is_shielded(battle, origin, probe(cell), unit.airborne or bool(source and source.airborne))
    ]
    caught.sort(
        key=lambda unit: (
            (centre(unit.cell)[0] - origin[0]) ** 2 + (centre(unit.cell)[1] - origin[1]) ** 2,
            unit.cell,
        )
    )
    return Aim(
        origin,
        points,
        caught,
        _sections_under(battle, origin, points) if walls else [],
        from_the_air=bool(source and source.airborne),
    )


def _sections_under(battle: Battle, origin: Point, points: Points) -> list[Section]:
    return [
        battle.sections[id_]
        for id_, point in (_stretches_under(battle.terrain.unburnt, points) if battle.sections else ())
        if not battle.sections[id_].breached
        and not is_shielded(battle, origin, nudged(point, origin), but=id_)
    ]


@lru_cache(maxsize=4096)
def _stretches_under(terrain: Terrain, points: Points) -> list[tuple[str, Point]]:
    """Each section that a template lies over, with a point on the part that it covers."""
    ids, tree = _section_lines(terrain)
    shape, found = templates.area(points), []
    for index in sorted(tree.query(shape, "intersects").tolist()):
        if (under := shape.intersection(tree.geometries[index])).length:
            x, y = shapely.get_coordinates(under.representative_point())[0].tolist()
            found.append((ids[index], (x, y)))
    return found


@lru_cache(maxsize=8)
def _section_lines(terrain: Terrain) -> tuple[list[str], shapely.STRtree]:
    lines = {id_: templates.polyline(line) for id_, line in terrain.section_points.items() if len(line) > 1}
    return list(lines), shapely.STRtree(list(lines.values()))


def _why_not_there(battle: Battle, caster: Unit, spell: Spell, point: Point, origin: Point) -> str:
    cells = [cell for cell in templates.cells_sharing(point) if battle.terrain.holds(cell)]
    if not cells:
        return "That is off the map."
    limit = range_in_cells(spell.range)
    near = sorted(cell for cell in cells if distance(caster.cell, cell, battle.diagonal) <= limit)
    if not near:
        return f"Out of range: {spell.name} reaches {limit * CELL} yd."
    blockers = [
        sight_blocker(
            battle,
            caster.cell,
            cell,
            caster.airborne or any(u.airborne and not u.hidden for u in battle.at.get(cell, ())),
        )
        for cell in near
    ]
    blocker = barrier_between(battle, probe(caster.cell), origin) or (blockers[0] if all(blockers) else "")
    return f"No line of sight: {blocker} is in the way." if blocker else ""


def spell_strike(caster: Unit, spell: Spell, target: Unit | Section) -> Strike:
    area = spell.shape != "units"
    # Slow does no damage, so no resistance or immunity answers it.
    damage = "" if spell.effect == "slow" else spell.damage
    return Strike(caster, target, "magic", caster.mgo, damage, caster.cell, spell.name, area)
