"""The odds of an attack: the resolver, run over all twenty faces."""

from dataclasses import dataclass
from functools import partial

from warboard.dice import Dice
from warboard.geometry.cells import centre
from warboard.model import Battle, Modifier, Section, Unit
from warboard.rules.combat.modifiers import Strike
from warboard.rules.combat.resolver import chances, loss, weigh
from warboard.rules.combat.targeting import ATTACKS, exposed, plain_strike, why_not
from warboard.rules.magic.aiming import ROLLED, aim, find_spell, spell_strike, why_not_cast, why_not_on
from warboard.rules.play import Play
from warboard.rules.status import find_target, find_unit, name_of
from warboard.rules.turn.marching import follow_route
from warboard.timeline import Refused


@dataclass(frozen=True, slots=True)
class Odds:
    offense: int  # added to the d20, modifiers included
    target: int  # 10 + Defense, modifiers included
    modifiers: tuple[Modifier, ...]  # (name, value, "offense" or "defense")
    steps: tuple[float, ...]  # the chances of losing 0, 1, 2 ... Steps
    hits: float  # the chance that the roll succeeds, whatever it then costs
    destroys: float
    notes: tuple[str, ...]  # what else may change the loss


def strike_odds(battle: Battle, strike: Strike) -> Odds:
    weighed = weigh(battle, strike)
    terms = weighed.terms
    hits = 0 if terms.immune else sum(face + terms.edge >= 0 for face in range(1, 21)) / 20
    if not strike.damage:
        return Odds(weighed.offense, weighed.against, weighed.modifiers, (1, 0, 0, 0), hits, 0, ())
    steps = chances(terms)
    notes = tuple(dict.fromkeys(note for face in range(1, 21) for note in loss(terms, face).notes))
    destroys = steps[terms.left] if terms.left < len(steps) else 0
    return Odds(weighed.offense, weighed.against, weighed.modifiers, steps, hits, destroys, notes)


def odds(
    battle: Battle,
    attacker: str,
    target: str,
    using: str = "melee",
    *,
    charged: bool = False,
    braced: bool = False,
) -> Odds:
    """The odds as the two stand, whoever's turn it is. `using` is melee, ranged, magic or a spell's name.

    Before the battle, an attack that needs the first march of either's standing order is weighed after it.
    Raises Refused if the attack is not possible.
    """
    weigh_up = partial(_as_they_stand, battle, attacker, target, using, charged=charged, braced=braced)
    try:
        return weigh_up()
    except Refused:
        units = [battle.units[id_] for id_ in (attacker, target) if id_ in battle.units]
        marchers = [u for u in units if u.stance == "follow" and u.route and not u.joined]
        if battle.header.turn or not marchers:
            raise
    trial = Play(battle, Dice(ask="never"))
    try:
        for unit in marchers:
            follow_route(trial, unit)
        return weigh_up()
    finally:
        trial.roll_back()


def _as_they_stand(
    battle: Battle, attacker: str, target: str, using: str, *, charged: bool, braced: bool
) -> Odds:
    unit, victim = find_unit(battle, attacker), find_target(battle, target)
    if unit.fate != "fighting":
        raise Refused(f"{unit.name} is not on the board.")
    if using.casefold() not in ATTACKS:
        return strike_odds(battle, _spell_on(battle, unit, victim, using))
    using, victim = using.casefold(), exposed(battle, victim)
    if reason := why_not(battle, unit, victim, using):
        raise Refused(reason)
    strike = plain_strike(battle, unit, victim, using)
    if using == "melee":
        strike.charged |= charged
        strike.braced |= braced
    return strike_odds(battle, strike)


def _spell_on(battle: Battle, caster: Unit, target: Unit | Section, name: str) -> Strike:
    spell = find_spell(battle, caster, name)
    if spell.effect not in ROLLED:
        raise Refused(f"{spell.name} makes no attack roll.")
    if reason := why_not_cast(battle, caster, spell):
        raise Refused(reason)
    if spell.shape == "units":
        target = exposed(battle, target)
        reason = (
            why_not_on(battle, caster, spell, target)
            if isinstance(target, Unit)
            else f"{spell.name} is for units."
        )
    else:
        at = centre(target.cell) if isinstance(target, Unit) else battle.terrain.middles[target.id]
        aimed = aim(battle, caster, spell, at)
        reason = aimed.refusal
        if not reason and not any(each is target for each in (*aimed.caught, *aimed.sections)):
            reason = f"{spell.name} does not reach {name_of(battle, target)}."
    if reason:
        raise Refused(reason)
    return spell_strike(caster, spell, target)
