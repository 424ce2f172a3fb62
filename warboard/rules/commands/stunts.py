"""Attacks made up on the spot: a player's stunt, a keg of powder."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from warboard.geometry import templates
from warboard.geometry.cells import Point, centre
from warboard.model import Battle, Section, Unit
from warboard.model.events.rulings import Improvised
from warboard.model.events.spells import SpellCast
from warboard.model.script import Then
from warboard.model.spells import AttackKind
from warboard.rules.combat.losses import reveal
from warboard.rules.combat.modifiers import Strike
from warboard.rules.magic.aiming import FROM_THE_CASTER, Aim, lay
from warboard.rules.play import Command, Play
from warboard.rules.position.sight import nudged
from warboard.rules.script.strike_outcomes import StrikeOutcome
from warboard.rules.script.vocabulary import Scope, carry_out
from warboard.rules.turn.victory import check_victory
from warboard.timeline import Refused

LINE_WIDTH = 4  # yards


@dataclass(frozen=True, slots=True)
class Stunt:
    """It has no range and costs no action. Its Offense is final; the target's own defences still count."""

    name: str
    offense: int
    using: AttackKind = "magic"  # melee and ranged roll against PD, magic against MgD
    damage: str = "physical"
    shape: str = ""  # a template's; empty for one target
    size: float = 15  # yards on the map
    unit: str = ""  # whose it is, if anyone's
    then: tuple[Then, ...] = ()  # what else befalls those that it is aimed at

    def aim(self, battle: Battle, at: Point, angle: float = 0) -> Aim:
        unit = battle.units.get(self.unit)
        source = unit if self.shape in FROM_THE_CASTER else None
        start = templates.snap(at)
        if source:
            angle = templates.bearing(centre(source.cell), at)
            start = templates.edge_of(centre(source.cell), angle)
        origin = nudged(start, centre(unit.cell) if unit else at)
        return lay(
            battle, origin, templates.template(self.shape, start, angle, self.size, LINE_WIDTH), source
        )

    @property
    def outcome(self) -> StrikeOutcome:
        return StrikeOutcome(offense=self.offense, damage=self.damage, using=self.using)

    def scope(self, battle: Battle, targets: Sequence[Unit | Section], aimed: Aim | None) -> Scope:
        return Scope(
            name=self.name,
            key=f"stunt {battle.header.stunts}",
            actor=battle.units.get(self.unit),
            targets=tuple(targets),
            points=aimed.points if aimed else (),
            at=aimed.origin if aimed else None,
        )

    def strike(self, battle: Battle, target: Unit | Section, origin: Point | None = None) -> Strike:
        """For its odds."""
        strike = self.outcome.strike_at(battle, replace(self.scope(battle, (), None), at=origin), target)
        return replace(strike, area=bool(self.shape))


@dataclass(frozen=True, slots=True)
class Improvise(Command):
    """A stunt on one target, or its template at a point."""

    stunt: Stunt
    target: str = ""
    at: Point = (0, 0)
    angle: float = 0

    def apply(self, play: Play) -> str:
        battle, stunt = play.battle, self.stunt
        unit = play.unit(stunt.unit) if stunt.unit else None
        aimed = stunt.aim(battle, self.at, self.angle) if stunt.shape else None
        targets: list[Unit | Section] = (
            [*aimed.caught, *aimed.sections] if aimed else [play.target(self.target)]
        )
        for each in (unit, *targets):
            if isinstance(each, Unit):
                if each.fate != "fighting":
                    raise Refused(f"{each.name} is not on the board.")
                reveal(play, each)
        play.set(battle.header, "stunts", battle.header.stunts + 1)
        play.log(Improvised(name=stunt.name, offense=stunt.offense, damage_type=stunt.damage))
        if aimed:
            cells = (unit.cell,) if unit else ()
            play.log(
                SpellCast(
                    what=stunt.name, cells=cells, shape=aimed.points, damage=stunt.damage, result="blast"
                ),
                unit,
            )
        scope = stunt.scope(battle, targets, aimed)
        stunt.outcome.apply(play, scope)
        carry_out(play, stunt.then, scope)
        check_victory(play)
        return stunt.name
