"""The marks of plans, as an audience may see them."""

from warboard.analysis.courses import Viewpoint, course, named_units
from warboard.analysis.journeys import journey
from warboard.geometry.cells import centre
from warboard.model import Battle, Mark, Plan
from warboard.model.wording import counted
from warboard.rules.script.arrows import is_plain, waypoints
from warboard.rules.script.phase_order import phases_of
from warboard.views.audience import Knowledge
from warboard.views.land import GM_INK
from warboard.views.values import Sketch

# For the phases after a plan's first, which has its side's colour. White reads on each, and none is a side's.
PHASE_COLOURS = ("#6d3fc0", "#0b7a75", "#a86400", "#b0247a", "#4a5568", "#4d7c0f")


def phase_look(knows: Knowledge, phase: Plan) -> tuple[int, str]:
    """Its number among the known phases of its plan, or 0 if it is the only one; and its colour."""
    battle = knows.battle
    phases = [each.id for each in phases_of(battle, phase) if knows.plan(each) or each is phase]
    index = phases.index(phase.id) if phase.id in phases else 0
    own = battle.sides[phase.side].colour if phase.side in battle.sides else GM_INK
    return (index + 1) * (len(phases) > 1), PHASE_COLOURS[(index - 1) % len(PHASE_COLOURS)] if index else own


def sketches(knows: Knowledge, only: str = "") -> tuple[Sketch, ...]:
    """The marks of the phases that are shown, or of one phase whether it is shown or not."""
    battle = knows.battle
    return tuple(
        sketch
        for mark in battle.marks.values()
        if knows.mark(mark) and (mark.plan == only if only else battle.plans[mark.plan].shown)
        if (sketch := sketch_of(knows, mark, battle.plans[mark.plan]))
    )


def sketch_of(knows: Knowledge, mark: Mark, phase: Plan) -> Sketch | None:
    """None if there is nothing left of it to draw."""
    battle = knows.battle
    number, colour = phase_look(knows, phase)
    sketch = Sketch(phase.id, mark.kind, mark.points, mark.text, colour, phase.hidden, number=number)
    if not mark.is_order:
        return sketch if mark.points else None
    if is_plain(battle, mark):
        return _standing_order(battle, mark, sketch)
    found = course(battle, mark, Viewpoint(knows.unit, knows.mark, knows.orders(phase.side)))
    if found is None or len(set(found.points)) < 2:
        return None
    count = len(found.units)
    names = (
        found.units[0].name
        if count == 1
        else named_units(battle, mark)
        if knows.gm
        else counted(count, "unit")
    )
    return sketch._replace(
        points=found.points,
        arrival=found.caption,
        from_unit=True,
        unit_name=names,
        units=count,
        aimed=bool(mark.target),
        shoots=found.shoots,
    )


def _standing_order(battle: Battle, mark: Mark, sketch: Sketch) -> Sketch | None:
    unit = battle.units[mark.unit]
    if unit.fate not in ("fighting", "reserve"):
        return None
    march = journey(battle, unit, waypoints(battle, mark))
    points = (*map(centre, march.cells), *(mark.points[-1:] if march.blocked else ()))
    if len(points) < 2:
        return None
    stops = tuple(map(centre, march.stops[:-1]))
    return sketch._replace(
        points=points, stops=stops, arrival=march.caption, from_unit=True, unit_name=unit.name
    )
