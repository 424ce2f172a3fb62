"""What siege craft does over time: ladders go up and come down, and mines are dug, heard and stopped."""

from warboard.dice import die
from warboard.model import Section, Unit
from warboard.model.events.siege import Dug, MineFell, MineHeard, MineStopped
from warboard.model.map import DIGGING_TURNS
from warboard.rules.combat.losses import reveal, take_steps
from warboard.rules.combat.siegecraft import earshot_of, mine_of, why_not_work
from warboard.rules.play import Play
from warboard.rules.status import can_act, steps_left
from warboard.rules.turn.victory import check_victory


def dig(play: Play, unit: Unit, section: Section) -> None:
    """Spend a unit's action on one turn of digging."""
    battle = play.battle
    if mine_of(battle, unit) is not section:
        _stop_digging(play, unit)
        play.update(unit, digs=section.id, dig_cell=unit.cell, dig_lost=unit.lost)
    play.update(unit, acted=True, dug=unit.dug + 1)
    if unit.dug >= DIGGING_TURNS:
        _forget_mine(play, unit)
        steps = steps_left(battle, section)
        play.log(MineFell(what="Mine", steps=steps, result="breached"), unit, section)
        take_steps(play, section, steps)
        check_victory(play)
        return
    play.log(Dug(turns=unit.dug, heard=unit.dig_heard, cells=(unit.cell,)), unit, section)
    if not unit.dig_heard and _is_heard(play, unit, section):
        play.set(unit, "dig_heard", True)
        play.log(MineHeard(turns=DIGGING_TURNS - unit.dug), target=section)
        reveal(play, unit)


def _is_heard(play: Play, unit: Unit, section: Section) -> bool:
    """An enemy in earshot hears the first turn's digging half the time, and the second's always."""
    battle, header = play.battle, play.battle.header
    near = (other for cell in earshot_of(battle, section) for other in battle.at.get(cell, ()))
    if not any(other.side in battle.foes[unit.side] and not other.airborne for other in near):
        return False
    return die(2, header.seed, f"{header.turn}|{unit.id}|mine|{play.dice.salt}") <= unit.dug


def _forget_mine(play: Play, unit: Unit) -> None:
    play.update(unit, digs="", dug=0, dig_cell=0, dig_lost=0, dig_heard=False)


def _stop_digging(play: Play, unit: Unit) -> None:
    section = play.battle.sections.get(unit.digs)
    if section and not section.breached:
        play.log(MineStopped(heard=unit.dig_heard), unit, section)
    _forget_mine(play, unit)


def stop_spoilt_mines(play: Play) -> None:
    """After any command: sappers who have moved, fallen back or lost too many Steps must start again."""
    battle = play.battle
    if battle.dials.siege_craft and battle.sections:
        for unit in [unit for unit in battle.units.values() if unit.digs]:
            if not mine_of(battle, unit):
                _stop_digging(play, unit)


def dig_on(play: Play) -> None:
    """Sappers who have been given nothing else to do go on with their mine."""
    battle = play.battle
    for unit in battle.fighting(battle.header.acting) if battle.dials.siege_craft else ():
        section = mine_of(battle, unit) if unit.digs else None
        if section and can_act(battle, unit) and not why_not_work(battle, unit, section, "dig"):
            dig(play, unit, section)


def settle_walls(play: Play) -> None:
    """Once a side has acted, its ladders are up, and each section may be worked on again."""
    for section in play.battle.sections.values():
        if section.ladders:
            play.set(section, "ladders", "" if section.breached else "up")
        if section.barricade and not section.breached:
            play.set(section, "barricade", False)
        if section.ablaze and section.breached:
            play.set(section, "ablaze", 0)
        if section.worked:
            play.set(section, "worked", ())
