"""Who is left after a battle, and the army that they make."""

import re
from collections import Counter
from collections.abc import Mapping

from warboard.campaign import rosters
from warboard.campaign.editing import KeepTypes
from warboard.campaign.model import MAX_MEN, Army, Campaign
from warboard.campaign.tables import Grade
from warboard.library.ratings import half_up
from warboard.model import Battle, Unit, UnitType, slug
from warboard.rules.status import full_steps
from warboard.rules.turn.dying import is_captured
from warboard.timeline import Refused


def heads_left(battle: Battle, unit: Unit) -> int:
    """In proportion to its Steps. While it has a Step someone is left, and the routed live to fight again."""
    if unit.fate == "destroyed":
        return 0
    return max(1, unit.count - half_up(unit.count * unit.lost / max(1, full_steps(battle, unit))))


def veterans_name(battle: Battle) -> str:
    return f"Veterans of {re.sub(r'^(The )?(Battle|Siege) (of|for|at) ', '', battle.header.name)}"


def survivors(campaign: Campaign, battle: Battle, side: str) -> tuple[Army, KeepTypes]:
    """A side's survivors as an army with no faction or hex yet, and the types that its roster needs."""
    kinds: dict[str, UnitType] = {}
    roster: Counter[str] = Counter()
    units = [unit for unit in battle.units.values() if unit.side == side and heads_left(battle, unit)]
    units = [unit for unit in units if not (unit.is_civilian or is_captured(battle, unit))]
    if not units:
        raise Refused(f"{battle.sides[side].name} has no survivors.")
    leaders = [unit for unit in units if unit.is_hero and "leader" in unit.tags]
    chief = max(leaders, key=lambda unit: unit.level or unit.cr or 0, default=None)
    for unit in units:
        if unit is not chief or len(units) == 1:
            kind = _type_of(unit, battle, {**campaign.types, **kinds})
            kinds[kind.id] = kind
            roster[kind.id] += heads_left(battle, unit)
    bulk = kinds[roster.most_common(1)[0][0]]
    army = Army(
        name=veterans_name(battle),
        men=min(MAX_MEN, roster.total()),
        commander=chief.name if chief else "",
        grade=_grade(chief.level or 0) if chief else "average",
        roster=tuple(roster.items()),
        **rosters.figures(bulk),
    )
    spells = {
        id_: battle.spells[id_] for kind in kinds.values() for id_ in kind.spells if id_ in battle.spells
    }
    pictures = {k.picture: battle.pictures[k.picture] for k in kinds.values() if k.picture in battle.pictures}
    return army, KeepTypes(tuple(kinds.values()), tuple(spells.values()), pictures)


def _grade(level: int) -> Grade:
    """The ability that gives a commander this level on the board; a leader is never below Average."""
    return "excellent" if level >= 9 else "good" if level >= 7 else "average"


def _type_of(unit: Unit, battle: Battle, known: Mapping[str, UnitType]) -> UnitType:
    """A unit as it now is, under an id that no different type has."""
    values = unit.profile()
    if (origin := battle.types.get(unit.type)) and not unit.is_hero:
        values |= {"name": origin.name, "count": origin.count}
    stem = slug(values["name"]) or "unit"
    ids = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(known) + 2))
    return UnitType(id=next(i for i in ids if i not in known or known[i].profile() == values), **values)
