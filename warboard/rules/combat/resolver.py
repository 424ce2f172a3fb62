"""From a face of the d20 to Steps lost. The odds are this same code over all twenty faces."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from warboard.model import Battle, Modifier, Unit
from warboard.rules.combat.modifiers import Strike, gather, is_vulnerable
from warboard.rules.combat.reactions import can_endure
from warboard.rules.status import helpers_nearby, steps_left

ENDURED = "an exploit keeps it up at 1 Step"
WORKS_IMMUNE = ("poison", "psychic", "necrotic")


class Terms(NamedTuple):
    """Every number that decides what a face costs the target."""

    edge: int  # Offense less the number to beat, so the margin of success is face + edge
    left: int
    immune: bool = False
    bloodier: bool = False
    evades: bool = False
    vulnerable: bool = False  # by the dial that makes it an extra Step
    parapet: bool = False
    masonry: bool = False  # a shot at a section, under the siege craft dial
    medics: int = 0
    endures: bool = False  # an exploit keeps its last Step


class Weighed(NamedTuple):
    offense: int
    against: int
    modifiers: tuple[Modifier, ...]
    terms: Terms
    medics: list[Unit]


def medics_for(battle: Battle, target: Unit) -> list[Unit]:
    """Those who could still stop a Step for it this turn."""
    if not (medics := helpers_nearby(battle, target, "medic")):
        return []
    kept = ("", target.id, "heroes" if target.is_hero else "")
    return [medic for medic in medics if not medic.healed and medic.keeps_for in kept]


def weigh(battle: Battle, strike: Strike, *, overlook: frozenset[object] = frozenset()) -> Weighed:
    """Everything that bears on a strike before the roll. Only an estimate may `overlook` some functions."""
    target, dials = strike.target, battle.dials
    modifiers = gather(battle, strike, overlook=overlook)
    offense, against = strike.offense, 10 + (target.mgd if strike.using == "magic" else target.pd)
    for _, value, on in modifiers:
        if on == "offense":
            offense += value
        else:
            against += value
    edge, left, shot = offense - against, steps_left(battle, target), strike.using == "ranged"
    if isinstance(target, Unit):
        immune = strike.damage in target.immune
        evades = strike.area and "evasion" in target.tags
        vulnerable = dials.vulnerable_step and is_vulnerable(battle, target, strike.damage)
        medics = [] if medics_for in overlook else medics_for(battle, target)
        masonry, endures = False, can_endure(battle, target)
    else:
        immune, masonry = strike.damage in WORKS_IMMUNE, dials.siege_craft and shot
        evades, vulnerable, medics, endures = False, False, [], False
    parapet = shot and ("earthwork" in strike.works or "wall" in strike.works)
    terms = Terms(
        edge, left, immune, dials.bloodier, evades, vulnerable, parapet, masonry, len(medics), endures
    )
    return Weighed(offense, against, modifiers, terms, medics)


class Loss(NamedTuple):
    steps: int
    healed: int  # Steps that medics stopped
    notes: tuple[str, ...]


def loss(terms: Terms, face: int) -> Loss:
    if terms.immune:
        return Loss(0, 0, ("immune",))
    margin = face + terms.edge
    if margin < 0:
        return Loss(0, 0, ())
    steps = min(margin // 5 + 1, 4 if terms.bloodier else 3)
    notes: tuple[str, ...] = ()
    if terms.evades and steps == 1:
        return Loss(0, 0, ("evaded",))
    if terms.vulnerable:
        steps += 1
        notes += ("+1 for vulnerability",)
    if terms.parapet and steps > 1:
        steps = 1
        notes += ("the parapet limits it to 1",)
    if terms.masonry and steps > 1:
        steps = 1
        notes += ("a shot takes 1 at most from a wall",)
    if healed := min(steps, terms.medics):
        steps -= healed
        notes += (f"a medic stops {healed}" if healed == 1 else f"medics stop {healed}",)
    if terms.endures and steps >= terms.left:
        return Loss(terms.left - 1, healed, (*notes, ENDURED))
    return Loss(min(steps, terms.left), healed, notes)


@lru_cache(maxsize=4096)
def faces_by_loss(terms: Terms) -> Counter[Loss]:
    """How many of the twenty faces give each loss."""
    return Counter(loss(terms, face) for face in range(1, 21))


@lru_cache(maxsize=4096)
def chances(terms: Terms) -> tuple[float, ...]:
    """The chances of losing 0, 1, 2, 3 Steps, and more where the dials allow it."""
    faces = [0] * (4 + terms.bloodier + terms.vulnerable)
    for lost, count in faces_by_loss(terms).items():
        faces[lost.steps] += count
    return tuple(count / 20 for count in faces)


@lru_cache(maxsize=4096)
def worth(terms: Terms) -> float:
    """How good a target this is: the Steps to expect, a medic's included, and one more for finishing it."""
    losses = faces_by_loss(terms).elements()
    return sum(each.steps + each.healed / 2 + (each.steps == terms.left) for each in losses) / 20
