"""What a unit could set alight or put out from where it stands, and its odds."""

from warboard.geometry.cells import HERE_AND_AROUND, Cell, square_name
from warboard.model import Battle, Section, Unit
from warboard.model.fire import fire_id
from warboard.model.units import QUALITY_BONUS
from warboard.rules.checks import UnitCheck
from warboard.rules.position.contact import is_engaged, step_blocker
from warboard.rules.position.flames import can_burn, can_catch, cells_touched, things_ablaze
from warboard.rules.position.passage import can_stand
from warboard.rules.status import name_of

Burnable = Cell | Unit | Section

TO_FIGHT, TO_SET, TO_SET_TIMBER = 10, 10, 16  # what d20 + Quality must reach; timber is a gate or an engine
_WETNESS = {"rain": 2, "storm": 4}
_ENGAGED = -4


def fighting_check(battle: Battle, unit: Unit) -> UnitCheck:
    return _check(battle, unit, TO_FIGHT, wet=1)


def setting_check(battle: Battle, unit: Unit, target: Burnable) -> UnitCheck:
    return _check(battle, unit, TO_SET if isinstance(target, int) else TO_SET_TIMBER, wet=-1)


def _check(battle: Battle, unit: Unit, against: int, *, wet: int) -> UnitCheck:
    weather = battle.header.weather
    return UnitCheck.of(
        against,
        (unit.quality, QUALITY_BONUS[unit.quality]),
        (weather, wet * _WETNESS.get(weather, 0)),
        ("engaged", _ENGAGED * is_engaged(battle, unit)),
    )


def _cells_at_hand(battle: Battle, unit: Unit) -> list[Cell]:
    """Its own, and those next to it that it could strike into."""
    if unit.fate != "fighting" or (unit.airborne and not can_stand(battle, unit, unit.cell)):
        return []
    near = [cell for way in HERE_AND_AROUND if battle.terrain.holds(cell := unit.cell + way)]
    return [cell for cell in near if cell == unit.cell or not step_blocker(battle, unit, unit.cell, cell)]


def fires_beside(battle: Battle, unit: Unit) -> list[Burnable]:
    """What it could put out, the most pressing first: gates and engines, its own cell, then the newest."""
    things = things_ablaze(battle)
    if not (things or battle.flames):
        return []
    near, foes = _cells_at_hand(battle, unit), battle.foes[unit.side]
    cells = sorted(
        (cell for cell in near if cell in battle.flames),
        key=lambda cell: (
            cell != unit.cell,
            battle.fires[fire_id(cell)].age,
            cell not in battle.fuel.buildings,
        ),
    )
    ours = [
        t for t in things if isinstance(t, Section) or not (t.side in foes or (t.hidden and t is not unit))
    ]
    return [*(thing for thing in ours if _is_at_hand(battle, unit, thing, near)), *cells]


def fuel_beside(battle: Battle, unit: Unit) -> list[Burnable]:
    """What it could set alight: gates, enemy engines and the cells round it."""
    if not (battle.dials.fire or battle.dials.siege_craft):
        return []
    near, foes = _cells_at_hand(battle, unit), battle.foes[unit.side]
    enemies = [u for cell in near for u in battle.at.get(cell, ()) if u.side in foes and not u.hidden]
    things: list[Unit | Section] = [*battle.sections.values(), *enemies]
    return [
        *(thing for thing in things if can_catch(battle, thing) and _is_at_hand(battle, unit, thing, near)),
        *(cell for cell in near if cell != unit.cell and can_burn(battle, cell)),
    ]


def _is_at_hand(battle: Battle, unit: Unit, thing: Unit | Section, near: list[Cell]) -> bool:
    return (
        thing.cell in near
        if isinstance(thing, Unit)
        else bool(near) and unit.cell in cells_touched(battle, thing)
    )


def describe(battle: Battle, target: Burnable) -> str:
    """“the woods in C4”, “the gate”."""
    if isinstance(target, int):
        return f"the {battle.fuel.kinds.get(target, 'ground')} in {square_name(target)}"
    return name_of(battle, target)
