"""Giving Steps back, which also gets a fallen hero up."""

from warboard.model import Section, Unit
from warboard.model.events.fates import HeroRose
from warboard.model.events.script import Healed
from warboard.rules.play import Play
from warboard.rules.position.reach import free_cell_near, may_join
from warboard.rules.status import full_steps


def can_be_healed(target: Unit | Section) -> bool:
    return target.lost > 0 and (isinstance(target, Section) or target.fate in ("fighting", "down"))


def heal(play: Play, target: Unit | Section, steps: int, what: str, healer: Unit | None) -> None:
    """Give back up to so many Steps, if it can take any. `what` is the spell, exploit or trigger."""
    if can_be_healed(target):
        steps = min(steps, target.lost)
        cells = (target.cell,) if isinstance(target, Unit) else ()
        play.log(Healed(what=what, steps=steps, cells=cells), healer, target)
        if isinstance(target, Unit) and target.fate == "down":
            get_up(play, target, steps)
        else:
            play.set(target, "lost", target.lost - steps)


def get_up(play: Play, hero: Unit, steps: int = 1) -> None:
    """Bring a hero who is down back with so many Steps, and with its move and action."""
    if step_back_in(play, hero):
        lost = max(0, full_steps(play.battle, hero) - steps)
        play.update(hero, lost=lost, lost_now=0, saves_passed=0, saves_failed=0, steady=False, carried_by="")
        play.update(hero, acted=False, origin=None, spent=0, halted=False)
        play.log(HeroRose(cells=(hero.cell,)), hero)


def step_back_in(play: Play, unit: Unit) -> bool:
    """Return a unit to its cell, a friend there, or the nearest free cell; False if there is no room."""
    host = play.battle.host_at(unit.cell)
    if host and not host.hidden and may_join(play.battle, unit, host):
        play.update(unit, joined=host.id, fate="fighting")
    elif (cell := free_cell_near(play.battle, unit, unit.cell)) is not None:
        play.update(unit, cell=cell, joined="", fate="fighting")
    return unit.fate == "fighting"
