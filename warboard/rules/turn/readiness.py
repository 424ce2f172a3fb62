"""Bringing units on, and giving them their turn."""

from warboard.model import Unit
from warboard.model.events.movement import Arrived
from warboard.model.units import SITTING_OUT
from warboard.rules.play import Play
from warboard.rules.position.reach import free_cell_near


def ready(play: Play, unit: Unit) -> None:
    """Give a unit its move and its action."""
    if unit.origin is not None:
        play.update(unit, origin=None, spent=0, bonus=0, halted=False, started_engaged=False)
    if unit.acted:
        play.set(unit, "acted", False)
    if unit.charged:
        play.set(unit, "charged", "")


def arrive(play: Play, unit: Unit) -> bool:
    """Bring a unit on at its own cell or the nearest free one; False if the map has no room."""
    cell = free_cell_near(play.battle, unit, unit.cell)
    if cell is None:
        return False
    play.update(unit, cell=cell, joined="", fate="fighting", arrives=0)
    if unit.is_character:
        play.update(unit, saves_passed=0, saves_failed=0, steady=False)
    play.log(Arrived(cells=(cell,)), unit)
    return True


def call_up(play: Play, unit: Unit) -> None:
    """Bring a reserve on, with the heroes who are waiting in its ranks."""
    heroes = [
        hero for hero in play.battle.units.values() if hero.joined == unit.id and hero.fate == "reserve"
    ]
    for hero in heroes if arrive(play, unit) else ():
        play.update(hero, cell=unit.cell, fate="fighting", arrives=0)
        play.log(Arrived(cells=(unit.cell,)), hero)


def bring_on_reserves(play: Play) -> None:
    for unit in play.battle.units.values():
        if unit.fate == "reserve" and 0 < unit.arrives <= play.battle.header.turn:
            arrive(play, unit)


def ready_side(play: Play) -> None:
    for unit in play.battle.fighting(play.battle.header.acting):
        # Sitting a turn out after falling back is no chance to stand firm.
        if (moved := unit.origin is not None or (unit.fall_back > 0 and unit.moved_last)) != unit.moved_last:
            play.set(unit, "moved_last", moved)
        ready(play, unit)
        if unit.fall_back:
            play.set(unit, "fall_back", SITTING_OUT)


def steady_side(play: Play) -> None:
    """Those who have sat the turn out, after falling back, may act in the next."""
    for unit in play.battle.fighting(play.battle.header.acting):
        if unit.fall_back == SITTING_OUT:
            play.set(unit, "fall_back", 0)


def calm_side(play: Play) -> None:
    """A character's shaken nerve lasts for one turn of its own."""
    for unit in play.battle.fighting(play.battle.header.acting):
        if unit.shaken or unit.wavering:
            play.update(unit, shaken=False, wavering=False)


def reset_counters(play: Play) -> None:
    for unit in play.battle.units.values():
        if unit.lost_now or unit.healed or unit.burned or unit.used_now:
            play.update(unit, lost_now=0, healed=False, burned=(), used_now=())
