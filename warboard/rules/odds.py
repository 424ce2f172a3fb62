"""The odds of an attack: the resolver, run over all twenty faces."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from operator import itemgetter

from warboard.dice import Dice
from warboard.geometry.cells import HERE_AND_AROUND, Cell, centre
from warboard.model import Battle, Modifier, Section, Unit
from warboard.rules.combat.losses import leave
from warboard.rules.combat.modifiers import Strike
from warboard.rules.combat.resolver import Weighed, chances, faces_by_loss, weigh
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


# The medics that have spent their Step, and the helpers that have fallen, so far in one blast.
_Aftermath = tuple[frozenset[str], frozenset[str]]
_MOST_AFTERMATHS = 256  # the likeliest are kept; only a blast on dozens of medics comes near


def blast_odds(battle: Battle, strikes: Sequence[Strike]) -> list[Odds]:
    """The odds of strikes that are rolled one after another, as under a template.

    Each allows for the medics that those before it may use up, and the helpers that they may fell.
    """
    casters = {effect.caster for effect in battle.effects.values()}
    aftermaths: dict[_Aftermath, float] = {(frozenset(), frozenset()): 1}
    found = []
    for index, strike in enumerate(strikes):
        target, following = strike.target, defaultdict[_Aftermath, float](float)
        cells = [later.target.cell for later in strikes[index + 1 :] if isinstance(later.target, Unit)]
        helps = ("medic",) if strike.using == "magic" else ("medic", "shield-wall")
        matters = isinstance(target, Unit) and (
            target.id in casters or target is strike.attacker or any(tag in helps for tag in target.tags)
        )

        def bearing(ids: frozenset[str], cells: list[Cell] = cells) -> frozenset[str]:
            near = (id_ for id_ in ids if any(battle.units[id_].cell - c in HERE_AND_AROUND for c in cells))
            return frozenset((*near, *casters.intersection(ids)))

        mixture = []
        for (spent, gone), chance in aftermaths.items():
            odds_there, weighed = _after(battle, strike, spent, gone)
            mixture.append((chance, odds_there))
            for lost, faces in faces_by_loss(weighed.terms).items():
                used = spent.union(medic.id for medic in weighed.medics[: lost.healed])
                felled = gone | {target.id} if matters and lost.steps == weighed.terms.left else gone
                following[bearing(used - felled), bearing(felled)] += chance * faces / 20
        found.append(_mixed(mixture) if strike.damage else mixture[0][1])
        if strike.damage:
            aftermaths = dict(Counter(following).most_common(_MOST_AFTERMATHS))
    return found


def _after(
    battle: Battle, strike: Strike, spent: frozenset[str], gone: frozenset[str]
) -> tuple[Odds, Weighed]:
    trial = Play(battle, Dice(ask="never"))
    try:
        for id_ in spent:
            trial.set(battle.units[id_], "healed", True)
        for id_ in gone:
            leave(trial, battle.units[id_], "destroyed")
        weighed = weigh(battle, strike)
        return _odds_of(strike, weighed), weighed
    finally:
        trial.roll_back()


def _mixed(mixture: list[tuple[float, Odds]]) -> Odds:
    """The likeliest case's figures, with the chances of all the cases together."""
    total, likeliest = sum(chance for chance, _ in mixture), max(mixture, key=itemgetter(0))[1]

    def mean(figures: Iterable[float]) -> float:
        return round(
            sum(chance * figure for (chance, _), figure in zip(mixture, figures, strict=True)) / total, 9
        )

    return replace(
        likeliest,
        steps=tuple(mean(column) for column in zip(*(each.steps for _, each in mixture), strict=True)),
        hits=mean(each.hits for _, each in mixture),
        destroys=mean(each.destroys for _, each in mixture),
        notes=tuple(dict.fromkeys(note for _, each in mixture for note in each.notes)),
    )


def strike_odds(battle: Battle, strike: Strike) -> Odds:
    return _odds_of(strike, weigh(battle, strike))


def _odds_of(strike: Strike, weighed: Weighed) -> Odds:
    terms = weighed.terms
    hits = 0 if terms.immune else sum(face + terms.edge >= 0 for face in range(1, 21)) / 20
    if not strike.damage:
        return Odds(weighed.offense, weighed.against, weighed.modifiers, (1, 0, 0, 0), hits, 0, ())
    steps = chances(terms)
    notes = tuple(dict.fromkeys(note for lost in faces_by_loss(terms) for note in lost.notes))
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
        return blast_odds(battle, _spell_on(battle, unit, victim, using))[-1]
    using, victim = using.casefold(), exposed(battle, victim)
    if reason := why_not(battle, unit, victim, using):
        raise Refused(reason)
    strike = plain_strike(battle, unit, victim, using)
    if using == "melee":
        strike.charged |= charged
        strike.braced |= braced
    return strike_odds(battle, strike)


def _spell_on(battle: Battle, caster: Unit, target: Unit | Section, name: str) -> list[Strike]:
    """The strikes of a spell that is aimed at a target, as far as the one on that target."""
    before: list[Unit | Section] = []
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
        if spell.effect == "blast":
            before += takewhile(lambda each: each is not target, (*aimed.caught, *aimed.sections))
    if reason:
        raise Refused(reason)
    return [spell_strike(caster, spell, each) for each in (*before, target)]
