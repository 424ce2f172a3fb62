"""A battle's file: the same keys whether a GM wrote them or warboard saved them."""

from collections import Counter
from typing import Any, get_args

from warboard.files import script, values
from warboard.files.advice import SCENARIO_ADVICE, UNIT_ADVICE
from warboard.files.exploits import read_exploit, write_exploit
from warboard.files.kinds import Kind
from warboard.files.library import library_for
from warboard.files.library_file import unknown_type
from warboard.files.nodes import Node
from warboard.files.profiles import Maker, profile_keys, read_spell, tag_named, write_named, write_unit
from warboard.files.reader import Reader, written_ids
from warboard.files.scenario_checks import colour_code, settle
from warboard.files.scenario_fires import read_fires, write_fires
from warboard.files.scenario_map import read_kinds, read_map, write_map
from warboard.files.scenario_script import read_script, review_script, write_script
from warboard.files.writer import pruned, record
from warboard.geometry.cells import cell_at, centre
from warboard.library.ratings import lifted
from warboard.model import (
    Battle,
    Dials,
    Effect,
    Header,
    Mark,
    Plan,
    Side,
    Unit,
    UnitType,
    slug,
)
from warboard.model.battle import SIDE_COLOURS, SideShape
from warboard.model.events.storage import read_event
from warboard.rules.game import Game
from warboard.timeline import Thing

MAX_UNITS = 20_000
MAX_SIDES = 100

_PARTS = (
    "map",
    "dials",
    "kinds",
    "types",
    "spells",
    "exploits",
    "sides",
    "units",
    "areas",
    "objectives",
    "triggers",
    "effects",
    "fires",
    "plans",
    "marks",
)
_MOST_IN_A_CELL = 200
_SHAPES = get_args(SideShape)


def read(reader: Reader) -> Battle:
    battle = Battle.blank()
    keys = values.keys(Header, ("id",), **dict.fromkeys(_PARTS, values.raw))
    top = reader.fields(reader.root, keys, "a scenario", ["map"], SCENARIO_ADVICE)
    parts: dict[str, Node | None] = {key: top.pop(key, None) for key in _PARTS}
    _fill(reader, battle.header, top, reader.root)
    dials = reader.fields(parts["dials"], values.keys(Dials, ("id",)), "the dials")
    _fill(reader, battle.dials, dials, parts["dials"])
    read_kinds(reader, battle, parts["kinds"], reader.saved)
    read_map(reader, battle, parts["map"])

    for node in reader.items(parts["spells"]):
        if spell := read_spell(reader, node):
            reader.add(battle, spell, node)
    for node in reader.items(parts["exploits"]):
        if exploit := read_exploit(reader, node):
            reader.add(battle, exploit, node)
    maker = _maker(reader, battle)
    for node in reader.items(parts["types"]):
        if kind := maker.unit_type(node):
            reader.add(battle, kind, node)
    listed = _read_sides(reader, battle, reader.items(parts["sides"]))
    _read_units(reader, battle, maker, listed + [(node, "") for node in reader.items(parts["units"])])

    read_script(reader, battle, parts)
    reader.table(battle, Effect, parts["effects"], "an effect")
    read_fires(reader, battle, parts["fires"])
    plans = reader.items(parts["plans"])
    reserved = written_ids(plans)
    for node in plans:
        found = reader.fields(node, values.keys(Plan, marks=values.raw, when=script.when(reader)), "a plan")
        marks = found.pop("marks", None)
        plan = reader.add(battle, Plan(**found), node, reserved=reserved)
        reader.table(battle, Mark, marks, "a mark", plan=plan.id)
    reader.table(battle, Mark, parts["marks"], "a mark", ("plan",))
    return battle


def write(battle: Battle) -> dict[str, Any]:
    units: dict[str, list[dict[str, Any]]] = {}
    for unit in battle.units.values():
        units.setdefault(unit.side, []).append(_write_unit(battle, unit))
    marks: dict[str, list[dict[str, Any]]] = {}
    for mark in battle.marks.values():
        marks.setdefault(mark.plan, []).append(record(mark, "plan"))
    sides = [
        {"id": side.id, "name": side.name, "colour": side.colour, "shape": side.shape}
        | record(side)
        | {"units": units.pop(side.id, [])}
        for side in battle.sides.values()
    ]
    plans = [record(plan) | {"marks": marks.pop(plan.id, [])} for plan in battle.plans.values()]
    parts = {
        "dials": record(battle.dials, "id"),
        "map": write_map(battle),
        "sides": sides,
        "units": [unit | {"side": side} for side, strays in units.items() for unit in strays],
        **write_script(battle),
        "effects": [record(effect) for effect in battle.effects.values()],
        "fires": write_fires(battle),
        "plans": plans,
        "marks": [mark | {"plan": plan} for plan, strays in marks.items() for mark in strays],
        "types": [write_named(kind) for kind in battle.types.values()],
        "spells": [write_named(spell) for spell in battle.spells.values()],
        "exploits": [write_exploit(exploit) for exploit in battle.exploits.values()],
        "kinds": {kind.id: {"cost": kind.cost} | record(kind, "id") for kind in battle.kinds.values()},
    }
    return {"name": battle.header.name} | record(battle.header, "id") | pruned(parts)


def _fill(reader: Reader, row: Thing, found: dict[str, Any], node: Node | None) -> None:
    for key, value in found.items():
        setattr(row, key, value)
    reader.places[row.TABLE, row.id] = node or reader.root


def _maker(reader: Reader, battle: Battle) -> Maker:
    shelf, lift = library_for(reader), battle.dials.lift_to_benchmarks

    def find_type(node: Node) -> UnitType | None:
        if kind := battle.types.get(node.value) or battle.types.get(slug(node.value)):
            return kind
        if (kind := shelf.find_type(slug(node.value))) is None:
            reader.problem(node, unknown_type(node.value, [*battle.types.values(), *shelf.types.values()]))
            if shelf.error:
                reader.problem(
                    node, f"Your own library could not be read: {str(shelf.error).splitlines()[0]}"
                )
            return None
        kind = (lifted(kind) if lift else kind).copy(order=0)
        battle.insert(kind)
        if kind.picture in shelf.pictures:
            reader.pictures[kind.picture] = shelf.pictures[kind.picture]
        return kind

    return Maker(reader, find_type, lambda id_: battle.spells.get(id_) or shelf.spells.get(id_), lift)


def _read_sides(reader: Reader, battle: Battle, items: list[Node]) -> list[tuple[Node, str]]:
    """Add the sides, and give each unit's node with its side."""
    if len(items) > MAX_SIDES and not reader.saved:
        reader.problem(items[MAX_SIDES], f"A battle may have at most {MAX_SIDES} sides.")
        reader.finish()
    listed = []
    given = [reader.fields(node, values.keys(Side, units=values.raw), "a side", ["name"]) for node in items]
    taken = {colour_code(found.get("colour", "")) for found in given}
    for index, (node, found) in enumerate(zip(items, given, strict=True)):
        usual = SIDE_COLOURS[index % len(SIDE_COLOURS)]
        colour = next((each for each in (usual, *SIDE_COLOURS) if each not in taken), usual)
        taken.add(colour_code(found.get("colour", colour)))
        units = reader.items(found.pop("units", None))
        start = {
            "id": slug(found.get("name", "")),
            "colour": colour,
            "shape": _SHAPES[index % len(_SHAPES)],
        }
        side = reader.add(battle, Side(**(start | found)), node)
        listed += [(unit, side.id) for unit in units]
    return listed


def _is_the_gms(battle: Battle, side: str, tags: tuple[str, ...]) -> bool:
    """A class makes a player character, unless the players have another side and no “pc” is written."""
    players = {slug(name) for each in battle.sides.values() if each.players for name in (each.id, each.name)}
    return bool(players) and slug(side) not in players and "pc" not in map(tag_named, tags)


def _read_units(reader: Reader, battle: Battle, maker: Maker, listed: list[tuple[Node, str]]) -> None:
    if len(listed) > MAX_UNITS and not reader.saved:
        reader.problem(listed[MAX_UNITS][0], f"A battle may have at most {MAX_UNITS:,} units.")
        reader.finish()
    loose = profile_keys(reader, Unit, "cell", at=values.point, origin=values.point, arrives=_arrival)
    nested = {key: convert for key, convert in loose.items() if key != "side"}
    units: list[tuple[Unit, Node, bool]] = []
    unnamed: list[Unit] = []
    for node, side in listed:
        if type(node.value) is not dict:
            reader.problem(node, "A unit must be keys and values, like {type: Orc, at: [112, 212]}.")
            continue
        required = (*(() if "joined" in node.value else ("at",)), *(() if side else ("side",)))
        found = reader.fields(node, nested if side else loose, "a unit", required, UNIT_ADVICE)
        placed = "at" in found
        found["cell"] = cell_at(found.pop("at")) if placed else -1
        if "origin" in found:
            found["origin"] = cell_at(found["origin"])
        if "arrives" in found:
            found.setdefault("fate", "reserve")
        unit = maker.unit({"side": side} | found, node)
        if "class" in found and _is_the_gms(battle, unit.side, found.get("tags", ())):
            unit.tags = tuple(tag for tag in unit.tags if tag != "pc")
        if "name" not in found and not (reader.saved and unit.name):
            unnamed += [unit] if unit.name or not unit.id else []
            unit.name = unit.name or unit.id.replace("-", " ").replace("_", " ").capitalize() or "Unit"
        units.append((unit, node, placed))

    namesakes, numbered = Counter(unit.name for unit in unnamed), Counter[str]()
    for unit in unnamed:
        if namesakes[unit.name] > 1:
            numbered[unit.name] += 1
            unit.name = f"{unit.name} {numbered[unit.name]}"
    # A made-up id keeps clear of every name by which a target can be asked for.
    reserved = {slug(unit.id) for unit, _, _ in units} | {slug(id_) for id_ in battle.sections}
    for unit, node, placed in units:
        # A heap in one cell is a slip, and would make each insertion slower than the last.
        if len(battle.at.get(unit.cell, ())) >= _MOST_IN_A_CELL and unit.fate == "fighting":
            if placed:
                reader.problem(node, "Too many units stand in this one cell. Spread them out.")
            unit.cell, placed = -len(battle.units), False
        reader.add(battle, unit, node, slug(unit.name), reserved)
        if not placed:
            reader.incomplete.add((unit.TABLE, unit.id))


def _arrival(node: Node) -> int:
    if type(node.value) is str and slug(node.value) in ("cue", "on-cue"):
        return 0
    try:
        return values.whole(node)
    except values.Invalid:
        raise values.Invalid(
            node, f"must be a turn's number or “cue”, not {values.described(node)}."
        ) from None


def _write_unit(battle: Battle, unit: Unit) -> dict[str, Any]:
    data = write_unit(unit, battle.types.get(unit.type))
    for key in ("cell", "side"):
        data.pop(key, None)
    if unit.origin is not None:
        data["origin"] = centre(unit.origin)
    if unit.arrives:
        data["fate"] = unit.fate
    first = {key: data[key] for key in ("id", "name", "type") if key in data}
    return first | {"at": centre(unit.cell)} | data


KIND = Kind(
    name="battle",
    world=Battle,
    event=read_event,
    game=Game,
    read=read,
    settle=lambda reader, battle: settle(reader, battle, library_for(reader)),
    review=review_script,
    write=write,
    grouped={"units": "side", "sections": "work", "marks": "plan", "kinds": "id"},
)
