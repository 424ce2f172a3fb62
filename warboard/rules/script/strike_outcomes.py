"""The outcomes that roll an attack or leave an effect."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Self

from warboard.geometry.cells import cell_at
from warboard.model import Battle, Effect, Section, Unit
from warboard.model.events.spells import EffectBegan, SpellCast
from warboard.model.spells import AttackKind, Grant
from warboard.model.units import DAMAGE_TYPES
from warboard.model.wording import counted, effect_in_words, signed
from warboard.rules.checks import RUNG
from warboard.rules.combat.kindling import scorch
from warboard.rules.combat.losses import resolve, reveal
from warboard.rules.combat.modifiers import Strike
from warboard.rules.play import Play
from warboard.rules.script.references import fighters_named, outlines_named
from warboard.rules.script.vocabulary import Outcome, Scope, Targets, Who
from warboard.timeline.limits import Among, Between

Damage = Annotated[str, Among(DAMAGE_TYPES)]
Bonus = Annotated[int, Between(-20, 20)]


@dataclass(frozen=True, slots=True)
class StrikeOutcome(Outcome):
    """One roll against each target. With no `offense`, whoever does it rolls its own rating and modifiers."""

    KEY: ClassVar[str] = "strike"
    LABEL: ClassVar[str] = "Strike"
    FORM: ClassVar[str] = "strike {on} at Offense {offense} with {damage} damage"
    BLANKS: ClassVar[dict[str, str]] = {"offense": "its own"}
    offense: Annotated[int, Between(-20, 60)] | None = None
    damage: Damage = "physical"
    on: Targets = ()
    using: AttackKind = ""  # by default, melee if physical and otherwise magic
    bonus: Bonus = 0

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        return thing.fate == "fighting" if isinstance(thing, Unit) else not thing.breached

    def strikes(self, battle: Battle, scope: Scope) -> list[Strike]:
        # Walls last, so that a breach does not strip the cover that stood when the blow fell.
        targets = sorted(self.subjects(battle, scope), key=lambda target: isinstance(target, Section))
        return [self.strike_at(battle, scope, target) for target in targets]

    def strike_at(self, battle: Battle, scope: Scope, target: Unit | Section) -> Strike:
        actor, using = scope.actor, self.using or ("melee" if self.damage == "physical" else "magic")
        own = {"melee": actor.mo, "ranged": actor.ro, "magic": actor.mgo}[using] if actor else 0
        source = actor.cell if actor else cell_at(scope.at) if scope.at else None
        return Strike(
            actor,
            target,
            using,
            (own if self.offense is None else self.offense) + self.bonus,
            self.damage,
            source if source is not None and battle.terrain.holds(source) else None,
            name=scope.name,
            area=bool(scope.points or outlines_named(battle, self.on)),
            fixed=self.offense is not None,
        )

    def apply(self, play: Play, scope: Scope) -> None:
        for points in outlines_named(play.battle, self.on):
            play.log(
                SpellCast(what=scope.name, shape=points, damage=self.damage, result="blast"), scope.actor
            )
        for strike in self.strikes(play.battle, scope):
            if isinstance(strike.target, Unit):
                reveal(play, strike.target)
            resolve(play, strike, scope.key)
        aloft = bool(scope.actor and scope.actor.airborne)
        for points in outlines_named(play.battle, self.on, scope) if self.damage == "fire" else ():
            # Walls shield cells from a template, but a named area has no origin to be shielded from.
            origin = scope.at if points == scope.points else None
            scorch(play, origin, points, scope.key, from_the_air=aloft)

    def sentence(self, battle: Battle) -> str:
        offense = f" at Offense {self.offense + self.bonus}" if self.offense is not None else ""
        bonus = f" at {signed(self.bonus)}" if self.offense is None and self.bonus else ""
        damage = "" if self.damage == "physical" else f" with {self.damage}"
        return f"strike {self.in_words(battle, 'on')}{offense}{bonus}{damage}"

    def measured(self, measures: int) -> Self:
        return replace(self, bonus=min(20, self.bonus + RUNG * (measures - 1)))


@dataclass(frozen=True, slots=True)
class EffectOutcome(Outcome):
    """Modifiers on units, for so many turns or (0) until dismissed.

    With `strike`, it also rolls that Offense against each of them every turn; on an area, against whoever
    is there or enters. With `ground`, it lies on the template instead, for whoever stands there: friends if
    it helps, and otherwise enemies.
    """

    KEY: ClassVar[str] = "effect"
    LABEL: ClassVar[str] = "Lay an effect"
    FORM: ClassVar[str] = (
        "give {on} {offense} Offense, {defense} Defense and {quality} morale for {turns} turns"
    )
    BLANKS: ClassVar[dict[str, str]] = {"turns": "any number of"}
    name: str = ""
    offense: Bonus = 0
    defense: Bonus = 0
    quality: Bonus = 0
    turns: Annotated[int, Between(0, 1000)] = 0
    on: Who = ()
    slow: bool = False
    strike: Annotated[int, Between(0, 60)] = 0
    damage: Damage = "force"
    only: AttackKind = ""
    grants: tuple[Grant, ...] = ()
    ground: bool = False

    def lasting(self, battle: Battle, scope: Scope) -> Effect:
        """The effect that it lays, as yet with no id and on nobody."""
        good = (
            not self.strike
            and self.offense + self.defense + self.quality >= 0
            and "stunned" not in self.grants
        )
        return Effect(
            name=self.name or scope.name,
            effect="slow" if self.slow else "buff" if good else "debuff",
            offense=self.offense,
            defense=self.defense,
            quality=self.quality,
            damage=self.damage,
            until=max(1, battle.header.turn) + self.turns - 1 if self.turns else 0,
            only=self.only,
            grants=self.grants,
            side=scope.actor.side if scope.actor else "",
        )

    def would_tell(self, battle: Battle, scope: Scope) -> bool:
        return bool(scope.points and (self.ground or self.strike)) or Outcome.would_tell(self, battle, scope)

    def apply(self, play: Play, scope: Scope) -> None:
        battle, lasting = play.battle, self.lasting(play.battle, scope)

        def lay(effect: Effect, **values: Any) -> None:
            play.add(effect.copy(id=battle.free_id("effects", f"effect-{battle.header.turn}"), **values))

        outlines = outlines_named(battle, self.on, scope) if self.strike else []
        for points in outlines:
            hazard = Effect(name=lasting.name, effect="hazard", mgo=self.strike, damage=self.damage)
            lay(hazard, points=points, until=lasting.until, side=lasting.side)
        figures = (("offense", self.offense), ("defense", self.defense), ("morale", self.quality))
        modifiers = tuple((on.capitalize(), value, on) for on, value in figures if value)
        units = fighters_named(battle, self.on, scope)
        if outlines and not (modifiers or self.slow or self.grants):
            return
        if self.ground and scope.points and scope.actor:
            lay(lasting, points=scope.points)
        elif units:
            lay(lasting, units=tuple(unit.id for unit in units), mgo=0 if outlines else self.strike)
        for unit in units:
            began = EffectBegan(
                what=lasting.name,
                cells=(unit.cell,),
                modifiers=modifiers,
                grants=self.grants,
                only=self.only,
                slow=self.slow,
            )
            play.log(began, scope.actor, unit)

    def sentence(self, battle: Battle) -> str:
        does = effect_in_words(
            self.name or "an effect",
            offense=self.offense,
            defense=self.defense,
            quality=self.quality,
            slow=self.slow,
            only=self.only,
            grants=self.grants,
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
