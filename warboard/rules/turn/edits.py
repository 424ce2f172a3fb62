"""What follows from the GM's editing a thing in a battle."""

from collections.abc import Mapping
from typing import Any

from warboard.model import Unit
from warboard.rules.combat.losses import step_out
from warboard.rules.play import Play
from warboard.rules.position.reach import free_cell_near
from warboard.rules.status import find_side, full_steps
from warboard.rules.turn.victory import check_victory
from warboard.timeline import Refused

_LABELS = {
    "mo": "MO",
    "ro": "RO",
    "pd": "PD",
    "mgo": "MgO",
    "mgd": "MgD",
    "steps": "full Steps",
    "move": "Move",
}
_ONE_OFF = {
    "next_offense": "its next attack",
    "next_defense": "its next Defense",
    "next_morale": "its next morale check",
}
# Bookkeeping that is no ruling, and that the log would only be cluttered by.
_UNLOGGED = frozenset(
    (
        "asks",
        "player",
        "group",
        "keeps_for",
        "stance",
        "guards",
        "route",
        "arrow",
        "glyph",
        "picture",
        "notes",
        "type",
        "benchmark",
        "hp",
    )
)
_OWN_COMMAND = frozenset(("cell", "fate", "joined"))


def _phrase(field: str, before: Any, after: Any) -> str:
    if field in _ONE_OFF:
        return f"{after:+} on {_ONE_OFF[field]}"
    if field == "hidden":
        return "hidden" if after else "revealed"
    if isinstance(after, tuple) and all(isinstance(item, str) for item in (*before, *after)):
        gained = [f"+{item}" for item in after if item not in before]
        return f"{field} {' '.join(gained + [f'−{item}' for item in before if item not in after])}"
    label = _LABELS.get(field, field.replace("_", " "))
    if isinstance(after, bool):
        return f"{label} {'on' if after else 'off'}"
    return f"{label} {after:g}" if isinstance(after, float) else f"{label} {after}"


def _settle_steps(play: Play, unit: Unit) -> None:
    """A change of full Steps leaves the destroyed destroyed, and the living at least one."""
    full = full_steps(play.battle, unit)
    play.set(unit, "lost", full if unit.fate in ("destroyed", "down") else min(unit.lost, full - 1))


def reconsider(play: Play) -> None:
    """After a ruling, a battle that the rules had ended may be open again, and an open one decided."""
    header = play.battle.header
    if header.over and not header.play_on and not (header.turn_limit and header.turn >= header.turn_limit):
        winners, events = header.winners, len(play.events)
        play.update(header, over=False, winners=())
        check_victory(play)
        if header.over and header.winners == winners:
            del play.events[events:]
    check_victory(play)


def edit(play: Play, thing: Any, changed: Mapping[str, Any]) -> str:
    """Set a thing's fields and give a title. In battle, changes to units, sections and dials are logged."""
    battle = play.battle
    phrases = [_phrase(f, getattr(thing, f), v) for f, v in changed.items() if f not in _UNLOGGED]
    name = getattr(thing, "name", "") or ("the dials" if thing.TABLE == "dials" else thing.TABLE.rstrip("s"))
    was_hidden = getattr(thing, "hidden", False)
    if isinstance(thing, Unit):
        _prepare_unit(play, thing, changed)
    play.update(thing, **changed)
    if isinstance(thing, Unit):
        if "hidden" in changed and "sneaking" not in changed:
            play.set(thing, "sneaking", False)
        play.set(thing, "hidden", thing.hidden or thing.sneaking)
        if thing.airborne and not thing.fly and not thing.joined:
            for each in battle.at.get(thing.cell, ()):
                play.set(each, "airborne", False)
        _settle_steps(play, thing)
    elif "monster_steps" in changed:
        for unit in battle.units.values():
            _settle_steps(play, unit)
    if phrases and battle.header.acting and thing.TABLE in ("units", "sections", "dials"):
        about = thing if thing.TABLE != "dials" else None
        play.ruling(f"The GM changes {name}: {', '.join(phrases)}", about, hidden=was_hidden)
    if changed.keys() & {"side", "allies", "lost", "steps"}:
        reconsider(play)
    return f"Edit {name}"


def _prepare_unit(play: Play, unit: Unit, changed: Mapping[str, Any]) -> None:
    battle = play.battle
    if own := _OWN_COMMAND & changed.keys():
        raise Refused(f"A unit’s {min(own)} is not changed by editing it.")
    if unknown := [id_ for id_ in changed.get("spells", ()) if id_ not in battle.spells]:
        raise Refused(f"This battle has no spell “{unknown[0]}”.")
    if changed.get("steps", 1) < 1:
        raise Refused("A unit needs at least one Step.")
    if "side" in changed:
        find_side(battle, changed["side"])
    # A turncoat, or a hero who is one no longer, cannot go on sharing a cell.
    after = unit.copy(**changed)
    parts = "side" in changed or (unit.joined and not after.is_hero)
    if parts and unit.fate == "fighting" and len(battle.at[unit.cell]) > 1:
        cell = free_cell_near(battle, unit, unit.cell)
        if cell is None:
            raise Refused("The map has no room for it.")
        step_out(play, unit)
        play.set(unit, "cell", cell)
