"""The GM's rulings in mid-battle. Each says so in the log."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from warboard.geometry.cells import Point, cell_at
from warboard.model import Unit
from warboard.model.events.rulings import (
    AirborneSet,
    EffectLaid,
    HeldBack,
    HitPointsSet,
    LullCalled,
    Placed,
    PlayedOn,
    RalliedByRuling,
    Refreshed,
    ShakenByRuling,
    StepsSet,
)
from warboard.model.events.victory import Reason
from warboard.rules.combat.healing import get_up
from warboard.rules.combat.losses import end_effect, fell, leave
from warboard.rules.exploits.resting import rest
from warboard.rules.hit_points import steps_from
from warboard.rules.play import Command, Play
from warboard.rules.position.passage import can_stand
from warboard.rules.position.reach import may_join
from warboard.rules.script.strike_outcomes import EffectOutcome
from warboard.rules.script.vocabulary import Scope
from warboard.rules.status import find_side, full_steps, name_of, riders, steps_left, strength
from warboard.rules.turn.duels import duels, end_duel
from warboard.rules.turn.dying import heroes_down
from warboard.rules.turn.edits import reconsider
from warboard.rules.turn.marching import relocate
from warboard.rules.turn.morale import check, fall_back, suffer
from warboard.rules.turn.readiness import arrive, ready, reset_counters
from warboard.rules.turn.victory import check_victory, declare
from warboard.rules.words import who
from warboard.timeline import Refused
from warboard.timeline.progress import reporting


def _title(verb: str, units: list[Unit]) -> str:
    if not units:
        raise Refused(f"There is nobody to {verb.lower()}.")
    return f"{verb} {who(units)}"


@dataclass(frozen=True, slots=True)
class Place(Command):
    """Put units anywhere, at no cost. Heroes with a host go with it, and one put on a friend joins it."""

    moves: Mapping[str, Point]

    def apply(self, play: Play) -> str:
        battle = play.battle
        units = [unit for id_ in self.moves if (unit := play.unit(id_)).joined not in self.moves]
        parties = {unit.id: riders(battle, unit) for unit in units}
        lifted = [each for unit in units if unit.fate == "fighting" for each in (unit, *parties[unit.id])]
        # All are lifted first, so that a formation can land on its own old cells.
        for unit in lifted:
            play.set(unit, "fate", "reserve")
        for unit in units:
            cell = cell_at(self.moves[unit.id])
            if not battle.terrain.holds(cell):
                raise Refused("That is off the map.")
            if not any(unit is each for each in lifted):
                play.update(unit, cell=cell, carried_by="")
                continue
            if (holder := battle.host_at(cell)) and not may_join(battle, unit, holder):
                raise Refused(f"{holder.name} already holds that cell.")
            airborne = (
                battle.flies(unit) and not holder and (unit.airborne or not can_stand(battle, unit, cell))
            )
            for each in (unit, *parties[unit.id]):
                host = holder or unit
                play.update(each, cell=cell, joined="" if each is host else host.id, airborne=airborne)
                play.set(each, "fate", "fighting")
            if battle.header.acting:
                play.log(Placed(to=cell), target=unit)
        return _title("Place", units)


@dataclass(frozen=True, slots=True)
class SetSteps(Command):
    """Set the Steps that a unit or wall section has left. Losses count towards its morale check."""

    target: str
    left: int

    def apply(self, play: Play) -> str:
        battle, target = play.battle, play.target(self.target)
        name, before, full = name_of(battle, target), steps_left(battle, target), full_steps(battle, target)
        left = max(0, min(full, self.left))
        if left == before:
            raise Refused(f"{name} already has {left} of {full} Steps.")
        duelling = isinstance(target, Unit) and target.fate == "duelling"
        play.log(StepsSet(left=left, full=full, before=before, in_a_duel=duelling), target=target)
        play.set(target, "lost", full - left)
        if not before:
            play.set(target, "ablaze", 0)
        if isinstance(target, Unit):
            if battle.header.acting:
                play.set(target, "lost_now", max(0, target.lost_now + before - left))
            if not left:
                fell(play, target)
            elif target.fate == "down":
                get_up(play, target, left)
            elif target.fate == "destroyed" and not arrive(play, target):
                raise Refused("The map has no room for it.")
        reconsider(play)
        return f"Set the Steps of {name}"


@dataclass(frozen=True, slots=True)
class SetHitPoints(Command):
    """Set a hero's hit points, and its Steps to the same share."""

    unit: str
    left: int

    def apply(self, play: Play) -> str:
        battle, hero = play.battle, play.unit(self.unit)
        if not hero.hp:
            raise Refused(f"{hero.name} has no hit points.")
        left = max(0, min(hero.hp, self.left))
        play.log(HitPointsSet(left=left, full=hero.hp, in_a_duel=hero.fate == "duelling"), target=hero)
        play.set(hero, "hp_left", left)
        if (steps := steps_from(hero.hp, left, full_steps(battle, hero))) != steps_left(battle, hero):
            SetSteps(hero.id, steps).apply(play)
        return f"Set the hit points of {hero.name}"


@dataclass(frozen=True, slots=True)
class Rally(Command):
    """Steady units that are falling back, and bring routed ones back where they left."""

    units: tuple[str, ...]

    def apply(self, play: Play) -> str:
        units = [u for u in map(play.unit, self.units) if u.fall_back or u.fate == "routed"]
        for unit in units:
            play.log(RalliedByRuling(), target=unit)
            play.set(unit, "fall_back", 0)
            if unit.fate == "routed":
                arrive(play, unit)
        reconsider(play)
        return _title("Rally", units)


@dataclass(frozen=True, slots=True)
class Shake(Command):
    """Make units rout, fall back, or check their morale now."""

    units: tuple[str, ...]
    result: str = "routs"  # or "falls back", or "checks"

    def apply(self, play: Play) -> str:
        header = play.battle.header
        units = [unit for unit in map(play.unit, self.units) if unit.fate == "fighting"]
        play.set(header, "stunts", header.stunts + 1)
        for unit in reporting(units, play.progress):
            if self.result == "checks":
                suffer(play, [(unit, check(play, unit, "the GM’s call", f"ruling {header.stunts}"))])
            elif self.result == "routs":
                play.log(ShakenByRuling(routs=True), target=unit)
                leave(play, unit, "routed")
            else:
                play.log(ShakenByRuling(routs=False), target=unit)
                fall_back(play, unit)
        check_victory(play)
        return _title("Rout" if self.result == "routs" else "Shake", units)


@dataclass(frozen=True, slots=True)
class Refresh(Command):
    """Give units their move and action again, with new dice."""

    units: tuple[str, ...]

    def apply(self, play: Play) -> str:
        units = [unit for unit in map(play.unit, self.units) if unit.fate == "fighting"]
        for unit in units:
            play.log(Refreshed(), target=unit)
            ready(play, unit)
            play.set(unit, "repeat", unit.repeat + 1)
        return _title("Refresh", units)


@dataclass(frozen=True, slots=True)
class SetAirborne(Command):
    unit: str
    airborne: bool

    def apply(self, play: Play) -> str:
        unit = play.unit(self.unit)
        if unit.fate != "fighting" or not play.battle.flies(unit) or unit.joined:
            raise Refused(f"{unit.name} cannot fly just now.")
        if not self.airborne and not can_stand(play.battle, unit, unit.cell):
            raise Refused(f"{unit.name} cannot land there.")
        relocate(play, unit, unit.cell, self.airborne)
        play.log(AirborneSet(airborne=self.airborne), target=unit)
        return _title("Fly" if self.airborne else "Land", [unit])


@dataclass(frozen=True, slots=True)
class AddEffect(Command):
    """Lay a named modifier on units, for so many turns or (0) until it is dismissed."""

    units: tuple[str, ...]
    name: str
    offense: int = 0
    defense: int = 0
    quality: int = 0
    slow: bool = False
    turns: int = 0

    def apply(self, play: Play) -> str:
        battle = play.battle
        outcome = EffectOutcome(
            offense=self.offense, defense=self.defense, quality=self.quality, slow=self.slow, turns=self.turns
        )
        lasting = outcome.lasting(battle, Scope(name=self.name))
        # One to each unit, so that the GM can lift them one at a time.
        for unit in map(play.unit, self.units):
            play.add(lasting.copy(id=battle.free_id("effects", "ruling"), units=(unit.id,)))
            laid = EffectLaid(
                name=self.name,
                offense=self.offense,
                defense=self.defense,
                quality=self.quality,
                slow=self.slow,
            )
            play.log(laid, target=unit)
        return f"Add {self.name}"


@dataclass(frozen=True, slots=True)
class Arrive(Command):
    """The GM's cue: bring reserves on now."""

    units: tuple[str, ...]

    def apply(self, play: Play) -> str:
        units = [unit for unit in map(play.unit, self.units) if unit.fate == "reserve" and arrive(play, unit)]
        reconsider(play)
        return _title("Bring on", units)


@dataclass(frozen=True, slots=True)
class Reserve(Command):
    """Hold units off the board until a turn, or (0) until the GM's cue."""

    units: tuple[str, ...]
    arrives: int = 0

    def apply(self, play: Play) -> str:
        units = [unit for unit in map(play.unit, self.units) if unit.fate in ("fighting", "reserve")]
        for unit in units:
            leave(play, unit, "reserve")
            play.set(unit, "arrives", self.arrives)
            play.log(HeldBack(until=self.arrives), target=unit)
        return _title("Hold back", units)


@dataclass(frozen=True, slots=True)
class Lull(Command):
    """A pause between waves: spells end, heroes rest and both sides redeploy, until Begin goes on."""

    steps: Mapping[str, int] = field(default_factory=dict)  # Steps given back, by unit or wall section
    rallied: tuple[str, ...] = ()  # routed units that come back

    def apply(self, play: Play) -> str:
        battle = play.battle
        if not battle.header.acting:
            raise Refused("A lull comes in the middle of a battle.")
        play.log(LullCalled())
        for effect in [effect for effect in battle.effects.values() if effect.caster or effect.side]:
            end_effect(play, effect, "there is a lull")
        play.update(battle.header, acting="", over=False, winners=(), margin="")
        for unit in map(play.unit, self.rallied):
            if unit.fate == "routed":
                arrive(play, unit)
        for id_, steps in self.steps.items():
            if steps > 0 and play.target(id_).lost:
                SetSteps(id_, steps_left(battle, play.target(id_)) + steps).apply(play)
        for first, second in duels(battle):
            end_duel(play, first, second, loser=None)
        for hero in heroes_down(battle):
            get_up(play, hero)
        reset_counters(play)
        for unit in battle.units.values():
            ready(play, unit)
            play.update(unit, fall_back=0, moved_last=False, breathed=0, shaken=False, wavering=False)
            rest(play, unit)
        for side in battle.sides.values():
            left, total = strength(battle, side.id)
            play.set(side, "shaken", side.shaken and 2 * left < total)
        return "Call a lull"


@dataclass(frozen=True, slots=True)
class EndBattle(Command):
    """The GM calls the result. With no winners it is a draw."""

    winners: tuple[str, ...] = ()
    reason: Reason = "called"

    def apply(self, play: Play) -> str:
        for side in self.winners:
            find_side(play.battle, side)
        # With victory set aside, no later ruling reopens what the GM has closed.
        play.set(play.battle.header, "play_on", True)
        declare(play, self.winners, self.reason)
        return "End the battle"


@dataclass(frozen=True, slots=True)
class PlayOn(Command):
    """Set the result aside. From here only the GM ends the battle."""

    def apply(self, play: Play) -> str:
        if not play.battle.header.over:
            raise Refused("The battle is not over.")
        play.update(play.battle.header, over=False, winners=(), play_on=True)
        play.log(PlayedOn())
        return "Play on"
