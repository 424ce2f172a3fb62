"""What a side does on its turn, one unit at a time."""

from dataclasses import dataclass

from warboard.dice import new_seed
from warboard.geometry.cells import Point, Points, cell_at
from warboard.model import Section, Unit
from warboard.model.events.combat import GateSet
from warboard.model.events.rulings import EffectLifted
from warboard.model.events.spells import SpellCast
from warboard.rules.combat.kindling import scorch
from warboard.rules.combat.losses import (
    break_cover,
    end_effect,
    end_strike,
    resolve,
    reveal,
)
from warboard.rules.combat.reactions import counterer, react, ready_reaction
from warboard.rules.combat.targeting import ATTACKS, best_attack, exposed, plain_strike, why_not
from warboard.rules.magic.aiming import aim, find_spell, why_not_cast, why_not_on
from warboard.rules.magic.casting import take_effect
from warboard.rules.phases import end_side, start_turn
from warboard.rules.play import Command, Play
from warboard.rules.position.reach import reach_again, why_unreachable
from warboard.rules.status import name_of, why_idle, why_no_action, why_no_turn
from warboard.rules.turn.marching import march
from warboard.rules.turn.victory import at_war, check_victory, standing
from warboard.rules.words import possessive
from warboard.timeline import Refused


def refuse(reason: str) -> None:
    if reason:
        raise Refused(reason)


@dataclass(frozen=True, slots=True)
class Begin(Command):
    """Roll initiative and start the first turn, or the next one after a lull."""

    seed: int | None = None  # by default the battle's own, or a new one

    def apply(self, play: Play) -> str:
        battle, header = play.battle, play.battle.header
        if header.acting:
            raise Refused("The battle has already begun.")
        if not at_war(battle, standing(battle)):
            raise Refused("A battle needs units on two sides that are not allied.")
        play.set(header, "seed", (header.seed or new_seed()) if self.seed is None else self.seed)
        start_turn(play)
        return "Begin the battle"


@dataclass(frozen=True, slots=True)
class EndTurn(Command):
    """The acting side is done. After the last side come the checks and the next turn."""

    def apply(self, play: Play) -> str:
        battle = play.battle
        refuse(why_no_turn(battle))
        title = f"End {possessive(battle.sides[battle.header.acting].name)} turn"
        end_side(play)
        return title


@dataclass(frozen=True, slots=True)
class Move(Command):
    """Move to the cell that holds a point. A hero who ends on a friend joins it."""

    unit: str
    to: Point

    def apply(self, play: Play) -> str:
        battle, unit, cell = play.battle, play.unit(self.unit), cell_at(self.to)
        refuse(why_idle(battle, unit))
        moves = reach_again(battle, unit)
        if cell not in moves.ends:
            raise Refused(why_unreachable(battle, unit, cell))
        party = battle.at[unit.cell]
        march(play, unit, moves.path(cell))
        if any(each.fate != "fighting" for each in party):
            check_victory(play)
        return f"Move {unit.name}"


@dataclass(frozen=True, slots=True)
class Attack(Command):
    """A plain attack on a unit or a wall section: melee, ranged or magic, or by default the best of them."""

    unit: str
    target: str
    using: str = ""

    def apply(self, play: Play) -> str:
        battle, unit = play.battle, play.unit(self.unit)
        target = exposed(battle, play.target(self.target))
        refuse(why_no_action(play.battle, unit))
        using = self.using or best_attack(battle, unit, target) or ("ranged" if unit.ro else "melee")
        if using not in ATTACKS:
            raise Refused(f"An attack is melee, ranged or magic, not “{using}”.")
        refuse(why_not(battle, unit, target, using))
        break_cover(play, unit)
        strike = plain_strike(battle, unit, target, using)
        if isinstance(target, Unit):
            reveal(play, target)
        if using == "melee" and unit.airborne and not (isinstance(target, Unit) and target.airborne):
            for each in battle.at[unit.cell]:
                play.set(each, "airborne", False)
        if strike.charged:
            play.set(unit, "charged", target.id)
        resolve(play, strike)
        play.set(unit, "acted", True)
        end_strike(play, unit)
        if target.breached if isinstance(target, Section) else target.fate != "fighting":
            check_victory(play)
        return f"{unit.name} attacks {name_of(battle, target)}"


@dataclass(frozen=True, slots=True)
class Cast(Command):
    """Cast a spell or use a breath: a template at a point, or a spell that picks units on `targets`."""

    unit: str
    spell: str
    at: Point | None = None
    angle: float | None = None  # of a wall or a cube, in degrees clockwise from east
    targets: tuple[str, ...] = ()
    choice: str = "offense"  # or "quality", for a spell that offers both

    def apply(self, play: Play) -> str:
        battle, caster = play.battle, play.unit(self.unit)
        spell = find_spell(battle, caster, self.spell)
        refuse(why_no_action(battle, caster) or why_not_cast(battle, caster, spell))
        sections: list[Section] = []
        points: Points = ()
        spared: tuple[Unit, ...] = ()
        if spell.shape == "units":
            picked = [play.unit(id_) for id_ in self.targets]
            if spell.effect in ("blast", "slow"):
                picked = [play.unit(exposed(battle, unit).id) for unit in picked]
            units = list({unit.id: unit for unit in picked}.values())
            if not 1 <= len(units) <= spell.targets:
                most = "one unit" if spell.targets == 1 else f"one to {spell.targets} units"
                raise Refused(f"{spell.name} is cast on {most}.")
            for unit in units:
                refuse(why_not_on(battle, caster, spell, unit))
        elif self.at is None:
            raise Refused(f"{spell.name} needs a point to aim at.")
        else:
            aimed = aim(battle, caster, spell, self.at, self.angle)
            refuse(aimed.refusal)
            units, sections, points, spared = aimed.caught, aimed.sections, aimed.points, aimed.spared
        break_cover(play, caster)
        cast = SpellCast(
            what=spell.name, cells=(caster.cell,), shape=points, damage=spell.damage, result=spell.effect
        )
        play.log(cast, caster)
        play.update(caster, acted=True, cast=(*caster.cast, spell.id))
        if spell.breath:
            play.set(caster, "breathed", battle.header.turn)
        if countered := counterer(battle, caster, spell):
            react(play, *countered, f"{spell.name} fails")
            play.set(caster, "ambushing", False)
            return f"{caster.name}: {spell.name}, countered"
        if spared and (sparing := ready_reaction(battle, caster, "spare")):
            react(play, caster, sparing, "Friends are spared")
        take_effect(play, caster, spell, units, sections, points, self.choice)
        if points and spell.damage == "fire" and spell.effect in ("blast", "hazard"):
            scorch(
                play, aimed.origin, points, f"{caster.id}|{caster.repeat}", from_the_air=aimed.from_the_air
            )
        if spell.effect in ("blast", "slow"):
            end_strike(play, caster)
        play.set(caster, "ambushing", False)
        check_victory(play)
        return f"{caster.name}: {spell.name}"


@dataclass(frozen=True, slots=True)
class Dismiss(Command):
    """End a lasting spell, or an effect of the GM's. It costs nothing."""

    effect: str

    def apply(self, play: Play) -> str:
        effect = play.battle.effects.get(self.effect)
        if effect is None:
            raise Refused("That effect has already ended.")
        if effect.caster:
            end_effect(play, effect, "it is dismissed")
        else:
            for id_ in effect.units:
                play.log(EffectLifted(name=effect.name), target=play.unit(id_))
            play.remove(effect)
        return f"End {effect.name}"


@dataclass(frozen=True, slots=True)
class SetGate(Command):
    """Open a gate to everyone, or shut it to all but its owner. It costs nothing."""

    section: str
    open: bool

    def apply(self, play: Play) -> str:
        gate = play.target(self.section)
        if not isinstance(gate, Section) or not gate.gate:
            raise Refused("That is not a gate.")
        name = name_of(play.battle, gate)
        if gate.breached:
            raise Refused(f"There is nothing left of {name} to {'open' if self.open else 'shut'}.")
        play.set(gate, "open", self.open)
        play.log(GateSet(open=self.open), target=gate)
        return f"{'Open' if self.open else 'Shut'} {name}"
