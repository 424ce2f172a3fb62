"""When to bring on the reserves that wait for a cue."""

from warboard.geometry.cells import distance
from warboard.model import Battle, Unit
from warboard.rules.position.passage import allowance
from warboard.rules.script.plans import held_back
from warboard.rules.script.references import units_named
from warboard.rules.script.unit_outcomes import Bring
from warboard.rules.status import steps_left, strength
from warboard.tactics.roles import punch
from warboard.tactics.survey import Survey

WORN = 0.7  # the share of its Steps under which a side calls for them
OUTMATCHED = 0.6  # or this share of the enemy's might, once the fight has begun
LAST_TURNS = 3  # that they need for fighting, after their march


def on_cue(battle: Battle, side: str) -> list[Unit]:
    """The side's reserves that wait for the GM, less those that a trigger or a plan is to bring."""
    waiting = [u for u in battle.units.values() if u.fate == "reserve" and not u.arrives and u.side == side]
    if not waiting:
        return []
    brings = (
        outcome
        for t in battle.triggers.values()
        if not t.fired
        for outcome in t.then
        if isinstance(outcome, Bring)
    )
    scripted = {unit.id for bring in brings for unit in units_named(battle, bring.who)}
    scripted |= held_back(battle)
    return [unit for unit in waiting if unit.id not in scripted and not unit.is_civilian]


def are_needed(survey: Survey, reserves: list[Unit]) -> bool:
    """Whether the side is worn down, outmatched, losing its ground or running out of time."""
    battle, header = survey.battle, survey.battle.header
    left, total = strength(battle, survey.side)
    ours, theirs = (
        sum(punch(unit) * steps_left(battle, unit) for unit in units)
        for units in (survey.friends, survey.enemies)
    )
    if left < WORN * total or (left < total and ours < OUTMATCHED * theirs):
        return True
    if any(enemy.cell in survey.to_deny and not enemy.airborne for enemy in survey.enemies):
        return True
    if not (header.turn_limit and survey.must_attack):
        return False
    goals = survey.to_hold or survey.enemy_at
    march = max(
        min((distance(unit.cell, goal) for goal in goals), default=0) / max(1, allowance(battle, unit))
        for unit in reserves
    )
    return header.turn + march + LAST_TURNS >= header.turn_limit
