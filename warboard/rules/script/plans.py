"""Carrying out an adopted plan: each phase begins once, and its arrows become orders."""

from warboard.model import Battle, Mark, Plan, Section, Unit
from warboard.model.events.script import PhaseBegan
from warboard.rules.combat.siegecraft import top_of
from warboard.rules.play import Play
from warboard.rules.script.arrows import followers, give_orders, is_friendly, is_under_orders, quarry
from warboard.rules.script.conditions import AllOf
from warboard.rules.script.phase_order import first_phases, phases_of
from warboard.rules.script.vocabulary import all_hold, conditions, when_in_words
from warboard.rules.turn.readiness import call_up


def arrows_of(battle: Battle, *phases: Plan) -> list[Mark]:
    """The arrows of some phases that are orders to somebody."""
    ids = {phase.id for phase in phases}
    return [m for m in battle.marks.values() if m.plan in ids and m.is_order]


def walls_attacked(battle: Battle, phase: Plan) -> tuple[str, ...]:
    """The sections that its arrows end on, but for its side's own."""
    targets = (battle.sections.get(mark.target) for mark in arrows_of(battle, phase))
    return tuple(
        dict.fromkeys(wall.id for wall in targets if wall and not is_friendly(battle, phase.side, wall))
    )


def _has_adopted(battle: Battle) -> bool:
    for phase in battle.plans.values():  # noqa: SIM110 (asked after every command, and `any` is slower)
        if phase.adopted:
            return True
    return False


def adopted_phases(battle: Battle) -> list[Plan]:
    if not _has_adopted(battle):
        return []
    return [phase for first in first_phases(battle) if first.adopted for phase in phases_of(battle, first)]


def next_phases(battle: Battle) -> list[Plan]:
    """Those of the adopted plans that now wait only for their own conditions."""
    return [
        phase
        for phase in adopted_phases(battle)
        if not phase.begun and (phase.after not in battle.plans or battle.plans[phase.after].begun)
    ]


def is_carried_out(battle: Battle, phase: Plan) -> bool:
    """Whether it has begun, and nobody is still on the way or attacking a target for it."""
    arrows = {mark.id for mark in arrows_of(battle, phase)}
    busy = (unit for unit in battle.units.values() if unit.arrow in arrows)
    return bool(phase.begun) and not any(is_under_orders(battle, unit) for unit in busy)


def is_due(battle: Battle, phase: Plan) -> bool:
    if phase.when:
        return all_hold(battle, phase.when)
    return phase.after not in battle.plans or is_carried_out(battle, battle.plans[phase.after])


def awaits_a_turn(battle: Battle) -> bool:
    """Whether time alone will begin another phase."""
    return any(AllOf(phase.when).due(battle) for phase in next_phases(battle))


def start_in_words(battle: Battle, phase: Plan) -> str:
    """“When the gate falls”, “Once “Bombard” is done” or “At once”."""
    before = battle.plans.get(phase.after)
    if phase.when:
        waits = before and not before.begun and (before.after or before.when)
        proviso = f", but not before “{before.name}”" if before and waits else ""
        return f"When {when_in_words(battle, phase.when)}{proviso}"
    return f"Once “{before.name}” is done" if before else "At once"


def phase_faults(battle: Battle, phase: Plan) -> list[str]:
    """Why a phase that has yet to begin never will, in phrases that follow its name."""
    words = () if phase.begun else conditions(phase.when)
    faults = [fault for word in words for fault in word.faults(battle)]
    return faults or [f"can never begin: {why}" for word in words if (why := word.why_never(battle))]


def held_back(battle: Battle) -> set[str]:
    """The units whose first arrow's phase has yet to begin. An order to a whole side holds nobody."""
    if not _has_adopted(battle):
        return set()
    waiting: set[str] = set()
    sent: set[str] = set()
    for mark in arrows_of(battle, *adopted_phases(battle)):
        begun = battle.plans[mark.plan].begun
        if begun or not any(name.startswith("side:") for name in mark.units):
            (sent if begun else waiting).update(unit.id for unit in followers(battle, mark))
    return waiting - sent


def begin_phase(play: Play, phase: Plan) -> list[Unit]:
    """Give its orders, and return who has them. A later phase brings on those of them that wait for a cue."""
    battle = play.battle
    play.set(phase, "begun", max(1, battle.header.turn))
    play.log(PhaseBegan(name=phase.name or phase.id))
    units = [unit for mark in arrows_of(battle, phase) for unit in give_orders(play, mark)]
    for unit in units:
        if phase.after and unit.fate == "reserve" and not unit.arrives:
            call_up(play, unit)
    return units


def begin_due_phases(play: Play) -> bool:
    """Begin each phase whose conditions hold, and say whether there was one."""
    battle, any_begun = play.battle, False
    while _has_adopted(battle) and battle.header.acting and not battle.header.over:
        phase = next((each for each in next_phases(battle) if is_due(battle, each)), None)
        if phase is None:
            break
        begin_phase(play, phase)
        any_begun = True
    return any_begun


def advance_plans(play: Play) -> None:
    """As a side begins to act: a unit that is over its wall is done with it, and phases fall due."""
    battle = play.battle
    for unit in battle.fighting(battle.header.acting) if battle.marks else ():
        wall = quarry(battle, unit) if unit.arrow else None
        if isinstance(wall, Section) and unit.cell in top_of(battle, wall):
            play.set(unit, "arrow", "")
    begin_due_phases(play)
