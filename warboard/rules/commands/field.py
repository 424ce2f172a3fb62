"""Setting and fighting fires, by a unit or by the GM's word, and the GM's choice of sky."""

from dataclasses import dataclass
from typing import get_args

from warboard.geometry.cells import Point, cell_at
from warboard.model import Unit
from warboard.model.battle import Light, Weather, Wind
from warboard.model.events.field import FireChecked
from warboard.model.fire import fire_id
from warboard.rules.checks import UnitCheck
from warboard.rules.combat import firefighting
from warboard.rules.combat.firefighting import Burnable
from warboard.rules.combat.kindling import douse, ignite, set_ablaze
from warboard.rules.combat.losses import reveal
from warboard.rules.commands.unit import refuse
from warboard.rules.play import Command, Play
from warboard.rules.status import name_of, why_no_action
from warboard.rules.turn.sky import SkyPart, change_sky
from warboard.rules.words import who
from warboard.timeline import Refused

SKIES: dict[SkyPart, tuple[str, ...]] = {
    "light": get_args(Light),
    "weather": get_args(Weather),
    "wind": get_args(Wind),
}


def _burnable(play: Play, target: Point | str) -> Burnable:
    return play.target(target) if isinstance(target, str) else cell_at(target)


def _try(play: Play, unit: Unit, check: UnitCheck, what: str) -> int:
    """Spend the unit's action on a check, and return its measures of success."""
    measures, rolled = check.roll(play, unit, what, "fire")
    for each in play.battle.at[unit.cell]:
        play.set(each, "airborne", False)
    play.set(unit, "acted", True)
    play.log(FireChecked(what=what, result="succeeds" if measures else "fails", **rolled), actor=unit)
    return measures


@dataclass(frozen=True, slots=True)
class FightFire(Command):
    """Spend a unit's action on the fires beside it. A good roll puts out up to three."""

    unit: str
    first: Point | str | None = None  # a place, a gate or a unit; by default the most pressing

    def apply(self, play: Play) -> str:
        battle, unit = play.battle, play.unit(self.unit)
        refuse(why_no_action(battle, unit))
        fires = firefighting.fires_beside(battle, unit)
        if self.first is not None:
            first = _burnable(play, self.first)
            fires = [first, *(fire for fire in fires if fire != first)] if first in fires else []
        if not fires:
            raise Refused(f"{unit.name} is not beside {'a' if self.first is None else 'that'} fire.")
        reveal(play, unit)
        beaten = fires[: _try(play, unit, firefighting.fighting_check(battle, unit), "fighting the fire")]
        douse(play, [fire for fire in beaten if isinstance(fire, int)])
        for fire in beaten:
            if not isinstance(fire, int):
                set_ablaze(play, fire, ablaze=False)
        return f"{unit.name}: fight the fire"


@dataclass(frozen=True, slots=True)
class FightFires(Command):
    """Several units fight the fires beside them. One that finds its fires already out keeps its action."""

    units: tuple[str, ...]

    def apply(self, play: Play) -> str:
        units = [play.unit(id_) for id_ in self.units]
        if not units:
            raise Refused("Nobody is selected.")
        for unit in units:
            if unit is units[0] or firefighting.fires_beside(play.battle, unit):
                FightFire(unit.id).apply(play)
        return f"{who(units)}: fight the fire"


@dataclass(frozen=True, slots=True)
class SetFire(Command):
    """Spend a unit's action on lighting the cell, gate or enemy engine next to it."""

    unit: str
    target: Point | str

    def apply(self, play: Play) -> str:
        battle, unit, target = play.battle, play.unit(self.unit), _burnable(play, self.target)
        refuse(why_no_action(battle, unit))
        if not (battle.dials.fire or battle.dials.siege_craft):
            raise Refused("Nothing burns in this battle: the fire dial is off.")
        if target not in firefighting.fuel_beside(battle, unit):
            raise Refused(f"{unit.name} can only light something dry that is next to it.")
        reveal(play, unit)
        what = f"setting fire to {firefighting.describe(battle, target)}"
        if _try(play, unit, firefighting.setting_check(battle, unit, target), what):
            if isinstance(target, int):
                ignite(play, [target])
            else:
                set_ablaze(play, target)
        return f"{unit.name}: set a fire"


@dataclass(frozen=True, slots=True)
class Ignite(Command):
    """The GM lights a place, a gate or a unit, with no roll. It turns the fire dial on."""

    target: Point | str

    def apply(self, play: Play) -> str:
        battle, target = play.battle, _burnable(play, self.target)
        play.set(battle.dials, "fire", True)
        if not isinstance(target, int):
            if not (
                target.fate == "fighting" if isinstance(target, Unit) else target.gate and not target.breached
            ):
                raise Refused(f"{name_of(battle, target)} cannot burn.")
            set_ablaze(play, target)
        elif not ignite(play, [target]):
            raise Refused("There is nothing there that could catch fire.")
        return f"Set fire to {firefighting.describe(battle, target)}"


@dataclass(frozen=True, slots=True)
class Douse(Command):
    """The GM puts a fire out with no roll, or makes a ruin whole again."""

    target: Point | str

    def apply(self, play: Play) -> str:
        battle, target = play.battle, _burnable(play, self.target)
        if not isinstance(target, int):
            set_ablaze(play, target, ablaze=False)
        elif target in battle.ruins or (target in battle.flames and not battle.header.turn):
            play.remove(battle.fires[fire_id(target)])
        elif not douse(play, [target]):
            raise Refused("Nothing is burning there.")
        return f"Put out {firefighting.describe(battle, target)}"


@dataclass(frozen=True, slots=True)
class SetSky(Command):
    """The GM sets the light, the weather or the wind."""

    part: SkyPart
    now: str

    def apply(self, play: Play) -> str:
        if self.now not in SKIES[self.part]:
            raise Refused(f"The {self.part} is one of {', '.join(filter(None, SKIES[self.part]))}.")
        change_sky(play, self.part, self.now)
        return f"Set the {self.part}"
