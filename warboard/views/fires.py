"""Fire, as it is drawn."""

from warboard.geometry.cells import Point, centre
from warboard.model import Battle, Fire, Unit
from warboard.rules.position.flames import things_ablaze
from warboard.views.audience import Knowledge
from warboard.views.values import FireView


def fires(knows: Knowledge) -> tuple[FireView, ...]:
    """Those that no fog of war covers, from the top of the map down."""
    battle = knows.battle
    known = (fire for fire in battle.fires.values() if knows.point(centre(fire.cell)))
    return tuple(_fire(battle, fire) for fire in sorted(known, key=lambda fire: fire.cell))


def _fire(battle: Battle, fire: Fire) -> FireView:
    fuel = battle.fuel
    return FireView(
        fire.cell,
        at=fuel.heart(fire.cell),
        fuel=fuel.kinds.get(fire.cell, "brush"),
        houses=tuple(fuel.houses.get(fire.cell, ())),
        age=fire.age,
        burning=fire.burning,
        ruin=fire.ruin,
    )


def blazes(knows: Knowledge) -> tuple[Point, ...]:
    """Where gates and units are on fire, or stand in flames that their tokens would hide."""
    battle, found = knows.battle, []
    in_flames = (battle.at[cell][0] for cell in sorted(battle.flames & battle.at.keys()))
    for thing in (
        *things_ablaze(battle),
        *(unit for unit in in_flames if not (unit.ablaze or unit.airborne)),
    ):
        at = centre(thing.cell) if isinstance(thing, Unit) else battle.terrain.middles[thing.id]
        if knows.unit(thing) if isinstance(thing, Unit) else knows.point(at):
            found.append(at)
    return tuple(found)
