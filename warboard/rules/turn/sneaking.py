"""Going unseen. A sneaking unit is hidden from the enemy, but its own players see it."""

from warboard.model import Battle, Unit
from warboard.model.events.fates import StealthChecked, WentUnseen
from warboard.rules.checks import UnitCheck
from warboard.rules.combat.losses import reveal
from warboard.rules.play import Play
from warboard.rules.position.contact import met
from warboard.rules.status import riders, units_within
from warboard.rules.turn.morale import level_bonus

STEALTH_DC = 15
WATCH_CELLS = 2  # 50 yd
_STEALTHY = {"rogue": 6, "ranger": 5, "monk": 4, "bard": 3}  # any other hero has 2
_DARK = {"dusk": 2, "night": 4}


def can_sneak(unit: Unit) -> bool:
    return unit.fate == "fighting" and not unit.hidden and not unit.airborne


def sneak(play: Play, unit: Unit, bonus: int = 0) -> None:
    """`bonus` is added to its rolls to stay unseen. The heroes with a unit go unseen with it."""
    for each in filter(can_sneak, (unit, *riders(play.battle, unit))):
        play.update(each, hidden=True, sneaking=True, stealth=bonus)
        play.log(WentUnseen(cells=(each.cell,)), each)


def watchers(battle: Battle, unit: Unit) -> list[Unit]:
    """The enemies near enough that it must roll, if it ends its turn where it is."""
    foes = battle.foes[unit.side]
    return [u for u in units_within(battle, unit.cell, WATCH_CELLS) if u.side in foes and not u.hidden]


def stealth_check(battle: Battle, unit: Unit) -> UnitCheck:
    skill = max((_STEALTHY.get(name, 2) for name, _ in unit.classes), default=0)
    light = battle.header.light
    dark = light in _DARK and not any("darkvision" in other.tags for other in watchers(battle, unit))
    return UnitCheck.of(
        STEALTH_DC,
        ("Stealth", level_bonus(unit) + skill + unit.stealth),
        ("cover", 2 * (battle.terrain.plot(unit.cell).cover != "none")),
        (light, _DARK[light] if dark else 0),
        ("right beside them", -2 * any(not u.hidden for u in met(battle, unit, unit.cell, unit.airborne))),
        ("size", -4 * unit.is_large),
    )


def stealth_odds(battle: Battle, unit: Unit) -> float:
    """The chance that it stays unseen if it ends its turn where it is."""
    return stealth_check(battle, unit).chance if watchers(battle, unit) else 1


def stealth_checks(play: Play) -> None:
    """As a side ends its turn, each of its sneaking units near an enemy rolls to stay unseen."""
    battle = play.battle
    for unit in battle.fighting(battle.header.acting):
        host = battle.units.get(unit.joined)
        if unit.sneaking and not (host and host.sneaking) and watchers(battle, unit):
            measures, rolled = stealth_check(battle, unit).roll(play, unit, "stealth", "stealth")
            play.log(StealthChecked(seen=not measures, **rolled), unit)
            if not measures:
                reveal(play, unit)
