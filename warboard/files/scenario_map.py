"""The `map` part of a scenario: zones, works and what is only drawn."""

from dataclasses import replace
from itertools import groupby
from typing import Any

import shapely

from warboard.editing import walls
from warboard.files import values
from warboard.files.catalog import terrain_kinds
from warboard.files.nodes import Node
from warboard.files.problems import quoted, suggestion
from warboard.files.reader import Reader, written_ids
from warboard.files.writer import pruned, record
from warboard.geometry.cells import CELL, MAX_YARDS, Points
from warboard.geometry.shapes import defending_inside, zone_shape
from warboard.model import Battle, Fog, Label, Map, Scenery, Section, TerrainKind, Work, Zone, slug
from warboard.timeline import Refused

_ON_THE_WALL = CELL / 5  # yards that a gate's ends may lie off a wall and still be in it
MAX_ZONES = 10_000
MAX_ZONE_CELLS = 20_000_000
MAX_WORKS = 1000
MAX_WALL_YARDS = 200_000  # of the walls that a file leaves to be cut into sections
_RATINGS = ("pd", "mgd", "steps", "lost")
_WORKS = ("stakes", "stockade", "earthwork", "wall", "gate")
_WORK_WORDS = {
    "stake": "stakes",
    "palisade": "stockade",
    "earthworks": "earthwork",
    "parapet": "earthwork",
    "walls": "wall",
    "stone-wall": "wall",
    "keep-gate": "gate",
}


def read_kinds(reader: Reader, battle: Battle, node: Node | None, whole: bool) -> None:
    """`whole` is for a file that warboard wrote, whose rows owe nothing to the built-in table."""
    for kind in () if whole else terrain_kinds():
        battle.insert(kind)
    for row in reader.named(node):
        found = reader.fields(row, values.keys(TerrainKind, ("id",)), "a terrain kind")
        id_ = row.key if whole else slug(row.key)
        if id_ in battle.kinds:
            battle.kinds[id_] = replace(battle.kinds[id_], **found)
            reader.places["kinds", id_] = row
        else:
            reader.add(battle, TerrainKind(id=id_, **found), row)


def read_map(reader: Reader, battle: Battle, node: Node | None) -> None:
    lists = dict.fromkeys(("zones", "works", "sections", "scenery", "labels", "fog"), values.raw)
    keys = values.keys(Map, ("id",), picture=reader.picture, size=_size, **lists)
    found = reader.fields(node, keys, "the map", ["size"])
    parts = {key: found.pop(key, None) for key in lists}
    # With no size to go by, nothing is off the map.
    found.setdefault("size", (MAX_YARDS, MAX_YARDS))
    for key, value in found.items():
        setattr(battle.map, key, value)
    reader.places["map", battle.map.id] = node or reader.root

    zones = reader.table(battle, Zone, parts["zones"], "a zone", ("kind", "points"))
    for zone in zones:
        _find_kind(reader, battle, zone)
    if not reader.saved and (
        len(zones) > MAX_ZONES or sum(_cells_spanned(battle, z) for z in zones) > MAX_ZONE_CELLS
    ):
        limits = f"{MAX_ZONES:,} zones, spanning {MAX_ZONE_CELLS:,} cells between them"
        reader.problem(parts["zones"], f"A battle may have at most {limits}.")
        reader.finish()
    _read_works(reader, battle, reader.items(parts["works"]))
    reader.table(battle, Section, parts["sections"], "a wall section", ("work",))
    reader.table(battle, Scenery, parts["scenery"], "scenery")
    reader.table(battle, Label, parts["labels"], "a label", ("text", "at"))
    reader.table(battle, Fog, parts["fog"], "fog", ("points",))


def _cells_spanned(battle: Battle, zone: Zone) -> float:
    """Those in the box round a zone, which is what compiling it costs."""
    if not zone.points:
        return 0
    sides = zip(zip(*zone.points, strict=True), battle.map.size, strict=True)
    width, height = (min(max(along) - min(along) + zone.width, most) for along, most in sides)
    return width * height / CELL**2


def write_map(battle: Battle) -> dict[str, Any]:
    sections: dict[str, list[Section]] = {}
    for section in battle.sections.values():
        sections.setdefault(section.work, []).append(section)
    works = [_write_work(work, sections.pop(work.id, [])) for work in battle.works.values()]
    lists = {
        "zones": [
            {"id": z.id, "kind": z.kind} | record(z) | {"points": z.points} for z in battle.zones.values()
        ],
        "works": works,
        "sections": [record(s) | {"work": s.work} for stray in sections.values() for s in stray],
        "scenery": [{"id": s.id, "kind": s.kind} | record(s) for s in battle.scenery.values()],
        "labels": [record(label) | {"text": label.text, "at": label.at} for label in battle.labels.values()],
        "fog": [record(fog) | {"points": fog.points} for fog in battle.fog.values()],
    }
    return {"size": battle.map.size} | record(battle.map, "id") | pruned(lists)


def _write_work(work: Work, sections: list[Section]) -> dict[str, Any]:
    data = {"id": work.id, "kind": work.kind} | record(work) | {"points": work.points}
    if defending_inside(work.points) != work.points:
        data["defends"] = "outside"
    if sections or work.kind == "wall":
        data["sections"] = [record(section, "work") for section in sections]
    return data


def _size(node: Node) -> tuple[float, float]:
    size = values.point(node)
    if not all(CELL <= side <= MAX_YARDS for side in size):
        raise values.Invalid(node, f"must be from {CELL} to {MAX_YARDS:,} yards each way.")
    return size


def _find_kind(reader: Reader, battle: Battle, zone: Zone) -> None:
    if zone.kind in battle.kinds:
        return
    id_ = slug(zone.kind)
    built_in = {kind.id: kind for kind in terrain_kinds()}
    if id_ not in battle.kinds and id_ in built_in:
        battle.insert(built_in[id_])
    if id_ not in battle.kinds:
        like = {"forest": "woods", "river": "water", "lake": "water", "swamp": "marsh"}.get(id_, id_)
        is_work = _WORK_WORDS.get(id_, id_) in _WORKS
        hint = " List it under “works”." if is_work else suggestion(like, built_in | battle.kinds, 30)
        reader.fault(zone, "kind", f"There is no terrain kind {quoted(zone.kind)}.{hint}")
    zone.kind = id_


def _read_works(reader: Reader, battle: Battle, items: list[Node]) -> None:
    if len(items) > MAX_WORKS and not reader.saved:
        reader.problem(items[MAX_WORKS], f"A battle may have at most {MAX_WORKS:,} works.")
        reader.finish()
    section_keys = values.schema(Section)
    keys = values.keys(
        Work,
        (),
        kind=values.choice(*_WORKS, **_WORK_WORDS),
        closed=values.truth,
        defends=values.choice("inside", "outside"),
        gates=values.raw,
        sections=values.raw,
        **{key: section_keys[key] for key in (*_RATINGS, "open")},
    )
    reserved = written_ids(items)
    uncut: dict[str, tuple[dict[str, Any], list[Section]]] = {}  # walls' own keys, and their gates
    read = [(reader.fields(item, keys, "a work", ["kind", "points"]), item) for item in items]
    # Gates last, so that one may be listed before its wall.
    for found, node in sorted(read, key=lambda pair: pair[0].get("kind") == "gate"):
        if "kind" not in found or "points" not in found or not _shape(reader, found, node):
            continue
        own = {key: found.pop(key) for key in (*_RATINGS, "open") if key in found}
        gates, sections = found.pop("gates", None), found.pop("sections", None)
        is_gate = found["kind"] == "gate"
        if found["kind"] != "wall" and not is_gate and (own or gates):
            key = next(iter(own), "gates")
            reader.problem(node, f"Only a wall or a gate has “{key}”. Remove it, or make this a wall.")
        if is_gate and _set_into_wall(battle, uncut, found, own):
            continue
        work = Work(**(found | {"kind": "wall"} if is_gate else found))
        reader.add(
            battle, work, node, "" if battle.works.keys() & {found["kind"]} else found["kind"], reserved
        )
        if sections is not None:
            reader.table(battle, Section, sections, "a wall section", work=work.id)
            if own or gates:
                reader.problem(node, "This wall lists its “sections”, so give gates and ratings there.")
        elif is_gate:
            whole = Section(gate=True, end=walls.length(work.points), name=work.name, **own)
            uncut[work.id] = {}, [whole]
        elif work.kind == "wall":
            uncut[work.id] = (
                own,
                [g for n in _gate_nodes(reader, gates) if (g := _gate(reader, work, n, own))],
            )

    yards = 0.0
    for id_, (own, openings) in uncut.items():
        node = reader.places["works", id_]
        if (yards := yards + walls.length(battle.works[id_].points)) > MAX_WALL_YARDS:
            reader.problem(node, f"The walls come to more than {MAX_WALL_YARDS:,} yd. Check their points.")
            break
        try:
            cut = walls.cut(battle.works[id_], openings, battle.sections)
        except Refused as refusal:
            reader.problem(node, f"{refusal} Move one of them along the wall.")
            continue
        for section in cut:
            rated = {} if section.gate else {key: own[key] for key in _RATINGS if key in own}
            reader.add(battle, section.copy(**rated), node)


def _shape(reader: Reader, found: dict[str, Any], node: Node) -> bool:
    """Close and turn a work's points as its keys ask. False if they make no line."""
    points: Points = found["points"]
    if "sections" not in found:
        points = tuple(point for point, _ in groupby(points))
    if found.pop("closed", False) and points and points[0] != points[-1]:
        points = (*points, points[0])
    if len(set(points)) < 2:
        reader.problem(node, "A work needs at least two different points.")
        return False
    points = defending_inside(points)
    found["points"] = points[::-1] if found.pop("defends", "") == "outside" else points
    return True


def _set_into_wall(
    battle: Battle,
    uncut: dict[str, tuple[dict[str, Any], list[Section]]],
    found: dict[str, Any],
    own: dict[str, Any],
) -> bool:
    """Make a `gate` work a section of the wall that it lies on, if there is one."""
    ends = found["points"][0], found["points"][-1]
    line = shapely.LineString(found["points"])
    for id_, (_, gates) in uncut.items():
        wall = battle.works[id_]
        if zone_shape(wall.points, 2 * _ON_THE_WALL).covers(line):
            labels = {key: found[key] for key in ("id", "name") if key in found}
            gates.append(walls.gate_between(wall, *ends).copy(**labels, **own))
            wall.owner = wall.owner or found.get("owner", "")
            return True
    return False


def _gate_nodes(reader: Reader, node: Node | None) -> list[Node]:
    items = reader.items(node)
    return [node] if node and items and type(items[0].value) is str else items


def _gate(reader: Reader, wall: Work, node: Node, own: dict[str, Any]) -> Section | None:
    """An entry of a wall's `gates`: a point, or keys with `at`."""
    if type(node.value) is dict:
        keys = values.keys(Section, ("work", "start", "end", "gate"), at=values.point, width=values.number)
        found = reader.fields(node, keys, "a gate", ["at"])
    else:
        found = {"at": reader.value(node, values.point)}
    if (at := found.pop("at", None)) is None:
        return None
    if (off := shapely.LineString(wall.points).distance(shapely.Point(at))) > CELL:
        reader.problem(node, f"This gate is {off:.0f} yd from its wall. Give a point on the wall.")
        return None
    gate = walls.gate_at(wall, at, max(1, found.pop("width", walls.GATE_WIDTH)))
    return gate.copy(**({key: own[key] for key in own if key != "lost"} | found))
