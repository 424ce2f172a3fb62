"""How phases chain into plans. A plan is named by its first phase, and several may follow the same one."""

from warboard.model import Battle, Plan


def earlier_phases(battle: Battle, phase: Plan) -> list[Plan]:
    """Those that must begin before it, from the first. A circle of phases is gone round once."""
    found = {phase.id: phase}
    while phase.after in battle.plans and phase.after not in found:
        phase = battle.plans[phase.after]
        found[phase.id] = phase
    return list(found.values())[:0:-1]


def first_phase(battle: Battle, phase: Plan) -> Plan:
    return next(iter(earlier_phases(battle, phase)), phase)


def later_phases(battle: Battle, phase: Plan) -> list[Plan]:
    """Those that wait for it, each after the one that it follows."""
    following: dict[str, list[Plan]] = {}
    for each in reversed(battle.plans.values()):
        if each.after:
            following.setdefault(each.after, []).append(each)
    found, stack = [], following.pop(phase.id, [])
    while stack:
        if (each := stack.pop()) is not phase:
            found.append(each)
            stack += following.pop(each.id, [])
    return found


def phases_of(battle: Battle, phase: Plan) -> list[Plan]:
    """The whole plan that a phase is part of, in order."""
    first = first_phase(battle, phase)
    return [first, *later_phases(battle, first)]


def first_phases(battle: Battle) -> list[Plan]:
    return [phase for phase in battle.plans.values() if phase.after not in battle.plans]
