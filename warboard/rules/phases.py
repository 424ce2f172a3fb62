"""The turn, as tables of phases. A rule that happens at a set time is one more row."""

from collections.abc import Callable

from warboard.geometry.templates import footprints_under
from warboard.model import Battle
from warboard.model.events.turn import SideBegan, TurnBegan
from warboard.rules.combat.losses import end_effect, reveal
from warboard.rules.play import Play
from warboard.rules.position.contact import met
from warboard.rules.position.flames import FLAMES
from warboard.rules.script.arrows import follow_order
from warboard.rules.script.plans import advance_plans
from warboard.rules.script.strike_outcomes import strike_again
from warboard.rules.script.triggers import fire_due
from warboard.rules.status import effects_of, why_idle
from warboard.rules.turn.dying import death_saves, heroes_down
from warboard.rules.turn.escapes import flee
from warboard.rules.turn.fire import burn_on
from warboard.rules.turn.initiative import acting_order, set_initiative
from warboard.rules.turn.marching import burn
from warboard.rules.turn.morale import concentration_checks, morale_checks
from warboard.rules.turn.readiness import (
    bring_on_reserves,
    calm_side,
    ready_side,
    reset_counters,
    steady_side,
)
from warboard.rules.turn.siege import dig_on, settle_walls
from warboard.rules.turn.signatures import frighten, regenerate
from warboard.rules.turn.sky import ground_flyers
from warboard.rules.turn.sneaking import stealth_checks
from warboard.rules.turn.victory import check_end_of_turn, check_victory

Phase = Callable[[Play], None]


def reveal_those_in_contact(play: Play) -> None:
    battle = play.battle
    for unit in battle.fighting():
        if unit.hidden and not unit.sneaking and met(battle, unit, unit.cell, unit.airborne):
            reveal(play, unit)


def burn_those_in_hazards(play: Play) -> None:
    battle = play.battle
    for hazard in effects_of(battle, "hazard"):
        for unit in battle.fighting(battle.header.acting):
            if unit.cell in footprints_under(hazard.points) and hazard.id in battle.effects:
                burn(play, hazard, unit)
    for unit in battle.fighting(battle.header.acting) if battle.flames else ():
        if unit.cell in battle.flames:
            burn(play, FLAMES, unit)


def follow_routes(play: Play) -> None:
    for unit in play.battle.fighting(play.battle.header.acting):
        if unit.stance == "follow" and unit.route and not unit.joined and not why_idle(play.battle, unit):
            follow_order(play, unit)


def end_spent_effects(play: Play) -> None:
    """One that waits for its side to act ends here a turn later, should that side act no more."""
    turn = play.battle.header.turn
    for effect in [e for e in play.battle.effects.values() if 0 < e.until <= turn - bool(e.side)]:
        end_effect(play, effect, "its time is up")


def end_the_sides_own_effects(play: Play) -> None:
    """What an exploit or a deed laid lasts until its side acts again, so that every enemy meets it."""
    header = play.battle.header
    for effect in [
        e for e in play.battle.effects.values() if e.side == header.acting and 0 < e.until < header.turn
    ]:
        end_effect(play, effect, "its time is up")


START_OF_TURN: tuple[Phase, ...] = (
    set_initiative,
    bring_on_reserves,
    ground_flyers,
    fire_due,
)
START_OF_SIDE: tuple[Phase, ...] = (
    end_the_sides_own_effects,
    ready_side,
    death_saves,
    reveal_those_in_contact,
    regenerate,
    burn_those_in_hazards,
    strike_again,
    advance_plans,
    follow_routes,
    check_victory,
)
END_OF_SIDE: tuple[Phase, ...] = (
    dig_on,
    settle_walls,
    frighten,
    flee,
    steady_side,
    calm_side,
    stealth_checks,
)
END_OF_TURN: tuple[Phase, ...] = (
    burn_on,
    concentration_checks,
    morale_checks,
    end_spent_effects,
    fire_due,
    reset_counters,
    check_end_of_turn,
)


def start_turn(play: Play) -> None:
    battle, header = play.battle, play.battle.header
    play.set(header, "turn", header.turn + 1)
    play.log(TurnBegan(turn=header.turn))
    _run(play, START_OF_TURN)
    order = acting_order(battle)
    _start_side(play, _first_present(battle, order) or order[0])


def end_side(play: Play) -> None:
    """Pass to the next side or, after the last, to the next turn."""
    battle, header = play.battle, play.battle.header
    _run(play, END_OF_SIDE)
    order = acting_order(battle)
    if following := _first_present(battle, order[order.index(header.acting) + 1 :]):
        _start_side(play, following)
        return
    _run(play, END_OF_TURN)
    if not header.over:
        start_turn(play)


def _start_side(play: Play, side: str) -> None:
    play.set(play.battle.header, "acting", side)
    if not play.battle.header.over:
        play.log(SideBegan(side=side, actor_name=play.battle.sides[side].name))
        _run(play, START_OF_SIDE)


def _run(play: Play, phases: tuple[Phase, ...]) -> None:
    for phase in phases:
        phase(play)


def _first_present(battle: Battle, sides: list[str]) -> str:
    """The first with a unit to move, or a death save to make."""
    dying = {hero.side for hero in heroes_down(battle) if not hero.steady}
    return next((side for side in sides if side in dying or battle.fighting(side)), "")
