"""Player characters who are down: death saves, being carried, and capture."""

from warboard.geometry.cells import distance
from warboard.model import Battle, Unit
from warboard.model.events.fates import DeathSaved
from warboard.model.events.rolls import CheckRoll
from warboard.model.events.script import Escaped
from warboard.rules.combat.healing import get_up
from warboard.rules.play import Play
from warboard.rules.position.contact import step_blocker
from warboard.rules.status import units_within

SAVE_DC = 10
SAVES = 3  # passed to be out of danger, or failed to die
CAPTURE_CELLS = 2


def heroes_down(battle: Battle) -> list[Unit]:
    return sorted(
        (unit for unit in battle.aside.values() if unit.fate == "down"), key=lambda unit: unit.order
    )


def fallen_beside(battle: Battle, unit: Unit) -> list[Unit]:
    """The friends who are down in its cell or the next, with no wall or water between."""
    steps, foes = battle.terrain.steps(unit.cell), battle.foes[unit.side]
    return [
        hero
        for hero in heroes_down(battle)
        if hero.side not in foes
        and not unit.airborne
        and (
            hero.cell == unit.cell
            or (hero.cell in steps and not step_blocker(battle, unit, unit.cell, hero.cell))
        )
    ]


def death_saves(play: Play) -> None:
    """As a side begins to act, each of its heroes who is dying makes one 5e death save."""
    for hero in heroes_down(play.battle):
        if hero.side == play.battle.header.acting and not hero.steady:
            _death_save(play, hero)


def _death_save(play: Play, hero: Unit) -> None:
    needed = CheckRoll(unit_name=hero.name, what="death save", against=SAVE_DC)
    face, typed = play.d20(hero, "death save", "", needed)
    passed = hero.saves_passed + (face >= SAVE_DC)
    failed = min(SAVES, hero.saves_failed + (face < SAVE_DC) + (face == 1))
    play.update(hero, saves_passed=passed, saves_failed=failed, steady=passed >= SAVES)
    saved = DeathSaved(
        cells=(hero.cell,),
        face=face,
        typed=typed,
        against=SAVE_DC,
        passed=passed,
        failed=failed,
        result="up" if face == 20 else "dead" if failed == SAVES else "steady" if hero.steady else "dying",
    )
    play.log(saved, hero)
    if saved.result == "up":
        get_up(play, hero)
    elif saved.result == "dead":
        play.update(hero, fate="destroyed", carried_by="")


def carry_along(play: Play) -> None:
    """A hero goes where its bearer does, even to safety, and is dropped if the bearer falls or runs."""
    for hero in heroes_down(play.battle):
        if not hero.carried_by:
            continue
        bearer = play.battle.units.get(hero.carried_by)
        if bearer and bearer.fate in ("fighting", "escaped"):
            play.set(hero, "cell", bearer.cell)
        if bearer and bearer.fate == "escaped":
            play.update(hero, steady=True, carried_by="", fate="escaped")
            play.log(Escaped(cells=(hero.cell,)), hero)
        elif not bearer or bearer.fate != "fighting" or bearer.side in play.battle.foes[hero.side]:
            play.set(hero, "carried_by", "")


def is_captured(battle: Battle, hero: Unit) -> bool:
    """Whether the battle is over and it was left among enemies: they have the field, or are nearest."""
    if not battle.header.over or hero.fate != "down" or hero.carried_by:
        return False
    foes = battle.foes[hero.side]
    armed = [unit for unit in battle.fighting() if not unit.is_civilian]
    friends = [distance(hero.cell, unit.cell) for unit in armed if unit.side not in foes]
    if not friends:
        return bool(armed)
    near = [
        distance(hero.cell, u.cell) for u in units_within(battle, hero.cell, CAPTURE_CELLS) if u.side in foes
    ]
    return bool(near) and min(friends) > max(1, min(near))
