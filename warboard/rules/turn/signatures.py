"""What monsters do unbidden, under the `signatures` dial: regeneration and Frightful Presence."""

from warboard.geometry.cells import range_in_cells
from warboard.model import Battle, Unit
from warboard.model.events.field import Regenerated
from warboard.rules.play import Play
from warboard.rules.position.sight import sight_blocker
from warboard.rules.status import units_within
from warboard.rules.turn.morale import check, checks_morale, suffer

PRESENCE = range_in_cells(50)  # 5e's 120 ft, to the nearest cell


def _acting_with(battle: Battle, tag: str) -> list[Unit]:
    if not battle.dials.signatures:
        return []
    return [unit for unit in battle.fighting(battle.header.acting) if tag in unit.tags]


def regenerate(play: Play) -> None:
    """As its side begins to act, a unit regains a Step, unless fire or acid has hurt it since last time."""
    for unit in _acting_with(play.battle, "regeneration"):
        if unit.lost:
            play.log(Regenerated(stopped=unit.seared, cells=(unit.cell,)), actor=unit)
            if not unit.seared:
                play.set(unit, "lost", unit.lost - 1)
        play.set(unit, "seared", False)


def daunted_by(battle: Battle, monster: Unit) -> list[Unit]:
    """The enemies that must check against its Frightful Presence, each once in a battle."""
    return [
        unit
        for unit in units_within(battle, monster.cell, PRESENCE)
        if unit.side in battle.foes[monster.side]
        and not (unit.hidden or unit.joined or monster.id in unit.faced or "frightful-presence" in unit.tags)
        and checks_morale(battle, unit)
        and not sight_blocker(battle, monster.cell, unit.cell, monster.airborne or unit.airborne)
    ]


def frighten(play: Play) -> None:
    """When its side has acted, a frightful monster's near enemies check their morale."""
    for monster in _acting_with(play.battle, "frightful-presence"):
        daunted = [] if monster.hidden else daunted_by(play.battle, monster)
        for unit in daunted:
            play.set(unit, "faced", (*unit.faced, monster.id))
        suffer(
            play, [(u, check(play, u, "Frightful Presence", f"presence of {monster.id}")) for u in daunted]
        )
