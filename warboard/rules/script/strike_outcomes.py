"""The outcomes that roll an attack or leave an effect."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal, Self

from warboard.model import Battle, Effect, Section, Unit
from warboard.model.events.spells import EffectBegan, SpellCast
from warboard.model.units import DAMAGE_TYPES
from warboard.model.wording import counted, effect_in_words, signed
from warboard.rules.combat.losses import resolve, reveal
from warboard.rules.combat.modifiers import Strike
from warboard.rules.play import Play
from warboard.rules.script.references import fighters_named, outlines_named, things_named
from warboard.rules.script.vocabulary import Outcome, Scope, Targets, Who
from warboard.timeline.limits import Among, Between

Damage = Annotated[str, Among(DAMAGE_TYPES)]
Bonus = Annotated[int, Between(-20, 20)]
MEASURE = 5  # of Offense: one rung of the printed ladder


@dataclass(frozen=True, slots=True)
class StrikeOutcome(Outcome):
    """One roll against each target. With no `offense`, whoever does it rolls its own rating and modifiers."""

    KEY: ClassVar[str] = "strike"
    LABEL: ClassVar[str] = "Strike"
    FORM: ClassVar[str] = "strike {on} at Offense {offense} with {damage} damage"
    offense: Annotated[int, Between(-20, 60)] | None = None
    damage: Damage = "physical"
    on: Targets = ()
    using: Literal["", "melee", "ranged", "magic"] = ""  # by default, melee if physical and otherwise magic
    bonus: Bonus = 0

    def strikes(self, battle: Battle, scope: Scope) -> list[Strike]:
        actor, using = scope.actor, self.using or ("melee" if self.damage == "physical" else "magic")
        own = {"melee": actor.mo, "ranged": actor.ro, "magic": actor.mgo}[using] if actor else 0
        area = bool(scope.points or outlines_named(battle, self.on))
        targets = [
            target
            for target in things_named(battle, self.on, scope)
            if (target.fate == "fighting" if isinstance(target, Unit) else not target.breached)
        ]
        return [
            Strike(
                actor,
                target,
                using,
                (own if self.offense is None else self.offense) + self.bonus,
                self.damage,
                actor.cell if actor else None,
                name=scope.name,
                area=area,
                fixed=self.offense is not None,
            )
            # Walls last, so that a breach does not strip the cover that stood when the blow fell.
            for target in sorted(targets, key=lambda target: isinstance(target, Section))
        ]

    def apply(self, play: Play, scope: Scope) -> None:
        for points in outlines_named(play.battle, self.on):
            play.log(
                SpellCast(what=scope.name, shape=points, damage=self.damage, result="blast"), scope.actor
            )
        for strike in self.strikes(play.battle, scope):
            if isinstance(strike.target, Unit):
                reveal(play, strike.target)
            resolve(play, strike, scope.key)

    def sentence(self, battle: Battle) -> str:
        offense = f" at Offense {self.offense + self.bonus}" if self.offense is not None else ""
        bonus = f" at {signed(self.bonus)}" if self.offense is None and self.bonus else ""
        damage = "" if self.damage == "physical" else f" with {self.damage}"
        return f"strike {self.in_words(battle, 'on')}{offense}{bonus}{damage}"

    def measured(self, measures: int) -> Self:
        return replace(self, bonus=min(20, self.bonus + MEASURE * (measures - 1)))


@dataclass(frozen=True, slots=True)
class EffectOutcome(Outcome):
    """Modifiers on units, for so many turns or (0) until dismissed.

    With `strike`, it also rolls that Offense against each of them every turn; on an area, against whoever
    is there or enters.
    """

    KEY: ClassVar[str] = "effect"
    LABEL: ClassVar[str] = "Lay an effect"
    FORM: ClassVar[str] = (
        "give {on} {offense} Offense, {defense} Defense and {quality} morale for {turns} turns"
    )
    name: str = ""
    offense: Bonus = 0
    defense: Bonus = 0
    quality: Bonus = 0
    turns: Annotated[int, Between(0, 1000)] = 0
    on: Who = ()
    slow: bool = False
    strike: Annotated[int, Between(0, 60)] = 0
    damage: Damage = "force"

    def apply(self, play: Play, scope: Scope) -> None:
        battle, name = play.battle, self.name or scope.name
        until = max(1, battle.header.turn) + self.turns - 1 if self.turns else 0
        outlines = outlines_named(battle, self.on, scope) if self.strike else []
        lasting = Effect(name=name, until=until, mgo=self.strike, damage=self.damage)
        stem = f"effect-{battle.header.turn}"
        for points in outlines:
            play.add(lasting.copy(id=battle.free_id("effects", stem), effect="hazard", points=points))
        figures = (("offense", self.offense), ("defense", self.defense), ("morale", self.quality))
        modifiers = tuple((on.capitalize(), value, on) for on, value in figures if value)
        units = fighters_named(battle, self.on, scope)
        if not units or (outlines and not modifiers and not self.slow):
            return
        good = not self.strike and self.offense + self.defense + self.quality >= 0
        play.add(
            lasting.copy(
                id=battle.free_id("effects", stem),
                effect="slow" if self.slow else "buff" if good else "debuff",
                units=tuple(unit.id for unit in units),
                offense=self.offense,
                defense=self.defense,
                quality=self.quality,
                mgo=0 if outlines else self.strike,
            )
        )
        for unit in units:
            play.log(EffectBegan(what=name, cells=(unit.cell,), modifiers=modifiers), scope.actor, unit)

    def sentence(self, battle: Battle) -> str:
        does = effect_in_words(
            self.name or "an effect",
            offense=self.offense,
            defense=self.defense,
            quality=self.quality,
            slow=self.slow,
        )
        strikes = f", striking at Offense {self.strike} each turn" if self.strike else ""
        lasts = f" for {counted(self.turns, 'turn')}" if self.turns else ""
        return f"lay {does} on {self.in_words(battle, 'on')}{lasts}{strikes}"

    def measured(self, measures: int) -> Self:
        return replace(self, turns=self.turns * measures)


def strike_again(play: Play) -> None:
    """As a side begins to act, the effects that strike each turn roll against its units."""
    battle = play.battle
    for effect in [effect for effect in battle.effects.values() if effect.mgo and effect.units]:
        for unit in fighters_named(battle, effect.units):
            if unit.side == battle.header.acting:
                blow = Strike(
                    None, unit, "magic", effect.mgo, effect.damage, None, name=effect.name, fixed=True
                )
                resolve(play, blow, effect.id)
