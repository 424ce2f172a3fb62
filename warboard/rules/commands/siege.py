"""A unit's action spent on a wall, under the `siege_craft` dial."""

from collections.abc import Callable
from dataclasses import dataclass

from warboard.model import Section, Unit
from warboard.model.events.siege import Barricaded, LaddersPushed, LaddersRaised, OilPoured
from warboard.rules.combat import siegecraft
from warboard.rules.combat.healing import heal
from warboard.rules.combat.losses import resolve, reveal
from warboard.rules.combat.siegecraft import JOB_NAMES, WallJob
from warboard.rules.commands.unit import refuse
from warboard.rules.play import Command, Play
from warboard.rules.script.hero_outcomes import Harm
from warboard.rules.script.siege_outcomes import climber_at
from warboard.rules.script.vocabulary import Scope
from warboard.rules.status import name_of, why_no_action
from warboard.rules.turn.siege import dig
from warboard.rules.turn.victory import check_victory
from warboard.timeline import Refused


@dataclass(frozen=True, slots=True)
class WorkOnWall(Command):
    """Raise ladders, dig, throw ladders down, pour oil, mend or barricade."""

    unit: str
    section: str
    job: WallJob

    def apply(self, play: Play) -> str:
        battle, unit, section = play.battle, play.unit(self.unit), play.target(self.section)
        if not isinstance(section, Section):
            raise Refused("That is not a wall or a gate.")
        if self.job not in JOB_NAMES:
            raise Refused(f"A job at a wall is one of {', '.join(JOB_NAMES)}, not “{self.job}”.")
        refuse(why_no_action(battle, unit) or siegecraft.why_not_work(battle, unit, section, self.job))
        if self.job != "dig":
            reveal(play, unit)
        play.set(unit, "acted", True)
        _WORK[self.job](play, unit, section)
        return f"{unit.name}: {JOB_NAMES[self.job].lower()} ({name_of(battle, section)})"


def _raise_ladders(play: Play, unit: Unit, section: Section) -> None:
    play.set(section, "ladders", "rising")
    play.log(LaddersRaised(cells=(unit.cell,)), unit, section)


def _throw_down(play: Play, unit: Unit, section: Section) -> None:
    check = siegecraft.throwing_check(play.battle, unit, section)
    measures, rolled = check.roll(play, unit, "throwing down ladders", "ladders")
    play.log(LaddersPushed(thrown=bool(measures), **rolled), unit, section)
    if measures:
        play.set(section, "ladders", "")
    if measures > 1 and (climber := climber_at(play.battle, section)):
        Harm(1).apply(play, Scope(name="Falling ladders", actor=unit, targets=(climber,)))
        check_victory(play)


def _pour_oil(play: Play, unit: Unit, gate: Section) -> None:
    play.update(gate, oil=gate.oil - 1, worked=(*gate.worked, "oil"))
    play.log(OilPoured(left=gate.oil, cells=(unit.cell,)), unit, gate)
    for target in siegecraft.units_at_foot(play.battle, gate):
        reveal(play, target)
        resolve(play, siegecraft.oil_strike(unit, target))
    check_victory(play)


def _mend(play: Play, unit: Unit, section: Section) -> None:
    play.set(section, "worked", (*section.worked, "mend"))
    heal(play, section, 1, "Mending", unit)


def _barricade(play: Play, unit: Unit, section: Section) -> None:
    play.set(section, "barricade", True)
    play.log(Barricaded(cells=(unit.cell,)), unit, section)


_WORK: dict[WallJob, Callable[[Play, Unit, Section], None]] = {
    "raise": _raise_ladders,
    "dig": dig,
    "throw": _throw_down,
    "oil": _pour_oil,
    "mend": _mend,
    "barricade": _barricade,
}
