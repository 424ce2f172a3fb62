"""The names in a scenario's plans, and what must hold of a chain of phases."""

from warboard.files.names import NameIndex
from warboard.files.problems import quoted
from warboard.files.reader import Reader
from warboard.files.script import Linker
from warboard.model import Battle, Mark, Plan
from warboard.rules.script.arrows import target_of
from warboard.rules.script.phase_order import first_phases, later_phases
from warboard.rules.status import place_of

MAX_CHAINED = 100  # phases in one plan


def link_plans(reader: Reader, battle: Battle) -> None:
    linker, phases = Linker(reader, battle), NameIndex("phase", battle.plans)
    for phase in battle.plans.values():
        phase.when = linker.linked(phase.when)
        if phase.after:
            reader.refer(phase, "after", phases)
    targets = NameIndex("unit or wall section", battle.units, battle.sections)
    for mark in battle.marks.values():
        if mark.units or mark.target:
            _link_arrow(reader, mark, linker, targets)
    adopted: dict[str, Plan] = {}
    chained: set[str] = set()
    for first in first_phases(battle):
        plan = [first, *later_phases(battle, first)]
        chained.update(phase.id for phase in plan)
        _settle_plan(reader, plan)
        if (
            first.adopted
            and (other := adopted.setdefault(first.side, first)) is not first
            and not reader.saved
        ):
            cause = (
                f"This side has adopted {quoted(other.name or other.id)} already. It can carry out one plan."
            )
            reader.fault(first, "adopted", cause)
    for phase in battle.plans.values():
        if phase.id not in chained and not reader.saved:
            cause = "These phases follow each other in a circle. Take “after” off the first of them."
            reader.fault(phase, "after", cause)
            break


def _link_arrow(reader: Reader, mark: Mark, linker: Linker, targets: NameIndex) -> None:
    where = reader.places["marks", mark.id]
    mark.units = tuple(linker.find("who", name, where) for name in mark.units)
    reader.refer(mark, "target", targets)
    if mark.kind != "arrow":
        reader.fault(mark, "kind", "Only an arrow has “units” or a “target”.")
    elif any(name.startswith("area:") for name in mark.units):
        reader.fault(mark, "units", "An arrow’s “units” are units, groups or a side, not an area.")
    elif not mark.is_order and not reader.saved:
        reader.fault(mark, "target", "Say who attacks this “target”, with “units”.")


def _settle_plan(reader: Reader, plan: list[Plan]) -> None:
    """A later phase need not repeat its plan's side, and “adopted” may stand on any phase."""
    first = plan[0]
    if len(plan) > MAX_CHAINED and not reader.saved:
        reader.fault(plan[MAX_CHAINED], "after", f"A plan may have at most {MAX_CHAINED} phases.")
    for phase in () if reader.saved else plan[1:]:
        if phase.side and phase.side != first.side:
            reader.fault(
                phase, "side", f"It follows {quoted(first.name or first.id)}, which is not this side’s."
            )
        first.adopted = first.adopted or phase.adopted
        phase.side, phase.adopted = first.side, False


def point_at_targets(battle: Battle) -> None:
    """An arrow that is written with a target and no points goes straight there."""
    for mark in battle.marks.values():
        if not mark.points and (target := target_of(battle, mark)):
            mark.points = (place_of(battle, target),)
