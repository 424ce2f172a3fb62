"""How many turns some attackers take to breach a gate or wall section, if nobody hinders them."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from warboard.analysis.journeys import rehearsal
from warboard.geometry.cells import Cell, distance
from warboard.model import Battle, Section, Unit
from warboard.rules.combat.targeting import ATTACKS, why_not
from warboard.rules.commands.group import approach
from warboard.rules.odds import odds
from warboard.rules.play import Play
from warboard.rules.position.reach import reach
from warboard.rules.position.routes import farthest_along, route
from warboard.rules.status import name_of, steps_left
from warboard.rules.turn.marching import march
from warboard.rules.turn.readiness import ready
from warboard.timeline import Refused

MOST_TURNS = 100
_UNBREAKABLE = 10**6


class AttackerShare(NamedTuple):
    """One attacker's share of the work."""

    name: str
    using: str  # melee, ranged, magic or a spell's name
    turn: int  # of its first blow, counting its next as 1
    steps: float  # what that blow takes, on average


class BreachOdds(NamedTuple):
    by_turn: tuple[float, ...]  # the chance that it is down after 1, 2, 3 ... turns
    parts: tuple[AttackerShare, ...]
    idle: tuple[str, ...]  # those who cannot harm it, or cannot get at it

    def turns(self, chance: float) -> int | None:
        """The turns within which it falls this often; None if that is over MOST_TURNS."""
        return next((turn for turn, down in enumerate(self.by_turn, 1) if down >= chance - 1e-9), None)


def time_to_breach(battle: Battle, units: list[Unit], section: Section) -> BreachOdds:
    """The exact odds, the march included: each attacker closes in, then strikes its best blow each turn."""
    if section.breached:
        raise Refused("That is already a breach.")
    units = [unit for unit in units if unit.fate == "fighting"]
    play = rehearsal(battle, units)
    stage = play.battle
    # So that no blow's odds are cut short by the Steps that it has left.
    target = stage.sections[section.id] = section.copy(steps=_UNBREAKABLE, lost=0)
    able = [unit for unit in stage.units.values() if _could_harm(stage, unit, target)]
    if not able:
        reason = why_not(stage, units[0], target, "melee") if units else "Select the attackers first."
        raise Refused(reason or f"They cannot get at {name_of(battle, section)}.")

    lost = np.array([1.0])  # the chance of each loss so far that leaves it standing
    by_turn: list[float] = []
    parts: dict[str, AttackerShare] = {}
    ways = {u.id: _way_to(stage, u, target) for u in able if not (u.joined or _best_blow(stage, u, target))}
    while len(by_turn) < MOST_TURNS and lost.sum() > 0.01:
        play.set(stage.header, "turn", stage.header.turn + 1)
        for unit in stage.units.values():
            ready(play, unit)
            play.set(unit, "fall_back", 0)
        if ways and not _close_in(play, ways, target):
            ways = {}
            able = [unit for unit in able if unit.id in parts or _best_blow(stage, unit, target)]
        for unit in able:
            if blow := _best_blow(stage, unit, target):
                steps, using, chances = blow
                lost = np.convolve(lost, chances)[: steps_left(battle, section)]
                if spell := stage.spells.get(using):
                    breathed = stage.header.turn if spell.breath else unit.breathed
                    play.update(unit, cast=(*unit.cast, spell.id), breathed=breathed)
                parts.setdefault(
                    unit.id, AttackerShare(unit.name, spell.name if spell else using, len(by_turn) + 1, steps)
                )
                play.set(unit, "next_offense", 0)
        by_turn.append(1 - float(lost.sum()))
    return BreachOdds(
        tuple(by_turn), tuple(parts.values()), tuple(u.name for u in units if u.id not in parts)
    )


def _could_harm(battle: Battle, unit: Unit, section: Section) -> bool:
    blasts = any(battle.spells[id_].effect == "blast" for id_ in unit.spells if id_ in battle.spells)
    foot = battle.terrain.beside[section.id]
    return blasts or any(not why_not(battle, unit, section, "melee", cell) for cell in foot)


def _way_to(battle: Battle, unit: Unit, section: Section) -> tuple[Cell, ...]:
    """A path to the section's foot, outside for choice; failing that, as near as it can get."""
    terrain = battle.terrain
    faces: dict[bool, Cell] = {}
    for cell in sorted(terrain.beside[section.id], key=lambda cell: -distance(cell, unit.cell)):
        faces[section.work in terrain.along.get(cell, ())] = cell
    paths = []
    for _, foot in sorted(faces.items()):
        paths.append(route(battle, unit, unit.cell, foot)[0])
        if paths[-1][-1] == foot:
            return paths[-1]
    return paths[0] if paths else (unit.cell,)


def _close_in(play: Play, ways: dict[str, tuple[Cell, ...]], section: Section) -> bool:
    """One turn's march by those with no blow to strike, the nearest first; False once nobody moves."""
    battle, moved = play.battle, False
    for id_, way in sorted(ways.items(), key=lambda item: len(item[1])):
        unit = battle.units[id_]
        if not _best_blow(battle, unit, section):
            moves = reach(battle, unit)
            found = approach(battle, unit, section, moves)
            free = (cell for cell in moves.ends if cell not in battle.at)
            end = found[0] if found else farthest_along(battle, unit, way, free)
            if end is not None:
                march(play, unit, moves.path(end))
                nearest = min(range(len(way)), key=lambda index: (distance(way[index], end), -index))
                ways[id_], moved = way[nearest:], True
    return moved


def _best_blow(battle: Battle, unit: Unit, section: Section) -> tuple[float, str, tuple[float, ...]] | None:
    blows = []
    for using in (*ATTACKS, *unit.spells):
        with suppress(Refused):
            chances = odds(battle, unit.id, section.id, using).steps
            blows.append((sum(steps * chance for steps, chance in enumerate(chances)), using, chances))
    return max(blows, key=lambda blow: blow[0], default=None)
