"""Where a unit that falls back goes."""

import math
from itertools import pairwise

from warboard.dice import die
from warboard.geometry.cells import AROUND, STRIDE, Cell, centre, distance, range_in_cells
from warboard.model import Battle, Unit
from warboard.rules.position.contact import engagers
from warboard.rules.position.passage import allowance
from warboard.rules.position.reach import Reach, reach
from warboard.rules.position.sight import sight_blocker
from warboard.rules.status import COVER_BONUS

FAR_ENOUGH = 4  # cells from the enemy, beyond which more distance is worth nothing against shelter


def retreat(battle: Battle, unit: Unit) -> tuple[Cell, ...]:
    """The path that it takes, which is only its own cell if it stays."""
    foes = battle.foes[unit.side]
    enemies = [u for u in battle.fighting() if u.side in foes and not u.hidden and not u.is_civilian]
    if not enemies:
        return (unit.cell,)
    moves = reach(battle, unit, fleeing=True)
    choose = _most_sheltered if battle.dials.seek_shelter else _farthest
    end = choose(battle, unit, moves, enemies)
    return (end,) if end == unit.cell else moves.path(end)


def _farthest(battle: Battle, unit: Unit, moves: Reach, foes: list[Unit]) -> Cell:
    diagonal = battle.diagonal
    away = {foe.cell: distance(unit.cell, foe.cell, diagonal) for foe in foes}
    nearest = min(away.values())
    most = allowance(battle, unit, 2 * max(unit.swim or 0, unit.climb or 0))
    # No enemy farther off than this can be the nearest at the end of one move.
    horizon = nearest + 2 * (most + 2) / battle.terrain.cheapest
    enemies = [cell for cell, cells in away.items() if cells <= horizon]
    ends = moves.safe.ends if moves.safe and battle.flames else moves.ends
    enemies.sort(key=away.__getitem__)
    safety, safest = {}, nearest + 1
    # The dearest ends tend to be the safest, and rule the rest out soonest.
    for end in reversed(ends):
        if room := _room(end, enemies, safest - 1, diagonal):
            safety[end] = safest = room
    if not safety:
        return unit.cell

    def preference(end: Cell) -> tuple[float, float, int]:
        gap = min(math.dist(centre(end), centre(enemy)) for enemy in enemies)
        return -moves.ends[end], round(gap, 6), _lot(battle, unit, end)

    best = [end for end in ends if safety.get(end) == safest]
    return best[0] if len(best) == 1 else max(best, key=preference)


def _room(cell: Cell, enemies: list[Cell], too_near: int, diagonal: float) -> int:
    """How far off the nearest enemy is, or 0 if any is too near."""
    room = STRIDE * 2
    for enemy in enemies:
        if (away := distance(cell, enemy, diagonal)) <= too_near:
            return 0
        if away < room:
            room = away
    return room


def _most_sheltered(battle: Battle, unit: Unit, moves: Reach, foes: list[Unit]) -> Cell:
    """It keeps behind its works, out of flames and of contact; then cover, friends and room count."""
    terrain, hostile = battle.terrain, battle.foes[unit.side]
    span = allowance(battle, unit) + 2
    near = [f for f in foes if distance(unit.cell, f.cell) <= span + max(FAR_ENOUGH, range_in_cells(f.range))]
    own = _own_works(battle, unit)

    def shelter(end: Cell) -> tuple[float, int]:
        path = (end,) if end == unit.cell else moves.path(end)
        inward = 0
        for a, b in pairwise(path):
            for work in {crossing.work for crossing in terrain.steps(a)[b].works} & own:
                inward += (work in terrain.along.get(b, ())) - (work in terrain.along.get(a, ()))
        hosts = (battle.host_at(end + way) for way in AROUND)
        friends = sum(bool(host and host is not unit and host.side not in hostile) for host in hosts)
        bows = sum(
            bool(foe.ro)
            and distance(end, foe.cell, battle.diagonal) <= range_in_cells(foe.range)
            and not sight_blocker(battle, foe.cell, end, foe.airborne)
            for foe in near
        )
        cover = max(
            COVER_BONUS[terrain.plot(end).cover], 4 * (not own.isdisjoint(terrain.along.get(end, ())))
        )
        room = min((distance(end, foe.cell, battle.diagonal) for foe in near), default=FAR_ENOUGH)
        worth = 10 * inward - 12 * (not battle.flames.isdisjoint(path[1:] or path))
        worth -= 5 * bool(engagers(battle, unit.side, end, unit.airborne))
        return worth + min(room, FAR_ENOUGH) + cover / 2 + min(friends, 3) * 0.7 - min(bows, 3), _lot(
            battle, unit, end
        )

    return max((unit.cell, *moves.ends), key=shelter)


def _own_works(battle: Battle, unit: Unit) -> set[str]:
    """Those that its side owns or, having no owner, that the enemy does not man more strongly."""
    foes, own = battle.foes[unit.side], set()
    for work in battle.works.values():
        cells = battle.terrain.works[work.id].along.keys() & battle.at.keys()
        lead = sum(
            -1 if battle.at[cell][0].side in foes else 1 for cell in cells if not battle.at[cell][0].hidden
        )
        if work.owner not in foes and (work.owner or lead >= 0):
            own.add(work.id)
    return own


def _lot(battle: Battle, unit: Unit, end: Cell) -> int:
    """The die settles what is left, so that no compass direction is favoured."""
    return die(1000, battle.header.seed, f"{unit.id}|{end}")
