"""What each outcome word is worth to the side that brings it about, in Steps as a plain attack is.

Nothing here knows an exploit by name, so auto-play uses a GM's own as it does a class's.
"""

from functools import singledispatch

from warboard.geometry.cells import AROUND, Cell, cell_at, distance, those_within
from warboard.geometry.templates import footprints_under
from warboard.model import Section, Unit
from warboard.rules.combat.resolver import weigh, worth
from warboard.rules.combat.targeting import attack_range
from warboard.rules.position.flames import can_burn
from warboard.rules.position.passage import allowance
from warboard.rules.script import field_outcomes, fire_outcomes, hero_outcomes, unit_outcomes
from warboard.rules.script.strike_outcomes import EffectOutcome, StrikeOutcome
from warboard.rules.script.vocabulary import Outcome, Scope
from warboard.rules.status import can_act, effects_on, full_steps, steps_left
from warboard.rules.turn.morale import checks_morale
from warboard.rules.turn.sneaking import stealth_odds
from warboard.tactics import spells
from warboard.tactics.blows import adjacent_enemies, best_attack, melee_blow
from warboard.tactics.roles import shoots
from warboard.tactics.survey import Survey
from warboard.tactics.templates import FRIENDLY_FIRE

PER_POINT = 0.13  # Steps that a point of Offense or Defense makes on one attack
TURN = 0.9  # Steps that a unit's turn is worth
WAY_IN = 5  # for opening a gate or a wall that is in the army's way
LATER = 0.6  # how far a turn that is yet to come counts, beside the one before it
LONGEST = 3  # turns that are looked ahead


def outcome_value(survey: Survey, outcome: Outcome, scope: Scope) -> float:
    """Over all that it would touch."""
    subjects = outcome.subjects(survey.battle, scope)
    on_each: list[float] = [_on(outcome, survey, scope, each) for each in subjects]
    beyond: float = _on_the_field(outcome, survey, scope)
    return beyond + sum(on_each)


def _hurting(survey: Survey, thing: Unit | Section) -> float:
    """What a Step taken from it is worth: less than nothing, if it is the side's own."""
    if isinstance(thing, Unit):
        return survey.prize[thing.id] * (1 if thing.side in survey.foes else -FRIENDLY_FIRE)
    if survey.walls and survey.walls.is_hostile(thing.id):
        return 1.5 if thing.id == survey.breach_point else 0.4
    return -1


def _helping(survey: Survey, unit: Unit) -> float:
    return -1 if unit.side in survey.foes else 1


@singledispatch
def _on(outcome: Outcome, survey: Survey, scope: Scope, thing: Unit | Section) -> float:
    """An outcome's worth on one unit or wall section."""
    return 0


@_on.register
def _strike(outcome: StrikeOutcome, survey: Survey, scope: Scope, thing: Unit | Section) -> float:
    return worth(weigh(survey.battle, outcome.strike_at(survey.battle, scope, thing)).terms) * _hurting(
        survey, thing
    )


@_on.register
def _harm(outcome: hero_outcomes.Harm, survey: Survey, scope: Scope, thing: Unit | Section) -> float:
    left = steps_left(survey.battle, thing)
    return (min(outcome.steps, left) + (outcome.steps >= left)) * _hurting(survey, thing)


@_on.register
def _ignite(outcome: fire_outcomes.IgniteOutcome, survey: Survey, scope: Scope, unit: Unit) -> float:
    catches = not scope.points or can_burn(survey.battle, unit.cell)
    return catches * ("fire" not in unit.immune) * _hurting(survey, unit)


@_on.register
def _heal(outcome: unit_outcomes.Heal, survey: Survey, scope: Scope, thing: Unit | Section) -> float:
    if isinstance(thing, Section):
        return -min(outcome.steps, thing.lost) * _hurting(survey, thing) / 2
    return spells.healing(survey, thing, outcome.steps) * _helping(survey, thing)


@_on.register
def _rally(outcome: unit_outcomes.RallyOutcome, survey: Survey, scope: Scope, unit: Unit) -> float:
    regained = TURN + (steps_left(survey.battle, unit) if unit.fate == "routed" else 0)
    return regained * survey.prize[unit.id] * _helping(survey, unit)


@_on.register
def _morale(outcome: unit_outcomes.CheckMorale, survey: Survey, scope: Scope, unit: Unit) -> float:
    odds = outcome.odds(survey.battle, scope, unit)
    lost = odds.get("routs", 0) * (steps_left(survey.battle, unit) + 1) + odds.get("falls back", 0) * TURN
    return lost * _hurting(survey, unit)


@_on.register
def _again(outcome: unit_outcomes.ActAgain, survey: Survey, scope: Scope, unit: Unit) -> float:
    if unit.id not in survey.handed or unit.fall_back:
        return 0
    value = best_attack(survey, unit)[0]
    return spells.best_spell(survey, unit, value).value if unit.spells else value


@_on.register(unit_outcomes.Push)
@_on.register(hero_outcomes.Lure)
def _shove(outcome: Outcome, survey: Survey, scope: Scope, unit: Unit) -> float:
    """Little, unless it strips a unit of its cover or a hero of its guard."""
    return (0.1 + 0.1 * survey.shelter[unit.cell] + 0.7 * bool(unit.joined)) * _hurting(survey, unit)


@_on.register
def _banish(outcome: hero_outcomes.Banish, survey: Survey, scope: Scope, unit: Unit) -> float:
    return TURN * min(outcome.turns, LONGEST) * _hurting(survey, unit) * full_steps(survey.battle, unit) / 4


@_on.register
def _sneak(outcome: hero_outcomes.GoUnseen, survey: Survey, scope: Scope, unit: Unit) -> float:
    """A blow from hiding and, for one that will not show itself this turn, the attacks that it escapes."""
    attacks = _attacks_by(survey, unit, "")
    shows = attacks and can_act(survey.battle, unit) and unit.id != survey.spending
    escaped = 0 if shows else _attacks_on(survey, unit, "") * stealth_odds(survey.battle, unit) * TURN / 2
    return (2 * PER_POINT * attacks + escaped) * survey.prize[unit.id] * _helping(survey, unit)


@_on.register
def _join(outcome: unit_outcomes.Join, survey: Survey, scope: Scope, unit: Unit) -> float:
    return 2 * steps_left(survey.battle, unit) * max(0, _hurting(survey, unit))


@_on.register
def _bring(outcome: unit_outcomes.Bring, survey: Survey, scope: Scope, unit: Unit) -> float:
    return TURN * LONGEST * _helping(survey, unit)


@_on.register(field_outcomes.Breach)
@_on.register(field_outcomes.OpenGate)
def _open(outcome: Outcome, survey: Survey, scope: Scope, section: Section) -> float:
    if isinstance(outcome, field_outcomes.ShutGate):
        return WAY_IN * bool(survey.walls and section.work in survey.walls.ours)
    return WAY_IN * _hurting(survey, section)


@_on.register
def _effect(outcome: EffectOutcome, survey: Survey, scope: Scope, unit: Unit) -> float:
    battle, name = survey.battle, outcome.name or scope.name
    if any(effect.name == name for effect in effects_on(battle, unit)):
        return 0
    later = sum(LATER**turn for turn in range(1, min(outcome.turns or LONGEST, LONGEST)))
    friend = unit.side not in survey.foes
    attacks, attacked = _attacks_by(survey, unit, outcome.only), _attacks_on(survey, unit, outcome.only)
    # The user's own action is spent on the exploit before this is asked, if that is its cost.
    spent = friend and not (can_act(battle, unit) and unit.id != survey.spending)
    good = PER_POINT * outcome.offense * attacks * (later + (not spent))
    good += PER_POINT * outcome.defense * attacked * (later + 1)
    if checks_morale(battle, unit):
        good += (
            min(attacked, 1) * (later + 1) * (0.02 * outcome.quality + 0.2 * ("fearless" in outcome.grants))
        )
    if "stunned" in outcome.grants:
        good -= TURN * max(attacks, 0.3) * (later + 1)
    if "pinning" in outcome.grants and survey.walls and unit.cell in survey.terrain.walled:
        good += 0.3 * len(survey.near(unit.cell, 2))
    if "surefooted" in outcome.grants and unit.origin is None and not attacks:
        good += 0.5 * _is_in_rough(survey, unit)
    if outcome.slow and not attacks:
        good -= 0.3 * (later + 1)
    if outcome.strike:
        good -= PER_POINT * max(0, outcome.strike - unit.mgd + 8) * (later + 1)
    return good * survey.prize[unit.id] * _helping(survey, unit)


def _attacks_by(survey: Survey, unit: Unit, only: str) -> float:
    """How likely it is to make such an attack in a turn."""
    if unit.fall_back:
        return 0
    battle = survey.battle
    others = survey.friend_cells if unit.side in survey.foes else survey.enemy_at

    def within(cells: int) -> bool:
        return bool(those_within(others, unit.cell, cells, survey.diagonal))

    moves = unit.side in survey.foes or unit.origin is None
    chances = {
        "melee": 1
        if within(1)
        else 0.6 * (moves and not shoots(unit) and within(allowance(battle, unit) + 1)),
        "ranged": shoots(unit) and not within(1) and within(attack_range(unit, "ranged")),
        "magic": unit.mgo > unit.mo and within(attack_range(unit, "magic")),
    }
    return chances[only] if only else max(chances.values())


def _attacks_on(survey: Survey, unit: Unit, only: str) -> float:
    """About how many such attacks it will face in a turn. A hero inside a unit faces few."""
    friend = unit.side not in survey.foes
    expected = 0.0
    for other in survey.enemies if friend else survey.friends:
        if other.fate != "fighting" or not (friend or can_act(survey.battle, other)):
            continue
        away, using = distance(unit.cell, other.cell, survey.diagonal), "ranged" if shoots(other) else "melee"
        if only in ("", using):
            if using == "ranged":
                # Friends go for what has been marked; the enemy has many to choose from.
                expected += (0.25 if friend else 0.7) * (away <= attack_range(other, using))
            elif away <= 1:
                expected += 0.6 if friend else 0.8
            elif friend or other.origin is None:
                expected += 0.25 * (away <= allowance(survey.battle, other) + 1)
    return min(expected, 3) * (0.3 if unit.joined else 1)


def _is_in_rough(survey: Survey, unit: Unit) -> bool:
    steps = survey.terrain.steps(unit.cell).values()
    return 2 * sum(step.cost > 1 for step in steps) > len(steps)


@singledispatch
def _on_the_field(outcome: Outcome, survey: Survey, scope: Scope) -> float:
    """An outcome's worth beyond the units that it touches."""
    return 0


@_on_the_field.register
def _weather(outcome: field_outcomes.SetWeather, survey: Survey, scope: Scope) -> float:
    """Foul weather suits the side that is outshot."""
    fouler = (outcome.weather in ("rain", "fog", "storm")) - (survey.battle.header.weather != "clear")
    return fouler * _shooting_against(survey)


@_on_the_field.register
def _douse(outcome: fire_outcomes.DouseOutcome, survey: Survey, scope: Scope) -> float:
    """Fires near friends, and so near whatever they hold."""
    lit = survey.battle.flames & footprints_under(scope.points) if scope.points else ()
    return 0.5 * sum(bool(those_within(survey.friend_cells, cell, 2, survey.diagonal)) for cell in lit)


@_on_the_field.register
def _light(outcome: field_outcomes.SetLight, survey: Survey, scope: Scope) -> float:
    return ((outcome.light != "day") - (survey.battle.header.light != "day")) * _shooting_against(survey)


def _shooting_against(survey: Survey) -> float:
    theirs, ours = (sum(map(shoots, units)) for units in (survey.enemies, survey.friends))
    return 2 * PER_POINT * LONGEST * (theirs - ours)


@_on_the_field.register
def _score(outcome: field_outcomes.Score, survey: Survey, scope: Scope) -> float:
    return 2 * outcome.points * (-1 if outcome.side in survey.foes else 1)


@_on_the_field.register
def _wins(outcome: field_outcomes.Wins, survey: Survey, scope: Scope) -> float:
    return -100 if outcome.side in survey.foes else 100


@_on_the_field.register
def _carry(outcome: hero_outcomes.Carry, survey: Survey, scope: Scope) -> float:
    """Out of a fight that would be its last, or into one that friends are already in."""
    battle, unit = survey.battle, scope.actor
    if unit is None or scope.at is None or (cell := cell_at(scope.at)) in battle.at:
        return 0
    mover = battle.units[unit.joined] if outcome.host and unit.joined else unit
    if not mover.joined and (steps_left(battle, mover) == 1 or mover.mgo > mover.mo):
        return 0.6 * (min(survey.danger[mover.cell], 3) - survey.danger[cell]) - 0.01 * distance(
            cell, mover.cell
        )
    if adjacent_enemies(survey, mover.cell) or not can_act(battle, mover) or mover.id == survey.spending:
        return 0
    blows = [melee_blow(survey, mover, cell, enemy) for enemy in adjacent_enemies(survey, cell)]
    return max(blows, default=0) - survey.danger[cell] * (0.3 if _friends_beside(survey, cell) else 0.7)


def _friends_beside(survey: Survey, cell: Cell) -> bool:
    return any(cell + way in survey.friend_cells for way in AROUND)
