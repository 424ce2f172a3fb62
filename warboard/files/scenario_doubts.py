"""Units and objectives that the rules allow but that their writer probably did not mean."""

from collections.abc import Iterator

from warboard.files.advice import MOVE_IN_FEET
from warboard.files.problems import MOST_PROBLEMS, quoted
from warboard.files.reader import Reader
from warboard.model import Battle, Unit
from warboard.rules.magic.aiming import ROLLED
from warboard.rules.position.passage import can_stand
from warboard.rules.script.faults import objective_faults

_LIKE_FEET = 15  # a Move that no creature has


def doubt_units(reader: Reader, battle: Battle) -> None:
    for unit in battle.units.values():
        if len(reader.doubts) >= MOST_PROBLEMS:
            return
        node = reader.places["units", unit.id]
        for doubt in _doubts(battle, unit, set(node.value)):
            reader.doubts.append(f"Line {node.line}: {quoted(unit.name)} {doubt}.")


def _faces_characters(battle: Battle, unit: Unit) -> bool:
    """Whether heroes with a class are on both sides, with nothing to say which are the players'."""
    if any(side.players for side in battle.sides.values()):
        return False
    return any(other.is_character and other.side in battle.foes[unit.side] for other in battle.units.values())


def doubt_objectives(reader: Reader, battle: Battle) -> None:
    """Buildings to be saved where nothing can burn."""
    for objective in battle.objectives.values():
        for fault in objective_faults(battle, objective) if objective.kind == "save" else ():
            line = reader.places["objectives", objective.id].line
            reader.doubts.append(f"Line {line}: this objective {fault}, so it cannot fail.")


def _doubts(battle: Battle, unit: Unit, written: set[str]) -> Iterator[str]:
    starts = [key for key in ("type", "cr", "level", "hd") if key in written]
    if not starts and not written & {"class", "mo", "ro", "pd", "mgo", "mgd"}:
        yield "has 0 for every rating. Give it a “type”, a “cr”, a “level” or ratings"
    if len(starts) > 1 and "derive" not in written and starts[0] == "type":
        yield f"takes its ratings from its “type”, so its “{starts[1]}” does not change them"
    if unit.is_character and "derive" not in written and _faces_characters(battle, unit):
        yield "is a player character, as are some of its enemies. Give the players' side “players: true”"
    if "ro" in written and unit.ro and not unit.range:
        yield "has an RO but no “range”. Give one in yards: a longbow's is 200"
    if "range" in written and unit.range and not unit.ro:
        yield "has a “range” but an RO of 0, so it cannot shoot. Give it “ro”"
    if "spells" in written and not unit.mgo:
        spells = (battle.spells[id_] for id_ in unit.spells)
        if rolled := next((s for s in spells if s.effect in ROLLED), None):
            yield f"has an MgO of 0, which {rolled.name} rolls with. Give it “mgo”"
    for key in ("move", "fly"):
        if key in written and getattr(unit, key) >= _LIKE_FEET:
            yield f"has a “{key}” of {getattr(unit, key):g}, which looks like feet: {MOVE_IN_FEET}"
    if unit.fate == "fighting" and not (unit.airborne or unit.joined or can_stand(battle, unit, unit.cell)):
        yield "stands on ground that it could not enter. Move it, or give it Swim, Climb or Fly"
