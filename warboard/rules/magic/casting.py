"""What each kind of spell does once it is aimed."""

from warboard.geometry.cells import Points
from warboard.model import Effect, Section, Spell, Unit
from warboard.model.events.spells import EffectBegan
from warboard.rules.combat.healing import heal
from warboard.rules.combat.losses import end_spells_of, log_strike, resolve, reveal, roll_strike
from warboard.rules.combat.modifiers import low_magic
from warboard.rules.combat.resolver import weigh
from warboard.rules.magic.aiming import spell_strike
from warboard.rules.play import Play
from warboard.rules.turn.morale import check, checks_morale, suffer

DURATION = 10  # turns


def take_effect(
    play: Play,
    caster: Unit,
    spell: Spell,
    units: list[Unit],
    sections: list[Section],
    points: Points,
    choice: str,
) -> None:
    match spell.effect:
        case "blast":
            for unit in units:
                reveal(play, unit)
            # Walls last, so that a breach does not strip the cover that stood when the spell was cast.
            targets: list[Unit | Section] = [*units, *sections]
            for target in targets:
                resolve(play, spell_strike(caster, spell, target))
        case "fear":
            for unit in units:
                reveal(play, unit)
            afraid = [unit for unit in units if checks_morale(play.battle, unit)]
            purpose = f"fear of {caster.id} {caster.repeat}"
            suffer(play, [(unit, check(play, unit, spell.name, purpose)) for unit in afraid])
        case "heal":
            for unit in units:
                heal(play, unit, spell.steps, spell.name, caster)
        case "barrier" | "hazard" | "obscure":
            _sustain(play, caster, spell, [], points, choice)
        case _:
            for unit in units:
                if unit.side in play.battle.foes[caster.side]:
                    reveal(play, unit)
            if spell.effect == "slow":
                units = [unit for unit in units if _hits(play, caster, spell, unit)]
            _sustain(play, caster, spell, units, (), choice)


def _hits(play: Play, caster: Unit, spell: Spell, target: Unit) -> bool:
    strike = spell_strike(caster, spell, target)
    weighed = weigh(play.battle, strike)
    rolled = roll_strike(play, strike, weighed)
    hit = rolled[0] + weighed.terms.edge >= 0
    log_strike(play, strike, weighed, rolled, result="slowed" if hit else "")
    return hit


def _sustain(play: Play, caster: Unit, spell: Spell, units: list[Unit], points: Points, choice: str) -> None:
    battle = play.battle
    end_spells_of(play, caster, f"{caster.name} casts {spell.name}")
    if not units and not points:
        return
    either = bool(spell.offense and spell.quality)
    weakened = low_magic(battle, spell_strike(caster, spell, caster), caster)
    effect = Effect(
        # The turn is in the id because a unit remembers which hazards have burned it this turn.
        id=battle.free_id("effects", f"{spell.id}-{battle.header.turn}"),
        name=spell.name,
        effect=spell.effect,
        caster=caster.id,
        units=tuple(unit.id for unit in units),
        points=points,
        offense=0 if either and choice == "quality" else spell.offense,
        quality=0 if either and choice != "quality" else spell.quality,
        until=battle.header.turn + DURATION - 1,
    )
    if spell.effect == "hazard":
        effect.mgo, effect.damage = caster.mgo + (weakened[1] if weakened else 0), spell.damage
    play.add(effect)
    modifiers = tuple(
        (on.capitalize(), value, on)
        for on, value in (("offense", effect.offense), ("morale", effect.quality))
        if value
    )
    for unit in units:
        play.log(EffectBegan(what=spell.name, cells=(unit.cell,), modifiers=modifiers), caster, unit)
