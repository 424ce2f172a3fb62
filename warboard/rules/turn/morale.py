"""Morale and concentration checks, Fall Back and Rout."""

from typing import Literal

from warboard.geometry.cells import Cell
from warboard.model import Battle, Modifier, Unit
from warboard.model.events.morale import MoraleChecked, MoraleResult, SideRouted
from warboard.model.events.rolls import CheckRoll
from warboard.model.events.spells import ConcentrationChecked
from warboard.model.units import FALLING_BACK, QUALITY_BONUS
from warboard.rules.combat.losses import end_spells_of, leave, step_out
from warboard.rules.play import Play
from warboard.rules.status import effects_on, helpers_nearby, is_granted, riders, strength
from warboard.rules.turn.marching import travel
from warboard.rules.turn.retreat import retreat
from warboard.timeline.progress import reporting

BASE = 12
ROUT_MARGIN = 5
SHAKING_LOSS = 2  # Steps in one turn


def checks_morale(battle: Battle, unit: Unit) -> bool:
    exempt = "fearless" in unit.tags or unit.is_civilian  # civilians are already fleeing
    exempt = exempt or is_granted(battle, unit, "fearless")
    return not exempt and not (battle.dials.pcs_never_check and "pc" in unit.tags)


def morale_modifiers(battle: Battle, unit: Unit) -> tuple[Modifier, ...]:
    """Everything added to the d20, its Quality first."""
    present = [unit, *(hero for hero in riders(battle, unit) if not hero.hidden)]
    best = max(present, key=lambda each: QUALITY_BONUS[each.quality])
    found = [(best.quality if best is unit else best.name, QUALITY_BONUS[best.quality])]
    found += [(effect.name, effect.quality) for effect in effects_on(battle, unit) if effect.quality]
    if helpers_nearby(battle, unit, "medic"):
        found.append(("medic", 2))
    if unit.next_morale:
        found.append(("GM’s modifier", unit.next_morale))
    return tuple((name, value, "morale") for name, value in found)


def morale_result(margin: int) -> MoraleResult:
    return "holds" if margin >= 0 else "routs" if margin <= -ROUT_MARGIN else "falls back"


def _result_for(unit: Unit, margin: int) -> MoraleResult | Literal["wavers"]:
    """Morale never takes a player's choice."""
    return "wavers" if margin < 0 and unit.is_character else morale_result(margin)


def _terms(battle: Battle, unit: Unit, extra: tuple[Modifier, ...]) -> tuple[tuple[Modifier, ...], int, int]:
    """A check's modifiers, their sum, and the number to reach."""
    modifiers = morale_modifiers(battle, unit) + extra
    return modifiers, sum(value for _, value, _ in modifiers), BASE + unit.lost_now


def morale_odds(battle: Battle, unit: Unit, *, extra: tuple[Modifier, ...] = ()) -> dict[str, float]:
    """The chance of each result of one check, were it made now; nothing for a unit that never checks."""
    if not checks_morale(battle, unit):
        return {}
    _, bonus, against = _terms(battle, unit, extra)
    results: list[str] = [_result_for(unit, face + bonus - against) for face in range(1, 21)]
    possible = ("holds", "wavers") if unit.is_character else ("holds", "falls back", "routs")
    return {result: results.count(result) / 20 for result in possible}


def check(
    play: Play, unit: Unit, why: str, purpose: str = "morale", *, extra: tuple[Modifier, ...] = ()
) -> str:
    """Roll a morale check and log it; `suffer` applies the result."""
    modifiers, bonus, against = _terms(play.battle, unit, extra)
    play.set(unit, "next_morale", 0)
    while True:
        needed = CheckRoll(unit_name=unit.name, what="morale", why=why, bonus=bonus, against=against)
        face, typed = play.d20(unit, purpose, "", needed)
        result = _result_for(unit, face + bonus - against)
        again = result != "holds" and play.battle.dials.hero_reroll and unit.is_hero and not unit.rerolled
        checked = MoraleChecked(
            what=why,
            cells=(unit.cell,),
            face=face,
            typed=typed,
            bonus=bonus,
            against=against,
            modifiers=modifiers,
            result="rolls again" if again else result,
        )
        play.log(checked, unit)
        if not again:
            return result
        play.set(unit, "rerolled", True)
        why, purpose = "a hero’s second chance", f"{purpose} again"


def suffer(play: Play, results: list[tuple[Unit, str]]) -> None:
    """Routs come first, so that those who fall back can use the ground that they leave."""
    for unit, result in results:
        if result == "wavers":
            play.update(unit, shaken=True, wavering=True)
        elif result == "routs":
            leave(play, unit, "routed")
    falling = [unit for unit, result in results if result == "falls back"]
    for unit in reporting(falling, play.progress) if len(falling) > 1 else falling:
        if unit.fate == "fighting":
            fall_back(play, unit)


def fall_back(play: Play, unit: Unit, path: tuple[Cell, ...] = ()) -> None:
    """Along a path, or to where the rules send it. A character with it chooses whether to follow."""
    battle, start = play.battle, unit.cell
    play.set(unit, "fall_back", FALLING_BACK)
    path = path or retreat(battle, unit)
    if len(path) == 1:
        return
    if unit.origin is None:
        play.set(unit, "origin", start)
    heroes = riders(battle, unit)
    parted = any(hero.is_character for hero in heroes)
    if parted:
        step_out(play, unit)
    travel(play, unit, path, falling_back=True)
    for hero in heroes if parted else ():
        if unit.cell == start and unit.fate == "fighting":  # an ambush kept it where it was
            play.set(hero, "joined", unit.id)
        elif hero.is_character:
            play.set(hero, "wavering", True)


def level_bonus(unit: Unit) -> int:
    return max(2, 2 + (int(unit.level or unit.cr or 1) - 1) // 4)


def concentration_checks(play: Play) -> None:
    battle = play.battle
    for id_ in dict.fromkeys(effect.caster for effect in battle.effects.values() if effect.caster):
        caster = battle.units[id_]
        if caster.lost_now >= SHAKING_LOSS:
            bonus, against = level_bonus(caster), BASE + caster.lost_now
            needed = CheckRoll(unit_name=caster.name, what="concentration", bonus=bonus, against=against)
            face, typed = play.d20(caster, "concentration", "", needed)
            holds = face + bonus >= against
            checked = ConcentrationChecked(
                cells=(caster.cell,),
                face=face,
                typed=typed,
                bonus=bonus,
                against=against,
                result="holds" if holds else "fails",
            )
            play.log(checked, caster)
            if not holds:
                end_spells_of(play, caster, "concentration is lost")


def morale_checks(play: Play) -> None:
    """The end of a turn: every check is rolled before any result applies."""
    battle = play.battle
    wavering = set()
    for side in battle.sides.values():
        left, total = strength(battle, side.id)
        if 2 * left < total and (battle.dials.check_every_turn or not side.shaken):
            play.set(side, "shaken", True)
            wavering.add(side.id)
    results = [
        (unit, check(play, unit, f"lost {unit.lost_now} Steps" if hurt else "its side is below half"))
        for unit in battle.fighting()
        if ((hurt := unit.lost_now >= SHAKING_LOSS) or unit.side in wavering) and checks_morale(battle, unit)
    ]
    suffer(play, results)
    if battle.dials.auto_rout:
        _rout_beaten_sides(play)


def _rout_beaten_sides(play: Play) -> None:
    for side in play.battle.sides.values():
        left, total = strength(play.battle, side.id)
        runners = [u for u in play.battle.fighting(side.id) if not (u.is_character or u.is_civilian)]
        if left and runners and 5 * (total - left) >= 3 * total:
            play.log(SideRouted(side=side.id, side_name=side.name))
            for unit in runners:
                play.log(MoraleChecked(what="its side routs", cells=(unit.cell,), result="routs"), unit)
                leave(play, unit, "routed")
