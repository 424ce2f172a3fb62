"""Firing triggers. Each fires at most once, so those that set each other off cannot loop."""

from warboard.model import Battle, Trigger
from warboard.model.events.script import TriggerFired
from warboard.model.wording import capitalised
from warboard.rules.play import Play
from warboard.rules.script.conditions import After, AllOf, AnyOf
from warboard.rules.script.forgetting import forget_the_deleted
from warboard.rules.script.phase_order import first_phase
from warboard.rules.script.vocabulary import (
    Condition,
    Scope,
    Word,
    all_hold,
    carry_out,
    conditions,
    outcomes,
    then_in_words,
    when_in_words,
)
from warboard.rules.turn.escapes import note_areas
from warboard.rules.turn.objectives import has_stakes
from warboard.rules.turn.victory import check_victory, withdraw_ending


def is_waiting(trigger: Trigger) -> bool:
    return not trigger.fired and not trigger.skipped


def due_turn(battle: Battle, trigger: Trigger) -> int | None:
    """The turn on which it will fire, if that is known."""
    if trigger.not_before and all_hold(battle, trigger.when):
        return trigger.not_before
    due = AllOf(trigger.when).due(battle)
    return None if due is None else max(due, trigger.not_before)


def _awaits_another_plan(battle: Battle, condition: Condition) -> bool:
    """Whether it can only hold if a plan is adopted that is not."""
    if isinstance(condition, AllOf):
        parts = [_awaits_another_plan(battle, part) for part in conditions(condition.parts)]
        return all(parts) if isinstance(condition, AnyOf) else any(parts)
    if not isinstance(condition, After) or condition.step in battle.triggers:
        return False
    phase = battle.plans.get(condition.step)
    return phase is not None and not (phase.begun or first_phase(battle, phase).adopted)


def coming(battle: Battle) -> list[Trigger]:
    """The triggers that have yet to fire: the soonest first, then those that wait for something to happen."""
    waiting = (
        trigger
        for trigger in filter(is_waiting, battle.triggers.values())
        if not _awaits_another_plan(battle, AllOf(trigger.when))
    )
    return sorted(waiting, key=lambda trigger: due_turn(battle, trigger) or float("inf"))


def trigger_in_words(battle: Battle, trigger: Trigger) -> str:
    """“When the gate falls, bring on Wave two and say…”"""
    when, then = when_in_words(battle, trigger.when), then_in_words(battle, trigger.then)
    return capitalised(f"when {when or '…'}, {then or '…'}")


def named_by_script(battle: Battle) -> set[str]:
    """Whatever a trigger or a phase of a plan refers to."""
    words: list[Word] = [word for plan in battle.plans.values() for word in conditions(plan.when)]
    for trigger in battle.triggers.values():
        words += (*conditions(trigger.when), *outcomes(trigger.then))
    return {name for word in words for _, _, name in word.references()}


def fire(play: Play, trigger: Trigger, *, by_hand: bool = False) -> None:
    play.set(trigger, "fired", max(1, play.battle.header.turn))
    play.log(TriggerFired(name=trigger.name or trigger.id, by_hand=by_hand))
    carry_out(play, trigger.then, Scope(name=trigger.name or "A turn of events", key=f"trigger {trigger.id}"))


def _next_due(battle: Battle) -> Trigger | None:
    turn = battle.header.turn
    for trigger in battle.triggers.values():
        if (
            is_waiting(trigger)
            and trigger.when
            and trigger.then
            and trigger.not_before <= turn
            and all_hold(battle, trigger.when)
        ):
            return trigger
    return None


def fire_due(play: Play) -> None:
    """Fire each trigger whose conditions hold, then any that those have set off."""
    note_areas(play)
    while trigger := _next_due(play.battle):
        # Its points, or its turncoats, count in a result that the same blow has just brought about.
        withdraw_ending(play)
        fire(play, trigger)
        note_areas(play)


def run_script(play: Play) -> None:
    """What follows any command in a battle that has a script."""
    forget_the_deleted(play)
    battle = play.battle
    if battle.header.acting and (battle.triggers or battle.areas or has_stakes(battle)):
        ended_before = battle.header.over and not any(change[2] == "over" for change in play.changes)
        if not ended_before:
            fire_due(play)
            check_victory(play)
