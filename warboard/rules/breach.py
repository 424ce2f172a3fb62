"""How many turns some attackers take to breach a gate or wall section, if nobody hinders them."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from warboard.model import Battle, Section, Unit
from warboard.rules.odds import odds
from warboard.rules.orders import AttackWith
from warboard.rules.plans import rehearsal
from warboard.rules.play import Play
from warboard.rules.status import name_of, steps_left
from warboard.rules.targeting import ATTACKS, why_not
from warboard.rules.turns import ready
from warboard.timeline import Refused

MOST_TURNS = 100
_UNBREAKABLE = 10**6


class Part(NamedTuple):
    """One attacker's share of the work."""

    name: str
    using: str  # melee, ranged, magic or a spell's name
    turn: int  # of its first blow, counting its next as 1
    steps: float  # what that blow takes, on average


class Breach(NamedTuple):
    by_turn: tuple[float, ...]  # the chance that it is down after 1, 2, 3 ... turns
    parts: tuple[Part, ...]
    idle: tuple[str, ...]  # those who cannot harm it, or cannot get at it

    def turns(self, chance: float) -> int | None:
        """The turns within which it falls this often; None if that is over MOST_TURNS."""
        return next((turn for turn, down in enumerate(self.by_turn, 1) if down >= chance - 1e-9), None)


def time_to_breach(battle: Battle, units: list[Unit], section: Section) -> Breach:
    """The exact odds, the march included: each attacker closes in, then strikes its best blow each turn."""
    if section.breached:
        raise Refused("That is already a breach.")
    units = [unit for unit in units if unit.fate == "fighting"]
    play = rehearsal(battle, units)
    stage = play.battle
    # The rehearsal's own dice must not end it early: only the odds of each blow are kept.
    target = stage.sections[section.id] = section.copy(steps=_UNBREAKABLE, lost=0)
    able = [unit for unit in stage.units.values() if _could_harm(stage, unit, target)]
    if not able:
        reason = why_not(stage, units[0], target, "melee") if units else "Select the attackers first."
        raise Refused(reason or f"They cannot get at {name_of(battle, section)}.")

    lost = np.array([1.0])  # the chance of each loss so far that leaves it standing
    by_turn: list[float] = []
    parts: dict[str, Part] = {}
    marching = True
    while len(by_turn) < MOST_TURNS and lost.sum() > 0.01:
        play.set(stage.header, "turn", stage.header.turn + 1)
        for unit in stage.units.values():
            ready(play, unit)
            play.set(unit, "fall_back", 0)
        marching = marching and _close_in(play, able, target)
        for unit in able:
            if blow := _best_blow(stage, unit, target):
                steps, using, chances = blow
                lost = np.convolve(lost, chances)[: steps_left(battle, section)]
                if spell := stage.spells.get(using):
                    breathed = stage.header.turn if spell.breath else unit.breathed
                    play.update(unit, cast=(*unit.cast, spell.id), breathed=breathed)
                parts.setdefault(
                    unit.id, Part(unit.name, spell.name if spell else using, len(by_turn) + 1, steps)
                )
                play.set(unit, "next_offense", 0)
        by_turn.append(1 - float(lost.sum()))
    return Breach(tuple(by_turn), tuple(parts.values()), tuple(u.name for u in units if u.id not in parts))


def _could_harm(battle: Battle, unit: Unit, section: Section) -> bool:
    blasts = any(battle.spells[id_].effect == "blast" for id_ in unit.spells if id_ in battle.spells)
    foot = battle.terrain.beside[section.id]
    return blasts or any(not why_not(battle, unit, section, "melee", cell) for cell in foot)


def _close_in(play: Play, units: list[Unit], section: Section) -> bool:
    """One turn's march by those with no blow to strike; False once nobody moves."""
    before = [unit.cell for unit in units]
    for side in dict.fromkeys(unit.side for unit in units):
        play.set(play.battle.header, "acting", side)
        far = tuple(u.id for u in units if u.side == side and not _best_blow(play.battle, u, section))
        with suppress(Refused):
            AttackWith(far, section.id).apply(play)
    return before != [unit.cell for unit in units]


def _best_blow(battle: Battle, unit: Unit, section: Section) -> tuple[float, str, tuple[float, ...]] | None:
    blows = []
    for using in (*ATTACKS, *unit.spells):
        with suppress(Refused):
            chances = odds(battle, unit.id, section.id, using).steps
            blows.append((sum(steps * chance for steps, chance in enumerate(chances)), using, chances))
    return max(blows, key=lambda blow: blow[0], default=None)
