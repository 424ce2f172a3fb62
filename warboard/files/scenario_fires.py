"""The `fires` of a scenario: the cells that are burning, were put out or have burnt down."""

from typing import Any

from warboard.files import values
from warboard.files.nodes import Node
from warboard.files.reader import Reader
from warboard.files.writer import record
from warboard.geometry.cells import cell_at, centre
from warboard.model import Battle, Fire
from warboard.model.fire import BURNS_FOR, fire_id


def read_fires(reader: Reader, battle: Battle, node: Node | None) -> None:
    for item in reader.items(node):
        found = reader.fields(item, values.keys(Fire, ("id", "cell"), at=values.point), "a fire", ["at"])
        if "at" not in found:
            continue
        cell = cell_at(found.pop("at"))
        if not 0 <= found.get("age", 0) <= BURNS_FOR:
            reader.problem(item, f"“age” must be from 0 to {BURNS_FOR}, which is a ruin.")
        elif fire_id(cell) in battle.fires:
            line = reader.places["fires", fire_id(cell)].line
            reader.problem(item, f"This fire is in the same cell as that of line {line}. Remove one.")
        else:
            reader.add(battle, Fire(id=fire_id(cell), cell=cell, **found), item)


def check_fires(reader: Reader, battle: Battle) -> None:
    """Only those written by hand: in a saved battle, the GM may have redrawn the map under a fire."""
    for fire in () if reader.saved else battle.fires.values():
        if not battle.terrain.holds(fire.cell):
            reader.fault(fire, "at", "This fire is off the map.")
        elif fire.cell not in battle.fuel.kinds:
            cause = "There is nothing to burn here. Put it on houses, woods, brush, a field or a stockade."
            reader.fault(fire, "at", cause)


def write_fires(battle: Battle) -> list[dict[str, Any]]:
    return [{"at": centre(fire.cell)} | record(fire, "id", "cell") for fire in battle.fires.values()]
