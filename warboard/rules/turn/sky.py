"""Changing the light, the weather and the wind."""

from typing import Literal

from warboard.model.events.field import Grounded, SkyChanged
from warboard.rules.play import Play
from warboard.rules.position.passage import can_stand
from warboard.rules.position.reach import free_cell_near
from warboard.rules.turn.marching import relocate

SkyPart = Literal["light", "weather", "wind"]


def change_sky(play: Play, part: SkyPart, now: str) -> None:
    header = play.battle.header
    if getattr(header, part) != now:
        play.set(header, part, now)
        if header.turn:
            play.log(SkyChanged(part=part, now=now))
            ground_flyers(play)


def ground_flyers(play: Play) -> None:
    """A storm brings each flyer down where it is, or on the nearest ground that will bear it."""
    battle = play.battle
    if battle.header.weather != "storm":
        return
    for unit in battle.fighting():
        if unit.airborne and not unit.joined:
            cell = (
                unit.cell if can_stand(battle, unit, unit.cell) else free_cell_near(battle, unit, unit.cell)
            )
            relocate(play, unit, unit.cell if cell is None else cell, airborne=False)
            play.log(Grounded(cells=(unit.cell,)), actor=unit)
