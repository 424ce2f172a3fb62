"""Rolling a strike, and what follows when a unit loses Steps or leaves the battle."""

from typing import Literal

from warboard.model import Effect, Section, Unit
from warboard.model.events.combat import Attacked, AttackResult
from warboard.model.events.fates import HeroFell
from warboard.model.events.movement import Revealed
from warboard.model.events.rolls import StrikeRoll
from warboard.model.events.spells import EffectEnded
from warboard.model.units import IN_THE_FIGHT, Fate
from warboard.rules.combat.kindling import SEARING, sear
from warboard.rules.combat.modifiers import Strike
from warboard.rules.combat.reactions import endure
from warboard.rules.combat.resolver import ENDURED, Weighed, loss, weigh
from warboard.rules.play import Play
from warboard.rules.position.sight import face_cell
from warboard.rules.status import is_secret, name_of, riders, steps_left


def roll_strike(play: Play, strike: Strike, weighed: Weighed, purpose: str = "") -> tuple[int, bool]:
    attacker, target = strike.attacker, strike.target
    what = strike.name or strike.using
    needed = StrikeRoll(
        attacker_name=attacker.name if attacker else "",
        what=what,
        target_name=name_of(play.battle, target),
        bonus=weighed.offense,
        against=weighed.against,
    )
    rolled = play.d20(attacker, purpose or what, target.id, needed)
    if type(target) is Unit and target.next_defense:
        play.set(target, "next_defense", 0)
    return rolled


def log_strike(
    play: Play,
    strike: Strike,
    weighed: Weighed,
    rolled: tuple[int, bool],
    *,
    steps: int = 0,
    notes: tuple[str, ...] = (),
    result: AttackResult = "",
) -> None:
    target, source = strike.target, strike.source
    end = target.cell if isinstance(target, Unit) else face_cell(play.battle, source or 0, target.id)
    blow = Attacked(
        what=strike.name or strike.using,
        cells=(end,) if source is None else (source, end),
        face=rolled[0],
        typed=rolled[1],
        bonus=weighed.offense,
        against=weighed.against,
        modifiers=weighed.modifiers,
        damage=strike.damage,
        steps=steps,
        notes=notes,
        result=result,
        finishing=result not in ("", "slowed"),
    )
    play.log(blow, strike.attacker, target)


def resolve(play: Play, strike: Strike, purpose: str = "") -> None:
    """Roll one strike and apply its losses at once."""
    target = strike.target
    weighed = weigh(play.battle, strike)
    rolled = (0, False) if weighed.terms.immune else roll_strike(play, strike, weighed, purpose)
    steps, healed, notes = loss(weighed.terms, rolled[0])
    for medic in weighed.medics[:healed]:
        play.set(medic, "healed", True)
    finished = steps > 0 and steps == weighed.terms.left
    result: AttackResult = end_of(target) if finished else ""
    log_strike(play, strike, weighed, rolled, steps=steps, notes=notes, result=result)
    take_steps(play, target, steps)
    if ENDURED in notes and isinstance(target, Unit):
        endure(play, target)
    if steps and strike.damage in SEARING:
        sear(play, strike)


def take_steps(play: Play, target: Unit | Section, steps: int) -> None:
    """Apply a loss that has been logged."""
    play.set(target, "lost", target.lost + steps)
    if isinstance(target, Unit):
        play.set(target, "lost_now", target.lost_now + steps)
        if steps and not steps_left(play.battle, target):
            fell(play, target)


def end_of(target: Unit | Section) -> Literal["breached", "down", "destroyed"]:
    """What becomes of it at 0 Steps."""
    return "breached" if isinstance(target, Section) else "down" if target.is_character else "destroyed"


def fell(play: Play, unit: Unit) -> None:
    """Take a unit that has no Steps left out of the fight."""
    leave(play, unit, "down" if unit.is_character else "destroyed")
    if unit.is_character:
        play.log(HeroFell(cells=(unit.cell,)), unit)


def break_cover(play: Play, unit: Unit) -> None:
    """Reveal a unit that is about to strike. If it was sneaking, it has the edge until `end_strike`."""
    if unit.sneaking:
        play.set(unit, "ambushing", True)
    reveal(play, unit)


def end_strike(play: Play, unit: Unit) -> None:
    """Spend what helps one attack only."""
    if unit.next_offense or unit.ambushing:
        play.update(unit, next_offense=0, ambushing=False)


def reveal(play: Play, unit: Unit) -> None:
    """A host and the heroes with it are found together."""
    if unit.hidden:
        for each in play.battle.at.get(unit.cell, [unit]):
            if each.hidden:
                play.update(each, hidden=False, sneaking=False, stealth=0)
                play.log(Revealed(cells=(each.cell,)), each)


def end_effect(play: Play, effect: Effect, because: str) -> None:
    play.log(EffectEnded(what=effect.name, result=because), play.battle.units.get(effect.caster))
    play.remove(effect)


def end_spells_of(play: Play, caster: Unit, because: str) -> None:
    for effect in [effect for effect in play.battle.effects.values() if effect.caster == caster.id]:
        end_effect(play, effect, because)


def step_out(play: Play, unit: Unit) -> None:
    """Part a unit from those in its cell. If it was their host, the first hero takes its place."""
    play.set(unit, "joined", "")
    heroes = riders(play.battle, unit)
    for hero in heroes:
        play.update(
            hero,
            joined="" if hero is heroes[0] else heroes[0].id,
            airborne=hero.airborne and play.battle.flies(heroes[0]),
        )


def leave(play: Play, unit: Unit, fate: Fate) -> None:
    battle = play.battle
    step_out(play, unit)
    end_spells_of(play, unit, f"{unit.name} is out of the battle")
    play.update(unit, fate=fate, airborne=False, fall_back=0, ablaze=0)
    if unit.sneaking and fate != "reserve":
        play.update(unit, hidden=False, sneaking=False, stealth=0)
    if unit.is_character:
        play.update(unit, wavering=False, shaken=False)
    visible = any(
        u.side == unit.side and u.fate in IN_THE_FIGHT and not u.hidden for u in battle.units.values()
    )
    if not visible and not unit.hidden and fate != "reserve":
        for last in battle.fighting(unit.side):
            if is_secret(battle, last):  # the players' own sneak on until a roll finds them
                reveal(play, last)
