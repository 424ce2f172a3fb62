"""Initiative, and passing from side to side and from turn to turn."""

from itertools import groupby

from warboard.geometry.templates import footprints_under
from warboard.model import Battle, Unit
from warboard.model.events.movement import Arrived
from warboard.model.events.rolls import InitiativeRoll
from warboard.model.events.turn import InitiativeRolled, SideBegan, TurnBegan
from warboard.rules.combat.losses import end_effect, reveal
from warboard.rules.play import Play
from warboard.rules.position.contact import met
from warboard.rules.position.reach import free_cell_near
from warboard.rules.status import effects_of
from warboard.rules.turn.marching import burn, follow_route
from warboard.rules.turn.morale import concentration_checks, morale_checks
from warboard.rules.turn.victory import check_end_of_turn, check_victory


def roll_initiative(play: Play, sides: list[str], tie: int = 0) -> list[str]:
    """Highest first; those that tie roll again."""
    faces = {}
    for id_ in sides:
        side = play.battle.sides[id_]
        needed = InitiativeRoll(side_name=side.name, tied=tie > 0)
        faces[id_], typed = play.d20(side, "initiative", str(tie), needed)
        play.log(InitiativeRolled(side=id_, actor_name=side.name, face=faces[id_], typed=typed))
    order: list[str] = []
    for _, group in groupby(sorted(sides, key=lambda id_: -faces[id_]), key=faces.get):
        tied = list(group)
        order += roll_initiative(play, tied, tie + 1) if len(tied) > 1 else tied
    return order


def acting_order(battle: Battle) -> list[str]:
    """Sides added since initiative was rolled act last."""
    rolled = [side for side in battle.header.initiative if side in battle.sides]
    return rolled + [side for side in battle.sides if side not in rolled]


def ready(play: Play, unit: Unit) -> None:
    """Give a unit its move and its action."""
    if unit.origin is not None:
        play.update(unit, origin=None, spent=0, bonus=0, halted=False, started_engaged=False)
    play.set(unit, "acted", False)
    play.set(unit, "charged", "")


def arrive(play: Play, unit: Unit) -> bool:
    """Bring a unit on at its own cell or the nearest free one; False if the map has no room."""
    cell = free_cell_near(play.battle, unit, unit.cell)
    if cell is None:
        return False
    play.update(unit, cell=cell, joined="", fate="fighting", arrives=0)
    play.log(Arrived(cells=(cell,)), unit)
    return True


def start_turn(play: Play) -> None:
    battle, header = play.battle, play.battle.header
    play.set(header, "turn", header.turn + 1)
    play.log(TurnBegan(turn=header.turn))
    if battle.dials.initiative == "fixed":
        play.set(header, "initiative", tuple(battle.sides))
    elif battle.dials.initiative == "every-turn" or not header.initiative:
        play.set(header, "initiative", tuple(roll_initiative(play, list(battle.sides))))
    for unit in battle.units.values():
        if unit.fate == "reserve" and 0 < unit.arrives <= header.turn:
            arrive(play, unit)
    order = acting_order(battle)
    start_side(play, _first_present(battle, order) or order[0])


def _first_present(battle: Battle, sides: list[str]) -> str:
    return next((side for side in sides if battle.fighting(side)), "")


def start_side(play: Play, side: str) -> None:
    battle = play.battle
    play.set(battle.header, "acting", side)
    play.log(SideBegan(side=side, actor_name=battle.sides[side].name))
    units = battle.fighting(side)
    for unit in units:
        # Sitting a turn out after falling back is no chance to stand firm.
        play.set(unit, "moved_last", unit.origin is not None or (unit.fall_back > 0 and unit.moved_last))
        ready(play, unit)
        if unit.fall_back:
            play.set(unit, "fall_back", 1)
    for unit in battle.fighting():
        if unit.hidden and met(battle, unit, unit.cell, unit.airborne):
            reveal(play, unit)
    for hazard in effects_of(battle, "hazard"):
        for unit in units:
            if unit.cell in footprints_under(hazard.points) and hazard.id in battle.effects:
                burn(play, hazard, unit)
    for unit in units:
        if unit.stance == "follow" and unit.route and not unit.fall_back and not unit.joined:
            follow_route(play, unit)
    check_victory(play)


def end_side(play: Play) -> None:
    battle, header = play.battle, play.battle.header
    for unit in battle.fighting(header.acting):
        if unit.fall_back == 1:
            play.set(unit, "fall_back", 0)
    order = acting_order(battle)
    if following := _first_present(battle, order[order.index(header.acting) + 1 :]):
        start_side(play, following)
        return
    concentration_checks(play)
    morale_checks(play)
    for effect in [effect for effect in battle.effects.values() if 0 < effect.until <= header.turn]:
        end_effect(play, effect, "its time is up")
    reset_counters(play)
    check_end_of_turn(play)
    if not header.over:
        start_turn(play)


def reset_counters(play: Play) -> None:
    for unit in play.battle.units.values():
        if unit.lost_now or unit.healed or unit.burned:
            play.update(unit, lost_now=0, healed=False, burned=())
