"""Attacks made up on the spot: a player's stunt, a keg of powder."""

from dataclasses import dataclass

from warboard.geometry import templates
from warboard.geometry.cells import Point, cell_at, centre
from warboard.model import Battle, Section, Unit
from warboard.model.events.rulings import Improvised
from warboard.model.events.spells import SpellCast
from warboard.rules.combat.kindling import scorch
from warboard.rules.combat.losses import resolve, reveal
from warboard.rules.combat.modifiers import Strike
from warboard.rules.magic.aiming import FROM_THE_CASTER, Aim, lay
from warboard.rules.play import Command, Play
from warboard.rules.position.sight import nudged
from warboard.rules.turn.victory import check_victory
from warboard.timeline import Refused

LINE_WIDTH = 4  # yards


@dataclass(frozen=True, slots=True)
class Stunt:
    """It has no range and costs no action. Its Offense is final; the target's own defences still count."""

    name: str
    offense: int
    using: str = "magic"  # melee and ranged roll against PD, magic against MgD
    damage: str = "physical"
    shape: str = ""  # a template's; empty for one target
    size: float = 15  # yards on the map
    unit: str = ""  # whose it is, if anyone's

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

    def strike(self, battle: Battle, target: Unit | Section, origin: Point | None = None) -> Strike:
        unit = battle.units.get(self.unit)
        source = unit.cell if unit else cell_at(origin) if origin else None
        if source is not None and not battle.terrain.holds(source):
            source = None
        return Strike(
            unit,
            target,
            self.using,
            self.offense,
            self.damage,
            source,
            self.name,
            bool(self.shape),
            fixed=True,
        )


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
        for target in targets:
            resolve(
                play,
                stunt.strike(battle, target, aimed.origin if aimed else None),
                f"stunt {battle.header.stunts}",
            )
        if aimed and stunt.damage == "fire":
            scorch(
                play,
                aimed.origin,
                aimed.points,
                f"stunt {battle.header.stunts}",
                from_the_air=aimed.from_the_air,
            )
        check_victory(play)
        return stunt.name
