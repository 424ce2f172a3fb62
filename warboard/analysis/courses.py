"""The course of a plan's arrow: from where the earlier phases leave its units, through their breaches."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from warboard.analysis.journeys import journey, rested
from warboard.geometry.cells import Cell, Point, Points, cell_at, centre
from warboard.model import Battle, Mark, Plan, Section, Unit
from warboard.model.script import When
from warboard.model.wording import counted
from warboard.rules.combat.siegecraft import foot_of
from warboard.rules.position.passage import allowance
from warboard.rules.script.arrows import followers, is_friendly, is_under_orders, marched_points, target_of
from warboard.rules.script.conditions import AllOf, Falls
from warboard.rules.script.phase_order import earlier_phases
from warboard.rules.script.plans import arrows_of
from warboard.rules.script.references import names_in_words, sections_named
from warboard.rules.script.vocabulary import conditions
from warboard.rules.status import place_of


class Course(NamedTuple):
    points: Points  # from the middle of its units to its end, or its target
    units: tuple[Unit, ...]
    caption: str  # when they get there
    shoots: bool  # the last stretch is a line of fire, and no march


class Viewpoint(NamedTuple):
    """What whoever looks at a course may know. The rest has no bearing on it."""

    unit: Callable[[Unit], bool] = lambda _: True
    mark: Callable[[Mark], bool] = lambda _: True
    conditions: bool = True  # and so how far the plan has got


def named_units(battle: Battle, mark: Mark) -> str:
    """“Ogres”, “Orcs 1 and Giant”, “Trebuchet ×3” or “12 units”."""
    names, units = (*filter(None, (mark.unit,)), *mark.units), followers(battle, mark)
    kinds = {unit.name.rstrip("0123456789 ") for unit in units}
    if len(names) > 1 and len(kinds) == 1:
        return f"{min(kinds)} ×{len(units)}"
    return names_in_words(battle, "who", names) if len(names) <= 2 else counted(len(units), "unit")


def course(battle: Battle, mark: Mark, sight: Viewpoint | None = None) -> Course | None:
    """None if it has been carried out, or has nobody left to follow it."""
    sight, phase = sight or Viewpoint(), battle.plans.get(mark.plan) or Plan()
    units = [unit for unit in followers(battle, mark) if sight.unit(unit)]
    under_way = sight.conditions and bool(phase.begun or any(unit.arrow == mark.id for unit in units))
    if under_way:
        units = [unit for unit in units if unit.arrow == mark.id and is_under_orders(battle, unit)]
    if not units:
        return None
    before = earlier_phases(battle, phase)
    earlier = [each for each in arrows_of(battle, *before) if sight.mark(each)]
    earlier.sort(key=lambda each: before.index(battle.plans[each.plan]))
    starts = {unit.id: unit.cell for unit in units}
    if not under_way:
        for each in earlier:
            starts.update(_ends(battle, each, starts, sight))
    x, y = (sum(axis) / len(axis) for axis in zip(*map(centre, starts.values()), strict=True))
    # Engines and sappers at their mine do their work from where they stand.
    marchers = [unit for unit in units if not (_bombards(battle, unit, mark) or unit.digs)]
    lead = min(marchers or units, key=lambda unit: math.dist(centre(starts[unit.id]), (x, y)))
    ahead = marched_points(battle, mark, lead.side)
    if under_way and len(ahead) > (left := len(lead.route) * (lead.stance == "follow")):
        ahead = ahead[len(ahead) - left :]
    target = target_of(battle, mark)
    shoots = bool(target) and not marchers
    if target and not shoots and not (isinstance(target, Section) and is_friendly(battle, lead.side, target)):
        ahead = (*ahead, _approach(battle, target, ahead[-1] if ahead else centre(starts[lead.id])))
    start = starts[lead.id]
    by_pace = sorted(marchers or units, key=lambda unit: allowance(battle, unit))
    middling = by_pace[len(by_pace) // 2]
    marcher = middling if middling.cell == start else rested(middling, start)
    breaches = _breaches(battle, earlier, [*before, phase] if sight.conditions else [])
    march = journey(battle, marcher, ahead, breached=frozenset(breaches))
    path = [(x, y), *map(centre, march.cells[1:])]
    if target and (shoots or isinstance(target, Section)):
        path.append(place_of(battle, target))
    elif march.blocked and ahead:
        path.append(ahead[-1])
    timed = under_way or not (phase.after or phase.when)
    caption = (
        march.caption if timed or march.blocked else counted(len(march.stops), "turn") * bool(march.stops)
    )
    if march.stops and not march.blocked and allowance(battle, by_pace[-1]) > allowance(battle, middling):
        # The fastest are there sooner, and may be inside before this turn.
        caption = f"main body {'by' if timed else 'in'} {caption}"
    return Course(tuple(path), tuple(units), caption, shoots)


def _bombards(battle: Battle, unit: Unit, mark: Mark) -> bool:
    target = target_of(battle, mark)
    return bool(target and unit.ro > unit.mo and not is_friendly(battle, unit.side, target))


def _approach(battle: Battle, target: Unit | Section, source: Point) -> Point:
    """Where those who go hand to hand with it end up."""
    middle = place_of(battle, target)
    foot = sorted(map(centre, foot_of(battle, target))) if isinstance(target, Section) else []
    return min(
        foot, key=lambda point: 9 * math.dist(point, middle) + math.dist(point, source), default=middle
    )


def _ends(
    battle: Battle, mark: Mark, starts: dict[str, Cell], sight: Viewpoint
) -> Iterator[tuple[str, Cell]]:
    """Where an earlier arrow leaves those of some units that have yet to finish it."""
    target, begun = target_of(battle, mark), sight.conditions and battle.plans[mark.plan].begun
    for unit in followers(battle, mark):
        if unit.id in starts and not (
            begun and not (unit.arrow == mark.id and is_under_orders(battle, unit))
        ):
            end = (centre(starts[unit.id]), *marched_points(battle, mark, unit.side))[-1]
            manned = isinstance(target, Section) and is_friendly(battle, unit.side, target)
            if target and not manned and not _bombards(battle, unit, mark):
                end = _approach(battle, target, end)
            if battle.terrain.holds(cell_at(end)):
                yield unit.id, cell_at(end)


def _breaches(battle: Battle, earlier: list[Mark], phases: list[Plan]) -> Iterator[str]:
    """The sections that earlier arrows attack, and those whose fall these phases wait for."""
    for mark in earlier:
        target = target_of(battle, mark)
        if isinstance(target, Section) and not is_friendly(battle, battle.plans[mark.plan].side, target):
            yield target.id
    for phase in phases:
        yield from _fallen(battle, phase.when)


def _fallen(battle: Battle, when: tuple[When, ...]) -> Iterator[str]:
    for condition in conditions(when):
        if isinstance(condition, AllOf):
            yield from _fallen(battle, condition.parts)
        elif isinstance(condition, Falls):
            yield from (section.id for section in sections_named(battle, condition.who))
