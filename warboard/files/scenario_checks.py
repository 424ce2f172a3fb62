"""What a written or edited scenario needs beyond being readable: names that fit, and a sane position."""

import re
from itertools import pairwise

import shapely

from warboard.editing import walls
from warboard.files.library import Library
from warboard.files.names import NameIndex
from warboard.files.problems import quoted, suggestion
from warboard.files.profiles import check_profile, check_range, check_spell
from warboard.files.reader import Reader
from warboard.files.scenario_doubts import doubt_objectives, doubt_units
from warboard.files.scenario_fires import check_fires
from warboard.files.scenario_plans import link_plans, point_at_targets
from warboard.files.scenario_script import link_script
from warboard.files.script import Linker
from warboard.geometry.cells import Cell, Points, centre, column_row, grid_size, square_name
from warboard.geometry.shapes import defending_inside, is_ring, side_of
from warboard.model import Battle, Profile, Unit, Work, slug
from warboard.model.battle import SIDE_COLOURS
from warboard.rules.position.passage import can_stand
from warboard.rules.status import full_steps
from warboard.timeline import Thing
from warboard.timeline.limits import ranges

_COLOURS = dict(zip(("blue", "red", "green", "purple", "yellow", "teal"), SIDE_COLOURS, strict=True)) | {
    "orange": "#b35c00",
    "brown": "#6d4c2f",
    "black": "#26262b",
    "grey": "#5f6670",
    "gray": "#5f6670",
    "white": "#f2f2ee",
}
_FAR = 1_000_000
_CHECKED_APART = ("units", "types", "spells")


def settle(reader: Reader, battle: Battle, library: Library) -> None:
    _check_ids(reader, *battle.sides.values())
    _check_ids(reader, *battle.sections.values(), *battle.units.values())
    _link(reader, battle)
    for spell in battle.spells.values():
        check_spell(reader, spell)
    profiles: list[Profile] = [*battle.types.values(), *battle.units.values()]
    for profile in profiles:
        if (profile.TABLE, profile.id) in reader.places:
            check_profile(reader, profile, battle.types.get(getattr(profile, "type", "")))
        for table in ("spells", "exploits"):
            _embed(reader, battle, profile, library, table)
    _check_numbers(reader, battle)
    _check_map(reader, battle)
    _check_places(reader, battle)
    if not reader.problems:
        check_fires(reader, battle)
        _assume(reader, battle)
        point_at_targets(battle)
        doubt_objectives(reader, battle)
        if not reader.saved:
            doubt_units(reader, battle)


def _check_ids(reader: Reader, *things: Thing) -> None:
    """Names match in any letter case, so ids must differ by more than that."""
    seen: dict[str, Thing] = {}
    for thing in things:
        if (first := seen.setdefault(slug(thing.id), thing)) is not thing:
            line = reader.places[first.TABLE, first.id].line
            cause = f"{quoted(thing.id)} is already used on line {line}. Change one of them."
            reader.fault(thing, "id", cause)


def _link(reader: Reader, battle: Battle) -> None:
    """Turn each name of a side, unit or plan into its id."""
    sides, units = NameIndex("side", battle.sides), NameIndex("unit", battle.units)
    for field in ("initiative", "acting", "holder", "winners"):
        reader.refer(battle.header, field, sides)
    for side in battle.sides.values():
        written = side.allies
        reader.refer(side, "allies", sides)
        battle.changed(side, "allies", written)
    for unit in battle.units.values():
        reader.refer(unit, "side", sides)
        unit.hidden = unit.hidden or unit.sneaking
        for field in ("joined", "guards", "player", "opponent", "carried_by"):
            if getattr(unit, field):
                reader.refer(unit, field, units)
    for work in battle.works.values():
        reader.refer(work, "owner", sides)
    for plan in battle.plans.values():
        reader.refer(plan, "side", sides)
    plans, works = NameIndex("plan", battle.plans), NameIndex("wall", battle.works)
    for mark in battle.marks.values():
        reader.refer(mark, "plan", plans)
        reader.refer(mark, "unit", units)
    for section in battle.sections.values():
        reader.refer(section, "work", works)
    linker = Linker(reader, battle)
    for exploit in battle.exploits.values():
        exploit.then = linker.linked(exploit.then, relative=True)
    for effect in battle.effects.values():
        reader.refer(effect, "side", sides)
        reader.refer(effect, "caster", units)
        reader.refer(effect, "units", units)
    link_script(reader, battle)
    link_plans(reader, battle)


def _embed(reader: Reader, battle: Battle, profile: Profile, library: Library, table: str) -> None:
    """Copy in the library's `spells` or `exploits` that a profile lists."""
    held = battle.tables[table]
    for id_ in getattr(profile, table):
        if id_ in held:
            continue
        shelf = getattr(library, table)
        if id_ in shelf:
            battle.insert(shelf[id_].copy(order=0))
        elif isinstance(profile, Unit):
            hint = suggestion(id_, held | shelf, 0) or f" Describe it under “{table}”."
            reader.fault(profile, table, f"There is no {table.removesuffix('s')} {quoted(id_)}.{hint}")


def _check_numbers(reader: Reader, battle: Battle) -> None:
    header = battle.header
    for table, things in battle.tables.items():
        for thing in () if table in _CHECKED_APART else things.values():
            check_range(reader, thing)
    if header.acting and not header.turn:
        header.turn = 1
    for unit in battle.units.values():
        if unit.lost or unit.arrives:
            spent = unit.fate not in ("fighting", "reserve")
            most = _FAR if spent else max(0, full_steps(battle, unit) - 1)
            check_range(reader, unit, {"lost": (0, most), "arrives": ranges(Unit)["arrives"]})
    for thing in (*battle.sides.values(), *battle.kinds.values()):
        check_colour(reader, thing)


def colour_code(written: str) -> str:
    written = written.strip().casefold()
    return _COLOURS.get(written, written)


def check_colour(reader: Reader, thing: Thing) -> None:
    node = reader.places.get((thing.TABLE, thing.id))
    if node is None or type(node.value) is not dict or not node.value.keys() & {"colour", "color"}:
        return
    written = getattr(thing, "colour", "").strip().casefold()
    if digits := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", written):
        written = "#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1])
    elif written not in _COLOURS:
        cause = f'“colour” must be one of {", ".join(_COLOURS)}, or a code in quotes like "#2563a8".'
        reader.fault(thing, "colour", cause)
    setattr(thing, "colour", colour_code(written))  # noqa: B010


def _check_map(reader: Reader, battle: Battle) -> None:
    for zone in battle.zones.values():
        _check_outline(reader, zone, zone.points, zone.width, "zone")
    for fog in battle.fog.values():
        _check_count(reader, fog, fog.points, 1 if fog.width else 3, "Fog")
    for objective in battle.objectives.values():
        if objective.points or (objective.kind == "hold" and not objective.area):
            _check_outline(reader, objective, objective.points, 0, f"area to {objective.kind}")
    for area in battle.areas.values():
        _check_outline(reader, area, area.points, 0, "area")
    for mark in battle.marks.values():
        least = {"area": 3, "note": 1, "arrow": int(not mark.target) if mark.is_order else 2}[mark.kind]
        _check_count(reader, mark, mark.points, least, f"This {mark.kind}")
    for effect in battle.effects.values():
        least = {"barrier": 2, "hazard": 2, "obscure": 3}.get(effect.effect, 0)
        _check_count(reader, effect, effect.points, least, "This effect")
        if effect.effect == "barrier" and len(effect.points) > 2:
            reader.fault(effect, "points", "A barrier is a straight wall. Give only its two ends.")
    for scenery in battle.scenery.values():
        if not all(scenery.shapes):
            reader.fault(scenery, "shapes", "One of these shapes has no points. Remove it.")
    reached = dict.fromkeys(battle.works, 0.0)  # how far each wall's sections run without a gap
    for section in sorted(battle.sections.values(), key=lambda section: section.start):
        if section.work in reached:
            joins = abs(section.start - reached[section.work]) <= 1 and section.end > section.start
            reached[section.work] = section.end if joins else -_FAR
    for work in battle.works.values():
        _check_sections(reader, work, reached[work.id])


def _check_sections(reader: Reader, work: Work, reached: float) -> None:
    if "sections" not in reader.places["works", work.id].value:
        return
    length = walls.length(work.points) if work.kind == "wall" else 0
    if abs(reached - length) > 1:
        cause = (
            f"These sections do not cover the wall's {length:g} yd from end to end. "
            "Mend their “start” and “end”, or remove “sections” to have the wall cut afresh."
        )
        reader.fault(work, "sections", cause if length else "Only a wall has “sections”. Remove them.")


def _check_count(reader: Reader, thing: Thing, points: Points, least: int, what: str) -> None:
    if len(points) < least:
        reader.fault(thing, "points", f"{what} needs at least {least} “points”, each like [300, 125].")


def _check_outline(reader: Reader, thing: Thing, points: Points, width: float, what: str) -> None:
    if width:
        _check_count(reader, thing, points, 1, f"This {what}")
    elif len(set(points)) < 3:
        line = " For a river or a road, give a “width”." if what == "zone" else ""
        reader.fault(thing, "points", f"This {what} needs at least three different “points”.{line}")
    elif not shapely.MultiPoint(points).convex_hull.area:
        reader.fault(thing, "points", f"This {what} has no area: its points are all in a line. Move one.")
    elif not (polygon := shapely.Polygon(points)).is_valid:
        spot = re.search(r"\[(\S+) (\S+)\]", str(shapely.is_valid_reason(polygon)))
        near = f" near [{float(spot[1]):.0f}, {float(spot[2]):.0f}]" if spot else ""
        reader.fault(thing, "points", f"This {what} crosses itself{near}. List its points in order round it.")


def _check_places(reader: Reader, battle: Battle) -> None:
    holders: dict[Cell, Unit] = {}
    for unit in battle.units.values():
        written = reader.places["units", unit.id].value
        if unit.joined:
            _join(reader, battle, unit, "at" in written)
        elif not _on_map(battle, unit.cell):
            if (unit.TABLE, unit.id) not in reader.incomplete:
                width, height = battle.map.size
                cause = f"“at” must be within [0, 0] and [{width:g}, {height:g}]"
                reader.fault(unit, "at", f"{quoted(unit.name)} is off the map: {cause}.")
        elif unit.fate == "fighting" and (first := holders.setdefault(unit.cell, unit)) is not unit:
            x, y = centre(unit.cell)
            fix = f", or add “joined: {first.id}”" if unit.is_hero and unit.side == first.side else ""
            reader.fault(
                unit,
                "at",
                f"{quoted(unit.name)} is in the same cell as {quoted(first.name)} of line "
                f"{reader.places['units', first.id].line}, at [{x:g}, {y:g}] in {square_name(unit.cell)}. "
                f"Move one by 25 yd{fix}.",
            )


def _join(reader: Reader, battle: Battle, hero: Unit, placed: bool) -> None:
    host = battle.units[hero.joined]
    if hero.fate in ("destroyed", "routed"):
        return
    if host is hero or host.joined:
        reader.fault(hero, "joined", f"{quoted(host.name)} has joined a unit itself. Name the host of both.")
    elif host.side in battle.foes.get(hero.side, ()):
        reader.fault(hero, "joined", f"{quoted(host.name)} is an enemy. A hero can only join a friend.")
    elif placed and hero.cell != host.cell:
        reader.fault(hero, "at", f"{quoted(hero.name)} must stand with {quoted(host.name)}. Leave “at” out.")
    else:
        battle.assign(hero, "cell", host.cell)
        if not hero.is_hero:
            hero.tags = (*hero.tags, "hero")
        if host.fate == "reserve" and hero.fate == "fighting":
            battle.assign(hero, "fate", "reserve")
            hero.arrives = host.arrives


def _on_map(battle: Battle, cell: Cell) -> bool:
    (column, row), (columns, rows) = column_row(cell), grid_size(battle.map.size)
    return cell >= 0 and column < columns and row < rows


def _assume(reader: Reader, battle: Battle) -> None:
    """What a GM would take for granted: gates open to their defenders, and a flyer over water is flying."""
    units = battle.fighting()
    for id_ in dict.fromkeys(section.work for section in battle.sections.values() if section.gate):
        work, written = battle.works[id_], reader.places["works", id_].value
        if units and not work.owner and not written.keys() & {"owner", "sections"}:
            work.owner = _defender(work, units)
    for unit in units:
        if unit.fly and not unit.airborne and not can_stand(battle, unit, unit.cell):
            unit.airborne = True


def _defender(work: Work, units: list[Unit]) -> str:
    """The side of the nearest unit on a wall's defended side."""
    segments = list(pairwise(work.points))
    tree = shapely.STRtree([shapely.LineString(segment) for segment in segments])
    places = [centre(unit.cell) for unit in units]
    (which, nearest), distances = tree.query_nearest(
        shapely.points(places), return_distance=True, all_matches=False
    )
    if is_ring(work.points):
        ring, inward = shapely.Polygon(work.points), defending_inside(work.points) == work.points
        behind = [bool(shapely.contains_xy(ring, *places[index])) == inward for index in which]
    else:
        lines = [segments[int(index)] for index in nearest]
        behind = [side_of(a, b, places[int(index)]) > 0 for index, (a, b) in zip(which, lines, strict=True)]
    found = [(far, index) for far, index, within in zip(distances, which, behind, strict=True) if within]
    return units[int(min(found)[1])].side if found else ""
