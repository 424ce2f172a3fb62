"""What is left of a side, as an army for the next battle."""

from warboard.files.library_file import Member, SavedArmy
from warboard.geometry.cells import centre
from warboard.model import Battle, Unit
from warboard.reports.summary import fallen
from warboard.rules.turn.dying import is_captured


def survivors(battle: Battle, side: str, name: str, *, routed: bool = True, rested: bool = True) -> SavedArmy:
    """The units that were neither destroyed nor captured, standing as they ended.

    `routed` takes in those that ran. Rested units have all their Steps back, and the heads that are left.
    """
    gone = ("destroyed",) if routed else ("destroyed", "routed")
    units = [
        u
        for u in battle.units.values()
        if u.side == side and u.fate not in gone and not is_captured(battle, u)
    ]
    left, top = (min((centre(unit.cell)[axis] for unit in units), default=0) for axis in (0, 1))
    members = []
    for unit in units:
        fresh = Unit(id=unit.id, type=unit.type, asks=unit.asks, **unit.profile())
        if rested:
            fresh.count -= fallen(battle, unit)
        else:
            fresh.lost = min(unit.lost, unit.steps - 1)
        x, y = centre(unit.cell)
        members.append(Member(fresh, (x - left, y - top)))
    return SavedArmy(name, tuple(members), f"Survivors of {battle.header.name}")
